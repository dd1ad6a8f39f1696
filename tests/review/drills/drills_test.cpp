#include "model/review/drills/drills.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/wording/drills/drill_story.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTest>

using namespace faultmap;

class DrillsTest : public QObject {
    Q_OBJECT

    using SharedEngine = std::shared_ptr<const Engine>;

    static SharedEngine engineOf(const QByteArray& text)
    {
        return *Engine::create(
            std::make_shared<const Cluster>(readClusterFile({.text = text.toStdString()}).value.value()));
    }
    static QByteArray atlasText() { return test::contentsOf(test::projectFile("samples/atlas.yaml")); }
    static QByteArray fernText() { return test::contentsOf(test::dataFile("counters/fern.yaml")); }
    static DrillWorkload job(const char* name) { return {PartKind::Job, name}; }

    DrillResult resultOf(DrillKind kind, std::vector<DrillSighting> affected) const
    {
        return {.kind = kind, .prediction = planDrill(*m_atlas, kind).prediction, .affected = std::move(affected)};
    }
    DrillOutcome outcomeOf(const DrillResult& result) const { return judgeDrill(*m_atlas, result).outcome; }

    SharedEngine m_atlas = engineOf(atlasText());

private slots:
    void everyDrillOnAtlasHitsSomeoneAndSparesSomeone()
    {
        QStringList rows;
        for (const DrillRecord& record : compileDrillBook(*m_atlas))
            rows << drillCells(record).mid(1).join('|');
        QCOMPARE(rows, QStringList({"not run|gpu01|pretrain|finetune, chat and embed",
                                    "not run|gpu16/gpu7|pretrain|finetune, chat and embed",
                                    "not run|rail:0|pretrain, finetune and chat|embed",
                                    "not run|leaf1-0--spine1|pretrain|finetune, chat and embed",
                                    "not run|gpu01/nic0|pretrain|finetune, chat and embed",
                                    "not run|chat/d0|chat|pretrain, finetune and embed",
                                    "not run|lustre|pretrain and finetune|chat and embed"}));
    }

