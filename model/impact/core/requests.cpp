#include "model/impact/core/service_verdict.h"

namespace faultmap::sim {
namespace {

constexpr double noticeablyLonger = 1.001;

/// One pool's share of a service's figures.
struct PoolFigures {
    PoolVerdict verdict;
    double shareLost = 0;   ///< Nominal share of replicas that are down or restart.
    double ownOverload = 1; ///< What the overloads of its replicas multiply its load by.
    double dropped = 0;
    double queue = 1;
    bool overloaded = false;
};

class Pool {
public:
    Pool(const Situation& situation, ServiceId service, ReplicaRole role, ServiceVerdict& verdict)
        : m_situation(situation), m_id(service), m_service(situation.cluster.services[service])
    {
        m_figures.verdict.role = role;
        for (ReplicaVerdict& replica : verdict.replicas) {
            if (situation.cluster.replicas[replica.id].role == role) {
                m_members.push_back(&replica);
                m_rated = m_rated && situation.cluster.replicas[replica.id].rps;
            }
        }
    }

    PoolFigures serve()
    {
        count();
        if (m_rated)
            for (ReplicaVerdict* replica : m_members)
                replica->outcome.capacity = nominal(*replica) * replica->outcome.speed;
        if (m_rated && m_service.rps) {
            const double offered = *m_service.rps * m_situation.overloadOf(m_id).value;
            m_figures.verdict.healthyUse = m_nominal > 0 ? *m_service.rps / m_nominal : 1;
            shareLoad(offered);
            if (m_nominalLeft > 0)
                queueUp();
            else
                refuse(offered);
        }
        return m_figures;
    }

private:
    /// Replicas of unknown capacity are taken to be alike.
    double nominal(const ReplicaVerdict& replica) const
    {
        return m_rated ? m_situation.cluster.replicas[replica.id].rps.value_or(0) : 1;
    }

    void count()
    {
        double lost = 0;
        double raised = 0;
        for (const ReplicaVerdict* replica : m_members) {
            m_nominal += nominal(*replica);
            if (replica->outcome.state >= ReplicaState::Restart)
                lost += nominal(*replica);
            if (replica->down())
                continue;
            m_nominalLeft += nominal(*replica);
            raised += nominal(*replica) * m_situation.overloadOf(replica->id).value;
            ++m_figures.verdict.left;
            m_figures.overloaded |=
                m_situation.overloadOf(replica->id).value * m_situation.overloadOf(m_id).value > 1 + tolerance;
        }
        m_figures.verdict.size = m_members.size();
        m_figures.ownOverload = m_nominalLeft > 0 ? raised / m_nominalLeft : 1;
        m_figures.shareLost = m_nominal > 0 ? lost / m_nominal : 0;
    }

    void shareLoad(double offered)
    {
        double loads = 0;
        double capacities = 0;
        for (ReplicaVerdict* replica : m_members) {
            const double share = replica->down() || m_nominalLeft <= 0 ? 0 : nominal(*replica) / m_nominalLeft;
            const double load = offered * share * m_situation.overloadOf(replica->id).value;
            replica->outcome.load = load;
            loads += load;
            capacities += replica->outcome.capacity.value_or(0);
        }
        if (m_service.balancing == Balancing::Health && capacities > 0)
            for (ReplicaVerdict* replica : m_members)
                replica->outcome.load = loads * replica->outcome.capacity.value_or(0) / capacities;
    }

    void queueUp()
    {
        PoolVerdict& pool = m_figures.verdict;
        for (const ReplicaVerdict* replica : m_members) {
            const double capacity = replica->outcome.capacity.value_or(0);
            if (capacity <= 0)
                continue;
            const double use = replica->outcome.load.value_or(0) / capacity;
            pool.use = std::max(pool.use, use);
            if (use > 1 + tolerance)
                m_figures.dropped += replica->outcome.load.value_or(0) - capacity;
            const bool full = use >= 1 - tolerance;
            const double queue = full ? forever : (1 - pool.healthyUse) / (1 - use) / replica->outcome.speed;
            if (queue > m_figures.queue + tolerance)
                m_figures.queue = queue;
        }
    }

    void refuse(double offered)
    {
        m_figures.dropped = offered;
        m_figures.queue = forever;
    }

