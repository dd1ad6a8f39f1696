#include "model/impact/engine.h"

#include "model/impact/explain/details.h"
#include "model/impact/explain/why.h"

#include <mutex>

namespace faultmap {
namespace {

/// Lends out simulations, so that each is made once and no two threads share one.
class SimulationPool {
public:
    class Loan {
    public:
        Loan(SimulationPool& pool, std::unique_ptr<sim::Simulation> simulation)
            : m_pool(pool), m_simulation(std::move(simulation))
        {
        }
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan()
        {
            // One that was left halfway by an exception is not lent again.
            if (std::uncaught_exceptions() > 0)
                return;
            const std::scoped_lock lock(m_pool.m_mutex);
            m_pool.m_idle.push_back(std::move(m_simulation));
        }

        sim::Simulation& operator*() const { return *m_simulation; }
        sim::Simulation* operator->() const { return m_simulation.get(); }

    private:
        SimulationPool& m_pool;
        std::unique_ptr<sim::Simulation> m_simulation;
    };

    Loan borrow(const sim::Baseline& baseline)
    {
        std::unique_lock lock(m_mutex);
        if (m_idle.empty()) {
            lock.unlock();
            return {*this, std::make_unique<sim::Simulation>(baseline)};
        }
        std::unique_ptr<sim::Simulation> simulation = std::move(m_idle.back());
        m_idle.pop_back();
        return {*this, std::move(simulation)};
    }

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<sim::Simulation>> m_idle;
};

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

std::vector<SwitchId> switchesOn(const sim::Network& network, const sim::Path& path)
{
    std::vector<SwitchId> switches;
    const auto add = [&](sim::LinkId link, double) {
        if (const SwitchId reached = network.deviceAt(network.to(link)).as<SwitchId>())
            switches.push_back(reached);
    };
    forEachEndLink(network, path, add);
    for (const sim::Stage stage : sim::allStages)
        forEachTrunk(network, path, stage, add);
    sortUnique(switches);
    return switches;
}

} // namespace

struct Engine::Parts {
    SharedCluster cluster;
    std::unique_ptr<const sim::Baseline> baseline;
    SimulationPool pool;
    Impact healthy;           ///< Only the workloads' states and figures.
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
    addMargins(situation, impact);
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

std::vector<Engine::Hop> Engine::trace(const Faults& faults, std::span<const std::pair<GpuId, GpuId>> pairs) const
{
    const Cluster& cluster = *m_parts->cluster;
    const sim::Network& network = m_parts->baseline->network;
    const SimulationPool::Loan simulation = m_parts->pool.borrow(*m_parts->baseline);
    sim::Aftermath& aftermath = simulation->situation().aftermath;
    aftermath.update(faults);
    const auto domainOf = [&](GpuId gpu) { return cluster.hosts[cluster.gpus[gpu].host].nvlink; };

    std::vector<Hop> hops;
    for (const auto& [from, to] : pairs) {
        Hop& hop = hops.emplace_back(Hop{from, to});
        if (domainOf(from) == domainOf(to)) {
            hop.cut = from != to && (aftermath.damage().isDead(domainOf(from)) ||
                                     aftermath.damage().isDead(cluster.gpus[from].host) ||
                                     aftermath.damage().isDead(cluster.gpus[to].host));
            continue;
        }
        const sim::Path path =
            aftermath.router().chooseNics(sim::ownedNic(cluster, from, 0), sim::ownedNic(cluster, to, 0));
        hop.cut = path.cut();
        if (hop.cut)
            continue;
        hop.fromNic = network.deviceAt(path.from).as<NicId>();
        hop.toNic = network.deviceAt(path.to).as<NicId>();
        hop.switches = switchesOn(network, path);
    }
    return hops;
}

} // namespace faultmap
