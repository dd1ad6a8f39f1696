#include "model/impact/core/situation.h"

namespace faultmap::sim {

void Situation::update(const Faults& inForce)
{
    faults = inForce;
    aftermath.update(inForce);
    pauses.update(inForce, damage(), rerouting());
    loads.update(rerouting(), baseline.classes.any() && baseline.classes.holdUnder(damage()) && pauses.keepClasses());
    phases.update(inForce);
    flaps.update(inForce, aftermath, loads);
    overloads.clear();
    for (const FaultId id : IdRange<FaultId>(0, faults.size()))
        if (const auto* overload = std::get_if<Overload>(&faults[id.index()].effect))
            for (const Part part : faults[id.index()].parts)
                overloads.try_emplace(part, Worst<FaultId>{overload->times, id})
                    .first->second.raise(overload->times, id);
}

double Situation::outageOf(Part workload) const
{
    double outage = flaps.effectOn(workload).outage;
    for (const PhaseId phase : demand.phasesOf(workload)) {
        if (!demand.phases[phase].hasOutage())
            continue;
        if (phases[phase].changedNics && !hasNicFailover(cluster, workload))
            return forever;
        if (phases[phase].lostCable)
            outage = std::max(outage, cluster.convergence.value.seconds());
    }
    return outage;
}

Worst<FaultId> Situation::overloadOf(Part workload) const
{
    const auto found = overloads.find(workload);
    return found == overloads.end() ? Worst<FaultId>{1} : found->second;
}

} // namespace faultmap::sim
