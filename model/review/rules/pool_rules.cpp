#include "model/cluster/algorithms.h"
#include "model/review/rules/inquiry.h"

namespace faultmap::rules {
namespace {

struct ReplicaPool {
    ServiceId service;
    ReplicaRole role{};
    std::vector<ReplicaId> replicas;

    Violation breaking(Rule rule) const
    {
        return {.rule = rule, .workloads = {service}, .subjects = asParts(replicas)};
    }
};

std::vector<ReplicaPool> replicaPoolsOf(const Cluster& cluster)
{
    std::vector<ReplicaPool> pools;
    for (const ServiceId service : cluster.services.ids()) {
        std::map<ReplicaRole, std::vector<ReplicaId>> byRole;
        for (const ReplicaId id : cluster.services[service].replicas)
            byRole[cluster.replicas[id].role].push_back(id);
        for (auto& [role, replicas] : byRole)
            pools.push_back({service, role, std::move(replicas)});
    }
    return pools;
}

struct CommonRacks {
    std::vector<Part> racks; ///< Those that hold a GPU of every replica.
    bool mayBeMore = false;  ///< Hosts without a rack could make another.
};

CommonRacks commonRacksOf(const Cluster& cluster, const ReplicaPool& pool)
{
    std::map<RackId, std::size_t> certain;
    std::map<RackId, std::size_t> amongPlaced;
    std::size_t placed = 0;
    for (const ReplicaId id : pool.replicas) {
        std::vector<RackId> racks;
        for (const HostId host : hostsUnder(cluster, cluster.replicas[id].gpus))
            racks.push_back(cluster.hosts[host].rack);
        sortUnique(racks);
        const bool isPlaced = std::erase(racks, RackId()) == 0;
        placed += isPlaced;
        for (const RackId rack : racks) {
            ++certain[rack];
            amongPlaced[rack] += isPlaced;
        }
    }
    CommonRacks common{.mayBeMore = placed == 0};
    for (const auto& [rack, replicas] : certain) {
        if (replicas == pool.replicas.size())
            common.racks.emplace_back(rack);
        else if (amongPlaced[rack] == placed)
            common.mayBeMore = true;
    }
    return common;
}

void checkKvShards(Inquiry& inquiry, const std::vector<ReplicaPool>& pools)
{
    std::vector<Part> unknown;
    bool applied = false;
    for (const ReplicaPool& pool : pools) {
        if (pool.role != ReplicaRole::Decode || pool.replicas.size() < 2)
            continue;
        std::vector<StorageId> shards;
        shards.reserve(pool.replicas.size());
        for (const ReplicaId id : pool.replicas)
            shards.push_back(inquiry.cluster.replicas[id].kv);
        sortUnique(shards);
        if (std::erase(shards, StorageId()) > 0 && shards.size() < 2) {
            unknown.emplace_back(pool.service);
            continue;
        }
        applied = true;
        if (shards.size() > 1)
            continue;
        Violation violation = pool.breaking(Rule::OneKvShard);
        violation.parts = {shards.front()};
        violation.scenario = faultOn(shards.front());
        inquiry.report(std::move(violation), pool.service.index());
    }
    inquiry.skipSome(Rule::OneKvShard, Reason::NoKvShards, std::move(unknown), applied);
}

void checkHeadroom(Inquiry& inquiry, const std::vector<ReplicaPool>& pools)
{
    const Cluster& cluster = inquiry.cluster;
    std::vector<Part> unknown;
    bool applied = false;
    for (const ReplicaPool& pool : pools) {
        const std::optional<double> offered = cluster.services[pool.service].rps;
        const auto capacityOf = [&](ReplicaId id) { return cluster.replicas[id].rps.value_or(0); };
        // Losing the only replica sheds everything, whatever the rates are.
        const bool isAlone = pool.replicas.size() == 1;
        const auto lacksRate = [&](ReplicaId id) { return !cluster.replicas[id].rps; };
        if (!isAlone && (!offered || std::ranges::any_of(pool.replicas, lacksRate))) {
            unknown.emplace_back(pool.service);
            continue;
        }
        applied = true;
        const ReplicaId largest = *std::ranges::max_element(pool.replicas, {}, capacityOf);
        double left = 0;
        for (const ReplicaId id : pool.replicas)
            left += id == largest ? 0 : capacityOf(id);
        if (offered && *offered <= left + tolerance)
            continue;
        Violation violation = pool.breaking(Rule::NoHeadroom);
        violation.parts = asParts(hostsUnder(cluster, cluster.replicas[largest].gpus));
        violation.breach = breach::PoolTight{pool.role, isAlone};
        violation.scenario = faultOn(largest);
        inquiry.report(std::move(violation), pool.service.index());
    }
    inquiry.skipSome(Rule::NoHeadroom, Reason::NoRates, std::move(unknown), applied);
}

} // namespace

void checkPoolRacks(Inquiry& inquiry)
{
    if (!inquiry.hasServices(Rule::ReplicasInOneRack))
        return;
    std::vector<Part> unknown;
    bool applied = false;
    for (const ReplicaPool& pool : replicaPoolsOf(inquiry.cluster)) {
        if (pool.replicas.size() < 2)
            continue;
        CommonRacks common = commonRacksOf(inquiry.cluster, pool);
        if (common.racks.empty() && common.mayBeMore)
            unknown.emplace_back(pool.service);
        else
            applied = true;
        if (common.racks.empty())
            continue;
        Violation violation = pool.breaking(Rule::ReplicasInOneRack);
        violation.breach = breach::PoolTogether{pool.role};
        violation.scenario = faultOn(common.racks.front());
        violation.parts = std::move(common.racks);
        inquiry.report(std::move(violation), pool.service.index());
    }
    inquiry.skipSome(Rule::ReplicasInOneRack, Reason::NoRacks, std::move(unknown), applied);
}

void checkPoolSettings(Inquiry& inquiry)
{
    const std::vector<ReplicaPool> pools = replicaPoolsOf(inquiry.cluster);
    if (inquiry.hasServices(Rule::OneKvShard))
        checkKvShards(inquiry, pools);
    if (inquiry.hasServices(Rule::NoHeadroom))
        checkHeadroom(inquiry, pools);
}

} // namespace faultmap::rules
