#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace faultmap;

namespace {

/// Where `got` differs from `wanted`. It may have more keys, and its numbers may be 0.1% off.
QStringList jsonDifferences(const QJsonValue& wanted, const QJsonValue& got, const QString& where)
{
    QStringList found;
    if (wanted.isObject() && got.isObject()) {
        for (const QString& key : wanted.toObject().keys())
            found += jsonDifferences(wanted[key], got[key], where + '.' + key);
        return found;
    }
    if (wanted.isArray() && got.isArray() && wanted.toArray().size() == got.toArray().size()) {
        for (qsizetype index = 0; index < wanted.toArray().size(); ++index)
            found += jsonDifferences(wanted[index], got[index], where + '.' + QString::number(index));
        return found;
    }
    const bool close = wanted.isDouble() && got.isDouble() &&
                       std::abs(wanted.toDouble() - got.toDouble()) <= 1e-5 + 1e-3 * std::abs(wanted.toDouble());
    if (!close && wanted != got)
        found << where + ": wanted " + QDebug::toString(wanted) + ", got " + QDebug::toString(got);
    return found;
}

test::Finished impactOnAtlas(const QString& options)
{
    return test::runFaultmap(QStringList{"impact", test::caseCluster("atlas")} + QProcess::splitCommand(options));
}

QStringList valuesUnder(const QString& key, const QJsonValue& list)
{
    QStringList values;
    for (const QJsonValue entry : list.toArray())
        values << entry[key].toString();
    return values;
}

} // namespace

class ImpactCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aHostWithOneCordFailsWithItsFeed()
    {
        const QByteArray cluster = "faultmap: 1\nfeeds: [a, b]\nracks: [{name: r, feeds: [a, b]}]\n"
                                   "host_types: {t: {gpus: 2, nics: 1}}\nhosts: [{name: 'h[1-2]', type: t, rack: r}]\n"
                                   "jobs: [{name: j1, gpus: h1}, {name: j2, gpus: h2}]\n"
                                   "risk_groups: [{name: one-cord, feed: a, members: ";
        const test::Finished lost = test::runFaultmap({"impact", "-", "--fail", "a", "--json"}, cluster + "h1}]\n");
        QVERIFY2(lost.exitCode == 0, qPrintable(lost.err));
        QCOMPARE(lost.json()["summary"].toObject()["gpus_stopped"].toInt(), 2);
        const test::Finished kept = test::runFaultmap({"impact", "-", "--fail", "b", "--json"}, cluster + "h1}]\n");
        QCOMPARE(kept.json()["summary"].toObject()["gpus_stopped"].toInt(-1), 0);
        QVERIFY(test::runFaultmap({"info", "-"}, cluster + "h1/gpu0}]\n").err.contains("only hosts and switches"));
    }

    void answersTheWorkedCases_data()
    {
        QTest::addColumn<QJsonObject>("worked");
        const QJsonArray cases = QJsonDocument::fromJson(test::contentsOf(test::dataFile("cases/impact.json"))).array();
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue worked : cases)
            QTest::newRow(qPrintable(worked["cluster"].toString() + ' ' + worked["faults"].toString()))
                << worked.toObject();
    }

    void answersTheWorkedCases()
    {
        QFETCH(const QJsonObject, worked);
        const test::Finished run =
            test::runFaultmap(QStringList{"impact", test::caseCluster(worked["cluster"].toString()), "--json"} +
                              QProcess::splitCommand(worked["faults"].toString()));
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const QJsonObject result = run.json();
        QCOMPARE(jsonDifferences(worked["expect"], result, {}).join('\n'), "");

        for (const char* list : {"jobs", "services"})
            for (const QJsonValue workload : result[list].toArray())
                QVERIFY(workload["state"] == "ok" || !workload["why"].toArray().isEmpty());
    }

    void explainsInStepsThatNameComponents()
    {
        const test::Finished run = impactOnAtlas("--fail leaf3-0 --json");
        const QJsonValue result = run.json();
        QCOMPARE(result["format_version"], 1);
        QCOMPARE(result["summary"]["nics_unlinked"], 8);
        const QJsonValue why = result["jobs"][1]["why"];
        QCOMPARE(why[0]["kind"], "fault");
        QCOMPARE(why[0]["components"].toArray(), QJsonArray{"leaf3-0"});
        QCOMPARE(why[1]["kind"], "nics_unlinked");
        QCOMPARE(why[1]["components"].toArray().size(), 6);
        QCOMPARE(why[1]["text"], "gpu[17-22]/nic0 have no link");
        QVERIFY(valuesUnder("kind", result["actions"]).contains("exclude_nics"));
        QVERIFY(valuesUnder("kind", result["assumptions"]).contains("no_nic_failover"));
        QCOMPARE(impactOnAtlas("--fail leaf3-0 --json").out, run.out);
    }

    void keepsFaultsAndScenariosInTheOrderGiven()
    {
        const QByteArray cluster = test::contentsOf(test::caseCluster("atlas")) +
                                   "scenarios:\n  - {name: west, faults: [{fail: cdu-west}, {fail: spine2}]}\n";
        const QString words = "impact - --json --flap spine1=2s --fail spine2 --scenario west --flap spine3=1s";
        const QJsonValue faults = test::runFaultmap(words.split(' '), cluster).json().value("faults");
        QCOMPARE(valuesUnder("value", faults), QStringList({"spine1=2s", "spine2", "cdu-west", "spine3=1s"}));

        const test::Finished mistyped = test::runFaultmap({"impact", "-", "--scenario", "wets"}, cluster);
        QCOMPARE(mistyped.exitCode, 2);
        QVERIFY(mistyped.err.contains(R"(did you mean "west"?)"));
    }

    void theGateFailsOnlyPastItsLimit()
    {
        QCOMPARE(impactOnAtlas("--fail gpu03").exitCode, 0);
        QCOMPARE(impactOnAtlas("--fail gpu03 --max-stopped-gpus 128").exitCode, 0);
        const test::Finished failed = impactOnAtlas("--fail gpu03 --max-stopped-gpus 127 --json");
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(QJsonValue(failed.json())["summary"]["gpus_stopped"], 128);
        QVERIFY(failed.err.contains("--max-stopped-gpus"));
    }

    void printsPlainTextIntoAPipe()
    {
        const test::Finished run = impactOnAtlas("--fail leaf3-0");
        QCOMPARE(run.err, "");
        QVERIFY2(run.out.startsWith("atlas: 48 GPUs stopped"), qPrintable(run.out));
        QVERIFY(!run.out.contains('\x1b'));
    }

    void aBareFabricNeedsAnAssumedJob()
    {
        const QByteArray whole = test::contentsOf(test::caseCluster("atlas"));
        const QByteArray bare = whole.left(whole.indexOf("tenants:"));
        QStringList words{"impact", "-", "--fail", "leaf3-0", "--max-stopped-gpus", "0"};
        const test::Finished unknown = test::runFaultmap(words, bare);
        QVERIFY(unknown.out.section('\n', 0, 0).contains("--assume-job"));
        QVERIFY(unknown.err.contains("cannot fail"));

        const test::Finished assumed = test::runFaultmap(words << "--assume-job", bare);
        QCOMPARE(assumed.exitCode, 1);
        QVERIFY(assumed.out.startsWith("atlas: 256 GPUs stopped"));
        QVERIFY(assumed.out.contains("Tell whoever has work"));
    }

    void aLeafOfSeleneRestartsTheAssumedJob()
    {
        const QString selene = test::publicFile("ibnetdiscover/selene-compute.txt");
        if (selene.isEmpty())
            QSKIP("The public files are absent.");
        const QJsonValue result =
            test::runFaultmap({"impact", selene, "--assume-job", "--fail", "LG27-08", "--json"}).json();
        QCOMPARE(result["summary"]["nics_unlinked"], 14);
        QCOMPARE(result["jobs"][0]["gpus"], 3664);
        QCOMPARE(result["jobs"][0]["state"], "restart");
    }
};

FAULTMAP_TEST(ImpactCommandTest)
#include "impact_command_test.moc"
