#pragma once

#include "model/cluster/cluster.h"

namespace faultmap::rules {

/// Where a switch stands in the fabric, by its transit cables.
struct SwitchLevel {
    std::vector<CableId> uplinks;  ///< To a higher tier.
    std::vector<CableId> sideways; ///< To its own tier.
    Speed up;
    Speed across;
    Speed down;              ///< To compute NICs, or to a lower tier.
    bool servesGpus = false; ///< By the compute NICs on it, or on the switches below it.
    /// Switches of one tier have the same number where the tier above joins them, as with the leaves of one plane.
    std::size_t block = 0;
    std::size_t blockBelow = 0; ///< The `block` of the switches below it.
};

/// Management switches have no level, and cables to them do not count.
IdVector<SwitchId, SwitchLevel> levelsOf(const Cluster& cluster);

/// The two stated groups that a cable between switches of one tier joins, the lower first; else none.
std::optional<std::pair<PodId, PodId>> groupsJoinedBy(const Cluster& cluster, const Cable& cable);

} // namespace faultmap::rules
