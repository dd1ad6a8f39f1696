#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap::test;

class CompareCommandTest : public QObject {
    Q_OBJECT

    static QString simulated(const char* name) { return dataFile(QString("ibnetdiscover/sim-") + name); }

private slots:
    void listsThePulledCableAndWhatItDoes()
    {
        const Finished run =
            runFaultmap({"compare", simulated("plan.yaml"), "-", "--json"}, contentsOf(simulated("after.txt")));
        QCOMPARE(run.exitCode, 0);
        const QJsonObject result = run.json();
        QCOMPARE(result["cables_missing"].toArray().size(), 1);
        QCOMPARE(result["cables_missing"][0]["from"], "leaf2");
        QCOMPARE(result["cables_extra"], QJsonArray());
        QCOMPARE(result["cables_changed"], QJsonArray());
        QCOMPARE(result["risk"]["a"].toObject(),
                 runFaultmap({"sweep", simulated("plan.yaml"), "--json"}).json()["risk_per_year"].toObject());
        QVERIFY(result["risk"]["a"]["gpu_hours"].toDouble() > 0);
        QVERIFY(result["risk"]["b"]["gpu_hours"].isNull());
        QCOMPARE(result["impact"]["faults"][0]["observed"], true);

        const QString text = runFaultmap({"compare", simulated("before.txt"), simulated("after.txt")}).out;
        QVERIFY2(text.contains("missing  leaf2 port 9 – spine1 port 3, 200G"), qPrintable(text));
    }

    void strangersNeverReadAsEqual()
    {
        const ScratchFolder folder;
        const QString other = folder.write("other.yaml", "faultmap: 1\nswitches:\n  - name: x\n");
        QVERIFY(runFaultmap({"compare", simulated("plan.yaml"), other}).out.contains("Nothing in common"));
        const QJsonObject result = runFaultmap({"compare", simulated("plan.yaml"), other, "--json"}).json();
        QCOMPARE(result["related"], false);
        QCOMPARE(result["cables_missing"].toArray().size(), 48);

        const QString dump = folder.write(
            "dump",
            contentsOf(simulated("before.txt")).replace("gpu0", "n").replace("leaf", "a").replace("spine", "b"));
        const Finished run = runFaultmap({"impact", simulated("plan.yaml"), "--against", dump});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains("nothing in common"), qPrintable(run.err));
    }

    void aDumpGivesTheImpactOfTheSameFaultsTypedIn()
    {
        const ScratchFolder folder;
        QByteArray dump;
        for (QByteArray line : contentsOf(simulated("before-ports.txt")).split('\n'))
            if (!line.contains("gpu02 mlx5_1"))
                dump += (line.contains("gpu05 mlx5_2") ? line.replace("HDR", "EDR") : line) + '\n';
        const QString plan = simulated("plan.yaml");
        const QJsonObject seen =
            runFaultmap({"impact", plan, "--against", folder.write("dump", dump), "--json"}).json();
        const QJsonObject typed = runFaultmap({"impact", plan, "--fail", "gpu02/nic1--leaf2", "--degrade",
                                               "gpu05/nic2--leaf3=100G", "--json"})
                                      .json();
        QCOMPARE(seen["summary"]["nics_unlinked"], 1);
        QCOMPARE(seen["summary"], typed["summary"]);
        QCOMPARE(seen["faults"][1]["value"], typed["faults"][1]["value"]);
        QCOMPARE(seen["faults"][1]["observed"], true);
    }
};

FAULTMAP_TEST(CompareCommandTest)
#include "compare_command_test.moc"
