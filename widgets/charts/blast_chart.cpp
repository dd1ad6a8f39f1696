#include "widgets/charts/blast_chart.h"

#include "model/wording/language/typography.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>

#include <cmath>

namespace faultmap {

QWidget* makeBarChart(const QString& title, const std::vector<LabelledBar>& bars, Theme theme)
{
    auto* series = new QHorizontalStackedBarSeries;
    auto* levels = new QBarCategoryAxis;
    QStringList spoken;
    // A set has one colour, so each bar is a set that is empty in every row but its own.
    for (const LabelledBar& bar : bars) {
        auto* set = new QBarSet({});
        for (const LabelledBar& other : bars)
            set->append(&other == &bar ? bar.length : 0);
        set->setBrush(swatchOf(theme, bar.look).fill);
        set->setPen(Qt::NoPen);
        series->append(set);
        levels->append(spoken.emplace_back(bar.label).toHtmlEscaped());
    }
    series->setBarWidth(0.75);

    auto* chart = new QChart;
    chart->addSeries(series);
    chart->addAxis(levels, Qt::AlignLeft);
    series->attachAxis(levels);
    const QColor ink = swatchOf(theme, {Tint::Muted}).text;
    levels->setLabelsFont(fontFor(title, 11, false));
    levels->setLabelsBrush(ink);
    levels->setTruncateLabels(false);
    levels->setGridLineVisible(false);
    levels->setLineVisible(false);
    chart->setTitle(title);
    chart->setTitleFont(fontFor(title, 12, true));
    chart->setTitleBrush(ink);
    chart->legend()->hide();
    chart->setBackgroundBrush(swatchOf(theme, {Tint::Paper}).fill);
    chart->setBackgroundRoundness(0);
    chart->setMargins({4, 0, 8, 2});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    auto* view = new QChartView(chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setAccessibleName(title + QStringLiteral(": ") + spoken.join("; "));
    return view;
}

QWidget* makeBlastChart(const BlastScale& scale, bool onTopOfFaults, Theme theme)
{
    std::vector<LabelledBar> bars;
    for (const LegendEntry& entry : blastLegend(scale)) {
        const int level = entry.look.shade;
        const auto count = static_cast<double>(scale.counts()[level]);
        const QString name =
            level == BlastScale::harmless ? entry.meaning
            : level == BlastScale::slowsOnly
                ? Diagram::tr("slows")
                : Diagram::tr("up to %1").arg(figures::large(static_cast<double>(scale.boundOf(level))));
        bars.push_back({typography::withAside(name, figures::large(count)), std::log10(count + 1), entry.look});
    }
    return makeBarChart(onTopOfFaults ? Diagram::tr("Failures, by further GPUs stopped")
                                      : Diagram::tr("Failures, by GPUs stopped"),
                        bars, theme);
}

} // namespace faultmap
