#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/discovery/enrichment.h"
#include "tests/support/registry.h"

#include <QTest>

namespace faultmap {
namespace {

/// An invented cluster of four hosts with two GPUs each, so that GPU 5 is n3/gpu1.
struct EnrichedLab {
    EnrichedLab(const std::string& workloads, const std::vector<Discovery>& found)
    {
        const std::string file = "faultmap: 1\nhost_types: {t: {gpus: 2, nics: 1}}\n"
                                 "hosts: [{name: 'n[1-4]', type: t}]\nswitches: [{name: s}]\n"
                                 "cables: [{from: 'n[1-4]/nic0', to: s, speed: 400G}]\n";
        std::vector<Diagnostic> diagnostics;
        cluster = withDiscoveredWorkloads(readClusterFile({"lab.yaml", file + workloads}).value.value_or(Cluster()),
                                          found, diagnostics);
        for (const Diagnostic& each : diagnostics)
            if (each.level == Diagnostic::Level::Warning)
                warnings += QString::fromStdString(each.message.text()) + '\n';
    }

    /// `name@tenant:GPUS` for each job.
    QString jobs() const
    {
        QStringList all;
        for (const Job& job : cluster.jobs) {
            std::string text = job.name + (job.tenant ? '@' + cluster.tenants[job.tenant].name : "") + ':';
            for (const GpuId gpu : job.gpus)
                text += std::to_string(gpu.index());
            all << QString::fromStdString(text);
        }
        return all.join(' ');
    }

    bool survivesSaving() const
    {
        const std::string written = writeClusterFile(cluster);
        const auto read = readClusterFile({"lab.yaml", written});
        return read.value && writeClusterFile(*read.value) == written;
    }

    Cluster cluster;
    QString warnings;
};

Discovery queueOf(std::vector<FoundWorkload> workloads)
{
    return {.path = "queue", .workloads = std::move(workloads), .listsWorkloads = true};
}

FoundWorkload runningJob(const std::string& name, const std::string& id, std::vector<HostShare> shares,
                         const std::string& tenant = {})
{
    return {.name = name, .schedulerId = id, .tenant = tenant, .shares = std::move(shares)};
}

FoundCommunicator communicatorOn(const std::string& id, const std::vector<int>& gpus)
{
    FoundCommunicator communicator{.id = id, .size = static_cast<int>(gpus.size())};
    for (const int gpu : gpus)
        communicator.ranks.push_back({.rank = static_cast<int>(communicator.ranks.size()),
                                      .host = 'n' + std::to_string(gpu / 2 + 1),
                                      .index = gpu % 2});
    return communicator;
}

} // namespace

class FoundWorkloadsTest : public QObject {
    Q_OBJECT

private slots:
    void placesKnownGpusBeforeGuessedOnes()
    {
        const EnrichedLab lab("",
                              {queueOf({runningJob("a", "1", {{.host = "N1.example.org", .count = 1}, {.host = "n2"}}),
                                        runningJob("b", "2", {{.host = "n1", .indices = {0}}, {.host = "far"}}),
                                        runningJob("cpu", "3", {{.host = "n3", .count = 0}})})});
        QCOMPARE(lab.jobs(), "a:123 b:0");
        QVERIFY(lab.warnings.startsWith("work runs on far,"));
        QVERIFY(lab.survivesSaving());
    }

    void joinsOneJobFromTwoFiles()
    {
        const EnrichedLab lab(
            "", {queueOf({runningJob("pretr", "1", {{.host = "n1"}}, "bo"), runningJob("x", "5_2", {{.host = "n2"}})}),
                 queueOf({runningJob("pretrain", "1", {{.host = "n1", .count = 1}}, "lab"),
                          runningJob("x", "7", {{.host = "n2", .indices = {1}}})})});
        QCOMPARE(lab.jobs(), "pretrain@lab:0 x:3");
        QCOMPARE(lab.warnings, "");
    }

