#include "model/formats/loading.h"
#include "model/formats/registry.h"
#include "model/health/assessment.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

namespace {

/// What the real loader makes of one file. The tests' own texts are invented.
struct ReadPorts {
    explicit ReadPorts(const QString& path, const ReadingOptions& options = {})
    {
        Loaded<Readings> loaded = loadReadings({path}, options);
        readings = std::move(loaded.value).value_or(Readings());
        for (const Diagnostic& each : loaded.diagnostics)
            said += QString::number(each.where.line) + ": " + QString::fromStdString(each.message.text()) + '\n';
    }
    static ReadPorts text(const QByteArray& contents, const QString& name = "capture.txt",
                          const ReadingOptions& options = {})
    {
        return ReadPorts(ScratchFolder().write(name, contents), options);
    }

    /// "gpu01/eth0@3=12 gpu01/eth1=255!", where `@` gives the lane and `!` says saturated.
    QString of(Metric metric) const
    {
        QStringList items;
        for (const Sample& sample : readings.samples) {
            if (sample.metric == metric)
                items << QString::fromStdString(readings.devices[sample.device].fullLabel()) +
                             (sample.lane == Sample::noLane ? QString() : '@' + QString::number(sample.lane)) + '=' +
                             QString::number(sample.value, 'g', 15) + (sample.saturated ? "!" : "");
        }
        return items.join(' ');
    }

    Readings readings;
    QString said;
};

} // namespace

class PortReadersTest : public QObject {
    Q_OBJECT

private slots:
    void ethtoolPrefersThePhysicalCounters()
    {
        const auto read = ReadPorts::text("root@gpu01:~# ethtool -S rdma2 | head -99\nNIC statistics:\n rx_bytes: 5\n"
                                          " rx_bytes_phy: 900\n [0]: rx_bytes: 1\n tx_prio3_pause_duration: 2500000\n"
                                          " pfc_pri4_rx_duration_us: 500000\n rx_prio3_discards: N/A\nroot@gpu01:~#\n");
        QCOMPARE(read.of(Metric::BytesReceived), "gpu01/rdma2=900");
        QCOMPARE(read.of(Metric::PauseSent), "gpu01/rdma2@3=2.5");
        QCOMPARE(read.of(Metric::PauseReceived), "gpu01/rdma2@4=0.5");
        QCOMPARE(read.of(Metric::ReceiveDiscards), "");
        QVERIFY2(read.said.startsWith("8: this value is blank"), qPrintable(read.said));
    }

    void hostAndNic_data()
    {
        QTest::addColumn<QByteArray>("above");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("device");
        const auto row = [](const char* above, const char* file, const char* device) {
            QTest::addRow("%s %s", above, file) << QByteArray(above) << QString(file) << QString(device);
        };
        row("[root@gpu01 ~]# sudo ethtool -S eth1", "a.txt", "gpu01/eth1");
        row("me@login:~$ ssh gpu02 'ethtool -S eth1' 2>&1", "a.txt", "gpu02/eth1");
        row("gpu03# ethtool --statistics eth1", "a.txt", "gpu03/eth1");
        row("=== gpu04 ens1f0np0 ===", "a.txt", "gpu04/ens1f0np0");
        row("# ethtool -S eth0", "mlx5_1.txt", "given/eth0");
        row("", "ethtool_mlx5_10_t0.txt", "given/mlx5_10");
        row("", "rdma3/stats.txt", "given/rdma3");
        row("", "a.txt", "given/unnamed");
    }
    void hostAndNic()
    {
        QFETCH(QByteArray, above);
        QFETCH(QString, file);
        QFETCH(QString, device);
        const auto read = ReadPorts::text(above + "\nNIC statistics:\ntx_packets: 7\n", file, {.host = "given"});
        QCOMPARE(read.of(Metric::PacketsSent), device + "=7");
    }

    void twoOutputsWithoutNamesAreNotOnePort()
    {
        const auto read = ReadPorts::text("NIC statistics:\n tx_packets: 1\nNIC statistics:\n tx_packets: 9\n");
        QCOMPARE(read.of(Metric::PacketsSent), "unnamed=1 unnamed-2=9");
        QVERIFY(read.said.contains("does not say which NIC"));
    }

    void pdshMixesHosts()
    {
        const auto read = ReadPorts::text("me@login:~$ pdsh -w a[1-2] ethtool -S eth0\na1: NIC statistics:\n"
                                          "a2: NIC statistics:\na2:    tx_packets: 2\na1:    tx_packets: 1\n");
        QCOMPARE(read.of(Metric::PacketsSent), "a1/eth0=1 a2/eth0=2");
    }

