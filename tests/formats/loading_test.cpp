#include "model/formats/loading.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

using namespace faultmap;

class LoadingTest : public QObject {
    Q_OBJECT

    template <class T>
    static QString lastWordOn(const Loaded<T>& loaded)
    {
        return loaded.diagnostics.empty() ? QString()
                                          : QString::fromStdString(loaded.diagnostics.back().message.text());
    }

    const QString m_cluster = test::dataFile("counters/fern.yaml");
    const QString m_counters = test::dataFile("counters/two-hosts-faults.prom");

private slots:
    void contentDecidesTheRole()
    {
        const test::ScratchFolder folder;
        QCOMPARE(roleOf(folder.write("cluster.prom", test::contentsOf(m_cluster))), FileRole::Cluster);
        QCOMPARE(roleOf(folder.write("counters.yaml", test::contentsOf(m_counters))), FileRole::Readings);
        QCOMPARE(roleOf(folder.write("notes.txt", "Call the vendor at 9\n")), FileRole::Unknown);
        QCOMPARE(roleOf(folder.path()), FileRole::Readings);
    }

    void wrongKindOfFileSaysWhatItIsAndWhatWasExpected()
    {
        const test::ScratchFolder folder;
        QVERIFY(lastWordOn(loadCluster(m_counters))
                    .contains(QRegularExpression("is Prometheus text.*expected a cluster file")));
        QVERIFY(lastWordOn(loadReadings({m_cluster}))
                    .contains(QRegularExpression("is a cluster file.*expected Prometheus")));
        QVERIFY(lastWordOn(loadCluster(folder.write("empty.yaml", "\n"))).startsWith("the file is empty; expected"));
        QVERIFY(lastWordOn(inspectFile(folder.write("notes", "Call the vendor"))).contains("not in a format"));
        QVERIFY(!loadReadings({m_counters, folder.path("absent")}).value);
    }

    void brokenYamlReachesTheClusterReader()
    {
        const test::ScratchFolder folder;
        for (const QString& path :
             {folder.write("a.txt", "# mine\nname: x\nowner: [a\n"), folder.write("b.yml", "\n- a\n- b\n")}) {
            const Loaded<OpenedCluster> loaded = loadCluster(path);
            QVERIFY(!loaded.value);
            QVERIFY(loaded.diagnostics.at(0).where.line > 1);
        }
    }

    void foldersAreSearchedAndStrayFilesReported()
    {
        const test::ScratchFolder folder;
        folder.write("cluster.yaml", test::contentsOf(m_cluster));
        QVERIFY(lastWordOn(loadReadings({folder.path()})).contains("holds no counters"));

        QVERIFY(QDir(folder.path()).mkdir("fern-01"));
        folder.write("fern-01/metrics", "node_network_up{device=\"ib0\"} 1\n");
        folder.write("notes.txt", "Call the vendor");
        const Loaded<Readings> loaded = loadReadings({folder.path()});
        QCOMPARE(loaded.value.value_or(Readings()).samples.size(), 1U);
        QCOMPARE(loaded.diagnostics.size(), 1U);
        QCOMPARE(loaded.diagnostics[0].level, Diagnostic::Level::Warning);
        QVERIFY(loaded.diagnostics[0].where.file.ends_with("notes.txt"));
    }

    void orderingByFileDateIsPointedOut()
    {
        const test::ScratchFolder folder;
        const QByteArray series = R"(DCGM_FI_DEV_GPU_TEMP{gpu="0",Hostname="a"} )";
        QVERIFY(lastWordOn(loadReadings({folder.write("1", series + "90"), folder.write("2", series + "50")}))
                    .contains("no timestamps"));
    }
};

FAULTMAP_TEST(LoadingTest)
#include "loading_test.moc"
