#include "model/impact/core/link_loads.h"

#include <cmath>

namespace faultmap::sim {

LinkLoads::LinkLoads(const Baseline& baseline)
    : m_baseline(baseline), m_batch(baseline.network), m_links(baseline.network.links().size())
{
}

void LinkLoads::update(const Rerouting& rerouting)
{
    m_links.clear();
    m_changes.clear();
    for (const auto& [bundle, route] : rerouting.rerouted())
        shiftBundle(bundle, *route);
    for (const auto& [id, placement] : rerouting.placed()) {
        const Flow& flow = m_baseline.demand.flows[id];
        if (!flow.phase)
            continue;
        const Path before = rerouting.bundledPath(id);
        m_batch.addAtEnds(flow.phase, before, -flow.rate);
        m_batch.addBetweenSwitches(flow.phase, before, -flow.rate);
        m_batch.addAtEnds(flow.phase, placement.path, placement.rate);
        m_batch.addBetweenSwitches(flow.phase, placement.path, placement.rate);
    }
    m_batch.flush([&](PhaseId phase, const LoadBatch::LinkSums& sums) {
        const double noise = m_baseline.demand.phases[phase].noise;
        for (const auto& [link, load] : sums) {
            if (std::abs(load) <= noise)
                continue;
            Changes& changes = m_links[link];
            m_changes.push_back({phase, changes.newest, load});
            changes.newest = static_cast<std::uint32_t>(m_changes.size() - 1);
            changes.rise += std::max(load, 0.0);
        }
    });
}

void LinkLoads::shiftBundle(BundleId id, const Route& route)
{
    const Bundle& bundle = m_baseline.bundles[id];
    if (!bundle.phase || &route == bundle.path.route)
        return;
    m_batch.shift(bundle.phase, bundle.path, route, bundle.rate);
    const bool singleLegs = route.fromShares.size() == 1 && route.toShares.size() == 1;
    if (singleLegs ||
        (route.fromShares == bundle.path.route->fromShares && route.toShares == bundle.path.route->toShares))
        return;
    for (const FlowId member : m_baseline.flowsInBundle[id]) {
        const Flow& flow = m_baseline.demand.flows[member];
        m_batch.addAtEnds(flow.phase, flow.path, -flow.rate);
        m_batch.addAtEnds(flow.phase, {flow.path.from, flow.path.to, {}, &route}, flow.rate);
    }
}

std::span<const PhaseLoad> LinkLoads::on(LinkId link) const
{
    const std::span<const PhaseId> phases = m_baseline.phasesOn(link);
    const std::span<const double> loads = m_baseline.loadsOn(link);
    m_merged.clear();
    std::size_t left = phases.size();
    for (std::uint32_t index = m_links.valueOr(link, {}).newest; index != noChange; index = m_changes[index].earlier) {
        const Change& change = m_changes[index];
        for (; left > 0 && phases[left - 1] > change.phase; --left)
            m_merged.push_back({phases[left - 1], loads[left - 1]});
        const double load = change.load + (left > 0 && phases[left - 1] == change.phase ? loads[--left] : 0);
        if (load > m_baseline.demand.phases[change.phase].noise)
            m_merged.push_back({change.phase, load});
    }
    for (; left > 0; --left)
        m_merged.push_back({phases[left - 1], loads[left - 1]});
    std::ranges::reverse(m_merged);
    return m_merged;
}

} // namespace faultmap::sim
