#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

using namespace faultmap;

class NewCommandTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateWorksUnaskedAndCountsAsInfoDoes()
    {
        const test::ScratchFolder folder;
        const QString path = folder.path("new.yaml");
        for (const char* kind :
             {"rail-optimized", "top-of-rack", "dual-tor", "rail-only", "multi-plane", "dragonfly", "nvl72"}) {
            QJsonObject made = test::runFaultmap({"new", kind, "--example-load", "-o", path, "--json"}).json();
            QCOMPARE(made.take("template").toString(), kind);
            QCOMPARE(made, test::runFaultmap({"info", path, "--json"}).json());
            QVERIFY2(made["warnings"].toArray().isEmpty(), kind);
            QVERIFY(made["jobs"].toInt() >= 2);
        }
    }

    void printsTheCountsAndWritesAShortFileThatSaysWhatMadeIt()
    {
        const test::ScratchFolder folder;
        const QString path = folder.path("big.yaml");
        const test::Finished run = test::runFaultmap({"new", "rail-optimized", "--gpus", "16384", "-o", path});
        QVERIFY2(run.out.contains("1,280: 512 leaves, 512 spines and 256 cores"), qPrintable(run.out));
        const QByteArray file = test::contentsOf(path);
        QVERIFY(file.startsWith("# faultmap new rail-optimized --gpus 16384 --radix 64 --speed 400G\n"));
        QVERIFY(file.count('\n') < 700);
    }

    void theJobInTheCommentOfABareDesignWorks()
    {
        QString file = test::runFaultmap({"new", "nvl72", "-o", "-"}).out;
        file += "jobs:\n" + file.section('\n', 4, 4).mid(2) + '\n';
        QCOMPARE(test::runFaultmap({"info", "-", "--json"}, file.toUtf8()).json()["jobs"].toInt(), 1);
    }

    void refusesWhatCannotBeBuiltAndWritesNothing()
    {
        const test::ScratchFolder folder;
        const QString path = folder.path("no.yaml");
        const std::vector<std::pair<QString, QString>> refusals{
            {"rail-optimized --gpus 1000", "the nearest possible sizes are 768 and 1024"},
            {"rail-optimized --gpus 2304", "the nearest possible sizes are 2048 and 3072"},
            {"rail-optimized --gpus 2000000000", "the nearest possible size is 65536"},
            {"nvl72 --gpus 100", "72 and 144"},
            {"nvl72 --radix 32", "the nearest possible radix is 36"},
            {"nvl72 --hosts-per-rack 4", "holds 18 hosts"},
            {"top-of-rack --hosts-per-rack 8", "the nearest possible radix is 128"},
            {"multi-plane --planes 3", "2, 4 or 8"},
            {"dragonfly --planes 2", "only to multi-plane"},
            {"dragonfly --speed 400", "--speed"},
            {"dragonfly --gpus 0", "--gpus"},
            {"dual-tor --oversubscription 0.5", "from 1 to 64"},
            {"rail-optimised", "rail-optimized"}};
        for (const auto& [call, says] : refusals) {
            const test::Finished run = test::runFaultmap(QStringList{"new", "-o", path} + call.split(' '));
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains(says), qPrintable(run.err));
            QVERIFY(!QFile::exists(path));
        }
    }

    void replacesItsOwnOutputButNotAnEditedDesign()
    {
        const test::ScratchFolder folder;
        const QString path = folder.path("mine.yaml");
        const QString name = "it's <b>$(x)</b> --name 集群";
        const QStringList call{"new", "rail-only", "--name", name, "-o", path};
        QCOMPARE(test::runFaultmap(call).exitCode, 0);
        QCOMPARE(test::runFaultmap(call).exitCode, 0);
        QCOMPARE(test::runFaultmap({"info", path, "--json"}).json()["name"].toString(), name);

        const QByteArray edited = test::contentsOf(path) + "spares: gpu01\n";
        folder.write("mine.yaml", edited);
        QVERIFY(test::runFaultmap(call).err.contains("--force"));
        QCOMPARE(test::contentsOf(path), edited);
        QCOMPARE(test::runFaultmap(call + QStringList{"--force"}).exitCode, 0);
        QVERIFY(test::contentsOf(path) != edited);
    }
};

FAULTMAP_TEST(NewCommandTest)
#include "new_command_test.moc"
