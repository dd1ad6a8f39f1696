#include "app/export/report/report.h"
#include "model/domains/baseline/communication.h"
#include "model/formats/loading.h"
#include "model/store/drills/drill_store.h"
#include "model/store/history_path.h"
#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

#define VERIFY_PRINTS(text, wanted) QVERIFY2((text).simplified().contains(wanted), qPrintable((text).left(6000)))

class ReportTest : public QObject {
    Q_OBJECT

    static QString atlas() { return test::projectFile("samples/atlas.yaml"); }

    static std::shared_ptr<const Study> studyOf(const QString& path)
    {
        return *Study::create(std::make_shared<const Cluster>(loadCluster(path, {}).value->cluster));
    }

    QString pdf() const { return m_folder.path("report.pdf"); }

    QStringList reported(const QStringList& arguments)
    {
        QFile::remove(pdf());
        const test::Finished run = test::runFaultmap(QStringList{"report", "-o", pdf()} + arguments);
        if (run.exitCode != 0)
            qWarning().noquote() << run.err;
        return test::pagesOfPdf(pdf());
    }

    QStringList printed(Manuscript text)
    {
        const auto study = studyOf(test::caseCluster("one-nic"));
        const Scene scene{study, std::make_shared<const Impact>(study->engine().evaluate({}))};
        return test::pagesOfPdf(m_folder.write("text.pdf", renderReport({.text = std::move(text), .plates = {scene}})));
    }

    /// Checks each line of the contents against the page that it names, and returns how many there are.
    static int checkedContents(const QStringList& pages)
    {
        const QStringList lines = pages.join(QString()).section(QRegularExpression("\n *Contents\n"), 1).split('\n');
        int entries = 0;
        for (const QString& line : lines) {
            const QRegularExpressionMatch entry = QRegularExpression("^ *(\\S.*\\S)  +(\\d+)$").match(line);
            if (line.trimmed().isEmpty())
                continue;
            if (!entry.hasMatch() || line.contains("Faultmap ·"))
                break;
            const QRegularExpression heading("^ *" + QRegularExpression::escape(entry.captured(1)) + "($| +[A-Z])",
                                             QRegularExpression::MultilineOption);
            if (!pages.value(entry.captured(2).toInt() - 1).contains(heading)) {
                qWarning() << "Not on its page:" << line;
                return 0;
            }
            ++entries;
        }
        return entries;
    }

