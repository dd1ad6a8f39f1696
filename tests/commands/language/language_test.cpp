#include "app/commands/text_table.h"
#include "model/wording/figures.h"
#include "model/wording/language/language.h"
#include "model/wording/sentence.h"
#include "tests/commands/run_program.h"
#include "tests/support/english_leaks.h"
#include "tests/support/files.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

using namespace faultmap;

class LanguageTest : public QObject {
    Q_OBJECT

    /// Runs a command line in the scratch folder. `@` stands for the folder of the samples.
    static test::Finished spoken(const char* language, const QString& line)
    {
        QStringList words = line.split(' ').replaceInStrings("@", test::projectFile("samples/"));
        return test::runFaultmap(words << "--lang" << language);
    }

    static QString leaksIn(const QString& text) { return test::englishLeaksIn(text).join('\n'); }

    void writeClusterWithChineseNames() const
    {
        QByteArray text = test::contentsOf(test::projectFile("samples/atlas.yaml"));
        text.replace("name: atlas", "name: 长风一号")
            .replace("pretrain", "大模型预训练")
            .replace("research", "人工智能部门");
        text.replace("gpu[", "节点[").replace("gpu0", "节点0").replace("gpu2", "节点2").replace("leaf3-", "网络3-");
        QDir().mkpath("机房");
        m_folder.write("机房/集群.yaml", text.replace("leaf[1-4]-[0-7]", "leaf[1,2,4]-[0-7],网络3-[0-7]"));
    }

    test::ScratchFolder m_folder;
    QString m_startedIn = QDir::currentPath();

private slots:
    void initTestCase() { QDir::setCurrent(m_folder.path()); }
    void cleanupTestCase() { QDir::setCurrent(m_startedIn); }

    void cleanup()
    {
        qputenv("LC_ALL", "C.UTF-8");
        for (const char* variable : {"LANGUAGE", "LC_MESSAGES", "LANG"})
            qunsetenv(variable);
    }

