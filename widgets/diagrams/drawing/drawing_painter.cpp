#include "widgets/diagrams/drawing/drawing_painter.h"

#include <QPaintEngine>

#include <cmath>
#include <set>

namespace faultmap {
namespace {

bool isRaster(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// Unlike QRectF::intersects, true also for a line that has no area.
bool touches(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

/// Whole pixels keep edges sharp, and make equal boxes equal.
QSize pixelSizeOf(const QRectF& rect, double pixelRatio)
{
    const auto pixels = [&](double length) { return std::max(1, qRound(length * pixelRatio - 0.2)); };
    return {pixels(rect.width()), pixels(rect.height())};
}

void paintChart(QPainter& painter, const Chart& chart, const Viewport& viewport)
{
    if (chart.pictureSize.isEmpty())
        return;
    const QRectF rect = viewport.map(chart.rect);
    // A picture scales itself by the device's resolution over the screen's, which is not wanted here.
    const double undo = static_cast<double>(chart.picture.logicalDpiX()) / painter.device()->logicalDpiX();
    const double scale = rect.width() / chart.pictureSize.width() * undo;
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, chart.picture);
    painter.restore();
}

} // namespace

void DrawingPainter::paint(QPainter& painter, const Drawing& drawing, const Viewport& viewport, const QRectF& only)
{
    const QRectF visible = viewport.visible();
    const double slack = only.width() * 1e-3;
    const auto shows = [&](const QRectF& bounds) {
        return only.isNull() ? touches(bounds, visible) : only.adjusted(-slack, -slack, slack, slack).contains(bounds);
    };
    std::vector<const Patch*> patches;
    for (const Patch& patch : drawing.patches)
        if (patch.zoom.contains(viewport.scale) && shows(patch.bounds))
            patches.push_back(&patch);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Patch* patch : patches)
        paintBoxes(painter, patch->plates, viewport);
    for (const Patch* patch : patches)
        for (const Wire& wire : patch->wires)
            paintWire(painter, wire, viewport);
    for (const Patch* patch : patches)
        paintBoxes(painter, patch->boxes, viewport);
    for (const Patch* patch : patches)
        for (const Label& label : patch->labels)
            paintLabel(painter, label, viewport);
    for (const Chart& chart : drawing.charts)
        if (shows(chart.rect) && viewport.map(chart.rect).width() * Chart::textSize >=
                                     chart.pictureSize.width() * DrawingPainter::smallestOnPaper)
            paintChart(painter, chart, viewport);
    paintPins(painter, drawing, viewport);
    painter.restore();
}

void DrawingPainter::paintBoxes(QPainter& painter, const std::vector<Box>& boxes, const Viewport& viewport)
{
    const bool raster = isRaster(painter);
    const double pixelRatio = painter.device()->devicePixelRatioF();
    // Under this size a box has no mark or corner to speak of, and a plain fill is quicker even than a copy.
    constexpr double largestSpeck = 6.5;
    std::pair<Look, Swatch> last({Tint::Paper}, swatchOf(m_theme, {Tint::Paper}));
    for (const Box& box : boxes) {
        const QRectF rect = viewport.map(box.rect);
        if (!touches(rect, viewport.device))
            continue;
        if (box.look != last.first)
            last = {box.look, swatchOf(m_theme, box.look)};
        if (raster && pixelRatio == 1 && std::max(rect.width(), rect.height()) < largestSpeck &&
            !last.second.border.isValid())
            painter.fillRect(QRect(rect.topLeft().toPoint(), pixelSizeOf(rect, 1)), last.second.fill);
        else if (raster)
            paintPixelBox(painter, box, rect, viewport.scale, pixelRatio);
        else
            paintBox(painter, rect, box.radius * viewport.scale, box.look, m_theme,
                     box.markAtLeft ? viewport.scale : 0);
    }
}

void DrawingPainter::paintPixelBox(QPainter& painter, const Box& box, const QRectF& rect, double scale,
                                   double pixelRatio)
{
    const QSize size = pixelSizeOf(rect, pixelRatio);
    const QRectF snapped(QPointF((rect.topLeft() * pixelRatio).toPoint()) / pixelRatio, QSizeF(size) / pixelRatio);
    const double radius = std::min(std::round(box.radius * scale), 12.0);
    const double markScale = box.markAtLeft && box.look.mark != Mark::None ? scale : 0;

    constexpr int largestSprite = 255;
    if (std::max(size.width(), size.height()) > largestSprite) {
        paintBox(painter, snapped, radius, box.look, m_theme, markScale);
        return;
    }
    std::uint64_t key = 0;
    for (const int field : {size.width(), size.height(), static_cast<int>(radius),
                            std::min(qRound(markScale * 16), 255), static_cast<int>(box.look.tint),
                            static_cast<int>(box.look.mark), int{box.look.shade}, qRound(pixelRatio * 16)})
        key = key << 8 | static_cast<std::uint8_t>(field);
    constexpr std::size_t mostSprites = 1500;
    if (m_sprites.size() > mostSprites)
        m_sprites.clear();
    QImage& sprite = m_sprites[key];
    if (sprite.isNull()) {
        // One without round corners is opaque, and is copied rather than blended.
        sprite = QImage(size, radius <= 1 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        sprite.setDevicePixelRatio(pixelRatio);
        sprite.fill(radius <= 1 ? swatchOf(m_theme, box.look).fill : QColor(Qt::transparent));
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        paintBox(spritePainter, {QPointF(), snapped.size()}, radius, box.look, m_theme, markScale);
    }
    painter.drawImage(snapped.topLeft(), sprite);
}

void DrawingPainter::paintWire(QPainter& painter, const Wire& wire, const Viewport& viewport) const
{
    const bool band = wire.shape == Wire::Shape::Band;
    const double thinnest = wire.look.isTrouble() ? 1.2 : isRaster(painter) ? 1 : 0.5;
    const double width = std::max(thinnest, wire.width * (band ? viewport.scale : std::min(viewport.scale, 1.5)));
    const QLineF line(viewport.map(wire.from), viewport.map(wire.to));
    const QRectF extent = QRectF(line.p1(), line.p2()).normalized();
    if (wire.shape != Wire::Shape::Arc && !touches(extent.adjusted(-width, -width, width, width), viewport.device))
        return;

    const QColor colour = swatchOf(m_theme, wire.look).line;
    const bool broken = wire.look.mark == Mark::Cross || wire.look.mark == Mark::Slash;
    if (const bool upright = extent.width() < 0.01;
        wire.shape == Wire::Shape::Straight && !broken && isRaster(painter) && (upright || extent.height() < 0.01)) {
        const double half = std::round(width) / 2;
        const QRectF bar = upright ? extent.adjusted(-half, 0, half, 0) : extent.adjusted(0, -half, 0, half);
        painter.fillRect(bar.intersected(viewport.device).toRect(), colour);
        return;
    }
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (broken)
        pen.setDashPattern({4 / width, 3 / width});
    painter.setPen(pen);
    if (wire.shape == Wire::Shape::Straight) {
        painter.drawLine(line);
        return;
    }
    const QPointF origin = viewport.map(QPointF());
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(QTransform(viewport.scale, 0, 0, viewport.scale, origin.x(), origin.y()).map(pathOf(wire)));
}

void DrawingPainter::paintLabel(QPainter& painter, const Label& label, const Viewport& viewport)
{
    const QRectF box = viewport.map(label.box);
    if (!touches(box, viewport.device))
        return;
    // Zoomed far out, a marked box has its mark in the middle.
    if (label.style.onFill && label.style.look.mark != Mark::None && viewport.scale <= 0.5)
        return;
    if (const auto line = m_typesetter.fit(label, box, viewport.scale)) {
        const Swatch swatch = swatchOf(m_theme, label.style.look);
        m_typesetter.paint(painter, *line, label.style.onFill ? swatch.onFill : swatch.text);
    }
}

void DrawingPainter::paintPins(QPainter& painter, const Drawing& drawing, const Viewport& viewport) const
{
    for (const Pin* pin : visiblePins(drawing, viewport)) {
        const QPointF centre = viewport.map(pin->at);
        const QRectF disc(centre - QPointF(pinRadius, pinRadius), QSizeF(pinRadius, pinRadius) * 2);
        paintBox(painter, disc.adjusted(-1.5, -1.5, 1.5, 1.5), pinRadius * 2, {Tint::Paper}, m_theme);
        paintBox(painter, disc, pinRadius, pin->look, m_theme);
    }
}

double DrawingPainter::paintLegend(QPainter* painter, const Drawing& drawing, const QRectF& area)
{
    constexpr double lineHeight = 20;
    constexpr double swatchSize = 13;
    constexpr double spacing = 16;
    const QColor colour = swatchOf(m_theme, text::note.look).text;
    QPointF next = area.topLeft();
    const auto take = [&](double width) {
        if (next.x() > area.left() && next.x() + width > area.right())
            next = {area.left(), next.y() + lineHeight};
        const QRectF room(next, QSizeF(std::min(width, area.width()), lineHeight));
        next.rx() += width + spacing;
        return room;
    };
    for (const LegendEntry& entry : drawing.legend) {
        const QRectF room = take(swatchSize + 7 + m_typesetter.widthOf(entry.meaning, text::note.size));
        if (!painter)
            continue;
        const QRectF swatch(std::round(room.left()), std::round(room.center().y() - swatchSize / 2), swatchSize,
                            swatchSize);
        paintBox(*painter, swatch, 3, entry.look, m_theme);
        m_typesetter.paint(*painter, room.adjusted(swatchSize + 6, 0, 0, 0), entry.meaning, text::note, colour);
    }
    if (!drawing.caption.isEmpty()) {
        QRectF room = take(m_typesetter.widthOf(drawing.caption, text::note.size) + 1);
        if (room.left() > area.left())
            room.moveRight(area.right());
        if (painter)
            m_typesetter.paint(*painter, room, drawing.caption, text::note, colour);
    }
    return next.y() + lineHeight - area.top();
}

std::vector<const Pin*> visiblePins(const Drawing& drawing, const Viewport& viewport)
{
    constexpr std::size_t mostPins = 300;
    const QRectF visible = viewport.visible();
    const double spacing = pinRadius * 2 / viewport.scale;
    std::vector<const Pin*> shown;
    std::set<std::pair<int, int>> covered;
    for (const Pin& pin : drawing.pins) {
        if (viewport.scale >= pin.belowZoom || !visible.contains(pin.at))
            continue;
        // Past a few hundred, ever coarser squares keep one pin each, so that no area loses its marker.
        const double square = spacing * (shown.size() < mostPins ? 1 : 4);
        const auto covers = [&](const Pin* other) { return (other->at - pin.at).manhattanLength() < spacing * 1.2; };
        const std::pair cell(qFloor(pin.at.x() / square) * 2 + (square > spacing ? 1 : 0), qFloor(pin.at.y() / square));
        if (covered.insert(cell).second && std::none_of(shown.begin(), shown.end(), covers))
            shown.push_back(&pin);
    }
    return shown;
}

} // namespace faultmap
