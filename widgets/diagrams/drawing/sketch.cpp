#include "widgets/diagrams/drawing/sketch.h"

#include "widgets/diagrams/drawing/theme.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace faultmap {
namespace {

constexpr double pinnedBelowPixels = 8;
/// The zoom at which the smallest text in use, 11 units, is 8 pixels: 6 pt on paper.
constexpr double smallTextZoom = 8.0 / 11;
constexpr double markRoom = 15;

/// Moves and scales shapes.
struct Placement {
    QPointF offset;
    double scale;

    void apply(QPointF& point) const { point = point * scale + offset; }
    void apply(QRectF& rect) const { rect = QRectF(rect.topLeft() * scale + offset, rect.size() * scale); }
    void apply(Patch& patch) const
    {
        const auto factor = static_cast<float>(scale);
        patch.zoom = {patch.zoom.from / scale, patch.zoom.below / scale};
        apply(patch.bounds);
        for (auto* boxes : {&patch.plates, &patch.boxes}) {
            for (Box& box : *boxes) {
                apply(box.rect);
                box.radius *= factor;
            }
        }
        for (Wire& wire : patch.wires) {
            apply(wire.from);
            apply(wire.to);
            wire.width *= factor;
        }
        for (Label& label : patch.labels) {
            apply(label.box);
            label.style.size *= factor;
        }
    }
};

} // namespace

void Sketch::beginPatch(ZoomRange zoom)
{
    if (m_drawing.patches.empty() || !m_drawing.patches.back().bounds.isNull())
        m_drawing.patches.emplace_back();
    m_drawing.patches.back().zoom = zoom;
}

Patch& Sketch::extend(const QRectF& rect)
{
    Patch& patch = m_drawing.patches.back();
    // Most shapes lie inside what is there already, and this test is much cheaper than a union.
    const QRectF& bounds = patch.bounds;
    if (rect.left() < bounds.left() || rect.top() < bounds.top() || rect.right() > bounds.right() ||
        rect.bottom() > bounds.bottom())
        patch.bounds |= rect;
    return patch;
}

void Sketch::plate(const QRectF& rect, Look look, Target target, float radius)
{
    extend(rect).plates.push_back({.rect = rect, .look = look, .radius = radius, .target = target});
}

void Sketch::reserveBoxes(std::size_t count)
{
    std::vector<Box>& boxes = m_drawing.patches.back().boxes;
    boxes.reserve(boxes.size() + count);
}

void Sketch::box(Box box)
{
    Patch& patch = extend(box.rect);
    if (box.look.isCulprit() && box.target.part) {
        const double visibleFrom = pinnedBelowPixels / std::sqrt(box.rect.width() * box.rect.height());
        m_drawing.pins.push_back(
            {box.rect.center(), box.look, box.target, std::max(patch.zoom.from, std::min(visibleFrom, 0.6))});
    }
    patch.boxes.push_back(std::move(box));
}

void Sketch::box(const QRectF& rect, Look look, Target target, float radius)
{
    box({.rect = rect, .look = look, .radius = radius, .target = target});
}

void Sketch::namedBox(const QRectF& rect, Look look, Target target, const QString& name, float size,
                      const QString& brief)
{
    // A name matters more than the mark for "no data".
    if (look == looks::unknown && rect.width() < roughWidth(name, size) + markRoom + 6)
        look.mark = Mark::None;
    const bool marked = look.mark != Mark::None;
    const bool named = !marked || rect.width() >= markRoom + 24;
    box({.rect = rect, .look = look, .markAtLeft = named, .radius = 4, .target = target});
    if (named)
        label(rect.adjusted(marked ? markRoom + 2 : 1, 0, -1, 0), name, {size, look, false, Qt::AlignHCenter, true}, {},
              brief);
}

void Sketch::infoBox(const QRectF& rect, Look look, Target target, const QString& name, const QStringList& lines)
{
    constexpr double lineHeight = 16;
    box({.rect = rect, .look = look, .markAtLeft = true, .radius = 6, .target = target});
    const double inset = look.mark == Mark::None ? 4 : markRoom + 3;
    const double top = rect.center().y() - lineHeight * static_cast<double>(lines.size() + 1) / 2;
    QRectF line(rect.left() + inset, top, rect.width() - inset - 4, lineHeight);
    label(line, name, {12, look, true, Qt::AlignHCenter, true});
    for (const QString& detail : lines) {
        line.translate(0, lineHeight);
        label(line, detail, {11, look, false, Qt::AlignHCenter, true});
    }
}

void Sketch::wire(Wire wire)
{
    const double reach = wire.width / 2;
    const double bulge = wire.shape == Wire::Shape::Arc ? 12 : 0;
    extend(QRectF(wire.from, wire.to).normalized().adjusted(-reach, -reach - bulge, reach, reach))
        .wires.push_back(std::move(wire));
}

void Sketch::label(const QRectF& box, const QString& text, LabelStyle style, Target target, const QString& brief)
{
    if (text.isEmpty() || box.width() <= 0)
        return;
    m_drawing.legibleZoom = std::max(m_drawing.legibleZoom, smallTextZoom);
    extend(box).labels.push_back({box, text, style, target, brief});
}

