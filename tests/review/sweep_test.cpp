#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/review/scenario_runner.h"
#include "model/wording/sweep_story.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

using namespace faultmap;

namespace {

std::shared_ptr<const Engine> engineFor(std::uint32_t seed)
{
    return *Engine::create(std::make_shared<const Cluster>(test::randomCluster(seed)));
}

/// Every other seed starts from faults.
SweepOptions optionsFor(const Engine& engine, std::uint32_t seed, bool pairs)
{
    return {.pairs = pairs, .inForce = seed % 2 == 0 ? Faults() : test::randomFaults(engine.cluster(), seed)};
}

Impact afterFailing(const Engine& engine, Faults faults, const std::vector<Part>& parts)
{
    for (const Part part : parts)
        faults.push_back({{part}, Fail{}});
    return engine.evaluate(faults);
}

bool isNear(double a, double b)
{
    return std::abs(a - b) <= 1e-6 * std::max({1.0, a, b});
}

/// Parts that fail alike may differ by rounding.
bool sameTotals(const Totals& a, const Totals& b)
{
    return std::tie(a.gpusDead, a.gpusStopped, a.gpusSlowed, a.nicsUnlinked, a.tenants) ==
               std::tie(b.gpusDead, b.gpusStopped, b.gpusSlowed, b.nicsUnlinked, b.tenants) &&
           isNear(a.trainingTokensLostPerSecond, b.trainingTokensLostPerSecond) &&
           isNear(a.droppedRps.value_or(-1), b.droppedRps.value_or(-1)) &&
           isNear(a.inFlightLost.value_or(-1), b.inFlightLost.value_or(-1));
}

/// What is stopped or sheds, and whether it is wholly down.
using Stops = std::set<std::pair<Part, bool>>;

Stops stopsIn(const Impact& impact)
{
    Stops stops;
    const auto add = [&](Part workload, bool stopped, bool down) {
        if (stopped)
            stops.emplace(workload, false);
        if (down)
            stops.emplace(workload, true);
    };
    for (const JobId id : impact.jobs.ids())
        add(id, impact.jobs[id].state >= JobState::Restart, impact.jobs[id].state == JobState::Down);
    for (const ServiceId id : impact.services.ids())
        add(id, impact.services[id].state >= ServiceState::Shedding, impact.services[id].state == ServiceState::Down);
    for (const ReplicaId id : impact.replicas.ids())
        add(id, false, impact.replicas[id].state == ReplicaState::Down);
    return stops;
}

QByteArray caseName(const Cluster& cluster, std::uint32_t seed, Part part)
{
    return "seed " + QByteArray::number(seed) + ", " + QByteArray::fromStdString(referenceTo(cluster, part));
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void everyScenarioEqualsItsImpact()
    {
        for (std::uint32_t seed = 0; seed < 120; ++seed) {
            const auto engine = engineFor(seed);
            const Cluster& cluster = engine->cluster();
            const SharedSweep sweep = *runSweep(*engine, optionsFor(*engine, seed, false));
            std::set<Part> failed;
            for (const auto& [part, outcome] : sweep->scenarios) {
                const Impact impact = afterFailing(*engine, sweep->options.inForce, {part});
                QVERIFY2(sameTotals(sweep->outcomes[outcome].totals, impact.totals), caseName(cluster, seed, part));
                QCOMPARE(sweep->outcomeOf(part), &sweep->outcomes[outcome]);
                failed.insert(part);
            }
            std::size_t components = 0;
            for (const PartKind kind : componentKinds)
                components += cluster.count(kind);
            QCOMPARE(failed.size(), components);
            QCOMPARE(sweep->scenarios.size(), components);
        }
    }

    void ranksWorstFirstWithTheUnknownAboveTheKnown()
    {
        constexpr double unknown = 1e300;
        int unknowns = 0;
        for (std::uint32_t seed = 0; seed < 120; ++seed) {
            const auto engine = engineFor(seed);
            const SharedSweep sweep = *runSweep(*engine, optionsFor(*engine, seed, false));
            for (std::size_t place = 1; place < sweep->scenarios.size(); ++place) {
                const Totals& above = sweep->outcomes[sweep->scenarios[place - 1].outcome].totals;
                const Totals& below = sweep->outcomes[sweep->scenarios[place].outcome].totals;
                unknowns += below.droppedRps ? 0 : 1;
                if (above.gpusStopped != below.gpusStopped)
                    QVERIFY(above.gpusStopped > below.gpusStopped);
                else if (!isNear(above.droppedRps.value_or(unknown), below.droppedRps.value_or(unknown)))
                    QVERIFY(above.droppedRps.value_or(unknown) > below.droppedRps.value_or(unknown));
                else
                    QVERIFY(above.gpusSlowed >= below.gpusSlowed);
            }
        }
        QVERIFY(unknowns > 0);
    }

    void rowsCoverEveryScenarioAndAreNeverCalmAboutHarm()
    {
        for (std::uint32_t seed = 0; seed < 120; ++seed) {
            const auto engine = engineFor(seed);
            const SharedSweep sweep = *runSweep(*engine, optionsFor(*engine, seed, false));
            std::size_t next = 0;
            for (const SweepRow& row : sweep->rows) {
                QCOMPARE(row.first, next);
                next += row.count;
                const SweepRowStory story = tellSweepRow(engine->cluster(), *sweep, row);
                const Totals& shown = sweep->outcomes[row.outcome].totals;
                for (const Part part : sweep->partsOf(row)) {
                    const Totals& own = sweep->outcomeOf(part)->totals;
                    QCOMPARE(part.kind(), row.kind);
                    QCOMPARE(own.gpusStopped, shown.gpusStopped);
                    QCOMPARE(own.gpusSlowed, shown.gpusSlowed);
                    QVERIFY(isNear(own.droppedRps.value_or(-1), shown.droppedRps.value_or(-1)));
                }
                const bool worse =
                    shown.gpusStopped + shown.gpusSlowed > sweep->start.gpusStopped + sweep->start.gpusSlowed ||
                    shown.droppedRps.value_or(0) > sweep->start.droppedRps.value_or(1e300) + 1e-6;
                QVERIFY2(!worse || story.harm >= Harm::Slowed,
                         caseName(engine->cluster(), seed, sweep->scenarios[row.first].part));
                QVERIFY(shown.droppedRps || story.droppedRps == "unknown");
            }
            QCOMPARE(next, sweep->scenarios.size());
        }
    }

    void singlePointsAndRiskCountOnlyWhatAFailureAdds()
    {
        for (std::uint32_t seed = 0; seed < 80; ++seed) {
            const auto engine = engineFor(seed);
            const Cluster& cluster = engine->cluster();
            const SharedSweep sweep = *runSweep(*engine, optionsFor(*engine, seed, false));
            const Impact start = engine->evaluate(sweep->options.inForce);
            std::map<TenantId, std::set<Part>> points;
            IdVector<JobId, double> interruptions(cluster.jobs.size());
            double gpuHours = 0;
            for (const auto& [part, outcome] : sweep->scenarios) {
                const Impact impact = afterFailing(*engine, sweep->options.inForce, {part});
                const double rate = failureRateOf(cluster, part.kind()).perYear;
                for (const JobId id : cluster.jobs.ids()) {
                    if (impact.jobs[id].state < JobState::Restart || impact.jobs[id].state <= start.jobs[id].state)
                        continue;
                    points[cluster.tenantOf(id)].insert(part);
                    interruptions[id] += rate;
                    gpuHours += rate * impact.jobs[id].lostGpuHours.value_or(0);
                }
                for (const ServiceId id : cluster.services.ids()) {
                    const ServiceOutcome& now = impact.services[id];
                    const ServiceOutcome& before = start.services[id];
                    if (now.state >= ServiceState::Shedding &&
                        (now.state > before.state ||
                         now.droppedRps.value_or(0) > before.droppedRps.value_or(0) + tolerance))
                        points[cluster.tenantOf(id)].insert(part);
                }
            }
            for (const SinglePoints& found : sweep->singlePoints)
                QVERIFY2(std::ranges::equal(found.parts, points[found.tenant]), QByteArray::number(seed));
            QCOMPARE(sweep->singlePoints.size(), points.size());
            for (const JobId id : cluster.jobs.ids())
                QVERIFY(isNear(sweep->jobs[id].interruptionsPerYear, interruptions[id]));
            QVERIFY(isNear(sweep->riskPerYear.gpuHours.known, gpuHours));
        }
    }

    void pairsAreThoseThatBruteForceFinds()
    {
        std::size_t foundInAll = 0;
        for (std::uint32_t seed = 0; seed < 80; ++seed) {
            const auto engine = engineFor(seed);
            const SharedSweep sweep = *runSweep(*engine, optionsFor(*engine, seed, true));
            const Faults& inForce = sweep->options.inForce;
            std::map<Part, Stops> alone;
            for (const SweepScenario& scenario : sweep->scenarios)
                if (contains(pairKinds, scenario.part.kind()))
                    alone[scenario.part] = stopsIn(afterFailing(*engine, inForce, {scenario.part}));
            std::map<std::array<Part, 2>, OutcomeId> found;
            for (const SweepPair& pair : sweep->pairs)
                found[pair.parts] = pair.outcome;
            QCOMPARE(sweep->pairsEvaluated, alone.size() * (alone.size() - 1) / 2);
            foundInAll += found.size();

            const Impact start = engine->evaluate(inForce);
            const Stops atStart = stopsIn(start);
            for (auto a = alone.begin(); a != alone.end(); ++a) {
                for (auto b = std::next(a); b != alone.end(); ++b) {
                    const Impact both = afterFailing(*engine, inForce, {a->first, b->first});
                    const bool isNew = std::ranges::any_of(stopsIn(both), [&](const auto& stop) {
                        return !a->second.contains(stop) && !b->second.contains(stop) && !atStart.contains(stop);
                    });
                    const auto listed = found.find({a->first, b->first});
                    // A service that sheds from the start is also listed where only the pair makes it shed more.
                    if (isNew || start.totals.droppedRps == 0)
                        QVERIFY2(isNew == (listed != found.end()), caseName(engine->cluster(), seed, a->first));
                    if (listed != found.end())
                        QVERIFY(sameTotals(sweep->outcomes[listed->second].totals, both.totals));
                }
            }
        }
        QVERIFY(foundInAll > 50);
    }

    void theThreadCountChangesNothing()
    {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            const auto engine = engineFor(seed);
            const auto listing = [&](unsigned threads) {
                SweepOptions options = optionsFor(*engine, seed, true);
                options.threads = threads;
                const SharedSweep sweep = *runSweep(*engine, options);
                std::vector<std::tuple<Part, Part, OutcomeId, Cost>> lines;
                for (const auto& [part, outcome] : sweep->scenarios)
                    lines.emplace_back(part, Part(), outcome, sweep->outcomes[outcome].cost);
                for (const SweepPair& pair : sweep->pairs)
                    lines.emplace_back(pair.parts[0], pair.parts[1], pair.outcome, sweep->riskPerYear);
                return lines;
            };
            QVERIFY(listing(1) == listing(7));
        }
    }