    void predictionsAreTheImpactModels()
    {
        int compared = 0;
        for (std::uint32_t seed = 1; seed <= 40; ++seed) {
            const SharedEngine engine = *Engine::create(std::make_shared<const Cluster>(test::randomCluster(seed)));
            const Impact healthy = engine->evaluate({});
            for (const DrillRecord& record : compileDrillBook(*engine)) {
                const Drill& drill = record.drill;
                const DrillStory story = tellDrill(engine->cluster(), record);
                QCOMPARE(story.inject.empty() || story.undo.empty(), drill.obstacle.has_value());
                if (drill.obstacle)
                    continue;
                QVERIFY(faultsOf(engine->cluster(), drill.prediction) == drill.faults);
                const Impact impact = engine->evaluate(drill.faults);
                for (const JobId id : impact.jobs.ids()) {
                    if (healthy.jobs[id].state != JobState::Ok)
                        continue;
                    QCOMPARE(int(drill.prediction.effects[id.index()].harm), int(impact.jobs[id].state));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 50);
    }

    void aKindThatDoesNotApplySaysWhy()
    {
        const DrillBook idle = compileDrillBook(*engineOf(fernText()));
        QVERIFY(std::ranges::all_of(
            idle, [](const auto& each) { return each.drill.obstacle == DrillObstacle::NoWorkloads; }));
        QCOMPARE(drillsHeadline(idle), "No drill applies, so nothing has been tested.");

        const QByteArray busy = fernText() + "jobs: [{name: a, gpus: 'fern-[01-02]'}]\n";
        const SharedEngine engine = engineOf(busy + "qos: {priorities: [{priority: 3}]}\n");
        QVERIFY(!planDrill(*engine, DrillKind::Rail).obstacle);
        QVERIFY(planDrill(*engine, DrillKind::Uplink).obstacle == DrillObstacle::NoUplink);
        QVERIFY(planDrill(*engine, DrillKind::Pfc).obstacle == DrillObstacle::NoLosslessTraffic);
        QVERIFY(planDrill(*engine, DrillKind::DecodeOverload).obstacle == DrillObstacle::NoService);
        QVERIFY(planDrill(*engine, DrillKind::SlowStorage).obstacle == DrillObstacle::NoStorage);
        QVERIFY(!planDrill(*engineOf(busy), DrillKind::Pfc).obstacle);
    }

    void aChosenTargetMustSuitItsKind()
    {
        QCOMPARE(planDrillOn(*m_atlas, DrillKind::Pfc, "gpu25/nic0")->prediction.faults[0].text, "gpu25/nic0@4");
        QCOMPARE(planDrillOn(*m_atlas, DrillKind::SlowStorage, "kv0=50%")->prediction.faults[0].text, "kv0=50%");
        QVERIFY(planDrillOn(*m_atlas, DrillKind::Rail, "leaf3-0"));
        for (const DrillKind kind : allDrillKinds)
            for (const char* target : {"spine1", "gpu[01-02]", "chat/p0", "nowhere", ""})
                QVERIFY2(!planDrillOn(*m_atlas, kind, target), target);
        QVERIFY(!planDrillOn(*m_atlas, DrillKind::Pfc, "gpu01/nic0@0"));
        QVERIFY(!planDrillOn(*m_atlas, DrillKind::Host, "gpu01=5"));
    }

    void namesReachARemoteShellAsText()
    {
        const QString name = "eth $(echo x) 'a";
        const SharedEngine engine = engineOf(fernText().replace("[ib0]", "[\"" + name.toUtf8() + "\"]") +
                                             "jobs: [{name: a, gpus: 'fern-[01-02]'}]\n");
        const DrillStory story = tellDrill(engine->cluster(), {planDrill(*engine, DrillKind::Pfc)});
        // Stand-ins: ssh hands its words to a second shell, where sudo only prints them.
        QProcess shell;
        shell.start("/bin/sh", {"-c", "ssh() { shift; eval \"$*\"; }; sudo() { printf '[%s]' \"$@\"; }\n" +
                                          drillScript(story.inject)});
        QVERIFY(shell.waitForFinished());
        const QString words = shell.readAllStandardOutput();
        QVERIFY2(words.contains("[-i][" + name + "][-p][8]"), qPrintable(words));
    }

    void onlyAStatedBoundaryThatHeldPasses()
    {
        DrillResult result = resultOf(DrillKind::Host, {{job("pretrain"), DrillHarm::Down}});
        QVERIFY(outcomeOf(result) == DrillOutcome::Passed);
        QVERIFY(tellDrillResult({result, judgeDrill(*m_atlas, result)}).findings.join(' ').contains("alert"));
        result.alertFired = false;
        QVERIFY(outcomeOf(result) == DrillOutcome::NoAlert);
        result.alertFired = true;
        result.unobserved = {job("finetune")};
        QVERIFY(outcomeOf(result) == DrillOutcome::Incomplete);
        result.unobserved.clear();
        result.affected.reset();
        QVERIFY(outcomeOf(result) == DrillOutcome::Incomplete);
    }

    void theVerdictNamesWhatDiffers()
    {
        const DrillWorkload embed{PartKind::Service, "embed"};
        const DrillVerdict verdict = judgeDrill(
            *m_atlas, resultOf(DrillKind::Rail,
                               {{job("pretrain"), DrillHarm::Down}, {job("finetune"), DrillHarm::Slowed}, {embed}}));
        QVERIFY(verdict.outcome == DrillOutcome::Escaped && verdict.escaped == std::vector{embed});
        QVERIFY(verdict.worse.size() == 1 && verdict.worse[0].workload == job("pretrain"));
        QCOMPARE(drillWorkloadNames(verdict.notSeen), "chat");
        QVERIFY(outcomeOf(resultOf(DrillKind::Host, {})) == DrillOutcome::Unconfirmed);
    }

    void aMeasuredChangeIsHeldAgainstThePredictedOne()
    {
        // The uplink costs pretrain 1.3%, which nobody need notice.
        DrillResult result = resultOf(DrillKind::Uplink, {});
        result.stepChange = 0.06;
        QVERIFY(outcomeOf(result) == DrillOutcome::Passed);
        result.stepChange = 0.07;
        QVERIFY(outcomeOf(result) == DrillOutcome::Worse);
        result.stepChange.reset();
        result.p99Change = 0.5;
        QVERIFY(outcomeOf(result) == DrillOutcome::Worse);
    }

    void aResultOutlivesEditsAndIsMarkedWhenTheyMatter()
    {
        const DrillResult result = resultOf(DrillKind::SlowStorage, {{job("pretrain")}, {job("finetune")}});
        const auto after = [&](const char* before, const char* now) {
            return judgeDrill(*engineOf(atlasText().replace(before, now)), result);
        };
        QVERIFY(after("name: atlas", "name: other").outcome == DrillOutcome::Passed);
        const DrillVerdict slower = after("takes: 10s", "takes: 20s");
        QVERIFY(slower.outcome == DrillOutcome::Outdated && slower.predictedOtherwise == std::vector{job("finetune")});
        QCOMPARE(drillWorkloadNames(after("name: embed", "name: rank").predictedOtherwise), "rank and embed");
        QVERIFY(after("lustre", "gpfs").targetGone);
    }

    void theNewestResultCountsAndSetsTheTarget()
    {
        DrillResult newer = resultOf(DrillKind::Host, {{job("pretrain")}});
        const DrillResult older = newer;
        newer.prediction = planDrillOn(*m_atlas, DrillKind::Host, "gpu17")->prediction;
        const DrillBook book = compileDrillBook(*m_atlas, {older, newer});
        QCOMPARE(book[0].drill.prediction.target, "gpu17");
        QCOMPARE(drillsHeadline(book), "Drills passed: 0 of 7. Failed: Host failure. Not run: 6.");
        QCOMPARE(compileDrillBook(*m_atlas, {newer}, {{DrillKind::Host, "gpu25"}})[0].drill.prediction.target, "gpu25");
    }
};

FAULTMAP_TEST(DrillsTest)
#include "drills_test.moc"
