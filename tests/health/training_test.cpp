#include "model/formats/checks_file.h"
#include "model/formats/json/step_json.h"
#include "model/health/training/collective_runs.h"
#include "model/health/training/gpu_peaks.h"
#include "model/health/training/peer_history.h"
#include "model/health/training/timeline.h"
#include "model/impact/engine.h"
#include "model/wording/health_story.h"
#include "model/wording/step_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QSet>
#include <QTest>

using namespace faultmap;

// Every input here is invented, except in thePublicTestsGiveTheirFacts.
class TrainingTest : public QObject {
    Q_OBJECT

    static QByteArray yaml()
    {
        return "faultmap: 1\nname: moss\n"
               "host_types:\n  box: {gpus: 4, gpu_model: H100, nics: [{name: nic0}, {name: nic1}, {name: nic2}, {name: "
               "nic3}]}\n"
               "hosts:\n  - {name: 'moss[1-4]', type: box}\nswitches:\n  - {name: leaf}\n"
               "cables:\n  - {from: 'moss[1-4]/nic[0-3]', to: leaf, speed: 400G}\n"
               "jobs:\n  - {name: train, gpus: 'moss[1-2]', step: 1s, comm: {dp: 200ms}}\n";
    }

    static Loaded<Readings> load(const QByteArrayList& texts)
    {
        const test::ScratchFolder folder;
        QStringList paths;
        for (const QByteArray& text : texts)
            paths << folder.write(QString::number(paths.size()), text);
        return loadReadings(paths);
    }

    static QByteArray plain(const QByteArray& rows) { return "time,component,metric,value\n" + rows; }

    static QByteArray row(int second, const char* component, const char* metric, double value)
    {
        return QString::asprintf("%d,%s,%s,%.12g\n", 1790000000 + second, component, metric, value).toUtf8();
    }

    /// Eight ranks that compute for 800 ms and wait for 700, except those given.
    static QByteArray ranks(const QMap<int, QByteArray>& odd)
    {
        QByteArray text = "job,rank,compute_ms,wait_ms\n";
        for (int rank = 0; rank < 8; ++rank)
            text += "train," + QByteArray::number(rank) + ',' + odd.value(rank, "800,700") + '\n';
        return text;
    }

    /// An all-reduce of one rank a host, which takes 20 microseconds and the size over the bandwidth.
    static QByteArray allReduce(const QList<int>& hosts, double gigabytes, const char* wrong = "0", bool footer = true)
    {
        QString text = "# nThread 1 nGpus 1 minBytes 1024 maxBytes 1073741824\n";
        for (int rank = 0; rank < hosts.size(); ++rank)
            text += QString::asprintf("#  Rank %d Pid 7 on moss%d device 0 [0x1b] NVIDIA H100\n", rank, hosts[rank]);
        text += "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n";
        for (int bits = 10; bits <= 30; bits += 5) {
            const double size = 1 << bits;
            const double micros = 20 + size / gigabytes / 1e3;
            const double rate = size / micros / 1e3;
            text += QString::asprintf("%.0f 1 float sum -1 %.2f %.2f %.2f %s 1.0 1.00 1.00 0\n", size, micros, rate,
                                      rate, wrong);
        }
        return (footer ? text + "# Avg bus bandwidth : 20.5\n" : text).toUtf8();
    }

    static StepAnalysis analysed(const QByteArrayList& texts, QString* story = nullptr)
    {
        const auto cluster = std::make_shared<const Cluster>(test::Overlay(yaml()).cluster);
        const Readings readings = load(texts).value.value();
        const Faults faults = assess(*cluster, readings, defaultThresholds()).observedFaults();
        const Impact impact = (*Engine::create(cluster))->evaluate(faults);
        StepAnalysis analysis = analyseSteps(*cluster, readings, impact).at(0);
        for (const Sentence& sentence : story ? stepSentences(*cluster, analysis) : std::vector<Sentence>())
            *story += sentence.plain() + u'\n';
        return analysis;
    }

private slots:
    void thePublicTestsGiveTheirFacts_data()
    {
        QTest::addColumn<QString>("facts");
        QTest::newRow("a100-allreduce-old") << "all_reduce 8/1 68.4048; 34 rows, peak 235.26";
        QTest::newRow("h100-4gpu-allreduce") << "all_reduce 4/1 124.806; 31 rows, peak 366.37";
        QTest::newRow("k80-2node-unchecked") << "all_reduce 2/2 0.565546; 11 rows, peak 0.63";
        QTest::newRow("h100-10node-5-collectives")
            << "all_reduce 10/10 47.8165; all_gather 10/10 46.7949; reduce_scatter 10/10 47.1335; "
               "alltoall 10/10 43.6048; sendrecv 10/10 24.7624; 50 rows, peak 48.89";
    }
    void thePublicTestsGiveTheirFacts()
    {
        QFETCH(QString, facts);
        const QString path = test::publicFile(QString("nccl-tests/%1.log").arg(QTest::currentDataTag()));
        if (path.isEmpty())
            QSKIP("The public files are absent.");
        const Loaded<Readings> read = loadReadings({path});
        QVERIFY(read.value && read.diagnostics.empty());
        QString found;
        std::size_t rows = 0;
        double peak = 0;
        for (const CollectiveRun& run : read.value->collectiveRuns) {
            QSet<QString> hosts;
            for (const DeviceId gpu : run.gpus)
                hosts << QString::fromStdString(read.value->devices[gpu].host());
            found += QString::asprintf("%s %zu/%d %g; ", std::string(training::keyOf(run.kind)).c_str(),
                                       run.gpus.size(), static_cast<int>(hosts.size()), run.average.value().gbps() / 8);
            rows += run.points.size();
        }
        for (const Sample& sample : read.value->samples)
            peak = std::max(peak, sample.value);
        QCOMPARE(found + QString("%1 rows, peak %2").arg(rows).arg(peak), facts);
        QVERIFY(assessAlone(*read.value, defaultThresholds()).findings.empty());
    }

