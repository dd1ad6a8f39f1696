#pragma once

#include "model/formats/text_editing.h"
#include "model/formats/yaml/yaml_tree.h"

// Edits to a list in YAML text that follow its layout and leave the rest alone. They go by the look of the text, so
// whoever makes them must read the result again before trusting it.

namespace faultmap {

/// How the text around a list is written.
struct YamlStyle {
    std::size_t dashIndent = 2;    ///< How far a list's dashes stand to the right of its key.
    bool quotesEverything = false; ///< As JSON does.

    /// Text as a key or a value.
    std::string scalar(std::string_view text) const;
    /// `key: value`
    std::string pair(std::string_view key, std::string_view value) const;
};

YamlStyle styleOf(std::string_view text, const YamlNode& root);

/// One item, written both ways.
struct YamlListItem {
    std::string flow;
    std::vector<std::string> lines; ///< Without the dash and the list's indentation.
};

/// `[a, b]`
std::string flowListOf(std::span<const YamlListItem> items);
/// The lines `- a` and `- b`, indented.
std::vector<std::string> blockListOf(std::span<const YamlListItem> items, std::size_t indent);

/// Null if the map lacks that key.
const YamlEntry* entryOf(const YamlNode& map, std::string_view key);

/// Drops each item of the list at `key` that is not `kept`, and appends `added`; at least one item must result.
/// If the key is missing, `map` must be the root. Absent if the layout is not understood.
std::optional<std::vector<TextEdit>> editYamlList(std::string_view text, const YamlNode& map, std::string_view key,
                                                  const std::vector<bool>& kept, std::span<const YamlListItem> added);

} // namespace faultmap
