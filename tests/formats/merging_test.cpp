#include "model/cluster/references.h"
#include "model/formats/discovery/merging.h"
#include "tests/formats/cluster_file_support.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

// All clusters here are invented.
namespace {

/// Each line is `DEVICE:PORT DEVICE:PORT`, perhaps with a speed in Gb/s. Ports may be left out.
Discovery cablingFile(const std::string& path, const QStringList& lines)
{
    Discovery file{.path = path};
    for (const QString& line : lines) {
        const QStringList words = line.split(u' ');
        const auto end = [&](int at) {
            return NamedPort{words[at].section(u':', 0, 0).toStdString(), words[at].section(u':', 1).toStdString()};
        };
        file.namedCables.push_back({end(0), end(1),
                                    words.size() > 2 ? std::optional(Speed::fromGbps(words[2].toInt())) : std::nullopt,
                                    true, static_cast<int>(file.namedCables.size()) + 1});
    }
    return file;
}

/// Hosts `n1` to `n4`, with each of these adapters on one switch.
Discovery subnetFile(const std::string& name, const std::vector<std::string>& adapters)
{
    Discovery file{.path = name + ".txt"};
    const FoundSwitchId device = file.switches.add({.name = name, .identity = name, .ids = {"0x" + name}});
    for (const std::string host : {"n1", "n2", "n3", "n4"}) {
        for (const std::string& adapter : adapters) {
            const std::string number = std::to_string(file.cables.size() + 1);
            const FoundNicId nic = file.nics.add({host, adapter, 1, name + number, {name + number}});
            file.cables.push_back({{nic, "1"}, {device, number}, Speed::fromGbps(200), true, {}, std::stoi(number)});
        }
    }
    return file;
}

class MergedFiles {
public:
    explicit MergedFiles(const std::vector<Discovery>& files, const ImportOptions& options = {})
        : m_import(mergeDiscoveries(files, options, ""))
    {
    }

    bool failed() const { return !m_import.cluster; }
    const Cluster& cluster() const { return m_import.cluster.value(); } // NOLINT(bugprone-unchecked-optional-access)
    bool lacks(Gap gap) const { return std::ranges::count(m_import.gaps, gap) > 0; }

    template <class IdType>
    IdType find(const char* reference) const
    {
        return resolveReference(cluster(), reference)->front().as<IdType>();
    }
    NicRole roleOf(const char* nic) const { return cluster().nics[find<NicId>(nic)].role; }
    bool carries(const char* cable) const { return cluster().cables[find<CableId>(cable)].transit; }

    QString said() const
    {
        QStringList lines;
        for (const Diagnostic& one : m_import.diagnostics)
            lines << QString::fromStdString(one.where.file + ':' + std::to_string(one.where.line) + ' ' +
                                            one.message.text());
        return lines.join(u'\n');
    }

    bool survivesSaving() const
    {
        const std::string text = writeClusterFile(cluster());
        const Loaded<Cluster> read = test::readClusterText(text);
        return read.value && writeClusterFile(*read.value) == text;
    }

private:
    Import m_import;
};

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void cableThatBothEndsReportIsOne()
    {
        const MergedFiles merged(
            {cablingFile("host", {"GPU01.dc.example:eth1 leaf1:512", "GPU01.dc.example:eth2 leaf1:513"}),
             cablingFile("leaf", {"leaf1:swp1 gpu01:eth1", "leaf1:swp2 gpu01:02:00:00:00:00:02"})});
        QCOMPARE(merged.cluster().hosts.size(), 1U);
        QCOMPARE(merged.cluster().cables.size(), 2U);
        QCOMPARE(merged.find<CableId>("leaf1:swp2"), merged.find<CableId>("gpu01/eth2--leaf1"));
        QVERIFY(merged.survivesSaving());
    }

    void parallelCablesAndOtherDomainsStayApart()
    {
        const Discovery sheet =
            cablingFile("a", {"leaf1 spine1", "leaf1 spine1", "gpu1.east leaf1", "gpu1.west leaf1"});
        const MergedFiles merged({sheet, sheet});
        QCOMPARE(merged.cluster().cables.size(), 4U);
        QCOMPARE(merged.cluster().hosts.size(), 2U);
    }

