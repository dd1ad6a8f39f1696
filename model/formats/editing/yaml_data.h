#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faultmap {

class YamlOutput;
struct YamlNode;

/// What some YAML says, whatever its layout, in a form that can be changed. Scalars are text as written, and a key
/// without a value is absent.
struct YamlData {
    enum class Kind : std::uint8_t { Absent, Text, List, Map };

    Kind kind = Kind::Absent;
    std::string text;
    std::vector<std::string> keys; ///< For a map, that of each item.
    std::vector<YamlData> items;

    /// Absent if the text is empty.
    static YamlData scalar(std::string_view text);
    /// Absent if there are none.
    static YamlData list(std::vector<YamlData> items);
    static YamlData from(const YamlNode& node);
    static YamlData from(const YamlOutput& output);

    explicit operator bool() const { return kind != Kind::Absent; }
    /// The order of keys does not count.
    bool operator==(const YamlData& other) const;

    const YamlData& operator[](std::string_view key) const;
    /// An absent value removes the key. A new key goes ahead of the first of `successors` that is there, or else last.
    void put(std::string_view key, YamlData value, std::span<const std::string_view> successors = {});

    /// A path is keys with dots between them, as in `checkpoint.every`.
    const YamlData& at(std::string_view path) const;
    /// A map that loses its last key goes too.
    void putAt(std::string_view path, YamlData value);
    /// Takes over what differs between `before` and `after`, key by key, and keeps the rest as it is.
    void follow(const YamlData& before, const YamlData& after);

    /// A scalar, or a list of them with commas in between, which is the same hostlist.
    std::string joined() const;
};

} // namespace faultmap
