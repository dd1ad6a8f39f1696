#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

using namespace faultmap;

namespace {

test::Finished sweepOf(const QString& cluster, const QString& options = {})
{
    return test::runFaultmap(QStringList{"sweep", cluster} + QProcess::splitCommand(options));
}

const QByteArray twoSpineFabric = R"(faultmap: 1
host_types: {node: {gpus: 1, nics: 1}}
hosts: [{name: "h[1-2]", type: node}]
switches: [{name: "leaf[1-2]"}, {name: "spine[1-2]"}]
cables:
  - {from: h1/nic0, to: leaf1, speed: 400G}
  - {from: h2/nic0, to: leaf2, speed: 400G}
  - {from: "leaf[1-2]", to: "spine[1-2]", speed: 400G}
)";
const QByteArray oneJobOverBoth = R"(
jobs: [{name: train, gpus: "h[1-2]", restart: 10min, checkpoint: {every: 40min, takes: 1min}}]
)";

} // namespace

class SweepCommandTest : public QObject {
    Q_OBJECT

    test::ScratchFolder m_folder;
    const QString m_atlas = test::caseCluster("atlas");

    QString smallCluster(const QByteArray& more = {})
    {
        return m_folder.write("small.yaml", twoSpineFabric + oneJobOverBoth + more);
    }

private slots:
    void eachKindsWorstAndMildestAreWhatImpactSays()
    {
        const QJsonObject sweep = sweepOf(m_atlas, "--all --json --pairs --degrade spine1=50%").json();
        QCOMPARE(sweep["format_version"], 1);
        QCOMPARE(sweep["evaluated"].toInt(), sweep["scenarios"].toArray().size());
        std::map<QString, QJsonValue> chosen{{"pair", sweep["pairs"][0]}};
        for (const QJsonValue scenario : sweep["scenarios"].toArray()) {
            chosen.try_emplace("worst " + scenario["kind"].toString(), scenario);
            chosen["mildest " + scenario["kind"].toString()] = scenario;
        }
        QVERIFY(chosen.size() > 20);
        for (const auto& [which, scenario] : chosen) {
            const test::Finished impact = test::runFaultmap(
                {"impact", m_atlas, "--json", "--degrade", "spine1=50%", "--fail", scenario["fail"].toString()});
            QVERIFY2(impact.exitCode == 0, qPrintable(which + impact.err));
            QCOMPARE(scenario["summary"], impact.json().value("summary"));
        }
    }

    void showsTwentyUnlessToldOtherwise()
    {
        const test::Finished run = sweepOf(m_atlas, "--json");
        QCOMPARE(run.err, "");
        QCOMPARE(run.json()["scenarios"].toArray().size(), 20);
        QCOMPARE(sweepOf(m_atlas, "--json").out, run.out);
        QCOMPARE(sweepOf(m_atlas, "--json --top 3").json()["scenarios"].toArray().size(), 3);
        QCOMPARE(sweepOf(smallCluster(), "--json --kinds switch,Host").json().value("evaluated"), 6);
    }

    void textFoldsEqualOutcomesAndFindsThePair()
    {
        const QString text = sweepOf(smallCluster(), "--pairs").out;
        for (const char* wanted : {"2 leaves", "leaf[1-2]", "train down", "spine1 + spine2", "a guess"})
            QVERIFY2(text.contains(wanted), qPrintable(text));
    }

    void aDrainedSpineMakesTheOtherASinglePoint()
    {
        const auto switches = [&](const QString& faults) {
            const QJsonObject sweep = sweepOf(smallCluster(), "--json --kinds switch " + faults).json();
            return sweep["single_points_of_failure"][0]["components"].toArray();
        };
        QCOMPARE(switches(""), QJsonArray({"leaf1", "leaf2"}));
        QCOMPARE(switches("--fail spine1"), QJsonArray({"leaf1", "leaf2", "spine2"}));
    }

