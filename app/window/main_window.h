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
class FocusAreas;
class ImpactPanel;
class ImportActions;
class InspectorPanel;
class LiveBar;
class PanelLayout;
class ProblemsPanel;
class RecentFiles;
class RecoveryKeeper;
class SearchBox;
class SweepPanel;
class ThemeSwitch;
class TriagePanel;
class WelcomeScreen;
struct UserFolders;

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
    /// Takes up the settings and recovery copies there, and keeps them from now on. Call it once, before opening.
    void keepHabitsIn(const UserFolders& folders);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void addTriage();
    void addDesignTools();
    void addDesignPanel(DesignTool& tool);
    void addDesignMenu(QMenu& menu);
    void addWelcome();
    void addMenus();
    void addViewMenu(QMenu& menu);
    void addFaultsMenu(QMenu& menu);
    void addHabitsTo(QMenu& view);
    void addViewBar();
    void addStatusBar();
    void connectPanels();
    void connectSweep();
    void connectHistory();
    void connectEditing();
    void connectHabits();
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
    void showCommands();
    void showKeys();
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
    PanelLayout* m_panels = nullptr;
    RecentFiles* m_recent = nullptr;
    ThemeSwitch* m_themeSwitch = nullptr;
    FocusAreas* m_focusAreas = nullptr;
    RecoveryKeeper* m_recovery = nullptr; ///< None without a folder for it.
};

} // namespace faultmap
