#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap;

class InfoCommandTest : public QObject {
    Q_OBJECT

private slots:
    void countsWhatTheFileHas()
    {
        const QJsonValue info = test::runFaultmap({"info", test::caseCluster("atlas"), "--json"}).json();
        const std::map<QString, int> counts{{"hosts", 32}, {"gpus", 256}, {"switches", 36}, {"cables", 512},
                                            {"racks", 14}, {"jobs", 2},   {"services", 2}};
        for (const auto& [key, count] : counts)
            QCOMPARE(info[key], count);
        QCOMPARE(info["tiers"]["leaf"], 32);
        QCOMPARE(info["tiers"]["spine"], 4);
        QCOMPARE(info["tiers"]["core"], 0);
        QVERIFY(info["warnings"].isArray());
    }

    void summarisesOnOneScreen()
    {
        const test::Finished run = test::runFaultmap({"info", test::caseCluster("atlas")});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.startsWith("atlas: 32 hosts, 256 GPUs, 36 switches and 512 cables\n"));
        QVERIFY(run.out.contains("pretrain: 128 GPUs, tp 8, dp 8, pp 2"));
        QVERIFY(run.out.count('\n') <= 24);
    }

    void warnsOfAJobThatIsCutWithoutAnyFault()
    {
        QByteArray cluster = test::contentsOf(test::caseCluster("atlas"));
        cluster.replace("from: leaf[1-4]-[0-7]", "from: leaf[2-4]-[0-7]");
        QVERIFY(test::runFaultmap({"info", "-"}, cluster).out.contains("pretrain: even without faults"));
        QVERIFY(test::runFaultmap({"info", "-", "--json"}, cluster).out.contains("cut_when_healthy"));
    }

    void pointsAtAFaultyLine()
    {
        const test::ScratchFolder folder;
        const QString path = folder.write("bad.yaml", "faultmap: 1\nname: bad\nrouting: sideways\n");
        const test::Finished run = test::runFaultmap({"info", path, "--json"});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(path + ":3:"), qPrintable(run.err));
    }
};

FAULTMAP_TEST(InfoCommandTest)
#include "info_command_test.moc"
