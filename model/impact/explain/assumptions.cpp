#include "model/impact/explain/details.h"

namespace faultmap::sim {
namespace {

using Assumed = Assumption::Kind;

class AssumptionList {
public:
    void addIf(bool leanedOn, Assumed kind, Part workload = {})
    {
        if (!leanedOn)
            return;
        std::vector<Part>& workloads = m_workloads[kind];
        if (workload && (workloads.empty() || workloads.back() != workload))
            workloads.push_back(workload);
    }

    std::vector<Assumption> take() &&
    {
        std::vector<Assumption> list;
        list.reserve(m_workloads.size());
        for (auto& [kind, workloads] : m_workloads)
            list.push_back({kind, std::move(workloads)});
        return list;
    }

private:
    std::map<Assumed, std::vector<Part>> m_workloads;
};

/// What happened to the phases of a job or a replica.
struct PhasesSummary {
    bool slower = false;
    bool changedNics = false;
    bool reconverges = false;
};

PhasesSummary summarize(const Situation& situation, Part workload)
{
    PhasesSummary summary{.slower = bool(situation.aftermath.exposureOf(workload).slowestGpu),
                          .reconverges = situation.flaps.effectOn(workload).reconverges};
    for (const PhaseId phase : situation.demand.phasesOf(workload)) {
        if (!situation.demand.phases[phase].hasOutage())
            continue;
        summary.slower |= situation.phases.ratio(phase) > 1;
        summary.changedNics |= situation.phases[phase].changedNics;
        summary.reconverges |= situation.phases[phase].lostCable;
    }
    return summary;
}

void assumeForJob(const Situation& situation, JobId id, const JobVerdict& verdict, AssumptionList& list)
{
    const Job& job = situation.cluster.jobs[id];
    const JobOutcome& outcome = verdict.outcome;
    const bool stops = outcome.state >= JobState::Restart;
    list.addIf(stops && outcome.lostGpuHours && !job.restart.stated, Assumed::DefaultRestart, id);
    list.addIf(stops && !outcome.lostGpuHours, Assumed::NoCheckpoint, id);
    const bool leansOnStep = verdict.tokensLostPerSecond > 0 || (outcome.step && *outcome.step > job.step.value);
    list.addIf(leansOnStep && !job.step.stated, Assumed::DefaultStep, id);
    if (outcome.state == JobState::Down)
        return;
    const PhasesSummary phases = summarize(situation, id);
    const bool timed = verdict.outage > 0 && verdict.outage != forever;
    const FlapEffect& flaps = situation.flaps.effectOn(id);
    list.addIf(phases.slower && !job.comm && job.gpus.size() > 1, Assumed::NoComm, id);
    list.addIf(timed && !job.retryWindow.stated, Assumed::DefaultRetryWindow, id);
    list.addIf(timed && phases.reconverges && !situation.cluster.convergence.stated, Assumed::DefaultConvergence);
    list.addIf((phases.changedNics || flaps.changesNics) && !job.nicFailover, Assumed::NoNicFailover, id);
}

void assumeForService(const Situation& situation, ServiceId id, const ServiceVerdict& verdict, AssumptionList& list)
{
    const Cluster& cluster = situation.cluster;
    const Service& service = cluster.services[id];
    const bool complete = hasRates(cluster, service) && service.requestTime && service.ttftP99;
    list.addIf(!complete && !situation.faults.empty(), Assumed::NoServiceRates, id);
    for (const ReplicaVerdict& member : verdict.replicas) {
        if (member.down())
            continue;
        const Replica& replica = cluster.replicas[member.id];
        const PhasesSummary phases = summarize(situation, member.id);
        list.addIf(phases.slower && replica.gpus.size() > 1 && !replica.comm.stated, Assumed::DefaultReplicaComm, id);
        list.addIf(phases.reconverges && member.outage != forever && !cluster.convergence.stated,
                   Assumed::DefaultConvergence);
    }
}

bool splitsTraffic(const Situation& situation)
{
    const Network& network = situation.baseline.network;
    return std::any_of(situation.loads.changedLinks().begin(), situation.loads.changedLinks().end(),
                       [&](const auto& change) {
                           return network.isSwitch(network.from(change.first)) &&
                                  network.isSwitch(network.to(change.first));
                       }) ||
           std::any_of(situation.phases.touched().begin(), situation.phases.touched().end(), [&](const auto& touched) {
               const LinkId link = touched.second.use.source;
               return link && network.isSwitch(network.from(link)) && network.isSwitch(network.to(link));
           });
}

} // namespace

void addAssumptions(const Simulation& simulation, Impact& impact)
{
    const Situation& situation = simulation.situation();
    const Cluster& cluster = situation.cluster;
    AssumptionList list;
    for (const JobId job : cluster.jobs.ids())
        list.addIf(cluster.jobs[job].assumed, Assumed::AssumedJob, job);
    for (const auto& [id, verdict] : simulation.jobs())
        assumeForJob(situation, id, verdict, list);
    for (const auto& [id, verdict] : simulation.services())
        assumeForService(situation, id, verdict, list);
    for (const Fault& fault : situation.faults) {
        list.addIf(fault.kind() == FaultKind::Pause && !cluster.qos.priorities, Assumed::DefaultQos);
        list.addIf(fault.kind() == FaultKind::Loss && !cluster.lossPenalty.stated, Assumed::DefaultLossPenalty);
    }
    list.addIf(cluster.routing == Routing::Ecmp && splitsTraffic(situation), Assumed::EvenEcmp);
    impact.assumptions = std::move(list).take();
}

} // namespace faultmap::sim
