#include "model/formats/json/design/design_json.h"

#include "model/cluster/references.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/rules/rules_json.h"
#include "model/formats/json/sweep_json.h"
#include "model/wording/design/comparison_story.h"

namespace faultmap::json {
namespace {

QString switchTierKey(Tier tier)
{
    return std::array{"leaf", "spine", "core", "management"}[static_cast<std::size_t>(tier)];
}

QJsonObject designHardwareEntry(const DesignFigures& design)
{
    QJsonObject tiers;
    for (const Tier tier : switchTiers)
        tiers[switchTierKey(tier)] = count(design.of(tier).switches);
    const auto cableEntry = [](const CableCount& cables) {
        constexpr std::array keys{"host", "leaf_spine", "spine_core", "within_tier", "storage", "other"};
        return QJsonObject{{"tier", keys[static_cast<std::size_t>(cables.tier)]},
                           {"gbps", number(cables.speed.gbps())},
                           {"count", count(cables.cables)}};
    };
    return {{"gpus", count(design.gpus)},
            {"hosts", count(design.hosts)},
            {"nics", count(design.nics)},
            {"switches", count(design.switches)},
            {"tiers", tiers},
            {"switch_ports", count(design.switchPorts)},
            {"cables", count(design.cables)},
            {"cables_by_tier", arrayOf(design.cableCounts, cableEntry)},
            {"racks", count(design.racks)},
            {"feeds", count(design.feeds)},
            {"egresses", count(design.egresses)}};
}

QJsonObject kindHarmEntry(const Cluster& cluster, FailureKind kind, const KindHarm& harm)
{
    return {{"kind", text(keyOf(kind.kind))},
            {"tier", kind.kind == PartKind::Switch ? switchTierKey(kind.tier) : QJsonValue()},
            {"worst", reference(cluster, harm.worst)},
            {"gpus_stopped", count(harm.gpusStopped)},
            {"gpus_slowed", count(harm.gpusSlowed)},
            {"slowdown", number(harm.slowdown)},
            {"most_dropped_rps", number(harm.droppedRps.exact())},
            {"single_points", count(harm.yearly.singlePoints)},
            {"rate_per_year", number(harm.rate.perYear)},
            {"rate_is_guess", harm.rate.source == FailureRate::Source::Guess},
            {"risk_per_year", costEntry(cluster, harm.yearly.risk)}};
}

QJsonObject designEntry(const DesignProfile& side)
{
    const Cluster& cluster = *side.cluster;
    const DesignFigures& design = side.figures;
    const auto jobEntry = [&](JobId job) {
        const JobReliability& reliability = side.sweep->jobs[job];
        return QJsonObject{{"name", text(cluster.jobs[job].name)},
                           {"gpus", count(cluster.jobs[job].gpus.size())},
                           {"healthy_stretch", number(side.stretch[job])},
                           {"mtbf_s", reliability.mtbf ? number(reliability.mtbf->seconds()) : QJsonValue()},
                           {"productive_share", number(reliability.productiveShare)}};
    };
    QJsonArray failures;
    for (const auto& [kind, harm] : side.harm)
        failures.append(kindHarmEntry(cluster, kind, harm));
    const YearlyHarm yearly = side.yearlyHarm();
    return {{"hardware", designHardwareEntry(design)},
            {"oversubscription", QJsonObject{{"leaf", number(design.of(Tier::Leaf).oversubscription)},
                                             {"spine", number(design.of(Tier::Spine).oversubscription)}}},
            {"gbps_per_gpu", number(design.gbpsForEachGpu())},
            {"routing", design.routing == Routing::Ecmp ? "ecmp" : "adaptive"},
            {"gpus_at_work", count(side.gpusAtWork)},
            {"stopped_when_healthy", references(cluster, side.stoppedWhenHealthy())},
            {"jobs", arrayOf(cluster.jobs.ids(), jobEntry)},
            {"failures", side.sweep ? failures : QJsonValue()},
            {"single_points", side.sweep ? count(yearly.singlePoints) : QJsonValue()},
            {"job_interruptions_per_year", side.sweep ? number(yearly.jobInterruptions) : QJsonValue()},
            {"errors", count(side.rules.count(RuleSeverity::Error))},
            {"warnings", count(side.rules.count(RuleSeverity::Warning))}};
}

QJsonObject violationChangesEntry(const DesignComparison& comparison)
{
    const auto listOf = [&](RuleChange::Group RuleChange::*group, const DesignProfile& side) {
        QJsonArray list;
        for (const RuleChange& change : comparison.rules)
            for (const Violation* one : (change.*group).violations)
                list.append(violation(*side.cluster, *one));
        return list;
    };
    const auto ruleEntry = [](const RuleChange& change) {
        const auto found = [](const RuleChange::Side& side) {
            return side.checked ? count(side.violations) : QJsonValue();
        };
        return QJsonObject{{"rule", text(keyOf(change.rule))},
                           {"a", found(change.sides[0])},
                           {"b", found(change.sides[1])},
                           {"new", count(change.added.count)},
                           {"cleared", count(change.cleared.count)},
                           {"kept", count(change.kept.count)}};
    };
    return {{"by_rule", arrayOf(comparison.rules, ruleEntry)},
            {"new", listOf(&RuleChange::added, comparison.b())},
            {"cleared", listOf(&RuleChange::cleared, comparison.a())},
            {"kept", listOf(&RuleChange::kept, comparison.b())}};
}

} // namespace

QJsonObject designComparison(const DesignComparison& comparison)
{
    const ComparisonStory story = tellComparison(comparison, 0);
    return {{"conclusion", story.conclusion.join(' ')},
            {"findings", QJsonArray::fromStringList(story.findings)},
            {"caveats", QJsonArray::fromStringList(story.caveats)},
            {"like_for_like", story.caveats.isEmpty()},
            {"a", designEntry(comparison.a())},
            {"b", designEntry(comparison.b())},
            {"violations", violationChangesEntry(comparison)}};
}

} // namespace faultmap::json
