#include "model/cluster/references.h"
#include "tests/support/registry.h"
#include "tests/window/source/editing_user.h"
#include "widgets/canvas/appearance.h"

#include <QComboBox>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTreeView>

using namespace faultmap;
using test::EditingUser;

class SourcePaneTest : public QObject {
    Q_OBJECT

    static QStringList faultsOf(EditingUser& user)
    {
        QStringList names;
        for (const Fault& fault : user.window().workbench().history().faults())
            names << QString::fromStdString(foldedReference(user.cluster(), fault.parts));
        return names;
    }

private slots:
    void theViewsFollowTypingAndOneUndoTakesItBack()
    {
        EditingUser user;
        user.click("leaf3-0");
        QCOMPARE(user.window().windowTitle(), "mine.yaml – Faultmap");
        user.selectText("17-22");
        user.type("18-21");
        QVERIFY(user.textOf("impactPanel").contains("32 GPUs stopped"));
        QCOMPARE(user.window().windowTitle(), "mine.yaml* – Faultmap");

        user.command(Qt::Key_Z);
        QCOMPARE(user.pane().toPlainText(), QString::fromUtf8(EditingUser::atlas()));
        QVERIFY(user.textOf("impactPanel").contains("48 GPUs stopped"));
        QVERIFY(!user.document().isModified());
        user.command(Qt::Key_Y);
        QVERIFY(user.pane().toPlainText().contains("gpu[18-21]"));
    }

    void undoMovesThroughEditsAndFaultsInOrderThoughIdsChange()
    {
        EditingUser user;
        user.click("spine1");
        const Part before = user.part("spine1");
        user.edit("switches:\n", "switches:\n  - name: aaa\n");
        QVERIFY(user.part("spine1") != before);
        user.click("leaf3-0");
        QCOMPARE(faultsOf(user), QStringList({"spine1", "leaf3-0"}));
        user.edit("name: atlas", "name: other");
        user.command(Qt::Key_Z);
        user.command(Qt::Key_Z);
        QCOMPARE(faultsOf(user), QStringList("spine1"));
        QVERIFY(user.document().isModified());
        user.command(Qt::Key_Z);
        QCOMPARE(user.part("spine1"), before);
        QCOMPARE(faultsOf(user), QStringList("spine1"));
        user.command(Qt::Key_Z);
        QCOMPARE(faultsOf(user), QStringList());

        // Faster than the edit is read.
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(user.window().windowHandle(), Qt::Key_Y, Qt::ControlModifier);
        user.settle();
        QCOMPARE(faultsOf(user), QStringList({"spine1", "leaf3-0"}));
    }

    void aFaultOnAPartThatAnEditRemovedComesBackWithIt()
    {
        EditingUser user;
        user.click("spine4");
        user.edit("spine[1-4]", "spine[1-3]");
        QCOMPARE(faultsOf(user), QStringList());
        user.command(Qt::Key_Z);
        QCOMPARE(faultsOf(user), QStringList("spine4"));
    }

    void anEditKeepsWhatTheUserWasLookingAt()
    {
        EditingUser user;
        user.drop({test::projectFile("samples/atlas-snapshot.prom")});
        Workbench& workbench = user.window().workbench();
        auto* filter = user.window().findChild<QComboBox*>("filter");
        emit filter->activated(filter->findText("Only job finetune"));
        workbench.setColouring({ColourBy::Tenant});
        user.settle();
        user.click("leaf3-1");
        user.press(Qt::Key_Plus);
        const double scale = user.canvas().viewport().scale;
        const std::size_t findings = user.document().files().assessment->findings.size();

        user.edit("jobs:\n", "jobs:\n  - {name: first, gpus: gpu31}\n");
        user.edit("switches:\n", "switches:\n  - name: aaa\n");
        QVERIFY(user.document().isSourceCurrent());
        QCOMPARE(user.cluster().jobs.size(), 3U);
        QCOMPARE(filter->currentText(), "Only job finetune");
        QCOMPARE(workbench.selection(), std::vector{user.part("leaf3-1")});
        QCOMPARE(workbench.colouring().by, ColourBy::Tenant);
        QCOMPARE(user.canvas().viewport().scale, scale);
        QCOMPARE(user.document().files().assessment->findings.size(), findings);
    }

    void aDumpStaysOverAnEditUntilItsFileIsGone()
    {
        EditingUser user(test::contentsOf(test::dataFile("ibnetdiscover/sim-plan.yaml")));
        const QString dump =
            user.folder.write("now.txt", test::contentsOf(test::dataFile("ibnetdiscover/sim-after.txt")));
        user.document().layOver({dump});
        user.settle();
        user.edit("faultmap: 1", "faultmap: 1 # a");
        QVERIFY(user.document().isModified() && user.document().isSourceCurrent());
        QCOMPARE(user.window().workbench().faultsInForce().size(), 1U);

        QVERIFY(QFile::remove(dump));
        user.edit("# a", "# b");
        QVERIFY(user.document().isSourceCurrent());
        QVERIFY(user.textOf("problems").contains("the dump was closed"));
    }

