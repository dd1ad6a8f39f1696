#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Narrows the views to one job, service or tenant, or to one pod.
struct Filter {
    Part owner;
    PodId pod;

    explicit operator bool() const { return owner || pod; }
    auto operator<=>(const Filter&) const = default;
};

/// Every filter that there is, with its name: tenants, jobs, services, pods.
std::vector<std::pair<std::string, Filter>> filtersOf(const Cluster& cluster);

/// What a filter lets through.
class Scope {
public:
    Scope(const Cluster& cluster, const Filter& filter);

    bool isWhole() const { return !m_filter; }
    bool has(HostId host) const { return isWhole() || m_hosts[host]; }
    bool has(PodId pod) const { return isWhole() || (pod && m_pods[pod]); }
    bool hasWorkload(Part jobOrService) const;

private:
    const Cluster& m_cluster;
    Filter m_filter;
    IdVector<HostId, char> m_hosts;
    IdVector<PodId, char> m_pods;
};

} // namespace faultmap
