#pragma once

#include "model/impact/explain/blame.h"

namespace faultmap::sim {

/// One workload's chain of causes in the making. Each `add` names an effect; the chain finds what lies behind it, keeps
/// the worst of each kind, and puts all in order.
class Chain {
public:
    /// `workload` is a job or a service.
    Chain(const Situation& situation, Evidence& evidence, Part workload);

    Blame& blame() { return m_blame; }

    // `workload` is a job or a replica.
    void addDeadHardware(Part workload);
    void addSlowGpus(Part workload);
    void addStorage(Part workload, StorageId storage, StorageUse use);
    /// What keeps its connections silent, and for how long.
    void addOutage(Part workload);
    void addBreak(double outage, Duration retryWindow);
    void addStall(Duration length) { m_stall = cause::Stalls{length}; }

    /// Cut and blocked flows; those of dead GPUs need no telling.
    void addStuck(PhaseId id);
    void addDetours(PhaseId phase);
    void addSlowPhase(PhaseId id);
    void addSlowNic(PhaseId phase, NicId nic, double slowness);
    void addLoss(const Worst<FaultId>& penalty);

    /// Everything so far; the caller adds what follows for the workload.
    std::vector<Cause> finish() &&;

private:
    void addDetour(MovedLane lane);
    void addBrokenPath(MovedLane lane);
    void addPause(LinkId link, int priority);
    std::vector<Part> addContenders(PhaseId phase, LinkId link);
    void keepSlowest(cause::PhaseSlower slower);
    void addUnreachable(Part workload, StorageId storage);

    const Situation& m_situation;
    const Cluster& m_cluster;
    const Network& m_network;
    Evidence& m_evidence;
    Blame m_blame;
    std::set<std::pair<SiteId, SiteId>> m_cutSites;
    std::set<PhaseId> m_detoured;
    std::vector<Detour> m_detours;
    std::map<Traffic, cause::FlowsCut> m_cuts;
    std::map<FaultId, cause::PauseSpreads> m_pauses;
    std::map<Traffic, cause::FlowsStuck> m_stuck;
    std::optional<cause::Rerouted> m_rerouted;
    std::optional<cause::ConnectionsBreak> m_break;
    std::optional<cause::Stalls> m_stall;
    std::map<std::pair<StorageId, StorageUse>, double> m_storageLeft;
    std::map<Traffic, cause::PhaseSlower> m_slowPhases;
    std::optional<cause::ComputeSlower> m_compute;
    std::optional<cause::LossPenalty> m_loss;
};

} // namespace faultmap::sim
