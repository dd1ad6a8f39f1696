#include <QTest>

#include "tests/impact/questioned.h"
#include "tests/support/registry.h"

namespace faultmap::test {
namespace {

template <class Item>
std::vector<Item> ofKind(std::vector<Item> items, typename Item::Kind kind)
{
    std::erase_if(items, [&](const Item& item) { return item.kind != kind; });
    return items;
}

constexpr const char* unfinished = R"(
faultmap: 1
name: unfinished
host_types: {one: {gpus: 1, nics: 1}}
hosts: [{name: "h[1-6]", type: one}]
switches: [{name: "a,b"}]
cables:
  - {from: "h[1-3]/nic0", to: a, speed: 100G}
  - {from: "h[4-6]/nic0", to: b, speed: 100G}
jobs:
  - {name: split, gpus: "h[3-4]", comm: {tp: 1s}}
services:
  - {name: imported, replicas: [{name: "r[0-1]", gpus: "h[5-6]"}]}
  - {name: swamped, rps: 30, replicas: [{name: "r[0-1]", gpus: "h[1-2]", rps: 10}]}
)";

} // namespace

/// Actions, assumptions, caveats and lost redundancy.
class AdviceTest : public QObject {
    Q_OBJECT

    const Questioned m_atlas = Questioned::sample("atlas");

    QString partsTo(Action::Kind kind, const QString& faults) const
    {
        QStringList lists;
        for (const Action& action : ofKind(m_atlas.ask(faults).actions, kind))
            lists += m_atlas.names(action.parts);
        return lists.join("; ");
    }

    double amountTo(Action::Kind kind, const QString& faults) const
    {
        return ofKind(m_atlas.ask(faults).actions, kind).at(0).amount;
    }

    static bool assumes(const Questioned& subject, const QString& faults, Assumption::Kind kind)
    {
        return !ofKind(subject.ask(faults).assumptions, kind).empty();
    }

    static QString lost(const Questioned& subject, const QString& faults, LostRedundancy::Kind kind)
    {
        std::vector<Part> parts;
        for (const LostRedundancy& item : ofKind(subject.ask(faults).redundancyLost, kind))
            parts.push_back(item.part);
        return subject.names(parts);
    }

private slots:
    void aHealthyClusterNeedsNothing()
    {
        const Impact impact = m_atlas.ask("");
        QVERIFY(impact.actions.empty());
        QVERIFY(impact.assumptions.empty());
        QVERIFY(impact.caveats.empty());
        QVERIFY(impact.redundancyLost.empty());
    }

    void actionsNameTheirParts()
    {
        using enum Action::Kind;
        QCOMPARE(partsTo(Drain, "--fail gpu03/gpu5 --degrade gpu09/nvlink=50%"), "gpu[03,09]");
        QCOMPARE(partsTo(Repair, "--fail gpu03/gpu5 --overload chat=2"), "gpu03/gpu5");
        QCOMPARE(partsTo(TakeSpares, "--fail gpu03/gpu5 --fail gpu31/nic0"), "gpu32");
        QCOMPARE(partsTo(Tell, "--fail leaf3-0"), "product,vision");
        QCOMPARE(partsTo(ExcludeNics, "--fail leaf3-0"), "gpu[17-22]/nic0");
        QCOMPARE(partsTo(WaitForRepair, "--fail r1"), "gpu[01-04]");
        QCOMPARE(partsTo(MoveCheckpoints, "--fail lustre"), "lustre; lustre");
        QCOMPARE(partsTo(ReplaceReplicas, "--fail kv0"), "chat/d[0-1]");
        QCOMPARE(partsTo(HoldRestarts, "--fail models"), "models; models");
        QCOMPARE(partsTo(ShutDown, "--loss gpu03/nic2=1% --loss gpu31/nic2=1%"), "gpu03/nic2");
        QCOMPARE(ofKind(m_atlas.ask("--flap gpu03/nic2=45s").actions, RestartInPlace).size(), 1U);
    }

    void noReplicaIsStartedWithoutItsModel()
    {
        using enum Action::Kind;
        QCOMPARE(partsTo(ReplaceReplicas, "--fail models --fail gpu25/gpu0"), "");
        QCOMPARE(partsTo(HoldRestarts, "--fail models --fail gpu25/gpu0"), "models; models");
    }

