#include "widgets/charts/reading_charts.h"

#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "widgets/diagrams/captions.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QChartView>
#include <QDateTime>
#include <QDateTimeAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include <bit>
#include <cmath>

namespace faultmap {
namespace {

struct ValueSpan {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void cover(double value)
    {
        least = std::min(least, value);
        most = std::max(most, value);
    }
};

/// An axis of values, which shows them multiplied so that its labels stay short.
struct ScaledAxis {
    QValueAxis* axis = nullptr;
    double times = 1;
};

/// QDateTimeAxis only shows local time, and everything else in the program is in UTC.
double placeOfTime(Timestamp time)
{
    const qint64 milliseconds = time.time_since_epoch().count();
    return static_cast<double>(milliseconds - 1000LL * QDateTime::fromMSecsSinceEpoch(milliseconds).offsetFromUtc());
}

/// A chart in the program's colours, with a legend on top.
class ReadingChart {
public:
    explicit ReadingChart(Theme theme) : m_theme(theme), m_chart(new QChart)
    {
        m_chart->setBackgroundBrush(swatch(Tint::Paper).fill);
        m_chart->setBackgroundRoundness(0);
        m_chart->setMargins({2, 0, 12, 2});
        m_chart->layout()->setContentsMargins(0, 0, 0, 0);
        m_chart->legend()->layout()->setContentsMargins(0, 4, 0, 0);
        m_chart->legend()->setLabelColor(swatch(Tint::Ink).text);
        m_chart->legend()->setFont(smallFont());
    }

    Swatch swatch(Tint tint) const { return swatchOf(m_theme, {tint}); }

    void addAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title, Tint tint = Tint::Muted)
    {
        axis->setTitleText(title.toHtmlEscaped());
        axis->setTitleFont(smallFont());
        axis->setLabelsFont(smallFont());
        axis->setTitleBrush(swatch(tint).text);
        axis->setLabelsBrush(swatch(tint).text);
        axis->setTruncateLabels(false);
        axis->setLinePenColor(swatch(Tint::Card).border);
        axis->setGridLineColor(swatch(Tint::Idle).fill);
        axis->setGridLineVisible(side == Qt::AlignLeft);
        m_chart->addAxis(axis, side);
    }

