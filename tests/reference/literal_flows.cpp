#include "tests/reference/literal_flows.h"

namespace faultmap::literal {
namespace {

std::vector<NicId> nicsWithRole(const Cluster& cluster, HostId host, NicRole role)
{
    std::vector<NicId> nics;
    for (const NicId nic : cluster.hosts[host].nics)
        if (cluster.nics[nic].role == role)
            nics.push_back(nic);
    return nics;
}

std::vector<NicId> preferredNics(const Cluster& cluster, GpuId gpu, std::size_t nicNumber)
{
    std::vector<NicId> nics = nicsWithRole(cluster, cluster.gpus[gpu].host, NicRole::Compute);
    if (nics.empty())
        return nics;
    const std::uint32_t ownRail = cluster.nics[cluster.nicsOf(gpu).at(nicNumber)].rail.index();
    std::ranges::sort(nics, {}, [&](NicId nic) { return cluster.nics[nic].rail.index() ^ ownRail; });
    return nics;
}

Link chooseNics(const Network& network, const Demand& demand)
{
    const std::vector<NicId> senders = preferredNics(network.cluster(), demand.from, demand.nicNumber);
    const std::vector<NicId> receivers = preferredNics(network.cluster(), demand.to, demand.nicNumber);
    for (std::size_t sum = 0; sum < senders.size() + receivers.size(); ++sum)
        for (std::size_t place = 0; place <= sum && place < senders.size(); ++place)
            if (sum - place < receivers.size() && network.isConnected(senders[place], receivers[sum - place]))
                return {senders[place], receivers[sum - place]};
    return {};
}

Flow routed(const Network& network, const Demand& demand, Link ends)
{
    Flow flow{demand, ends};
    if (flow.isCut())
        return flow;
    for (const auto& [link, share] : network.route(ends.from, ends.to)) {
        flow.loads[link] = demand.rate * share;
        flow.crossed.insert({link.from, link.to});
        for (const CableId cable : network.liveCablesOf(link))
            flow.crossed.insert(cable);
    }
    return flow;
}

std::vector<Flow> routedBetweenGpus(const Network& network, const std::vector<Demand>& demands)
{
    std::vector<Flow> flows;
    flows.reserve(demands.size());
    for (const Demand& demand : demands)
        flows.push_back(routed(network, demand, chooseNics(network, demand)));
    return flows;
}

bool isCabledStorage(const Cluster& cluster, StorageId storage)
{
    return std::ranges::any_of(cluster.storage[storage].egresses,
                               [&](EgressId egress) { return !transitCablesAt(cluster, egress).empty(); });
}

std::vector<Link> connectedPairs(const Network& network, StorageId storage, HostId host, NicRole role)
{
    std::vector<Link> pairs;
    for (const EgressId egress : network.cluster().storage[storage].egresses)
        for (const NicId nic : nicsWithRole(network.cluster(), host, role))
            if (network.isConnected(egress, nic))
                pairs.push_back({egress, nic});
    return pairs;
}

/// The pairs of an egress and a NIC by which a host reaches a cabled system now.
std::vector<Link> storagePairs(StorageId storage, HostId host, const Network& now, const Network& healthy)
{
    for (const NicRole role : {NicRole::Storage, NicRole::Compute, NicRole::Frontend})
        if (!connectedPairs(healthy, storage, host, role).empty())
            return connectedPairs(now, storage, host, role);
    return {};
}

std::vector<Flow> datasetReads(const Dataset& dataset, const Gpus& gpus, const Network& now, const Network& healthy)
{
    const std::set<HostId> hosts = hostsOf(now.cluster(), gpus);
    std::vector<Flow> flows;
    for (const HostId host : hosts) {
        const std::vector<Link> pairs = storagePairs(dataset.from, host, now, healthy);
        if (pairs.empty())
            flows.emplace_back();
        for (const Link& pair : pairs) {
            const double rate = dataset.read.bitsPerSecond() / static_cast<double>(hosts.size() * pairs.size());
            flows.push_back(routed(now, {.rate = rate}, pair));
        }
    }
    return flows;
}

Phase collective(const Network& now, Phase phase, const Gpus& gpus)
{
    const LaneRate lane = laneRateOf(now.cluster(), gpus);
    phase.flows = routedBetweenGpus(now, demandsOf(now.cluster(), phase.groups, phase.traffic, lane));
    return phase;
}

} // namespace

std::map<Link, double> Phase::loads() const
{
    std::map<Link, double> sums;
    for (const Flow& flow : flows)
        for (const auto& [link, load] : flow.loads)
            sums[link] += load;
    return sums;
}

std::vector<Phase> phasesOver(const Network& now, const Network& healthy)
{
    const Cluster& cluster = now.cluster();
    std::vector<Phase> phases;
    for (const JobId id : cluster.jobs.ids()) {
        const Job& job = cluster.jobs[id];
        const int priority = job.priority.value_or(cluster.qos.training);
        for (const Dimension dimension : allDimensions)
            if (job.parallel.sizes[dimension] > 1)
                phases.push_back(
                    collective(now, {id, trafficOf(dimension), priority, groupsOf(job, dimension)}, job.gpus));
        if (job.dataset && !job.dataset->cached && isCabledStorage(cluster, job.dataset->from))
            phases.push_back({id,
                              Traffic::DatasetReads,
                              cluster.qos.storage,
                              {},
                              datasetReads(*job.dataset, job.gpus, now, healthy)});
    }
    for (const ServiceId id : cluster.services.ids()) {
        const int priority = cluster.services[id].priority.value_or(cluster.qos.inference);
        for (const ReplicaId replica : cluster.services[id].replicas) {
            const Gpus& gpus = cluster.replicas[replica].gpus;
            phases.push_back(collective(now, {replica, Traffic::InsideReplica, priority, {gpus}}, gpus));
        }
        phases.push_back({id, Traffic::KvTransfer, priority, {}, routedBetweenGpus(now, kvDemandsOf(cluster, id))});
    }
    return phases;
}

double storageLeftFor(const Gpus& gpus, StorageId storage, const Network& now, const Network& healthy)
{
    if (!storage)
        return 1;
    if (isCabledStorage(now.cluster(), storage))
        for (const GpuId gpu : gpus)
            if (now.health().isLive(gpu) && storagePairs(storage, now.cluster().gpus[gpu].host, now, healthy).empty())
                return 0;
    return now.health().left(storage);
}

} // namespace faultmap::literal
