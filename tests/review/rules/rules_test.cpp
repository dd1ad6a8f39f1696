#include "model/review/rules/rules.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/assumed_job.h"
#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/waivers/waivers_text.h"
#include "model/wording/rules/rule_story.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace faultmap;

class RulesTest : public QObject {
    Q_OBJECT

    /// `changes` are pairs of the text that is there and the text to put in its place.
    static std::string soundBut(const QStringList& changes = {})
    {
        QString text = test::contentsOf(test::dataFile("rules/sound.yaml"));
        for (qsizetype at = 0; at < changes.size(); at += 2) {
            if (!text.contains(changes[at]))
                qFatal("Not in the cluster: %s", qPrintable(changes[at]));
            text.replace(changes[at], changes[at + 1]);
        }
        return text.toStdString();
    }

    static SharedCluster read(const std::string& text)
    {
        Loaded<Cluster> loaded = readClusterFile({.text = text});
        if (!loaded.value)
            qFatal("%s", qPrintable(describe(loaded.diagnostics.front())));
        return std::make_shared<const Cluster>(std::move(*loaded.value));
    }

    static RuleCheck costed(const SharedCluster& cluster) { return checkRules(**Engine::create(cluster)); }

    static QString names(const Cluster& cluster, const std::vector<Part>& parts)
    {
        QStringList references;
        for (const Part part : parts)
            references << QString::fromStdString(referenceTo(cluster, part));
        return references.join(' ');
    }

    static QString keysOf(const std::vector<Violation>& violations)
    {
        QStringList keys;
        for (const Violation& violation : violations)
            keys << QString::fromUtf8(keyOf(violation.rule));
        return keys.join(' ');
    }

    static QStringList uplinksAt(const char* speed)
    {
        return {"count: 2, speed: 400G", QString("count: 2, speed: ") + speed};
    }

    static std::string dragonfly(const std::string& lastBundle, const std::string& jobHosts)
    {
        return "faultmap: 1\nhost_types: {n: {gpus: 1, nics: 1}}\nhosts: [{name: 'h[1-6]', type: n}]\n"
               "switches: [{name: 'g[1-3]s', group: 'g[1-3]'}]\ncables:\n"
               "  - {from: 'h[1-2]/nic0', to: g1s, speed: 200G}\n  - {from: 'h[3-4]/nic0', to: g2s, speed: 200G}\n"
               "  - {from: 'h[5-6]/nic0', to: g3s, speed: 200G}\n  - {from: g1s, to: 'g[2-3]s', count: 2, speed: "
               "200G}\n"
               "  - {from: g2s, to: g3s, speed: 200G, count: " +
               lastBundle + "}\njobs: [{name: moe, parallel: {ep: 2}, checkpoint: {every: 1h}, gpus: '" + jobHosts +
               "'}]\n";
    }

private slots:
    void aSoundClusterPassesEveryRule()
    {
        const RuleCheck check = costed(read(soundBut()));
        QCOMPARE(keysOf(check.violations), "");
        QCOMPARE(check.passed.size(), ruleKeys.size());
        QCOMPARE(tellRulesHeadline(check), "All 18 rules pass");
    }

