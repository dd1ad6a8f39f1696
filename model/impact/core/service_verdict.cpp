#include "model/impact/core/service_verdict.h"

namespace faultmap::sim {
namespace {

constexpr double noticeablySlower = 0.999;

} // namespace

ServiceJudge::ServiceJudge(const Situation& situation)
    : m_situation(situation), m_placedKvFlows(situation.demand.phases.size()),
      m_newlyStuck(situation.demand.kvPairs.size()), m_blocked(situation.demand.flows.size()),
      m_placeInService(situation.cluster.replicas.size())
{
    for (const Service& service : situation.cluster.services)
        for (std::uint32_t place = 0; place < service.replicas.size(); ++place)
            m_placeInService[service.replicas[place]] = place;
}

void ServiceJudge::restart()
{
    m_placedKvFlows.clear();
    m_newlyStuck.clear();
    m_blocked.clear();
    for (const auto& [id, placement] : m_situation.rerouting().placed()) {
        const Flow& flow = m_situation.demand.flows[id];
        if (!flow.pair)
            continue;
        if (placement.cut)
            ++m_newlyStuck[flow.pair];
        else
            m_placedKvFlows[flow.phase].push_back(id);
    }
}

ServiceVerdict ServiceJudge::judge(ServiceId id)
{
    const Service& service = m_situation.cluster.services[id];
    ServiceVerdict verdict;
    verdict.replicas.reserve(service.replicas.size());
    for (const ReplicaId replica : service.replicas)
        verdict.replicas.push_back(judgeReplica(replica));
    const PhaseId transfer = m_situation.demand.kvPhase[id];
    findBlockedFlows(transfer);
    if (m_situation.phases.isStuck(transfer))
        dropCutOffReplicas(id, verdict);
    judgeTransfer(id, verdict);
    serveRequests(m_situation, id, verdict);
    return verdict;
}

ReplicaVerdict ServiceJudge::judgeReplica(ReplicaId id) const
{
    const Replica& replica = m_situation.cluster.replicas[id];
    const Aftermath& aftermath = m_situation.aftermath;
    const Exposure& exposure = aftermath.exposureOf(id);
    const PhaseId phase = m_situation.demand.replicaPhase[id];
    const double health = m_situation.damage().health(id);

    ReplicaVerdict verdict{.id = id, .outage = m_situation.outageOf(id)};
    verdict.kvLeft = aftermath.storageLeft(id, replica.kv, StorageUse::Kv);
    verdict.modelDead =
        aftermath.storageLeft(id, m_situation.cluster.services[replica.service].model, StorageUse::Model) <= 0;
    const bool restarts = verdict.outage > replicaRetryWindow.seconds() + tolerance;
    if (health <= 0 || exposure.killed() || exposure.hostUnlinked || m_situation.phases.isStuck(phase) ||
        verdict.kvLeft <= 0 || (restarts && verdict.modelDead)) {
        verdict.outcome = {ReplicaState::Down, 0};
        return verdict;
    }
    const double comm = replica.commShare();
    const double time = 1 + (1 - comm) * (1 / exposure.worstGpu - 1) + comm * (m_situation.phases.ratio(phase) - 1);
    verdict.outcome.speed = health / time / (1 + m_situation.phases[phase].lossPenalty.value);
    if (restarts)
        verdict.outcome.state = ReplicaState::Restart;
    else if (verdict.outcome.speed < noticeablySlower - tolerance)
        verdict.outcome.state = ReplicaState::Slower;
    return verdict;
}

bool ServiceJudge::isBlocked(FlowId flow)
{
    const Network& network = m_situation.baseline.network;
    const int priority = m_situation.demand.phases[m_situation.demand.flows[flow].phase].priority;
    const Path path = m_situation.rerouting().pathOf(flow);
    bool blocked = false;
    const auto check = [&](LinkId link, double) { blocked = blocked || m_situation.phases.blocks(link, priority); };
    forEachEndLink(network, path, check);
    for (const Stage stage : allStages) {
        if (blocked || !path.route)
            break;
        const SiteId site =
            stage == Stage::Middle ? SiteId() : network.siteOf(stage == Stage::First ? path.from : path.to);
        const auto [known, isNew] = m_blockedStages.try_emplace({path.route->id, stage, site});
        if (isNew) {
            forEachTrunk(network, path, stage, check);
            known->second = blocked;
        }
        blocked = known->second;
    }
    return blocked;
}

void ServiceJudge::findBlockedFlows(PhaseId phase)
{
    if (m_situation.phases[phase].blockages.empty())
        return;
    m_blockedStages.clear();
    for (const FlowId flow : m_situation.demand.phases[phase].flows)
        if (isBlocked(flow) && m_blocked.insert(flow))
            ++m_newlyStuck[m_situation.demand.flows[flow].pair];
}

std::size_t ServiceJudge::stuckFlows(KvPairId pair) const
{
    return m_situation.demand.kvPairs[pair].cutFlows + m_newlyStuck.valueOr(pair, 0);
}

void ServiceJudge::dropCutOffReplicas(ServiceId id, ServiceVerdict& verdict)
{
    enum class Partners : std::uint8_t { None, AllStuck, Reachable };
    std::vector<Partners> partners(verdict.replicas.size(), Partners::None);
    for (const KvPairId pairId : m_situation.demand.servicePairs[id]) {
        const KvPair& pair = m_situation.demand.kvPairs[pairId];
        const std::array ends{m_placeInService[pair.prefill], m_placeInService[pair.decode]};
        if (verdict.replicas[ends[0]].down() || verdict.replicas[ends[1]].down())
            continue;
        for (const std::uint32_t end : ends)
            partners[end] =
                std::max(partners[end], stuckFlows(pairId) < pair.flows ? Partners::Reachable : Partners::AllStuck);
    }
    for (std::size_t place = 0; place < partners.size(); ++place) {
        if (partners[place] == Partners::AllStuck) {
            verdict.replicas[place].outcome = {ReplicaState::Down, 0};
            verdict.replicas[place].cutOff = true;
        }
    }
}

void ServiceJudge::judgeTransfer(ServiceId id, ServiceVerdict& verdict)
{
    const Demand& demand = m_situation.demand;
    const PhaseId phase = demand.kvPhase[id];
    if (!m_situation.phases.touched().contains(phase) && !m_situation.phases.isStuck(phase))
        return;
    const auto isLive = [&](KvPairId pair) {
        return !verdict.replicas[m_placeInService[demand.kvPairs[pair].prefill]].down() &&
               !verdict.replicas[m_placeInService[demand.kvPairs[pair].decode]].down();
    };
    KvVerdict& transfer = verdict.transfer;
    bool carries = false;
    for (const KvPairId pair : demand.servicePairs[id]) {
        if (isLive(pair)) {
            transfer.stuck = transfer.stuck || stuckFlows(pair) > 0;
            carries = carries || stuckFlows(pair) < demand.kvPairs[pair].flows;
        }
    }
    // Every flow at a harmed NIC has been placed afresh.
    for (const FlowId flow : m_placedKvFlows[phase]) {
        if (!isLive(demand.flows[flow].pair) || m_blocked.contains(flow))
            continue;
        const Path path = m_situation.rerouting().pathOf(flow);
        transfer.changedNics = transfer.changedNics || !path.sameEnds(demand.flows[flow].path);
        for (const NodeId end : {path.from, path.to}) {
            const NicId nic = m_situation.baseline.network.deviceAt(end).as<NicId>();
            transfer.nicSlowness.raise(1 / m_situation.damage().nicHealth(nic), nic);
        }
    }
    if (carries)
        transfer.factor = std::max(m_situation.phases.ratio(phase), transfer.nicSlowness.value) *
                          (1 + m_situation.phases[phase].lossPenalty.value);
}

} // namespace faultmap::sim