    void makesNamesValidAndUnique()
    {
        const EnrichedLab lab(
            "jobs: [{name: a-b, gpus: n1}]",
            {queueOf({runningJob("a/b", "1", {{.host = "n1"}, {.host = "n2"}}), runningJob("x", "2", {{.host = "n3"}}),
                      runningJob("x", "3", {{.host = "n4"}})})});
        QCOMPARE(lab.jobs(), "a-b:01 a-b-1:0123 x-2:45 x-3:67");
        QVERIFY(lab.warnings.contains("the same GPUs on n1"));
        QVERIFY(lab.survivesSaving());
    }

    void replacesOnlyWhatWasDiscovered()
    {
        const std::string before = "jobs:\n- {name: own, gpus: n1, tenant: me}\n"
                                   "- {name: old, gpus: n2, tenant: gone, discovered: true}\n"
                                   "- {name: t, gpus: n3, parallel: {pp: 2}, restart: 1h, discovered: true}\n";
        QCOMPARE(EnrichedLab(before, {Discovery()}).jobs(), "own@me:01 old@gone:23 t:45");
        const EnrichedLab lab(before, {queueOf({runningJob("t", "9", {{.host = "n4"}, {.host = "n2"}}, "lab")})});
        QCOMPARE(lab.jobs(), "own@me:01 t@lab:6723");
        QCOMPARE(lab.cluster.tenants.size(), 2U);
        const Job& job = lab.cluster.jobs[JobId(1)];
        QCOMPARE(job.parallel.sizes.values, (std::array{1, 1, 1, 2, 2}));
        QVERIFY(job.restart.stated && job.discovered);
    }

    void keepsAServiceThatAScenarioNames()
    {
        const EnrichedLab lab("services:\n- {name: a, discovered: true, replicas: [{name: r0, gpus: n1}]}\n"
                              "- {name: b, discovered: true, replicas: [{name: r0, gpus: n2}]}\n"
                              "scenarios: [{name: s, faults: [{overload: b=2}]}]\n",
                              {queueOf({{.kind = FoundWorkload::Kind::Service,
                                         .name = "c",
                                         .shares = {{.host = "n3", .count = 1}, {.host = "n3", .count = 1}}}})});
        QCOMPARE(lab.cluster.services.size(), 2U);
        QCOMPARE(lab.cluster.scenarios.at(0).faults.at(0).parts.at(0), lab.cluster.partsByName.at("b"));
        QCOMPARE(lab.cluster.replicas[ReplicaId(2)].gpus, std::vector{GpuId(5)});
        QVERIFY(lab.survivesSaving());
    }

    void takesRankOrderAndGridFromLogs()
    {
        const FoundCommunicator world = communicatorOn("w", {6, 7, 4, 5, 2, 3, 0, 1});
        Discovery first{.communicators = {world, communicatorOn("t", {6, 7}), communicatorOn("p", {6, 2})}};
        Discovery second{.communicators = {world}};
        first.communicators[0].ranks.resize(4);
        std::erase_if(second.communicators[0].ranks, [](const auto& rank) { return rank.rank < 4; });
        const Discovery queue =
            queueOf({runningJob("t", "1", {{.host = "n1"}, {.host = "n2"}, {.host = "n3"}, {.host = "n4"}})});
        const EnrichedLab lab("", {first, second, queue});
        QCOMPARE(lab.jobs(), "t:67452301");
        QCOMPARE(lab.cluster.jobs[JobId(0)].parallel.sizes.values, (std::array{2, 1, 1, 2, 2}));

        QCOMPARE(EnrichedLab("", {second, queue}).jobs(), "t:01234567");
        const EnrichedLab alone("", {second});
        QCOMPARE(alone.jobs(), "nccl-n1:2301");
        QVERIFY(alone.warnings.contains("only 4 of the 8 ranks"));
    }
};

FAULTMAP_TEST(FoundWorkloadsTest)

} // namespace faultmap

#include "found_workloads_test.moc"