    void dates_data()
    {
        QTest::addColumn<QByteArray>("date");
        for (const char* date : {"Mon Sep 21 14:13:20 UTC 2026", "Mon Sep 21 07:13:20 AM PDT 2026", "1790000000",
                                 "Mon 21 Sep 2026 02:13:20 PM UTC", "Mon, 21 Sep 2026 22:13:20 +0800",
                                 "2026-09-21T19:43:20+05:30", "== 2026-09-21 14:13:20 =="})
            QTest::newRow(date) << QByteArray(date);
    }
    void dates()
    {
        QFETCH(QByteArray, date);
        const auto read = ReadPorts::text("$ date\n" + date + "\n$ ethtool -S eth0\nNIC statistics:\n tx_packets: 7\n",
                                          "a.txt", {.time = Timestamp()});
        QCOMPARE(read.readings.samples.size(), 1U);
        QVERIFY(read.readings.samples[0].dated);
        QCOMPARE(read.readings.samples[0].time.time_since_epoch().count(), 1790000000000);
    }

    void givenTimeStandsInForADate()
    {
        const Timestamp given{std::chrono::hours(5)};
        const auto read = ReadPorts::text("NIC statistics:\n tx_packets: 7\n", "eth0.txt", {.time = given});
        QVERIFY(read.readings.samples.at(0).time == given);
    }

    void moduleWithChannels()
    {
        const QByteArray rows = "\tRcvr signal avg optical power(Channel 1) : 0.7943 mW / -1.00 dBm\n"
                                "\tRcvr signal avg optical power (Channel 2) : 0.0000 mW / -inf dBm\n"
                                "\tLaser rx power low alarm threshold : 0.0100 mW / -20.00 dBm\n"
                                "\tLaser rx power low warning threshold : 0.1000 mW / -10.00 dBm\n";
        const QByteArray start = "$ ethtool -m eth0\n\tIdentifier : 0x11 (QSFP28)\n";
        const auto read = ReadPorts::text(start + rows);
        QCOMPARE(read.of(Metric::OpticalReceivePower), "eth0@0=-1 eth0@1=-40");
        QCOMPARE(read.of(Metric::OpticalReceiveLow), "eth0=-10");
        const auto copper =
            ReadPorts::text(start + "\tTransmitter technology : 0xa0 (Copper cable unequalized)\n" + rows);
        QVERIFY(copper.readings.samples.empty() && copper.said.contains("is copper"));
    }

    void perfqueryScalesWordsOnceAndKnowsCeilings()
    {
        const QByteArray rows = "PortXmitData:....4294967295\nPortRcvData:....10\nLinkDownedCounter:...255\n"
                                "SymbolErrorCounter:...N/A (no PMA)\n";
        const auto read = ReadPorts::text("# Port counters: Lid 4 port 2 (CapMask: 0x1)\n" + rows +
                                          "# Port extended counters: Lid 5 port 1\n" + rows +
                                          "# Port counters: Lid 4 port 255\n" + rows);
        QCOMPARE(read.of(Metric::BytesSent), "lid 4:2=17179869180! lid 5:1=17179869180");
        QCOMPARE(read.of(Metric::BytesReceived), "lid 4:2=40 lid 5:1=40");
        QCOMPARE(read.of(Metric::LinkDowned), "lid 4:2=255! lid 5:1=255");
        QCOMPARE(read.of(Metric::SymbolErrors), "");
        QVERIFY(read.said.contains("sum of all ports"));
    }

    void perfqueryIsOfItsHostOnlyIfItAskedNoOther()
    {
        const QByteArray output = "\n# Port counters: Lid 4 port 1\nPortRcvErrors:...3\n";
        QCOMPARE(ReadPorts::text("a@gpu01:~$ perfquery -C mlx5_1 -P 1" + output).of(Metric::ReceiveErrors),
                 "gpu01/mlx5_1=3");
        QCOMPARE(ReadPorts::text("a@gpu01:~$ perfquery -C mlx5_1 4" + output).of(Metric::ReceiveErrors), "lid 4:1=3");
    }

