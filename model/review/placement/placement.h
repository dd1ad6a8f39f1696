#pragma once

#include "model/review/rules/rules.h"

namespace faultmap {

struct PlacementOptions {
    std::vector<Part> keep;    ///< Jobs, services, replicas and tenants that stay where they are.
    std::vector<HostId> avoid; ///< Hosts that no work is moved onto, such as drained ones.
};

/// Both sides of the trade, for one placement.
struct PlacementFigures {
    // What packing costs.
    RuleCheck rules;
    Cost riskPerYear;
    /// Of jobs without a checkpoint and services without rates, whose losses the sweep cannot price: their GPUs, times
    /// how often a year they stop.
    double unpricedStops = 0;
    /// The most that one rack, feed or risk group takes, among those that have GPUs in them.
    std::size_t mostGpusStopped = 0;
    Amount mostDroppedRps;

    // What spreading costs. Traffic is with every workload in its heaviest phase.
    Speed betweenSwitches; ///< All that leaves a leaf for another switch.
    Speed intoCores;
    IdVector<JobId, double> jobStretch; ///< In its worst phase, when healthy.
    IdVector<ServiceId, double> serviceStretch;
};

/// What became of a job, or of some replicas of one service that moved together.
struct PlacementMove {
    enum class Reason : std::uint8_t { ClearsRule, LowersRisk, MakesRoom };

    std::vector<Part> workloads;
    /// Hosts, or GPUs where only some of a host's are meant. Both are empty if only the order of ranks changed.
    std::vector<Part> from;
    std::vector<Part> to;
    std::vector<HostId> hosts; ///< All on which it changed something; ascending.
    Reason reason{};
    Rule rule{}; ///< That it clears.
    Part cause;  ///< The part whose failure it gets away from, or the workload that it makes room for.
};

/// A violation that moving work could clear in principle, and that is still there.
struct UnclearedViolation {
    enum class Obstacle : std::uint8_t { NotTried, Kept, NoRoom, SlowsWork, AddsViolation };

    Rule rule{};
    Part workload;
    std::optional<ReplicaRole> pool;
    Obstacle obstacle{};
    Part slowed;  ///< The workload that the most promising move would slow.
    Rule added{}; ///< The rule that it would break.
};

struct PlacementProposal {
    SharedCluster original;
    SharedCluster placed; ///< The same but for the GPUs of jobs and replicas, and the spares.
    PlacementFigures before;
    PlacementFigures after;
    std::vector<PlacementMove> moves;
    std::vector<HostId> sparesTaken; ///< As many as are given back.
    std::vector<HostId> sparesGiven;
    std::vector<UnclearedViolation> uncleared;
    bool settled = true; ///< False if the search reached its limit while it was still finding moves.
};

using SharedProposal = std::shared_ptr<const PlacementProposal>;

/// Whether moving work can clear violations of this rule.
bool dependsOnPlacement(Rule rule);

/// Told a rough percentage, on the calling thread. False cancels.
using PlacementProgress = std::function<bool(int percent)>;

/// Moves work among equal hosts to clear violations and lower the yearly risk, without slowing any healthy workload or
/// adding a violation. The same cluster always gives the same proposal. Null if it was cancelled.
Parsed<SharedProposal> proposePlacement(SharedCluster cluster, const PlacementOptions& options = {},
                                        const PlacementProgress& progress = {});

} // namespace faultmap
