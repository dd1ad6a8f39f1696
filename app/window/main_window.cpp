#include "app/window/main_window.h"

#include "app/window/activity_indicator.h"
#include "app/window/design/design_tool.h"
#include "app/window/diagram_area.h"
#include "app/window/file_actions.h"
#include "app/window/habits/panel_button.h"
#include "app/window/habits/panel_layout.h"
#include "app/window/habits/recent_files.h"
#include "app/window/habits/recovery_keeper.h"
#include "app/window/habits/theme_switch.h"
#include "app/window/import_actions.h"
#include "app/window/live_bar.h"
#include "app/window/view_controls.h"
#include "app/window/window_style.h"
#include "model/wording/triage_story.h"
#include "widgets/canvas/appearance.h"
#include "widgets/diagrams/captions.h"
#include "widgets/dialogs/import/import_dialog.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/cabling_panel.h"
#include "widgets/panels/evidence_panel.h"
#include "widgets/panels/findings_panel.h"
#include "widgets/panels/impact_panel.h"
#include "widgets/panels/inspector_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/search_box.h"
#include "widgets/panels/sweep_panel.h"
#include "widgets/panels/triage_panel.h"

#include <QDockWidget>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QTabWidget>
#include <QVBoxLayout>

namespace faultmap {

MainWindow::MainWindow()
    : m_fileActions(new FileActions(m_document, m_workbench, m_exporter, this)),
      m_importActions(new ImportActions(m_document, this)), m_diagram(new DiagramArea(m_workbench)),
      m_banner(new Banner), m_search(new SearchBox), m_colouring(new ColouringBox(m_workbench)),
      m_filter(new FilterBox(m_workbench)), m_sidePanels(new QTabWidget), m_impact(new ImpactPanel),
      m_inspector(new InspectorPanel), m_findings(new FindingsPanel), m_problems(new ProblemsPanel),
      m_sweep(new SweepPanel)
{
    setAcceptDrops(true);
    setAttribute(Qt::WA_WindowPropagation);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_history.timeBar());
    layout->addWidget(m_live = new LiveBar(m_document));
    layout->addWidget(m_banner);
    layout->addWidget(m_diagram);
    setCentralWidget(centre);

    m_exporter.setAgeSource([this] { return m_live->feed().ageOfCounters(); });
    m_workbench.history().share(m_document.undoStack());
    m_panels = new PanelLayout(this);
    m_recent = new RecentFiles(this);
    m_themeSwitch = new ThemeSwitch(this);
    // Before the tools connect: whatever they set off must find the faults already moved to the new cluster.
    connect(&m_document, &Document::changed, this, &MainWindow::showFiles);
    addPanels();
    addMenus();
    addViewBar();
    addStatusBar();
    connectPanels();
    connectHistory();
    connectSweep();
    connectEditing();
    applyTheme();
    showTitle();
    m_diagram->setDrawing(std::make_shared<const Drawing>(Drawing{.notice = tr("Opening…")}), false);
    addWelcome();
    connectHabits();
    m_panels->sizeWindow();
}

MainWindow::~MainWindow()
{
    // The children refer to the members, which would otherwise go first.
    delete m_recovery;
    m_designTools.clear();
    m_workbench.disconnect();
    m_document.disconnect();
    m_history.disconnect();
    m_sweeper.disconnect();
    delete takeCentralWidget();
}

bool MainWindow::isBusy() const
{
    return m_document.isBusy() || m_workbench.isBusy() || m_history.isBusy() || m_exporter.isBusy() ||
           m_sweeper.isBusy() || m_importActions->isBusy() || m_evidence->isBusy() ||
           std::ranges::any_of(m_designTools, &DesignTool::isBusy);
}

void MainWindow::addPanels()
{
    m_sidePanels->addTab(m_impact, tr("Impact"));
    m_sidePanels->addTab(m_inspector, tr("Inspector"));
    m_sidePanels->setMinimumWidth(280);
    m_sidePanels->setObjectName("side");
    m_sidePanels->setAccessibleName(tr("Triage, Impact and Inspector"));
    m_sideDock = m_panels->addSide(tr("Triage, Impact and Inspector"), m_sidePanels);
    m_findingsDock = m_panels->addTable(tr("Findings"), m_findings, PanelLayout::Table::OfData);
    addTriage();
    m_cabling = new CablingPanel;
    m_cablingDock = m_panels->addTable(tr("Cabling"), m_cabling, PanelLayout::Table::OfData);
    m_historyDock = m_panels->addTable(tr("History"), m_history.panel(), PanelLayout::Table::Tool);
    m_sweepDock = m_panels->addTable(tr("Sweep"), m_sweep, PanelLayout::Table::WideTool);
    addDesignTools();
    m_problemsDock = m_panels->addTable(tr("Problems"), m_problems, PanelLayout::Table::OfData);
}

