#include "model/cluster/hostlist.h"
#include "tests/formats/imported_fabric.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace faultmap;

namespace {

using test::ImportedFabric;

/// Writes an invented dump in the default form.
class InventedDump {
public:
    /// Returns its GUID.
    int addSwitch(const std::string& description, int systemImage = 0)
    {
        return add("Switch", 'S', description, systemImage);
    }
    int addAdapter(const std::string& description) { return add("Ca", 'H', description, 0); }

    /// Cables the next free port of each.
    void link(int a, int b, const std::string& speed = "4xHDR")
    {
        Node& first = m_nodes.at(a - 1);
        Node& second = m_nodes.at(b - 1);
        const std::string firstPort = '[' + std::to_string(++first.ports) + ']';
        const std::string secondPort = '[' + std::to_string(++second.ports) + ']';
        first.text +=
            firstPort + '\t' + second.id + secondPort + "\t# " + second.description + " lid 1 " + speed + '\n';
        second.text += secondPort + '\t' + first.id + firstPort + "\t# " + first.description + " lid 1 " + speed + '\n';
    }

    /// Puts all these adapters of all these hosts on one switch.
    void plug(const char* hosts, const char* adapters, int device)
    {
        const auto hostNames = expandHostlist(hosts);
        const auto adapterNames = expandHostlist(adapters);
        for (const std::string& host : *hostNames)
            for (const std::string& adapter : *adapterNames)
                link(addAdapter(std::string(host).append(" ").append(adapter)), device);
    }

    std::string text() const
    {
        std::string all;
        for (const Node& node : m_nodes)
            all += node.text + '\n';
        return all;
    }

private:
    struct Node {
        std::string id;
        std::string description;
        std::string text;
        int ports = 0;
    };

    int add(const char* kind, char letter, const std::string& description, int systemImage)
    {
        const int guid = static_cast<int>(m_nodes.size()) + 1;
        Node node{QString::asprintf("\"%c-%016x\"", letter, guid).toStdString(), '"' + description + '"'};
        node.text =
            QString::asprintf("vendid=0x2c9\nsysimgguid=0x%x\n%s\t41 %s\t\t# %s\n",
                              systemImage > 0 ? systemImage : guid, kind, node.id.c_str(), node.description.c_str())
                .toStdString();
        m_nodes.push_back(node);
        return guid;
    }

    std::vector<Node> m_nodes;
};

QString simulatedDump(const char* name = "sim-before.txt")
{
    return QString::fromUtf8(test::contentsOf(test::dataFile(QString("ibnetdiscover/") + name)));
}

} // namespace

class IbnetdiscoverTest : public QObject {
    Q_OBJECT
    using Level = Diagnostic::Level;

private slots:
    void readsTheSimulatedFabric()
    {
        const ImportedFabric fabric(simulatedDump().toStdString());
        QCOMPARE(fabric.namesOf(fabric.cluster().switches), "leaf1 leaf2 leaf3 leaf4 spine1 spine2");
        QCOMPARE(fabric.tiers(), "4 2 0 0");
        QCOMPARE(fabric.cluster().gpus.size(), 32U);
        QCOMPARE(fabric.cluster().rails.size(), 4U);
        QCOMPARE(fabric.cables().size(), 48);
        QCOMPARE(fabric.cables().front(), "gpu01/mlx5_0:1 leaf1:1 200G");
        QCOMPARE(fabric.cluster().externalIds.at(fabric.find<NicId>("gpu01/mlx5_0")),
                 (std::vector<std::string>{"0x0000000000100000", "0x0000000000100001"}));
        QVERIFY(fabric.said(Level::Note).contains("4-GPU hosts, one GPU for each adapter: gpu[01-08]"));

        QStringList pulled = fabric.cables();
        QVERIFY(pulled.removeOne("leaf2:9 spine1:3 200G"));
        QCOMPARE(ImportedFabric(simulatedDump("sim-after.txt").toStdString()).cables(), pulled);
    }

