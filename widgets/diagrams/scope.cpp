#include "widgets/diagrams/scope.h"

#include "model/cluster/references.h"

namespace faultmap {

std::vector<std::pair<std::string, Filter>> filtersOf(const Cluster& cluster)
{
    std::vector<std::pair<std::string, Filter>> filters;
    for (const PartKind kind : {PartKind::Tenant, PartKind::Job, PartKind::Service})
        for (std::size_t index = 0; index < cluster.count(kind); ++index)
            filters.emplace_back(shortName(cluster, {kind, index}), Filter{.owner = {kind, index}});
    for (const PodId pod : cluster.pods.ids())
        filters.emplace_back(cluster.pods[pod].name, Filter{.pod = pod});
    return filters;
}

Scope::Scope(const Cluster& cluster, const Filter& filter)
    : m_cluster(cluster), m_filter(filter), m_hosts(filter ? cluster.hosts.size() : 0), m_pods(cluster.pods.size())
{
    if (filter.pod) {
        m_pods[filter.pod] = 1;
        for (const HostId host : cluster.pods[filter.pod].hosts)
            m_hosts[host] = 1;
    }
    for (const GpuId gpu : cluster.gpusOf(filter.owner)) {
        const HostId host = cluster.gpus[gpu].host;
        m_hosts[host] = 1;
        if (const PodId pod = cluster.hosts[host].pod)
            m_pods[pod] = 1;
    }
}

bool Scope::hasWorkload(Part jobOrService) const
{
    if (m_filter.owner)
        return m_filter.owner == jobOrService || m_filter.owner == Part(m_cluster.tenantOf(jobOrService));
    if (isWhole())
        return true;
    const std::vector<GpuId> gpus = m_cluster.gpusOf(jobOrService);
    return std::any_of(gpus.begin(), gpus.end(), [this](GpuId gpu) { return has(m_cluster.gpus[gpu].host); });
}

} // namespace faultmap
