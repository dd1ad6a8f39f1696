#include "model/review/placement/placement.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/review/sweep.h"
#include "model/wording/placement/placement_story.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class PlacementTest : public QObject {
    Q_OBJECT

    using Obstacle = UnclearedViolation::Obstacle;

    static SharedCluster read(const std::string& text)
    {
        Loaded<Cluster> loaded = readClusterFile({"test.yaml", text, {}});
        if (!loaded.value)
            qFatal("%s", qPrintable(describe(loaded.diagnostics.back())));
        return std::make_shared<const Cluster>(std::move(*loaded.value));
    }

    /// Eight hosts of two GPUs, two to a rack.
    static SharedCluster small(const std::string& rest, const std::string& hostKeys = {})
    {
        return read("faultmap: 1\nracks: [{name: 'r[1-4]'}]\nhost_types: {box: {gpus: 2, nics: 2}}\n"
                    "hosts: [{name: 'h[1-8]', type: box, rack: 'r[1-4]'" +
                    hostKeys + "}]\nswitches: [{name: 'leaf[0-1],spine'}]\n" + rest);
    }
    static std::string rails(const std::string& onSecond = "h[1-8]", const std::string& more = {})
    {
        return "cables:\n- {from: 'h[1-8]/nic0', to: leaf0, speed: 100G}\n- {from: '" + onSecond +
               "/nic1', to: leaf1, speed: 100G}\n- {from: 'leaf[0-1]', to: spine, speed: 800G}\n" + more;
    }
    static std::string pool(const std::string& gpus)
    {
        return "services: [{name: s, rps: 10, request_time: 1s, ttft_p99: 1s, replicas: [{name: 'x[0-1]', gpus: '" +
               gpus + "', rps: 10}]}]\n";
    }
    /// Two groups of four hosts, with one thin cable between them.
    static SharedCluster twoGroups(const std::string& rest)
    {
        return read(
            "faultmap: 1\nracks: [{name: 'r[1-2]'}]\nhost_types: {box: {gpus: 1, nics: 1}}\n"
            "hosts: [{name: 'a[1-4],b[1-4]', type: box, rack: 'r[1-2]'}]\n"
            "switches: [{name: 'la,lb', group: 'g[1-2]'}]\n"
            "cables:\n- {from: 'a[1-4]/nic0', to: la, speed: 100G}\n- {from: 'b[1-4]/nic0', to: lb, speed: 100G}\n"
            "- {from: la, to: lb, speed: 10G}\n" +
            rest);
    }
    static SharedProposal placed(const SharedCluster& cluster, const PlacementOptions& options = {})
    {
        return *proposePlacement(cluster, options);
    }
    static HostId host(const Cluster& cluster, const char* name) { return cluster.partsByName.at(name).as<HostId>(); }

    /// Asks the engine, the rules and the sweep afresh.
    static void verifyGuarantees(const PlacementProposal& proposal)
    {
        const Cluster& before = *proposal.original;
        const Cluster& after = *proposal.placed;
        const auto engineBefore = *Engine::create(proposal.original);
        const auto engineAfter = *Engine::create(proposal.placed);
        const Impact was = engineBefore->evaluate({});
        const Impact is = engineAfter->evaluate({});
        const auto verifyHosts = [&](const std::vector<GpuId>& from, std::vector<GpuId> to) {
            QCOMPARE(to.size(), from.size());
            for (std::size_t rank = 0; rank < from.size(); ++rank) {
                const HostId target = after.gpus[to[rank]].host;
                QVERIFY(contains(from, to[rank]) ||
                        after.hosts[target].type == before.hosts[before.gpus[from[rank]].host].type);
                QVERIFY(contains(from, to[rank]) || !contains(after.spares, target));
            }
            sortUnique(to);
            QCOMPARE(to.size(), from.size());
        };
        for (const JobId job : before.jobs.ids()) {
            verifyHosts(before.jobs[job].gpus, after.jobs[job].gpus);
            QVERIFY(is.jobs[job].state <= was.jobs[job].state);
            for (std::size_t phase = 0; phase < was.jobs[job].phases.size(); ++phase)
                QVERIFY(is.jobs[job].phases[phase].healthyStretch <= was.jobs[job].phases[phase].healthyStretch + 1e-5);
        }
        for (const ReplicaId replica : before.replicas.ids())
            verifyHosts(before.replicas[replica].gpus, after.replicas[replica].gpus);
        for (const ServiceId service : before.services.ids()) {
            QVERIFY(is.services[service].state <= was.services[service].state);
            QVERIFY(proposal.after.serviceStretch[service] <= proposal.before.serviceStretch[service] + 1e-5);
        }
        QCOMPARE(after.spares.size(), before.spares.size());

        const RuleCheck rulesBefore = checkRules(before);
        const RuleCheck rulesAfter = checkRules(after);
        bool clearsSome = false;
        for (std::size_t place = 0; place < ruleKeys.size(); ++place) {
            const auto rule = static_cast<Rule>(place);
            QVERIFY(rulesAfter.count(rule) <= rulesBefore.count(rule));
            clearsSome = clearsSome || rulesAfter.count(rule) < rulesBefore.count(rule);
        }
        const Cost risk = (*runSweep(*engineAfter))->riskPerYear;
        QCOMPARE(risk, proposal.after.riskPerYear);
        QVERIFY(clearsSome || risk.gpuHours.known <= proposal.before.riskPerYear.gpuHours.known * 1.00001);
        QVERIFY(clearsSome || risk.requests.known <= proposal.before.riskPerYear.requests.known * 1.00001);
        QVERIFY(placed(proposal.placed)->moves.empty());
    }

