#include "model/formats/yaml/yaml_rewriting.h"

#include "model/formats/yaml/yaml_editing.h"
#include "model/formats/yaml/yaml_layout.h"

#include <QRegularExpression>
#include <QSet>

namespace faultmap {
namespace {

/// A list or a map as it stands in the text.
struct WrittenCollection {
    bool isFlow = false;
    std::vector<TextSpan> items;
};

/// For each item, the texts that take its place; absent if it stays.
using ItemReplacements = std::vector<std::optional<std::vector<std::string>>>;

WrittenCollection collectionAt(std::string_view text, std::size_t start, YamlNode::Kind kind)
{
    if (start >= text.size() || text[start] == '*')
        return {};
    if (text[start] == '[' || text[start] == '{')
        return {true, flowItemsAt(text, start)};
    return {false, kind == YamlNode::Kind::List ? blockItemsAt(text, start) : blockEntriesAt(text, start)};
}

std::string withoutBrackets(const std::string& flow)
{
    return flow.substr(1, flow.size() - 2);
}

std::vector<std::string> itemTextsOf(const YamlOutput& collection, bool isFlow)
{
    std::vector<std::string> texts;
    for (const YamlOutput& item : collection.singly())
        texts.push_back(isFlow ? withoutBrackets(item.flow()) : item.block());
    return texts;
}

std::string separatedBy(std::span<const std::string> texts, std::string_view separator)
{
    std::string all;
    for (const std::string& text : texts)
        all.append(&text == texts.data() ? "" : separator).append(text);
    return all;
}

/// All lines but the first are indented.
std::string hangingLines(std::span<const std::string> texts, std::size_t column)
{
    const QByteArray lineBreak = '\n' + QByteArray(static_cast<qsizetype>(column), ' ');
    return QByteArray::fromStdString(separatedBy(texts, "\n")).replace('\n', lineBreak).toStdString();
}

TextEdit blockItemEdit(std::string_view text, TextSpan place, std::vector<std::string> items)
{
    const std::string_view old = place.in(text);
    const std::vector<std::string_view> comments = yamlCommentsIn(old);
    if (!items.empty() && !comments.empty() && old.find('\n') == std::string_view::npos) {
        const std::size_t gap = old.find_last_not_of(" \t", old.size() - comments.front().size() - 1) + 1;
        items.front().insert(std::min(items.front().find('\n'), items.front().size()), old.substr(gap));
    } else {
        items.insert(items.begin(), comments.begin(), comments.end());
    }
    const std::size_t column = columnOf(text, place.begin);
    if (items.empty() && place.begin > column)
        return {place.begin - column - 1, place.end};
    return {place.begin, place.end, hangingLines(items, column)};
}

void editBlockItems(std::string_view text, std::span<const TextSpan> places, const ItemReplacements& replacements,
                    std::span<const std::string> appended, std::vector<TextEdit>& edits)
{
    for (std::size_t index = 0; index < places.size(); ++index)
        if (const auto& items = replacements[index])
            edits.push_back(blockItemEdit(text, places[index], *items));
    if (appended.empty())
        return;
    const std::size_t column = columnOf(text, places.front().begin);
    const std::size_t end = pastDeeperComments(text, places.back().end, column);
    edits.push_back({end, end, '\n' + std::string(column, ' ') + hangingLines(appended, column)});
}

void editFlowItems(std::string_view text, std::span<const TextSpan> places, const ItemReplacements& replacements,
                   std::span<const std::string> appended, std::vector<TextEdit>& edits)
{
    const std::size_t column = columnOf(text, places.back().begin);
    const std::string lineBreak = '\n' + std::string(column, ' ');
    const bool hasOwnLine = skipYamlBlanks(text, places.back().begin - column) == places.back().begin;
    const std::string separator = ',' + (hasOwnLine ? lineBreak : " ");
    for (std::size_t index = 0; index < places.size(); ++index) {
        const TextSpan place = places[index];
        const bool grows = index + 1 == places.size() && !appended.empty();
        if (!replacements[index] && !grows)
            continue;
        std::vector items = replacements[index].value_or(std::vector{std::string(place.in(text))});
        if (grows)
            items.insert(items.end(), appended.begin(), appended.end());
        std::string comments;
        if (replacements[index])
            for (const std::string_view comment : yamlCommentsIn(place.in(text)))
                comments.append(" ").append(comment).append(lineBreak);
        edits.push_back({place.begin, place.end, comments + separatedBy(items, separator)});
        if (const std::size_t comma = skipYamlBlanks(text, place.end); items.empty() && hasCharAt(text, comma, ','))
            edits.push_back({comma, comma + 1});
    }
}

/// Also marks the items that use an anchor which a changed item takes away.
std::vector<bool> withAliasUsers(std::string_view text, std::span<const TextSpan> places, std::vector<bool> changed)
{
    static const QRegularExpression anchorOrAlias(R"((?<=[\s\[{,])([&*])([^\s\[\]{},]+))");
    QSet<QString> lost;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const std::string_view item = places[index].in(text);
        if (item.find_first_of("&*") == std::string_view::npos)
            continue;
        QSet<QString> anchors;
        for (const QRegularExpressionMatch& match : anchorOrAlias.globalMatch(' ' + QString::fromUtf8(item))) {
            if (match.capturedView(1) == u"&")
                anchors.insert(match.captured(2));
            else if (lost.contains(match.captured(2)))
                changed[index] = true;
        }
        if (changed[index])
            lost.unite(anchors);
    }
    return changed;
}

} // namespace

