#include "model/graphviz/graphviz_runner.h"
#include "tests/formats/read_cabling.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

using namespace faultmap;
using test::cablingSample;
using test::ReadCabling;

class CablingPlansTest : public QObject {
    Q_OBJECT

private slots:
    void dotGivesCablesRolesAndLines()
    {
        const ReadCabling read(cablingSample("plan.dot"));
        QCOMPARE(read.format, "dot");
        QCOMPARE(read.cables(), (QStringList{"a:swp51 s1:swp1 400G", "a:swp52 s1:swp2", "s1:swp3 b:swp51",
                                             "n1:eth0 a:swp1s0", "n1:eth1 b:swp1s0", "n1:eth2 m:swp1 aside",
                                             "a:swp49 b:swp49 aside", "a:swp45 a:swp46 aside", "b:swp3 pad:p1 aside"}));
        QCOMPARE(read.devices(DeviceRole::Host), "n1");
        QCOMPARE(read.found.devices.front().tier, Tier::Spine);
        QCOMPARE(read.found.devices.front().line, 3);
        QList<int> lines;
        for (const NamedCable& cable : read.found.namedCables)
            lines << cable.line;
        QCOMPARE(lines, (QList<int>{9, 10, 11, 13, 14, 17, 18, 19, 21}));
    }

    void dotSurvivesATerminal()
    {
        const ReadCabling read("ops@box:~$ cat topology.dot\n" + cablingSample("plan.dot") + "ops@box:~$ \n");
        QCOMPARE(read.cables(), ReadCabling(cablingSample("plan.dot")).cables());
        QCOMPARE(read.found.namedCables.front().line, 10);
    }

    void dotWithoutFunctionsGoesByNames()
    {
        const ReadCabling read(
            "digraph G {\nleaf1:swp1 -> spine1:swp1\nleaf2:swp1 -> spine1:swp2\nleaf1:swp2 -> leaf2:swp2\n"
            "leaf1:eth0 -> sw9:swp1\nn1:eth0 -> sw9:swp2\nn1:eth1 -> leaf1:swp3\n}");
        QCOMPARE(read.cables().filter("aside"),
                 (QStringList{"leaf1:swp2 leaf2:swp2 aside", "leaf1:eth0 sw9:swp1 aside", "n1:eth0 sw9:swp2 aside"}));
    }

    void theOnlyWayBetweenTwoLeavesIsNoPeerLink()
    {
        const ReadCabling read("graph { leaf1:swp1 -- leaf2:swp1; n1:eth1 -- leaf1:swp2; n2:eth1 -- leaf2:swp2 }");
        QCOMPARE(read.cables().size(), 3);
        QCOMPARE(read.cables().filter("aside"), QStringList());
    }

    void mistakesAreErrorsWithTheirLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("syntax") << QByteArray("graph {\na:1 -- b:1\na:2 -- ;\n}\n")
                                << "3: this is not valid DOT (syntax error near ';')";
        QTest::newRow("cut short") << QByteArray("graph {\na:1 -- b:1") << "2: this is not valid DOT";
        QTest::newRow("early brace") << QByteArray("graph {\na:1 -- b:1 }\na:2 -- b:2\n") << "3: this is not valid DOT";
        QTest::newRow("bare dash") << QByteArray("graph {\nleaf-01:p1 -- b:p1\n}") << "2: a name cannot be empty, and";
        QTest::newRow("drawing") << QByteArray("digraph { a -> b }") << "0: this graph is a drawing";
        QTest::newRow("no edges") << QByteArray("graph { a }") << "0: this graph has no edges";
        const QByteArray lab = "topology:\n  nodes:\n    leaf1:\n    n1:\n";
        QTest::newRow("no links") << lab << "2: this lab has no links";
        QTest::newRow("unknown node") << lab + "  links:\n    - endpoints: ['leef1:e1', 'n1:eth1']\n"
                                      << "6: there is no node";
        QTest::newRow("one end") << lab + "  links:\n    - endpoints: ['n1:eth1']\n"
                                 << "6: a link needs two endpoints";
        QTest::newRow("no port") << lab + "  links:\n    - endpoints: [n1, 'leaf1:e1']\n"
                                 << "6: expected a node and its port";
        QTest::newRow("template") << lab + "{{- range $i := seq 1 4 }}\n"
                                  << "5: this is a template";
    }

    void mistakesAreErrorsWithTheirLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, error);
        FAULTMAP_VERIFY_SAID(ReadCabling(text), Error, error);
    }

    void graphvizIsStoppedWhenItsTimeIsUp()
    {
        const auto output =
            runGraphviz({"list"}, "graph {" + QByteArray("a -- b\n").repeated(200'000) + '}', std::chrono::seconds(0));
        QVERIFY(!output);
        QCOMPARE(output.error().text(), "Graphviz did not finish in 0 s");
    }

    void noFileOfAnotherKindIsClaimed()
    {
        const std::vector<std::pair<Format, QString>> homes{
            {iblinkinfoFormat(), "iblinkinfo"}, {dotFormat(), "dot"},           {containerlabFormat(), "containerlab"},
            {lldpJsonFormat(), "lldp"},         {lldpKeyValueFormat(), "lldp"}, {sonicLldpTableFormat(), "lldp"}};
        QStringList folders{test::projectFile("samples"), test::dataFile("formats"), test::publicFile(".")};
        folders.removeAll(QString());
        for (const QString& folder : folders) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const std::string text = test::contentsOf(files.next()).toStdString();
                for (const auto& [format, home] : homes)
                    QVERIFY2(files.fileInfo().dir().dirName() == home || !format.recognises(text),
                             qPrintable(files.filePath()));
            }
        }
    }

    void containerlabGivesCablesAndRoles()
    {
        const ReadCabling read(cablingSample("lab.clab.yml"));
        QCOMPARE(read.format, "containerlab");
        QCOMPARE(read.cables(), (QStringList{"a:e1-49 spine1:eth1", "leaf2:e1-49 spine1:eth2", "n1:eth1 a:e1-1",
                                             "a:e1-50 leaf2:e1-50 aside", "a:e1-9 mgmt-net:a9 aside"}));
        QCOMPARE(read.devices(DeviceRole::Switch), "a leaf2 mgmt-net spine1");
        QCOMPARE(read.devices(DeviceRole::Host), "n1");
        FAULTMAP_VERIFY_SAID(read, Note, "23: this link leads out of the lab, and was left out (2 in all)");
        FAULTMAP_VERIFY_SAID(read, Note, "(1 in all): grafana");
    }
};

FAULTMAP_TEST(CablingPlansTest)
#include "cabling_plans_test.moc"
