#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/impact/engine.h"
#include "tests/reference/figures.h"
#include "tests/reference/literal_model.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

#include <future>
#include <iostream>
#include <set>

namespace faultmap::test {
namespace {

constexpr std::uint32_t defaultSeedCount = 400;
constexpr std::uint32_t questionsPerSeed = 8;

/// FAULTMAP_SEEDS of them, from FAULTMAP_FIRST_SEED.
std::vector<std::uint32_t> seedsToTry()
{
    const int count = qEnvironmentVariableIntValue("FAULTMAP_SEEDS");
    std::vector<std::uint32_t> seeds(count > 0 ? count : defaultSeedCount);
    std::iota(seeds.begin(), seeds.end(), qEnvironmentVariableIntValue("FAULTMAP_FIRST_SEED"));
    return seeds;
}

/// One random cluster, its engine, and the questions put to it.
struct Trial {
    explicit Trial(std::uint32_t number)
        : seed(number), cluster(std::make_shared<const Cluster>(randomCluster(seed))), engine(*Engine::create(cluster))
    {
        for (std::uint32_t question = 0; question < questionsPerSeed; ++question)
            questions.push_back(randomFaults(*cluster, seed * questionsPerSeed + question));
    }

    Figures engineFigures(const Faults& faults) const { return figuresOf(*cluster, engine->evaluate(faults)); }

    /// Prints how to reproduce the problem, if there is one. Qt Test would cut so long a message short.
    bool isFreeOf(const std::string& problem, const Faults& faults) const
    {
        if (problem.empty())
            return true;
        std::cout << "--- " << cluster->name << ".yaml\n"
                  << writeClusterFile(*cluster) << "--- faultmap impact " << cluster->name << ".yaml";
        for (const Fault& fault : faults)
            std::cout << " --" << keyOf(fault.kind()) << " '" << spellFault(*cluster, fault) << "'";
        std::cout << "\n--- FAULTMAP_FIRST_SEED=" << seed << " FAULTMAP_SEEDS=1 reference_tests engine_test\n"
                  << problem << std::flush;
        return false;
    }

    std::uint32_t seed;
    SharedCluster cluster;
    std::shared_ptr<const Engine> engine;
    std::vector<Faults> questions;
};

/// What the random questions came to, so that a generator that stops reaching a rule is noticed.
struct Coverage {
    void add(const Impact& impact)
    {
        for (const Fault& fault : impact.faults) {
            faultKinds.insert(fault.kind());
            partKinds.insert(fault.parts.front().kind());
        }
        for (const JobOutcome& job : impact.jobs) {
            jobStates.insert(job.state);
            if (job.recovery)
                recoveries.insert(*job.recovery);
        }
        for (const ServiceOutcome& service : impact.services)
            serviceStates.insert(service.state);
        for (const ReplicaOutcome& replica : impact.replicas)
            replicaStates.insert(replica.state);
        for (const LostRedundancy& lost : impact.redundancyLost)
            redundancies.insert(lost.kind);
    }