private slots:
    void atlasIsSpreadOverRacksWithoutTouchingItsJobs()
    {
        const SharedProposal proposal =
            placed(read(test::contentsOf(test::projectFile("samples/atlas.yaml")).toStdString()));
        QCOMPARE(proposal->before.rules.count(Rule::ReplicasInOneRack), 3U);
        QCOMPARE(proposal->after.rules.count(Rule::ReplicasInOneRack), 0U);
        QVERIFY(proposal->after.riskPerYear.requests < proposal->before.riskPerYear.requests);
        for (const JobId job : proposal->original->jobs.ids())
            QCOMPARE(proposal->placed->jobs[job].gpus, proposal->original->jobs[job].gpus);
        verifyGuarantees(*proposal);
    }

    void anIdleHostIsUsedBeforeASpareAndNeverOneThatLacksANic()
    {
        const SharedCluster cluster = small(rails("h[1-2,4-8]") + pool("h[1-2]") + "spares: h[4-5]\n");
        const SharedProposal proposal = placed(cluster, {.avoid = {host(*cluster, "h6"), host(*cluster, "h8")}});
        QCOMPARE(proposal->moves.size(), 1U);
        QCOMPARE(proposal->moves[0].to, std::vector<Part>{host(*cluster, "h7")});
        QVERIFY(proposal->sparesTaken.empty());
    }

    void aSpareIsExchangedOneForOneAndThatIsSaid()
    {
        const SharedProposal proposal = placed(small(rails() + pool("h[1-2]") + "spares: h[3-8]\n"));
        QCOMPARE(asParts(proposal->sparesTaken), proposal->moves.at(0).to);
        QCOMPARE(asParts(proposal->sparesGiven), proposal->moves.at(0).from);
        QVERIFY(tellPlacement(*proposal).notes.at(0).contains("one for one"));
        verifyGuarantees(*proposal);
    }

    void replicasThatShareAHostOrAGpuAreParted()
    {
        const std::string onOneGpu =
            "services: [{name: s, replicas: [{name: x, gpus: h1/gpu0}, {name: y, gpus: h1/gpu0}]}]\n";
        for (const std::string& service : {pool("h1"), onOneGpu}) {
            const SharedProposal proposal = placed(small(rails() + service));
            QCOMPARE(proposal->moves.size(), 1U);
            QCOMPARE(proposal->moves[0].to.at(0).kind(), PartKind::Gpu);
            QCOMPARE(proposal->after.rules.count(Rule::ReplicasInOneRack), 0U);
        }
    }

    void waivedAndKeptWorkStays()
    {
        const std::string careless = "failure_rates: {rack: 0}\n";
        Cluster waived = *small(rails() + pool("h[1-2]") + careless);
        QVERIFY(!placed(std::make_shared<const Cluster>(waived))->moves.empty());
        waived.waivers.push_back({Rule::ReplicasInOneRack, {}, "a trial"});
        QVERIFY(placed(std::make_shared<const Cluster>(waived))->moves.empty());

        const SharedProposal kept = placed(small(rails() + pool("h[1-2]")), {.keep = {ServiceId(0)}});
        QVERIFY(kept->moves.empty());
        QCOMPARE(kept->uncleared.at(0).obstacle, Obstacle::Kept);
    }

    void tensorGroupsAreBroughtIntoOneDomain()
    {
        const SharedProposal reordered = placed(
            small(rails() + "jobs: [{name: j, gpus: 'h1,h3,h2,h4', parallel: {tp: 4}}]\n", ", nvlink: 'nvl[1-4]'"));
        QCOMPARE(reordered->before.rules.count(Rule::TpCrossesNvlink), 1U);
        QCOMPARE(reordered->after.rules.count(Rule::TpCrossesNvlink), 0U);
        QVERIFY(reordered->moves.at(0).from.empty());
        verifyGuarantees(*reordered);

        const SharedProposal moved =
            placed(small(rails() + "jobs: [{name: j, gpus: 'h[2-3]', parallel: {tp: 4}}]\n", ", nvlink: 'nvl[1-4]'"));
        QCOMPARE(moved->after.rules.count(Rule::TpCrossesNvlink), 0U);
        QCOMPARE(moved->moves.at(0).from.size(), 1U);

        const SharedProposal tooWide =
            placed(small(rails() + "jobs: [{name: j, gpus: 'h[1-2]', parallel: {tp: 4}}]\n"));
        QCOMPARE(tooWide->uncleared.at(0).obstacle, Obstacle::NoRoom);
    }

    void expertsAreBroughtIntoOneGroup()
    {
        const SharedProposal proposal = placed(twoGroups("jobs: [{name: j, gpus: 'a[1-3],b1', parallel: {ep: 4}}]\n"));
        QCOMPARE(proposal->before.rules.count(Rule::ExpertsSpanGroups), 1U);
        QCOMPARE(proposal->after.rules.count(Rule::ExpertsSpanGroups), 0U);
        QCOMPARE(proposal->after.betweenSwitches, Speed());
        verifyGuarantees(*proposal);
    }

    void aJobLeavesAHostWithAllRailsOnOneLeaf()
    {
        const SharedProposal proposal = placed(small(rails("h[2-8]", "- {from: h1/nic1, to: leaf0, speed: 100G}\n") +
                                                     "jobs: [{name: j, gpus: 'h[1-2]'}]\n"));
        QCOMPARE(proposal->before.rules.count(Rule::RailsOnOneLeaf), 1U);
        QCOMPARE(proposal->after.rules.count(Rule::RailsOnOneLeaf), 0U);
        verifyGuarantees(*proposal);
    }

    void aViolationStaysWhereClearingItWouldSlowAJob()
    {
        const SharedProposal proposal =
            placed(twoGroups("jobs: [{name: j, gpus: 'b[1-4]', nic_failover: true}]\n" + pool("a[1-2]")));
        QVERIFY(proposal->moves.empty());
        QCOMPARE(proposal->uncleared.at(0).obstacle, Obstacle::SlowsWork);
        QCOMPARE(proposal->uncleared.at(0).slowed, Part(JobId(0)));
    }

    void workLeavesAHazardOnlyForAGainThatMatters()
    {
        const auto withRate = [](const std::string& rate) {
            return placed(small(rails() + "risk_groups: [{name: leak, members: r1}]\nfailure_rates: {risk_group: " +
                                rate + "}\njobs: [{name: j, gpus: 'h[1-2]', checkpoint: {every: 1h}}]\n"));
        };
        const SharedProposal often = withRate("2");
        QCOMPARE(often->moves.at(0).reason, PlacementMove::Reason::LowersRisk);
        QCOMPARE(referenceTo(*often->original, often->moves[0].cause), "leak");
        QVERIFY(often->after.riskPerYear.gpuHours.known < often->before.riskPerYear.gpuHours.known / 2);
        QVERIFY(withRate("0.001")->moves.empty());
    }

    void noReplicaMovesToWhereItsLikeWas()
    {
        const SharedProposal proposal =
            placed(read(test::contentsOf(test::projectFile("samples/inference-pd.yaml")).toStdString()));
        QVERIFY(proposal->after.riskPerYear.requests < proposal->before.riskPerYear.requests);
        for (const ReplicaId id : proposal->placed->replicas.ids()) {
            const Replica& moved = proposal->placed->replicas[id];
            for (const Replica& was : proposal->original->replicas)
                QVERIFY(was.gpus != moved.gpus || was.name == moved.name || was.service != moved.service);
        }
    }

    void manyPoolsAreClearedTogether()
    {
        std::string services = "services:\n";
        for (int number = 1; number <= 8; ++number)
            services += "- {name: s" + std::to_string(number) + ", replicas: [{name: 'x[0-1]', gpus: h" +
                        std::to_string(number) + "}]}\n";
        const SharedProposal proposal = placed(small(rails() + services));
        QCOMPARE(proposal->after.rules.count(Rule::ReplicasInOneRack), 0U);
        QCOMPARE(proposal->moves.size(), 8U);
        verifyGuarantees(*proposal);
    }

    void cancellingGivesNothing()
    {
        const SharedCluster cluster = small(rails() + pool("h[1-2]"));
        for (const int until : {0, 10})
            QVERIFY(!*proposePlacement(cluster, {}, [until](int percent) { return percent < until; }));
    }

    void theGuaranteesHoldOnRandomClusters()
    {
        int moved = 0;
        const auto seeds = static_cast<std::uint32_t>(std::max(qEnvironmentVariableIntValue("FAULTMAP_SEEDS"), 80));
        for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
            const auto cluster = std::make_shared<const Cluster>(test::randomCluster(seed));
            const SharedProposal proposal = placed(cluster);
            if (proposal->moves.empty())
                continue;
            ++moved;
            verifyGuarantees(*proposal);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            QCOMPARE(writeClusterFile(*placed(cluster)->placed), writeClusterFile(*proposal->placed));
            QVERIFY(!tellPlacement(*proposal).moves.front().why.isEmpty());
        }
        QVERIFY(moved >= 5);
    }
};

FAULTMAP_TEST(PlacementTest)
#include "placement_test.moc"
