#include "model/formats/json/rules/rules_json.h"

#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"
#include "model/wording/rules/rule_story.h"

namespace faultmap::json {
namespace {

QJsonObject costOfViolation(const Cluster& cluster, const Violation& broken, const QString& inWords)
{
    const ViolationCost* cost = broken.cost ? &*broken.cost : nullptr;
    return {{"text", inWords},
            {"shown_by_model", broken.scenarioShowsHarm && !broken.scenario.empty()},
            {"summary", cost ? QJsonValue(impactSummary(cluster, cost->outcome.totals)) : QJsonValue()},
            {"lost_gpu_hours", number(cost ? cost->outcome.cost.gpuHours.exact() : std::nullopt)},
            {"healthy_stretch", number(cost ? cost->healthyStretch : std::nullopt)}};
}

} // namespace

QJsonObject violation(const Cluster& cluster, const Violation& violation)
{
    const ViolationStory story = tellViolation(cluster, violation);
    QJsonObject entry{{"rule", story.rule},
                      {"severity", violation.severity() == RuleSeverity::Error ? "error" : "warning"},
                      {"components", references(cluster, violation.parts)},
                      {"workloads", references(cluster, violation.workloads)},
                      {"count", count(violation.count)},
                      {"message", story.message.plain()},
                      {"fix", story.fix.plain()},
                      {"cost", costOfViolation(cluster, violation, story.cost.plain())},
                      {"scenario", arrayOf(violation.scenario, [&](const Fault& one) { return fault(cluster, one); })}};
    if (violation.waiver)
        entry["reason"] = story.waiverReason;
    return entry;
}

QJsonObject ruleCheck(const Cluster& cluster, const RuleCheck& check, std::span<const Diagnostic> ofInput)
{
    const auto entryOf = [&](const Violation& one) { return violation(cluster, one); };
    const auto uncheckedEntry = [&](const UncheckedRule& one) {
        return QJsonObject{{"rule", text(keyOf(one.rule))},
                           {"only_for", references(cluster, one.parts)},
                           {"message", tellUnchecked(cluster, one).plain()}};
    };
    QJsonArray notes = diagnostics(ofInput);
    for (const Sentence& idle : tellIdleWaivers(cluster, check))
        notes.append(QJsonObject{{"kind", "idle_waiver"}, {"text", idle.plain()}});
    return {{"cluster", text(cluster.name)},
            {"summary", QJsonObject{{"errors", count(check.count(RuleSeverity::Error))},
                                    {"warnings", count(check.count(RuleSeverity::Warning))},
                                    {"text", tellRulesHeadline(check)}}},
            {"violations", arrayOf(check.violations, entryOf)},
            {"waived", arrayOf(check.waived, entryOf)},
            {"not_checked", arrayOf(check.unchecked, uncheckedEntry)},
            {"passed", arrayOf(check.passed, [](Rule rule) { return text(keyOf(rule)); })},
            {"warnings", notes}};
}

} // namespace faultmap::json
