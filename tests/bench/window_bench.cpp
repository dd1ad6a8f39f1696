#include "app/export/export.h"
#include "tests/bench/bench.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"
#include "widgets/diagrams/captions.h"
#include "widgets/panels/sweep_rows.h"

#include <QApplication>
#include <QFile>
#include <QRegularExpression>
#include <QWheelEvent>

#include <random>

namespace faultmap::bench {
namespace {

/// Calls back once, when the canvas has painted the frame that the workbench is working on.
class PaintWatch : public QObject {
public:
    PaintWatch(Canvas& canvas, const Workbench& workbench, std::function<void()> done)
        : m_workbench(workbench), m_done(std::move(done))
    {
        canvas.installEventFilter(this);
    }

    bool eventFilter(QObject* canvas, QEvent* event) override
    {
        if (event->type() != QEvent::Paint || m_workbench.isDrawing() || !m_done)
            return false;
        canvas->event(event);
        std::exchange(m_done, {})();
        return true;
    }

private:
    const Workbench& m_workbench;
    std::function<void()> m_done;
};

class WindowBench {
public:
    void open(const QString& path, const QElapsedTimer& sinceStart)
    {
        m_user.window().document().setSettings({.assumeJob = !path.endsWith(".yaml")});
        m_user.window().document().open({path});
        waitForFrame();
        report("open, to the first frame", ms(millisecondsOf(sinceStart)));
    }

    /// Parts at random, which are mostly cables, GPUs and NICs; then a few of every kind, among which is the worst.
    void click(int times)
    {
        const Cluster& cluster = m_user.cluster();
        std::vector<Part> all;
        std::vector<Part> ofEachKind;
        for (const PartKind kind : componentKinds) {
            for (std::size_t index = 0; index < cluster.count(kind); ++index)
                all.emplace_back(kind, index);
            const std::size_t spread = std::min<std::size_t>(cluster.count(kind), kind == PartKind::Switch ? 8 : 2);
            for (std::size_t i = 0; i < spread; ++i)
                ofEachKind.emplace_back(kind, i * cluster.count(kind) / spread);
        }
        std::vector<Part> parts;
        std::sample(all.begin(), all.end(), std::back_inserter(parts), times, std::mt19937(1));
        const auto atRandom = static_cast<std::ptrdiff_t>(parts.size());
        parts.insert(parts.end(), ofEachKind.begin(), ofEachKind.end());

        m_longestStall = 0;
        std::vector<double> taken;
        std::vector<double> withPanel;
        for (const Part part : parts) {
            QElapsedTimer timer;
            timer.start();
            emit m_user.canvas().activated({part});
            PaintWatch painted(m_user.canvas(), m_user.window().workbench(),
                               [&] { taken.push_back(millisecondsOf(timer)); });
            waitForFrame();
            withPanel.push_back(millisecondsOf(timer));
            m_user.window().workbench().restoreAll();
            m_user.window().workbench().select({});
            m_user.settle();
        }
        const auto worst = std::max_element(taken.begin(), taken.end());
        report("click to highlight, median / worst",
               QStringLiteral("%1 / %2 (%3)")
                   .arg(ms(quantile({taken.begin(), taken.begin() + atRandom}, 0.5)), ms(*worst),
                        fullNameOf(cluster, parts[worst - taken.begin()])));
        report("to the Impact panel as well", ms(quantile({withPanel.begin(), withPanel.begin() + atRandom}, 0.5)) +
                                                  " / " + ms(quantile(withPanel, 1)));
        report("longest the window was busy", ms(m_longestStall));
    }