    void progressRunsFromNoneToAllAndCanCancel()
    {
        const auto engine = engineFor(2);
        std::vector<std::size_t> told;
        const SharedSweep sweep = *runSweep(*engine, {.pairs = true}, [&](std::size_t done, std::size_t) {
            told.push_back(done);
            return true;
        });
        QVERIFY(std::ranges::is_sorted(told));
        QCOMPARE(told.front(), std::size_t{0});
        QCOMPARE(told.back(), sweep->scenarios.size() + sweep->pairsEvaluated);
        QVERIFY(!*runSweep(*engine, {}, [](std::size_t, std::size_t) { return false; }));
    }

    void cancellingStopsTheThreadsMidway()
    {
        const auto engine = engineFor(2);
        const std::vector<Part> parts(5'000'000, HostId(0));
        const Engine::Summary start = engine->summarize({});
        int asked = 0;
        const auto result = runScenarios(*engine, {{}, start, parts}, 2, [&](std::size_t done) {
            ++asked;
            return done >= parts.size();
        });
        QVERIFY(!result);
        QCOMPARE(asked, 1);
    }

    void reliabilityHasTheWorkedFigures()
    {
        const Duration fiveMinutes = Duration::fromSeconds(300);
        Job job{.checkpoint = Checkpoint{Duration::fromSeconds(1973), fiveMinutes}, .restart = {fiveMinutes}};
        const double perYear = oneYear.seconds() / 6490;
        const JobReliability found = reliabilityOf(job, perYear);
        QCOMPARE(qRound(found.mtbf.value_or(Duration()).seconds()), 6490);
        QCOMPARE(qRound(found.bestInterval.value_or(Duration()).seconds()), 1973);
        QCOMPARE(qRound(found.productiveShare.value_or(0) * 1000), 696);
        QCOMPARE(qRound(found.shareAtBestInterval.value_or(0) * 1000), 696);

        QCOMPARE(reliabilityOf(job, perYear * 100).productiveShare.value_or(-1), 0);
        QVERIFY(!reliabilityOf(job, 0).mtbf);
        job.checkpoint.reset();
        QVERIFY(!reliabilityOf(job, perYear).productiveShare);
    }

    void defaultRatesGiveBackThePublishedCounts()
    {
        const Cluster cluster;
        QCOMPARE(qRound(failureRateOf(cluster, PartKind::Gpu).perYear * 16384 * 54 / 365.25), 262);
        QCOMPARE(qRound(365.25 / failureRateOf(cluster, PartKind::Cable).perYear), 25000);
        QCOMPARE(failureRateOf(cluster, PartKind::Switch).perYear, 0.00612);
        QCOMPARE(failureRateOf(cluster, PartKind::Rack).source, FailureRate::Source::Guess);
    }
};

FAULTMAP_TEST(SweepTest)
#include "sweep_test.moc"
