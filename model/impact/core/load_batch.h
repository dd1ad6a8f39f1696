#pragma once

#include "model/impact/core/demand.h"

namespace faultmap::sim {

/// Turns traffic put on paths and taken off them into load on links. Amounts on one route are summed before they are
/// spread over its links, so what cancels out costs nothing.
class LoadBatch {
public:
    using LinkSums = SparseMap<LinkId, double>;

    explicit LoadBatch(const Network& network) : m_network(network), m_sums(network.links().size()) {}

    /// Leaves out every link that does not lead its class. Call while the batch is empty.
    void setLeadersOnly(bool leadersOnly) { m_leadersOnly = leadersOnly; }
    bool leadersOnly() const { return m_leadersOnly; }

    /// On the links that touch the path's endpoints. A negative rate takes traffic off.
    void addAtEnds(PhaseId phase, const Path& path, double rate);
    /// On the links between its switches.
    void addBetweenSwitches(PhaseId phase, const Path& path, double rate);
    /// Moves traffic between switches from a healthy path to another route.
    void shift(PhaseId phase, const Path& path, const Route& route, double rate);

    /// Reports each phase's sums, by ascending phase, and empties the batch.
    void flush(const std::function<void(PhaseId, const LinkSums&)>& report);

private:
    struct OnLink {
        PhaseId phase;
        LinkId link;
        double rate = 0;
    };
    struct OnSteps {
        PhaseId phase;
        RouteId route;
        Stage stage{};
        SiteId site;
        NodeId end; ///< Any endpoint of the site.
        const std::vector<Step>* steps = nullptr;
        double rate = 0;

        auto key() const { return std::tie(phase, route, stage, site); }
    };

    void addOwnSteps(PhaseId phase, const Path& path, const Route& route, double rate);
    std::size_t spreadSteps(std::size_t first);

    const Network& m_network;
    std::vector<OnLink> m_onLinks;
    std::vector<OnSteps> m_onSteps;
    LinkSums m_sums;
    bool m_leadersOnly = false;
};

} // namespace faultmap::sim