    void fires_data()
    {
        QTest::addColumn<QStringList>("changes");
        QTest::addColumn<QString>("parts");
        QTest::addColumn<QString>("workloads");
        QTest::addColumn<QString>("words"); // Of the message or the cost.
        const auto row = [](const char* tag, const QStringList& changes, const char* parts, const char* workloads,
                            const char* words) { QTest::newRow(tag) << changes << parts << workloads << words; };
        row("error rails-on-one-leaf", {"/nic1\", to: leaf2-1", "/nic1\", to: leaf2-0"}, "h5 h6 leaf2-0", "train",
            "With leaf2-0 dead, train goes down");
        row("error replicas-in-one-rack", {"h[1,7]", "h[1,2]", "h[2,8]", "h[5,8]"}, "r1", "chat",
            "50 requests/s dropped");
        row("error shared-queue by priority", {"storage: 1", "storage: 3"}, "", "train chat",
            "Priority 3 carries training and storage");
        row("error shared-queue by TC", {"tc: 1", "tc: 3"}, "", "train chat", "map to one queue, TC 3");
        row("error shared-queue by a job's own priority", {"tenant: lab", "tenant: lab\n    priority: 0"}, "", "train",
            "training and management");
        row("error one-checkpoint-egress", {"oss[1-2]", "oss1"}, "lustre lustre/oss1", "train",
            "train cannot write checkpoints");
        row("error one-kv-shard", {"kv: \"kv[0-1]\"", "kv: kv1"}, "kv1", "chat", "With kv1 dead, chat goes down");
        row("error critical-share-priority", {"inference: 4", "inference: 3"}, "", "train chat",
            "train goes down and chat is degraded");
        row("warning cnp-shares-queue", {"cnp: 6", "cnp: 4"}, "", "chat", "as inference traffic does");
        row("warning pfc-before-ecn at xoff", {"kmax: 1MB", "kmax: 2MB"}, "", "train", "every packet only at 2MB");
        row("warning pfc-before-ecn without ECN", {"kmin: 100KB, kmax: 1MB, ", ""}, "", "train", "has no ECN");
        row("warning qos-mismatch of a switch", {"{name: leaf2-1}", "{name: leaf2-1, qos: {watchdog: false}}"},
            "leaf2-1", "train chat", "Priority 4 is lossy on leaf2-1");
        row("warning qos-mismatch of a host type",
            {"nics: 2}", "nics: 2, qos: {priorities: [{priority: 3, lossless: true}, {priority: 4, lossless: true}]}}"},
            "h1 h2 h3 h4 h5 h6 h7 h8", "train chat", "kmin of priority 3 is not set");
        row("error slow-convergence", {"100ms", "31s"}, "", "train", "train restarts");
        row("warning single-feed of one", {"\"feed-[a,b]\", needs: 1", "feed-b"}, "r3 r4", "train chat",
            "have only one feed, feed-b");
        row("warning single-feed of all", {"needs: 1", "needs: 2"}, "r3 r4", "train chat", "12 GPUs stopped");
        row("warning tp-crosses-nvlink", {"tp: 2, ep: 4", "tp: 4"}, "h3 h4 h5 h6", "train", "slower");
        row("warning experts-span-groups", uplinksAt("200G"), "h3 h4 h5 h6", "train", "oversubscribed 2 : 1");
        row("warning no-headroom", {"rps: 50\n", "rps: 55\n"}, "h1", "chat", "5 requests/s dropped");
        row("warning no-checkpoint", {"    checkpoint: {every: 30min, to: lustre}\n", ""}, "h3 h4 h5 h6", "train",
            "train goes down");
        row("warning miscabled-rail",
            {"h4/nic0, to: leaf1-0", "h4/nic0, to: leaf1-1", "h4/nic1, to: leaf1-1", "h4/nic1, to: leaf1-0"},
            "h4/nic0 h4/nic1", "train", "are crossed");
        row("warning slow-cable of a NIC", {"h4/nic1, to: leaf1-1, speed: 400G", "h4/nic1, to: leaf1-1, speed: 200G"},
            "h4/nic1--leaf1-1", "train", "runs at 200G, and its peers at 400G");
        row("warning slow-cable of a leaf",
            {"leaf2-1, to: spine2, count: 2, speed: 400G", "leaf2-1, to: spine2, count: 2, speed: 100G"},
            "leaf2-1--spine2#1 leaf2-1--spine2#2", "train chat", "run at 100G");
        row("warning missing-cable of a NIC", {"  - {from: h4/nic1, to: leaf1-1, speed: 400G}\n", ""}, "h4/nic1",
            "train", "No cable at h4/nic1");
        row("warning missing-cable of a leaf", {"leaf2-1, to: spine2, count: 2", "leaf2-1, to: spine2"}, "leaf2-1",
            "train chat", "has 3 of the 4 uplinks that its peers have. The missing one leads to spine2");
    }

    void fires()
    {
        QFETCH(const QStringList, changes);
        QFETCH(const QString, parts);
        QFETCH(const QString, workloads);
        QFETCH(const QString, words);
        const QStringList tag = QString(QTest::currentDataTag()).split(' ');
        const std::string source = soundBut(changes);
        const SharedCluster cluster = read(source);
        std::vector<Violation> found = costed(cluster).violations;
        std::erase_if(found, [&](const Violation& one) { return keyOf(one.rule) != tag[1].toStdString(); });
        QCOMPARE(keysOf(found), tag[1]);

        const Violation& violation = found.front();
        const ViolationStory story = tellViolation(*cluster, violation);
        QCOMPARE(story.severity, tag[0]);
        QCOMPARE(names(*cluster, violation.parts), parts);
        QStringList work = names(*cluster, violation.workloads).split(' ');
        QStringList expected = workloads.split(' ');
        work.sort();
        expected.sort();
        QCOMPARE(work, expected);
        const QString told = story.message.plain() + ' ' + story.cost.plain();
        QVERIFY2(told.contains(words), qPrintable(told));
        QVERIFY(!story.fix.empty());
        QCOMPARE(violation.cost->outcome.totals.gpusStopped,
                 (*Engine::create(cluster))->evaluate(violation.scenario).totals.gpusStopped);

        const auto waived = withWaiver(source, waiverOn(*cluster, violation.rule, violation.subjects, "Known."));
        const RuleCheck after = checkRules(*read(*waived));
        QCOMPARE(after.count(violation.rule), 0U);
        QCOMPARE(keysOf(after.waived), tag[1]);
    }

