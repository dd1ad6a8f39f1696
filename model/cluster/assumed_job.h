#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// GPU hosts on which nothing runs, spares aside.
std::vector<HostId> idleGpuHosts(const Cluster& cluster);

/// The cluster with one more job over all its idle GPU hosts, so that a bare fabric gives an answer.
/// Unchanged if there is none. Ids stay valid.
Cluster withAssumedJob(Cluster cluster);

} // namespace faultmap
