#include "app/commands/drill/drill_recording.h"

#include "app/commands/cluster_options.h"
#include "app/commands/drill/drill_evidence.h"
#include "app/commands/health_options.h"
#include "app/commands/snapshot_keeping.h"
#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/wording/drills/drill_story.h"

namespace faultmap {
namespace {

/// The model's own words for a state are understood too.
Parsed<DrillHarm> drillHarmNamed(const QString& word)
{
    if (word == "degraded")
        return DrillHarm::Slowed;
    if (word == "restart" || word == "shedding")
        return DrillHarm::Disrupted;
    for (const DrillHarm harm : allDrillHarms)
        if (harm != DrillHarm::Untouched && keyOf(harm) == word.toStdString())
            return harm;
    return Message("expected at_risk, slowed, disrupted or down, not \"%1\"", word.toStdString());
}

Parsed<DrillWorkload> drillWorkloadNamed(const DrillPrediction& prediction, const std::string& name)
{
    for (const DrillEffect& effect : prediction.effects)
        if (effect.workload.name == name)
            return effect.workload;
    NearestName nearest(name);
    for (const DrillEffect& effect : prediction.effects)
        nearest.consider(effect.workload.name);
    return nearest.suggest(Message("there is no job or service \"%1\"", name));
}

/// What the user says of a workload replaces what the readings said.
std::optional<Message> applyStatement(DrillResult& result, const QString& option, const QString& entry,
                                      std::vector<DrillWorkload>& stated)
{
    const bool isAffected = option == "affected";
    const QString name = (isAffected ? entry.section(u'=', 0, 0) : entry).trimmed();
    const Parsed<DrillWorkload> workload = drillWorkloadNamed(result.prediction, name.toStdString());
    if (!workload)
        return isAffected && entry == "none" ? std::nullopt : std::optional(workload.error());
    if (contains(stated, *workload))
        return Message("\"%1\" is named twice", workload->name);
    stated.push_back(*workload);

    DrillSighting sighting{*workload};
    if (isAffected && entry.contains(u'=')) {
        const Parsed<DrillHarm> harm = drillHarmNamed(entry.section(u'=', 1).trimmed());
        if (!harm)
            return harm.error();
        sighting.harm = *harm;
    }
    std::vector<DrillSighting> affected = result.affected.value_or(std::vector<DrillSighting>());
    std::erase(result.unobserved, *workload);
    if (const auto seen = std::ranges::find(affected, *workload, &DrillSighting::workload); seen != affected.end()) {
        sighting.harm = sighting.harm ? sighting.harm : seen->harm;
        affected.erase(seen);
    }
    if (isAffected)
        affected.push_back(sighting);
    else if (option == "unobserved")
        result.unobserved.push_back(*workload);
    result.affected = std::move(affected);
    return std::nullopt;
}

std::optional<Message> applyStatements(const Invocation& invocation, DrillResult& result)
{
    if (invocation.has("affected") && !result.affected)
        result.affected.emplace();
    std::vector<DrillWorkload> stated;
    for (const char* option : {"affected", "untouched", "unobserved"}) {
        if (invocation.has(option) && !result.affected)
            return Message("--%1 needs --affected, --from-snapshot or --health", option);
        for (const QString& list : invocation.values(option))
            for (const QString& entry : list.split(u','))
                if (const std::optional<Message> problem = applyStatement(result, option, entry, stated))
                    return Message("--%1: %2", option, *problem);
    }
    return std::nullopt;
}

std::optional<Message> applyDrillFacts(const Invocation& invocation, DrillResult& result)
{
    result.injection = invocation.value("injected").toStdString();
    result.recoveryAction = invocation.value("recovery").toStdString();
    if (invocation.has("alert")) {
        const QString answer = invocation.value("alert");
        if (answer != "yes" && answer != "no")
            return Message("--alert: expected yes or no, not \"%1\"", answer.toStdString());
        result.alertFired = answer == "yes";
    }
    const auto time = parseRecoveryTime(invocation.value("recovery-time"));
    if (!time)
        return Message("--recovery-time: %1", time.error());
    result.recoveryTime = *time;
    for (const auto& [option, field] :
         {std::pair("step-change", &result.stepChange), std::pair("p99-change", &result.p99Change)}) {
        const auto change = parseDrillChange(invocation.value(option));
        if (!change)
            return Message("--%1: %2", option, change.error());
        if (*change)
            *field = *change;
    }
    return std::nullopt;
}

void fillInAndWarn(DrillResult& result, const DrillObservation& seen)
{
    fillIn(result, seen);
    if (const QString doubt = drillCulpritDoubt(seen, result.prediction.target); !doubt.isEmpty())
        console::hint(doubt);
}

bool fillInFromSnapshot(const Invocation& invocation, const Engine& engine, const HistoryStore& store,
                        DrillResult& result)
{
    const std::optional<Thresholds> thresholds = openThresholds(invocation);
    const Loaded<SnapshotList> snapshots = store.list();
    console::report(snapshots.diagnostics);
    if (!thresholds || !snapshots.value)
        return false;
    const Parsed<SnapshotNumber> number = snapshotNamed(invocation.value("from-snapshot"), *snapshots.value);
    if (!number) {
        console::refuse(number.error());
        return false;
    }
    const Loaded<DrillObservation> seen =
        observeSnapshot(store, *number, engine, result.kind, result.prediction, *thresholds);
    console::report(seen.diagnostics);
    if (!seen.value)
        return false;
    fillInAndWarn(result, *seen.value);
    result.snapshot = *number;
    return true;
}

bool fillInFromCounters(const Invocation& invocation, const Engine& engine, DrillResult& result)
{
    const QStringList files = healthFilesFrom(invocation);
    const std::optional<HealthInput> health = openHealth(invocation, engine.cluster(), files);
    // A scheduler's file among the counters may have changed the jobs.
    const std::shared_ptr<const Engine> judge = health ? startEngine(health->cluster) : nullptr;
    if (!health || !judge)
        return false;
    fillInAndWarn(result, observeDrill(*judge, result.kind, result.prediction, *health->readings, health->assessment));
    result.counterFiles = snapshotOrigin(files);
    return true;
}

} // namespace

Options drillResultOptions()
{
    using Takes = Option::Takes;
    return Options{{"affected", Takes::ValueEachTime, "NAMES",
                    CommandLine::tr("The jobs and services that were affected, or \"none\". NAME=HARM says how badly: "
                                    "at_risk, slowed, disrupted or down.")},
                   {"from-snapshot", Takes::OneValue, "N",
                    CommandLine::tr("Fill in what was affected from snapshot N, or the \"last\".")},
                   {"untouched", Takes::ValueEachTime, "NAMES",
                    CommandLine::tr("Workloads that you know were untouched, whatever the readings cover.")},
                   {"unobserved", Takes::ValueEachTime, "NAMES", CommandLine::tr("Workloads that nobody watched.")},
                   {"injected", Takes::OneValue, "TEXT", CommandLine::tr("How the fault was injected.")},
                   {"alert", Takes::OneValue, "yes|no", CommandLine::tr("Whether an alert fired.")},
                   {"recovery", Takes::OneValue, "TEXT", CommandLine::tr("What was done to recover.")},
                   {"recovery-time", Takes::OneValue, "TIME", CommandLine::tr("How long recovery took: 4min.")},
                   {"step-change", Takes::OneValue, "CHANGE", CommandLine::tr("The worst change in step time: +25%.")},
                   {"p99-change", Takes::OneValue, "CHANGE",
                    CommandLine::tr("The worst change in p99 time to first token: 1.8x.")}} +
           healthOptions();
}

std::optional<DrillResult> drillResultFrom(const Invocation& invocation, const Engine& engine, const Drill& drill,
                                           const QString& historyPath)
{
    DrillResult result{.kind = drill.kind, .recordedAt = currentTimestamp(), .prediction = drill.prediction};
    if (invocation.has("from-snapshot") && !fillInFromSnapshot(invocation, engine, HistoryStore(historyPath), result))
        return std::nullopt;
    if (invocation.has("health") && !fillInFromCounters(invocation, engine, result))
        return std::nullopt;
    std::optional<Message> problem = applyStatements(invocation, result);
    if (!problem)
        problem = applyDrillFacts(invocation, result);
    if (!problem)
        return result;
    console::refuse(*problem);
    return std::nullopt;
}

} // namespace faultmap
