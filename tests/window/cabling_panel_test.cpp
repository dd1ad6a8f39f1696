#include "widgets/panels/cabling_panel.h"

#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QTest>
#include <QTreeView>

using namespace faultmap;

class CablingPanelTest : public QObject {
    Q_OBJECT

    static QString simulated(const char* name) { return test::dataFile(QString("ibnetdiscover/sim-") + name); }

private slots:
    void aMissingCableIsListedFoundAndObserved()
    {
        const test::ScratchFolder folder;
        const QString dump = folder.write("now.txt", test::contentsOf(simulated("after.txt")));
        test::WindowDriver user;
        Document& document = user.window().document();
        Workbench& workbench = user.window().workbench();
        document.open({simulated("plan.yaml")});
        document.layOver({dump});
        user.settle();

        const auto* panel = user.window().findChild<CablingPanel*>();
        QVERIFY(panel->isVisible());
        QVERIFY(user.textOf("cabling").contains("1 missing"));
        QVERIFY(user.textOf("banner").contains("Observed"));
        QVERIFY(panel->model().asCsv().contains("missing,\"leaf2 – spine1, 200G\","));

        const auto* table = panel->findChild<QTreeView*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(panel->model().index(0, 1)).center());
        user.settle();
        QCOMPARE(workbench.selection(), std::vector{user.part("leaf2--spine1#2")});

        user.press(Qt::Key_Escape);
        QCOMPARE(workbench.faultsInForce().size(), 1U);

        document.layOver({folder.write("empty.txt", "nothing\n")});
        user.settle();
        QCOMPARE(workbench.faultsInForce().size(), 1U);

        folder.write("now.txt", test::contentsOf(simulated("before.txt")));
        document.reload();
        user.settle();
        QVERIFY(user.textOf("cabling").contains("all 48 match"));
        QVERIFY(workbench.faultsInForce().empty());

        document.layOver({simulated("after.txt")});
        user.settle();
        QCOMPARE(workbench.faultsInForce().size(), 1U);
        document.closeDumps();
        user.settle();
        QVERIFY(workbench.faultsInForce().empty());
        QVERIFY(!panel->isVisible());
    }
};

FAULTMAP_TEST(CablingPanelTest)
#include "cabling_panel_test.moc"
