#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Which part of one cluster is which part of another. None where there is no such part.
struct Counterparts {
    IdVector<HostId, HostId> hosts;
    IdVector<NicId, NicId> nics;
    IdVector<SwitchId, SwitchId> switches;
    IdVector<CableId, CableId> cables; ///< A moved cable has one too.
    IdVector<EgressId, EgressId> egresses;

    /// None for a part of any other kind.
    Part of(Part part) const;
};

struct MatchedDevices {
    Counterparts inFound; ///< Of the plan's parts.
    Counterparts inPlan;  ///< Of the parts that were found.
};

/// Matches hosts and switches by id, name or alias, a host's NICs by those or else by their order, and the switches
/// that are left by what they are cabled to. No cable has a counterpart yet.
MatchedDevices matchDevices(const Cluster& plan, const Cluster& found);

} // namespace faultmap