    QDateTimeAxis* addTimeAxis(Timestamp first, Timestamp last)
    {
        const auto margin = first == last ? std::chrono::milliseconds(30'000) : (last - first) / 25;
        const auto moment = [](Timestamp time) { return QDateTime::fromMSecsSinceEpoch(qRound64(placeOfTime(time))); };
        auto* axis = new QDateTimeAxis;
        const bool days = last - first > std::chrono::hours(24);
        axis->setFormat(days ? "MM-dd HH:mm" : last - first > std::chrono::minutes(20) ? "HH:mm" : "HH:mm:ss");
        axis->setTickCount(days ? 3 : 4);
        axis->setRange(moment(first - margin), moment(last + margin));
        addAxis(axis, Qt::AlignBottom,
                filled(Diagram::tr("UTC, from %1"), {moment(first).date().toString(Qt::ISODate)}));
        return axis;
    }

    ScaledAxis addValueAxis(Metric metric, ValueSpan span, Qt::Alignment side, Tint tint = Tint::Muted)
    {
        const MetricUnit unit = infoOf(metric).unit;
        const double size = std::max(std::abs(span.least), std::abs(span.most));
        ScaledAxis scaled{new QValueAxis};
        QString title = unit == MetricUnit::Celsius ? QStringLiteral("°C")
                        : unit >= MetricUnit::Count || unit == MetricUnit::Ratio
                            ? termFor(metric)
                            : QString::fromStdString(std::string(keyOf(unit)));
        if (unit == MetricUnit::Seconds) {
            title = size < 1 ? Diagram::tr("ms") : Diagram::tr("seconds");
            scaled.times = size < 1 ? 1e3 : 1;
        } else if (size >= 1e5) {
            const double power = std::pow(1e3, std::floor(std::log10(size) / 3));
            title = filled(Diagram::tr("%1 (× %2)"), {title, figures::large(power)});
            scaled.times = 1 / power;
        }
        addAxis(scaled.axis, side, isCounter(metric) ? filled(Diagram::tr("%1 a second"), {title}) : title, tint);

        // Some room, so that a flat line does not lie on the frame and noise does not look like a swing.
        const double room = size > 0 ? std::max(0.05 * (span.most - span.least), 0.03 * size) : 1;
        const double from = (span.least < 0 ? span.least - room : std::max(0.0, span.least - room)) * scaled.times;
        const double to = (span.most + room) * scaled.times;
        const double magnitude = std::pow(10, std::floor(std::log10((to - from) / 4)));
        const double rough = (to - from) / 4 / magnitude;
        const double tick = magnitude * (rough > 5 ? 10 : rough > 2 ? 5 : rough > 1 ? 2 : 1);
        scaled.axis->setRange(std::floor(from / tick) * tick, std::ceil(to / tick) * tick);
        scaled.axis->setTickCount(qRound(std::ceil(to / tick) - std::floor(from / tick)) + 1);
        scaled.axis->setLabelFormat("%g");
        return scaled;
    }

    /// Without a name, it stays out of the legend.
    void add(QAbstractSeries* series, const QString& name, QAbstractAxis* across, QAbstractAxis* up)
    {
        series->setName(name.toHtmlEscaped());
        m_chart->addSeries(series);
        if (across)
            series->attachAxis(across);
        series->attachAxis(up);
        if (across && name.isEmpty())
            m_chart->legend()->markers(series).front()->setVisible(false);
    }

    static QList<QPointF> pointsOf(const training::Timeline& timeline, const ScaledAxis& up)
    {
        QList<QPointF> points;
        for (const training::TimedValue& point : timeline)
            points.emplace_back(placeOfTime(point.time), point.value * up.times);
        return points;
    }

    void addLine(const training::Timeline& timeline, const QString& name, const QPen& pen, QAbstractAxis* across,
                 const ScaledAxis& up)
    {
        auto* series = new QLineSeries;
        series->replace(pointsOf(timeline, up));
        series->setPen(pen);
        add(series, name, across, up.axis);
    }

    void addDots(const training::Timeline& timeline, const QString& name, const QColor& colour, QAbstractAxis* across,
                 const ScaledAxis& up)
    {
        auto* series = new QScatterSeries;
        series->replace(pointsOf(timeline, up));
        series->setMarkerSize(7);
        series->setBrush(colour);
        series->setPen(QPen(colour));
        add(series, name, across, up.axis);
    }

    QWidget* view(const QString& spoken)
    {
        auto* widget = new QChartView(m_chart);
        widget->setRenderHint(QPainter::Antialiasing);
        widget->setFrameShape(QFrame::NoFrame);
        widget->setMinimumSize(200, 170);
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        widget->setAccessibleName(spoken);
        return widget;
    }

private:
    static QFont smallFont() { return fontFor(Diagram::tr("median"), 11, false); }

    Theme m_theme;
    QChart* m_chart;
};

/// The lowest and the highest of each stretch, so that no spike is lost.
training::Timeline thinnedTimeline(const training::Timeline& timeline)
{
    constexpr std::size_t stretches = 400;
    if (timeline.size() <= 2 * stretches)
        return timeline;
    training::Timeline thinned;
    for (std::size_t i = 0; i < stretches; ++i) {
        const auto [least, most] = std::ranges::minmax_element(timeline.begin() + i * timeline.size() / stretches,
                                                               timeline.begin() + (i + 1) * timeline.size() / stretches,
                                                               {}, &training::TimedValue::value);
        thinned.insert(thinned.end(), {*std::min(least, most), *std::max(least, most)});
    }
    return thinned;
}

ValueSpan spanOfTimeline(const training::Timeline& timeline)
{
    ValueSpan span;
    for (const training::TimedValue& point : timeline)
        span.cover(point.value);
    return span;
}

} // namespace

QWidget* makeHistoryChart(const HistoryPlot& plot, Theme theme)
{
    const training::PeerHistory& history = plot.history;
    training::Timeline own, low, median, high;
    for (const training::PeerHistory::Moment& moment : history.moments) {
        if (moment.own)
            own.push_back({moment.time, *moment.own});
        if (moment.peers) {
            low.push_back({moment.time, moment.peers->low});
            median.push_back({moment.time, moment.peers->median});
            high.push_back({moment.time, moment.peers->high});
        }
    }
    ValueSpan span = spanOfTimeline(own);
    for (std::size_t i = 0; i < median.size(); ++i) {
        span.cover(low[i].value);
        span.cover(high[i].value);
    }

    ReadingChart chart(theme);
    QDateTimeAxis* across = chart.addTimeAxis(history.moments.front().time, history.moments.back().time);
    const ScaledAxis up = chart.addValueAxis(*history.metric, span, Qt::AlignLeft);
    if (median.size() == 1) {
        for (training::Timeline* line : {&low, &median, &high}) {
            const training::TimedValue only = line->front();
            *line = {{only.time - std::chrono::seconds(10), only.value},
                     {only.time + std::chrono::seconds(10), only.value}};
        }
    }
    if (!median.empty()) {
        auto* band = new QAreaSeries;
        const auto edge = [&](const training::Timeline& timeline) {
            auto* line = new QLineSeries(band);
            line->replace(ReadingChart::pointsOf(timeline, up));
            return line;
        };
        band->setUpperSeries(edge(high));
        band->setLowerSeries(edge(low));
        band->setBrush(chart.swatch(Tint::Band).fill);
        band->setPen(QPen(chart.swatch(Tint::Band).fill));
        chart.add(band, Diagram::tr("most peers"), across, up.axis);
        chart.addLine(median, Diagram::tr("median"), QPen(chart.swatch(Tint::Muted).line, 1.5, Qt::DashLine), across,
                      up);
    }
    const QColor accent = chart.swatch(Tint::Accent).line;
    chart.addLine(own, plot.part, QPen(accent, 2), across, up);
    if (own.size() <= 30)
        chart.addDots(own, {}, accent, across, up);
    return chart.view(
        filled(Diagram::tr("%1 of %2 over time, against its peers"), {termFor(*history.metric), plot.part}));
}

QWidget* makeRankChart(const RankPlot& plot, Theme theme, const std::function<void(Part)>& choose)
{
    ReadingChart chart(theme);
    ValueSpan span{0, 0};
    for (const std::optional<RankPlot::Bar>& bar : plot.bars) {
        if (bar)
            span.cover((bar->compute + bar->wait).seconds());
    }
    const ScaledAxis up = chart.addValueAxis(Metric::RankCompute, span, Qt::AlignLeft);

    auto* series = new QStackedBarSeries;
    const auto addSet = [&](const QString& name, const QColor& colour, auto timeOf) {
        auto* set = new QBarSet(name);
        for (const std::optional<RankPlot::Bar>& bar : plot.bars)
            set->append(bar ? timeOf(*bar).seconds() * up.times : 0.0);
        set->setBrush(colour);
        set->setPen(Qt::NoPen);
        series->append(set);
    };
    addSet(Diagram::tr("compute"), swatchOf(theme, {Tint::Heat, Mark::None, 3}).fill,
           [](const RankPlot::Bar& bar) { return bar.straggles ? Duration() : bar.compute; });
    if (std::ranges::any_of(plot.bars, [](const auto& bar) { return bar && bar->straggles; }))
        addSet(Diagram::tr("straggler"), chart.swatch(Tint::Critical).fill,
               [](const RankPlot::Bar& bar) { return bar.straggles ? bar.compute : Duration(); });
    addSet(Diagram::tr("wait"), chart.swatch(Tint::Bundle).fill, [](const RankPlot::Bar& bar) { return bar.wait; });
    series->setBarWidth(0.8);
    chart.add(series, {}, nullptr, up.axis);

    // The bars are numbered from 0 whatever they stand for, so this axis is laid beside them and not attached.
    auto* ranks = new QValueAxis;
    const std::size_t count = plot.bars.size() * plot.ranksPerBar;
    ranks->setRange(-0.5, static_cast<double>(count) - 0.5);
    ranks->setTickType(QValueAxis::TicksDynamic);
    ranks->setTickAnchor(0);
    const std::size_t labels = count > 512 ? 4 : 8;
    ranks->setTickInterval(static_cast<double>(std::bit_ceil((count + labels - 1) / labels)));
    ranks->setLabelFormat("%.0f");
    chart.addAxis(ranks, Qt::AlignBottom,
                  plot.ranksPerBar == 1 ? Diagram::tr("rank")
                                        : Diagram::tr("rank (a bar is the slowest of %1)").arg(plot.ranksPerBar));

    QObject::connect(series, &QAbstractBarSeries::clicked, series, [bars = plot.bars, choose](int index) {
        if (const auto& bar = bars[index]; bar && bar->gpu)
            choose(bar->gpu);
    });
    QObject::connect(series, &QAbstractBarSeries::hovered, series, [bars = plot.bars](bool inside, int index) {
        if (const auto& bar = bars[index]; inside && bar)
            QToolTip::showText(QCursor::pos(), filled(Diagram::tr("Rank %1 computes for %2 and waits for %3."),
                                                      {QString::number(bar->rank), figures::duration(bar->compute),
                                                       figures::duration(bar->wait)}));
        else
            QToolTip::hideText();
    });
    return chart.view(Diagram::tr("Compute and wait of each rank"));
}

QWidget* makeStepChart(const StepPlot& plot, Theme theme)
{
    const training::Timeline steps = thinnedTimeline(plot.steps);
    ReadingChart chart(theme);
    QDateTimeAxis* across = chart.addTimeAxis(plot.steps.front().time, plot.steps.back().time);
    const ScaledAxis left = chart.addValueAxis(Metric::StepTime, spanOfTimeline(steps), Qt::AlignLeft, Tint::Accent);
    if (!plot.counter.empty()) {
        const training::Timeline counter = thinnedTimeline(plot.counter);
        const ScaledAxis right =
            chart.addValueAxis(plot.metric, spanOfTimeline(counter), Qt::AlignRight, Tint::Warning);
        chart.addLine(counter, termFor(plot.metric), QPen(chart.swatch(Tint::Warning).line, 2, Qt::DashLine), across,
                      right);
    }
    const QColor accent = chart.swatch(Tint::Accent).line;
    chart.addLine(steps, termFor(Metric::StepTime), QPen(accent, 2), across, left);
    training::Timeline marked = steps;
    if (steps.front().time != steps.back().time)
        std::erase_if(marked,
                      [&](const training::TimedValue& step) { return step.value <= plot.spikeLimit.seconds(); });
    if (!marked.empty())
        chart.addDots(marked, {}, accent, across, left);
    return chart.view(plot.counter.empty() ? Diagram::tr("Step time")
                                           : filled(Diagram::tr("Step time, lined up with %1 on %2"),
                                                    {termFor(plot.metric), plot.owner}));
}

} // namespace faultmap
