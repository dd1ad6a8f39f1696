#include "model/review/design/design_figures.h"

#include "model/domains/uplinks.h"

#include <algorithm>

namespace faultmap {
namespace {

std::optional<double> spineOversubscription(const Cluster& cluster, SwitchId spine)
{
    Speed down;
    Speed up;
    for (const CableId id : cluster.cablesAt(spine)) {
        const Cable& cable = cluster.cables[id];
        const CableTier tier = cableTierOf(cluster, cable);
        if (cable.transit && tier == CableTier::LeafToSpine)
            down += cable.speed;
        else if (cable.transit && tier == CableTier::SpineToCore)
            up += cable.speed;
    }
    return up > Speed() && down > Speed() ? std::optional(down / up) : std::nullopt;
}

void addTierFigures(const Cluster& cluster, DesignFigures& figures)
{
    std::vector<SwitchId> all;
    for (const SwitchId id : cluster.switches.ids()) {
        const Tier tier = cluster.switches[id].tier;
        TierFigures& ofTier = figures.tiers[static_cast<std::size_t>(tier)];
        const std::size_t ports = cluster.cablesAt(id).size();
        ++ofTier.switches;
        ofTier.portsInUse += ports;
        ofTier.mostPortsInUse = std::max(ofTier.mostPortsInUse, ports);
        figures.switchPorts += ports;
        if (tier == Tier::Spine)
            ofTier.oversubscription = std::max(ofTier.oversubscription, spineOversubscription(cluster, id));
        all.push_back(id);
    }
    // To the impact model, any switch with a compute NIC on it is a leaf.
    figures.tiers[static_cast<std::size_t>(Tier::Leaf)].oversubscription =
        uplinkFigures(cluster, PartMap<float>(cluster, 1), all).worstOversubscription;
}

} // namespace

CableTier cableTierOf(const Cluster& cluster, const Cable& cable)
{
    for (const Part end : {cable.from.device, cable.to.device}) {
        if (end.kind() == PartKind::Egress)
            return CableTier::Storage;
        if (const auto nic = end.as<NicId>()) {
            const NicRole role = cluster.nics[nic].role;
            if (role == NicRole::Compute)
                return CableTier::Host;
            return role == NicRole::Storage ? CableTier::Storage : CableTier::Other;
        }
    }
    const Tier from = cluster.switches[cable.from.device.as<SwitchId>()].tier;
    const Tier to = cluster.switches[cable.to.device.as<SwitchId>()].tier;
    const Tier lower = std::min(from, to);
    const Tier upper = std::max(from, to);
    if (lower == Tier::Leaf && upper == Tier::Spine)
        return CableTier::LeafToSpine;
    if (lower == Tier::Spine && upper == Tier::Core)
        return CableTier::SpineToCore;
    return lower == upper && upper != Tier::Management ? CableTier::WithinTier : CableTier::Other;
}

DesignFigures designFiguresOf(const Cluster& cluster)
{
    DesignFigures figures{.gpus = cluster.gpus.size(),
                          .hosts = cluster.hosts.size(),
                          .nics = cluster.nics.size(),
                          .switches = cluster.switches.size(),
                          .cables = cluster.cables.size(),
                          .racks = cluster.racks.size(),
                          .feeds = cluster.feeds.size(),
                          .egresses = cluster.egresses.size(),
                          .pods = cluster.pods.size(),
                          .rails = cluster.rails.size(),
                          .routing = cluster.routing};
    for (const Nic& nic : cluster.nics)
        if (nic.role == NicRole::Compute && !cluster.hosts[nic.host].gpus.empty())
            figures.computeBandwidth += nic.speed;
    addTierFigures(cluster, figures);

    std::map<CableTier, std::map<Speed, std::size_t, std::greater<>>> counts;
    for (const Cable& cable : cluster.cables)
        ++counts[cableTierOf(cluster, cable)][cable.speed];
    for (const auto& [tier, bySpeed] : counts)
        for (const auto& [speed, cables] : bySpeed)
            figures.cableCounts.push_back({tier, speed, cables});
    return figures;
}

} // namespace faultmap
