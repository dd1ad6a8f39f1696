#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QDialog>
#include <QMenu>
#include <QTest>
#include <QTreeView>

using namespace faultmap;

class PlacerTest : public QObject {
    Q_OBJECT

    static constexpr const char* design =
        "# Both replicas stand in r1.\nfaultmap: 1\nracks: [{name: 'r[1-2]'}]\nhost_types: {box: {gpus: 1, nics: 1}}\n"
        "hosts: [{name: 'h[1-4]', type: box, rack: 'r[1-2]'}]\nswitches: [{name: leaf}]\n"
        "cables: [{from: 'h[1-4]/nic0', to: leaf, speed: 100G}]\n"
        "services:\n  - name: s\n    replicas:\n      - {name: 'x[0-1]', gpus: 'h[1-2]'}\n";

    static void suggest(test::WindowDriver& user)
    {
        for (const QMenu* menu : user.window().findChildren<QMenu*>())
            for (QAction* action : menu->actions())
                if (action->objectName() == "suggestPlacement")
                    action->trigger();
    }
    static void openDesign(test::WindowDriver& user, const test::ScratchFolder& folder)
    {
        user.window().document().open({folder.write("design.yaml", design)});
        user.settle();
    }

private slots:
    void acceptingIsOneStepOfUndoAndRejectingIsNone()
    {
        const test::ScratchFolder folder;
        test::WindowDriver user({1366, 768});
        openDesign(user, folder);
        const Document& document = user.window().document();
        suggest(user);
        user.settle();
        QVERIFY(user.textOf("placement").contains("clears replicas-in-one-rack"));
        const QSize least = user.window().findChild<QDialog*>("placement")->minimumSizeHint();
        QVERIFY(least.width() < 1300 && least.height() < 700);
        QVERIFY(user.clickButton("Reject"));
        QVERIFY(!document.isModified());

        suggest(user);
        user.settle();
        QVERIFY(user.clickButton("Accept"));
        QVERIFY(document.source().starts_with("# Both replicas"));
        QCOMPARE(user.cluster().workloadsOn(user.part("h3/gpu0").as<GpuId>()).size(), 1U);
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document.source(), design);
    }

    void aChangedDesignCannotBeAccepted()
    {
        const test::ScratchFolder folder;
        test::WindowDriver user;
        openDesign(user, folder);
        suggest(user);
        user.settle();
        const std::string edited = std::string(design) + "name: renamed\n";
        user.window().document().edit(edited, "rename");
        user.settle();
        QVERIFY(user.textOf("placement").contains("The design has changed"));
        user.clickButton("Accept");
        QCOMPARE(user.window().document().source(), edited);

        QVERIFY(user.clickButton("&Search Again"));
        QVERIFY(user.clickButton("Accept"));
        QCOMPARE(user.cluster().name, "renamed");
        QVERIFY(user.window().document().source() != edited);
    }

    void failedHostsAreAvoidedAndChosenWorkIsKept()
    {
        const test::ScratchFolder folder;
        test::WindowDriver user;
        openDesign(user, folder);
        user.window().workbench().toggle({user.part("h3")});
        user.settle();
        suggest(user);
        user.settle();
        QVERIFY(user.textOf("placementMoves").contains("s/x0\nh1\nh4"));

        const auto* moves = user.window().findChild<QTreeView*>("placementMoves");
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {},
                          moves->visualRect(moves->model()->index(0, 0)).center());
        QVERIFY(user.clickButton("&Keep This Work"));
        QVERIFY(user.textOf("placement").contains("s/x1\nh2\nh4"));
    }

    void cancellingEndsTheSearch()
    {
        const test::ScratchFolder folder;
        test::WindowDriver user;
        openDesign(user, folder);
        suggest(user);
        QVERIFY(user.window().isBusy());
        user.window().findChild<QDialog*>("placement")->reject();
        QVERIFY(!user.window().isBusy());
        user.settle();
        QVERIFY(!user.clickButton("Accept"));
    }
};

FAULTMAP_TEST(PlacerTest)
#include "placer_test.moc"
