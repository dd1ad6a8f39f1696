#pragma once

#include "app/window/workbench.h"
#include "widgets/canvas/canvas.h"

#include <QTimer>

class QMenu;

namespace faultmap {

/// Joins the canvas to the workbench: shows its frames, and turns clicks and hovering into faults and questions.
class DiagramArea : public Canvas {
    Q_OBJECT

public:
    DiagramArea(Workbench& workbench, QWidget* parent = nullptr);

    void setFailsOnClick(bool fails) { m_failsOnClick = fails; }
    /// Selects the parts and brings them into sight, in another view if this one does not show them.
    void goTo(const std::vector<Part>& parts);
    void showFaultMenu(const std::vector<Part>& parts, QPoint globalPosition);
    void showSelectionMenu();

signals:
    /// The user asked about a part, rather than failing it.
    void inspectRequested();
    /// The menu of these parts is about to open, and may be added to.
    void menuOpening(QMenu* menu, const std::vector<faultmap::Part>& parts);

private:
    void showFrame(const Frame& before);
    void showSelection();
    void act(const Pick& hit);
    void hover(const std::optional<Pick>& hit);
    void showPreview(const Inspection& inspection);
    void revealSought();

    Workbench& m_workbench;
    bool m_failsOnClick = true;
    QTimer m_hoverDelay;
    std::vector<Part> m_hovered;
    Part m_sought;
};

} // namespace faultmap
