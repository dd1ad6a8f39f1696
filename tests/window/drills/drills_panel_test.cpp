#include "app/window/design/drills/drills_panel.h"

#include "app/window/design/drills/drill_result_dialog.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace faultmap;

namespace {

/// The window on a copy of the sample, with the Drills panel open.
struct DrillUser : test::WindowDriver {
    test::ScratchFolder folder;
    QString file = folder.write("atlas.yaml", test::contentsOf(test::projectFile("samples/atlas.yaml")));

    void open(const QStringList& paths)
    {
        window().document().open(paths);
        settle();
        clickButton("Drills");
    }
    DrillsPanel& panel() { return *window().findChild<DrillsPanel*>(); }
    void choose(DrillKind kind)
    {
        const auto* table = panel().findChild<QTreeView*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(panel().model().index(int(kind), 0)).center());
    }
    template <class Dialog>
    Dialog* shown()
    {
        for (Dialog* dialog : window().findChildren<Dialog*>())
            if (dialog->isVisible())
                return dialog;
        return nullptr;
    }
    void type(const char* field, const QString& text)
    {
        auto* edit = shown<DrillResultDialog>()->findChild<QLineEdit*>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }
    void tick(int row)
    {
        auto* list = shown<DrillResultDialog>()->findChild<QTreeWidget*>();
        list->setCurrentItem(list->topLevelItem(row), 0);
        QTest::keyClick(list, Qt::Key_Space);
    }
    void save()
    {
        QTest::keyClick(shown<DrillResultDialog>(), Qt::Key_Return);
        settle();
    }
    bool says(const QString& words) { return textOf("drills").contains(words); }
};

} // namespace

class DrillsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aDrillIsShownCopiedAndRetargeted()
    {
        DrillUser user;
        user.open({user.file});
        QVERIFY(user.says("Drills planned: 7."));
        user.choose(DrillKind::Rail);
        QVERIFY(user.says("Must be untouched: embed."));
        user.panel().findChild<QTabWidget*>()->setCurrentIndex(1);
        QVERIFY(user.clickButton("Copy the Commands"));
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.contains("--port_state DN\n") && !copied.contains("--port_state UP"));

        QVERIFY(user.clickButton("Target"));
        for (const char* target : {"spine1", "leaf3-0"}) {
            auto* dialog = user.shown<QInputDialog>();
            QVERIFY(dialog);
            dialog->setTextValue(target);
            dialog->accept();
            user.settle();
        }
        QVERIFY(user.clickButton("Show as Scenario"));
        QVERIFY(user.window().workbench().faultsInForce() == Faults({Fault{{user.part("leaf3-0")}, Fail{}}}));
    }

    void aResultIsRecordedMarkedAndDeleted()
    {
        DrillUser user;
        user.open({user.file});
        QVERIFY(user.clickButton("Record a Result"));
        user.save();
        QVERIFY(user.says("never stated"));

        user.clickButton("Record a Result");
        user.tick(0);
        user.save();
        QVERIFY(user.says("perhaps affected: finetune, chat and embed"));

        user.clickButton("Record a Result");
        user.tick(0);
        user.shown<DrillResultDialog>()->findChild<QAbstractButton*>("restUntouched")->click();
        user.type("recovery", "<b>spare</b>");
        user.type("recoveryTime", "soon");
        user.save();
        QVERIFY(user.shown<DrillResultDialog>());
        user.type("recoveryTime", "4m");
        user.save();
        QVERIFY(user.says("Drills passed: 1 of 7.") && user.says("<b>spare</b>") && user.says("4 min"));

        Document& document = user.window().document();
        document.edit(QByteArray::fromStdString(document.source()).replace("name: embed", "name: rank").toStdString(),
                      "rename");
        user.settle();
        QVERIFY(user.says("Out of date"));
        user.clickButton("Record a Result");
        QVERIFY(user.shown<QMessageBox>()->text().contains("Save this cluster first"));
        user.shown<QMessageBox>()->accept();

        emit user.panel().deleteRequested(DrillNumber{3});
        user.shown<QMessageBox>()->button(QMessageBox::Yes)->click();
        user.settle();
        QVERIFY(user.says("Result 2") && !user.says("Result 3"));
    }

    void aSnapshotTicksTheChecklist()
    {
        DrillUser user;
        user.open({user.file, test::projectFile("samples/incidents/dead-leaf")});
        user.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        user.choose(DrillKind::Uplink);
        user.clickButton("Record a Result");
        QVERIFY(user.clickButton("Fill In"));
        user.save();
        QVERIFY(user.says("snapshot 1") && user.says("pretrain was hit worse") && user.says("Not observed"));
    }

    void aFailedSaveKeepsTheForm()
    {
        DrillUser user;
        user.folder.write("atlas.faultmap.db", "my notes\n");
        user.open({user.file});
        QVERIFY(user.says("not a Faultmap history") && !user.says("not run"));
        user.clickButton("Record a Result");
        user.type("injection", "pulled the plug");
        user.save();
        QCOMPARE(user.shown<DrillResultDialog>()->findChild<QLineEdit*>("injection")->text(), "pulled the plug");
    }

    void aSampleMustBeSavedFirst()
    {
        DrillUser user;
        user.open({":/samples/atlas.yaml"});
        user.clickButton("Record a Result");
        QVERIFY(!user.shown<DrillResultDialog>());
        QVERIFY(user.shown<QMessageBox>()->text().contains("Save this cluster first"));
    }
};

FAULTMAP_TEST(DrillsPanelTest)
#include "drills_panel_test.moc"
