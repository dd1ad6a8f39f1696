#include "tests/reference/literal_lanes.h"

namespace faultmap::literal {
namespace {

/// Every digit of a rank, in the grid that the dimension's groups come from.
std::map<Dimension, int> digitsOf(const Job& job, Dimension grid, std::size_t rank)
{
    PerDimension<int> sizes = job.parallel.sizes;
    if (grid == Dimension::Ep) {
        sizes[Dimension::Tp] = job.parallel.expertTp;
        sizes[Dimension::Cp] = 1;
        sizes[Dimension::Dp] =
            static_cast<int>(job.gpus.size()) / (sizes[Dimension::Tp] * sizes[Dimension::Ep] * sizes[Dimension::Pp]);
    } else {
        sizes[Dimension::Ep] = 1;
    }
    std::map<Dimension, int> digits;
    auto rest = static_cast<int>(rank);
    for (const Dimension dimension : job.parallel.order) {
        digits[dimension] = rest % sizes[dimension];
        rest /= sizes[dimension];
    }
    return digits;
}

/// The share of r at which part `from` of `k` sends to part `to`; 0 if it does not.
double shareOfRate(Traffic traffic, int from, int to, int k)
{
    if (from == to)
        return 0;
    if (traffic == Traffic::Ep || traffic == Traffic::InsideReplica)
        return 1.0 / (k - 1);
    if (traffic == Traffic::Pp)
        return std::abs(from - to) == 1 ? 1.0 / std::min(2, k - 1) : 0;
    return to == (from + 1) % k ? 1 : 0;
}

std::vector<Demand> lanesBetween(const Gpus& from, const Gpus& to, double rate, std::size_t flows)
{
    const std::size_t larger = std::max(from.size(), to.size());
    const std::size_t smaller = std::min(from.size(), to.size());
    std::vector<Demand> demands;
    for (std::size_t lane = 0; lane < larger; ++lane)
        for (std::size_t flow = 0; flow < flows; ++flow)
            demands.push_back({from[lane % from.size()], to[lane % to.size()], flow,
                               rate * static_cast<double>(smaller) / static_cast<double>(larger)});
    return demands;
}

} // namespace

std::set<HostId> hostsOf(const Cluster& cluster, const Gpus& gpus)
{
    std::set<HostId> hosts;
    for (const GpuId gpu : gpus)
        hosts.insert(cluster.gpus[gpu].host);
    return hosts;
}

int digitOf(const Job& job, Dimension dimension, std::size_t rank)
{
    return digitsOf(job, dimension, rank).at(dimension);
}

std::vector<Gpus> groupsOf(const Job& job, Dimension dimension)
{
    std::map<std::map<Dimension, int>, Gpus> byOtherDigits;
    for (std::size_t rank = 0; rank < job.gpus.size(); ++rank) {
        std::map<Dimension, int> digits = digitsOf(job, dimension, rank);
        digits.erase(dimension);
        byOtherDigits[digits].push_back(job.gpus[rank]);
    }
    std::vector<Gpus> groups;
    groups.reserve(byOtherDigits.size());
    for (const auto& [digits, group] : byOtherDigits)
        groups.push_back(group);
    return groups;
}

std::vector<Gpus> splitByDomain(const Cluster& cluster, const Gpus& group)
{
    std::map<NvlinkId, std::size_t> partOfDomain;
    std::vector<Gpus> parts;
    for (const GpuId gpu : group) {
        const NvlinkId domain = cluster.hosts[cluster.gpus[gpu].host].nvlink;
        if (partOfDomain.emplace(domain, parts.size()).second)
            parts.emplace_back();
        parts[partOfDomain.at(domain)].push_back(gpu);
    }
    return parts;
}

LaneRate laneRateOf(const Cluster& cluster, const Gpus& gpus)
{
    std::set<std::size_t> nicCounts;
    std::set<double> rates;
    for (const GpuId gpu : gpus) {
        nicCounts.insert(cluster.nicsOf(gpu).size());
        for (const NicId nic : cluster.nicsOf(gpu))
            if (cluster.isCabled(nic))
                rates.insert(cluster.nics[nic].speed.bitsPerSecond() /
                             static_cast<double>(cluster.slotOf(nic).owners.size()));
    }
    if (rates.empty())
        for (const HostId host : hostsOf(cluster, gpus))
            for (const NicId nic : cluster.hosts[host].nics)
                if (cluster.nics[nic].role == NicRole::Compute && cluster.isCabled(nic))
                    rates.insert(cluster.nics[nic].speed.bitsPerSecond());
    // A GPU without a NIC still has a flow to send, which is then cut.
    return {rates.empty() ? 0 : *rates.begin(), nicCounts.empty() ? 1 : std::max<std::size_t>(1, *nicCounts.begin())};
}

std::vector<Demand> demandsOf(const Cluster& cluster, const std::vector<Gpus>& groups, Traffic traffic, LaneRate lane)
{
    std::vector<Demand> demands;
    for (const Gpus& group : groups) {
        const std::vector<Gpus> parts = splitByDomain(cluster, group);
        const auto k = static_cast<int>(parts.size());
        for (int from = 0; from < k; ++from)
            for (int to = 0; to < k; ++to)
                if (const double share = shareOfRate(traffic, from, to, k); share > 0)
                    std::ranges::copy(lanesBetween(parts[from], parts[to], lane.rate * share, lane.flows),
                                      std::back_inserter(demands));
    }
    return demands;
}

std::vector<ReplicaId> poolOf(const Cluster& cluster, ServiceId service, ReplicaRole role)
{
    std::vector<ReplicaId> pool = cluster.services[service].replicas;
    std::erase_if(pool, [&](ReplicaId replica) { return cluster.replicas[replica].role != role; });
    return pool;
}

std::vector<Demand> kvDemandsOf(const Cluster& cluster, ServiceId service)
{
    const std::vector<ReplicaId> prefills = poolOf(cluster, service, ReplicaRole::Prefill);
    const std::vector<ReplicaId> decodes = poolOf(cluster, service, ReplicaRole::Decode);
    Gpus all;
    for (const auto& pool : {prefills, decodes})
        for (const ReplicaId replica : pool)
            std::ranges::copy(cluster.replicas[replica].gpus, std::back_inserter(all));
    const LaneRate lane = laneRateOf(cluster, all);

    std::vector<Demand> demands;
    for (const ReplicaId prefill : prefills) {
        for (const ReplicaId decode : decodes) {
            const double rate = lane.rate / static_cast<double>(std::max(prefills.size(), decodes.size()));
            for (Demand demand :
                 lanesBetween(cluster.replicas[prefill].gpus, cluster.replicas[decode].gpus, rate, lane.flows)) {
                demand.prefill = prefill;
                demand.decode = decode;
                if (splitByDomain(cluster, {demand.from, demand.to}).size() == 2)
                    demands.push_back(demand);
            }
        }
    }
    return demands;
}

} // namespace faultmap::literal
