#pragma once

#include "model/review/placement/placement.h"
#include "model/review/placement/step.h"
#include "model/review/sweep.h"

namespace faultmap::placing {

/// One phase of one workload in the healthy cluster.
struct HealthyPhase {
    Part workload; ///< A job or a service.
    double stretch = 1;
    double secondsPerByte = 0;
    double seconds = 0;
    std::size_t flows = 0;
    std::size_t cutFlows = 0;
};

/// Why a placement may not follow another.
struct Objection {
    UnclearedViolation::Obstacle obstacle{};
    Part slowed;
    Rule added{};
};

/// What the rules, the engine and the sweep say of one placement. They are asked in that order, cheapest first, so that
/// a bad placement is dropped early.
struct Standing {
    explicit Standing(SharedCluster placed);

    /// False if it has more traffic than can be modelled.
    bool route();
    /// False if it was cancelled.
    bool sweepAll(const SweepProgress& progress);

    bool has(const Flaw& flaw) const;

    SharedCluster cluster;
    std::vector<Flaw> flaws; ///< Not waived; ascending.
    std::vector<Flaw> waived;
    std::array<std::size_t, ruleKeys.size()> violations{};

    std::vector<HealthyPhase> phases;
    std::vector<std::pair<StorageId, HostId>> outOfReach;
    Speed betweenSwitches;
    Speed intoCores;

    SharedSweep sweep;
    Risk risk;
};

// One for each of the three stages.
std::optional<Objection> addedViolation(const Standing& before, const Standing& after);
std::optional<Objection> slowedWork(const Standing& before, const Standing& after);
std::optional<Objection> harmedWork(const Standing& before, const Standing& after);

/// Whether no measure is higher, but for rounding.
bool isNoRiskier(const Risk& before, const Risk& after);
/// Whether some measure falls by at least `least`, and by enough to show in the cluster's total.
bool gainsEnough(const Risk& before, const Risk& after, const Risk& least);

/// What one interruption costs.
Risk lossOf(const Job& job);
bool statesRates(const Cluster& cluster, ServiceId service);

} // namespace faultmap::placing
