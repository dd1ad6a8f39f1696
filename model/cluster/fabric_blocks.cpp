#include "model/cluster/fabric_blocks.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

namespace faultmap {

void sortByName(const Cluster& cluster, std::vector<SwitchId>& switches)
{
    std::sort(switches.begin(), switches.end(),
              [&](SwitchId a, SwitchId b) { return naturalLess(cluster.switches[a].name, cluster.switches[b].name); });
}

std::vector<SwitchId> switchesOfTier(const Cluster& cluster, Tier tier)
{
    std::vector<SwitchId> found;
    for (const SwitchId id : cluster.switches.ids())
        if (cluster.switches[id].tier == tier)
            found.push_back(id);
    sortByName(cluster, found);
    return found;
}

std::vector<SwitchId> leavesOf(const Cluster& cluster, PodId pod)
{
    std::vector<SwitchId> leaves = cluster.pods[pod].switches;
    std::erase_if(leaves, [&](SwitchId id) { return cluster.switches[id].tier != Tier::Leaf; });
    sortByName(cluster, leaves);
    return leaves;
}

std::vector<FabricBlock> findBlocks(const Cluster& cluster)
{
    // Pods come first among the members, so blocks come out in the order of their pods.
    const std::size_t podCount = cluster.pods.size();
    const std::vector<SwitchId> spines = switchesOfTier(cluster, Tier::Spine);
    DisjointSets sets(podCount + spines.size());
    for (std::size_t i = 0; i < spines.size(); ++i) {
        for (const CableId id : cluster.cablesAt(spines[i])) {
            const Part other = cluster.cables[id].otherEnd(spines[i]);
            PodId pod;
            if (const auto leaf = other.as<SwitchId>(); leaf && cluster.switches[leaf].tier == Tier::Leaf)
                pod = cluster.switches[leaf].pod;
            if (const HostId host = cluster.hostOf(other); host && cluster.hosts[host].pod)
                if (cluster.pods[cluster.hosts[host].pod].switches.empty())
                    pod = cluster.hosts[host].pod;
            if (pod && cluster.cables[id].transit)
                sets.join(pod.index(), podCount + i);
        }
    }

    std::vector<FabricBlock> blocks;
    std::map<std::size_t, std::size_t> blockOfSet;
    const auto blockOf = [&](std::size_t set) -> FabricBlock& {
        const auto [entry, added] = blockOfSet.emplace(set, blocks.size());
        return added ? blocks.emplace_back() : blocks[entry->second];
    };
    for (const PodId pod : cluster.pods.ids())
        blockOf(sets.find(pod.index())).pods.push_back(pod);
    // Spines that reach no pod share one block.
    for (std::size_t i = 0; i < spines.size(); ++i)
        blockOf(std::min(sets.find(podCount + i), podCount)).spines.push_back(spines[i]);
    return blocks;
}

} // namespace faultmap
