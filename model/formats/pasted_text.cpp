#include "model/formats/pasted_text.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <span>

namespace faultmap {
namespace {

using PlainSpelling = std::pair<const char*, const char*>;

constexpr std::array<PlainSpelling, 4> oddSpaces{{{"\u00A0", " "}, {"\u2007", " "}, {"\u202F", " "}, {"\u200B", ""}}};

std::string withPlainSpellings(std::string_view text, std::span<const PlainSpelling> spellings)
{
    QByteArray bytes(text.data(), std::ssize(text));
    for (const auto& [fancy, plain] : spellings)
        bytes.replace(fancy, plain);
    return bytes.toStdString();
}

/// Typographic quotes in prose, such as a Chinese name in a sheet, are meant.
bool hasLostItsQuotes(std::string_view text)
{
    const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
    return !has("\"") && has("“") && std::ranges::any_of(std::array{"”:", "=“", ": “", "[“"}, has);
}

} // namespace

std::optional<std::string> repairedPaste(std::string_view text)
{
    // Nobody pastes more, and searching a large scrape would slow its reading by a tenth.
    constexpr std::size_t mostPasted = std::size_t{32} << 20;
    if (text.size() > mostPasted)
        return std::nullopt;
    if (hasLostItsQuotes(text))
        return withPlainPunctuation(withPlainSpellings(text, oddSpaces));
    const auto isThere = [&](const PlainSpelling& odd) { return text.find(odd.first) != text.npos; };
    return std::ranges::any_of(oddSpaces, isThere) ? std::optional(withPlainSpellings(text, oddSpaces)) : std::nullopt;
}

std::string withPlainPunctuation(std::string_view text)
{
    constexpr std::array<PlainSpelling, 6> marks{
        {oddSpaces.front(), {"‘", "'"}, {"’", "'"}, {"“", "\""}, {"”", "\""}, {"–", "-"}}};
    return withPlainSpellings(text, marks);
}

} // namespace faultmap
