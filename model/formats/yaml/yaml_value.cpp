#include "model/formats/yaml/yaml_value.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/yaml/yaml_syntax.h"

#include <charconv>

namespace faultmap {
namespace {

std::string commaSeparatedWords(std::span<const std::string_view> words)
{
    std::string list;
    for (const std::string_view word : words)
        list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

NearestName nearestWord(std::string_view written, std::span<const std::string_view> words)
{
    // So that full-width letters, as an input method types them, find their word.
    NearestName nearest(QString::fromUtf8(written).normalized(QString::NormalizationForm_KC).toStdString());
    for (const std::string_view word : words)
        nearest.consider(word);
    return nearest;
}

Message describeYamlNode(const YamlNode& node)
{
    if (node.kind == YamlNode::Kind::List)
        return Message("a list");
    if (node.kind == YamlNode::Kind::Map)
        return Message("keys and values");
    if (node.text.empty())
        return Message("nothing");
    std::size_t length = std::min({node.text.size(), node.text.find('\n'), std::size_t{60}});
    while (length < node.text.size() && (node.text[length] & 0xC0) == 0x80)
        ++length;
    return Message("\"%1\"", node.text.substr(0, length) + (length < node.text.size() ? "…" : ""));
}

} // namespace

Message YamlValue::mismatch(const Message& what) const
{
    if (m_key.empty())
        return Message("expected %1, but found %2", what, describeYamlNode(*m_node));
    return Message("expected %1 for \"%2\", but found %3", what, m_key, describeYamlNode(*m_node));
}

std::optional<std::string> YamlValue::text() const
{
    if (!m_node)
        return std::nullopt;
    if (m_node->kind == YamlNode::Kind::Text || !m_node->text.empty())
        return m_node->text;
    expected(Message("a single value"));
    return std::nullopt;
}

std::optional<bool> YamlValue::boolean() const
{
    const auto written = text();
    if (!written)
        return std::nullopt;
    const std::string word = lowered(*written);
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "no" || word == "off")
        return false;
    expected(Message("true or false"));
    return std::nullopt;
}

std::optional<int> YamlValue::integer(int least, int most) const
{
    if (!m_node)
        return std::nullopt;
    const std::string_view digits = trimmed(m_node->text);
    int number = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (failure == std::errc() && end == digits.data() + digits.size() && number >= least && number <= most)
        return number;
    expected(Message("a whole number from %1 to %2", least, most));
    return std::nullopt;
}

std::optional<std::size_t> YamlValue::indexAmong(std::span<const std::string_view> words) const
{
    const auto written = text();
    if (!written)
        return std::nullopt;
    if (const auto found = std::ranges::find(words, lowered(*written)); found != words.end())
        return found - words.begin();
    error(nearestWord(*written, words).suggest(mismatch(Message("one of %1", commaSeparatedWords(words)))));
    return std::nullopt;
}

std::vector<YamlValue> YamlValue::items() const
{
    if (isList())
        return oneOrMore();
    if (m_node)
        expected(Message("a list, with \"- \" before each entry,"));
    return {};
}

std::vector<YamlValue> YamlValue::oneOrMore() const
{
    if (!isList())
        return m_node ? std::vector{*this} : std::vector<YamlValue>();
    std::vector<YamlValue> values;
    values.reserve(m_node->items.size());
    for (const YamlNodePtr& item : m_node->items)
        values.emplace_back(*m_log, item.get(), m_key);
    return values;
}

std::vector<std::pair<YamlValue, YamlValue>> YamlValue::entries() const
{
    std::vector<std::pair<YamlValue, YamlValue>> pairs;
    if (isMap()) {
        for (const YamlEntry& entry : m_node->entries)
            pairs.emplace_back(YamlValue(*m_log, entry.key.get(), m_key),
                               YamlValue(*m_log, entry.value.get(), entry.key->text, entry.repeated));
    } else if (m_node) {
        expected(Message("a map, as in \"name: value\","));
    }
    return pairs;
}

YamlFields::YamlFields(const YamlValue& map, std::vector<std::string_view> keys) : m_map(map), m_keys(std::move(keys))
{
    if (!map.isMap()) {
        m_unreadable = map.meant();
        if (map)
            map.expected(Message("a map with keys among %1", commaSeparatedWords(m_keys)));
        return;
    }
    const std::vector<YamlEntry>& entries = map.m_node->entries;
    for (std::size_t index = 0; index < entries.size() && !map.m_log->stopped(); ++index) {
        const YamlEntry& entry = entries[index];
        if (entry.bare)
            index = reportBareKeys(index);
        else if (!contains(m_keys, entry.key->text))
            reportUnknownKey(entry);
        else if (entry.repeated)
            m_damagedKeys.push_back(entry.key->text);
    }
}

void YamlFields::reportUnknownKey(const YamlEntry& entry)
{
    const std::string& key = entry.key->text;
    const NearestName nearest = nearestWord(key, m_keys);
    m_damagedKeys.push_back(find(nearest.best()) ? key : nearest.best());
    m_map.m_log->error(entry.key->offset, nearest.suggest(Message("unknown key \"%1\"; expected one of %2", key,
                                                                  commaSeparatedWords(m_keys))));
}

/// Returns the last entry that the report covers.
std::size_t YamlFields::reportBareKeys(std::size_t first)
{
    const std::vector<YamlEntry>& entries = m_map.m_node->entries;
    const YamlNode& key = *entries[first].key;
    const std::string beforeColon = key.text.substr(0, key.text.find_first_of(":= "));
    if (contains(m_keys, beforeColon) || first == 0 || entries[first - 1].value->kind != YamlNode::Kind::Text) {
        m_damagedKeys.push_back(nearestWord(beforeColon, m_keys).best());
        m_map.m_log->error(key.offset, Message("expected \"key: value\", with a space after the colon, but found %1",
                                               describeYamlNode(key)));
        return first;
    }
    const YamlEntry& cut = entries[first - 1];
    std::string hostlist = cut.value->text;
    std::size_t next = first;
    for (; next < entries.size() && entries[next].bare; ++next)
        hostlist += "," + entries[next].key->text;
    m_damagedKeys.push_back(cut.key->text);
    m_cutKeys.push_back(cut.key->text);
    m_map.m_log->error(cut.value->offset, Message("the comma ends this value, which makes \"%1\" an unknown key; %2",
                                                  key.text, quoteHostlistHint(hostlist)));
    return next - 1;
}

const YamlNode* YamlFields::find(std::string_view key) const
{
    if (m_map.isMap() && !contains(m_cutKeys, key))
        for (const YamlEntry& entry : m_map.m_node->entries)
            if (!entry.bare && entry.key->text == key)
                return entry.value.get();
    return nullptr;
}

YamlValue YamlFields::operator[](std::string_view key) const
{
    const YamlNode* node = find(key);
    return {*m_map.m_log, node && node->kind != YamlNode::Kind::Empty ? node : nullptr, key,
            m_unreadable || contains(m_damagedKeys, key)};
}

YamlValue YamlFields::required(std::string_view key) const
{
    const YamlValue value = (*this)[key];
    if (value.meant() || !m_map)
        return value;
    const YamlNode* node = find(key);
    // Where something must stand, `null` is a word like any other.
    if (node && !node->text.empty())
        return {*m_map.m_log, node, key};
    if (node)
        m_map.m_log->error(node->offset, Message("expected a value after \"%1\"", key));
    else
        m_map.error(Message("the key \"%1\" is missing here", key));
    return {*m_map.m_log, nullptr, key, true};
}

} // namespace faultmap
