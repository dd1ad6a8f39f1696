#include "tests/formats/cluster_file_support.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class ClusterFileTest : public QObject {
    Q_OBJECT

    static QStringList factsOf(const std::string& text)
    {
        const auto loaded = test::readClusterText(text);
        return loaded.value ? test::clusterFacts(*loaded.value) : test::placedMessages(loaded.diagnostics);
    }
    static std::string everyKey() { return test::contentsOf(test::dataFile("formats/cluster-v1.yaml")).toStdString(); }
    static QStringList startingWith(const QStringList& facts, const QString& kinds)
    {
        return facts.filter(QRegularExpression("^(" + kinds + ") "));
    }

private slots:
    void format1OpensWithoutARemark()
    {
        QCOMPARE(test::placedMessages(test::readClusterText(everyKey()).diagnostics), QStringList());
    }

    void format1KeepsItsSettings()
    {
        QCOMPARE(
            startingWith(factsOf(everyKey()), "cluster|qos|spares|scenario|ids"),
            QStringList({
                "cluster Every key 1 0.25s 1 (0.0001 0|0.05 1.5)",
                "qos 1 (0 0 - - - - -|5 1 4 2 150000B 1048576B 2000000B) 5 4 1 0 6 1",
                "spares (no)",
                ("scenario A bad day: all at once (fail pdu-a,pdu-b|degrade n1/mlx5_0=200G|flap leaf1--spine#2=10s|"
                 "loss leaf2--spine#2=0.1%|jitter spine=5%x10|pause n3/mlx5_1@5=50%|overload chat/d0=2)"),
                "ids leaf1 (0x0002c90300aa0001|0017)",
                "ids n1/gpu2 (GPU-00000000-1111-2222-3333-444444444444)",
                "ids n1/mlx5_0 (fe80::1|192.0.2.7)",
            }));
    }

    void format1KeepsItsHardware()
    {
        QCOMPARE(startingWith(factsOf(everyKey()), "feeds|rack|risk|type|host|switch|egress"),
                 QStringList({
                     "feeds (pdu-a|pdu-b|pdu-c)",
                     "rack r1 (pdu-a|pdu-b|pdu-c) 2 North",
                     "rack r2 (pdu-a|pdu-b|pdu-c) 2 North",
                     "rack 机柜3 (pdu-a) 1 ",
                     "rack 007 () 1 ",
                     "risk loop (r1|leaf1--spine#2|n2/gpu0|n2/gpu1|tray)",
                     "risk tray (leaf2--spine#1|rail:1|scratch/oss2)",
                     ("type quad 4 (mlx5_0 0 (0|1) (ib0|HCA-1, left) 0000:18:00.0|mlx5_1 0 (2|3) () |st0 1 () () |"
                      "eth0 2 () () ) 4 Example X1 (0000:17:00.0|0000:31:00.0|0000:b1:00.0|0000:ca:00.0)"),
                     "type pair 2 (nic0 0 (0) () |nic1 0 (0) () |nic2 0 (1) () |nic3 0 (1) () ) -  ()",
                     "type login 0 (nic0 0 () () ) -  ()",
                     "host n1 quad r1 nvl1 1 (node01.example.org)",
                     "host n2 quad r1 nvl1 5 (node02.example.org)",
                     "host n3 quad r2 nvl2 1 (node03.example.org)",
                     "host n4 quad r2 nvl2 5 (node04.example.org)",
                     "host m08 pair 机柜3 m08/nvlink - ()",
                     "host m09 pair 机柜3 m09/nvlink - ()",
                     "host m10 pair 007 m10/nvlink - ()",
                     "host no login - - 40 (login [old])",
                     "switch leaf1 r1 pod1 0 42 ()",
                     "switch leaf2 r2 pod2 0 42 ()",
                     "switch spine -  1 - (MF0;spine:X/U1)",
                     "switch top -  2 - ()",
                     "switch oob -  3 - ()",
                     "egress scratch/oss1 200G r1",
                     "egress scratch/oss2 200G r2",
                     "egress kv0/port 1600G -",
                     "egress kv1/port 1600G -",
                 }));
    }

    void format1KeepsItsCables()
    {
        const QStringList cables = startingWith(factsOf(everyKey()), "cable");
        QCOMPARE(cables.size(), 46);
        QCOMPARE(cables.filter(QRegularExpression("^cable (leaf|spine|top|n4|no|m10/nic3|scratch/oss2)")),
                 QStringList({
                     "cable leaf1--leaf2 100G 0 leaf1  ",
                     "cable leaf1--spine#1 800G 1 leaf1 Eth1/49 1",
                     "cable leaf1--spine#2 800G 1 leaf1 Eth1/50 2",
                     "cable leaf2--spine#1 800G 1 leaf2 Eth1/49 3",
                     "cable leaf2--spine#2 800G 1 leaf2 Eth1/50 4[a,b]",
                     "cable m10/nic3--leaf1 100G 1 m10/nic3  ",
                     "cable m10/nic3--leaf2 100G 1 m10/nic3  ",
                     "cable n4/eth0--oob 0.1G 1 n4/eth0  ",
                     "cable n4/mlx5_0--leaf2 400G 1 n4/mlx5_0  ",
                     "cable n4/mlx5_1--leaf2 400G 1 n4/mlx5_1  ",
                     "cable no/nic0--oob 0.1G 1 no/nic0  ",
                     "cable scratch/oss2--leaf1 200G 1 scratch/oss2  ",
                     "cable spine--top 400G 1 spine  ",
                     "cable top--top 100G 0 top et-0/0/1:0 et-0/0/1:1",
                 }));
    }

    void format1KeepsItsWorkloads()
    {
        QCOMPARE(startingWith(factsOf(everyKey()), "tenant|job|sizes|step|recovery|service|replica"),
                 QStringList({
                     "tenant lab 1 lab-oncall@example.org",
                     "tenant shop 0 ",
                     ("job moe lab (n3/gpu0|n3/gpu1|n3/gpu2|n3/gpu3|n1/gpu0|n1/gpu1|n1/gpu2|n1/gpu3|n2/gpu0|n2/gpu1|"
                      "n2/gpu2|n2/gpu3|n4/gpu3|n4/gpu2|n4/gpu1|n4/gpu0)"),
                     "sizes moe (2|2|4|2|2) 1 (0|1|2|4|3)",
                     "step moe 4s (0.00025s|0.1s|1s|1073741824B|2000000B) 2000000 3600s 30s scratch 1 scratch 25G 1",
                     "recovery moe 900s 1 1 7.5s 2",
                     "job plain - (m10/gpu0|m10/gpu1)",
                     "sizes plain (1|1|1|2|1) 1 (0|1|2|3|4)",
                     "step plain 10s? - 0 - -",
                     "recovery plain 600s? 0 0 30s? -",
                     "service chat shop 7 12.5 3s 0.4s 0.05s 1 scratch",
                     "replica chat/p 1 (m08/gpu0|m08/gpu1) 30 - 0.1",
                     "replica chat/d0 2 (m09/gpu0) 10 kv0 0.25?",
                     "replica chat/d1 2 (m09/gpu1) 10 kv1 0.25?",
                 }));
    }

    void aBareFileHasTheDefaults()
    {
        QCOMPARE(factsOf("faultmap: 1\njobs:\n"),
                 QStringList({"cluster site 0 0.1s? 0 (1e-05 0|0.0001 0.05|0.001 0.15|0.1 3)?", "qos 0 - 3 3 3 - - 0",
                              "feeds ()", "spares ()"}));
    }

    void theOrderOfKeysDoesNotMatter()
    {
        QStringList sections = QString::fromStdString(everyKey()).split(QRegularExpression("\n(?=[a-z])"));
        std::reverse(sections.begin(), sections.end());
        QCOMPARE(factsOf(sections.join('\n').toStdString()), factsOf(everyKey()));
    }

    void aFileCopiedFromATerminalIsTheSame_data()
    {
        QTest::addColumn<QString>("above");
        QTest::addColumn<QString>("below");
        QTest::newRow("blank lines") << "\n  \n\n"
                                     << "\n\n";
        QTest::newRow("bash") << "ops@login1:~/design$ cat site.yaml\n"
                              << "ops@login1:~/design$ ";
        QTest::newRow("root") << "[root@head ~]# cat site.yaml\n"
                              << "[root@head ~]# \n";
        QTest::newRow("conda") << "(base) ops@mac design % cat site.yaml\n"
                               << "";
        QTest::newRow("dollar") << "$ cat site.yaml\n"
                                << "$\n";
        QTest::newRow("PowerShell") << "PS C:\\design> type site.yaml\n"
                                    << "PS C:\\design>";
        QTest::newRow("chat") << "```yaml\n"
                              << "```\n";
        QTest::newRow("markers") << "%YAML 1.2\n---\n"
                                 << "...\n";
    }
    void aFileCopiedFromATerminalIsTheSame()
    {
        QFETCH(QString, above);
        QFETCH(QString, below);
        const std::string text = above.toStdString() + everyKey() + below.toStdString();
        QVERIFY(looksLikeClusterFile(text));
        QCOMPARE(factsOf(text), factsOf(everyKey()));
    }

    void tellsClusterFilesFromOtherYaml()
    {
        QVERIFY(looksLikeClusterFile(R"({"name": "a", "faultmap": 1})"));
        QVERIFY(looksLikeClusterFile("name: a\ncables:\n"));
        QVERIFY(!looksLikeClusterFile("all:\n  hosts:\n    gpu01:\n"));
        QVERIFY(!looksLikeClusterFile("# exported for faultmap: 1 switch\nSwitchName=s1 Nodes=a\n"));
    }

    void sharedGpusAreOneWarningForEachPair()
    {
        const auto loaded = test::readClusterText("faultmap: 1\nhost_types: {t: {gpus: 8}}\n"
                                                  "hosts: [{name: 'h[1-2]', type: t}]\n"
                                                  "jobs: [{name: a, gpus: 'h[1-2]'}]\n"
                                                  "services: [{name: b, replicas: [{name: r, gpus: h2}]}]\n");
        QCOMPARE(
            test::placedMessages(loaded.diagnostics),
            QStringList(
                R"(5:49 "b/r" shares GPUs with "a", starting with "h2/gpu0"; that is right only for MIG or time-slicing)"));
        QCOMPARE(loaded.diagnostics.front().level, Diagnostic::Level::Warning);
        QCOMPARE(loaded.value ? loaded.value->workloadsOn(GpuId(8)).size() : 0, std::size_t{2});
    }

    void jobsAndTenantsHaveNamesOfTheirOwn()
    {
        const QStringList facts = factsOf("faultmap: 1\nhost_types: {t: {gpus: 1}}\nhosts: [{name: x, type: t}]\n"
                                          "jobs: [{name: x, tenant: x, gpus: x}]\n");
        QCOMPARE(startingWith(facts, "job"), QStringList("job x x (x/gpu0)"));
    }
};

FAULTMAP_TEST(ClusterFileTest)
#include "cluster_file_test.moc"
