#include "model/cluster/references.h"
#include "model/wording/sentence.h"
#include "model/wording/terms.h"
#include "tests/support/registry.h"
#include "tests/wording/worked_cluster.h"

#include <QTest>

using namespace faultmap;

class SentenceTest : public QObject {
    Q_OBJECT

private slots:
    void leavesPlaceholdersInArgumentsAlone()
    {
        QCOMPARE(filled("%2 before %1, 5% of %3", {QString("%2"), QString("a%1")}), "a%1 before %2, 5% of %3");
    }

    void keepsNamesAsLinks()
    {
        const std::vector<Part> nics = *resolveReference(*m_atlas, "gpu[17-22]/nic0");
        const Sentence sentence = Sentence::fill("so %1 have no link", {Sentence::naming(*m_atlas, nics)});
        QCOMPARE(sentence.plain(), "so gpu[17-22]/nic0 have no link");
        QCOMPARE(sentence.runs.size(), 3U);
        QVERIFY(sentence.runs[0].parts.empty());
        QVERIFY(sentence.runs[1].parts == nics);
    }

    void cutsALongListShortAndLosesNoPart()
    {
        std::vector<Part> scattered;
        for (std::size_t index = 0; index < m_atlas->gpus.size(); index += 3 + index % 5)
            scattered.emplace_back(GpuId(index));
        const Sentence sentence = Sentence::naming(*m_atlas, scattered);
        QVERIFY(sentence.plain().size() < 90);
        QVERIFY(sentence.parts() == scattered);

        const std::size_t shown = resolveReference(*m_atlas, sentence.runs.front().text.toStdString())->size();
        QCOMPARE(sentence.runs.back().text, QString("%1 more").arg(scattered.size() - shown));
    }

    void listsWorkloadsInWords()
    {
        QCOMPARE(Sentence::naming(*m_atlas, {JobId(0), JobId(1), ServiceId(0)}).plain(), "pretrain, finetune and chat");
    }

    void countsInGoodEnglish()
    {
        QCOMPARE(counted(1, PartKind::Switch), "1 switch");
        QCOMPARE(counted(3664, PartKind::Gpu), "3,664 GPUs");
        QCOMPARE(counted(0, Tier::Leaf), "0 leaves");
    }

    void describesADiagnosticAsCompilersDo()
    {
        QCOMPARE(describe({Diagnostic::Level::Error, {"a.yaml", 3, 7}, Message("no %1", "rack")}),
                 "a.yaml:3:7: error: no rack");
        QCOMPARE(describe({Diagnostic::Level::Note, {"a.yaml"}, Message("guessed")}), "a.yaml: note: guessed");
        QCOMPARE(describe({Diagnostic::Level::Warning, {}, Message("odd")}), "warning: odd");
    }

private:
    SharedCluster m_atlas = test::workedCluster("atlas");
};

FAULTMAP_TEST(SentenceTest)
#include "sentence_test.moc"