    void doesNotFireAtTheEdge_data()
    {
        QTest::addColumn<QStringList>("changes");
        const auto row = [](const char* tag, const QStringList& changes) { QTest::newRow(tag) << changes; };
        row("rails-on-one-leaf for a job on one host",
            {"/nic1\", to: leaf2-1", "/nic1\", to: leaf2-0", "h[3-6]", "h5", "tp: 2, ep: 4", "tp: 2"});
        row("miscabled-rail on a top-of-rack switch", {"/nic1\", to: leaf2-1", "/nic1\", to: leaf2-0"});
        row("miscabled-rail on dual-ToR pairs", {"to: leaf2-0, speed: 400G", "to: \"leaf2-0,spine1\", speed: 200G"});
        row("slow-cable for a split port",
            {"h4/nic1, to: leaf1-1, speed: 400G", "h4/nic1, to: leaf1-1, count: 2, speed: 200G"});
        row("missing-cable for fewer and faster uplinks",
            {"leaf2-1, to: spine2, count: 2, speed: 400G", "leaf2-1, to: spine2, speed: 800G"});
        row("missing-cable for a NIC that no host has cabled", {"nics: 2}", "nics: 3}"});
        row("shared-queue for inference", {"storage: 1", "storage: 4"});
        row("critical-share-priority with a watchdog",
            {"inference: 4", "inference: 3", "watchdog: false", "watchdog: true"});
        row("critical-share-priority when lossy", {"training: 3, inference: 4", "training: 2, inference: 2"});
        row("qos-mismatch for another TC",
            {"{name: leaf2-1}",
             "{name: leaf2-1, qos: {priorities: [{priority: 3, lossless: true, kmin: 100KB, kmax: 1MB, xoff: 2MB}, "
             "{priority: 4, lossless: true, kmin: 100KB, kmax: 1500KB, xoff: 2MB}]}}"});
        row("slow-convergence at the window", {"100ms", "30s"});
        row("tp-crosses-nvlink in one domain", {"tp: 2, ep: 4", "tp: 4", "type: node,", "type: node, nvlink: nvl,"});
        row("experts-span-groups under one leaf", uplinksAt("200G") << "ep: 4"
                                                                    << "ep: 2");
        row("no-checkpoint on one host",
            {"    checkpoint: {every: 30min, to: lustre}\n", "", "h[3-6]", "h5", "tp: 2, ep: 4", "tp: 2"});
    }

    void doesNotFireAtTheEdge()
    {
        QFETCH(const QStringList, changes);
        const QString key = QString(QTest::currentDataTag()).section(' ', 0, 0);
        const RuleCheck check = checkRules(*read(soundBut(changes)));
        QVERIFY2(std::ranges::any_of(check.passed, [&](Rule rule) { return keyOf(rule) == key.toStdString(); }),
                 qPrintable(keysOf(check.violations)));
    }

    void aDragonflyIsJudgedByItsGroups()
    {
        QCOMPARE(keysOf(checkRules(*read(dragonfly("2", "h[1-2]"))).violations), "");
        QCOMPARE(keysOf(checkRules(*read(dragonfly("2", "h[2-3]"))).violations), "experts-span-groups");
        const SharedCluster thin = read(dragonfly("1", "h[1-2]"));
        const RuleCheck check = checkRules(*thin);
        QCOMPARE(keysOf(check.violations), "missing-cable");
        QCOMPARE(names(*thin, check.violations.front().parts), "g2s g3s");
    }

    void whatCannotBeCheckedHasNotPassed()
    {
        const RuleCheck bare = checkRules(*read("faultmap: 1\n"));
        QVERIFY(bare.passed.empty());
        QCOMPARE(tellRulesHeadline(bare), "No violation found; 18 of 18 rules not checked");

        const SharedCluster vague = read(soundBut({", rps: 60, kv: \"kv[0-1]\"", "", ", rack: \"r[1-4]\"", "",
                                                   ", cnp: 6", "", "name: sound", "approximate: true"}));
        QStringList told;
        for (const Sentence& sentence : tellUnchecked(*vague, checkRules(*vague)))
            told << sentence.plain().section(':', 0, 0);
        const QString ofCables = "rails-on-one-leaf, experts-span-groups, miscabled-rail, slow-cable and missing-cable";
        QCOMPARE(told, (QStringList{"replicas-in-one-rack", "no-headroom, for chat", "one-kv-shard", "cnp-shares-queue",
                                    ofCables}));

        const RuleCheck assumed = checkRules(withAssumedJob(*read(dragonfly("2", "h[1-2]"))));
        QCOMPARE(assumed.count(Rule::NoCheckpoint), 0U);
        QVERIFY(!contains(assumed.passed, Rule::NoCheckpoint));
    }

