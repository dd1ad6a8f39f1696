#include "model/impact/engine.h"

#include "model/impact/core/symmetry.h"
#include "model/impact/core/tracer.h"
#include "model/impact/explain/details.h"
#include "model/impact/explain/why.h"
#include "model/impact/limits/flow_count.h"

#include <mutex>

namespace faultmap {
namespace {

/// Lends out workspaces, so that each is made once and no two threads share one.
template <class Workspace>
class Pool {
public:
    class Loan {
    public:
        Loan(Pool& pool, std::unique_ptr<Workspace> workspace) : m_pool(pool), m_workspace(std::move(workspace)) {}
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan()
        {
            // One that was left halfway by an exception is not lent again.
            if (std::uncaught_exceptions() > 0)
                return;
            const std::scoped_lock lock(m_pool.m_mutex);
            m_pool.m_idle.push_back(std::move(m_workspace));
        }

        Workspace& operator*() const { return *m_workspace; }
        Workspace* operator->() const { return m_workspace.get(); }

    private:
        Pool& m_pool;
        std::unique_ptr<Workspace> m_workspace;
    };

    Loan borrow(const sim::Baseline& baseline)
    {
        std::unique_lock lock(m_mutex);
        if (m_idle.empty()) {
            lock.unlock();
            return {*this, std::make_unique<Workspace>(baseline)};
        }
        std::unique_ptr<Workspace> workspace = std::move(m_idle.back());
        m_idle.pop_back();
        return {*this, std::move(workspace)};
    }

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Workspace>> m_idle;
};
using SimulationPool = Pool<sim::Simulation>;

void addOutcomes(const sim::Simulation& simulation, Impact& impact)
{
    for (const auto& [id, verdict] : simulation.jobs())
        impact.jobs[id] = verdict.outcome;
    for (const auto& [id, verdict] : simulation.services()) {
        impact.services[id] = verdict.outcome;
        for (const sim::ReplicaVerdict& replica : verdict.replicas)
            impact.replicas[replica.id] = replica.outcome;
    }
}

} // namespace

struct Engine::Parts {
    SharedCluster cluster;
    std::unique_ptr<const sim::Baseline> baseline;
    SimulationPool pool;
    Pool<sim::Tracer> tracers;
    Impact healthy; ///< Only the workloads' states and figures, and the cables' use.
    sim::Leaves healthyLeaves;
    std::vector<Part> unwell; ///< The workloads that count in the totals even when no fault touches them.

    void judgeHealthy()
    {
        std::vector<Part> workloads = asParts(cluster->jobs.ids());
        std::ranges::copy(cluster->services.ids(), std::back_inserter(workloads));
        const Faults none;
        const SimulationPool::Loan simulation = pool.borrow(*baseline);
        simulation->run(none, workloads);
        healthy.jobs = IdVector<JobId, JobOutcome>(cluster->jobs.size());
        healthy.services = IdVector<ServiceId, ServiceOutcome>(cluster->services.size());
        healthy.replicas = IdVector<ReplicaId, ReplicaOutcome>(cluster->replicas.size());
        addOutcomes(*simulation, healthy);
        healthy.cableUse = healthyCableUse(*baseline);
        healthyLeaves = surveyLeaves(simulation->situation());
        for (const JobId job : cluster->jobs.ids())
            if (healthy.jobs[job].state != JobState::Ok)
                unwell.emplace_back(job);
        for (const ServiceId service : cluster->services.ids())
            if (healthy.services[service].state != ServiceState::Ok)
                unwell.emplace_back(service);
    }
};

Engine::Engine(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Engine::~Engine() = default;

Parsed<std::shared_ptr<const Engine>> Engine::create(SharedCluster cluster)
{
    if (std::optional<Message> refusal = sim::tooManyFlows(*cluster))
        return std::move(*refusal);
    auto parts = std::make_unique<Parts>();
    parts->cluster = std::move(cluster);
    parts->baseline = sim::Baseline::create(*parts->cluster);
    if (!parts->baseline)
        return Message(
            "The workloads have more traffic than can be modelled: over %1 million flows, or over %2 million "
            "loads on links. Make the largest all-to-all groups smaller, or leave some jobs out.",
            sim::maxFlows / 1'000'000, sim::maxEntries / 1'000'000);
    parts->judgeHealthy();
    return std::shared_ptr<const Engine>(new Engine(std::move(parts)));
}

const Cluster& Engine::cluster() const
{
    return *m_parts->cluster;
}

Impact Engine::evaluate(const Faults& faults) const
{
    const SimulationPool::Loan simulation = m_parts->pool.borrow(*m_parts->baseline);
    simulation->run(faults, m_parts->unwell);
    const sim::Situation& situation = simulation->situation();

    Impact impact = m_parts->healthy;
    impact.faults = faults;
    impact.totals = simulation->totals();
    addOutcomes(*simulation, impact);

    sim::Evidence evidence(situation);
    for (const auto& [id, verdict] : simulation->jobs())
        impact.jobs[id].why = whyJob(situation, evidence, id, verdict);
    for (const auto& [id, verdict] : simulation->services())
        impact.services[id].why = whyService(situation, evidence, id, verdict);
    addMaps(situation, evidence, impact);
    addMargins(situation, m_parts->healthyLeaves, impact);
    addRecovery(situation, impact);
    addActions(*simulation, evidence, impact);
    addAssumptions(*simulation, impact);
    addCaveats(situation, impact);
    return impact;
}

Engine::Summary Engine::summarize(const Faults& faults) const
{
    const SimulationPool::Loan simulation = m_parts->pool.borrow(*m_parts->baseline);
    simulation->run(faults, m_parts->unwell);
    Summary summary{simulation->totals()};
    for (const auto& [id, verdict] : simulation->jobs())
        if (verdict.outcome.state != JobState::Ok)
            summary.jobs.emplace_back(id, verdict.outcome);
    for (const auto& [id, verdict] : simulation->services())
        if (verdict.outcome.state != ServiceState::Ok)
            summary.services.emplace_back(id, verdict.outcome);
    return summary;
}

PartMap<Part> Engine::representatives(const Faults& inForce) const
{
    return sim::findRepresentatives(m_parts->baseline->network, inForce);
}

std::vector<Engine::Hop> Engine::trace(const Faults& faults, std::span<const std::pair<GpuId, GpuId>> pairs) const
{
    const Pool<sim::Tracer>::Loan tracer = m_parts->tracers.borrow(*m_parts->baseline);
    tracer->update(faults);
    std::vector<Hop> hops;
    hops.reserve(pairs.size());
    for (const auto& [from, to] : pairs)
        hops.push_back(tracer->trace(from, to));
    return hops;
}

} // namespace faultmap
