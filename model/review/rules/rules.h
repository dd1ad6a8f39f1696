#pragma once

#include "model/review/outcome.h"
#include "model/review/rules/breaches.h"

#include <functional>

namespace faultmap {

enum class RuleSeverity : std::uint8_t { Warning, Error };

RuleSeverity severityOf(Rule rule);

/// What the impact model says of a violation.
struct ViolationCost {
    SweepOutcome outcome; ///< Of its scenario, beyond the healthy cluster.
    /// Where the design itself slows traffic: the highest stretch that its jobs have with no fault at all.
    std::optional<double> healthyStretch;
};

struct Violation {
    Rule rule{};
    // All three ascend.
    std::vector<Part> parts;     ///< Components.
    std::vector<Part> workloads; ///< Jobs and services.
    std::vector<Part> subjects;  ///< What a waiver of just this violation names; none if it is about the cluster.
    Breach breach;
    /// How many like violations are folded into this one: more than 1 only where a rule has very many.
    std::size_t count = 1;

    Faults scenario;               ///< Shows what it costs. Empty only if there is no part to put a fault on.
    std::vector<Faults> fallbacks; ///< Tried in its place, when costs are worked out, if it misses the workloads.
    /// False where the model cannot show the harm itself, and the scenario is the nearest thing that it can.
    bool scenarioShowsHarm = true;
    std::optional<ViolationCost> cost;
    std::optional<std::size_t> waiver; ///< Its place in Cluster::waivers.

    RuleSeverity severity() const { return severityOf(rule); }
};

/// A rule that could not be applied, to the cluster or to some of it.
struct UncheckedRule {
    enum class Reason : std::uint8_t {
        NoQos,
        NoJobs,
        NoServices,
        NoTenants,
        NoCables,
        NoRacks,
        NoFeeds,
        NoRates,
        NoKvShards,
        NoCheckpointStorage,
        NoCnp,
        NoThresholds,
        NoPeers,
        ApproximateCabling,
        AssumedJob,
    };
    Rule rule{};
    Reason reason{};
    std::vector<Part> parts; ///< What it was not applied to; none if it was applied to nothing.
};

struct RuleCheck {
    std::vector<Violation> violations; ///< Not waived. Errors first, then in the order of Rule.
    std::vector<Violation> waived;
    std::vector<UncheckedRule> unchecked;
    std::vector<Rule> passed;             ///< Applied to everything, and nothing found.
    std::vector<std::size_t> idleWaivers; ///< The places of those that match nothing.

    /// Of the violations that are not waived, the folded ones included.
    std::size_t count(RuleSeverity severity) const;
    std::size_t count(Rule rule) const;
};

/// Without costs, in time that is about linear in the cluster's size.
RuleCheck checkRules(const Cluster& cluster);
/// Only the rules whose violations moving work can add or clear, which is quicker still. No waiver is called idle.
RuleCheck checkWorkloadRules(const Cluster& cluster);

/// With costs. In a very large cluster only the first few violations of each rule get one. Stops costing, and returns
/// what it has, once `goOn` says no.
RuleCheck checkRules(const Engine& engine, const std::function<bool(std::size_t done, std::size_t total)>& goOn = {});

} // namespace faultmap
