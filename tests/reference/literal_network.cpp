#include "tests/reference/literal_network.h"

#include <deque>

namespace faultmap::literal {

Network::Network(const Cluster& cluster, const Faults& faults) : m_cluster(cluster), m_health(cluster, faults)
{
    for (const CableId id : cluster.cables.ids()) {
        const Cable& cable = cluster.cables[id];
        auto& fromOneEnd = m_liveCables[cable.from.device];
        auto& fromOtherEnd = m_liveCables[cable.to.device];
        if (cable.transit && m_health.isLive(id)) {
            fromOneEnd[cable.to.device].push_back(id);
            fromOtherEnd[cable.from.device].push_back(id);
        }
    }
}

std::set<Part> Network::neighboursOf(Part node) const
{
    std::set<Part> neighbours;
    if (m_liveCables.contains(node))
        for (const auto& [neighbour, cables] : m_liveCables.at(node))
            neighbours.insert(neighbour);
    return neighbours;
}

const Network::Hops& Network::hopsTo(Part destination) const
{
    Hops& hops = m_hopsTo[destination];
    if (!hops.empty())
        return hops;
    hops[destination] = 0;
    for (std::deque<Part> waiting{destination}; !waiting.empty(); waiting.pop_front()) {
        const Part node = waiting.front();
        for (const Part neighbour : neighboursOf(node))
            if (hops.emplace(neighbour, hops.at(node) + 1).second && neighbour.kind() == PartKind::Switch)
                waiting.push_back(neighbour);
    }
    return hops;
}

std::vector<Part> Network::nextHops(Part node, Part destination) const
{
    const Hops& hops = hopsTo(destination);
    if (hops.at(node) == 1)
        return {destination};
    std::vector<Part> next;
    for (const Part neighbour : neighboursOf(node))
        if (neighbour.kind() == PartKind::Switch && hops.contains(neighbour) && hops.at(neighbour) == hops.at(node) - 1)
            next.push_back(neighbour);
    return next;
}

std::vector<CableId> Network::liveCablesOf(Link link) const
{
    return m_liveCables.at(link.from).at(link.to);
}

double Network::capacityOf(Link link) const
{
    const std::vector<CableId> cables = liveCablesOf(link);
    double slowest = std::numeric_limits<double>::infinity();
    double sum = 0;
    for (const CableId cable : cables) {
        slowest = std::min(slowest, m_health.speedOf(cable));
        sum += m_health.speedOf(cable);
    }
    return m_cluster.routing == Routing::Ecmp ? slowest * static_cast<double>(cables.size()) : sum;
}

double Network::nominalSpeedOf(Link link) const
{
    double sum = 0;
    for (const CableId cable : transitCablesAt(m_cluster, link.from))
        if (m_cluster.cables[cable].otherEnd(link.from) == link.to)
            sum += m_cluster.cables[cable].speed.bitsPerSecond();
    return sum;
}

double Network::healthiestPathFrom(Link first, Part destination) const
{
    const double own = capacityOf(first) / nominalSpeedOf(first);
    if (first.to == destination)
        return own;
    double rest = 0;
    for (const Part next : nextHops(first.to, destination))
        rest = std::max(rest, next == destination ? 1 : healthiestPathFrom({first.to, next}, destination));
    return std::min(own, rest);
}

double Network::weightOf(Link link, Part destination) const
{
    if (m_cluster.routing == Routing::Ecmp)
        return static_cast<double>(liveCablesOf(link).size());
    return nominalSpeedOf(link) * healthiestPathFrom(link, destination);
}

void Network::spread(Part node, Part destination, double share, std::map<Link, double>& shares) const
{
    if (node == destination)
        return;
    std::map<Part, double> weights;
    double total = 0;
    for (const Part next : nextHops(node, destination))
        total += weights[next] = weightOf({node, next}, destination);
    for (const auto& [next, weight] : weights) {
        shares[{node, next}] += share * weight / total;
        spread(next, destination, share * weight / total, shares);
    }
}

std::map<Link, double> Network::route(Part from, Part to) const
{
    std::map<Link, double> shares;
    spread(from, to, 1, shares);
    return shares;
}

} // namespace faultmap::literal
