#pragma once

#include "model/impact/core/router.h"

namespace faultmap::sim {

using PhaseId = Id<struct PhaseTag>;
using FlowId = Id<struct FlowTag>;
using OwnerId = Id<struct OwnerTag>;
using KvPairId = Id<struct KvPairTag>;
using AccessId = Id<struct AccessTag>;

struct Phase {
    Part workload; ///< A job, a replica, or for KV transfer a service.
    Traffic traffic{};
    OwnerId owner; ///< One owner's phases are consecutive.
    int priority = 0;
    IdRange<FlowId> flows;
    double secondsPerByte = 0; ///< Of `comm`, before any stretch.
    double noise = 0;          ///< A load below this is rounding error.

    // When healthy:
    std::size_t cutFlows = 0;
    Link cutEnds;
    double stretch = 1;
    double stretchAlone = 1; ///< With other owners left out.
    double highestUse = 0;
    LinkId busiest;
    Duration time; ///< Exposed time a step.

    bool hasFlows() const { return !flows.empty() || cutFlows > 0; }
    bool isDimension() const { return traffic <= Traffic::Pp; }
    bool hasOutage() const { return traffic <= Traffic::InsideReplica; }
};

/// A lane between GPUs, a dataset read, or a probe: a flow without phase or rate that shows that a host reaches
/// storage.
struct Flow {
    PhaseId phase;
    GpuId fromGpu; ///< Only lanes have GPUs, and NICs that they belong to.
    GpuId toGpu;
    NicId fromNic;
    NicId toNic;
    KvPairId pair;
    AccessId access; ///< Of a read or a probe.
    double rate = 0; ///< Bits a second.
    Path path;       ///< When healthy.
};

struct KvPair {
    ReplicaId prefill;
    ReplicaId decode;
    std::size_t flows = 0;
    std::size_t cutFlows = 0; ///< When healthy.
};

/// A host's way to a cabled storage system, with one job's reads over it or with its probe.
struct Access {
    StorageId storage;
    HostId host;
    NicRole role{};
    IdRange<FlowId> flows;
    double rate = 0;
};

/// A workload with two GPUs or more in an NVLink domain; with a phase, where those are in one of its groups.
struct NvlinkUser {
    Part workload;
    PhaseId phase;
    auto operator<=>(const NvlinkUser&) const = default;
};

struct StorageUser {
    Part workload; ///< A job or a replica.
    StorageId storage;
    StorageUse use{};
};

/// All that the workloads ask of the cluster.
struct Demand {
    IdVector<PhaseId, Phase> phases;
    IdVector<FlowId, Flow> flows;
    IdVector<KvPairId, KvPair> kvPairs;
    IdVector<AccessId, Access> accesses;
    IdVector<JobId, IdRange<PhaseId>> jobPhases; ///< Its dimensions, then any reads.
    IdVector<ReplicaId, PhaseId> replicaPhase;
    IdVector<ServiceId, PhaseId> kvPhase;
    IdVector<ServiceId, IdRange<KvPairId>> servicePairs;
    IdVector<NvlinkId, std::vector<NvlinkUser>> nvlinkUsers;
    IdVector<StorageId, std::vector<StorageUser>> storageUsers;
    IdVector<StorageId, double> readShare;                ///< All uncached reads over the nominal speed.
    std::vector<std::pair<StorageId, HostId>> outOfReach; ///< Even when healthy.

    /// Of a job or a replica.
    IdRange<PhaseId> phasesOf(Part workload) const
    {
        if (const JobId job = workload.as<JobId>())
            return jobPhases[job];
        return {replicaPhase[workload.as<ReplicaId>()].index(), 1};
    }
};

/// The most flows, and the most steps of routes or loads on links, that are held: each is some 600 MB.
inline constexpr std::size_t maxFlows = 10'000'000;
inline constexpr std::size_t maxEntries = 50'000'000;

/// Lists every flow and gives it its healthy path. None if there are more than can be held.
std::optional<Demand> planDemand(const Network& network, Router& router);

/// The NIC at this place among those that the GPU owns; none if it has fewer.
NicId ownedNic(const Cluster& cluster, GpuId gpu, std::size_t place);

/// What a job or a replica needs of storage systems.
std::vector<StorageUser> storageUsesOf(const Cluster& cluster, Part workload);

/// The connected pairs of an egress and one of the host's NICs of that role; at most `limit` of them.
std::vector<Path> storagePaths(const Network& network, Router& router, const Access& access, std::size_t limit);

} // namespace faultmap::sim
