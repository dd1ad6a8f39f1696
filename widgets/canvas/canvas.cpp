#include "widgets/canvas/canvas.h"

#include "widgets/canvas/appearance.h"
#include "widgets/canvas/minimap.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <limits>

namespace faultmap {
namespace {

constexpr double canvasMargin = 18;
constexpr double largestFit = 1.4;

bool isSameShape(const std::optional<Pick>& a, const std::optional<Pick>& b)
{
    return a.has_value() == b.has_value() && (!a || (a->target == b->target && a->rect == b->rect));
}

Qt::CursorShape restingCursor(bool picking)
{
    return picking ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace

Canvas::Canvas(QWidget* parent)
    : QWidget(parent), m_painter(desktopTheme(), DrawingPainter::smallestOnScreen), m_minimap(new Minimap(this))
{
    setObjectName("canvas");
    setAccessibleName(tr("Diagram"));
    setAccessibleDescription(
        tr("Arrow keys move from part to part, Enter acts on one, and Shift with an arrow key pans."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(m_minimap, &Minimap::moved, this, [this](QPointF centre) { moveTo(centre, m_viewport.scale); });
}

void Canvas::setDrawing(std::shared_ptr<const Drawing> drawing, bool keepPlace)
{
    const QSizeF change = drawing->bounds.size() - m_drawing->bounds.size();
    if (!keepPlace || std::abs(change.width()) + std::abs(change.height()) > drawing->bounds.width() / 3) {
        m_fitted = true;
        m_focus.reset();
    }
    m_drawing = std::move(drawing);
    m_minimap->setDrawing(m_drawing);
    m_takenOutlines.clear();
    m_pickedOutlines.clear();
    setHover({});
    setSelected(m_isSelected);
    relayOut();
}

void Canvas::setSelected(PartTest isSelected)
{
    m_isSelected = std::move(isSelected);
    m_selectedOutlines = m_isSelected ? outlinesOf(*m_drawing, m_isSelected) : std::vector<QRectF>();
    update();
}

void Canvas::setTakenAlong(const PartTest& isTakenAlong)
{
    m_takenOutlines = isTakenAlong ? outlinesOf(*m_drawing, isTakenAlong) : std::vector<QRectF>();
    update();
}

QPoint Canvas::placeClearOfOutlines(QSize card) const
{
    constexpr double gap = 14;
    const QRectF hovered = m_hover ? m_viewport.map(m_hover->rect).intersected(m_viewport.device) : QRectF();
    std::vector<QRectF> outlines{hovered};
    QRectF all = hovered;
    for (const QRectF& outline : m_takenOutlines)
        all |= outlines.emplace_back(m_viewport.map(outline).intersected(m_viewport.device));
    const QRectF room(mapFrom(window(), QPoint()), window()->size());
    const double level = hovered.center().y() - card.height() / 2.0;
    const double middle = hovered.center().x() - card.width() / 2.0;
    QPointF best;
    double leastHidden = std::numeric_limits<double>::infinity();
    for (const QRectF& around : {hovered, all}) {
        for (const QPointF wish :
             {QPointF(around.right() + gap, level), QPointF(around.left() - gap - card.width(), level),
              QPointF(middle, around.bottom() + gap), QPointF(middle, around.top() - gap - card.height())}) {
            const QRectF place({std::max(room.left(), std::min(wish.x(), room.right() - card.width())),
                                std::max(room.top(), std::min(wish.y(), room.bottom() - card.height()))},
                               QSizeF(card));
            double hidden = 0;
            for (const QRectF& outline : outlines) {
                const QSizeF shared = place.adjusted(-4, -4, 4, 4).intersected(outline).size();
                hidden += shared.width() * shared.height();
            }
            if (hidden < leastHidden) {
                leastHidden = hidden;
                best = place.topLeft();
            }
        }
    }
    return best.toPoint();
}

void Canvas::setPicking(bool picking)
{
    if (std::exchange(m_picking, picking) == picking)
        return;
    // The keyboard stays with whatever asked for the picking.
    setFocusPolicy(picking ? Qt::TabFocus : Qt::StrongFocus);
    setCursor(restingCursor(picking));
    emit pickingChanged();
}

void Canvas::setPicked(const PartTest& isPicked)
{
    m_pickedOutlines = isPicked ? outlinesOf(*m_drawing, isPicked) : std::vector<QRectF>();
    update();
}

Viewport Canvas::wholeView() const
{
    // With a panel open on a laptop, every row of pixels counts.
    const double above = height() < 450 ? 4 : canvasMargin;
    Viewport whole = Viewport::fitting(
        m_drawing->bounds, m_viewport.device.adjusted(canvasMargin, above, -canvasMargin, -above / 2), largestFit);
    whole.device = m_viewport.device;
    return whole;
}

void Canvas::relayOut()
{
    const double legendHeight =
        m_painter.paintLegend(nullptr, *m_drawing, QRectF(rect()).adjusted(canvasMargin, 0, -canvasMargin, 0));
    m_viewport.device = QRectF(rect()).adjusted(0, 0, 0, -legendHeight - 12);
    if (m_fitted)
        fit();
    else
        moveTo(m_viewport.centre, m_viewport.scale);
}

void Canvas::fit()
{
    moveTo(m_drawing->bounds.center(), 0);
}

void Canvas::moveTo(QPointF centre, double scale)
{
    const Viewport whole = wholeView();
    const QRectF& bounds = m_drawing->bounds;
    m_fitted = scale <= whole.scale * 1.001;
    m_viewport.scale = std::clamp(scale, whole.scale, std::max(5.0, m_drawing->legibleZoom * 6));
    m_viewport.centre = m_fitted ? whole.centre
                                 : QPointF(std::clamp(centre.x(), bounds.left(), bounds.right()),
                                           std::clamp(centre.y(), bounds.top(), bounds.bottom()));
    m_minimap->setVisible(!m_fitted && !bounds.isEmpty());
    m_minimap->move(m_viewport.device.bottomRight().toPoint() -
                    QPoint(m_minimap->width() + 10, m_minimap->height() + 6));
    m_minimap->setVisiblePiece(m_viewport.visible());
    update();
}

void Canvas::zoomAt(QPointF devicePoint, double factor)
{
    const QPointF anchor = m_viewport.unmap(devicePoint);
    moveTo(m_viewport.centre, m_viewport.scale * factor);
    moveTo(anchor - (devicePoint - m_viewport.device.center()) / m_viewport.scale, m_viewport.scale);
}

void Canvas::zoomBy(double factor)
{
    // Towards what is selected or, failing that, at fault: that is what one zooms in for.
    const QRectF visible = m_viewport.visible();
    QPointF centre = m_viewport.centre;
    if (factor > 1 && !m_selectedOutlines.empty() && visible.contains(m_selectedOutlines.front().center()))
        centre = m_selectedOutlines.front().center();
    else if (factor > 1 && !m_drawing->pins.empty() && visible.contains(m_drawing->pins.front().at))
        centre = m_drawing->pins.front().at;
    moveTo(centre, m_viewport.scale * factor);
}

bool Canvas::reveal(Part part)
{
    const std::optional<Located> found = locate(*m_drawing, part);
    if (!found)
        return false;
    m_focus = found->hit;
    constexpr double readablePixels = 13;
    const QRectF& rect = found->hit.rect;
    const double needed = std::max(found->fromZoom * 1.05, readablePixels / std::max(rect.width(), rect.height()));
    if (m_viewport.scale < needed || rect.height() * m_viewport.scale < readablePixels / 2)
        moveTo(rect.center(), std::max(needed, readablePixels * 1.9 / std::max(rect.height(), rect.width() / 4)));
    else if (!m_viewport.visible().contains(rect))
        moveTo(rect.center(), m_viewport.scale);
    return true;
}

std::optional<Pick> Canvas::hitAt(QPointF devicePoint) const
{
    return m_viewport.device.contains(devicePoint) ? hitTest(*m_drawing, m_viewport, devicePoint) : std::nullopt;
}

void Canvas::setHover(std::optional<Pick> hit)
{
    // A card's background is a target only while there is something to zoom in for.
    if (hit && hit->target.click == Target::Click::Zoom && m_viewport.scale >= m_drawing->legibleZoom)
        hit.reset();
    if (isSameShape(hit, m_hover))
        return;
    m_hover = std::move(hit);
    setCursor(m_hover && !m_picking ? Qt::PointingHandCursor : restingCursor(m_picking));
    m_takenOutlines.clear();
    update();
    emit hovered(m_hover);
}

void Canvas::activate(const Pick& hit, QPointF devicePoint)
{
    if (hit.target.click != Target::Click::Zoom) {
        m_focus = hit;
        emit activated(hit);
    } else if (m_viewport.scale < m_drawing->legibleZoom) {
        moveTo(m_viewport.unmap(devicePoint), m_viewport.scale * zoomStep);
    } else {
        emit backgroundClicked();
    }
}

void Canvas::stepFocus(QPointF direction)
{
    const QRectF visible = m_viewport.visible().intersected(m_drawing->bounds);
    const QRectF from = m_focus ? m_focus->rect : QRectF(visible.topLeft() - QPointF(2, 2), QSizeF(1, 1));
    const std::optional<Pick> next =
        neighbourOf(*m_drawing, m_viewport.scale, from, m_focus ? direction : QPointF(0, 1));
    if (!next)
        return;
    m_focus = next;
    if (!m_viewport.visible().contains(next->rect))
        moveTo(next->rect.center(), m_viewport.scale);
    update();
    emit focused(*next);
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setHover({});
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::paintOutlines(QPainter& painter, const std::vector<QRectF>& outlines, const QPen& pen) const
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    // Plain rectangles cost a fraction of rounded ones, which counts when there are hundreds.
    const bool few = outlines.size() <= 40;
    painter.setRenderHint(QPainter::Antialiasing, few);
    const QRectF reach = m_viewport.device.adjusted(-20, -20, 20, 20);
    for (const QRectF& outline : outlines) {
        const QRectF rect = m_viewport.map(outline).adjusted(-2, -2, 2, 2).intersected(reach);
        if (!rect.isEmpty())
            few ? painter.drawRoundedRect(rect, 4, 4) : painter.drawRect(rect);
    }
}

void Canvas::paintPicking(QPainter& painter, QColor colour) const
{
    paintOutlines(painter, m_pickedOutlines, QPen(colour, 2));
    painter.setPen(QPen(colour, 1, Qt::DashLine));
    colour.setAlphaF(0.3F);
    for (const QRectF& outline : m_pickedOutlines)
        painter.fillRect(m_viewport.map(outline).intersected(m_viewport.device), colour);
    if (!m_band || !m_dragging)
        return;
    colour.setAlphaF(0.12F);
    painter.setBrush(colour);
    painter.drawRect(m_viewport.map(m_band->normalized()));
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = desktopTheme();
    if (m_painter.theme() != theme)
        m_painter = DrawingPainter(theme, DrawingPainter::smallestOnScreen);
    QPainter painter(this);
    painter.fillRect(rect(), swatchOf(theme, {Tint::Paper}).fill);
    if (!m_drawing->notice.isEmpty()) {
        painter.setPen(swatchOf(theme, {Tint::Muted}).text);
        painter.setFont(fontFor(m_drawing->notice, 15, false));
        painter.drawText(rect().adjusted(width() / 5, 0, -width() / 5, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_drawing->notice);
        return;
    }
    painter.setClipRect(m_viewport.device);
    m_painter.paint(painter, *m_drawing, m_viewport);
    const QColor accent = swatchOf(theme, {Tint::Accent}).line;
    paintOutlines(
        painter, m_takenOutlines,
        QPen(swatchOf(theme, {Tint::Ink}).line, 1, m_takenOutlines.size() <= 40 ? Qt::DashLine : Qt::SolidLine));
    paintOutlines(painter, m_selectedOutlines, QPen(accent, m_selectedOutlines.size() <= 40 ? 2 : 1));
    for (const std::optional<Pick>& shape : {m_hover, hasFocus() ? m_focus : std::nullopt})
        if (shape && !shape->cables && shape->target.part.kind() != PartKind::Cable)
            paintOutlines(painter, {shape->rect}, QPen(accent, 1));
    paintPicking(painter, accent);

    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    m_painter.paintLegend(&painter, *m_drawing,
                          {canvasMargin, m_viewport.device.bottom() + 5, width() - 2 * canvasMargin, 0});
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    relayOut();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton && !m_picking)
        return;
    m_pressedAt = event->position();
    m_dragging = event->button() != Qt::LeftButton;
    m_band.reset();
    if (m_picking && !m_dragging)
        m_band = QRectF(m_viewport.unmap(event->position()), QSizeF());
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt) {
        setHover(hitAt(event->position()));
        return;
    }
    const QPointF step = event->position() - *m_pressedAt;
    m_dragging = m_dragging || step.manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging)
        return;
    m_pressedAt = event->position();
    setHover({});
    if (m_band) {
        m_band->setBottomRight(m_viewport.unmap(event->position()));
        update();
        return;
    }
    setCursor(Qt::ClosedHandCursor);
    moveTo(m_viewport.centre - step / m_viewport.scale, m_viewport.scale);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<QPointF> pressedAt = std::exchange(m_pressedAt, std::nullopt);
    if (m_dragging)
        setCursor(restingCursor(m_picking));
    if (const std::optional<QRectF> band = std::exchange(m_band, std::nullopt); band && m_dragging) {
        update();
        // A straight stroke has no area of its own.
        const double pixel = 1 / m_viewport.scale;
        emit banded(band->normalized().adjusted(0, 0, pixel, pixel), event->modifiers());
    }
    if (!pressedAt || std::exchange(m_dragging, false))
        return;
    if (const std::optional<Pick> hit = hitAt(*pressedAt)) {
        activate(*hit, *pressedAt);
    } else {
        m_focus.reset();
        emit backgroundClicked();
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double perNotch = 1.3;
    setHover({});
    zoomAt(event->position(), std::pow(perNotch, event->angleDelta().y() / 120.0));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool acts = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (directions.contains(event->key()) && event->modifiers().testFlag(Qt::ShiftModifier))
        moveTo(m_viewport.centre + directions[event->key()] * 120 / m_viewport.scale, m_viewport.scale);
    else if (directions.contains(event->key()))
        stepFocus(directions[event->key()]);
    else if (const std::optional<Pick> focus = m_focus; acts && focus)
        activate(*focus, m_viewport.map(focus->rect.center()));
    else
        QWidget::keyPressEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    if (const std::optional<Pick> hit = byKey ? m_focus : hitAt(event->pos()); hit && hit->target.part && !m_picking)
        emit menuRequested(*hit,
                           byKey ? mapToGlobal(m_viewport.map(hit->rect.center()).toPoint()) : event->globalPos());
}

} // namespace faultmap
