#pragma once

#include "model/impact/impact.h"
#include "model/wording/sentence.h"

/// What an answer leans on, and the reasons to trust it less.
namespace faultmap {

Sentence tellAssumption(const Cluster& cluster, const Assumption& assumption);

Sentence tellCaveat(const Cluster& cluster, const Caveat& caveat);
/// Where many workloads have a caveat of one kind, the worst is told and the others are named.
std::vector<Sentence> tellCaveats(const Cluster& cluster, std::span<const Caveat> caveats);

} // namespace faultmap
