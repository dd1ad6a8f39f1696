#include "model/formats/editing/yaml_patching.h"

#include "model/formats/editing/yaml_spelling.h"
#include "model/formats/yaml/yaml_editing.h"
#include "model/formats/yaml/yaml_layout.h"
#include "model/formats/yaml/yaml_syntax.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

constexpr std::size_t noYamlItem = std::string_view::npos;

/// For each wanted item, the written one that becomes it, in ascending order: the one of that name or, between two
/// such, the next in line.
std::vector<std::size_t> pairedItems(const YamlData& written, const YamlData& wanted)
{
    const auto identityOf = [](const YamlData& item) {
        return YamlSpelling().line(item["name"] ? item["name"] : item);
    };
    std::set<std::pair<std::string, std::size_t>> places;
    for (std::size_t index = 0; index < written.items.size(); ++index)
        places.emplace(identityOf(written.items[index]), index);
    std::vector<std::size_t> partners(wanted.items.size(), noYamlItem);
    std::size_t nextWritten = 0;
    std::size_t nextWanted = 0;
    const auto pairUpTo = [&](std::size_t writtenEnd, std::size_t wantedEnd) {
        while (nextWritten < writtenEnd && nextWanted < wantedEnd)
            partners[nextWanted++] = nextWritten++;
    };
    for (std::size_t index = 0; index < wanted.items.size(); ++index) {
        const std::string identity = identityOf(wanted.items[index]);
        const auto same = places.lower_bound({identity, nextWritten});
        if (same == places.end() || same->first != identity)
            continue;
        pairUpTo(same->second, index);
        partners[index] = same->second;
        nextWritten = same->second + 1;
        nextWanted = index + 1;
    }
    pairUpTo(written.items.size(), wanted.items.size());
    return partners;
}

const YamlNode* yamlNodeAt(const YamlNode& node, std::size_t offset)
{
    if (node.offset == offset)
        return &node;
    const YamlNode* found = nullptr;
    for (const YamlNodePtr& item : node.items)
        found = found ? found : yamlNodeAt(*item, offset);
    for (const YamlEntry& entry : node.entries)
        found = found ? found : yamlNodeAt(*entry.value, offset);
    return found;
}

class YamlPatcher {
public:
    YamlPatcher(std::string_view text, const YamlNode& root) : m_text(text), m_root(root), m_style(styleOf(text, root))
    {
    }

    std::optional<std::vector<TextEdit>> edits(const YamlData& wanted) &&
    {
        const Slot whole{{m_root.offset, m_text.size()}};
        patch(m_root, wanted, whole);
        m_breaksLinks = m_edits.empty();
        if (m_breaksLinks)
            patch(m_root, wanted, whole);
        sortEdits();
        moveLostAnchors();
        sortEdits();
        const auto overlap = [](const TextEdit& a, const TextEdit& b) { return a.end > b.begin; };
        if (std::ranges::adjacent_find(m_edits, overlap) != m_edits.end())
            return std::nullopt;
        return std::move(m_edits);
    }

private:
    /// Where a value stands: from its colon or dash on.
    struct Slot {
        TextSpan span;
        bool inFlow = false;
        std::size_t column = 0; ///< Of its key or dash.
    };
    /// The items of a list, or the entries of a map, as written.
    struct Row {
        std::vector<TextSpan> places;
        bool isFlow = false;
        std::size_t column = 0;
    };

    YamlSpelling spelling(bool inFlow) const { return {inFlow, m_style.quotesEverything}; }
    bool startsLine(std::size_t offset) const
    {
        return m_text.find_first_not_of(' ', lineAround(m_text, offset).begin) == offset;
    }
    void sortEdits()
    {
        std::ranges::stable_sort(m_edits, {}, [](const TextEdit& edit) { return std::pair(edit.begin, edit.end); });
    }
    std::string commentsOf(TextSpan span, std::size_t column) const
    {
        std::string lines;
        for (const std::string_view comment : yamlCommentsIn(span.in(m_text)))
            lines.append(comment).append(yamlLineBreak(column));
        return lines;
    }

    void patch(const YamlNode& node, const YamlData& wanted, const Slot& slot)
    {
        const YamlData written = YamlData::from(node);
        if (written == wanted)
            return;
        const std::string_view text = m_text.substr(0, slot.span.end);
        const std::size_t start = skipYamlProperties(text, slot.span.begin);
        if (text.substr(start).starts_with('*') && !m_breaksLinks)
            return;
        const bool isMap = wanted.kind == YamlData::Kind::Map;
        Row row{.isFlow = hasCharAt(text, start, isMap ? '{' : '['), .column = columnOf(text, start)};
        if (written.kind == wanted.kind && !written.items.empty() && !wanted.items.empty() &&
            !hasCharAt(text, start, '*')) {
            if (row.isFlow)
                row.places = flowItemsAt(text, start);
            else if (!slot.inFlow)
                row.places = isMap ? blockEntriesAt(text, start) : blockItemsAt(text, start);
        }
        const auto isKept = [&](const std::string& key) { return static_cast<bool>(written[key]); };
        if (isMap && !row.places.empty() && std::ranges::any_of(wanted.keys, isKept))
            patchMap(node, wanted, row);
        else if (!isMap && !row.places.empty() && row.places.size() == node.items.size())
            patchList(node, pairedItems(written, wanted), wanted, row);
        else
            replace(wanted, slot, start);
    }

