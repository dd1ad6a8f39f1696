#include "tests/diagrams/scenes.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"
#include "widgets/panels/sweep_panel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QTest>
#include <QTimer>
#include <QToolTip>
#include <QTreeView>

using namespace faultmap;
using test::WindowDriver;

#define VERIFY_SHOWS(text, wanted) QVERIFY2((text).contains(wanted), qPrintable(text))

class MainWindowTest : public QObject {
    Q_OBJECT

    static QString atlas() { return test::projectFile("samples/atlas.yaml"); }

    /// Answers the next modal dialog of this kind.
    template <class Dialog>
    static void answer(WindowDriver& user, const QString& text)
    {
        auto* timer = new QTimer(&user.window());
        connect(timer, &QTimer::timeout, timer, [timer, text] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            timer->stop();
            dialog->template findChild<QLineEdit*>()->setText(text);
            QMetaObject::invokeMethod(dialog, "accept");
        });
        timer->start(10);
    }

    static QAction* actionIn(const QWidget& menu, const QString& text)
    {
        for (QAction* action : menu.actions())
            if (action->text().remove('&').startsWith(text))
                return action;
        qFatal("There is no action \"%s\".", qPrintable(text));
    }

    static QMenu* contextMenuOn(WindowDriver& user, const QString& part)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, user.pointOf(part),
                                user.canvas().mapToGlobal(user.pointOf(part)));
        QCoreApplication::sendEvent(&user.canvas(), &event);
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

