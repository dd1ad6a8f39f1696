#include "app/window/habits/user_folders.h"
#include "tests/support/registry.h"
#include "tests/window/habits/window_tour.h"
#include "widgets/canvas/appearance.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

using namespace faultmap;

class HabitsTest : public QObject {
    Q_OBJECT

    /// One run of the program, by a user whose settings are in this folder.
    struct Run : test::WindowDriver {
        explicit Run(const test::ScratchFolder& home) : WindowDriver(test::WindowTour::laptop)
        {
            window().keepHabitsIn({home.path("settings"), home.path("recovery")});
            settle();
        }
        void choose(const QString& action)
        {
            test::menuAction(window(), action).trigger();
            settle();
        }
        QList<QAction*> recent()
        {
            QMenu* menu = test::menuAction(window(), "Open Recent").menu();
            emit menu->aboutToShow();
            return menu->actions();
        }
        QDockWidget& dock(const QString& name) { return *window().findChild<QDockWidget*>(name + "Dock"); }
    };

    static QString atlas() { return test::projectFile("samples/atlas.yaml"); }

private slots:
    void initTestCase() { styleApplication(); }
    void cleanup() { QApplication::setPalette(QPalette()); }

    void recentFilesAreSharedForgottenAndCleared()
    {
        const test::ScratchFolder home;
        const QByteArray text = "faultmap: 1\nswitches: [{name: leaf}]\n";
        {
            Run one(home);
            Run other(home);
            one.drop({home.write("first.yaml", text)});
            other.drop({home.write("r&d, 二.yaml", text)});
            other.drop({home.write("broken.yaml", "faultmap: 1\nhosts: [")});
            other.choose("atlas");
        }
        Run user(home);
        QCOMPARE(user.recent().size(), 4);
        QVERIFY(user.recent()[0]->text().startsWith("&1 r&&d, 二.yaml"));
        QVERIFY(user.clickButton("first.yaml"));
        QCOMPARE(user.window().document().files().path, home.path("first.yaml"));

        QFile::remove(home.path("r&d, 二.yaml"));
        user.recent()[1]->trigger();
        QVERIFY(user.textOf("toast").contains("no longer there"));
        QCOMPARE(user.recent().size(), 3);
        user.recent().back()->trigger();
        QVERIFY(!Run(home).textOf("welcome").contains("recent"));
    }

    void theLayoutIsKeptAndReset()
    {
        const test::ScratchFolder home;
        int dragged = 0;
        {
            Run user(home);
            user.drop({atlas()});
            user.choose("Rules");
            const QPoint line = user.dock("side").pos() + QPoint(-1, 50);
            const int before = user.dock("side").width();
            QWindow* window = user.window().windowHandle();
            QTest::mousePress(window, Qt::LeftButton, {}, line);
            QTest::mouseMove(window, line + QPoint(40, 0));
            QTRY_COMPARE(user.dock("side").width(), before - 40);
            QTest::mouseRelease(window, Qt::LeftButton, {}, line + QPoint(40, 0));
            dragged = user.dock("side").width();
            user.window().close();
        }
        Run(home).window().close(); // A run that ends on the welcome screen changes nothing.
        Run user(home);
        QVERIFY(!user.dock("rules").isVisible());
        user.drop({atlas()});
        QVERIFY(user.dock("rules").isVisible());
        QCOMPARE(user.dock("side").width(), dragged);
        user.choose("Hide or Show All Panels");
        QCOMPARE(user.canvas().width(), user.window().width());
        user.choose("Hide or Show All Panels");
        QVERIFY(user.dock("rules").isVisible());
        user.choose("Reset the Layout");
        QVERIFY(!user.dock("rules").isVisible());
        QCOMPARE(user.dock("side").width(), dragged + 40);
    }

