#include "model/formats/yaml/yaml_editing.h"

#include "model/formats/yaml/yaml_layout.h"
#include "model/formats/yaml/yaml_output.h"

namespace faultmap {
namespace {

using TextEdits = std::vector<TextEdit>;

TextEdit insertionAt(std::size_t offset, std::string text)
{
    return {offset, offset, std::move(text)};
}

/// Each line comes after its line end, so that a file without a final one stays so.
std::string asFurtherLines(std::span<const std::string> lines)
{
    std::string text;
    for (const std::string& line : lines)
        text += '\n' + line;
    return text;
}

std::size_t pastColonOf(std::string_view text, const YamlEntry& entry)
{
    return text.find(':', entry.key->offset) + 1;
}

/// Appends to a flow list or map that has items: on lines of their own if the last item has one.
void appendToFlow(std::string_view text, TextSpan last, std::span<const std::string> added, TextEdits& edits)
{
    const TextSpan line = lineAround(text, last.end);
    const std::size_t next = skipYamlBlanks(text, last.end);
    const bool hasComma = hasCharAt(text, next, ',');
    const bool endsLine =
        (hasComma ? skipYamlBlanks(text, next + 1) : next) > line.end && (!hasComma || next < line.end);
    const bool startsLine = skipYamlBlanks(text, lineAround(text, last.begin).begin) == last.begin;
    if (!startsLine || !endsLine) {
        for (const std::string& item : added)
            edits.push_back(insertionAt(last.end, ", " + item));
        return;
    }
    if (!hasComma && !added.empty())
        edits.push_back(insertionAt(last.end, ","));
    const TextSpan indent{lineAround(text, last.begin).begin, last.begin};
    std::string lines;
    for (const std::string& item : added)
        lines.append("\n").append(indent.in(text)).append(item).append(hasComma || &item != &added.back() ? "," : "");
    edits.push_back(insertionAt(line.end, lines));
}

/// The items move up into the places of those that go, so that commas and comments can stay where they are.
TextEdits editFlowList(std::string_view text, std::span<const TextSpan> places, const std::vector<bool>& kept,
                       std::span<const YamlListItem> added)
{
    std::vector<std::string> items;
    for (std::size_t index = 0; index < places.size(); ++index)
        if (kept[index])
            items.emplace_back(places[index].in(text));
    for (const YamlListItem& item : added)
        items.push_back(item.flow);

    TextEdits edits;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const TextSpan place = places[index];
        if (index < items.size()) {
            edits.push_back({place.begin, place.end, items[index]});
        } else if (const TextSpan gap{places[index - 1].end, place.begin};
                   gap.in(text).find('#') == std::string::npos) {
            edits.push_back({gap.begin, place.end});
        } else {
            const std::size_t comma = skipYamlBlanks(text, gap.begin);
            edits.insert(edits.end(), {{comma, comma + 1}, {place.begin, place.end}});
        }
    }
    if (items.size() > places.size())
        appendToFlow(text, places.back(), std::span(items).subspan(places.size()), edits);
    return edits;
}

TextEdits editBlockList(std::string_view text, std::span<const TextSpan> places, const std::vector<bool>& kept,
                        std::span<const YamlListItem> added)
{
    TextEdits edits;
    for (std::size_t index = 0; index < places.size(); ++index)
        if (!kept[index])
            edits.push_back({text.rfind('\n', places[index].begin), places[index].end});
    const std::size_t column = columnOf(text, places.front().begin);
    edits.push_back(
        insertionAt(pastDeeperComments(text, places.back().end, column), asFurtherLines(blockListOf(added, column))));
    return edits;
}

TextEdits addListToRoot(std::string_view text, const YamlNode& root, std::string_view key,
                        std::span<const YamlListItem> added)
{
    const YamlStyle style = styleOf(text, root);
    const std::size_t start = skipYamlProperties(text, root.offset);
    if (hasCharAt(text, start, '{')) {
        TextEdits edits;
        appendToFlow(text, flowItemsAt(text, start).back(), std::array{style.scalar(key) + ": " + flowListOf(added)},
                     edits);
        return edits;
    }
    const std::size_t column = columnOf(text, start);
    return {
        insertionAt(endOfYamlDocument(text, start), "\n\n" + std::string(column, ' ') + style.scalar(key) + ':' +
                                                        asFurtherLines(blockListOf(added, column + style.dashIndent)))};
}

/// For a key with no value, or with `null` or `[]`, which `value` then covers.
TextEdits fillEmptyList(std::string_view text, const YamlNode& map, const YamlEntry& entry, TextSpan value,
                        std::span<const YamlListItem> added)
{
    const std::size_t colon = pastColonOf(text, entry);
    const TextSpan line = lineAround(text, colon);
    if (hasCharAt(text, skipYamlProperties(text, map.offset), '{') || value.end > line.end)
        return {{value.begin, value.end, (value.begin == colon ? " " : "") + flowListOf(added)}};
    const std::size_t column = columnOf(text, entry.key->offset) + styleOf(text, map).dashIndent;
    return {{colon, value.end}, insertionAt(line.end, asFurtherLines(blockListOf(added, column)))};
}

} // namespace

