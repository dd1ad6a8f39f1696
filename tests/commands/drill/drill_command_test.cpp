#include "model/store/drills/drill_store.h"
#include "model/store/history_store.h"
#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTest>

#include <sqlite3.h>

using namespace faultmap;

namespace {

/// A copy of the sample, perhaps with one of the histories that releases wrote.
struct DrilledAtlas {
    test::ScratchFolder folder;
    QString cluster = folder.write("atlas.yaml", test::contentsOf(test::projectFile("samples/atlas.yaml")));
    QString database = folder.path("atlas.faultmap.db");

    QByteArray useHistory(const QString& version) const
    {
        const QString fixture = test::dataFile("formats/history-" + version + ".faultmap.db");
        return test::contentsOf(folder.write("atlas.faultmap.db", test::contentsOf(fixture)));
    }
    test::Finished drill(const QStringList& options = {}) const
    {
        return test::runFaultmap(QStringList{"drill", cluster} + options);
    }
    QJsonValue entry(DrillKind kind, const QStringList& options = {}) const
    {
        return drill(options + QStringList("--json")).json()["drills"].toArray().at(int(kind));
    }
    int version() const { return test::contentsOf(database).at(63); }
};

} // namespace

class DrillCommandTest : public QObject {
    Q_OBJECT

private slots:
    void planningMakesNoFile()
    {
        const DrilledAtlas site;
        const QJsonValue host = site.entry(DrillKind::Host);
        QCOMPARE(host["kind"], "host");
        QCOMPARE(host["faults"][0]["value"], "gpu01");
        QCOMPARE(host["expected"]["affected"][0]["harm"], "down");
        QCOMPARE(host["expected"]["untouched"], QJsonArray({"finetune", "chat", "embed"}));
        QVERIFY(host["result"].isNull() && host["verdict"]["passed"] == false);
        const QString text = site.drill({"--kind", "rail"}).out;
        QVERIFY2(text.contains("clush -w 'gpu[01-32]' sudo mlxlink -d mlx5_0 --port_state DN"), qPrintable(text));
        QCOMPARE(site.drill({"--delete", "1"}).exitCode, 2);
        QVERIFY(!QFileInfo::exists(site.database));
    }

    void anInfiniBandDumpGetsItsOwnCommands()
    {
        const QString text =
            test::runFaultmap({"drill", test::projectFile("samples/dumps/fabric.txt"), "--assume-job"}).out;
        QVERIFY2(text.contains("ibportstate -G 0x0000000000200009 4 disable"), qPrintable(text));
        QVERIFY(text.contains("InfiniBand, which has no PFC") && !text.contains("SONiC"));
    }