    void everyFormGivesTheSameCables_data()
    {
        QTest::addColumn<QString>("dump");
        QTest::newRow("-f") << simulatedDump("sim-before-full.txt");
        QTest::newRow("-p") << simulatedDump("sim-before-ports.txt");
        QTest::newRow("-g") << "Non-Chassis Nodes\n" + simulatedDump().replace("]\t", "][ext 3]\t");
        QTest::newRow("tabs lost") << "=~=~= PuTTY log =~=~=\n[root@a ~]# ibnetdiscover\n" +
                                          simulatedDump().remove(u'\t');
        QTest::newRow("spaces for tabs") << simulatedDump().replace("\t", "    ");
        QTest::newRow("indented and double-spaced") << simulatedDump().replace("\n", "\r\n\n  ");
        QTest::newRow("pasted from mail") << simulatedDump("sim-before-ports.txt")
                                                 .replace(" '", " ‘")
                                                 .replace("' ", "’ ")
                                                 .replace(" - ", " – ")
                                                 .replace(u' ', QChar::Nbsp);
        QStringList records = simulatedDump().split("\n\n");
        std::ranges::reverse(records);
        QTest::newRow("another order") << records.join("\n\n");
    }

    void everyFormGivesTheSameCables()
    {
        QFETCH(const QString, dump);
        QVERIFY(ibnetdiscoverFormat().recognises(dump.toStdString()));
        const ImportedFabric fabric(dump.toStdString());
        QCOMPARE(fabric.cables(), ImportedFabric(simulatedDump().toStdString()).cables());
        QCOMPARE(fabric.said(Level::Warning), "");
    }

    void otherFormatsAreNotTakenForIt()
    {
        QVERIFY(!ibnetdiscoverFormat().recognises("Switch: 0x0000000000200003 leaf4:\nCA: gpu01 mlx5_0:\n"));
        QVERIFY(!ibnetdiscoverFormat().recognises("CA 'mlx5_0'\n\tPort 1:\nSwitchName=s1 Nodes=n[1-2]\n"));
    }

    void frontPanelLabelsNameThePorts()
    {
        const ImportedFabric fabric(
            "Switch 65 \"S-00000000000000aa\" # \"MF0;sw:MQM9700/U1\" enhanced port 0 lid 1 lmc 0\n"
            "[3](1/2/1) \"H-0000000000bb0000\"[1](1)(bb0001) # \"n1 mlx5_0\" lid 2 4xNDR\n"
            "Ca 1 \"H-0000000000bb0000\" # \"n1 mlx5_0\"\n"
            "[1](1)(bb0001) \"S-00000000000000aa\"[3](1/2/1) # lid 2 lmc 0 \"MF0;sw:MQM9700/U1\" lid 1 4xNDR\n");
        QCOMPARE(fabric.cables(), QStringList("n1/mlx5_0:1 sw:1/2/1 400G"));
        QCOMPARE(fabric.cluster().externalIds.at(CableId(0)), std::vector<std::string>{"0x00000000000000aa:3"});
    }

    void aListedPortWithoutAPeerIsNoCable()
    {
        const ImportedFabric fabric("SW 1 22 0x00aa 4x QDR      ' idle-1 '\n"
                                    "SW 2 80 0x00bb 4x ???      'split'\n"
                                    "SW 2 79 0x00bb 2x HDR - CA 3 1 0x00cc ( 'split' - 'n1 mlx5_0 ' )\n"
                                    "CA 3 1 0xcc 2x HDR - SW 2 79 0xbb ( 'n1 mlx5_0 ' - 'split' )\n");
        QCOMPARE(fabric.namesOf(fabric.cluster().switches), "idle-1 split");
        QCOMPARE(fabric.cables(), QStringList("n1/mlx5_0:1 split:79 100G"));
        QCOMPARE(fabric.said(Level::Warning), "");
    }