    const Situation& m_situation;
    ServiceId m_id;
    const Service& m_service;
    std::vector<ReplicaVerdict*> m_members;
    bool m_rated = true;
    double m_nominal = 0;
    double m_nominalLeft = 0;
    PoolFigures m_figures;
};

/// The figures of all pools together.
struct Served {
    bool poolEmpty = false;
    bool overloaded = false;
    double ownOverload = 0;
    double dropped = 0;
    double queue = 1;
};

Served servePools(const Situation& situation, ServiceId id, ServiceVerdict& verdict)
{
    const Service& service = situation.cluster.services[id];
    std::optional<double>& inFlightLost = verdict.outcome.inFlightLost;
    if (service.rps)
        inFlightLost = 0;
    Served served;
    for (const ReplicaRole role : {ReplicaRole::Serve, ReplicaRole::Prefill, ReplicaRole::Decode}) {
        const PoolFigures pool = Pool(situation, id, role, verdict).serve();
        if (pool.verdict.size == 0)
            continue;
        verdict.pools.push_back(pool.verdict);
        served.poolEmpty |= pool.verdict.left == 0;
        served.overloaded |= pool.overloaded;
        served.ownOverload = std::max(served.ownOverload, pool.ownOverload);
        served.dropped = std::max(served.dropped, pool.dropped);
        served.queue = std::max(served.queue, pool.queue);
        if (pool.shareLost <= 0)
            continue;
        verdict.losesInFlight = true;
        const std::optional<Duration> time = role == ReplicaRole::Prefill ? service.ttftP99 : service.requestTime;
        if (inFlightLost && service.rps && time)
            *inFlightLost += pool.shareLost * *service.rps * time->seconds();
        else
            inFlightLost.reset();
    }
    return served;
}

/// Sets TTFT where it is known, and says whether it is longer.
bool judgeTtft(const Service& service, bool rated, const Served& served, ServiceOutcome& outcome)
{
    if (served.poolEmpty || served.queue == forever)
        return true;
    if (!service.ttftP99)
        return served.queue > noticeablyLonger + tolerance || outcome.kvFactor > noticeablyLonger + tolerance;
    const Duration healthy = *service.ttftP99;
    const Duration ttft =
        healthy + (healthy - service.kvTransfer) * (served.queue - 1) + service.kvTransfer * (outcome.kvFactor - 1);
    if (rated)
        outcome.ttftP99 = ttft;
    return ttft > healthy * (noticeablyLonger + tolerance);
}

} // namespace

bool hasRates(const Cluster& cluster, const Service& service)
{
    return service.rps && std::ranges::all_of(service.replicas, [&](ReplicaId replica) {
               return cluster.replicas[replica].rps.has_value();
           });
}

void serveRequests(const Situation& situation, ServiceId id, ServiceVerdict& verdict)
{
    const Service& service = situation.cluster.services[id];
    ServiceOutcome& outcome = verdict.outcome;
    bool replicaHarmed = false;
    bool modelDead = false;
    outcome.kvFactor = verdict.transfer.factor;
    for (const ReplicaVerdict& replica : verdict.replicas) {
        replicaHarmed |= replica.outcome.state != ReplicaState::Ok;
        modelDead |= replica.modelDead;
        if (replica.down())
            outcome.replicasDown.push_back(replica.id);
        else
            outcome.kvFactor = std::max(outcome.kvFactor, 1 / replica.kvLeft);
    }

    const Served served = servePools(situation, id, verdict);
    const bool rated = hasRates(situation.cluster, service);
    if (service.rps) {
        const double toService = *service.rps * situation.overloadOf(id).value;
        outcome.offeredRps = verdict.pools.empty() ? toService : toService * served.ownOverload;
        if (rated || served.poolEmpty)
            outcome.droppedRps = rated ? served.dropped : toService;
    }
    verdict.mayDrop = replicaHarmed || served.overloaded || served.dropped > 0;
    const bool ttftLonger = judgeTtft(service, rated, served, outcome) || (!rated && served.overloaded);

    if (served.poolEmpty)
        outcome.state = ServiceState::Down;
    else if (served.dropped > 0)
        outcome.state = ServiceState::Shedding;
    else if (replicaHarmed || verdict.transfer.stuck || verdict.transfer.changedNics || ttftLonger)
        outcome.state = ServiceState::Degraded;
    else if (modelDead)
        outcome.state = ServiceState::AtRisk;
}

} // namespace faultmap::sim
