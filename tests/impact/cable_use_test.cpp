#include <QTest>
#undef forever // Qt's keyword is a name in the core.

#include "model/impact/core/situation.h"
#include "model/impact/engine.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

namespace faultmap::test {

class CableUseTest : public QObject {
    Q_OBJECT

    /// Loads every link by itself and looks at every cable, where the engine shares loads and patches a healthy map.
    static std::vector<double> surveyedUse(const sim::Situation& situation)
    {
        const sim::Network& network = situation.baseline.network;
        sim::LinkLoads loads(situation.baseline);
        loads.update(situation.rerouting(), false);
        const auto useOf = [&](sim::LinkId link) {
            return forEachContender(loads.on(link), [](sim::PhaseId, double, double) {}) /
                   situation.damage().link(link).capacity;
        };
        std::vector<double> uses;
        for (const CableId cable : situation.cluster.cables.ids()) {
            const sim::LinkId link = network.linkOf(cable);
            const bool carries = link && !situation.damage().isDead(cable);
            uses.push_back(carries ? std::max(useOf(link), useOf(network.reverse(link))) : 0);
        }
        return uses;
    }

private slots:
    void equalsASurveyOfEveryCable()
    {
        constexpr std::uint32_t questions = 8;
        const auto close = [](double a, double b) { return std::abs(a - b) <= 1e-6 * std::max(1.0, a); };
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            const auto cluster = std::make_shared<const Cluster>(randomCluster(seed));
            const auto engine = Engine::create(cluster);
            const auto baseline = sim::Baseline::create(*cluster);
            sim::Situation situation(*baseline);
            for (std::uint32_t question = 0; question < questions; ++question) {
                const Faults faults = randomFaults(*cluster, seed * questions + question);
                situation.update(faults);
                const Impact impact = (*engine)->evaluate(faults);
                QVERIFY2(std::ranges::equal(surveyedUse(situation), impact.cableUse, close),
                         qPrintable(QString("seed %1, question %2").arg(seed).arg(question)));
            }
        }
    }
};

FAULTMAP_TEST(CableUseTest)

} // namespace faultmap::test

#include "cable_use_test.moc"
