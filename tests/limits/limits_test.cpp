#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/cluster_file/size_check.h"
#include "model/formats/input_stream.h"
#include "model/formats/loading.h"
#include "model/impact/engine.h"
#include "model/impact/limits/flow_count.h"
#include "model/live/exporter_scrape.h"
#include "tests/support/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/registry.h"
#include "tests/support/zipped.h"

#include <QTest>

using namespace faultmap;

// Each limit is shown to hold here. tests/limits/bench measures what the refusals cost.
class LimitsTest : public QObject {
    Q_OBJECT

    /// `LINE: message` of the first error.
    static QString errorAmong(const std::vector<Diagnostic>& diagnostics)
    {
        const auto error = std::ranges::find(diagnostics, Diagnostic::Level::Error, &Diagnostic::level);
        if (error == diagnostics.end())
            return {};
        return error->where.file.empty()
                   ? "no file is named"
                   : QString::fromStdString(std::to_string(error->where.line) + ": " + error->message.text());
    }

    QString errorOf(const QByteArray& contents) const
    {
        return errorAmong(inspectFile(m_folder.write("input", contents)).diagnostics);
    }

    /// Three lines.
    static QByteArray clusterStart() { return "faultmap: 1\nhost_types:\n  t: {gpus: 8, nics: 8}\n"; }

