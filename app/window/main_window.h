#pragma once

#include "app/window/document.h"
#include "app/window/exporter.h"
#include "app/window/history_keeper.h"
#include "app/window/sweeper.h"
#include "app/window/workbench.h"
#include "widgets/diagrams/drawing/theme.h"

#include <QMainWindow>

class QTabWidget;

namespace faultmap {

class ActivityIndicator;
class Banner;
class CablingPanel;
class ChartsPanel;
class ColouringBox;
class DesignTool;
class DiagramArea;
class EvidencePanel;
class FileActions;
class FilterBox;
class FindingsPanel;
class ImpactPanel;
class ImportActions;
class InspectorPanel;
class LiveBar;
class ProblemsPanel;
class SearchBox;
class SweepPanel;
class TriagePanel;
class WelcomeScreen;

/// Wiring only: the document and the workbench hold the state, and each panel is a class of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workbench& workbench() { return m_workbench; }
    LiveBar& live() { return *m_live; }
    /// Whether anything is still being read, worked out or exported.
    bool isBusy() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    QDockWidget* addHiddenDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    QDockWidget* addTableDock(const QString& title, QWidget* panel);
    void addTriage();
    void addDesignTools();
    void addDesignPanel(DesignTool& tool);
    void addDesignMenu(QMenu& menu);
    void addWelcome();
    void addMenus();
    void addViewMenu(QMenu& menu);
    void addFaultsMenu(QMenu& menu);
    void addViewBar();
    void addStatusBar();
    void connectPanels();
    void connectSweep();
    void connectHistory();
    void connectEditing();
    void runSweep();
    void applyTheme();

    void showFiles(const OpenFiles& before);
    void showDiagnostics(const std::vector<Diagnostic>& diagnostics);
    void listProblems(const std::vector<Diagnostic>& diagnostics);
    void showTriage(const OpenFiles& before);
    void showEvidence(const SourceLocation& where);
    void showWelcome();
    void showCabling(const OpenFiles& before);
    void showState();
    void showFrame(const Frame& before);
    void showStory();
    void showTitle();
    void say(const QString& message);

    Document m_document;
    Workbench m_workbench;
    Exporter m_exporter;
    Sweeper m_sweeper;
    HistoryKeeper m_history{m_document, m_workbench, this};
    std::vector<std::unique_ptr<DesignTool>> m_designTools;
    QList<QAction*> m_newActions;
    std::vector<QList<QAction*>> m_designActions; ///< In the groups of their menu.
    FileActions* m_fileActions;
    ImportActions* m_importActions;
    DiagramArea* m_diagram;
    Banner* m_banner;
    LiveBar* m_live = nullptr;
    SearchBox* m_search;
    ColouringBox* m_colouring;
    FilterBox* m_filter;
    QTabWidget* m_sidePanels;
    ImpactPanel* m_impact;
    InspectorPanel* m_inspector;
    FindingsPanel* m_findings;
    ProblemsPanel* m_problems;
    SweepPanel* m_sweep;
    CablingPanel* m_cabling = nullptr;
    TriagePanel* m_triage = nullptr;
    ChartsPanel* m_charts = nullptr;
    EvidencePanel* m_evidence = nullptr;
    WelcomeScreen* m_welcome = nullptr;
    QList<QWidget*> m_workControls; ///< Of no use while nothing is open.
    QDockWidget* m_chartsDock = nullptr;
    QDockWidget* m_evidenceDock = nullptr; ///< Only evidence opens it, so it has no button.
    QDockWidget* m_dockBeforeEvidence = nullptr;
    QDockWidget* m_sideDock = nullptr;
    std::vector<QDockWidget*> m_tableDocks;
    std::vector<QDockWidget*> m_leftDocks;
    QDockWidget* m_findingsDock = nullptr;
    QDockWidget* m_cablingDock = nullptr;
    QDockWidget* m_historyDock = nullptr;
    QDockWidget* m_sweepDock = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    ActivityIndicator* m_activity = nullptr;
    std::vector<QAction*> m_viewActions;
    QList<QAction*> m_zoomActions;
    QAction* m_failMode = nullptr;
    QAction* m_inspectMode = nullptr;
    QAction* m_assumeJob = nullptr;
    std::optional<Theme> m_theme;
};

} // namespace faultmap
