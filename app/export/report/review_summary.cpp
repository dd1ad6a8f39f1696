#include "app/export/report/report_parts.h"
#include "app/export/report/review_chapters.h"
#include "model/cluster/assumed_job.h"
#include "model/domains/sharing.h"
#include "model/wording/doubt_wording.h"
#include "model/wording/phrases.h"
#include "model/wording/rules/rule_story.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/sweep_story.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {
namespace {

bool restsOnAssumedJob(const Cluster& cluster)
{
    return std::ranges::any_of(cluster.jobs, &Job::assumed);
}

block::Callout reviewVerdict(const ReviewFacts& facts)
{
    const auto verdict = [&](Look look, const QString& title) {
        return block::Callout{look, title,
                              filled(Reported::tr("Rules: %1. %2"),
                                     {tellRulesHeadline(facts.rules), tellSweepHeadline(facts.cluster, facts.sweep)})};
    };
    if (std::ranges::any_of(facts.sweep.startHits, [](const Hit& hit) { return hit.blow >= Blow::Interrupted; }))
        return verdict(looks::critical, Reported::tr("Not ready: work stops or sheds requests with no fault at all"));
    if (facts.rules.count(RuleSeverity::Error) > 0)
        return verdict(looks::critical, Reported::tr("Not ready: the design has rule errors to fix or waive"));
    if (!listsWork(facts.cluster))
        return verdict(looks::warning, Reported::tr("Not judged: no job or service is listed, so harm is unknown"));
    if (restsOnAssumedJob(facts.cluster))
        return verdict(looks::warning, Reported::tr("Judged only in part: the figures rest on an assumed job"));
    if (facts.rules.count(RuleSeverity::Warning) > 0)
        return verdict(looks::warning, Reported::tr("No rule error was found, but there are warnings to settle"));
    if (!facts.rules.unchecked.empty())
        return verdict(looks::warning, Reported::tr("No violation is open, but not every rule could be checked"));
    return verdict({Tint::Accent}, Reported::tr("Every rule is met or waived"));
}

block::KeyFigures reviewKeyFigures(const ReviewFacts& facts)
{
    const Cluster& cluster = facts.cluster;
    const Sweep& sweep = facts.sweep;
    const bool known = listsWork(cluster) && !sweep.rows.empty();
    const QString unknown = Reported::tr("unknown");
    const std::optional<double> oversubscription = facts.healthy.fabric.worstOversubscription;
    block::KeyFigures key{
        {figures::count(cluster.gpus.size()), Reported::tr("GPUs")},
        {oversubscription ? figures::ratio(*oversubscription) : Reported::tr("no uplinks"),
         Reported::tr("Worst leaf oversubscription")},
        {known ? figures::count(sweep.outcomes[sweep.rows.front().outcome].totals.gpusStopped) : unknown,
         Reported::tr("Most GPUs stopped by one failure")}};
    if (!cluster.jobs.empty() || !known)
        key.push_back(
            {known ? phrases::amount(sweep.riskPerYear.gpuHours) : unknown, Reported::tr("GPU-hours lost a year")});
    if (!cluster.services.empty())
        key.push_back({phrases::amount(sweep.riskPerYear.requests), Reported::tr("Requests lost a year")});
    const std::size_t errors = facts.rules.count(RuleSeverity::Error);
    const std::size_t warnings = facts.rules.count(RuleSeverity::Warning);
    key.push_back({figures::count(errors) + " / " + figures::count(warnings), Reported::tr("Rule errors / warnings"),
                   errors > 0 ? looks::critical : (warnings > 0 ? looks::warning : Look{Tint::Ink})});
    return key;
}

/// The first violation of each rule.
std::vector<const Violation*> leadingViolations(const RuleCheck& rules)
{
    std::vector<const Violation*> leading;
    for (const Violation& violation : rules.violations)
        if (leading.empty() || leading.back()->rule != violation.rule)
            leading.push_back(&violation);
    return leading;
}

void writeViolationsInBrief(Manuscript& text, const ReviewFacts& facts, std::size_t most)
{
    const std::vector<const Violation*> leading = leadingViolations(facts.rules);
    block::Table table{.columns = {QString(), QString(), QString()}, .mostLines = 2};
    for (const Violation* violation : firstOf(leading, most)) {
        const std::size_t count = facts.rules.count(violation->rule);
        table.rows.push_back(
            {block::Cell::filledWith(lookOf(violation->severity()), termFor(violation->severity())),
             block::Cell::named(titleOf(violation->rule),
                                count > 1 ? Reported::tr("the first of %1").arg(figures::count(count)) : QString()),
             tellBreach(facts.cluster, *violation)});
    }
    if (!leading.empty())
        text.section(
            leading.size() <= most
                ? Reported::tr("Violations")
                : Reported::tr("Violations (%1 of the %2 rules that are broken)").arg(most).arg(leading.size()));
    text.table(std::move(table));
}

std::vector<Sentence> firstFixes(const ReviewFacts& facts)
{
    std::vector<Sentence> fixes;
    if (!listsWork(facts.cluster) || restsOnAssumedJob(facts.cluster))
        fixes.emplace_back(Reported::tr("List the real jobs and services in the cluster file, and review it again."));
    for (const Violation* violation : leadingViolations(facts.rules))
        fixes.push_back(Sentence::fill(Reported::tr("%1: %2"),
                                       {titleOf(violation->rule), tellViolation(facts.cluster, *violation).fix}));

    constexpr double gainWorthTelling = 0.01;
    std::vector<Sentence> intervals;
    for (const JobId job : facts.cluster.jobs.ids()) {
        const JobReliability& reliability = facts.sweep.jobs[job];
        if (reliability.productiveShare && reliability.shareAtBestInterval && reliability.bestInterval &&
            *reliability.shareAtBestInterval - *reliability.productiveShare >= gainWorthTelling) {
            intervals.push_back(Sentence::fill(
                Reported::tr("Checkpoint %1 every %2: productive time rises from %3 to %4."),
                {phrases::name(facts.cluster, job), figures::duration(*reliability.bestInterval),
                 figures::percent(*reliability.productiveShare), figures::percent(*reliability.shareAtBestInterval)}));
        }
    }
    std::ranges::move(foldedAlike(facts.cluster, intervals), std::back_inserter(fixes));
    return fixes;
}

std::vector<Sentence> openQuestions(const ReviewFacts& facts)
{
    const Cluster& cluster = facts.cluster;
    std::vector<Sentence> open;
    if (!listsWork(cluster))
        open.emplace_back(Reported::tr("What any failure costs, and all performance: the cluster lists no work."));
    else if (restsOnAssumedJob(cluster))
        open.emplace_back(Reported::tr("Real work: one job is assumed over the idle hosts, and stands in for it."));
    else if (const std::vector<HostId> idle = idleGpuHosts(cluster); !idle.empty())
        open.push_back(Sentence::fill(Reported::tr("Failures count as harmless where no work is listed: %1."),
                                      {Sentence::naming(cluster, asParts(idle))}));
    if (cluster.racks.empty())
        open.emplace_back(Reported::tr("Failures of racks and power: the cluster lists no rack."));
    if (listsWork(cluster) &&
        (facts.sweep.riskPerYear.gpuHours.incomplete || facts.sweep.riskPerYear.requests.incomplete))
        open.emplace_back(Reported::tr("The whole yearly risk: some work states no checkpoint or no request rate."));
    std::ranges::move(tellUnchecked(cluster, facts.rules), std::back_inserter(open));
    open.emplace_back(Reported::tr("Two failures at once, and anything measured: the figures come from a model."));
    return open;
}

} // namespace

Look lookOf(RuleSeverity severity)
{
    return severity == RuleSeverity::Error ? looks::critical : looks::warning;
}

void writeReviewSummary(Manuscript& text, const ReviewFacts& facts, std::size_t mostItems)
{
    text.add(reviewVerdict(facts));
    text.add(reviewKeyFigures(facts));
    if (!facts.request.faults.empty())
        text.paragraph(filled(Reported::tr("With the faults given: %1"), {facts.shown.headline()}));
    if (!facts.sweep.rows.empty()) {
        text.section(Reported::tr("The worst single failures"));
        text.table(sweepTable(facts, std::clamp<std::size_t>(mostItems, 3, 8), true));
    }
    writeViolationsInBrief(text, facts, mostItems);
    if (listsWork(facts.cluster))
        writeBriefList(text, Reported::tr("Warnings of the model"), tellCaveats(facts.cluster, facts.healthy.caveats),
                       std::min<std::size_t>(mostItems, 2));
    writeBriefList(text, Reported::tr("What to fix first"), firstFixes(facts), mostItems, true);
    writeBriefList(text, Reported::tr("What could not be judged"), openQuestions(facts), mostItems);
}

} // namespace faultmap
