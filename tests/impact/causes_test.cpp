#include <QTest>

#include "model/cluster/fault_spelling.h"
#include "tests/impact/questioned.h"
#include "tests/support/registry.h"

namespace faultmap::test {
namespace {

/// A cause in a few words, so that a whole chain can be compared as one line.
struct Shorthand {
    const Questioned& subject;

    template <class Ids>
    QString list(const Ids& ids) const
    {
        return subject.names(asParts(ids));
    }
    static QString of(double value) { return QString::number(value, 'g', 4); }
    static QString of(Duration time) { return QString::fromStdString(spell(time)); }
    static QString of(std::optional<Duration> time) { return time ? of(time->seconds()) + 's' : "unbounded"; }
    static QString of(Traffic kind)
    {
        return std::array{"tp", "cp", "ep", "dp", "pp", "replica", "kv", "reads"}[int(kind)];
    }
    static QString of(StorageUse use) { return std::array{"dataset", "checkpoint", "model", "kv"}[int(use)]; }
    static QString of(ReplicaRole role) { return std::array{"serve", "prefill", "decode"}[int(role)]; }

    QString operator()(const cause::FaultInForce& c) const
    {
        return QString::fromStdString(std::string(keyOf(c.fault.kind())) + ' ' +
                                      spellFault(subject.cluster(), c.fault));
    }
    QString operator()(const cause::RacksUnpowered& c) const { return "unpowered " + list(c.racks); }
    QString operator()(const cause::PartsDead& c) const { return "dead " + list(c.parts); }
    QString operator()(const cause::PartsDegraded& c) const { return list(c.parts) + " at " + of(c.health); }
    QString operator()(const cause::FrontendLost& c) const { return "no front end " + list(c.hosts); }
    QString operator()(const cause::NicsUnlinked& c) const { return "unlinked " + list(c.nics); }
    QString operator()(const cause::NicsChanged& c) const
    {
        std::vector<Part> nics;
        std::ranges::transform(c.detours, std::back_inserter(nics), &Detour::to);
        return "moves to " + list(nics);
    }
    QString operator()(const cause::FlowsCut& c) const { return of(c.flows) + ' ' + of(c.traffic) + " flows cut"; }
    QString operator()(const cause::PauseSpreads& c) const { return of(c.links) + " links paused"; }
    QString operator()(const cause::FlowsStuck& c) const { return of(c.traffic) + " stuck"; }
    QString operator()(const cause::Rerouted& c) const { return "rerouted in " + of(c.convergence); }
    QString operator()(const cause::PhaseSlower& c) const
    {
        QString text = of(c.traffic) + " x" + of(c.ratio);
        if (const auto* link = std::get_if<Link>(&c.bottleneck))
            text += " on " + subject.name(*link);
        if (const auto* domain = std::get_if<NvlinkId>(&c.bottleneck))
            text += " on " + subject.name(*domain);
        return c.sharedWith.empty() ? text : text + " with " + list(c.sharedWith);
    }
    QString operator()(const cause::ComputeSlower& c) const { return subject.name(c.slowest) + " x" + of(c.factor); }
    QString operator()(const cause::LossPenalty& c) const { return "penalty " + of(c.penalty); }
    QString operator()(const cause::RanksWait& c) const { return of(c.waiting) + " wait"; }
    QString operator()(const cause::ConnectionsBreak& c) const { return "silent " + of(c.outage); }
    QString operator()(const cause::Stalls& c) const { return "stalls " + of(c.length); }
    QString operator()(const cause::StorageReduced& c) const
    {
        return of(c.use) + ' ' + subject.name(c.storage) + " at " + of(c.left);
    }
    QString operator()(const cause::DataStarved& c) const { return "data x" + of(c.factor); }
    QString operator()(const cause::CheckpointSlower& c) const { return "checkpoint " + of(c.after.seconds()) + 's'; }
    QString operator()(const cause::StepChanged& c) const { return "step " + of(c.after.seconds()) + 's'; }
    QString operator()(const cause::ReplicasDown& c) const { return "down " + list(c.replicas); }
    QString operator()(const cause::ReplicasRestart& c) const { return "restart " + list(c.replicas); }
    QString operator()(const cause::ReplicasSlower& c) const { return list(c.replicas) + " speed " + of(c.speed); }
    QString operator()(const cause::PoolEmpty& c) const { return of(c.role) + " empty"; }
    QString operator()(const cause::PoolBusier& c) const { return of(c.role) + " use " + of(c.after); }
    QString operator()(const cause::LoadRaised& c) const { return "load x" + of(c.factor); }
    QString operator()(const cause::KvSlower& c) const { return "transfer x" + of(c.factor); }
    QString operator()(const cause::RequestsDropped& c) const { return "drops " + of(c.rps); }
    QString operator()(const cause::TtftChanged& c) const { return "TTFT " + of(c.after); }
};

/// Two jobs on the same hosts, each on a rail of its own.
constexpr const char* twoRails = R"(
faultmap: 1
name: two-rails
host_types: {pair: {gpus: 2, nics: 2}}
hosts: [{name: "h[1-2]", type: pair}]
switches: [{name: "rail[0-1],spine"}]
cables:
  - {from: "h[1-2]/nic0", to: rail0, speed: 100G}
  - {from: "h[1-2]/nic1", to: rail1, speed: 100G}
  - {from: "rail[0-1]", to: spine, speed: 400G}
jobs:
  - {name: mover, gpus: "h[1-2]/gpu0", comm: {dp: 1s}, nic_failover: true}
  - {name: victim, gpus: "h[1-2]/gpu1", comm: {dp: 1s}}
)";

/// `wide` shares the uplink of a0 with `small`, and has most of its hosts elsewhere.
constexpr const char* twoPods = R"(
faultmap: 1
name: two-pods
host_types: {pair: {gpus: 2, nics: 2}}
hosts: [{name: "h[1-8]", type: pair}]
switches: [{name: "a[0-1],b[0-1],spine"}]
cables:
  - {from: "h[1-2]/nic0", to: a0, speed: 100G}
  - {from: "h[1-2]/nic1", to: a1, speed: 100G}
  - {from: "h[3-8]/nic0", to: b0, speed: 100G}
  - {from: "h[3-8]/nic1", to: b1, speed: 100G}
  - {from: "a[0-1]", to: spine, speed: 100G}
  - {from: "b[0-1]", to: spine, speed: 800G}
jobs:
  - {name: small, gpus: "h[1,3]", comm: {dp: 1s}, nic_failover: true}
  - {name: wide, gpus: "h[2,4-8]", comm: {dp: 1s}, nic_failover: true}
)";

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

    static QString chainOf(const Questioned& subject, const QString& faults, const std::string& name)
    {
        const Impact impact = subject.ask(faults);
        const Part workload = subject.part(name);
        const JobId job = workload.as<JobId>();
        QStringList steps;
        for (const Cause& step : job ? impact.jobs[job].why : impact.services[workload.as<ServiceId>()].why)
            steps += std::visit(Shorthand{subject}, step);
        return steps.join(" > ");
    }

