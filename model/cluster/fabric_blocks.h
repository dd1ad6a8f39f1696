#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Pods and the spines that join them. A two-tier fabric is one block; cores join several.
struct FabricBlock {
    std::vector<PodId> pods;
    std::vector<SwitchId> spines; ///< In natural order of their names.
};

/// Every pod and every spine is in exactly one.
std::vector<FabricBlock> findBlocks(const Cluster& cluster);

/// In natural order of their names.
std::vector<SwitchId> switchesOfTier(const Cluster& cluster, Tier tier);
std::vector<SwitchId> leavesOf(const Cluster& cluster, PodId pod);
void sortByName(const Cluster& cluster, std::vector<SwitchId>& switches);

} // namespace faultmap
