#include "model/impact/core/demand.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hosts_under.h"
#include "model/cluster/rank_grid.h"
#include "model/impact/line_rate.h"

namespace faultmap::sim {
namespace {

using Gpus = std::vector<GpuId>;

/// The model's r and m.
struct LaneWidth {
    double rate = 0;
    std::size_t flows = 1;
};

const std::vector<int>& ownedSlots(const Cluster& cluster, GpuId gpu)
{
    return cluster.typeOf(cluster.gpus[gpu].host).gpuSlots[cluster.gpus[gpu].index];
}

LaneWidth laneWidth(const Cluster& cluster, const Gpus& gpus)
{
    double rate = 0;
    const auto lowerTo = [&](double speed) {
        if (speed > 0 && (rate == 0 || speed < rate))
            rate = speed;
    };
    std::size_t flows = std::numeric_limits<std::size_t>::max();
    for (const GpuId gpu : gpus) {
        const std::size_t owned = ownedSlots(cluster, gpu).size();
        flows = std::min(flows, std::max<std::size_t>(owned, 1));
        for (std::size_t place = 0; place < owned; ++place) {
            const NicId nic = ownedNic(cluster, gpu, place);
            lowerTo(cluster.nics[nic].speed.bitsPerSecond() / cluster.slotOf(nic).owners.size());
        }
    }
    if (rate == 0)
        for (const HostId host : hostsUnder(cluster, gpus))
            for (const NicId nic : cluster.hosts[host].nics)
                if (cluster.nics[nic].role == NicRole::Compute)
                    lowerTo(cluster.nics[nic].speed.bitsPerSecond());
    return {rate, flows};
}

class Planner {
public:
    Planner(const Network& network, Router& router)
        : m_network(network), m_cluster(network.cluster()), m_router(router), m_partOfDomain(m_cluster.nvlinks.size())
    {
    }

    std::optional<Demand> plan() &&
    {
        m_demand.nvlinkUsers = IdVector<NvlinkId, std::vector<NvlinkUser>>(m_cluster.nvlinks.size());
        m_demand.storageUsers = IdVector<StorageId, std::vector<StorageUser>>(m_cluster.storage.size());
        m_demand.readShare = IdVector<StorageId, double>(m_cluster.storage.size());
        for (const JobId job : m_cluster.jobs.ids())
            addJob(job);
        for (const ReplicaId replica : m_cluster.replicas.ids())
            addReplica(replica);
        for (const ServiceId service : m_cluster.services.ids())
            addKvTransfer(service);
        for (const StorageId storage : m_cluster.storage.ids())
            addProbes(storage);
        if (full())
            return std::nullopt;
        for (std::vector<NvlinkUser>& users : m_demand.nvlinkUsers)
            sortUnique(users);
        return std::move(m_demand);
    }

private:
    bool full() const { return m_demand.flows.size() > maxFlows || m_router.entries() > maxEntries; }
    NvlinkId domainOf(GpuId gpu) const { return m_cluster.hosts[m_cluster.gpus[gpu].host].nvlink; }
    OwnerId newOwner() { return OwnerId(m_owners++); }

    PhaseId addPhase(Part workload, Traffic traffic, OwnerId owner, int priority)
    {
        return m_demand.phases.add({workload, traffic, owner, priority, {m_demand.flows.size(), 0}});
    }

    void addFlow(const Flow& flow)
    {
        m_demand.flows.add(flow);
        Phase& phase = m_demand.phases[flow.phase];
        phase.noise = phase.flows.empty() ? flow.rate * tolerance : std::min(phase.noise, flow.rate * tolerance);
        phase.flows = {phase.flows[0].index(), phase.flows.size() + 1};
        if (flow.path.cut() && phase.cutFlows++ == 0)
            phase.cutEnds = {flow.fromNic ? Part(flow.fromNic) : flow.fromGpu,
                             flow.toNic ? Part(flow.toNic) : flow.toGpu};
    }

    /// Splits GPUs by NVLink domain, and notes the domains that hold several.
    std::vector<Gpus> splitByDomain(const Gpus& gpus, const NvlinkUser& user)
    {
        std::vector<Gpus> parts;
        m_partOfDomain.clear();
        for (const GpuId gpu : gpus) {
            const NvlinkId domain = domainOf(gpu);
            if (!m_partOfDomain.contains(domain)) {
                m_partOfDomain[domain] = parts.size();
                parts.emplace_back();
            }
            Gpus& part = parts[m_partOfDomain[domain]];
            part.push_back(gpu);
            if (part.size() == 2)
                m_demand.nvlinkUsers[domain].push_back(user);
        }
        return parts;
    }

    void addLanes(PhaseId phase, const Gpus& from, const Gpus& to, LaneWidth width, double share, KvPairId pair = {})
    {
        const std::size_t lanes = std::max(from.size(), to.size());
        const double rate = width.rate * share * std::min(from.size(), to.size()) / lanes;
        for (std::size_t lane = 0; lane < lanes && !full(); ++lane) {
            const GpuId sender = from[lane % from.size()];
            const GpuId receiver = to[lane % to.size()];
            if (domainOf(sender) == domainOf(receiver))
                continue;
            for (std::size_t place = 0; place < width.flows; ++place) {
                const NicId fromNic = ownedNic(m_cluster, sender, place);
                const NicId toNic = ownedNic(m_cluster, receiver, place);
                addFlow({phase, sender, receiver, fromNic, toNic, pair, {}, rate, m_router.chooseNics(fromNic, toNic)});
            }
        }
    }

