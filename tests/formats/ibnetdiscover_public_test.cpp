#include "model/formats/cluster_file/cluster_file.h"
#include "tests/formats/imported_fabric.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

/// Dumps of real fabrics.
class IbnetdiscoverPublicTest : public QObject {
    Q_OBJECT

    static test::ImportedFabric imported(const QString& name)
    {
        return test::ImportedFabric(test::contentsOf(test::publicFile("ibnetdiscover/" + name)).toStdString());
    }

private slots:
    void initTestCase()
    {
        if (test::publicFile("ibnetdiscover/selene-compute.txt").isEmpty())
            QSKIP("The public dumps are absent.");
    }

    void counts_data()
    {
        QTest::addColumn<QString>("tiers");
        QTest::addColumn<int>("hosts");
        QTest::addColumn<int>("gpus");
        QTest::addColumn<QString>("cables");
        QTest::newRow("selene-compute.txt") << "200 320 140 6" << 469 << 3664 << "12186 x 200G";
        QTest::newRow("selene-storage.txt") << "64 64 32 0" << 628 + 1 << 916 << "320 x 100G, 2966 x 200G";
        QTest::newRow("dgx-ndr-topograph.txt") << "31 9 0 0" << 120 + 74 << 476 << "1074 x 400G";
        QTest::newRow("qdr-cluster.txt") << "6 2 0 0" << 144 << 144 << "192 x 40G";
        QTest::newRow("ufm-lab-small.txt") << "2 0 0 0" << 5 << 4 << "1 x 40G, 12 x 56G, 2 x 100G";
        QTest::newRow("ports-treydock.txt") << "3 1 0 0" << 3 << 3 << "4 x 100G";
        QTest::newRow("ports-treydock-2.txt") << "5 0 0 0" << 1 << 1 << "1 x 200G";
    }

    void counts()
    {
        const test::ImportedFabric fabric = imported(QTest::currentDataTag());
        QTEST(fabric.tiers(), "tiers");
        QTEST(static_cast<int>(fabric.cluster().hosts.size()), "hosts");
        QTEST(static_cast<int>(fabric.cluster().gpus.size()), "gpus");
        std::map<Speed, int> bySpeed;
        for (const Cable& cable : fabric.cluster().cables)
            ++bySpeed[cable.speed];
        QStringList cables;
        for (const auto& [speed, count] : bySpeed)
            cables << QString::fromStdString(std::to_string(count) + " x " + spell(speed));
        QTEST(cables.join(", "), "cables");
        const bool fragment = QString(QTest::currentDataTag()).startsWith("ports-");
        QCOMPARE(fabric.said(Diagnostic::Level::Warning).isEmpty(), !fragment);
    }

    void survivesBeingSavedAndOpened_data() { counts_data(); }

    void survivesBeingSavedAndOpened()
    {
        const test::ImportedFabric fabric = imported(QTest::currentDataTag());
        const std::string written = writeClusterFile(fabric.cluster());
        const Loaded<Cluster> read = readClusterFile({"cluster.yaml", written});
        if (!read.value)
            QFAIL(read.diagnostics.front().message.text().c_str());
        QVERIFY(writeClusterFile(*read.value) == written);
        QTEST(test::tierCounts(*read.value), "tiers");
        QCOMPARE(read.value->cables.size(), fabric.cluster().cables.size());
    }

    void seleneComesOutAsItsNamesSay()
    {
        const test::ImportedFabric fabric = imported("selene-compute.txt");
        const std::map<std::string, Tier> byPrefix{{"LG", Tier::Leaf},
                                                   {"CS", Tier::Spine},
                                                   {"CC", Tier::Core},
                                                   {"ML", Tier::Management},
                                                   {"MS", Tier::Management}};
        for (const Switch& device : fabric.cluster().switches)
            QVERIFY2(device.tier == byPrefix.at(device.name.substr(0, 2)), device.name.c_str());
        QCOMPARE(fabric.cluster().pods.size(), 25U);
        for (const Pod& pod : fabric.cluster().pods)
            QCOMPARE(pod.switches.size(), 8U);
        QCOMPARE(fabric.cluster().rails.size(), 8U);
        for (const std::vector<NicId>& rail : fabric.cluster().rails)
            QCOMPARE(rail.size(), 458U);
    }

    void seleneNeedsNoNamesForThat()
    {
        QByteArray dump = test::contentsOf(test::publicFile("ibnetdiscover/selene-compute.txt"));
        dump.replace("CORE", "X").replace("SPINE", "Y");
        QCOMPARE(test::ImportedFabric(dump.toStdString()).tiers(), "200 320 140 6");
    }

    void dgxHostsShareOneTypeThoughALeafIsMissing()
    {
        const test::ImportedFabric fabric = imported("dgx-ndr-topograph.txt");
        QCOMPARE(&fabric.typeOf("a05-p1-dgx-01-c18"), &fabric.typeOf("a08-p1-dgx-04-c17"));
        const auto uncabled = [](const Nic& nic) { return nic.speed == Speed(); };
        QCOMPARE(std::ranges::count_if(fabric.cluster().nics, uncabled), 10);
        QCOMPARE(fabric.cluster().pods.size(), 8U);
    }

    void aSpineWithHostsIsASpine()
    {
        const test::ImportedFabric fabric = imported("qdr-cluster.txt");
        QCOMPARE(fabric.cluster().switches[fabric.find<SwitchId>("ib7")].tier, Tier::Spine);
    }

    void aLoneAdapterIsRefused()
    {
        QVERIFY(imported("topograph-bad.txt").said(Diagnostic::Level::Error).contains("lists no cables"));
    }
};

FAULTMAP_TEST(IbnetdiscoverPublicTest)
#include "ibnetdiscover_public_test.moc"
