#pragma once

#include "tests/reference/literal_lanes.h"
#include "tests/reference/literal_network.h"

namespace faultmap::literal {

struct Flow {
    Demand demand;
    Link ends;                    ///< Its two NICs, or an egress and a NIC; none when it is cut.
    std::map<Link, double> loads; ///< In bits a second.
    std::set<Part> crossed;       ///< The NICs, switches and live cables on its paths.

    bool isCut() const { return !ends.from; }
};

struct Phase {
    Part workload; ///< A job, a replica or, for KV transfer, a service.
    Traffic traffic{};
    int priority = 0;
    std::vector<Gpus> groups;
    std::vector<Flow> flows; ///< But for dataset reads, in the same order whatever the faults.

    /// A job owns its dimensions; all other phases are their own owners.
    std::pair<Part, bool> owner() const { return {workload, traffic == Traffic::DatasetReads}; }
    std::map<Link, double> loads() const;
};

/// Every phase of the cluster, routed over `now`. The list has the same order whatever the faults.
std::vector<Phase> phasesOver(const Network& now, const Network& healthy);

/// The share of a storage system that is left to the workload on these GPUs.
double storageLeftFor(const Gpus& gpus, StorageId storage, const Network& now, const Network& healthy);

} // namespace faultmap::literal
