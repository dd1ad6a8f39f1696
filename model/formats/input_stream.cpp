#include "model/formats/input_stream.h"

#include "model/formats/text_decoding.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryFile>

#define ZLIB_CONST
#include <zlib.h>

#include <limits>

namespace faultmap {
namespace {

constexpr std::size_t inputChunkBytes = std::size_t(256) << 10;
constexpr std::size_t peekedBytes = 4 * inputChunkBytes;
constexpr std::size_t largeInputBytes = std::size_t(16) << 20;
constexpr std::string_view gzipMagic = "\x1F\x8B";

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

/// Zero if there is no whole line. A CR at the very end may be the start of a longer line end.
std::size_t lengthOfWholeLines(std::string_view text)
{
    const std::size_t last = text.rfind('\n');
    return (last != text.npos || text.size() < 3 ? last : text.rfind('\r', text.size() - 3)) + 1;
}

bool startsLikeJsonOrYaml(std::string_view line)
{
    static const QRegularExpression structured(QStringLiteral(R"(^[\s\x{80}-\x{ff}-]*+([\[{"']|\w+: ))"));
    constexpr std::size_t startToMatch = 200;
    // In any encoding: without the zeros of a wide one, and after a byte-order mark.
    return structured.match(QString::fromLatin1(QByteArrayView(line.substr(0, startToMatch))).remove(QChar(0)))
        .hasMatch();
}

/// Readers cut a line into words, at many times its size. In JSON and YAML any length is usual, and is allowed.
std::optional<int> overlongLineIn(std::string_view bytes)
{
    for (std::size_t start = 0; bytes.size() - start > maxWholeLineBytes;) {
        const std::string_view stretch = bytes.substr(start, maxWholeLineBytes + 1);
        if (const std::size_t whole = lengthOfWholeLines(stretch); whole > 0)
            start += whole;
        else if (startsLikeJsonOrYaml(stretch))
            start = std::min(bytes.find('\n', start), bytes.size());
        else
            return static_cast<int>(countLineEnds(bytes.substr(0, start))) + 1;
    }
    return std::nullopt;
}

} // namespace

InputStream::InputStream(const QString& path)
    : m_about{path == u"-" ? "<stdin>" : path.toStdString(),
              {},
              path == u"-" ? QDateTime() : QFileInfo(path).lastModified()}
{
    if (auto problem = openInput(m_file, path)) {
        fail(std::move(*problem));
        return;
    }
    readChunk(m_bytes);
    if (!m_bytes.starts_with(gzipMagic))
        return;
    constexpr int gzipOnly = 16;
    m_zipped = std::exchange(m_bytes, {});
    m_zip = std::make_unique<z_stream>();
    if (inflateInit2(m_zip.get(), MAX_WBITS + gzipOnly) != Z_OK)
        fail(Message("there is not enough memory to unzip the file"));
}

InputStream::~InputStream()
{
    if (m_zip)
        inflateEnd(m_zip.get());
}

void InputStream::fail(Message problem)
{
    m_problem = std::move(problem);
    m_ended = true;
}

void InputStream::readChunk(std::string& to)
{
    const std::size_t before = to.size();
    to.resize(before + inputChunkBytes);
    const qint64 got = m_file.read(to.data() + before, inputChunkBytes);
    to.resize(before + static_cast<std::size_t>(std::max<qint64>(got, 0)));
    if (got < 0)
        fail(Message("cannot read the file: %1", m_file.errorString().toStdString()));
}

void InputStream::unzipChunk()
{
    if (m_zipped.empty())
        readChunk(m_zipped);
    const std::size_t before = m_bytes.size();
    m_bytes.resize(before + inputChunkBytes);
    m_zip->next_in = reinterpret_cast<const Bytef*>(m_zipped.data());
    m_zip->avail_in = static_cast<uInt>(m_zipped.size());
    m_zip->next_out = reinterpret_cast<Bytef*>(m_bytes.data() + before);
    m_zip->avail_out = inputChunkBytes;
    const int status = inflate(m_zip.get(), Z_NO_FLUSH);
    m_bytes.resize(m_bytes.size() - m_zip->avail_out);
    m_zipped.erase(0, m_zipped.size() - m_zip->avail_in);

    if (status == Z_STREAM_END) {
        // Appending to a .gz file adds another stream.
        if (m_zipped.size() < gzipMagic.size())
            readChunk(m_zipped);
        m_ended = m_ended || !m_zipped.starts_with(gzipMagic);
        inflateReset(m_zip.get());
    } else if (status == Z_BUF_ERROR) {
        m_cutShort = !m_problem;
        fail(m_problem.value_or(Message("the gzip file is cut short; copy it again")));
    } else if (status != Z_OK) {
        fail(Message("the gzip file is damaged; copy it again"));
    }
}

void InputStream::fill(std::size_t bytes)
{
    while (!m_ended && m_bytes.size() <= bytes) {
        // Doubling would hold a large file twice. What is reserved and never used costs nothing.
        if (m_bytes.size() > largeInputBytes && m_bytes.capacity() - m_bytes.size() < inputChunkBytes &&
            (m_zip || m_file.isSequential()))
            m_bytes.reserve(std::max(bytes, maxInputBytes) + 2 * inputChunkBytes);
        if (m_zip) {
            unzipChunk();
            continue;
        }
        const std::size_t before = m_bytes.size();
        readChunk(m_bytes);
        m_ended = m_bytes.size() == before;
    }
}

Loaded<InputText> InputStream::failure(Message problem) const
{
    return {std::nullopt, {{Diagnostic::Level::Error, {m_about.path}, std::move(problem)}}};
}

Loaded<InputText> InputStream::decoded(std::string bytes) const
{
    Parsed<DecodedText> text = decodeText(std::move(bytes));
    if (!text)
        return failure(text.error());
    Loaded<InputText> loaded;
    if (const auto& guess = text->guess)
        loaded.diagnostics.push_back({Diagnostic::Level::Note, {m_about.path}, *guess});
    loaded.value = {m_about.path, std::move((*text).text), m_about.modified};
    return loaded;
}

bool InputStream::holdsAtMost(std::size_t bytes)
{
    if (isStoredLargerThan(bytes))
        return false;
    reserveStoredSize();
    fill(bytes);
    return m_bytes.size() <= bytes;
}

void InputStream::reserveStoredSize()
{
    if (!m_zip && !m_ended)
        m_bytes.reserve(static_cast<std::size_t>(m_file.size()) + inputChunkBytes);
}

bool InputStream::isStoredLargerThan(std::size_t bytes) const
{
    return !m_problem && static_cast<std::size_t>(m_file.size()) > bytes;
}

bool InputStream::takeRestIfWithin(std::size_t limit)
{
    QTemporaryFile spill;
    if (m_ended || m_bytes.size() > limit || (!m_zip && !m_file.isSequential()) || !spill.open())
        return holdsAtMost(limit);
    std::string held = std::exchange(m_bytes, {});
    std::size_t size = held.size();
    while (!m_ended && size <= limit) {
        fill(0);
        size += m_bytes.size();
        if (spill.write(m_bytes.data(), std::ssize(m_bytes)) != std::ssize(m_bytes) || !spill.flush())
            fail(Message("cannot read the file: %1", spill.errorString().toStdString()));
        m_bytes.clear();
    }
    if (size > limit)
        return false;
    const std::size_t start = held.size();
    m_bytes = std::move(held);
    m_bytes.resize(size);
    const auto rest = static_cast<qint64>(size - start);
    if (!m_problem && (!spill.seek(0) || spill.read(m_bytes.data() + start, rest) != rest))
        fail(Message("cannot read the file: %1", spill.errorString().toStdString()));
    return true;
}

Loaded<InputText> InputStream::peek()
{
    fill(peekedBytes);
    return m_problem && !m_cutShort ? failure(*m_problem) : decoded(m_bytes.substr(0, peekedBytes));
}

Loaded<InputText> InputStream::readWhole(std::size_t limit) &&
{
    const Message tooLarge("the file holds more than %1 MiB, which is the most that can be read; split it",
                           limit >> 20);
    if (isStoredLargerThan(limit))
        return failure(tooLarge);
    reserveStoredSize();
    fill(limit / 2);
    std::optional<int> overlong = overlongLineIn(m_bytes);
    if (!overlong && (!m_ended || m_bytes.size() > limit)) {
        if (!takeRestIfWithin(limit))
            return failure(tooLarge);
        overlong = overlongLineIn(m_bytes);
    }
    if (m_problem)
        return failure(*m_problem);
    if (!overlong)
        return decoded(std::move(m_bytes));
    if (Loaded<InputText> start = peek(); !start.value) // It is not text at all.
        return start;
    return {std::nullopt,
            {{Diagnostic::Level::Error,
              {m_about.path, *overlong},
              Message("this line is longer than %1 MiB, which is the limit", maxWholeLineBytes >> 20)}}};
}

std::vector<Diagnostic> InputStream::readLines(const OnLines& onLines, const bool* enough) &&
{
    if (Loaded<InputText> start = peek(); !start.value)
        return start.diagnostics;
    std::optional<QStringDecoder> wide = wideDecoderFor(m_bytes);
    std::optional<Diagnostic> guess;
    std::optional<Diagnostic> longLine;
    std::string pending;
    std::int64_t line = 1;
    for (bool more = true; more && !(enough && *enough);) {
        fill(inputChunkBytes);
        if (m_problem)
            return failure(*m_problem).diagnostics;
        more = !m_ended;
        pending += wide ? QString((*wide)(QByteArrayView(m_bytes))).toStdString() : m_bytes;
        m_bytes.clear();

        const SourceLocation where{m_about.path,
                                   static_cast<int>(std::min<std::int64_t>(line, std::numeric_limits<int>::max()))};
        std::size_t length = more ? lengthOfWholeLines(pending) : pending.size();
        if (length == 0 && pending.size() > maxLineBytes) {
            length = pending.size();
            longLine = longLine.value_or(
                Diagnostic{Diagnostic::Level::Warning, where,
                           Message("this line is longer than %1 MiB, and was read in pieces", maxLineBytes >> 20)});
        }
        const DecodedText lines = decodeLines(pending.substr(0, length));
        pending.erase(0, length);
        if (lines.guess && !guess)
            guess = {Diagnostic::Level::Note, {m_about.path}, *lines.guess};
        onLines(lines.text, line);
        line += countLineEnds(lines.text);
    }
    std::vector<Diagnostic> diagnostics;
    for (const std::optional<Diagnostic>& each : {guess, longLine})
        if (each)
            diagnostics.push_back(*each);
    return diagnostics;
}

} // namespace faultmap