void MainWindow::connectPanels()
{
    connect(&m_document, &Document::diagnosed, this, &MainWindow::showDiagnostics);
    connect(&m_document, &Document::saved, this, &MainWindow::showTitle);
    connect(&m_document, &Document::saved, this, &MainWindow::showState);
    connect(&m_document, &Document::loadingChanged, this, &MainWindow::showState);
    connect(&m_exporter, &Exporter::busyChanged, m_activity, &ActivityIndicator::watch);
    connect(&m_workbench, &Workbench::stateChanged, this, &MainWindow::showState);
    connect(&m_workbench, &Workbench::frameReady, this, &MainWindow::showFrame);
    connect(&m_workbench, &Workbench::storyReady, this, &MainWindow::showStory);
    connect(&m_workbench, &Workbench::inspected, m_inspector, &InspectorPanel::setInspection);
    connect(&m_workbench, &Workbench::notice, this, &MainWindow::say);
    connect(&m_workbench.history(), &FaultHistory::changed, this, [this] {
        // Triage tells what simulated faults add to the observed ones.
        if (m_sidePanels->currentWidget() != m_triage || !m_document.files().triage)
            m_sidePanels->setCurrentWidget(m_impact);
    });
    connect(m_fileActions, &FileActions::done, this, &MainWindow::say);
    connect(m_importActions, &ImportActions::done, this, &MainWindow::say);
    connect(m_live, &LiveBar::refused, this, &MainWindow::say);

    const auto inspect = [this] { m_sidePanels->setCurrentWidget(m_inspector); };
    connect(m_diagram, &DiagramArea::inspectRequested, this, inspect);
    connect(m_impact, &ImpactPanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_impact, &ImpactPanel::copied, this, [this] { say(tr("The impact is on the clipboard.")); });
    connect(m_inspector, &InspectorPanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_inspector, &InspectorPanel::menuRequested, this,
            [this](QPoint at) { m_diagram->showFaultMenu(m_workbench.selection(), at); });
    connect(m_findings, &FindingsPanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_findings, &FindingsPanel::partsChosen, this, inspect);
    connect(m_cabling, &CablingPanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_search, &SearchBox::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_search, &SearchBox::partsChosen, this, inspect);
    connect(m_search, &SearchBox::partsChosen, m_diagram, qOverload<>(&QWidget::setFocus));
    connect(m_search, &SearchBox::dismissed, m_diagram, qOverload<>(&QWidget::setFocus));
    connect(m_search, &SearchBox::nothingFound, this, &MainWindow::say);

    connect(m_diagram, &Canvas::pickingChanged, this, &MainWindow::showState);
    connect(m_banner, &Banner::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_banner, &Banner::restoreAllRequested, &m_workbench, &Workbench::restoreAll);
    connect(m_banner, &Banner::scenarioChosen, m_fileActions, &FileActions::applyScenario);
    connect(m_banner, &Banner::assumeJobRequested, this, [this] { m_document.setAssumeJob(true); });
    connect(m_banner, &Banner::removeRequested, this, [this](const Fault& fault) {
        m_workbench.history().remove(fault,
                                     tr("restore %1").arg(foldedNamesOf(m_workbench.study()->cluster(), fault.parts)));
    });
}

void MainWindow::connectSweep()
{
    connect(m_sweep, &SweepPanel::runRequested, this, &MainWindow::runSweep);
    connect(m_sweep, &SweepPanel::cancelRequested, &m_sweeper, &Sweeper::cancel);
    connect(m_sweep, &SweepPanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_sweep, &SweepPanel::scenarioChosen, this, [this](Faults faults) {
        std::erase_if(faults, [](const Fault& fault) { return fault.origin == FaultOrigin::Observed; });
        m_workbench.setColouring({});
        m_workbench.history().replaceAll(std::move(faults), tr("a row of the sweep"));
    });
    connect(m_colouring, &QComboBox::activated, this, [this] {
        const SharedSweep& sweep = m_workbench.sweep();
        if (m_workbench.colouring().by == ColourBy::BlastRadius &&
            (!sweep || sweep->options.inForce != m_workbench.faultsInForce()))
            runSweep();
    });
    connect(&m_sweeper, &Sweeper::refused, this, &MainWindow::say);
    connect(&m_sweeper, &Sweeper::finished, this, [this](const SharedSweep& sweep) {
        m_sweep->setSweep(m_workbench.study(), sweep);
        m_workbench.setSweep(sweep);
    });
    connect(&m_sweeper, &Sweeper::busyChanged, this, [this] {
        m_sweep->setRunning(m_sweeper.isBusy());
        m_activity->watch();
    });
}

void MainWindow::runSweep()
{
    if (m_workbench.study())
        m_sweeper.run(m_workbench.study(), {.pairs = m_sweep->wantsPairs(), .inForce = m_workbench.faultsInForce()});
}

