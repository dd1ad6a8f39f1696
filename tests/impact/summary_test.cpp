#include <QTest>

#include "tests/impact/questioned.h"
#include "tests/support/registry.h"

namespace faultmap::test {

class SummaryTest : public QObject {
    Q_OBJECT

    static auto fields(const Totals& totals)
    {
        return std::tie(totals.gpusDead, totals.gpusStopped, totals.gpusSlowed, totals.nicsUnlinked, totals.tenants,
                        totals.trainingTokensLostPerSecond, totals.droppedRps, totals.inFlightLost);
    }

    template <class IdType, class Outcome>
    static bool sameStates(const std::vector<std::pair<IdType, Outcome>>& listed, const IdVector<IdType, Outcome>& all)
    {
        IdVector<IdType, Outcome> spread(all.size());
        for (const auto& [id, outcome] : listed)
            spread[id] = outcome;
        return std::ranges::equal(spread, all, {}, &Outcome::state, &Outcome::state);
    }

private slots:
    void equalsTheFullAnswerForEverySingleFailure()
    {
        for (const char* name : {"atlas", "converged", "three-tier", "two-planes"}) {
            const Questioned subject = Questioned::sample(name);
            for (auto kind = PartKind::Feed; isComponent(kind); kind = PartKind(int(kind) + 1)) {
                for (std::size_t index = 0; index < subject.cluster().count(kind); ++index) {
                    const Faults faults{{{Part(kind, index)}, Fail()}};
                    const Engine::Summary summary = subject.engine().summarize(faults);
                    const Impact impact = subject.engine().evaluate(faults);
                    QVERIFY2(fields(summary.totals) == fields(impact.totals) && sameStates(summary.jobs, impact.jobs) &&
                                 sameStates(summary.services, impact.services),
                             qPrintable(subject.name(Part(kind, index))));
                }
            }
        }
    }
};

FAULTMAP_TEST(SummaryTest)

} // namespace faultmap::test

#include "summary_test.moc"
