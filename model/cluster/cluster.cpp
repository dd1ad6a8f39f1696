#include "model/cluster/cluster.h"

#include "model/cluster/algorithms.h"

namespace faultmap {

std::size_t Cluster::count(PartKind kind) const
{
    const std::array<std::size_t, partKindCount> counts{
        feeds.size(),    racks.size(),    riskGroups.size(), hosts.size(),   gpus.size(),    nics.size(),
        nvlinks.size(),  rails.size(),    switches.size(),   cables.size(),  storage.size(), egresses.size(),
        services.size(), replicas.size(), jobs.size(),       tenants.size(), priorityCount};
    return counts[static_cast<std::size_t>(kind)];
}

std::size_t Cluster::deviceIndex(Part device) const
{
    if (device.kind() == PartKind::Switch)
        return device.index();
    return switches.size() + (device.kind() == PartKind::Nic ? 0 : nics.size()) + device.index();
}

std::span<const CableId> Cluster::cablesAt(Part device) const
{
    return cablesByDevice[deviceIndex(device)];
}

std::vector<CableId> Cluster::cablesBetween(Part a, Part b) const
{
    if (cablesAt(b).size() < cablesAt(a).size())
        std::swap(a, b);
    std::vector<CableId> between;
    for (const CableId cable : cablesAt(a))
        if (cables[cable].otherEnd(a) == b)
            between.push_back(cable);
    return between;
}

std::vector<SwitchId> Cluster::switchesAt(Part device) const
{
    std::vector<SwitchId> neighbours;
    for (const CableId cable : cablesAt(device))
        if (const auto other = cables[cable].otherEnd(device).as<SwitchId>(); other && cables[cable].transit)
            neighbours.push_back(other);
    sortUnique(neighbours);
    return neighbours;
}

std::vector<NicId> Cluster::nicsOf(GpuId gpu) const
{
    const auto [host, index] = gpus[gpu];
    std::vector<NicId> owned;
    for (const int slot : typeOf(host).gpuSlots[index])
        owned.push_back(hosts[host].nics[slot]);
    return owned;
}

std::vector<GpuId> Cluster::ownersOf(NicId nic) const
{
    std::vector<GpuId> owners;
    for (const int index : slotOf(nic).owners)
        owners.push_back(hosts[nics[nic].host].gpus[index]);
    return owners;
}

HostId Cluster::hostOf(Part part) const
{
    if (const auto gpu = part.as<GpuId>())
        return gpus[gpu].host;
    if (const auto nic = part.as<NicId>())
        return nics[nic].host;
    if (const auto domain = part.as<NvlinkId>(); domain && nvlinks[domain].name.empty())
        return nvlinks[domain].hosts.front();
    return part.as<HostId>();
}

RackId Cluster::rackOf(Part part) const
{
    if (const HostId host = hostOf(part))
        return hosts[host].rack;
    if (const auto device = part.as<SwitchId>())
        return switches[device].rack;
    if (const auto egress = part.as<EgressId>())
        return egresses[egress].rack;
    return {};
}

TenantId Cluster::tenantOf(Part workload) const
{
    if (const auto job = workload.as<JobId>())
        return jobs[job].tenant;
    if (const auto replica = workload.as<ReplicaId>())
        return services[replicas[replica].service].tenant;
    if (const auto service = workload.as<ServiceId>())
        return services[service].tenant;
    return {};
}

std::vector<GpuId> Cluster::gpusOf(Part part) const
{
    if (const auto job = part.as<JobId>())
        return jobs[job].gpus;
    if (const auto replica = part.as<ReplicaId>())
        return replicas[replica].gpus;
    if (const auto host = part.as<HostId>())
        return {hosts[host].gpus.begin(), hosts[host].gpus.end()};

    std::vector<Part> owners;
    if (const auto service = part.as<ServiceId>())
        owners = asParts(services[service].replicas);
    if (const auto domain = part.as<NvlinkId>())
        owners = asParts(nvlinks[domain].hosts);
    if (const auto tenant = part.as<TenantId>()) {
        for (const JobId job : jobs.ids())
            if (jobs[job].tenant == tenant)
                owners.emplace_back(job);
        for (const ServiceId service : services.ids())
            if (services[service].tenant == tenant)
                owners.emplace_back(service);
    }
    std::vector<GpuId> all;
    for (const Part owner : owners)
        for (const GpuId gpu : gpusOf(owner))
            all.push_back(gpu);
    return all;
}

int Cluster::priorityOf(Part workload) const
{
    if (const auto job = workload.as<JobId>())
        return jobs[job].priority.value_or(qos.training);
    const auto replica = workload.as<ReplicaId>();
    return services[replica ? replicas[replica].service : workload.as<ServiceId>()].priority.value_or(qos.inference);
}

} // namespace faultmap
