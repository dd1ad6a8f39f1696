#include "model/impact/core/router.h"

#include <cmath>

namespace faultmap::sim {
namespace {

bool shareASwitch(const Network& network, NodeId a, NodeId b)
{
    return std::ranges::any_of(network.legs(a),
                               [&](LinkId leg) { return bool(network.linkBetween(b, network.to(leg))); });
}

void noteChange(Route& route, const Route& base)
{
    constexpr double roundingError = 1e-13;
    route.base = &base;
    for (const Stage stage : allStages) {
        for (std::size_t index = 0; index < base.steps[stage].size(); ++index) {
            const Step& before = base.steps[stage][index];
            const double change = route.steps[stage][index].share - before.share;
            if (std::abs(change) > before.share * roundingError)
                route.change[stage].push_back({before.place, before.leg, change});
        }
    }
}

} // namespace

Router::Router(const Network& network, const LinkClasses& classes, const Damage& damage, const RouteTable* healthy)
    : m_network(network), m_classes(classes), m_damage(damage), m_healthy(healthy), m_finder(network, damage),
      m_stale(healthy ? healthy->routes.size() : 0), m_twinShapes(network.switchCount())
{
}

void Router::restart()
{
    m_table.routes.clear();
    m_table.byKey.clear();
    m_table.distances.clear();
    m_table.entries = 0;
    m_stale.clear();
    m_twinShapes.clear();
    m_newShapes.clear();
    for (const auto& [link, state] : m_damage.changedLinks()) {
        const NodeId node = m_network.from(link);
        if (!m_network.isSwitch(node) || !m_network.isSwitch(m_network.to(link)) ||
            state.routesLike(m_network.healthy(link)))
            continue;
        for (const RouteId route : m_healthy->byMiddleLink[link])
            m_stale.insert(route);
        if (m_network.hasTwins(node) && !m_twinShapes.contains(node))
            m_twinShapes[node] = twinShape(node);
    }
}

ShapeId Router::shapeFor(const std::vector<double>& signature)
{
    return m_newShapes.try_emplace(signature, m_network.shapeCount() + m_newShapes.size()).first->second;
}

ShapeId Router::twinShape(NodeId twin)
{
    m_signature.assign(1, m_network.shapeOf(twin).index());
    for (const LinkId link : m_network.trunks(twin))
        if (const LinkState* state = m_damage.changedLinks().find(link))
            m_signature.insert(m_signature.end(), {double(m_network.to(link).index()), state->weight, state->health});
    return shapeFor(m_signature);
}

ShapeId Router::shapeNow(NodeId endpoint)
{
    const std::span<const LinkId> legs = m_network.legs(endpoint);
    const auto changed = [&](LinkId leg) {
        if (m_twinShapes.contains(m_network.to(leg)))
            return true;
        const LinkState* state = m_damage.changedLinks().find(leg);
        return state && (legs.size() > 1 ? !state->routesLike(m_network.healthy(leg)) : !state->live());
    };
    if (std::ranges::none_of(legs, changed))
        return m_network.shapeOf(endpoint);
    m_signature.assign(1, m_network.shapeOf(endpoint).index());
    for (const LinkId leg : legs) {
        const NodeId node = m_network.to(leg);
        const LinkState& state = m_damage.link(leg);
        const double shape = m_twinShapes.valueOr(node, m_network.shapeOf(node)).index();
        m_signature.insert(m_signature.end(), {shape, state.weight, state.health});
    }
    return shapeFor(m_signature);
}

const Route& Router::routeBetween(NodeId source, NodeId target)
{
    RouteTable::Key healthyKey{m_network.shapeOf(source), m_network.shapeOf(target)};
    if (shareASwitch(m_network, source, target)) {
        healthyKey.fromSite = m_network.siteOf(source);
        healthyKey.toSite = m_network.siteOf(target);
    }
    const RouteTable::Key key{shapeNow(source), shapeNow(target), healthyKey.fromSite, healthyKey.toSite};
    if (const auto known = m_table.byKey.find(key); known != m_table.byKey.end())
        return *known->second;

    const Route* base = nullptr;
    if (m_healthy)
        if (const auto found = m_healthy->byKey.find(healthyKey); found != m_healthy->byKey.end())
            base = found->second;
    if (base && (!base->connected() || (key == healthyKey && !m_stale.contains(base->id))))
        return *(m_table.byKey[key] = base);

    Route& route = m_table.routes.emplace_back(findRoute(source, target, base));
    route.id = RouteId((m_healthy ? m_healthy->routes.size() : 0) + m_table.routes.size() - 1);
    if (m_classes.any())
        pickLeaders(route, source, target);
    for (const Stage stage : allStages)
        m_table.entries += route.steps[stage].size();
    return *(m_table.byKey[key] = &route);
}

// No symmetry moves a twin, so whether a link at one leads depends on its far end alone, and holds for all the twins.
void Router::pickLeaders(Route& route, NodeId source, NodeId target) const
{
    route.onLeaders = {};
    for (const Stage stage : allStages) {
        for (const Step& step : route.ownSteps()[stage]) {
            const LinkId link = linkAt(m_network, stage, step, stage == Stage::First ? source : target);
            if (m_classes.leaderOf(link) == link)
                route.onLeaders[stage].push_back(step);
        }
    }
}

// Faults only remove paths, so while any healthy shortest path is whole there is no need to search again.
Route Router::findRoute(NodeId source, NodeId target, const Route* base)
{
    Route route;
    if (base) {
        route = *base;
    } else if (m_healthy) {
        if (const auto known = m_healthy->distances.find(m_network.shapeOf(target));
            known != m_healthy->distances.end()) {
            route = m_finder.shortestPaths(source, target, known->second, PathFinder::Links::Healthy);
            if (!route.connected())
                return route;
        }
    }
    m_finder.weigh(route, source, target);
    if (route.connected()) {
        if (base)
            noteChange(route, *base);
        return route;
    }

    const auto [distances, isNew] = m_table.distances.try_emplace(shapeNow(target));
    if (isNew) {
        distances->second = m_finder.distancesTo(target);
        m_table.entries += distances->second.size() * sizeof(Distances::value_type) / sizeof(Step);
    }
    route = m_finder.shortestPaths(source, target, distances->second, PathFinder::Links::Now);
    m_finder.weigh(route, source, target);
    for (const Stage stage : allStages)
        route.steps[stage].shrink_to_fit();
    return route;
}

Path Router::between(NodeId source, NodeId target)
{
    if (!m_damage.isLinked(source) || !m_damage.isLinked(target))
        return {};
    if (const LinkId direct = m_network.linkBetween(source, target); direct && m_damage.link(direct).live())
        return {source, target, direct};
    const Route& route = routeBetween(source, target);
    return route.connected() ? Path{source, target, {}, &route} : Path();
}

/// The host's compute NICs by preference; none in the place of one that is not linked.
void Router::listChoices(NicId nic, std::vector<NodeId>& choices) const
{
    const Cluster& cluster = m_network.cluster();
    const HostId host = cluster.nics[nic].host;
    const std::vector<int>& railSlots = cluster.typeOf(host).railSlots;
    choices.clear();
    for (std::size_t distance = 0; choices.size() < railSlots.size(); ++distance) {
        const std::size_t rail = cluster.nics[nic].rail.index() ^ distance;
        if (rail >= railSlots.size())
            continue;
        const NodeId node = m_network.nodeOf(cluster.hosts[host].nics[railSlots[rail]]);
        choices.push_back(m_damage.isLinked(node) ? node : NodeId());
    }
    while (!choices.empty() && !choices.back())
        choices.pop_back();
}

Path Router::chooseNics(NicId source, NicId target)
{
    if (!source || !target)
        return {};
    if (const Path own = between(m_network.nodeOf(source), m_network.nodeOf(target)); !own.cut())
        return own;
    const Cluster& cluster = m_network.cluster();
    if (m_damage.isDead(cluster.nics[source].host) || m_damage.isDead(cluster.nics[target].host))
        return {};
    listChoices(source, m_senders);
    listChoices(target, m_receivers);
    for (std::size_t sum = 1; sum + 1 < m_senders.size() + m_receivers.size(); ++sum) {
        for (std::size_t sender = 0; sender <= sum && sender < m_senders.size(); ++sender) {
            const std::size_t receiver = sum - sender;
            if (receiver >= m_receivers.size() || !m_senders[sender] || !m_receivers[receiver])
                continue;
            if (const Path path = between(m_senders[sender], m_receivers[receiver]); !path.cut())
                return path;
        }
    }
    return {};
}

RouteTable Router::takeTable()
{
    m_table.byMiddleLink = {m_network.links().size(), [&](const auto& add) {
                                for (const Route& route : m_table.routes)
                                    for (const Step& step : route.steps[Stage::Middle])
                                        add(LinkId(step.place), route.id);
                            }};
    return std::move(m_table);
}

} // namespace faultmap::sim