std::string YamlStyle::scalar(std::string_view text) const
{
    const std::string written = YamlOutput::text(text).line();
    return quotesEverything && !written.starts_with('"') ? '"' + written + '"' : written;
}

std::string YamlStyle::pair(std::string_view key, std::string_view value) const
{
    return scalar(key) + ": " + scalar(value);
}

YamlStyle styleOf(std::string_view text, const YamlNode& root)
{
    YamlStyle style;
    style.quotesEverything = std::ranges::all_of(
        root.entries, [&](const YamlEntry& entry) { return hasCharAt(text, entry.key->offset, '"'); });
    for (const YamlEntry& entry : root.entries) {
        const std::size_t start = skipYamlProperties(text, pastColonOf(text, entry));
        const std::size_t keyColumn = columnOf(text, entry.key->offset);
        if (!entry.value->items.empty() && hasCharAt(text, start, '-') && columnOf(text, start) >= keyColumn)
            style.dashIndent = columnOf(text, start) - keyColumn;
    }
    return style;
}

std::string flowListOf(std::span<const YamlListItem> items)
{
    std::string text;
    for (const YamlListItem& item : items)
        text += (text.empty() ? "" : ", ") + item.flow;
    return '[' + text + ']';
}

std::vector<std::string> blockListOf(std::span<const YamlListItem> items, std::size_t indent)
{
    std::vector<std::string> lines;
    for (const YamlListItem& item : items)
        for (const std::string& line : item.lines)
            lines.push_back(std::string(indent, ' ') + (&line == &item.lines.front() ? "- " : "  ") + line);
    return lines;
}

const YamlEntry* entryOf(const YamlNode& map, std::string_view key)
{
    const auto found =
        std::ranges::find_if(map.entries, [&](const YamlEntry& entry) { return entry.key->text == key; });
    return found == map.entries.end() ? nullptr : &*found;
}

std::optional<std::vector<TextEdit>> editYamlList(std::string_view text, const YamlNode& map, std::string_view key,
                                                  const std::vector<bool>& kept, std::span<const YamlListItem> added)
{
    const YamlEntry* entry = entryOf(map, key);
    if (!entry)
        return addListToRoot(text, map, key, added);
    if (entry->bare)
        return std::nullopt;
    const std::size_t colon = pastColonOf(text, *entry);
    const std::size_t start = skipYamlProperties(text, colon);
    const YamlNode& list = *entry->value;
    const bool isFlow = hasCharAt(text, start, '[');
    if (list.kind == YamlNode::Kind::Empty) {
        const TextSpan value = list.text.empty() ? TextSpan{colon, colon} : TextSpan{start, start + list.text.size()};
        return fillEmptyList(text, map, *entry, value, added);
    }
    if (isFlow && list.items.empty()) {
        const std::size_t close = skipYamlBlanks(text, start + 1);
        if (close > lineAround(text, start).end) // Comments may stand in between.
            return TextEdits{{start, start + 1, flowListOf(added).substr(0, flowListOf(added).size() - 1)}};
        return fillEmptyList(text, map, *entry, {start, close + 1}, added);
    }
    if (!isFlow && !hasCharAt(text, start, '-'))
        return std::nullopt;
    const std::vector<TextSpan> places = isFlow ? flowItemsAt(text, start) : blockItemsAt(text, start);
    if (places.size() != kept.size())
        return std::nullopt;
    return (isFlow ? editFlowList : editBlockList)(text, places, kept, added);
}

} // namespace faultmap
