#pragma once

#include "model/impact/core/demand.h"

namespace faultmap::sim {

using BundleId = Id<struct BundleTag>;

/// The flows of one phase between two sites, which share their way between switches.
struct Bundle {
    PhaseId phase;
    Path path; ///< Of one of them.
    double rate = 0;
};

struct PhaseLoad {
    PhaseId phase;
    OwnerId owner;
    double load = 0;
};

/// Calls `visit(loads, heaviest)` for each owner's run of the loads on one link.
template <class Visit>
void forEachOwner(std::span<const PhaseLoad> loads, const Visit& visit)
{
    for (std::size_t first = 0, last = 0; first < loads.size(); first = last) {
        double heaviest = loads[first].load;
        for (++last; last < loads.size() && loads[last].owner == loads[first].owner; ++last)
            heaviest = std::max(heaviest, loads[last].load);
        visit(loads.subspan(first, last - first), heaviest);
    }
}

/// Calls `visit(phase, load, others)` for the loads on one link, where `others` is the sum over other owners of their
/// heaviest phase. Returns that sum over all owners.
template <class Visit>
double forEachContender(std::span<const PhaseLoad> loads, const Visit& visit)
{
    double total = 0;
    forEachOwner(loads, [&](std::span<const PhaseLoad>, double heaviest) { total += heaviest; });
    forEachOwner(loads, [&](std::span<const PhaseLoad> owned, double heaviest) {
        for (const PhaseLoad& entry : owned)
            visit(entry.phase, entry.load, total - heaviest);
    });
    return total;
}

/// The healthy cluster, routed and loaded, with the indexes that lead from a fault to what it touches.
class Baseline {
public:
    /// Null if the workloads have more flows than can be held.
    static std::unique_ptr<const Baseline> create(const Cluster& cluster);
    explicit Baseline(const Cluster& source) : cluster(source), network(source), classes(network) {}

    /// The phases that use a link when healthy, ascending.
    std::span<const PhaseId> phasesOn(LinkId link) const { return m_loadPhases[classes.leaderOf(link).index()]; }
    /// The load of each of those.
    std::span<const double> loadsOn(LinkId link) const
    {
        return std::span(m_loads).subspan(m_loadPhases.starts[classes.leaderOf(link).index()], phasesOn(link).size());
    }

    const Cluster& cluster;
    Network network;
    LinkClasses classes;
    RouteTable routes;
    Demand demand;

    IdVector<BundleId, Bundle> bundles;
    IdVector<FlowId, BundleId> bundleOf; ///< None for a flow that crosses no switch.
    Index<BundleId, FlowId> flowsInBundle;
    Index<NodeId, FlowId> flowsAtEndpoint;
    Index<RouteId, BundleId> bundlesOnRoute;
    Index<NodeId, BundleId> bundlesAtTwin;
    IdVector<PhaseId, OwnerId> ownerOf; ///< As in the phases, packed for the loops over loads.
    IdVector<LinkId, double> totalLoad; ///< With every owner at its heaviest.

private:
    void bundleFlows();
    void indexFlows();
    bool loadLinks();
    void measureStretch();
    void timePhases(JobId id);

    FlatLists<PhaseId> m_loadPhases; ///< Only leaders have any.
    std::vector<double> m_loads;
};

} // namespace faultmap::sim
