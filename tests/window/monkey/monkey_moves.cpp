#include "tests/window/monkey/monkey.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTabBar>
#include <QTest>

namespace faultmap::test {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtWarningMsg)

bool isControl(const QWidget& widget)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    return qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QAbstractItemView*>(&widget) ||
           qobject_cast<const QComboBox*>(&widget) || qobject_cast<const QTabBar*>(&widget) ||
           qobject_cast<const QLineEdit*>(&widget) || qobject_cast<const QAbstractSlider*>(&widget) ||
           qobject_cast<const Canvas*>(&widget) || (label && label->text().contains("<a "));
}

} // namespace

QPoint Monkey::pointIn(const QRect& rect)
{
    return rect.topLeft() + QPoint{below(std::max(1, rect.width())), below(std::max(1, rect.height()))};
}

void Monkey::click(QWidget& widget, QPoint at, Qt::MouseButton button)
{
    qCDebug(monkeyLog) << "click" << &widget << widget.property("text").toString().left(40) << at << button;
    const QPointer<QWindow> target = widget.window()->windowHandle();
    at = widget.mapTo(widget.window(), at);
    QTest::mousePress(target, button, {}, at);
    if (target)
        QTest::mouseRelease(target, button, {}, at);
}

void Monkey::press(QWidget& widget, QKeyCombination keys)
{
    qCDebug(monkeyLog) << "press" << QKeySequence(keys).toString() << &widget;
    const QPointer<QWindow> target = widget.window()->windowHandle();
    // Without a window manager, nothing gives the focus back after a dialog.
    if (!QApplication::activePopupWidget() && !widget.isActiveWindow()) {
        widget.activateWindow();
        QCoreApplication::processEvents();
    }
    if (target)
        QTest::keyPress(target, keys.key(), keys.keyboardModifiers());
    if (target)
        QTest::keyRelease(target, keys.key(), keys.keyboardModifiers());
}

void Monkey::actInWindow()
{
    constexpr std::size_t mostGpus = 256; // A template may be much larger, and a run would then be all waiting.
    const int roll = below(100);
    if (roll < 3 || (m_driver->cluster().gpus.size() > mostGpus && oneIn(2))) {
        const QString path = roll < 3 ? anyOf(m_inputs) : m_clusters.front();
        qCDebug(monkeyLog) << "open" << path;
        window().document().open({path});
    } else if (roll < 6) {
        changeFileOutside();
    } else if (roll < 13) {
        typeInSource();
    } else if (roll < 25) {
        press(window(), anyOf<QKeyCombination>({Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y,
                                                Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::Key_R,
                                                Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::Key_F5, Qt::Key_Tab, Qt::Key_Down,
                                                Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape}));
    } else if (roll < 43) {
        useCanvas();
    } else if (roll < 70) {
        useMenu();
    } else {
        const QList<QDockWidget*> docks = window().findChildren<QDockWidget*>();
        QDockWidget* dock = anyOf(docks);
        if (oneIn(2))
            dock->show();
        useControl(dock->isVisible() ? static_cast<QWidget&>(*dock) : window());
    }
}

void Monkey::actInPopup(QWidget& popup)
{
    const auto* menu = qobject_cast<QMenu*>(&popup);
    if (oneIn(5) || (menu && menu->isEmpty()))
        popup.close();
    else if (menu)
        click(popup, menu->actionGeometry(anyOf(menu->actions())).center());
    else
        press(popup, anyOf<QKeyCombination>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}));
}

void Monkey::actInDialog(QDialog& dialog)
{
    qCDebug(monkeyLog) << "in" << &dialog << dialog.windowTitle();
    auto* buttons = dialog.findChild<QDialogButtonBox*>();
    if (oneIn(8)) {
        dialog.reject();
    } else if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) {
        answer(*chooser);
    } else if (auto* url = dialog.findChild<QLineEdit*>("url")) {
        url->setText(m_server.url());
        dialog.findChild<QComboBox*>()->setCurrentIndex(1);
        dialog.accept();
    } else if (dialog.objectName() == "commandPalette") {
        // Not just any, since one would quit and another change the language.
        dialog.findChild<QLineEdit*>()->setText(anyOf<QString>({"undo", "recent", "sweep", "rules", "dark", "light"}));
        press(dialog, Qt::Key_Return);
    } else if (buttons && !buttons->buttons().isEmpty() && oneIn(4)) {
        QAbstractButton* button = anyOf(buttons->buttons());
        click(*button, button->rect().center());
    } else {
        useControl(dialog);
    }
}

