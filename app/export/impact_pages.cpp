#include "app/export/impact_pages.h"

#include "model/wording/health_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

#include <unordered_set>

namespace faultmap {
namespace {

void writeWorkloadTable(Manuscript& text, const Scene& scene, const ImpactStory& story, std::size_t mostRows)
{
    const Cluster& cluster = scene.cluster();
    std::vector<WorkloadStory> rows = story.affected;
    constexpr std::size_t mostUnaffectedRows = 12;
    if (story.unaffected.size() <= mostUnaffectedRows)
        for (const Part workload : story.unaffected)
            rows.push_back(tellWorkload(cluster, *scene.impact, workload));
    block::Table table{{Exported::tr("Workload"), Exported::tr("State"), Exported::tr("Now"),
                        Exported::tr("Afterwards"), Exported::tr("Why")}};
    for (const WorkloadStory& row : firstOf(rows, mostRows)) {
        QStringList why;
        for (const Sentence& step : row.why)
            why.append(step.plain());
        table.rows.push_back({block::Cell::named(row.name, dotted({row.tenant, row.size})),
                              block::Cell::filledWith(lookOfWorkload(cluster, *scene.impact, row.workload), row.state),
                              row.now, row.afterwards, why.join(" › ")});
    }
    if (!rows.empty())
        text.minorHeading(Exported::tr("Jobs and services"));
    text.table(std::move(table), rows.size());
    if (story.unaffected.size() > mostUnaffectedRows)
        text.list(Exported::tr("Unaffected"), {Sentence::naming(cluster, story.unaffected)});
}

void writeCounterPages(Manuscript& text, const Cluster& cluster, const Assessment& assessment, std::size_t mostRows)
{
    text.minorHeading(Exported::tr("Findings"));
    text.leadIn(dotted({healthHeadline(assessment), coverageLine(assessment)}));
    writeFindings(text, cluster, assessment, mostRows);
    text.list(Exported::tr("Readings worth a look"), alarmSentences(cluster, assessment), mostRows);
    std::vector<Sentence> unmatched;
    unmatched.reserve(assessment.unmatched.size());
    for (const Unmatched& each : assessment.unmatched)
        unmatched.emplace_back(unmatchedLine(each));
    text.list(Exported::tr("Matched nothing"), unmatched, mostRows);
    std::vector<Sentence> scope = healthCaveats(cluster, assessment);
    for (const QString& line : scopeLines(assessment, assessment.unread))
        scope.emplace_back(line);
    text.list(Exported::tr("What was checked"), scope, mostRows);
}

} // namespace

block::KeyFigures impactTotals(const Scene& scene)
{
    const Cluster& cluster = scene.cluster();
    const Totals& totals = scene.impact->totals;
    const auto known = [](std::optional<double> value) {
        return value ? figures::number(*value) : Exported::tr("unknown");
    };
    const auto ofWork = [&](const QString& figure, bool stated = true) {
        return stated && scene.knowsHarm() ? figure : Exported::tr("unknown");
    };
    const auto lookIf = [](bool harmed, Look look) { return harmed ? look : Look{Tint::Ink}; };
    const bool tokensStated = std::none_of(cluster.jobs.ids().begin(), cluster.jobs.ids().end(), [&](JobId job) {
        return scene.impact->jobs[job].state > JobState::AtRisk && cluster.jobs[job].tokensPerStep == 0;
    });
    return {
        {ofWork(figures::count(totals.gpusStopped)), Exported::tr("GPUs stopped"),
         lookIf(totals.gpusStopped > 0, looks::stopped)},
        {ofWork(figures::count(totals.gpusSlowed)), Exported::tr("GPUs slowed"),
         lookIf(totals.gpusSlowed > 0, looks::slowed)},
        {figures::count(totals.gpusDead), Exported::tr("GPUs dead")},
        {figures::count(totals.nicsUnlinked), Exported::tr("NICs unlinked")},
        {ofWork(Exported::tr("%1 of %2").arg(totals.tenants.size()).arg(cluster.tenants.size()),
                !cluster.tenants.empty()),
         Exported::tr("Tenants hit")},
        {ofWork(figures::large(totals.trainingTokensLostPerSecond), tokensStated), Exported::tr("Tokens/s lost")},
        {ofWork(known(totals.droppedRps)), Exported::tr("Requests/s dropped"),
         lookIf(totals.droppedRps != 0, looks::stopped)},
        {ofWork(known(totals.inFlightLost)), Exported::tr("Requests lost in flight")},
    };
}

void writeImpact(Manuscript& text, const Scene& scene, const ImpactStory& story, std::size_t mostRows)
{
    writeWorkloadTable(text, scene, story, mostRows);
    text.list(Exported::tr("Hardware"), story.hardware, mostRows);
    text.list(Exported::tr("Warnings"), story.warnings, mostRows);
    text.list(Exported::tr("What to do"), story.actions, mostRows);
    text.list(Exported::tr("Redundancy lost"), story.redundancyLost, mostRows);
}

void writeFindings(Manuscript& text, const Cluster& cluster, const Assessment& assessment, std::size_t mostRows)
{
    std::unordered_set<Part> stale;
    for (const StalePart& each : assessment.stale)
        stale.insert(each.part);
    block::Table table{
        {Exported::tr("Severity"), Exported::tr("Check"), Exported::tr("Finding"), Exported::tr("Evidence")}};
    for (const Finding& finding : firstOf(assessment.findings, mostRows)) {
        block::Cell told = findingSentence(cluster, finding);
        if (stale.contains(finding.component))
            told.detail = Exported::tr("Stale: later readings leave this part out.");
        block::Cell evidence = briefPlaceText(finding.where);
        evidence.detail = finding.time ? timeText(*finding.time) : QString();
        table.rows.push_back({block::Cell::filledWith(lookOf(finding.severity), termFor(finding.severity)),
                              termFor(finding.check), told, evidence});
    }
    text.table(std::move(table), assessment.findings.size());
}

QString briefPlaceText(SourceLocation where)
{
    if (const QString path = QString::fromStdString(where.file); !path.contains("://"))
        where.file = path.section('/', -2).toStdString();
    return placeText(where);
}

void writeEmptyViews(Manuscript& text, const std::vector<Sheet>& sheets)
{
    std::vector<Sentence> empty;
    for (const Sheet& sheet : sheets)
        if (!sheet.drawing.notice.isEmpty())
            empty.emplace_back(filled(Exported::tr("%1: %2"), {titleOf(sheet.view), sheet.drawing.notice}));
    text.list(Exported::tr("Views with nothing to show"), empty);
}

Manuscript writeImpactPages(const Export& drawn)
{
    constexpr std::size_t mostRows = 300;
    const Scene& scene = drawn.scene;
    const ImpactStory story = tellImpact(scene.cluster(), *scene.impact);
    Manuscript text;
    text.add(impactTotals(scene));
    // A few are in every page's heading.
    if (story.faults.size() > 3)
        text.list(Exported::tr("Faults in force"), story.faults, mostRows);
    writeImpact(text, scene, story, mostRows);
    if (scene.assessment)
        writeCounterPages(text, scene.cluster(), *scene.assessment, mostRows);
    text.list(Exported::tr("Assumptions"), story.assumptions);
    writeEmptyViews(text, drawn.sheets);
    text.minorHeading(Exported::tr("Limits of the model"));
    text.paragraph(modelLimits());
    return text;
}

} // namespace faultmap
