#pragma once

#include "model/cluster/algorithms.h"
#include "model/impact/core/situation.h"

#include <set>

namespace faultmap::sim {

/// What the faults did to one phase's flows.
struct PhaseEvidence {
    std::vector<Part> crossed; ///< Harmed devices and cables on its paths, when healthy or now.
    std::vector<FlowId> moved; ///< Lanes on other NICs than when healthy.
    std::vector<FlowId> cut;   ///< Now, or even when healthy.
};

/// A lane that changed NICs, and the ends at which that matters.
struct MovedLane {
    FlowId flow;
    bool sender = true;
    bool receiver = true;
};

/// Who is on a link, and what brought more traffic there than when healthy.
struct Contention {
    std::vector<Part> workloads;  ///< Jobs and services.
    std::vector<PhaseId> grown;   ///< The phases that put more on it.
    std::vector<Part> beside;     ///< The harmed switches and trunks next to it that those cross or crossed.
    std::vector<MovedLane> moved; ///< Lanes on it that changed to a NIC at it, or on a switch at it.
};

/// A fault, and the one of its parts that is, or stands for, some component.
struct Strike {
    FaultId fault;
    Part named;
};

/// The job or service that a phase's workload is, or is part of.
inline Part wholeWorkload(const Cluster& cluster, Part workload)
{
    const ReplicaId replica = workload.as<ReplicaId>();
    return replica ? cluster.replicas[replica].service : workload;
}

/// Leads back from an effect to the parts and faults behind it. Gathered once for all the workloads explained.
class Evidence {
public:
    explicit Evidence(const Situation& situation);

    const PhaseEvidence& of(PhaseId phase) const;
    /// The `fail` and `degrade` faults on the part itself, by name or through a group.
    std::span<const Strike> faultsOn(Part part) const;
    /// The parts of a fault that a job or service stands on or sends through; all of them if there is none.
    std::vector<Part> partsConcerning(FaultId fault, Part workload);
    bool isNamed(Part part) const { return m_named.contains(part); }
    /// The harmed parts that keep two endpoints apart.
    std::vector<Part> separating(NodeId a, NodeId b);
    const Contention& contentionOn(LinkId link);
    /// Leaves out a detour that is among the last two listed, as most are: the lanes at one NIC come together.
    void addDetours(MovedLane lane, std::vector<Detour>& detours) const;

    /// Between calls to newSearch(), true only the first time for each part.
    bool firstVisit(Part part) { return std::exchange(m_visits[part], m_search) != m_search; }
    void newSearch() { ++m_search; }

private:
    struct Island {
        std::size_t switches = 0;
        std::vector<Part> shore; ///< The harmed parts on dead links to other islands.
    };

    void addHarmedOn(LinkId link, std::vector<Part>& parts) const;
    void gatherLinks();
    void gatherFlows();
    void findIslands();
    bool isBeside(Part part, LinkId link) const;
    void addNewcomer(PhaseId phase, LinkId link, Contention& contention) const;

    const Situation& m_situation;
    const Network& m_network;
    SparseMap<PhaseId, PhaseEvidence> m_phases;
    std::unordered_map<Part, std::vector<Strike>> m_faults;
    std::map<FaultId, std::unordered_map<Part, std::vector<Part>>> m_partsByUser;
    std::set<Part> m_named;
    std::unordered_map<LinkId, Contention> m_contention;
    std::optional<DisjointSets> m_connected;
    std::map<std::size_t, Island> m_islands;
    PartMap<std::uint32_t> m_visits;
    std::uint32_t m_search = 0;
};

} // namespace faultmap::sim
