#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class EditCommandTest : public QObject {
    Q_OBJECT

    static QString atlasText() { return test::contentsOf(test::projectFile("samples/atlas.yaml")); }
    static test::Finished edit(const QString& options, const QString& text = atlasText())
    {
        return test::runFaultmap(QStringList{"edit", "-", "-o", "-"} + options.split(' '), text.toUtf8());
    }

private slots:
    void changesKeysAndWorksOutDpAgain()
    {
        QCOMPARE(edit("--job pretrain --set hosts=gpu[01-08]").out,
                 atlasText().replace("gpus: gpu[01-16]", "gpus: gpu[01-08]").replace("dp: 8, pp: 2", "pp: 2"));
        QCOMPARE(edit("--service chat --set replicas.d[0-3].rps=60").out, atlasText().replace("rps: 50,", "rps: 60,"));
    }

    void addsAndRemoves()
    {
        const test::Finished added =
            edit("--service 客服 --set replicas.r[0-1].hosts=gpu[30-31] --set replicas.r[0-1].rps=5 --set rps=4");
        QVERIFY2(added.out.contains("      - {name: \"r[0-1]\", gpus: \"gpu[30-31]\", rps: 5}\n"),
                 qPrintable(added.out));
        QVERIFY(added.err.contains("shares GPUs with"));
        QCOMPARE(edit("--service 客服 --remove", added.out).out, atlasText());
    }

    void replacesItsInputOnlyWhenForced()
    {
        const test::ScratchFolder folder;
        const QByteArray windowsText = atlasText().toUtf8().replace("\n", "\r\n");
        const QString path = folder.write("a.yaml", windowsText);
        const QStringList words{"edit", path, "--tenant", "vision", "--set", "critical=true", "-o", path};
        QCOMPARE(test::runFaultmap(words).exitCode, 2);
        QCOMPARE(test::contentsOf(path), windowsText);
        QVERIFY(test::runFaultmap(words + QStringList{"--force"}).out.startsWith("Changed vision."));
        QCOMPARE(test::contentsOf(path), QByteArray(windowsText).replace("vision}", "vision, critical: true}"));
    }

    void refusesWhatWouldNotOpen()
    {
        for (const auto& [options, reason] : {std::pair("--job pretrain --set stpe=1s", "step"),
                                              std::pair("--job pretrain --set parallel.tp=7", "parallel: tp x cp"),
                                              std::pair("--job pretrain --set step", "KEY=VALUE"),
                                              std::pair("--service chat --remove", "decode-lost-at-peak"),
                                              std::pair("--job nobody --remove", "nothing to remove"),
                                              std::pair("--job a --tenant b", "exactly one")}) {
            const test::Finished refused = edit(options);
            QCOMPARE(refused.exitCode, 2);
            QCOMPARE(refused.out, "");
            QVERIFY2(refused.err.contains(reason), qPrintable(refused.err));
        }
    }
};

FAULTMAP_TEST(EditCommandTest)
#include "edit_command_test.moc"
