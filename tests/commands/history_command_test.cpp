#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QProcess>
#include <QTest>

#include <sqlite3.h>

using namespace faultmap::test;

namespace {

/// An invented cluster in a folder of its own, and invented scrapes of it, a minute apart.
struct ClusterWithHistory {
    ScratchFolder folder;
    QString cluster = folder.write("fern.yaml", contentsOf(dataFile("counters/fern.yaml")));
    QString database = folder.path("fern.faultmap.db");

    static QByteArray stamp(int minute)
    {
        return ' ' + QByteArray::number(1'700'000'000'000 + minute * 60'000LL) + '\n';
    }
    static QByteArray heat(int minute, int gpu, int celsius)
    {
        return "DCGM_FI_DEV_GPU_TEMP{gpu=\"" + QByteArray::number(gpu) + "\",Hostname=\"fern-01\"} " +
               QByteArray::number(celsius) + stamp(minute);
    }
    static QByteArray errors(int minute, int count)
    {
        return "node_infiniband_symbol_error_total{instance=\"fern-01\",device=\"mlx5_0\",port=\"1\"} " +
               QByteArray::number(count) + stamp(minute);
    }

    Finished save(const QByteArray& scrape) const
    {
        return runFaultmap({"health", cluster, folder.write("scrape.prom", scrape), "--save", "--json"});
    }
    Finished history(const QStringList& options = {}) const
    {
        return runFaultmap(QStringList{"history", cluster} + options);
    }
    QList<int> numbers() const
    {
        QList<int> found;
        for (const auto& each : history({"--json"}).json()["snapshots"].toArray())
            found << each.toObject()["number"].toInt();
        return found;
    }
    /// The connection lasts as long as what is returned.
    std::shared_ptr<sqlite3> execute(const char* statements) const
    {
        sqlite3* connection = nullptr;
        sqlite3_open(qPrintable(database), &connection);
        if (sqlite3_exec(connection, statements, nullptr, nullptr, nullptr) != SQLITE_OK)
            qFatal("%s", sqlite3_errmsg(connection));
        return {connection, sqlite3_close};
    }
};

} // namespace

class HistoryCommandTest : public QObject {
    Q_OBJECT

