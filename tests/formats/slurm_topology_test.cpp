#include "tests/formats/discovered_file.h"
#include "tests/support/registry.h"

#include <QSet>
#include <QTest>

using namespace faultmap;
using test::DiscoveredFile;

/// All inputs that are spelt out here are invented.
class SlurmTopologyTest : public QObject {
    Q_OBJECT

    /// `CHILD>PARENT` for each link, then `HOST@BLOCK`.
    static QString shapeOf(const DiscoveredFile& file)
    {
        QStringList links;
        for (const TreeLink& link : file.found.tree)
            links << QString::fromStdString(link.child + '>' + link.parent);
        links.sort();
        for (const NamedDevice& device : file.found.devices)
            if (!device.nvlinkDomain.empty())
                links << QString::fromStdString(device.name + '@' + device.nvlinkDomain);
        return links.join(u' ');
    }

private slots:
    void everySyntaxGivesTheSameTree_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("conf") << "SwitchName=top Switches=s[1,3]\nSwitchName=s1 Nodes=a-b-[09-10] # two\nSwitchName=s3 "
                                 "Nodes=c LinkSpeed=9\n";
        QTest::newRow("typed") << "switchname = top  SWITCHES=s1,\\\n  s3\nSwitchName=s1 \\\n "
                                  "Nodes=\"a-b-[09-10]\"\nSwitchName=s3 Nodes=c";
        QTest::newRow("scontrol") << "me@login:~$ scontrol show topology\n"
                                     "SwitchName=top Level=1 LinkSpeed=1 Nodes=a-b-[09-10],c Switches=s[1,3]\n"
                                     "SwitchName=s1 Level=0 LinkSpeed=1 Nodes=a-b-[09-10] Switches=(null)\n"
                                     "SwitchName=s3 Level=0 LinkSpeed=1 Switches= Nodes=c\n";
        QTest::newRow("each lists the other")
            << "SwitchName=s1 Nodes=a-b-[09-10] Switches=top\nSwitchName=top Switches=s1,s3\nSwitchName=s3 Nodes=c\n";
        QTest::newRow("yaml")
            << "- topology: t\n  tree:\n    switches:\n    - switch: top\n      children: s[1,3]\n      nodes:\n"
               "    - switch: s1\n      nodes: a-b-[09-10]\n    - {switch: s3, nodes: [c]}\n";
    }
    void everySyntaxGivesTheSameTree()
    {
        QFETCH(QString, text);
        const DiscoveredFile file(text.toUtf8());
        QCOMPARE(file.errors() + file.warnings(), "");
        QCOMPARE(shapeOf(file), "a-b-09>s1 a-b-10>s1 c>s3 s1>top s3>top");
    }

    void blocksAreNvlinkDomains()
    {
        const DiscoveredFile file("BlockName=b1 BlockIndex=0 Nodes=n[1-2] BlockSize=2\nBlockName=b2 Nodes=n[2-3]\n"
                                  "AggregatedBlock=b[1-2] BlockIndex=2 Nodes=n[1-3]\nBlockSizes=2,4\n");
        QCOMPARE(shapeOf(file), "n1@b1 n2@b1 n3@b2");
        QCOMPARE(file.warnings(), "2: an earlier block already has n2, and keeps them");
    }

    void yamlGivesItsDefaultTreeAndItsBlocks()
    {
        const DiscoveredFile file(
            "- topology: other\n  tree: {switches: [{switch: x, nodes: n1}]}\n"
            "- topology: main\n  cluster_default: true\n  tree: {switches: [{switch: s, nodes: n1}]}\n"
            "- topology: nvl\n  block: {block_sizes: [1], blocks: [{block: b, nodes: n1}]}\n"
            "- topology: none\n  flat: true\n");
        QCOMPARE(shapeOf(file), "n1>s n1@b");
        QVERIFY(file.warnings().startsWith("1: the topology \"other\" is skipped"));
    }

    void namesStayTextAndRenamedSwitchesKeepTheirOwn()
    {
        const DiscoveredFile file(
            "# s123456789012345678901234=leaf-a\nSwitchName=s123456789012345678901234 Nodes=007\n");
        QCOMPARE(shapeOf(file), "007>s123456789012345678901234");
        QCOMPARE(file.found.devices.at(0).aliases, std::vector<std::string>{"leaf-a"});
    }

    void mistakesAreReportedWithTheirLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("bracket") << "\nSwitchName=s Nodes=n[1-\n"
                                 << "2: ";
        QTest::newRow("huge") << "SwitchName=s Nodes=n[1-99999999999]\n"
                              << "1: ";
        QTest::newRow("two roles") << "SwitchName=s Nodes=s\n"
                                   << "1: \"s\" is both";
        QTest::newRow("no nodes") << "SwitchName=s Switches=a,b\n"
                                  << "0: this topology lists no nodes";
        QTest::newRow("misspelt") << "SwitchName=s Nodes=a\nSwitchName=t Node=b\n"
                                  << "2: \"Node=b\" is skipped";
        QTest::newRow("include") << "SwitchName=s Nodes=a\nInclude more.conf\n"
                                 << "2: a line that gives no switch";
        QTest::newRow("fragment") << "SwitchName=s Nodes=a\nSwitchName=t Switches=s,u\n"
                                  << "2: the file does not say what is below u";
        QTest::newRow("flat") << "- topology: t\n  flat: true\n"
                              << "1: no topology in this file has";
    }
    void mistakesAreReportedWithTheirLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, start);
        const DiscoveredFile file(text.toUtf8());
        QCOMPARE((file.errors() + file.warnings()).left(start.size()), start);
    }

    void publicFilesGiveTheirFacts_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::newRow("azure-block.conf") << "72 nodes, 0 switches, 0 leaves, 4 blocks";
        QTest::newRow("azure-tree.conf") << "16 nodes, 6 switches, 5 leaves, 0 blocks";
        QTest::newRow("sharp-generated.conf") << "128 nodes, 113 switches, 96 leaves, 0 blocks";
        QTest::newRow("topograph-block.conf") << "96 nodes, 0 switches, 0 leaves, 12 blocks";
        QTest::newRow("topograph-tree.conf") << "96 nodes, 19 switches, 12 leaves, 0 blocks";
    }
    void publicFilesGiveTheirFacts()
    {
        const QString path = test::publicFile(QStringLiteral("slurm-topology/") + QTest::currentDataTag());
        if (path.isEmpty())
            QSKIP("The public files are absent.");
        const DiscoveredFile file(test::contentsOf(path));
        QCOMPARE(file.errors() + file.warnings(), "");
        QSet<QString> nodes;
        QSet<QString> leaves;
        QSet<QString> blocks;
        for (const NamedDevice& device : file.found.devices) {
            if (device.role == DeviceRole::Host)
                nodes << QString::fromStdString(device.name);
            if (!device.nvlinkDomain.empty())
                blocks << QString::fromStdString(device.nvlinkDomain);
        }
        for (const TreeLink& link : file.found.tree)
            if (nodes.contains(QString::fromStdString(link.child)))
                leaves << QString::fromStdString(link.parent);
        QTEST(QStringLiteral("%1 nodes, %2 switches, %3 leaves, %4 blocks")
                  .arg(nodes.size())
                  .arg(std::ssize(file.found.devices) - nodes.size())
                  .arg(leaves.size())
                  .arg(blocks.size()),
              "counts");
    }
};

FAULTMAP_TEST(SlurmTopologyTest)
#include "slurm_topology_test.moc"
