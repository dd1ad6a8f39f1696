#include "model/cluster/assumed_job.h"
#include "model/cluster/builder.h"
#include "model/cluster/names.h"
#include "model/formats/loading.h"
#include "tests/formats/cluster_file_support.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace faultmap;

namespace {

/// Hardware as an importer might find it: odd names, uneven racks, and cables in no order.
class UntidyFabric {
public:
    explicit UntidyFabric(std::uint32_t seed) : m_random(seed) {}

    Cluster make() &&
    {
        Cluster& cluster = m_builder.cluster();
        cluster.name = oddText();
        for (std::size_t count = 1 + below(5); count > 0; --count)
            m_builder.addRack({.name = newName(), .row = oddText()});
        const HostTypeId type = m_builder.addHostType(
            {.name = newName(), .gpus = 1, .nics = {{.name = "no", .aliases = {oddText()}}, {.name = "1"}}});
        addDevices(type);
        for (std::size_t count = below(60); count > 0; --count)
            addCable();
        for (const CableId cable : cluster.cables.ids())
            if (below(10) == 0)
                cluster.externalIds[cable] = {oddText(), oddText()};
        return std::move(m_builder).finish();
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }

    std::string oddText()
    {
        static const std::vector<std::string> texts{
            "no",    "007",        "null",  "~",        "1e3",      "0x1f",     "a b",      "a: b", "x #y",
            "*x",    "&x",         "!x",    "%x",       "{x}",      "it's",     "\"q\"",    "a\\n", "<<",
            "?",     "| x",        "机柜",  "🙂",     "a\u00a0b", "a\u0085b", "a\u2028b", "p[1]", "a,b",
            " pad ", "two\nlines", "tab\t", "Eth1/1:2", "$ x",      "```"};
        return texts[below(texts.size())];
    }

    std::string newName()
    {
        std::string name = below(4) == 0 ? sanitizedName(oddText()) : "n" + std::to_string(m_serial++);
        while (m_builder.cluster().partsByName.contains(name))
            name += std::to_string(below(10));
        return name;
    }

    void addDevices(HostTypeId type)
    {
        const std::size_t change = 1 + below(20);
        RackId rack;
        NvlinkId domain;
        for (std::size_t count = 1 + below(200); count > 0; --count) {
            if (below(change) == 0)
                rack = below(8) == 0 ? RackId() : RackId(below(m_builder.cluster().racks.size()));
            if (below(2 * change) == 0)
                domain = below(4) == 0 ? NvlinkId() : m_builder.addNvlinkDomain(newName());
            const auto unit = change % 2 == 0 ? std::optional(static_cast<int>(below(3))) : std::nullopt;
            const auto aliases = below(50) == 0 ? std::vector{oddText()} : std::vector<std::string>();
            if (count % 40 == 1)
                m_builder.addSwitch({newName(), rack, below(2) == 0 ? "" : newName(), {}, unit, aliases});
            m_builder.addHost({newName(), type, rack, domain, unit, aliases});
        }
    }

    void addCable()
    {
        const Cluster& cluster = m_builder.cluster();
        const auto port = [&] {
            return below(3) == 0 ? "" : (below(4) == 0 ? oddText() : "swp") + std::to_string(m_serial++);
        };
        const SwitchId near(below(cluster.switches.size()));
        const Part far = below(2) == 0 ? Part(SwitchId(below(cluster.switches.size()))) : Part(NicId(below(2)));
        Cable cable{{near, port()}, {far, port()}, Speed::fromGbps(below(4) == 0 ? 12.5 : 400), below(8) > 0};
        if (below(4) == 0)
            std::swap(cable.from, cable.to);
        m_builder.addCable(cable);
    }

    std::mt19937 m_random;
    ClusterBuilder m_builder;
    int m_serial = 0;
};

} // namespace

class ClusterFileWriterTest : public QObject {
    Q_OBJECT

    static Cluster opened(const QString& path) { return loadCluster(path).value.value_or(OpenedCluster()).cluster; }

