#pragma once

#include <cstddef>

namespace faultmap {

/// Of one file. A short line such as `{a b c} -- {d e f}` makes an edge of every pair.
inline constexpr std::size_t maxDotEdges = std::size_t{1} << 20;
/// What `faultmap-graphviz list` complains of past them, followed by the line.
inline constexpr char tooManyDotEdges[] = "too many edges";

} // namespace faultmap
