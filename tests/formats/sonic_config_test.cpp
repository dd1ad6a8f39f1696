#include "model/cluster/builder.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/shared_names.h"
#include "tests/formats/read_sheet.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class SonicConfigTest : public QObject {
    Q_OBJECT

    using Level = Diagnostic::Level;

    static QByteArray tor() { return test::contentsOf(test::dataFile("sheets/sonic-tor1.json")); }
    static test::ReadSheet read(const QByteArray& text) { return test::ReadSheet(text.toStdString()); }

private slots:
    void neighboursAndRoles()
    {
        const test::ReadSheet config = read("admin@tor1:~$ show runningconfiguration all\n" + tor() + "admin@tor1:~$ ");
        QCOMPARE(config.cables(), "tor1:Ethernet0 agg1:etp1 400G; tor1:Ethernet8 gpu01:ens1 200G");
        QCOMPARE(config.devices(), "tor1@ agg1@ gpu01@");
        const auto& devices = config.found.devices;
        QVERIFY(devices[0].tier == Tier::Leaf && devices[1].tier == Tier::Spine && devices[2].role == DeviceRole::Host);
        QVERIFY(config.said(Level::Warning, 0, "shut down"));
    }

    void qos()
    {
        const test::ReadSheet config = read(tor());
        const Qos& qos = config.found.qos.at(0).qos;
        const PrioritySettings expected{
            3, true, 3, 2, DataSize::fromBytes(150e3), DataSize::fromBytes(1.5e6), DataSize::fromBytes(38e3)};
        QVERIFY(qos.settingsOf(3) == expected);
        QVERIFY(qos.settingsOf(4).lossless && !qos.settingsOf(2).lossless && qos.watchdog);
        QVERIFY(config.said(Level::Warning, 0, "but 3 on Ethernet16"));
        QCOMPARE(read(tor().replace("3,4", "5,6")).found.qos.at(0).qos.training, 5);
    }

    void badFiles()
    {
        QVERIFY(read(tor().replace("3,4", "3,9")).said(Level::Error, 0, "from 0 to 7"));
        QVERIFY(read(tor().replace("\"PORT\":", "\"PORT\"")).said(Level::Error, 4, "broken"));
        QVERIFY(read(tor() + tor()).found.qos.empty());
        QVERIFY(read(tor().replace("hostname", "other")).said(Level::Warning, 0, "--host"));
    }

    void aNeighboursAliasBecomesItsPort()
    {
        std::vector found{read(tor()).found, read(tor().replace("agg1", "top1").replace("tor1", "agg1")).found};
        settleSharedNames(found);
        QCOMPARE(found[0].namedCables.at(0).b.port, "Ethernet0");
    }

    void aSwitchThatDiffersKeepsItsOwn()
    {
        ClusterBuilder builder;
        for (const char* name : {"tor1", "tor2", "tor3"})
            builder.addSwitch({.name = name});
        builder.connect();
        const std::vector found{read(tor().replace("3,4", "3").replace("tor1", "TOR1.example")).found,
                                read(tor().replace("tor1", "tor2")).found, read(tor().replace("tor1", "tor3")).found};
        std::vector<Diagnostic> said;
        const Cluster cluster = withDiscoveredQos(std::move(builder).finish(), found, said);
        QVERIFY(cluster.qos == found[1].qos[0].qos);
        QVERIFY(cluster.switches[SwitchId(0)].qos == found[0].qos[0].qos);
        QVERIFY(!cluster.switches[SwitchId(1)].qos);
        QCOMPARE(said.at(0).message.text(), "the QoS settings of tor1 differ from the commonest ones");
    }

    void publicFiles()
    {
        if (test::publicFile("sonic/config-db-t0.json").isEmpty())
            QSKIP("The public files are absent.");
        const auto publicConfig = [](const QString& name) {
            return read(test::contentsOf(test::publicFile("sonic/" + name)));
        };
        for (const char* name : {"config-db-t0.json", "config-db-counterpoll.json"}) {
            const Discovery found = publicConfig(name).found;
            QCOMPARE(found.namedCables.size(), 28U);
            QCOMPARE(found.devices.at(0).portsByAlias.size(), 32U);
            for (const int priority : {3, 4}) {
                const PrioritySettings settings = found.qos.at(0).qos.settingsOf(priority);
                QVERIFY(settings.lossless);
                QVERIFY(settings.kmin == DataSize::fromBytes(1048576) && settings.kmax == DataSize::fromBytes(2097152));
            }
        }
        const test::ReadSheet fragment = publicConfig("qos-mellanox4600c.json");
        QVERIFY(fragment.said(Level::Warning, 0, "2,3,4,6 on 20 ports"));
        QVERIFY(fragment.said(Level::Warning, 0, "(8 in all)"));
        const PrioritySettings settings = fragment.found.qos.at(0).qos.settingsOf(3);
        QVERIFY(settings.kmin == DataSize::fromBytes(2e6) && settings.kmax == DataSize::fromBytes(1e7));
    }
};

FAULTMAP_TEST(SonicConfigTest)
#include "sonic_config_test.moc"
