#include "widgets/diagrams/drawing/hit_test.h"

#include "widgets/diagrams/drawing/drawing_painter.h"

#include <cmath>

namespace faultmap {
namespace {

Pick hitOn(const Box& box)
{
    return {box.target, box.cables, box.rect};
}

Pick hitOn(const Wire& wire)
{
    return {wire.target, wire.cables, QRectF(wire.from, wire.to).normalized().adjusted(-1, -1, 1, 1)};
}

Pick hitOn(const Label& label)
{
    return {label.target, {}, label.box};
}

bool isAt(const Box& box, QPointF point, double reach)
{
    const double margin = std::min(reach / 4, 1.5);
    return box.rect.adjusted(-margin, -margin, margin, margin).contains(point);
}

bool isAt(const Label& label, QPointF point, double /*reach*/)
{
    // Only the words are a target, not the empty rest of a wide box.
    QRectF words = label.box;
    words.setWidth(std::min(words.width(), roughWidth(label.text, label.style.size) + 4));
    if (label.style.align == Qt::AlignRight)
        words.moveRight(label.box.right());
    else if (label.style.align == Qt::AlignHCenter)
        words.moveCenter(label.box.center());
    return words.contains(point);
}

bool isAt(const Wire& wire, QPointF point, double reach)
{
    const double margin = reach + 16;
    if (!hitOn(wire).rect.adjusted(-margin, -margin, margin, margin).contains(point))
        return false;
    QPainterPathStroker stroker;
    stroker.setWidth(std::max<double>(wire.width, reach * 2));
    stroker.setCapStyle(Qt::FlatCap);
    return stroker.createStroke(pathOf(wire)).contains(point);
}

template <class Shape>
std::optional<Pick> topmost(const std::vector<const Patch*>& patches, std::vector<Shape> Patch::*shapes, QPointF point,
                            double reach)
{
    for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch)
        for (auto shape = ((*patch)->*shapes).rbegin(); shape != ((*patch)->*shapes).rend(); ++shape)
            if (shape->target && isAt(*shape, point, reach))
                return hitOn(*shape);
    return std::nullopt;
}

template <class Shape>
std::optional<Located> firstFor(const Drawing& drawing, std::vector<Shape> Patch::*shapes, Part part)
{
    for (const Patch& patch : drawing.patches)
        for (const Shape& shape : patch.*shapes)
            if (shape.target.part == part)
                return Located{hitOn(shape), patch.zoom.from};
    return std::nullopt;
}

/// Adds `rect` to the last outline if it continues it to the right or downwards.
bool joinsLast(std::vector<QRectF>& outlines, const QRectF& rect, bool downwards)
{
    const auto near = [&](double a, double b) { return std::abs(a - b) < rect.height() * 0.05; };
    const double gap = rect.height() * 0.6;
    constexpr std::size_t lookBack = 8;
    for (std::size_t back = 1; back <= std::min(downwards ? lookBack : 1, outlines.size()); ++back) {
        QRectF& last = outlines[outlines.size() - back];
        const double space = downwards ? rect.top() - last.bottom() : rect.left() - last.right();
        const bool inLine = downwards ? near(last.left(), rect.left()) && near(last.right(), rect.right())
                                      : near(last.top(), rect.top()) && near(last.bottom(), rect.bottom());
        if (inLine && space >= 0 && space < gap) {
            last |= rect;
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Part> Pick::parts() const
{
    if (cables)
        return asParts(*cables);
    return target.part ? std::vector{target.part} : std::vector<Part>();
}

std::optional<Pick> hitTest(const Drawing& drawing, const Viewport& viewport, QPointF devicePoint)
{
    const QPointF point = viewport.unmap(devicePoint);
    for (const Pin* pin : visiblePins(drawing, viewport))
        if (QLineF(viewport.map(pin->at), devicePoint).length() <= pinRadius)
            return Pick{pin->target, {}, QRectF(pin->at - QPointF(1, 1), QSizeF(2, 2))};

    const double reach = 3.5 / viewport.scale;
    std::vector<const Patch*> patches;
    for (const Patch& patch : drawing.patches)
        if (patch.zoom.contains(viewport.scale) && patch.bounds.adjusted(-reach, -reach, reach, reach).contains(point))
            patches.push_back(&patch);
    if (auto hit = topmost(patches, &Patch::boxes, point, reach))
        return hit;
    if (auto hit = topmost(patches, &Patch::labels, point, reach); hit && hit->rect.height() * viewport.scale >= 10)
        return hit;
    if (auto hit = topmost(patches, &Patch::wires, point, reach))
        return hit;
    return topmost(patches, &Patch::plates, point, reach);
}

std::optional<Located> locate(const Drawing& drawing, Part part)
{
    if (!part)
        return std::nullopt;
    if (auto found = firstFor(drawing, &Patch::boxes, part))
        return found;
    if (auto found = firstFor(drawing, &Patch::plates, part))
        return found;
    if (auto found = firstFor(drawing, &Patch::labels, part))
        return found;
    return firstFor(drawing, &Patch::wires, part);
}

std::optional<Pick> neighbourOf(const Drawing& drawing, double scale, const QRectF& from, QPointF direction)
{
    std::optional<Pick> best;
    double bestCost = std::numeric_limits<double>::infinity();
    const auto consider = [&](const Pick& hit) {
        const QPointF step = hit.rect.center() - from.center();
        const double ahead = QPointF::dotProduct(step, direction);
        const double aside = std::abs(step.x() * direction.y() - step.y() * direction.x());
        if (const double cost = ahead + 3 * aside; hit.target && ahead > 0.5 && cost < bestCost) {
            bestCost = cost;
            best = hit;
        }
    };
    for (const Patch& patch : drawing.patches) {
        if (!patch.zoom.contains(scale))
            continue;
        for (const Box& box : patch.boxes)
            consider(hitOn(box));
        for (const Label& label : patch.labels)
            consider(hitOn(label));
    }
    return best;
}

std::vector<QRectF> outlinesOf(const Drawing& drawing, const std::function<bool(Part)>& isChosen)
{
    const auto chosen = [&](const Box& box) {
        return box.target.part && box.target.click == Target::Click::Act && isChosen(box.target.part);
    };
    std::vector<QRectF> outlines;
    for (const Patch& patch : drawing.patches) {
        std::vector<QRectF> runs;
        for (const auto* boxes : {&patch.plates, &patch.boxes})
            for (const Box& box : *boxes)
                if (chosen(box) && !joinsLast(runs, box.rect, false))
                    runs.push_back(box.rect);
        for (const QRectF& run : runs)
            if (!joinsLast(outlines, run, true))
                outlines.push_back(run);
    }
    return outlines;
}

} // namespace faultmap
