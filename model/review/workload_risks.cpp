#include "model/cluster/algorithms.h"
#include "model/review/sweep_steps.h"

namespace faultmap {
namespace {

/// Workloads without a tenant come last.
std::size_t tenantSlotOf(const Cluster& cluster, Part workload)
{
    const TenantId tenant = cluster.tenantOf(workload);
    return tenant ? tenant.index() : cluster.tenants.size();
}

std::vector<SinglePoints> tenantsAtStart(const Cluster& cluster, const Sweep& sweep)
{
    std::vector<SinglePoints> tenants(cluster.tenants.size() + 1);
    for (const TenantId tenant : cluster.tenants.ids())
        tenants[tenant.index()].tenant = tenant;
    for (const JobId job : cluster.jobs.ids())
        ++tenants[tenantSlotOf(cluster, job)].workloads;
    for (const ServiceId service : cluster.services.ids())
        ++tenants[tenantSlotOf(cluster, service)].workloads;
    for (const Hit& hit : sweep.startHits)
        tenants[tenantSlotOf(cluster, hit.workload)].alreadyStopped += hit.blow >= Blow::Interrupted ? 1 : 0;
    return tenants;
}

/// For each tenant that an outcome stops or may stop, how many of its workloads surely stop.
std::map<std::size_t, std::size_t> stopsByTenant(const Cluster& cluster, const SweepOutcome& outcome)
{
    std::map<std::size_t, std::size_t> stops;
    for (const Hit& hit : outcome.hits)
        if (hit.blow >= Blow::MayShed)
            stops[tenantSlotOf(cluster, hit.workload)] += hit.blow >= Blow::Interrupted ? 1 : 0;
    return stops;
}

} // namespace

void addSinglePoints(const Cluster& cluster, Sweep& sweep)
{
    std::vector<SinglePoints> tenants = tenantsAtStart(cluster, sweep);
    IdVector<OutcomeId, std::map<std::size_t, std::size_t>> stops;
    for (const SweepOutcome& outcome : sweep.outcomes)
        stops.add(stopsByTenant(cluster, outcome));
    for (const SweepScenario& scenario : sweep.scenarios) {
        for (const auto& [slot, stopped] : stops[scenario.outcome]) {
            SinglePoints& points = tenants[slot];
            (stopped > 0 ? points.parts : points.doubtful).push_back(scenario.part);
            if (stopped == points.workloads)
                points.stopEverything.push_back(scenario.part);
        }
    }
    std::erase_if(tenants, [](const SinglePoints& points) { return points.workloads == 0; });
    for (SinglePoints& points : tenants)
        for (std::vector<Part>* parts : {&points.parts, &points.stopEverything, &points.doubtful})
            sortUnique(*parts);
    sweep.singlePoints = std::move(tenants);
}

void addJobReliability(const Cluster& cluster, Sweep& sweep)
{
    IdVector<OutcomeId, double> timesPerYear(sweep.outcomes.size());
    for (const SweepScenario& scenario : sweep.scenarios)
        timesPerYear[scenario.outcome] += failureRateOf(cluster, scenario.part.kind()).perYear;
    IdVector<JobId, double> interruptions(cluster.jobs.size());
    for (const OutcomeId id : sweep.outcomes.ids())
        for (const Hit& hit : sweep.outcomes[id].hits)
            if (const JobId job = hit.workload.as<JobId>(); job && hit.blow >= Blow::Interrupted)
                interruptions[job] += timesPerYear[id];
    for (const JobId job : cluster.jobs.ids())
        sweep.jobs.add(reliabilityOf(cluster.jobs[job], interruptions[job]));
}

} // namespace faultmap
