#include "model/formats/json/drills/drill_json.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/json/history_json.h"
#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"
#include "model/wording/drills/drill_story.h"

namespace faultmap::json {
namespace {

QJsonArray drillNames(const std::vector<DrillWorkload>& workloads)
{
    return arrayOf(workloads, [](const DrillWorkload& workload) { return text(workload.name); });
}

QJsonObject drillHarmEntry(const DrillWorkload& workload, std::optional<DrillHarm> harm)
{
    return {{"name", text(workload.name)},
            {"kind", text(keyOf(workload.kind))},
            {"harm", textOrNull(harm ? keyOf(*harm) : "")}};
}

QJsonObject drillExpectation(const DrillPrediction& prediction)
{
    QJsonArray affected;
    QJsonArray untouched;
    for (const DrillEffect& effect : prediction.effects) {
        if (effect.harm == DrillHarm::Untouched) {
            untouched.append(text(effect.workload.name));
            continue;
        }
        QJsonObject entry = drillHarmEntry(effect.workload, effect.harm);
        entry["factor"] = number(effect.factor);
        affected.append(entry);
    }
    return {{"affected", affected}, {"untouched", untouched}};
}

QJsonObject drillVerdict(const DrillVerdict& verdict)
{
    const auto excess = [](const DrillVerdict::Excess& each) {
        return QJsonObject{{"name", text(each.workload.name)},
                           {"predicted", text(keyOf(each.predicted))},
                           {"seen", text(keyOf(each.seen))}};
    };
    return {{"outcome", text(keyOf(verdict.outcome))},
            {"passed", verdict.outcome == DrillOutcome::Passed},
            {"escaped", drillNames(verdict.escaped)},
            {"worse", arrayOf(verdict.worse, excess)},
            {"not_seen", drillNames(verdict.notSeen)},
            {"step_change_exceeded", verdict.stepChangeExceeded.has_value()},
            {"p99_change_exceeded", verdict.p99ChangeExceeded.has_value()},
            {"design_changed", verdict.designChanged()}};
}

QJsonObject drillResult(const JudgedDrillResult& judged)
{
    const DrillResult& result = judged.result;
    const auto spelt = [](const DrillFault& each) {
        return QJsonObject{{"kind", text(keyOf(each.kind))}, {"value", text(each.text)}};
    };
    const auto sighting = [](const DrillSighting& each) { return drillHarmEntry(each.workload, each.harm); };
    return {{"number", static_cast<qint64>(valueOf(result.number))},
            {"recorded_at", snapshotTime(result.recordedAt)},
            {"target", text(result.prediction.target)},
            {"faults", arrayOf(result.prediction.faults, spelt)},
            {"expected", drillExpectation(result.prediction)},
            {"injected", textOrNull(result.injection)},
            {"affected", result.affected ? QJsonValue(arrayOf(*result.affected, sighting)) : QJsonValue()},
            {"unobserved", drillNames(result.unobserved)},
            {"snapshot", result.snapshot ? QJsonValue(static_cast<qint64>(valueOf(*result.snapshot))) : QJsonValue()},
            {"counters", textOrNull(result.counterFiles)},
            {"blamed_instead", textOrNull(result.blamedInstead)},
            {"alert", result.alertFired ? QJsonValue(*result.alertFired) : QJsonValue()},
            {"recovery", textOrNull(result.recoveryAction)},
            {"recovery_time_ms", milliseconds(result.recoveryTime)},
            {"step_change", number(result.stepChange)},
            {"p99_change", number(result.p99Change)},
            {"verdict", drillVerdict(judged.verdict)}};
}

QJsonArray drillCommands(const std::vector<DrillStep>& steps)
{
    QStringList commands;
    for (const DrillStep& step : steps)
        commands << step.commands;
    return QJsonArray::fromStringList(commands);
}

} // namespace

QJsonObject drill(const Cluster& cluster, const DrillRecord& record)
{
    const Drill& plan = record.drill;
    const DrillStory story = tellDrill(cluster, record);
    const QJsonArray results = arrayOf(record.results, drillResult);
    return {{"kind", text(keyOf(plan.kind))},
            {"applies", !plan.obstacle},
            {"why_not", textOrNull(plan.obstacle ? keyOf(*plan.obstacle) : "")},
            {"target", textOrNull(plan.prediction.target)},
            {"faults", arrayOf(plan.faults, [&](const Fault& each) { return fault(cluster, each); })},
            {"inject", drillCommands(story.inject)},
            {"undo", drillCommands(story.undo)},
            {"expected", plan.obstacle ? QJsonValue() : QJsonValue(drillExpectation(plan.prediction))},
            {"result", results.isEmpty() ? QJsonValue() : results.first()},
            {"results", results},
            {"verdict",
             drillVerdict(record.results.empty() ? DrillVerdict{record.outcome()} : record.results.front().verdict)}};
}

} // namespace faultmap::json
