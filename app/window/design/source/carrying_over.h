#pragma once

#include "widgets/diagrams/scope.h"

namespace faultmap {

/// The parts of `to` that have the names of these parts of `from`.
std::vector<Part> carriedOver(const std::vector<Part>& parts, const Cluster& from, const Cluster& to);
/// No filter if `to` has none of that name.
Filter carriedOver(const Filter& filter, const Cluster& from, const Cluster& to);

} // namespace faultmap