void YamlRewriter::rewrite(std::string_view key, const YamlRewrite& rewrite)
{
    if (rewrite.appended.empty() && std::ranges::count(rewrite.changed, true) == 0)
        return;
    if (rewrite.changed.empty())
        return set(key, rewrite.appended);
    const YamlEntry& entry = *entryOf(m_root, key);
    const std::size_t start = skipYamlProperties(m_text, m_text.find(':', entry.key->offset) + 1);
    const WrittenCollection written = collectionAt(m_text, start, entry.value->kind);
    if (written.items.size() != rewrite.changed.size()) {
        m_understood = false;
        return;
    }
    const std::vector<bool> changed = withAliasUsers(m_text, written.items, rewrite.changed);
    ItemReplacements replacements(changed.size());
    for (std::size_t index = 0; index < changed.size(); ++index)
        if (changed[index])
            replacements[index] = itemTextsOf(rewrite.replacement(index), written.isFlow);
    (written.isFlow ? editFlowItems : editBlockItems)(m_text, written.items, replacements,
                                                      itemTextsOf(rewrite.appended, written.isFlow), m_edits);
}

void YamlRewriter::set(std::string_view key, YamlOutput value)
{
    m_wholeKeys.emplace_back(key, std::move(value));
}

void YamlRewriter::remove(std::string_view key)
{
    m_wholeKeys.emplace_back(key, std::nullopt);
}

std::optional<std::vector<TextEdit>> YamlRewriter::edits() &&
{
    if (!m_wholeKeys.empty()) {
        const WrittenCollection root = collectionAt(m_text, skipYamlProperties(m_text, m_root.offset), m_root.kind);
        if (root.items.size() != m_root.entries.size())
            return std::nullopt;
        ItemReplacements replacements(root.items.size());
        std::vector<std::string> appended;
        for (const auto& [key, value] : m_wholeKeys) {
            std::vector<std::string> texts;
            if (value) {
                const YamlOutput pair = YamlOutput::map().set(key, *value);
                texts.push_back(root.isFlow ? withoutBrackets(pair.flow()) : pair.document({}));
                if (!root.isFlow)
                    texts.back().pop_back();
            }
            if (const YamlEntry* entry = entryOf(m_root, key))
                replacements[static_cast<std::size_t>(entry - m_root.entries.data())] = std::move(texts);
            else if (value)
                appended.push_back((root.isFlow ? "" : "\n") + texts.front());
        }
        (root.isFlow ? editFlowItems : editBlockItems)(m_text, root.items, replacements, appended, m_edits);
    }
    std::ranges::stable_sort(m_edits, {}, [](const TextEdit& edit) { return std::pair(edit.begin, edit.end); });
    const auto overlap = [](const TextEdit& a, const TextEdit& b) { return a.end > b.begin; };
    if (!m_understood || std::ranges::adjacent_find(m_edits, overlap) != m_edits.end())
        return std::nullopt;
    return std::move(m_edits);
}

} // namespace faultmap
