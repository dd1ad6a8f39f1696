#pragma once

#include "model/formats/editing/yaml_data.h"

namespace faultmap {

/// How a value is written at one place in a file.
struct YamlSpelling {
    bool inFlow = false; ///< Inside `[]` or `{}`.
    bool asJson = false;

    /// On one line.
    std::string line(const YamlData& value) const;
    /// A list or a map with each item on lines of its own. All lines but the first are indented to `column`.
    static std::string block(const YamlData& value, std::size_t column);
    /// Whether a value is too much for one line, where it has the choice.
    bool needsBlock(const YamlData& value) const;
};

/// A line end and an indentation.
std::string yamlLineBreak(std::size_t column);

} // namespace faultmap
