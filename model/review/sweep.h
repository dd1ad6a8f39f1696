#pragma once

#include "model/review/outcome.h"
#include "model/review/reliability.h"

namespace faultmap {

inline constexpr std::array pairKinds{PartKind::Feed, PartKind::Rack, PartKind::RiskGroup, PartKind::Switch,
                                      PartKind::Egress};
inline constexpr std::size_t mostPairs = 250'000;

struct SweepOptions {
    std::vector<PartKind> kinds{componentKinds.begin(), componentKinds.end()};
    bool pairs = false;   ///< Also every two parts whose kinds are among both `kinds` and `pairKinds`.
    Faults inForce;       ///< Every scenario starts from these.
    unsigned threads = 0; ///< 0 is one for each core. The result does not depend on it.
};

struct SweepScenario {
    Part part;
    OutcomeId outcome;
};

/// The scenarios of one kind that have the same figures.
struct SweepRow {
    PartKind kind{};
    OutcomeId outcome;     ///< Of its first scenario.
    std::size_t first = 0; ///< Its place in `Sweep::scenarios`.
    std::size_t count = 0;
    std::vector<Hit> hits;      ///< Of all its scenarios together, ascending: more than the outcome's if they differ.
    double failuresPerYear = 0; ///< Of all its parts together.
    Cost riskPerYear;           ///< The outcome's cost, that many times.
};

/// The parts whose failure alone stops a job of one tenant, or makes a service of it shed or go down.
struct SinglePoints {
    TenantId tenant;                  ///< None for the workloads without one.
    std::vector<Part> parts;          ///< Ascending, and so kind by kind.
    std::vector<Part> stopEverything; ///< Those of them that do so to all its workloads at once.
    std::vector<Part> doubtful;       ///< Others, which cost capacity to a service that does not state its rates.
    std::size_t workloads = 0;
    std::size_t alreadyStopped = 0; ///< Workloads that are stopped or shed before any part is failed.
};

/// Two parts that together stop or shed what neither does alone.
struct SweepPair {
    std::array<Part, 2> parts; ///< Ascending.
    OutcomeId outcome;
    std::vector<Hit> onlyTogether; ///< Services, replicas and jobs, ascending.
};

/// The pairs of the same two kinds that have the same figures and do the same only together.
struct PairRow {
    std::size_t first = 0; ///< Its place in `Sweep::pairs`.
    std::size_t count = 0;
};

struct Sweep {
    SweepOptions options;        ///< With its kinds ascending.
    Totals start;                ///< Under the faults in force alone.
    std::vector<Hit> startHits;  ///< Likewise; ascending.
    std::vector<Caveat> caveats; ///< Likewise.

    IdVector<OutcomeId, SweepOutcome> outcomes;
    std::vector<SweepScenario> scenarios; ///< Worst first, row by row.
    std::vector<SweepRow> rows;           ///< Worst first.
    PartMap<OutcomeId> outcomeByPart;     ///< None for a part that was not failed.
    Cost riskPerYear;                     ///< Of all rows.

    std::vector<SinglePoints> singlePoints; ///< For every tenant that has workloads, in the file's order.
    IdVector<JobId, JobReliability> jobs;

    std::size_t pairsEvaluated = 0;
    std::size_t mostStoppedByPair = 0; ///< GPUs, among all pairs that were tried.
    std::vector<SweepPair> pairs;      ///< Worst first, row by row.
    std::vector<PairRow> pairRows;

    /// Null for a part that was not failed.
    const SweepOutcome* outcomeOf(Part part) const
    {
        return part && outcomeByPart[part] ? &outcomes[outcomeByPart[part]] : nullptr;
    }
    /// Ascending.
    std::vector<Part> partsOf(const SweepRow& row) const
    {
        std::vector<Part> parts;
        parts.reserve(row.count);
        for (const SweepScenario& scenario : std::span(scenarios).subspan(row.first, row.count))
            parts.push_back(scenario.part);
        return parts;
    }
};

using SharedSweep = std::shared_ptr<const Sweep>;

/// Called on the thread that called `runSweep`: at the start, some 20 times a second, and at the end. False cancels.
using SweepProgress = std::function<bool(std::size_t done, std::size_t total)>;

/// Why `runSweep` would refuse these options, if it would: too many pairs, or pairs of kinds that have none.
std::optional<Message> sweepProblem(const Cluster& cluster, const SweepOptions& options);

/// Fails every part of the chosen kinds in turn, and returns when all are done. Null if it was cancelled.
Parsed<SharedSweep> runSweep(const Engine& engine, SweepOptions options = {}, const SweepProgress& progress = {});

} // namespace faultmap
