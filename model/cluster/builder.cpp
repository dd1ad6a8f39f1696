#include "model/cluster/builder.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fabric_shape.h"

namespace faultmap {
namespace {

/// `visit` is called twice with a function that takes (list, item): once to count, once to fill.
template <class T, class Visit>
FlatLists<T> flatten(std::size_t listCount, Visit visit)
{
    FlatLists<T> lists;
    lists.starts.assign(listCount + 1, 0);
    visit([&](std::size_t list, T) { ++lists.starts[list + 1]; });
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    lists.items.resize(lists.starts.back());
    std::vector<std::uint32_t> next = lists.starts;
    visit([&](std::size_t list, T item) { lists.items[next[list]++] = item; });
    return lists;
}

std::vector<int> computeSlotsOf(const std::vector<NicSlot>& nics)
{
    std::vector<int> compute;
    for (std::size_t slot = 0; slot < nics.size(); ++slot)
        if (nics[slot].role == NicRole::Compute)
            compute.push_back(static_cast<int>(slot));
    return compute;
}

} // namespace

void shareOutNics(std::vector<NicSlot>& nics, int gpus)
{
    const std::vector<int> compute = computeSlotsOf(nics);
    if (compute.empty() || gpus == 0)
        return;
    if (std::ssize(compute) > gpus) {
        for (std::size_t rail = 0; rail < compute.size(); ++rail)
            nics[compute[rail]].owners.push_back(static_cast<int>(dealt(rail, compute.size(), gpus)));
    } else {
        for (int gpu = 0; gpu < gpus; ++gpu)
            nics[compute[dealt(gpu, gpus, compute.size())]].owners.push_back(gpu);
    }
}

std::vector<NicSlot> numberedNics(int gpus, int nics)
{
    std::vector<NicSlot> numbered(nics);
    for (int nic = 0; nic < nics; ++nic)
        numbered[nic].name = "nic" + std::to_string(nic);
    shareOutNics(numbered, gpus);
    return numbered;
}

template <class IdType, class T>
IdType ClusterBuilder::addNamed(IdVector<IdType, T>& items, T item)
{
    m_cluster.partsByName.emplace(item.name, IdType(items.size()));
    return items.add(std::move(item));
}

void ClusterBuilder::place(Part part, RackId rack)
{
    if (rack)
        m_cluster.racks[rack].contents.push_back(part);
}

FeedId ClusterBuilder::addFeed(std::string name)
{
    return addNamed(m_cluster.feeds, Feed{std::move(name)});
}

RackId ClusterBuilder::addRack(Rack rack)
{
    for (const FeedId feed : rack.feeds)
        m_cluster.feeds[feed].racks.emplace_back(m_cluster.racks.size());
    rack.contents.clear();
    return addNamed(m_cluster.racks, std::move(rack));
}

RiskGroupId ClusterBuilder::addRiskGroup(RiskGroup group)
{
    return addNamed(m_cluster.riskGroups, std::move(group));
}

HostTypeId ClusterBuilder::addHostType(HostType type)
{
    type.railSlots = computeSlotsOf(type.nics);
    std::vector<bool> listed(type.gpus);
    for (const NicSlot& nic : type.nics)
        for (const int gpu : nic.owners)
            listed[gpu] = true;
    std::vector<int> unlisted;
    for (int gpu = 0; gpu < type.gpus && !type.railSlots.empty(); ++gpu)
        if (!listed[gpu])
            unlisted.push_back(gpu);
    for (std::size_t i = 0; i < unlisted.size(); ++i)
        type.nics[type.railSlots[dealt(i, unlisted.size(), type.railSlots.size())]].owners.push_back(unlisted[i]);

    type.gpuSlots.assign(type.gpus, {});
    for (const int slot : type.railSlots) {
        sortUnique(type.nics[slot].owners);
        for (const int gpu : type.nics[slot].owners)
            type.gpuSlots[gpu].push_back(slot);
    }
    return m_cluster.hostTypes.add(std::move(type));
}

NvlinkId ClusterBuilder::addNvlinkDomain(std::string name)
{
    return addNamed(m_cluster.nvlinks, NvlinkDomain{std::move(name)});
}

HostId ClusterBuilder::addHost(Host host)
{
    const HostId id(m_cluster.hosts.size());
    const HostType& type = m_cluster.hostTypes[host.type];
    host.gpus = IdRange<GpuId>(m_cluster.gpus.size(), type.gpus);
    for (int index = 0; index < type.gpus; ++index)
        m_cluster.gpus.add({id, index});

    host.nics = IdRange<NicId>(m_cluster.nics.size(), type.nics.size());
    for (std::size_t slot = 0; slot < type.nics.size(); ++slot)
        m_cluster.nics.add({.host = id, .slot = static_cast<int>(slot), .role = type.nics[slot].role});
    for (std::size_t rail = 0; rail < type.railSlots.size(); ++rail) {
        if (rail == m_cluster.rails.size())
            m_cluster.rails.add({});
        const NicId nic = host.nics[type.railSlots[rail]];
        m_cluster.nics[nic].rail = RailId(rail);
        m_cluster.rails[RailId(rail)].push_back(nic);
    }

    if (!host.nvlink && type.gpus > 0)
        host.nvlink = m_cluster.nvlinks.add({});
    if (host.nvlink)
        m_cluster.nvlinks[host.nvlink].hosts.push_back(id);
    place(id, host.rack);
    return addNamed(m_cluster.hosts, std::move(host));
}

SwitchId ClusterBuilder::addSwitch(Switch device)
{
    place(SwitchId(m_cluster.switches.size()), device.rack);
    return addNamed(m_cluster.switches, std::move(device));
}

StorageId ClusterBuilder::addStorage(std::string name)
{
    return addNamed(m_cluster.storage, StorageSystem{std::move(name)});
}

EgressId ClusterBuilder::addEgress(Egress egress)
{
    const EgressId id(m_cluster.egresses.size());
    m_cluster.storage[egress.storage].egresses.push_back(id);
    place(id, egress.rack);
    return m_cluster.egresses.add(std::move(egress));
}

CableId ClusterBuilder::addCable(Cable cable)
{
    cable.transit = cable.transit && cable.from.device != cable.to.device;
    for (const Part device : {cable.from.device, cable.to.device})
        if (const auto nic = device.as<NicId>(); nic && cable.transit)
            m_cluster.nics[nic].speed += cable.speed;
    return m_cluster.cables.add(std::move(cable));
}

void ClusterBuilder::connect()
{
    m_cluster.cablesByDevice = flatten<CableId>(m_cluster.deviceCount(), [this](auto add) {
        for (const CableId id : m_cluster.cables.ids()) {
            const Cable& cable = m_cluster.cables[id];
            add(m_cluster.deviceIndex(cable.from.device), id);
            if (cable.to.device != cable.from.device)
                add(m_cluster.deviceIndex(cable.to.device), id);
        }
    });
    inferTiers(m_cluster);
    inferPods(m_cluster);
}

TenantId ClusterBuilder::addTenant(Tenant tenant)
{
    return m_cluster.tenants.add(std::move(tenant));
}

TenantId ClusterBuilder::tenantNamed(const std::string& name)
{
    for (const TenantId tenant : m_cluster.tenants.ids())
        if (m_cluster.tenants[tenant].name == name)
            return tenant;
    return addTenant({name});
}

JobId ClusterBuilder::addJob(Job job)
{
    return m_cluster.jobs.add(std::move(job));
}

ServiceId ClusterBuilder::addService(Service service)
{
    service.replicas.clear();
    return addNamed(m_cluster.services, std::move(service));
}

ReplicaId ClusterBuilder::addReplica(Replica replica)
{
    m_cluster.services[replica.service].replicas.emplace_back(m_cluster.replicas.size());
    return m_cluster.replicas.add(std::move(replica));
}

Cluster ClusterBuilder::finish() &&
{
    if (m_cluster.cablesByDevice.starts.empty())
        connect();
    m_cluster.workloadsByGpu = flatten<Part>(m_cluster.gpus.size(), [this](auto add) {
        for (const JobId job : m_cluster.jobs.ids())
            for (const GpuId gpu : m_cluster.jobs[job].gpus)
                add(gpu.index(), job);
        for (const ReplicaId replica : m_cluster.replicas.ids())
            for (const GpuId gpu : m_cluster.replicas[replica].gpus)
                add(gpu.index(), replica);
    });
    return std::move(m_cluster);
}

} // namespace faultmap
