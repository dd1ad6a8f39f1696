#include "app/window/habits/panel_layout.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QTreeView>

#include <algorithm>

namespace faultmap {
namespace {

constexpr QSize roomyWindow(1500, 850);

/// The window manager adds a frame round this.
QSize roomOnScreenOf(const QWidget& window)
{
    return window.screen()->availableSize() - QSize(8, 48);
}

void hideDocksBut(const std::vector<QDockWidget*>& docks, const QDockWidget* kept)
{
    for (QDockWidget* dock : docks)
        if (dock != kept)
            dock->hide();
}

QString extentKeyOf(const QDockWidget* dock)
{
    return "layout/" + dock->objectName();
}

} // namespace

PanelLayout::PanelLayout(QMainWindow* window) : QObject(window), m_window(window)
{
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window->installEventFilter(this);
}

QDockWidget* PanelLayout::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area)
{
    QDockWidget* dock = m_all.emplace_back(new QDockWidget(title, m_window));
    dock->setObjectName(panel->objectName() + "Dock");
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(panel);
    m_window->addDockWidget(area, dock);
    dock->hide();
    return dock;
}

QDockWidget* PanelLayout::addSide(const QString& title, QWidget* panel)
{
    m_side = m_reopenable.emplace_back(addDock(title, panel, Qt::RightDockWidgetArea));
    m_side->show();
    return m_side;
}

QDockWidget* PanelLayout::addLeft(const QString& title, QWidget* panel)
{
    QDockWidget* dock = m_left.emplace_back(addDock(title, panel, Qt::LeftDockWidgetArea));
    m_reopenable.push_back(dock);
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock](bool shown) {
        if (!shown)
            return;
        if (m_window->height() < roomyWindow.height())
            hideDocksBut(m_left, dock);
        // A panel gets the whole height if that leaves a table room beside it.
        constexpr int roomForTable = 980;
        const int width = dock->widget()->sizeHint().width();
        const bool runsOn = m_window->width() - width >= roomForTable;
        m_window->setCorner(Qt::BottomLeftCorner, runsOn ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
        resize(dock, width);
    });
    return dock;
}

QDockWidget* PanelLayout::addTable(const QString& title, QWidget* panel, Table kind)
{
    QDockWidget* dock = m_tables.emplace_back(addDock(title, panel, Qt::BottomDockWidgetArea));
    if (kind == Table::Tool || kind == Table::WideTool)
        m_reopenable.push_back(dock);
    if (auto* rows = panel->findChild<QTreeView*>(); rows && rows->accessibleName().isEmpty())
        rows->setAccessibleName(title);
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock, kind](bool shown) {
        if (!shown)
            return;
        hideDocksBut(m_tables, dock);
        const bool runsOn = kind == Table::WideTool && m_window->width() < roomyWindow.width();
        m_window->setCorner(Qt::BottomRightCorner, runsOn ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
        resize(dock, std::max(190, m_window->height() * (kind == Table::Chart ? 38 : 28) / 100));
    });
    return dock;
}

Qt::Orientation PanelLayout::orientationOf(QDockWidget* dock) const
{
    return m_window->dockWidgetArea(dock) == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal;
}

int PanelLayout::extentOf(QDockWidget* dock) const
{
    return orientationOf(dock) == Qt::Vertical ? dock->height() : dock->width();
}

void PanelLayout::resize(QDockWidget* dock, int usualExtent)
{
    m_window->resizeDocks({dock}, {m_dragged.value(dock, usualExtent)}, orientationOf(dock));
}

void PanelLayout::sizeSide()
{
    resize(m_side, m_window->width() < 1400 ? 360 : 390);
}

void PanelLayout::sizeWindow()
{
    m_window->resize(QSize(1500, 900).boundedTo(roomOnScreenOf(*m_window)));
}

std::vector<QDockWidget*> PanelLayout::shownDocks() const
{
    std::vector<QDockWidget*> shown = m_all;
    std::erase_if(shown, [](const QDockWidget* dock) { return dock->isHidden(); });
    return shown;
}

void PanelLayout::keepIn(QSettings& settings)
{
    m_settings = &settings;
    m_window->restoreGeometry(settings.value("layout/window").toByteArray());
    for (QDockWidget* dock : m_all)
        if (const int extent = settings.value(extentKeyOf(dock)).toInt(); extent > 0)
            m_dragged[dock] = extent;
}

void PanelLayout::reopen()
{
    if (std::exchange(m_wasReopened, true) || !m_settings || !m_settings->contains("layout/open"))
        return;
    const QStringList open = m_settings->value("layout/open").toStringList();
    for (QDockWidget* dock : m_reopenable)
        dock->setVisible(open.contains(dock->objectName()));
}

void PanelLayout::store()
{
    if (!m_settings)
        return;
    m_settings->setValue("layout/window", m_window->saveGeometry());
    for (auto dragged = m_dragged.cbegin(); dragged != m_dragged.cend(); ++dragged)
        m_settings->setValue(extentKeyOf(dragged.key()), dragged.value());
    QStringList open;
    for (const QDockWidget* dock : shownDocks())
        open.append(dock->objectName());
    // The welcome screen has no panels, which is not the user's choice.
    if (m_wasReopened)
        m_settings->setValue("layout/open", open);
    m_settings->sync();
}

void PanelLayout::reset()
{
    if (m_settings)
        m_settings->remove("layout");
    m_dragged.clear();
    m_putAway.clear();
    hideDocksBut(m_all, m_side);
    m_side->setVisible(m_wasReopened);
    m_window->showNormal();
    sizeWindow();
    sizeSide();
}

void PanelLayout::toggleAll()
{
    if (!m_wasReopened)
        return;
    if (std::vector<QDockWidget*> shown = shownDocks(); !shown.empty()) {
        m_putAway = std::move(shown);
        hideDocksBut(m_all, nullptr);
        return;
    }
    if (m_putAway.empty())
        m_putAway = {m_side};
    for (QDockWidget* dock : std::exchange(m_putAway, {}))
        dock->show();
}

void PanelLayout::noteDrag()
{
    for (QDockWidget* dock : shownDocks())
        if (m_beforeDrag.value(dock, extentOf(dock)) != extentOf(dock))
            m_dragged[dock] = extentOf(dock);
    m_beforeDrag.clear();
}

bool PanelLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The lines between the panels are the window's own, so it is the window that gets their presses.
    if (event->type() == QEvent::MouseButtonPress) {
        for (QDockWidget* dock : shownDocks())
            m_beforeDrag[dock] = extentOf(dock);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        noteDrag();
    } else if (event->type() == QEvent::LayoutRequest) {
        // Whatever is open, and however large the font, the window is not pushed off the screen.
        m_window->setMinimumSize(m_window->minimumSizeHint().boundedTo(roomOnScreenOf(*m_window)));
    }
    return false;
}

} // namespace faultmap
