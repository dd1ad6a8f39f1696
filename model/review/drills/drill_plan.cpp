#include "model/review/drills/drills.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"

namespace faultmap {
namespace {

/// Each costs a question to the model.
constexpr std::size_t mostDrillCandidates = 8;
constexpr double drillOverload = 2;
constexpr double drillStorageShare = 0.1;

/// Jobs before services, and the larger first.
std::vector<Part> workloadsToDrill(const Cluster& cluster)
{
    std::vector<std::pair<std::size_t, Part>> sized;
    for (const JobId id : cluster.jobs.ids())
        sized.emplace_back(cluster.jobs[id].gpus.size(), id);
    for (const ServiceId id : cluster.services.ids())
        sized.emplace_back(cluster.gpusOf(id).size(), id);
    std::stable_sort(sized.begin(), sized.end(), [](const auto& a, const auto& b) {
        return std::pair(a.second.kind(), a.first) > std::pair(b.second.kind(), b.first);
    });
    std::vector<Part> workloads;
    for (const auto& [gpus, workload] : sized)
        if (gpus > 0)
            workloads.push_back(workload);
    return workloads;
}

NicId firstCabledNicOf(const Cluster& cluster, std::span<const GpuId> gpus)
{
    for (const GpuId gpu : gpus)
        for (const NicId nic : cluster.nicsOf(gpu))
            if (cluster.isCabled(nic))
                return nic;
    return {};
}

/// The cables from the NIC's leaf to one switch above it, or else beside it.
std::vector<Part> uplinkAbove(const Cluster& cluster, NicId nic)
{
    for (const SwitchId leaf : cluster.switchesAt(nic)) {
        std::vector<SwitchId> neighbours = cluster.switchesAt(leaf);
        std::erase_if(neighbours, [&](SwitchId id) { return cluster.switches[id].tier == Tier::Management; });
        putFirst(neighbours, [&](SwitchId id) { return cluster.switches[id].tier != Tier::Leaf; });
        if (!neighbours.empty())
            return asParts(cluster.cablesBetween(leaf, neighbours.front()));
    }
    return {};
}

std::vector<StorageId> storageUsedBy(const Cluster& cluster, Part workload)
{
    std::vector<StorageId> used;
    if (const auto id = workload.as<JobId>()) {
        const Job& job = cluster.jobs[id];
        used = {job.dataset ? job.dataset->from : StorageId(), job.checkpoint ? job.checkpoint->to : StorageId()};
    } else {
        const Service& service = cluster.services[workload.as<ServiceId>()];
        for (const ReplicaId replica : service.replicas)
            used.push_back(cluster.replicas[replica].kv);
        used.push_back(service.model);
    }
    std::erase(used, StorageId());
    return used;
}

/// Where a drill of this kind would reach this workload.
Faults drillFaultsFor(const Cluster& cluster, DrillKind kind, Part workload)
{
    const std::vector<GpuId> gpus = cluster.gpusOf(workload);
    const NicId nic = firstCabledNicOf(cluster, gpus);
    Faults faults;
    const auto offer = [&](Part part, const Effect& effect) {
        if (part)
            faults.push_back({{part}, effect});
    };
    switch (kind) {
    case DrillKind::Host:
        offer(cluster.hostOf(gpus.front()), Fail{});
        break;
    case DrillKind::Gpu: // At the other end from the host's drill, so that the two try different hardware.
        offer(gpus.back(), Fail{});
        break;
    case DrillKind::Rail:
        offer(nic ? cluster.nics[nic].rail : RailId(), Fail{});
        break;
    case DrillKind::Uplink:
        if (std::vector<Part> cables = nic ? uplinkAbove(cluster, nic) : std::vector<Part>(); !cables.empty())
            faults.push_back({std::move(cables), Fail{}});
        break;
    case DrillKind::Pfc:
        if (const int priority = cluster.priorityOf(workload); cluster.qos.settingsOf(priority).lossless)
            offer(nic, Pause{priority});
        break;
    case DrillKind::DecodeOverload:
        if (const auto service = workload.as<ServiceId>()) {
            const std::vector<ReplicaId>& replicas = cluster.services[service].replicas;
            const auto decoder = std::ranges::find_if(
                replicas, [&](ReplicaId id) { return cluster.replicas[id].role != ReplicaRole::Prefill; });
            offer(decoder == replicas.end() ? ReplicaId() : *decoder, Overload{drillOverload});
        }
        break;
    case DrillKind::SlowStorage:
        for (const StorageId storage : storageUsedBy(cluster, workload))
            offer(storage, Degrade{drillStorageShare});
        break;
    }
    return faults;
}

Faults drillCandidates(const Cluster& cluster, DrillKind kind)
{
    Faults candidates;
    for (const Part workload : workloadsToDrill(cluster))
        for (const Fault& fault : drillFaultsFor(cluster, kind, workload))
            if (candidates.size() < mostDrillCandidates && !contains(candidates, fault))
                candidates.push_back(fault);
    // A pool that only decodes is what this drill is about.
    putFirst(candidates, [&](const Fault& fault) {
        const auto replica = fault.parts.front().as<ReplicaId>();
        return replica && cluster.replicas[replica].role == ReplicaRole::Decode;
    });
    return candidates;
}

DrillObstacle obstacleWithoutCandidates(const Cluster& cluster, DrillKind kind)
{
    constexpr std::array byKind{DrillObstacle::NoWorkloads, DrillObstacle::NoWorkloads,       DrillObstacle::NoRail,
                                DrillObstacle::NoUplink,    DrillObstacle::NoLosslessTraffic, DrillObstacle::NoService,
                                DrillObstacle::NoStorage};
    const bool isIdle = cluster.jobs.empty() && cluster.services.empty();
    return isIdle ? DrillObstacle::NoWorkloads : byKind[static_cast<std::size_t>(kind)];
}

Drill drillWith(const Engine& engine, DrillKind kind, const Fault& fault)
{
    const Cluster& cluster = engine.cluster();
    return {kind,
            std::nullopt,
            {fault},
            {foldedReference(cluster, fault.parts),
             {{fault.kind(), spellFault(cluster, fault)}},
             predictEffects(engine, {fault})}};
}

/// Why this part cannot be the target of this kind of drill, if so.
std::optional<Message> drillTargetProblem(const Cluster& cluster, DrillKind kind, std::span<const Part> parts)
{
    const Part first = parts.front();
    const auto isOne = [&](PartKind wanted) { return parts.size() == 1 && first.kind() == wanted; };
    const auto unless = [](bool fits, const Message& expected) {
        return fits ? std::nullopt : std::optional(expected);
    };
    const auto joinsSwitches = [&](Part part) {
        const auto id = part.as<CableId>();
        return id && cluster.cables[id].from.device.as<SwitchId>() && cluster.cables[id].to.device.as<SwitchId>();
    };
    switch (kind) {
    case DrillKind::Host:
        return unless(isOne(PartKind::Host), Message("one host"));
    case DrillKind::Gpu:
        return unless(isOne(PartKind::Gpu), Message("one GPU, as HOST/gpu0"));
    case DrillKind::Rail:
        return unless(isOne(PartKind::Rail) ||
                          (isOne(PartKind::Switch) && cluster.switches[first.as<SwitchId>()].tier == Tier::Leaf),
                      Message("one rail, or one leaf"));
    case DrillKind::Uplink:
        return unless(std::ranges::all_of(parts, joinsSwitches), Message("cables between switches, as LEAF--SPINE"));
    case DrillKind::Pfc:
        return unless(isOne(PartKind::Nic) && cluster.isCabled(first.as<NicId>()), Message("one NIC that has a cable"));
    case DrillKind::DecodeOverload:
        return unless(
            isOne(PartKind::Service) ||
                (isOne(PartKind::Replica) && cluster.replicas[first.as<ReplicaId>()].role != ReplicaRole::Prefill),
            Message("one service, or one replica that decodes"));
    case DrillKind::SlowStorage:
        break;
    }
    return unless(isOne(PartKind::Storage) || isOne(PartKind::Egress), Message("one storage system, or one egress"));
}

/// What a drill does to its target, unless the user gives a strength.
Effect usualDrillEffect(const Cluster& cluster, DrillKind kind, Part target)
{
    if (kind == DrillKind::DecodeOverload)
        return Overload{drillOverload};
    if (kind == DrillKind::SlowStorage)
        return Degrade{drillStorageShare};
    if (kind != DrillKind::Pfc)
        return Fail{};
    for (const GpuId gpu : cluster.ownersOf(target.as<NicId>())) {
        for (const Part user : cluster.workloadsOn(gpu)) {
            const auto replica = user.as<ReplicaId>();
            return Pause{cluster.priorityOf(replica ? Part(cluster.replicas[replica].service) : user)};
        }
    }
    return Pause{cluster.qos.training};
}

} // namespace

bool isKnownInfiniBand(const Cluster& cluster)
{
    const auto isGuid = [](const std::string& id) { return id.starts_with("0x") && id.size() == 18; };
    return std::ranges::any_of(cluster.externalIds, [&](const auto& entry) {
        return entry.first.kind() == PartKind::Switch && std::ranges::any_of(entry.second, isGuid);
    });
}

Drill planDrill(const Engine& engine, DrillKind kind)
{
    const Cluster& cluster = engine.cluster();
    if (kind == DrillKind::Pfc && !cluster.qos.stated && isKnownInfiniBand(cluster))
        return {kind, DrillObstacle::NoPfc};

    Drill best{kind, obstacleWithoutCandidates(cluster, kind)};
    bool bestHits = false;
    for (const Fault& fault : drillCandidates(cluster, kind)) {
        Drill drill = drillWith(engine, kind, fault);
        const std::vector<DrillEffect>& effects = drill.prediction.effects;
        const bool hits = std::ranges::any_of(effects, [](const auto& each) { return each.harm >= DrillHarm::Slowed; });
        if (hits && std::ranges::count(effects, DrillHarm::Untouched, &DrillEffect::harm) > 0)
            return drill;
        if (best.obstacle || (hits && !bestHits)) {
            best = std::move(drill);
            bestHits = hits;
        }
    }
    return best;
}

Parsed<Drill> planDrillOn(const Engine& engine, DrillKind kind, std::string_view target)
{
    const Cluster& cluster = engine.cluster();
    if (cluster.jobs.empty() && cluster.services.empty())
        return Message("the cluster has no job or service, so a drill has no boundary to test");
    const std::string_view reference = target.substr(0, target.find_first_of("=@"));
    Parsed<std::vector<Part>> parts = resolveReference(cluster, reference);
    if (!parts)
        return parts.error();
    if (parts->empty())
        return Message("the drill \"%1\" needs a target", keyOf(kind));
    sortUnique(*parts);
    if (const std::optional<Message> expected = drillTargetProblem(cluster, kind, *parts))
        return Message("the drill \"%1\" needs %2, not \"%3\"", keyOf(kind), *expected, reference);

    const Fault usual{*parts, usualDrillEffect(cluster, kind, parts->front())};
    const Parsed<Fault> fault = reference == target ? Parsed<Fault>(usual) : parseFault(cluster, usual.kind(), target);
    if (!fault)
        return fault.error();
    if (const auto* pause = std::get_if<Pause>(&fault->effect);
        pause && !cluster.qos.settingsOf(pause->priority).lossless)
        return Message("priority %1 is lossy, so a pause does nothing; name a lossless one, as NIC@PRIORITY",
                       pause->priority);
    return drillWith(engine, kind, *fault);
}

} // namespace faultmap
