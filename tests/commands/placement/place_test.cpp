#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

using namespace faultmap;

class PlaceTest : public QObject {
    Q_OBJECT

    static QString atlas() { return test::projectFile("samples/atlas.yaml"); }

private slots:
    void onlyThePlacementChangesAndASecondRunMovesNothing()
    {
        const test::ScratchFolder folder;
        const test::Finished first = test::runFaultmap({"place", atlas(), "-o", folder.path("a.yaml"), "--json"});
        QCOMPARE(first.exitCode, 0);
        const QJsonObject before = first.json()["before"].toObject();
        const QJsonObject after = first.json()["after"].toObject();
        QCOMPARE(before["errors"].toInt() - after["errors"].toInt(), 3);
        QCOMPARE(after["jobs"], before["jobs"]);
        QVERIFY(!first.json()["moves"].toArray().isEmpty());

        const QByteArray written = test::contentsOf(folder.path("a.yaml"));
        for (const QByteArray& line : test::contentsOf(atlas()).split('\n'))
            QVERIFY2(line.contains("gpus:") || written.contains(line), line.constData());

        const test::Finished second = test::runFaultmap({"place", "-", "-o", "-"}, written);
        QCOMPARE(second.out.toUtf8(), written);
        QVERIFY(second.err.contains("No move was found"));
    }

    void withoutAnOutputItOnlyProposes()
    {
        const test::Finished run = test::runFaultmap({"place", atlas(), "--keep", "search"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.contains("clears replicas-in-one-rack"));
        QVERIFY(run.out.contains("replicas-in-one-rack stays for embed, which is to be kept"));
        QVERIFY(run.err.contains("Nothing was written"));
    }

    void badUsageIsRefusedAndNothingIsLost()
    {
        const test::ScratchFolder folder;
        const QString input = folder.write("in.yaml", test::contentsOf(atlas()));
        const std::vector<std::pair<QStringList, QString>> refusals{{{"-o", input}, "--force"},
                                                                    {{"--keep", "pretrian"}, "pretrain"},
                                                                    {{"--avoid", "spine1"}, "neither a host nor"},
                                                                    {{"-o", "-", "--json"}, "standard output"}};
        for (const auto& [options, expected] : refusals) {
            const test::Finished run = test::runFaultmap(QStringList{"place", input} + options);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains(expected), qPrintable(run.err));
        }
        const QString broken = folder.write("broken.yaml", "faultmap: 1\nhosts: [{name: a, type: none}]\n");
        QVERIFY(test::runFaultmap({"place", broken, "-o", input}).err.contains("broken.yaml:2:"));
        QCOMPARE(test::contentsOf(input), test::contentsOf(atlas()));
    }
};

FAULTMAP_TEST(PlaceTest)
#include "place_test.moc"