    void jobsThatCameWithCountersOutlastAnEditAndStayOutOfTheSource()
    {
        EditingUser user;
        user.folder.write("squeue.txt", "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n"
                                        "7 batch alpha ann R 1:00 1 gpu31\n");
        user.folder.write("hot.prom", "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"gpu01\"} 105\n");
        QVERIFY(QFile::remove(user.path));
        user.document().open({user.folder.path()});
        user.settle();
        QCOMPARE(user.cluster().jobs.size(), 3U);
        user.edit("name: atlas", "name: other");
        QCOMPARE(user.cluster().name, "other");
        QCOMPARE(user.cluster().jobs.size(), 3U);
        QCOMPARE(user.document().sourceCluster()->jobs.size(), 2U);
    }

    void anErrorIsMarkedAndTheViewsAreSaidToBeOlder()
    {
        EditingUser user;
        user.selectText("ecmp");
        user.type("emcp");
        QCOMPARE(user.document().sourceState(), SourceState::Broken);
        QVERIFY(!user.document().sourceCluster());
        QVERIFY(user.textOf("source").contains("The views show the last valid text"));
        QVERIFY(user.textOf("source").contains("Line 5:"));
        QCOMPARE(user.pane().extraSelections().size(), 1);
        QCOMPARE(user.pane().extraSelections().front().cursor.selectedText(), "emcp");

        user.command(Qt::Key_End);
        user.command(Qt::Key_U);
        QVERIFY(user.textOf("sourceBar").contains("The views show the last valid text"));
        QVERIFY(user.clickButton("Problems (1)"));
        auto* table = user.window().findChild<QWidget*>("problems")->findChild<QTreeView*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
        QVERIFY(user.pane().isVisible());
        QCOMPARE(user.pane().textCursor().blockNumber(), 4);

        user.command(Qt::Key_Z);
        QVERIFY(user.document().isSourceCurrent());
        QVERIFY(user.pane().extraSelections().isEmpty());
        QVERIFY(!user.textOf("problems").contains("emcp"));
    }

    void theWindowsSingleKeysAreOnlyTextInThePane()
    {
        EditingUser user;
        user.click("spine1");
        user.selectText("invented");
        user.type("fix0+-=");
        user.press(Qt::Key_Escape);
        QVERIFY(user.source().startsWith("# An fix0+-= cluster"));
        QCOMPARE(faultsOf(user), QStringList("spine1"));
    }

    void enterKeepsTheIndentAndTabIsSpaces()
    {
        EditingUser user;
        user.selectText("    gpus: 8");
        user.press(Qt::Key_End);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Tab);
        user.type("# a");
        QVERIFY(user.source().contains("    gpus: 8\n      # a\n"));
        user.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(user.source().contains("    gpus: 8\n    # a\n"));
        user.command(Qt::Key_Z);
        QVERIFY(user.source().contains("    gpus: 8\n    \n"));
    }

    void findGoesRoundTheText()
    {
        EditingUser user;
        user.command(Qt::Key_U);
        user.command(Qt::Key_F);
        user.type("CDU-west");
        const int first = user.pane().textCursor().blockNumber();
        QCOMPARE(user.pane().textCursor().selectedText(), "cdu-west");
        user.press(Qt::Key_Return);
        QVERIFY(user.pane().textCursor().blockNumber() > first);
        user.press(Qt::Key_F3);
        QCOMPARE(user.pane().textCursor().blockNumber(), first);
        user.type("x");
        QVERIFY(user.textOf("source").contains("Not found"));
        user.press(Qt::Key_Escape);
        QVERIFY(user.pane().hasFocus());
        QVERIFY(!user.document().isModified());
    }

    void aChangeOfThemeRecoloursTheTextAndIsNoEdit()
    {
        EditingUser user;
        user.command(Qt::Key_U);
        const auto colourOfComment = [&] {
            return user.pane().document()->firstBlock().layout()->formats().value(0).format.foreground().color();
        };
        QCOMPARE(colourOfComment(), swatchOf(Theme::Light, {Tint::Muted}).text);
        const auto restore = qScopeGuard([light = QApplication::palette()] { QApplication::setPalette(light); });
        QApplication::setPalette(paletteFor(Theme::Dark));
        QTRY_COMPARE(colourOfComment(), swatchOf(Theme::Dark, {Tint::Muted}).text);
        QVERIFY(!user.document().isModified());
    }

    void charactersThatShareBytesSurviveEditAndUndo()
    {
        const QByteArray original = "# 机柜\xC2\xA0😀 end\n" + EditingUser::atlas();
        EditingUser user(original);
        user.selectText("end");
        user.edit("柜", "架");
        user.edit("😀", "😁");
        user.selectText("end");
        user.type("x");
        QCOMPARE(user.source(), "# 机架\xC2\xA0😁 x\n" + EditingUser::atlas());
        for (int step = 0; step < 3; ++step)
            user.command(Qt::Key_Z);
        QCOMPARE(user.source(), original);
    }
};

FAULTMAP_TEST(SourcePaneTest)
#include "source_pane_test.moc"
