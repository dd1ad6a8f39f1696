#include "model/cluster/builder.h"
#include "model/cluster/hostlist.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

namespace {

/// Cables a fabric by hostlists. Hosts and switches come into being when first named.
class FabricSketch {
public:
    /// Hosts with one compute NIC for each of `switches`, in order.
    void gpuHosts(const char* hosts, const char* switches) { attach(hosts, switches, 1, NicRole::Compute); }
    void otherHosts(const char* hosts, const char* switches, NicRole role = NicRole::Compute)
    {
        attach(hosts, switches, 0, role);
    }

    void mesh(const char* lower, const char* upper, bool transit = true)
    {
        for (const std::string& from : expanded(lower))
            for (const std::string& to : expanded(upper))
                m_builder.addCable({{switchNamed(from)}, {switchNamed(to)}, m_speed, transit});
    }

    Switch& stated(const char* name)
    {
        const SwitchId id = switchNamed(name);
        return m_builder.cluster().switches[id];
    }

    Cluster finish() { return std::move(m_builder).finish(); }

private:
    static std::vector<std::string> expanded(const char* list) { return *expandHostlist(list); }

    SwitchId switchNamed(const std::string& name)
    {
        const auto& known = m_builder.cluster().partsByName;
        return known.contains(name) ? known.at(name).as<SwitchId>() : m_builder.addSwitch({name});
    }

    void attach(const char* hosts, const char* switches, int gpus, NicRole role)
    {
        const std::vector<std::string> peers = expanded(switches);
        HostType type{.gpus = gpus, .nics = numberedNics(gpus, static_cast<int>(peers.size()))};
        for (NicSlot& nic : type.nics)
            nic.role = role;
        const HostTypeId typeId = m_builder.addHostType(type);
        for (const std::string& name : expanded(hosts)) {
            const HostId host = m_builder.addHost({name, typeId});
            for (std::size_t slot = 0; slot < peers.size(); ++slot)
                m_builder.addCable({{m_builder.cluster().hosts[host].nics[slot]}, {switchNamed(peers[slot])}, m_speed});
        }
    }

    ClusterBuilder m_builder;
    Speed m_speed = Speed::fromGbps(400);
};

QString sortedAndJoined(QStringList names)
{
    names.sort();
    return names.join(u' ');
}

QString switchesInTier(const Cluster& cluster, Tier tier)
{
    QStringList names;
    for (const Switch& device : cluster.switches)
        if (device.tier == tier)
            names << QString::fromStdString(device.name);
    return sortedAndJoined(names);
}

/// `NAME: SWITCHES / HOSTS` for each pod.
QStringList podListing(const Cluster& cluster)
{
    QStringList listing;
    for (const Pod& pod : cluster.pods) {
        QStringList switches;
        QStringList hosts;
        for (const SwitchId id : pod.switches)
            switches << QString::fromStdString(cluster.switches[id].name);
        for (const HostId id : pod.hosts)
            hosts << QString::fromStdString(cluster.hosts[id].name);
        listing << QString::fromStdString(pod.name) + ": " + sortedAndJoined(switches) + " / " + sortedAndJoined(hosts);
    }
    return listing;
}

/// Two pods of two leaves (a, b) and four spines (s, t) each, under four cores (x). No name gives a tier away.
FabricSketch threeTierSketch()
{
    FabricSketch fabric;
    fabric.gpuHosts("h[1-4]", "a[1-2]");
    fabric.gpuHosts("h[5-8]", "b[1-2]");
    fabric.mesh("a[1-2]", "s[1-4]");
    fabric.mesh("b[1-2]", "t[1-4]");
    fabric.mesh("s[1-4],t[1-4]", "x[1-4]");
    return fabric;
}

} // namespace

class FabricShapeTest : public QObject {
    Q_OBJECT

private slots:
    void tiersFollowTheCabling()
    {
        const Cluster cluster = threeTierSketch().finish();
        QCOMPARE(switchesInTier(cluster, Tier::Leaf), "a1 a2 b1 b2");
        QCOMPARE(switchesInTier(cluster, Tier::Spine), "s1 s2 s3 s4 t1 t2 t3 t4");
        QCOMPARE(switchesInTier(cluster, Tier::Core), "x1 x2 x3 x4");
        QCOMPARE(podListing(cluster), QStringList({"pod 1: a1 a2 / h1 h2 h3 h4", "pod 2: b1 b2 / h5 h6 h7 h8"}));
    }

    void leavesWithoutGpusAreStillLeaves()
    {
        FabricSketch fabric = threeTierSketch();
        fabric.mesh("e1,store", "s[1-4]");
        fabric.mesh("e2", "s[1-3]");
        fabric.otherHosts("disk[1-2]", "store");
        const Cluster cluster = fabric.finish();
        QCOMPARE(switchesInTier(cluster, Tier::Leaf), "a1 a2 b1 b2 e1 e2 store");
        QCOMPARE(podListing(cluster).mid(2), QStringList({"pod 3: store / disk1 disk2", "pod 4: e1 e2 / "}));
    }

