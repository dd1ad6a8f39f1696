#include "app/window/main_window.h"

#include "app/window/activity_indicator.h"
#include "app/window/diagram_area.h"

#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>

namespace faultmap {

void MainWindow::connectHistory()
{
    QMenu* file = menuBar()->actions().constFirst()->menu();
    auto* save = new QAction(tr("Save a Snaps&hot"), this);
    save->setShortcut(tr("Ctrl+Shift+H"));
    file->insertAction(file->actions().constLast(), save);
    file->insertSeparator(file->actions().constLast());
    connect(save, &QAction::triggered, &m_history, &HistoryKeeper::saveSnapshot);

    connect(&m_history, &HistoryKeeper::done, this, &MainWindow::say);
    connect(&m_history, &HistoryKeeper::problemShown, m_historyDock, &QWidget::show);
    connect(&m_history, &HistoryKeeper::busyChanged, m_activity, &ActivityIndicator::watch);
    connect(&m_history, &HistoryKeeper::partsChosen, m_diagram, &DiagramArea::goTo);
    // A click on a real cluster should not add to its troubles.
    connect(&m_document, &Document::changed, this, [this](const OpenFiles& before) {
        if (m_document.files().readings && !before.readings)
            m_inspectMode->trigger();
    });
}

} // namespace faultmap
