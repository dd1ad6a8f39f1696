#include "app/window/design/rules/rules_panel.h"

#include "app/window/design/rules/waiver_dialog.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QLineEdit>
#include <QTest>
#include <QTreeView>

using namespace faultmap;

class RulesPanelTest : public QObject {
    Q_OBJECT

    static void chooseFirstRowWith(test::WindowDriver& user, const QString& words)
    {
        const auto* panel = user.window().findChild<RulesPanel*>();
        panel->findChild<QLineEdit*>()->setText(words);
        const auto* table = panel->findChild<QTreeView*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(panel->model().index(0, 1)).center());
        user.settle();
    }

private slots:
    void aViolationLeadsToItsPartsAndItsCost()
    {
        test::WindowDriver user({1366, 768});
        user.window().document().open({test::projectFile("samples/atlas.yaml")});
        user.settle();
        QVERIFY(user.clickButton("Rules (6)"));
        QVERIFY(user.textOf("rules").contains("4 errors and 2 warnings"));

        chooseFirstRowWith(user, "single-feed");
        QCOMPARE(user.window().workbench().selection(), std::vector{user.part("r8")});
        QVERIFY(user.textOf("rules").contains("800 requests/s dropped"));
        QVERIFY(user.window().findChild<RulesPanel*>()->model().asCsv().contains("Add a second feed"));
        QVERIFY(user.clickButton("Show what it costs"));
        QVERIFY(user.window().workbench().faultsInForce() == (Faults{{{user.part("feed-a")}, Fail()}}));

        user.window().document().open({test::dataFile("rules/sound.yaml")});
        user.settle();
        QVERIFY(user.textOf("rules").contains("All 18 rules pass"));
    }

    void waivingEditsTheSourceAndCanBeTakenBack()
    {
        const test::ScratchFolder folder;
        const QByteArray atlas = test::contentsOf(test::projectFile("samples/atlas.yaml"));
        test::WindowDriver user({1366, 768});
        Document& document = user.window().document();
        document.open({folder.write("atlas.yaml", atlas)});
        user.settle();
        QVERIFY(user.clickButton("Rules"));
        chooseFirstRowWith(user, "every decode");
        QVERIFY(user.clickButton("Waive…"));
        const auto* dialog = user.window().findChild<WaiverDialog*>();
        auto* reason = dialog->findChild<QLineEdit*>();
        QTest::keyClick(reason, Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        QTest::keyClicks(reason, "<b>moving</b> in May");
        QTest::keyClick(reason, Qt::Key_Return);
        user.settle();

        QVERIFY(document.source().starts_with(atlas.toStdString()));
        QVERIFY(user.cluster().waivers ==
                (std::vector<Waiver>{{Rule::ReplicasInOneRack, {"chat/d[0-3]"}, "<b>moving</b> in May"}}));
        QVERIFY(user.textOf("rules").contains("3 errors and 2 warnings; 1 waived"));
        QVERIFY(user.textOf("rules").contains("<b>moving</b> in May"));

        QVERIFY(user.clickButton("Remove waiver"));
        QVERIFY(user.textOf("rules").contains("4 errors and 2 warnings"));
        user.window().workbench().history().undoStack().undo();
        user.settle();
        QVERIFY(user.textOf("rules").contains("1 waived"));
    }
};

FAULTMAP_TEST(RulesPanelTest)
#include "rules_panel_test.moc"
