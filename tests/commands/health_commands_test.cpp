#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap::test;

class HealthCommandsTest : public QObject {
    Q_OBJECT

    const QString m_cluster = dataFile("counters/fern.yaml");
    const QString m_counters = dataFile("counters/two-hosts-faults.prom");
    const QByteArray m_portDown = "node_infiniband_state_id{device=\"mlx5_1\",port=\"1\"} 1\n";

private slots:
    void healthAsJson()
    {
        const Finished run = runFaultmap({"health", m_cluster, m_counters, "--json"});
        QCOMPARE(run.exitCode, 0);
        const QJsonObject result = run.json();
        QCOMPARE(result["findings"].toArray().size(), 3);
        const QJsonValue hot = result["findings"][0];
        QCOMPARE(hot["component"], "fern-02/gpu1");
        QCOMPARE(hot["check"], "gpu_temperature");
        QCOMPARE(hot["severity"], "critical");
        QCOMPARE(hot["value"], 89);
        QCOMPARE(hot["line"], 9);
        QVERIFY(result["observed_faults"][0]["degrade"].toString().startsWith("fern-02/gpu1=56.06"));
        QCOMPARE(result["coverage"]["gpu"]["checked"], 8);
        QCOMPARE(result["coverage"]["gpu"]["total"], 12);
        QCOMPARE(result["checks"]["link_down"], 0);
        QCOMPARE(result["findings"][2]["check"], "gpu_xid");
        QCOMPARE(result["findings"][2]["severity"], "info");
        QCOMPARE(result["findings"][2]["value"], 45);
        QCOMPARE(result["unmatched"], QJsonArray());
    }

    void healthAsText()
    {
        const QString out = runFaultmap({"health", m_cluster, m_counters}).out;
        QVERIFY2(out.startsWith("2 critical findings and 1 remark\nChecked 8 of 12 GPUs"), qPrintable(out));
        QVERIFY(out.contains("fern-02/gpu1 is at 89 °C; the limit is 83 °C."));
        QVERIFY(out.contains("Checks that had nothing to go on: link down, link slow, "));
    }

    void hostsWithoutReadingsAreNamed()
    {
        QCOMPARE(runFaultmap({"health", m_cluster, m_counters, "--json"}).json().value("silent_hosts"),
                 QJsonArray{"fern-03"});
        const QString out = runFaultmap({"health", m_cluster, "-", "--host", "fern-03"}, m_portDown).out;
        QVERIFY2(out.contains("There are no readings from fern-[01-02]."), qPrintable(out));
    }

    void anUnknownHostIsListedOnce()
    {
        QByteArray scrape;
        for (const char* name : {"oak7:9100", "oak7", "OAK7.dc.example:9400", "elm.east", "elm.west"})
            scrape += "up{instance=\"" + QByteArray(name) + "\"} 1\n";
        const QJsonObject result = runFaultmap({"health", m_cluster, "-", "--json"}, scrape).json();
        QCOMPARE(result["unmatched"][0]["hosts"], QJsonArray({"elm.east", "elm.west", "oak7"}));
        QVERIFY(runFaultmap({"inspect", "-"}, scrape).out.contains("They are from elm.east,elm.west,oak7."));
    }

    void standardInputNeedsItsHost()
    {
        QVERIFY(runFaultmap({"health", m_cluster, "-"}, m_portDown).out.startsWith("No evidence"));
        const QJsonObject named =
            runFaultmap({"health", m_cluster, "-", "--host", "fern-03", "--json"}, m_portDown).json();
        QCOMPARE(named["observed_faults"][0]["fail"], "fern-03/mlx5_1");

        const Finished misspelt = runFaultmap({"health", m_cluster, "-", "--host", "fren-03"}, m_portDown);
        QCOMPARE(misspelt.exitCode, 2);
        QVERIFY(misspelt.err.contains("fern-03"));
    }

    void checksFileChangesTheLimits()
    {
        const ScratchFolder folder;
        const QString limits = folder.write("checks.yaml", "gpu_temperature: {warning: 85, critical: 95}\n");
        const QJsonObject result = runFaultmap({"inspect", m_counters, "--checks", limits, "--json"}).json();
        QCOMPARE(result["findings"][1]["severity"], "warning");
        QCOMPARE(runFaultmap({"health", m_cluster, m_counters, "--checks", m_cluster}).exitCode, 2);
    }

    void inspectListsTheEventsOfALog()
    {
        const QByteArray log = "[ 1.000000] NVRM: Xid (PCI:0000:1b:00): 79, an invented line\n";
        const QJsonObject result = runFaultmap({"inspect", "-", "--json", "--time", "2026-03-03 04:10"}, log).json();
        QCOMPARE(result["events"].toArray().size(), 1);
        QVERIFY(runFaultmap({"inspect", "-", "--time", "soon"}, log).err.contains("--time expects"));
    }

    void inspectNeedsNoCluster()
    {
        const QJsonObject result = runFaultmap({"inspect", m_counters, "--json"}).json();
        QCOMPARE(result["format"], "prometheus");
        QCOMPARE(result["samples"].toArray().size(), 38);
        const QJsonValue first = result["samples"][0];
        QCOMPARE(first["metric"], "gpu_temperature");
        QCOMPARE(first["host"], "fern-01");
        QCOMPARE(first["device"], "gpu0");
        QVERIFY(first["time"].isNull());
        QCOMPARE(result["findings"][1]["check"], "gpu_throttled");

        const QJsonObject port = runFaultmap({"inspect", "-", "--json"}, m_portDown).json();
        QCOMPARE(port["findings"][0]["severity"], "info");
        QVERIFY(runFaultmap({"inspect", m_cluster}).out.contains("3 hosts, 12 GPUs, 1 switch and 6 cables"));
    }

    void swappedArgumentsAreExplained()
    {
        const Finished run = runFaultmap({"health", m_counters, m_cluster});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("expected a cluster file"));
        QCOMPARE(run.out, "");
    }
};

FAULTMAP_TEST(HealthCommandsTest)
#include "health_commands_test.moc"