    void ibqueryerrorsSkipsSums()
    {
        const auto read = ReadPorts::text(
            "Errors for \"n1 mlx5_2\"\n  GUID 0xb1 port 1: [PortRcvErrors == 9] [PortXmitData == 1440 (5.625KB)]\n"
            "    Link info: 13 1[  ] ==( 2X 53.125 Gbps Active/  LinkUp)==>  0xa1 4 2[  ] \"sw\" ( )\n"
            "Errors for 0xa1 \"MF0;sw1:MQM8700/U1\"\n  GUID 0xa1 port ALL: [SymbolErrorCounter == 65535]\n"
            "  GUID 0xa1 port 2: [SymbolErrorCounter == 65535]\n\n## Summary: 9 nodes checked, 2 bad nodes found\n"
            "## Suppressed: LinkDownedCounter\n");
        QCOMPARE(read.of(Metric::SymbolErrors), "n1/mlx5_2=0 sw1/2=65535!");
        QCOMPARE(read.of(Metric::BytesSent), "n1/mlx5_2=5760");
        QCOMPARE(read.of(Metric::LinkRate), "n1/mlx5_2=100");
        QCOMPARE(read.of(Metric::LinkDowned), "");
        QVERIFY(ReadPorts::text("## Summary: 9 nodes checked, 0 bad nodes found\n").said.contains("stay unknown"));
    }

    void ibstatWithTwoPortsBesideAnotherTool()
    {
        const auto read =
            ReadPorts::text("a@n1:~$ ibstat\nCA 'mlx4_0'\n\tNumber of ports: 3\n\tPort 1:\n\t\tState: Active\n"
                            "\t\tRate: 2.5\n\t\tPort GUID: 0x0000000000000000\n\tPort 2:\n"
                            "\t\tState: Initializing\n\t\tRate: 0 GB/sec\n"
                            "a@n1:~$ ethtool -S ib0\nNIC statistics:\n rx_packets: 1,200\n");
        QCOMPARE(read.of(Metric::LinkRate), "n1/mlx4_0=2.5 n1/mlx4_0:2=0");
        QCOMPARE(read.of(Metric::LinkUp), "n1/mlx4_0=1 n1/mlx4_0:2=0");
        QCOMPARE(read.of(Metric::PacketsReceived), "n1/ib0=1200");
        QVERIFY(read.readings.devices[DeviceId(0)].uniqueId.empty());
    }

    void mlxlinkInBothForms()
    {
        const QByteArray json = contentsOf(dataFile("ports/mlxlink.json"));
        const QByteArray table = "Operational Info\n------\nState : Active\nSpeed : IB-NDR\nWidth : 2x\n\nModule Info\n"
                                 "Rx Power Current [dBm] : 0.5,-9.25 [-8..4]\nEffective Physical BER : 15E-255\n"
                                 "Raw Physical Errors Per Lane : 100,23\nLink Down Counter : N/A\n";
        for (const QByteArray& output : {json, table, json.simplified()}) {
            const auto read = ReadPorts::text("a@n1:~$ mlxlink -d mlx5_3 -m -c\n" + output + "\na@n1:~$\n");
            QCOMPARE(read.of(Metric::LinkRate), "n1/mlx5_3=200");
            QCOMPARE(read.of(Metric::OpticalReceivePower), "n1/mlx5_3@0=0.5 n1/mlx5_3@1=-9.25");
            QCOMPARE(read.of(Metric::OpticalReceiveLow), "n1/mlx5_3=-8");
            QCOMPARE(read.of(Metric::FecCorrected), "n1/mlx5_3=123");
            QCOMPARE(read.of(Metric::EffectiveBitErrorRate), "n1/mlx5_3=0");
            QCOMPARE(read.of(Metric::LinkDowned), "");
        }
        QVERIFY(ReadPorts::text(json.left(200)).said.contains("broken or cut short"));
        QVERIFY(ReadPorts::text(QByteArray(json).replace(": 0,", ": 1,")).said.contains("mlxlink failed"));
    }