    void aRowIsReadAcrossAMessageAndWithoutItsOperation()
    {
        const Readings readings =
            load({" 0: # nThread 1 nGpus 1\n 0: #  Rank 0 Pid 7 on moss1 device 0 [0000:1b:00] H100\n"
                  " 0: # size count type redop time algbw busbw error time algbw busbw error\n"
                  " 0:  1024 256 float      10.5 0.10 0.09 0e+00 10.5 0.10 0.09 0e+00\n"
                  " 0:  2048 512 float sum moss1:7:7 [0] NCCL INFO Launch mode Parallel\n"
                  " 0:     11.0 0.19 0.17 0e+00 11.0 0.19 0.17 0e+00\n"})
                .value.value();
        const CollectiveRun& run = readings.collectiveRuns.at(0);
        QCOMPARE(run.points.size(), 2U);
        QCOMPARE(run.points[0].time.seconds(), 10.5e-6);
        QCOMPARE(run.points[1].size.bytes(), 2048.0);
        QCOMPARE(run.points[1].busBandwidth.gbps(), 0.17 * 8);
        QCOMPARE(readings.devices[run.gpus.at(0)].pci, std::string("0000:1b:00"));
    }

    void theHostThatOnlySlowRunsHaveIsNamed()
    {
        test::Overlay overlay(yaml());
        QCOMPARE(overlay.add(allReduce({1, 2}, 48), "a.log").add(allReduce({2, 3}, 45), "b.log").findings(),
                 QStringList());
        QCOMPARE(overlay.add(allReduce({3, 4}, 40), "c.log").findings(), QStringList{"warning busbw_low moss4"});
        QVERIFY(findingSentence(overlay.cluster, overlay.result.findings[0])
                    .plain()
                    .startsWith("all_reduce_perf on moss4 reached"));
    }

    void aTestAloneIsHeldAgainstTheLineRate()
    {
        const auto symptoms = [](const QByteArray& text) {
            test::Overlay overlay(yaml());
            QStringList keys;
            for (const Finding& finding : overlay.add(text, "a.log").result.findings)
                keys << QString::fromStdString(std::string(keyOf(finding.severity)) + ' ' +
                                               std::string(keyOf(finding.symptom)));
            return keys;
        };
        QCOMPARE(symptoms(allReduce({1, 2}, 31)), QStringList());
        QCOMPARE(symptoms(allReduce({1, 2}, 29)), QStringList{"critical busbw_below_line_rate"});
        QCOMPARE(symptoms(allReduce({1, 1}, 29)), QStringList());
        QCOMPARE(symptoms(allReduce({1, 2}, 48, "3")), QStringList{"critical wrong_results"});
        QCOMPARE(symptoms(allReduce({1, 2}, 48, "N/A", false)), QStringList{"warning run_unfinished"});
        QCOMPARE(symptoms(allReduce({1, 2}, 48).split('\n').first(3).join('\n')),
                 QStringList{"warning run_unfinished"});
    }

