#pragma once

#include "model/impact/core/path_finder.h"
#include "model/impact/core/symmetry.h"

#include <deque>

namespace faultmap::sim {

/// The routes found for one state of the network.
struct RouteTable {
    /// Sites that share a switch are not interchangeable with others of their shapes, so there the sites count too.
    struct Key {
        ShapeId from;
        ShapeId to;
        SiteId fromSite;
        SiteId toSite;
        auto operator<=>(const Key&) const = default;
    };

    std::deque<Route> routes;
    std::map<Key, const Route*> byKey;
    std::map<ShapeId, Distances> distances;
    Index<LinkId, RouteId> byMiddleLink; ///< Only in the healthy table.
    std::size_t entries = 0;             ///< Steps and distances held.
};

/// Finds paths under the present damage, using the healthy routes wherever they still hold.
class Router {
public:
    /// `healthy` is null for the router that finds the healthy routes.
    Router(const Network& network, const LinkClasses& classes, const Damage& damage, const RouteTable* healthy);

    /// Call whenever the damage has changed. Earlier routes are gone.
    void restart();

    Path between(NodeId source, NodeId target);
    /// The best connected pair of NICs on the two hosts, for a flow that belongs to these two (which may be none).
    Path chooseNics(NicId source, NicId target);

    /// The healthy routes with a middle link that now routes differently.
    const SparseSet<RouteId>& staleRoutes() const { return m_stale; }
    /// The twins that no longer have their healthy shape.
    const SparseMap<NodeId, ShapeId>& reshapedTwins() const { return m_twinShapes; }

    std::size_t entries() const { return m_table.entries; }
    /// Hands over what was found, indexed, to serve as the healthy table. Its routes stay where they are.
    RouteTable takeTable();

private:
    ShapeId shapeFor(const std::vector<double>& signature);
    ShapeId twinShape(NodeId twin);
    ShapeId shapeNow(NodeId endpoint);
    const Route& routeBetween(NodeId source, NodeId target);
    Route findRoute(NodeId source, NodeId target, const Route* base);
    void pickLeaders(Route& route, NodeId source, NodeId target) const;
    void listChoices(NicId nic, std::vector<NodeId>& choices) const;

    const Network& m_network;
    const LinkClasses& m_classes;
    const Damage& m_damage;
    const RouteTable* m_healthy;
    PathFinder m_finder;
    RouteTable m_table;
    SparseSet<RouteId> m_stale;
    SparseMap<NodeId, ShapeId> m_twinShapes;
    std::map<std::vector<double>, ShapeId> m_newShapes;
    std::vector<double> m_signature;
    std::vector<NodeId> m_senders;
    std::vector<NodeId> m_receivers;
};

} // namespace faultmap::sim
