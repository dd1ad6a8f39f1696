#pragma once

#include "model/impact/impact.h"

namespace faultmap {

/// The jobs and services on these GPUs, ascending.
std::vector<Part> workloadsOnGpus(const Cluster& cluster, std::span<const GpuId> gpus);
std::vector<Part> workloadsOnHosts(const Cluster& cluster, std::span<const HostId> hosts);
/// Ascending.
std::vector<TenantId> tenantsOf(const Cluster& cluster, std::span<const Part> workloads);
/// Without a job or a service, harm to work is unknown rather than none.
inline bool listsWork(const Cluster& cluster)
{
    return !cluster.jobs.empty() || !cluster.services.empty();
}
/// All jobs, then all services.
std::vector<Part> allWorkloads(const Cluster& cluster);

/// One way in which a job or a service depends on a storage system.
struct StorageDependency {
    StorageId storage;
    Part workload;
    StorageUse use{};
    auto operator<=>(const StorageDependency&) const = default;
};
/// Ascending.
std::vector<StorageDependency> storageDependencies(const Cluster& cluster);

/// Who sends on one priority, and so is paused together if it is lossless.
struct PrioritySharers {
    std::vector<Part> workloads;    ///< By their own traffic.
    std::vector<Part> storageUsers; ///< By their storage traffic.
    bool management = false;
    bool cnp = false;
};
PrioritySharers sharersOf(const Cluster& cluster, int priority);

/// What hangs on one switch.
struct SwitchDependents {
    std::vector<RailId> rails;
    std::vector<HostId> hosts;
    /// Hosts by the share of their live compute bandwidth that goes through it. Those at 1 would be cut off.
    std::map<double, std::vector<HostId>, std::greater<>> hostsByShare;
    std::vector<SwitchId> leavesBelow; ///< For a spine.
};
SwitchDependents dependentsOf(const Cluster& cluster, const PartMap<float>& health, SwitchId device);

} // namespace faultmap
