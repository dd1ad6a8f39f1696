#pragma once

#include "model/formats/yaml/yaml_tree.h"

#include <span>

namespace faultmap {

/// One way to write one value of an enum.
template <class T>
struct Spelling {
    std::string_view word;
    T value;
};

/// A value in a YAML file, or the absence of one. Each accessor gives nothing if it is absent, and gives nothing and
/// logs what was expected if it is something else.
class YamlValue {
public:
    /// `key` is for messages. A `damaged` value had a mistake that has been reported, such as a misspelt key.
    YamlValue(YamlLog& log, const YamlNode* node, std::string_view key, bool damaged = false)
        : m_log(&log), m_node(node), m_key(key), m_damaged(damaged)
    {
    }

    explicit operator bool() const { return m_node != nullptr; }
    /// Whether the file may have meant more here than can be read. Checks that lean on it should then keep quiet.
    bool damaged() const { return m_damaged; }
    /// Whether the file has this key, or tried to.
    bool meant() const { return m_node || m_damaged; }
    bool isList() const { return m_node && m_node->kind == YamlNode::Kind::List; }
    bool isMap() const { return m_node && m_node->kind == YamlNode::Kind::Map; }
    std::string_view key() const { return m_key; }
    std::size_t offset() const { return m_node ? m_node->offset : 0; }

    std::optional<std::string> text() const;
    std::optional<bool> boolean() const;
    /// Always decimal, even with zeros in front.
    std::optional<int> integer(int least, int most) const;

    template <class T>
    std::optional<T> parsed(Parsed<T> (*parse)(std::string_view)) const
    {
        const auto written = text();
        if (!written)
            return std::nullopt;
        Parsed<T> result = parse(*written);
        if (result)
            return std::move(*result);
        error(result.error());
        return std::nullopt;
    }

    /// In either case of letters.
    template <class T, std::size_t Count>
    std::optional<T> choice(const std::array<Spelling<T>, Count>& spellings) const
    {
        std::array<std::string_view, Count> words;
        std::ranges::transform(spellings, words.begin(), &Spelling<T>::word);
        const auto index = indexAmong(words);
        return index ? std::optional(spellings[*index].value) : std::nullopt;
    }

    /// The items of a list.
    std::vector<YamlValue> items() const;
    /// The items of a list, or else the value itself.
    std::vector<YamlValue> oneOrMore() const;
    /// The keys and values of a map whose keys the user chooses.
    std::vector<std::pair<YamlValue, YamlValue>> entries() const;

    void error(const Message& message) const { m_log->error(offset(), message); }
    void warning(const Message& message) const { m_log->warning(offset(), message); }
    /// Logs that `what` was expected, and what was found instead.
    void expected(const Message& what) const { error(mismatch(what)); }

private:
    friend class YamlFields;

    Message mismatch(const Message& what) const;
    std::optional<std::size_t> indexAmong(std::span<const std::string_view> words) const;

    YamlLog* m_log;
    const YamlNode* m_node;
    std::string_view m_key;
    bool m_damaged;
};

/// A map with fixed keys. Making one reports every other key. A key without a value counts as absent.
class YamlFields {
public:
    YamlFields(const YamlValue& map, std::vector<std::string_view> keys);

    YamlValue operator[](std::string_view key) const;
    /// Reports its absence, unless that is owed to a mistake that has been reported already.
    YamlValue required(std::string_view key) const;
    /// Whether any key was wrong, or this is no map at all.
    bool damaged() const { return m_unreadable || !m_damagedKeys.empty(); }

private:
    const YamlNode* find(std::string_view key) const;
    void reportUnknownKey(const YamlEntry& entry);
    std::size_t reportBareKeys(std::size_t first);

    YamlValue m_map;
    std::vector<std::string_view> m_keys;
    std::vector<std::string> m_damagedKeys;
    std::vector<std::string_view> m_cutKeys; ///< Their values were cut short at a comma.
    bool m_unreadable = false;
};

} // namespace faultmap