void Monkey::answer(QFileDialog& dialog)
{
    QString path = anyOf(m_inputs);
    if (dialog.fileMode() == QFileDialog::Directory)
        path = m_folder.path("watched");
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = m_folder.path(anyOf<QString>({"<b>x a&b saved.", "saved."}) +
                             (dialog.defaultSuffix().isEmpty() ? "csv" : dialog.defaultSuffix()));
    qCDebug(monkeyLog) << "choose" << path;
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

void Monkey::useControl(QWidget& root)
{
    QList<QWidget*> controls = root.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != root.window() || !isControl(*each) ||
               each->visibleRegion().isEmpty();
    });
    if (controls.isEmpty())
        return;
    const QPointer<QWidget> control = anyOf(controls);
    if (auto* line = qobject_cast<QLineEdit*>(control); line && !qobject_cast<QAbstractSpinBox*>(line->parent())) {
        const auto text = anyOf<QString>({"", "1", "2", "5s", "50%", "n1", "a&b_host", "<b>x_host", "<b>x", "a&b"});
        qCDebug(monkeyLog) << "fill in" << line << text;
        line->setFocus();
        line->selectAll();
        line->insert(text);
        return;
    }
    click(*control, pointIn(control->visibleRegion().boundingRect()));
    if (control && control->isVisible() && qobject_cast<QAbstractItemView*>(control) && oneIn(2))
        press(*control, Qt::Key_Return);
}

void Monkey::useCanvas()
{
    Canvas& canvas = m_driver->canvas();
    if (!canvas.isVisible())
        return;
    // Most of a picture is background, so it aims at a box.
    QList<QPoint> points{pointIn(canvas.rect())};
    for (const Patch& patch : canvas.drawing().patches)
        for (const Box& box : patch.boxes)
            if (const QPoint at = canvas.viewport().map(box.rect.center()).toPoint(); canvas.rect().contains(at))
                points.append(at);
    const QPoint at = anyOf(points);
    const int roll = below(10);
    if (roll < 7) {
        click(canvas, at, roll < 5 ? Qt::LeftButton : Qt::RightButton);
        return;
    }
    qCDebug(monkeyLog) << "hover or drag" << at;
    QWindow* target = window().windowHandle();
    const QPoint from = canvas.mapTo(&window(), at);
    const QPoint to = canvas.mapTo(&window(), pointIn(canvas.rect()));
    QTest::mouseMove(target, from);
    if (roll == 9) {
        QTest::mousePress(target, Qt::LeftButton, {}, from);
        QTest::mouseMove(target, to);
        QTest::mouseRelease(target, Qt::LeftButton, {}, to);
    }
}

void Monkey::useMenu()
{
    // Help and the submenus of samples and recent files lead out of the monkey's folder.
    QList<QAction*> actions;
    for (const QAction* title : window().menuBar()->actions().first(window().menuBar()->actions().size() - 1)) {
        QMenu* menu = title->menu();
        emit menu->aboutToShow();
        actions += menu->actions();
    }
    actions.removeIf([](const QAction* each) {
        return each->isSeparator() || each->menu() || !each->isEnabled() || each->text().remove('&') == "Quit";
    });
    QAction* action = anyOf(actions);
    qCDebug(monkeyLog) << "menu" << action->text();
    action->trigger();
}

void Monkey::typeInSource()
{
    auto* pane = window().findChild<QPlainTextEdit*>("sourceText");
    if (!pane->isVisible()) {
        press(window(), Qt::CTRL | Qt::Key_U);
        return;
    }
    pane->setFocus();
    QTextCursor cursor = pane->textCursor();
    cursor.setPosition(below(pane->document()->characterCount()));
    // Mostly a comment, which leaves the file valid.
    const bool isHarmless = !oneIn(4);
    if (isHarmless)
        cursor.movePosition(QTextCursor::EndOfBlock);
    pane->setTextCursor(cursor);
    qCDebug(monkeyLog) << "type at" << cursor.position();
    QTest::keyClicks(pane, isHarmless ? " #x" : anyOf<QString>({"1", "x", ":"}));
    if (oneIn(3))
        QTest::keyClick(pane, anyOf<Qt::Key>({Qt::Key_Return, Qt::Key_Backspace}));
}

void Monkey::changeFileOutside()
{
    const QString name = QFileInfo(m_clusters.front()).fileName();
    QByteArray text = contentsOf(dataFile("awkward/names.yaml"));
    const int roll = below(6);
    qCDebug(monkeyLog) << "change outside" << roll;
    if (roll == 0) {
        QFile::remove(m_clusters.front());
        return;
    }
    if (roll == 1)
        text.truncate(below(text.size()));
    else if (roll == 2) // Every id changes.
        text.replace("\nhosts:\n", "\nhosts:\n  - {name: extra, type: \"<b>x</b>\"}\n");
    else if (roll == 3)
        text.replace("%1_", "renamed_");
    else if (roll == 4)
        text.truncate(text.indexOf("tenants:"));
    m_folder.write(name, text);
}

} // namespace faultmap::test
