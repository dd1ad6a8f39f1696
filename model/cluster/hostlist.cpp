#include "model/cluster/hostlist.h"

#include "model/cluster/hostlist_size.h"
#include "model/cluster/names.h"
#include "model/cluster/utf8.h"

#include <charconv>

namespace faultmap {
namespace {

constexpr std::size_t longestBound = 18; // digits that always fit 64 bits

std::optional<std::uint64_t> boundOf(std::string_view text)
{
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || text.size() > longestBound)
        return std::nullopt;
    return value;
}

std::string padded(std::uint64_t number, std::size_t width)
{
    std::string text = std::to_string(number);
    return text.insert(0, width - std::min(width, text.size()), '0');
}

/// One item in a bracket, or the text between brackets.
struct Choice {
    std::string_view text; ///< The literal, or a range's lower bound.
    std::uint64_t first = 0;
    std::uint64_t count = 0; ///< 0 for a literal.
};
using Field = std::vector<Choice>;
using Pattern = std::vector<Field>;

Parsed<Field> parseBracket(std::string_view inside, std::string_view whole)
{
    Field field;
    for (std::size_t start = 0; start <= inside.size();) {
        const std::size_t comma = std::min(inside.find(',', start), inside.size());
        const std::string_view item = trimmed(inside.substr(start, comma - start));
        start = comma + 1;
        if (item.empty())
            return Message("expected a number, a range or a word in the brackets of \"%1\"", whole);
        const std::size_t dash = item.find('-');
        if (dash == std::string_view::npos) {
            field.push_back({item});
            continue;
        }
        const std::string_view low = trimmed(item.substr(0, dash));
        const auto first = boundOf(low);
        const auto last = boundOf(trimmed(item.substr(dash + 1)));
        if (!first || !last || *last < *first)
            return Message("expected a rising range of numbers, such as [01-32], not [%1]", item);
        field.push_back({low, *first, *last - *first + 1});
    }
    return field;
}

Parsed<std::vector<Pattern>> parsePatterns(std::string_view text)
{
    std::vector<Pattern> patterns(1);
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t stop = std::min(rest.find_first_of("[],"), rest.size());
        if (stop > 0)
            patterns.back().push_back({{rest.substr(0, stop)}});
        rest.remove_prefix(stop);
        if (rest.starts_with(',')) {
            patterns.emplace_back();
            rest.remove_prefix(1);
        } else if (!rest.empty()) {
            const std::size_t close = rest.find_first_of("[]", 1);
            if (rest.front() == ']' || close == std::string_view::npos || rest[close] != ']')
                return Message("the brackets in \"%1\" do not match", text);
            auto field = parseBracket(rest.substr(1, close - 1), text);
            if (!field)
                return field.error();
            patterns.back().push_back(std::move(*field));
            rest.remove_prefix(close + 1);
        }
    }
    return patterns;
}

/// A refusal does not quote megabytes.
std::string startOfHostlist(std::string_view text)
{
    const std::string_view start = utf8Prefix(text, 200);
    return std::string(start) + (start.size() < text.size() ? "..." : "");
}

/// Takes the text up to the next of these characters, and that character, off `rest`.
std::string_view takeUpTo(std::string_view& rest, std::string_view stops)
{
    const std::string_view taken = rest.substr(0, rest.find_first_of(stops));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

constexpr std::size_t largestFigure = 1'000'000'000;

HostlistSize sizeOfBracket(std::string_view inside)
{
    HostlistSize size;
    do {
        std::string_view high = takeUpTo(inside, ",");
        const std::string_view low = trimmed(takeUpTo(high, "-"));
        const auto first = boundOf(low);
        const auto last = boundOf(trimmed(high));
        const bool isRange = first && last && *first <= *last;
        size.names = std::min<std::size_t>(size.names + (isRange ? *last - *first + 1 : 1), largestFigure);
        size.longestName = std::max({size.longestName, low.size(), isRange ? std::to_string(*last).size() : 0});
    } while (!inside.empty());
    return size;
}

void expandFields(std::span<const Field> fields, const std::string& stem, std::vector<std::string>& names)
{
    if (fields.empty()) {
        names.emplace_back(trimmed(stem));
        return;
    }
    for (const Choice& choice : fields.front()) {
        if (choice.count == 0)
            expandFields(fields.subspan(1), stem + std::string(choice.text), names);
        for (std::uint64_t step = 0; step < choice.count; ++step)
            expandFields(fields.subspan(1), stem + padded(choice.first + step, choice.text.size()), names);
    }
}

/// A name whose end has been folded already.
struct Folding {
    std::string_view open;
    std::string folded;
};

std::string bracketOf(const std::vector<std::string_view>& numbers)
{
    if (numbers.size() == 1)
        return std::string(numbers.front());
    std::string text = "[";
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        if (const auto low = boundOf(numbers[first]))
            while (last + 1 < numbers.size() && numbers[last + 1].size() <= longestBound &&
                   numbers[last + 1] == padded(*low + (last + 1 - first), numbers[first].size()))
                ++last;
        text.append(first > 0 ? "," : "").append(numbers[first]);
        if (last > first)
            text.append("-").append(numbers[last]);
    }
    return text + ']';
}

