#include "model/formats/ruled_table.h"
#include "tests/formats/read_cabling.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using test::cablingSample;
using test::ReadCabling;

class LldpTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormOfLldpctlGivesTheSame_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file : {"host.json", "host.json0", "host.kv"})
            QTest::newRow(file) << file;
    }

    void everyFormOfLldpctlGivesTheSame()
    {
        QFETCH(const QString, file);
        const ReadCabling read(cablingSample(file));
        QCOMPARE(read.cables(),
                 (QStringList{"gpu1:eno1 oob-sw:swp9 1G aside", "gpu1:ens1f0 leaf1.example.net:swp1s0 100G",
                              "gpu1:ens2f0 leaf2:et-0/0/1", "gpu1:ens3f0 unnamed-02005e000104:02:00:5e:00:00:09"}));
        QCOMPARE(read.devices(DeviceRole::Host), "gpu1");
        FAULTMAP_VERIFY_SAID(read, Warning, "this neighbour gives no name");
    }

    void oneNeighbourIsNotInAnArray()
    {
        QCOMPARE(ReadCabling(cablingSample("one-neighbour.json")).cables(),
                 QStringList("gpu1:ens1f0 leaf1.example.net:swp1s0 100G"));
    }

    void anEmptyCellDoesNotShiftTheTable()
    {
        const ReadCabling read(cablingSample("sonic-table.txt"), "leaf1.txt");
        QCOMPARE(read.cables(),
                 (QStringList{"leaf1:Ethernet0 gpu1:ens1f0", "leaf1:Ethernet4 unnamed-02005e000002:02:00:5e:00:00:02",
                              "leaf1:Ethernet8 spine1:Ethernet12", "leaf1:Ethernet12 leaf2:Ethernet12 aside",
                              "leaf1:eth0 sw9:swp3 aside"}));
        QCOMPARE(read.found.namedCables.back().line, 8);
    }

    void theDeviceIsNamed_data()
    {
        QTest::addColumn<QString>("above");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("option");
        QTest::newRow("option") << "root@b:~# lldpctl -f json\n"
                                << "c.json"
                                << "n7";
        QTest::newRow("prompt") << "[root@n7 ~]# lldpctl -f json\n"
                                << "c.json"
                                << "";
        QTest::newRow("ssh") << "me@laptop:~$ ssh -p 22 root@n7 lldpctl -f json\n"
                             << "c.json"
                             << "";
        QTest::newRow("not where it was only shown") << "me@laptop:~$ cat lldp.json\n"
                                                     << "n7.json"
                                                     << "";
        QTest::newRow("file") << ""
                              << "dumps/lldp-n7.json"
                              << "";
        QTest::newRow("folder") << ""
                                << "dumps/n7/show_lldp_neighbors.txt.gz"
                                << "";
    }

    void theDeviceIsNamed()
    {
        QFETCH(const QString, above);
        QFETCH(const QString, path);
        QFETCH(const QString, option);
        const ReadCabling read(above.toUtf8() + cablingSample("one-neighbour.json"), path.toStdString(),
                               {.host = option.toStdString()});
        QCOMPARE(read.devices(DeviceRole::Host), "n7");
        QCOMPARE(read.said(Diagnostic::Level::Note).contains("of n7"), option.isEmpty());
    }

    void oneFileMayHoldSeveralDevices()
    {
        const QByteArray table = cablingSample("sonic-table.txt");
        const ReadCabling prompts("admin@x:~$ show lldp table\n" + table + "admin@y:~$ show lldp table\n" + table +
                                  "admin@y:~$ ");
        QCOMPARE(prompts.cables().filter("x:Ethernet").size(), 4);
        QCOMPARE(prompts.cables().filter("y:Ethernet").size(), 4);
        for (const char* file : {"host.kv", "host.json"}) {
            QByteArray interleaved;
            for (const QByteArray& line : cablingSample(file).split('\n'))
                interleaved += "x: " + line + "\ny: " + line + '\n';
            QCOMPARE(ReadCabling(interleaved).devices(DeviceRole::Host), "x y");
            QCOMPARE(ReadCabling(interleaved).cables().size(), 8);
        }
    }

    void listsOfSeveralDevicesAreNeverTakenForOne()
    {
        for (const char* file : {"host.kv", "host.json", "sonic-table.txt"})
            FAULTMAP_VERIFY_SAID(ReadCabling(cablingSample(file).repeated(2)), Error, "a second list of neighbours");
    }

    void whatCannotBeReadIsExplained()
    {
        FAULTMAP_VERIFY_SAID(ReadCabling(cablingSample("host.kv"), "<stdin>"), Error, "give --host");
        FAULTMAP_VERIFY_SAID(ReadCabling("{\"lldp\": {}}"), Error, "lists no neighbours");
        FAULTMAP_VERIFY_SAID(ReadCabling(cablingSample("host.json").left(80)), Error, "2: this is not valid JSON");
        FAULTMAP_VERIFY_SAID(ReadCabling("Interface:    eth0, via: LLDP, RID: 1\n"), Error,
                             "1: this is lldpctl's plain output");
        const QByteArray table = cablingSample("sonic-table.txt");
        FAULTMAP_VERIFY_SAID(ReadCabling(table.left(table.indexOf("eth0"))), Warning, "lacks its closing total");
        FAULTMAP_VERIFY_SAID(ReadCabling(QByteArray(table).replace("Ethernet8    spine1 ", "Ethernet8 spine1")),
                             Warning, "6: this line does not fit");
    }

    void ruledTablesFollowEachOther()
    {
        const auto tables = ruledTablesIn("  Port Rx    PFC0\n---------  ------\nEthernet0   1,200\n\n  Port Tx    "
                                          "PFC0\n---------  ------\nEthernet0\n");
        QCOMPARE(tables.size(), 2U);
        QCOMPARE(tables[0].rows.size(), 1U);
        QCOMPARE(tables[0].rows[0].cells, (std::vector<std::string>{"Ethernet0", "1,200"}));
        QCOMPARE(tables[1].rows[0].cells, (std::vector<std::string>{"Ethernet0", ""}));
        QCOMPARE(tables[1].column("port tx"), 0U);
    }

    void publicFiles_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("cables");
        QTest::addColumn<int>("aside");
        QTest::addColumn<QString>("first");
        QTest::newRow("cumulus") << "lldp/netbox-agent-cumulus.kv" << 2 << 0 << "gpu1";
        QTest::newRow("qfx") << "lldp/netbox-agent-qfx.kv" << 2 << 0 << "gpu1";
        QTest::newRow("eth0 in the fabric") << "lldp/sichek-clnet36.json" << 2 << 0 << "gpu1";
        QTest::newRow("sonic") << "lldp/sonic-lldpctl.json" << 33 << 1 << "arc-switch1025";
        QTest::newRow("virtual functions")
            << "lldp/topograph-lldp.log" << 33 << 1 << "vr-nvl-mec-03-strata01.mec01.nbulabs.nvidia.com";
        QTest::newRow("clos") << "containerlab/clos01.clab.yml" << 4 << 0 << "client1";
        QTest::newRow("telemetry") << "containerlab/srl-telemetry.clab.yml" << 9 << 0 << "client1";
    }

    void publicFiles()
    {
        QFETCH(const QString, file);
        if (test::publicFile(file).isEmpty())
            QSKIP("The public files are absent.");
        const ReadCabling read(test::contentsOf(test::publicFile(file)));
        QTEST(static_cast<int>(read.cables().size()), "cables");
        QTEST(static_cast<int>(read.cables().filter("aside").size()), "aside");
        QTEST(QString::fromStdString(read.found.devices.front().name), "first");
    }
};

FAULTMAP_TEST(LldpTest)
#include "lldp_test.moc"