    /// Returns how many times a byte of `comm` crosses a lane.
    double addGroup(PhaseId phase, const Gpus& group, LaneWidth width)
    {
        const std::vector<Gpus> parts = splitByDomain(group, {m_demand.phases[phase].workload, phase});
        const std::size_t count = parts.size();
        if (count < 2)
            return 0;
        const auto others = static_cast<double>(count - 1);
        switch (m_demand.phases[phase].traffic) {
        case Traffic::Ep:
        case Traffic::InsideReplica:
            for (std::size_t from = 0; from < count && !full(); ++from)
                for (std::size_t to = 0; to < count; ++to)
                    if (from != to)
                        addLanes(phase, parts[from], parts[to], width, 1 / others);
            return others / count;
        case Traffic::Pp:
            for (std::size_t part = 1; part < count; ++part) {
                addLanes(phase, parts[part - 1], parts[part], width, 1 / std::min(2.0, others));
                addLanes(phase, parts[part], parts[part - 1], width, 1 / std::min(2.0, others));
            }
            return std::min(2.0, others);
        default:
            for (std::size_t part = 0; part < count; ++part)
                addLanes(phase, parts[part], parts[(part + 1) % count], width, 1);
            return 2 * others / count / std::ranges::min_element(parts, {}, &Gpus::size)->size();
        }
    }

    void addWorkload(Part workload, const Gpus& gpus)
    {
        splitByDomain(gpus, {workload, {}});
        for (const StorageUser& user : storageUsesOf(m_cluster, workload))
            m_demand.storageUsers[user.storage].push_back(user);
    }

    void addJob(JobId id)
    {
        const Job& job = m_cluster.jobs[id];
        const std::size_t first = m_demand.phases.size();
        const RankGrid grid(job);
        const LaneWidth width = laneWidth(m_cluster, job.gpus);
        const OwnerId owner = newOwner();
        addWorkload(id, job.gpus);
        Gpus group;
        for (const Dimension dimension : allDimensions) {
            if (grid.groupSize(dimension) < 2)
                continue;
            const PhaseId phase = addPhase(id, trafficOf(dimension), owner, m_cluster.priorityOf(id));
            double crossings = 0;
            for (const int firstRank : grid.firstRanks(dimension)) {
                group.clear();
                for (const int rank : grid.groupOf(firstRank, dimension))
                    group.push_back(job.gpus[rank]);
                crossings = std::max(crossings, addGroup(phase, group, width));
            }
            if (width.rate > 0)
                m_demand.phases[phase].secondsPerByte = 8 * crossings / (width.rate * width.flows);
        }
        if (job.dataset && job.dataset->from && !job.dataset->cached)
            addReads(id, *job.dataset);
        m_demand.jobPhases.add({first, m_demand.phases.size() - first});
    }

    void addReplica(ReplicaId id)
    {
        const Replica& replica = m_cluster.replicas[id];
        const PhaseId phase = addPhase(id, Traffic::InsideReplica, newOwner(), m_cluster.priorityOf(replica.service));
        m_demand.replicaPhase.add(phase);
        addWorkload(id, replica.gpus);
        addGroup(phase, replica.gpus, laneWidth(m_cluster, replica.gpus));
    }

    void addKvTransfer(ServiceId id)
    {
        std::vector<ReplicaId> prefills;
        std::vector<ReplicaId> decodes;
        Gpus gpus;
        for (const ReplicaId member : m_cluster.services[id].replicas) {
            const Replica& replica = m_cluster.replicas[member];
            if (replica.role == ReplicaRole::Serve || replica.gpus.empty())
                continue;
            (replica.role == ReplicaRole::Prefill ? prefills : decodes).push_back(member);
            gpus.insert(gpus.end(), replica.gpus.begin(), replica.gpus.end());
        }
        const PhaseId phase = addPhase(id, Traffic::KvTransfer, newOwner(), m_cluster.priorityOf(id));
        const Phase& added = m_demand.phases[phase];
        const LaneWidth width = laneWidth(m_cluster, gpus);
        const std::size_t firstPair = m_demand.kvPairs.size();
        for (const ReplicaId prefill : prefills) {
            for (const ReplicaId decode : decodes) {
                const std::size_t flows = added.flows.size();
                const std::size_t cutFlows = added.cutFlows;
                addLanes(phase, m_cluster.replicas[prefill].gpus, m_cluster.replicas[decode].gpus, width,
                         1.0 / std::max(prefills.size(), decodes.size()), KvPairId(m_demand.kvPairs.size()));
                if (added.flows.size() > flows)
                    m_demand.kvPairs.add({prefill, decode, added.flows.size() - flows, added.cutFlows - cutFlows});
            }
            if (full())
                break;
        }
        m_demand.kvPhase.add(phase);
        m_demand.servicePairs.add({firstPair, m_demand.kvPairs.size() - firstPair});
    }

