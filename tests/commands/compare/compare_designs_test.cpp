#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap::test;

class CompareDesignsTest : public QObject {
    Q_OBJECT

    static Finished compared(const QStringList& options)
    {
        return runFaultmap(
            QStringList{"compare", dataFile("designs/single-tor.yaml"), dataFile("designs/dual-tor.yaml")} + options);
    }

private slots:
    void designsLeadWithTheConclusionAndDumpsWithCables()
    {
        const QString text = compared({}).out;
        QCOMPARE(text.split('\n').value(3), "Compared with A, B adds 2 switches and 48 cables.");
        QVERIFY2(text.contains("--cables lists them") && !text.contains("h1/nic0 –"), qPrintable(text));
        QVERIFY(compared({"--all"}).out.contains("h1/nic0 –"));
        QVERIFY(compared({"--cables"}).out.split('\n').value(3).startsWith("Cables:"));
        QCOMPARE(compared({"--cables", "--design"}).exitCode, 2);

        const QStringList dump{"compare", dataFile("ibnetdiscover/sim-plan.yaml"),
                               dataFile("ibnetdiscover/sim-after.txt")};
        QCOMPARE(runFaultmap(dump).out.split('\n').value(3), "Cables: 1 missing");
        QVERIFY(runFaultmap(dump + QStringList{"--design"}).out.contains("unknown, not zero"));
    }

    void jsonAddsTheDesignsToTheCables()
    {
        const QJsonObject result = compared({"--json"}).json();
        QVERIFY(result["cables_extra"].isArray());
        QVERIFY(result["risk"]["b"]["gpu_hours"].toDouble() < result["risk"]["a"]["gpu_hours"].toDouble());
        const QJsonValue design = result["design"];
        QCOMPARE(design["like_for_like"], true);
        QCOMPARE(design["a"]["oversubscription"]["leaf"], 2);
        QCOMPARE(design["b"]["hardware"]["cables"], 96);
        QCOMPARE(design["violations"]["cleared"][0]["rule"], "rails-on-one-leaf");
        QCOMPARE(design["violations"]["new"], QJsonArray());
    }

    void csvHasPlainNumbersAndSparesTheInputs()
    {
        const ScratchFolder folder;
        QCOMPARE(compared({"--csv", folder.path("table.csv")}).exitCode, 0);
        QVERIFY(contentsOf(folder.path("table.csv")).contains("Hardware,Cables,,48,96,48,\r\n"));
        const QByteArray source = contentsOf(dataFile("designs/dual-tor.yaml"));
        const QString input = folder.write("b.yaml", source);
        QCOMPARE(runFaultmap({"compare", input, input, "--csv", input}).exitCode, 2);
        QCOMPARE(contentsOf(input), source);
    }
};

FAULTMAP_TEST(CompareDesignsTest)
#include "compare_designs_test.moc"
