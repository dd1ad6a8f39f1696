#include "model/formats/text_editing.h"

#include "model/formats/text_decoding.h"

#include <QScopeGuard>
#include <QStringDecoder>
#include <QStringEncoder>

#define ZLIB_CONST
#include <zlib.h>

namespace faultmap {
namespace {

struct StoredBytes {
    QByteArray unzipped;
    bool wasZipped = false;
};

std::optional<StoredBytes> readStoredBytes(const QString& path)
{
    gzFile file = gzopen(QFile::encodeName(path).constData(), "rb"); // It reads plain files too.
    if (!file)
        return std::nullopt;
    const auto release = qScopeGuard([&] { gzclose(file); });
    StoredBytes stored{{}, gzdirect(file) == 0};
    std::vector<char> chunk(std::size_t{1} << 16);
    while (static_cast<std::size_t>(stored.unzipped.size()) <= maxInputBytes) {
        const int got = gzread(file, chunk.data(), static_cast<unsigned>(chunk.size()));
        if (got <= 0)
            return got == 0 ? std::optional(std::move(stored)) : std::nullopt;
        stored.unzipped.append(chunk.data(), got);
    }
    return std::nullopt;
}

Parsed<QByteArray> gzipped(const QByteArray& bytes)
{
    constexpr int gzipWrapper = 16;
    constexpr int memoryLevel = 8;
    const Message failure("there is not enough memory to zip the file");
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzipWrapper, memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return failure;
    const auto release = qScopeGuard([&] { deflateEnd(&stream); });
    QByteArray zipped(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(bytes.size()))), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(zipped.data());
    stream.avail_out = static_cast<uInt>(zipped.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        return failure;
    return zipped.first(static_cast<qsizetype>(stream.total_out));
}

QByteArray encodedAs(const char* encoding, std::string_view text)
{
    // QString::fromUtf8 would drop a byte-order mark.
    QStringDecoder fromUtf8(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    const QString wide = fromUtf8(QByteArrayView(text.data(), static_cast<qsizetype>(text.size())));
    return QStringEncoder(encoding)(wide);
}

bool decodesTo(const QByteArray& bytes, std::string_view text)
{
    const Parsed<DecodedText> decoded = decodeText(bytes.toStdString());
    return decoded && decoded->text == text;
}

/// A file's characters as UTF-8, with the byte-order marks and line ends that InputText hides.
struct VerbatimText {
    const char* encoding = nullptr;
    std::string text;
};

/// Walks a verbatim text in step with its tidy form.
class VerbatimCursor {
public:
    VerbatimCursor(std::string_view verbatim, std::string_view tidy)
        : m_verbatim(verbatim), m_tidy(tidy), m_inVerbatim(verbatim.starts_with(mark) ? mark.size() : 0)
    {
    }

    /// Where an offset into the tidy text lies in the verbatim one; npos if the two differ before it.
    std::size_t advanceTo(std::size_t offset)
    {
        for (; m_inTidy < offset; ++m_inTidy) {
            while (rest().starts_with(mark))
                m_inVerbatim += mark.size();
            const std::size_t length =
                m_tidy[m_inTidy] == '\n' ? lineEnd().size() : rest().starts_with(m_tidy[m_inTidy]);
            if (length == 0)
                return std::string_view::npos;
            if (m_tidy[m_inTidy] == '\n')
                m_lastLineEnd = lineEnd();
            m_inVerbatim += length;
        }
        return m_inVerbatim;
    }

    /// How the current line ends, or else the one before it.
    std::string_view nearestLineEnd() const
    {
        VerbatimCursor ahead = *this;
        ahead.advanceTo(std::min(m_tidy.find('\n', m_inTidy), m_tidy.size() - 1) + 1);
        return ahead.m_lastLineEnd;
    }

private:
    static constexpr std::string_view mark = "\xEF\xBB\xBF";

    std::string_view rest() const { return m_verbatim.substr(m_inVerbatim); }
    std::string_view lineEnd() const
    {
        for (const std::string_view end : {"\r\r\n", "\r\n", "\r", "\n"})
            if (rest().starts_with(end))
                return end;
        return {};
    }

    std::string_view m_verbatim;
    std::string_view m_tidy;
    std::size_t m_inVerbatim = 0;
    std::size_t m_inTidy = 0;
    std::string_view m_lastLineEnd = "\n";
};

/// Finds the encoding that gives the text as it was read, and from it the very same bytes again.
std::optional<VerbatimText> verbatimText(const QByteArray& bytes, std::string_view tidy)
{
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "GB18030", "windows-1252"}) {
        QStringDecoder decoder(encoding, QStringConverter::Flag::ConvertInitialBom);
        if (!decoder.isValid())
            continue;
        std::string text = QString(decoder(bytes)).toStdString();
        if (VerbatimCursor(text, tidy).advanceTo(tidy.size()) != std::string_view::npos &&
            encodedAs(encoding, text) == bytes)
            return VerbatimText{encoding, std::move(text)};
    }
    return std::nullopt;
}

std::string withVerbatimEdits(std::string_view verbatim, std::string_view tidy, std::span<const TextEdit> edits)
{
    VerbatimCursor cursor(verbatim, tidy);
    std::vector<TextEdit> moved;
    for (const TextEdit& edit : edits) {
        const std::size_t begin = cursor.advanceTo(edit.begin);
        const QByteArray text = QByteArray::fromStdString(edit.text).replace('\n', cursor.nearestLineEnd());
        moved.push_back({begin, cursor.advanceTo(edit.end), text.toStdString()});
    }
    return withEdits(verbatim, moved);
}

} // namespace

std::string withEdits(std::string_view text, std::span<const TextEdit> edits)
{
    std::string edited;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        edited.append(text.substr(copied, edit.begin - copied)).append(edit.text);
        copied = edit.end;
    }
    return edited.append(text.substr(copied));
}

Parsed<QByteArray> editedBytes(const InputText& input, std::span<const TextEdit> edits)
{
    const auto stored = readStoredBytes(QString::fromStdString(input.path));
    if (!stored || !decodesTo(stored->unzipped, input.text))
        return Message("another program is changing the file; try again");
    const auto verbatim = verbatimText(stored->unzipped, input.text);
    if (!verbatim)
        return Message("the file holds terminal escapes or bytes that are not text, which saving would change; "
                       "save it as plain UTF-8 in an editor first");
    const QByteArray bytes = encodedAs(verbatim->encoding, withVerbatimEdits(verbatim->text, input.text, edits));
    if (!decodesTo(bytes, withEdits(input.text, edits)))
        return Message("the file's encoding, %1, cannot hold the new text; save the file as UTF-8 in an editor first",
                       verbatim->encoding);
    return stored->wasZipped ? gzipped(bytes) : bytes;
}

std::optional<Diagnostic> saveEdits(const InputText& input, std::span<const TextEdit> edits)
{
    const Parsed<QByteArray> bytes = editedBytes(input, edits);
    if (!bytes)
        return Diagnostic{Diagnostic::Level::Error, {input.path}, bytes.error()};
    return saveFile(QString::fromStdString(input.path), *bytes);
}

} // namespace faultmap
