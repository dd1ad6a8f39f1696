#include "model/formats/text_decoding.h"

#include "model/cluster/names.h"

namespace faultmap {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";
constexpr std::size_t sniffedBytes = 4096;
constexpr char escapeByte = '\x1B';

QByteArrayView byteView(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

std::optional<Message> knownBinaryKind(std::string_view bytes)
{
    constexpr std::size_t tarMagicOffset = 257;
    const bool tar = bytes.size() > tarMagicOffset && bytes.substr(tarMagicOffset).starts_with("ustar") &&
                     bytes.find('\0') < tarMagicOffset;
    if (tar)
        return Message("this is a tar archive, not text; unpack it and give the folder");
    if (bytes.starts_with("PK\x03\x04"))
        return Message("this is a zip archive or an Office document, not text; unpack it, or save it as text");
    if (bytes.starts_with("\xFD\x37zXZ") || bytes.starts_with("\x28\xB5\x2F\xFD") || bytes.starts_with("BZh91AY"))
        return Message("this file is compressed with something other than gzip; unpack it first");
    if (bytes.starts_with("%PDF-"))
        return Message("this is a PDF document, not text");
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF"))
        return Message("this is a picture, not text");
    return std::nullopt;
}

/// By its byte-order mark, or else by the zero that stands beside every ASCII character.
std::optional<QStringConverter::Encoding> wideEncoding(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return QStringConverter::Utf32LE;
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return QStringConverter::Utf32BE;
    if (bytes.starts_with("\xFF\xFE"))
        return QStringConverter::Utf16LE;
    if (bytes.starts_with("\xFE\xFF"))
        return QStringConverter::Utf16BE;

    const std::string_view start = bytes.substr(0, sniffedBytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < start.size(); ++i)
        zeros[i % 2] += start[i] == '\0';
    const auto mostlyZero = [&](int side) {
        return zeros[side] > start.size() / 4 && zeros[1 - side] < zeros[side] / 8;
    };
    if (mostlyZero(1))
        return QStringConverter::Utf16LE;
    if (mostlyZero(0))
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

bool looksBinary(std::string_view bytes)
{
    const std::string_view start = bytes.substr(0, sniffedBytes);
    const auto controls =
        std::ranges::count_if(start, [](unsigned char c) { return c < '\a' || (c > '\r' && c < 26); });
    return static_cast<std::size_t>(controls) * 50 > start.size();
}

bool isHighByte(char c)
{
    return static_cast<unsigned char>(c) >= 0x80;
}

/// Chinese comes in pairs of high bytes, whereas an accented letter mostly stands alone among ASCII.
bool highBytesArePaired(std::string_view bytes)
{
    std::size_t paired = 0;
    std::size_t alone = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!isHighByte(bytes[i]))
            continue;
        const auto isHighAt = [&](std::size_t at) { return at < bytes.size() && isHighByte(bytes[at]); };
        // GB18030's four-byte characters have a digit after each high byte.
        const bool fourBytes = isHighAt(i + 2) && isDigit(bytes[i + 1]);
        ++(isHighAt(i + 1) || fourBytes ? paired : alone);
        i += fourBytes ? 3 : 1;
    }
    return paired >= alone; // The second byte of a rarer character, such as the first of 昇腾, is ASCII.
}

std::optional<std::string> decodedAs(const char* encoding, std::string_view bytes)
{
    QStringDecoder decoder(encoding);
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder(byteView(bytes));
    return decoder.hasError() ? std::nullopt : std::optional(text.toStdString());
}

DecodedText fromOtherThanUtf8(std::string_view bytes)
{
    const QString asUtf8 = QString::fromUtf8(byteView(bytes));
    const qsizetype broken = asUtf8.count(QChar::ReplacementCharacter);
    const qsizetype whole = std::ranges::count_if(asUtf8, [](QChar c) { return c.unicode() >= 0x800; }) - broken;
    if (whole > broken || bytes.starts_with(utf8Bom))
        return {asUtf8.toStdString(), Message("some bytes are not valid UTF-8, and were replaced")};

    if (highBytesArePaired(bytes)) {
        if (auto text = decodedAs("GB18030", bytes))
            return {std::move(*text), Message("the file is not UTF-8, and was read as GB18030")};
    }
    auto western = decodedAs("windows-1252", bytes);
    return {western ? std::move(*western) : QString::fromLatin1(byteView(bytes)).toStdString(),
            Message("the file is not UTF-8, and was read as Western European text")};
}

/// The length of the terminal escape that `text` starts with. It never takes a line end with it.
std::size_t escapeLength(std::string_view text)
{
    const auto skip = [&](std::size_t from, char lowest, char highest) {
        while (from < text.size() && text[from] >= lowest && text[from] <= highest)
            ++from;
        return from;
    };
    if (text.substr(1).starts_with(']')) { // A window title: up to BEL, or to the next escape.
        const std::size_t end = std::min(text.find_first_of("\a\x1B\r\n", 1), text.size());
        return text.substr(end).starts_with('\a') ? end + 1 : end;
    }
    const std::size_t last = text.substr(1).starts_with('[') ? skip(2, ' ', '?') : skip(1, ' ', '/');
    return last < text.size() && text[last] >= '0' && text[last] <= '~' ? last + 1 : last;
}

/// Of the `--More--` or `--More--(45%)` that `text` ends in, which a pager wipes out by returning to the line's start.
std::size_t pagerPromptLength(std::string_view text)
{
    constexpr std::size_t longest = 14;
    const std::string_view end = text.substr(text.size() - std::min(text.size(), longest));
    const std::string_view line = end.substr(end.rfind('\n') + 1);
    return line.starts_with("--More--") ? line.size() : 0;
}

/// Works in place, since a file may be hundreds of megabytes.
void tidyText(std::string& text)
{
    const std::string_view all = text;
    const auto has = [&](auto what) { return all.find(what) != std::string_view::npos; };
    if (!has('\r') && !has(escapeByte) && !has('\0') && !has(utf8Bom))
        return;

    std::size_t kept = 0;
    for (std::size_t at = 0; at < all.size();) {
        const char c = all[at];
        if (c == escapeByte) {
            at += escapeLength(all.substr(at));
        } else if (const std::size_t more = c == '\r' ? pagerPromptLength(all.substr(0, kept)) : 0; more > 0) {
            kept -= more;
            ++at;
        } else if (c == '\r') {
            // Converting line ends twice leaves CR CR LF, which is still one.
            const std::string_view rest = all.substr(at);
            at += rest.starts_with("\r\r\n") ? 3 : rest.starts_with("\r\n") ? 2 : 1;
            text[kept++] = '\n';
        } else if (c == utf8Bom.front() && all.substr(at).starts_with(utf8Bom)) {
            at += utf8Bom.size(); // Joining files leaves marks in the middle too.
        } else {
            if (c != '\0')
                text[kept++] = c;
            ++at;
        }
    }
    text.resize(kept);
}

} // namespace

Parsed<DecodedText> decodeText(std::string bytes)
{
    if (const auto kind = knownBinaryKind(bytes))
        return *kind;
    if (const auto wide = wideEncoding(bytes))
        bytes = QString(QStringDecoder(*wide)(byteView(bytes))).toStdString();
    if (looksBinary(bytes))
        return Message("this is a binary file, not text");
    return decodeLines(std::move(bytes));
}

std::optional<QStringDecoder> wideDecoderFor(std::string_view start)
{
    const auto wide = wideEncoding(start);
    return wide ? std::make_optional<QStringDecoder>(*wide) : std::nullopt;
}

std::int64_t countLineEnds(std::string_view text)
{
    std::int64_t count = 0;
    for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1))
        ++count;
    return count;
}

DecodedText decodeLines(std::string bytes)
{
    DecodedText decoded = byteView(bytes).isValidUtf8() ? DecodedText{std::move(bytes)} : fromOtherThanUtf8(bytes);
    tidyText(decoded.text);
    return decoded;
}

} // namespace faultmap