    std::set<FaultKind> faultKinds;
    std::set<PartKind> partKinds;
    std::set<JobState> jobStates;
    std::set<Recovery> recoveries;
    std::set<ServiceState> serviceStates;
    std::set<ReplicaState> replicaStates;
    std::set<LostRedundancy::Kind> redundancies;
};

template <class Enum>
bool hasAllUpTo(const std::set<Enum>& met, Enum last)
{
    return met.size() == static_cast<std::size_t>(last) + 1;
}

bool startsWithItsFault(const std::vector<Cause>& why, const Impact& impact)
{
    const auto* first = why.empty() ? nullptr : std::get_if<cause::FaultInForce>(&why.front());
    return first &&
           std::ranges::any_of(impact.faults, [&](const Fault& fault) { return fault.effect == first->fault.effect; });
}

bool hasCaveatOn(const Cluster& cluster, Part workload, const Impact& impact)
{
    return std::ranges::any_of(impact.caveats, [&](const Caveat& caveat) {
        const auto replica = caveat.workload.as<ReplicaId>();
        return (replica ? Part(cluster.replicas[replica].service) : caveat.workload) == workload &&
               caveat.kind != Caveat::Kind::CommOmitsDimension && caveat.kind != Caveat::Kind::CommFillsStep &&
               caveat.kind != Caveat::Kind::CongestedWhenHealthy;
    });
}

/// A line for each workload that is not ok and does not say why.
template <class IdType, class Outcome>
std::string unexplained(const Cluster& cluster, IdVector<IdType, Outcome> Impact::*outcomes, const Impact& impact,
                        const Impact& healthy)
{
    using State = decltype(Outcome::state);
    std::string lines;
    for (const IdType id : (impact.*outcomes).ids()) {
        const Outcome& outcome = (impact.*outcomes)[id];
        const bool alreadyBroken = (healthy.*outcomes)[id].state != State::Ok && hasCaveatOn(cluster, id, impact);
        if (outcome.state != State::Ok && !alreadyBroken && !startsWithItsFault(outcome.why, impact))
            lines += referenceTo(cluster, id) + " is not ok, and no chain from a fault or caveat says why\n";
    }
    return lines;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheLiteralModel()
    {
        const std::vector<std::uint32_t> seeds = seedsToTry();
        Coverage met;
        for (const std::uint32_t seed : seeds) {
            const Trial trial(seed);
            for (const Faults& faults : trial.questions) {
                const Impact expected = literal::evaluate(*trial.cluster, faults);
                const Figures figures = figuresOf(*trial.cluster, expected);
                QVERIFY(trial.isFreeOf(differences(figures, trial.engineFigures(faults)), faults));
                met.add(expected);
            }
        }
        if (seeds.size() < defaultSeedCount)
            return;
        QVERIFY(hasAllUpTo(met.faultKinds, FaultKind::Overload));
        QVERIFY(hasAllUpTo(met.partKinds, PartKind::Replica));
        QVERIFY(hasAllUpTo(met.jobStates, JobState::Down));
        QVERIFY(hasAllUpTo(met.recoveries, Recovery::Wait));
        QVERIFY(hasAllUpTo(met.serviceStates, ServiceState::Down));
        QVERIFY(hasAllUpTo(met.replicaStates, ReplicaState::Down));
        QVERIFY(hasAllUpTo(met.redundancies, LostRedundancy::Kind::PoolReplicas));
    }

    void answersAlikeInAnyOrderAndFromSeveralThreads()
    {
        for (const std::uint32_t seed : seedsToTry()) {
            const Trial trial(seed);
            const auto askAllFrom = [&trial](std::size_t first) {
                std::vector<Figures> answers(questionsPerSeed);
                for (std::size_t asked = first; asked < first + questionsPerSeed; ++asked)
                    answers[asked % questionsPerSeed] = trial.engineFigures(trial.questions[asked % questionsPerSeed]);
                return answers;
            };
            std::array threads{std::async(std::launch::async, askAllFrom, 0),
                               std::async(std::launch::async, askAllFrom, 3),
                               std::async(std::launch::async, askAllFrom, 5)};
            const std::array answers{threads[0].get(), threads[1].get(), threads[2].get()};
            for (std::size_t question = 0; question < questionsPerSeed; ++question) {
                const Faults& faults = trial.questions[question];
                const Figures fresh = figuresOf(*trial.cluster, (*Engine::create(trial.cluster))->evaluate(faults));
                for (const std::vector<Figures>& ofThread : answers)
                    QVERIFY(trial.isFreeOf(differences(fresh, ofThread[question]), faults));
            }
        }
    }

    void givesTheSameHealthyAnswerForThePrintedFile()
    {
        for (const std::uint32_t seed : seedsToTry()) {
            const Trial trial(seed);
            Loaded<Cluster> read = readClusterFile({"printed.yaml", writeClusterFile(*trial.cluster)});
            std::string problems;
            for (const Diagnostic& diagnostic : read.diagnostics)
                if (diagnostic.level == Diagnostic::Level::Error)
                    problems += std::to_string(diagnostic.where.line) + ": " + diagnostic.message.text() + '\n';
            QVERIFY(trial.isFreeOf(problems, {}));
            const auto cluster = std::make_shared<const Cluster>(std::move(read.value).value());
            const Figures figures = figuresOf(*cluster, (*Engine::create(cluster))->evaluate({}));
            QVERIFY(trial.isFreeOf(differences(trial.engineFigures({}), figures), {}));
        }
    }

    void explainsEveryWorkloadThatIsNotOk()
    {
        for (const std::uint32_t seed : seedsToTry()) {
            const Trial trial(seed);
            const Impact healthy = trial.engine->evaluate({});
            for (const Faults& faults : trial.questions) {
                const Impact impact = trial.engine->evaluate(faults);
                QVERIFY(trial.isFreeOf(unexplained(*trial.cluster, &Impact::jobs, impact, healthy) +
                                           unexplained(*trial.cluster, &Impact::services, impact, healthy),
                                       faults));
            }
        }
    }
};

FAULTMAP_TEST(EngineTest)

} // namespace faultmap::test

#include "engine_test.moc"
