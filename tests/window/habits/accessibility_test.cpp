#include "app/window/window_command.h"
#include "tests/support/registry.h"
#include "tests/window/habits/window_tour.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSet>
#include <QTabBar>
#include <QTest>

using namespace faultmap;

class AccessibilityTest : public QObject {
    Q_OBJECT

    /// Such as the arrows of a spin box, or the text of a list that can be typed in.
    static bool isPartOfAControl(const QWidget* widget)
    {
        const QWidget* parent = widget->parentWidget();
        const auto* area = qobject_cast<const QAbstractScrollArea*>(parent);
        return qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent) ||
               qobject_cast<const QLineEdit*>(parent) || qobject_cast<const QTabBar*>(parent) ||
               (area && area->viewport() == widget) || qobject_cast<const QScrollBar*>(widget) ||
               qobject_cast<const QHeaderView*>(widget) || qobject_cast<const QTabBar*>(widget);
    }

    static QList<QWidget*> controlsOf(const QWidget& top)
    {
        QList<QWidget*> controls = top.findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* widget) {
            const bool isWorked = (widget->focusPolicy() & Qt::TabFocus) != 0 || widget->inherits("QAbstractButton");
            return !isWorked || !widget->isVisible() || widget->window() != &top || widget->focusProxy() ||
                   isPartOfAControl(widget);
        });
        return controls;
    }

    /// What a screen reader calls it. Qt gives a list's present choice as its name, which does not say what it is for.
    static QString spokenNameOf(QWidget* control)
    {
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(control);
        if (!qobject_cast<QComboBox*>(control))
            return accessible->text(QAccessible::Name);
        const auto labels = accessible->relations(QAccessible::Label);
        return labels.isEmpty() ? control->accessibleName() : labels.front().first->text(QAccessible::Name);
    }

    static QStringList flawsOf(const QWidget& top)
    {
        QStringList flaws;
        const QSize needed = top.minimumSizeHint().expandedTo(top.size());
        if (needed.boundedTo(test::WindowTour::laptop) != needed)
            flaws << QStringLiteral("takes %1x%2").arg(needed.width()).arg(needed.height());
        for (QWidget* control : controlsOf(top)) {
            const QString name = spokenNameOf(control);
            const QString which = QStringLiteral("%1 \"%2\" in %3 ")
                                      .arg(control->metaObject()->className(), control->objectName() + name.left(30),
                                           control->parentWidget()->metaObject()->className());
            if (std::ranges::none_of(name, [](QChar letter) { return letter.isLetter(); }))
                flaws << which + "has no name";
            if ((control->focusPolicy() & Qt::TabFocus) == 0 && control->isEnabled())
                flaws << which + "cannot be reached by Tab";
            if (control->inherits("QAbstractButton") && control->width() < control->sizeHint().width())
                flaws << which + "is cut";
            const auto* text = qobject_cast<QPlainTextEdit*>(control);
            if (text && qobject_cast<const QDialog*>(&top) && !text->isReadOnly() && !text->tabChangesFocus())
                flaws << which + "keeps the Tab key";
        }
        return flaws;
    }

    static QSet<QString> dialogClassesInTheSource()
    {
        static const QRegularExpression declaration(R"(class (\w+) : public QDialog\b)");
        QSet<QString> classes;
        for (const char* folder : {"app", "widgets"})
            for (QDirIterator header(test::projectFile(folder), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 header.hasNext();)
                for (const auto& match : declaration.globalMatch(QString(test::contentsOf(header.next()))))
                    classes.insert("faultmap::" + match.captured(1));
        return classes;
    }

    /// For looking through by eye.
    static void keepPictures(const QString& stop, test::WindowDriver& user, QWidget& top)
    {
        const QString folder = qEnvironmentVariable("FAULTMAP_PICTURES");
        if (folder.isEmpty())
            return;
        for (const QString& theme : QStringList{"Dark", "Light"}) {
            test::menuAction(user.window(), theme).trigger();
            QTest::qWait(100);
            user.settle();
            top.grab().save(QDir(folder).filePath(theme + ' ' + stop + ".png"));
        }
    }

private slots:
    void initTestCase() { styleApplication(); }

    void everyControlIsNamedReachableAndWholeOnALaptop()
    {
        QStringList flaws;
        QSet<QString> unseen = dialogClassesInTheSource();
        QVERIFY(unseen.size() >= 12);
        test::WindowTour tour([&](const QString& stop, QWidget& top) {
            unseen.remove(top.metaObject()->className());
            for (const QString& flaw : flawsOf(top))
                flaws << stop + ": " + flaw;
            keepPictures(stop, tour, top);
        });
        tour.run();
        for (const QString& dialog : std::as_const(unseen))
            flaws << dialog + " is not on the tour";
        for (const QString& flaw : std::as_const(flaws))
            qInfo("%s", qPrintable(flaw));
        QCOMPARE(flaws.size(), 0);
    }

    void anUnnamedControlIsNoticed()
    {
        QDialog dialog;
        auto* field = new QLineEdit(&dialog);
        dialog.show();
        QVERIFY(flawsOf(dialog).value(0).endsWith("has no name"));
        (new QLabel("Name", &dialog))->setBuddy(field);
        QCOMPARE(flawsOf(dialog), QStringList());
    }

    void noKeyHasTwoMeanings()
    {
        test::WindowDriver user;
        QSet<QKeySequence> shortcuts;
        QList<QList<QAction*>> menus{user.window().menuBar()->actions()};
        while (!menus.isEmpty()) {
            QSet<QKeySequence> mnemonics;
            for (const QAction* action : menus.takeFirst()) {
                if (action->menu())
                    menus.append(action->menu()->actions());
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                mnemonics.insert(mnemonic);
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(!shortcuts.contains(key), qPrintable(key.toString()));
                    shortcuts.insert(key);
                }
            }
        }
        QVERIFY(shortcuts.contains(QKeySequence::Save));
    }
};

FAULTMAP_TEST(AccessibilityTest)
#include "accessibility_test.moc"