    static void checkRoundTrip(const Cluster& cluster)
    {
        const std::string text = writeClusterFile(cluster);
        const auto back = test::readClusterText(text);
        if (!back.value)
            QFAIL(qPrintable(test::placedMessages(back.diagnostics).join('\n') + '\n' + text.c_str()));
        QCOMPARE(test::clusterFacts(*back.value), test::clusterFacts(cluster));
        QCOMPARE(QString::fromStdString(writeClusterFile(*back.value)).split('\n'),
                 QString::fromStdString(text).split('\n'));
    }

private slots:
    void filesSurviveAndStayShort_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(test::dataFile("cases/clusters")).entryInfoList({"*.yaml"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        QTest::newRow("every key") << test::dataFile("formats/cluster-v1.yaml");
    }
    void filesSurviveAndStayShort()
    {
        QFETCH(QString, path);
        const Cluster cluster = opened(path);
        QVERIFY(!cluster.hosts.empty());
        checkRoundTrip(cluster);
        QVERIFY(std::ssize(writeClusterFile(cluster)) < QFileInfo(path).size() * 5 / 4);
    }

    void randomClustersSurvive()
    {
        for (std::uint32_t seed = 0; seed < 200 && !QTest::currentTestFailed(); ++seed) {
            Cluster cluster = test::randomCluster(seed);
            cluster.scenarios.push_back({"random", test::randomFaults(cluster, seed)});
            checkRoundTrip(cluster);
        }
    }

    void untidyFabricsSurvive()
    {
        for (std::uint32_t seed = 0; seed < 150 && !QTest::currentTestFailed(); ++seed)
            checkRoundTrip(UntidyFabric(seed).make());
    }

    void foldsAndDeals()
    {
        const auto loaded = test::readClusterText("faultmap: 1\n"
                                                  "routing: ecmp\n"
                                                  "racks: [{name: r1}, {name: r2}, {name: r3}]\n"
                                                  "switches:\n"
                                                  "  - {name: 's[1-3]', rack: r1}\n"
                                                  "  - {name: 's[4-5]', rack: r2}\n"
                                                  "  - {name: 't[1-4]', rack: 'r[1-2]', tier: 2}\n"
                                                  "  - {name: 't[5-9]', rack: r3, tier: 2}\n"
                                                  "cables:\n"
                                                  "  - {from: s2, to: t1, speed: 1G, from_port: p1}\n"
                                                  "  - {from: s1, to: t2, speed: 1G, from_port: p2}\n"
                                                  "  - {from: s2, to: t2, speed: 1G, from_port: p2}\n"
                                                  "  - {from: s1, to: t1, speed: 1G, from_port: p1}\n");
        QCOMPARE(QString::fromStdString(writeClusterFile(loaded.value.value_or(Cluster()))),
                 "faultmap: 1\n"
                 "name: site\n"
                 "\n"
                 "racks:\n"
                 "  - {name: \"r[1-3]\"}\n"
                 "\n"
                 "switches:\n"
                 "  - {name: \"s[1-5]\", rack: \"r[1-2]\"}\n"
                 "  - {name: \"t[1-4]\", tier: spine, rack: \"r[1-2]\"}\n"
                 "  - {name: \"t[5-9]\", tier: spine, rack: r3}\n"
                 "\n"
                 "cables:\n"
                 "  - {from: \"s[1-2]\", to: \"t[1-2]\", speed: 1G, from_port: \"p[1-2,1-2]\"}\n");
    }

    void anAssumedJobIsNotSaved()
    {
        const Cluster cluster =
            test::readClusterText("faultmap: 1\nhost_types: {t: {gpus: 8}}\nhosts: [{name: h, type: t}]")
                .value.value_or(Cluster());
        const Cluster assumed = withAssumedJob(cluster);
        QCOMPARE(assumed.jobs.size(), std::size_t{1});
        QCOMPARE(writeClusterFile(assumed), writeClusterFile(cluster));
    }

    void aRealFabricSurvivesAndIsCompact()
    {
        const QString path = test::publicFile("ibnetdiscover/selene-compute.txt");
        if (path.isEmpty())
            QSKIP("The public files are absent.");
        const Cluster cluster = opened(path);
        QCOMPARE(cluster.switches.size(), std::size_t{666});
        checkRoundTrip(cluster);
        QVERIFY(std::ssize(writeClusterFile(cluster)) < QFileInfo(path).size() / 4);
    }
};

FAULTMAP_TEST(ClusterFileWriterTest)
#include "cluster_file_writer_test.moc"
