#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// The cables between two devices, in one direction.
struct Link {
    Part from;
    Part to;
    auto operator<=>(const Link&) const = default;
};

/// What a phase carries. The first five are in the order of Dimension.
enum class Traffic : std::uint8_t { Tp, Cp, Ep, Dp, Pp, InsideReplica, KvTransfer, DatasetReads };

constexpr Traffic trafficOf(Dimension dimension)
{
    return static_cast<Traffic>(dimension);
}

enum class StorageUse : std::uint8_t { Dataset, Checkpoint, Model, Kv };

/// A GPU's traffic leaves or arrives by another NIC than when healthy.
struct Detour {
    GpuId gpu;
    NicId from;
    NicId to;
    auto operator<=>(const Detour&) const = default;
};

/// The steps from a fault to a number. Part lists hold only what concerns the workload being explained.
namespace cause {

struct FaultInForce {
    Fault fault; ///< With only those of its parts that concern the workload.
};
struct RacksUnpowered {
    std::vector<RackId> racks;
};
/// Dead because something that they depend on is.
struct PartsDead {
    std::vector<Part> parts;
};
/// Slow because something that they depend on is.
struct PartsDegraded {
    std::vector<Part> parts;
    double health = 1; ///< The worst.
};
struct FrontendLost {
    std::vector<HostId> hosts;
};
struct NicsUnlinked {
    std::vector<NicId> nics;
};
struct NicsChanged {
    std::vector<Detour> detours;
};
struct FlowsCut {
    Traffic traffic{};
    std::size_t flows = 0;
    Part from; ///< The ends of one of them.
    Part to;
};
struct PauseSpreads {
    int priority = 0;
    double share = 1;
    std::size_t links = 0;
    Link crossed; ///< A paused link that the workload uses.
};
struct FlowsStuck {
    enum class Reason : std::uint8_t { Pause, Loss };
    Traffic traffic{};
    Reason reason{};
    Link at;
};
/// Cables that it used are dead, and routing takes this long to avoid them.
struct Rerouted {
    Duration convergence;
};
struct PhaseSlower {
    Traffic traffic{};
    double ratio = 1;
    std::variant<std::monostate, Link, NvlinkId> bottleneck; ///< None where only jitter slows it.
    std::vector<Part> sharedWith;                            ///< Other jobs and services on that link.
};
struct ComputeSlower {
    GpuId slowest;
    double factor = 1;
};
struct LossPenalty {
    double penalty = 0;
};
/// The ranks that are well cannot go on without the rest.
struct RanksWait {
    std::size_t waiting = 0;
};
struct ConnectionsBreak {
    std::optional<Duration> outage; ///< None if they would never come back.
    Duration retryWindow;
};
struct Stalls {
    Duration length;
};
struct StorageReduced {
    StorageId storage;
    StorageUse use{};
    double left = 1; ///< 0: dead, or out of reach.
};
struct DataStarved {
    double factor = 1;
};
struct CheckpointSlower {
    Duration before;
    Duration after;
};
struct StepChanged {
    Duration before;
    Duration after;
};
struct ReplicasDown {
    std::vector<ReplicaId> replicas;
};
struct ReplicasRestart {
    std::vector<ReplicaId> replicas;
};
struct ReplicasSlower {
    std::vector<ReplicaId> replicas;
    double speed = 1; ///< The worst.
};
struct PoolEmpty {
    ReplicaRole role{};
};
/// Load over capacity of the pool's busiest replica.
struct PoolBusier {
    ReplicaRole role{};
    double before = 0;
    double after = 0;
};
/// The most overloaded replica gets this multiple of its requests, and no rates say whether it can take them.
struct LoadRaised {
    double factor = 1;
};
struct KvSlower {
    double factor = 1;
};
struct RequestsDropped {
    double rps = 0;
};
struct TtftChanged {
    Duration before;
    std::optional<Duration> after; ///< None if unbounded.
};

} // namespace cause

using Cause =
    std::variant<cause::FaultInForce, cause::RacksUnpowered, cause::PartsDead, cause::PartsDegraded,
                 cause::FrontendLost, cause::NicsUnlinked, cause::NicsChanged, cause::FlowsCut, cause::PauseSpreads,
                 cause::FlowsStuck, cause::Rerouted, cause::PhaseSlower, cause::ComputeSlower, cause::LossPenalty,
                 cause::RanksWait, cause::ConnectionsBreak, cause::Stalls, cause::StorageReduced, cause::DataStarved,
                 cause::CheckpointSlower, cause::StepChanged, cause::ReplicasDown, cause::ReplicasRestart,
                 cause::ReplicasSlower, cause::PoolEmpty, cause::PoolBusier, cause::KvSlower, cause::RequestsDropped,
                 cause::TtftChanged, cause::LoadRaised>;

} // namespace faultmap
