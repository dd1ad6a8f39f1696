#pragma once

#include "model/cluster/diagnostic.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faultmap {

/// The most names that one hostlist may stand for.
inline constexpr std::size_t maxHostlistNames = 4'000'000;

/// Expands `gpu[001-032,040],tor0[a,b]` in the order written. A list past `limit` is refused before it is expanded.
Parsed<std::vector<std::string>> expandHostlist(std::string_view text, std::size_t limit = maxHostlistNames);

/// A short hostlist that expands to exactly these names, in this order.
std::string foldHostlist(std::span<const std::string> names);

} // namespace faultmap
