#include "model/impact/explain/chain.h"
#include "model/impact/explain/why.h"

namespace faultmap::sim {
namespace {

void addUnlinkedHosts(const Situation& situation, Chain& chain, const Replica& replica)
{
    const auto linked = [&](NicId nic) { return situation.damage().isLinked(situation.baseline.network.nodeOf(nic)); };
    for (const GpuId gpu : replica.gpus) {
        const IdRange<NicId> nics = situation.cluster.hosts[situation.cluster.gpus[gpu].host].nics;
        if (std::none_of(nics.begin(), nics.end(), linked))
            for (const NicId nic : nics)
                chain.blame().addEndpoint(nic);
    }
}

void addReplica(const Situation& situation, Chain& chain, const ReplicaVerdict& verdict)
{
    const ReplicaId id = verdict.id;
    const Replica& replica = situation.cluster.replicas[id];
    const Exposure& exposure = situation.aftermath.exposureOf(id);
    const PhaseId phase = situation.demand.replicaPhase[id];
    chain.blame().add(id);
    if (exposure.killed() || situation.damage().isDead(id)) {
        chain.addDeadHardware(id);
        return;
    }
    if (verdict.outage > replicaRetryWindow.seconds() + tolerance && !situation.phases.isStuck(phase)) {
        chain.addOutage(id);
        chain.addBreak(verdict.outage, replicaRetryWindow);
    }
    if (verdict.modelDead)
        chain.addStorage(id, situation.cluster.services[replica.service].model, StorageUse::Model);
    if (!verdict.down() || verdict.kvLeft <= 0)
        chain.addStorage(id, replica.kv, StorageUse::Kv);
    if (verdict.down()) {
        chain.addStuck(phase);
        if (exposure.hostUnlinked)
            addUnlinkedHosts(situation, chain, replica);
        return;
    }
    if (replica.commShare() > 0)
        chain.addSlowPhase(phase);
    chain.addSlowGpus(id);
    chain.addLoss(situation.phases[phase].lossPenalty);
    chain.blame().add(situation.overloadOf(id).source);
}

void addTransfer(const Situation& situation, Chain& chain, PhaseId phase, const ServiceVerdict& verdict)
{
    const KvVerdict& transfer = verdict.transfer;
    if (transfer.stuck || std::ranges::any_of(verdict.replicas, &ReplicaVerdict::cutOff))
        chain.addStuck(phase);
    if (transfer.changedNics)
        chain.addDetours(phase);
    if (transfer.factor <= 1 + tolerance)
        return;
    chain.addSlowPhase(phase);
    chain.addSlowNic(phase, transfer.nicSlowness.source, transfer.nicSlowness.value);
    chain.addLoss(situation.phases[phase].lossPenalty);
}

void appendReplicas(const ServiceVerdict& verdict, std::vector<Cause>& why)
{
    cause::ReplicasRestart restart;
    cause::ReplicasSlower slower;
    for (const ReplicaVerdict& replica : verdict.replicas) {
        if (replica.outcome.state == ReplicaState::Restart)
            restart.replicas.push_back(replica.id);
        if (!replica.down() && replica.outcome.speed < 1 - tolerance) {
            slower.replicas.push_back(replica.id);
            slower.speed = std::min(slower.speed, replica.outcome.speed);
        }
    }
    if (!verdict.outcome.replicasDown.empty())
        why.emplace_back(cause::ReplicasDown{verdict.outcome.replicasDown});
    if (!restart.replicas.empty())
        why.emplace_back(std::move(restart));
    if (!slower.replicas.empty())
        why.emplace_back(std::move(slower));
}

/// Where there are rates, the pools' use tells of an overload.
void appendUnratedLoad(const Situation& situation, ServiceId id, const ServiceVerdict& verdict, std::vector<Cause>& why)
{
    if (verdict.outcome.state == ServiceState::Down || hasRates(situation.cluster, situation.cluster.services[id]))
        return;
    double factor = 1;
    for (const ReplicaVerdict& replica : verdict.replicas)
        if (!replica.down())
            factor = std::max(factor, situation.overloadOf(id).value * situation.overloadOf(replica.id).value);
    if (factor > 1 + tolerance)
        why.emplace_back(cause::LoadRaised{factor});
}

void appendFigures(const Service& service, const ServiceVerdict& verdict, std::vector<Cause>& why)
{
    const ServiceOutcome& outcome = verdict.outcome;
    const bool down = outcome.state == ServiceState::Down;
    bool full = false;
    for (const PoolVerdict& pool : verdict.pools) {
        full |= pool.use >= 1 - tolerance;
        if (pool.left == 0)
            why.emplace_back(cause::PoolEmpty{pool.role});
        else if (!down && (pool.use > pool.healthyUse + tolerance || pool.use >= 1 - tolerance))
            why.emplace_back(cause::PoolBusier{pool.role, pool.healthyUse, pool.use});
    }
    if (!down && outcome.kvFactor > 1 + tolerance)
        why.emplace_back(cause::KvSlower{outcome.kvFactor});
    if (const double dropped = outcome.droppedRps.value_or(0); dropped > 0)
        why.emplace_back(cause::RequestsDropped{dropped});
    if (!down && service.ttftP99 && (outcome.ttftP99 ? *outcome.ttftP99 > *service.ttftP99 * (1 + tolerance) : full))
        why.emplace_back(cause::TtftChanged{*service.ttftP99, outcome.ttftP99});
}

} // namespace

std::vector<Cause> whyService(const Situation& situation, Evidence& evidence, ServiceId id,
                              const ServiceVerdict& verdict)
{
    if (verdict.outcome.state == ServiceState::Ok)
        return {};
    Chain chain(situation, evidence, id);
    chain.blame().add(situation.overloadOf(id).source);
    for (const ReplicaVerdict& replica : verdict.replicas)
        addReplica(situation, chain, replica);
    addTransfer(situation, chain, situation.demand.kvPhase[id], verdict);
    std::vector<Cause> why = std::move(chain).finish();
    appendReplicas(verdict, why);
    appendUnratedLoad(situation, id, verdict, why);
    appendFigures(situation.cluster.services[id], verdict, why);
    return why;
}

} // namespace faultmap::sim
