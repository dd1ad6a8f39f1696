#pragma once

#include <QToolButton>

class QDockWidget;

namespace faultmap {

/// Opens and closes a panel from the status bar. It gives up its room while the panel is closed and has nothing.
class PanelButton : public QToolButton {
public:
    explicit PanelButton(QDockWidget& dock);

    /// For the button of this dock, wherever it is in the dock's window.
    static void setHasContent(const QDockWidget& dock, bool has);

private:
    void follow();

    bool m_hasContent = true;
};

} // namespace faultmap
