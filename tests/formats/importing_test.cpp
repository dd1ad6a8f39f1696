#include "model/formats/importing.h"
#include "model/formats/loading.h"
#include "tests/formats/cluster_file_support.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QTest>

using namespace faultmap;

class ImportingTest : public QObject {
    Q_OBJECT

    static std::string writtenFrom(const QStringList& paths)
    {
        Import import = importFiles(paths, {});
        return import.cluster ? writeClusterFile(*import.cluster) : std::string();
    }

    /// An invented fabric of one switch and one host.
    const QByteArray m_dump = "Switch 36 \"S-0000000000000010\" # \"leaf1\" enhanced port 0 lid 1 lmc 0\n"
                              "[1] \"H-0000000000000020\"[1](21) # \"gpu1 mlx5_0\" lid 2 4xHDR\n\n"
                              "Ca 1 \"H-0000000000000020\" # \"gpu1 mlx5_0\"\n"
                              "[1](21) \"S-0000000000000010\"[1] # lid 2 lmc 0 \"leaf1\" lid 1 4xHDR\n";

private slots:
    void folderSaysWhatEachFileGave()
    {
        const test::ScratchFolder folder;
        folder.write("a.txt", m_dump);
        QCOMPARE(roleOf(folder.path()), FileRole::Cluster);
        folder.write("b.prom", test::contentsOf(test::dataFile("counters/two-hosts-faults.prom")));
        folder.write("c.yaml", test::contentsOf(test::dataFile("counters/fern.yaml")));
        const QString notes = folder.write("d.txt", "Call the vendor");

        const Import import = importFiles({folder.path()}, {});
        QCOMPARE(import.files.size(), 4U);
        QCOMPARE(import.files[0].gave.text(), "1 host, 1 switch, 1 cable");
        for (const std::size_t aside : {1, 2})
            QVERIFY(!import.files[aside].used && import.files[aside].diagnostics.empty());
        QCOMPARE(import.files[3].diagnostics.at(0).level, Diagnostic::Level::Warning);
        QVERIFY(loadCluster(folder.path()).value.value_or(OpenedCluster()).imported);
        QVERIFY(!importFiles({folder.path(), notes}, {}).cluster);
    }

    void sameDumpTwiceChangesNothing()
    {
        const test::ScratchFolder folder;
        const QString dump = folder.write("a.txt", m_dump);
        QVERIFY(!writtenFrom({dump}).empty());
        QCOMPARE(writtenFrom({folder.write("b.txt", m_dump), dump, dump}), writtenFrom({dump}));
    }

    void selenesFabricsStayApart()
    {
        const QString compute = test::publicFile("ibnetdiscover/selene-compute.txt");
        const QString storage = test::publicFile("ibnetdiscover/selene-storage.txt");
        if (compute.isEmpty() || storage.isEmpty())
            QSKIP("The public files are not here.");
        const Cluster cluster = importFiles({storage, compute}, {}).cluster.value_or(Cluster());
        QCOMPARE(cluster.switches.size(), 826U);
        QCOMPARE(cluster.cables.size(), 15472U);
        QCOMPARE(cluster.gpus.size(), 3664U);
        QCOMPARE(cluster.rails.size(), 8U);
        QVERIFY(writtenFrom({compute, storage}) == writeClusterFile(cluster));
    }

    void whatIsImportedSurvivesSaving()
    {
        QStringList folders{test::dataFile("")};
        if (const QString facts = test::publicFile("FACTS.tsv"); !facts.isEmpty())
            folders << QFileInfo(facts).path() << QFileInfo(facts).path() + "/../invented";
        int imported = 0;
        for (const QString& folder : folders) {
            for (const QString& path : filesUnder(folder)) {
                const Import import = importFiles({path}, {.everyFile = {.host = "here"}});
                if (!import.cluster || !import.files.front().format->discover)
                    continue;
                ++imported;
                const std::string text = writeClusterFile(*import.cluster);
                const Loaded<Cluster> read = test::readClusterText(text);
                QVERIFY2(read.value && writeClusterFile(*read.value) == text,
                         qPrintable(path + ' ' + test::placedMessages(read.diagnostics).join(u'\n')));
            }
        }
        QVERIFY(imported > 0);
    }
};

FAULTMAP_TEST(ImportingTest)
#include "importing_test.moc"
