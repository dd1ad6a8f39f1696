#pragma once

#include "model/review/design/design_figures.h"
#include "model/review/rules/rules.h"
#include "model/review/sweep.h"

namespace faultmap {

/// Parts whose failures are compared with each other: those of one kind, and switches tier by tier.
struct FailureKind {
    PartKind kind{};
    Tier tier = Tier::Leaf; ///< Only of switches.

    auto operator<=>(const FailureKind&) const = default;
};

/// What the failures of some parts come to in a year.
struct YearlyHarm {
    Cost risk;
    double jobInterruptions = 0;
    std::size_t singlePoints = 0; ///< Parts whose failure alone stops a job or makes a service shed.

    void add(const YearlyHarm& more);
};

struct KindHarm {
    FailureRate rate;
    Part worst; ///< By the sweep's order.
    std::size_t gpusStopped = 0;
    std::size_t gpusSlowed = 0;
    double slowdown = 1;
    Part worstForRequests; ///< It need not be the part that stops most GPUs.
    Amount droppedRps;
    YearlyHarm yearly;
};

/// All that a comparison needs to know of one design.
struct DesignProfile {
    SharedCluster cluster;
    DesignFigures figures;
    std::size_t gpusAtWork = 0;
    IdVector<JobId, std::optional<double>> stretch; ///< Healthy, of its most stretched traffic; absent if it is down.
    SharedSweep sweep;                              ///< Null without workloads, and all harm is then unknown.
    std::map<FailureKind, KindHarm> harm;           ///< For each kind that it has; empty without a sweep.
    RuleCheck rules;

    std::optional<double> worstStretch() const;
    /// Work that is stopped before anything fails loses nothing to a failure, which makes the risk look too good.
    std::vector<Part> stoppedWhenHealthy() const;
    /// Of all kinds of part but these.
    YearlyHarm yearlyHarm(std::span<const PartKind> leftOut = {}) const;
};

using SharedProfile = std::shared_ptr<const DesignProfile>;

/// Sweeps the engine's cluster and checks its rules. Null if `progress` cancelled it.
Parsed<SharedProfile> profileDesign(SharedCluster cluster, const Engine& engine, const SweepProgress& progress = {});

} // namespace faultmap
