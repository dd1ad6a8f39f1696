#include "model/impact/core/link_loads.h"

#include <cmath>

namespace faultmap::sim {

LinkLoads::LinkLoads(const Baseline& baseline)
    : m_baseline(baseline), m_batch(baseline.network), m_links(baseline.network.links().size()),
      m_merged(baseline.demand.phases.size())
{
}

void LinkLoads::update(const Rerouting& rerouting, bool classesHold)
{
    m_batch.setLeadersOnly(classesHold);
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

bool LinkLoads::alikeOn(LinkId a, LinkId b) const
{
    if (m_baseline.classes.leaderOf(a) != m_baseline.classes.leaderOf(b))
        return false;
    std::uint32_t one = m_links.valueOr(standIn(a), {}).newest;
    std::uint32_t other = m_links.valueOr(standIn(b), {}).newest;
    while (one != noChange && other != noChange && m_changes[one].phase == m_changes[other].phase &&
           m_changes[one].load == m_changes[other].load) {
        one = m_changes[one].earlier;
        other = m_changes[other].earlier;
    }
    return one == other;
}

std::span<const PhaseLoad> LinkLoads::on(LinkId link) const
{
    const std::span<const PhaseId> phases = m_baseline.phasesOn(link);
    const std::span<const double> loads = m_baseline.loadsOn(link);
    const std::uint32_t newest = m_links.valueOr(standIn(link), {}).newest;

    // Changes are chained by descending phase, so the result is filled from its end.
    std::size_t first = m_merged.size();
    const auto put = [&](PhaseId phase, double load) { m_merged[--first] = {phase, m_baseline.ownerOf[phase], load}; };
    std::size_t left = phases.size();
    for (std::uint32_t index = newest; index != noChange; index = m_changes[index].earlier) {
        const Change& change = m_changes[index];
        for (; left > 0 && phases[left - 1] > change.phase; --left)
            put(phases[left - 1], loads[left - 1]);
        const double load = change.load + (left > 0 && phases[left - 1] == change.phase ? loads[--left] : 0);
        if (load > m_baseline.demand.phases[change.phase].noise)
            put(change.phase, load);
    }
    for (; left > 0; --left)
        put(phases[left - 1], loads[left - 1]);
    return std::span(m_merged).subspan(first);
}

} // namespace faultmap::sim
