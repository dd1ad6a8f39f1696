#include "widgets/charts/blast_chart.h"

#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>

#include <cmath>

namespace faultmap {

QWidget* makeBlastChart(const BlastScale& scale, bool onTopOfFaults, Theme theme)
{
    auto* series = new QHorizontalStackedBarSeries;
    auto* levels = new QBarCategoryAxis;
    const std::vector<LegendEntry> legend = blastLegend(scale);
    QStringList spoken;
    // A set has one colour, so each level is a set that is empty in every row but its own.
    for (std::size_t row = 0; row < legend.size(); ++row) {
        const std::size_t count = scale.counts()[legend[row].look.shade];
        auto* set = new QBarSet(legend[row].meaning);
        for (std::size_t other = 0; other < legend.size(); ++other)
            set->append(other == row ? std::log10(static_cast<double>(count) + 1) : 0);
        set->setBrush(swatchOf(theme, legend[row].look).fill);
        set->setPen(Qt::NoPen);
        series->append(set);
        const int level = legend[row].look.shade;
        const QString name =
            level == BlastScale::harmless ? legend[row].meaning
            : level == BlastScale::slowsOnly
                ? Diagram::tr("slows")
                : Diagram::tr("up to %1").arg(figures::large(static_cast<double>(scale.boundOf(level))));
        levels->append(
            spoken.emplace_back(QStringLiteral("%1 (%2)").arg(name, figures::large(static_cast<double>(count)))));
    }
    series->setBarWidth(0.75);

    auto* chart = new QChart;
    chart->addSeries(series);
    chart->addAxis(levels, Qt::AlignLeft);
    series->attachAxis(levels);
    const QString title =
        onTopOfFaults ? Diagram::tr("Failures, by further GPUs stopped") : Diagram::tr("Failures, by GPUs stopped");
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

} // namespace faultmap
