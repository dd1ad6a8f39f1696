#include "model/cluster/fault_spelling.h"

#include "model/cluster/references.h"
#include "tests/cluster/lab_cluster.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class FaultSpellingTest : public QObject {
    Q_OBJECT

    const Cluster m_lab = test::labCluster();

    Effect effectOf(FaultKind kind, std::string_view text) const { return parseFault(m_lab, kind, text)->effect; }

private slots:
    void readsEachEffect()
    {
        QVERIFY(effectOf(FaultKind::Degrade, "leaf1=50%") == Effect(Degrade{0.5}));
        QVERIFY(effectOf(FaultKind::Degrade, "rail:0 = 200G") == Effect(Degrade{Speed::fromGbps(200)}));
        QVERIFY(effectOf(FaultKind::Flap, "r1=2min") == Effect(Flap{Duration::fromSeconds(120)}));
        QVERIFY(effectOf(FaultKind::Loss, "leaf1--spine1#2=1%") == Effect(Loss{0.01}));
        QVERIFY(effectOf(FaultKind::Jitter, "leaf1=5%x10") == Effect(Jitter{0.05, 10}));
        QVERIFY(effectOf(FaultKind::Pause, "leaf1@3") == Effect(Pause{3, 1}));
        QVERIFY(effectOf(FaultKind::Pause, "gpu01/nic0@7=50%") == Effect(Pause{7, 0.5}));
        QVERIFY(effectOf(FaultKind::Overload, "chat/d0=1.5") == Effect(Overload{1.5}));
    }

    void saysWhatIsWrong()
    {
        const std::vector<std::tuple<FaultKind, const char*, const char*>> cases{
            {FaultKind::Fail, "chat", "a component or a replica"},
            {FaultKind::Degrade, "loop=50%", "cannot degrade \"r1\""},
            {FaultKind::Degrade, "leaf1", "something like"},
            {FaultKind::Degrade, "leaf1=50", "a share from 0% to 100%"},
            {FaultKind::Degrade, "leaf1=200G", "only a NIC or a cable has a speed"},
            {FaultKind::Degrade, "gpu01/nic0=800G", "at most 400G"},
            {FaultKind::Flap, "chat/d0=1s", "cannot flap"},
            {FaultKind::Loss, "gpu01=1%", "a NIC, a cable or a switch"},
            {FaultKind::Jitter, "leaf1=5%", "something like"},
            {FaultKind::Jitter, "leaf1=5%x0.5", "1 or more"},
            {FaultKind::Pause, "leaf1=50%", "something like"},
            {FaultKind::Pause, "leaf1@8", "from 0 to 7"},
            {FaultKind::Pause, "leaf1--spine1@3", "cannot send pause"},
            {FaultKind::Overload, "gpu01=2", "a service or a replica"}};
        for (const auto& [kind, text, reason] : cases)
            QVERIFY2(test::errorOf(parseFault(m_lab, kind, text)).contains(reason), text);
    }

    void groupsStandForTheirMembers()
    {
        const std::vector<Part> members = expandGroups(m_lab, *resolveReference(m_lab, "loop,rail:1"));
        QCOMPARE(QString::fromStdString(foldedReference(m_lab, members)), "gpu[01-04]/nic1,leaf1,r1");
        QVERIFY(canHave(m_lab, RailId(1), FaultKind::Pause));
        QVERIFY(!canHave(m_lab, RiskGroupId(1), FaultKind::Pause));
    }

    void aSpeedIsAShareOfEachCable()
    {
        const Degrade degrade{Speed::fromGbps(300)};
        const std::vector<Part> cables = *resolveReference(m_lab, "leaf1--spine1");
        QCOMPARE(degradedHealth(m_lab, degrade, cables.front()), 0.75);
        QCOMPARE(degradedHealth(m_lab, degrade, cables.back()), 1.0);
    }

    void spellingThenParsingChangesNothing()
    {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            const Cluster cluster = test::randomCluster(seed);
            for (const Fault& fault : test::randomFaults(cluster, seed)) {
                const std::string spelling = spellFault(cluster, fault);
                const auto read = parseFault(cluster, fault.kind(), spelling);
                QVERIFY2(read, qPrintable(test::errorOf(read)));
                QVERIFY2(expandGroups(cluster, read->parts) == expandGroups(cluster, fault.parts), spelling.c_str());
                QVERIFY2(read->effect == fault.effect, spelling.c_str());
            }
        }
    }
};

FAULTMAP_TEST(FaultSpellingTest)
#include "fault_spelling_test.moc"
