#include "widgets/canvas/minimap.h"

#include "widgets/canvas/appearance.h"

#include <QMouseEvent>

namespace faultmap {

Minimap::Minimap(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::SizeAllCursor);
    hide();
}

void Minimap::setDrawing(std::shared_ptr<const Drawing> drawing)
{
    m_drawing = std::move(drawing);
    m_picture = {};
    resize(m_drawing->bounds.size().scaled(190, 130, Qt::KeepAspectRatio).toSize() + QSize(10, 10));
    update();
}

void Minimap::setVisiblePiece(const QRectF& piece)
{
    m_piece = piece;
    update();
}

Viewport Minimap::viewport() const
{
    return Viewport::fitting(m_drawing->bounds, QRectF(rect()).adjusted(5, 5, -5, -5), 1);
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = desktopTheme();
    if (std::exchange(m_pictureTheme, theme) != theme || m_picture.isNull() ||
        m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBox(painter, rect(), 6, {Tint::Zone}, theme);
        DrawingPainter(theme, DrawingPainter::smallestOnScreen).paint(painter, *m_drawing, viewport());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setPen(QPen(swatchOf(theme, {Tint::Accent}).line, 2));
    painter.drawRect(viewport().map(m_piece).intersected(QRectF(rect()).adjusted(1, 1, -1, -1)));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    emit moved(viewport().unmap(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace faultmap
