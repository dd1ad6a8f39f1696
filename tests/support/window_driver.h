#pragma once

#include "app/window/main_window.h"
#include "widgets/canvas/canvas.h"

namespace faultmap::test {

/// Works the real window as a user does, by mouse and keyboard, and reads what it shows.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1500, 900});

    MainWindow& window() { return m_window; }
    Canvas& canvas() const { return *m_window.findChild<Canvas*>("canvas"); }
    const Cluster& cluster() { return m_window.workbench().study()->cluster(); }

    /// Waits until nothing is going on in the background.
    void settle();
    void drop(const QStringList& paths);
    Part part(const QString& reference);
    /// Where the part is drawn on the canvas.
    QPoint pointOf(const QString& reference);
    void click(const QString& reference);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void search(const QString& text);
    /// Clicks the visible button whose text begins so. Returns false if there is none.
    bool clickButton(const QString& text);
    /// Clicks a tab at the side of the window.
    void showPanel(const QString& title);

    /// All the visible words of the child widget with this object name.
    QString textOf(const QString& objectName) const;

private:
    MainWindow m_window;
};

} // namespace faultmap::test
