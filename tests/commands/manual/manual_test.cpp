#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace faultmap;
using test::runFaultmap;

class ManualTest : public QObject {
    Q_OBJECT

    static QString withAtlas(QString line)
    {
        return line.replace("ATLAS", '"' + test::projectFile("samples/atlas.yaml") + '"');
    }

    /// The kind of completion, then the words.
    static QStringList offered(const QString& line)
    {
        QStringList words = runFaultmap({"completion", "--for", withAtlas(line)}).out.split('\n', Qt::SkipEmptyParts);
        for (QString& word : words)
            word = word.section('\t', 0, 0);
        return words;
    }

    static QStringList captures(const QString& text, const QString& pattern)
    {
        QStringList found;
        for (auto matches = QRegularExpression(pattern).globalMatch(text); matches.hasNext();)
            found << matches.next().captured(1);
        return found;
    }

    /// What the bash script would put in place of `word`.
    static QString bashReply(const QString& line, const QString& word)
    {
        const QString script =
            "source <(\"$0\" completion bash); COMP_LINE=$1 COMP_POINT=${#1} _faultmap \"$0\" \"$2\";"
            "echo \"${COMPREPLY[*]}\"";
        QProcess bash;
        bash.start("bash", {"-c", script, QCoreApplication::applicationDirPath() + "/faultmap", withAtlas(line), word});
        bash.waitForFinished(120'000);
        return QString::fromUtf8(bash.readAllStandardOutput()).trimmed();
    }

private slots:
    void manPageAndCompletionHaveAllThatTheHelpHas()
    {
        const QString page = runFaultmap({"manual"}).out;
        QVERIFY(page.startsWith(".TH FAULTMAP 1 "));
        QVERIFY2(!page.contains('\''), "roff would set it as a quote that no shell accepts");
        const QString listing = runFaultmap({"--help"}).out.section("Commands:", 1).section("\n\n", 0, 0);
        const QStringList commands = captures(listing, "\n  (\\w+)");
        QVERIFY(commands.contains("impact"));
        QCOMPARE(offered("faultmap ").mid(1), commands);

        const QString plain = QString(page).replace("\\-", "-");
        const QString common = plain.section(".SH OPTIONS", 1).section(".SH", 0, 0);
        for (const QString& command : commands) {
            const QStringList options = captures(runFaultmap({command, "--help"}).out, "\n  (?:-\\w, )?(--[\\w-]+)");
            QCOMPARE(offered("faultmap " + command + " -").mid(1), options);
            const QString part = plain.section(".SS faultmap " + command, 1).section("\n.S", 0, 0);
            QVERIFY2(!part.isEmpty(), qPrintable(command));
            QCOMPARE(captures(part + common, "\n\\.B (?:-\\w, )?(--[\\w-]+)"), options + QStringList{"--version"});
        }
    }

    void completes_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* line, const char* expected) { QTest::newRow(line) << QString(expected); };
        row("faultmap imp", "files impact import");
        row("faultmap help sw", "words sweep");
        row("faultmap --ver", "words --version");
        row("faultmap --lang ", "words en zh_CN");
        row("faultmap --lang en swe", "files sweep");
        row("faultmap impact ", "files");
        row("faultmap impact -- -", "files");
        row("faultmap --watch ", "folders");
        row("faultmap export ATLAS -o ", "files");
        row("faultmap export --health a b ", "files");
        row("faultmap new rail", "words rail-optimized rail-only");
        row("faultmap sweep ATLAS --top ", "words");
        row("faultmap sweep ATLAS --kinds switch,ca", "words switch,cable");
        row("faultmap drill ATLAS --alert ", "words yes no");
        row("faultmap impact --speed 400G ATLAS --fail feed", "words feed-a feed-b");
        row("faultmap ATLAS --fail='feed", "words --fail=feed-a --fail=feed-b");
        row("faultmap impact ATLAS --degrade gpu03/nic2", "words gpu03/nic2=");
        row("faultmap impact ATLAS --pause gpu03/nic2", "words gpu03/nic2@");
        row("faultmap impact ATLAS --fail leaf3-0--spine1", "words leaf3-0--spine1");
        row("faultmap impact ATLAS --fail r1--", "words");
        row("faultmap impact ATLAS --scenario leaf-and", "words leaf-and-spine");
        row("faultmap edit ATLAS --job pre", "words pretrain");
        row("faultmap impact no-such-file --fail ", "words");
        row("faultmap impact - --fail ", "words");
    }

    void completes()
    {
        QFETCH(QString, expected);
        QCOMPARE(offered(QTest::currentDataTag()).join(' '), expected);
    }

    void offersWhatExportAccepts()
    {
        const test::ScratchFolder folder;
        for (const QString option : {"--view", "--colour-by", "--paper"}) {
            const test::Finished run = runFaultmap(
                {"export", test::projectFile("samples/atlas.yaml"), "-o", folder.path("a.pdf"), option, "?"});
            const QString choices = offered("faultmap export ATLAS " + option + ' ').mid(1).join(", ");
            QVERIFY2(run.err.contains("one of " + choices + ", not"), qPrintable(run.err));
        }
    }

    void bashReplacesOnlyItsOwnPartOfTheWord()
    {
        QCOMPARE(bashReply("faultmap swe", "swe"), "sweep");
        QCOMPARE(bashReply("faultmap impact ATLAS --fail=feed", "feed"), "feed-a feed-b");
        QCOMPARE(bashReply("faultmap impact ATLAS --fail rail:3", "3"), "3");
    }

    void bashQuotesNamesFromAFile()
    {
        const test::ScratchFolder folder;
        const QString path = folder.write(
            "odd.yaml", test::contentsOf(test::projectFile("samples/atlas.yaml")).replace("leaf-and-spine", "x$(y)"));
        QCOMPARE(bashReply("faultmap impact '" + path + "' --scenario x", "x"), "x\\$\\(y\\)");
    }

    void refusesAnUnknownShell()
    {
        const test::Finished run = runFaultmap({"completion", "csh"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("bash, zsh, fish"));
        QCOMPARE(runFaultmap({"completion"}).exitCode, 2);
    }
};

FAULTMAP_TEST(ManualTest)
#include "manual_test.moc"
