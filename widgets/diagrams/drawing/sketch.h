#pragma once

#include "widgets/diagrams/drawing/drawing.h"

namespace faultmap {

/// Builds a Drawing, keeping its bounds and its pins up to date.
class Sketch {
public:
    Sketch() { beginPatch(); }

    /// Later shapes go into a new patch.
    void beginPatch(ZoomRange zoom = {});

    void plate(const QRectF& rect, Look look = {Tint::Card}, Target target = {}, float radius = 7);
    /// Makes room for this many more in the current patch.
    void reserveBoxes(std::size_t count);
    void box(Box box);
    void box(const QRectF& rect, Look look, Target target = {}, float radius = 3);
    /// A box with text in the middle, and its mark beside the text or, where there is no room, in its place.
    void namedBox(const QRectF& rect, Look look, Target target, const QString& name, float size = 12,
                  const QString& brief = {});
    /// A box with a name over smaller lines.
    void infoBox(const QRectF& rect, Look look, Target target, const QString& name, const QStringList& lines);
    void wire(Wire wire);
    void label(const QRectF& box, const QString& text, LabelStyle style, Target target = {}, const QString& brief = {});
    /// A track with a bar over `share` of it.
    void gauge(const QRectF& track, double share, Look look);
    void chart(Chart chart);
    /// The patches that lie inside `rect`.
    void section(const QRectF& rect);

    /// Takes in another sketch where it lies.
    void append(Sketch part);
    /// Takes in another sketch, scaled to fit `area`, at its top left. Returns where it ended up.
    QRectF place(Sketch part, const QRectF& area, double maxScale = 1);
    /// The same, at full size.
    QRectF place(Sketch part, QPointF topLeft);

    QRectF bounds() const;
    Drawing finish(QString caption) &&;

private:
    Patch& extend(const QRectF& rect);

    Drawing m_drawing;
};

Drawing emptyDrawing(QString notice);

/// Where things of these sizes go when set in rows, with the row length that comes closest to `aspect` overall.
struct Rows {
    std::vector<QRectF> rects;
    QSizeF size;
};
Rows flowInRows(const std::vector<QSizeF>& sizes, QSizeF gap, double maxWidth);
Rows flowToAspect(const std::vector<QSizeF>& sizes, QSizeF gap, double aspect);

/// Width over height of the canvas in a laptop's window, and of a page.
inline constexpr double pageAspect = 1.65;

/// The sketches in rows, as close to `aspect` overall as they come.
Sketch tiled(std::vector<Sketch> sketches, QSizeF gap, double aspect = pageAspect);

} // namespace faultmap
