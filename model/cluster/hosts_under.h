#pragma once

#include "model/cluster/algorithms.h"
#include "model/cluster/cluster.h"

namespace faultmap {

/// Each once, ascending.
inline std::vector<HostId> hostsUnder(const Cluster& cluster, std::span<const GpuId> gpus)
{
    std::vector<HostId> hosts;
    for (const GpuId gpu : gpus)
        if (hosts.empty() || hosts.back() != cluster.gpus[gpu].host)
            hosts.push_back(cluster.gpus[gpu].host);
    sortUnique(hosts);
    return hosts;
}

} // namespace faultmap
