#include "app/export/report/incident_charts.h"

#include "model/health/diagnosis/diagnosis.h"
#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "widgets/charts/blast_chart.h"
#include "widgets/charts/reading_charts.h"
#include "widgets/diagrams/shading.h"
#include "widgets/panels/chart_pages.h"

namespace faultmap {
namespace {

constexpr QSizeF readingChartSize(340, 210);

/// A single moment is no line over time, so it is shown as bars. None if there is no length to compare.
std::optional<block::Figure> momentFigure(const HistoryPlot& plot)
{
    const training::PeerHistory::Moment& moment = plot.history.moments.front();
    const Metric metric = *plot.history.metric;
    if (!moment.own || !moment.peers || *moment.own <= 0 || moment.peers->median < 0)
        return std::nullopt;
    const auto bar = [&](const QString& name, double value, Look look) {
        const QString figure =
            isCounter(metric) ? Reported::tr("%1 a second").arg(figures::large(value)) : valueText(metric, value);
        return LabelledBar{filled(Reported::tr("%1 (%2)"), {name, figure}), value, look};
    };
    const std::vector bars{bar(Reported::tr("median"), moment.peers->median, looks::healthy),
                           bar(plot.part, *moment.own, looks::critical)};
    return block::Figure::ofChart({readingChartSize.width(), 110},
                                  filled(Reported::tr("%1 against the median of %2 parts like it."),
                                         {plot.part, figures::count(plot.history.peerCount)}),
                                  [bars, metric] { return makeBarChart(termFor(metric), bars, Theme::Light); });
}

block::Figure findingsFigure(const std::vector<Finding>& findings)
{
    std::map<Check, LabelledBar> byCheck;
    // The worst comes first, and gives its check's colour.
    for (const Finding& finding : findings)
        ++byCheck.try_emplace(finding.check, LabelledBar{.look = lookOf(finding.severity)}).first->second.length;
    std::vector<LabelledBar> bars;
    bars.reserve(byCheck.size());
    for (const auto& [check, bar] : byCheck)
        bars.push_back(
            {filled(Reported::tr("%1 (%2)"), {termFor(check), figures::number(bar.length)}), bar.length, bar.look});
    std::ranges::stable_sort(bars, {}, &LabelledBar::length);
    return block::Figure::ofChart(
        {readingChartSize.width(), 66.0 + 22.0 * static_cast<double>(bars.size())}, {},
        [bars] { return makeBarChart(Reported::tr("Findings, by check"), bars, Theme::Light); });
}

std::optional<block::Figure> readingFigure(const ChartPage& page)
{
    if (const auto* plot = std::get_if<RankPlot>(&page.plot))
        return block::Figure::ofChart(readingChartSize, page.caption.plain(),
                                      [ranks = *plot] { return makeRankChart(ranks, Theme::Light, [](Part) {}); });
    if (const auto* plot = std::get_if<StepPlot>(&page.plot))
        return block::Figure::ofChart(
            readingChartSize, plot->counter.empty() ? page.jobs.names.value(page.jobs.current) : page.caption.plain(),
            [steps = *plot] { return makeStepChart(steps, Theme::Light); });
    const auto* plot = std::get_if<HistoryPlot>(&page.plot);
    if (!plot)
        return std::nullopt;
    if (plot->history.moments.size() == 1)
        return momentFigure(*plot);
    return block::Figure::ofChart(readingChartSize,
                                  filled(Reported::tr("%1: %2"), {termFor(*plot->history.metric), page.caption}),
                                  [history = *plot] { return makeHistoryChart(history, Theme::Light); });
}

} // namespace

void writeReadingCharts(Manuscript& text, const ReportRequest& request, const Diagnosis& diagnosis)
{
    constexpr std::size_t mostCausesCharted = 5;
    const std::vector<Finding>& findings = request.assessment->findings;
    const Part first = diagnosis.causes.empty() ? Part() : diagnosis.causes.front().component;
    std::vector<ChartChoice> choices{{ChartKind::Ranks, first}, {ChartKind::Steps, first}};
    for (const RootCause& cause : firstOf(diagnosis.causes, mostCausesCharted))
        if (const Finding& finding = findings[cause.evidence.front()]; !finding.event)
            choices.push_back({ChartKind::History, finding.component, finding.metric});

    ChartSource source(request.study, request.readings);
    block::Figures charts;
    for (const ChartChoice& choice : choices)
        if (std::optional<block::Figure> figure = readingFigure(source.page(choice)))
            charts.push_back(std::move(*figure));
    if (!findings.empty())
        charts.push_back(findingsFigure(findings));
    std::ranges::stable_sort(charts, std::greater(), &block::Figure::tallest);

    text.chapter(Reported::tr("Charts of the readings"));
    if (charts.empty())
        text.paragraph(Reported::tr("There is nothing to chart: that takes findings, or rank or step times."));
    for (std::size_t index = 0; index < charts.size(); index += 2) {
        const auto row = firstOf(std::span(charts).subspan(index), 2);
        text.add(block::Figures(row.begin(), row.end()));
    }
}

} // namespace faultmap
