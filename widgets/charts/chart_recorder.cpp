#include "widgets/charts/chart_recorder.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

#include <cmath>

namespace faultmap {
namespace {

/// From 0 to a round number at or above `highest`, in `steps` round steps.
double roundTop(double highest, int steps)
{
    const double magnitude = std::pow(10, std::floor(std::log10(std::max(highest, 1.0) / steps)));
    for (const double step : {1.0, 2.0, 2.5, 5.0})
        if (step * magnitude * steps >= std::max(highest, 1.0))
            return step * magnitude * steps;
    return 10 * magnitude * steps;
}

QValueAxis* makeAxis(const QString& title, const QColor& colour, Theme theme)
{
    auto* axis = new QValueAxis;
    const QFont font = fontFor(title, Chart::textSize, false);
    axis->setTitleText(title.toHtmlEscaped());
    axis->setTitleFont(font);
    axis->setLabelsFont(font);
    axis->setTitleBrush(colour);
    axis->setLabelsBrush(colour);
    axis->setLabelFormat("%g");
    axis->setLinePenColor(swatchOf(theme, {Tint::Card}).border);
    axis->setGridLineColor(swatchOf(theme, {Tint::Idle}).fill);
    return axis;
}

void addSeries(QChart& chart, QValueAxis* across, const Chart::Series& data, Qt::Alignment side, Theme theme)
{
    if (data.points.empty())
        return;
    const Swatch swatch = swatchOf(theme, data.look);
    auto* series = new QLineSeries;
    double highest = 0;
    for (const QPointF point : data.points) {
        series->append(point);
        highest = std::max(highest, point.y());
    }
    // The dashes tell the two apart on a grey printer.
    series->setPen(QPen(swatch.line, 2, side == Qt::AlignLeft ? Qt::SolidLine : Qt::DashLine));
    series->setPointsVisible(true);
    series->setMarkerSize(3);
    chart.addSeries(series);

    constexpr int steps = 4;
    QValueAxis* axis = makeAxis(data.title, swatch.text, theme);
    chart.addAxis(axis, side);
    series->attachAxis(across);
    series->attachAxis(axis);
    axis->setRange(0, roundTop(highest, steps));
    axis->setTickCount(steps + 1);
}

void takePicture(QChart& chart, Chart& data)
{
    data.pictureSize = data.rect.size();
    const QRectF area(QPointF(), data.pictureSize);
    chart.setGeometry(area);
    chart.layout()->activate();
    data.picture = QPicture();
    QPainter painter(&data.picture);
    painter.setRenderHint(QPainter::Antialiasing);
    chart.scene()->render(&painter, area, area);
}

void record(Chart& data, Theme theme)
{
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({0, 4, 0, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    QValueAxis* across = makeAxis(data.xTitle, swatchOf(theme, {Tint::Muted}).text, theme);
    chart->addAxis(across, Qt::AlignBottom);
    addSeries(*chart, across, data.left, Qt::AlignLeft, theme);
    addSeries(*chart, across, data.right, Qt::AlignRight, theme);
    const double last = data.left.points.empty() ? 1 : std::max(1.0, data.left.points.back().x());
    across->setRange(0, last);
    across->setTickType(QValueAxis::TicksDynamic);
    across->setTickAnchor(0);
    across->setTickInterval(std::ceil(roundTop(last, 10) / 10));

    takePicture(*chart, data);
}

} // namespace

void recordCharts(Drawing& drawing, Theme theme)
{
    for (Chart& chart : drawing.charts)
        record(chart, theme);
}

void recordChartView(Chart& data, QWidget* view)
{
    const std::unique_ptr<QWidget> owner(view);
    takePicture(*static_cast<QChartView*>(view)->chart(), data);
}

} // namespace faultmap
