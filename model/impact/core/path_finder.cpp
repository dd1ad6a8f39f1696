#include "model/impact/core/path_finder.h"

namespace faultmap::sim {
namespace {

constexpr std::uint32_t noDistance = std::numeric_limits<std::uint32_t>::max();

} // namespace

PathFinder::PathFinder(const Network& network, const Damage& damage)
    : m_network(network), m_damage(damage), m_starts(network.switchCount()), m_level(network.switchCount()),
      m_nextLevel(network.switchCount()), m_junctions(network.switchCount())
{
}

Distances PathFinder::distancesTo(NodeId target) const
{
    Distances distances(m_network.switchCount(), noDistance);
    std::vector<NodeId> queue;
    const auto reachNeighbours = [&](NodeId node, std::uint32_t distance) {
        for (const LinkId link : m_network.trunks(node)) {
            const NodeId next = m_network.to(link);
            if (distances[next.index()] == noDistance && usable(link, Links::Now)) {
                distances[next.index()] = distance;
                queue.push_back(next);
            }
        }
    };
    for (const LinkId leg : m_network.legs(target))
        if (usable(leg, Links::Now))
            reachNeighbours(m_network.to(leg), 1);
    for (std::size_t done = 0; done < queue.size() && queue.size() < distances.size(); ++done)
        reachNeighbours(queue[done], distances[queue[done].index()] + 1);
    return distances;
}

std::uint32_t PathFinder::findStarts(NodeId source, NodeId target, const Distances& distances, Links links)
{
    std::uint32_t least = noDistance;
    m_starts.clear();
    const std::span<const LinkId> legs = m_network.legs(source);
    for (std::uint32_t leg = 0; leg < legs.size(); ++leg) {
        if (!usable(legs[leg], links))
            continue;
        const NodeId start = m_network.to(legs[leg]);
        const LinkId arrival = m_network.linkBetween(target, start);
        const std::uint32_t distance = arrival && usable(arrival, links) ? 0 : distances[start.index()];
        if (distance < least) {
            least = distance;
            m_starts.clear();
        }
        if (distance == least)
            m_starts[start] = leg;
    }
    return least;
}

Route PathFinder::shortestPaths(NodeId source, NodeId target, const Distances& distances, Links links)
{
    Route route;
    const std::uint32_t length = findStarts(source, target, distances, links);
    if (length == noDistance)
        return route;
    route.hops = static_cast<int>(length) + 2;
    m_level.clear();
    for (const auto& [start, leg] : m_starts)
        m_level.insert(start);
    for (std::uint32_t distance = length; distance > 1; --distance) {
        m_nextLevel.clear();
        for (const NodeId node : m_level) {
            for (const LinkId link : m_network.trunks(node)) {
                if (distances[m_network.to(link).index()] != distance - 1 || !usable(link, links))
                    continue;
                m_nextLevel.insert(m_network.to(link));
                if (!addFirstStep(route, link))
                    route.steps[Stage::Middle].push_back({.place = link.index()});
            }
        }
        std::swap(m_level, m_nextLevel);
    }
    if (length > 0)
        addLastHops(route, target, links);
    return route;
}

bool PathFinder::addFirstStep(Route& route, LinkId link) const
{
    const NodeId node = m_network.from(link);
    const std::uint32_t* leg = m_starts.find(node);
    if (!leg || !m_network.hasTwins(node))
        return false;
    route.steps[Stage::First].push_back({link.index() - m_network.trunks(node)[0].index(), *leg});
    return true;
}

void PathFinder::addLastHops(Route& route, NodeId target, Links links) const
{
    const std::span<const LinkId> legs = m_network.legs(target);
    for (std::uint32_t leg = 0; leg < legs.size(); ++leg) {
        if (!usable(legs[leg], links))
            continue;
        const NodeId last = m_network.to(legs[leg]);
        const IdRange<LinkId> trunks = m_network.trunks(last);
        for (std::uint32_t place = 0; place < trunks.size(); ++place) {
            const LinkId link = m_network.reverse(trunks[place]);
            if (!m_level.contains(m_network.to(trunks[place])) || !usable(link, links) || addFirstStep(route, link))
                continue;
            if (m_network.hasTwins(last))
                route.steps[Stage::Last].push_back({place, leg});
            else
                route.steps[Stage::Middle].push_back({.place = link.index()});
        }
    }
}

void PathFinder::weighEdges(const Route& route, NodeId source, NodeId target)
{
    m_edges.clear();
    for (const Stage stage : allStages) {
        for (const Step& step : route.steps[stage]) {
            const LinkId link = linkAt(m_network, stage, step, stage == Stage::First ? source : target);
            const LinkState& state = m_damage.link(link);
            m_edges.push_back({m_network.from(link), m_network.to(link), state.weight, state.health});
            m_junctions[m_network.to(link)] = {};
        }
    }
    for (const LinkId leg : m_network.legs(source))
        m_junctions[m_network.to(leg)] = {};
    for (const LinkId leg : m_network.legs(target))
        m_junctions[m_network.to(leg)] = {.bestHealth = usable(leg, Links::Now) ? 1.0 : 0.0};

    std::for_each(m_edges.rbegin(), m_edges.rend(), [&](Edge& edge) {
        const double health = std::min(edge.health, m_junctions[edge.to].bestHealth);
        Junction& junction = m_junctions[edge.from];
        edge.weight *= health;
        junction.weights += edge.weight;
        junction.bestHealth = std::max(junction.bestHealth, health);
    });
}

bool PathFinder::shareAmongLegs(Route& route, NodeId source)
{
    const std::span<const LinkId> legs = m_network.legs(source);
    route.fromShares.clear();
    double weights = 0;
    for (const LinkId leg : legs) {
        const LinkState& state = m_damage.link(leg);
        route.fromShares.push_back(state.weight * std::min(state.health, m_junctions[m_network.to(leg)].bestHealth));
        weights += route.fromShares.back();
    }
    if (weights <= 0)
        return false;
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        route.fromShares[leg] /= weights;
        m_junctions[m_network.to(legs[leg])].traffic = route.fromShares[leg];
    }
    return true;
}

void PathFinder::weigh(Route& route, NodeId source, NodeId target)
{
    if (!route.connected())
        return;
    weighEdges(route, source, target);
    if (!shareAmongLegs(route, source)) {
        route = {};
        return;
    }
    auto edge = m_edges.begin();
    for (const Stage stage : allStages) {
        for (Step& step : route.steps[stage]) {
            const Junction& junction = m_junctions[edge->from];
            step.share = edge->weight > 0 ? junction.traffic * edge->weight / junction.weights : 0;
            m_junctions[edge->to].traffic += step.share;
            ++edge;
        }
    }
    route.toShares.clear();
    for (const LinkId leg : m_network.legs(target))
        route.toShares.push_back(usable(leg, Links::Now) ? m_junctions[m_network.to(leg)].traffic : 0);
}

} // namespace faultmap::sim
