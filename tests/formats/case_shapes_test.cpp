#include "model/formats/loading.h"
#include "tests/formats/imported_fabric.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

/// The tiers and pods of the worked clusters.
class CaseShapesTest : public QObject {
    Q_OBJECT

private slots:
    void shape_data()
    {
        QTest::addColumn<QString>("tiers");
        QTest::addColumn<QList<int>>("podSizes");
        QTest::newRow("atlas") << "32 4 0 0" << QList{8, 8, 8, 8};
        QTest::newRow("clos-ecmp") << "2 4 0 0" << QList{1, 1};
        QTest::newRow("converged") << "3 2 0 2" << QList{1, 1, 1};
        QTest::newRow("crowded") << "2 1 0 0" << QList{1, 1};
        QTest::newRow("dragonfly") << "6 0 0 0" << QList{2, 2, 2};
        QTest::newRow("dual-tor") << "16 0 0 0" << QList{16};
        QTest::newRow("nvl72") << "8 2 0 0" << QList{4, 4};
        QTest::newRow("one-nic") << "1 0 0 0" << QList{1};
        QTest::newRow("rail-only") << "8 0 0 0" << QList{8};
        QTest::newRow("three-tier") << "8 8 4 0" << QList{2, 2, 2, 2};
        QTest::newRow("top-of-rack") << "4 4 0 0" << QList{1, 1, 1, 1};
        QTest::newRow("two-planes") << "2 0 0 0" << QList{2};
    }

    void shape()
    {
        const QString path = test::dataFile(QString("cases/clusters/%1.yaml").arg(QTest::currentDataTag()));
        const Cluster cluster = loadCluster(path).value.value_or(OpenedCluster()).cluster;
        QTEST(test::tierCounts(cluster), "tiers");
        QList<int> podSizes;
        for (const Pod& pod : cluster.pods)
            podSizes << static_cast<int>(pod.switches.size());
        QTEST(podSizes, "podSizes");
    }
};

FAULTMAP_TEST(CaseShapesTest)
#include "case_shapes_test.moc"
