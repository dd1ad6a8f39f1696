#include "model/impact/explain/details.h"

namespace faultmap::sim {
namespace {

using Lost = LostRedundancy::Kind;

LeafLinks surveyLeaf(const Situation& situation, NodeId node)
{
    const Cluster& cluster = situation.cluster;
    const Network& network = situation.baseline.network;
    LeafLinks leaf;
    for (const LinkId link : network.linksFrom(node)) {
        const bool uplink = network.isSwitch(network.to(link));
        const NicId nic = network.deviceAt(network.to(link)).as<NicId>();
        if (!uplink && (!nic || cluster.nics[nic].role != NicRole::Compute))
            continue;
        for (const CableId cable : network.cablesOf(link)) {
            (uplink ? leaf.up : leaf.down) += cluster.cables[cable].speed * situation.damage().health(cable);
            if (uplink)
                leaf.nominalUp += cluster.cables[cable].speed;
        }
        leaf.isLeaf |= !uplink;
        leaf.neighbours += uplink ? 1 : 0;
        leaf.liveNeighbours += uplink && situation.damage().link(link).live() ? 1 : 0;
    }
    return leaf;
}

void addLeaves(const Situation& situation, const Leaves& healthy, Impact& impact)
{
    const Network& network = situation.baseline.network;
    SparseSet<NodeId> changed(network.switchCount());
    for (const auto& [link, state] : situation.damage().changedLinks())
        if (network.isSwitch(network.from(link)))
            changed.insert(network.from(link));
    Speed up;
    Speed nominalUp;
    for (const SwitchId id : situation.cluster.switches.ids()) {
        if (!healthy[id].isLeaf || situation.damage().isDead(id))
            continue;
        const NodeId node = network.nodeOf(id);
        const LeafLinks leaf = changed.contains(node) ? surveyLeaf(situation, node) : healthy[id];
        up += leaf.up;
        nominalUp += leaf.nominalUp;
        if (leaf.up > Speed())
            impact.fabric.worstOversubscription =
                std::max(impact.fabric.worstOversubscription.value_or(0), leaf.down / leaf.up);
        if (leaf.neighbours > 1 && leaf.liveNeighbours == 1)
            impact.redundancyLost.push_back({Lost::LeafUplinks, id});
    }
    if (nominalUp > Speed())
        impact.fabric.uplinkCapacity = up / nominalUp;
}

void addRacks(const Situation& situation, Impact& impact)
{
    for (const RackId id : situation.cluster.racks.ids()) {
        const Rack& rack = situation.cluster.racks[id];
        if (std::ssize(rack.feeds) > rack.needs && situation.damage().liveFeeds(id) == rack.needs &&
            !situation.damage().isDead(id))
            impact.redundancyLost.push_back({Lost::RackFeeds, id});
    }
}

void addBonds(const Situation& situation, Impact& impact)
{
    const Network& network = situation.baseline.network;
    for (const NodeId endpoint : situation.damage().changedEndpoints()) {
        int cables = 0;
        int live = 0;
        for (const LinkId link : network.linksFrom(endpoint)) {
            cables += network.healthy(link).liveCables;
            live += situation.damage().link(link).liveCables;
        }
        if (const NicId nic = network.deviceAt(endpoint).as<NicId>(); nic && cables > 1 && live == 1)
            impact.redundancyLost.push_back({Lost::BondCables, nic});
    }
}

void addPools(const Cluster& cluster, Impact& impact)
{
    for (const ServiceId service : cluster.services.ids()) {
        std::map<ReplicaRole, std::vector<ReplicaId>> left;
        for (const ReplicaId down : impact.services[service].replicasDown)
            left[cluster.replicas[down].role];
        for (const ReplicaId replica : cluster.services[service].replicas)
            if (left.contains(cluster.replicas[replica].role) && impact.replicas[replica].state != ReplicaState::Down)
                left[cluster.replicas[replica].role].push_back(replica);
        for (const auto& [role, replicas] : left)
            if (replicas.size() == 1)
                impact.redundancyLost.push_back({Lost::PoolReplicas, replicas.front()});
    }
}

} // namespace

Leaves surveyLeaves(const Situation& situation)
{
    Leaves leaves;
    for (const NodeId node : IdRange<NodeId>(0, situation.cluster.switches.size()))
        leaves.add(surveyLeaf(situation, node));
    return leaves;
}

void addMargins(const Situation& situation, const Leaves& healthy, Impact& impact)
{
    addRacks(situation, impact);
    addBonds(situation, impact);
    addLeaves(situation, healthy, impact);
    addPools(situation.cluster, impact);
    std::ranges::sort(impact.redundancyLost, {},
                      [](const LostRedundancy& lost) { return std::pair(lost.kind, lost.part); });
}

} // namespace faultmap::sim
