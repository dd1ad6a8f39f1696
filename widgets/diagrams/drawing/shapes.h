#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/drawing/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace faultmap {

/// A box with its border and mark, in device coordinates. `scale` is the zoom, which sizes a mark at the left.
void paintBox(QPainter& painter, const QRectF& rect, double radius, Look look, Theme theme, double markAtLeftScale = 0);

/// The line that a wire follows, in the drawing's coordinates.
QPainterPath pathOf(const Wire& wire);

} // namespace faultmap
