#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Puts a cluster together and fills in every field that is marked "derived". It checks nothing: a reader does, since
/// only a reader knows the line to blame. Add all hardware, call connect(), add what refers to it, then finish().
class ClusterBuilder {
public:
    ClusterBuilder() = default;
    /// To add workloads or scenarios to a copy of a finished cluster.
    explicit ClusterBuilder(Cluster finished) : m_cluster(std::move(finished)) {}

    /// The cluster so far. Settings, spares, scenarios, ids and risk groups' members are written straight into it.
    Cluster& cluster() { return m_cluster; }

    FeedId addFeed(std::string name);
    RackId addRack(Rack rack);
    RiskGroupId addRiskGroup(RiskGroup group);
    /// GPUs that no NIC lists are dealt over the compute NICs.
    HostTypeId addHostType(HostType type);
    /// A domain that spans hosts.
    NvlinkId addNvlinkDomain(std::string name);
    /// Also adds the host's GPUs and NICs and, unless `host.nvlink` is set, its own NVLink domain.
    HostId addHost(Host host);
    SwitchId addSwitch(Switch device);
    StorageId addStorage(std::string name);
    EgressId addEgress(Egress egress);
    /// A cable between two ports of one device becomes `transit: false`.
    CableId addCable(Cable cable);

    /// Indexes the cables and infers tiers and pods. References to cables resolve only after this.
    void connect();

    TenantId addTenant(Tenant tenant);
    /// The tenant of that name, added if there is none.
    TenantId tenantNamed(const std::string& name);
    JobId addJob(Job job);
    ServiceId addService(Service service);
    ReplicaId addReplica(Replica replica);

    Cluster finish() &&;

private:
    template <class IdType, class T>
    IdType addNamed(IdVector<IdType, T>& items, T item);
    void place(Part part, RackId rack);

    Cluster m_cluster;
};

/// The NICs that `nics: COUNT` stands for: nic0, nic1, ..., shared out among the GPUs.
std::vector<NicSlot> numberedNics(int gpus, int nics);
/// Shares the compute NICs of `nics` out among the GPUs in the same way.
void shareOutNics(std::vector<NicSlot>& nics, int gpus);

} // namespace faultmap
