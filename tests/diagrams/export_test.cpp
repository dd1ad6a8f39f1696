#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QTest>
#include <QXmlStreamReader>

using namespace faultmap;
using test::outputOf;

class ExportTest : public QObject {
    Q_OBJECT

    QString exported(const QString& name, const QStringList& arguments)
    {
        const test::Finished run = test::runFaultmap(QStringList{"export", "-o", m_folder.path(name)} + arguments);
        if (run.exitCode != 0)
            qWarning().noquote() << run.err;
        return m_folder.path(name);
    }

    QString oddCluster()
    {
        QByteArray yaml = test::contentsOf(test::caseCluster("one-nic"));
        return m_folder.write("odd.yaml",
                              yaml.replace("allreduce", "网络长风-traffic").replace(": tor", ": '<b>a\"b&c\\'"));
    }

    test::ScratchFolder m_folder;

private slots:
    void aPdfIsVectorWithEmbeddedFontsAndEveryPageSaysWhatItIs()
    {
        const QString pdf = exported("atlas.pdf", {test::caseCluster("atlas"), "--fail", "leaf3-0"});
        QCOMPARE(outputOf("pdfimages", {"-list", pdf}).trimmed().count('\n'), 1); // only its heading
        const QStringList fonts = outputOf("pdffonts", {pdf}).trimmed().split('\n').mid(2);
        QVERIFY(!fonts.isEmpty());
        for (const QString& font : fonts)
            QVERIFY2(font.contains(" yes "), qPrintable(font));

        const QString text = outputOf("pdftotext", {pdf, "-"});
        for (const char* wanted : {"Racks", "Leaf / Spine", "Capacity", "Rails", "Communicators", "QoS", "Inference",
                                   "Storage", "spines lost", "fluid"})
            QVERIFY2(text.contains(wanted), wanted);
        const QStringList pages = text.split('\f', Qt::SkipEmptyParts);
        for (qsizetype page = 0; page < pages.size(); ++page)
            for (const QString& wanted : {QString("atlas"), QString("leaf3-0 dead"), QString("Faultmap · 2"),
                                          QStringLiteral("page %1 of %2").arg(page + 1).arg(pages.size())})
                QVERIFY2(pages[page].contains(wanted), qPrintable(wanted));
    }

    void textIsNeverUnderSixPoints_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("1,024 GPUs on Letter")
            << QStringList{test::projectFile("samples/superpod-1024.yaml"), "--paper", "letter"};
        QTest::newRow("Selene") << QStringList{test::publicFile("ibnetdiscover/selene-compute.txt"), "--assume-job",
                                               "--fail", "LG27-08"};
    }
    void textIsNeverUnderSixPoints()
    {
        QFETCH(QStringList, arguments);
        if (arguments.front().isEmpty())
            QSKIP("The public dumps are not here.");
        const QString pdf = exported("large.pdf", arguments);
        QVERIFY(test::smallestTextInPdf(pdf) >= 6);
        QVERIFY(outputOf("pdftotext", {pdf, "-"}).contains("Close up"));
    }

    void countersColourThePdfAndAreListed()
    {
        const QString text =
            outputOf("pdftotext",
                     {exported("health.pdf", {test::projectFile("samples/atlas.yaml"), "--view", "fabric", "--paper",
                                              "a3", "--health", test::projectFile("samples/atlas-snapshot.prom")}),
                      "-"});
        for (const char* wanted : {"Observed:", "link down", "Matched nothing", "no data"})
            QVERIFY2(text.contains(wanted), wanted);
        QVERIFY(outputOf("pdfinfo", {m_folder.path("health.pdf")}).contains("A3"));
    }

    void oddAndChineseNamesStayText()
    {
        const QString name = "<b>a\"b&c\\";
        const QString text = outputOf("pdftotext", {exported("odd.pdf", {oddCluster(), "--fail", name}), "-"});
        QVERIFY2(text.contains("网络长风-traffic") && text.contains(name + " is dead"), qPrintable(text));

        QXmlStreamReader svg(test::contentsOf(exported("odd.svg", {oddCluster()})));
        QStringList texts;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts.append(svg.text().toString().trimmed());
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(texts.contains(name));

        const QString laidOut = outputOf("dot", {"-Tsvg", exported("odd.dot", {oddCluster()})});
        QVERIFY2(laidOut.contains("&lt;b&gt;a&quot;b&amp;c\\</text>"), qPrintable(laidOut.left(300)));
    }

    void dotHasEveryCableAndEveryViewIsValid()
    {
        QCOMPARE(test::contentsOf(exported("fabric.dot", {test::caseCluster("atlas")})).count(" -- "), 512);
        const QString all = exported("all.dot", {test::caseCluster("atlas"), "--view",
                                                 "racks,capacity,rails,communicators,qos,inference,storage"});
        QCOMPARE(outputOf("dot", {"-Tplain", all}).count("\nstop"), 7);
    }

    void aPngShowsTheFault()
    {
        const auto redPixels = [&](const QStringList& faults) {
            const QImage image(exported("view.png", QStringList(test::caseCluster("atlas")) + faults));
            int red = 0;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    red += image.pixel(x, y) == qRgb(0xd9, 0x2d, 0x20) ? 1 : 0;
            return red;
        };
        QVERIFY(redPixels({"--fail", "leaf3-0"}) > 20 * redPixels({}));
    }

    void badUsageLeavesAnEarlierFileAlone_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("view") << QStringList{"--view", "rack"} << "did you mean \"racks\"";
        QTest::newRow("fault") << QStringList{"--fail", "leaf9-0"} << "leaf9-0";
        QTest::newRow("paper") << QStringList{"--paper", "b5"} << "a4, a3, letter";
        QTest::newRow("filter") << QStringList{"--only", "finetun"} << "finetune";
    }
    void badUsageLeavesAnEarlierFileAlone()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const QString path = m_folder.write("earlier.pdf", "earlier");
        const test::Finished run =
            test::runFaultmap(QStringList{"export", test::caseCluster("atlas"), "-o", path} + arguments);
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(test::contentsOf(path), "earlier");
    }
};

FAULTMAP_TEST(ExportTest)
#include "export_test.moc"
