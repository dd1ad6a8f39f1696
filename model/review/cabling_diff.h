#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Which part of one cluster is which part of another. None where there is no such part.
struct Counterparts {
    IdVector<HostId, HostId> hosts;
    IdVector<NicId, NicId> nics;
    IdVector<SwitchId, SwitchId> switches;
    IdVector<CableId, CableId> cables; ///< A moved cable has one too.
};

struct CableChange {
    enum class Kind : std::uint8_t { Missing, Extra, Moved, Slower, Faster };

    Kind kind{};
    CableId planned; ///< None if it is extra.
    CableId found;   ///< None if it is missing.
};

struct CablingDiff {
    Counterparts inFound; ///< Of the plan's parts.
    Counterparts inPlan;  ///< Of the parts that were found.
    std::vector<CableChange> changes;
    /// Cables of the plan in a fabric that the other cluster does not show at all. They are not among the missing.
    std::vector<CableId> unseen;
};

/// Devices are matched by id, name or alias, and a host's NICs by those or else by their order.
CablingDiff compareCabling(const Cluster& plan, const Cluster& found);

} // namespace faultmap
