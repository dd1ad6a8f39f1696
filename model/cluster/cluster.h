#pragma once

#include "model/cluster/fault.h"
#include "model/cluster/hardware.h"
#include "model/cluster/qos.h"
#include "model/cluster/waiver.h"
#include "model/cluster/workloads.h"

#include <map>
#include <memory>
#include <span>
#include <unordered_map>

namespace faultmap {

enum class Routing : std::uint8_t { Ecmp, Adaptive };

/// A list for each of many things, in two flat arrays.
template <class T>
struct FlatLists {
    std::vector<std::uint32_t> starts;
    std::vector<T> items;

    std::span<const T> operator[](std::size_t list) const
    {
        return std::span(items).subspan(starts[list], starts[list + 1] - starts[list]);
    }
};

/// What is installed, how it is cabled and what runs on it. ClusterBuilder makes one; after that it does not change.
struct Cluster {
    std::string name;
    Routing routing = Routing::Ecmp;
    Defaulted<Duration> convergence{Duration::fromSeconds(0.1)};
    bool approximate = false;
    Qos qos;

    /// The step-time penalty at some packet losses, ascending; linear in log(loss) between them.
    struct LossPoint {
        double loss = 0;
        double penalty = 0;
    };
    Defaulted<std::vector<LossPoint>> lossPenalty{{{1e-5, 0}, {1e-4, 0.05}, {1e-3, 0.15}, {0.1, 3}}};
    /// How often each part of a kind fails in a year, where the file says so.
    std::map<PartKind, double> failureRates;

    IdVector<FeedId, Feed> feeds;
    IdVector<RackId, Rack> racks;
    IdVector<RiskGroupId, RiskGroup> riskGroups;
    IdVector<HostTypeId, HostType> hostTypes;
    IdVector<HostId, Host> hosts;
    IdVector<GpuId, Gpu> gpus;
    IdVector<NicId, Nic> nics;
    IdVector<NvlinkId, NvlinkDomain> nvlinks;
    IdVector<RailId, std::vector<NicId>> rails;
    IdVector<SwitchId, Switch> switches;
    IdVector<PodId, Pod> pods;
    IdVector<CableId, Cable> cables;
    IdVector<StorageId, StorageSystem> storage;
    IdVector<EgressId, Egress> egresses;
    IdVector<TenantId, Tenant> tenants;
    IdVector<JobId, Job> jobs;
    IdVector<ServiceId, Service> services;
    IdVector<ReplicaId, Replica> replicas;
    std::vector<HostId> spares;
    std::vector<Scenario> scenarios;
    std::vector<Waiver> waivers;
    /// The GUIDs, LIDs, UUIDs and addresses by which counters know a component.
    std::map<Part, std::vector<std::string>> externalIds;

    /// Feeds, racks, risk groups, hosts, named NVLink domains, switches, storage systems and services.
    std::unordered_map<std::string, Part> partsByName;
    FlatLists<CableId> cablesByDevice; ///< Read through cablesAt.
    FlatLists<Part> workloadsByGpu;    ///< Read through workloadsOn.

    std::size_t count(PartKind kind) const;

    /// The cables at a switch, NIC or egress, transit or not, ascending.
    std::span<const CableId> cablesAt(Part device) const;
    /// The cables between two devices, ascending.
    std::vector<CableId> cablesBetween(Part a, Part b) const;
    /// The switches that a device's transit cables lead to, ascending.
    std::vector<SwitchId> switchesAt(Part device) const;
    /// The jobs and replicas that use a GPU: usually one or none.
    std::span<const Part> workloadsOn(GpuId gpu) const { return workloadsByGpu[gpu.index()]; }

    const HostType& typeOf(HostId host) const { return hostTypes[hosts[host].type]; }
    const NicSlot& slotOf(NicId nic) const { return typeOf(nics[nic].host).nics[nics[nic].slot]; }
    /// Whether the NIC has a transit cable.
    bool isCabled(NicId nic) const { return nics[nic].speed > Speed(); }
    std::vector<NicId> nicsOf(GpuId gpu) const;
    std::vector<GpuId> ownersOf(NicId nic) const;

    /// The host of a GPU, a NIC or a host's own NVLink domain, or the host itself; else none.
    HostId hostOf(Part part) const;
    /// The rack that a host, anything in a host, a switch or an egress stands in; else none.
    RackId rackOf(Part part) const;
    /// The tenant of a job, service or replica; else none.
    TenantId tenantOf(Part workload) const;
    /// The GPUs of a job, service, replica, tenant, host or NVLink domain.
    std::vector<GpuId> gpusOf(Part part) const;
    /// The priority that a job's or a service's traffic has.
    int priorityOf(Part workload) const;

    /// The place of a switch, NIC or egress among all of them, from 0 to deviceCount().
    std::size_t deviceIndex(Part device) const;
    std::size_t deviceCount() const { return switches.size() + nics.size() + egresses.size(); }
};

using SharedCluster = std::shared_ptr<const Cluster>;

/// A value for every part of one cluster.
template <class T>
class PartMap {
public:
    PartMap() = default;
    PartMap(const Cluster& cluster, const T& initial)
    {
        for (std::size_t kind = 0; kind < partKindCount; ++kind)
            m_values[kind].assign(cluster.count(static_cast<PartKind>(kind)), initial);
    }

    decltype(auto) operator[](Part part) { return m_values[static_cast<std::size_t>(part.kind())][part.index()]; }
    decltype(auto) operator[](Part part) const { return m_values[static_cast<std::size_t>(part.kind())][part.index()]; }

private:
    std::array<std::vector<T>, partKindCount> m_values;
};

} // namespace faultmap
