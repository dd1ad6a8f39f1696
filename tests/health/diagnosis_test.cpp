#include "model/wording/shell_words.h"
#include "tests/health/staged_incident.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTest>

#include <random>

using namespace faultmap;
using namespace faultmap::test;

class DiagnosisTest : public QObject {
    Q_OBJECT

    static StagedIncident rails() { return StagedIncident("rails"); }
    static StagedIncident trays() { return StagedIncident("trays"); }
    static QString blamed(StagedIncident& incident) { return incident.causes().join(' '); }

    static constexpr int incidentKinds = 10;

    /// Stages one kind of incident at a GPU, and returns its cause.
    static QString stage(StagedIncident& incident, int kind, GpuId id)
    {
        const Cluster& cluster = *incident.cluster;
        const QString gpu = incident.nameOf(id);
        const QString host = incident.nameOf(cluster.hostOf(id));
        const QString nic = incident.nameOf(cluster.nicsOf(id).front());
        const SwitchId leaf = cluster.switchesAt(cluster.nicsOf(id).front()).front();
        switch (kind) {
        case 0:
            incident.heat(gpu);
            return gpu;
        case 1:
            incident.hide(gpu).xid(gpu, 79, 10).xid(host + "/gpu[0-1]", 45, 11);
            return gpu;
        case 2:
            incident.kill(incident.nameOf(leaf));
            return incident.nameOf(leaf);
        case 3:
            incident.corrupt(nic);
            return nic;
        case 4:
            incident.slow(nic);
            return nic;
        case 5:
            for (const CableId cable : cluster.cablesAt(leaf))
                if (const Part other = cluster.cables[cable].otherEnd(leaf);
                    other.as<NicId>() && incident.nameOf(other) != nic)
                    incident.receivePause(incident.nameOf(other));
            incident.sendPause(nic);
            return nic;
        case 6:
            incident.kill(incident.nameOf(cluster.rackOf(id)));
            return incident.nameOf(cluster.rackOf(id));
        case 7:
            incident.straggle(gpu);
            return gpu;
        case 8:
            incident.hang(gpu);
            return gpu;
        default:
            incident.kill(host);
            return host;
        }
    }

private slots:
    void aHealthyClusterHasNoCause()
    {
        StagedIncident incident = rails();
        QCOMPARE(blamed(incident.idle("n16").xid("n02/gpu1", 31, 5).xid("n03/gpu0", 45, 6)), "");
        QVERIFY(incident.story.headline.plain().startsWith("No cause found in what was checked"));
    }

    void whatWasNotSeenIsInTheHeadline()
    {
        StagedIncident whole = rails();
        QCOMPARE(blamed(whole), "");
        QCOMPARE(whole.story.condition, Condition::Healthy);

        StagedIncident thin = rails();
        QCOMPARE(blamed(thin.omit("n[02-16]")), "");
        QCOMPARE(thin.story.headline.plain(),
                 "No cause found in what was checked; only 4 of 64 GPUs and 4 of 64 NICs were checked");
        QCOMPARE(thin.story.condition, Condition::Unknown);

        StagedIncident missing = rails();
        QCOMPARE(blamed(missing.hide("n05/gpu2")), "");
        QVERIFY(missing.story.headline.plain().endsWith("leave out n05/gpu2"));
        QCOMPARE(missing.story.condition, Condition::Unknown);
    }

