#pragma once

#include "model/impact/explain/evidence.h"

namespace faultmap::sim {

/// The start of one chain of causes: follows harmed parts up to the faults that harmed them. One at a time for an
/// Evidence.
class Blame {
public:
    Blame(const Situation& situation, Evidence& evidence, Part workload);

    /// For the kinds of fault that leave health alone.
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

    /// Phases that moved onto the workload's bottleneck; the list must outlive this. What harmed them is told only if
    /// nothing nearer tells of that fault.
    void addNewcomers(std::span<const PhaseId> phases) { m_newcomers.push_back(phases); }

    /// From the faults to the NICs without a link.
    std::vector<Cause> causes() &&;

private:
    void addDependencies(Part part);
    void addDistantFaults();
    void addHostOf(Part part);
    bool isWorthNaming(Part part) const;

    const Situation& m_situation;
    const Cluster& m_cluster;
    const Damage& m_damage;
    Evidence& m_evidence;
    Part m_workload; ///< A job or a service.
    std::map<FaultId, std::vector<Part>> m_faults;
    std::vector<std::span<const PhaseId>> m_newcomers;
    std::vector<RackId> m_unpowered;
    std::vector<Part> m_dead;
    cause::PartsDegraded m_degraded;
    std::vector<HostId> m_withoutFrontend;
    std::vector<NicId> m_unlinked;
};

} // namespace faultmap::sim