    void onlyPartsThatHurtAreShutDown()
    {
        QCOMPARE(partsTo(Action::Kind::ShutDown, "--loss gpu[03,31]/nic2=1%"), "gpu03/nic2");
    }

    void offeredLoadCountsAReplicasOwnOverload()
    {
        const auto embed = m_atlas.part("embed").as<ServiceId>();
        QCOMPARE(m_atlas.ask("--overload embed/e0=3").services[embed].offeredRps.value_or(0), 900.0);
        QCOMPARE(m_atlas.ask("--overload embed/e0=3 --overload embed=2").services[embed].offeredRps.value_or(0),
                 1800.0);
        QCOMPARE(m_atlas.ask("--overload embed/e0=3 --fail embed/e0").services[embed].offeredRps.value_or(0), 800.0);
        QCOMPARE(amountTo(Action::Kind::Throttle, "--overload embed/e0=3"), 600.0);
    }

    void commThatFillsTheStepIsACaveat()
    {
        const Questioned subject(R"(
faultmap: 1
name: talkative
host_types: {one: {gpus: 1, nics: 1}}
hosts: [{name: "h[1-4]", type: one}]
switches: [{name: a}]
cables: [{from: "h[1-4]/nic0", to: a, speed: 100G}]
jobs:
  - {name: over, gpus: "h[1-2]", step: 1s, comm: {dp: 25GB}}
  - {name: under, gpus: "h[3-4]", step: 3s, comm: {dp: 25GB}}
)");
        const std::vector<Caveat> caveats = ofKind(subject.ask("").caveats, Caveat::Kind::CommFillsStep);
        QCOMPARE(caveats.size(), 1U);
        QCOMPARE(subject.name(caveats[0].workload), "over");
        QCOMPARE(caveats[0].amount, 2.0);
    }

    void actionsGiveTheirAmounts()
    {
        using enum Action::Kind;
        QCOMPARE(amountTo(RollBack, "--fail gpu03"), 900.0);
        QCOMPARE(amountTo(Shrink, "--fail r5"), 16.0);
        QCOMPARE(amountTo(Throttle, "--fail gpu23"), 100.0);
    }

    void defaultsAreListedWhereTheAnswerLeansOnThem()
    {
        using enum Assumption::Kind;
        const Questioned crowded = Questioned::sample("crowded");
        const std::vector<Assumption> noComm = ofKind(crowded.ask("--degrade a1/nic0=25%").assumptions, NoComm);
        QCOMPARE(crowded.names(noComm.at(0).workloads), "j1");
        QVERIFY(assumes(crowded, "--degrade a1/nic0=25%", DefaultStep));
        QVERIFY(assumes(crowded, "--fail a1", NoCheckpoint));
        QVERIFY(assumes(crowded, "--pause a1/nic0@3", DefaultQos));
        QVERIFY(assumes(Questioned::sample("clos-ecmp"), "--fail spine1", DefaultConvergence));
        QVERIFY(assumes(Questioned::sample("two-planes"), "--fail h14/nic0", DefaultReplicaComm));
        QVERIFY(assumes(m_atlas, "--fail leaf3-0", NoNicFailover));
        QVERIFY(assumes(m_atlas, "--fail spine1", EvenEcmp));
        QVERIFY(assumes(m_atlas, "--fail spine1", DefaultRetryWindow));
        QVERIFY(assumes(m_atlas, "--loss spine1=1%", DefaultLossPenalty));
        QVERIFY(!assumes(m_atlas, "--fail spine1", DefaultConvergence));
        QVERIFY(!assumes(m_atlas, "--pause spine1@3", DefaultQos));
        QVERIFY(m_atlas.ask("--fail gpu03/gpu5").assumptions.empty());
    }

