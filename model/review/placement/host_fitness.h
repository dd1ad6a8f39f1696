#pragma once

#include "model/review/placement/placement.h"
#include "model/review/placement/step.h"

namespace faultmap::placing {

/// Which work may move, and onto which hosts. It depends on the hardware and the options, not on the placement.
class HostFitness {
public:
    HostFitness(const Cluster& cluster, const PlacementOptions& options, const RuleCheck& rules);

    /// Cabled like most hosts of its type, on the right rails, and not to be avoided.
    bool isSound(HostId host) const { return m_sound[host]; }
    /// Whether `to` is sound and at least the equal of `from`: the same type, and no NIC with less.
    bool canTake(HostId to, HostId from) const;
    bool hasRailsOnOneLeaf(HostId host) const { return m_oneLeaf[host]; }
    bool isKept(Part unit) const;

    /// The step with its hosts and spares filled in; nothing if it makes a move that is not allowed.
    std::optional<Step> admit(const Cluster& placed, Step step) const;

private:
    bool exchangesSpares(const Cluster& placed, Step& step) const;

    const Cluster& m_cluster;
    std::vector<Part> m_kept; ///< Units, ascending.
    IdVector<HostId, char> m_sound;
    IdVector<HostId, char> m_oneLeaf;
    IdVector<NicId, std::size_t> m_cables;
};

} // namespace faultmap::placing
