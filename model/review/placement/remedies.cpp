#include "model/review/placement/remedies.h"

#include "model/cluster/algorithms.h"

#include <set>

namespace faultmap::placing {
namespace {

// What a move costs, as shares of the cluster's risk. They only rank moves that serve the same aim.
constexpr double perHostMoved = 0.002;
constexpr double perPodLeft = 0.0005;
constexpr double perServiceDisturbed = 0.002;
constexpr double perJobDisturbed = 0.02;
constexpr double perSpareExchanged = 0.01;
constexpr double perFlawCleared = 0.05;

std::vector<ReplicaId> poolOf(const Cluster& cluster, Part service, ReplicaRole role)
{
    std::vector<ReplicaId> pool = cluster.services[service.as<ServiceId>()].replicas;
    std::erase_if(pool, [&](ReplicaId replica) { return cluster.replicas[replica].role != role; });
    return pool;
}

/// The racks that have a GPU of every replica of the pool, once the step is made.
std::vector<RackId> commonRacks(const Cluster& cluster, const Flaw& flaw, const Step& step)
{
    std::optional<std::vector<RackId>> common;
    for (const ReplicaId replica : poolOf(cluster, flaw.workload, flaw.pool)) {
        std::vector<RackId> racks;
        for (const GpuId gpu : cluster.replicas[replica].gpus) {
            const RackId rack = cluster.rackOf(step.carries(replica) ? step.destinationOf(gpu) : gpu);
            if (rack && (!common || contains(*common, rack)) && !contains(racks, rack))
                racks.push_back(rack);
        }
        if (racks.empty())
            return {};
        common = racks;
    }
    return common.value_or(std::vector<RackId>());
}

void append(std::vector<Step>& steps, std::vector<Step> more)
{
    std::ranges::move(more, std::back_inserter(steps));
}

} // namespace

Remedies::Remedies(Standing standing, const HostFitness& fitness, const HazardMap& hazards)
    : m_standing(std::move(standing)), m_cluster(*m_standing.cluster), m_fitness(fitness), m_hazards(hazards),
      m_estimate(m_standing, hazards), m_occupant(m_cluster.hosts.size()), m_spare(m_cluster.hosts.size()),
      m_taken(m_cluster.hosts.size())
{
    for (const GpuId gpu : m_cluster.gpus.ids())
        if (const std::span<const Part> units = m_cluster.workloadsOn(gpu); !units.empty())
            m_occupant[m_cluster.gpus[gpu].host] = units.front();
    for (const HostId spare : m_cluster.spares)
        m_spare[spare] = true;
}

std::vector<Step> Remedies::stepsFor(const Aim& aim) const
{
    std::vector<Step> steps;
    if (!aim.flaw)
        steps = leaveHazard(aim);
    else if (aim.flaw->rule == Rule::ReplicasInOneRack)
        steps = spreadPool(*aim.flaw);
    else if (aim.flaw->rule == Rule::RailsOnOneLeaf)
        steps = leaveHosts(aim.workload, [&](HostId host) { return m_fitness.hasRailsOnOneLeaf(host); });
    else
        steps =
            regroup(aim.workload.as<JobId>(), aim.flaw->rule == Rule::TpCrossesNvlink ? Dimension::Tp : Dimension::Ep);

    std::set<std::vector<std::pair<GpuId, GpuId>>> seen;
    std::vector<Step> kept;
    for (Step& step : steps) {
        if (!seen.insert(step.moves).second)
            continue;
        step.aim = aim;
        step.estimate = m_estimate.changeBy(step);
        // A job that has to make room is restarted too, and the gain must be worth that as well.
        for (const Part unit : unitsMovedBy(m_cluster, step))
            if (unit.kind() == PartKind::Job && aim.workload.kind() == PartKind::Job && unit != aim.workload)
                step.aim.leastGain.add(m_estimate.leastGainFor(unit), 1);
        Risk after = m_standing.risk;
        after.add(step.estimate, 1);
        const bool promises = isNoRiskier(m_standing.risk, after) &&
                              -step.estimate.shareOf(m_standing.risk) > step.aim.leastGain.shareOf(m_standing.risk);
        if (aim.flaw || promises) {
            weigh(step);
            kept.push_back(std::move(step));
        }
    }
    const auto score = [&](const Step& step) { return step.upheaval + step.estimate.shareOf(m_standing.risk); };
    std::stable_sort(kept.begin(), kept.end(), [&](const Step& a, const Step& b) { return score(a) < score(b); });
    return kept;
}

void Remedies::weigh(Step& step) const
{
    for (const auto& [from, to] : step.moves) {
        const Host& source = m_cluster.hosts[m_cluster.gpus[from].host];
        const bool leavesPod = source.pod != m_cluster.hosts[m_cluster.gpus[to].host].pod;
        const std::span<const Part> units = m_cluster.workloadsOn(from);
        if (!units.empty() && !contains(m_cluster.workloadsOn(to), units.front()))
            step.upheaval += (perHostMoved + (leavesPod ? perPodLeft : 0)) / static_cast<double>(source.gpus.size());
    }
    step.upheaval += perSpareExchanged * static_cast<double>(step.spares.size());

    std::set<Flaw> disturbed;
    for (const Part unit : unitsMovedBy(m_cluster, step)) {
        const auto replica = unit.as<ReplicaId>();
        disturbed.insert({Rule::ReplicasInOneRack, workloadOfUnit(m_cluster, unit),
                          replica ? m_cluster.replicas[replica].role : ReplicaRole()});
    }
    for (const Flaw& pool : disturbed) {
        if (pool.workload.kind() == PartKind::Job) {
            step.upheaval += pool.workload == step.aim.workload ? 0 : perJobDisturbed;
            continue;
        }
        step.upheaval += perServiceDisturbed;
        const bool isTogether =
            poolOf(m_cluster, pool.workload, pool.pool).size() > 1 && !commonRacks(m_cluster, pool, step).empty();
        if (isTogether != m_standing.has(pool))
            step.upheaval += isTogether ? 1 : -perFlawCleared;
    }
}

std::vector<Step> Remedies::independentSteps(std::span<const Aim> aims)
{
    std::vector<Step> chosen;
    std::set<Part> settled;
    for (const Aim& aim : aims) {
        if (settled.contains(aim.workload))
            continue;
        for (const Step& step : stepsFor(aim)) {
            std::vector<Part> services;
            for (const Part unit : unitsMovedBy(m_cluster, step))
                if (unit.kind() == PartKind::Replica)
                    services.push_back(workloadOfUnit(m_cluster, unit));
            if (std::ranges::any_of(step.hosts, [&](HostId host) { return m_taken[host]; }) ||
                std::ranges::any_of(services, [&](Part service) { return settled.contains(service); }))
                continue;
            settled.insert(aim.workload);
            settled.insert(services.begin(), services.end());
            for (const HostId host : step.hosts)
                m_taken[host] = true;
            chosen.push_back(step);
            break;
        }
    }
    std::fill(m_taken.begin(), m_taken.end(), false);
    return chosen;
}

std::vector<Step> Remedies::leaveHosts(Part unit, const HostTest& isBad) const
{
    const std::vector<HostId> all = hostsUnder(m_cluster, gpusOfUnit(m_cluster, unit));
    std::vector<HostId> bad = all;
    std::erase_if(bad, [&](HostId host) { return !isBad(host); });
    std::vector<Step> steps;
    if (bad.empty() || m_fitness.isKept(unit))
        return steps;
    relocate(unit, bad, isBad, steps);
    // Moving all of it keeps it together, in one NVLink domain or under one leaf.
    if (bad.size() < all.size() && (unit.kind() == PartKind::Replica || 2 * bad.size() >= all.size()))
        relocate(unit, all, isBad, steps);
    return steps;
}

std::vector<Step> Remedies::spreadPool(const Flaw& flaw) const
{
    const std::vector<RackId> racks = commonRacks(m_cluster, flaw, {});
    std::vector<ReplicaId> pool = poolOf(m_cluster, flaw.workload, flaw.pool);
    std::erase_if(pool, [&](ReplicaId replica) { return m_fitness.isKept(replica); });
    if (racks.empty() || pool.empty())
        return {};
    const auto gpusInRack = [&](ReplicaId replica) {
        return std::ranges::count(m_cluster.replicas[replica].gpus, racks.front(),
                                  [&](GpuId gpu) { return m_cluster.rackOf(gpu); });
    };
    std::vector<Step> steps;
    for (const ReplicaId mover : std::set{pool.back(), std::ranges::min(pool, {}, gpusInRack)})
        append(steps, leaveHosts(mover, [&](HostId host) { return m_cluster.hosts[host].rack == racks.front(); }));
    std::erase_if(steps, [&](const Step& step) { return !commonRacks(m_cluster, flaw, step).empty(); });
    return steps;
}

std::vector<Step> Remedies::leaveHazard(const Aim& aim) const
{
    const std::vector<HostId>& hosts = m_hazards.hazards[aim.hazardPlace].hosts;
    const auto isInside = [&](HostId host) { return std::ranges::binary_search(hosts, host); };
    const auto service = aim.workload.as<ServiceId>();
    if (!service)
        return leaveHosts(aim.workload, isInside);

    std::map<ReplicaRole, ReplicaId> movers;
    for (const ReplicaId id : m_cluster.services[service].replicas) {
        const Replica& replica = m_cluster.replicas[id];
        if (!m_fitness.isKept(id) && std::ranges::any_of(hostsUnder(m_cluster, replica.gpus), isInside))
            movers[replica.role] = id;
    }
    std::vector<Step> steps;
    for (const auto& [role, mover] : movers)
        append(steps, leaveHosts(mover, isInside));
    return steps;
}

} // namespace faultmap::placing
