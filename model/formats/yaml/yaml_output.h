#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faultmap {

/// A value to be written as YAML. What is short goes on one line.
class YamlOutput {
public:
    /// Quoted wherever any YAML reader could take it for something else, as with `007`, `no` or `a: b`.
    static YamlOutput text(std::string_view text) { return {Kind::Text, text}; }
    /// A number, a quantity or a keyword, never quoted.
    static YamlOutput word(std::string_view word) { return {Kind::Word, word}; }
    static YamlOutput number(std::size_t number) { return word(std::to_string(number)); }
    static YamlOutput list() { return {Kind::List, {}}; }
    static YamlOutput texts(std::span<const std::string> texts);
    static YamlOutput map() { return {Kind::Map, {}}; }

    /// Appends to a list.
    void add(YamlOutput item) { m_items.push_back(std::move(item)); }
    /// Appends to a map.
    YamlOutput& set(std::string_view key, YamlOutput value);
    /// Leaves out empty text, an empty list and an empty map.
    void setUnlessEmpty(std::string_view key, YamlOutput value);
    /// Leaves out `false`.
    void setFlag(std::string_view key, bool flag);
    /// Appends the entries of another map.
    void setAll(const YamlOutput& other);

    bool empty() const { return m_text.empty() && m_items.empty(); }
    /// The items of a list, or the values of a map.
    std::span<const YamlOutput> items() const { return m_items; }
    /// Each item of a list, or each entry of a map, as a list or a map of its own.
    std::vector<YamlOutput> singly() const;
    bool operator==(const YamlOutput&) const = default;

    /// Text, a word, or a short list or map, without a line end.
    std::string line() const;
    /// A list or a map on one line, however long.
    std::string flow() const;
    /// A list or a map with each item on lines of its own, without the last line end.
    std::string block() const;
    /// A map as a file: `comments` first, and a blank line around each key that takes several lines.
    std::string document(std::span<const std::string> comments) const;

private:
    enum class Kind { Word, Text, List, Map };
    friend class YamlRenderer;

    YamlOutput(Kind kind, std::string_view text) : m_kind(kind), m_text(text) {}

    Kind m_kind;
    std::string m_text;
    std::vector<std::string> m_keys; ///< For a map, that of each item.
    std::vector<YamlOutput> m_items;
};

} // namespace faultmap