    void statedRatesSetTheRiskAndSurviveRewriting()
    {
        const QString rewritten = m_folder.path("rewritten.yaml");
        const QString stated = smallCluster("failure_rates: {host: 150%, gpu: 0}\n");
        QCOMPARE(test::runFaultmap({"import", stated, "-o", rewritten}).exitCode, 0);
        const QJsonObject sweep = sweepOf(rewritten, "--json --kinds host,gpu").json();
        QCOMPARE(sweep["failure_rates"]["host"]["source"], "stated");
        // Three failures a year, each costing two GPUs half an hour.
        QCOMPARE(sweep["risk_per_year"]["gpu_hours"].toDouble(), 3);
        QCOMPARE(sweep["jobs"][0]["mtbf_s"].toDouble(), 365.25 * 86400 / 3);
    }

    void aBadRateIsRefusedWithItsLine()
    {
        for (const char* rates : {"{gpu: often}", "{gpu: -1}", "{gpu: 1e300}", "{gpus: 1}", "3"}) {
            const test::Finished run = sweepOf(smallCluster("failure_rates: " + QByteArray(rates) + '\n'));
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("small.yaml:11:"), qPrintable(run.err));
        }
    }

    void withoutWorkloadsHarmIsUnknown()
    {
        const QString bare = m_folder.write("bare.yaml", twoSpineFabric);
        QVERIFY(sweepOf(bare).out.section('\n', 0, 0).contains("harm to work is unknown"));
        const QJsonObject sweep = sweepOf(bare, "--json").json();
        QCOMPARE(sweep["warnings"][0]["kind"], "no_workloads");
        QVERIFY(sweep["risk_per_year"]["gpu_hours"].isNull());
        const QJsonObject assumed = sweepOf(bare, "--json --assume-job").json();
        QCOMPARE(assumed["scenarios"][0]["summary"]["gpus_stopped"], 2);
        QVERIFY(assumed["scenarios"][0]["lost"]["gpu_hours"].isNull());
    }

    void theGateSeesSinglesAndPairs()
    {
        QCOMPARE(sweepOf(smallCluster(), "--max-stopped-gpus 2").exitCode, 0);
        QCOMPARE(sweepOf(smallCluster(), "--max-stopped-gpus 1").exitCode, 1);
        const QString guarded = smallCluster("risk_groups: [{name: a, members: spine1}, {name: b, members: spine2}]\n");
        QCOMPARE(sweepOf(guarded, "--kinds risk_group --max-stopped-gpus 0").exitCode, 0);
        QCOMPARE(sweepOf(guarded, "--kinds risk_group --max-stopped-gpus 0 --pairs").exitCode, 1);
    }

    void csvHasEveryScenarioAndSparesTheInput()
    {
        const QString cluster = smallCluster("risk_groups: [{name: +duct, members: leaf1}]\n");
        const QString csv = m_folder.path("sweep.csv");
        const QJsonObject sweep = test::runFaultmap({"sweep", cluster, "--json", "--top", "1", "--csv", csv}).json();
        const QByteArray lines = test::contentsOf(csv);
        QCOMPARE(lines.count("\r\n"), sweep["evaluated"].toInt() + 1);
        QVERIFY2(lines.contains("\r\n'+duct,risk_group,2,0,0,0,1,,0,0,1,0,0.01,0.01,0\r\n"), lines);

        const QByteArray before = test::contentsOf(cluster);
        QCOMPARE(test::runFaultmap({"sweep", cluster, "--csv", cluster}).exitCode, 2);
        QCOMPARE(test::contentsOf(cluster), before);
    }

    void refusesWhatItCannotDo()
    {
        const QString crowded = smallCluster("racks: [{name: \"r[1-800]\"}]\n");
        const std::map<QString, QString> messages{{"--pairs", "(rack 800, switch 4), and the limit is 250000"},
                                                  {"--pairs --kinds gpu", "pairs are tried among"},
                                                  {"--kinds leaf", "there is no kind \"leaf\""},
                                                  {"--top 0", "--top"},
                                                  {"--top 3 --all", "not both"},
                                                  {"--json --csv -", "standard output"}};
        for (const auto& [options, message] : messages) {
            const test::Finished run = sweepOf(crowded, options);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            QVERIFY2(run.err.contains(message), qPrintable(run.err));
        }
        QCOMPARE(sweepOf(crowded, "--pairs --kinds switch").exitCode, 0);
    }
};

FAULTMAP_TEST(SweepCommandTest)
#include "sweep_command_test.moc"