    bool isCabled(StorageId storage) const
    {
        return std::ranges::any_of(m_cluster.storage[storage].egresses, [&](EgressId egress) {
            return !m_network.linksFrom(m_network.nodeOf(egress)).empty();
        });
    }

    /// Adds the access by the first role that is connected, with up to `limit` flows. False if no role is.
    bool addAccess(Access access, PhaseId phase, std::size_t limit)
    {
        for (const NicRole role : {NicRole::Storage, NicRole::Compute, NicRole::Frontend}) {
            access.role = role;
            const std::vector<Path> paths = storagePaths(m_network, m_router, access, limit);
            if (paths.empty())
                continue;
            access.flows = {m_demand.flows.size(), paths.size()};
            const AccessId id = m_demand.accesses.add(access);
            for (const Path& path : paths) {
                const Flow flow{.phase = phase, .access = id, .rate = access.rate / paths.size(), .path = path};
                if (phase)
                    addFlow(flow);
                else
                    m_demand.flows.add(flow);
            }
            return true;
        }
        return false;
    }

    void addReads(JobId job, const Dataset& dataset)
    {
        Speed nominal;
        for (const EgressId egress : m_cluster.storage[dataset.from].egresses)
            nominal += m_cluster.egresses[egress].speed;
        if (nominal > Speed())
            m_demand.readShare[dataset.from] += dataset.read / nominal;
        if (!isCabled(dataset.from))
            return;
        const PhaseId phase = addPhase(job, Traffic::DatasetReads, newOwner(), m_cluster.qos.storage);
        const std::vector<HostId> hosts = hostsUnder(m_cluster, m_cluster.jobs[job].gpus);
        for (const HostId host : hosts) {
            const Access access{
                .storage = dataset.from, .host = host, .rate = dataset.read.bitsPerSecond() / hosts.size()};
            if (!full() && !addAccess(access, phase, maxFlows) && m_demand.phases[phase].cutFlows++ == 0)
                m_demand.phases[phase].cutEnds = {dataset.from, host};
        }
    }

    void addProbes(StorageId storage)
    {
        if (!isCabled(storage))
            return;
        Gpus gpus;
        for (const StorageUser& user : m_demand.storageUsers[storage])
            std::ranges::copy(m_cluster.gpusOf(user.workload), std::back_inserter(gpus));
        for (const HostId host : hostsUnder(m_cluster, gpus))
            if (!full() && !addAccess({.storage = storage, .host = host}, {}, 1))
                m_demand.outOfReach.emplace_back(storage, host);
    }

    const Network& m_network;
    const Cluster& m_cluster;
    Router& m_router;
    Demand m_demand;
    SparseMap<NvlinkId, std::size_t> m_partOfDomain;
    std::size_t m_owners = 0;
};

} // namespace

NicId ownedNic(const Cluster& cluster, GpuId gpu, std::size_t place)
{
    const std::vector<int>& slots = ownedSlots(cluster, gpu);
    return place < slots.size() ? cluster.hosts[cluster.gpus[gpu].host].nics[slots[place]] : NicId();
}

std::optional<Demand> planDemand(const Network& network, Router& router)
{
    return Planner(network, router).plan();
}

std::vector<StorageUser> storageUsesOf(const Cluster& cluster, Part workload)
{
    std::vector<StorageUser> uses;
    const auto add = [&](StorageId storage, StorageUse use) {
        if (storage)
            uses.push_back({workload, storage, use});
    };
    if (const JobId id = workload.as<JobId>()) {
        const Job& job = cluster.jobs[id];
        if (job.dataset && !job.dataset->cached)
            add(job.dataset->from, StorageUse::Dataset);
        if (job.checkpoint)
            add(job.checkpoint->to, StorageUse::Checkpoint);
    } else {
        const Replica& replica = cluster.replicas[workload.as<ReplicaId>()];
        add(cluster.services[replica.service].model, StorageUse::Model);
        add(replica.kv, StorageUse::Kv);
    }
    return uses;
}

std::vector<Path> storagePaths(const Network& network, Router& router, const Access& access, std::size_t limit)
{
    const Cluster& cluster = network.cluster();
    std::vector<Path> paths;
    for (const NicId nic : cluster.hosts[access.host].nics) {
        if (cluster.nics[nic].role != access.role)
            continue;
        for (const EgressId egress : cluster.storage[access.storage].egresses) {
            if (const Path path = router.between(network.nodeOf(egress), network.nodeOf(nic)); !path.cut())
                paths.push_back(path);
            if (paths.size() == limit)
                return paths;
        }
    }
    return paths;
}

} // namespace faultmap::sim

namespace faultmap {

Speed lineRateOfGpus(const Cluster& cluster, const std::vector<GpuId>& gpus)
{
    const sim::LaneWidth width = sim::laneWidth(cluster, gpus);
    return Speed::fromBitsPerSecond(width.rate * static_cast<double>(width.flows));
}

} // namespace faultmap
