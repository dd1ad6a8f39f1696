#include "app/window/main_window.h"

#include "app/window/activity_indicator.h"
#include "app/window/design/design_tool.h"
#include "app/window/diagram_area.h"
#include "app/window/fault_menu.h"
#include "app/window/file_actions.h"
#include "app/window/habits/panel_button.h"
#include "app/window/habits/panel_layout.h"
#include "app/window/habits/recent_files.h"
#include "app/window/habits/standard_keys.h"
#include "app/window/import_actions.h"
#include "app/window/language/language_menu.h"
#include "app/window/live_bar.h"
#include "app/window/view_controls.h"
#include "model/cluster/references.h"
#include "widgets/panels/impact_panel.h"
#include "widgets/panels/search_box.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace faultmap {
namespace {

/// `style` is one of the names in the window's style sheet.
QToolButton* buttonFor(QAction* action, const char* style)
{
    auto* button = new QToolButton;
    button->setObjectName(style);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* spacer(int least, bool stretches)
{
    auto* widget = new QWidget;
    widget->setMinimumWidth(least);
    widget->setSizePolicy(stretches ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Preferred);
    return widget;
}

QAction* addChoice(QMenu& menu, QActionGroup& group, const QString& text, const QKeySequence& shortcut,
                   const QString& tip)
{
    QAction* action = group.addAction(menu.addAction(text));
    action->setCheckable(true);
    action->setShortcut(shortcut);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(tip, shortcut.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions(m_newActions);
    m_fileActions->fillFileMenu(*file, m_recent->makeMenu(this),
                                m_importActions->makeActions() + m_live->makeActions());

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_workbench.history().undoStack().createUndoAction(this);
    QAction* redo = m_workbench.history().undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(withStandardKeys({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, QKeySequence::Redo));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Find…"), m_search, qOverload<>(&QWidget::setFocus))
        ->setShortcuts({tr("Ctrl+K"), QKeySequence::Find});
    edit->addAction(tr("Run a &Command…"), this, &MainWindow::showCommands)->setShortcut(tr("Ctrl+Shift+P"));
    edit->addAction(tr("Copy the Impact as &Text"), m_impact, &ImpactPanel::copy)->setShortcut(tr("Ctrl+Shift+T"));
    edit->addAction(tr("Copy the View as a &Picture"), m_fileActions, &FileActions::copyView)
        ->setShortcut(tr("Ctrl+Shift+C"));

    addViewMenu(*menuBar()->addMenu(tr("&View")));
    addFaultsMenu(*menuBar()->addMenu(tr("F&aults")));
    m_fileActions->fillScenarioMenu(*menuBar()->addMenu(tr("&Scenarios")));
    addDesignMenu(*menuBar()->addMenu(tr("&Design")));
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keys"), this, &MainWindow::showKeys)
        ->setShortcuts(withStandardKeys({Qt::Key_F1}, QKeySequence::HelpContents));
    help->addAction(tr("&About Faultmap"), this, [this] {
        QMessageBox::about(
            this, tr("About Faultmap"),
            tr("Faultmap %1 shows how far a fault in a GPU cluster spreads.").arg(QApplication::applicationVersion()) +
                "\n\n" + modelLimits());
    });
}

void MainWindow::addViewMenu(QMenu& menu)
{
    auto* views = new QActionGroup(this);
    for (const View view : allViews) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(view)));
        connect(m_viewActions.emplace_back(addChoice(menu, *views, titleOf(view), shortcut, questionOf(view))),
                &QAction::triggered, this, [this, view] { m_workbench.setView(view); });
    }
    menu.addSeparator();
    const auto addZoom = [&](const QString& text, const QString& brief, const QList<QKeySequence>& shortcuts,
                             auto zoom) {
        QAction* action = m_zoomActions.emplace_back(menu.addAction(text, m_diagram, zoom));
        action->setToolTip(action->iconText());
        action->setIconText(brief);
        action->setShortcuts(shortcuts);
    };
    addZoom(tr("Zoom &Out"), QStringLiteral("−"), {Qt::Key_Minus, QKeySequence::ZoomOut},
            [this] { m_diagram->zoomBy(1 / Canvas::zoomStep); });
    addZoom(tr("Zoom &In"), QStringLiteral("+"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
            [this] { m_diagram->zoomBy(Canvas::zoomStep); });
    addZoom(tr("&Fit"), tr("Fit"), {Qt::Key_0, tr("Ctrl+0")}, [this] { m_diagram->fit(); });
    menu.addSeparator();
    menu.addAction(m_sideDock->toggleViewAction());
    for (QDockWidget* dock : m_panels->left())
        menu.addAction(dock->toggleViewAction());
    for (QDockWidget* dock : m_panels->tables())
        if (dock != m_evidenceDock)
            menu.addAction(dock->toggleViewAction());
    addHabitsTo(menu);
    addLanguageMenu(menu);
}

void MainWindow::addFaultsMenu(QMenu& menu)
{
    auto* modes = new QActionGroup(this);
    m_failMode = addChoice(menu, *modes, tr("&Fail on Click"), Qt::Key_F, tr("A click kills or restores a part"));
    m_inspectMode =
        addChoice(menu, *modes, tr("&Inspect on Click"), Qt::Key_I, tr("A click only shows what a part is"));
    m_failMode->setIconText(tr("Fail"));
    m_inspectMode->setIconText(tr("Inspect"));
    m_failMode->setChecked(true);
    connect(modes, &QActionGroup::triggered, this, &MainWindow::showState);
    menu.addSeparator();
    menu.addAction(tr("Fail or Restore the &Selection"), this,
                   [this] {
                       if (m_workbench.study())
                           m_workbench.toggle(m_workbench.selection());
                   })
        ->setShortcut(Qt::Key_X);
    menu.addAction(tr("Open the Selection's &Menu"), m_diagram, &DiagramArea::showSelectionMenu)
        ->setShortcut(Qt::SHIFT | Qt::Key_F10);
    menu.addAction(tr("&Add a Fault…"), this,
                   [this] {
                       if (m_workbench.study())
                           askForFault(m_workbench, FaultKind::Fail,
                                       QString::fromStdString(
                                           foldedReference(m_workbench.study()->cluster(), m_workbench.selection())),
                                       this);
                   })
        ->setShortcut(tr("Ctrl+Shift+A"));
    menu.addAction(tr("&Restore All"), &m_workbench, &Workbench::restoreAll)->setShortcut(Qt::Key_Escape);
    menu.addSeparator();
    menu.addAction(tr("S&weep Every Failure"), this,
                   [this] {
                       m_sweepDock->show();
                       runSweep();
                   })
        ->setShortcut(tr("Ctrl+R"));
    m_assumeJob = menu.addAction(tr("Assume a &Job on All Idle Hosts"), &m_document, &Document::setAssumeJob);
    m_assumeJob->setCheckable(true);
}

void MainWindow::addViewBar()
{
    QToolBar* bar = addToolBar(tr("Views"));
    bar->setObjectName("views");
    bar->setMovable(false);
    m_workControls.append(bar);
    bar->toggleViewAction()->setVisible(false);
    for (QAction* view : m_viewActions)
        bar->addWidget(buttonFor(view, "tab"));
    bar->addWidget(spacer(8, true));
    bar->addWidget(buttonFor(m_failMode, "tab"));
    bar->addWidget(buttonFor(m_inspectMode, "tab"));
    bar->addWidget(spacer(12, false));
    m_search->setMinimumWidth(150);
    m_search->setMaximumWidth(280);
    bar->addWidget(m_search);
    bar->addWidget(spacer(12, false));
    auto* exportPdf = new QAction(tr("Export PDF"), this);
    exportPdf->setObjectName("exportPdf");
    connect(exportPdf, &QAction::triggered, m_fileActions, &FileActions::exportPdf);
    bar->addWidget(buttonFor(exportPdf, "button"));
}

void MainWindow::addStatusBar()
{
    using Activity = ActivityIndicator::Activity;
    m_activity = new ActivityIndicator(
        [this]() -> std::optional<Activity> {
            if (m_document.isOpening())
                return Activity{tr("Opening…"), {}, [this] { m_document.cancel(); }};
            if (m_document.isLoading())
                return Activity{tr("Reading the source…")};
            if (m_exporter.isBusy())
                return Activity{tr("Exporting…"), m_exporter.progress(), [this] { m_exporter.cancel(); }};
            if (m_history.isWriting())
                return Activity{tr("Writing the history…")};
            if (m_sweeper.isBusy())
                return Activity{tr("Sweeping…"), m_sweeper.progress(), [this] { m_sweeper.cancel(); }};
            for (const std::unique_ptr<DesignTool>& tool : m_designTools)
                if (std::optional<Activity> activity = tool->activity())
                    return activity;
            if (m_workbench.isUpdating())
                return Activity{tr("Working out the impact…")};
            return std::nullopt;
        },
        *centralWidget());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(6, 0, 6, 0);
    const auto addWorkControl = [this](QWidget* control) {
        statusBar()->addPermanentWidget(control);
        m_workControls.append(control);
    };
    auto* panelButtons = new QWidget;
    auto* row = new QHBoxLayout(panelButtons);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const std::vector<QDockWidget*>& docks : {m_panels->left(), m_panels->tables()})
        for (QDockWidget* dock : docks)
            if (dock != m_evidenceDock && dock != m_problemsDock)
                row->addWidget(new PanelButton(*dock));
    for (const QDockWidget* dock : {m_findingsDock, m_chartsDock, m_cablingDock})
        PanelButton::setHasContent(*dock, false);
    addWorkControl(panelButtons);
    statusBar()->addPermanentWidget(new PanelButton(*m_problemsDock));
    statusBar()->addPermanentWidget(spacer(0, true), 1);
    addWorkControl(m_colouring);
    addWorkControl(m_filter);
    for (QAction* zoom : std::as_const(m_zoomActions)) {
        QToolButton* button = buttonFor(zoom, "button");
        button->setAccessibleName(zoom->toolTip());
        addWorkControl(button);
    }
}

} // namespace faultmap
