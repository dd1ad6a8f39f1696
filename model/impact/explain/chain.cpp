#include "model/impact/explain/chain.h"

namespace faultmap::sim {
namespace {

template <class T>
void append(std::vector<Cause>& chain, std::optional<T>& step)
{
    if (step)
        chain.emplace_back(std::move(*step));
}

template <class Key, class T>
void append(std::vector<Cause>& chain, std::map<Key, T>& steps)
{
    for (auto& [key, step] : steps)
        chain.emplace_back(std::move(step));
}

} // namespace

Chain::Chain(const Situation& situation, Evidence& evidence, Part workload)
    : m_situation(situation), m_cluster(situation.cluster), m_network(situation.baseline.network), m_evidence(evidence),
      m_blame(situation, evidence, workload)
{
}

void Chain::addDeadHardware(Part workload)
{
    const Exposure& exposure = m_situation.aftermath.exposureOf(workload);
    if (!exposure.killed())
        return;
    for (const GpuId gpu : m_cluster.gpusOf(workload)) {
        if (m_situation.damage().isDead(gpu)) {
            m_blame.add(gpu);
        } else if (exposure.nvlinkDead) {
            const NvlinkId domain = m_cluster.hosts[m_cluster.gpus[gpu].host].nvlink;
            if (m_situation.damage().isDead(domain) &&
                contains(m_situation.demand.nvlinkUsers[domain], NvlinkUser{workload, {}}))
                m_blame.add(domain);
        }
    }
}

void Chain::addSlowGpus(Part workload)
{
    const Exposure& exposure = m_situation.aftermath.exposureOf(workload);
    if (!exposure.slowestGpu)
        return;
    m_blame.addAll(m_cluster.gpusOf(workload));
    if (!m_compute || 1 / exposure.worstGpu > m_compute->factor)
        m_compute = cause::ComputeSlower{exposure.slowestGpu, 1 / exposure.worstGpu};
}

void Chain::addStorage(Part workload, StorageId storage, StorageUse use)
{
    const double left = m_situation.aftermath.storageLeft(workload, storage, use);
    if (left >= 1)
        return;
    double& worst = m_storageLeft.try_emplace({storage, use}, left).first->second;
    worst = std::min(worst, left);
    m_blame.add(storage);
    for (const EgressId egress : m_cluster.storage[storage].egresses) {
        m_blame.add(egress);
        if (m_situation.damage().isUnlinked(egress))
            m_blame.addEndpoint(egress);
    }
    if (left < m_situation.damage().storageLeft(storage))
        addUnreachable(workload, storage);
}

void Chain::addUnreachable(Part workload, StorageId storage)
{
    std::vector<HostId> hosts;
    for (const GpuId gpu : m_cluster.gpusOf(workload))
        if (!m_situation.damage().isDead(gpu))
            hosts.push_back(m_cluster.gpus[gpu].host);
    sortUnique(hosts);
    for (const AccessId id : m_situation.rerouting().outOfReach()) {
        const Access& access = m_situation.demand.accesses[id];
        if (access.storage != storage || !std::ranges::binary_search(hosts, access.host))
            continue;
        addBrokenPath({access.flows[0]});
        for (const NicId nic : m_cluster.hosts[access.host].nics)
            if (m_cluster.nics[nic].role == access.role && m_situation.damage().isUnlinked(nic))
                m_blame.addEndpoint(nic);
    }
}

void Chain::addOutage(Part workload)
{
    const FlapEffect& flaps = m_situation.flaps.effectOn(workload);
    m_blame.addAll(flaps.faults);
    bool reconverges = flaps.reconverges && flaps.outage == m_cluster.convergence.value.seconds();
    for (const PhaseId phase : m_situation.demand.phasesOf(workload)) {
        if (!m_situation.demand.phases[phase].hasOutage())
            continue;
        addDetours(phase);
        if (!m_situation.phases[phase].lostCable || m_situation.outageOf(workload) == forever)
            continue;
        reconverges = true;
        for (const Part part : m_evidence.of(phase).crossed)
            if (m_situation.damage().isDead(part))
                m_blame.add(part);
    }
    if (reconverges)
        m_rerouted = cause::Rerouted{m_cluster.convergence.value};
}

void Chain::addBreak(double outage, Duration retryWindow)
{
    if (m_break && (!m_break->outage || m_break->outage->seconds() >= outage))
        return;
    m_break = {outage == forever ? std::nullopt : std::optional(Duration::fromSeconds(outage)), retryWindow};
}

void Chain::addBrokenPath(MovedLane lane)
{
    const Flow& flow = m_situation.demand.flows[lane.flow];
    if (flow.path.cut())
        return;
    const Damage& damage = m_situation.damage();
    const bool linked = damage.isLinked(flow.path.from) && damage.isLinked(flow.path.to);
    if (linked && m_cutSites.emplace(m_network.siteOf(flow.path.from), m_network.siteOf(flow.path.to)).second)
        m_blame.addAll(m_evidence.separating(flow.path.from, flow.path.to));
    for (const auto& [end, matters] : {std::pair(flow.path.from, lane.sender), std::pair(flow.path.to, lane.receiver)})
        if (matters && !damage.isLinked(end))
            m_blame.addEndpoint(m_network.deviceAt(end));
}

void Chain::addStuck(PhaseId id)
{
    const Phase& phase = m_situation.demand.phases[id];
    const Damage& damage = m_situation.damage();
    for (const FlowId flowId : m_evidence.of(id).cut) {
        const Flow& flow = m_situation.demand.flows[flowId];
        const bool ownerDead = flow.access ? damage.isDead(m_situation.demand.accesses[flow.access].host)
                                           : damage.isDead(flow.fromGpu) || damage.isDead(flow.toGpu);
        if (ownerDead)
            continue;
        addBrokenPath({flowId});
        const Link ends = flow.path.cut() ? phase.cutEnds
                                          : Link{m_network.deviceAt(flow.path.from), m_network.deviceAt(flow.path.to)};
        ++m_cuts.try_emplace(phase.traffic, cause::FlowsCut{phase.traffic, 0, ends.from, ends.to}).first->second.flows;
    }
    for (const Blockage& blockage : m_situation.phases[id].blockages) {
        using Reason = cause::FlowsStuck::Reason;
        const bool paused = m_situation.faults[blockage.fault.index()].kind() == FaultKind::Pause;
        m_blame.add(blockage.fault);
        if (paused)
            addPause(blockage.link, phase.priority);
        m_stuck.try_emplace(phase.traffic, cause::FlowsStuck{phase.traffic, paused ? Reason::Pause : Reason::Loss,
                                                             m_network.named(blockage.link)});
    }
}

void Chain::addDetour(MovedLane lane)
{
    addBrokenPath(lane);
    m_evidence.addDetours(lane, m_detours);
}

void Chain::addDetours(PhaseId phase)
{
    if (m_detoured.insert(phase).second)
        for (const FlowId flow : m_evidence.of(phase).moved)
            addDetour({flow});
}

void Chain::addPause(LinkId link, int priority)
{
    const Paused* paused = m_situation.pauses.find(link, priority);
    if (!paused || m_pauses.contains(paused->fault))
        return;
    m_blame.add(paused->fault);
    m_pauses[paused->fault] = {priority, paused->share, m_situation.pauses.linksPausedBy(paused->fault),
                               m_network.named(link)};
}

std::vector<Part> Chain::addContenders(PhaseId phase, LinkId link)
{
    const Contention& contention = m_evidence.contentionOn(link);
    m_blame.addAll(contention.beside);
    m_blame.addNewcomers(contention.grown);
    for (const MovedLane lane : contention.moved)
        addDetour(lane);
    std::vector<Part> others = contention.workloads;
    std::erase(others, wholeWorkload(m_cluster, m_situation.demand.phases[phase].workload));
    return others;
}

void Chain::addSlowPhase(PhaseId id)
{
    const Phase& phase = m_situation.demand.phases[id];
    const PhaseEffect& effect = m_situation.phases[id];
    const Worst<LinkId> onLink = m_situation.phases.linkRatio(id);
    cause::PhaseSlower slower{phase.traffic, m_situation.phases.ratio(id)};
    if (slower.ratio <= 1 + tolerance)
        return;
    m_blame.add(effect.jitter.source);
    if (effect.nvlinkSlowness.value > onLink.value) {
        slower.bottleneck = effect.nvlinkSlowness.source;
        m_blame.add(effect.nvlinkSlowness.source);
    } else if (onLink.source) {
        slower.bottleneck = m_network.named(onLink.source);
        m_blame.addAll(m_evidence.of(id).crossed);
        addDetours(id);
        addPause(onLink.source, phase.priority);
        slower.sharedWith = addContenders(id, onLink.source);
    }
    keepSlowest(std::move(slower));
}

void Chain::addSlowNic(PhaseId phase, NicId nic, double slowness)
{
    if (!nic)
        return;
    m_blame.addEndpoint(nic);
    for (const LinkId link : m_network.linksFrom(m_network.nodeOf(nic)))
        if (m_situation.damage().changedLinks().contains(link))
            keepSlowest({m_situation.demand.phases[phase].traffic, slowness, m_network.named(link)});
}

void Chain::keepSlowest(cause::PhaseSlower slower)
{
    cause::PhaseSlower& kept = m_slowPhases[slower.traffic];
    if (slower.ratio > kept.ratio)
        kept = std::move(slower);
}

void Chain::addLoss(const Worst<FaultId>& penalty)
{
    m_blame.add(penalty.source);
    if (penalty.source && (!m_loss || penalty.value > m_loss->penalty))
        m_loss = cause::LossPenalty{penalty.value};
}

std::vector<Cause> Chain::finish() &&
{
    std::vector<Cause> chain = std::move(m_blame).causes();
    sortUnique(m_detours);
    if (!m_detours.empty())
        chain.emplace_back(cause::NicsChanged{std::move(m_detours)});
    append(chain, m_cuts);
    append(chain, m_pauses);
    append(chain, m_stuck);
    append(chain, m_rerouted);
    for (const auto& [need, left] : m_storageLeft)
        chain.emplace_back(cause::StorageReduced{need.first, need.second, left});
    append(chain, m_break);
    append(chain, m_stall);
    append(chain, m_slowPhases);
    append(chain, m_compute);
    append(chain, m_loss);
    return chain;
}

} // namespace faultmap::sim
