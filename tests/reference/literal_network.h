#pragma once

#include "model/impact/causes.h"
#include "tests/reference/literal_health.h"

namespace faultmap::literal {

/// The links that some faults leave, and the shortest paths over them.
class Network {
public:
    Network(const Cluster& cluster, const Faults& faults);

    const Cluster& cluster() const { return m_cluster; }
    const Health& health() const { return m_health; }

    bool isConnected(Part from, Part to) const { return hopsTo(to).contains(from); }
    /// The share of a flow that each link carries. The two ends must be connected.
    std::map<Link, double> route(Part from, Part to) const;

    std::vector<CableId> liveCablesOf(Link link) const;
    /// In bits a second.
    double capacityOf(Link link) const;

private:
    using Hops = std::map<Part, int>;

    const Hops& hopsTo(Part destination) const;
    std::set<Part> neighboursOf(Part node) const;
    std::vector<Part> nextHops(Part node, Part destination) const;
    double nominalSpeedOf(Link link) const;
    double healthiestPathFrom(Link first, Part destination) const;
    double weightOf(Link link, Part destination) const;
    void spread(Part node, Part destination, double share, std::map<Link, double>& shares) const;

    const Cluster& m_cluster;
    Health m_health;
    std::map<Part, std::map<Part, std::vector<CableId>>> m_liveCables;
    mutable std::map<Part, Hops> m_hopsTo;
};

} // namespace faultmap::literal
