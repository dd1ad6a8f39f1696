#include "model/formats/checks_file.h"
#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

// All the readings here are invented.
class PortChecksTest : public QObject {
    Q_OBJECT

    static QByteArray moss() { return contentsOf(dataFile("ports/two-leaves.yaml")); }
    static QByteArray at(int second) { return QByteArray::number(1790000000 + second) + '\n'; }
    static QByteArray nic(int host, const QByteArray& rows)
    {
        return "a@moss" + QByteArray::number(host) + ":~$ ethtool -S rdma0\nNIC statistics:\n" + rows + '\n';
    }
    static QByteArray table(const QByteArray& owner, const QByteArray& headings, const QByteArray& rows)
    {
        return "a@" + owner + ":~$\n" + headings + "\n--  --\n" + rows + '\n';
    }
    static QByteArray twice(const QByteArray& before, const QByteArray& after, int seconds = 60)
    {
        return at(0) + before + at(seconds) + after;
    }
    static QByteArray rising(int host, const QByteArray& counter, qint64 from, qint64 to, int seconds = 60)
    {
        return twice(nic(host, counter + ": " + QByteArray::number(from)),
                     nic(host, counter + ": " + QByteArray::number(to)), seconds);
    }

    /// "critical symbol_errors counter_rising; ...", worst first.
    static QString brief(const Verdict& verdict)
    {
        QStringList lines;
        for (const Finding& finding : verdict.findings)
            lines << QString::fromUtf8(keyOf(finding.severity)) + ' ' + QString::fromUtf8(keyOf(finding.check)) + ' ' +
                         QString::fromUtf8(keyOf(finding.symptom));
        return lines.join("; ");
    }
    static QString told(const Overlay& overlay, std::size_t finding = 0)
    {
        return findingSentence(overlay.cluster, overlay.result.findings.at(finding)).plain();
    }

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("findings");
        const auto row = [](const char* name, const QByteArray& text, const char* findings) {
            QTest::newRow(name) << text << QString(findings);
        };
        const QByteArray symbols = "rx_symbol_err_phy";
        row("ten a minute", rising(1, symbols, 5, 15), "warning symbol_errors counter_rising");
        row("eleven a minute", rising(1, symbols, 5, 16), "critical symbol_errors counter_rising");
        row("still", rising(1, symbols, 40000, 40000), "");
        row("reset", rising(1, symbols, 900, 0), "");
        row("one reading", nic(1, symbols + ": 9"), "info symbol_errors counter_old");
        row("no interval", nic(1, symbols + ": 0") + nic(1, symbols + ": 900"), "warning symbol_errors counter_rising");
        row("burst after calm", rising(1, symbols, 0, 0, 3000) + at(3060) + nic(1, symbols + ": 30"),
            "critical symbol_errors counter_rising");
        const QByteArray stuck =
            "a@moss1:~$ perfquery -C mlx5_0\n# Port counters: Lid 4 port 1\nSymbolErrorCounter:..65535\n";
        row("saturated", twice(stuck, stuck), "info symbol_errors counter_saturated");

        const QByteArray downs = "link_down_events_phy";
        row("two flaps", rising(1, downs, 1, 3), "warning link_flap counter_rising");
        row("three flaps", rising(1, downs, 1, 4, 3600), "critical link_flap counter_rising");
        row("three flaps a day", rising(1, downs, 1, 4, 86400), "warning link_flap counter_rising");
        row("old flaps", rising(1, downs, 4, 4), "");

        const QByteArray fixed = "rx_corrected_bits_phy";
        const QByteArray peers = rising(2, fixed, 0, 50) + rising(3, fixed, 0, 60);
        row("FEC beyond peers", peers + rising(1, fixed, 0, 9000), "warning fec_trend fec_beyond_peers");
        row("FEC like peers", peers + rising(1, fixed, 0, 900), "");
        row("uncorrectable", rising(1, "rx_fec_uncorrectable_blocks", 0, 1), "critical fec_trend counter_rising");

        const auto light = [](const QByteArray& dbm, const QByteArray& more = {}) -> QByteArray {
            return "a@moss1:~$ ethtool -m rdma0\nIdentifier : 0x03 (SFP)\n"
                   "Receiver signal average optical power : 1 mW / " +
                   dbm + " dBm\n" + more;
        };
        row("enough light", light("-7.00"), "");
        row("dim", light("-7.10"), "warning optical_power light_low");
        row("bright", light("1.10"), "warning optical_power light_high");
        row("own limit", light("-9.00", "Laser rx power low warning threshold : 1 mW / -13.30 dBm"), "");
        row("dark", light("-40.00"), "critical optical_power no_light");

