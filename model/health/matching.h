#pragma once

#include "model/health/assessment.h"

namespace faultmap {

/// Where a device is in the cluster.
struct Match {
    Part part; ///< None if nothing matched. For a rank, its GPU or else its host; for a switch's port, the switch.
    Mismatch reason{}; ///< Only if nothing matched.
    HostId host;
    /// The cables that a port speaks for. None means that it is down by design, unless `cableUnknown`.
    std::vector<CableId> cables;
    JobId job; ///< Of a rank, if it is known.
    /// On a switch whose cables name no ports, or name them otherwise: `cables` is empty, yet it may well have one.
    bool cableUnknown = false;
};

struct Matching {
    IdVector<DeviceId, Match> matches;
    std::vector<Guess> guesses;
};

Matching matchDevices(const Cluster& cluster, const Readings& readings);

/// Why counters of this host name would match nothing, if so.
std::optional<Message> hostProblem(const Cluster& cluster, std::string_view name);

/// A NIC's transit cables, or else whatever cables it has.
std::vector<CableId> watchedCables(const Cluster& cluster, NicId nic);

/// Groups the devices that matched nothing.
std::vector<Unmatched> listUnmatched(const Cluster& cluster, const Readings& readings, const Matching& matching);

} // namespace faultmap
