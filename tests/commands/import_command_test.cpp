#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

using namespace faultmap;
using test::runFaultmap;

class ImportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesAFileThatOpensAsTheSameCluster()
    {
        const QString output = m_folder.path("same.yaml");
        QCOMPARE(runFaultmap({"import", m_dump, "-o", output}).exitCode, 0);
        const QJsonObject written = runFaultmap({"info", output, "--json"}).json();
        const QJsonObject direct = runFaultmap({"info", m_dump, "--json"}).json();
        QVERIFY(direct["gpus"].toInt() > 0);
        for (const char* key : {"hosts", "gpus", "switches", "cables", "tiers"})
            QCOMPARE(written[key], direct[key]);
    }

    void saysItsGuessesAndKeepsThemAsComments()
    {
        const test::Finished run = runFaultmap({"import", "-", "-o", "-"}, test::contentsOf(m_dump));
        const QString guess = run.err.section("note: ", 1).section('\n', 0, 0);
        QVERIFY2(!guess.isEmpty(), qPrintable(run.err));
        QVERIFY(run.out.startsWith("# Imported from standard input."));
        QVERIFY(run.out.section("\nfaultmap:", 0, 0).contains(guess));
    }

    void takesTheGpusOfAHostFromTheOption()
    {
        const auto gpusWith = [&](const QString& perHost) {
            const QString cluster = runFaultmap({"import", m_dump, "--gpus-per-host", perHost, "-o", "-"}).out;
            return runFaultmap({"info", "-", "--json"}, cluster.toUtf8()).json().value("gpus").toInt();
        };
        QVERIFY(gpusWith("4") > 0);
        QCOMPARE(gpusWith("16"), 4 * gpusWith("4"));
        const test::Finished none = runFaultmap({"info", m_dump, "--gpus-per-host", "0", "--json"});
        QCOMPARE(none.exitCode, 0);
        QCOMPARE(none.json()["gpus"], 0);
    }

    void replacesAnInputOnlyWhenForced()
    {
        const QByteArray dump = test::contentsOf(m_dump);
        const QString input = m_folder.write("fabric.txt", dump);
        QVERIFY(QFile::link(input, m_folder.path("link.txt")));
        for (const char* name : {"fabric.txt", "./fabric.txt", "link.txt"}) {
            const test::Finished run = runFaultmap({"import", input, "-o", m_folder.path(name)});
            QCOMPARE(run.exitCode, 2);
            QVERIFY(run.err.contains("--force"));
            QCOMPARE(test::contentsOf(input), dump);
        }
        QCOMPARE(runFaultmap({"import", input, "-o", input, "--force"}).exitCode, 0);
        QVERIFY(test::contentsOf(input).contains("faultmap: 1"));
    }

    void leavesTheOutputAloneAfterBadInput()
    {
        const QString output = m_folder.write("kept.yaml", "kept");
        QCOMPARE(runFaultmap({"import", m_folder.write("notes.txt", "no fabric here\n"), "-o", output}).exitCode, 2);
        QCOMPARE(test::contentsOf(output), "kept");
    }

    void reportsAnOutputThatCannotBeWritten()
    {
        const QString output = m_folder.path("absent/cluster.yaml");
        const test::Finished run = runFaultmap({"import", m_dump, "-o", output});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains(output));
    }

    void saysWhatEachFileOfAFolderWasAndWhatIsMissing()
    {
        const test::ScratchFolder dumps;
        const QString fabric = dumps.write("fabric.txt", test::contentsOf(m_dump));
        dumps.write("notes.txt", "Call the vendor\n");
        const QString output = m_folder.path("folder.yaml");
        const QJsonObject result = runFaultmap({"import", dumps.path(), "-o", output, "--json"}).json();
        QCOMPARE(result["files"][0]["format"], "ibnetdiscover");
        QCOMPARE(result["files"][1]["used"], false);
        QCOMPARE(result["cluster"]["cables"], 48);
        QVERIFY(runFaultmap({"import", dumps.path(), "-o", output}).out.contains("--rack-pattern"));
        const test::Finished racked =
            runFaultmap({"import", fabric, "-o", output, "--rack-pattern", "^gpu0([1-2])", "--json"});
        QCOMPARE(racked.json().value("cluster").toObject().value("racks"), 2);

        QCOMPARE(runFaultmap({"import", dumps.path(), "-o", fabric}).exitCode, 2);
        QCOMPARE(test::contentsOf(fabric), test::contentsOf(m_dump));
    }

    void rewritesAClusterFileUnchanged()
    {
        const QString first = runFaultmap({"import", m_dump, "-o", "-"}).out;
        QCOMPARE(runFaultmap({"import", "-", "-o", "-"}, first.toUtf8()).out, first.mid(first.indexOf("faultmap: 1")));
    }

    void namesABadOption()
    {
        for (const QStringList& option : {QStringList{"--speed", "fast"},
                                          {"--speed", "0G"},
                                          {"--rack-pattern", "("},
                                          {"--rack-pattern", "r1"},
                                          {"--column", "colour=A"},
                                          {"--json"}}) {
            const test::Finished run = runFaultmap(QStringList{"import", m_dump, "-o", "-"} + option);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains(option.front()), qPrintable(run.err));
        }
    }

    void inspectsAFileThatMakesNoCluster()
    {
        const QByteArray queue =
            "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n7 batch alpha ann R 1:00 2 n[1-2]\n";
        const QJsonObject result = runFaultmap({"inspect", "-", "--json"}, queue).json();
        QCOMPARE(result["found"]["jobs"]["count"], 1);
        QCOMPARE(result["found"]["hosts"]["names"], QJsonArray({"n1", "n2"}));
        QVERIFY(!result.contains("cluster"));
        QVERIFY(runFaultmap({"inspect", m_dump}).out.contains("gpu[01-08]"));
    }

private:
    test::ScratchFolder m_folder;
    QString m_dump = test::dataFile("ibnetdiscover/sim-before.txt");
};

FAULTMAP_TEST(ImportCommandTest)
#include "import_command_test.moc"
