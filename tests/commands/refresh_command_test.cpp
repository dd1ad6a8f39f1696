#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap;
using test::runFaultmap;

/// The fabric is a simulated one, and all else here is invented.
class RefreshCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_imported = runFaultmap({"import", m_before, "-o", "-"}).out.toUtf8();
        QVERIFY(m_imported.contains("cables:"));
    }

    void changesNothingForAnUnchangedDump()
    {
        for (const QByteArray& base : {m_imported + m_written, QByteArray(m_imported).replace("\n", "\r\n")}) {
            const test::Finished run = refresh(base, {m_before, "--json"});
            QCOMPARE(run.exitCode, 0);
            QCOMPARE(run.json().value("changes"), QJsonArray());
            QCOMPARE(result(), base);
        }
    }

    void changesAFewLinesForOnePulledCable()
    {
        const QByteArray base = QByteArray(m_imported + m_written).replace("\n", "\r\n");
        const test::Finished run = refresh(base, {m_after});
        QVERIFY2(run.out.contains("Cable removed: leaf2:9 to spine1:3."), qPrintable(run.out + run.err));
        QCOMPARE(info()["cables"], 47);
        QCOMPARE(result().count("\r\n"), result().count('\n'));
        QVERIFY(result().replace("\r", "").endsWith(m_written));
        QVERIFY2(linesOnlyIn(result(), base) <= 6, result());
        QVERIFY(linesOnlyIn(base, result()) <= 6);

        const QByteArray once = result();
        refresh(once, {m_after});
        QCOMPARE(result(), once);
        refresh(once, {m_before});
        QCOMPARE(info()["cables"], 48);
        QVERIFY2(linesOnlyIn(result(), base) <= 6, result());
    }

    void keepsNamesAndCorrections()
    {
        const QByteArray base = QByteArray(m_imported).replace("spine", "top").replace("gpus: 4", "gpus: 8");
        QCOMPARE(refresh(base, {m_after}).exitCode, 0);
        QVERIFY(!result().mid(result().indexOf("faultmap:")).contains("spine"));
        QCOMPARE(info()["gpus"], 64);
        QCOMPARE(info()["cables"], 47);
    }

    void givesANewHostTheTypeOfItsPeers()
    {
        const QByteArray fewer =
            runFaultmap({"import", dumpWithout("gpu03"), "--gpus-per-host", "8", "-o", "-"}).out.toUtf8();
        QVERIFY(refresh(fewer, {m_before}).out.contains("Hosts added: gpu03."));
        QVERIFY(result().contains("gpu[01-08]\", type"));
        QCOMPARE(info()["gpus"], 64);
        QCOMPARE(info()["cables"], 48);
    }

    void keepsAVanishedHostOnlyIfItIsReferredTo()
    {
        QVERIFY(refresh(m_imported + m_written, {dumpWithout("gpu08")}).out.contains("Hosts removed: gpu08."));
        QCOMPARE(info()["hosts"], 7);
        const test::Finished run = refresh(m_imported + m_written, {dumpWithout("gpu02")});
        QVERIFY2(run.err.contains("refers to them: gpu02"), qPrintable(run.err));
        QCOMPARE(info()["hosts"], 8);
        QCOMPARE(info()["cables"], 44);
    }

    void keepsTheNumbersOfCablesThatAScenarioNames()
    {
        const QByteArray base = m_imported + "scenarios:\n  - {name: cut, faults: [{fail: \"leaf2--spine1#2\"}]}\n";
        const auto uplinks = [&] {
            return runFaultmap(
                       {"impact", m_folder.path("base.yaml"), "--fail", "leaf2--spine2", "--scenario", "cut", "--json"})
                .json()
                .value("fabric")
                .toObject()
                .value("uplink_capacity")
                .toDouble();
        };
        refresh(base, {m_before});
        const double whole = uplinks();
        QVERIFY(refresh(base, {m_after}).err.contains("leaf2--spine1#1"));
        QVERIFY(result().contains("missing: true"));
        QVERIFY(uplinks() < whole);
        refresh(result(), {m_before});
        QVERIFY(!result().contains("missing: true"));
        QCOMPARE(uplinks(), whole);
    }

    void followsAWrittenLayout_data()
    {
        QTest::addColumn<QByteArray>("cables");
        QTest::newRow("anchors") << QByteArray(
            "cables:\n- &up {from: leaf2, to: spine1, count: 2, speed: 200G} # west\n"
            "- {<<: *up, to: spine2}\n");
        QTest::newRow("block") << QByteArray("cables:\n    - from: leaf2 # west\n      to: spine[1-2]\n"
                                             "      count: 2\n      speed: 200G");
        QTest::newRow("flow") << QByteArray(
            "cables: [\n  {from: leaf2, to: \"spine[1-2]\", count: 2, speed: 200G} # west\n]\n");
        QTest::newRow("empty") << QByteArray("cables: [] # west\n");
    }

    void followsAWrittenLayout()
    {
        QFETCH(QByteArray, cables);
        const test::Finished run =
            refresh("faultmap: 1\nswitches: [{name: \"leaf2,spine[1-2]\"}]\n" + cables, {m_after});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY(result().contains("# west"));
        QCOMPARE(info()["cables"], 47);
        const QByteArray once = result();
        refresh(once, {m_after});
        QCOMPARE(result(), once);
    }

    void leavesAnotherFabricAlone()
    {
        const QByteArray storage = test::contentsOf(m_before)
                                       .replace("mlx5_", "mlx5_1")
                                       .replace("leaf", "sl")
                                       .replace("spine", "ss")
                                       .replace("1000", "7000")
                                       .replace("2000", "8000");
        QCOMPARE(refresh(m_imported, {m_folder.write("storage.txt", storage)}).exitCode, 0);
        QCOMPARE(info()["cables"], 96);
        QCOMPARE(info()["rails"], 4);
        refresh(result(), {m_after});
        QCOMPARE(info()["cables"], 95);
        QCOMPARE(info()["switches"], 12);
    }

    void refreshesOnlyDiscoveredJobsFromAQueue()
    {
        const auto queue = [&](const QByteArray& rows) {
            return m_folder.write("squeue.txt", "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n" + rows);
        };
        refresh(m_imported + m_written,
                {queue("11 batch alpha ann R 1:00 2 gpu[03-04]\n12 batch beta bob R 1:00 1 gpu05\n")});
        QVERIFY(result().startsWith(m_imported + m_written));
        QCOMPARE(info()["jobs"], 3);
        refresh(result().replace("discovered: true", "discovered: true, step: 7s"),
                {queue("11 batch alpha ann R 2:00 2 gpu[06-07]\n")});
        QCOMPARE(info()["jobs"], 2);
        QVERIFY2(result().contains("gpu[06-07]") && result().contains("step: 7s"), result());
        QVERIFY(result().startsWith(m_imported + m_written));
    }

    void putsRealCablesInThePlaceOfATreeButNotTheReverse()
    {
        const QString tree = m_folder.write("topology.conf", "SwitchName=s1 Nodes=gpu[01-08]\n");
        const test::Finished run = refresh(runFaultmap({"import", tree, "-o", "-"}).out.toUtf8(), {m_before});
        QVERIFY2(run.err.contains("suggest 4 GPUs"), qPrintable(run.err));
        QCOMPARE(info()["approximate"], false);
        QCOMPARE(info()["switches"], 6);
        QCOMPARE(info()["cables"], 48);
        QCOMPARE(refresh(m_imported, {tree}).exitCode, 0);
        QCOMPARE(result(), m_imported);
    }

    void refusesTheDumpOfAnotherCluster()
    {
        const QByteArray other = "faultmap: 1\nswitches: [{name: \"a,b\"}]\ncables: [{from: a, to: b, speed: 1G}]\n";
        QVERIFY(refresh(other, {m_before}).err.contains("no host or switch"));
        QCOMPARE(result(), other);
    }

    void takesOneSwitchsFileToSpeakOnlyOfThatSwitch()
    {
        const QByteArray base = "faultmap: 1\nswitches: [{name: \"leaf[1-2],spine[1-2]\"}]\nqos: {watchdog: true}\n"
                                "cables:\n  - {from: \"leaf[1-2]\", to: \"spine[1-2]\", speed: 400G}\n";
        const QString table =
            m_folder.write("leaf1.txt", "lldp.swp1.via=LLDP\nlldp.swp1.chassis.name=spine1\n"
                                        "lldp.swp1.chassis.Bridge.enabled=on\nlldp.swp1.port.ifname=swp1\n");
        const test::Finished run = refresh(base, {table, "--host", "leaf1"});
        QVERIFY2(run.out.contains("Cable removed: leaf1 to spine2."), qPrintable(run.out + run.err));
        QCOMPARE(info()["cables"], 3);
        QVERIFY(!run.out.contains("runs at"));

        QByteArray config = "{'DEVICE_METADATA': {'localhost': {'hostname': 'leaf1'}}, 'PORT_QOS_MAP': {'Ethernet0': "
                            "{'pfc_enable': '4'}},"
                            "'PORT': {'Ethernet0': {'speed': '400000'}}, 'DEVICE_NEIGHBOR': {'Ethernet0': {'name': "
                            "'spine1', 'port': 'Ethernet0'}}}";
        QCOMPARE(refresh(base, {m_folder.write("config_db.json", config.replace('\'', '"'))}).exitCode, 0);
        QVERIFY2(result().contains("{name: leaf1, qos:"), result());
        QVERIFY(result().endsWith(base.mid(base.indexOf("qos:"))));
    }

    void losesNothingAfterAnError()
    {
        const QString base = m_folder.write("base.yaml", m_imported);
        QVERIFY(runFaultmap({"import", m_after, "--into", base, "-o", base}).err.contains("--force"));
        QCOMPARE(result(), m_imported);
        QCOMPARE(refresh(m_imported, {m_after, m_folder.write("notes.txt", "Call the vendor\n")}).exitCode, 2);
        QCOMPARE(result(), m_imported);
        for (const QByteArray& bad : {m_imported + "jobz: []\n", test::contentsOf(m_before)}) {
            QCOMPARE(refresh(bad, {m_after}).exitCode, 2);
            QCOMPARE(result(), bad);
        }
    }

