#pragma once

#include "model/formats/editing/yaml_data.h"

#include <optional>

namespace faultmap {

/// The text of a valid YAML map, changed as little as it takes to say `wanted`. Every comment stays. What leans on a
/// changed anchor keeps its value, and an anchor whose place goes moves to its next user. The result has been read
/// back and found to say `wanted`; it is absent if the layout is not understood.
std::optional<std::string> patchedYaml(std::string text, const YamlData& wanted);

} // namespace faultmap