    void replace(const YamlData& wanted, const Slot& slot, std::size_t start)
    {
        const YamlSpelling spelt = spelling(slot.inFlow);
        const bool isBlock = spelt.needsBlock(wanted) && m_text[slot.span.begin - 1] == ':';
        const bool followsAtOnce = start < std::min(slot.span.end, lineAround(m_text, slot.span.begin).end);
        TextSpan old{followsAtOnce && !isBlock ? start : slot.span.begin, slot.span.end};
        if (isBlock) {
            const std::size_t column = slot.column + (wanted.keys.empty() ? m_style.dashIndent : 2);
            const std::string comments = commentsOf(old, column);
            m_edits.push_back(
                {old.begin, old.end,
                 (comments.empty() ? yamlLineBreak(column) : ' ' + comments) + YamlSpelling::block(wanted, column)});
            return;
        }
        // A comment at the end of the last line stays where it is.
        if (const auto comments = yamlCommentsIn(old.in(m_text));
            !comments.empty() && comments.back().end() == old.in(m_text).end())
            old.end = m_text.find_last_not_of(" \t", old.end - comments.back().size() - 1) + 1;
        const bool staysQuoted = followsAtOnce && hasCharAt(m_text, start, '"') && wanted.kind == YamlData::Kind::Text;
        m_edits.push_back({old.begin, old.end,
                           (followsAtOnce ? "" : " ") + commentsOf(old, slot.column + 2) +
                               (staysQuoted ? YamlSpelling{.asJson = true} : spelt).line(wanted)});
    }

    void patchList(const YamlNode& node, std::span<const std::size_t> partners, const YamlData& wanted, const Row& row)
    {
        const std::size_t pastDash = row.isFlow ? 0 : 1;
        const bool hasBlockItems =
            !row.isFlow && !hasCharAt(m_text, skipYamlProperties(m_text, row.places.back().begin + 1), '{');
        std::vector<bool> kept(row.places.size());
        std::size_t previous = noYamlItem;
        for (std::size_t index = 0; index < partners.size(); ++index) {
            const YamlData& item = wanted.items[index];
            if (partners[index] != noYamlItem) {
                previous = partners[index];
                kept[previous] = true;
                const TextSpan place = row.places[previous];
                patch(*node.items[previous], item, {{place.begin + pastDash, place.end}, row.isFlow, row.column});
                continue;
            }
            const YamlSpelling spelt = spelling(row.isFlow);
            const bool isBlock = spelt.needsBlock(item) || (hasBlockItems && !item.keys.empty());
            insert(row, previous,
                   (row.isFlow ? "" : "- ") + (isBlock ? YamlSpelling::block(item, row.column + 2) : spelt.line(item)));
        }
        removeAllBut(row, kept);
    }

    void patchMap(const YamlNode& node, const YamlData& wanted, const Row& row)
    {
        std::vector<bool> kept(row.places.size(), true);
        std::map<std::string_view, std::size_t> placeOf;
        YamlData added{YamlData::Kind::Map};
        for (const YamlEntry& entry : node.entries) {
            const std::string& key = entry.key->text;
            const auto place = std::ranges::lower_bound(row.places, entry.key->offset, {}, &TextSpan::begin);
            const auto index = static_cast<std::size_t>(place - row.places.begin());
            const bool isInherited = place == row.places.end() || place->begin != entry.key->offset;
            if (isInherited && m_breaksLinks && YamlData::from(*entry.value) != wanted[key]) {
                added.keys.push_back(key);
                added.items.push_back(wanted[key]);
            } else if (!isInherited && !wanted[key] && entry.value->kind != YamlNode::Kind::Empty) {
                kept[index] = false;
            } else if (!isInherited) {
                placeOf[key] = index;
                const std::size_t colon = m_text.find(':', place->begin + key.size());
                patch(*entry.value, wanted[key], {{colon + 1, place->end}, row.isFlow, row.column});
            }
        }
        const auto lastKept = static_cast<std::size_t>(kept.rend() - std::find(kept.rbegin(), kept.rend(), true)) - 1;
        std::size_t previous = lastKept;
        for (const std::string& key : wanted.keys) {
            if (const auto place = placeOf.find(key); place != placeOf.end())
                previous = place->second;
            else if (!entryOf(node, key))
                insertEntry(row, previous, key, wanted[key], &node == &m_root);
        }
        for (std::size_t index = 0; index < added.keys.size(); ++index)
            insertEntry(row, lastKept, added.keys[index], added.items[index], false);
        removeAllBut(row, kept);
    }

    void insertEntry(const Row& row, std::size_t previous, const std::string& key, const YamlData& value, bool setApart)
    {
        const YamlData entry{.kind = YamlData::Kind::Map, .keys = {key}, .items = {value}};
        const std::string flow = spelling(true).line(entry);
        insert(row, previous, row.isFlow ? flow.substr(1, flow.size() - 2) : YamlSpelling::block(entry, row.column),
               setApart);
    }

