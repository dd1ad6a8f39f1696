#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap::test;

class TriageCommandTest : public QObject {
    Q_OBJECT

    const QString m_cluster = dataFile("triage/rails.yaml");

    /// Invented: every port of the cluster, with those on la2 down.
    static QByteArray deadLeaf()
    {
        QByteArray text;
        for (int host = 1; host <= 16; ++host)
            for (int nic = 0; nic < 4; ++nic)
                text += QString::asprintf("node_infiniband_state_id{device=\"mlx5_%d\",instance=\"n%02d\"} %d\n", nic,
                                          host, host <= 8 && nic == 2 ? 1 : 4)
                            .toUtf8();
        return text;
    }

private slots:
    void triageAsJson()
    {
        const Finished run = runFaultmap({"triage", m_cluster, "-", "--json"}, deadLeaf());
        QCOMPARE(run.exitCode, 0);
        const QJsonObject result = run.json();
        QCOMPARE(result["causes"].toArray().size(), 1);
        const QJsonValue cause = result["causes"][0];
        QCOMPARE(cause["component"], "la2");
        QCOMPARE(cause["domain"], "leaf");
        QCOMPARE(cause["evidence"].toArray().size(), 8);
        QCOMPARE(cause["evidence"][0]["line"], 3);
        QCOMPARE(cause["actions"][1]["command"], "export NCCL_IB_HCA=^=mlx5_2");
        QCOMPARE(result["impact"]["faults"][0]["value"], "la2");
        QCOMPARE(result["impact"]["summary"]["gpus_stopped"], 48);
        QCOMPARE(result["coverage"]["nic"]["checked"], 64);
        QCOMPARE(result["unmatched"], QJsonArray());
    }

    void triageAsText()
    {
        const QString out = runFaultmap({"triage", m_cluster, "-"}, deadLeaf()).out;
        QVERIFY2(
            out.startsWith("la2 is down: 8 NICs, train must restart, tenant lab only; 0 of 64 GPUs were checked\n"),
            qPrintable(out));
        QVERIFY(out.contains("\nImpact\n"));
    }

    void simulatedFaultsGoOnTop()
    {
        const QJsonObject result =
            runFaultmap({"triage", m_cluster, "-", "--fail", "n15", "--json"}, deadLeaf()).json();
        QCOMPARE(result["causes"].toArray().size(), 1);
        QCOMPARE(result["impact"]["faults"][0]["observed"], true);
        QCOMPARE(result["impact"]["faults"][1]["observed"], false);
        QCOMPARE(result["impact"]["summary"]["gpus_stopped"], 64);
        QVERIFY(result["headline"].toString().contains("with that and the simulated faults"));
        QCOMPARE(runFaultmap({"triage", m_cluster, "-", "--fail", "nowhere"}, deadLeaf()).exitCode, 2);
    }

    void oneScrapeOfAPauseStormIsNotHealthy()
    {
        const QString storm = projectFile("samples/incidents/pause-storm/");
        const QJsonObject result = runFaultmap({"triage", projectFile("samples/atlas.yaml"), storm + "dcgm.prom.gz",
                                                storm + "node-030730.prom.gz", "--json"})
                                       .json();
        QCOMPARE(result["condition"], "unknown");
        QVERIFY(result["headline"].toString().endsWith("need a second reading"));
    }

    void aSteadilySlowJobIsInTheHeadline()
    {
        const auto headlineAt = [](const QByteArray& step) {
            QByteArray rows = "time,component,metric,value\n";
            for (int minute = 1; minute <= 5; ++minute)
                rows += "2026-03-10T03:0" + QByteArray::number(minute) + ":00Z,pretrain,step_time," + step + '\n';
            return runFaultmap({"triage", projectFile("samples/atlas.yaml"), "-", "--json"}, rows)
                .json()["headline"]
                .toString();
        };
        QVERIFY(headlineAt("25s").endsWith("pretrain runs slower than planned"));
        QVERIFY(headlineAt("10.5s").endsWith("were checked"));
    }

    void anXidOfAnUnknownGpuBlamesItsHost()
    {
        const QByteArray log = "NVRM: Xid (PCI:0000:9b:00): 119, pid=9, name=python, Timeout waiting for RPC\n";
        const QJsonObject result = runFaultmap({"triage", m_cluster, "-", "--host", "n03", "--json"}, log).json();
        QCOMPARE(result["causes"][0]["component"], "n03");
        QCOMPARE(result["condition"], "critical");
        QCOMPARE(result["coverage"]["gpu"]["checked"], 0);
        QVERIFY(runFaultmap({"triage", m_cluster, "-", "--host", "n03"}, log).out.contains("the whole host"));
    }

    void nothingMatchedIsNoEvidence()
    {
        const QByteArray stranger = "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"oak\"} 95\n";
        const QString out = runFaultmap({"triage", m_cluster, "-"}, stranger).out;
        QVERIFY2(out.startsWith("No evidence") && out.contains("oak/gpu0 is at 95"), qPrintable(out));
        const QJsonObject result = runFaultmap({"triage", m_cluster, "-", "--json"}, stranger).json();
        QCOMPARE(result["condition"], "unknown");
        QCOMPARE(result["causes"], QJsonArray());
        QCOMPARE(result["unmatched"].toArray().size(), 1);
    }
};

FAULTMAP_TEST(TriageCommandTest)
#include "triage_command_test.moc"
