#pragma once

#include "model/formats/yaml/yaml_log.h"

#include <memory>

namespace faultmap {

inline constexpr std::size_t maxYamlBytes = std::size_t{64} << 20;
inline constexpr std::size_t maxYamlDepth = 32;
/// How much the aliases of one file may stand for. A value counts one, and one more for each 16 bytes of its text.
inline constexpr std::size_t maxYamlAliasValues = 2'000'000;

struct YamlNode;
/// Shared, since an alias is the very node that its anchor marks.
using YamlNodePtr = std::shared_ptr<const YamlNode>;

struct YamlEntry {
    YamlNodePtr key; ///< Always text.
    YamlNodePtr value;
    bool bare = false;     ///< The key has no colon, as `b` in `{x: a,b}`.
    bool repeated = false; ///< The key came again. That has been reported, and the second value dropped.
};

/// Scalars stay text as written: what they mean is up to the reader.
struct YamlNode {
    enum class Kind : std::uint8_t { Empty, Text, List, Map };

    Kind kind = Kind::Empty;
    std::size_t offset = 0;
    std::string text; ///< For an empty node, `null` or `~` if it was spelt out.
    std::vector<YamlNodePtr> items;
    std::vector<YamlEntry> entries; ///< With merge keys (`<<`) resolved.
};

/// The file's one document, or null if its syntax is wrong. Shell prompts and code fences around it are skipped.
YamlNodePtr parseYaml(std::string_view text, YamlLog& log);

} // namespace faultmap
