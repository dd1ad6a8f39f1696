#include "model/impact/core/network.h"

#include "model/cluster/algorithms.h"

namespace faultmap::sim {

void Network::CableSums::add(Speed speed, double health)
{
    const double left = speed.bitsPerSecond() * health;
    nominal += speed.bitsPerSecond();
    if (left <= 0)
        return;
    working += left;
    slowest = std::min(slowest, left);
    ++live;
}

LinkState Network::CableSums::under(Routing routing) const
{
    if (live == 0)
        return {};
    if (routing == Routing::Ecmp)
        return {live * slowest, static_cast<double>(live), 1, live};
    return {working, nominal, working / nominal, live};
}

Network::Network(const Cluster& cluster)
    : m_cluster(cluster), m_nodes(cluster.deviceCount()), m_linkOfCable(cluster.cables.size())
{
    addLinks();
    findTwins();
    findSites();
}

NodeId Network::nodeOf(Part device) const
{
    if (device.kind() == PartKind::Switch)
        return NodeId(device.index());
    return NodeId(switchCount() + (device.kind() == PartKind::Nic ? 0 : m_cluster.nics.size()) + device.index());
}

Part Network::deviceAt(NodeId node) const
{
    if (isSwitch(node))
        return SwitchId(node.index());
    const std::size_t endpoint = node.index() - switchCount();
    if (endpoint < m_cluster.nics.size())
        return NicId(endpoint);
    return EgressId(endpoint - m_cluster.nics.size());
}

LinkId Network::linkBetween(NodeId source, NodeId target) const
{
    const IdRange<LinkId> range = linksFrom(source);
    const auto first = m_wires.begin() + range.begin().index;
    const auto last = m_wires.begin() + range.end().index;
    const auto found = std::partition_point(first, last, [&](const Wire& wire) { return wire.to < target; });
    return found != last && found->to == target ? LinkId(found - m_wires.begin()) : LinkId();
}

void Network::addLinks()
{
    std::vector<NodeId> neighbours;
    for (const NodeId node : m_nodes.ids()) {
        const Part device = deviceAt(node);
        neighbours.clear();
        for (const CableId cable : m_cluster.cablesAt(device))
            if (m_cluster.cables[cable].transit)
                neighbours.push_back(nodeOf(m_cluster.cables[cable].otherEnd(device)));
        sortUnique(neighbours);
        const auto switches = std::ranges::count_if(neighbours, [&](NodeId other) { return isSwitch(other); });
        m_nodes[node].links = {m_wires.size(), neighbours.size()};
        m_nodes[node].trunks = {m_wires.size(), static_cast<std::size_t>(switches)};
        for (const NodeId neighbour : neighbours)
            m_wires.add({node, neighbour, {}});
    }
    for (Wire& wire : m_wires)
        wire.reverse = linkBetween(wire.to, wire.from);
    for (const CableId id : m_cluster.cables.ids())
        if (const Cable& cable = m_cluster.cables[id]; cable.transit)
            m_linkOfCable[id] = linkBetween(nodeOf(cable.from.device), nodeOf(cable.to.device));
    m_cables = {m_wires.size(), [&](const auto& add) {
                    for (const CableId cable : m_cluster.cables.ids()) {
                        if (const LinkId link = linkOf(cable)) {
                            add(link, cable);
                            add(reverse(link), cable);
                        }
                    }
                }};
    for (const LinkId link : links())
        m_healthy.add(stateOf(link, [](CableId) { return 1.0; }));
}

void Network::findTwins()
{
    std::map<std::vector<std::pair<NodeId, double>>, std::vector<NodeId>> byNeighbours;
    for (const NodeId node : IdRange<NodeId>(0, switchCount())) {
        m_nodes[node].shape = ShapeId(node.index());
        if (trunks(node).size() == linksFrom(node).size())
            continue;
        std::vector<std::pair<NodeId, double>> neighbours;
        for (const LinkId link : trunks(node))
            neighbours.emplace_back(to(link), healthy(link).weight);
        byNeighbours[neighbours].push_back(node);
    }
    m_shapeCount = switchCount();

    std::vector<std::vector<NodeId>> families;
    for (auto& [neighbours, family] : byNeighbours)
        if (family.size() > 1)
            families.push_back(std::move(family));
    std::ranges::stable_sort(families, std::greater(), [](const auto& family) { return family.size(); });
    for (const std::vector<NodeId>& family : families) {
        // A route names a link by its place at one twin, which needs the other end to be fixed.
        const IdRange<LinkId> shared = trunks(family.front());
        if (std::any_of(shared.begin(), shared.end(), [&](LinkId link) { return hasTwins(to(link)); }))
            continue;
        for (const NodeId twin : family) {
            m_nodes[twin].shape = ShapeId(family.front().index());
            m_nodes[twin].hasTwins = true;
        }
    }
}

void Network::findSites()
{
    const IdRange<NodeId> endpoints(switchCount(), nodeCount() - switchCount());
    m_legs = {nodeCount(), [&](const auto& add) {
                  std::vector<LinkId> sorted;
                  for (const NodeId endpoint : endpoints) {
                      sorted.assign(trunks(endpoint).begin(), trunks(endpoint).end());
                      std::ranges::sort(sorted, {}, [&](LinkId leg) {
                          return std::tuple(shapeOf(to(leg)), healthy(leg).weight, leg);
                      });
                      for (const LinkId leg : sorted)
                          add(endpoint, leg);
                  }
              }};

    using Signature = std::vector<std::pair<std::uint32_t, double>>;
    std::map<Signature, SiteId> sites;
    std::map<Signature, ShapeId> shapes;
    Signature site;
    Signature shape;
    for (const NodeId endpoint : endpoints) {
        site.clear();
        shape.clear();
        for (const LinkId leg : legs(endpoint)) {
            const double weight = legs(endpoint).size() > 1 ? healthy(leg).weight : 1;
            site.emplace_back(to(leg).index(), weight);
            shape.emplace_back(shapeOf(to(leg)).index(), weight);
        }
        m_nodes[endpoint].site = sites.try_emplace(site, sites.size()).first->second;
        m_nodes[endpoint].shape = shapes.try_emplace(shape, switchCount() + shapes.size()).first->second;
    }
    m_shapeCount += shapes.size();
}

} // namespace faultmap::sim
