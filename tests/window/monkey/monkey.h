#pragma once

#include "tests/support/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/window_driver.h"

#include <QRandomGenerator>

class QDialog;
class QFileDialog;

namespace faultmap::test {

/// Works the window at random, and never waits for it. It names no file outside its own folder, and no server but its
/// own. The seed fixes its choices, but not how far the background work has come at each.
class Monkey {
public:
    explicit Monkey(quint32 seed);
    ~Monkey();

    MainWindow& window() { return m_driver->window(); }
    void play(int steps);
    /// Closes every dialog, and waits until nothing is going on. False if that never comes.
    bool calmDown();
    /// Starts work, and closes the window on it.
    void leaveInMidWork();

    /// The text with which the open cluster was opened.
    const std::string& firstText() const { return m_firstText; }
    /// Names that were shown as markup at some step.
    const QStringList& misread() const { return m_misread; }
    int stepsWhileBusy() const { return m_stepsWhileBusy; }

private:
    void step();
    void actInWindow();
    void actInDialog(QDialog& dialog);
    void actInPopup(QWidget& popup);
    void answer(QFileDialog& dialog);
    void useControl(QWidget& root);
    void useCanvas();
    void useMenu();
    void typeInSource();
    void changeFileOutside();
    void click(QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton);
    void press(QWidget& widget, QKeyCombination keys);

    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    template <class Item>
    Item anyOf(const QList<Item>& items)
    {
        return items[below(items.size())];
    }
    QPoint pointIn(const QRect& rect);

    QRandomGenerator m_random;
    ScratchFolder m_folder;
    QStringList m_clusters;
    QStringList m_inputs;
    MockServer m_server;
    std::unique_ptr<WindowDriver> m_driver;
    QTimer m_nudge;
    int m_loopLevel = 0; ///< That of the innermost step.
    bool m_isCalming = false;
    int m_document = 0;
    std::string m_firstText;
    QStringList m_misread;
    int m_stepsWhileBusy = 0;
};

} // namespace faultmap::test
