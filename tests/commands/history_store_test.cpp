#include "model/store/history_store.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/cluster_file/workloads_text.h"
#include "model/health/history/moments.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <cmath>

using namespace faultmap;

class HistoryStoreTest : public QObject {
    Q_OBJECT

    static Timestamp at(std::int64_t milliseconds) { return Timestamp(std::chrono::milliseconds(milliseconds)); }
    static Cluster clusterFrom(const QByteArray& text)
    {
        return readClusterFile({.text = text.toStdString()}).value.value();
    }

    /// history-v1.faultmap.db is invented. It fills every column, and lists its metrics in an order of its own.
    static void checkIsTheFixture(const Snapshot& snapshot)
    {
        const SnapshotSummary& summary = snapshot.summary;
        QVERIFY(summary.time == at(2000) && summary.savedAt == at(3000) && summary.worst == Condition::Critical);
        QVERIFY(summary.origin == "invented" && summary.headline == "1 critical finding" &&
                summary.coverage == "Some.");
        QVERIFY(snapshot.placement == "jobs:\n  - {name: old, gpus: fern-01}\n");

        const Readings& readings = *snapshot.readings;
        const Device gpu{DeviceKind::Gpu, {"fern-01", "机器"}, "a/b", "n", "2", 3, "0000:61:00.0", "GPU-1", "X1", 7};
        QVERIFY(readings.devices.size() == 2 && readings.devices[DeviceId(1)] == gpu);
        QVERIFY(readings.devices[DeviceId(0)] == Device{.kind = DeviceKind::Server});
        QCOMPARE(readings.samples.size(), 2U);
        const Sample& hot = readings.samples[0];
        QVERIFY(hot.metric == Metric::GpuTemperature && hot.value == 90.5 && hot.device == DeviceId(1));
        QVERIFY(hot.time == at(2000) && hot.dated && !hot.saturated && hot.lane == Sample::noLane && hot.line == 12);
        QVERIFY(readings.locationOf(hot).file == "it's\"; DROP TABLE samples; --.prom");
        const Sample& errors = readings.samples[1];
        QVERIFY(errors.metric == Metric::SymbolErrors && errors.saturated && !errors.dated && errors.lane == 3);
        QVERIFY(readings.unread == (decltype(Readings::unread){{"go_threads", 4}, {"from_the_future", 1}}));

        QCOMPARE(readings.events.size(), 1U);
        const Event& event = readings.events[0];
        QVERIFY(event.kind == Event::Kind::Sxid && event.code == 79 && event.device == DeviceId(1) && event.line == 5);
        QVERIFY(event.count == 6 && event.time == at(1000) && event.lastTime == at(1500) && event.dated && event.fatal);
        QVERIFY(event.text == "fell" && event.peer == "fern-02" && event.adapter == "mlx5_1" && event.beforeRestart);

        QCOMPARE(readings.histograms.size(), 1U);
        const Histogram& histogram = readings.histograms[0];
        QVERIFY(histogram.p99.metric == Metric::TtftP99 && histogram.p99.value == 0.25 &&
                histogram.buckets.size() == 2);
        QVERIFY(std::isinf(histogram.buckets[1].upTo) && histogram.buckets[1].count == 10);

        QCOMPARE(readings.collectiveRuns.size(), 1U);
        const CollectiveRun& run = readings.collectiveRuns[0];
        QVERIFY(run.kind == CollectiveRun::Kind::AllGather && run.finished && run.average == Speed::fromGbps(2));
        QVERIFY(run.gpus == std::vector{DeviceId(1)} && run.points.size() == 1 && run.scrape == ScrapeId(1));
        const CollectiveRun::Point& point = run.points[0];
        QVERIFY(point.size.bytes() == 1024 && point.time.seconds() == 0.5 && point.busBandwidth.gbps() == 1);
        QVERIFY(point.wrong && point.line == 20);

        QCOMPARE(snapshot.findings.size(), 1U);
        const SavedFinding& finding = snapshot.findings[0];
        QVERIFY(finding.component == "fern-01/gpu3" && finding.device == "gpu3" && finding.text == "It is hot.");
        QVERIFY(finding.check == Check::GpuTemperature && finding.severity == Condition::Critical);
        QVERIFY(finding.metric == Metric::GpuTemperature && finding.lane == 1 && finding.value == 90.5);
        QVERIFY(finding.expected == 83.0 && finding.where.file == "a.prom" && finding.where.line == 12);
    }

private slots:
    void formatOneOpensWholeAndIsSavedWhole()
    {
        const test::ScratchFolder folder;
        const HistoryStore store(
            folder.write("old.faultmap.db", test::contentsOf(test::dataFile("formats/history-v1.faultmap.db"))));
        const Snapshot old = store.load(SnapshotNumber{1}).value.value();
        checkIsTheFixture(old);
        for (const HistoryStore& target : {store, HistoryStore(folder.path("new.faultmap.db"))})
            checkIsTheFixture(target.load(target.save(old).value.value()).value.value());
    }

