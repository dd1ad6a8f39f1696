#pragma once

#include "model/impact/core/situation.h"
#include "model/impact/impact.h"

namespace faultmap::sim {

inline constexpr Duration replicaRetryWindow = Duration::fromSeconds(30);

struct ReplicaVerdict {
    ReplicaId id;
    ReplicaOutcome outcome;
    double outage = 0; ///< Seconds.
    double kvLeft = 1;
    bool modelDead = false;
    bool cutOff = false; ///< Down because all its KV flows are stuck.

    bool down() const { return outcome.state == ReplicaState::Down; }
};

struct PoolVerdict {
    ReplicaRole role{};
    std::size_t size = 0;
    std::size_t left = 0; ///< Replicas that are not down.
    /// Load over capacity, when healthy and of the busiest replica now; both 0 where the rates are unknown.
    double healthyUse = 0;
    double use = 0;
};

/// What is left of KV transfer between the replicas that are not down.
struct KvVerdict {
    bool stuck = false;
    bool changedNics = false;
    Worst<NicId> nicSlowness{1};
    double factor = 1;
};

/// A service's state and figures, with the terms that they came from.
struct ServiceVerdict {
    ServiceOutcome outcome;               ///< Without causes.
    std::vector<ReplicaVerdict> replicas; ///< In the order of the service.
    std::vector<PoolVerdict> pools;
    KvVerdict transfer;
    bool mayDrop = false; ///< Whether it may drop requests, where `droppedRps` is unknown.
    bool losesInFlight = false;
};

/// Judges services one at a time.
class ServiceJudge {
public:
    explicit ServiceJudge(const Situation& situation);

    /// Call whenever the situation has changed.
    void restart();
    ServiceVerdict judge(ServiceId id);

private:
    ReplicaVerdict judgeReplica(ReplicaId id) const;
    bool isBlocked(FlowId flow);
    void findBlockedFlows(PhaseId phase);
    std::size_t stuckFlows(KvPairId pair) const;
    void dropCutOffReplicas(ServiceId id, ServiceVerdict& verdict);
    void judgeTransfer(ServiceId id, ServiceVerdict& verdict);

    const Situation& m_situation;
    SparseMap<PhaseId, std::vector<FlowId>> m_placedKvFlows;
    SparseMap<KvPairId, std::size_t> m_newlyStuck;
    SparseSet<FlowId> m_blocked;
    std::map<std::tuple<RouteId, Stage, SiteId>, bool> m_blockedStages;
    IdVector<ReplicaId, std::uint32_t> m_placeInService;
};

/// Shares the load among the replicas, and sets the service's figures and state.
void serveRequests(const Situation& situation, ServiceId id, ServiceVerdict& verdict);

/// Whether the service and each of its replicas say how many requests a second they have.
bool hasRates(const Cluster& cluster, const Service& service);

} // namespace faultmap::sim
