#include "model/formats/cluster_file/scenario_saving.h"

#include "model/cluster/fault_spelling.h"
#include "model/formats/loading.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QStringEncoder>
#include <QTest>

using namespace faultmap;

class ScenarioSavingTest : public QObject {
    Q_OBJECT

    static inline const QByteArray head = "# Ours.\nfaultmap: 1\nswitches:\n  - name: s[1-3]   # three\n";
    static inline const QByteArray block = "  - name: night\n    faults:\n      - fail: s1\n      - loss: \"s2=1%\"\n";
    static inline const QByteArray flow = R"({name: night, faults: [{fail: s1}, {loss: "s2=1%"}]})";

    test::ScratchFolder m_folder;

    QString file() const { return m_folder.path("lab.yaml"); }

    /// Opens `opened`, and saves two faults when the file holds `onDisk`. Returns the message, if any.
    QString save(const QByteArray& opened, const QByteArray& onDisk, const std::string& name = "night")
    {
        const auto loaded = loadCluster(m_folder.write("lab.yaml", opened));
        if (!loaded.value)
            return "cannot open: " + QString::fromStdString(loaded.diagnostics.back().message.text());
        const Cluster& cluster = loaded.value->cluster;
        const Faults faults{*parseFault(cluster, FaultKind::Fail, "s1"),
                            *parseFault(cluster, FaultKind::Loss, "s2=1%")};
        const auto problem = saveScenario(m_folder.write("lab.yaml", onDisk), cluster, {name, faults});
        return problem ? QString::fromStdString(problem->message.text()) : QString();
    }

    static QByteArray gzip(const QStringList& arguments, const QByteArray& input)
    {
        QProcess process;
        process.start("gzip", arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private slots:
    void changesNothingElse_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << head + before << head + after;
        };
        const QByteArray day = "scenarios:\n  - name: day\n    faults:\n      - fail: s3\n";
        const QByteArray flowDay = "{name: 'it''s, ]', faults: [{fail: s3}]}";
        row("no key", "", "\nscenarios:\n" + block);
        row("no final newline", "name: x", "name: x\n\nscenarios:\n" + block.chopped(1));
        row("last comment", "# End.\n\n", "# End.\n\nscenarios:\n" + block + "\n");
        row("end marker", "...\n# After.\n", "\nscenarios:\n" + block + "...\n# After.\n");
        row("prompt below", "ops@login:~$ \n", "\nscenarios:\n" + block + "ops@login:~$ \n");
        row("no value", "scenarios: # none\nname: x\n", "scenarios: # none\n" + block + "name: x\n");
        row("null", "scenarios: null\n", "scenarios:\n" + block);
        row("empty list", "scenarios: [ ]  # none\n", "scenarios:  # none\n" + block);
        row("empty list with a comment", "scenarios: [ # none\n  ]\n", "scenarios: [" + flow + " # none\n  ]\n");
        row("block", day, day + block);
        row("in the middle", day + "      # - fail: s2\n\n# Next.\nname: x\n",
            day + "      # - fail: s2\n" + block + "\n# Next.\nname: x\n");
        row("dashes under the key", "scenarios:\n- " + flowDay + "\nname: x\n",
            "scenarios:\n- " + flowDay + "\n- name: night\n  faults:\n  - fail: s1\n  - loss: \"s2=1%\"\nname: x\n");
        row("flow", "scenarios: [" + flowDay + "] # c\n", "scenarios: [" + flowDay + ", " + flow + "] # c\n");
        row("flow on lines", "scenarios: [\n  " + flowDay + " # it's ]\n]\n",
            "scenarios: [\n  " + flowDay + ", # it's ]\n  " + flow + "\n]\n");
        row("flow with a last comma", "scenarios: [\n  " + flowDay + ",\n]\n",
            "scenarios: [\n  " + flowDay + ",\n  " + flow + ",\n]\n");
        row("apostrophe", "scenarios: [{name: Bo's, faults: [{fail: s3}]}]\n",
            "scenarios: [{name: Bo's, faults: [{fail: s3}]}, " + flow + "]\n");

        const QByteArray night = "scenarios:\n  - name: night # bad\n    faults:";
        const QByteArray other = "  - " + flowDay + '\n';
        row("replace block", night + "\n    # Why.\n    - fail: s3\n    - fail: 's1' # old\n    - fail: s2\n" + other,
            night + "\n    # Why.\n    - fail: 's1' # old\n    - loss: \"s2=1%\"\n" + other);
        row("replace with more", night + " [fail: s3]\n" + other, night + " [{fail: s1}, {loss: \"s2=1%\"}]\n" + other);
        row("replace with fewer", night + " [fail: s1, fail: s2, loss: s2=0.01, fail: s3]\n",
            night + " [fail: s1, loss: s2=0.01]\n");
        row("replace with the same", "scenarios:\n" + block, "scenarios:\n" + block);
        QTest::newRow("indented file") << QByteArray("  faultmap: 1\n  switches: [name: \"s[1-3]\"]\n")
                                       << QByteArray(
                                              "  faultmap: 1\n  switches: [name: \"s[1-3]\"]\n\n  scenarios:\n    " +
                                              block.trimmed().replace("\n", "\n  ") + '\n');
    }