    void conflictsNameBothFilesAndLines()
    {
        const MergedFiles named({cablingFile("a", {"gpu1:e0 leaf1:p1 400", "gpu2:e0 leaf1:p2 400"}),
                                 cablingFile("b", {"gpu3:e0 leaf1:p2", "gpu1:e0 leaf1:p1 200"})});
        QVERIFY(named.said().contains("b:1 leaf1:p2 is cabled to gpu3:e0 here, but to gpu2:e0 in a:2"));
        QVERIFY(named.said().contains("b:2 the cable at gpu1:e0 runs at 200G here, but at 400G in a:1"));

        Discovery later = subnetFile("ib", {"mlx5_0"});
        later.path = "later";
        std::swap(later.cables[0].b, later.cables[1].b);
        const MergedFiles dumps({subnetFile("ib", {"mlx5_0"}), later});
        QCOMPARE(dumps.cluster().cables.size(), 4U);
        QVERIFY(dumps.said().contains("later:1 n1/mlx5_0 is cabled to ib:2 here, but to ib:1 in ib.txt:1"));
    }

    void sheetOfAnInfinibandFabricAddsOnlyWhatIsNew()
    {
        const MergedFiles merged(
            {subnetFile("ib", {"mlx5_0"}), cablingFile("plan", {"N1:ib0 IB:1", "n2 ib", "n5:mlx5_0 ib:9"})});
        QCOMPARE(merged.cluster().cables.size(), 5U);
        QCOMPARE(merged.cluster().switches.size(), 1U);
    }

    void cablingTellsHostsFromSwitchesUnlessCorrected()
    {
        const Discovery file = cablingFile("a", {"a1 b1", "a2 b1", "a3 b2", "a4 b2", "b1 c1", "b2 c1"});
        QCOMPARE(MergedFiles({file}).cluster().hosts.size(), 4U);
        const MergedFiles corrected({file}, {.corrections = {{.names = {"a4"}, .kind = Correction::Kind::Switch},
                                                             {.names = {"a1"}, .gpus = 8, .typeName = "big"},
                                                             {.names = {"c1", "zz"}, .tier = Tier::Core}}});
        QCOMPARE(corrected.cluster().hosts.size(), 3U);
        QCOMPARE(corrected.cluster().typeOf(corrected.find<HostId>("a1")).gpus, 8);
        QCOMPARE(corrected.cluster().typeOf(corrected.find<HostId>("a1")).name, "big");
        QCOMPARE(corrected.cluster().switches[corrected.find<SwitchId>("c1")].tier, Tier::Core);
        QVERIFY(corrected.said().contains("no host or switch is called zz"));
    }

    void managementAndPeerLinksCarryNothingButAMeshDoes()
    {
        const MergedFiles merged(
            {cablingFile("a", {"gpu1:eth1 leaf1", "gpu2:eth1 leaf2", "leaf1 spine1", "leaf2 spine1", "leaf1 leaf2",
                               "gpu1:eth0 oob-sw", "leaf1:eth0 sw9:p1"})});
        QVERIFY(merged.carries("leaf1--spine1"));
        QVERIFY(!merged.carries("leaf1--leaf2") && !merged.carries("leaf1--sw9"));
        QCOMPARE(merged.roleOf("gpu1/eth0"), NicRole::Frontend);
        QCOMPARE(merged.cluster().gpus.size(), 2U);
        QVERIFY(MergedFiles({cablingFile("a", {"gpu1 sw1", "gpu2 sw2", "gpu3 sw3", "sw1 sw2", "sw2 sw3", "sw1 sw3"})})
                    .carries("sw1--sw2"));
    }

    void missingSpeedIsGivenOrAssumedAloud()
    {
        const Discovery file = cablingFile("a", {"gpu1 leaf1", "gpu2 leaf1"});
        QVERIFY(MergedFiles({file}).lacks(Gap::Speeds));
        QVERIFY(MergedFiles({file}).said().contains("assumed to run at 100G (2 in all)"));
        const MergedFiles given({file}, {.speed = Speed::fromGbps(400)});
        QVERIFY(!given.lacks(Gap::Speeds));
        QCOMPARE(given.cluster().cables[CableId(0)].speed.gbps(), 400);
    }

    void railIslandsAreOneComputeFabric()
    {
        const MergedFiles merged({subnetFile("a", {"mlx5_8", "mlx5_9"}), subnetFile("r0", {"mlx5_0"}),
                                  subnetFile("r1", {"mlx5_1"}), subnetFile("r2", {"mlx5_2"})});
        QCOMPARE(merged.roleOf("n1/mlx5_2"), NicRole::Compute);
        QCOMPARE(merged.roleOf("n1/mlx5_8"), NicRole::Storage);
        QCOMPARE(merged.cluster().gpus.size(), 12U);
        QVERIFY(merged.survivesSaving());
    }

    void leafWithoutUplinksIsStillCompute()
    {
        const MergedFiles merged(
            {cablingFile("a", {"gpu1:e0 leaf1", "gpu1:e1 leaf2", "gpu2:e0 leaf1", "gpu2:e1 leaf2", "gpu3:e0 leaf1",
                               "gpu3:e1 leaf3", "leaf1 spine1", "leaf2 spine1"})});
        QCOMPARE(merged.roleOf("gpu3/e1"), NicRole::Compute);
    }

