#include "model/cluster/fault_spelling.h"
#include "model/impact/engine.h"
#include "model/wording/action_wording.h"
#include "model/wording/impact_story.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"
#include "tests/wording/worked_cluster.h"

#include <QRegularExpression>
#include <QTest>

using namespace faultmap;

namespace {

QStringList plainly(const std::vector<Sentence>& sentences)
{
    QStringList texts;
    for (const Sentence& sentence : sentences)
        texts << sentence.plain();
    return texts;
}

ImpactStory storyWith(const SharedCluster& cluster, FaultKind kind, std::string_view fault)
{
    return tellImpact(*cluster, (*Engine::create(cluster))->evaluate({*parseFault(*cluster, kind, fault)}));
}

} // namespace

class ImpactStoryTest : public QObject {
    Q_OBJECT

private slots:
    void keepsNowApartFromAfterwards_data()
    {
        QTest::addColumn<QString>("dead");
        QTest::addColumn<QString>("now");
        QTest::addColumn<QString>("afterwards");
        QTest::newRow("in place") << "leaf3-0"
                                  << "Aborts: its connections break."
                                  << "Restarts in place, then runs 25% slower. 10k tokens/s lost. "
                                     "Going back to the checkpoint costs 8 GPU-hours.";
        QTest::newRow("spare") << "gpu03/gpu5"
                               << "Stops: one of its GPUs is dead. 400k tokens/s lost."
                               << "Restarts with the spare gpu31 in place of gpu03. "
                                  "Going back to the checkpoint costs 53.3 GPU-hours.";
        QTest::newRow("smaller") << "gpu[17-19]"
                                 << "Stops: 24 of its GPUs are dead. 50k tokens/s lost."
                                 << "Restarts smaller, on 24 of its 48 GPUs. "
                                    "Going back to the checkpoint costs 8 GPU-hours.";
        QTest::newRow("requests") << "gpu23"
                                  << "Drops 20 of 120 requests/s. 1 of 6 replicas down. 24 requests in flight lost. "
                                     "p99 TTFT grows without bound."
                                  << "chat/p0 stays down until repaired or replaced.";
    }

    void keepsNowApartFromAfterwards()
    {
        QFETCH(QString, dead);
        const ImpactStory story = storyWith(m_atlas, FaultKind::Fail, dead.toStdString());
        QVERIFY(!story.affected.empty());
        QTEST(story.affected.front().now, "now");
        QTEST(story.affected.front().afterwards, "afterwards");
    }

    void tellsADeadLeafFromFaultToFigure()
    {
        const ImpactStory story = storyWith(m_atlas, FaultKind::Fail, "leaf3-0");
        QCOMPARE(story.headline, "48 GPUs stopped, 8 NICs unlinked; 2 of 4 tenants hit");
        QCOMPARE(plainly(story.hardware),
                 QStringList({"1 switch dead: leaf3-0", "8 NICs alive but unlinked: gpu[17-24]/nic0"}));
        const QStringList why = plainly(story.affected.front().why);
        QCOMPARE(why.mid(0, 2), QStringList({"leaf3-0 is dead", "gpu[17-22]/nic0 have no link"}));
        QVERIFY(why.contains("step 2 s → 2.5 s"));
        QVERIFY(plainly(story.actions).contains("Restart finetune without nic0 on gpu[17-22]."));
    }

    void mergesLikeEntries()
    {
        const ImpactStory story = storyWith(m_atlas, FaultKind::Fail, "feed-b");
        QCOMPARE(plainly(story.redundancyLost), QStringList{"core,disk,net[1-4],r[1-7] have one feed left"});
        QCOMPARE(story.headline, "No listed job or service is hit; redundancy is lost");
    }

    void keepsActionsApartWhereTheirFiguresDiffer()
    {
        const std::vector<Action> actions{{Action::Kind::RestartInPlace, JobId(0)},
                                          {Action::Kind::RollBack, JobId(0), {}, 900},
                                          {Action::Kind::RestartInPlace, JobId(1)},
                                          {Action::Kind::RollBack, JobId(1), {}, 300}};
        QCOMPARE(plainly(tellActions(*m_atlas, actions)),
                 QStringList({"Restart pretrain and finetune in place.",
                              "Resume pretrain from the last checkpoint, 15 min back on average.",
                              "Resume finetune from the last checkpoint, 5 min back on average."}));
    }

    void namesTheWorkloadsThatTextHasNoRoomFor()
    {
        const QString text = asText(*m_atlas, storyWith(m_atlas, FaultKind::Fail, "feed-[a,b]"), {.mostWorkloads = 1});
        QCOMPARE(text.count("  Now "), 1);
        QVERIFY2(text.contains("Also hit\n  down: chat, finetune and embed\n"), qPrintable(text));
    }

    void isNotCalmAboutAClusterWithoutWork()
    {
        const ImpactStory story = storyWith(test::clusterAt(test::dataFile("ibnetdiscover/sim-before.txt")),
                                            FaultKind::Degrade, "rail:0=50%");
        QVERIFY(story.headline.contains("unknown"));
        QVERIFY(story.headline.contains("--assume-job"));
        QVERIFY(!story.hardware.empty());
    }

    void leavesNoHoleInAnySentence()
    {
        const QRegularExpression hole(
            R"(%\d|[^\s]  ?([.,;]|:(?! \d))(\s|$)|\b(the|of|to|on|at|and|from|with)  |\?|∞|\(\)|(?m: $))");
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            const auto cluster = std::make_shared<const Cluster>(test::randomCluster(seed));
            const Impact impact = (*Engine::create(cluster))->evaluate(test::randomFaults(*cluster, seed));
            const ImpactStory story = tellImpact(*cluster, impact);
            const QString text = asText(*cluster, story);
            const QRegularExpressionMatch found = hole.match(text);
            QVERIFY2(!found.hasMatch(), qPrintable(text.mid(std::max<qsizetype>(0, found.capturedStart() - 80), 160)));
            QCOMPARE(story.affected.size() + story.unaffected.size(), cluster->jobs.size() + cluster->services.size());
            for (const WorkloadStory& workload : story.affected)
                QVERIFY2(!workload.why.empty() && workload.now != "Runs as before." && workload.now != "Stops.",
                         qPrintable(text));
        }
    }

private:
    SharedCluster m_atlas = test::workedCluster("atlas");
};

FAULTMAP_TEST(ImpactStoryTest)
#include "impact_story_test.moc"
