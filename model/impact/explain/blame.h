#pragma once

#include "model/impact/explain/evidence.h"

namespace faultmap::sim {

/// The start of one chain of causes: follows harmed parts up to the faults that harmed them. One at a time for an
/// Evidence.
class Blame {
public:
    Blame(const Situation& situation, Evidence& evidence);

    void add(FaultId fault);
    /// Does nothing for a healthy part.
    void add(Part part);
    template <class Parts>
    void addAll(const Parts& parts)
    {
        for (const auto& part : parts)
            add(part);
    }
    /// A NIC or an egress, or whatever harmed its cables.
    void addEndpoint(Part device);

    /// From the faults to the NICs without a link.
    std::vector<Cause> causes() &&;

private:
    void addDependencies(Part part);
    void addHostOf(Part part);
    bool isWorthNaming(Part part) const;

    const Situation& m_situation;
    const Cluster& m_cluster;
    const Damage& m_damage;
    Evidence& m_evidence;
    std::set<FaultId> m_faults;
    std::vector<RackId> m_unpowered;
    std::vector<Part> m_dead;
    cause::PartsDegraded m_degraded;
    std::vector<HostId> m_withoutFrontend;
    std::vector<NicId> m_unlinked;
};

} // namespace faultmap::sim
