#include "tests/reference/literal_model.h"
#include "tests/reference/literal_question.h"

namespace faultmap::literal {
namespace {

constexpr double replicaRetrySeconds = 30;

bool isOffTheNetwork(const Cluster& cluster, const Health& health, HostId host)
{
    const IdRange<NicId> nics = cluster.hosts[host].nics;
    return std::ranges::any_of(nics, [&](NicId nic) { return cluster.isCabled(nic); }) &&
           std::ranges::none_of(nics, [&](NicId nic) { return health.isLinked(nic); });
}

ReplicaOutcome judgeAlone(const Question& question, ReplicaId id)
{
    const Cluster& cluster = question.cluster;
    const World& now = question.now;
    const Replica& replica = cluster.replicas[id];
    const Phase& phase = *now.phaseOf(id, Traffic::InsideReplica);

    const bool restarts = exceeds(question.outageOf(id, replica.gpus, false), replicaRetrySeconds);
    if (!now.health().brokenHostsOf(replica.gpus).empty() || now.hasStuckFlow(phase) || !now.health().isLive(id) ||
        std::ranges::any_of(hostsOf(cluster, replica.gpus),
                            [&](HostId host) { return isOffTheNetwork(cluster, now.health(), host); }) ||
        now.storageLeft(replica.gpus, replica.kv) == 0 ||
        (restarts && now.storageLeft(replica.gpus, cluster.services[replica.service].model) == 0))
        return {.state = ReplicaState::Down};

    const double comm = replica.gpus.size() > 1 ? replica.comm.value : 0;
    const double time =
        (1 - comm) / now.health().worstOf(replica.gpus) + comm * question.ratioOf(id, Traffic::InsideReplica);
    ReplicaOutcome outcome{.speed = now.health().of(id) / time / (1 + now.lossPenaltyOf(phase))};
    if (restarts)
        outcome.state = ReplicaState::Restart;
    else if (exceeds(0.999, outcome.speed))
        outcome.state = ReplicaState::Slower;
    return outcome;
}

double overloadOf(const Faults& faults, Part part)
{
    std::set<double> multiples;
    for (const Fault& fault : faults)
        if (const auto* overload = std::get_if<Overload>(&fault.effect))
            if (std::ranges::count(fault.parts, part) > 0)
                multiples.insert(overload->times);
    return multiples.empty() ? 1 : *multiples.rbegin();
}

/// An unknown figure makes the total unknown, unless it can only be 0.
void addTo(std::optional<double>& total, std::optional<double> figure, bool mayBeAboveZero)
{
    if (total && figure)
        *total += *figure;
    else if (mayBeAboveZero)
        total.reset();
}

struct PoolFigures {
    bool empty = false;
    double lostShare = 0; ///< The nominal share of replicas that are down or restart.
    double offered = 0;
    double dropped = 0;
    double queue = 1;
};

class ServiceJudge {
public:
    ServiceJudge(const Question& question, ServiceId id, Impact& impact)
        : m_question(question), m_cluster(question.cluster), m_now(question.now), m_id(id),
          m_service(m_cluster.services[id]), m_kv(*m_now.phaseOf(id, Traffic::KvTransfer)), m_replicas(impact.replicas),
          m_totals(impact.totals)
    {
    }