    using Site = ClusterWithHistory;

private slots:
    void listingMakesNoFile()
    {
        const Site site;
        const Finished run = site.history({"--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.json().value("snapshots"), QJsonArray());
        QCOMPARE(site.history({"--prune", "--keep", "0"}).exitCode, 0);
        QCOMPARE(site.history({"--show", "1"}).exitCode, 2);
        QVERIFY(!QFileInfo::exists(site.database));
        QCOMPARE(runFaultmap({"history", site.folder.path("mistyped.yaml")}).exitCode, 2);
    }

    void snapshotsAreListedByTheirReadingsTime()
    {
        const Site site;
        QCOMPARE(site.save(Site::heat(5, 0, 90) + Site::heat(5, 1, 60)).json()["snapshot"], 1);
        QCOMPARE(site.save(Site::heat(0, 0, 60)).json()["snapshot"], 2);
        const QJsonArray snapshots = site.history({"--json"}).json()["snapshots"].toArray();
        QCOMPARE(snapshots.size(), 2);
        QCOMPARE(snapshots[0]["time"], "2023-11-14T22:13:20.000Z");
        QCOMPARE(snapshots[1]["samples"], 2);
        QCOMPARE(snapshots[1]["worst"], "critical");
        QVERIFY(site.history().out.contains("2023-11-14 22:18:20 UTC"));
    }

    void findingsOutliveTheirPart()
    {
        const Site site;
        site.save(Site::heat(0, 2, 90));
        site.folder.write("fern.yaml", contentsOf(site.cluster).replace("fern-[01-03]", "fern-[02-03]"));
        site.save(Site::heat(1, 0, 60));
        QCOMPARE(site.history({"--show", "1", "--json"}).json()["findings"][0]["component"], "fern-01/gpu2");
        QVERIFY(site.history({"--show", "1"}).out.contains("fern-01/gpu2 is at 90 °C"));
        QCOMPARE(site.history({"--compare", "last", "--json"}).json()["changes"][0]["change"], "no_data");
    }

    void aFindingWithoutDataIsNotCleared()
    {
        const Site site;
        site.save(Site::heat(0, 0, 90) + Site::heat(0, 1, 90) + Site::heat(0, 2, 78) + Site::heat(0, 3, 60));
        site.save(Site::heat(1, 0, 60) + Site::heat(1, 2, 88) + Site::heat(1, 3, 85) +
                  "DCGM_FI_DEV_POWER_USAGE{gpu=\"1\",Hostname=\"fern-01\"} 300" + Site::stamp(1));
        QStringList changes;
        for (const auto& each : site.history({"--compare", "2", "1", "--json"}).json()["changes"].toArray())
            changes << each.toObject()["change"].toString() + ' ' + each.toObject()["component"].toString();
        QCOMPARE(changes, QStringList({"new fern-01/gpu3", "changed fern-01/gpu2", "no_data fern-01/gpu1",
                                       "cleared fern-01/gpu0"}));
        QVERIFY(site.history({"--compare", "2"}).out.contains("Nothing shows that this is fixed: fern-01/gpu1"));
    }

    void countersRiseBetweenSnapshots()
    {
        const Site site;
        for (const auto& [minute, count] : {std::pair(0, 1000), std::pair(1, 1500), std::pair(2, 7)})
            QCOMPARE(site.save(Site::errors(minute, count)).exitCode, 0);
        const QJsonValue rise = site.history({"--compare", "1", "2", "--json"}).json()["rises"][0];
        QCOMPARE(rise["component"], "fern-01/mlx5_0");
        QCOMPARE(rise["rise"], 500);
        QCOMPARE(rise["reset"], false);
        const QJsonValue reset = site.history({"--compare", "3", "--json"}).json()["rises"][0];
        QCOMPARE(reset["rise"], 7);
        QCOMPARE(reset["reset"], true);
    }

    void aSavedCounterIsJudgedWithTheSnapshotBefore()
    {
        const Site site;
        QCOMPARE(site.save(Site::errors(0, 1000)).json()["findings"][0]["severity"], "info");
        QCOMPARE(site.save(Site::errors(1, 1500)).json()["findings"][0]["severity"], "critical");
        QCOMPARE(site.save(Site::errors(2, 1500)).json().value("findings"), QJsonArray());
    }

    void pruning()
    {
        const Site site;
        for (int minute = 0; minute < 3; ++minute)
            site.save(Site::heat(minute, 0, 60));
        site.save("DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"fern-01\"} 60\n");
        for (const QStringList& wrong :
             {QStringList{"--prune"}, QStringList{"--keep", "1"}, QStringList{"--prune", "--keep", "some"},
              QStringList{"--prune", "--older-than", "30"}})
            QCOMPARE(site.history(wrong).exitCode, 2);
        QCOMPARE(site.history({"--prune", "--keep", "3", "--older-than", "1d", "--json"}).json().value("pruned"),
                 QJsonArray{1});
        site.history({"--prune", "--older-than", "1d"});
        QCOMPARE(site.numbers(), QList<int>{4});
        site.history({"--prune", "--keep", "0"});
        QCOMPARE(site.save(Site::heat(0, 0, 60)).json()["snapshot"], 5);
    }

    void anUnusableFileIsLeftAlone_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("canBeListed");
        QTest::newRow("locked") << "locked by another program" << false;
        QTest::newRow("read-only") << "read-only" << true;
        QTest::newRow("overwritten") << "damaged" << false;
        QTest::newRow("truncated") << "damaged" << false;
        QTest::newRow("text") << "not a Faultmap history" << false;
        QTest::newRow("foreign") << "another program's database" << false;
        QTest::newRow("newer") << "newer release" << false;
    }

    void anUnusableFileIsLeftAlone()
    {
        QFETCH(QString, message);
        QFETCH(bool, canBeListed);
        const QByteArray kind = QTest::currentDataTag();
        const Site site;
        if (kind == "foreign")
            site.execute("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)");
        else
            site.save(Site::heat(0, 0, 60));
        const QByteArray sound = contentsOf(site.database);
        if (kind == "newer")
            site.execute("PRAGMA user_version = 3");
        else if (kind == "read-only")
            QFile::setPermissions(site.database, QFile::ReadOwner);
        else if (kind == "overwritten")
            site.folder.write("fern.faultmap.db", sound.chopped(4096) + QByteArray(4096, 'x'));
        else if (kind == "truncated")
            site.folder.write("fern.faultmap.db", sound.left(sound.size() / 2));
        else if (kind == "text")
            site.folder.write("fern.faultmap.db", "my notes\n");
        const QByteArray before = contentsOf(site.database);
        const auto lock = kind == "locked" ? site.execute("BEGIN EXCLUSIVE") : nullptr;

        const Finished saving = site.save(Site::heat(1, 0, 90));
        QCOMPARE(saving.json()["findings"].toArray().size(), 1);
        for (const Finished& run : {saving, site.history({"--prune", "--keep", "0"})}) {
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("fern.faultmap.db") && run.err.contains(message), qPrintable(run.err));
        }
        QCOMPARE(site.history().exitCode, canBeListed ? 0 : 2);
        QCOMPARE(contentsOf(site.database), before);
        QCOMPARE(QDir(site.folder.path()).entryList({"*.db*"}), QStringList{"fern.faultmap.db"});
    }

    void aKillInMidSaveLosesNothing()
    {
        const Site site;
        site.save(Site::heat(0, 0, 90));
        const QByteArray before = contentsOf(site.database);
        QByteArray many;
        for (int sample = 0; sample < 300'000; ++sample)
            many += Site::heat(1 + sample / 4, sample % 4, 60);

        QProcess saving;
        saving.start(QCoreApplication::applicationDirPath() + "/faultmap",
                     {"health", site.cluster, site.folder.write("many.prom", many), "--save"});
        // The file grows once SQLite's cache is full, long before the commit.
        while (QFileInfo(site.database).size() <= before.size())
            QVERIFY2(!saving.waitForFinished(1) && saving.state() != QProcess::NotRunning, "It was never seen saving.");
        saving.kill();
        saving.waitForFinished();
        QVERIFY(QFileInfo::exists(site.database + "-journal"));

        QCOMPARE(site.numbers(), QList<int>{1});
        QCOMPARE(contentsOf(site.database), before);
        QCOMPARE(site.save(Site::heat(1, 0, 60)).json()["snapshot"], 2);
    }
};

FAULTMAP_TEST(HistoryCommandTest)
#include "history_command_test.moc"
