#include <QTest>

#include "tests/impact/questioned.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

namespace faultmap::test {

class SymmetryTest : public QObject {
    Q_OBJECT

    /// Every number and state of a summary; -1 for one that is unknown.
    static std::vector<double> figuresOf(const Engine& engine, Faults faults, Part failed)
    {
        faults.push_back({{failed}, Fail()});
        const Engine::Summary summary = engine.summarize(faults);
        const Totals& totals = summary.totals;
        std::vector<double> figures;
        const auto add = [&](auto... values) { (figures.push_back(static_cast<double>(values)), ...); };
        const auto seconds = [](std::optional<Duration> time) { return time ? time->seconds() : -1; };
        add(totals.gpusDead, totals.gpusStopped, totals.gpusSlowed, totals.nicsUnlinked, totals.tenants.size(),
            totals.trainingTokensLostPerSecond, totals.droppedRps.value_or(-1), totals.inFlightLost.value_or(-1));
        for (const auto& [id, job] : summary.jobs)
            add(id.index(), job.state, job.slowdown.value_or(-1), seconds(job.stall), job.lostGpuHours.value_or(-1));
        for (const auto& [id, service] : summary.services)
            add(id.index(), service.state, service.replicasDown.size(), service.droppedRps.value_or(-1),
                seconds(service.ttftP99), service.kvFactor);
        return figures;
    }

    /// The first part that does not fail like its representative; none if all do.
    static Part firstUnlike(const Engine& engine, const Faults& inForce, std::size_t& sharedSwitches)
    {
        const auto close = [](double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::max(1.0, a); };
        const PartMap<Part> representatives = engine.representatives(inForce);
        for (auto kind = PartKind::Feed; isComponent(kind); kind = PartKind(int(kind) + 1)) {
            for (std::size_t index = 0; index < engine.cluster().count(kind); ++index) {
                const Part part(kind, index);
                const Part chosen = representatives[part];
                if (chosen == part)
                    continue;
                sharedSwitches += kind == PartKind::Switch ? 1 : 0;
                if (representatives[chosen] != chosen ||
                    !std::ranges::equal(figuresOf(engine, inForce, part), figuresOf(engine, inForce, chosen), close))
                    return part;
            }
        }
        return {};
    }

    /// Three planes of two spines and two cores. The second pod's spines are listed backwards.
    static Questioned threePlanes(const std::string& moreCables = {})
    {
        return Questioned(R"(
faultmap: 1
name: planes
host_types: {one: {gpus: 1, nics: 1}}
hosts: [{name: "h[0-1]", type: one}]
switches: [{name: "leaf[0-1]"}, {name: s1-2}, {name: "s0-[0-2]"}, {name: s1-1}, {name: s1-0}, {name: "c[0-2]-[0-1]"}]
jobs: [{name: both, gpus: "h[0-1]"}]
cables:
  - {from: h0/nic0, to: leaf0, speed: 400G}
  - {from: h1/nic0, to: leaf1, speed: 400G}
  - {from: leaf0, to: "s0-[0-2]", speed: 100G}
  - {from: leaf1, to: "s1-[0-2]", speed: 100G}
  - {from: "s[0-1]-0", to: "c0-[0-1]", count: 2, speed: 25G}
  - {from: "s[0-1]-1", to: "c1-[0-1]", count: 2, speed: 25G}
  - {from: "s[0-1]-2", to: "c2-[0-1]", count: 2, speed: 25G}
)" + moreCables);
    }

    static bool alike(const Questioned& subject, const char* a, const char* b, const QString& inForce = {})
    {
        const PartMap<Part> chosen = subject.engine().representatives(subject.faults(inForce));
        return chosen[subject.part(a)] == chosen[subject.part(b)];
    }

private slots:
    void everyPartFailsLikeItsRepresentative()
    {
        std::size_t sharedSwitches = 0;
        const int seeds = std::max(400, qEnvironmentVariableIntValue("FAULTMAP_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            const auto engine = Engine::create(std::make_shared<const Cluster>(randomCluster(seed)));
            const Cluster& cluster = (*engine)->cluster();
            for (const Faults& inForce : {Faults(), randomFaults(cluster, seed), randomFaults(cluster, seed + seeds)})
                QVERIFY2(!firstUnlike(**engine, inForce, sharedSwitches), qPrintable(QString::number(seed)));
        }
        QVERIFY(sharedSwitches > 100);
    }

    void findsPlanesTwinsAndParallelCables()
    {
        const Questioned subject = threePlanes();
        QVERIFY(alike(subject, "s0-0", "s0-2"));
        QVERIFY(alike(subject, "c0-0", "c2-1"));
        QVERIFY(alike(subject, "leaf1--s1-0", "leaf1--s1-2"));
        QVERIFY(alike(subject, "s0-0--c0-0#1", "s0-2--c2-1#2"));
        QVERIFY(alike(subject, "h0/nic0--leaf0", "h0/nic0"));
        QVERIFY(!alike(subject, "s0-0", "s1-0"));
        QVERIFY(!alike(subject, "leaf0", "leaf1"));
    }

    void anOddCableOrAFaultSetsOnlyItsPlaneApart()
    {
        const Questioned odd = threePlanes("  - {from: s1-0, to: c0-0, speed: 10G}\n");
        QVERIFY(!alike(odd, "s0-0", "s0-1"));
        QVERIFY(alike(odd, "s0-1", "s0-2"));
        const Questioned subject = threePlanes();
        for (const char* inForce :
             {"--fail c0-0", "--degrade s1-0--c0-0#1=50%", "--flap s1-0=5s", "--loss c0-1=1%", "--pause c0-0@3=50%"}) {
            QVERIFY2(!alike(subject, "s0-0", "s0-1", inForce), inForce);
            QVERIFY2(alike(subject, "s0-1", "s0-2", inForce), inForce);
            std::size_t sharedSwitches = 0;
            QVERIFY2(!firstUnlike(subject.engine(), subject.faults(inForce), sharedSwitches), inForce);
        }
    }
};

FAULTMAP_TEST(SymmetryTest)

} // namespace faultmap::test

#include "symmetry_test.moc"