    ServiceOutcome judge()
    {
        for (const ReplicaId replica : strandedReplicas())
            m_replicas[replica] = {.state = ReplicaState::Down};

        ServiceOutcome outcome{.kvFactor = kvFactor()};
        if (m_service.rps) {
            outcome.offeredRps = *m_service.rps * overloadOf(m_question.faults, m_id);
            outcome.inFlightLost = 0;
        }
        std::ranges::copy_if(m_service.replicas, std::back_inserter(outcome.replicasDown),
                             [this](ReplicaId replica) { return isDown(replica); });

        const std::optional<double> toService = outcome.offeredRps;
        std::set<double> toPools;
        PoolFigures worst;
        for (const ReplicaRole role : {ReplicaRole::Serve, ReplicaRole::Prefill, ReplicaRole::Decode}) {
            const std::vector<ReplicaId> pool = poolOf(m_cluster, m_id, role);
            if (pool.empty())
                continue;
            const PoolFigures figures = judgePool(pool, toService);
            toPools.insert(figures.offered);
            worst.empty = worst.empty || figures.empty;
            worst.dropped = std::max(worst.dropped, figures.dropped);
            worst.queue = std::max(worst.queue, figures.queue);
            addInFlight(outcome, role, figures.lostShare);
        }
        if (toService && !toPools.empty())
            outcome.offeredRps = *toPools.rbegin();
        if (hasRates())
            outcome.droppedRps = worst.dropped;
        else if (worst.empty)
            outcome.droppedRps = toService;
        if (m_service.ttftP99 && hasRates() && worst.queue != unbounded)
            outcome.ttftP99 = ttftWith(*m_service.ttftP99, worst.queue, outcome.kvFactor);
        outcome.state = stateOf(worst, outcome.kvFactor);

        addTo(m_totals.droppedRps, outcome.droppedRps,
              outcome.state == ServiceState::Shedding || hasReplicaAtLeast(ReplicaState::Slower) || isOverloaded());
        addTo(m_totals.inFlightLost, outcome.inFlightLost, hasReplicaAtLeast(ReplicaState::Restart));
        return outcome;
    }

private:
    bool isDown(ReplicaId replica) const { return m_replicas[replica].state == ReplicaState::Down; }
    bool isLive(const Flow& flow) const { return !isDown(flow.demand.prefill) && !isDown(flow.demand.decode); }

    bool areRated(const std::vector<ReplicaId>& replicas) const
    {
        return std::ranges::all_of(replicas, [this](ReplicaId id) { return m_cluster.replicas[id].rps.has_value(); });
    }
    bool hasRates() const { return m_service.rps && areRated(m_service.replicas); }

    bool hasReplicaAtLeast(ReplicaState harm) const
    {
        return std::ranges::any_of(m_service.replicas, [&](ReplicaId id) { return m_replicas[id].state >= harm; });
    }

    bool isOverloaded() const
    {
        return std::ranges::any_of(m_service.replicas, [this](ReplicaId id) {
            return exceeds(overloadOf(m_question.faults, m_id) * overloadOf(m_question.faults, id), 1);
        });
    }

    /// Those that have KV flows with replicas that are not down, all of them stuck.
    std::vector<ReplicaId> strandedReplicas() const
    {
        std::map<ReplicaId, bool> hasWorkingFlow;
        for (const Flow& flow : m_kv.flows)
            if (isLive(flow))
                for (const ReplicaId end : {flow.demand.prefill, flow.demand.decode})
                    hasWorkingFlow[end] = hasWorkingFlow[end] || !m_now.isStuck(m_kv, flow);
        std::vector<ReplicaId> stranded;
        for (const auto& [replica, works] : hasWorkingFlow)
            if (!works)
                stranded.push_back(replica);
        return stranded;
    }

    double nicHealth(Part nic) const
    {
        double speed = 0;
        for (const CableId cable : m_now.health().liveCablesAt(nic))
            speed += m_now.health().speedOf(cable);
        return speed / m_cluster.nics[nic.as<NicId>()].speed.bitsPerSecond();
    }

    double kvFactor() const
    {
        std::set<double> nicHealths;
        for (const Flow& flow : m_kv.flows)
            if (isLive(flow) && !m_now.isStuck(m_kv, flow))
                nicHealths.insert({nicHealth(flow.ends.from), nicHealth(flow.ends.to)});
        double kv = 1;
        if (!nicHealths.empty())
            kv = std::max(m_question.ratioOf(m_id, Traffic::KvTransfer), 1 / *nicHealths.begin()) *
                 (1 + m_now.lossPenaltyOf(m_kv));
        for (const ReplicaId id : m_service.replicas)
            if (!isDown(id))
                kv = std::max(kv, 1 / m_now.storageLeft(m_cluster.replicas[id].gpus, m_cluster.replicas[id].kv));
        return kv;
    }

    PoolFigures judgePool(const std::vector<ReplicaId>& pool, std::optional<double> offered)
    {
        const bool rated = areRated(pool);
        std::map<ReplicaId, double> serving;
        double nominal = 0;
        double lost = 0;
        for (const ReplicaId id : pool) {
            const double rps = rated ? m_cluster.replicas[id].rps.value_or(1) : 1;
            nominal += rps;
            lost += m_replicas[id].state >= ReplicaState::Restart ? rps : 0;
            if (!isDown(id))
                serving[id] = rps;
            if (rated)
                m_replicas[id].capacity = rps * m_replicas[id].speed;
        }
        PoolFigures figures{.lostShare = lost / nominal};
        if (serving.empty())
            return {.empty = true,
                    .lostShare = 1,
                    .offered = offered.value_or(0),
                    .dropped = offered.value_or(0),
                    .queue = unbounded};
        double allServing = 0;
        for (const auto& [id, rps] : serving)
            allServing += rps;
        for (const auto& [id, rps] : serving)
            figures.offered += offered.value_or(0) * rps / allServing * overloadOf(m_question.faults, id);
        if (rated && offered)
            shareLoad(serving, *offered, m_service.rps.value_or(0) / nominal, figures);
        return figures;
    }

