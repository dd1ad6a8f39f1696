#include "model/review/sweep.h"
#include "tests/bench/bench.h"
#include "tests/support/files.h"

#include <QProcess>

namespace faultmap::bench {
namespace {

std::optional<double> igraphMilliseconds(const Cluster& cluster)
{
    QByteArray cables = QByteArray::number(cluster.switches.size()) + '\n';
    for (const Cable& cable : cluster.cables)
        cables += QByteArray::number(cluster.deviceIndex(cable.from.device)) + ' ' +
                  QByteArray::number(cluster.deviceIndex(cable.to.device)) + '\n';
    QProcess python;
    // Debian's own Python is the one that sees its python3-igraph.
    python.start("/usr/bin/python3", {test::projectFile("tests/bench/igraph_peer.py")});
    python.write(cables);
    python.closeWriteChannel();
    if (!python.waitForFinished(-1) || python.exitCode() != 0)
        return std::nullopt;
    return python.readAllStandardOutput().trimmed().toDouble();
}

} // namespace

void measureSweep(const SharedCluster& cluster, bool againstPeer)
{
    constexpr qint64 patienceMs = 120'000;
    QElapsedTimer timer;
    timer.start();
    const auto engine = Engine::create(cluster);
    if (!engine) {
        report("sweep", QString::fromStdString(engine.error().text()));
        return;
    }
    report("routing when healthy", ms(millisecondsOf(timer)));
    timer.start();
    double done = 0;
    const SharedSweep sweep = *runSweep(**engine, {}, [&](std::size_t count, std::size_t total) {
        done = static_cast<double>(count) / static_cast<double>(total);
        return timer.elapsed() < patienceMs;
    });
    const double whole = millisecondsOf(timer);
    if (!sweep) {
        report("full sweep", QStringLiteral("stopped after %1, %2% done").arg(ms(whole)).arg(done * 100, 0, 'f', 0));
        return;
    }
    const double each = whole / static_cast<double>(sweep->scenarios.size());
    report("full sweep", QStringLiteral("%1 for %2 scenarios, %3 us each")
                             .arg(ms(whole))
                             .arg(sweep->scenarios.size())
                             .arg(each * 1000, 0, 'f', 2));
    if (!againstPeer)
        return;
    const std::optional<double> peer = igraphMilliseconds(*cluster);
    report("igraph, each scenario",
           peer ? QStringLiteral("%1, %2 times as long").arg(ms(*peer)).arg(*peer / each, 0, 'f', 0)
                : "not run: python3-igraph is missing");
}

} // namespace faultmap::bench
