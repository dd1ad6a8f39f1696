#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// What some typed text may mean, best first: a rank (`pretrain:21`), a reference, then names that hold the text in
/// any letter case. Each match is one part, or the several that a hostlist stands for.
std::vector<std::vector<Part>> searchParts(const Cluster& cluster, std::string_view text, std::size_t limit);

} // namespace faultmap
