#include "model/domains/sharing.h"

#include "model/cluster/algorithms.h"

#include <cmath>

namespace faultmap {

std::vector<Part> workloadsOnGpus(const Cluster& cluster, std::span<const GpuId> gpus)
{
    std::vector<Part> workloads;
    for (const GpuId gpu : gpus) {
        for (Part workload : cluster.workloadsOn(gpu)) {
            if (const auto replica = workload.as<ReplicaId>())
                workload = cluster.replicas[replica].service;
            if (workloads.empty() || workloads.back() != workload)
                workloads.push_back(workload);
        }
    }
    sortUnique(workloads);
    return workloads;
}

std::vector<Part> workloadsOnHosts(const Cluster& cluster, std::span<const HostId> hosts)
{
    std::vector<GpuId> gpus;
    for (const HostId host : hosts)
        gpus.insert(gpus.end(), cluster.hosts[host].gpus.begin(), cluster.hosts[host].gpus.end());
    return workloadsOnGpus(cluster, gpus);
}

std::vector<TenantId> tenantsOf(const Cluster& cluster, std::span<const Part> workloads)
{
    std::vector<TenantId> tenants;
    for (const Part workload : workloads)
        if (const TenantId tenant = cluster.tenantOf(workload))
            tenants.push_back(tenant);
    sortUnique(tenants);
    return tenants;
}

std::vector<Part> allWorkloads(const Cluster& cluster)
{
    std::vector<Part> workloads = asParts(cluster.jobs.ids());
    for (const ServiceId service : cluster.services.ids())
        workloads.emplace_back(service);
    return workloads;
}

std::vector<StorageDependency> storageDependencies(const Cluster& cluster)
{
    std::vector<StorageDependency> all;
    for (const JobId id : cluster.jobs.ids()) {
        const Job& job = cluster.jobs[id];
        if (job.dataset)
            all.push_back({job.dataset->from, id, StorageUse::Dataset});
        if (job.checkpoint)
            all.push_back({job.checkpoint->to, id, StorageUse::Checkpoint});
    }
    for (const ServiceId id : cluster.services.ids())
        all.push_back({cluster.services[id].model, id, StorageUse::Model});
    for (const Replica& replica : cluster.replicas)
        all.push_back({replica.kv, replica.service, StorageUse::Kv});
    std::erase_if(all, [](const StorageDependency& dependency) { return !dependency.storage; });
    sortUnique(all);
    return all;
}

PrioritySharers sharersOf(const Cluster& cluster, int priority)
{
    PrioritySharers sharers{.management = cluster.qos.management == priority, .cnp = cluster.qos.cnp == priority};
    for (const Part workload : allWorkloads(cluster))
        if (cluster.priorityOf(workload) == priority)
            sharers.workloads.push_back(workload);
    if (cluster.qos.storage == priority)
        for (const StorageDependency& dependency : storageDependencies(cluster))
            sharers.storageUsers.push_back(dependency.workload);
    sortUnique(sharers.storageUsers);
    return sharers;
}

SwitchDependents dependentsOf(const Cluster& cluster, const PartMap<float>& health, SwitchId device)
{
    SwitchDependents dependents;
    for (const CableId id : cluster.cablesAt(device)) {
        if (!cluster.cables[id].transit)
            continue;
        const Part other = cluster.cables[id].otherEnd(device);
        if (const auto nic = other.as<NicId>()) {
            dependents.hosts.push_back(cluster.nics[nic].host);
            if (cluster.nics[nic].rail)
                dependents.rails.push_back(cluster.nics[nic].rail);
        } else if (const auto leaf = other.as<SwitchId>()) {
            if (cluster.switches[leaf].tier == Tier::Leaf && cluster.switches[device].tier != Tier::Leaf)
                dependents.leavesBelow.push_back(leaf);
        }
    }
    sortUnique(dependents.hosts);
    sortUnique(dependents.rails);
    sortUnique(dependents.leavesBelow);

    for (const HostId host : dependents.hosts) {
        Speed all;
        Speed through;
        for (const NicId nic : cluster.hosts[host].nics) {
            for (const CableId id : cluster.cablesAt(nic)) {
                const Cable& cable = cluster.cables[id];
                const Speed live = cable.speed * (cable.transit && cluster.nics[nic].rail ? health[id] : 0);
                all += live;
                through += cable.otherEnd(nic) == Part(device) ? live : Speed();
            }
        }
        // Rounded, so that equal shares fall together.
        if (through > Speed())
            dependents.hostsByShare[std::round(through / all * 1e6) / 1e6].push_back(host);
    }
    return dependents;
}

} // namespace faultmap