void Sketch::gauge(const QRectF& track, double share, Look look)
{
    box(track, looks::idle);
    if (share > 0)
        box({track.topLeft(), QSizeF(track.width() * std::min(share, 1.0), track.height())},
            {look.tint, Mark::None, look.shade});
}

void Sketch::chart(Chart chart)
{
    extend(chart.rect);
    m_drawing.charts.push_back(std::move(chart));
}

void Sketch::section(const QRectF& rect)
{
    m_drawing.sections.push_back({rect, smallTextZoom});
}

void Sketch::append(Sketch part)
{
    Drawing& other = part.m_drawing;
    const auto moveOver = [](auto& from, auto& to) { std::move(from.begin(), from.end(), std::back_inserter(to)); };
    std::erase_if(other.patches, [](const Patch& patch) { return patch.bounds.isNull(); });
    moveOver(other.patches, m_drawing.patches);
    moveOver(other.pins, m_drawing.pins);
    moveOver(other.charts, m_drawing.charts);
    moveOver(other.sections, m_drawing.sections);
    m_drawing.legibleZoom = std::max(m_drawing.legibleZoom, other.legibleZoom);
    beginPatch();
}

QRectF Sketch::place(Sketch part, const QRectF& area, double maxScale)
{
    QRectF rect = part.bounds();
    if (rect.isEmpty())
        return {area.topLeft(), QSizeF()};
    const double scale = std::min({maxScale, area.width() / rect.width(), area.height() / rect.height()});
    const Placement placement{area.topLeft() - rect.topLeft() * scale, scale};

    Drawing& other = part.m_drawing;
    for (Patch& patch : other.patches)
        placement.apply(patch);
    for (Pin& pin : other.pins) {
        placement.apply(pin.at);
        pin.belowZoom /= scale;
    }
    for (Chart& chart : other.charts)
        placement.apply(chart.rect);
    for (Section& section : other.sections) {
        placement.apply(section.rect);
        section.legibleZoom /= scale;
    }
    other.legibleZoom /= scale;
    append(std::move(part));
    placement.apply(rect);
    return rect;
}

QRectF Sketch::place(Sketch part, QPointF topLeft)
{
    const QSizeF size = part.bounds().size();
    return place(std::move(part), QRectF(topLeft, size));
}

QRectF Sketch::bounds() const
{
    QRectF all;
    for (const Patch& patch : m_drawing.patches)
        all |= patch.bounds;
    return all;
}

Drawing Sketch::finish(QString caption) &&
{
    m_drawing.bounds = bounds();
    m_drawing.caption = std::move(caption);
    std::stable_sort(m_drawing.pins.begin(), m_drawing.pins.end(),
                     [](const Pin& a, const Pin& b) { return a.look > b.look; });
    return std::move(m_drawing);
}

Drawing emptyDrawing(QString notice)
{
    return {.notice = std::move(notice)};
}

Rows flowInRows(const std::vector<QSizeF>& sizes, QSizeF gap, double maxWidth)
{
    Rows rows{.size = QSizeF(0, 0)};
    QPointF next;
    for (const QSizeF& size : sizes) {
        if (next.x() > 0 && next.x() + size.width() > maxWidth)
            next = {0, rows.size.height() + gap.height()};
        const QRectF& rect = rows.rects.emplace_back(next, size);
        rows.size = rows.size.expandedTo({rect.right(), rect.bottom()});
        next.rx() += size.width() + gap.width();
    }
    return rows;
}

Sketch tiled(std::vector<Sketch> sketches, QSizeF gap, double aspect)
{
    std::vector<QSizeF> sizes;
    sizes.reserve(sketches.size());
    for (const Sketch& sketch : sketches)
        sizes.push_back(sketch.bounds().size());
    const Rows rows = flowToAspect(sizes, gap, aspect);
    Sketch all;
    for (std::size_t i = 0; i < sketches.size(); ++i)
        all.place(std::move(sketches[i]), rows.rects[i].topLeft());
    return all;
}

Rows flowToAspect(const std::vector<QSizeF>& sizes, QSizeF gap, double aspect)
{
    double total = 0;
    double widest = 0;
    for (const QSizeF& size : sizes) {
        total += size.width() + gap.width();
        widest = std::max(widest, size.width());
    }
    // What fits a page at full size gains nothing from being narrower.
    const auto pageWidth = [&](const Rows& rows) {
        return std::max({rows.size.width(), rows.size.height() * aspect, 1000.0});
    };
    Rows best = flowInRows(sizes, gap, total);
    for (std::size_t count = 2; count <= sizes.size(); ++count) {
        // The slack lets rows of equal things come out equally long.
        const double perRow = std::ceil(static_cast<double>(sizes.size()) / static_cast<double>(count));
        const double even = total / static_cast<double>(sizes.size()) * perRow;
        for (const double width : {even, even + widest / 2}) {
            Rows rows = flowInRows(sizes, gap, width);
            // Fewer rows read better, so more must gain something.
            if (pageWidth(rows) < pageWidth(best) * 0.93)
                best = std::move(rows);
        }
        if (even * 2 < best.size.width())
            break;
    }
    return best;
}

} // namespace faultmap
