#include "app/commands/parsing.h"
#include "tests/commands/run_program.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace faultmap;
using test::runFaultmap;

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void printsItsVersion()
    {
        const test::Finished run = runFaultmap({"--version"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.contains(QRegularExpression(R"(\Afaultmap \d+\.\d+\.\d+\n\z)")));
    }

    void everyCommandHasHelpWithAnExample()
    {
        const test::Finished overview = runFaultmap({"--help"});
        QCOMPARE(overview.exitCode, 0);
        const QStringList lines = overview.out.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(lines.size() >= 3);
        for (const QString& line : lines) {
            const QString name = line.trimmed().section(' ', 0, 0);
            const test::Finished help = runFaultmap({name, "--help"});
            QCOMPARE(help.exitCode, 0);
            QVERIFY2(help.out.section("Examples:", 1).contains("faultmap " + name), qPrintable(name));
            QCOMPARE(runFaultmap({"help", name}).out, help.out);
        }
    }

    void refusesBadUsage_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* words, const char* message) { QTest::newRow(words) << words << message; };
        row("imapct ATLAS", R"(did you mean "impact"?)");
        row("help inf", R"(did you mean "info"?)");
        row("impact", "CLUSTER is missing");
        row("impact ATLAS --fial spine1", R"(did you mean "--fail"?)");
        row("impact ATLAS --fail", "--fail needs a value");
        row("impact ATLAS --fail --json", "--fail needs a value");
        row("impact ATLAS --fail=", "--fail needs a value");
        row("impact ATLAS --fail spine1 spine2", R"("spine2" is one argument too many)");
        row("impact ATLAS --json=yes", "--json takes no value");
        row("impact ATLAS --fail spien1", R"(did you mean "spine1"?)");
        row("impact ATLAS --degrade spine1", "--degrade spine1: ");
        row("impact ATLAS --overload spine1=2", "--overload spine1=2: ");
        row("impact ATLAS --scenario any", "has no saved scenarios");
        row("impact ATLAS --max-stopped-gpus -1", "takes a whole number");
        row("impact ATLAS --max-stopped-gpus 1 --max-stopped-gpus 2", "only once");
        row("info ATLAS --gpus-per-host eight", R"(not "eight")");
        row("info absent.yaml", "absent.yaml");
        row("import ATLAS", "--output CLUSTER is missing");
        row("import ATLAS -o --force", "--output needs a value");
    }

    void refusesBadUsage()
    {
        QFETCH(QString, words);
        QFETCH(QString, message);
        const test::Finished run = runFaultmap(words.split(' ').replaceInStrings("ATLAS", test::caseCluster("atlas")));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void anOptionTakesSeveralValuesUpToTheNextOption()
    {
        const Command command{
            .arguments = {{"FILE", {}, Argument::Count::Any}},
            .options = {{"health", Option::Takes::SeveralValues, "FILE"}, {.name = "json"}},
        };
        const Parsed<Invocation> parsed =
            parseInvocation(command, {"a", "--health", "b=1", "-", "--json", "c", "--health=d", "e", "--", "--json"});
        QVERIFY(parsed);
        QCOMPARE(parsed->values("health"), QStringList({"b=1", "-", "d", "e"}));
        QCOMPARE(parsed->arguments, QStringList({"a", "c", "--json"}));
        QVERIFY(parsed->has("json"));
    }
};

FAULTMAP_TEST(UsageTest)
#include "usage_test.moc"