    void keepsParallelAndLoopbackCablesButNotSharpEngines()
    {
        InventedDump dump;
        const int a = dump.addSwitch("a");
        const int b = dump.addSwitch("b");
        dump.link(a, b, "4xFDR10");
        dump.link(a, b, "4xFDR");
        dump.link(a, a, "1xSDR");
        dump.link(a, dump.addAdapter("Mellanox Technologies Aggregation Node"));
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.cables(), QStringList({"a:3 a:4 2.5G", "a:1 b:1 40G", "a:2 b:2 56G"}));
        QVERIFY(!fabric.cluster().cables[CableId(0)].transit);
        QVERIFY(fabric.cluster().hosts.empty());
    }

    void anUnknownSpeedIsAssumedAloud()
    {
        InventedDump dump;
        const int device = dump.addSwitch("sw");
        dump.plug("n[1-2]", "mlx5_0", device);
        dump.link(dump.addAdapter("n3 mlx5_0"), device, "4x???");
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.cables().back(), "n3/mlx5_0:1 sw:3 200G");
        QVERIFY(fabric.said(Level::Warning).contains("assumed to run at 200G (1 in all)"));
    }

    void defaultDescriptionsDoNotMergeIntoOneHost_data()
    {
        QTest::addColumn<QString>("description");
        for (const char* text : {"MT4123 ConnectX6   Mellanox Technologies", "localhost.localdomain HCA-1",
                                 "ubuntu mlx5_0", " HCA-1", "", "golden-image mlx5_0"})
            QTest::addRow("'%s'", text) << text;
    }

    void defaultDescriptionsDoNotMergeIntoOneHost()
    {
        QFETCH(const QString, description);
        InventedDump dump;
        const int device = dump.addSwitch("sw");
        for (int adapter = 0; adapter < 3; ++adapter)
            dump.link(dump.addAdapter(description.toStdString()), device);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.namesOf(fabric.cluster().hosts), "0x0000000000000002 0x0000000000000003 0x0000000000000004");
        QVERIFY(fabric.cluster().gpus.empty());
    }

    void namesAreMadeValidAndUnique()
    {
        InventedDump dump;
        const int device = dump.addSwitch("MF0;row 1/a:MQM8700/U1");
        for (const char* name : {"Quantum-2 Mellanox Technologies", "twin", "twin", "n1"})
            dump.link(device, dump.addSwitch(name));
        dump.plug("n1,n@2", "mlx5_0", device);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.namesOf(fabric.cluster().switches),
                 "n1-2 row-1-a switch-0000000000000002 twin-0000000000000003 twin-0000000000000004");
        QCOMPARE(fabric.cluster().switches[SwitchId(1)].aliases,
                 (std::vector<std::string>{"MF0;row 1/a:MQM8700/U1", "row 1/a"}));
        QVERIFY(fabric.cluster().switches[SwitchId(3)].aliases.empty());
        QCOMPARE(fabric.cluster().hosts[fabric.find<HostId>("n-2")].aliases, std::vector<std::string>{"n@2"});
    }

    void aDirectorsChassisAndBoardsAreRiskGroups()
    {
        InventedDump dump;
        const int spine = dump.addSwitch("MF0;big:MCS8500/S01/U1", 0x500);
        const int leaf = dump.addSwitch("MF0;big:MCS8500/L16/U1", 0x500);
        dump.link(leaf, spine);
        dump.link(dump.addSwitch("MF0;big:MCS8500/L16/U2", 0x500), spine);
        dump.plug("n[1-2]", "mlx5_0", leaf);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.namesOf(fabric.cluster().switches), "big-L16-U1 big-L16-U2 big-S01-U1");
        QCOMPARE(fabric.namesOf(fabric.cluster().riskGroups), "big big-L16 big-S01");
        QCOMPARE(fabric.cluster().riskGroups[RiskGroupId(0)].members.size(), 3U);
        QCOMPARE(fabric.cluster().riskGroups[RiskGroupId(1)].members, (std::vector<Part>{SwitchId(0), SwitchId(1)}));
        QCOMPARE(fabric.tiers(), "2 1 0 0");
    }

    void bothSpellingsOfAnAdapterShareAType()
    {
        InventedDump dump;
        const int device = dump.addSwitch("sw");
        dump.plug("n1", "HCA-11,HCA-3", device);
        dump.plug("n2", "mlx5_10,mlx5_2", device);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.cluster().hostTypes.size(), 1U);
        QCOMPARE(fabric.namesOf(fabric.typeOf("n1").nics), "mlx5_2 mlx5_10");
        QCOMPARE(fabric.typeOf("n1").nics[0].aliases, std::vector<std::string>{"HCA-3"});
    }

    void theTwoPortsOfAnAdapterAreTwoNicsOfOneGpu()
    {
        InventedDump dump;
        const int device = dump.addSwitch("sw");
        const int adapter = dump.addAdapter("n1 mlx4_0");
        dump.link(adapter, device);
        dump.link(adapter, device);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.cables(), QStringList({"n1/mlx4_0:1 sw:1 200G", "n1/mlx4_0-p2:2 sw:2 200G"}));
        QCOMPARE(fabric.cluster().gpus.size(), 1U);
    }

    void aHostThatLacksAdaptersKeepsItsPeersType()
    {
        InventedDump dump;
        const int device = dump.addSwitch("sw");
        dump.plug("n[1-2]", "mlx5_[0-3]", device);
        dump.plug("n[3-5]", "mlx5_[0,2,3]", device);
        dump.plug("n6,cache1", "mlx5_1", device);
        dump.plug("monitor", "mlx5_[2-3]", device);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.cluster().gpus.size(), 24U);
        QVERIFY(!fabric.cluster().isCabled(fabric.find<NicId>("n3/mlx5_1")));
        QCOMPARE(fabric.cluster().nics[fabric.find<NicId>("n3/mlx5_2")].rail, RailId(2));
        QCOMPARE(fabric.namesOf(fabric.typeOf("n6").nics), "mlx5_0 mlx5_1 mlx5_2 mlx5_3");
        QCOMPARE(fabric.namesOf(fabric.typeOf("cache1").nics), "mlx5_1");
        QVERIFY(fabric.said(Level::Note).contains("uncabled, on n[3-6]"));
    }

    void gpuHostsAreToldFromTheOthers()
    {
        InventedDump dump;
        const int leaf = dump.addSwitch("leaf");
        const int side = dump.addSwitch("side");
        dump.link(leaf, side);
        dump.plug("big[1-2]", "mlx5_[0-7]", leaf);
        dump.plug("small[01-40]", "mlx5_0", leaf);
        dump.plug("oss1", "mlx5_[0-3]", leaf);
        dump.plug("login1", "mlx5_0", side);
        const ImportedFabric fabric(dump.text());
        QCOMPARE(fabric.cluster().gpus.size(), 16U);
        QCOMPARE(fabric.typeOf("login1").nics[0].role, NicRole::Frontend);
        QCOMPARE(fabric.typeOf("small01").nics[0].role, NicRole::Compute);
        QCOMPARE(fabric.tiers(), "1 0 0 1");
        QCOMPARE(ImportedFabric(dump.text(), {.gpusPerHost = 4}).cluster().gpus.size(), 8U);
        QVERIFY(ImportedFabric(dump.text(), {.gpusPerHost = -1}).failed());
    }

    void foreignLinesAreCounted()
    {
        const ImportedFabric fabric("\n$ sudo ibnetdiscover\n" + simulatedDump().toStdString() + "$ exit\n");
        QVERIFY(fabric.said(Level::Note).startsWith("2: this line is not ibnetdiscover's, and was skipped (2 in all)"));
    }

    void aDumpCutAnywhereIsRefusedOrWarnedOf()
    {
        const std::string whole = simulatedDump().toStdString();
        for (std::size_t length = 0; length < whole.rfind("\"S-"); length += 37) {
            const ImportedFabric fabric(whole.substr(0, length));
            QVERIFY2(fabric.said(Level::Error).contains("no cables") ||
                         fabric.said(Level::Warning).contains("incomplete"),
                     qPrintable(QString::number(length)));
        }
    }

    void portsUnderADamagedHeaderGoToNoOtherDevice()
    {
        QString dump = simulatedDump().remove(QRegularExpression("\\w+=0x.*\n"));
        dump.replace("Switch\t16 \"S-0000000000200002\"", "Switch\t16 \"S-00000");
        const ImportedFabric fabric(dump.toStdString());
        QCOMPARE(fabric.cables(), ImportedFabric(simulatedDump().toStdString()).cables());
        QVERIFY(fabric.said(Level::Warning).contains("damaged, and was skipped (13 in all)"));
    }

    void twoDumpsInOneFileAreWarnedOf()
    {
        const QString recabled = simulatedDump().replace("\"S-0000000000200000\"[1]\t", "\"S-0000000000200000\"[16]\t");
        const ImportedFabric fabric((simulatedDump() + recabled).toStdString());
        QCOMPARE(fabric.cables().size(), 48);
        QVERIFY(fabric.said(Level::Warning).contains("listed a second time (38 in all)"));
        QVERIFY(fabric.said(Level::Warning).contains("second cable on a port, and was skipped (1 in all)"));
    }
};

FAULTMAP_TEST(IbnetdiscoverTest)
#include "ibnetdiscover_test.moc"
