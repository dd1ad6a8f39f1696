#include "tests/support/window_driver.h"

#include "model/cluster/references.h"
#include "widgets/panels/linked_text.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTreeView>

namespace faultmap::test {

WindowDriver::WindowDriver(QSize size)
{
    m_window.resize(size);
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open.");
}

void WindowDriver::settle()
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !m_window.isBusy(); }, 120'000))
        qFatal("The window stayed busy.");
    QCoreApplication::processEvents();
}

void WindowDriver::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    const QPoint at = m_window.rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window.windowHandle(), &release);
    settle();
}

Part WindowDriver::part(const QString& reference)
{
    const auto parts = resolveReference(cluster(), reference.toStdString());
    if (!parts)
        qFatal("%s", parts.error().text().c_str());
    return parts->front();
}

QPoint WindowDriver::pointOf(const QString& reference)
{
    const std::optional<Located> found = locate(canvas().drawing(), part(reference));
    if (!found)
        qFatal("%s is not drawn.", qPrintable(reference));
    return found ? canvas().viewport().map(found->hit.rect.center()).toPoint() : QPoint();
}

void WindowDriver::click(const QString& reference)
{
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, pointOf(reference));
    settle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
    settle();
}

void WindowDriver::search(const QString& text)
{
    press(Qt::Key_K, Qt::ControlModifier);
    QWidget* box = m_window.focusWidget();
    QTest::keyClicks(box, text);
    settle(); // The list of matches must have opened before it is closed, or it takes the focus afterwards.
    QTest::keyClick(box, Qt::Key_Return);
    // Without a window manager, nothing gives the focus back when the list of matches closes.
    m_window.activateWindow();
    if (!QTest::qWaitFor([this] { return QGuiApplication::focusWindow() == m_window.windowHandle(); }))
        qFatal("The window did not get the focus back.");
    settle();
}

bool WindowDriver::clickButton(const QString& text)
{
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return true;
        }
    }
    return false;
}

void WindowDriver::showPanel(const QString& title)
{
    auto* tabs = m_window.findChild<QWidget*>("sideDock")->findChild<QTabBar*>();
    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->tabText(tab) == title)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    settle();
}

QString WindowDriver::textOf(const QString& objectName) const
{
    auto* root = m_window.findChild<QWidget*>(objectName);
    QStringList words;
    for (QWidget* widget : root->findChildren<QWidget*>() + QList{root}) {
        if (!widget->isVisible())
            continue;
        words.append(widget->accessibleName());
        if (const auto* label = qobject_cast<QLabel*>(widget))
            words.append(label->textFormat() == Qt::RichText
                             ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                             : label->text());
        if (const auto* button = qobject_cast<QAbstractButton*>(widget))
            words.append(button->text());
        if (const auto* table = qobject_cast<QTreeView*>(widget))
            for (int row = 0; row < table->model()->rowCount(); ++row)
                for (int column = 0; column < table->model()->columnCount(); ++column)
                    words.append(table->model()->index(row, column).data().toString());
    }
    return words.join('\n').remove(QChar(0x200b));
}

} // namespace faultmap::test
