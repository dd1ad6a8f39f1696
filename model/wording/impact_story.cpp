#include "model/wording/impact_story.h"

#include "model/cluster/references.h"
#include "model/wording/action_wording.h"
#include "model/wording/cause_wording.h"
#include "model/wording/doubt_wording.h"
#include "model/wording/hardware_wording.h"
#include "model/wording/outcome_wording.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

template <class WorkloadId, class Outcome>
WorkloadStory storyOf(ChainTeller& chains, const Cluster& cluster, const Impact& impact, WorkloadId id,
                      const Outcome& outcome, const QString& size)
{
    const TenantId tenant = cluster.tenantOf(id);
    const OutcomeWords words = tellOutcome(cluster, impact, id);
    return {
        .workload = id,
        .harm = harmOf(outcome.state),
        .name = QString::fromStdString(referenceTo(cluster, id)),
        .tenant = tenant ? QString::fromStdString(cluster.tenants[tenant].name) : QString(),
        .size = size,
        .state = termFor(outcome.state),
        .now = words.now,
        .afterwards = words.afterwards,
        .why = chains.tell(outcome.why),
    };
}

WorkloadStory tellWorkloadWith(ChainTeller& chains, const Cluster& cluster, const Impact& impact, Part jobOrService)
{
    if (const auto id = jobOrService.as<JobId>())
        return storyOf(chains, cluster, impact, id, impact.jobs[id],
                       counted(cluster.jobs[id].gpus.size(), PartKind::Gpu));
    const auto id = jobOrService.as<ServiceId>();
    const Service& service = cluster.services[id];
    return storyOf(chains, cluster, impact, id, impact.services[id],
                   service.rps ? phrases::requestRate(*service.rps)
                               : counted(service.replicas.size(), PartKind::Replica));
}

struct HitWorkload {
    Part workload;
    Harm harm = Harm::None;
    std::size_t gpus = 0;
};

/// Tenant by tenant, by their worst harm, then critical ones, then by the GPUs hit.
void sortWorstFirst(const Cluster& cluster, std::vector<HitWorkload>& hit)
{
    const auto ownerOf = [&](const HitWorkload& entry) {
        const TenantId tenant = cluster.tenantOf(entry.workload);
        return tenant ? Part(tenant) : entry.workload;
    };
    std::unordered_map<Part, std::tuple<Harm, bool, std::size_t>> weights;
    for (const HitWorkload& entry : hit) {
        const TenantId tenant = cluster.tenantOf(entry.workload);
        auto& [worst, critical, gpus] = weights[ownerOf(entry)];
        worst = std::max(worst, entry.harm);
        critical = tenant && cluster.tenants[tenant].critical;
        gpus += entry.gpus;
    }
    std::ranges::stable_sort(hit, [&](const HitWorkload& a, const HitWorkload& b) {
        const Part ownerA = ownerOf(a);
        const Part ownerB = ownerOf(b);
        return std::tie(weights[ownerB], ownerA, b.harm, b.gpus) < std::tie(weights[ownerA], ownerB, a.harm, a.gpus);
    });
}

void tellWorkloads(const Cluster& cluster, const Impact& impact, ImpactStory& story)
{
    std::vector<HitWorkload> hit;
    const auto sortOut = [&](const auto& outcomes) {
        for (const auto id : outcomes.ids()) {
            if (const Harm harm = harmOf(outcomes[id].state); harm == Harm::None)
                story.unaffected.emplace_back(id);
            else
                hit.push_back({id, harm, cluster.gpusOf(id).size()});
        }
    };
    sortOut(impact.jobs);
    sortOut(impact.services);
    sortWorstFirst(cluster, hit);
    ChainTeller chains(cluster);
    for (const HitWorkload& entry : hit)
        story.affected.push_back(tellWorkloadWith(chains, cluster, impact, entry.workload));
}

} // namespace

Harm harmOf(JobState state)
{
    switch (state) {
    case JobState::Ok:
        return Harm::None;
    case JobState::AtRisk:
        return Harm::AtRisk;
    case JobState::Slowed:
        return Harm::Slowed;
    case JobState::Restart:
    case JobState::Down:
        break;
    }
    return Harm::Stopped;
}

Harm harmOf(ServiceState state)
{
    switch (state) {
    case ServiceState::Ok:
        return Harm::None;
    case ServiceState::AtRisk:
        return Harm::AtRisk;
    case ServiceState::Degraded:
        return Harm::Slowed;
    case ServiceState::Shedding:
    case ServiceState::Down:
        break;
    }
    return Harm::Stopped;
}

WorkloadStory tellWorkload(const Cluster& cluster, const Impact& impact, Part jobOrService)
{
    ChainTeller chains(cluster);
    return tellWorkloadWith(chains, cluster, impact, jobOrService);
}

ImpactStory tellImpact(const Cluster& cluster, const Impact& impact)
{
    ImpactStory story{
        .headline = tellHeadline(cluster, impact),
        .hardware = tellHardware(cluster, impact),
        .redundancyLost = tellLostRedundancy(cluster, impact.redundancyLost),
        .actions = tellActions(cluster, impact.actions),
        .warnings = tellCaveats(cluster, impact.caveats),
    };
    for (const Fault& fault : impact.faults) {
        const Sentence label = faultLabel(cluster, fault);
        story.faults.push_back(
            fault.origin == FaultOrigin::Observed ? Sentence::fill(Words::tr("%1 (observed)"), {label}) : label);
    }
    for (const Assumption& assumption : impact.assumptions)
        story.assumptions.push_back(tellAssumption(cluster, assumption));
    tellWorkloads(cluster, impact, story);
    return story;
}

QString modelLimits()
{
    return Words::tr("These figures come from a fluid model, not from measurement. Hash collisions, queues, congestion "
                     "control and latency are left out, so ECMP figures are a best case. Workloads that share a link "
                     "always collide, which is a worst case. A lost NIC's traffic all moves to one neighbour, though "
                     "a library may spread it wider. Time to first token is estimated from a single queue. Writing "
                     "checkpoints puts no load on the fabric.");
}

} // namespace faultmap
