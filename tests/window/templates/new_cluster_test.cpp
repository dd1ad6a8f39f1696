#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QDialog>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>

using namespace faultmap;

class NewClusterTest : public QObject {
    Q_OBJECT

    static QDialog* dialogIn(test::WindowDriver& user) { return user.window().findChild<QDialog*>("newCluster"); }

    static void chooseTemplate(test::WindowDriver& user, const QString& title)
    {
        auto* list = dialogIn(user)->findChild<QListWidget*>("templateKinds");
        QListWidgetItem* item = list->findItems(title, Qt::MatchExactly).front();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
        user.settle();
    }

    static QSpinBox* typeGpus(test::WindowDriver& user, const QString& text)
    {
        auto* box = dialogIn(user)->findChild<QSpinBox*>("templateGpus");
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
        return box;
    }

private slots:
    void theWelcomeScreenLeadsToAnUntitledDesignWithItsLoad()
    {
        test::WindowDriver user({1366, 700});
        QVERIFY(user.clickButton("New Cluster"));
        QVERIFY(dialogIn(user)->height() <= 700);
        QVERIFY(user.textOf("templateOutcome").contains("48: 32 leaves and 16 spines"));
        chooseTemplate(user, "NVL72");
        QVERIFY(user.textOf("templateOutcome").contains("576, in 144 hosts"));
        QVERIFY(locate(dialogIn(user)->findChild<Canvas*>()->drawing(), SwitchId(0)));
        QTest::keyClick(dialogIn(user)->findChild<QAbstractButton*>("templateLoad"), Qt::Key_Space);
        QVERIFY(user.clickButton("&Create"));
        QVERIFY(!dialogIn(user)->isVisible());
        QVERIFY(user.cluster().name == "nvl72-576");
        QCOMPARE(user.cluster().services.size(), 1U);
        QVERIFY(user.window().findChild<Canvas*>("canvas")->isVisible());
    }

    void anImpossibleSizeOffersTheNearestOnes()
    {
        test::WindowDriver user;
        user.press(Qt::Key_N, Qt::ControlModifier);
        QSpinBox* gpus = typeGpus(user, "700");
        user.settle();
        const QString refusal = user.textOf("templateOutcome");
        QVERIFY2(refusal.contains("512 GPUs") && refusal.contains("768 GPUs"), qPrintable(refusal));
        user.clickButton("&Create");
        QVERIFY(dialogIn(user)->isVisible());

        // The first link from the left, on the second line.
        auto* outcome = dialogIn(user)->findChild<QWidget*>("templateOutcome");
        for (int x = 0; x < 400 && gpus->value() == 700; x += 10) {
            for (int y = 0; y < 60; y += 6)
                QTest::mouseClick(outcome, Qt::LeftButton, {}, {x, y});
            user.settle();
        }
        QCOMPARE(gpus->value(), 512);
        QVERIFY(user.textOf("templateOutcome").contains("16 leaves and 8 spines"));
        QTest::keyClick(gpus, Qt::Key_Up);
        QCOMPARE(gpus->value(), 768);
        chooseTemplate(user, "Dual ToR");
        QCOMPARE(gpus->value(), 768);
    }

    void createWaitsForTheSizeThatWasJustTyped()
    {
        test::WindowDriver user;
        QVERIFY(user.clickButton("New Cluster"));
        QTest::keyClick(typeGpus(user, "256"), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.cluster().gpus.size(), 256U);
    }
};

FAULTMAP_TEST(NewClusterTest)
#include "new_cluster_test.moc"