    void oneHabitIsOneRow()
    {
        std::string text =
            "faultmap: 1\nhost_types: {n: {gpus: 1, nics: 1}}\nhosts: [{name: 'h[0-59][a,b]', type: n}]\njobs:\n";
        for (int job = 0; job < 60; ++job)
            text += QString("  - {name: j%1, gpus: 'h%1[a,b]'}\n").arg(job).toStdString();
        const RuleCheck check = checkRules(*read(text));
        QCOMPARE(keysOf(check.violations), "no-checkpoint");
        QCOMPARE(check.violations.front().workloads.size(), 60U);
        QCOMPARE(check.count(RuleSeverity::Warning), 60U);
    }

    void aWaiverCoversOnlyWhatItNames()
    {
        const SharedCluster cluster =
            read(test::contentsOf(test::dataFile("formats/cluster-v1-waivers.yaml")).toStdString());
        const RuleCheck check = checkRules(*cluster);
        QCOMPARE(keysOf(check.violations), "single-feed");
        QCOMPARE(names(*cluster, check.violations.front().parts), "r3");
        QCOMPARE(keysOf(check.waived), "slow-convergence single-feed no-checkpoint");
        QCOMPARE(tellViolation(*cluster, check.waived.front()).waiverReason, QString("实验集群"));
        QCOMPARE(check.idleWaivers, std::vector<std::size_t>{3});
        QVERIFY(read(writeClusterFile(*cluster))->waivers == cluster->waivers);
    }

    void aWaiverIsAddedAndRemovedInPlace()
    {
        const std::string source = soundBut();
        const Waiver first{Rule::SingleFeed, {"r[1-2]"}, "a: \"b\" #c <b>中</b>"};
        const Waiver second{Rule::NoHeadroom, {}, "no"};
        const std::string both = *withWaiver(*withWaiver(source, first), second);
        QVERIFY(both.starts_with(source));
        QVERIFY(read(both)->waivers == (std::vector{first, second}));
        QVERIFY(read(*withoutWaiver(both, first))->waivers == std::vector{second});
        const std::string none = *withoutWaiver(*withoutWaiver(both, first), second);
        QCOMPARE(QString::fromStdString(none).trimmed(), QString::fromStdString(source).trimmed());
        QVERIFY(!withoutWaiver(source, first));
        QVERIFY(!withWaiver("faultmap: [", first));
    }

    void aBadWaiverIsRefused()
    {
        const auto errorOf = [](const std::string& entry) {
            const Loaded<Cluster> loaded = readClusterFile({"c.yaml", "faultmap: 1\nwaivers:\n  - " + entry});
            return loaded.value ? QString() : describe(loaded.diagnostics.front());
        };
        QVERIFY(errorOf("{rule: single-fed, reason: x}").contains(QRegularExpression("^c.yaml:3:.*mean .single-feed")));
        QVERIFY(errorOf("{rule: single-feed}").contains("reason"));
        QVERIFY(errorOf("{rule: single-feed, reason: ' '}").contains("reason"));
        QVERIFY(errorOf("{rule: single-feed, on: [], reason: x}").contains("whole cluster"));
    }

    void everyScenarioOfRandomClustersCanBeTyped()
    {
        std::size_t seen = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const SharedCluster cluster = std::make_shared<const Cluster>(test::randomCluster(seed));
            const RuleCheck check = costed(cluster);
            for (const Violation& violation : check.violations) {
                ++seen;
                const ViolationStory story = tellViolation(*cluster, violation);
                QVERIFY(!(story.message.plain() + story.cost.plain()).contains(QRegularExpression("%\\d")));
                for (const Fault& fault : violation.scenario)
                    QVERIFY(parseFault(*cluster, fault.kind(), spellFault(*cluster, fault)));
            }
            for (const Violation& violation : checkWorkloadRules(*cluster).violations)
                QVERIFY(check.count(violation.rule) > 0);
        }
        QVERIFY(seen > 60);
    }
};

FAULTMAP_TEST(RulesTest)
#include "rules_test.moc"
