#include "model/cluster/fault_spelling.h"
#include "model/impact/explain/details.h"

namespace faultmap::sim {
namespace {

using Do = Action::Kind;

void addIfAny(Impact& impact, Do kind, Part workload, std::vector<Part> parts)
{
    sortUnique(parts);
    if (!parts.empty())
        impact.actions.push_back({kind, workload, std::move(parts)});
}

std::vector<Part> hostsToDrain(const Situation& situation)
{
    std::vector<Part> hosts;
    for (const auto& [gpu, health] : situation.damage().harmed(PartKind::Gpu))
        hosts.emplace_back(situation.cluster.gpus[GpuId(gpu.index())].host);
    for (const auto& [domain, health] : situation.damage().harmed(PartKind::Nvlink))
        std::ranges::copy(situation.cluster.nvlinks[NvlinkId(domain.index())].hosts, std::back_inserter(hosts));
    return hosts;
}

std::vector<Part> partsToRepair(const Faults& faults)
{
    std::vector<Part> parts;
    for (const Fault& fault : faults)
        std::ranges::copy_if(fault.parts, std::back_inserter(parts),
                             [](Part part) { return isComponent(part.kind()); });
    return parts;
}

/// For each kind of fault but `fail`, the parts that the chains of suffering workloads start from.
std::map<FaultKind, std::vector<Part>> partsThatHurt(const Impact& impact)
{
    std::map<FaultKind, std::vector<Part>> parts;
    const auto add = [&](const std::vector<Cause>& why) {
        for (const Cause& step : why)
            if (const auto* told = std::get_if<cause::FaultInForce>(&step);
                told && told->fault.kind() != FaultKind::Fail)
                std::ranges::copy(told->fault.parts, std::back_inserter(parts[told->fault.kind()]));
    };
    for (const JobOutcome& job : impact.jobs)
        if (job.state != JobState::Ok)
            add(job.why);
    for (const ServiceOutcome& service : impact.services)
        add(service.why);
    for (auto& [kind, named] : parts)
        sortUnique(named);
    return parts;
}

/// Adaptive routing gets what it can from a slow switch or trunk, so there shutting it down would only lose more.
bool helpsToShutDown(const Situation& situation, FaultKind kind, Part part)
{
    const Cluster& cluster = situation.cluster;
    const CableId cable = part.as<CableId>();
    if ((!cable && part.kind() != PartKind::Nic && part.kind() != PartKind::Switch) || situation.damage().isDead(part))
        return false;
    return kind != FaultKind::Degrade || cluster.routing == Routing::Ecmp || part.kind() == PartKind::Nic;
}

std::vector<Part> partsToShutDown(const Situation& situation, const Impact& impact)
{
    std::vector<Part> parts;
    for (const auto& [kind, named] : partsThatHurt(impact))
        for (const Part part : expandGroups(situation.cluster, named))
            if (helpsToShutDown(situation, kind, part))
                parts.push_back(part);
    return parts;
}

std::vector<Part> nicsToExclude(const Situation& situation, const Evidence& evidence, JobId id)
{
    std::vector<Detour> detours;
    if (!situation.cluster.jobs[id].nicFailover)
        for (const PhaseId phase : situation.demand.jobPhases[id])
            for (const FlowId flow : evidence.of(phase).moved)
                evidence.addDetours({flow}, detours);
    std::vector<Part> nics(detours.size());
    std::ranges::transform(detours, nics.begin(), &Detour::from);
    return nics;
}

void addJobActions(const Situation& situation, const Evidence& evidence, JobId id, const JobVerdict& verdict,
                   Impact& impact)
{
    const Job& job = situation.cluster.jobs[id];
    const JobOutcome& outcome = impact.jobs[id];
    if (outcome.recovery == Recovery::InPlace) {
        std::vector<Part> nics = nicsToExclude(situation, evidence, id);
        if (nics.empty())
            impact.actions.push_back({Do::RestartInPlace, id});
        addIfAny(impact, Do::ExcludeNics, id, std::move(nics));
    } else if (outcome.recovery == Recovery::Spare) {
        impact.actions.push_back({Do::TakeSpares, id, asParts(outcome.sparesTaken)});
    } else if (outcome.gpusAfter) {
        impact.actions.push_back({Do::Shrink, id, {}, static_cast<double>(*outcome.gpusAfter)});
    } else if (outcome.recovery == Recovery::Wait) {
        impact.actions.push_back({Do::WaitForRepair, id, asParts(outcome.lostHosts)});
    }
    if (outcome.recovery && job.checkpoint && job.checkpoint->every)
        impact.actions.push_back({Do::RollBack, id, {}, job.checkpoint->every->seconds() / 2});
    if (job.checkpoint && verdict.checkpointLeft <= 0)
        impact.actions.push_back({Do::MoveCheckpoints, id, {job.checkpoint->to}});
}

/// A replica whose own host is off the network says nothing about where a new one would start.
bool cannotLoadModel(const Situation& situation, const Service& service, const ServiceVerdict& verdict)
{
    return std::ranges::any_of(verdict.replicas, [&](const ReplicaVerdict& replica) {
        return replica.modelDead && (situation.damage().storageLeft(service.model) <= 0 ||
                                     !situation.aftermath.exposureOf(replica.id).hostUnlinked);
    });
}

void addServiceActions(const Situation& situation, ServiceId id, const ServiceVerdict& verdict, Impact& impact)
{
    const Service& service = situation.cluster.services[id];
    if (verdict.outcome.state == ServiceState::Shedding) {
        const double use = std::ranges::max_element(verdict.pools, {}, &PoolVerdict::use)->use;
        impact.actions.push_back({Do::Throttle, id, {}, use > 1 ? verdict.outcome.offeredRps.value_or(0) / use : 0});
    }
    if (cannotLoadModel(situation, service, verdict))
        impact.actions.push_back({Do::HoldRestarts, id, {service.model}});
    else
        addIfAny(impact, Do::ReplaceReplicas, id, asParts(verdict.outcome.replicasDown));
}

} // namespace

void addActions(const Simulation& simulation, const Evidence& evidence, Impact& impact)
{
    const Situation& situation = simulation.situation();
    addIfAny(impact, Do::ShutDown, {}, partsToShutDown(situation, impact));
    addIfAny(impact, Do::Drain, {}, hostsToDrain(situation));
    for (const auto& [id, verdict] : simulation.jobs())
        addJobActions(situation, evidence, id, verdict, impact);
    for (const auto& [id, verdict] : simulation.services())
        addServiceActions(situation, id, verdict, impact);
    addIfAny(impact, Do::Repair, {}, partsToRepair(impact.faults));
    if (!impact.totals.tenants.empty())
        impact.actions.push_back({Do::Tell, {}, asParts(impact.totals.tenants)});
}

} // namespace faultmap::sim