        row("lossless drop", rising(1, "rx_prio3_discards", 0, 1), "critical discards counter_rising");
        row("lossy drop", rising(1, "rx_prio0_discards", 0, 99), "");
        row("drop of no known priority", rising(1, "rx_discards_phy", 0, 99), "info discards counter_rising");

        row("slight pause", rising(1, "tx_prio3_pause_duration", 0, 300000), "");
        row("pause", rising(1, "tx_prio3_pause_duration", 0, 360000), "warning pfc_pause sends_pause");
        row("paused", rising(1, "rx_prio3_pause_duration", 0, 7000000), "critical pfc_pause is_paused");
        row("old pause both ways", nic(1, "tx_prio3_pause: 1\nrx_prio3_pause: 900"),
            "info pfc_pause counter_old; info pfc_pause counter_old");
        row("a few frames", rising(1, "tx_prio3_pause", 0, 12), "");
        row("many frames", rising(1, "tx_prio3_pause", 0, 900000), "critical pfc_pause sends_pause");

        const auto marks = [](const QByteArray& marked) {
            const QByteArray headings = "Port TxQ Counter/pkts EcnMarked/pkts";
            return twice(table("leaf1", headings, "Ethernet0 UC3 0 0"),
                         table("leaf1", headings, "Ethernet0 UC3 1000 " + marked));
        };
        row("few marks", marks("10"), "");
        row("marks", marks("11"), "warning ecn_marks marks_high");
        row("many marks", marks("151"), "critical ecn_marks marks_high");

        const auto peak = [](const QByteArray& bytes) {
            return table("leaf1", "Port UC0 UC3", "Ethernet0 9000000 " + bytes);
        };
        row("shallow queue", peak("1000000"), "");
        row("over kmax", peak("1000001"), "warning queue_depth queue_over_kmax");
        row("over xoff", peak("2000001"), "critical queue_depth queue_over_xoff");

        const auto loads = [](const QByteArray& first, const QByteArray& others) {
            return table("leaf1", "IFACE STATE TX_BPS",
                         "Ethernet0 U 49 GB/s\nEthernet16 U " + first + " GB/s\nEthernet24 U " + others +
                             " GB/s\nEthernet32 U " + others + " GB/s");
        };
        row("one hot uplink", loads("45", "10"), "warning ecmp_imbalance uplink_hot");
        row("all uplinks busy", loads("45", "30"), "");
        row("more than a link can carry", loads("180", "10"), "info ecmp_imbalance uplink_hot");

