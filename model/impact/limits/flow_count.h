#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/diagnostic.h"

namespace faultmap::sim {

/// Counts the flows that grow with the square of a workload's size, all-to-alls and KV transfers, without listing them.
/// If they alone are more than can be held, it says so and names the workload with the most.
std::optional<Message> tooManyFlows(const Cluster& cluster);

} // namespace faultmap::sim