    /// With a leaf dead: from the whole picture to past full size and back, panning at every step.
    void panAndZoom()
    {
        emit m_user.canvas().activated({SwitchId(0)});
        for (const View view : allViews) {
            QElapsedTimer timer;
            timer.start();
            m_user.window().workbench().setView(view);
            waitForFrame();
            const double opened = millisecondsOf(timer);
            m_user.settle();
            std::vector<double> frames;
            const QPointF middle = m_user.canvas().viewport().device.center();
            int steps = 0;
            for (; m_user.canvas().viewport().scale < std::max(2.0, m_user.canvas().drawing().legibleZoom * 2) &&
                   steps < 60;
                 ++steps)
                frame(frames, middle, 60);
            for (; steps > 0; --steps)
                frame(frames, middle + QPointF(steps % 2 == 0 ? 200 : -200, 0), -60);
            if (!frames.empty())
                report("frame, " + keyOf(view), QStringLiteral("median %1, 95% %2, worst %3; opened in %4")
                                                    .arg(ms(quantile(frames, 0.5)), ms(quantile(frames, 0.95)),
                                                         ms(quantile(frames, 1)), ms(opened)));
        }
    }

    void exportPdf()
    {
        QElapsedTimer timer;
        timer.start();
        Export drawn =
            drawExport(m_user.window().workbench().frame().scene, {allViews.begin(), allViews.end()}, Paper::A4);
        recordCharts(drawn);
        const qsizetype size = renderExport(drawn, ExportFormat::Pdf).size();
        report("PDF of all views", QStringLiteral("%1, %2 kB").arg(ms(millisecondsOf(timer))).arg(size / 1000));
    }

    void table()
    {
        const std::shared_ptr<const Study> study = m_user.window().workbench().study();
        const SharedSweep sweep = *runSweep(study->engine());
        TableRows rows = scenarioRows(study, sweep);
        rows.count = std::min<std::size_t>(rows.count, 100'000);
        RowsModel model;
        QStringList figures;
        const auto time = [&](const QString& what, auto step) {
            QElapsedTimer timer;
            timer.start();
            step();
            figures.append(what + ' ' + ms(millisecondsOf(timer)));
        };
        time("fill", [&] { model.setRows(rows); });
        time("sort", [&] { model.sort(1, Qt::AscendingOrder); });
        time("first filter", [&] { model.setFilter("l"); });
        time("next", [&] { model.setFilter("le"); });
        report(QStringLiteral("table of %1 rows").arg(rows.count), figures.join(", "));
    }

private:
    /// Until the workbench has its frame and its story, and the window has painted them.
    void waitForFrame()
    {
        const Workbench& workbench = m_user.window().workbench();
        for (bool last = false; !last;) {
            last = !m_user.window().document().isLoading() && !workbench.isUpdating();
            QElapsedTimer timer;
            timer.start();
            QCoreApplication::processEvents();
            m_longestStall = std::max(m_longestStall, millisecondsOf(timer));
            if (!last)
                QThread::usleep(100);
        }
    }

    void frame(std::vector<double>& frames, QPointF at, int wheelAngle)
    {
        QWheelEvent wheel(at, at, {}, {0, wheelAngle}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QElapsedTimer timer;
        timer.start();
        QCoreApplication::sendEvent(&m_user.canvas(), &wheel);
        QCoreApplication::processEvents();
        frames.push_back(millisecondsOf(timer));
    }

    test::WindowDriver m_user{{1920, 1080}};
    double m_longestStall = 0;
};

} // namespace

QString peakMemory()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const QRegularExpressionMatch peak = QRegularExpression("VmHWM:\\s*(\\d+)").match(text);
    return peak.hasMatch() ? QStringLiteral("%1 MB").arg(peak.captured(1).toLongLong() * 1024 / 1'000'000)
                           : "not known on this system";
}

void measureWindow(const QString& path, const QElapsedTimer& sinceStart, bool briefly)
{
    WindowBench bench;
    bench.open(path, sinceStart);
    bench.click(briefly ? 15 : 41);
    if (!briefly)
        bench.panAndZoom();
    report("peak memory", peakMemory());
    if (briefly)
        return;
    bench.exportPdf();
    bench.table();
}

} // namespace faultmap::bench
