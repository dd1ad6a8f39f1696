#include "model/impact/explain/details.h"

namespace faultmap::sim {
namespace {

using Doubt = Caveat::Kind;

bool commOmits(const Cluster& cluster, const Phase& phase)
{
    if (!phase.isDimension())
        return false;
    const Job& job = cluster.jobs[phase.workload.as<JobId>()];
    return job.comm && !(*job.comm)[static_cast<Dimension>(phase.traffic)];
}

void addPhaseCaveats(const Situation& situation, PhaseId id, std::vector<Caveat>& caveats)
{
    const Phase& phase = situation.demand.phases[id];
    // A dimension inside NVLink has no flows, but leaving it out still hides a slow NVLink.
    if ((phase.hasFlows() || situation.phases.ratio(id) > 1) && commOmits(situation.cluster, phase))
        caveats.push_back({Doubt::CommOmitsDimension, phase.workload, phase.traffic});
    if (phase.stretch > 1)
        caveats.push_back({Doubt::CongestedWhenHealthy, phase.workload, phase.traffic,
                           situation.baseline.network.named(phase.busiest), phase.stretch});
    if (phase.cutFlows > 0)
        caveats.push_back({Doubt::CutWhenHealthy, phase.workload, phase.traffic, phase.cutEnds});
    if (situation.phases[id].longer)
        caveats.push_back({Doubt::PathLonger, phase.workload, phase.traffic});
}

/// Once for each workload and storage system. Dataset reads have a phase, which tells of them.
void addStorageOutOfReach(const Situation& situation, std::vector<Caveat>& caveats)
{
    const Cluster& cluster = situation.cluster;
    std::set<std::pair<Part, StorageId>> told;
    for (const auto& [storage, host] : situation.demand.outOfReach)
        for (const GpuId gpu : cluster.hosts[host].gpus)
            for (const Part workload : cluster.workloadsOn(gpu))
                for (const StorageUser& user : storageUsesOf(cluster, workload))
                    if (user.storage == storage && user.use != StorageUse::Dataset &&
                        told.emplace(workload, storage).second)
                        caveats.push_back({Doubt::CutWhenHealthy, workload, std::nullopt, Link{host, storage}});
}

double commOverStep(const Situation& situation, JobId id)
{
    const Duration step = situation.cluster.jobs[id].step.value;
    Duration comm;
    for (const PhaseId phase : situation.demand.jobPhases[id])
        comm += situation.demand.phases[phase].time;
    return step > Duration() ? comm / step : 0;
}

/// The offered load over the capacity of the smallest pool whose capacity is known; 0 if there is none.
double healthyUseOf(const Cluster& cluster, const Service& service)
{
    constexpr double unknown = std::numeric_limits<double>::infinity();
    if (!service.rps)
        return 0;
    std::map<ReplicaRole, double> capacities;
    for (const ReplicaId replica : service.replicas)
        capacities[cluster.replicas[replica].role] += cluster.replicas[replica].rps.value_or(unknown);
    double use = 0;
    for (const auto& [role, capacity] : capacities)
        use = std::max(use, capacity > 0 ? *service.rps / capacity : 1);
    return use;
}

} // namespace

void addCaveats(const Situation& situation, Impact& impact)
{
    const Cluster& cluster = situation.cluster;
    std::vector<Caveat>& caveats = impact.caveats;
    if (cluster.jobs.empty() && cluster.services.empty())
        caveats.push_back({Doubt::NoWorkloads});
    if (cluster.approximate)
        caveats.push_back({Doubt::ApproximateCabling});
    for (const PhaseId phase : situation.demand.phases.ids())
        addPhaseCaveats(situation, phase, caveats);
    for (const JobId job : cluster.jobs.ids())
        if (const double share = commOverStep(situation, job); share >= 1 - tolerance)
            caveats.push_back({.kind = Doubt::CommFillsStep, .workload = job, .amount = share});
    addStorageOutOfReach(situation, caveats);
    for (const ServiceId service : cluster.services.ids())
        if (const double use = healthyUseOf(cluster, cluster.services[service]); use >= 1 - tolerance)
            caveats.push_back({.kind = Doubt::ServiceOverloadedWhenHealthy, .workload = service, .amount = use});
    std::set<int> lossy;
    for (const Fault& fault : situation.faults)
        if (const auto* pause = std::get_if<Pause>(&fault.effect))
            if (!cluster.qos.settingsOf(pause->priority).lossless && lossy.insert(pause->priority).second)
                caveats.push_back(
                    {.kind = Doubt::PauseOnLossyPriority, .amount = static_cast<double>(pause->priority)});
    std::ranges::stable_sort(caveats, {}, &Caveat::kind);
}

} // namespace faultmap::sim