    void timesAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("time");
        for (const char* time : {"1790000000", "1790000000000", "2026-09-21T14:13:20Z", "2026-09-21 14:13:20",
                                 "2026-09-21T16:13:20.000+02:00", "2026/9/21 14:13:20 UTC", "21.09.2026 14:13:20",
                                 "9/21/2026 2:13:20 PM", "21/09/26 14:13:20", "21 Sep 2026 09:13:20 -0500",
                                 "Mon Sep 21 14:13:20 UTC 2026", "September 21, 2026 14:13:20"})
            QTest::newRow(time) << QByteArray(time);
    }
    void timesAreReadAsPeopleWriteThem()
    {
        QFETCH(QByteArray, time);
        const Loaded<Readings> read = load({"Time;Component;Metric;Value\n" + time + ";train;Step Time;0,85\n"});
        QVERIFY(read.value);
        const Sample& sample = read.value->samples.at(0);
        QCOMPARE(timeText(sample.time), QString("2026-09-21 14:13:20 UTC"));
        QVERIFY(sample.dated && sample.metric == Metric::StepTime);
        QCOMPARE(sample.value, 0.85);
    }

    void whatIsAmbiguousIsRefusedUnlessAnotherRowSettlesIt()
    {
        const QByteArray unsure = "01/02/2026 10:00,train,step_time,1\n";
        const Loaded<Readings> refused = load({plain(unsure)});
        QVERIFY(!refused.value);
        QCOMPARE(refused.diagnostics.at(0).where.line, 2);
        QVERIFY(translated(refused.diagnostics[0].message).contains("day or the month"));
        QCOMPARE(timeText(load({plain(unsure + "13/02/2026 10:00,train,step_time,1\n")}).value.value().samples[0].time),
                 QString("2026-02-01 10:00:00 UTC"));

        const QByteArray sheet = "job;rank;compute_ms;wait_ms\ntrain;0;8,100;900\n";
        QVERIFY(!load({sheet}).value);
        QVERIFY(!load({"job;rank;compute_ms;wait_ms\ntrain;0;8.100;900\n"}).value);
        QCOMPARE(load({ranks({}) + "Total,28,6400,5600\n"}).value.value().samples.size(), 16U);
        QCOMPARE(load({sheet + "train;1;8,5;900\n"}).value.value().samples[0].value, 0.0081);
        QCOMPARE(load({sheet + "train;1;8,200.5;900\n"}).value.value().samples[0].value, 8.1);
    }

    void aBadRowIsReportedAndTheRestIsKept()
    {
        const Loaded<Readings> read =
            load({plain(",moss1/gpu0,gpu_temprature,84\n,moss1/gpu0,gpu_temperature,hot\n"
                        "noon,train,step_time,1\n,train,step_time,850ms\n,leaf,link_rate,200G\n")});
        QCOMPARE(read.diagnostics.size(), 3U);
        QVERIFY(translated(read.diagnostics[0].message).contains("gpu_temperature"));
        QCOMPARE(read.diagnostics[2].where.line, 4);
        QCOMPARE(read.value.value().unread.size(), 1U);
        QCOMPARE(read.value->samples.at(0).value, 0.85);
        QCOMPARE(read.value->samples.at(1).value, 200.0);
        QVERIFY(!load({plain("")}).value);
        QVERIFY(!load({"job,rank,compute_ms\ntrain,0,5\n"}).value);
    }

    void theStragglerComputesLongestAndWaitsLeast()
    {
        const auto findings = [](const QByteArray& text) {
            return test::Overlay(yaml()).add(text, "r.csv").findings();
        };
        test::Overlay overlay(yaml());
        QCOMPARE(overlay.add(ranks({{5, "1280,220"}}), "r.csv").findings(),
                 QStringList{"critical straggler moss2/gpu1"});
        QCOMPARE(std::get<double>(std::get<Degrade>(overlay.result.findings[0].fault.value().effect).to), 0.625);
        QCOMPARE(findings(ranks({{1, "1100,400"}, {5, "1280,220"}})).size(), 2);
        QCOMPARE(findings(ranks({{5, "960,540"}})), QStringList());
        QCOMPARE(findings(ranks({{5, "1280,900"}})), QStringList());
        QCOMPARE(findings(ranks({{5, "1280,"}})), QStringList{"warning straggler moss2/gpu1"});
        QCOMPARE(findings(ranks({}) + ranks({}) + ranks({{5, "1280,220"}})), QStringList());
    }

    void unevenStepsAreJitter()
    {
        const auto findings = [](double swing) {
            QByteArray rows;
            for (int step = 0; step < 10; ++step)
                rows += row(step, "train", "step_time", step % 2 == 0 ? 1 + swing : 1 - swing);
            return test::Overlay(yaml()).add(plain(rows), "s.csv").findings();
        };
        QCOMPARE(findings(0.04), QStringList());
        QCOMPARE(findings(0.06), QStringList{"warning step_jitter train"});
    }

    void mfuComesFromTheModelOrAStatedPeak()
    {
        const QByteArray rows = row(0, "train", "step_time", 0.85) + row(0, "train", "step_flops", 3.6e15);
        QString story;
        analysed({plain(rows)}, &story);
        QVERIFY2(story.contains("MFU is 53.5%"), qPrintable(story));
        QVERIFY(analysed({plain(rows + row(0, "train", "peak_flops", 1979e12))}).mfu.value().grade == Mfu::Grade::Poor);
        QCOMPARE(training::peakFlopsOf("NVIDIA A100-SXM4-40GB").value(), 312e12);
        QCOMPARE(training::peakFlopsOf("NVIDIA H100 PCIe").value(), 756e12);
        QVERIFY(!training::peakFlopsOf("NVIDIA RTX A1000"));
    }

    void waitingForAStragglerIsNotBlamedOnTheNetwork()
    {
        QVERIFY(analysed({ranks({})}).split.value().blame == StepSplit::Blame::Network);
        QString story;
        const StepAnalysis analysis = analysed({ranks({{5, "1280,220"}})}, &story);
        QVERIFY(analysis.split.value().blame == StepSplit::Blame::SlowRank);
        QCOMPARE(analysis.split->exposed.seconds(), 0.22);
        QVERIFY2(
            story.startsWith("A step of train takes 1.5 s; the model predicts 1.48 s with the faults, and 1 s without. "
                             "The two agree."),
            qPrintable(story));
    }

    void theLimitsOfComputeAndOfCollectivesAreFound()
    {
        const auto analysis = [](double size) {
            return analysed({allReduce({1, 2}, 48), plain(row(0, "moss1/gpu0", "gpu_tensor_active", 20) +
                                                          row(0, "moss1/gpu0", "gpu_memory_active", 75) +
                                                          row(0, "train", "message_size", size))});
        };
        const StepAnalysis small = analysis(65536);
        QVERIFY(small.bound.value().by == ComputeBound::By::Memory);
        QCOMPARE(qRound(small.fit.value().latency.seconds() * 1e6), 20);
        QCOMPARE(qRound(small.fit->bandwidth.gbps() / 8), 48);
        QCOMPARE(json::stepAnalysis({}, {.fit = small.fit})["fit"].toObject()["ruled_by"].toString(),
                 QString("latency"));
        QCOMPARE(json::stepAnalysis({}, {.fit = analysis(25e6).fit})["fit"].toObject()["ruled_by"].toString(),
                 QString("bandwidth"));
    }

    void onlyWhatMovesWithTheSpikesIsListed()
    {
        QByteArray rows;
        double paused = 0;
        for (int second = 0; second < 40; ++second) {
            const bool spike = second % 13 == 7;
            paused += spike ? 0.3 : 0.001;
            rows += row(second, "train", "step_time", spike ? 1.4 : 1) +
                    row(second, "moss1/nic2", "pause_received", paused) +
                    row(second, "moss4/nic2", "pause_received", paused) +
                    row(second, "moss1/nic1", "bytes_sent", second * 1e9) +
                    row(second, "moss2/gpu0", "gpu_temperature", 60 + second % 5);
        }
        QString story;
        const StepAnalysis analysis = analysed({plain(rows)}, &story);
        QCOMPARE(analysis.spikes, 3U);
        QCOMPARE(analysis.seriesCompared, 3U);
        QVERIFY2(story.contains("spikes: PFC pause received on moss1/nic2 (up)."), qPrintable(story));
    }

    void aHistoryShowsWhereAPartStandsOutFromItsPeers()
    {
        QByteArray rows;
        for (int minute = 0; minute < 3; ++minute) {
            for (const char* nic : {"moss1/nic0", "moss1/nic1", "moss2/nic0"})
                rows += row(60 * minute + 2, nic, "symbol_errors", 500) + row(60 * minute, nic, "link_rate", 400);
            rows += row(60 * minute, "moss2/nic1", "symbol_errors", 120 * minute) +
                    row(60 * minute, "moss2/nic1", "link_rate", 400);
        }
        const test::Overlay overlay(yaml());
        const Readings readings = load({plain(rows)}).value.value();
        const Subjects subjects = training::subjectsAtAnyAge(readings, matchDevices(overlay.cluster, readings));
        const training::PeerHistory history =
            training::historyAgainstPeers(overlay.cluster, subjects.all, overlay.part("moss2/nic1"), std::nullopt);
        QVERIFY(history.metric == Metric::SymbolErrors);
        QCOMPARE(history.peerCount, 3U);
        QCOMPARE(history.moments.size(), 2U);
        QCOMPARE(history.moments[1].own.value(), 2.0);
        QCOMPARE(history.moments[1].peers.value().high, 0.0);
    }
};

FAULTMAP_TEST(TrainingTest)
#include "training_test.moc"
