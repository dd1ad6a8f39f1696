#include "model/impact/core/aftermath.h"

namespace faultmap::sim {

Aftermath::Aftermath(const Baseline& baseline)
    : m_baseline(baseline), m_cluster(baseline.cluster), m_damage(baseline.network), m_rerouting(baseline, m_damage),
      m_exposures(workerCount(m_cluster)), m_hostsSeen(m_cluster.hosts.size())
{
}

void Aftermath::update(const Faults& faults)
{
    m_damage.apply(faults);
    m_rerouting.update();
    m_exposures.clear();
    exposeGpus();
    exposeUnlinkedHosts();
    for (const auto& [domain, health] : m_damage.harmed(PartKind::Nvlink))
        for (const NvlinkUser& user : m_baseline.demand.nvlinkUsers[NvlinkId(domain.index())])
            expose(user.workload).nvlinkDead |= health <= 0;
    for (const auto& [replica, health] : m_damage.harmed(PartKind::Replica))
        expose(ReplicaId(replica.index()));
    for (const auto& [storage, left] : m_damage.reducedStorage())
        for (const StorageUser& user : m_baseline.demand.storageUsers[storage])
            expose(user.workload);
    for (const auto& [storage, host] : m_baseline.demand.outOfReach)
        exposeOutOfReach(storage, host);
    for (const AccessId access : m_rerouting.outOfReach())
        exposeOutOfReach(m_baseline.demand.accesses[access].storage, m_baseline.demand.accesses[access].host);
}

void Aftermath::exposeGpus()
{
    for (const auto& [index, health] : m_damage.harmed(PartKind::Gpu)) {
        const GpuId gpu(index.index());
        for (const Part workload : m_cluster.workloadsOn(gpu)) {
            Exposure& exposure = expose(workload);
            if (health <= 0) {
                ++exposure.deadGpus;
            } else if (health < exposure.worstGpu) {
                exposure.worstGpu = health;
                exposure.slowestGpu = gpu;
            }
        }
    }
}

void Aftermath::exposeUnlinkedHosts()
{
    m_hostsSeen.clear();
    const auto linked = [&](NicId nic) { return m_damage.isLinked(m_baseline.network.nodeOf(nic)); };
    for (const NicId nic : m_damage.unlinkedNics()) {
        const HostId id = m_cluster.nics[nic].host;
        const Host& host = m_cluster.hosts[id];
        if (!m_hostsSeen.insert(id) || std::any_of(host.nics.begin(), host.nics.end(), linked))
            continue;
        for (const GpuId gpu : host.gpus)
            for (const Part workload : m_cluster.workloadsOn(gpu))
                expose(workload).hostUnlinked = true;
    }
}

void Aftermath::exposeOutOfReach(StorageId storage, HostId host)
{
    Part previous;
    for (const GpuId gpu : m_cluster.hosts[host].gpus) {
        if (m_damage.isDead(gpu))
            continue;
        for (const Part workload : m_cluster.workloadsOn(gpu))
            if (workload != std::exchange(previous, workload))
                for (const StorageUser& user : storageUsesOf(m_cluster, workload))
                    if (user.storage == storage)
                        expose(workload).outOfReach.set(static_cast<std::size_t>(user.use));
    }
}

const Exposure& Aftermath::exposureOf(Part workload) const
{
    static const Exposure unharmed;
    return m_exposures.valueOr(workerOf(m_cluster, workload), unharmed);
}

double Aftermath::storageLeft(Part workload, StorageId storage, StorageUse use) const
{
    if (!storage)
        return 1;
    return exposureOf(workload).outOfReach[static_cast<std::size_t>(use)] ? 0 : m_damage.storageLeft(storage);
}

} // namespace faultmap::sim
