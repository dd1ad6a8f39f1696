#include "app/window/live_bar.h"
#include "app/window/poll_dialog.h"

#include "tests/support/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QTest>

using namespace faultmap;

class LiveTest : public QObject {
    Q_OBJECT

    static double temperatureIn(test::WindowDriver& user)
    {
        const auto assessment = user.window().document().files().assessment;
        return assessment ? assessment->latest(user.part("fern-01/gpu0"), Metric::GpuTemperature).value_or(0) : 0;
    }

private slots:
    void aServerIsPolledUntilItFailsAndAgainAfter()
    {
        test::MockServer server;
        server.alwaysSend(test::httpReply(test::temperatureLine("fern-01", 50)));
        test::WindowDriver user;
        user.drop({test::dataFile("counters/fern.yaml")});
        user.click("fern-03");
        Workbench& workbench = user.window().workbench();
        const Faults simulated = workbench.history().faults();
        QCOMPARE(simulated.size(), 1U);

        user.window().findChild<QAction*>("pollServer")->trigger();
        auto* dialog = user.window().findChild<PollDialog*>();
        auto* url = dialog->findChild<QLineEdit*>("url");
        QTest::keyClick(url, Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_Down);
        QTest::keyClicks(url, "me:hunter2@" + QUrl(server.url()).authority());
        QTest::keyClick(url, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(temperatureIn(user), 50.0, 60000);
        user.settle();
        QVERIFY(user.textOf("live").contains("updated"));
        QVERIFY(!user.textOf("live").contains("hunter2"));
        const std::vector<Part> selection = workbench.selection();
        const View view = workbench.view();

        server.alwaysSend(test::httpReply("", 503));
        QVERIFY(user.clickButton("Update Now"));
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("live").contains("Stale"), 60000);
        QVERIFY(user.textOf("live").contains("HTTP 503") && user.textOf("live").contains(" old"));
        QCOMPARE(temperatureIn(user), 50.0);

        server.alwaysSend(test::httpReply(test::temperatureLine("fern-01", 90)));
        QVERIFY(user.clickButton("Update Now"));
        QTRY_COMPARE_WITH_TIMEOUT(temperatureIn(user), 90.0, 60000);
        user.settle();
        QVERIFY(!user.textOf("live").contains("Stale"));
        QVERIFY(workbench.history().faults() == simulated);
        QVERIFY(workbench.selection() == selection && workbench.view() == view);

        QVERIFY(user.clickButton("Stop and Clear"));
        QVERIFY(!user.window().document().files().readings);
        QVERIFY(!user.window().findChild<LiveBar*>()->isVisible());
    }

    void aFolderIsWatchedUntilOtherCountersAreOpened()
    {
        const test::ScratchFolder scratch;
        QVERIFY(QDir(scratch.path()).mkdir("watched"));
        test::WindowDriver user;
        user.drop({test::dataFile("counters/fern.yaml")});
        LiveFeed& feed = user.window().findChild<LiveBar*>()->feed();
        feed.start({.kind = LiveSource::Kind::Folder, .folder = scratch.path("watched")}, Duration::fromSeconds(0.05));
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("live").contains("No data"), 60000);

        scratch.write("watched/a.prom", test::temperatureLine("fern-01", 50));
        QTRY_COMPARE_WITH_TIMEOUT(temperatureIn(user), 50.0, 60000);
        QFile file(scratch.write("watched/a.prom", test::temperatureLine("fern-01", 90)));
        QTRY_COMPARE_WITH_TIMEOUT(temperatureIn(user), 90.0, 60000);

        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-600), QFile::FileModificationTime));
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("live").contains("10 min old"), 60000);
        QVERIFY(QDir(scratch.path("watched")).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("live").contains("no such folder"), 60000);
        QCOMPARE(temperatureIn(user), 90.0);

        user.settle();
        user.drop({scratch.write("other.prom", test::temperatureLine("fern-01", 40))});
        QCOMPARE(temperatureIn(user), 40.0);
        QVERIFY(user.textOf("live").contains("Paused"));
        QVERIFY(user.clickButton("Resume"));
        QTRY_COMPARE_WITH_TIMEOUT(temperatureIn(user), 90.0, 60000);
    }
};

FAULTMAP_TEST(LiveTest)
#include "live_test.moc"