    void aWholePodWithoutHostsKeepsItsTiers()
    {
        FabricSketch fabric = threeTierSketch();
        fabric.mesh("c[1-2]", "u[1-2]");
        fabric.mesh("u[1-2]", "x[1-4]");
        const Cluster cluster = fabric.finish();
        QCOMPARE(switchesInTier(cluster, Tier::Leaf), "a1 a2 b1 b2 c1 c2");
        QCOMPARE(switchesInTier(cluster, Tier::Core), "x1 x2 x3 x4");
    }

    void sideBranchesAreManagement()
    {
        FabricSketch fabric = threeTierSketch();
        fabric.otherHosts("login", "m1");
        fabric.mesh("m1", "s1");
        fabric.otherHosts("cache", "m2");
        fabric.mesh("m[2-3]", "m4");
        fabric.mesh("m4", "x1");
        fabric.otherHosts("jump", "m5");
        fabric.mesh("m5", "a1");
        fabric.otherHosts("web", "m6", NicRole::Frontend);
        fabric.mesh("m7", "s[1-4]", false);
        fabric.mesh("m8", "m9,x2");
        const Cluster cluster = fabric.finish();
        QCOMPARE(switchesInTier(cluster, Tier::Management), "m1 m2 m3 m4 m5 m6 m7 m8 m9");
        QCOMPARE(podListing(cluster).mid(2), QStringList("pod 3:  / cache jump login"));
    }

    void aFewHostsDoNotMakeASpineOrACoreALeaf()
    {
        FabricSketch fabric = threeTierSketch();
        fabric.gpuHosts("odd", "s1");
        fabric.otherHosts("manager1", "t1");
        fabric.otherHosts("manager2", "x1");
        const Cluster cluster = fabric.finish();
        QCOMPARE(switchesInTier(cluster, Tier::Spine), "s1 s2 s3 s4 t1 t2 t3 t4");
        QCOMPARE(switchesInTier(cluster, Tier::Core), "x1 x2 x3 x4");
        QVERIFY(std::ranges::all_of(cluster.hosts, [](const Host& host) { return bool(host.pod); }));
    }

    void aMeshOfLeavesStaysFlat()
    {
        FabricSketch fabric;
        fabric.gpuHosts("h1", "a");
        fabric.gpuHosts("h[2-5]", "b");
        fabric.gpuHosts("h[6-9]", "c");
        fabric.mesh("a", "b,c");
        fabric.mesh("b", "c");
        QCOMPARE(switchesInTier(fabric.finish(), Tier::Leaf), "a b c");
    }

    void overOnePodOnlyTheNameTellsACore()
    {
        FabricSketch fabric;
        fabric.gpuHosts("h[1-2]", "a[1-2]");
        fabric.mesh("a[1-3],core1", "s[1-2]");
        const Cluster cluster = fabric.finish();
        QCOMPARE(switchesInTier(cluster, Tier::Leaf), "a1 a2 a3");
        QCOMPARE(switchesInTier(cluster, Tier::Core), "core1");
    }

    void aFabricWithoutGpusHasTiersToo()
    {
        FabricSketch fabric;
        fabric.otherHosts("h[1-2]", "a[1-2]");
        fabric.mesh("a[1-2]", "s");
        fabric.otherHosts("d[1-2]", "b[1-2]", NicRole::Storage);
        fabric.mesh("b[1-2]", "t");
        QCOMPARE(switchesInTier(fabric.finish(), Tier::Spine), "s t");
    }

    void whatIsStatedHolds()
    {
        FabricSketch fabric = threeTierSketch();
        fabric.stated("x1").statedTier = Tier::Management;
        fabric.stated("b1").group = "pod 1";
        fabric.stated("b2").group = "pod 1";
        fabric.stated("t1").group = "pod 1";
        const Cluster cluster = fabric.finish();
        QCOMPARE(switchesInTier(cluster, Tier::Management), "x1");
        QCOMPARE(podListing(cluster), QStringList({"pod 2: a1 a2 / h1 h2 h3 h4", "pod 1: b1 b2 t1 / h5 h6 h7 h8"}));
    }

    void aMiscabledHostDoesNotMergePods()
    {
        FabricSketch fabric;
        fabric.gpuHosts("h10", "b[1-3]");
        fabric.gpuHosts("h11", "b[1-2],a3");
        fabric.gpuHosts("h[8-9]", "a[1-3]");
        fabric.otherHosts("manager[1-3]", "a1,b1,b2");
        QCOMPARE(podListing(fabric.finish()),
                 QStringList({"pod 1: a1 a2 a3 / h8 h9", "pod 2: b1 b2 b3 / h10 h11 manager1 manager2 manager3"}));
    }

    void eachTopOfRackSwitchIsAPod()
    {
        FabricSketch fabric;
        fabric.gpuHosts("h1", "a,a,a,a");
        fabric.gpuHosts("h2", "b,b,b,a");
        QCOMPARE(podListing(fabric.finish()), QStringList({"pod 1: a / h1", "pod 2: b / h2"}));
    }
};

FAULTMAP_TEST(FabricShapeTest)
#include "fabric_shape_test.moc"
