#pragma once

#include "widgets/diagrams/drawing/shapes.h"
#include "widgets/diagrams/drawing/typesetter.h"
#include "widgets/diagrams/drawing/viewport.h"

#include <QImage>

#include <unordered_map>

namespace faultmap {

/// The one painter, for the screen, PDF, SVG and PNG. Keep it between frames: it remembers what it has prepared.
class DrawingPainter {
public:
    /// In device pixels, of which there are 96 to the inch. 8 is 6 pt.
    static constexpr int smallestOnScreen = 9;
    static constexpr int smallestOnPaper = 8;

    DrawingPainter(Theme theme, int smallestText) : m_theme(theme), m_typesetter(smallestText) {}

    /// With `only`, paints just the patches that lie inside that rectangle of the drawing.
    void paint(QPainter& painter, const Drawing& drawing, const Viewport& viewport, const QRectF& only = {});

    /// Paints the legend and the caption from the top of `area`, if given a painter. Returns the height they take.
    double paintLegend(QPainter* painter, const Drawing& drawing, const QRectF& area);

    Theme theme() const { return m_theme; }
    Typesetter& typesetter() { return m_typesetter; }

private:
    void paintBoxes(QPainter& painter, const std::vector<Box>& boxes, const Viewport& viewport);
    void paintPixelBox(QPainter& painter, const Box& box, const QRectF& rect, double scale, double pixelRatio);
    void paintWire(QPainter& painter, const Wire& wire, const Viewport& viewport) const;
    void paintLabel(QPainter& painter, const Label& label, const Viewport& viewport);
    void paintPins(QPainter& painter, const Drawing& drawing, const Viewport& viewport) const;

    Theme m_theme;
    Typesetter m_typesetter;
    /// Small boxes repeat by the thousand, and copying one is many times quicker than painting it.
    std::unordered_map<std::uint64_t, QImage> m_sprites;
};

inline constexpr double pinRadius = 8;

/// The pins that show at this zoom, leaving out those that would cover a worse one.
std::vector<const Pin*> visiblePins(const Drawing& drawing, const Viewport& viewport);

} // namespace faultmap
