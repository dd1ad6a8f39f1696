#pragma once

#include "model/health/history/snapshot.h"
#include "model/impact/engine.h"

/// Acceptance drills: the plan, what was recorded, and how the two compare.
namespace faultmap {

enum class DrillKind : std::uint8_t { Host, Gpu, Rail, Uplink, Pfc, DecodeOverload, SlowStorage };
inline constexpr std::array allDrillKinds{DrillKind::Host,       DrillKind::Gpu, DrillKind::Rail,
                                          DrillKind::Uplink,     DrillKind::Pfc, DrillKind::DecodeOverload,
                                          DrillKind::SlowStorage};

/// One scale for jobs and services, ascending. Disrupted is a job that restarts, or a service that sheds.
enum class DrillHarm : std::uint8_t { Untouched, AtRisk, Slowed, Disrupted, Down };
inline constexpr std::array allDrillHarms{DrillHarm::Untouched, DrillHarm::AtRisk, DrillHarm::Slowed,
                                          DrillHarm::Disrupted, DrillHarm::Down};

/// A job or a service by name, so that a result outlives edits to the cluster.
struct DrillWorkload {
    PartKind kind = PartKind::Job;
    std::string name;

    auto operator<=>(const DrillWorkload&) const = default;
};

struct DrillEffect {
    DrillWorkload workload;
    DrillHarm harm = DrillHarm::Untouched;
    /// A job's slowdown, or a service's p99 time to first token over its usual one. None if unknown or unbounded.
    std::optional<double> factor;
};

/// Step times and latencies vary by this share without any fault.
inline constexpr double drillNoise = 0.05;

/// A fault as `spellFault` has it.
struct DrillFault {
    FaultKind kind{};
    std::string text;
};

/// What the impact model expects, by name throughout.
struct DrillPrediction {
    std::string target;
    std::vector<DrillFault> faults;
    std::vector<DrillEffect> effects; ///< Of every job and then every service, the untouched ones too.
};

/// Why a kind of drill does not apply.
enum class DrillObstacle : std::uint8_t {
    NoWorkloads,
    NoRail,
    NoUplink,
    NoPfc,
    NoLosslessTraffic,
    NoService,
    NoStorage
};

struct Drill {
    DrillKind kind{};
    std::optional<DrillObstacle> obstacle; ///< If there is one, the rest is empty.
    Faults faults;
    DrillPrediction prediction;
};

struct DrillSighting {
    DrillWorkload workload;
    std::optional<DrillHarm> harm; ///< None if it is only known to have been affected.
};

/// Counts from 1 in the order of recording, and is never used again.
enum class DrillNumber : long long {};

inline std::int64_t valueOf(DrillNumber number)
{
    return static_cast<std::int64_t>(number);
}

struct DrillResult {
    DrillNumber number{};
    DrillKind kind{};
    Timestamp recordedAt;
    DrillPrediction prediction; ///< As it was when the result was recorded.
    std::string injection;
    /// None if it was never stated; empty if nothing was affected.
    std::optional<std::vector<DrillSighting>> affected;
    std::vector<DrillWorkload> unobserved;  ///< Nobody can say whether these were affected.
    std::optional<SnapshotNumber> snapshot; ///< Where the affected set came from, if from the history...
    std::string counterFiles;               ///< ...or from files.
    std::string blamedInstead;              ///< The part that those readings blame, if it is not at the target.
    std::optional<bool> alertFired;
    std::string recoveryAction;
    std::optional<Duration> recoveryTime;
    std::optional<double> stepChange; ///< Of the job that was slowed most: 0.25 is a quarter longer.
    std::optional<double> p99Change;  ///< Likewise, of a service's time to first token.
};
/// Oldest first.
using DrillResults = std::vector<DrillResult>;

/// The first that fits, from Escaped on.
enum class DrillOutcome : std::uint8_t {
    NotApplicable,
    NotRun,
    Escaped,     ///< Something that had to be untouched was affected.
    Worse,       ///< Something was hit harder than predicted.
    Incomplete,  ///< What was affected is not known of every workload.
    Unconfirmed, ///< Something that was predicted was not seen, or the readings blame another part.
    NoAlert,
    Outdated, ///< It passed, but the design now predicts otherwise.
    Passed,
};

struct DrillVerdict {
    struct Excess {
        DrillWorkload workload;
        DrillHarm predicted{};
        DrillHarm seen{};
    };

    DrillOutcome outcome = DrillOutcome::NotRun;
    std::vector<DrillWorkload> escaped;
    std::vector<Excess> worse;
    std::vector<DrillWorkload> notSeen;
    /// The largest change that was predicted, where the recorded one is well beyond it.
    std::optional<double> stepChangeExceeded;
    std::optional<double> p99ChangeExceeded;
    bool targetGone = false;                       ///< The cluster no longer has what was failed.
    std::vector<DrillWorkload> predictedOtherwise; ///< By today's design, with those that came or went.

    bool designChanged() const { return targetGone || !predictedOtherwise.empty(); }
};

struct JudgedDrillResult {
    DrillResult result;
    DrillVerdict verdict;
};

struct DrillRecord {
    Drill drill;
    std::vector<JudgedDrillResult> results; ///< Newest first; the newest is the one that counts.

    DrillOutcome outcome() const
    {
        if (!results.empty())
            return results.front().verdict.outcome;
        return drill.obstacle ? DrillOutcome::NotApplicable : DrillOutcome::NotRun;
    }
};
/// One record of each kind, in the order of `allDrillKinds`.
using DrillBook = std::vector<DrillRecord>;

/// The references that the user chose in place of the plan's own.
using DrillTargets = std::map<DrillKind, std::string>;

/// The plan's own choice: a target that carries work and, if possible, leaves someone who must be untouched.
Drill planDrill(const Engine& engine, DrillKind kind);
/// `target` is a reference, perhaps with a strength as in a fault: `lustre=50%`. Refuses one that the cluster lacks, or
/// that is not of the sort that this kind needs.
Parsed<Drill> planDrillOn(const Engine& engine, DrillKind kind, std::string_view target);

/// The faults of a prediction in this cluster; none if it no longer has their parts.
std::optional<Faults> faultsOf(const Cluster& cluster, const DrillPrediction& prediction);
DrillWorkload drillWorkloadOf(const Cluster& cluster, Part jobOrService);
/// A workload that the faults leave as it is counts as untouched, even if it is in trouble without them.
std::vector<DrillEffect> predictEffects(const Engine& engine, const Faults& faults);

/// Whether the switches have the GUIDs that only an InfiniBand dump gives them.
bool isKnownInfiniBand(const Cluster& cluster);

DrillVerdict judgeDrill(const Engine& engine, const DrillResult& result);

/// Every drill with its results and their verdicts. A drill's target is the first that is valid of: the one chosen,
/// that of its newest result, and the plan's own. model/store/drills/drill_store.h reads the results too.
DrillBook compileDrillBook(const Engine& engine, const DrillResults& results = {}, const DrillTargets& chosen = {});

/// As JSON, the command line and the history spell them.
std::string_view keyOf(DrillKind kind);
std::string_view keyOf(DrillHarm harm);
std::string_view keyOf(DrillObstacle obstacle);
std::string_view keyOf(DrillOutcome outcome);

} // namespace faultmap
