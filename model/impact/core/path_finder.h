#pragma once

#include "model/impact/core/damage.h"
#include "model/impact/core/route.h"

namespace faultmap::sim {

/// For each switch, 1 + the hops to the nearest neighbour of an endpoint's switches. That is its distance from those
/// switches unless it is one of them, and it is the same for every endpoint of one shape.
using Distances = std::vector<std::uint32_t>;

/// Shortest paths between two endpoints, and the shares that routing gives them.
class PathFinder {
public:
    enum class Links : std::uint8_t { Healthy, Now };

    PathFinder(const Network& network, const Damage& damage);

    Distances distancesTo(NodeId target) const;
    /// All shortest paths, as a route without shares.
    Route shortestPaths(NodeId source, NodeId target, const Distances& distances, Links links);
    /// Shares traffic among those of the route's paths that are still whole; it is not connected if none is.
    void weigh(Route& route, NodeId source, NodeId target);

private:
    struct Edge {
        NodeId from;
        NodeId to;
        double weight = 0;
        double health = 0;
    };
    struct Junction {
        double bestHealth = 0; ///< Of the healthiest path onward.
        double weights = 0;
        double traffic = 0;
    };

    bool usable(LinkId link, Links links) const { return links == Links::Healthy || m_damage.link(link).live(); }
    std::uint32_t findStarts(NodeId source, NodeId target, const Distances& distances, Links links);
    bool addFirstStep(Route& route, LinkId link) const;
    void addLastHops(Route& route, NodeId target, Links links) const;
    void weighEdges(const Route& route, NodeId source, NodeId target);
    bool shareAmongLegs(Route& route, NodeId source);

    const Network& m_network;
    const Damage& m_damage;
    SparseMap<NodeId, std::uint32_t> m_starts; ///< The nearest of the sender's switches, and the leg to each.
    SparseSet<NodeId> m_level;
    SparseSet<NodeId> m_nextLevel;
    std::vector<Edge> m_edges;
    IdVector<NodeId, Junction> m_junctions;
};

} // namespace faultmap::sim
