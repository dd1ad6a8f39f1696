#include "app/export/impact_pages.h"
#include "app/export/report/report_parts.h"
#include "app/export/report/review_chapters.h"
#include "model/wording/rules/rule_story.h"
#include "model/wording/sweep_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

namespace faultmap {
namespace {

constexpr std::size_t mostViolationsOfRule = 10;
constexpr std::size_t mostScenariosInReview = 40;

void writeViolationTable(Manuscript& text, const Cluster& cluster, const std::vector<Violation>& violations,
                         bool waived)
{
    block::Table table{{Reported::tr("Severity"), Reported::tr("Rule"), Reported::tr("Violation")}};
    std::map<Rule, std::size_t> seen;
    std::map<Rule, std::size_t> leftOut;
    ViolationStory above;
    for (const Violation& violation : violations) {
        if (++seen[violation.rule] > mostViolationsOfRule) {
            leftOut[violation.rule] += violation.count;
            continue;
        }
        const ViolationStory story = tellViolation(cluster, violation);
        const auto isAsAbove = [&](Sentence ViolationStory::*part) {
            return story.rule == above.rule && (story.*part).plain() == (above.*part).plain();
        };
        const QString remedy = waived ? filled(Reported::tr("Waived: %1"), {story.waiverReason})
                               : isAsAbove(&ViolationStory::fix) ? Reported::tr("Fix: as above.")
                                                                 : filled(Reported::tr("Fix: %1"), {story.fix});
        block::Cell wrong(story.message.plain() + '\n' + remedy);
        wrong.detail = isAsAbove(&ViolationStory::cost) ? Reported::tr("The cost is as above.") : story.cost.plain();
        table.rows.push_back(
            {block::Cell::filledWith(waived ? looks::idle : lookOf(violation.severity()), story.severity),
             block::Cell::named(story.title, story.rule), wrong});
        above = story;
    }
    text.table(std::move(table));
    for (const auto& [rule, count] : leftOut)
        text.note(
            filled(Reported::tr("%1: %2 more, which 'faultmap check' lists."), {titleOf(rule), figures::count(count)}));
}

void writeRuleChapter(Manuscript& text, const ReviewFacts& facts)
{
    const RuleCheck& rules = facts.rules;
    text.chapter(Reported::tr("Rule violations"));
    text.leadIn(filled(Reported::tr("Rules: %1."), {tellRulesHeadline(rules)}));
    writeViolationTable(text, facts.cluster, rules.violations, false);
    if (!rules.waived.empty())
        text.minorHeading(Reported::tr("Waived"));
    writeViolationTable(text, facts.cluster, rules.waived, true);
    text.list(Reported::tr("Not checked, or not in full"), tellUnchecked(facts.cluster, rules));
    text.list(Reported::tr("Waivers that match nothing"), tellIdleWaivers(facts.cluster, rules));
    std::vector<Sentence> passed;
    passed.reserve(rules.passed.size());
    for (const Rule rule : rules.passed)
        passed.emplace_back(QString::fromStdString(std::string(keyOf(rule))));
    if (!passed.empty())
        text.list(Reported::tr("Checked, and nothing found"), {Sentence::listing(passed)});
}

std::vector<block::Cell> scenarioRow(const ReviewFacts& facts, const Scenario& scenario)
{
    const ImpactStory story = tellImpact(facts.cluster, facts.request.study->engine().evaluate(scenario.faults));
    std::vector<Sentence> faults;
    for (const Fault& fault : scenario.faults)
        faults.push_back(faultLabel(facts.cluster, fault));
    constexpr std::size_t mostTold = 4;
    QStringList hit;
    for (const WorkloadStory& workload : firstOf(story.affected, mostTold))
        hit << filled(Reported::tr("%1: %2"), {workload.name, workload.now});
    if (story.affected.size() > mostTold)
        hit << Reported::tr("And %1 more.").arg(figures::count(story.affected.size() - mostTold));
    return {block::Cell::named(QString::fromStdString(scenario.name), Sentence::listing(faults).plain()),
            story.headline, hit.join('\n')};
}

void writeScenarios(Manuscript& text, const ReviewFacts& facts)
{
    const std::vector<Scenario>& scenarios = facts.request.scenarios;
    text.chapter(Reported::tr("Saved scenarios"));
    if (scenarios.empty())
        text.paragraph(Reported::tr("The cluster has no saved scenario."));
    block::Table table{{Reported::tr("Scenario"), Reported::tr("Outcome"), Reported::tr("Who is hit")}};
    for (const Scenario& scenario : firstOf(scenarios, mostScenariosInReview))
        table.rows.push_back(scenarioRow(facts, scenario));
    text.table(std::move(table), scenarios.size());
}

void writeGivenFaults(Manuscript& text, const Scene& scene)
{
    const ImpactStory story = tellImpact(scene.cluster(), *scene.impact);
    text.chapter(Reported::tr("The faults given"));
    text.list({}, story.faults);
    text.add(impactTotals(scene));
    writeImpact(text, scene, story, 30);
    text.list(Reported::tr("What this impact assumes"), story.assumptions);
}

void writeReviewAssumptions(Manuscript& text, const ReviewFacts& facts)
{
    text.chapter(Reported::tr("Assumptions and limits"));
    text.list(Reported::tr("Warnings"), tellSweepWarnings(facts.cluster, facts.sweep));
    text.list(Reported::tr("Assumptions"), tellSweepAssumptions(facts.cluster, facts.sweep));
    block::Table rates{{Reported::tr("Part"), Reported::tr("Failures a year, each"), Reported::tr("Source")}};
    for (const FailureRateStory& rate : tellFailureRates(facts.cluster, facts.sweep))
        rates.rows.push_back({rate.kind, rate.perYear, rate.source});
    if (!rates.rows.empty())
        text.minorHeading(Reported::tr("Failure rates"));
    text.table(std::move(rates));
    writeLimits(text, facts.request);
}

} // namespace

Loaded<Report> composeDesignReview(const ReportRequest& request, const PageProgress& progress)
{
    bool wanted = true;
    const auto stage = [&](int from, int to) {
        return [&, from, to](std::size_t done, std::size_t total) {
            const auto within = static_cast<int>(done * (to - from) / std::max<std::size_t>(total, 1));
            return wanted = wanted && progress(from + within, 100);
        };
    };
    const Engine& engine = request.study->engine();
    const Parsed<SharedSweep> sweep = runSweep(engine, {}, stage(0, 70));
    if (!sweep)
        return {std::nullopt, {{.message = sweep.error()}}};
    if (!*sweep)
        return {};
    const RuleCheck rules = checkRules(engine, stage(70, 90));
    if (!wanted)
        return {};

    const Impact healthy = engine.evaluate({});
    Report report{.kind = request.kind,
                  .plates = {.scene = sceneUnder(request, request.faults), .paper = request.paper}};
    const ReviewFacts facts{request, engine.cluster(), healthy, **sweep, rules, report.plates.scene};
    Manuscript& text = report.text;
    writeOpening(text, request,
                 [&](Manuscript& summary, std::size_t most) { writeReviewSummary(summary, facts, most); });
    writeBaselines(text, facts);
    writeWorstFailures(text, facts);
    writeRuleChapter(text, facts);
    writeScenarios(text, facts);
    if (!request.faults.empty())
        writeGivenFaults(text, facts.shown);
    writeReviewAssumptions(text, facts);
    writeSignOff(text, Reported::tr("Each reviewer approves the design, approves it with conditions, or rejects it."),
                 {Reported::tr("Architect"), Reported::tr("Network"), Reported::tr("Operations"),
                  Reported::tr("Workload owner")});
    const QString remark =
        request.faults.empty()
            ? Reported::tr("The design with no fault.")
            : Reported::tr("The design under the faults given. The baselines, the worst failures and "
                           "the rules above are of the design with no fault.");
    if (!writeDiagrams(report, remark, [&] { return progress(95, 100); }))
        return {};
    return {std::move(report), {}};
}

} // namespace faultmap
