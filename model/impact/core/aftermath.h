#pragma once

#include "model/impact/core/rerouting.h"

#include <bitset>

namespace faultmap::sim {

/// What damage does to a job's or a replica's own hardware, and to its reach.
struct Exposure {
    std::size_t deadGpus = 0;
    double worstGpu = 1; ///< Of those that live.
    GpuId slowestGpu;
    bool nvlinkDead = false;   ///< A domain in which it has two GPUs or more.
    bool hostUnlinked = false; ///< A host with cabled NICs, none of them linked.
    std::bitset<4> outOfReach; ///< By StorageUse.

    bool killed() const { return deadGpus > 0 || nvlinkDead; }
};

/// The places of jobs, then replicas, in one range of ids.
using WorkerId = Id<struct WorkerTag>;

inline std::size_t workerCount(const Cluster& cluster)
{
    return cluster.jobs.size() + cluster.replicas.size();
}
inline WorkerId workerOf(const Cluster& cluster, Part workload)
{
    return WorkerId((workload.kind() == PartKind::Job ? 0 : cluster.jobs.size()) + workload.index());
}
inline Part workloadOf(const Cluster& cluster, WorkerId worker)
{
    if (worker.index() < cluster.jobs.size())
        return JobId(worker.index());
    return ReplicaId(worker.index() - cluster.jobs.size());
}

/// What `fail` and `degrade` leave: health, paths, and the workloads that stand on something harmed.
class Aftermath {
public:
    explicit Aftermath(const Baseline& baseline);

    void update(const Faults& faults);

    const Damage& damage() const { return m_damage; }
    const Rerouting& rerouting() const { return m_rerouting; }
    Router& router() { return m_rerouting.router(); }
    const SparseMap<WorkerId, Exposure>& exposures() const { return m_exposures; }
    const Exposure& exposureOf(Part workload) const;
    /// What is left of a storage system for one workload: 0 if out of its reach, and 1 if there is no such system.
    double storageLeft(Part workload, StorageId storage, StorageUse use) const;

private:
    Exposure& expose(Part workload) { return m_exposures[workerOf(m_cluster, workload)]; }
    void exposeGpus();
    void exposeUnlinkedHosts();
    void exposeOutOfReach(StorageId storage, HostId host);

    const Baseline& m_baseline;
    const Cluster& m_cluster;
    Damage m_damage;
    Rerouting m_rerouting;
    SparseMap<WorkerId, Exposure> m_exposures;
    SparseSet<HostId> m_hostsSeen;
};

} // namespace faultmap::sim