private slots:
    void runFromTheFaultToTheNumber_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("faults");
        QTest::addColumn<QString>("workload");
        QTest::addColumn<QString>("chain");
        const auto row = [](const QString& sample, const QString& faults, const QString& workload,
                            const QString& chain) {
            QTest::newRow(qPrintable(faults + ": " + workload)) << sample << faults << workload << chain;
        };
        row("atlas", "--fail leaf3-0", "finetune",
            "fail leaf3-0 > unlinked gpu[17-22]/nic0 > moves to gpu[17-22]/nic1 > silent unbounded > "
            "dp x2 on gpu17/nic1 to leaf3-1 > step 2.5s");
        row("atlas", "--fail leaf3-0", "pretrain", "");
        row("atlas", "--fail gpu03/gpu5 --fail spine2 --fail gpu31", "pretrain", "fail gpu03/gpu5 > 127 wait");
        row("atlas", "--fail gpu[03,17,31]", "pretrain", "fail gpu03 > dead gpu03/gpu[0-7] > 120 wait");
        row("atlas", "--flap gpu[03,17,31]=45s", "pretrain", "flap gpu03=45s > silent unbounded");
        row("atlas", "--loss gpu[03,17,31]/nic2=0.1%", "pretrain", "loss gpu03/nic2=0.1% > penalty 0.15 > step 11.5s");
        row("atlas", "--overload chat/d0,embed/e0=2", "chat", "overload chat/d0=2 > decode use 0.75 > TTFT 0.592s");
        row("atlas", "--fail cdu-west", "pretrain", "fail cdu-west > dead gpu[01-08],r[1-2] > 64 wait");
        row("atlas", "--fail feed-a --fail gpu03", "embed",
            "fail feed-a > unpowered r8 > dead gpu[29-30] > down embed/e[0-15] > serve empty > drops 800");
        row("atlas", "--fail core --fail leaf4-0", "pretrain",
            "fail core > dead spine[1-4] > 128 pp flows cut > 128 wait");
        row("atlas", "--degrade gpu09/gpu1=50% --degrade gpu18/nic0=50%", "pretrain",
            "degrade gpu09/gpu1=50% > gpu09/gpu1 x2 > step 18.1s");
        row("atlas", "--degrade gpu09/nvlink=50%", "pretrain",
            "degrade gpu09/nvlink=50% > tp x2 on gpu09/nvlink > step 10.5s");
        row("atlas", "--degrade lustre=10%", "pretrain",
            "degrade lustre=10% > dataset lustre at 0.1 > checkpoint lustre at 0.1 > data x2.5 > step 25s > checkpoint "
            "600s");
        row("atlas", "--fail lustre", "finetune", "fail lustre > checkpoint lustre at 0");
        row("atlas", "--fail models", "embed", "fail models > model models at 0");
        row("atlas", "--fail kv0", "chat",
            "fail kv0 > kv kv0 at 0 > down chat/d[0-1] > decode use 1.2 > drops 20 > TTFT unbounded");
        row("atlas", "--degrade kv1=25%", "chat", "degrade kv1=25% > kv kv1 at 0.25 > transfer x4 > TTFT 0.64s");
        row("atlas", "--degrade gpu26/nic1=25%", "chat",
            "degrade gpu26/nic1=25% > kv x4 on gpu26/nic1 to leaf4-1 > transfer x4 > TTFT 0.64s");
        row("atlas", "--overload chat/d0=2 --overload embed=1.5", "chat",
            "overload chat/d0=2 > decode use 0.75 > TTFT 0.592s");
        row("atlas", "--flap lustre=1min", "pretrain", "flap lustre=1min > stalls 1min");
        row("rail-only", "--flap h02/nic4=45s", "train", "flap h02/nic4=45s > silent 45s");
        row("rail-only", "--loss h02/nic4=0.1%", "train", "loss h02/nic4=0.1% > penalty 0.15 > step 11.5s");
        row("clos-slow-bgp", "--fail spine1", "left",
            "fail spine1 > rerouted in 33s > silent 33s > dp x1.333 on leaf-a to spine2 with right > step 10.33s");
        row("clos-ecmp", "--pause a1/nic0@3", "right", "pause a1/nic0@3 > 17 links paused > dp stuck > 8 wait");
        row("converged", "--fail front1", "far", "fail front1 > no front end h[3-4] > 4 wait");
        row("converged", "--fail leaf3", "near", "fail leaf3 > 8 reads flows cut > dataset nfs at 0");
        row("dragonfly", "--fail g1a--g2b --fail g2a--g3b", "spread",
            "fail g1a--g2b > fail g2a--g3b > 128 ep flows cut > 2 dp flows cut > 16 wait");
    }

    void runFromTheFaultToTheNumber()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, faults);
        QFETCH(const QString, workload);
        QTEST(chainOf(Questioned::sample(sample), faults, workload.toStdString()), "chain");
    }

    void aVictimLearnsWhoseTrafficMovedAndWhy()
    {
        QCOMPARE(chainOf(Questioned(twoRails), "--fail h1/nic0--rail0", "victim"),
                 "fail h1/nic0--rail0 > unlinked h1/nic0 > moves to h1/nic1 > dp x2 on h1/nic1 to rail1 with mover > "
                 "step 11s");
    }

    void othersDetoursAreToldOnlyWhereTheyLandOnTheBottleneck()
    {
        const Questioned subject(twoPods);
        const QString rail = chainOf(subject, "--fail rail:1", "small");
        QVERIFY2(rail.startsWith("fail rail:1 > dead h[1-3]/nic1 > moves to h[1-3]/nic0 > "), qPrintable(rail));
        const QString named = chainOf(subject, "--fail h[1-8]/nic1", "small");
        QVERIFY2(named.startsWith("fail h[1-3]/nic1 > moves to h[1-3]/nic0 > "), qPrintable(named));
    }

    void anOverloadWithoutRatesSaysWhatItDoes()
    {
        const Questioned subject(R"(
faultmap: 1
name: unrated
host_types: {one: {gpus: 1, nics: 1}}
hosts: [{name: "h[1-2]", type: one}]
services: [{name: api, replicas: [{name: "r[0-1]", gpus: "h[1-2]"}]}]
)");
        QCOMPARE(chainOf(subject, "--overload api=2", "api"), "overload api=2 > load x2");
        QCOMPARE(chainOf(subject, "--overload api=2 --overload api/r1=3", "api"),
                 "overload api=2 > overload api/r1=3 > load x6");
    }
};

FAULTMAP_TEST(CausesTest)

} // namespace faultmap::test

#include "causes_test.moc"
