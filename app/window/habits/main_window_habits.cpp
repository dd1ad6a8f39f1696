#include "app/window/main_window.h"

#include "app/window/diagram_area.h"
#include "app/window/habits/command_palette.h"
#include "app/window/habits/focus_areas.h"
#include "app/window/habits/panel_layout.h"
#include "app/window/habits/recent_files.h"
#include "app/window/habits/recovery_bar.h"
#include "app/window/habits/recovery_keeper.h"
#include "app/window/habits/standard_keys.h"
#include "app/window/habits/theme_switch.h"
#include "app/window/habits/user_folders.h"
#include "app/window/import_actions.h"
#include "model/wording/part_facts.h"
#include "widgets/diagrams/captions.h"
#include "widgets/panels/search_box.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace faultmap {

void MainWindow::keepHabitsIn(const UserFolders& folders)
{
    auto* settings = new QSettings(folders.settingsFile(), QSettings::IniFormat, this);
    m_themeSwitch->keepIn(*settings);
    m_panels->keepIn(*settings);
    m_recent->keepIn(*settings);

    m_recovery = new RecoveryKeeper(m_document, folders.recovery);
    m_recovery->setParent(this);
    auto* offer = new RecoveryBar(m_document, folders.recovery, centralWidget());
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, offer);
    m_focusAreas->prepend(offer);
    connect(offer, &RecoveryBar::recovered, m_recovery, &RecoveryKeeper::supersede);
    connect(m_recovery, &RecoveryKeeper::notice, this, &MainWindow::say);
}

void MainWindow::connectHabits()
{
    const auto noteOpenFiles = [this] {
        const OpenFiles& files = m_document.present();
        m_recent->note(files.imported && !files.importedFrom.isEmpty() ? files.importedFrom : QStringList(files.path));
    };
    connect(&m_document, &Document::saved, this, noteOpenFiles);
    connect(&m_document, &Document::changed, this, [this, noteOpenFiles](const OpenFiles& before) {
        if (before.document != m_document.files().document)
            noteOpenFiles();
    });
    connect(m_recent, &RecentFiles::changed, this, [this] { m_welcome->setRecent(m_recent->described()); });
    connect(m_recent, &RecentFiles::openRequested, m_importActions, &ImportActions::open);
    connect(m_recent, &RecentFiles::notice, this, &MainWindow::say);
    connect(m_welcome, &WelcomeScreen::recentChosen, m_recent, &RecentFiles::open);

    connect(m_search, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text != ">")
            return;
        m_search->setStudy(m_document.files().study);
        m_diagram->setFocus();
        showCommands();
    });

    // The keyboard has no tooltip, and a screen reader cannot read the drawing.
    connect(m_diagram, &Canvas::focused, this, [this](const Pick& hit) {
        if (!m_workbench.isCurrent() || !hit.target.part)
            return;
        const Cluster& cluster = m_workbench.study()->cluster();
        say(dotted({foldedNamesOf(cluster, hit.parts()), kindOf(cluster, hit.target.part)}));
    });

    QList<QWidget*> areas{findChild<QToolBar*>("views")};
    const auto addArea = [&](QDockWidget* dock) { areas.append(dock->widget()); };
    std::ranges::for_each(m_panels->left(), addArea);
    areas.append(centralWidget());
    areas.append(m_sideDock);
    std::ranges::for_each(m_panels->tables(), addArea);
    areas.append(statusBar());
    centralWidget()->setFocusProxy(m_diagram);
    m_focusAreas = new FocusAreas(this, areas);
}

void MainWindow::addHabitsTo(QMenu& view)
{
    view.addSeparator();
    view.addAction(tr("&Hide or Show All Panels"), m_panels, &PanelLayout::toggleAll)->setShortcut(tr("Ctrl+B"));
    view.addAction(tr("Go to the &Next Area"), this, [this] { m_focusAreas->stepArea(true); })->setShortcut(Qt::Key_F6);
    view.addAction(tr("Go to the &Previous Area"), this, [this] { m_focusAreas->stepArea(false); })
        ->setShortcut(Qt::SHIFT | Qt::Key_F6);
    view.addAction(tr("Full &Screen"), this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); })
        ->setShortcuts(withStandardKeys({Qt::Key_F11}, QKeySequence::FullScreen));
    view.addAction(tr("&Reset the Layout"), m_panels, &PanelLayout::reset);
    view.addMenu(m_themeSwitch->menu());
}

void MainWindow::showCommands()
{
    (new CommandPalette(*menuBar(), CommandPalette::Lists::Commands, this))->open();
}

void MainWindow::showKeys()
{
    (new CommandPalette(*menuBar(), CommandPalette::Lists::Keys, this))->open();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return m_focusAreas && m_focusAreas->stepControl(next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_document.confirmDiscard());
    if (!event->isAccepted())
        return;
    m_panels->store();
    if (m_recovery)
        m_recovery->giveUp();
}

} // namespace faultmap
