#pragma once

#include "model/impact/causes.h"
#include "model/impact/core/containers.h"

namespace faultmap::sim {

/// A switch, or an endpoint: a NIC or an egress. Switches come first, in the order of their own ids.
using NodeId = Id<struct NodeTag>;
using LinkId = Id<struct LinkTag>;
/// The endpoints that are cabled alike to the same switches.
using SiteId = Id<struct SiteTag>;
/// Switches, or sites, that routing cannot tell apart.
using ShapeId = Id<struct ShapeTag>;

struct LinkState {
    double capacity = 0; ///< Bits a second.
    double weight = 0;   ///< As a next hop, before the health of the paths behind it.
    double health = 0;   ///< As routing sees it: under ECMP only 0 or 1.
    int liveCables = 0;

    bool operator==(const LinkState&) const = default;
    bool live() const { return liveCables > 0; }
    bool routesLike(const LinkState& other) const { return weight == other.weight && health == other.health; }
};

/// The transit cabling as a directed graph.
///
/// Leaves with the same neighbours over the same cables are twins: swapping two changes no route. They share a shape,
/// and so do sites on twins, which lets one route serve every pair of leaves in two pods.
class Network {
public:
    explicit Network(const Cluster& cluster);

    const Cluster& cluster() const { return m_cluster; }
    std::size_t switchCount() const { return m_cluster.switches.size(); }
    std::size_t nodeCount() const { return m_cluster.deviceCount(); }
    IdRange<LinkId> links() const { return m_wires.ids(); }

    NodeId nodeOf(Part device) const;
    Part deviceAt(NodeId node) const;
    bool isSwitch(NodeId node) const { return node.index() < switchCount(); }

    NodeId from(LinkId link) const { return m_wires[link].from; }
    NodeId to(LinkId link) const { return m_wires[link].to; }
    LinkId reverse(LinkId link) const { return m_wires[link].reverse; }
    Link named(LinkId link) const { return {deviceAt(from(link)), deviceAt(to(link))}; }
    std::span<const CableId> cablesOf(LinkId link) const { return m_cables[link]; }
    /// One of the cable's two directions; none unless it is transit.
    LinkId linkOf(CableId cable) const { return m_linkOfCable[cable]; }
    LinkId linkBetween(NodeId source, NodeId target) const;

    /// Ascending by far end, so that twins list theirs in the same order.
    IdRange<LinkId> linksFrom(NodeId node) const { return m_nodes[node].links; }
    /// The first of those, which lead to switches.
    IdRange<LinkId> trunks(NodeId node) const { return m_nodes[node].trunks; }
    /// An endpoint's links to switches, in an order that all sites of its shape agree on.
    std::span<const LinkId> legs(NodeId endpoint) const { return m_legs[endpoint]; }

    SiteId siteOf(NodeId endpoint) const { return m_nodes[endpoint].site; }
    ShapeId shapeOf(NodeId node) const { return m_nodes[node].shape; }
    std::size_t shapeCount() const { return m_shapeCount; }
    bool hasTwins(NodeId node) const { return m_nodes[node].hasTwins; }

    const LinkState& healthy(LinkId link) const { return m_healthy[link]; }
    /// The link's state, given each cable's health.
    template <class HealthOf>
    LinkState stateOf(LinkId link, const HealthOf& healthOf) const
    {
        CableSums sums;
        for (const CableId cable : cablesOf(link))
            sums.add(m_cluster.cables[cable].speed, healthOf(cable));
        return sums.under(m_cluster.routing);
    }

private:
    struct Wire {
        NodeId from;
        NodeId to;
        LinkId reverse;
    };
    struct Node {
        IdRange<LinkId> links;
        IdRange<LinkId> trunks;
        ShapeId shape;
        SiteId site;
        bool hasTwins = false;
    };
    struct CableSums {
        double nominal = 0;
        double working = 0;
        double slowest = std::numeric_limits<double>::infinity();
        int live = 0;

        void add(Speed speed, double health);
        LinkState under(Routing routing) const;
    };

    void addLinks();
    void findTwins();
    void findSites();

    const Cluster& m_cluster;
    IdVector<NodeId, Node> m_nodes;
    IdVector<LinkId, Wire> m_wires;
    IdVector<LinkId, LinkState> m_healthy;
    IdVector<CableId, LinkId> m_linkOfCable;
    Index<LinkId, CableId> m_cables;
    Index<NodeId, LinkId> m_legs;
    std::size_t m_shapeCount = 0;
};

} // namespace faultmap::sim