    void outagesRollUp_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("dead");
        QTest::addColumn<QString>("causes");
        QTest::newRow("leaf") << "rails"
                              << "la2"
                              << "la2";
        QTest::newRow("two leaves") << "rails"
                                    << "la2,lb1"
                                    << "la2 lb1";
        QTest::newRow("rail") << "rails"
                              << "la2,lb2"
                              << "rail:2";
        QTest::newRow("rack of switches") << "rails"
                                          << "la[0-3],lb[0-3]"
                                          << "net";
        QTest::newRow("some NICs") << "rails"
                                   << "n[01-02]/mlx5_1"
                                   << "n01/mlx5_1 n02/mlx5_1";
        QTest::newRow("a host's NICs") << "rails"
                                       << "n03/mlx5_[0-3]"
                                       << "n03";
        QTest::newRow("a host is not its rack") << "rails"
                                                << "n03"
                                                << "n03";
        QTest::newRow("rack") << "rails"
                              << "a3"
                              << "a3";
        QTest::newRow("risk group") << "rails"
                                    << "a[1-2]"
                                    << "loop1";
        QTest::newRow("feed") << "rails"
                              << "a4,b4"
                              << "pdu-y";
        QTest::newRow("one rack of a feed") << "rails"
                                            << "a4"
                                            << "a4";
        QTest::newRow("leaf over a dark rack") << "rails"
                                               << "a3,la0"
                                               << "a3 la0";
        QTest::newRow("a switch is not its rack") << "trays"
                                                  << "tor2"
                                                  << "tor2";
        QTest::newRow("rack with its switch") << "trays"
                                              << "k2,tor2"
                                              << "k2";
    }
    void outagesRollUp()
    {
        QFETCH(QString, shape);
        QFETCH(QString, dead);
        QFETCH(QString, causes);
        StagedIncident incident(shape);
        QCOMPARE(blamed(incident.kill(dead)), causes);
    }

    void aDeadLeafIsOneLineAndOneFault()
    {
        StagedIncident incident = rails();
        QCOMPARE(blamed(incident.kill("la2")), "la2");
        QCOMPARE(incident.story.headline.plain(), "la2 is down: 8 NICs, train must restart, tenant lab only");
        QCOMPARE(incident.diagnosis.observedFaults(), Faults({{incident.parts("la2"), Fail{}, FaultOrigin::Observed}}));
        QCOMPARE(incident.story.causes[0].actions.back().command, "export NCCL_IB_HCA=^=mlx5_2");
        QVERIFY(!incident.story.causes[0].crossesTenants);

        StagedIncident shared = rails();
        QCOMPARE(blamed(shared.kill("lb2")), "lb2");
        QVERIFY(shared.story.causes[0].crossesTenants);
    }

    void unseenNicsLowerTheCertainty()
    {
        StagedIncident incident = rails();
        QCOMPARE(blamed(incident.kill("la2").omit("n[01-03]")), "la2");
        QCOMPARE(incident.diagnosis.causes[0].certainty, Certainty::Likely);
        QCOMPARE(incident.diagnosis.causes[0].unseen, incident.parts("n[01-03]/mlx5_2"));
        QCOMPARE(blamed(incident.omit("n[04-07]")), "n08/mlx5_2");
    }

    void theSwitchesSideJoinsIn()
    {
        StagedIncident spine = rails();
        QCOMPARE(blamed(spine.state("la[0-3]--s1,lb[0-3]--s1", "link_up,0").state("la0--s2", "link_up,1")), "s1");
        QCOMPARE(spine.diagnosis.causes[0].domain, FailureDomain::Spine);

        StagedIncident rack = rails();
        QCOMPARE(blamed(rack.kill("a3").state("n[05-06]/mlx5_0--la0", "link_up,0")), "a3");

        StagedIncident cable = rails();
        QCOMPARE(blamed(cable.kill("n05/mlx5_0").state("n05/mlx5_0--la0", "link_up,0")), "n05/mlx5_0");
    }

    void heatRollsUp()
    {
        for (const auto& [hot, causes] :
             {std::pair("n05", "n05"), std::pair("n[01-16]/gpu1", "rail:1"), std::pair("n[05-06]", "a3"),
              std::pair("n[01-04]", "loop1"), std::pair("n05/gpu0,n06/gpu1", "n05/gpu0 n06/gpu1")}) {
            StagedIncident incident = rails();
            QCOMPARE(blamed(incident.heat(hot)), causes);
        }
        StagedIncident spare = trays();
        QCOMPARE(blamed(spare.heat("t[01-03]").idle("t04")), "k1");
        QCOMPARE(spare.diagnosis.observedFaults().front().parts.size(), 6U);
        StagedIncident cool = trays();
        QCOMPARE(blamed(cool.heat("t[01-02]")), "t01 t02");
    }

    void errorsOnEveryLinkOfALeafAreTheLeaf()
    {
        StagedIncident incident = rails();
        QCOMPARE(blamed(incident.corrupt("n[01-08]/mlx5_3")), "la3");
    }

    void theFirstSeriousXidCounts()
    {
        StagedIncident incident = rails();
        incident.xid("n04/gpu0", 13, 1).xid("n04/gpu2", 48, 10).xid("n04/gpu[0-3]", 45, 11).xid("n04/gpu1", 74, 12);
        QCOMPARE(blamed(incident), "n04/gpu2");
        QCOMPARE(incident.story.causes[0].actions[0].command,
                 "scontrol update NodeName=n04 State=DRAIN Reason='n04/gpu2 gpu_xid'");
        QCOMPARE(incident.story.causes[0].actions[1].command, "kubectl cordon n04");
        QCOMPARE(blamed(incident.xid("n09/gpu3", 79, 13)), "n04/gpu2 n09/gpu3");
    }

    void nvlinkErrorsEverywhereAreTheDomain()
    {
        StagedIncident incident = trays();
        QCOMPARE(blamed(incident.xid("t[05-08]/gpu[0-1]", 74, 3)), "nvl2");
    }

    void sourcesComeBeforeVictims()
    {
        StagedIncident hot = rails();
        QCOMPARE(blamed(hot.heat("n[05-06]").straggle("n05/gpu1")), "a3");
        StagedIncident lost = rails();
        QCOMPARE(blamed(lost.xid("n07/gpu1", 79, 1).hang("n07/gpu1")), "n07/gpu1");
        QCOMPARE(lost.diagnosis.hang[0].state, HangStep::State::Found);
        StagedIncident cut = rails();
        QCOMPARE(blamed(cut.kill("n07/mlx5_1").hang()), "n07/mlx5_1");
        StagedIncident elsewhere = rails();
        QCOMPARE(blamed(elsewhere.kill("n15/mlx5_1").hang()), "n15/mlx5_1 train");
    }

    void victimsAloneStillGiveACause()
    {
        StagedIncident incident = rails();
        QCOMPARE(blamed(incident.receivePause("n[01-04]/mlx5_1")), "la1");
        QCOMPARE(incident.diagnosis.causes[0].kind, RootCause::Kind::NoSource);
        QVERIFY(incident.story.headline.plain().contains("not in the files"));
    }

    void aHangIsWorkedThrough()
    {
        StagedIncident incident = rails();
        QCOMPARE(blamed(incident.hang("n07/gpu1")), "n07/gpu1");
        QCOMPARE(incident.story.headline.plain(), "n07/gpu1 holds up a collective: train is down, tenant lab only");
        QStringList outcomes;
        for (const HangStepStory& step : incident.story.hang)
            outcomes << step.outcome;
        QCOMPARE(outcomes, QStringList({"no data", "no data", "found", "nothing found"}));
        QCOMPARE(incident.story.hang[0].toCollect[0].command, "ssh n07 'journalctl -k -b -o short-iso'");

        StagedIncident host = rails();
        QCOMPARE(blamed(host.hang("n07/gpu[0-3]")), "n07");
    }

    void twoIncidentsAreTwoCauses()
    {
        std::mt19937 random(6);
        for (int first = 0; first < incidentKinds; ++first) {
            for (int second = 0; second < first; ++second) {
                // They strike ranks of the first job that share no host, rack or leaf.
                const bool onRails = (first + second) % 2 == 0;
                StagedIncident incident = onRails ? rails() : trays();
                const std::size_t span = onRails ? 16 : 8;
                QStringList causes{stage(incident, first, GpuId(random() % span)),
                                   stage(incident, second, GpuId(2 * span + random() % span))};
                causes.sort();
                QCOMPARE(blamed(incident), causes.join(' '));
            }
        }
    }

    void namesSurviveTheShell()
    {
        const QStringList names{"a b", "it's", "$(echo x)", "`echo y`;", "n[01-02]", "*", "é", "a\nb"};
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s|' " + shellOperands(names)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()), names.join('|') + '|');
        QCOMPARE(shellOperands({"-rf", "n01"}), "-- -rf n01");
    }
};

FAULTMAP_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
