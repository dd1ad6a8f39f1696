#include "model/impact/limits/flow_count.h"

#include "model/cluster/rank_grid.h"
#include "model/impact/core/demand.h"

#include <algorithm>
#include <limits>

namespace faultmap::sim {
namespace {

using GpusByDomain = std::unordered_map<std::uint32_t, std::size_t>;

std::uint32_t domainIndexOf(const Cluster& cluster, GpuId gpu)
{
    return cluster.hosts[cluster.gpus[gpu].host].nvlink.index();
}

/// A lane has a flow for each NIC of the GPU that owns the fewest.
std::size_t flowsInLane(const Cluster& cluster, std::span<const GpuId> gpus)
{
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const GpuId gpu : gpus)
        fewest = std::min(fewest, cluster.typeOf(cluster.gpus[gpu].host).gpuSlots[cluster.gpus[gpu].index].size());
    return gpus.empty() ? 1 : std::max<std::size_t>(fewest, 1);
}

/// Between two sets of GPUs there are as many lanes as the larger has. This sums that over all pairs of sets.
std::size_t lanesAmong(std::vector<std::size_t> sizes)
{
    std::ranges::sort(sizes);
    std::size_t lanes = 0;
    for (std::size_t smaller = 0; smaller < sizes.size(); ++smaller)
        lanes += smaller * sizes[smaller];
    return lanes;
}

std::size_t lanesOfAllToAll(const Cluster& cluster, std::span<const GpuId> gpus)
{
    GpusByDomain domains;
    for (const GpuId gpu : gpus)
        ++domains[domainIndexOf(cluster, gpu)];
    std::vector<std::size_t> sizes;
    sizes.reserve(domains.size());
    for (const auto& [domain, size] : domains)
        sizes.push_back(size);
    return 2 * lanesAmong(std::move(sizes));
}

std::size_t flowsOfExperts(const Cluster& cluster, const Job& job)
{
    const RankGrid grid(job);
    if (grid.groupSize(Dimension::Ep) < 2)
        return 0;
    std::size_t lanes = 0;
    std::vector<GpuId> group;
    for (const int first : grid.firstRanks(Dimension::Ep)) {
        group.clear();
        for (const int rank : grid.groupOf(first, Dimension::Ep))
            group.push_back(job.gpus[rank]);
        lanes += lanesOfAllToAll(cluster, group);
    }
    return lanes * flowsInLane(cluster, job.gpus);
}

/// Never more than there are: two replicas that meet in an NVLink domain are taken to have no lane at all.
std::size_t flowsOfKvTransfer(const Cluster& cluster, const Service& service)
{
    std::array<std::vector<std::size_t>, 2> sizes;
    std::array<GpusByDomain, 2> replicasInDomain;
    std::vector<std::size_t> both;
    std::vector<GpuId> gpus;
    for (const ReplicaId id : service.replicas) {
        const Replica& replica = cluster.replicas[id];
        if (replica.role == ReplicaRole::Serve)
            continue;
        const std::size_t side = replica.role == ReplicaRole::Prefill ? 0 : 1;
        both.push_back(sizes[side].emplace_back(replica.gpus.size()));
        GpusByDomain own;
        for (const GpuId gpu : replica.gpus)
            if (own[domainIndexOf(cluster, gpu)]++ == 0)
                ++replicasInDomain[side][domainIndexOf(cluster, gpu)];
        gpus.insert(gpus.end(), replica.gpus.begin(), replica.gpus.end());
    }
    if (both.empty())
        return 0;
    std::size_t meetings = 0;
    for (const auto& [domain, prefills] : replicasInDomain[0])
        meetings += prefills * replicasInDomain[1][domain];
    const std::size_t lanes = lanesAmong(both) - lanesAmong(sizes[0]) - lanesAmong(sizes[1]);
    return (lanes - std::min(lanes, meetings * std::ranges::max(both))) * flowsInLane(cluster, gpus);
}

} // namespace

std::optional<Message> tooManyFlows(const Cluster& cluster)
{
    std::size_t total = 0;
    std::pair<std::size_t, std::string_view> largest;
    const auto add = [&](const std::string& name, std::size_t flows) {
        total += flows;
        if (flows > largest.first)
            largest = {flows, name};
    };
    for (const Job& job : cluster.jobs)
        add(job.name, flowsOfExperts(cluster, job));
    for (const Service& service : cluster.services) {
        std::size_t flows = flowsOfKvTransfer(cluster, service);
        for (const ReplicaId id : service.replicas) {
            const std::vector<GpuId>& gpus = cluster.replicas[id].gpus;
            flows += lanesOfAllToAll(cluster, gpus) * flowsInLane(cluster, gpus);
        }
        add(service.name, flows);
    }
    if (total <= maxFlows)
        return std::nullopt;
    return Message("The workloads have more traffic than can be modelled: at least %1 flows, and the limit is %2. "
                   "\"%3\" has %4 of them; make its all-to-all groups or its pools of replicas smaller.",
                   total, maxFlows, largest.second, largest.first);
}

} // namespace faultmap::sim