    void sonicTables()
    {
        const auto read = ReadPorts::text(
            "admin@leaf1:~$ show pfc counters\nLast cached time was 2025-03-04T09:15:02.118204\n"
            "Port Rx  PFC0  PFC3\n----  ----  ----\nEthernet0  N/A  1,840,233\n\n"
            "Port Tx  PFC0  PFC3\n----  ----  ----\nEthernet0  N/A  7\nEthernet8  1\n"
            "admin@leaf1:~$ show queue counters\nPort  TxQ  Counter/pkts  Drop/pkts\n--  --  --  --\n"
            "Ethernet0  UC3  900  2\nEthernet0  MC8  5  5\n"
            "admin@leaf1:~$ show interfaces counters\nIFACE  STATE  TX_BPS  TX_UTIL\n--  --  --  --\n"
            "Ethernet0  U  31000.00 MB/s  62.00%\nEthernet8  X  N/A  N/A\n"
            "QUEUE  STATUS  STORM DETECTED/RESTORED  TX OK/DROP  RX LAST OK/DROP\n--  --  --  --  --\n"
            "Ethernet8:3  stormed  4/3  0/22  0/0\n"
            "Egress shared pool occupancy per unicast queue:\nPort  UC0  UC3\n--  --  --\nEthernet0  0  4096\n"
            "Ingress headroom per PG:\nPort  PG0  PG3\n--  --  --\nEthernet0  0  77\n"
            "Interface  Lanes  Speed  Oper  Admin  Type\n--  --  --  --  --  --\nEthernet16  0,1  100G  down  up  "
            "QSFP28 or later\n");
        QCOMPARE(read.of(Metric::PauseFramesReceived), "leaf1/Ethernet0@3=1840233");
        QCOMPARE(read.of(Metric::PauseFramesSent), "leaf1/Ethernet0@3=7");
        QCOMPARE(read.of(Metric::TransmitDiscards), "leaf1/Ethernet0@3=2");
        QCOMPARE(read.of(Metric::SendRate), "leaf1/Ethernet0=248");
        QCOMPARE(read.of(Metric::InterfaceUp), "leaf1/Ethernet0=1 leaf1/Ethernet8=0 leaf1/Ethernet16=0");
        QCOMPARE(read.of(Metric::LinkRate), "leaf1/Ethernet16=100");
        QCOMPARE(read.of(Metric::PauseStorm), "leaf1/Ethernet8@3=1");
        QCOMPARE(read.of(Metric::PauseStormsDetected), "leaf1/Ethernet8@3=4");
        QCOMPARE(read.of(Metric::QueuePeak), "leaf1/Ethernet0@0=0 leaf1/Ethernet0@3=4096");
        QVERIFY(!read.readings.samples.at(0).dated);
        QVERIFY2(read.said.startsWith("10: this row does not have one value"), qPrintable(read.said));
    }

    void publicFilesGiveTheirFacts()
    {
        if (publicFile("ib-counters").isEmpty())
            QSKIP("The public files are absent.");
        const auto read = [](const char* file) { return ReadPorts(publicFile(file)); };
        const ReadPorts optical = read("ethtool/jc-module-info-dom.txt");
        QCOMPARE(optical.of(Metric::OpticalReceivePower), "unnamed=-40");
        QCOMPARE(optical.readings.devices[DeviceId(0)].model, "SFP-10/25GLR-31");
        QVERIFY(read("ethtool/jc-module-info.txt").said.contains("UDC-2 is copper"));
        QCOMPARE(read("ethtool/node-exporter-stats.txt").of(Metric::PacketsSent), "eth0=961500");
        QCOMPARE(read("ethtool/node-exporter-stats.txt").of(Metric::ReceiveDiscards), "eth0=401");
        const ReadPorts ibstat = read("ib-counters/ibstat-h100-some-down.txt");
        QCOMPARE(ibstat.readings.devices.size(), 12U);
        QCOMPARE(std::ranges::count(ibstat.readings.devices, std::string("Ethernet"), &Device::model), 12);
        QCOMPARE(ibstat.of(Metric::LinkUp).count("=1"), 10);
        QCOMPARE(ibstat.of(Metric::LinkRate).count("=400"), 6);
        QCOMPARE(read("ib-counters/perfquery-hca.txt").of(Metric::BytesSent), "lid 134:1=36198369975904");
        QCOMPARE(read("ib-counters/perfquery-rcv-error-details.txt").of(Metric::ReceiveErrors), "lid 1719:1=0");
        const ReadPorts twoPorts = read("ib-counters/perfquery-switch-2ports.txt");
        QCOMPARE(twoPorts.readings.devices.size(), 2U);
        QVERIFY(twoPorts.of(Metric::BytesSent).startsWith("lid 1719:1=145192107443712 "));
        QVERIFY(twoPorts.of(Metric::TransmitWait).startsWith("lid 1719:1=22730501 "));
    }

    void noOtherFileIsClaimed()
    {
        const QStringList ours{"ethtool", "perfquery", "ibqueryerrors", "ibstat", "mlxlink", "sonic-counters"};
        int tried = 0;
        for (const QString& folder : {dataFile(""), publicFile(".")}) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
                 !folder.isEmpty() && files.hasNext();) {
                const QString path = files.next();
                if (path.contains("/ports/") || path.contains("/ethtool/") || path.contains("/ib-counters/") ||
                    path.contains("/saved/"))
                    continue;
                const Format* format = formatOf(contentsOf(path).left(1 << 16).toStdString());
                QVERIFY2(!format || !ours.contains(QString::fromUtf8(format->key)), qPrintable(path));
                ++tried;
            }
        }
        QVERIFY(tried > 10);
    }
};

FAULTMAP_TEST(PortReadersTest)
#include "port_readers_test.moc"
