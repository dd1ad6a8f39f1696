#pragma once

#include "model/cluster/cluster.h"

namespace faultmap::test {

/// A valid cluster of up to 12 hosts, of any shape and with any workloads. A seed gives the same one everywhere.
Cluster randomCluster(std::uint32_t seed);

/// Zero to four faults, of any kind, each on parts that can have it.
Faults randomFaults(const Cluster& cluster, std::uint32_t seed);

} // namespace faultmap::test
