#include "widgets/diagrams/drawing/shapes.h"

#include <cmath>

namespace faultmap {
namespace {

/// Drawn as lines and not as text, so that marks need no font and are never under the smallest text size.
void paintMark(QPainter& painter, Mark mark, QPointF centre, double size, const QColor& colour)
{
    const double r = size / 2;
    const auto at = [&](double x, double y) { return centre + QPointF(x * r, y * r); };
    const QPen stroke(colour, std::max(1.0, size * 0.2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const bool filled = mark == Mark::Square || mark == Mark::Triangle || mark == Mark::Dot;
    painter.setPen(filled ? QPen(Qt::NoPen) : stroke);
    painter.setBrush(filled ? QBrush(colour) : QBrush());
    switch (mark) {
    case Mark::None:
        break;
    case Mark::Cross:
        painter.drawLine(at(-0.85, -0.85), at(0.85, 0.85));
        [[fallthrough]];
    case Mark::Slash:
        painter.drawLine(at(-0.85, 0.85), at(0.85, -0.85));
        break;
    case Mark::Square:
        painter.drawRect(QRectF(at(-0.75, -0.75), at(0.75, 0.75)));
        break;
    case Mark::Triangle:
        painter.drawPolygon(QPolygonF({at(-1, -0.75), at(1, -0.75), at(0, 0.95)}));
        break;
    case Mark::Dot:
        painter.drawEllipse(centre, r * 0.55, r * 0.55);
        break;
    case Mark::Bang:
        painter.drawLine(at(0, -1), at(0, 0.3));
        painter.drawLine(at(0, 0.95), at(0, 1));
        break;
    case Mark::Bars:
        painter.drawLine(at(-0.45, -0.8), at(-0.45, 0.8));
        painter.drawLine(at(0.45, -0.8), at(0.45, 0.8));
        break;
    case Mark::Question: {
        QPainterPath hook(at(-0.55, -0.5));
        hook.cubicTo(at(-0.5, -1.2), at(0.6, -1.15), at(0.55, -0.45));
        hook.cubicTo(at(0.5, -0.05), at(0, -0.1), at(0, 0.35));
        painter.setPen(QPen(colour, std::max(1.0, size * 0.13), Qt::SolidLine, Qt::RoundCap));
        painter.drawPath(hook);
        painter.drawLine(at(0, 0.92), at(0, 0.97));
        break;
    }
    }
}

} // namespace

void paintBox(QPainter& painter, const QRectF& rect, double radius, Look look, Theme theme, double markAtLeftScale)
{
    const Swatch swatch = swatchOf(theme, look);
    const double shortSide = std::min(rect.width(), rect.height());
    const double border = swatch.border.isValid() ? std::min(1.0, shortSide / 8) : 0;
    const QRectF inside = rect.adjusted(border / 2, border / 2, -border / 2, -border / 2);
    painter.setPen(border > 0 ? QPen(swatch.border, border) : QPen(Qt::NoPen));
    painter.setBrush(swatch.fill);
    radius = std::min(radius, shortSide / 2);
    if (radius < 1.2)
        painter.drawRect(inside);
    else
        painter.drawRoundedRect(inside, radius, radius);

    constexpr double smallestMarked = 7;
    if (look.mark == Mark::None || shortSide < smallestMarked)
        return;
    if (markAtLeftScale > 0.5) {
        const double size = std::min({8 * markAtLeftScale, shortSide * 0.5, 22.0});
        paintMark(painter, look.mark, {rect.left() + 10 * markAtLeftScale, rect.center().y()}, size, swatch.onFill);
    } else {
        paintMark(painter, look.mark, rect.center(), std::min(shortSide * 0.46, 22.0), swatch.onFill);
    }
}

QPainterPath pathOf(const Wire& wire)
{
    QPainterPath path(wire.from);
    const QPointF middle = (wire.from + wire.to) / 2;
    if (wire.shape == Wire::Shape::Straight) {
        path.lineTo(wire.to);
    } else if (wire.shape == Wire::Shape::Arc) {
        const QPointF rise(0, -std::min(16.0, 6 + std::abs(wire.to.x() - wire.from.x()) / 6));
        path.cubicTo(wire.from + rise, wire.to + rise, wire.to);
    } else {
        path.cubicTo({middle.x(), wire.from.y()}, {middle.x(), wire.to.y()}, wire.to);
    }
    return path;
}

} // namespace faultmap
