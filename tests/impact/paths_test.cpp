#include <QTest>

#include "tests/impact/questioned.h"
#include "tests/support/registry.h"

namespace faultmap::test {

/// Traces, detours, cable use and paused links.
class PathsTest : public QObject {
    Q_OBJECT

    const Questioned m_atlas = Questioned::sample("atlas");

    Engine::Hop trace(const QString& faults, const std::string& from, const std::string& to) const
    {
        const std::array pairs{std::pair(m_atlas.part(from).as<GpuId>(), m_atlas.part(to).as<GpuId>())};
        return m_atlas.engine().trace(m_atlas.faults(faults), pairs).at(0);
    }

private slots:
    void traceFollowsEveryShortestPath()
    {
        const auto switches = [&](const QString& faults, const std::string& to) {
            return m_atlas.names(asParts(trace(faults, "gpu01/gpu2", to).switches));
        };
        QCOMPARE(switches("", "gpu02/gpu2"), "leaf1-2");
        QCOMPARE(switches("", "gpu09/gpu2"), "leaf[1-2]-2,spine[1-4]");
        QCOMPARE(switches("--fail leaf2-2--spine1", "gpu09/gpu2"), "leaf[1-2]-2,spine[2-4]");
        QCOMPARE(m_atlas.name(trace("--fail gpu01/nic2", "gpu01/gpu2", "gpu02/gpu2").fromNic), "gpu01/nic3");
    }

    void traceTellsNvlinkFromCut()
    {
        const Engine::Hop inside = trace("", "gpu01/gpu0", "gpu01/gpu1");
        QVERIFY(!inside.cut && !inside.fromNic && inside.switches.empty());
        const Engine::Hop cut = trace("--fail core", "gpu01/gpu0", "gpu09/gpu0");
        QVERIFY(cut.cut && !cut.fromNic && cut.switches.empty());
        QVERIFY(trace("--fail gpu01/nvlink", "gpu01/gpu0", "gpu01/gpu1").cut);
    }

    void aDetourMovesTheLoadWithIt()
    {
        const Impact impact = m_atlas.ask("--fail gpu18/nic0");
        const Detour expected{m_atlas.part("gpu18/gpu0").as<GpuId>(), m_atlas.part("gpu18/nic0").as<NicId>(),
                              m_atlas.part("gpu18/nic1").as<NicId>()};
        QVERIFY(impact.detours == std::vector{expected});
        const auto use = [&](const std::string& cable) { return impact.cableUse[m_atlas.part(cable).as<CableId>()]; };
        QCOMPARE(use("gpu18/nic0--leaf3-0"), 0.0F);
        QCOMPARE(use("gpu18/nic1--leaf3-1"), 2.0F);
        QCOMPARE(use("gpu19/nic1--leaf3-1"), 1.0F);
        QCOMPARE(use("gpu31/nic1--leaf4-1"), 0.0F);
    }

    void pausedLinksLeadBackToTheirOrigin()
    {
        const Questioned clos = Questioned::sample("clos-ecmp");
        const std::vector<PausedLink> paused = clos.ask("--pause a1/nic0@3=50%").pausedLinks;
        QCOMPARE(clos.name(paused.at(0).link), "leaf-a to a1/nic0");
        QCOMPARE(clos.names(paused[0].workloads), "left");
        QVERIFY(!paused[0].cause);
        QCOMPARE(clos.names(paused.at(1).workloads), "left,right");
        for (std::size_t index = 1; index < paused.size(); ++index) {
            const std::size_t cause = paused[index].cause.value_or(index);
            QVERIFY(cause < index);
            QVERIFY(paused[cause].link.from == paused[index].link.to);
        }
    }
};

FAULTMAP_TEST(PathsTest)

} // namespace faultmap::test

#include "paths_test.moc"