    void aResultIsKeptJudgedAndDeleted()
    {
        const DrilledAtlas site;
        const test::Finished run =
            site.drill({"--record", "host", "--target", "gpu17", "--affected", "finetune=down,chat", "--alert", "no",
                        "--recovery-time", "4m", "--recovery", "'; -- 重启", "--step-change", "-3%"});
        QVERIFY2(run.out.contains("escaped its boundary, to chat") && run.out.contains("No alert"),
                 qPrintable(run.err));
        const QJsonValue host = site.entry(DrillKind::Host);
        QCOMPARE(host["target"], "gpu17");
        QCOMPARE(host["verdict"]["escaped"], QJsonArray({"chat"}));
        QCOMPARE(host["result"]["recovery"], "'; -- 重启");
        QCOMPARE(host["result"]["recovery_time_ms"], 240'000);
        QCOMPARE(host["result"]["step_change"], -0.03);

        QVERIFY(site.entry(DrillKind::Host, {"--delete", "1"})["result"].isNull());
        const QJsonValue unstated = site.entry(DrillKind::Host, {"--record", "host", "--alert", "yes"});
        QCOMPARE(unstated["result"]["number"], 2);
        QCOMPARE(unstated["verdict"]["outcome"], "incomplete");
        QCOMPARE(site.entry(DrillKind::Uplink, {"--record", "uplink", "--affected", "none"})["verdict"]["passed"],
                 true);
    }

    void badInputRecordsNothing()
    {
        const DrilledAtlas site;
        for (const QString& line :
             QStringList{"--record fire|decode-overload", "--affected chat|--record", "--target gpu01|--kind",
                         "--record host --affected pretrian|pretrain", "--record host --affected chat=bad|at_risk",
                         "--record host --affected ,|no job", "--record host --affected chat --untouched chat|twice",
                         "--record host --untouched chat|needs --affected", "--record host --alert maybe|yes or no",
                         "--record host --recovery-time 4|unit", "--record host --p99-change 25|+25%",
                         "--record host --from-snapshot 1|no snapshot", "--record gpu --target gpu01|one GPU"}) {
            const test::Finished run = site.drill(line.section('|', 0, 0).split(' '));
            QVERIFY2(run.exitCode == 2 && run.err.contains(line.section('|', 1)), qPrintable(line + run.err));
        }
        QVERIFY(!QFileInfo::exists(site.database));
    }

    void aSnapshotFillsInWhatItCovers()
    {
        const DrilledAtlas site;
        test::runFaultmap({"health", site.cluster, test::projectFile("samples/incidents/gpu-off-the-bus"), "--save"});
        QCOMPARE(site.version(), 1);
        const QJsonValue gpu =
            site.entry(DrillKind::Gpu, {"--record", "gpu", "--target", "gpu07/gpu3", "--from-snapshot", "last"});
        QCOMPARE(gpu["result"]["affected"][0]["name"], "pretrain");
        QCOMPARE(gpu["result"]["snapshot"], 1);
        QCOMPARE(gpu["verdict"]["outcome"], "passed");
        const test::Finished elsewhere = site.drill({"--record", "host", "--target", "gpu17", "--from-snapshot", "1"});
        QVERIFY(elsewhere.out.contains("to pretrain") && elsewhere.err.contains("point to gpu07"));
        // Another host of the same job harms the same workloads, which proves nothing about this one.
        const QStringList onHost{"--record", "host", "--from-snapshot", "1", "--target"};
        const QJsonValue neighbour = site.entry(DrillKind::Host, onHost + QStringList{"gpu06"});
        QCOMPARE(neighbour["verdict"]["outcome"], "unconfirmed");
        QVERIFY(neighbour["result"]["blamed_instead"].toString().startsWith("gpu07"));
        QVERIFY(site.entry(DrillKind::Host, onHost + QStringList{"gpu07"})["result"]["blamed_instead"].isNull());
        site.drill({"--record", "host", "--target", "gpu17", "--affected", "finetune"});

        // Clean hardware counters say nothing of a slowdown, and step times are there for one job only.
        const QStringList timed{"--record", "uplink", "--health", test::projectFile("samples/incidents/straggler")};
        const QJsonValue uplink = site.entry(DrillKind::Uplink, timed + QStringList{"--untouched", "embed"});
        QCOMPARE(uplink["result"]["unobserved"], QJsonArray({"finetune", "chat"}));
        QVERIFY(uplink["result"]["step_change"].toDouble() > 0.3 && uplink["verdict"]["outcome"] == "worse");

        const QString thin = site.folder.write("one.prom", "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"gpu17\"} 50\n");
        const QJsonValue host = site.entry(DrillKind::Host, {"--record", "host", "--health", thin});
        QCOMPARE(host["result"]["unobserved"].toArray().size(), 4);
        QCOMPARE(host["verdict"]["outcome"], "incomplete");
    }

    void onlyRecordingUpgradesAHistory()
    {
        const DrilledAtlas site;
        const QByteArray original = site.useHistory("v1");
        const QStringList show{"history", site.cluster, "--show", "1", "--json"};
        const test::Finished before = test::runFaultmap(show);
        QCOMPARE(before.exitCode, 0);
        QCOMPARE(site.drill().exitCode, 0);
        QCOMPARE(site.drill({"--delete", "1"}).exitCode, 2);
        QCOMPARE(test::contentsOf(site.database), original);

        QCOMPARE(site.drill({"--record", "gpu", "--affected", "pretrain"}).exitCode, 0);
        QCOMPARE(site.version(), 2);
        QCOMPARE(test::runFaultmap(show).out, before.out);
        QCOMPARE(test::runFaultmap({"history", site.cluster, "--prune", "--keep", "0"}).exitCode, 0);
        QCOMPARE(site.entry(DrillKind::Gpu)["verdict"]["outcome"], "passed");
    }

    void anUpgradeThatFailsMidwayLeavesNoTrace()
    {
        const DrilledAtlas site;
        site.useHistory("v1");
        sqlite3* connection = nullptr;
        sqlite3_open(qPrintable(site.database), &connection);
        QCOMPARE(sqlite3_exec(connection, "CREATE TABLE drill_workloads (taken)", nullptr, nullptr, nullptr),
                 SQLITE_OK);
        sqlite3_close(connection);
        const QByteArray before = test::contentsOf(site.database);
        QCOMPARE(site.drill({"--record", "gpu"}).exitCode, 2);
        QCOMPARE(test::contentsOf(site.database), before);
    }

    void aHistoryThatCannotBeReadIsNotTakenForEmpty()
    {
        const DrilledAtlas site;
        site.folder.write("atlas.faultmap.db", "my notes\n");
        const test::Finished run = site.drill();
        QVERIFY(run.exitCode == 2 && run.err.contains("atlas.faultmap.db") && run.out.isEmpty());
    }

    void formatTwoOpensWhole()
    {
        const DrilledAtlas site;
        site.useHistory("v2");
        QCOMPARE(HistoryStore(site.database).load(SnapshotNumber{1}).value.value().findings.empty(), false);
        const DrillResults results = DrillStore(site.database).list().value.value();
        QCOMPARE(results.size(), 2U);
        const DrillResult& full = results[0];
        QVERIFY(full.kind == DrillKind::Host && full.prediction.target == "gpu01" && full.recordedAt > Timestamp());
        QVERIFY(full.injection == "电源 'off'; --" && full.recoveryAction == "took a spare" &&
                full.alertFired == false);
        QVERIFY(full.recoveryTime == Duration::fromSeconds(240) && full.stepChange == 0.25 && full.p99Change == 0.5);
        const std::vector<DrillSighting> seen = full.affected.value();
        QVERIFY(seen.size() == 2 && seen[0].harm == DrillHarm::Down && !seen[1].harm &&
                seen[1].workload.name == "chat");
        QVERIFY(full.unobserved == std::vector({DrillWorkload{PartKind::Service, "embed"}}));
        const DrillResult& bare = results[1];
        QVERIFY(bare.kind == DrillKind::SlowStorage && !bare.affected && !bare.alertFired && !bare.recoveryTime);
        QVERIFY(bare.prediction.faults[0].kind == FaultKind::Degrade && bare.prediction.faults[0].text == "lustre=10%");
        QVERIFY(bare.prediction.effects.size() == 4 && bare.prediction.effects[0].factor > 3.2);
    }
};

FAULTMAP_TEST(DrillCommandTest)
#include "drill_command_test.moc"