    test::ScratchFolder m_folder;

private slots:
    void eachReportLeadsWithItsConclusionsAndHasTrueContents_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QStringList>("firstPage");
        QTest::addColumn<QStringList>("later");
        QTest::addColumn<int>("entries");
        QTest::newRow("design review")
            << QStringList{"--paper", "letter", "--fail", "leaf3-0"}
            << QStringList{"Design review: atlas",
                           "Not ready",
                           "The worst single failures",
                           "Replicas in one rack",
                           "What to fix first",
                           "What could not be judged",
                           "With the faults given: 48 GPUs stopped"}
            << QStringList{"Topology baseline", "50 GB/s",        "GPU-hours lost a year, by what fails",
                           "interrupted every", "leaf-and-spine", "Simulated: leaf3-0 dead",
                           "fluid model",       "Signature"}
            << 20;
        QTest::newRow("incident") << QStringList{"--health", test::projectFile("samples/incidents/straggler")}
                                  << QStringList{"Incident report: atlas", "Likely causes", "Who is hit",
                                                 "What to do first", "past readings"}
                                  << QStringList{"holds up the others", "straggler", "Observed:", "What was checked"}
                                  << 14;
        QTest::newRow("acceptance") << QStringList{"--drills", "--paper", "a3"}
                                    << QStringList{"Acceptance report: atlas", "Not accepted: no drill has been run"}
                                    << QStringList{"How to inject it", "How to undo it", "The predicted boundary, with"}
                                    << 8;
    }
    void eachReportLeadsWithItsConclusionsAndHasTrueContents()
    {
        QFETCH(QStringList, options);
        QFETCH(QStringList, firstPage);
        QFETCH(QStringList, later);
        QFETCH(int, entries);
        const QStringList pages = reported(QStringList(atlas()) + options);
        for (const QString& wanted : firstPage)
            VERIFY_PRINTS(pages.front(), wanted);
        for (const QString& wanted : later)
            QVERIFY2(pages.mid(1).join(' ').simplified().contains(wanted), qPrintable(wanted));
        QCOMPARE_GE(checkedContents(pages), entries);
        for (qsizetype page = 0; page < pages.size(); ++page)
            for (const QString& wanted : {QString("atlas"), QString("Faultmap · 2"),
                                          QStringLiteral("page %1 of %2").arg(page + 1).arg(pages.size())})
                VERIFY_PRINTS(pages[page], wanted);
        QCOMPARE(test::outputOf("pdfimages", {"-list", pdf()}).trimmed().count('\n'), 1); // only its heading
        QCOMPARE_GE(test::smallestTextInPdf(pdf()), 6.0);
    }

    void aTableRepeatsItsHeadAndCutsNoRow()
    {
        constexpr int rows = 70;
        block::Table table{{QString("First head"), QString("Second head")}};
        for (int row = 0; row < rows; ++row)
            table.rows.push_back({QString("top%1.\nfoot%1.").arg(row), QString("word ").repeated(row % 5 * 40)});
        Manuscript text;
        text.table(std::move(table));
        const QStringList pages = printed(std::move(text));
        QCOMPARE_GT(pages.size(), 2);
        QCOMPARE(pages.filter("Second head").size(), pages.size());
        for (int row = 0; row < rows; ++row)
            QCOMPARE(pages.filter(QString("top%1.").arg(row)).filter(QString("foot%1.").arg(row)).size(), 1);
    }

    void noHeadingIsLeftAtTheFootOfAPage()
    {
        constexpr int sections = 120;
        Manuscript text;
        for (int section = 0; section < sections; ++section) {
            text.section(QString("head%1.").arg(section));
            text.paragraph(QString("body%1.").arg(section) + QString("\nmore").repeated(section % 7));
        }
        const QStringList pages = printed(std::move(text));
        for (int section = 0; section < sections; ++section)
            QCOMPARE(pages.filter(QString("head%1.").arg(section)).filter(QString("body%1.").arg(section)).size(), 1);
    }

    void aFabricWithoutWorkIsNotCalledWell()
    {
        const QString fabric = test::projectFile("samples/dumps/fabric.txt");
        const QStringList pages = reported({fabric});
        VERIFY_PRINTS(pages.front(), "Not judged: no job or service is listed");
        VERIFY_PRINTS(pages.join(' '), "Views with nothing to show");
        QVERIFY(!pages.join(' ').contains("Which requests suffer?"));
        VERIFY_PRINTS(reported({fabric, "--assume-job"}).front(), "one job is assumed");
        VERIFY_PRINTS(reported({fabric, "--drills"}).front(), "Not judged");
    }

    void jobsThatReadTheSameShareTheirLines()
    {
        QByteArray yaml = test::contentsOf(atlas());
        yaml = yaml.left(yaml.indexOf("\njobs:")) + "\njobs:\n";
        for (const char digit : QByteArray("1234"))
            yaml += QByteArray("  - {name: twin#, gpus: gpu0#, checkpoint: {every: 10min, takes: 1min}}\n")
                        .replace('#', digit);
        const QString text = reported({m_folder.write("twins.yaml", yaml)}).join(' ');
        for (const char* wanted : {"Checkpoint twin1, twin2, twin3 and twin4 every", "twin3 and twin4 whole step",
                                   "twin3 and twin4: interrupted"})
            VERIFY_PRINTS(text, wanted);
    }

    void oddAndChineseNamesStayText()
    {
        QByteArray yaml = test::contentsOf(test::caseCluster("one-nic"));
        yaml.replace("allreduce", "网络长风-traffic").replace(": tor", ": '<b>a\"b&c%1'");
        const QString text = reported({m_folder.write("odd.yaml", yaml), "--fail", "<b>a\"b&c%1"}).join(' ');
        VERIFY_PRINTS(text, "网络长风-traffic");
        VERIFY_PRINTS(text, "<b>a\"b&c%1 is dead");
    }

    void onlyDrillsThatAllPassedAreAccepted()
    {
        const QString cluster = m_folder.write("drilled.yaml", test::contentsOf(atlas()));
        const DrillStore store(historyPathOf(cluster));
        const auto record = [&](const Drill& drill, bool escapes) {
            DrillResult result{
                .kind = drill.kind, .prediction = drill.prediction, .injection = "by hand", .alertFired = true};
            result.affected.emplace();
            for (const DrillEffect& effect : drill.prediction.effects)
                if (escapes || effect.harm != DrillHarm::Untouched)
                    result.affected->push_back({effect.workload, std::nullopt});
            QVERIFY(store.save(result).value);
        };
        const DrillBook book = compileDrillBook(studyOf(cluster)->engine());
        record(book.front().drill, false);
        VERIFY_PRINTS(reported({cluster, "--drills"}).front(), "Not accepted yet");
        for (const DrillRecord& each : book)
            if (!each.drill.obstacle)
                record(each.drill, false);
        VERIFY_PRINTS(reported({cluster, "--drills"}).front(), "Every drill that applies has passed");
        record(book.front().drill, true);
        const QString summary = reported({cluster, "--drills"}).front();
        VERIFY_PRINTS(summary, "Not accepted: at least one drill failed");
        VERIFY_PRINTS(summary.section("What escaped", 1), "escaped its boundary, to");

        m_folder.write("drilled.faultmap.db", QByteArray(4096, 'x'));
        QCOMPARE(test::runFaultmap({"report", cluster, "--drills", "-o", pdf()}).exitCode, 2);
    }

    void busBandwidthFollowsTheGroupsShape()
    {
        // With tp 8 inside each host, a dp ring has one 400G NIC in each; without tp it has all eight.
        QByteArray yaml = test::contentsOf(atlas());
        yaml.replace("parallel: {tp: 8}", "parallel: {tp: 1}");
        const auto study = studyOf(m_folder.write("rings.yaml", yaml));
        const Impact healthy = study->engine().evaluate({});
        const std::vector<DimensionBaseline> pretrain = communicationBaseline(study->engine(), healthy, JobId(0));
        QCOMPARE(pretrain.size(), 3U);
        QCOMPARE(pretrain[0].groups, 16U);
        QVERIFY(!pretrain[0].busBandwidth);
        QCOMPARE(pretrain[1].widest.hosts.size(), 8U);
        QCOMPARE(pretrain[1].busBandwidth->gbps(), 400.0);
        QCOMPARE(pretrain[2].pattern, GroupPattern::Chain);
        QCOMPARE(communicationBaseline(study->engine(), healthy, JobId(1)).front().busBandwidth->gbps(), 3200.0);
    }

    void badUsageLeavesAnEarlierFileAlone()
    {
        const QString path = m_folder.write("earlier.pdf", "earlier");
        for (const auto& [options, message] :
             std::vector<std::pair<QStringList, QString>>{{{"--drills", "--fail", "spine1"}, "cannot go with --fail"},
                                                          {{"--host", "gpu01"}, "needs --health"},
                                                          {{"--health", m_folder.path("absent.prom")}, "absent.prom"},
                                                          {{"--fail", "leaf9-0"}, "leaf9-0"}}) {
            const test::Finished run = test::runFaultmap(QStringList{"report", atlas(), "-o", path} + options);
            QCOMPARE(run.exitCode, 2);
            VERIFY_PRINTS(run.err, message);
        }
        QCOMPARE(test::contentsOf(path), "earlier");
        VERIFY_PRINTS(test::runFaultmap({"report", atlas(), "-o", m_folder.path("out.svg")}).err, "ending in .pdf");
    }
};

FAULTMAP_TEST(ReportTest)
#include "report_test.moc"
