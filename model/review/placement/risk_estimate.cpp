#include "model/review/placement/risk_estimate.h"

#include "model/cluster/algorithms.h"
#include "model/impact/core/damage.h"

namespace faultmap::placing {
namespace {

/// A move must take at least this share off the risk of the workload that it is for.
constexpr double worthwhileShare = 0.02;
constexpr std::size_t aimsEach = 3;

/// The hosts that can do no work, and those that only lose some compute NICs.
std::array<std::vector<HostId>, 2> hostsHitBy(const Cluster& cluster, const sim::Damage& damage)
{
    std::vector<HostId> lost;
    for (const auto& [gpu, health] : damage.harmed(PartKind::Gpu))
        lost.push_back(cluster.gpus[GpuId(gpu.index())].host);
    for (const auto& [domain, health] : damage.harmed(PartKind::Nvlink))
        std::ranges::copy(cluster.nvlinks[NvlinkId(domain.index())].hosts, std::back_inserter(lost));
    std::map<HostId, std::ptrdiff_t> unlinked;
    for (const NicId nic : damage.unlinkedNics())
        if (cluster.nics[nic].role == NicRole::Compute)
            ++unlinked[cluster.nics[nic].host];
    std::vector<HostId> lamed;
    for (const auto& [host, count] : unlinked) {
        const IdRange<NicId> nics = cluster.hosts[host].nics;
        const auto rails = std::count_if(nics.begin(), nics.end(), [&](NicId nic) {
            return cluster.nics[nic].role == NicRole::Compute && cluster.isCabled(nic);
        });
        (count < rails ? lamed : lost).push_back(host);
    }
    sortUnique(lost);
    std::erase_if(lamed, [&](HostId host) { return std::ranges::binary_search(lost, host); });
    return {lost, lamed};
}

bool holdsSeveralOf(const Cluster& cluster, HostId host, Part workload)
{
    std::vector<Part> units;
    for (const GpuId gpu : cluster.hosts[host].gpus)
        for (const Part unit : cluster.workloadsOn(gpu))
            if (workloadOfUnit(cluster, unit) == workload)
                units.push_back(unit);
    sortUnique(units);
    return units.size() > 1;
}

} // namespace

HazardMap::HazardMap(const Cluster& cluster) : byHost(cluster.hosts.size())
{
    std::map<std::pair<bool, std::vector<HostId>>, std::size_t> places;
    const auto rateOf = [&](Part part) { return failureRateOf(cluster, part.kind()).perYear; };
    const auto add = [&](Part part, bool takesSomeNics, const std::vector<HostId>& hosts) {
        if (hosts.empty())
            return;
        const auto [entry, isNew] = places.try_emplace({takesSomeNics, hosts}, hazards.size());
        if (isNew) {
            hazards.push_back({part, 0, takesSomeNics, hosts});
            for (const HostId host : hosts)
                byHost[host].push_back(entry->second);
        }
        Hazard& hazard = hazards[entry->second];
        hazard.perYear += rateOf(part);
        if (rateOf(part) > rateOf(hazard.part))
            hazard.part = part;
    };

    const sim::Network network(cluster);
    sim::Damage damage(network);
    for (const PartKind kind :
         {PartKind::Feed, PartKind::Rack, PartKind::RiskGroup, PartKind::Nvlink, PartKind::Switch}) {
        for (std::size_t index = 0; index < cluster.count(kind); ++index) {
            const Part part(kind, index);
            if (cluster.hostOf(part))
                continue;
            const Faults failure{{{part}, Fail{}}};
            damage.apply(failure);
            const auto [lost, lamed] = hostsHitBy(cluster, damage);
            add(part, false, lost);
            add(part, true, lamed);
        }
    }
    // Every host has this one, so it is kept apart from what only happens to reach a single host.
    places.clear();
    for (const HostId host : cluster.hosts.ids())
        add(host, false, {host});
}

RiskEstimate::RiskEstimate(const Standing& standing, const HazardMap& map)
    : m_standing(standing), m_cluster(*standing.cluster), m_map(map), m_capacity(m_cluster.services.size()),
      m_serviceRisk(m_cluster.services.size())
{
    for (const ServiceId service : m_cluster.services.ids()) {
        m_rated.add(statesRates(m_cluster, service));
        m_serviceGpus.add(static_cast<double>(m_cluster.gpusOf(service).size()));
        for (const ReplicaId replica : m_cluster.services[service].replicas)
            addCapacity(m_capacity[service], replica, 1);
    }
    for (const GpuId gpu : m_cluster.gpus.ids())
        for (const Part unit : m_cluster.workloadsOn(gpu))
            for (const std::size_t hazard : map.byHost[m_cluster.gpus[gpu].host])
                if (reaches(map.hazards[hazard], unit) && m_gpus[{hazard, unit}]++ == 0 && unit.as<ReplicaId>())
                    addCapacity(m_lost[{hazard, workloadOfUnit(m_cluster, unit)}], unit.as<ReplicaId>(), 1);

    for (const auto& [exposure, lost] : m_lost) {
        const auto service = exposure.second.as<ServiceId>();
        m_serviceRisk[service].add(lossOfService(service, lost), map.hazards[exposure.first].perYear);
    }
    for (const ReplicaId id : m_cluster.replicas.ids()) {
        const Replica& replica = m_cluster.replicas[id];
        PerPool lost{};
        addCapacity(lost, id, 1);
        m_serviceRisk[replica.service].add(lossOfService(replica.service, lost),
                                           failureRateOf(m_cluster, PartKind::Gpu).perYear *
                                               static_cast<double>(replica.gpus.size()));
    }
}

bool RiskEstimate::reaches(const Hazard& hazard, Part unit) const
{
    if (!hazard.takesSomeNics)
        return true;
    const auto id = unit.as<JobId>();
    if (!id)
        return false;
    const Job& job = m_cluster.jobs[id];
    return !job.nicFailover && job.gpus.size() > m_cluster.hosts[m_cluster.gpus[job.gpus.front()].host].gpus.size();
}

void RiskEstimate::addCapacity(PerPool& pools, ReplicaId id, double times) const
{
    const Replica& replica = m_cluster.replicas[id];
    pools[static_cast<std::size_t>(replica.role)] += times * (m_rated[replica.service] ? replica.rps.value_or(0) : 1);
}

Risk RiskEstimate::lossOfService(ServiceId id, const PerPool& lost) const
{
    const Service& service = m_cluster.services[id];
    const double rps = service.rps.value_or(0);
    double dropped = 0;
    double inFlight = 0;
    bool isDown = false;
    for (std::size_t pool = 0; pool < lost.size(); ++pool) {
        const double capacity = m_capacity[id][pool];
        if (capacity <= 0)
            continue;
        dropped = std::max(dropped, std::min(rps, capacity) - (capacity - lost[pool]));
        inFlight += lost[pool] / capacity * rps * service.requestTime.value_or(Duration()).seconds();
        isDown = isDown || lost[pool] >= capacity - tolerance;
    }
    if (m_rated[id])
        return {{0, dropped * assumedRepairTime.seconds() + inFlight, 0}};
    return {{0, 0, isDown ? m_serviceGpus[id] : 0}};
}

Risk RiskEstimate::changeBy(const Step& step) const
{
    std::map<std::tuple<Part, HostId, HostId>, int> carried;
    for (const auto& [from, to] : step.moves)
        for (const Part unit : m_cluster.workloadsOn(from))
            if (step.carries(unit))
                ++carried[{unit, m_cluster.gpus[from].host, m_cluster.gpus[to].host}];
    std::map<Exposure, int> shifts;
    for (const auto& [way, gpus] : carried) {
        const auto [unit, from, to] = way;
        for (const std::size_t hazard : m_map.byHost[from])
            shifts[{hazard, unit}] -= gpus;
        for (const std::size_t hazard : m_map.byHost[to])
            shifts[{hazard, unit}] += gpus;
    }

    Risk change;
    std::map<Exposure, PerPool> lostAfter;
    const auto lostNow = [&](const Exposure& exposure) {
        const auto found = m_lost.find(exposure);
        return found == m_lost.end() ? PerPool{} : found->second;
    };
    for (const auto& [exposure, shift] : shifts) {
        const auto [hazard, unit] = exposure;
        const auto found = m_gpus.find(exposure);
        const int before = found == m_gpus.end() ? 0 : found->second;
        const double turn = (before + shift > 0 ? 1 : 0) - (before > 0 ? 1 : 0);
        if (turn == 0 || !reaches(m_map.hazards[hazard], unit))
            continue;
        if (const auto job = unit.as<JobId>()) {
            change.add(lossOf(m_cluster.jobs[job]), turn * m_map.hazards[hazard].perYear);
        } else {
            const Exposure ofService{hazard, workloadOfUnit(m_cluster, unit)};
            addCapacity(lostAfter.try_emplace(ofService, lostNow(ofService)).first->second, unit.as<ReplicaId>(), turn);
        }
    }
    for (const auto& [exposure, lost] : lostAfter) {
        const auto service = exposure.second.as<ServiceId>();
        change.add(lossOfService(service, lost), m_map.hazards[exposure.first].perYear);
        change.add(lossOfService(service, lostNow(exposure)), -m_map.hazards[exposure.first].perYear);
    }
    return change;
}

Risk RiskEstimate::leastGainFor(Part workload) const
{
    Risk least;
    if (const auto job = workload.as<JobId>())
        least.add(lossOf(m_cluster.jobs[job]), worthwhileShare * m_standing.sweep->jobs[job].interruptionsPerYear);
    else
        least.add(m_serviceRisk[workload.as<ServiceId>()], worthwhileShare);
    return least;
}

std::vector<Aim> RiskEstimate::aims() const
{
    std::vector<std::pair<double, Aim>> found;
    const auto consider = [&](const Exposure& exposure, const Risk& loss) {
        const Hazard& hazard = m_map.hazards[exposure.first];
        // Any other host fails as often, so leaving one helps only to part replicas.
        if (const auto host = hazard.part.as<HostId>(); host && !holdsSeveralOf(m_cluster, host, exposure.second))
            return;
        Risk atStake;
        atStake.add(loss, hazard.perYear);
        const Risk least = leastGainFor(exposure.second);
        const double share = atStake.shareOf(m_standing.risk);
        if (share > least.shareOf(m_standing.risk) && hazard.hosts.size() < m_cluster.hosts.size())
            found.emplace_back(share, Aim{exposure.second, std::nullopt, hazard.part, exposure.first, least});
    };
    for (const auto& [exposure, gpus] : m_gpus)
        if (const auto job = exposure.second.as<JobId>())
            consider(exposure, lossOf(m_cluster.jobs[job]));
    for (const auto& [exposure, lost] : m_lost)
        consider(exposure, lossOfService(exposure.second.as<ServiceId>(), lost));
    std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.first > b.first; });

    // Many hazards of one kind must not crowd out the others.
    std::vector<Aim> aims;
    std::map<std::pair<Part, PartKind>, std::size_t> taken;
    for (const auto& [share, aim] : found)
        if (taken[{aim.workload, aim.hazard.kind()}]++ < aimsEach)
            aims.push_back(aim);
    return aims;
}

} // namespace faultmap::placing
