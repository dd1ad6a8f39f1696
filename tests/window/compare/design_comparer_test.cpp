#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace faultmap::test;

class DesignComparerTest : public QObject {
    Q_OBJECT

    static QString shown(const WindowDriver& driver) { return driver.textOf("designComparison"); }

    static void chooseFile(WindowDriver& driver, const QString& path)
    {
        auto* chooser = driver.window().findChild<QFileDialog*>();
        QVERIFY(chooser);
        auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        driver.settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void comparesWithAFileSwapsAndCopies()
    {
        WindowDriver driver({1366, 768});
        driver.drop({dataFile("designs/dual-tor.yaml")});
        driver.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        chooseFile(driver, dataFile("designs/single-tor.yaml"));
        QVERIFY2(shown(driver).contains("B loses 15.4 fewer GPU-hours"), qPrintable(shown(driver)));

        auto* table = driver.window().findChild<QWidget*>("designComparison")->findChild<QTreeWidget*>();
        table->setCurrentItem(table->findItems("Leaves", Qt::MatchExactly | Qt::MatchRecursive).value(0));
        QVERIFY2(shown(driver).contains("leaf1a dead"), qPrintable(shown(driver)));

        QVERIFY(driver.clickButton("&Swap"));
        QVERIFY(shown(driver).contains("B loses 15.4 more GPU-hours"));
        QVERIFY(driver.clickButton("Copy as &Text"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("✗ worse"));
        QVERIFY(driver.clickButton("Copy as &CSV"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("Hardware,Cables,,96,48,-48,"));

        const ScratchFolder folder;
        QVERIFY(driver.clickButton("Another &File"));
        chooseFile(driver, folder.write("<b>bad.yaml", "faultmap: 1\nhosts:\n  - {name: h, type: nowhere}\n"));
        QVERIFY2(shown(driver).contains("<b>bad.yaml:3:"), qPrintable(shown(driver)));
        QVERIFY(!shown(driver).contains("GPU-hours"));
    }

    void tellsWhatAnEditBought()
    {
        const ScratchFolder folder;
        WindowDriver driver({1366, 768});
        driver.drop({folder.write("plan.yaml", contentsOf(dataFile("designs/single-tor.yaml")))});
        QByteArray edited = contentsOf(dataFile("designs/dual-tor.yaml"));
        driver.window().document().edit(edited.toStdString(), "two leaves");
        driver.settle();
        driver.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY2(shown(driver).contains("A is plan.yaml as saved. B is plan.yaml as edited."),
                 qPrintable(shown(driver)));
        QVERIFY(shown(driver).contains("2 switches and 48 cables."));

        driver.window().document().edit(edited.replace("count: 4", "count: 2").toStdString(), "fewer uplinks");
        driver.settle();
        QVERIFY(shown(driver).contains("2 switches and 32 cables."));

        driver.window().document().edit("hosts: [", "a slip");
        driver.settle();
        QVERIFY(shown(driver).contains("The source has errors"));
        driver.window().document().edit(edited.toStdString(), "mend it");
        driver.settle();
        QVERIFY(!shown(driver).contains("The source has errors"));

        QVERIFY(!driver.window().document().save());
        auto* other = driver.window().findChild<QWidget*>("designComparison")->findChild<QComboBox*>();
        QTest::keyClick(other, Qt::Key_Down);
        driver.settle();
        QVERIFY2(shown(driver).contains("the same hardware"), qPrintable(shown(driver)));
    }
};

FAULTMAP_TEST(DesignComparerTest)
#include "design_comparer_test.moc"
