#pragma once

#include "model/impact/engine.h"

namespace faultmap {

/// A sum of which some terms may be unknown. It is then only a lower bound, even at 0.
struct Amount {
    double known = 0;
    bool incomplete = false;

    void add(std::optional<double> term)
    {
        known += term.value_or(0);
        incomplete = incomplete || !term;
    }
    std::optional<double> exact() const { return incomplete ? std::nullopt : std::optional(known); }
    auto operator<=>(const Amount&) const = default;
};

/// What failures take away, beyond what the faults in force already have.
struct Cost {
    Amount gpuHours; ///< Of jobs that roll back and restart.
    Amount requests; ///< Those in flight, and those dropped during `assumedRepairTime`.

    /// Adds what this many such failures cost.
    void add(const Cost& each, double failures);
    auto operator<=>(const Cost&) const = default;
};

inline constexpr Duration assumedRepairTime = Duration::fromSeconds(3600);

/// How hard a workload is hit, ascending.
enum class Blow : std::uint8_t {
    None,
    AtRisk,
    Slowed,
    MayShed,     ///< A service lost capacity, and does not say how many requests it has.
    Interrupted, ///< A job restarts, or a service sheds.
    Down,
};

struct Hit {
    Part workload;
    Blow blow = Blow::None;

    auto operator<=>(const Hit&) const = default;
};

/// What a scenario comes to. All the scenarios that come to the same share one.
struct SweepOutcome {
    Totals totals; ///< Exactly those of `Engine::evaluate`, so with the faults in force.

    // The rest is only what the failure adds to the faults in force.
    std::vector<Hit> hits;               ///< Services and jobs, ascending.
    std::vector<ReplicaId> replicasDown; ///< Ascending.
    double worstSlowdown = 1;            ///< Among the jobs that it slows.
    Cost cost;

    Blow worstBlow() const;
    Blow blowTo(Part workload) const;
};

using OutcomeId = Id<SweepOutcome>;

/// The blow to a workload among ascending hits.
Blow blowAmong(std::span<const Hit> hits, Part workload);

/// What `now` comes to, where `start` is the summary of the faults in force alone.
SweepOutcome outcomeBeyond(const Engine::Summary& now, const Engine::Summary& start);

/// An order in which only identical outcomes tie, for sharing them.
struct OutcomeOrder {
    bool operator()(const SweepOutcome& a, const SweepOutcome& b) const;
};

/// Greater is worse: by GPUs stopped, requests dropped and GPUs slowed, then by the other figures. An unknown figure is
/// greater than any known one. Outcomes with the same severity read the same, but for which workloads they hit.
using Severity = std::pair<std::array<double, 17>, std::vector<TenantId>>;
Severity severityOf(const SweepOutcome& outcome);

} // namespace faultmap