    test::ScratchFolder m_folder;

private slots:
    void aRefusalNamesTheLineAndTheLimit_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const QByteArray& text, int line, const QString& limit) {
            QTest::newRow(name) << text << line << limit;
        };
        const auto cluster = [&](const char* name, const QByteArray& rest, int line, const QString& limit) {
            row(name, clusterStart() + rest, line, limit);
        };
        cluster("hostlist", "racks:\n- name: r[1-99999][1-99999]\n", 5, "more than 4000000 names");
        cluster("name", "racks:\n- name: " + QByteArray(256, 'r'), 5, "at most 255 bytes");
        cluster("long names", "racks:\n- name: " + QByteArray(200, 'r') + "[1-999999]", 5, "128 MiB of names");
        cluster("parts", "switches:\n- name: a[1-1048576]\n- name: b\n", 6, "the limit is 1048576");
        cluster("GPUs", "hosts:\n- {name: 'a[1-131072]', type: t}\n- {name: b, type: t}\n", 6,
                "1048584 GPUs, and the limit is 1048576");
        cluster("NICs", "  u: {gpus: 0, nics: 1024}\nhosts:\n- {name: 'a[1-4097]', type: u}\n", 6,
                "NICs, and the limit is 4194304");
        cluster("cables",
                "switches:\n- name: s[1-2048]\ncables:\n- {from: 's[1-2048]', to: 's[1-2048]', speed: 1G}\n"
                "- {from: s1, to: s2, speed: 1G}\n",
                8, "4194305 cables, and the limit is 4194304");
        cluster("references", "spares:\n" + QByteArray("- h[1-4000000]\n").repeated(9), 13, "the limit is 33554432");
        cluster("copied text", "racks:\n- {name: 'r[1-999999]', row: " + QByteArray(1000, 'x') + "}", 5,
                "the limit is 900000000");
        cluster("nesting", "name: " + QByteArray(33, '[') + QByteArray(33, ']'), 4, "more than 32 deep");
        cluster("open brackets", "name: " + QByteArray(5000, '['), 4, "more than 32 deep");
        QByteArray aliases = "a: &a [x, x, x, x, x, x, x, x, x, x]\n";
        for (char name = 'b'; name < 'j'; ++name)
            aliases += QByteArray("N: &N [*P, *P, *P, *P, *P, *P, *P, *P, *P, *P]\n")
                           .replace('N', name)
                           .replace('P', static_cast<char>(name - 1));
        cluster("aliases", aliases, 10, "more than 2000000 values");

        const QByteArray sinfo = "PARTITION AVAIL TIMELIMIT NODES STATE NODELIST\n";
        row("Slurm's hosts", sinfo + "gpu up infinite 1048577 idle n[1-1048577]\n", 2, "the limit is 1048576");
        row("Slurm's names", sinfo + QByteArray("gpu up infinite 900000 idle n[1-900000]\n").repeated(3), 4,
            "the limit is 2000000");
        row("Slurm's hosts in two lists", "SwitchName=s Nodes=a[1-1048576]\nSwitchName=t Nodes=a1,b\n", 2,
            "1048577 hosts, and the limit is 1048576");
        QByteArray topology;
        for (int leaf = 0; leaf < 5; ++leaf)
            topology += "SwitchName=leaf" + QByteArray::number(leaf) + " Nodes=n[1-900000]\n";
        row("Slurm's topology", topology, 5, "the limit is 4000000");
        const QByteArray deepJson = "\"a\":\n" + QByteArray(1100, '[') + QByteArray(1100, ']') + '}';
        row("Prometheus JSON", R"({"status": "success", "resultType": "vector", )" + deepJson, 2, "1024 levels");
        row("LLDP JSON", R"({"lldp": {"interface": {}}, )" + deepJson, 2, "1024 levels");
        row("SONiC JSON", R"({"DEVICE_METADATA": {}, "PORT": {}, "DEVICE_NEIGHBOR": {}, )" + deepJson, 2,
            "1024 levels");
        row("XML", "<nvidia_smi_log>\n" + QByteArray("<a>").repeated(64), 2, "more than 64 levels");
    }
    void aRefusalNamesTheLineAndTheLimit()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, limit);
        const QString error = errorOf(text);
        QVERIFY2(error.startsWith(QString::number(line) + ": ") && error.contains(limit), qPrintable(error));
    }

    void aMillionGpusAreWithinTheLimits()
    {
        const InputText input{"large.yaml", clusterStart().toStdString() + R"(
hosts: [{name: "h[1-131072]", type: t}]
switches: [{name: "leaf[1-1024]"}, {name: "spine[1-1024]"}]
cables:
  - {from: "h[1-131072]/nic[0-7]", to: leaf1, speed: 400G}
  - {from: "leaf[1-1024]", to: "spine[1-1024]", count: 2, speed: 400G}
jobs: [{name: all, gpus: "h[1-131072]/gpu[0-7]"}]
)"};
        YamlLog log(input);
        QVERIFY(cluster_file::checkSizes(*parseYaml(input.text, log), log));
    }

    void overlongImportedNamesAreCutSoThatTheFileOpensAgain()
    {
        const QByteArray stem = "s" + QByteArray("机").repeated(100);
        const QByteArray topology = "SwitchName=" + stem + "a Nodes=n1\nSwitchName=" + stem + "b Nodes=n2\n";
        const Cluster imported = loadCluster(m_folder.write("input", topology)).value.value().cluster;
        const Loaded<Cluster> again = readClusterFile({"again.yaml", writeClusterFile(imported)});
        QCOMPARE(errorAmong(again.diagnostics), "");
        const std::string cut = stem.left(118).toStdString();
        QVERIFY(again.value->partsByName.contains(cut) && again.value->partsByName.contains(cut + "-2"));
    }

    void aHostlistsSizeIsKnownBeforeItIsExpanded()
    {
        for (const char* text : {"a", "a,b", "n[08-10]", "r[1-2]n[a,b,7-9]x,y[5]", "[1-3]"})
            QCOMPARE(sizeOfHostlist(text).names, expandHostlist(text)->size());
        QCOMPARE(sizeOfHostlist("node[8-100]").longestName, std::size_t(7));
        QCOMPARE(sizeOfHostlist("[0-999999999999999999][0-999999999999999999]").names, std::size_t(1'000'000'000));
    }

    void tooManyFlowsAreRefusedBeforeAnyIsMade()
    {
        const auto withExperts = [](const QByteArray& hosts) {
            const QByteArray text = "faultmap: 1\nhost_types: {t: {gpus: 1, nics: 1}}\n"
                                    "hosts: [{name: 'h[1-N]', type: t}]\n"
                                    "jobs: [{name: moe, gpus: 'h[1-N]', parallel: {dp: N, ep: N}}]";
            return readClusterFile({"moe.yaml", QByteArray(text).replace('N', hosts).toStdString()}).value.value();
        };
        QVERIFY(!sim::tooManyFlows(withExperts("3162"))); // 3162 x 3161 is just under ten million.
        const auto engine = Engine::create(std::make_shared<const Cluster>(withExperts("3163")));
        QVERIFY(!engine);
        QVERIFY(engine.error().text().find("10001406 flows, and the limit is 10000000. \"moe\"") != std::string::npos);
    }

    void aLineHasALimitUnlessItIsJsonOrYaml()
    {
        const QByteArray line(maxWholeLineBytes, 'x');
        const auto error = [&](const QByteArray& text) {
            return errorAmong(readInputText(m_folder.write("input", text)).diagnostics);
        };
        QCOMPARE(error("a\n" + line + "\nb"), "");
        QCOMPARE(error("a\n" + line + "x\nb"), "2: this line is longer than 16 MiB, which is the limit");
        QCOMPARE(error("{\"a\": \"" + line + "\"}"), "");
        QCOMPARE(error(QByteArray(maxWholeLineBytes + 1, '\0')), "0: this is a binary file, not text");
    }

    void whatWaitsInATemporaryFileComesBackWhole()
    {
        QByteArray text;
        for (int line = 0; text.size() < 2'000'000; ++line)
            text += QByteArray::number(line).repeated(100) + '\n';
        const QString path = m_folder.write("input", test::zipped(text));
        const auto size = static_cast<std::size_t>(text.size());
        QVERIFY(readInputText(path, size).value.value().text == text.toStdString());
        QVERIFY(errorAmong(readInputText(path, size - 1).diagnostics).contains("more than 1 MiB"));
    }

    void xmlLoadsNoEntityAndNoDtd()
    {
        const QByteArray entity = m_folder.write("entity.txt", "LOADED").toUtf8();
        const QByteArray dtd = m_folder.write("own.dtd", "<!ENTITY e 'LOADED'>").toUtf8();
        const std::array<QByteArray, 4> doctypes{"[<!ENTITY e 'LOADED'>]", "[<!ENTITY e SYSTEM '" + entity + "'>]",
                                                 "SYSTEM '" + dtd + "'", "[<!ENTITY % p SYSTEM '" + dtd + "'> %p;]"};
        const std::array<QByteArray, 2> roots{
            "<nvidia_smi_log><gpu id='0:1B:00.0'><product_name>&e;</product_name></gpu></nvidia_smi_log>",
            "<system version='1'><cpu numaid='0'><pci busid='0:1b:00.0' class='0x030200'><gpu dev='0'/></pci>"
            "<nic><net name='&e;'/></nic></cpu></system>"};
        for (const QByteArray& doctype : doctypes)
            for (const QByteArray& root : roots) {
                const QString error = errorOf("<!DOCTYPE x " + doctype + ">\n" + root);
                QVERIFY2(error.startsWith("2: the XML ") && !error.contains("LOADED"), qPrintable(error));
                // Inside the root element.
                QVERIFY(errorOf(QByteArray(root).insert(root.indexOf('>') + 1, "<!DOCTYPE x " + doctype + ">"))
                            .startsWith("1: the XML is cut short"));
            }
    }

    void aReplyIsLimitedHoweverItIsSent()
    {
        const LiveSettings settings{.mostBytes = 1 << 20};
        const QByteArray body = test::temperatureLine("fern-01", 50).repeated(50'000);
        test::MockServer server;
        for (const QByteArray& reply : {test::httpReply(body), QByteArray("HTTP/1.1 200 OK\r\n\r\n" + body),
                                        test::httpReply(test::zipped(body), 200, "Content-Encoding: gzip\r\n")}) {
            server.alwaysSend(reply);
            const Parsed<ExporterScrape> whole = scrapeExporter(QUrl(server.url()), {});
            QVERIFY(whole && (*whole)->text == body.toStdString());
            const Parsed<ExporterScrape> scrape = scrapeExporter(QUrl(server.url()), settings);
            QVERIFY(!scrape);
            QCOMPARE(scrape.error().text(), "the reply is over 1 MiB, which is the most that is read");
        }
    }
};

FAULTMAP_TEST(LimitsTest)
#include "limits_test.moc"
