#include "app/window/diagram_area.h"

#include "app/window/fault_menu.h"
#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"

#include <QApplication>
#include <QMenu>
#include <QToolTip>

namespace faultmap {
namespace {

/// The view that always shows this kind of part.
View homeViewOf(Part part)
{
    switch (part.kind()) {
    case PartKind::Feed:
    case PartKind::Rack:
    case PartKind::RiskGroup:
        return View::Racks;
    case PartKind::Nic:
    case PartKind::Nvlink:
    case PartKind::Rail:
        return View::Rails;
    case PartKind::Storage:
    case PartKind::Egress:
        return View::Storage;
    case PartKind::Service:
    case PartKind::Replica:
        return View::Inference;
    case PartKind::Priority:
        return View::Qos;
    default:
        return View::Fabric;
    }
}

/// The part, or what stands for it where it has no shape of its own.
std::vector<Part> standInsFor(const Cluster& cluster, Part part)
{
    std::vector<Part> parts{part};
    if (const auto cable = part.as<CableId>())
        parts.insert(parts.end(), {cluster.cables[cable].from.device, cluster.cables[cable].to.device});
    if (const std::vector<GpuId> gpus = cluster.gpusOf(part); !gpus.empty())
        parts.emplace_back(gpus.front());
    return parts;
}

} // namespace

DiagramArea::DiagramArea(Workbench& workbench, QWidget* parent) : Canvas(parent), m_workbench(workbench)
{
    m_hoverDelay.setSingleShot(true);
    m_hoverDelay.setInterval(250);
    connect(&m_hoverDelay, &QTimer::timeout, this,
            [this] { m_workbench.preview(m_workbench.isCurrent() ? m_hovered : std::vector<Part>()); });
    connect(&workbench, &Workbench::frameReady, this, &DiagramArea::showFrame);
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        // A frame that is on its way will show it, and painting twice would delay that frame.
        if (!m_workbench.isDrawing())
            showSelection();
    });
    connect(&workbench, &Workbench::previewed, this, &DiagramArea::showPreview);
    connect(this, &Canvas::activated, this, &DiagramArea::act);
    connect(this, &Canvas::hovered, this, &DiagramArea::hover);
    connect(this, &Canvas::backgroundClicked, this, [this] { m_workbench.select({}); });
    connect(this, &Canvas::focused, this, [this](const Pick& hit) {
        if (m_workbench.isCurrent() && hit.target.part)
            m_workbench.select(hit.parts());
    });
    connect(this, &Canvas::menuRequested, this,
            [this](const Pick& hit, QPoint position) { showFaultMenu(hit.parts(), position); });
}

void DiagramArea::showFrame(const Frame& before)
{
    const Frame& frame = m_workbench.frame();
    const bool isEdit = before.document == frame.document && before.scene.study != frame.scene.study;
    const bool sameHardware = before.scene.study && before.scene.cluster().count(PartKind::Cable) ==
                                                        frame.scene.cluster().count(PartKind::Cable);
    // An edit may give the same filter another id.
    const bool sameScope = isEdit ? bool(before.scene.filter) == bool(frame.scene.filter)
                                  : sameHardware && before.scene.filter == frame.scene.filter;
    setDrawing(frame.drawing, sameScope && before.view == frame.view);
    showSelection();
    revealSought();
}

void DiagramArea::showSelection()
{
    if (!m_workbench.isCurrent() || m_workbench.selection().empty()) {
        setSelected({});
        return;
    }
    // Work, and what holds GPUs, shows as its GPUs; a rail or a risk group as its members.
    const Cluster& cluster = m_workbench.study()->cluster();
    std::vector<Part> parts = m_workbench.selection();
    for (const Part part : expandGroups(cluster, m_workbench.selection())) {
        parts.push_back(part);
        if (part.kind() != PartKind::Host || m_workbench.view() != View::Racks)
            for (const GpuId gpu : cluster.gpusOf(part))
                parts.emplace_back(gpu);
    }
    sortUnique(parts);
    setSelected([parts = std::move(parts)](Part part) { return std::binary_search(parts.begin(), parts.end(), part); });
}

void DiagramArea::act(const Pick& hit)
{
    if (!m_workbench.isCurrent())
        return;
    hover({});
    if (hit.target.click == Target::Click::ChooseDimension) {
        m_workbench.setDimension(hit.target.dimension);
        return;
    }
    if (isPicking())
        return;
    if (m_failsOnClick && hit.target.click == Target::Click::Act)
        m_workbench.toggle(hit.parts());
    else
        emit inspectRequested();
    m_workbench.select(hit.parts());
}

void DiagramArea::hover(const std::optional<Pick>& hit)
{
    m_hovered = hit && !isPicking() ? hit->parts() : std::vector<Part>();
    m_workbench.preview({});
    QToolTip::hideText();
    if (m_hovered.empty())
        m_hoverDelay.stop();
    else
        m_hoverDelay.start();
}

void DiagramArea::showPreview(const Inspection& inspection)
{
    if (inspection.takenAlong)
        setTakenAlong([&](Part part) { return (*inspection.takenAlong)[part] != 0; });
    QToolTip::showText(QCursor::pos() + QPoint(10, 8), inspection.tooltip(), this);
    // Only now is its size known.
    for (QWidget* card : QApplication::topLevelWidgets())
        if (card->windowType() == Qt::ToolTip && card->isVisible())
            card->move(mapToGlobal(placeClearOfOutlines(card->size())));
}

void DiagramArea::showSelectionMenu()
{
    const std::vector<Part> parts = m_workbench.selection();
    if (parts.empty())
        return;
    const std::optional<Located> found = locate(drawing(), parts.front());
    const QPoint at = found ? viewport().map(found->hit.rect.center()).toPoint() : rect().center();
    showFaultMenu(parts, mapToGlobal(rect().contains(at) ? at : rect().center()));
}

void DiagramArea::showFaultMenu(const std::vector<Part>& parts, QPoint globalPosition)
{
    if (!m_workbench.isCurrent() || parts.empty())
        return;
    hover({});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillFaultMenu(*menu, m_workbench, parts, window());
    menu->addAction(tr("Inspect"), this, [this, parts] {
        m_workbench.select(parts);
        emit inspectRequested();
    });
    emit menuOpening(menu, parts);
    connect(&m_workbench, &Workbench::selectionChanged, menu, &QMenu::close);
    menu->popup(globalPosition);
}

void DiagramArea::goTo(const std::vector<Part>& parts)
{
    if (!m_workbench.isCurrent() || parts.empty())
        return;
    m_sought = parts.front();
    m_workbench.select(parts);
    if (!m_workbench.isDrawing())
        revealSought();
}

void DiagramArea::revealSought()
{
    const Part sought = std::exchange(m_sought, {});
    if (!sought || m_workbench.selection().empty())
        return;
    for (const Part part : standInsFor(m_workbench.study()->cluster(), sought))
        if (reveal(part))
            return;
    if (m_workbench.view() == homeViewOf(sought) && !m_workbench.filter())
        return;
    m_sought = sought;
    if (m_workbench.filter())
        m_workbench.setFilter({});
    else
        m_workbench.setView(homeViewOf(sought));
}

} // namespace faultmap
