#include "model/formats/hosts/nvidia_smi_log.h"
#include "tests/formats/discovered_file.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

using namespace faultmap;
using test::DiscoveredFile;

/// All inputs that are spelt out here are invented.
class HostFormatsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static QByteArray matrix()
    {
        return "\t\x1b[4mGPU0\tGPU1\tNIC0\tNIC1\tNIC2\tCPU Affinity\tNUMA Affinity\tGPU NUMA ID\x1b[0m\n"
               "GPU0\t X \tNV18\tSYS\tPXB\tPXB\t0-31\t0\t\tN/A\n"
               "GPU1\tNV18\t X \tPIX\tNODE\tSYS\t32-63\tN/A\t\tN/A\n"
               "NIC0\tSYS\tPIX\t X \tSYS\tSYS\t\t\t\n"
               "NIC1\tPXB\tNODE\tSYS\t X \tPIX\n"
               "NIC2\tPXB\tSYS\tSYS\tPIX\t X \n"
               "\nNIC Legend:\n\n  NIC0: mlx5_4\n  NIC1: mlx5_0\n  NIC2: ibp3s0\n";
    }

    static QByteArray peerMatrix() { return "\tGPU0\tGPU1\n GPU0\tX\tOK\n GPU1\tOK\tX\n"; }

    static QByteArray smiLog(const QByteArray& model = "NVIDIA X1", const QByteArray& doctype = "SYSTEM 'none.dtd'")
    {
        return "<?xml version='1.0' ?>\n<!DOCTYPE nvidia_smi_log " + doctype +
               ">\n<nvidia_smi_log>\n"
               "<attached_gpus>2</attached_gpus>\n"
               "<gpu id='00000000:1B:00.0'><product_name>" +
               model +
               "</product_name>\n"
               "<minor_number>1</minor_number><uuid>GPU-aa</uuid>\n\n"
               "<clocks><sm_clock>345 MHz</sm_clock></clocks><max_clocks><sm_clock>1980 MHz</sm_clock></max_clocks>\n"
               "<fabric><cliqueId>0</cliqueId><clusterUuid>00000000-0000-0000-0000-000000000000</clusterUuid></"
               "fabric>\n"
               "</gpu>\n<gpu id='0009:01:00.0'><minor_number>0</minor_number><uuid>GPU is lost</uuid></gpu>\n"
               "</nvidia_smi_log>\n";
    }

    static DiscoveredFile published(const QString& name)
    {
        return DiscoveredFile(test::contentsOf(test::publicFile(name)));
    }

