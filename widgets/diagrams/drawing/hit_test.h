#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/drawing/viewport.h"

#include <functional>
#include <optional>

namespace faultmap {

struct Pick {
    Target target;
    CableBundle cables;
    QRectF rect; ///< In the drawing.

    /// Every part that the shape stands for.
    std::vector<Part> parts() const;
};

/// The topmost shape with a target at this point of the device.
std::optional<Pick> hitTest(const Drawing& drawing, const Viewport& viewport, QPointF devicePoint);

/// The shape that stands for a part, at whatever zoom it shows.
struct Located {
    Pick hit;
    double fromZoom = 0;
};
std::optional<Located> locate(const Drawing& drawing, Part part);

/// The nearest clickable box in a direction, for the arrow keys.
std::optional<Pick> neighbourOf(const Drawing& drawing, double scale, const QRectF& from, QPointF direction);

/// Rectangles round the boxes of the chosen parts, with neighbours in a grid joined.
std::vector<QRectF> outlinesOf(const Drawing& drawing, const std::function<bool(Part)>& isChosen);

} // namespace faultmap