    void insert(const Row& row, std::size_t previous, const std::string& item, bool setApart = false)
    {
        const TextSpan neighbour = row.places[previous == noYamlItem ? 0 : previous];
        std::string separator = (setApart ? "\n" : "") + yamlLineBreak(row.column);
        if (row.isFlow)
            separator = ',' + (startsLine(neighbour.begin) ? yamlLineBreak(columnOf(m_text, neighbour.begin)) : " ");
        const std::size_t end = row.isFlow ? neighbour.end : pastDeeperComments(m_text, neighbour.end, row.column);
        m_edits.push_back(previous == noYamlItem ? TextEdit{neighbour.begin, neighbour.begin, item + separator}
                                                 : TextEdit{end, end, separator + item});
    }

    void removeAllBut(const Row& row, const std::vector<bool>& kept)
    {
        const auto keptEnd = static_cast<std::size_t>(kept.rend() - std::find(kept.rbegin(), kept.rend(), true));
        for (std::size_t index = 0; index < kept.size(); ++index) {
            if (kept[index])
                continue;
            const TextSpan place = row.places[index];
            std::string comments = commentsOf(place, row.isFlow ? columnOf(m_text, place.begin) : row.column);
            if (!row.isFlow) {
                const bool takesLine = comments.empty() && startsLine(place.begin) && place.begin > row.column;
                comments.erase(std::min(comments.rfind('\n'), comments.size()));
                std::size_t begin = takesLine ? place.begin - row.column - 1 : place.begin;
                if (takesLine && m_text.substr(0, begin).ends_with('\n'))
                    --begin; // The blank line that set it apart.
                m_edits.push_back({begin, place.end, comments});
                continue;
            }
            // It takes the comma after it along, or at the end the one before it.
            const TextSpan gap = index < keptEnd || index == 0
                                     ? TextSpan{place.end, row.places[std::min(index + 1, kept.size() - 1)].begin}
                                     : TextSpan{row.places[index - 1].end, place.begin};
            const std::size_t comma = skipYamlBlanks(m_text, gap.begin);
            m_edits.push_back({place.begin, place.end, comments.empty() ? comments : ' ' + comments});
            m_edits.push_back(gap.in(m_text).find('#') == noYamlItem ? TextEdit{gap.begin, gap.end}
                                                                     : TextEdit{comma, comma + 1});
        }
    }

    void moveLostAnchors()
    {
        static const QRegularExpression anchorOrAlias(R"((?<=[\s\[{,])[&*][^\s\[\]{},]+)");
        std::map<std::string_view, const YamlNode*> lost;
        std::vector<TextEdit> moves;
        // As Latin-1, so that positions count bytes.
        const QString bytes = QString::fromLatin1(m_text.data(), static_cast<qsizetype>(m_text.size()));
        for (const QRegularExpressionMatch& match : anchorOrAlias.globalMatch(bytes)) {
            const TextSpan word{static_cast<std::size_t>(match.capturedStart()),
                                static_cast<std::size_t>(match.capturedEnd())};
            if (!yamlCommentsIn(TextSpan{lineAround(m_text, word.begin).begin, word.begin}.in(m_text)).empty())
                continue;
            const auto edit = std::ranges::upper_bound(m_edits, word.begin, {}, &TextEdit::end);
            const bool goes = edit != m_edits.end() && edit->begin <= word.begin;
            const std::string_view name = word.in(m_text).substr(1);
            if (m_text[word.begin] == '&')
                lost[name] = goes ? yamlNodeAt(m_root, word.begin) : nullptr;
            else if (const YamlNode* value = goes ? nullptr : std::exchange(lost[name], nullptr))
                moves.push_back({word.begin, word.end,
                                 '&' + std::string(name) + ' ' + spelling(true).line(YamlData::from(*value))});
        }
        m_edits.insert(m_edits.end(), moves.begin(), moves.end());
    }

    std::string_view m_text;
    const YamlNode& m_root;
    YamlStyle m_style;
    std::vector<TextEdit> m_edits;
    /// An alias or an inherited key may come right with its anchor, so it is touched only when all else is done.
    bool m_breaksLinks = false;
};

} // namespace

std::optional<std::string> patchedYaml(std::string text, const YamlData& wanted)
{
    // A change under an anchor reaches its aliases too, which the next round puts right.
    constexpr int mostRounds = 12;
    for (int round = 0; round < mostRounds; ++round) {
        const InputText input{.text = text};
        YamlLog log(input);
        const YamlNodePtr root = parseYaml(text, log);
        if (!root || log.failed())
            break;
        if (YamlData::from(*root) == wanted)
            return text;
        const std::string yaml = withoutSurroundings(text, log);
        const auto edits = YamlPatcher(yaml, *root).edits(wanted);
        if (!edits)
            break;
        text = withEdits(text, *edits);
    }
    return std::nullopt;
}

} // namespace faultmap
