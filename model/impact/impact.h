#pragma once

#include "model/impact/causes.h"

namespace faultmap {

/// Both states are in ascending order of harm.
enum class JobState : std::uint8_t { Ok, AtRisk, Slowed, Restart, Down };
enum class ServiceState : std::uint8_t { Ok, AtRisk, Degraded, Shedding, Down };
enum class ReplicaState : std::uint8_t { Ok, Slower, Restart, Down };
enum class Recovery : std::uint8_t { InPlace, Spare, Shrink, Wait };

/// One dimension of a job, or other traffic of a workload.
struct PhaseOutcome {
    Traffic traffic{};
    bool hasFlows = false;
    Duration healthyTime; ///< Exposed time a step; only for a job's dimensions.
    double healthyStretch = 1;
    double stretch = 1;
    double ratio = 1;
    bool stuck = false;
    std::optional<Link> busiest; ///< The link with the highest use.
};

// Throughout, an absent number is unknown or unbounded.

struct JobOutcome {
    JobState state = JobState::Ok;
    std::optional<double> slowdown;
    std::optional<Duration> step;
    std::optional<Duration> stall;
    std::optional<Recovery> recovery;
    std::optional<double> lostGpuHours;
    std::optional<std::size_t> gpusAfter; ///< Only when it shrinks.
    std::vector<HostId> lostHosts;
    std::vector<HostId> sparesTaken;
    std::vector<PhaseOutcome> phases;
    std::vector<Cause> why;
};

struct ReplicaOutcome {
    ReplicaState state = ReplicaState::Ok;
    double speed = 1;
    std::optional<double> load; ///< Requests a second.
    std::optional<double> capacity;
};

struct ServiceOutcome {
    ServiceState state = ServiceState::Ok;
    std::vector<ReplicaId> replicasDown;
    std::optional<double> offeredRps; ///< To its busiest pool, with the overloads of single replicas.
    std::optional<double> droppedRps;
    std::optional<double> inFlightLost;
    std::optional<Duration> ttftP99;
    double kvFactor = 1;
    std::vector<Cause> why;
};

struct Totals {
    std::size_t gpusDead = 0;
    std::size_t gpusStopped = 0;
    std::size_t gpusSlowed = 0;
    std::size_t nicsUnlinked = 0;
    std::vector<TenantId> tenants; ///< Sorted by name.
    double trainingTokensLostPerSecond = 0;
    /// Absent if a service that loses requests does not say how many it has.
    std::optional<double> droppedRps = 0;
    std::optional<double> inFlightLost = 0;
};

struct FabricFigures {
    std::optional<double> uplinkCapacity;
    std::optional<double> worstOversubscription;
};

struct PausedLink {
    Link link;
    int priority = 0;
    double share = 1;
    std::optional<std::size_t>
        cause;                   ///< The paused link that it feeds, as an index in the same list; none at the origin.
    std::vector<Part> workloads; ///< The jobs and services that cross it at that priority.
};

/// What the faults left with nothing to spare.
struct LostRedundancy {
    enum class Kind : std::uint8_t { RackFeeds, BondCables, LeafUplinks, PoolReplicas };
    Kind kind{};
    Part part; ///< The rack, NIC or leaf; for a pool, its last replica.
};

struct Action {
    enum class Kind : std::uint8_t {
        Drain,           ///< parts: hosts with a dead or slow GPU or NVLink.
        Repair,          ///< parts: what the faults name.
        ShutDown,        ///< parts: slow, lossy, flapping or pausing parts that hurt while they stay up.
        ExcludeNics,     ///< Restart the job without them. parts: NICs.
        RestartInPlace,  ///< The job needs nothing else.
        TakeSpares,      ///< parts: spare hosts.
        Shrink,          ///< amount: GPUs left.
        WaitForRepair,   ///< parts: the lost hosts, if any.
        RollBack,        ///< amount: seconds of work lost on average.
        MoveCheckpoints, ///< parts: the dead storage.
        Throttle,        ///< amount: requests a second that the service can take.
        ReplaceReplicas, ///< parts: the replicas that are down.
        HoldRestarts,    ///< parts: the model storage that is dead.
        Tell,            ///< parts: tenants.
    };
    Kind kind{};
    Part workload; ///< The job or service that it is for, if any.
    std::vector<Part> parts;
    double amount = 0;
};

/// A default that the answer leans on.
struct Assumption {
    enum class Kind : std::uint8_t {
        AssumedJob,
        NoComm,
        DefaultStep,
        DefaultRestart,
        DefaultRetryWindow,
        DefaultConvergence,
        NoNicFailover,
        NoCheckpoint,
        DefaultReplicaComm,
        NoServiceRates,
        DefaultQos,
        DefaultLossPenalty,
        EvenEcmp,
    };
    Kind kind{};
    std::vector<Part> workloads; ///< Empty where it is about the cluster.
};

/// A reason to trust the answer less.
struct Caveat {
    enum class Kind : std::uint8_t {
        NoWorkloads,
        ApproximateCabling,
        CommOmitsDimension,
        CongestedWhenHealthy, ///< link, amount: the stretch.
        CutWhenHealthy,       ///< link: the ends of one flow.
        PathLonger,
        ServiceOverloadedWhenHealthy,
        PauseOnLossyPriority, ///< amount: the priority.
        CommFillsStep,        ///< amount: the comm times over the step.
    };
    Kind kind{};
    Part workload;
    std::optional<Traffic> traffic;
    std::optional<Link> link;
    double amount = 0;
};

/// Everything that follows from one set of faults.
struct Impact {
    Faults faults;
    Totals totals;
    FabricFigures fabric;
    IdVector<JobId, JobOutcome> jobs;
    IdVector<ServiceId, ServiceOutcome> services;
    IdVector<ReplicaId, ReplicaOutcome> replicas;
    IdVector<StorageId, double> storageLeft;

    PartMap<float> health;           ///< Of components and replicas, from 0 to 1.
    std::vector<NicId> unlinkedNics; ///< Cabled, with no live cable; ascending.
    std::vector<Detour> detours;     ///< Sorted.
    /// The use of the link that each cable is part of, in its busier direction, with every owner at its heaviest.
    IdVector<CableId, float> cableUse;
    std::vector<PausedLink> pausedLinks; ///< Causes come before what they pause.

    std::vector<LostRedundancy> redundancyLost;
    std::vector<Action> actions;
    std::vector<Assumption> assumptions;
    std::vector<Caveat> caveats;
};

} // namespace faultmap
