#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

using namespace faultmap;
using test::WindowDriver;

#define VERIFY_SAYS(text, wanted) QVERIFY2((text).contains(wanted), qPrintable(text))

/// The sheets here are invented.
class ImportTest : public QObject {
    Q_OBJECT

    static QString dumps(const QString& name = {}) { return test::projectFile("samples/dumps/" + name); }

    /// Two hosts on two leaves under one spine.
    static QByteArray sheet(const QByteArray& headings = "from,from_port,to,to_port")
    {
        return headings + "\n"
                          "r1-gpu1,eth1,leaf1,swp1\nr1-gpu1,eth2,leaf2,swp1\n"
                          "r2-gpu2,eth1,leaf1,swp2\nr2-gpu2,eth2,leaf2,swp2\n"
                          "leaf1,swp9,spine1,swp1\nleaf2,swp9,spine1,swp2\n";
    }

    static QDialog* dialogOf(WindowDriver& user)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return user.window().findChild<QDialog*>("import");
    }

    static void showPage(WindowDriver& user, int page)
    {
        auto* tabs = dialogOf(user)->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
    }

    static bool clickRow(WindowDriver& user, const QString& list, const QString& start)
    {
        auto* rows = dialogOf(user)->findChild<QTreeWidget*>(list);
        const QList<QTreeWidgetItem*> found = rows->findItems(start, Qt::MatchStartsWith);
        if (found.isEmpty())
            return false;
        rows->scrollToItem(found.front());
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualItemRect(found.front()).center());
        return true;
    }

    static void type(WindowDriver& user, const QString& field, const QString& text)
    {
        auto* widget = dialogOf(user)->findChild<QWidget*>(field);
        QVERIFY(widget->isVisible());
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
        user.settle();
    }

    static void answerFileDialog(WindowDriver& user, const QString& path)
    {
        auto* timer = new QTimer(&user.window());
        connect(timer, &QTimer::timeout, timer, [timer, path] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                dialog->findChild<QLineEdit*>()->setText(path);
                QMetaObject::invokeMethod(dialog, "accept");
            }
        });
        timer->start(10);
    }

    static QString saveSheetAsCluster(WindowDriver& user, const test::ScratchFolder& folder)
    {
        user.drop({folder.write("plan.csv", sheet())});
        answerFileDialog(user, folder.path("mine.yaml"));
        user.clickButton("&Save and Open");
        return folder.path("mine.yaml");
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void theSampleFolderGivesRacksJobsAndTenantsWithoutAWarning()
    {
        WindowDriver user({1366, 768});
        user.drop({dumps()});
        QVERIFY(!user.window().document().files().study);
        const QString shown = user.textOf("import");
        for (const char* wanted : {"fabric.txt", "ibnetdiscover", "128 GPUs", "5 racks", "4 jobs", "3 tenants"})
            VERIFY_SAYS(shown, wanted);
        for (const char* unwanted : {"Warning", "Error", "left out"})
            QVERIFY2(!shown.contains(unwanted), qPrintable(shown));
        QVERIFY(dialogOf(user)->width() <= 1366 && dialogOf(user)->height() <= 768);

        QVERIFY(user.clickButton("&Open Without Saving"));
        QVERIFY(!dialogOf(user));
        QCOMPARE(user.cluster().feeds.size(), 2U);
        user.click("leaf1-0");
        VERIFY_SAYS(user.textOf("impactPanel"), "pretrain");
    }

    void aFolderOfTheCommandLineOpensAtOnceWithItsCounters()
    {
        const test::ScratchFolder folder;
        for (const char* name : {"fabric.txt", "squeue.txt"})
            folder.write(name, test::contentsOf(dumps(name)));
        folder.write("hot.prom", "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"gpu01\"} 105\n");
        WindowDriver user;
        user.window().document().open({folder.path()});
        user.settle();
        QVERIFY(!dialogOf(user));
        QCOMPARE(user.cluster().jobs.size(), 4U);
        VERIFY_SAYS(user.textOf("findings"), "gpu01");

        WindowDriver other;
        other.drop({folder.path()});
        QVERIFY(other.clickButton("&Open Without Saving"));
        VERIFY_SAYS(other.textOf("findings"), "gpu01");
    }

    void cancellingLeavesTheOpenClusterAndItsFaults()
    {
        WindowDriver user;
        user.drop({test::projectFile("samples/atlas.yaml")});
        QVERIFY(!dialogOf(user));
        user.click("leaf3-0");
        user.drop({dumps()});
        QTest::keyClick(dialogOf(user), Qt::Key_Escape);
        user.settle();
        QVERIFY(!dialogOf(user));
        VERIFY_SAYS(user.textOf("impactPanel"), "48 GPUs stopped");
    }

    void aUselessFileIsLeftOutAndFilesComeAndGo()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        user.drop({dumps("fabric.txt"), dumps("squeue.txt"), folder.write("notes.txt", "Call the electrician.\n")});
        VERIFY_SAYS(user.textOf("import"), "Files left out: 1 of 3");
        VERIFY_SAYS(user.textOf("importResult"), "4 jobs");

        QVERIFY(clickRow(user, "importFiles", "squeue.txt"));
        QVERIFY(user.clickButton("&Remove"));
        VERIFY_SAYS(user.textOf("importResult"), "0 jobs");
        VERIFY_SAYS(user.textOf("importResult"), "scontrol -d show job");

        answerFileDialog(user, dumps("squeue.txt"));
        QVERIFY(user.clickButton("&Add Files"));
        VERIFY_SAYS(user.textOf("importResult"), "4 jobs");
    }

    void theColumnsOfAnUnknownSheetAreChosen()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        user.drop({folder.write("odd.csv", sheet("hier,buchse,dort,stecker"))});
        VERIFY_SAYS(user.textOf("import"), "not recognised");
        QVERIFY(user.clickButton("&Open Without Saving"));
        QVERIFY(!user.window().document().files().study);

        QVERIFY(user.clickButton("Choose Co"));
        VERIFY_SAYS(user.textOf("columns"), "r2-gpu2");
        const auto choices = dialogOf(user)->findChild<QDialog*>("columns")->findChildren<QComboBox*>();
        for (const auto& [choice, heading] : {std::pair(0, "hier"), {1, "buchse"}, {3, "dort"}, {4, "stecker"}})
            QTest::keyClicks(choices[choice], heading);
        QVERIFY(user.clickButton("OK"));
        QVERIFY(user.clickButton("&Open Without Saving"));
        QCOMPARE(user.cluster().cables.size(), 6U);

        user.window().document().reload();
        user.settle();
        QVERIFY(!user.textOf("problems").contains("error"));
    }

    void correctionsAreShownAndOutlastAReload()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        user.drop({folder.write("plan.csv", sheet())});
        showPage(user, 2);
        type(user, "importSpeed", "fast");
        VERIFY_SAYS(user.textOf("import"), "with its unit");
        type(user, "importSpeed", "200G");
        type(user, "importRackPattern", "^(r[0-9]+)-");
        VERIFY_SAYS(user.textOf("importResult"), "2 racks");

        showPage(user, 1);
        QVERIFY(clickRow(user, "importGroups", "r"));
        type(user, "correctedNames", "r9-gpu9");
        QVERIFY(user.clickButton("&Apply"));
        VERIFY_SAYS(user.textOf("import"), "no host or switch named");
        type(user, "correctedNames", "r1-gpu1");
        type(user, "correctedGpus", "8");
        type(user, "correctedType", "big");
        QTest::keyClick(dialogOf(user)->findChild<QWidget*>("correctedType"), Qt::Key_Return);
        user.settle();
        VERIFY_SAYS(user.textOf("importResult"), "10 GPUs");
        QVERIFY(clickRow(user, "importGroups", "leaf"));
        type(user, "correctedTier", "management");
        QVERIFY(user.clickButton("&Apply"));
        QVERIFY(user.clickButton("&Undo the Last"));
        QVERIFY(clickRow(user, "importGroups", "spine"));
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Down})
            QTest::keyClick(dialogOf(user)->findChild<QWidget*>("correctedTier"), key);
        QVERIFY(user.clickButton("&Apply"));

        QVERIFY(user.clickButton("&Open Without Saving"));
        user.window().document().reload();
        user.settle();
        const Cluster& cluster = user.cluster();
        QCOMPARE(cluster.typeOf(user.part("r1-gpu1").as<HostId>()).name, "big");
        QCOMPARE(cluster.gpus.size(), 10U);
        QCOMPARE(cluster.switches[user.part("spine1").as<SwitchId>()].tier, Tier::Core);
        QCOMPARE(cluster.switches[user.part("leaf1").as<SwitchId>()].tier, Tier::Leaf);
        QCOMPARE(cluster.cables.begin()->speed.gbps(), 200.0);
    }

    void aFailedSaveKeepsTheDialog()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        user.drop({folder.write("plan.csv", sheet())});
        answerFileDialog(user, folder.path("missing/mine.yaml"));
        QVERIFY(user.clickButton("&Save and Open"));
        VERIFY_SAYS(user.textOf("import"), "mine.yaml");
        QVERIFY(!user.window().document().files().study);
    }

    void aFreshDumpIsComparedWithTheOpenFile()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        const QString path = saveSheetAsCluster(user, folder);
        QCOMPARE(user.window().document().files().path, path);
        const QByteArray saved = test::contentsOf(path);

        user.drop({folder.write("now.csv", sheet().replace("r2-gpu2,eth2,leaf2,swp2\n", ""))});
        QVERIFY(user.clickButton("&Compare with"));
        QVERIFY(user.clickButton("&Show the Differences"));
        const Faults faults = user.window().workbench().faultsInForce();
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults.front().origin, FaultOrigin::Observed);
        QCOMPARE(test::contentsOf(path), saved);
    }

    void aRefreshShowsItsChangesFirstAndNeverOverwritesAnEdit()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        const QString path = saveSheetAsCluster(user, folder);
        const QByteArray saved = test::contentsOf(path);

        user.drop({folder.write("now.csv", sheet() + "r3-gpu3,eth1,leaf1,swp3\nr3-gpu3,eth2,leaf2,swp3\n")});
        QVERIFY(user.clickButton("R&efresh"));
        VERIFY_SAYS(user.textOf("importResult").section("CHANGES", 1), "r3-gpu3");
        QCOMPARE(test::contentsOf(path), saved);

        folder.write("mine.yaml", QByteArray("# Written meanwhile.\n" + saved).replace("\n", "\r\n"));
        QVERIFY(user.clickButton("&Save the Changes"));
        VERIFY_SAYS(user.textOf("import"), "edited meanwhile");
        QVERIFY(user.clickButton("&Save the Changes"));
        QVERIFY(test::contentsOf(path).startsWith("# Written meanwhile.\r\n"));
        QCOMPARE(user.cluster().hosts.size(), 3U);
    }
};

FAULTMAP_TEST(ImportTest)
#include "import_test.moc"
