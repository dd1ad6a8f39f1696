#include "model/review/rules/fabric_levels.h"

#include "model/cluster/algorithms.h"

namespace faultmap::rules {

IdVector<SwitchId, SwitchLevel> levelsOf(const Cluster& cluster)
{
    IdVector<SwitchId, SwitchLevel> levels(cluster.switches.size());
    // Each switch is in it twice: as the lower end of cables, and as the upper.
    DisjointSets blocks(2 * cluster.switches.size());
    const auto asLower = [](SwitchId id) { return std::size_t{2} * id.index(); };
    const auto visit = [&](SwitchId id, CableId cableId) {
        SwitchLevel& level = levels[id];
        const Cable& cable = cluster.cables[cableId];
        const Part peer = cable.otherEnd(id);
        if (const auto nic = peer.as<NicId>(); nic && cluster.nics[nic].role == NicRole::Compute) {
            level.down += cable.speed;
            level.servesGpus = level.servesGpus || !cluster.hosts[cluster.nics[nic].host].gpus.empty();
        }
        const auto other = peer.as<SwitchId>();
        if (!other || cluster.switches[other].tier == Tier::Management)
            return;
        if (cluster.switches[other].tier == cluster.switches[id].tier) {
            level.sideways.push_back(cableId);
            level.across += cable.speed;
        } else if (cluster.switches[other].tier > cluster.switches[id].tier) {
            level.uplinks.push_back(cableId);
            level.up += cable.speed;
            blocks.join(asLower(id), asLower(other) + 1);
        } else {
            level.down += cable.speed;
            level.servesGpus = level.servesGpus || levels[other].servesGpus;
        }
    };
    for (const Tier tier : {Tier::Leaf, Tier::Spine, Tier::Core})
        for (const SwitchId id : cluster.switches.ids())
            if (cluster.switches[id].tier == tier)
                for (const CableId cable : cluster.cablesAt(id))
                    if (cluster.cables[cable].transit)
                        visit(id, cable);
    for (const SwitchId id : cluster.switches.ids()) {
        levels[id].block = blocks.find(asLower(id));
        levels[id].blockBelow = blocks.find(asLower(id) + 1);
    }
    return levels;
}

std::optional<std::pair<PodId, PodId>> groupsJoinedBy(const Cluster& cluster, const Cable& cable)
{
    const auto from = cable.from.device.as<SwitchId>();
    const auto to = cable.to.device.as<SwitchId>();
    if (!cable.transit || !from || !to)
        return std::nullopt;
    const Switch& a = cluster.switches[from];
    const Switch& b = cluster.switches[to];
    if (a.tier != b.tier || a.tier == Tier::Management || a.group.empty() || b.group.empty() || a.pod == b.pod)
        return std::nullopt;
    return std::pair(std::min(a.pod, b.pod), std::max(a.pod, b.pod));
}

} // namespace faultmap::rules
