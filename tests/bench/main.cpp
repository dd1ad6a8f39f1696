// Usage: faultmap-bench window|clicks|sweep|sweep-alone|counters CLUSTER
//        faultmap-bench load NAME CLUSTER OUT
//        faultmap-bench import FILE...
//        faultmap-bench log
// One measurement a process, so that peak memory and start-up are its own. docs/performance.md has the method.

#include "app/window/window_command.h"
#include "model/cluster/assumed_job.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/importing.h"
#include "model/formats/loading.h"
#include "tests/bench/bench.h"

#include <QApplication>

#include <cstdio>

using namespace faultmap;

namespace {

/// From the files to the text of the cluster file.
int measureImport(const QStringList& paths)
{
    QElapsedTimer timer;
    timer.start();
    const Import import = importFiles(paths, {});
    if (!import.cluster)
        return 2;
    const qint64 read = timer.restart();
    const std::size_t bytes = writeClusterFile(*import.cluster).size();
    std::printf("  import of %zu cables: %lld ms; writing %zu bytes: %lld ms\n", import.cluster->cables.size(), read,
                bytes, timer.elapsed());
    return 0;
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): a benchmark that fails may abort.
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    styleApplication();
    const QStringList arguments = QApplication::arguments();
    const QString what = arguments.value(1);
    if (what == "window" || what == "clicks") {
        bench::measureWindow(arguments.value(2), sinceStart, what == "clicks");
        return 0;
    }
    if (what == "log")
        return bench::measureLog() ? 0 : 2;
    if (what == "import")
        return measureImport(arguments.mid(2));
    Loaded<OpenedCluster> loaded = loadCluster(arguments.value(what == "load" ? 3 : 2));
    if (!loaded.value)
        return 2;
    Cluster& cluster = loaded.value->cluster;
    if (what == "counters")
        return bench::measureCounters(cluster) ? 0 : 2;
    if (what == "load") {
        const std::optional<Cluster> changed = bench::withAwkwardLoad(std::move(cluster), arguments.value(2));
        return changed && !saveFile(arguments.value(4), QByteArray::fromStdString(writeClusterFile(*changed))) ? 0 : 2;
    }
    bench::measureSweep(std::make_shared<const Cluster>(loaded.value->imported ? withAssumedJob(std::move(cluster))
                                                                               : std::move(cluster)),
                        what == "sweep");
    return 0;
}
