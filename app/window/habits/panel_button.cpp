#include "app/window/habits/panel_button.h"

#include <QAction>
#include <QDockWidget>

namespace faultmap {

PanelButton::PanelButton(QDockWidget& dock)
{
    setObjectName("tab");
    setDefaultAction(dock.toggleViewAction());
    setFocusPolicy(Qt::TabFocus);
    connect(dock.toggleViewAction(), &QAction::toggled, this, &PanelButton::follow);
}

void PanelButton::setHasContent(const QDockWidget& dock, bool has)
{
    for (QObject* user : dock.toggleViewAction()->associatedObjects()) {
        if (auto* button = dynamic_cast<PanelButton*>(user)) {
            button->m_hasContent = has;
            button->follow();
        }
    }
}

void PanelButton::follow()
{
    setVisible(m_hasContent || defaultAction()->isChecked());
}

} // namespace faultmap