    void treeCablesOnlyWhatNothingElseDoes()
    {
        const Discovery tree{
            .path = "tree",
            .tree = {{"n1", "s1"}, {"n2", "s1"}, {"n3", "s2"}, {"s1", "top"}, {"s2", "top"}, {"top", "s1"}}};
        const MergedFiles alone({tree});
        QVERIFY(alone.cluster().approximate);
        QCOMPARE(alone.cluster().cables.size(), 5U);
        QCOMPARE(alone.cluster().cables[alone.find<CableId>("s1--top")].speed.gbps(), 200);
        const MergedFiles covered({subnetFile("ib", {"mlx5_0"}), tree});
        QVERIFY(!covered.cluster().approximate);
        QCOMPARE(covered.cluster().switches.size(), 1U);
    }

    void hostsWithoutCablingAreNeverTakenAtFaceValue()
    {
        const MergedFiles merged(
            {{.path = "sinfo",
              .devices = {{.name = "a1", .gpus = 4, .nvlinkDomain = "nvl"}, {.name = "a2", .gpus = 0}}}});
        QVERIFY(merged.cluster().approximate && merged.lacks(Gap::Cabling));
        QVERIFY(merged.said().contains("no file gives the cabling"));
        QCOMPARE(merged.cluster().gpus.size(), 4U);
        QCOMPARE(merged.cluster().hosts[merged.find<HostId>("a1")].nvlink, merged.find<NvlinkId>("nvl"));

        const MergedFiles racksAlone({{.path = "racks", .racks = {{"r1"}}}});
        QVERIFY(racksAlone.failed() && racksAlone.said().contains("add the output of"));
    }

    void racksComeFromFilesOrAPattern()
    {
        const Discovery places{.path = "devices",
                               .devices = {{.name = "N1", .rack = "r1", .unit = 4, .feeds = {"A", "B"}},
                                           {.name = "n2", .rack = "r1", .feeds = {"A"}},
                                           {.name = "n3", .rack = "r2"}}};
        const MergedFiles merged({subnetFile("ib", {"mlx5_0"}), places}, {.rackPattern = "n(4)"});
        const Cluster& cluster = merged.cluster();
        QCOMPARE(cluster.racks.size(), 3U);
        QCOMPARE(cluster.racks[merged.find<RackId>("r1")].feeds.size(), 2U);
        QCOMPARE(cluster.hosts[merged.find<HostId>("n1")].unit, 4);
        QCOMPARE(cluster.rackOf(merged.find<HostId>("n4")), merged.find<RackId>("4"));
        QCOMPARE(cluster.riskGroups[merged.find<RiskGroupId>("A-only")].members.size(), 1U);
        QCOMPARE(cluster.riskGroups[merged.find<RiskGroupId>("A-only")].feed, merged.find<FeedId>("A"));
        QVERIFY(merged.survivesSaving());
        QVERIFY(MergedFiles({places}, {.rackPattern = "n("}).failed());
    }

    void insideIsLentToHostsThatItFits()
    {
        const HostInside inside{.hostNames = {"n1"},
                                .gpus = {{.uuid = "GPU-1", .nearestNics = {1}}, {.nearestNics = {0}}},
                                .nics = {{"mlx5_0"}, {"mlx5_1"}}};
        const MergedFiles merged({subnetFile("ib", {"mlx5_0", "mlx5_1"}), {.path = "topo", .insides = {inside}}});
        QCOMPARE(merged.cluster().nicsOf(merged.find<GpuId>("n4/gpu0")).at(0), merged.find<NicId>("n4/mlx5_1"));
        QCOMPARE(merged.cluster().hostTypes.size(), 1U);
        QVERIFY(!merged.cluster().externalIds.contains(merged.find<GpuId>("n4/gpu0")));
        QVERIFY(merged.said().contains("built like the one in this file: n[2-4]"));
        QVERIFY(!merged.lacks(Gap::GpuNicMap));
    }

    void lostGpuShrinksNoHost()
    {
        const HostInside inside{.hostNames = {"n1"}, .gpus = std::vector<InsideGpu>(3)};
        const MergedFiles merged({subnetFile("ib", {"a", "b", "c", "d"}), {.path = "smi", .insides = {inside}}});
        QCOMPARE(merged.cluster().gpus.size(), 16U);
        QVERIFY(merged.said().contains("one may have failed"));
    }
};

FAULTMAP_TEST(MergingTest)
#include "merging_test.moc"
