#include "model/formats/input_text.h"

#include "model/formats/text_decoding.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace faultmap {
namespace {

constexpr std::size_t inputChunkBytes = std::size_t(256) << 10;
constexpr std::string_view gzipMagic = "\x1F\x8B";

/// How much of a file is wanted, and whether more than that is an error.
struct InputExtent {
    std::size_t limit = 0;
    bool whole = true;
};

Message tooLargeToRead(std::size_t limit)
{
    return Message("the file holds more than %1 MiB, which is the most that can be read; split it", limit >> 20);
}

/// Stops once there are more than `limit` bytes.
Parsed<std::string> readUpTo(QFile& file, std::size_t limit)
{
    std::string bytes;
    bytes.reserve(std::min(static_cast<std::size_t>(file.size()), limit) + inputChunkBytes);
    while (bytes.size() <= limit) {
        const std::size_t before = bytes.size();
        bytes.resize(before + inputChunkBytes);
        const qint64 got = file.read(bytes.data() + before, inputChunkBytes);
        if (got < 0)
            return Message("cannot read the file: %1", file.errorString().toStdString());
        bytes.resize(before + static_cast<std::size_t>(got));
        if (got == 0)
            break;
    }
    return bytes;
}

/// Stops once there are more than `extent.limit` bytes.
Parsed<std::string> gunzip(std::string_view zipped, InputExtent extent)
{
    constexpr int gzipOnly = 16;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + gzipOnly) != Z_OK)
        return Message("there is not enough memory to unzip the file");
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(zipped.data());
    stream.avail_in = static_cast<uInt>(zipped.size());

    std::string bytes;
    std::vector<char> chunk(inputChunkBytes);
    while (bytes.size() <= extent.limit) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = inputChunkBytes;
        const int status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(chunk.data(), inputChunkBytes - stream.avail_out);

        if (status == Z_STREAM_END) {
            // Appending to a .gz file adds another stream.
            if (!zipped.substr(zipped.size() - stream.avail_in).starts_with(gzipMagic))
                break;
            inflateReset(&stream);
        } else if (status == Z_BUF_ERROR) {
            if (extent.whole)
                return Message("the gzip file is cut short; copy it again");
            break;
        } else if (status != Z_OK) {
            return Message("the gzip file is damaged; copy it again");
        }
    }
    return bytes;
}

std::optional<Message> openInput(QFile& file, const QString& path)
{
    if (path == u"-")
        return file.open(stdin, QIODevice::ReadOnly) ? std::nullopt
                                                     : std::optional(Message("cannot read standard input"));
    const QFileInfo info(path);
    if (!info.exists())
        return Message("there is no such file");
    if (info.isDir())
        return Message("this is a folder, and a file was expected");
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly))
        return Message("cannot open the file: %1", file.errorString().toStdString());
    return std::nullopt;
}

Parsed<DecodedText> readAndDecode(const QString& path, InputExtent extent)
{
    QFile file;
    if (const auto problem = openInput(file, path))
        return *problem;
    const auto tooLarge = [&](std::size_t size) { return extent.whole && size > extent.limit; };
    if (tooLarge(static_cast<std::size_t>(file.size())))
        return tooLargeToRead(extent.limit);

    Parsed<std::string> bytes = readUpTo(file, extent.limit);
    if (bytes && !tooLarge(bytes->size()) && bytes->starts_with(gzipMagic))
        bytes = gunzip(*bytes, extent);
    if (!bytes)
        return bytes.error();
    if (tooLarge(bytes->size()))
        return tooLargeToRead(extent.limit);
    return decodeText(std::move(*bytes));
}

Loaded<InputText> readExtent(const QString& path, InputExtent extent)
{
    const bool piped = path == u"-";
    const SourceLocation where{piped ? "<stdin>" : path.toStdString()};
    Parsed<DecodedText> decoded = readAndDecode(path, extent);
    if (!decoded)
        return {std::nullopt, {{Diagnostic::Level::Error, where, decoded.error()}}};

    Loaded<InputText> loaded;
    if (const auto& guess = decoded->guess)
        loaded.diagnostics.push_back({Diagnostic::Level::Note, where, *guess});
    loaded.value = {where.file, std::move((*decoded).text), piped ? QDateTime() : QFileInfo(path).lastModified()};
    return loaded;
}

} // namespace

Loaded<InputText> readInputText(const QString& path, std::size_t limit)
{
    return readExtent(path, {limit, true});
}

Loaded<InputText> peekInputText(const QString& path)
{
    return readExtent(path, {4 * inputChunkBytes, false});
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
