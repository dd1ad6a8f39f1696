#include "model/domains/group_span.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"

#include <set>

namespace faultmap {
namespace {

using GpuPairs = std::vector<std::pair<GpuId, GpuId>>;

std::vector<std::vector<GpuId>> splitByNvlink(const Cluster& cluster, const std::vector<GpuId>& gpus)
{
    std::vector<std::vector<GpuId>> parts;
    std::map<NvlinkId, std::size_t> partOfDomain;
    for (const GpuId gpu : gpus) {
        const auto [entry, added] = partOfDomain.emplace(cluster.hosts[cluster.gpus[gpu].host].nvlink, parts.size());
        (added ? parts.emplace_back() : parts[entry->second]).push_back(gpu);
    }
    return parts;
}

/// The lanes between parts. Of an all-to-all, one lane for each pair of leaves is enough to find every switch.
GpuPairs lanesOf(const Cluster& cluster, const std::vector<GpuId>& gpus, Dimension dimension)
{
    const auto parts = splitByNvlink(cluster, gpus);
    std::unordered_map<GpuId, SwitchId> leafOf;
    for (const GpuId gpu : gpus)
        for (const NicId nic : cluster.nicsOf(gpu))
            for (const SwitchId leaf : cluster.switchesAt(nic))
                leafOf.emplace(gpu, leaf);

    GpuPairs lanes;
    std::set<std::pair<SwitchId, SwitchId>> joinedLeaves;
    const std::size_t farthest =
        dimension == Dimension::Ep ? parts.size() - 1 : std::min<std::size_t>(1, parts.size() - 1);
    for (std::size_t distance = 1; distance <= farthest; ++distance) {
        for (std::size_t from = 0; from + (dimension == Dimension::Pp ? 1 : 0) < parts.size(); ++from) {
            const auto& senders = parts[from];
            const auto& receivers = parts[(from + distance) % parts.size()];
            for (std::size_t lane = 0; lane < std::max(senders.size(), receivers.size()); ++lane) {
                const std::pair ends(senders[lane % senders.size()], receivers[lane % receivers.size()]);
                if (joinedLeaves.emplace(leafOf[ends.first], leafOf[ends.second]).second || distance == 1)
                    lanes.push_back(ends);
            }
        }
    }
    return lanes;
}

} // namespace

GroupSpan spanOfGroup(const Engine& engine, const Faults& faults, JobId job, int rank, Dimension dimension)
{
    const Cluster& cluster = engine.cluster();
    GroupSpan span{.dimension = dimension, .ranks = RankGrid(cluster.jobs[job]).groupOf(rank, dimension)};
    std::vector<GpuId> gpus;
    for (const int member : span.ranks) {
        const GpuId gpu = gpus.emplace_back(cluster.jobs[job].gpus[member]);
        span.hosts.push_back(cluster.gpus[gpu].host);
        if (const RackId rack = cluster.rackOf(gpu)) {
            span.racks.push_back(rack);
            span.feeds.insert(span.feeds.end(), cluster.racks[rack].feeds.begin(), cluster.racks[rack].feeds.end());
        }
    }

    std::unordered_map<GpuId, NicId> nicOf;
    IdVector<SwitchId, char> crossed(cluster.switches.size(), 0);
    for (const Engine::Hop& hop : engine.trace(faults, lanesOf(cluster, gpus, dimension))) {
        span.cut = span.cut || hop.cut;
        for (const SwitchId id : hop.switches)
            crossed[id] = 1;
        for (const auto& [gpu, nic] : {std::pair(hop.from, hop.fromNic), std::pair(hop.to, hop.toNic)})
            if (nic)
                nicOf.emplace(gpu, nic);
    }
    for (const GpuId gpu : gpus)
        if (const NicId nic = span.nicOfMember.emplace_back(nicOf[gpu]))
            for (const SwitchId leaf : cluster.switchesAt(nic))
                if (crossed[leaf])
                    span.leaves.push_back(leaf);
    sortUnique(span.leaves);
    for (const SwitchId id : cluster.switches.ids())
        if (crossed[id] && !std::binary_search(span.leaves.begin(), span.leaves.end(), id))
            (cluster.switches[id].tier == Tier::Core ? span.cores : span.spines).push_back(id);
    sortUnique(span.hosts);
    sortUnique(span.racks);
    sortUnique(span.feeds);
    return span;
}

} // namespace faultmap
