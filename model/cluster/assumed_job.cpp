#include "model/cluster/assumed_job.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"

#include <numeric>

namespace faultmap {

std::vector<HostId> idleGpuHosts(const Cluster& cluster)
{
    std::vector<HostId> idle;
    for (const HostId host : cluster.hosts.ids()) {
        const IdRange<GpuId> gpus = cluster.hosts[host].gpus;
        const auto isFree = [&](GpuId gpu) { return cluster.workloadsOn(gpu).empty(); };
        if (!gpus.empty() && std::all_of(gpus.begin(), gpus.end(), isFree) && !contains(cluster.spares, host))
            idle.push_back(host);
    }
    return idle;
}

Cluster withAssumedJob(Cluster cluster)
{
    Job job{.name = "assumed-job", .assumed = true};
    // Where hosts differ, the largest tp that no host's edge cuts through.
    int tensorParallel = 0;
    for (const HostId host : idleGpuHosts(cluster)) {
        const IdRange<GpuId> gpus = cluster.hosts[host].gpus;
        job.gpus.insert(job.gpus.end(), gpus.begin(), gpus.end());
        tensorParallel = std::gcd(tensorParallel, static_cast<int>(gpus.size()));
    }
    if (tensorParallel == 0)
        return cluster;
    job.parallel.sizes[Dimension::Tp] = job.parallel.expertTp = tensorParallel;
    job.parallel.sizes[Dimension::Dp] = static_cast<int>(job.gpus.size()) / tensorParallel;
    const auto hasSameName = [&](const auto& other) { return other.name == job.name; };
    while (std::ranges::any_of(cluster.jobs, hasSameName) || std::ranges::any_of(cluster.services, hasSameName))
        job.name += '+';

    ClusterBuilder builder(std::move(cluster));
    job.tenant = builder.tenantNamed("assumed");
    builder.addJob(std::move(job));
    return std::move(builder).finish();
}

} // namespace faultmap