    void changesNothingElse()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(save(before, before), QString());
        QCOMPARE(QString(test::contentsOf(file())), QString(after));
    }

    void jsonStaysJson()
    {
        const QByteArray json = "{\n\t\"faultmap\": 1,\n\t\"switches\": [{\"name\": \"s[1-3]\"}]\n}\n";
        QCOMPARE(save(json, json), QString());
        const QByteArray once = test::contentsOf(file());
        QCOMPARE(save(once, once, "day"), QString());
        const QJsonDocument saved = QJsonDocument::fromJson(test::contentsOf(file()));
        QCOMPARE(saved["scenarios"][1]["faults"][0]["fail"].toString(), "s1");
    }

    void keepsEncodingAndLineEnds()
    {
        const QString before = head + "# 机房的交换机\n";
        const QString after = before + "\nscenarios:\n" + QString(block).replace("night", "\"夜间\"");
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GB18030"}) {
            for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                for (const bool marked : {false, true}) {
                    if (!marked && encoding == std::string_view("UTF-32LE"))
                        continue;
                    const auto stored = [&](QString text) -> QByteArray {
                        text.replace('\n', lineEnd);
                        return QStringEncoder(encoding)(marked ? text.prepend(QChar::ByteOrderMark) : text);
                    };
                    QCOMPARE(save(stored(before), stored(before), "夜间"), QString());
                    QCOMPARE(test::contentsOf(file()), stored(after));
                }
            }
        }
    }

    void keepsGzip()
    {
        const QByteArray zipped = gzip({}, head);
        QCOMPARE(save(zipped, zipped), QString());
        QCOMPARE(gzip({"-d"}, test::contentsOf(file())), head + "\nscenarios:\n" + block);
    }

    void oddNamesStayText()
    {
        for (const std::string name :
             {"007", "no", "null", "~", "a: b # c", "*x", "{[,", "\"'\\", "%1", "a\nb: c", "- x"}) {
            for (const QByteArray& text : {head, QByteArray(head + "scenarios: [" + flow + "]\n")}) {
                QCOMPARE(save(text, text, name), QString());
                const auto loaded = loadCluster(file());
                QVERIFY(loaded.value && loaded.value->cluster.scenarios.back().name == name);
            }
        }
    }

    void keepsWhatWasAddedMeanwhile()
    {
        const QByteArray onDisk = QByteArray(head).replace("s[1-3]", "s[0-9]");
        QCOMPARE(save(head, onDisk), QString());
        QCOMPARE(test::contentsOf(file()), onDisk + "\nscenarios:\n" + block);
    }

    void leavesTheFileAlone_data()
    {
        QTest::addColumn<QByteArray>("onDisk");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* reason, const QByteArray& onDisk, const char* name = "night") {
            QTest::newRow(reason) << onDisk << name << reason;
        };
        row("never closed", head + "name: \"x\n");
        row("no longer fits", QByteArray(head).replace("s[1-3]", "s[2-3]"));
        row("means other parts",
            QByteArray(head).replace("s[1-3]", "s[2-3]") + "risk_groups: [{name: s1, members: s3}]\n");
        row("not a cluster file", "Switch 36 \"S-1\"\n");
        row("anchor", head + "scenarios:\n- {name: night, faults: &f [fail: s3]}\n- {name: day, faults: *f}\n");
        row("windows-1252", head + "# Z\xFCrich\n", "夜间");
        row("terminal escapes", "\x1B[0m" + head);
        row("needs a name", head, " ");
    }

    void leavesTheFileAlone()
    {
        QFETCH(QByteArray, onDisk);
        QFETCH(QString, name);
        QFETCH(QString, reason);
        const QString message = save(head, onDisk, name.toStdString());
        QVERIFY2(message.startsWith("the scenario was not saved: ") && message.contains(reason), qPrintable(message));
        QCOMPARE(test::contentsOf(file()), onDisk);
    }
};

FAULTMAP_TEST(ScenarioSavingTest)
#include "scenario_saving_test.moc"