private slots:
    void anotherClusterOpensWhileAFormPicksHosts()
    {
        const test::ScratchFolder folder;
        test::WindowDriver user;
        user.drop({test::projectFile("samples/atlas.yaml")});
        user.click("gpu32/gpu7");
        user.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(user.canvas().isPicking());
        user.drop({folder.write("small.yaml",
                                "faultmap: 1\nhost_types: {t: {gpus: 1, nics: 1}}\nhosts: [{name: h, type: t}]\n")});
        QCOMPARE(user.cluster().gpus.size(), 1U);
        QVERIFY(!user.canvas().isPicking());
        QVERIFY(user.window().workbench().faultsInForce().empty());
    }

    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void clickALeafReadThePanelUndoAndExport()
    {
        WindowDriver user;
        user.drop({atlas()});
        VERIFY_SHOWS(user.textOf("impactPanel"), "0 GPUs stopped");

        user.click("leaf3-0");
        const QString impact = user.textOf("impactPanel");
        for (const char* wanted :
             {"48 GPUs stopped", "2 of 4 tenants hit", "finetune", "25% slower", "gpu[17-22]/nic0", "480 ms"})
            VERIFY_SHOWS(impact, wanted);
        VERIFY_SHOWS(user.textOf("banner"), "leaf3-0 dead");

        user.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SHOWS(user.textOf("impactPanel"), "0 of 4 tenants hit");
        QVERIFY(!user.textOf("banner").contains("leaf3-0 dead"));
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);

        const test::ScratchFolder folder;
        answer<QFileDialog>(user, folder.path("out.pdf"));
        QVERIFY(user.clickButton("Export PDF"));
        QProcess pdftotext;
        pdftotext.start("pdftotext", {folder.path("out.pdf"), "-"});
        QVERIFY(pdftotext.waitForFinished());
        const QString text = pdftotext.readAllStandardOutput();
        for (const char* wanted : {"Simulated: leaf3-0 dead", "48 GPUs stopped", "Leaf / Spine", "gpu17"})
            VERIFY_SHOWS(text, wanted);
    }

    void faultsAddUpAndComeOffAgain()
    {
        WindowDriver user;
        user.drop({atlas()});
        user.click("leaf3-0");
        user.click("spine1");
        VERIFY_SHOWS(user.textOf("impactPanel"), "3 of 4 tenants hit");
        user.click("leaf3-0");
        VERIFY_SHOWS(user.textOf("impactPanel"), "1 of 4 tenants hit");
        QVERIFY(user.clickButton("spine1 dead"));
        VERIFY_SHOWS(user.textOf("impactPanel"), "0 of 4 tenants hit");
        QVERIFY(user.clickButton("leaf-and-spine"));
        VERIFY_SHOWS(user.textOf("impactPanel"), "3 of 4 tenants hit");
        user.press(Qt::Key_Escape);
        VERIFY_SHOWS(user.textOf("impactPanel"), "0 of 4 tenants hit");
    }

    void everyViewIsClickable_data()
    {
        QTest::addColumn<int>("view");
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("result");
        QTest::newRow("racks") << 1 << "feed-a"
                               << "800 requests/s dropped";
        QTest::newRow("fabric") << 2 << "gpu03/gpu5"
                                << "128 GPUs stopped";
        QTest::newRow("capacity") << 3 << "spine2"
                                  << "128 GPUs slowed";
        QTest::newRow("rails") << 4 << "gpu01/nic2"
                               << "128 GPUs stopped";
        QTest::newRow("communicators") << 5 << "gpu09/gpu1"
                                       << "128 GPUs stopped";
        QTest::newRow("inference") << 7 << "kv0"
                                   << "20 requests/s dropped";
        QTest::newRow("storage") << 8 << "lustre"
                                 << "176 GPUs stopped";
    }
    void everyViewIsClickable()
    {
        QFETCH(int, view);
        QFETCH(QString, part);
        QFETCH(QString, result);
        WindowDriver user;
        user.drop({atlas()});
        user.press(static_cast<Qt::Key>(Qt::Key_0 + view), Qt::ControlModifier);
        user.click(part);
        VERIFY_SHOWS(user.textOf("impactPanel"), result);
    }

    void inspectingShowsTheFailureDomainAndFailsNothing()
    {
        WindowDriver user;
        user.drop({atlas()});
        QVERIFY(user.clickButton("Inspect"));
        user.click("leaf3-0");
        for (const char* wanted :
             {"gpu[17-24]", "rail:0", "vision", "Lose 13% of bandwidth", "no host", "48 GPUs stopped"})
            VERIFY_SHOWS(user.textOf("inspectorPanel"), wanted);
        user.click("spine1");
        VERIFY_SHOWS(user.textOf("inspectorPanel"), "1.33 : 1");
        user.search("priority 4");
        VERIFY_SHOWS(user.textOf("inspectorPanel"), "chat");
        VERIFY_SHOWS(user.textOf("inspectorPanel"), "embed");
        QCOMPARE(user.window().workbench().view(), View::Qos);
        user.search("pretrain:21");
        VERIFY_SHOWS(user.textOf("inspectorPanel"), "gpu03/gpu5");
        VERIFY_SHOWS(user.textOf("inspectorPanel"), "8 hosts, 1 leaf, 2 racks and 2 feeds");
        QVERIFY(user.window().workbench().faultsInForce().empty());
    }

    void hoveringSaysWhatAPartWouldTakeAlong()
    {
        WindowDriver user;
        user.drop({atlas()});
        QTest::mouseMove(user.window().windowHandle(), user.canvas().mapTo(&user.window(), user.pointOf("leaf3-0")));
        QTRY_VERIFY(QToolTip::text().contains("48 GPUs stopped"));
    }

    void theContextMenuHasTheOtherFaults_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("result");
        QTest::newRow("degrade") << "Degrade"
                                 << "To 50%"
                                 << "128 GPUs slowed";
        QTest::newRow("flap") << "Flap"
                              << "Down for 10"
                              << "Stalls for 10 s";
        QTest::newRow("loss") << "Packet loss"
                              << "0.1%"
                              << "15% slower";
        QTest::newRow("jitter") << "Jitter"
                                << "5%"
                                << "128 GPUs slowed";
        QTest::newRow("pause") << "PFC pause"
                               << "Priority 3, all"
                               << "128 GPUs stopped";
    }
    void theContextMenuHasTheOtherFaults()
    {
        QFETCH(QString, kind);
        QFETCH(QString, value);
        QFETCH(QString, result);
        WindowDriver user;
        user.drop({atlas()});
        QMenu* menu = contextMenuOn(user, "leaf1-0");
        QVERIFY(menu);
        actionIn(*actionIn(*menu, kind)->menu(), value)->trigger();
        menu->close();
        user.settle();
        VERIFY_SHOWS(user.textOf("impactPanel"), result);
    }

    void aServiceIsOverloadedByAnyValueThatIsTyped()
    {
        WindowDriver user;
        user.drop({atlas()});
        user.press(Qt::Key_7, Qt::ControlModifier);
        QMenu* menu = contextMenuOn(user, "embed/e0");
        QVERIFY(menu);
        QAction* other = actionIn(*actionIn(*menu, "Overload")->menu(), "Other");
        answer<QDialog>(user, "embed/e0=3");
        other->trigger();
        menu->close();
        QTRY_VERIFY(user.textOf("impactPanel").contains("50 requests/s dropped"));
    }

    void theKeyboardAloneFailsAPart()
    {
        WindowDriver user;
        user.drop({atlas()});
        user.search("leaf3-1");
        QTRY_VERIFY(user.canvas().hasFocus());
        user.press(Qt::Key_Left);
        QCOMPARE(user.window().workbench().selection(), std::vector{user.part("leaf3-0")});
        user.press(Qt::Key_Return);
        VERIFY_SHOWS(user.textOf("banner"), "leaf3-0 dead");
        user.press(Qt::Key_X);
        QVERIFY(user.window().workbench().faultsInForce().empty());
    }

    void theWheelZoomsAtThePointerAndDraggingFailsNothing()
    {
        WindowDriver user;
        user.drop({atlas()});
        const QPoint before = user.pointOf("gpu11/gpu3");
        const double fitted = user.canvas().viewport().scale;
        QWheelEvent wheel(before, before, {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.canvas(), &wheel);
        QVERIFY(user.canvas().viewport().scale > fitted * 2);
        QVERIFY((user.pointOf("gpu11/gpu3") - before).manhattanLength() <= 4);

        const QPoint from = user.canvas().mapTo(&user.window(), before);
        QTest::mousePress(user.window().windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(user.window().windowHandle(), from + QPoint(60, 0));
        QTest::mouseRelease(user.window().windowHandle(), Qt::LeftButton, {}, from + QPoint(60, 0));
        QVERIFY(std::abs(user.pointOf("gpu11/gpu3").x() - before.x() - 60) <= 4);
        QVERIFY(user.window().workbench().faultsInForce().empty());
        user.press(Qt::Key_0);
        QCOMPARE(user.canvas().viewport().scale, fitted);
    }

    void droppedCountersColourTheViewsAndOutlastEscape()
    {
        WindowDriver user;
        const QAbstractItemModelTester tester(
            const_cast<RowsModel*>(&user.window().findChild<TablePanel*>("findings")->model()));
        user.drop({atlas()});
        user.drop({test::projectFile("samples/atlas-snapshot.prom")});
        QCOMPARE(user.window().workbench().colouring().by, ColourBy::Health);
        for (const char* wanted : {"critical", "link down", "matched nothing", "gpu33"})
            VERIFY_SHOWS(user.textOf("findings"), wanted);
        const Faults observed = user.window().workbench().faultsInForce();
        QVERIFY(!observed.empty());

        user.click("spine1");
        QCOMPARE(user.window().workbench().faultsInForce(), observed);
        user.press(Qt::Key_F);
        user.click("spine1");
        VERIFY_SHOWS(user.textOf("banner"), "Observed");
        VERIFY_SHOWS(user.textOf("banner"), "Simulating");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.window().workbench().faultsInForce(), observed);
    }

    void aFindingThatIsNoFaultDoesNotReadAsAllWell()
    {
        const test::ScratchFolder folder;
        WindowDriver user;
        user.drop({atlas(), folder.write("hot.prom", "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"gpu01\"} 105\n")});
        user.showPanel("Impact");
        VERIFY_SHOWS(user.textOf("impactPanel"), "1 critical finding");
        VERIFY_SHOWS(user.textOf("impactPanel"), "unknown GPUs slowed");
        QVERIFY(!user.textOf("impactPanel").contains("No faults"));
    }

    void theFirstImpactHasRoomForAllItsText()
    {
        WindowDriver user({1366, 720});
        user.drop({atlas(), test::projectFile("samples/atlas-snapshot.prom")});
        user.showPanel("Impact");
        const auto isCutOff = [](const LinkedText* text) {
            return text->isVisible() && text->height() < text->heightForWidth(text->width());
        };
        const auto texts = user.window().findChild<QWidget*>("impactPanel")->findChildren<LinkedText*>();
        QVERIFY(texts.size() > 6);
        QTRY_VERIFY(std::none_of(texts.begin(), texts.end(), isCutOff));
    }

    void aBrokenFileLeavesTheOpenOneAsItWas()
    {
        WindowDriver user;
        user.drop({atlas()});
        user.click("leaf3-0");
        const test::ScratchFolder folder;
        user.drop({folder.write("broken.yaml", "faultmap: 1\nname: x\nswitchs: []\n")});
        VERIFY_SHOWS(user.textOf("problems"), "broken.yaml:3");
        VERIFY_SHOWS(user.textOf("problems"), "switches");
        VERIFY_SHOWS(user.textOf("impactPanel"), "48 GPUs stopped");
    }

    void aScenarioIsSavedIntoTheFileAndComparedWithAnother()
    {
        const test::ScratchFolder folder;
        const QByteArray original = test::contentsOf(test::dataFile("cases/clusters/atlas.yaml"));
        const QString path = folder.write("mine.yaml", original);
        WindowDriver user;
        user.drop({path});
        user.click("leaf3-0");
        answer<QInputDialog>(user, "leaf gone");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(test::contentsOf(path).startsWith(original));

        user.window().document().reload();
        user.settle();
        QCOMPARE(user.cluster().scenarios.size(), 1U);
        QCOMPARE(user.cluster().scenarios.front().faults, user.window().workbench().faultsInForce());

        user.window().workbench().restoreAll();
        user.settle();
        user.click("spine1");
        for (QMenu* menu : user.window().findChildren<QMenu*>())
            if (menu->title() == "&Scenarios")
                actionIn(*menu, "Compare")->trigger();
        QTRY_VERIFY(user.textOf("comparison").contains("48 GPUs stopped") &&
                    user.textOf("comparison").contains("128 GPUs slowed"));
    }

    void theSweepRanksFailuresColoursThemAndLeadsToTheirScenario()
    {
        WindowDriver user;
        user.drop({atlas()});
        user.press(Qt::Key_R, Qt::ControlModifier);
        VERIFY_SHOWS(user.textOf("sweep"), "cdu-west");
        VERIFY_SHOWS(user.textOf("sweep"), "Failures, by GPUs stopped");

        auto* colouring = user.window().findChild<QComboBox*>("colouring");
        emit colouring->activated(colouring->findText("Colour by blast radius"));
        user.settle();
        const auto levelOf = [&](const char* part) {
            return test::lookIn(user.canvas().drawing(), user.part(part)).shade;
        };
        QVERIFY(levelOf("leaf1-0") > levelOf("gpu29/gpu0"));
        QVERIFY(levelOf("gpu29/gpu0") > levelOf("spine1"));
        QVERIFY(levelOf("spine1") > levelOf("gpu31/gpu0"));

        auto* table = user.window().findChild<QWidget*>("sweep")->findChild<QTreeView*>();
        const QString stopped = table->model()->index(0, 2).data().toString();
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Return);
        user.settle();
        VERIFY_SHOWS(user.textOf("impactPanel"), stopped + " GPUs stopped");
    }

    void aCancelledSweepLeavesNoResult()
    {
        WindowDriver user;
        user.drop({atlas()});
        QVERIFY(user.clickButton("Sweep"));
        auto* panel = user.window().findChild<SweepPanel*>();
        emit panel->runRequested();
        QVERIFY(user.clickButton("Cancel"));
        QVERIFY(!user.window().workbench().sweep());
        QVERIFY(user.clickButton("Run"));
        QVERIFY(user.window().workbench().sweep());
    }

    void theFilterNarrowsTheView()
    {
        WindowDriver user;
        user.drop({atlas()});
        auto* filter = user.window().findChild<QComboBox*>("filter");
        emit filter->activated(filter->findText("Only job finetune"));
        user.settle();
        QVERIFY(locate(user.canvas().drawing(), user.part("gpu17/gpu0")));
        QVERIFY(!locate(user.canvas().drawing(), user.part("gpu01/gpu0")));
        user.search("gpu01");
        QVERIFY(locate(user.canvas().drawing(), user.part("gpu01/gpu0")));
    }

    void theImpactAndTheViewGoToTheClipboard()
    {
        WindowDriver user;
        user.drop({atlas()});
        user.click("leaf3-0");
        user.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_SHOWS(QApplication::clipboard()->text(), "gpu[17-22]/nic0");
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
    }

    void namesStayText()
    {
        const test::ScratchFolder folder;
        QByteArray cluster = test::contentsOf(test::dataFile("cases/clusters/one-nic.yaml"));
        WindowDriver user;
        user.drop({folder.write("odd.yaml", cluster.replace("allreduce", "'<b>x&y'").replace(": tor", ": '<i>t%1'"))});
        user.click("<i>t%1");
        VERIFY_SHOWS(user.textOf("impactPanel"), "<b>x&y");
        VERIFY_SHOWS(user.textOf("impactPanel"), "<i>t%1 is dead");
    }

    void onSeleneOneLeafRestartsTheAssumedJob()
    {
        const QString dump = test::publicFile("ibnetdiscover/selene-compute.txt");
        if (dump.isEmpty())
            QSKIP("The public dumps are not here.");
        WindowDriver user;
        user.drop({dump});
        QVERIFY(user.clickButton("&Open Without Saving"));
        VERIFY_SHOWS(user.textOf("impactPanel"), "unknown GPUs stopped");
        QVERIFY(user.clickButton("Assume one job"));
        user.click("LG27-08");
        for (const char* wanted : {"14 NICs unlinked", "3,664 GPUs stopped", "Restarts in place"})
            VERIFY_SHOWS(user.textOf("impactPanel"), wanted);
    }
};

FAULTMAP_TEST(MainWindowTest)
#include "main_window_test.moc"