    /// `serving` holds the nominal rps of each replica that is not down.
    void shareLoad(const std::map<ReplicaId, double>& serving, double offered, double healthyUse, PoolFigures& figures)
    {
        double allNominal = 0;
        double allCapacity = 0;
        for (const auto& [id, rps] : serving) {
            allNominal += rps;
            allCapacity += rps * m_replicas[id].speed;
        }
        std::map<ReplicaId, double> parts;
        double allParts = 0;
        for (const auto& [id, rps] : serving)
            allParts += parts[id] = offered * rps / allNominal * overloadOf(m_question.faults, id);

        for (const auto& [id, rps] : serving) {
            const double capacity = rps * m_replicas[id].speed;
            const double load =
                m_service.balancing == Balancing::Health ? allParts * capacity / allCapacity : parts[id];
            m_replicas[id].load = load;
            figures.dropped += std::max(0.0, load - capacity);
            const bool full = !exceeds(1, load / capacity);
            figures.queue = std::max(
                figures.queue, full ? unbounded : (1 - healthyUse) / (1 - load / capacity) / m_replicas[id].speed);
        }
    }

    void addInFlight(ServiceOutcome& outcome, ReplicaRole role, double lostShare) const
    {
        if (lostShare == 0)
            return;
        const std::optional<Duration> time = role == ReplicaRole::Prefill ? m_service.ttftP99 : m_service.requestTime;
        if (outcome.inFlightLost && m_service.rps && time)
            *outcome.inFlightLost += lostShare * *m_service.rps * time->seconds();
        else
            outcome.inFlightLost.reset();
    }

    Duration ttftWith(Duration healthy, double queue, double kv) const
    {
        return (healthy - m_service.kvTransfer) * queue + m_service.kvTransfer * kv;
    }

    bool hasDisturbedKvFlow() const
    {
        const Phase& healthy = *m_question.healthy.phaseOf(m_id, Traffic::KvTransfer);
        for (std::size_t i = 0; i < m_kv.flows.size(); ++i) {
            const Flow& flow = m_kv.flows[i];
            if (isLive(flow) && (m_now.isStuck(m_kv, flow) || flow.ends != healthy.flows[i].ends))
                return true;
        }
        return false;
    }

    ServiceState stateOf(const PoolFigures& worst, double kv) const
    {
        if (worst.empty)
            return ServiceState::Down;
        if (exceeds(worst.dropped, 0))
            return ServiceState::Shedding;
        const double ttftFactor = m_service.ttftP99 ? ttftWith(*m_service.ttftP99, worst.queue, kv) / *m_service.ttftP99
                                                    : std::max(worst.queue, kv);
        if (hasReplicaAtLeast(ReplicaState::Slower) || hasDisturbedKvFlow() || exceeds(ttftFactor, 1.001) ||
            (!hasRates() && isOverloaded()))
            return ServiceState::Degraded;
        const auto couldNotStart = [this](ReplicaId id) {
            return m_now.storageLeft(m_cluster.replicas[id].gpus, m_service.model) == 0;
        };
        return std::ranges::any_of(m_service.replicas, couldNotStart) ? ServiceState::AtRisk : ServiceState::Ok;
    }

    const Question& m_question;
    const Cluster& m_cluster;
    const World& m_now;
    ServiceId m_id;
    const Service& m_service;
    const Phase& m_kv;
    IdVector<ReplicaId, ReplicaOutcome>& m_replicas;
    Totals& m_totals;
};

} // namespace

void judgeServices(const Question& question, Impact& impact)
{
    for (const ReplicaId replica : question.cluster.replicas.ids())
        impact.replicas.add(judgeAlone(question, replica));
    for (const ServiceId service : question.cluster.services.ids())
        impact.services.add(ServiceJudge(question, service, impact).judge());
}

} // namespace faultmap::literal