        row("cabled switch port", table("leaf1", "IFACE STATE RX_OK", "Ethernet16 D 0"),
            "critical link_down cabled_port_down");
        row("free switch port", table("leaf1", "IFACE STATE RX_OK", "Ethernet0 U 0\nEthernet64 D 0"), "");
        row("slow switch port", table("leaf1", "Interface Lanes Speed Oper", "Ethernet16 1 100G up"),
            "warning link_slow rate_below_cable");
    }
    void verdicts()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, findings);
        Overlay overlay(moss());
        overlay.add(text, "capture.txt");
        QCOMPARE(brief(overlay.result), findings);
        QVERIFY(overlay.result.hasEvidence());
        for (std::size_t i = 0; i < overlay.result.findings.size(); ++i)
            QVERIFY2(told(overlay, i).endsWith('.'), qPrintable(told(overlay, i)));
    }

    void nicThatSendsPauseIsBlamedAndNotTheSwitchThatPassesItOn()
    {
        Overlay overlay(moss());
        const auto frames = [](const QByteArray& count) {
            return table("leaf1", "Port Tx PFC0 PFC4", "Ethernet8 0 " + count);
        };
        overlay.add(rising(1, "tx_prio4_pause_duration", 0, 30000000) +
                        rising(2, "rx_prio4_pause_duration", 0, 9000000) + twice(frames("0"), frames("500000")),
                    "capture.txt");
        QCOMPARE(overlay.faults(), QStringList{"pause moss1/mlx5_0@4=50%"});
        QCOMPARE(brief(overlay.result).count("is_paused"), 2);
        QCOMPARE(told(overlay), "moss1/mlx5_0 sends pause on priority 4: 50% of the time.");
    }

    void switchCountersAloneFindTheSender()
    {
        const auto frames = [](const QByteArray& count) -> QByteArray {
            return table("leaf1", "Port Rx PFC0 PFC3", "Ethernet8 0 " + count) +
                   table("leaf1", "Port Tx PFC0 PFC3", "Ethernet16 0 " + count) +
                   table("spine1", "Port Rx PFC0 PFC3", "Ethernet0 0 " + count);
        };
        for (const QByteArray& text :
             {twice(frames("0"), frames("900000")), QByteArray(frames("0") + frames("900000"))}) {
            Overlay overlay(moss());
            overlay.add(text, "capture.txt");
            QCOMPARE(brief(overlay.result).count("sends_pause"), 1);
            const Finding& sender = *std::ranges::find(overlay.result.findings, Symptom::SendsPause, &Finding::symptom);
            QCOMPARE(sender.component, overlay.part("moss2/mlx5_0"));
            QCOMPARE(sender.fault.has_value(), text.startsWith(at(0)));
        }
    }

    void watchdogFindsTheSender()
    {
        Overlay overlay(moss());
        const QByteArray headings = "QUEUE STATUS STORM DETECTED/RESTORED";
        overlay.add(table("leaf1", headings, "Ethernet8:3 stormed 1/0") +
                        table("spine1", headings, "Ethernet0:3 stormed 1/0"),
                    "capture.txt");
        QCOMPARE(overlay.faults(), QStringList{"pause moss2/mlx5_0@3"});
        QCOMPARE(overlay.conditionOf("moss2/mlx5_0"), Condition::Critical);
    }

    void dropsBecomeALoss()
    {
        Overlay overlay(moss());
        overlay.add(twice(nic(1, "rx_prio3_discards: 0\nrx_prio3_packets: 0"),
                          nic(1, "rx_prio3_discards: 1\nrx_prio3_packets: 999")),
                    "capture.txt");
        QCOMPARE(overlay.faults(), QStringList{"loss moss1/mlx5_0=0.1%"});
    }

    void switchPortFailsItsCableOnly()
    {
        Overlay overlay(moss());
        overlay.add(table("leaf1", "IFACE STATE RX_OK", "Ethernet16 D 0"), "capture.txt");
        QCOMPARE(overlay.result.observedFaults().at(0).parts, std::vector{overlay.part("leaf1:Ethernet16")});

        Overlay unnamedPorts;
        unnamedPorts.add(table("leaf", "IFACE STATE RX_OK", "Ethernet16 D 0"), "capture.txt");
        QCOMPARE(unnamedPorts.faults(), QStringList());
        QCOMPARE(told(unnamedPorts), "port Ethernet16 of leaf is down, which is a fault if it should have a cable.");
    }

    void readingsInTwoFilesAreOneCounter()
    {
        const QByteArray before = at(0) + "NIC statistics:\n rx_symbol_err_phy: 2\n";
        const QByteArray after = at(60) + "NIC statistics:\n rx_symbol_err_phy: 50\n";
        Overlay overlay(moss());
        overlay.add(before, "moss1/rdma0-a.txt").add(after, "moss1/rdma0-b.txt");
        QCOMPARE(overlay.findings(), QStringList{"critical symbol_errors moss1/mlx5_0"});

        const ScratchFolder folder;
        const Loaded<Readings> alone =
            loadReadings({folder.write("eth0-t0.txt", before), folder.write("eth0-t60.txt", after)});
        QCOMPARE(brief(assessAlone(alone.value.value_or(Readings()), defaultThresholds())),
                 "critical symbol_errors counter_rising");
    }

    void portsThatIbqueryerrorsLeavesOutStayUnknown()
    {
        Overlay overlay(moss());
        overlay.add("Errors for \"moss1 mlx5_0\"\n GUID 0xb1 port 1: [PortRcvErrors == 9]\n", "errors.txt");
        QCOMPARE(overlay.conditionOf("moss1/mlx5_0"), Condition::Info);
        QCOMPARE(overlay.conditionOf("moss2/mlx5_0"), Condition::Unknown);
    }
};

FAULTMAP_TEST(PortChecksTest)
#include "port_checks_test.moc"
