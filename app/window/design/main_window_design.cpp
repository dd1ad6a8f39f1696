#include "app/window/main_window.h"

#include "app/window/design/compare/design_comparer.h"
#include "app/window/design/drills/drill_keeper.h"
#include "app/window/design/forms/workload_editor.h"
#include "app/window/design/place/placer.h"
#include "app/window/design/reports/reporter.h"
#include "app/window/design/rules/rule_checker.h"
#include "app/window/design/source/source_editor.h"
#include "app/window/design/templates/new_design.h"
#include "app/window/diagram_area.h"
#include "app/window/habits/panel_layout.h"
#include "app/window/live_bar.h"

#include <QDockWidget>
#include <QMenu>

namespace faultmap {

void MainWindow::addDesignTools()
{
    const DesignSite site{m_document, m_workbench, *m_diagram, this, m_live->feed()};
    const auto add = [this](std::unique_ptr<DesignTool> made) {
        DesignTool& tool = *m_designTools.emplace_back(std::move(made));
        connect(&tool, &DesignTool::done, this, &MainWindow::say);
        connect(&tool, &DesignTool::busyChanged, this, [this] {
            if (m_activity)
                m_activity->watch();
        });
        addDesignPanel(tool);
        return tool.makeActions();
    };
    m_newActions = add(std::make_unique<NewDesign>(site));
    m_designActions.push_back(add(std::make_unique<WorkloadEditor>(site)));
    m_designActions.back() += add(std::make_unique<SourceEditor>(site));
    m_designActions.push_back(add(std::make_unique<RuleChecker>(site)));
    m_designActions.back() += add(std::make_unique<Placer>(site));
    m_designActions.back() += add(std::make_unique<DesignComparer>(site));
    m_designActions.back() += add(std::make_unique<DrillKeeper>(site));
    m_designActions.push_back(add(std::make_unique<Reporter>(site)));
}

void MainWindow::addDesignPanel(DesignTool& tool)
{
    const DesignTool::Panel panel = tool.makePanel();
    if (!panel.widget)
        return;
    QDockWidget* dock = panel.area == Qt::BottomDockWidgetArea
                            ? m_panels->addTable(panel.title, panel.widget, PanelLayout::Table::WideTool)
                            : m_panels->addLeft(panel.title, panel.widget);
    dock->toggleViewAction()->setShortcut(panel.shortcut);
    connect(&tool, &DesignTool::panelRequested, dock, &QWidget::show);
    connect(&tool, &DesignTool::panelTitleChanged, dock->toggleViewAction(), &QAction::setText);
    connect(dock->toggleViewAction(), &QAction::toggled, &tool, &DesignTool::panelShown);
}

void MainWindow::addDesignMenu(QMenu& menu)
{
    for (const QList<QAction*>& group : m_designActions) {
        menu.addActions(group);
        menu.addSeparator();
    }
}

} // namespace faultmap