private slots:
    void aMatrixReadsAlikeHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("underlined") << matrix();
        QTest::newRow("pasted") << matrix().replace('\t', "    ").replace('\x1b', "").replace('\n', "\r\n");
        QTest::newRow("no-break spaces") << matrix().replace('\t', "\xc2\xa0 ");
        QTest::newRow("unindented legend") << matrix().replace("  NIC", "NIC");
        QTest::newRow("among other commands") << peerMatrix() + matrix() + peerMatrix();
        QTest::newRow("old columns")
            << matrix().replace("NIC0", "mlx5_4").replace("NIC1", "mlx5_0").replace("NIC2", "ibp3s0");
    }
    void aMatrixReadsAlikeHoweverItWasSaved()
    {
        QFETCH(QByteArray, text);
        const DiscoveredFile file(text);
        QCOMPARE(file.errors() + file.warnings(), "");
        QCOMPARE(file.gpus(), "mlx5_0|ibp3s0 mlx5_4");
    }

    void oneGpuNeedsNoNicAndNoNumaNode()
    {
        const DiscoveredFile file("\tGPU0\tCPU Affinity\tNUMA Affinity\nGPU0\t X \t0-7\t\tN/A\n");
        QCOMPARE(file.found.insides.at(0).gpus.size(), 1U);
        QVERIFY(file.found.insides.at(0).nics.empty());
    }

    void lookAlikesAndFragmentsAreExplained_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("p2p") << peerMatrix() << "1: this matrix is from nvidia-smi topo -p2p";
        QTest::newRow("no row") << matrix().left(matrix().indexOf("\nGPU1")) << "1: the matrix has no row for GPU1";
        QTest::newRow("lost cell") << matrix().replace("NV18\tSYS", "NV18") << "2: the row of GPU0 does not have";
        QTest::newRow("wrapped header") << matrix().replace("\tNIC2\tCPU", "\nNIC2\tCPU") << "3: the row of GPU0";
        QTest::newRow("graphs") << QByteArray("<graphs version='1'>\n<graph nchannels='2'/></graphs>")
                                << "0: this is NCCL's graph file";
        QTest::newRow("no GPU") << QByteArray("<system version='1'><cpu numaid='0'/></system>")
                                << "1: this NCCL topology lists no GPU";
        QTest::newRow("cut XML") << smiLog().left(smiLog().indexOf("<fabric>")) << "8: the XML is cut short";
        QTest::newRow("broken XML") << smiLog().replace("</clocks>", "</clock>") << "8: the XML is broken";
        QTest::newRow("entity") << smiLog("&e;", "[<!ENTITY e 'text'>]") << "5: the XML ";
        QTest::newRow("deep") << smiLog(QByteArray("<a>").repeated(100)) << "5: the XML is nested";
    }
    void lookAlikesAndFragmentsAreExplained()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const DiscoveredFile file(text);
        QVERIFY2(file.errors().startsWith(error), qPrintable(file.errors()));
        QVERIFY(file.found.insides.empty());
    }

    void nicsWithoutALegendGetNoName()
    {
        const DiscoveredFile file(matrix().left(matrix().indexOf("NIC Legend")));
        QVERIFY(file.warnings().contains("3 without a name"));
        QCOMPARE(file.found.insides.at(0).nics.at(0).name, "");
    }

    void theHostIsNamedByOptionPromptFileAndFolder()
    {
        const auto names = [](const QByteArray& above, const QString& path, const std::string& host = {}) {
            return DiscoveredFile(above + matrix(), path, {.host = host}).found.insides.at(0).hostNames;
        };
        QCOMPARE(names("a@n1:~$ nvidia-smi topo -m\n", "/d/n2.txt", "n0"), Names{"n0"});
        QCOMPARE(names("a@n1:~$ nvidia-smi topo -m\n", "/d/n2.txt"), (Names{"n1", "n2", "d"}));
        QCOMPARE(names("(env) [root@n1 tmp]# nvidia-smi topo -m\n", "/d/topo.txt"), (Names{"n1", "d"}));
        QCOMPARE(names("a@login:~$ ssh -p 22 root@n3 nvidia-smi topo -m\n", "/d/topo.txt"), (Names{"n3", "d"}));
        QCOMPARE(names("a@login:~$ srun -N1 nvidia-smi topo -m\n", "/d/nvidia-smi-topo-m.txt"), Names{"d"});
        QCOMPARE(names("", "/d/gpu-01.topo.txt.gz"), (Names{"gpu-01", "gpu-01.topo", "d"}));
        QCOMPARE(names("", "/d/topo_gpu01.txt").front(), "gpu01");
    }

    void oneFileMayHoldManyHosts()
    {
        QByteArray mixed;
        for (QByteArray line : matrix().split('\n')) {
            mixed += "n1: " + line + '\n';
            mixed += "n2: " + line.replace("mlx5_4", "mlx5_9") + '\n';
        }
        const DiscoveredFile pdsh(mixed);
        QCOMPARE(pdsh.found.insides.at(1).hostNames, Names{"n2"});
        QCOMPARE(pdsh.gpus(0), "mlx5_0|ibp3s0 mlx5_4");
        QCOMPARE(pdsh.gpus(1), "mlx5_0|ibp3s0 mlx5_9");

        const DiscoveredFile clush("-----\nn[1-3] (3)\n-----\n" + matrix() + "== n4 ==\n" + matrix().left(70));
        QCOMPARE(clush.found.insides.size(), 3U);
        QCOMPARE(clush.errors(), "");
        QVERIFY(clush.warnings().contains("part of the file is skipped"));
        QVERIFY(DiscoveredFile(matrix() + matrix()).warnings().startsWith("13: output that names no further host"));
    }

    void gpusKeepTheOrderOfTheXmlAndNotOfTheirMinorNumbers()
    {
        const DiscoveredFile file("a@n1:~$ nvidia-smi -q -x\n" + smiLog() + "a@n1:~$ \n");
        QCOMPARE(file.gpus(), "0000:1b:00.0 0009:01:00.0");
        const HostInside& inside = file.found.insides.at(0);
        QCOMPARE(inside.hostNames.front(), "n1");
        QCOMPARE(inside.gpuModel, "NVIDIA X1");
        QCOMPARE(inside.nvlinkDomain, "");
        QCOMPARE(inside.gpus[0].uuid + inside.gpus[1].uuid, "GPU-aa");
        QVERIFY(file.warnings().startsWith("12: GPU 1 was lost"));
        QCOMPARE(DiscoveredFile(matrix() + smiLog()).found.insides.size(), 2U);
    }

    void theXmlWalkKeepsWholePathsAndLines()
    {
        std::vector<Diagnostic> diagnostics;
        const auto logs = hosts::readSmiLogs({"n1.xml", smiLog().toStdString()}, "", diagnostics);
        const hosts::SmiValues& values = logs.at(0).gpus.at(0).values;
        QCOMPARE(values.text("clocks/sm_clock"), "345 MHz");
        QCOMPARE(values.text("max_clocks/sm_clock"), "1980 MHz");
        QCOMPARE(values.byPath.at("clocks/sm_clock").line, 8);
    }

    void ncclPairsByTheDeepestBridgeAndThenByCpu()
    {
        const DiscoveredFile file(
            "<!-- note -->\n<system version='1'><cpu numaid='0'><pci busid='ffff:ff:01.0' class='0x060400'>"
            "<pci busid='0000:21:00.0' class='0x020700'><nic><net name='far'/></nic></pci>"
            "<pci busid='0000:22:00.0' class='0x060400'><pci busid='0000:24:00.0' class='0x030200'/>"
            "<pci busid='0000:23:00.0' class='0x020700'><nic><net name='a+b'/></nic></pci></pci></pci></cpu>"
            "<cpu numaid='1'><pci busid='0000:04:00.0' class='0x030200'/><nic><net name='docker0'/></nic>"
            "<pci busid='0000:02:00.0' class='0x030000' vendor='0x1a03'/><pci busid='0000:05:00.0' class='0x020000'/>"
            "<pci busid='0000:03:00.0' class='0x020700'/></cpu></system>");
        QCOMPARE(file.gpus(), "0000:04:00.0=0000:03:00.0 0000:24:00.0=a|b");
    }

    void publicFilesGiveTheirFacts_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("nics");
        QTest::addColumn<QString>("start");
        QTest::newRow("nvidia-smi-topo/h100-12nic-ansi.txt")
            << 8 << 12 << "ibp33s0|ibp36s0 ibp33s0|ibp36s0 ibp71s0|ibp74s0 ";
        QTest::newRow("nvidia-smi-topo/h200-multi-command-capture.txt") << 1 << 0 << "";
        QTest::newRow("nvidia-smi-xml/a100-mig-v12.xml") << 1 << 0 << "0000:01:00.0";
        QTest::newRow("nvidia-smi-xml/gb200-4gpu-v13.xml") << 4 << 0 << "0000:29:00.0 0000:3f:00.0 0000:9c:00.0 ";
        QTest::newRow("nvidia-smi-xml/gb200-gpu-lost-v13.xml") << 2 << 0 << "0000:0a:00.0 0000:0b:00.0";
        QTest::newRow("nvidia-smi-xml/minor-out-of-order.xml") << 4 << 0 << "1580:00:00.0 2df7:00:00.0 4968:00:00.0 ";
        QTest::newRow("nvidia-smi-xml/t4-v11.xml") << 1 << 0 << "0000:00:1e.0";
        QTest::newRow("nccl-topo/aws-p4d.xml")
            << 8 << 4 << "0000:10:1c.0=0000:10:1b.0 0000:10:1d.0=0000:10:1b.0 0000:20:1c.0=0000:20:1b.0 ";
        QTest::newRow("nccl-topo/azure-ndv5.xml") << 8 << 8 << "0001:00:00.0=0101:00:00.0 0002:00:00.0=0102:00:00.0 ";
        QTest::newRow("nccl-topo/nebius-h100.xml") << 8 << 8 << "0000:8d:00.0=mlx5_4 0000:91:00.0=mlx5_5 ";
        QTest::newRow("nccl-topo/rtx4090-socket-dump.xml")
            << 4 << 1 << "0000:01:00.0 0000:26:00.0 0000:61:00.0 0000:81:00.0";
    }
    void publicFilesGiveTheirFacts()
    {
        if (test::publicFile(QTest::currentDataTag()).isEmpty())
            QSKIP("The public files are absent.");
        QFETCH(QString, start);
        const DiscoveredFile file = published(QTest::currentDataTag());
        QCOMPARE(file.errors(), "");
        QCOMPARE(file.found.insides.size(), 1U);
        QTEST(static_cast<int>(file.found.insides[0].gpus.size()), "count");
        QTEST(static_cast<int>(file.found.insides[0].nics.size()), "nics");
        QCOMPARE(file.gpus().left(start.size()), start);
    }

    void publicXmlGivesItsDomainAndItsMismatch()
    {
        if (test::publicFile("nvidia-smi-xml/a100-mig-v12.xml").isEmpty())
            QSKIP("The public files are absent.");
        QVERIFY(
            published("nvidia-smi-xml/a100-mig-v12.xml").warnings().contains("4 GPUs are attached but describes 1"));
        QCOMPARE(published("nvidia-smi-xml/gb200-4gpu-v13.xml").found.insides.at(0).nvlinkDomain,
                 "00000001-0000-0000-0000-000000000001.2");
    }

    void eachRecogniserClaimsOnlyItsOwnFiles()
    {
        const QString facts = test::publicFile("FACTS.tsv");
        QStringList roots{test::projectFile("samples")};
        if (!facts.isEmpty())
            roots << QFileInfo(facts).path() << QFileInfo(facts).path() + "/../invented";
        for (const QString& root : roots) {
            for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QFileInfo file(files.next());
                const QString folder = file.dir().dirName();
                const bool yaml = file.suffix() == u"yaml";
                if (root == roots.front() && folder != u"samples")
                    continue;
                const std::string text = peekInputText(file.filePath()).value.value_or(InputText()).text;
                for (const auto& [format, own] :
                     {std::pair(nvidiaSmiTopoFormat(), folder == u"nvidia-smi-topo"),
                      std::pair(nvidiaSmiXmlFormat(), folder == u"nvidia-smi-xml"),
                      std::pair(ncclTopologyFormat(), folder == u"nccl-topo"),
                      std::pair(slurmTopologyFormat(), folder == u"slurm-topology" && !yaml),
                      std::pair(slurmTopologyYamlFormat(), folder == u"slurm-topology" && yaml)})
                    QVERIFY2(format.recognises(text) == own, qPrintable(file.filePath()));
            }
        }
    }
};

FAULTMAP_TEST(HostFormatsTest)
#include "host_formats_test.moc"
