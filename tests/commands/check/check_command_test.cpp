#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap;

class CheckCommandTest : public QObject {
    Q_OBJECT

    static QStringList componentsOf(const QJsonObject& result, const QString& rule, const QString& list = "violations")
    {
        QStringList components;
        for (const auto& entry : result[list].toArray())
            if (entry.toObject()["rule"] == rule)
                components += entry.toObject()["components"].toVariant().toStringList();
        return components;
    }

private slots:
    void anErrorFailsTheGateAndItsScenarioGivesItsCost()
    {
        const QString atlas = test::projectFile("samples/atlas.yaml");
        const test::Finished run = test::runFaultmap({"check", atlas, "--json"});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(componentsOf(run.json(), "replicas-in-one-rack"), (QStringList{"r6", "r7", "r8"}));
        QCOMPARE(run.json()["violations"].toArray().size(), 6);
        for (const auto& entry : run.json()["violations"].toArray()) {
            const QJsonValue violation = entry;
            const QJsonValue fault = violation["scenario"][0];
            const test::Finished impact = test::runFaultmap(
                {"impact", atlas, "--json", "--" + fault["kind"].toString(), fault["value"].toString()});
            QCOMPARE(violation["cost"]["summary"].toObject(), impact.json()["summary"].toObject());
        }
        const QString text = test::runFaultmap({"check", atlas}).out;
        QVERIFY(text.startsWith("atlas: 4 errors and 2 warnings\n"));
        QVERIFY(text.contains("Scenario  --fail feed-a\n"));
    }

    void waivedErrorsPassAndStrictFailsOnWarnings()
    {
        const QString file = test::dataFile("formats/cluster-v1-waivers.yaml");
        const test::Finished run = test::runFaultmap({"check", file, "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(componentsOf(run.json(), "single-feed"), QStringList{"r3"});
        QCOMPARE(componentsOf(run.json(), "single-feed", "waived"), (QStringList{"r1", "r2"}));
        QVERIFY(run.err.contains("warning: The waiver of slow-cable on retired-leaf matches no violation."));
        QVERIFY(!run.json()["passed"].toArray().contains("shared-queue"));

        const test::Finished strict = test::runFaultmap({"check", file, "--strict"});
        QCOMPARE(strict.exitCode, 1);
        QVERIFY(strict.out.contains("Second feed due in March: ticket #12"));
        QCOMPARE(test::runFaultmap({"check", test::dataFile("rules/sound.yaml"), "--strict"}).exitCode, 0);
        QCOMPARE(test::runFaultmap({"check", "-"}, "faultmap: 1\nwaivers: [{rule: no-headroom}]\n").exitCode, 2);
    }

    void importingKeepsWaivers()
    {
        const test::ScratchFolder folder;
        const QString base = folder.write("base.yaml", test::contentsOf(test::dataFile("ibnetdiscover/sim-plan.yaml")) +
                                                           "\nwaivers: [{rule: missing-cable, reason: On order.}]\n");
        const QString dump = test::dataFile("ibnetdiscover/sim-after.txt");
        QCOMPARE(test::runFaultmap({"import", dump, "--into", base, "-o", folder.path("new.yaml")}).exitCode, 0);
        QCOMPARE(test::runFaultmap({"import", folder.path("new.yaml"), "-o", folder.path("copy.yaml")}).exitCode, 0);
        const QJsonObject result = test::runFaultmap({"check", folder.path("copy.yaml"), "--json"}).json();
        QCOMPARE(componentsOf(result, "missing-cable", "waived"), QStringList{"leaf2"});
    }

    void aRealDumpShowsItsCrossedAndMissingCables()
    {
        const QString dump = test::publicFile("ibnetdiscover/dgx-ndr-topograph.txt");
        if (dump.isEmpty())
            QSKIP("The public files are absent.");
        const test::Finished run = test::runFaultmap({"check", dump, "--assume-job", "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(componentsOf(run.json(), "miscabled-rail"),
                 (QStringList{"b08-p1-dgx-08-c01/mlx5_4", "b08-p1-dgx-08-c01/mlx5_5"}));
        QStringList lacking;
        for (const int host : {1, 3, 4, 9, 12, 13, 14, 15, 17, 18})
            lacking << QString("a05-p1-dgx-01-c%1/mlx5_4").arg(host, 2, 10, QChar('0'));
        QCOMPARE(componentsOf(run.json(), "missing-cable").filter("/"), lacking);
    }
};

FAULTMAP_TEST(CheckCommandTest)
#include "check_command_test.moc"
