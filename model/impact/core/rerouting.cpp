#include "model/impact/core/rerouting.h"

namespace faultmap::sim {

Rerouting::Rerouting(const Baseline& baseline, const Damage& damage)
    : m_baseline(baseline), m_damage(damage), m_router(baseline.network, baseline.classes, damage, &baseline.routes),
      m_placed(baseline.demand.flows.size()), m_rerouted(baseline.bundles.size())
{
}

void Rerouting::update()
{
    m_placed.clear();
    m_rerouted.clear();
    m_outOfReach.clear();
    m_router.restart();
    for (const NodeId endpoint : m_damage.changedEndpoints())
        for (const FlowId flow : m_baseline.flowsAtEndpoint[endpoint])
            place(flow);
    for (const RouteId route : m_router.staleRoutes())
        for (const BundleId bundle : m_baseline.bundlesOnRoute[route])
            reroute(bundle);
    for (const auto& [twin, shape] : m_router.reshapedTwins())
        for (const BundleId bundle : m_baseline.bundlesAtTwin[twin])
            reroute(bundle);
}

void Rerouting::reroute(BundleId bundle)
{
    if (m_rerouted.contains(bundle))
        return;
    // Flows at changed endpoints are placed already, so any other stands for the rest.
    const std::span<const FlowId> flows = m_baseline.flowsInBundle[bundle];
    const Path* healthy = &m_baseline.bundles[bundle].path;
    if (!m_placed.empty()) {
        const auto other = std::ranges::find_if(flows, [&](FlowId flow) { return !m_placed.contains(flow); });
        if (other == flows.end())
            return;
        healthy = &m_baseline.demand.flows[*other].path;
    }
    if (const Path path = m_router.between(healthy->from, healthy->to); !path.cut()) {
        m_rerouted[bundle] = path.route;
        return;
    }
    for (const FlowId flow : flows)
        place(flow);
}

void Rerouting::place(FlowId id)
{
    if (m_placed.contains(id))
        return;
    const Flow& flow = m_baseline.demand.flows[id];
    if (!flow.access) {
        const Path path = m_router.chooseNics(flow.fromNic, flow.toNic);
        m_placed[id] = {path, flow.rate, path.cut()};
        return;
    }
    const Access& access = m_baseline.demand.accesses[flow.access];
    if (flow.phase) {
        respread(access);
        return;
    }
    m_placed[id] = {};
    if (storagePaths(m_baseline.network, m_router, access, 1).empty())
        m_outOfReach.push_back(flow.access);
}

void Rerouting::respread(const Access& access)
{
    std::size_t connected = 0;
    for (const FlowId flow : access.flows) {
        const Path& healthy = m_baseline.demand.flows[flow].path;
        const Path path = m_router.between(healthy.from, healthy.to);
        m_placed[flow] = {path};
        connected += path.cut() ? 0 : 1;
    }
    for (const FlowId flow : access.flows) {
        Placement& placement = m_placed[flow];
        placement.rate = placement.path.cut() ? 0 : access.rate / connected;
        placement.cut = connected == 0;
    }
}

Path Rerouting::bundledPath(FlowId flow) const
{
    Path path = m_baseline.demand.flows[flow].path;
    if (const BundleId bundle = m_baseline.bundleOf[flow])
        path.route = m_rerouted.valueOr(bundle, path.route);
    return path;
}

Path Rerouting::pathOf(FlowId flow) const
{
    const Placement* placement = m_placed.find(flow);
    return placement ? placement->path : bundledPath(flow);
}

} // namespace faultmap::sim