    void followsTheLocale_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<bool>("isChinese");
        for (const char* each : {"LANG=zh_CN.UTF-8", "LANG=zh_SG.utf8", "LANG=zh-Hans", "LANG=en_US LC_MESSAGES=zh_CN",
                                 "LANG=en_US.UTF-8 LANGUAGE=de:zh_CN:en", "LANG=zh_TW.UTF-8 LANGUAGE=zh_TW:zh_CN"})
            QTest::newRow(each) << each << true;
        for (const char* each : {"LANG=zh_TW.UTF-8", "LANG=de_DE.UTF-8", "LANG=zh_CN.UTF-8 LC_ALL=C", "LANG=zh_CN.GBK",
                                 "LANG=zh_CN.UTF-8 LANGUAGE=en", "LANG=C LANGUAGE=zh_CN"})
            QTest::newRow(each) << each << false;
    }

    void followsTheLocale()
    {
        QFETCH(QString, variables);
        QFETCH(bool, isChinese);
        qunsetenv("LC_ALL");
        for (const QString& variable : variables.split(' '))
            qputenv(qPrintable(variable.section('=', 0, 0)), variable.section('=', 1).toUtf8());
        const test::Finished run = test::runFaultmap({"info", "--help"});
        QVERIFY2(run.out.startsWith(isChinese ? "用法：" : "Usage: "), qPrintable(run.out));
        QVERIFY(test::runFaultmap({"--lang=en", "info", "--help"}).out.startsWith("Usage: "));
    }

    void refusesALanguageThatItDoesNotSpeak()
    {
        const test::Finished run = spoken("fr", "info @atlas.yaml");
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(R"(--lang expects one of en, zh_CN, not "fr")"), qPrintable(run.err));
    }

    void tellsEnglishFromNames()
    {
        QCOMPARE(leaksIn("作业 pretrain 中断\n8 GPUs are down\n运行 faultmap info x --json\nleaf-and-spine 场景"),
                 "8 GPUs are down");
    }

    void commandsSpeakOnlyChinese_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"--help", "info @dumps", "impact @atlas.yaml --scenario leaf-and-spine --all",
              "impact @atlas.yaml --fail x", "impact @atlas.yaml --scenario pause-storm --fail lustre,gpu25",
              "sweep @atlas.yaml", "check @atlas.yaml", "compare @atlas.yaml @inference-pd.yaml", "place @atlas.yaml",
              "drill @atlas.yaml --kind host", "inspect @dumps/squeue.txt", "health @atlas.yaml @atlas-snapshot.prom",
              "new dual-tor --gpus 64 -o n.yaml", "triage @atlas.yaml @incidents/two-faults",
              "triage @atlas.yaml @incidents/straggler"})
            QTest::newRow(line) << line;
    }

    void commandsSpeakOnlyChinese()
    {
        QFETCH(QString, line);
        const test::Finished run = spoken("zh_CN", line);
        QVERIFY((run.out + run.err).contains(QRegularExpression(R"(\p{Han})")));
        QCOMPARE(leaksIn(run.out + run.err), "");
    }

    void reportsSpeakOnlyChinese_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("term");
        QTest::newRow("design review") << "--fail leaf3-0"
                                       << "收敛比";
        QTest::newRow("incident") << "--health @incidents/straggler"
                                  << "慢节点";
        QTest::newRow("acceptance") << "--drills"
                                    << "演练";
    }

    void reportsSpeakOnlyChinese()
    {
        QFETCH(QString, options);
        QFETCH(QString, term);
        QCOMPARE(spoken("zh_CN", "report @atlas.yaml -o report.pdf --force " + options).exitCode, 0);
        const QString text = test::pagesOfPdf("report.pdf").join('\n');
        QVERIFY(text.contains(term));
        QCOMPARE(leaksIn(text), "");
    }

    void whatProgramsReadIsTheSameInBothLanguages_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"impact @atlas.yaml --fail leaf3-0 --max-stopped-gpus 0 --json", "check @atlas.yaml --json",
              "triage @atlas.yaml @incidents/dead-leaf --json", "sweep @atlas.yaml --kinds rack --csv -",
              "compare @atlas.yaml @inference-pd.yaml --csv -", "import @dumps -o -", "place @atlas.yaml -o -",
              "new rail-optimized --gpus 256 --example-load -o -",
              "edit @atlas.yaml --job trial --set gpus=gpu31 -o -"})
            QTest::newRow(line) << line;
    }

    void whatProgramsReadIsTheSameInBothLanguages()
    {
        QFETCH(QString, line);
        const test::Finished english = spoken("en", line);
        const test::Finished chinese = spoken("zh_CN", line);
        QVERIFY2(english.out.size() > 200, qPrintable(english.err));
        QCOMPARE(chinese.out, english.out);
        QCOMPARE(chinese.exitCode, english.exitCode);
    }

    void aHistoryReadsInEitherLanguage()
    {
        m_folder.write("kept.yaml", test::contentsOf(test::projectFile("samples/atlas.yaml")));
        spoken("zh_CN", "health kept.yaml @incidents/gpu-off-the-bus --save");
        spoken("en", "health kept.yaml @incidents/gpu-off-the-bus --save");
        for (const QString number : {"1", "2"}) {
            const QString english = spoken("en", "history kept.yaml --show " + number).out;
            QVERIFY2(english.contains("logged Xid 79") && !english.contains(QRegularExpression(R"(\p{Han})")),
                     qPrintable(english));
            const QString chinese = spoken("zh_CN", "history kept.yaml --show " + number).out;
            QVERIFY(chinese.contains("Xid 79"));
            QCOMPARE(leaksIn(chinese), "");
        }
    }

    /// The file is invented.
    void aStoredHistoryKeepsItsChinese()
    {
        m_folder.write("stored.yaml", test::contentsOf(test::projectFile("samples/atlas.yaml")));
        m_folder.write("stored.faultmap.db",
                       test::contentsOf(test::dataFile("formats/history-v1-translations.faultmap.db")));
        QVERIFY(spoken("zh_CN", "history stored.yaml --show 1").out.contains("gpu17/gpu0 温度为 95 °C"));
        QVERIFY(spoken("en", "history stored.yaml --show 1").out.contains("gpu17/gpu0 is at 95 °C"));
    }

    void chineseNamesWorkInThePlainestLocaleAndAreFoundInAPdf()
    {
        writeClusterWithChineseNames();
        qputenv("LC_ALL", "C");
        const test::Finished run = test::runFaultmap({"impact", "机房/集群.yaml", "--fail", "节点03"});
        QCOMPARE(run.err, "");
        QVERIFY2(run.out.contains("大模型预训练 (人工智能部门, 128 GPUs)"), qPrintable(run.out));

        QCOMPARE(spoken("en", "export 机房/集群.yaml --fail 节点03,网络3-0 -o 机房/影响.pdf").err.count("warning"), 0);
        cleanup();
        const QString text = test::pagesOfPdf("机房/影响.pdf").join('\n');
        for (const char* name : {"长风一号", "大模型预训练", "人工智能部门", "节点03", "网络3-0"})
            QVERIFY2(text.contains(name), name);
    }

    void columnsAlignAroundWideCharacters()
    {
        QCOMPARE(alignedColumns({{"节点，a", "1"}, {"\x1b[1mgpu\x1b[0m", "2"}}, 0),
                 "节点，a  1\n\x1b[1mgpu\x1b[0m      2\n");
    }

    void spacesAndFiguresFollowChineseUsage()
    {
        setLanguage(Language::English);
        const LanguageScope chinese(Language::Chinese);
        QCOMPARE(filled("%1共用，影响 %2。", {QString("RoCE"), QString("存储")}), "RoCE 共用，影响存储。");
        QCOMPARE(filled("%1 %2", {QString("已停止。"), QString("gpu03 宕机")}), "已停止。gpu03 宕机");
        QCOMPARE(translated(Message("expected %1, but found %2", "8", "“ 八”")), "应为 8，实际为“ 八”");
        QCOMPARE(figures::large(1'250'000), "125 万");
        QCOMPARE(figures::large(3e8), "3 亿");
    }
};

FAULTMAP_TEST(LanguageTest)
#include "language_test.moc"