private:
    test::Finished refresh(const QByteArray& base, const QStringList& arguments)
    {
        const QString path = m_folder.write("base.yaml", base);
        return runFaultmap(QStringList{"import", "--into", path, "-o", path, "--force"} + arguments);
    }
    QByteArray result() const { return test::contentsOf(m_folder.path("base.yaml")); }
    QJsonObject info() const { return runFaultmap({"info", m_folder.path("base.yaml"), "--json"}).json(); }

    static qsizetype linesOnlyIn(const QByteArray& text, const QByteArray& other)
    {
        const QByteArrayList others = other.split('\n');
        return std::ranges::count_if(text.split('\n'), [&](const QByteArray& line) { return !others.contains(line); });
    }

    QString dumpWithout(const QByteArray& host) const
    {
        QByteArrayList lines = test::contentsOf(test::dataFile("ibnetdiscover/sim-before-ports.txt")).split('\n');
        lines.removeIf([&](const QByteArray& line) { return line.contains(host); });
        return m_folder.write("fewer.txt", lines.join('\n'));
    }

    test::ScratchFolder m_folder;
    QString m_before = test::dataFile("ibnetdiscover/sim-before.txt");
    QString m_after = test::dataFile("ibnetdiscover/sim-after.txt");
    QByteArray m_imported;
    QByteArray m_written = "\n# Ours\njobs:\n  - name:  train   # the big one\n    gpus: gpu[01-02]\n";
};

FAULTMAP_TEST(RefreshCommandTest)
#include "refresh_command_test.moc"
