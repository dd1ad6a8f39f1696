#include "model/formats/input_text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace faultmap {
namespace {

/// QSaveFile::commit() of Qt 6.4 flushes without looking at the outcome, and would put a truncated file in place.
/// After a partial write Qt gives no reason either, so that is taken from errno.
std::optional<std::string> writeAndFlush(QFileDevice& file, const QByteArray& contents)
{
    if (!file.open(QIODevice::WriteOnly))
        return file.errorString().toStdString();
    errno = 0;
    if (file.write(contents) == contents.size() && file.flush())
        return std::nullopt;
    return errno != 0 ? std::generic_category().message(errno) : file.errorString().toStdString();
}

/// A network file system may tell of a full disk or a spent quota only now, and QSaveFile does not listen.
std::error_code syncToDisk([[maybe_unused]] const QSaveFile& file)
{
#ifdef Q_OS_UNIX
    if (fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        return {errno, std::generic_category()};
#endif
    return {};
}

/// As far as the user may: anyone can keep a group that they are in, and only root another's ownership.
bool keepOwnerOf([[maybe_unused]] const QFileInfo& earlier, [[maybe_unused]] const QSaveFile& file)
{
#ifdef Q_OS_UNIX
    return fchown(file.handle(), earlier.ownerId(), earlier.groupId()) == 0 ||
           fchown(file.handle(), static_cast<uid_t>(-1), earlier.groupId()) == 0;
#else
    return false;
#endif
}

} // namespace

std::optional<Diagnostic> saveFile(const QString& path, const QByteArray& contents)
{
    const auto failure = [&](Message why) {
        return Diagnostic{Diagnostic::Level::Error, {path.toStdString()}, std::move(why)};
    };
    const auto cannotWrite = [&](const std::string& why) { return failure(Message("cannot write the file: %1", why)); };
    const QFileInfo info(path);
    if (info.isDir())
        return failure(Message("this is a folder; give the name of a file to write"));
    if (!info.dir().exists())
        return failure(Message("cannot write the file: there is no folder %1", info.path().toStdString()));

    // A pipe or a device, such as /dev/null, must be written to, not replaced.
    if (info.exists() && !info.isFile()) {
        QFile stream(path);
        if (const auto problem = writeAndFlush(stream, contents))
            return cannotWrite(*problem);
        return std::nullopt;
    }

    QSaveFile file(path);
    if (const auto problem = writeAndFlush(file, contents))
        return cannotWrite(*problem);
    if (const std::error_code error = syncToDisk(file))
        return cannotWrite(error.message());
    if (info.exists())
        keepOwnerOf(info, file);
    if (!file.commit())
        return cannotWrite(file.errorString().toStdString());
    return std::nullopt;
}

} // namespace faultmap
