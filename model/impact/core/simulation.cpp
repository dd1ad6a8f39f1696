#include "model/impact/core/simulation.h"

#include "model/cluster/algorithms.h"

namespace faultmap::sim {
namespace {

/// A sum is unknown once a term that may not be 0 is.
void addLoss(std::optional<double>& sum, std::optional<double> term, bool mayLose)
{
    if (sum && term)
        *sum += *term;
    else if (mayLose)
        sum.reset();
}

void addService(const Cluster& cluster, const ServiceVerdict& verdict, Totals& totals)
{
    for (const ReplicaVerdict& replica : verdict.replicas) {
        if (replica.outcome.state >= ReplicaState::Restart)
            totals.gpusStopped += cluster.replicas[replica.id].gpus.size();
        else if (replica.outcome.state == ReplicaState::Slower)
            totals.gpusSlowed += cluster.replicas[replica.id].gpus.size();
    }
    addLoss(totals.droppedRps, verdict.outcome.droppedRps, verdict.mayDrop);
    addLoss(totals.inFlightLost, verdict.outcome.inFlightLost, verdict.losesInFlight);
}

} // namespace

Simulation::Simulation(const Baseline& baseline)
    : m_situation(baseline), m_serviceJudge(m_situation), m_touchedJobs(baseline.cluster.jobs.size()),
      m_touchedServices(baseline.cluster.services.size())
{
}

void Simulation::touch(Part workload)
{
    if (const JobId job = workload.as<JobId>())
        m_touchedJobs.insert(job);
    else if (const ReplicaId replica = workload.as<ReplicaId>())
        m_touchedServices.insert(m_situation.cluster.replicas[replica].service);
    else if (const ServiceId service = workload.as<ServiceId>())
        m_touchedServices.insert(service);
}

void Simulation::run(const Faults& faults, std::span<const Part> always)
{
    m_situation.update(faults);
    m_serviceJudge.restart();

    m_touchedJobs.clear();
    m_touchedServices.clear();
    for (const Part workload : always)
        touch(workload);
    for (const auto& [worker, exposure] : m_situation.aftermath.exposures())
        touch(workloadOf(m_situation.cluster, worker));
    for (const auto& [worker, effect] : m_situation.flaps.touched())
        touch(workloadOf(m_situation.cluster, worker));
    for (const auto& [phase, effect] : m_situation.phases.touched())
        touch(m_situation.demand.phases[phase].workload);
    for (const auto& [workload, overload] : m_situation.overloads)
        touch(workload);
    m_touchedJobs.sort();
    m_touchedServices.sort();

    m_jobs.clear();
    m_services.clear();
    for (const JobId job : m_touchedJobs)
        m_jobs.emplace_back(job, judgeJob(m_situation, job));
    for (const ServiceId service : m_touchedServices)
        m_services.emplace_back(service, m_serviceJudge.judge(service));
}

Totals Simulation::totals() const
{
    const Cluster& cluster = m_situation.cluster;
    Totals totals;
    for (const auto& [gpu, health] : m_situation.damage().harmed(PartKind::Gpu))
        totals.gpusDead += health <= 0 ? 1 : 0;
    totals.nicsUnlinked = m_situation.damage().unlinkedNics().size();
    for (const auto& [id, verdict] : m_jobs) {
        const Job& job = cluster.jobs[id];
        if (verdict.outcome.state >= JobState::Restart)
            totals.gpusStopped += job.gpus.size();
        else if (verdict.outcome.state == JobState::Slowed)
            totals.gpusSlowed += job.gpus.size();
        if (verdict.outcome.state != JobState::Ok && job.tenant)
            totals.tenants.push_back(job.tenant);
        totals.trainingTokensLostPerSecond += verdict.tokensLostPerSecond;
    }
    for (const auto& [id, verdict] : m_services) {
        addService(cluster, verdict, totals);
        if (verdict.outcome.state != ServiceState::Ok && cluster.services[id].tenant)
            totals.tenants.push_back(cluster.services[id].tenant);
    }
    sortUnique(totals.tenants);
    std::ranges::sort(totals.tenants, {},
                      [&](TenantId tenant) -> const std::string& { return cluster.tenants[tenant].name; });
    return totals;
}

} // namespace faultmap::sim
