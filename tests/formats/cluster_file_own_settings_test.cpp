#include "tests/formats/cluster_file_support.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class ClusterFileOwnSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesOwnQosAndDiscoveredWork()
    {
        const std::string text = test::contentsOf(test::dataFile("formats/cluster-v1-discovered.yaml")).toStdString();
        const Cluster cluster = test::readClusterText(text).value.value();
        QCOMPARE(cluster.hostTypes[HostTypeId(0)].qos.value().training, 4);
        QVERIFY(!cluster.switches[SwitchId(1)].qos);
        QVERIFY(cluster.switches[SwitchId(3)].qos.value().settingsOf(4).lossless);
        QVERIFY(cluster.switches[SwitchId(4)].qos);
        QVERIFY(!cluster.qos.stated);
        QVERIFY(cluster.jobs[JobId(0)].discovered);
        QVERIFY(!cluster.jobs[JobId(1)].discovered);
        QVERIFY(cluster.services[ServiceId(0)].discovered);
        QCOMPARE(QString::fromStdString(writeClusterFile(cluster)), QString::fromStdString(text));
    }
};

FAULTMAP_TEST(ClusterFileOwnSettingsTest)
#include "cluster_file_own_settings_test.moc"
