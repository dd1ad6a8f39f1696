#include "app/export/report/report_parts.h"
#include "app/export/report/review_chapters.h"
#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/sweep_story.h"
#include "widgets/charts/blast_chart.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

namespace faultmap {
namespace {

constexpr std::size_t mostSweepRowsInReport = 20;
constexpr std::size_t mostWorkloadsInRisk = 15;

/// Where work is listed, those that hit none of it are only counted.
std::vector<const SweepRow*> rowsWorthTelling(const Cluster& cluster, const Sweep& sweep)
{
    std::vector<const SweepRow*> rows;
    for (const SweepRow& row : sweep.rows)
        if (!listsWork(cluster) || rows.empty() || phrases::harmAdded(sweep, sweep.outcomes[row.outcome]) != Harm::None)
            rows.push_back(&row);
    return rows;
}

/// What each kind of part costs a year; nothing if no cost is known.
void addRiskChart(block::Figures& charts, const Sweep& sweep, Amount Cost::*measure, const QString& title)
{
    std::map<PartKind, Cost> byKind;
    for (const SweepRow& row : sweep.rows)
        byKind[row.kind].add(row.riskPerYear, 1);
    std::vector<LabelledBar> bars;
    for (const auto& [kind, cost] : byKind)
        if (const Amount& amount = cost.*measure; amount.known > tolerance)
            bars.push_back({filled(Reported::tr("%1 (%2)"), {termFor(kind), phrases::amount(amount)}),
                            amount.known,
                            {Tint::Heat, Mark::None, 3}});
    std::ranges::stable_sort(bars, {}, &LabelledBar::length);
    if (!bars.empty())
        charts.push_back(
            block::Figure::ofChart({340, 220}, {}, [=] { return makeBarChart(title, bars, Theme::Light); }));
}

void writeSinglePoints(Manuscript& text, const ReviewFacts& facts)
{
    std::vector<const SinglePoints*> tenants;
    tenants.reserve(facts.sweep.singlePoints.size());
    for (const SinglePoints& points : facts.sweep.singlePoints)
        tenants.push_back(&points);
    putFirst(tenants, [&](const SinglePoints* points) {
        return points->tenant && facts.cluster.tenants[points->tenant].critical;
    });
    std::vector<Sentence> lines;
    lines.reserve(tenants.size());
    for (const SinglePoints* points : tenants)
        lines.push_back(tellSinglePoints(facts.cluster, *points));
    text.section(Reported::tr("Single points of failure"), true);
    text.leadIn(Reported::tr("The parts that alone stop a job or make a service shed requests, tenant by tenant."));
    text.list({}, lines, mostWorkloadsInRisk);
}

void writeYearlyRisk(Manuscript& text, const ReviewFacts& facts)
{
    text.section(Reported::tr("Risk a year"), true);
    block::Figures charts;
    addRiskChart(charts, facts.sweep, &Cost::gpuHours, Reported::tr("GPU-hours lost a year, by what fails"));
    addRiskChart(charts, facts.sweep, &Cost::requests, Reported::tr("Requests lost a year, by what fails"));
    text.add(block::Paragraph{.text = tellYearlyRisk(facts.cluster, facts.sweep), .leadsIn = !charts.empty()});
    if (!charts.empty())
        text.add(std::move(charts));

    std::vector<JobId> jobs(facts.cluster.jobs.ids().begin(), facts.cluster.jobs.ids().end());
    std::ranges::stable_sort(jobs, std::greater(),
                             [&](JobId job) { return facts.sweep.jobs[job].interruptionsPerYear; });
    std::vector<Sentence> lines;
    lines.reserve(jobs.size());
    for (const JobId job : jobs)
        lines.push_back(tellReliability(facts.cluster, facts.sweep, job));
    text.list(Reported::tr("Mean time between interruptions, and checkpoints"), foldedAlike(facts.cluster, lines),
              mostWorkloadsInRisk);
}

} // namespace

block::Table sweepTable(const ReviewFacts& facts, std::size_t mostRows, bool brief)
{
    const Cluster& cluster = facts.cluster;
    const Sweep& sweep = facts.sweep;
    const bool work = listsWork(cluster);
    struct FigureColumn {
        bool wanted;
        QString title;
        QString SweepRowStory::*cell;
    };
    const std::array<FigureColumn, 6> figureColumns{{
        {work, Reported::tr("GPUs stopped"), &SweepRowStory::gpusStopped},
        {!cluster.services.empty(), Reported::tr("Requests/s dropped"), &SweepRowStory::droppedRps},
        {work && !brief, Reported::tr("GPUs slowed"), &SweepRowStory::gpusSlowed},
        {true, Reported::tr("Times a year"), &SweepRowStory::failuresPerYear},
        {!cluster.jobs.empty() && !brief, Reported::tr("GPU-hours a year"), &SweepRowStory::gpuHoursPerYear},
        {!cluster.services.empty() && !brief, Reported::tr("Requests a year"), &SweepRowStory::requestsPerYear},
    }};
    block::Table table{
        .columns = {Reported::tr("Failure of any one of"), work ? Reported::tr("Who is hit") : Reported::tr("Outcome")},
        .mostLines = brief ? 2 : 4};
    for (const FigureColumn& column : figureColumns)
        if (column.wanted)
            table.columns.push_back(block::Column::ofFigures(column.title));

    const std::vector<const SweepRow*> rows = rowsWorthTelling(cluster, sweep);
    for (const SweepRow* row : firstOf(rows, mostRows)) {
        const SweepRowStory story = tellSweepRow(cluster, sweep, *row);
        std::vector<block::Cell>& cells = table.rows.emplace_back();
        cells.push_back(brief ? block::Cell(filled(Reported::tr("%1: %2"), {story.count, story.name}))
                              : block::Cell::named(story.count, story.name.plain()));
        cells.emplace_back(story.workloads.empty() ? Sentence(story.outcome) : story.workloads);
        for (const FigureColumn& column : figureColumns)
            if (column.wanted)
                cells.emplace_back(story.*column.cell);
        if (const auto stopped = static_cast<double>(sweep.outcomes[row->outcome].totals.gpusStopped);
            work && stopped > 0)
            cells[2] = block::Cell::withBar(story.gpusStopped, stopped / static_cast<double>(cluster.gpus.size()),
                                            looks::stopped);
    }
    return table;
}

void writeWorstFailures(Manuscript& text, const ReviewFacts& facts)
{
    const Sweep& sweep = facts.sweep;
    text.chapter(Reported::tr("The worst failures"));
    text.paragraph(tellSweepHeadline(facts.cluster, sweep));
    if (sweep.rows.empty())
        return;
    const bool work = listsWork(facts.cluster);
    if (work) {
        const BlastScale scale(sweep);
        block::Figure chart = block::Figure::ofChart(
            {660, 44.0 + 20.0 * static_cast<double>(blastLegend(scale).size())},
            Reported::tr("The number of failures is in brackets; the bars' lengths are logarithmic."),
            [scale] { return makeBlastChart(scale, false, Theme::Light); });
        chart.floats = true;
        text.add(block::Figures{std::move(chart)});
    }
    text.leadIn(Reported::tr("Every part was failed in turn. Those with the same outcome share a row, whose yearly "
                             "figures are of all of them together."));
    text.table(sweepTable(facts, mostSweepRowsInReport, false), rowsWorthTelling(facts.cluster, sweep).size());
    const Fault worst{{sweep.scenarios.front().part}, Fail()};
    const Scene scene = sceneUnder(facts.request, {worst});
    writeFaultFigure(
        text, scene,
        filled(Reported::tr("The worst failure, %1: %2"), {faultLabel(facts.cluster, worst), scene.headline()}));
    if (work) {
        writeSinglePoints(text, facts);
        writeYearlyRisk(text, facts);
    }
}

} // namespace faultmap
