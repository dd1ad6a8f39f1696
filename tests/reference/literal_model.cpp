#include "tests/reference/literal_model.h"

#include "tests/reference/literal_question.h"

namespace faultmap::literal {
namespace {

void recordParts(const Question& question, Impact& impact)
{
    const Cluster& cluster = question.cluster;
    const Health& health = question.now.health();
    impact.health = PartMap<float>(cluster, 1);
    for (std::size_t kind = 0; kind < partKindCount; ++kind) {
        for (std::size_t index = 0; index < cluster.count(static_cast<PartKind>(kind)); ++index) {
            const Part part(static_cast<PartKind>(kind), index);
            impact.health[part] = static_cast<float>(health.of(part));
        }
    }
    for (const StorageId storage : cluster.storage.ids())
        impact.storageLeft.add(health.left(storage));
    for (const NicId nic : cluster.nics.ids())
        if (cluster.isCabled(nic) && !health.isLinked(nic))
            impact.unlinkedNics.push_back(nic);
    for (const auto& [where, share] : question.now.pauses())
        impact.pausedLinks.push_back({.link = where.second, .priority = where.first, .share = share});
}

void countGpus(const Cluster& cluster, Impact& impact)
{
    const auto count = [&](const Gpus& gpus, bool stops, bool slows) {
        impact.totals.gpusStopped += stops ? gpus.size() : 0;
        impact.totals.gpusSlowed += slows ? gpus.size() : 0;
    };
    for (const JobId job : cluster.jobs.ids())
        count(cluster.jobs[job].gpus, impact.jobs[job].state >= JobState::Restart,
              impact.jobs[job].state == JobState::Slowed);
    for (const ReplicaId replica : cluster.replicas.ids())
        count(cluster.replicas[replica].gpus, impact.replicas[replica].state >= ReplicaState::Restart,
              impact.replicas[replica].state == ReplicaState::Slower);
    impact.totals.gpusDead = std::ranges::count(cluster.gpus.ids(), 0, [&](GpuId gpu) { return impact.health[gpu]; });
}

void addUpWorkloads(const Cluster& cluster, Impact& impact)
{
    Totals& totals = impact.totals;
    std::set<TenantId> tenants;
    for (const JobId id : cluster.jobs.ids()) {
        const Job& job = cluster.jobs[id];
        totals.trainingTokensLostPerSecond +=
            job.tokensPerStep / job.step.value.seconds() * (1 - 1 / impact.jobs[id].slowdown.value_or(unbounded));
        if (impact.jobs[id].state != JobState::Ok)
            tenants.insert(job.tenant);
    }
    for (const ServiceId id : cluster.services.ids())
        if (impact.services[id].state != ServiceState::Ok)
            tenants.insert(cluster.services[id].tenant);
    tenants.erase(TenantId());
    totals.tenants.assign(tenants.begin(), tenants.end());
    std::ranges::sort(totals.tenants, {}, [&](TenantId tenant) { return cluster.tenants[tenant].name; });
}

struct Leaf {
    SwitchId id;
    std::vector<CableId> downlinks;
    std::vector<CableId> uplinks;
};

std::vector<Leaf> liveLeaves(const Cluster& cluster, const Health& health)
{
    std::vector<Leaf> leaves;
    for (const SwitchId id : cluster.switches.ids()) {
        Leaf leaf{id};
        for (const CableId cable : transitCablesAt(cluster, id)) {
            const Part other = cluster.cables[cable].otherEnd(id);
            if (other.kind() == PartKind::Switch)
                leaf.uplinks.push_back(cable);
            else if (other.kind() == PartKind::Nic && cluster.nics[other.as<NicId>()].role == NicRole::Compute)
                leaf.downlinks.push_back(cable);
        }
        if (!leaf.downlinks.empty() && health.isLive(id))
            leaves.push_back(leaf);
    }
    return leaves;
}

double speedOfAll(const Health& health, const std::vector<CableId>& cables)
{
    double sum = 0;
    for (const CableId cable : cables)
        sum += health.speedOf(cable);
    return sum;
}

FabricFigures fabricFigures(const Question& question)
{
    FabricFigures figures;
    double nominal = 0;
    double now = 0;
    for (const Leaf& leaf : liveLeaves(question.cluster, question.now.health())) {
        const double up = speedOfAll(question.now.health(), leaf.uplinks);
        nominal += speedOfAll(question.healthy.health(), leaf.uplinks);
        now += up;
        if (up > 0)
            figures.worstOversubscription = std::max(figures.worstOversubscription.value_or(0),
                                                     speedOfAll(question.now.health(), leaf.downlinks) / up);
    }
    if (nominal > 0)
        figures.uplinkCapacity = now / nominal;
    return figures;
}

std::size_t uplinkNeighbours(const Cluster& cluster, const Health& health, const Leaf& leaf)
{
    std::set<Part> neighbours;
    for (const CableId cable : leaf.uplinks)
        if (health.isLive(cable))
            neighbours.insert(cluster.cables[cable].otherEnd(leaf.id));
    return neighbours.size();
}

std::vector<LostRedundancy> lostRedundancy(const Question& question, const Impact& impact)
{
    using enum LostRedundancy::Kind;
    const Cluster& cluster = question.cluster;
    const Health& before = question.healthy.health();
    const Health& now = question.now.health();
    std::vector<LostRedundancy> lost;
    for (const RackId rack : cluster.racks.ids())
        if (now.isLive(rack) && now.liveFeedsOf(rack) == cluster.racks[rack].needs &&
            now.liveFeedsOf(rack) < before.liveFeedsOf(rack))
            lost.push_back({RackFeeds, rack});
    for (const NicId nic : cluster.nics.ids())
        if (before.liveCablesAt(nic).size() > 1 && now.liveCablesAt(nic).size() == 1)
            lost.push_back({BondCables, nic});
    for (const Leaf& leaf : liveLeaves(cluster, now))
        if (uplinkNeighbours(cluster, before, leaf) > 1 && uplinkNeighbours(cluster, now, leaf) == 1)
            lost.push_back({LeafUplinks, leaf.id});
    for (const ReplicaId id : cluster.replicas.ids()) {
        std::vector<ReplicaId> pool = poolOf(cluster, cluster.replicas[id].service, cluster.replicas[id].role);
        const auto isDown = [&](ReplicaId replica) { return impact.replicas[replica].state == ReplicaState::Down; };
        if (std::erase_if(pool, isDown) > 0 && pool == std::vector{id})
            lost.push_back({PoolReplicas, id});
    }
    return lost;
}

} // namespace

Impact evaluate(const Cluster& cluster, const Faults& faults)
{
    const Question question(cluster, faults);
    Impact impact{.faults = faults};
    recordParts(question, impact);
    judgeJobs(question, impact);
    judgeServices(question, impact);
    countGpus(cluster, impact);
    addUpWorkloads(cluster, impact);
    impact.totals.nicsUnlinked = impact.unlinkedNics.size();
    impact.fabric = fabricFigures(question);
    impact.redundancyLost = lostRedundancy(question, impact);
    return impact;
}

} // namespace faultmap::literal