    void caveatsPointAtWhatIsWrongWhenHealthy()
    {
        using enum Caveat::Kind;
        const Questioned crowded = Questioned::sample("crowded", "approximate: true\n");
        const std::vector<Caveat> congested = ofKind(crowded.ask("").caveats, CongestedWhenHealthy);
        QCOMPARE(congested.size(), 4U);
        QCOMPARE(congested[0].amount, 4.0);
        QCOMPARE(crowded.name(congested[0].link.value_or(Link())), "leaf-a to spine");
        QCOMPARE(ofKind(crowded.ask("").caveats, ApproximateCabling).size(), 1U);

        const Questioned subject(unfinished);
        const std::vector<Caveat> caveats = subject.ask("").caveats;
        QCOMPARE(subject.name(ofKind(caveats, CutWhenHealthy).at(0).link.value_or(Link())), "h3/nic0 to h4/nic0");
        QVERIFY(ofKind(caveats, CommOmitsDimension).at(0).traffic == Traffic::Dp);
        QCOMPARE(subject.name(ofKind(caveats, ServiceOverloadedWhenHealthy).at(0).workload), "swamped");
        QVERIFY(Questioned("faultmap: 1\nname: bare\n").ask("").caveats.at(0).kind == NoWorkloads);
    }

    void storageThatWasNeverInReachIsACaveat()
    {
        const Questioned subject(R"(
faultmap: 1
name: stranded
host_types: {one: {gpus: 1, nics: 1}}
hosts: [{name: h1, type: one}]
switches: [{name: "a,b"}]
storage: [{name: nfs, egresses: [{name: gw, speed: 100G}]}]
cables: [{from: h1/nic0, to: a, speed: 100G}, {from: nfs/gw, to: b, speed: 100G}]
jobs: [{name: lone, gpus: h1, checkpoint: {every: 1h, to: nfs}}]
)");
        const Impact impact = subject.ask("");
        QVERIFY(impact.jobs[JobId(0)].state == JobState::AtRisk);
        QCOMPARE(subject.name(ofKind(impact.caveats, Caveat::Kind::CutWhenHealthy).at(0).link.value_or(Link())),
                 "h1 to nfs");
    }

    void caveatsPointAtWhatTheFaultsHide()
    {
        using enum Caveat::Kind;
        const Questioned dragonfly = Questioned::sample("dragonfly");
        const std::vector<Caveat> longer = ofKind(dragonfly.ask("--fail g1a--g2b").caveats, PathLonger);
        QCOMPARE(longer.size(), 2U);
        QCOMPARE(dragonfly.names(std::vector{longer[0].workload, longer[1].workload}), "spread");
        QVERIFY(longer[0].traffic == Traffic::Ep && longer[1].traffic == Traffic::Dp);
        QVERIFY(ofKind(m_atlas.ask("--fail leaf3-0 --fail spine1").caveats, PathLonger).empty());
        QVERIFY(m_atlas.ask("--pause spine1@0").caveats.at(0).kind == PauseOnLossyPriority);
    }

    void aServiceWithoutRatesHasStatesButNoFigures()
    {
        const Questioned subject(unfinished);
        const auto imported = subject.part("imported").as<ServiceId>();
        QVERIFY(subject.ask("").services[imported].state == ServiceState::Ok);
        QVERIFY(subject.ask("").totals.droppedRps == 10);
        QVERIFY(subject.ask("--overload imported=2").services[imported].state == ServiceState::Degraded);
        QVERIFY(subject.ask("--fail h[5-6]").services[imported].state == ServiceState::Down);
        const Impact impact = subject.ask("--fail h5");
        QVERIFY(impact.services[imported].state == ServiceState::Degraded);
        QVERIFY(!impact.services[imported].droppedRps && !impact.services[imported].ttftP99);
        QVERIFY(!impact.totals.droppedRps && !impact.totals.inFlightLost);
        QVERIFY(assumes(subject, "--fail h5", Assumption::Kind::NoServiceRates));
    }

    void redundancyLostIsWhatOneMoreFaultWouldTake()
    {
        using enum LostRedundancy::Kind;
        QCOMPARE(lost(m_atlas, "--fail feed-b --fail r1", RackFeeds), "core,disk,net[1-4],r[2-7]");
        QCOMPARE(lost(m_atlas, "--fail leaf1-0--spine[1-3]", LeafUplinks), "leaf1-0");
        QCOMPARE(lost(m_atlas, "--fail gpu23", PoolReplicas), "chat/p1");
        QCOMPARE(lost(Questioned::sample("dual-tor"), "--fail tor4a", BondCables), "h[01-08]/nic4");
    }
};

FAULTMAP_TEST(AdviceTest)

} // namespace faultmap::test

#include "advice_test.moc"
