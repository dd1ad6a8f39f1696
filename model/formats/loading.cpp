#include "model/formats/loading.h"

#include "model/formats/registry.h"

#include <QFileInfo>

namespace faultmap {
namespace {

Message formatsOfRole(FileRole role)
{
    std::optional<Message> list;
    for (const Format& format : allFormats()) {
        if (format.role() == role)
            list = list ? Message("%1, or %2", *list, format.description) : format.description;
    }
    return list.value_or(Message());
}

/// Says what the file was taken for, and what was expected in its place.
Diagnostic wrongKindOfFile(const InputText& input, const Format* format, FileRole expected)
{
    const Message wanted = formatsOfRole(expected);
    Message message("this is not in a format that Faultmap reads; expected %1", wanted);
    if (format)
        message = Message("this is %1; expected %2", format->description, wanted);
    else if (input.text.find_first_not_of(" \t\n") == std::string::npos)
        message = Message("the file is empty; expected %1", wanted);
    return {Diagnostic::Level::Error, {input.path}, message};
}

/// Whether text in no known format was meant as a cluster file, whose reader can then point at the faulty line.
bool meantAsClusterFile(const InputText& input)
{
    static const QRegularExpression yamlName(QStringLiteral(R"(\.ya?ml(\.gz)?$)"),
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression startsWithKey(QStringLiteral(R"(\A(?:\h*(?:#.*|---)?\n)*+\h*[a-z_]+:\s)"));
    constexpr std::size_t enough = 8192;
    if (input.text.find_first_not_of(" \t\n") == std::string::npos)
        return false;
    return yamlName.match(QString::fromStdString(input.path)).hasMatch() ||
           startsWithKey.match(QString::fromStdString(input.text.substr(0, enough))).hasMatch();
}

void appendDiagnostics(std::vector<Diagnostic>& to, const std::vector<Diagnostic>& more)
{
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

Loaded<OpenedCluster> loadCluster(const QString& path, const ImportOptions& options)
{
    const Loaded<InputText> input = readInputText(path);
    Loaded<OpenedCluster> opened{std::nullopt, input.diagnostics};
    if (!input.value)
        return opened;

    const Format* format = formatOf(input.value->text);
    if (!format && meantAsClusterFile(*input.value))
        format = &clusterFileFormat();
    if (!format || format->role() != FileRole::Cluster) {
        opened.diagnostics.push_back(wrongKindOfFile(*input.value, format, FileRole::Cluster));
        return opened;
    }

    Loaded<Cluster> read = format->readCluster(*input.value, options);
    appendDiagnostics(opened.diagnostics, read.diagnostics);
    if (read.value)
        opened.value = {std::move(*read.value), format != &clusterFileFormat()};
    return opened;
}

FileRole roleOf(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return FileRole::Readings;
    if (!info.isFile()) // A look into a pipe would take the bytes away from its reader.
        return FileRole::Unknown;
    const Loaded<InputText> input = peekInputText(path);
    if (!input.value)
        return FileRole::Unknown;
    if (const Format* format = formatOf(input.value->text))
        return format->role();
    return meantAsClusterFile(*input.value) ? FileRole::Cluster : FileRole::Unknown;
}

} // namespace faultmap
