#pragma once

#include "model/cluster/cluster.h"
#include "model/health/finding.h"

namespace faultmap {

/// The findings' faults, such that none is counted twice: a part that has failed, or is in a host or at the end of a
/// cable that has, has no lesser fault; of several of one kind it has the worst; and what both ends of a cable report
/// is the NIC's. Those with the same effect are joined into one.
Faults soundFaults(const Cluster& cluster, std::span<const Finding> findings);

} // namespace faultmap
