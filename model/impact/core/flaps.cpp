#include "model/impact/core/flaps.h"

namespace faultmap::sim {

void Flaps::update(const Faults& faults, const Aftermath& now, const LinkLoads& loads)
{
    m_effects.clear();
    for (const FaultId id : IdRange<FaultId>(0, faults.size())) {
        const auto* flap = std::get_if<Flap>(&faults[id.index()].effect);
        if (!flap)
            continue;
        Faults whileDown = faults;
        whileDown[id.index()].effect = Fail();
        if (!m_during)
            m_during = std::make_unique<Aftermath>(m_baseline);
        m_during->update(whileDown);
        judgeHardware(id, flap->length.seconds(), now);
        judgeFlows(id, flap->length.seconds(), now, loads);
    }
}

FlapEffect& Flaps::blame(Part workload, FaultId fault, double outage)
{
    FlapEffect& effect = m_effects[workerOf(m_baseline.cluster, workload)];
    effect.outage = std::max(effect.outage, outage);
    if (effect.faults.empty() || effect.faults.back() != fault)
        effect.faults.push_back(fault);
    return effect;
}

void Flaps::judgeHardware(FaultId fault, double length, const Aftermath& now)
{
    const Cluster& cluster = m_baseline.cluster;
    for (const auto& [worker, exposure] : m_during->exposures()) {
        const Part workload = workloadOf(cluster, worker);
        if (now.exposureOf(workload).killed())
            continue;
        if (exposure.killed())
            blame(workload, fault, forever);
        for (const StorageUser& user : storageUsesOf(cluster, workload)) {
            if (user.use == StorageUse::Dataset && m_during->storageLeft(workload, user.storage, user.use) <= 0) {
                FlapEffect& effect = blame(workload, fault, 0);
                effect.dataStall = std::max(effect.dataStall, length);
            }
        }
    }
}

void Flaps::judgeFlows(FaultId fault, double length, const Aftermath& now, const LinkLoads& loads)
{
    const Demand& demand = m_baseline.demand;
    for (const auto& [flow, placement] : m_during->rerouting().placed()) {
        const PhaseId phase = demand.flows[flow].phase;
        if (!phase || !demand.phases[phase].hasOutage() || placement.path.sameEnds(now.rerouting().pathOf(flow)))
            continue;
        const Part workload = demand.phases[phase].workload;
        if (placement.cut || !hasNicFailover(m_baseline.cluster, workload))
            blame(workload, fault, length).changesNics |= !placement.cut;
    }
    const double untilRerouted = std::min(length, m_baseline.cluster.convergence.value.seconds());
    for (const auto& [link, state] : m_during->damage().changedLinks())
        if (state.liveCables < now.damage().link(link).liveCables)
            for (const PhaseLoad& entry : loads.on(link))
                if (const Phase& phase = demand.phases[entry.phase]; phase.hasOutage())
                    blame(phase.workload, fault, untilRerouted).reconverges = true;
}

const FlapEffect& Flaps::effectOn(Part workload) const
{
    static const FlapEffect untouched;
    return m_effects.valueOr(workerOf(m_baseline.cluster, workload), untouched);
}

} // namespace faultmap::sim