    void aLiveSwitchToDarkLooksLikeADarkStartAndExportsStayLight()
    {
        const test::ScratchFolder home;
        const auto work = [](Run& user) {
            user.drop({atlas(), test::projectFile("samples/incidents/two-faults")});
            user.choose("Sweep Every Failure");
            user.choose("Source");
        };
        const auto picture = [](Run& user) {
            user.settle();
            user.canvas().setFocus();
            user.window().findChild<QWidget*>("toast")->hide();
            return user.window().grab().toImage();
        };
        const auto exported = [](Run& user) {
            user.choose("Copy the View as a Picture");
            return QApplication::clipboard()->image();
        };
        QImage switched;
        {
            Run user(home);
            work(user);
            const QImage light = exported(user);
            user.choose("Dark");
            QVERIFY(!light.isNull() && exported(user) == light);
            switched = picture(user);
            QVERIFY(switched.pixelColor(switched.width() - 3, 90).lightness() < 60);
            QCOMPARE(QDialog(&user.window()).palette().window(), user.window().palette().window());
        }
        cleanup();
        Run user(home);
        work(user);
        const QImage started = picture(user);
        if (const QString folder = qEnvironmentVariable("FAULTMAP_PICTURES"); !folder.isEmpty())
            QVERIFY(started.save(folder + "/started dark.png") && switched.save(folder + "/switched to dark.png"));
        QVERIFY(started == switched);
        user.choose("System");
        QVERIFY(desktopTheme() == Theme::Light);
    }

    void thePaletteRunsACommandByItsWords()
    {
        const test::ScratchFolder home;
        Run user(home);
        user.drop({atlas()});
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* sought = user.window().findChild<QDialog*>("commandPalette")->findChild<QLineEdit*>();
        QTest::keyClicks(sought, "view rails");
        QTest::keyClick(sought, Qt::Key_Return);
        user.settle();
        QVERIFY(user.window().workbench().view() == View::Rails);
    }

    void theKeyboardFailsAPartAndPicksHosts()
    {
        const test::ScratchFolder home;
        Run user(home);
        user.drop({atlas()});
        user.search("leaf3-0");
        user.press(Qt::Key_Right);
        QVERIFY2(user.textOf("toast").contains("leaf3-1"), qPrintable(user.textOf("toast")));
        user.press(Qt::Key_Return);
        QVERIFY(user.window().workbench().faultsInForce() == Faults({Fault{{user.part("leaf3-1")}, Fail{}}}));
        user.press(Qt::Key_Escape);

        user.search("gpu30/gpu0");
        user.press(Qt::Key_J, Qt::ControlModifier);
        user.press(Qt::Key_F6);
        QVERIFY(user.canvas().hasFocus());
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Space})
            user.press(key);
        QCOMPARE(user.window().findChild<QLineEdit*>("gpus")->text(), "gpu[30-31]");
        QVERIFY(user.window().workbench().faultsInForce().empty());
    }

    void tabGoesRoundEveryButton()
    {
        const test::ScratchFolder home;
        Run user(home);
        user.drop({atlas()});
        user.choose("Rules");
        user.click("leaf3-0");
        QList<QAbstractButton*> left = user.window().findChildren<QAbstractButton*>();
        left.removeIf([](const QWidget* button) {
            return !button->isVisible() || !button->isEnabled() || button->parent()->inherits("QLineEdit");
        });
        QVERIFY(left.size() > 20);
        for (int presses = 0; presses == 0 || !user.canvas().hasFocus(); ++presses) {
            QVERIFY(presses < 300);
            QTest::keyClick(user.window().windowHandle(), Qt::Key_Tab);
            left.removeAll(user.window().focusWidget());
        }
        QVERIFY2(left.isEmpty(), left.isEmpty() ? "" : qPrintable(left.front()->text()));
    }

    void aLongMessageIsShownWhole()
    {
        const test::ScratchFolder home;
        Run user(home);
        user.drop({atlas()});
        emit user.window().document().notice(QString("A long message. ").repeated(20));
        user.settle();
        const auto* message = user.window().findChild<QLabel*>("message");
        QVERIFY(message->height() >= message->heightForWidth(message->width()));
        QCOMPARE(message->visibleRegion().boundingRect(), message->rect());
    }
};

FAULTMAP_TEST(HabitsTest)
#include "app/window/window_command.h"
#include "habits_test.moc"
