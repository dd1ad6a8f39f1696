#include "app/window/main_window.h"

#include "app/window/diagram_area.h"
#include "app/window/file_actions.h"
#include "app/window/habits/panel_button.h"
#include "app/window/habits/panel_layout.h"
#include "app/window/import_actions.h"
#include "app/window/samples.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/charts_panel.h"
#include "widgets/panels/evidence_panel.h"
#include "widgets/panels/findings_panel.h"
#include "widgets/panels/impact_panel.h"
#include "widgets/panels/triage_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QTabWidget>

namespace faultmap {
namespace {

/// The selection, or else the best cause.
Part partToChart(const Workbench& workbench, const OpenFiles& files)
{
    if (!workbench.selection().empty())
        return workbench.selection().front();
    return files.triage && !files.triage->causes.empty() ? files.triage->causes.front().component : Part();
}

} // namespace

void MainWindow::addTriage()
{
    m_sidePanels->insertTab(0, m_triage = new TriagePanel, tr("Triage"));
    m_charts = new ChartsPanel;
    m_charts->setObjectName("charts");
    m_chartsDock = m_panels->addTable(tr("Charts"), m_charts, PanelLayout::Table::Chart);
    m_evidenceDock = m_panels->addTable(tr("Evidence"), m_evidence = new EvidencePanel, PanelLayout::Table::OfData);

    connect(m_triage, &TriagePanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(m_triage, &TriagePanel::placeChosen, this, &MainWindow::showEvidence);
    connect(m_triage, &TriagePanel::done, this, &MainWindow::say);
    connect(m_triage, &TriagePanel::impactRequested, this, [this] { m_sidePanels->setCurrentWidget(m_impact); });
    connect(m_triage, &TriagePanel::chartsRequested, m_chartsDock, &QWidget::show);
    connect(m_triage, &TriagePanel::drainRequested, this, [this](Part host) {
        if (m_workbench.isCurrent() && !m_workbench.history().names({host}))
            m_workbench.toggle({host});
    });
    connect(m_findings, &FindingsPanel::placeChosen, this, &MainWindow::showEvidence);
    connect(m_evidence, &EvidencePanel::closeRequested, this, [this] {
        m_evidenceDock->hide();
        if (m_dockBeforeEvidence)
            m_dockBeforeEvidence->show();
    });
    connect(&m_history, &HistoryKeeper::chartReadingsChanged, m_charts,
            [this](const std::shared_ptr<const Study>& study, const std::shared_ptr<const Readings>& readings) {
                m_charts->setData(study, readings);
                PanelButton::setHasContent(*m_chartsDock, readings != nullptr);
                if (study == m_document.files().study && study == m_workbench.study())
                    m_charts->setPart(partToChart(m_workbench, m_document.files()));
            });
    connect(m_charts, &ChartsPanel::partsChosen, m_diagram, &DiagramArea::goTo);
    connect(&m_workbench, &Workbench::selectionChanged, m_charts,
            [this] { m_charts->setPart(partToChart(m_workbench, m_document.files())); });
}

void MainWindow::showTriage(const OpenFiles& before)
{
    const OpenFiles& files = m_document.files();
    m_triage->setTriage(files.study, files.triage);
    if (files.readings == before.readings)
        return;
    const bool wereJustOpened = files.readingsOrigin.isEmpty() && !files.isPast && !before.isPast;
    m_evidence->setReadAt(wereJustOpened ? QDateTime::currentDateTime() : QDateTime());
    // Readings that arrive by themselves, or with the time slider, leave the user on the panel that is being read.
    if (files.readings && (!before.readings || wereJustOpened)) {
        m_sidePanels->setCurrentWidget(m_triage);
        m_sideDock->show();
    }
    if (!files.readings) {
        m_evidenceDock->hide();
        if (m_sidePanels->currentWidget() == m_triage)
            m_sidePanels->setCurrentWidget(m_impact);
    }
}

void MainWindow::showEvidence(const SourceLocation& where)
{
    if (!m_evidenceDock->isVisible()) {
        const auto shown = std::ranges::find_if(m_panels->tables(), &QWidget::isVisible);
        m_dockBeforeEvidence = shown == m_panels->tables().end() ? nullptr : *shown;
    }
    m_evidenceDock->show();
    m_evidence->showPlace(where);
}

void MainWindow::addWelcome()
{
    m_welcome = new WelcomeScreen(sampleIncidents(), sampleClusters());
    centralWidget()->layout()->addWidget(m_welcome);
    m_workControls += QList<QWidget*>{m_banner, m_diagram, m_sideDock};
    connect(m_welcome, &WelcomeScreen::sampleChosen, &m_document, &Document::open);
    connect(m_welcome, &WelcomeScreen::newRequested, this, [this] { m_newActions.front()->trigger(); });
    connect(m_welcome, &WelcomeScreen::openRequested, m_fileActions, &FileActions::openCluster);
    connect(m_welcome, &WelcomeScreen::importRequested, m_importActions, &ImportActions::importFolder);
    m_welcome->hide();
    showWelcome();
}

/// Shows the welcome screen in the place of the workbench while nothing is open or on its way.
void MainWindow::showWelcome()
{
    const bool wanted = !m_document.files().study && !m_document.isLoading();
    if (!m_welcome || wanted == !m_welcome->isHidden())
        return;
    m_welcome->setVisible(wanted);
    for (QWidget* control : std::as_const(m_workControls))
        control->setVisible(!wanted);
    if (wanted) {
        m_welcome->setFocus();
    } else {
        m_panels->sizeSide();
        m_diagram->setFocus();
    }
}

} // namespace faultmap
