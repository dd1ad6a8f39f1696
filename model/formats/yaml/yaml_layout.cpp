#include "model/formats/yaml/yaml_layout.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/yaml/yaml_syntax.h"

namespace faultmap {
namespace {

constexpr std::string_view yamlBlanks = " \t\n";

/// Whether `word` stands at `offset` with a blank, or nothing, after it.
bool standsAlone(std::string_view text, std::size_t offset, std::string_view word)
{
    const std::string_view rest = text.substr(offset);
    return rest.starts_with(word) && (rest.size() == word.size() || contains(yamlBlanks, rest[word.size()]));
}

} // namespace

TextSpan lineAround(std::string_view text, std::size_t offset)
{
    return {offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1, std::min(text.find('\n', offset), text.size())};
}

std::size_t columnOf(std::string_view text, std::size_t offset)
{
    return offset - lineAround(text, offset).begin;
}

std::size_t skipYamlBlanks(std::string_view text, std::size_t offset)
{
    for (;; offset = lineAround(text, offset).end) {
        offset = std::min(text.find_first_not_of(yamlBlanks, offset), text.size());
        if (offset == text.size() || text[offset] != '#' || (offset > 0 && !contains(yamlBlanks, text[offset - 1])))
            return offset;
    }
}

std::size_t skipYamlProperties(std::string_view text, std::size_t offset)
{
    offset = skipYamlBlanks(text, offset);
    while (offset < text.size() && (text[offset] == '&' || text[offset] == '!'))
        offset = skipYamlBlanks(text, text.find_first_of(yamlBlanks, offset));
    return offset;
}

std::vector<TextSpan> flowItemsAt(std::string_view text, std::size_t bracket)
{
    std::vector<TextSpan> items;
    std::size_t depth = 0;
    bool inItem = false;
    bool inPlainText = false; // There a quote is a character like any other.
    for (std::size_t at = skipYamlBlanks(text, bracket + 1); at < text.size(); at = skipYamlBlanks(text, at + 1)) {
        const char c = text[at];
        if (depth == 0 && (c == ']' || c == '}'))
            break;
        if (depth == 0 && c == ',') {
            inItem = inPlainText = false;
            continue;
        }
        if (!std::exchange(inItem, true))
            items.push_back({at, at});
        if (!inPlainText && (c == '"' || c == '\''))
            at = std::min(closingQuote(text, at), text.size() - 1);
        else if (!inPlainText && (c == '&' || c == '!'))
            at = std::min(text.find_first_of(" \t\n,[]{}", at), text.size()) - 1;
        else if (c == ':')
            inPlainText = inPlainText && !standsAlone(text, at, ":");
        else
            inPlainText = !contains(std::string_view(",[]{}"), c);
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        items.back().end = at + 1;
    }
    return items;
}

std::vector<TextSpan> blockItemsAt(std::string_view text, std::size_t dash)
{
    const std::size_t dashColumn = columnOf(text, dash);
    std::vector<TextSpan> items;
    for (std::size_t at = dash; at < text.size(); at = skipYamlBlanks(text, items.back().end)) {
        const std::size_t column = columnOf(text, at);
        if (at == dash || (column == dashColumn && standsAlone(text, at, "-")))
            items.push_back({at, at});
        else if (column <= dashColumn && text[at] != ']' && text[at] != '}')
            break;
        items.back().end = lineAround(text, at).end;
    }
    return items;
}

std::vector<TextSpan> blockEntriesAt(std::string_view text, std::size_t key)
{
    const std::size_t keyColumn = columnOf(text, key);
    const std::size_t end = endOfYamlDocument(text, key);
    std::vector<TextSpan> entries;
    for (std::size_t at = key; at < end; at = skipYamlBlanks(text, entries.back().end)) {
        const std::size_t column = columnOf(text, at);
        const bool closes = text[at] == ']' || text[at] == '}';
        if (column < keyColumn && !closes)
            break;
        if (at == key || (column == keyColumn && !closes && !standsAlone(text, at, "-")))
            entries.push_back({at, at});
        entries.back().end = lineAround(text, at).end;
    }
    return entries;
}

std::vector<std::string_view> yamlCommentsIn(std::string_view text)
{
    std::vector<std::string_view> comments;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char before = at == 0 ? ' ' : text[at - 1];
        if ((text[at] == '"' || text[at] == '\'') && contains(std::string_view(" \t\n[{,:"), before)) {
            if (const std::size_t close = closingQuote(text, at); close != std::string_view::npos)
                at = close;
        } else if (text[at] == '#' && contains(yamlBlanks, before)) {
            comments.push_back(TextSpan{at, lineAround(text, at).end}.in(text));
            at += comments.back().size();
        }
    }
    return comments;
}

std::size_t pastDeeperComments(std::string_view text, std::size_t lineEnd, std::size_t column)
{
    while (lineEnd < text.size()) {
        const TextSpan next = lineAround(text, lineEnd + 1);
        if (!trimmed(next.in(text)).starts_with('#') || next.in(text).find('#') <= column)
            break;
        lineEnd = next.end;
    }
    return lineEnd;
}

std::size_t endOfYamlDocument(std::string_view text, std::size_t offset)
{
    std::size_t last = lineAround(text, offset).end;
    for (TextSpan line = lineAround(text, offset); line.end < text.size();) {
        line = lineAround(text, line.end + 1);
        if (standsAlone(text, line.begin, "...") || standsAlone(text, line.begin, "---"))
            break;
        if (!trimmed(line.in(text)).empty())
            last = line.end;
    }
    return last;
}

} // namespace faultmap