/// Merges neighbours that differ only in their last open number. Returns false when no number is left open.
bool foldLastNumber(std::vector<Folding>& items)
{
    std::vector<Folding> merged;
    std::vector<std::vector<std::string_view>> numbers;
    bool any = false;
    for (Folding& item : items) {
        const std::size_t end = item.open.find_last_of(decimalDigits) + 1;
        if (end == 0) {
            merged.push_back(std::move(item));
            numbers.emplace_back();
            continue;
        }
        any = true;
        const std::size_t start = item.open.find_last_not_of(decimalDigits, end - 1) + 1;
        Folding next{item.open.substr(0, start), std::string(item.open.substr(end)) + item.folded};
        if (merged.empty() || numbers.back().empty() || merged.back().open != next.open ||
            merged.back().folded != next.folded) {
            merged.push_back(std::move(next));
            numbers.emplace_back();
        }
        numbers.back().push_back(item.open.substr(start, end - start));
    }
    for (std::size_t i = 0; i < merged.size(); ++i)
        if (!numbers[i].empty())
            merged[i].folded.insert(0, bracketOf(numbers[i]));
    items = std::move(merged);
    return any;
}

} // namespace

HostlistSize sizeOfHostlist(std::string_view text)
{
    HostlistSize all;
    while (!text.empty()) {
        std::size_t names = 1;
        std::size_t length = 0;
        for (bool more = true; more;) {
            const std::size_t stop = std::min(text.find_first_of("[,"), text.size());
            more = text.substr(stop).starts_with('[');
            length += takeUpTo(text, "[,").size();
            const HostlistSize bracket = more ? sizeOfBracket(takeUpTo(text, "]")) : HostlistSize{1};
            names = std::min(names * bracket.names, largestFigure);
            length += bracket.longestName;
        }
        all = {std::min(all.names + names, largestFigure), std::min(all.bytes + names * length, largestFigure),
               std::max(all.longestName, length)};
    }
    return all;
}

Parsed<std::vector<std::string>> expandHostlist(std::string_view text, std::size_t limit)
{
    const HostlistSize size = sizeOfHostlist(text);
    limit = std::min(limit, maxHostlistNames);
    if (size.longestName > maxNameBytes)
        return Message("a name can be at most %1 bytes long", maxNameBytes);
    if (size.names > limit)
        return Message("\"%1\" stands for more than %2 names, which is the limit", startOfHostlist(text), limit);
    if (size.bytes > maxHostlistBytes)
        return Message("\"%1\" stands for more than %2 MiB of names, which is the limit", startOfHostlist(text),
                       maxHostlistBytes >> 20);
    const auto patterns = parsePatterns(text);
    if (!patterns)
        return patterns.error();
    for (const Pattern& pattern : *patterns)
        if (pattern.empty() || (pattern.size() == 1 && trimmed(pattern.front().front().text).empty()))
            return Message("expected a name or a hostlist, but \"%1\" has an empty one", text);
    std::vector<std::string> names;
    names.reserve(size.names);
    for (const Pattern& pattern : *patterns)
        expandFields(pattern, {}, names);
    return names;
}

std::string foldHostlist(std::span<const std::string> names)
{
    std::vector<Folding> items;
    items.reserve(names.size());
    for (const std::string& name : names)
        items.push_back({name, {}});
    // From the right, because the rightmost bracket varies fastest.
    while (foldLastNumber(items)) {
    }
    std::string text;
    for (const Folding& item : items)
        text.append(text.empty() ? "" : ",").append(item.open).append(item.folded);
    return text;
}

} // namespace faultmap
