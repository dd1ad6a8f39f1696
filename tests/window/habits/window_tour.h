#pragma once

#include "tests/support/files.h"
#include "tests/support/window_driver.h"

namespace faultmap::test {

/// The action of the window's menus with this text, without its mnemonic.
QAction& menuAction(const QMainWindow& window, const QString& text);

/// Opens every panel and dialog on a laptop's screen, one after another, with something in each.
class WindowTour : public WindowDriver {
public:
    /// What 1366×768 leaves under a title bar and a desktop's panel.
    static constexpr QSize laptop{1366, 700};
    /// `top` is the main window or a dialog.
    using Visit = std::function<void(const QString& stop, QWidget& top)>;

    explicit WindowTour(Visit visit);
    void run();

private:
    void visitDesign();
    void visitIncident();
    void visitImport();

    void choose(const QString& action);
    void stopAt(const QString& stop);
    /// Visits the dialog that `open` brings up, and closes it. `within` runs in between.
    void stopAtDialog(const QString& stop, const std::function<void()>& open, const std::function<void()>& within = {});
    void stopAtMenuDialog(const QString& action);
    void visitPages(const QString& stop, QWidget& top, QWidget& holder);

    Visit m_visit;
    ScratchFolder m_folder;
};

} // namespace faultmap::test
