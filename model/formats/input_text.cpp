#include "model/formats/input_text.h"

#include "model/formats/input_stream.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace faultmap {

Loaded<InputText> readInputText(const QString& path, std::size_t limit)
{
    return InputStream(path).readWhole(limit);
}

Loaded<InputText> peekInputText(const QString& path)
{
    return InputStream(path).peek();
}

std::optional<Diagnostic> saveFile(const QString& path, const QByteArray& contents)
{
    const auto failure = [&](Message why) {
        return Diagnostic{Diagnostic::Level::Error, {path.toStdString()}, std::move(why)};
    };
    const QFileInfo info(path);
    if (info.isDir())
        return failure(Message("this is a folder; give the name of a file to write"));
    if (!info.dir().exists())
        return failure(Message("cannot write the file: there is no folder %1", info.path().toStdString()));

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit())
        return failure(Message("cannot write the file: %1", file.errorString().toStdString()));
    return std::nullopt;
}

} // namespace faultmap
