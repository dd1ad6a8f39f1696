#include "model/cluster/references.h"
#include "model/formats/checks_file.h"
#include "model/formats/loading.h"
#include "model/health/assessment.h"
#include "tests/bench/bench.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace faultmap::bench {
namespace {

constexpr std::size_t samplesWanted = 1'000'000;

struct InventedSeries {
    const char* name;
    const char* type;
    bool ofGpu;
    long long value;
};

constexpr std::array inventedSeries{
    InventedSeries{"DCGM_FI_DEV_GPU_TEMP", "gauge", true, 61},
    InventedSeries{"DCGM_FI_DEV_SM_CLOCK", "gauge", true, 1830},
    InventedSeries{"DCGM_FI_DEV_GPU_UTIL", "gauge", true, 97},
    InventedSeries{"DCGM_FI_DEV_POWER_USAGE", "gauge", true, 640},
    InventedSeries{"DCGM_FI_DEV_CLOCKS_EVENT_REASONS", "gauge", true, 0},
    InventedSeries{"node_infiniband_state_id", "gauge", false, 4},
    InventedSeries{"node_infiniband_rate_bytes_per_second", "gauge", false, 50'000'000'000},
    InventedSeries{"node_infiniband_symbol_error_total", "counter", false, 0},
};

/// A healthy cluster but for its first GPU, which is hot; scraped as often as it takes to reach a million samples.
bool writeInventedCounters(const Cluster& cluster, const QString& path)
{
    QFile file(path);
    if (cluster.gpus.empty() || !file.open(QIODevice::WriteOnly))
        return false;
    const std::size_t perScrape = cluster.gpus.size() * inventedSeries.size();
    const std::size_t scrapes = (samplesWanted + perScrape - 1) / perScrape;
    for (const InventedSeries& series : inventedSeries) {
        file.write(
            QString::asprintf("# HELP %s Invented.\n# TYPE %s %s\n", series.name, series.name, series.type).toUtf8());
        for (const GpuId id : cluster.gpus.ids()) {
            const Gpu& gpu = cluster.gpus[id];
            const char* host = cluster.hosts[gpu.host].name.c_str();
            const std::vector<NicId> nics = cluster.nicsOf(id);
            if (!series.ofGpu && nics.empty())
                continue;
            const QByteArray labels =
                (series.ofGpu
                     ? QString::asprintf(
                           "gpu=\"%d\",UUID=\"GPU-%08x-0000-4000-8000-000000000000\",pci_bus_id=\"00000000:%02X:00.0\","
                           "device=\"nvidia%d\",modelName=\"NVIDIA H100 80GB HBM3\",Hostname=\"%s\"",
                           gpu.index, id.index(), 0x1b + gpu.index * 16, gpu.index, host)
                     : QString::asprintf("device=\"%s\",instance=\"%s.dc.example:9100\",port=\"1\"",
                                         shortName(cluster, nics.front()).c_str(), host))
                    .toUtf8();
            const bool hot = &series == &inventedSeries.front() && id == GpuId(0);
            for (std::size_t scrape = 0; scrape < scrapes; ++scrape) {
                file.write(series.name + ('{' + labels) + "} " + QByteArray::number(hot ? 90 : series.value) + ' ' +
                           QByteArray::number(1'790'000'000'000 + static_cast<qint64>(scrape) * 15'000) + '\n');
            }
        }
    }
    return file.flush();
}

/// None if promtool is missing or cannot parse the file. It ends with 3 when it only dislikes some names.
std::optional<double> promtoolMilliseconds(const QString& path)
{
    QProcess promtool;
    promtool.setStandardInputFile(path);
    promtool.setStandardOutputFile(QProcess::nullDevice());
    promtool.setStandardErrorFile(QProcess::nullDevice());
    QElapsedTimer timer;
    timer.start();
    promtool.start("promtool", {"check", "metrics"});
    if (!promtool.waitForFinished(-1) || promtool.exitStatus() != QProcess::NormalExit ||
        (promtool.exitCode() != 0 && promtool.exitCode() != 3))
        return std::nullopt;
    return millisecondsOf(timer);
}

} // namespace

bool measureCounters(const Cluster& cluster)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("counters.prom");
    if (!folder.isValid() || !writeInventedCounters(cluster, path))
        return false;
    const Thresholds thresholds = defaultThresholds();
    QElapsedTimer timer;
    timer.start();
    const Loaded<Readings> readings = loadReadings({path});
    if (!readings.value)
        return false;
    const double reading = millisecondsOf(timer);
    const Assessment assessment = assess(cluster, *readings.value, thresholds);
    const double whole = millisecondsOf(timer);

    report("read", QStringLiteral("%1 for %2 samples in %3 MB")
                       .arg(ms(reading))
                       .arg(readings.value->samples.size())
                       .arg(QFile(path).size() / 1'000'000));
    report("match and check", QStringLiteral("%1; %2 matched, %3 found")
                                  .arg(ms(whole - reading))
                                  .arg(assessment.matchedSamples)
                                  .arg(assessment.findings.size()));
    report("peak memory", peakMemory());
    const std::optional<double> peer = promtoolMilliseconds(path);
    report("promtool check metrics",
           peer ? QStringLiteral("%1, %2 times as long").arg(ms(*peer)).arg(*peer / whole, 0, 'f', 1)
                : "not run: promtool is missing, or refused the file");
    return assessment.matchedSamples == readings.value->samples.size() && assessment.findings.size() == 1;
}

} // namespace faultmap::bench
