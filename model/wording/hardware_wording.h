#pragma once

#include "model/impact/impact.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// What is dead, unlinked, slow or short of uplinks, whether work runs on it or not.
std::vector<Sentence> tellHardware(const Cluster& cluster, const Impact& impact);

/// Like entries share a sentence: "r[1-7] have one feed left".
std::vector<Sentence> tellLostRedundancy(const Cluster& cluster, std::span<const LostRedundancy> losses);

} // namespace faultmap
