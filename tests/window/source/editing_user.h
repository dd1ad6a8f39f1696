#pragma once

#include "tests/support/files.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTest>

namespace faultmap::test {

/// A user with a copy of Atlas of their own, open in the window.
class EditingUser : public WindowDriver {
public:
    static QByteArray atlas() { return contentsOf(projectFile("samples/atlas.yaml")); }

    explicit EditingUser(const QByteArray& contents = atlas()) : path(folder.write("mine.yaml", contents))
    {
        QObject::connect(&m_answering, &QTimer::timeout, &m_answering, [this] { answerDialog(); });
        m_answering.start(10);
        drop({path});
    }

    Document& document() { return window().document(); }
    QByteArray source() { return QByteArray::fromStdString(document().source()); }
    QPlainTextEdit& pane() { return *window().findChild<QPlainTextEdit*>("sourceText"); }

    /// As a form does.
    void edit(const QByteArray& old, const QByteArray& now)
    {
        document().edit(source().replace(old, now).toStdString(), "edit");
        settle();
    }
    /// Opens the pane, and selects the first place that says so.
    void selectText(const QString& text)
    {
        if (!pane().isVisible())
            press(Qt::Key_U, Qt::ControlModifier);
        pane().setFocus();
        pane().setTextCursor(pane().document()->find(text));
    }
    /// Through the window, so that its shortcuts have their chance.
    void type(const QByteArray& keys)
    {
        for (const char key : keys)
            QTest::keyClick(window().windowHandle(), key);
        settle();
    }
    /// Chooses the menu entry with this text. Returns false if there is none.
    bool choose(const QString& entry)
    {
        for (const QMenu* menu : window().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->text().remove('&') == entry) {
                    action->trigger();
                    return true;
                }
            }
        }
        return false;
    }
    /// Without a window manager, nothing gives the focus back after a dialog.
    void command(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
    {
        window().activateWindow();
        if (!QTest::qWaitForWindowActive(&window()))
            qFatal("The window did not get the focus back.");
        press(key, modifiers);
    }

    ScratchFolder folder;
    QString path;
    /// For the next dialogs: the text of a button, or else what to type.
    QStringList answers;
    int unexpectedDialogs = 0;

private:
    void answerDialog()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (answers.isEmpty()) {
            ++unexpectedDialogs;
            dialog->reject();
            return;
        }
        // The answer may lead to another dialog before it returns.
        QTimer::singleShot(0, dialog, [dialog, answer = answers.takeFirst()] {
            for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>())
                if (button->text().remove('&') == answer)
                    return button->click();
            dialog->findChild<QLineEdit*>()->setText(answer);
            QMetaObject::invokeMethod(dialog, "accept");
        });
    }

    QTimer m_answering;
};

} // namespace faultmap::test
