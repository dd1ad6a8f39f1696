#include "model/formats/checks_file.h"
#include "model/formats/collected.h"
#include "model/formats/input_stream.h"
#include "model/formats/logs/log_events.h"
#include "model/formats/logs/log_time.h"
#include "model/formats/sorted_paths.h"
#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QStringEncoder>
#include <QTest>

// Every log in this file is invented.

using namespace faultmap;

namespace {

QByteArray xidLogLine(const char* prefix, const char* bus, int code, const char* text = "pid=1, name=x")
{
    return QString::asprintf("%sNVRM: Xid (PCI:0000:%s:00): %d, %s\n", prefix, bus, code, text).toUtf8();
}

/// Four ranks to a host.
QByteArray rankStartLine(int rank, int size)
{
    constexpr std::array buses{"1b", "43", "52", "61"};
    return QString::asprintf("fern-0%d:%d:9 [0] NCCL INFO comm 0x5 rank %d nranks %d cudaDev 0 nvmlDev %d busId %s000 "
                             "commId 0xabc - Init COMPLETE\n",
                             rank / 4 + 1, 500 + rank, rank, size, rank % 4, buses[rank % 4])
        .toUtf8();
}

QByteArray rankTimeoutLine(int rank)
{
    return QString("[rank%1]:[E ProcessGroupNCCL.cpp:1] [Rank %1] Watchdog caught collective operation timeout: "
                   "WorkNCCL(SeqNum=7, OpType=ALLREDUCE)\n")
        .arg(rank)
        .toUtf8();
}

QByteArray rankStartLines(int size)
{
    QByteArray log;
    for (int rank = 0; rank < size; ++rank)
        log += rankStartLine(rank, size);
    return log;
}

QByteArray rankTimeoutLines(std::initializer_list<int> ranks)
{
    QByteArray log;
    for (const int rank : ranks)
        log += rankTimeoutLine(rank);
    return log;
}

Readings readLogs(const QStringList& paths, const ReadingOptions& options = {})
{
    return loadReadings(paths, options).value.value();
}

Readings readLogText(const QByteArray& text, const ReadingOptions& options = {})
{
    const test::ScratchFolder folder;
    return readLogs({folder.write("a.log", text)}, options);
}

/// "xid 79 fern-01/0000:52:00 x1"
QStringList loggedEvents(const Readings& readings)
{
    QStringList lines;
    for (const Event& event : readings.events)
        lines << QString::fromStdString(std::string(keyOf(event.kind)) + ' ' + std::to_string(event.code) + ' ' +
                                        readings.devices[event.device].fullLabel() + " x" +
                                        std::to_string(event.count));
    return lines;
}

/// "critical did_not_time_out fern-02/rank 5"
QStringList logVerdict(const Readings& readings)
{
    QStringList lines;
    for (const Finding& finding : assessAlone(readings, defaultThresholds()).findings)
        lines << QString::fromStdString(std::string(keyOf(finding.severity)) + ' ' +
                                        std::string(keyOf(finding.symptom)) + ' ' + finding.device);
    return lines;
}

Timestamp utcMoment(const char* text)
{
    return Timestamp(std::chrono::milliseconds(QDateTime::fromString(text, Qt::ISODateWithMs).toMSecsSinceEpoch()));
}

QByteArray quietLogLines(qsizetype bytes)
{
    const QByteArray line = "step finished without anything worth telling, and the next one begins\n";
    return line.repeated(bytes / line.size());
}

} // namespace

class LogReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFormOfTime()
    {
        const Timestamp collected = utcMoment("2026-01-02T00:00:00Z");
        for (const char* prefix :
             {"2025-12-30T16:24:18+0000 h kernel: ", "kern  :warn  : 2025-12-30T18:24:18,000123+02:00 ",
              "[Tue Dec 30 16:24:18 2025] ", "Dec 30 16:24:18 h kernel: ", "[Dec 30 2025 16:24:18] [ERROR]",
              "[rank0]:[E1230 16:24:18.000000000 x.cpp:1]", "[2025-12-30 16:24:18] h:1:2 [0]",
              "2025-12-30T11:24:18-05:00 "})
            QVERIFY2(logs::timeInPrefix(prefix, collected).time == utcMoment("2025-12-30T16:24:18Z"), prefix);
        QVERIFY(!logs::timeInPrefix("[ 1234.567890] ", collected).time);
        QVERIFY(!logs::timeInPrefix("4,17,206764307,-;", collected).time);
    }

    void findsTheHostOrFallsBack()
    {
        for (const char* prefix :
             {"Mar  3 04:10:01 oak kernel: [ 1.000000] ", "[   12.000000] oak kernel: ", "oak: [ 1.000000] ",
              "oak: ", "root@oak:~# dmesg\n[ 1.000000] ", "me@login:~$ ssh oak sudo dmesg -T\n"})
            QCOMPARE(loggedEvents(readLogText(xidLogLine(prefix, "1B", 48))), QStringList("xid 48 oak/0000:1b:00 x1"));
        const Timestamp given = utcMoment("2026-01-02T00:00:00Z");
        const Readings readings = readLogText(xidLogLine("[ 1.000000] ", "1b", 48), {"elm", given});
        QCOMPARE(loggedEvents(readings), QStringList("xid 48 elm/0000:1b:00 x1"));
        QVERIFY(readings.events[0].time == given && !readings.events[0].dated);
        QCOMPARE(test::Overlay().add(xidLogLine("[ 1.000000] ", "43", 48), "fern-02.dmesg").faults(),
                 QStringList("fail fern-02/gpu1"));
    }

    void offTheBusWithoutANumberIsXid79()
    {
        test::Overlay overlay;
        overlay.add("Mar 03 04:31:12 fern-02 kernel: NVRM: The NVIDIA GPU 0000:61:00.0\n"
                    "      NVRM: (PCI ID: 10de:2330) installed in this system has\n"
                    "      NVRM: fallen off the bus and is not responding to commands.\n");
        QCOMPARE(overlay.findings(), QStringList("critical gpu_xid fern-02/gpu3"));
        QCOMPARE(overlay.result.findings[0].value, 79);
        QCOMPARE(overlay.result.findings[0].where.line, 1);
        QCOMPARE(loggedEvents(
                     readLogText(xidLogLine("", "52", 79) + "NVRM: GPU 0000:52:00.0: GPU has fallen off the bus.\n")),
                 QStringList("xid 79 0000:52:00 x1"));
    }

    void xidsAreWeighedByTheTable()
    {
        const char* host = "Mar 03 04:10:01 fern-01 kernel: ";
        const char* reboot = "GPU recovery action changed from 0x0 (None) to 0x2 (Node Reboot Required)";
        test::Overlay overlay;
        overlay.add(xidLogLine(host, "52", 79) + xidLogLine(host, "1b", 154, reboot) + xidLogLine(host, "43", 31) +
                    xidLogLine(host, "61", 999));
        QCOMPARE(overlay.findings(), (QStringList{"critical gpu_xid fern-01/gpu2", "warning gpu_xid fern-01/gpu3",
                                                  "info gpu_xid fern-01/gpu0", "info gpu_xid fern-01/gpu1"}));
        QCOMPARE(overlay.faults(), QStringList("fail fern-01/gpu2"));
        QCOMPARE(findingSentence(overlay.cluster, overlay.result.findings[0]).plain(),
                 "fern-01/gpu2 logged Xid 79: fell off the bus. The host must be restarted.");
        QCOMPARE(logVerdict(readLogText(xidLogLine("", "1b", 154, reboot))), QStringList("critical xid 0000:1b:00"));
        QCOMPARE(logVerdict(readLogText(xidLogLine("", "1b", 149, "NETIR Fatal XC0") +
                                        xidLogLine("", "43", 149, "NETIR Nonfatal XC0"))),
                 (QStringList{"critical xid 0000:1b:00", "warning xid 0000:43:00"}));
    }

    void anXidBeforeARestartFailsNothing()
    {
        const QByteArray lost = xidLogLine("2026-03-03T04:10:01+0000 fern-01 kernel: ", "52", 79);
        const QByteArray boot = "2026-03-03T05:00:00+0000 fern-01 kernel: Linux version 6.8.0\n";
        QCOMPARE(test::Overlay().add(lost + boot).findings(), QStringList("warning gpu_xid fern-01/gpu2"));
        QCOMPARE(test::Overlay().add(lost + boot + lost).faults(), QStringList("fail fern-01/gpu2"));
        QCOMPARE(test::Overlay().add(lost + QByteArray(boot).replace("-01 ", "-02 ")).faults(),
                 QStringList("fail fern-01/gpu2"));
    }

    void theLastXidGaugeIsNeitherAnEventNorHealth()
    {
        QCOMPARE(test::Overlay().add(test::gpuLine("XID_ERRORS", "fern-01", 0, "0")).conditionOf("fern-01/gpu0"),
                 Condition::Unknown);
        test::Overlay old;
        old.add(test::gpuLine("XID_ERRORS", "fern-01", 0, "79 1000") +
                test::gpuLine("XID_ERRORS", "fern-01", 0, "79 2000"));
        QCOMPARE(old.findings(), QStringList("warning gpu_xid fern-01/gpu0"));
        QCOMPARE(old.faults(), QStringList());
        QVERIFY(findingSentence(old.cluster, old.result.findings[0]).plain().contains("unknown time"));
        test::Overlay hidden;
        hidden.add(test::gpuLine("XID_ERRORS", "fern-01", 0, "45")).add(xidLogLine("", "1b", 62), "fern-01.log");
        QCOMPARE(hidden.faults(), QStringList("fail fern-01/gpu0"));
    }

    void nvlinkErrors()
    {
        const QByteArray start = "Mar 03 04:10:09 fern-01 kernel: nvidia-nvswitch2: SXid (PCI:0000:07:00.0): 20034, ";
        const QByteArray log = start + "Fatal, Link 12 LTSSM Fault Up\n" + start + "Severity 1 Engine instance 12\n";
        QCOMPARE(loggedEvents(readLogText(log)), QStringList("sxid 20034 fern-01/0000:07:00.0 x1"));
        QCOMPARE(test::Overlay().add(log).faults(), QStringList("fail fern-01/nvlink"));
        const auto replays = [](const char* value) {
            return test::gpuLine("NVLINK_REPLAY_ERROR_COUNT_TOTAL", "fern-01", 0, value);
        };
        QCOMPARE(test::Overlay().add(replays("5 1000") + replays("9 61000")).findings(),
                 QStringList("warning nvlink_errors fern-01/gpu0"));
        QCOMPARE(test::Overlay().add(replays("5 1000") + replays("5 61000")).findings(), QStringList());
        QCOMPARE(test::Overlay().add(replays("5")).findings(), QStringList("info nvlink_errors fern-01/gpu0"));
    }

    void onlyALinkThatTheHostUsesCanBeDown()
    {
        const auto verdict = [](double peersLink) {
            Readings readings;
            const ScrapeId scrape = readings.scrapes.add({"links"});
            for (const int gpu : {0, 1})
                readings.samples.push_back(
                    {.value = gpu == 0 ? 0 : peersLink,
                     .device = readings.idOf({.kind = DeviceKind::Gpu, .hosts = {"oak"}, .index = gpu}),
                     .scrape = scrape,
                     .metric = Metric::NvlinkUp,
                     .lane = 3});
            return logVerdict(readings);
        };
        QCOMPARE(verdict(1), QStringList("critical nvlink_down oak/gpu0"));
        QCOMPARE(verdict(0), QStringList());
    }

    void hostTroubleAndDamagedLines()
    {
        const QByteArray host = "Mar 03 04:10:09 oak kernel: ";
        QCOMPARE(loggedEvents(readLogText(host + "Out of memory: Killed process 7 (python)\n" + host +
                                          "INFO: task python:7 blocked for more than 120 seconds.\n")),
                 (QStringList{"host_trouble 0 oak x1", "host_trouble 0 oak x1"}));
        const test::ScratchFolder folder;
        const Loaded<Readings> cut =
            loadReadings({folder.write("a", host + "eth0 is up\n" + host + "NVRM: Xid (PCI:0000:1")});
        QCOMPARE(cut.diagnostics.size(), 1U);
        QCOMPARE(cut.diagnostics[0].where.line, 2);
    }

    void theRankThatDidNotTimeOutIsTheSuspect()
    {
        const QByteArray timeouts = rankTimeoutLines({0, 1, 2, 3, 4, 6, 7});
        test::Overlay overlay;
        overlay.add(rankStartLines(8) + timeouts);
        QCOMPARE(overlay.findings(),
                 (QStringList{"critical collective_failed fern-02/gpu1", "warning collective_failed fern-01/gpu0"}));
        QCOMPARE(overlay.result.findings[1].related.size(), 6U);
        QCOMPARE(findingSentence(overlay.cluster, overlay.result.findings[1]).plain(),
                 "7 of 8 ranks timed out waiting for collective 7, among them fern-01/gpu0 (rank 0).");
        QCOMPARE(logVerdict(readLogText(timeouts)).first(), "critical did_not_time_out rank 5");

        const test::ScratchFolder apart;
        QCOMPARE(
            logVerdict(readLogs({apart.write("job.err", timeouts), apart.write("job.out", rankStartLines(8))})).first(),
            "critical did_not_time_out fern-02/rank 5");
    }

    void oneLogForEachRank()
    {
        const test::ScratchFolder folder;
        QStringList files;
        for (int rank = 0; rank < 8; ++rank)
            files << folder.write(QString("%1.log").arg(rank),
                                  rankStartLine(rank, 8) + (rank == 5 ? QByteArray() : rankTimeoutLine(rank)));
        QCOMPARE(logVerdict(readLogs({folder.path()})),
                 (QStringList{"critical did_not_time_out fern-02/rank 5", "warning timed_out fern-01/rank 0"}));
        QVERIFY(std::holds_alternative<Readings>(inspectFile(folder.path()).value.value().contents));
        files.removeAt(5);
        QCOMPARE(logVerdict(readLogs(files)), QStringList("critical timed_out fern-01/rank 0"));
    }

    void tooFewTimeoutsNameNoSuspect()
    {
        QCOMPARE(logVerdict(readLogText(rankStartLines(8) + rankTimeoutLines({0, 2}))),
                 QStringList("critical timed_out fern-01/rank 0"));
        QCOMPARE(logVerdict(readLogText(rankStartLines(8))), QStringList());
    }

    void aRepeatWithinAProcessGroupIsTheSameRank()
    {
        const QByteArray said = "[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7)\n";
        QCOMPARE(loggedEvents(readLogText("[rank9]:" + said + "  what(): " + said)),
                 QStringList("watchdog_timeout 7 rank 9 x2"));
    }

    void aFailedRankComesBeforeItsVictims()
    {
        const QByteArray error = "[rank2]: RuntimeError: CUDA error: unspecified launch failure\n";
        const QByteArray timeouts = rankTimeoutLines({0, 1, 3});
        const QStringList expected{"critical rank_failed fern-01/rank 2", "warning timed_out fern-01/rank 0"};
        QCOMPARE(
            logVerdict(readLogText(rankStartLines(4) + error + timeouts + QByteArray(error).replace("rank2", "rank0"))),
            expected);
        QCOMPARE(logVerdict(readLogText(rankStartLines(4) + "srun: error: fern-01: task 2: Killed\n" + timeouts)),
                 expected);
    }

    void aPortThatFailedComesBeforeThoseWhoMissIt()
    {
        test::Overlay overlay;
        overlay.add("fern-02:504:9 [0] NCCL INFO NET/IB : Using [0]mlx5_1:1/IB; OOB eth0:192.0.2.12<0>\n" +
                    rankStartLines(8) +
                    "fern-02:504:9 [0] net_ib.cc:2 NCCL WARN NET/IB : mlx5_1:1 Got async event : port error\n"
                    "fern-01:500:9 [0] net_ib.cc:3 NCCL WARN NET/IB: Got completion from peer 192.0.2.12<4> with "
                    "status=IBV_WC_WR_FLUSH_ERR(5) hca mlx5_1\n"
                    "fern-01:501:9 [0] net_ib.cc:3 NCCL WARN NET/IB: Got completion from peer 192.0.2.12<4> with "
                    "status=12 hca mlx5_1\n");
        QCOMPARE(overlay.findings(),
                 (QStringList{"critical collective_failed fern-02/mlx5_1", "warning collective_failed fern-01/gpu1"}));
        const Finding& victim = overlay.result.findings[1];
        QCOMPARE(victim.event.value().peer, "fern-02");
        QVERIFY(victim.related == (std::vector{overlay.part("fern-02"), overlay.part("fern-01/gpu0")}));
    }

    void aJobsLogMayHoldTheKernelsToo()
    {
        QCOMPARE(logVerdict(readLogText(rankStartLines(2) + xidLogLine("", "1b", 79))),
                 QStringList("critical xid 0000:1b:00"));
    }

    void errorsPastedFromAChatOrUnderCountersAreRead()
    {
        const QByteArray line = xidLogLine("", "1b", 79);
        const QStringList expected("critical xid 0000:1b:00");
        QCOMPARE(logVerdict(readLogText(QByteArray(line).replace("): ", "):\xC2\xA0"))), expected);
        QCOMPARE(logVerdict(readLogText(test::gpuLine("GPU_TEMP", "oak", 0, "50") + line)), expected);
    }

    void aLargeLogIsStreamedFromItsFirstLineOfInterest()
    {
        const test::ScratchFolder folder;
        const QByteArray quiet = quietLogLines(17 << 20);
        const QString path = folder.write("big.log", quiet + xidLogLine("", "1b", 79));
        const auto check = [&](const QString& file) {
            Readings readings;
            QVERIFY(!readFileInto(readings, file, {}).input);
            QCOMPARE(loggedEvents(readings), QStringList("xid 79 0000:1b:00 x1"));
            QCOMPARE(qsizetype(readings.events[0].line), quiet.count('\n') + 1);
        };
        check(path);
        if (QProcess::execute("gzip", {"-1", path}) != 0)
            QSKIP("There is no gzip.");
        check(path + ".gz");
        QVERIFY(!loadReadings({folder.write("cut.gz", test::contentsOf(path + ".gz").chopped(20))}).value);
    }

    void streamedLinesAreThoseOfTheWholeFile()
    {
        const test::ScratchFolder folder;
        const QString text = QString::fromUtf8(quietLogLines(600'000).replace("\n", " \xC3\xA9\r\n")) + "end";
        QStringEncoder wide(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        for (const QByteArray& bytes : {text.toUtf8(), QByteArray(wide(text)), text.toUtf8().replace("\n", "")}) {
            const QString path = folder.write("a", bytes);
            std::string streamed;
            QVERIFY(
                InputStream(path).readLines([&](std::string_view lines, std::int64_t) { streamed += lines; }).empty());
            QVERIFY(streamed == readInputText(path).value.value().text);
        }
    }

    void longLinesAndManyEventsAreBounded()
    {
        const test::ScratchFolder folder;
        std::size_t longest = 0;
        const auto said =
            InputStream(folder.write("a", "first\n" + QByteArray(4 << 20, 'x')))
                .readLines([&](std::string_view lines, std::int64_t) { longest = std::max(longest, lines.size()); });
        QVERIFY(longest < 2 * maxLineBytes);
        QCOMPARE(said.at(0).where.line, 2);

        logs::LogEvents events({"a.log"}, {});
        QVERIFY(events.hasRoom(logs::maxLogEntries - 1, {"", 8}));
        QVERIFY(!events.hasRoom(logs::maxLogEntries, {"", 9}));
        Readings readings;
        QCOMPARE(events.finish(readings).at(0).where.line, 9);
    }

    void theSchedulersListComesWithTheCounters()
    {
        const test::ScratchFolder folder;
        const QString queue = folder.write(
            "queue", "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n7 gpu fresh ann R 1:00 1 fern-02\n");
        const QString log = folder.write("fern-02.log", xidLogLine("", "1b", 79));
        const Collected collected = loadCollected({folder.path(), log}).value.value();
        QCOMPARE(collected.workloads.size(), 1U);
        QCOMPARE(collected.readings.events.size(), 1U);
        QCOMPARE(sortPaths({queue, log}, true, {}).counters, (QStringList{queue, log}));
        QCOMPARE(sortPaths({queue}, true, {}).dumps, QStringList(queue));
    }

    void publicKernelLogs_data()
    {
        QTest::addColumn<QStringList>("events");
        QTest::newRow("kmsg-no-xid.log") << QStringList();
        QTest::newRow("fabricmanager-nonfatal.log") << QStringList{"sxid 12028 0000:86:00.0 x1"};
        QTest::newRow("xid119-ctime.log") << QStringList{"xid 119 0000:9b:00 x5"};
        QTest::newRow("xid13-storm.log") << QStringList{"xid 13 0000:38:00 x629", "xid 43 0000:38:00 x7"};
        QTest::newRow("xid48-63-94-iso.log")
            << QStringList{"xid 48 0000:19:00 x1", "xid 63 0000:19:00 x1", "xid 94 0000:19:00 x9"};
    }

    void publicKernelLogs()
    {
        const QString path = test::publicFile(QString("xid/") + QTest::currentDataTag());
        if (path.isEmpty())
            QSKIP("The public files are absent.");
        QTEST(loggedEvents(readLogs({path})), "events");
    }

    void publicJobLogs()
    {
        const QString path = test::publicFile("nccl-log/cuda-error-then-watchdog.log");
        if (path.isEmpty())
            QSKIP("The public files are absent.");
        const Readings readings = readLogs({path});
        QCOMPARE(logVerdict(readings),
                 (QStringList{"critical rank_failed worker-0/rank 11", "warning timed_out rank 10"}));
        QCOMPARE(loggedEvents(readings).filter(QRegularExpression("^watchdog_timeout 71974 .* x3$")).size(), 15);
        for (const char* name : {"aws-2node-16rank.log", "b200-vllm-multi-comm.log", "horovod-old-no-busid.log"})
            QCOMPARE(logVerdict(readLogs({test::publicFile(QString("nccl-log/") + name)})), QStringList());
    }
};

FAULTMAP_TEST(LogReadingTest)
#include "log_reading_test.moc"