void MainWindow::showFiles(const OpenFiles& before)
{
    const OpenFiles& files = m_document.files();
    if (files.study != before.study) {
        m_sweeper.cancel();
        m_sweep->setSweep({}, {});
    }
    m_workbench.setFiles(files, before);
    if (!before.study) {
        m_panels->reopen();
        m_diagram->setFocus();
    }
    PanelButton::setHasContent(*m_findingsDock, files.assessment != nullptr);
    PanelButton::setHasContent(*m_cablingDock, files.cabling != nullptr);
    showTriage(before);
    m_search->setStudy(files.study);
    m_colouring->offer(files.assessment.get());
    m_filter->offer(files.study->cluster());
    // Whoever opens counters is looking at a real cluster, and a stray click should not add to its troubles.
    if (files.readings != before.readings && !files.isPast && !before.isPast) {
        (files.readings ? m_inspectMode : m_failMode)->trigger();
        // On a laptop the table would shrink the diagram until it lost its names, and Triage has the causes.
        constexpr int roomForBoth = 850;
        if (!files.triage || files.triage->causes.empty() || height() >= roomForBoth)
            m_findingsDock->setVisible(files.triage != nullptr);
    }
    if (files.cabling != before.cabling)
        showCabling(before);
    if (files.path != before.path && files.imported)
        say(tr("Imported. Problems lists what was guessed."));
    showTitle();
}

void MainWindow::showCabling(const OpenFiles& before)
{
    const OpenFiles& files = m_document.files();
    m_cabling->setComparison(files.cabling);
    const std::size_t count = files.cabling ? files.cabling->diff.changes.size() : 0;
    m_cablingDock->toggleViewAction()->setText(count == 0 ? tr("Cabling") : tr("Cabling (%1)").arg(count));
    const bool wasEdited = files.document == before.document && *files.source != *before.source;
    if (wasEdited && files.cabling && before.cabling)
        return;
    m_cablingDock->setVisible(files.cabling != nullptr);
    (files.cabling || files.readings ? m_inspectMode : m_failMode)->trigger();
}

void MainWindow::listProblems(const std::vector<Diagnostic>& diagnostics)
{
    m_problems->setDiagnostics(diagnostics);
    m_problemsDock->toggleViewAction()->setText(diagnostics.empty() ? tr("Problems")
                                                                    : tr("Problems (%1)").arg(diagnostics.size()));
}

void MainWindow::showDiagnostics(const std::vector<Diagnostic>& diagnostics)
{
    listProblems(diagnostics);
    const auto any = [&](Diagnostic::Level level) {
        return std::any_of(diagnostics.begin(), diagnostics.end(),
                           [&](const Diagnostic& diagnostic) { return diagnostic.level == level; });
    };
    // The panels stay as the user has them while live counters come in.
    if (m_live->feed().state() == LiveFeed::State::Polling && !any(Diagnostic::Level::Error))
        return;
    m_problemsDock->setVisible(
        any(Diagnostic::Level::Error) ||
        (any(Diagnostic::Level::Warning) && !m_document.files().readings && !m_cablingDock->isVisible()));
}

void MainWindow::showState()
{
    const OpenFiles& files = m_document.files();
    showWelcome();
    m_viewActions[static_cast<std::size_t>(m_workbench.view())]->setChecked(true);
    m_assumeJob->setChecked(files.assumesJob());
    m_sweep->setFaultsInForce(m_workbench.faultsInForce());
    m_diagram->setFailsOnClick(m_failMode->isChecked());
    m_banner->setContent({m_workbench.study() ? &m_workbench.study()->cluster() : nullptr, m_workbench.faultsInForce(),
                          m_document.scenarios(), m_failMode->isChecked(), files.assessment != nullptr,
                          m_diagram->isPicking()});
    m_activity->watch();
}

void MainWindow::showFrame(const Frame& before)
{
    const Frame& frame = m_workbench.frame();

    if (frame.scene.assessment != before.scene.assessment) {
        m_findings->setScene(frame.scene);
        const std::size_t count = frame.scene.assessment ? frame.scene.assessment->findings.size() : 0;
        m_findingsDock->toggleViewAction()->setText(count == 0 ? tr("Findings") : tr("Findings (%1)").arg(count));
    }
    m_activity->watch();
}

void MainWindow::showStory()
{
    if (const ToldScene& told = m_workbench.told(); told.story) {
        m_impact->setImpact(told.scene, told.story);
        m_triage->setScene(told.scene);
    }
    m_activity->watch();
}

void MainWindow::showTitle()
{
    const QString path = m_document.files().path;
    const QString name = QFileInfo(path).fileName() + (m_document.isModified() ? "*" : "");
    setWindowTitle(path.isEmpty() ? tr("Faultmap") : tr("%1 – Faultmap").arg(name));
}

void MainWindow::say(const QString& message)
{
    m_activity->say(message);
}

void MainWindow::applyTheme()
{
    if (std::exchange(m_theme, desktopTheme()) == desktopTheme())
        return;
    setPalette(paletteFor(desktopTheme()));
    setStyleSheet(windowStyleSheet(desktopTheme()));
    m_triage->refresh();
    showStory();
    m_workbench.redraw();
}

bool MainWindow::event(QEvent* event)
{
    if (m_theme && (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange))
        applyTheme();
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_importActions->open(localPathsIn(*event->mimeData()));
    event->acceptProposedAction();
}

} // namespace faultmap