    void everyKeyOfAPlacementComesBack()
    {
        const Cluster cluster = clusterFrom(test::contentsOf(test::dataFile("formats/cluster-v1.yaml")));
        const Cluster idle = withWorkloadsText(cluster, "").cluster;
        QVERIFY(idle.jobs.empty() && idle.replicas.empty() && idle.workloadsOn(GpuId(0)).empty());
        const ReplacedWorkloads again = withWorkloadsText(cluster, workloadsText(cluster));
        QVERIFY(again.isComplete);
        QVERIFY(writeClusterFile(again.cluster) == writeClusterFile(cluster));
    }

    void workOnLostHardwareIsLeftOut()
    {
        const ReplacedWorkloads replaced =
            withWorkloadsText(clusterFrom(test::contentsOf(test::dataFile("counters/fern.yaml"))),
                              "jobs: [{name: lost, gpus: oak}, {name: kept, gpus: fern-02}, {name: odd, gpus: fern-03, "
                              "parallel: {tp: 8}}]\n"
                              "services: [{name: chat, replicas: [{name: r, gpus: oak}]}]\n");
        QVERIFY(!replaced.isComplete);
        QVERIFY(replaced.cluster.services.empty());
        QVERIFY(replaced.cluster.jobs[JobId(0)].name == "kept");
        for (const Job& job : replaced.cluster.jobs)
            QVERIFY(job.parallel.sizes[Dimension::Tp] <= std::ssize(job.gpus));
    }

    void hostsScrapedSecondsApartMakeOneMoment()
    {
        Readings readings;
        const ScrapeId scrape = readings.scrapes.add({"range.json"});
        for (const int time : {0, 2, 60, 62, 120, 122}) {
            const DeviceId gpu =
                readings.idOf({.kind = DeviceKind::Gpu, .hosts = {time % 60 == 0 ? "fern-01" : "fern-02"}, .index = 0});
            readings.samples.push_back({60, at(time * 1000), gpu, scrape, 1, Metric::GpuTemperature, true});
        }
        readings.events.push_back({.device = DeviceId(0), .scrape = scrape, .time = at(90'000), .dated = true});
        const std::vector<ReadingMoment> moments =
            earlierMomentsIn(clusterFrom(test::contentsOf(test::dataFile("counters/fern.yaml"))), readings);
        QCOMPARE(moments.size(), 3U);
        QVERIFY(moments[0].first == at(2000) && moments[1].first == at(62'000) && moments[2].first == at(90'000));
        QCOMPARE(readingsUpTo(readings, moments[1]).samples.size(), 4U);
        QCOMPARE(readingsUpTo(readings, moments[1]).events.size(), 0U);
        QCOMPARE(readingsUpTo(readings, moments[2]).events.size(), 1U);
    }
};

FAULTMAP_TEST(HistoryStoreTest)
#include "history_store_test.moc"
