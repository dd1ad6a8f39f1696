#include "app/export/pages/strips.h"

#include "app/export/pages/wrapped_text.h"
#include "widgets/diagrams/drawing/drawing_painter.h"

namespace faultmap {

double legibleZoomOnPaper(const Drawing& drawing)
{
    constexpr double leastForCharts = 0.7;
    return std::max(drawing.legibleZoom * DrawingPainter::smallestOnPaper / DrawingPainter::smallestOnScreen,
                    drawing.charts.empty() ? 0 : leastForCharts);
}

void paintRule(QPainter& painter, QPointF left, double width, Tint tint)
{
    painter.setPen(QPen(swatchOf(Theme::Light, {tint}).line, 0.6));
    painter.drawLine(QLineF(left, left + QPointF(width, 0)));
}

Strips stripsOf(const block::Heading& heading, double width)
{
    // By level.
    constexpr std::array<float, 4> sizes{26, 18, 14, 12};
    constexpr std::array<double, 4> spaces{0, 26, 14, 9};
    const auto level = static_cast<std::size_t>(heading.level);
    const WrappedText words(heading.text, {sizes[level], {Tint::Ink}, true}, width, 3);
    const bool ruled = heading.level == block::Heading::Level::Chapter;
    const auto paint = [words, ruled](QPainter& painter, const QRectF& rect) {
        words.paint(painter, rect.topLeft());
        if (ruled)
            paintRule(painter, rect.bottomLeft() - QPointF(0, 2), rect.width(), Tint::Ink);
    };
    return {{words.height() + (ruled ? 4 : 0), paint, spaces[level], true}};
}

Strips stripsOf(const block::Paragraph& paragraph, double width)
{
    const bool isCommand = paragraph.kind == block::Paragraph::Kind::Command;
    const double indent = isCommand ? 26 : paragraph.bullet.isEmpty() ? 0 : 20;
    const LabelStyle style = isCommand                                         ? LabelStyle{10}
                             : paragraph.kind == block::Paragraph::Kind::Quiet ? text::note
                                                                               : text::body;
    const WrappedText words(paragraph.text, style, width - indent - (isCommand ? 6 : 0), paragraph.mostLines,
                            isCommand ? WrappedText::Face::Fixed : WrappedText::Face::Ordinary);
    Strips strips;
    for (int index = 0; index < words.lineCount(); ++index) {
        const auto paint = [line = words.line(index), indent, isCommand,
                            bullet = WrappedText(index == 0 ? paragraph.bullet : QString(), style, width)](
                               QPainter& painter, const QRectF& rect) {
            if (isCommand)
                painter.fillRect(rect.adjusted(indent - 6, 0, 0, 0), swatchOf(Theme::Light, {Tint::Card}).fill);
            bullet.paint(painter, rect.topLeft() + QPointF(3, 0));
            line.paint(painter, rect.topLeft() + QPointF(indent, 0));
        };
        // No line is left alone on either side of a page break.
        const int linesAfter = words.lineCount() - index - 1;
        strips.push_back(
            {words.lineHeight(), paint, 0, paragraph.leadsIn || linesAfter == 1 || (index == 0 && linesAfter > 0)});
    }
    if (!strips.empty())
        strips.front().spaceAbove = indent > 0 ? 3 : 5;
    return strips;
}

Strips stripsOf(const block::Callout& callout, double width)
{
    constexpr double left = 18;
    constexpr double padding = 9;
    const WrappedText title(callout.title, {15, callout.look, true}, width - left - padding, 4);
    const WrappedText words(callout.text, text::body, width - left - padding, 8);
    const auto paint = [title, words, look = callout.look](QPainter& painter, const QRectF& rect) {
        painter.fillRect(rect, swatchOf(Theme::Light, {Tint::Card}).fill);
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(5, rect.height())), swatchOf(Theme::Light, look).line);
        title.paint(painter, rect.topLeft() + QPointF(left, padding));
        words.paint(painter, rect.topLeft() + QPointF(left, padding + title.height()));
    };
    return {{title.height() + words.height() + 2 * padding, paint, 9, true}};
}

Strips stripsOf(const block::KeyFigures& figures, double width)
{
    constexpr double narrowest = 108;
    constexpr double gap = 8;
    constexpr double padding = 7;
    const auto fitting = static_cast<std::size_t>(width / narrowest);
    const std::size_t rows = (figures.size() + fitting - 1) / fitting;
    Strips strips;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t across = (figures.size() + rows - 1) / rows;
        const double tile = (width + gap) / static_cast<double>(across) - gap;
        std::vector<std::pair<WrappedText, WrappedText>> tiles;
        double height = 0;
        for (const block::KeyFigure& figure : firstOf(std::span(figures).subspan(row * across), across)) {
            LabelStyle style{19, figure.look, true};
            while (style.size > 11 && WrappedText::widthOf(figure.value, style) > tile - 2 * padding - 1)
                --style.size;
            tiles.emplace_back(WrappedText(figure.value, style, tile - 2 * padding, 1),
                               WrappedText(figure.label, {10, {Tint::Muted}}, tile - 2 * padding, 3));
            height = std::max(height, tiles.back().second.height());
        }
        constexpr double valueLine = 31;
        const auto paint = [tiles, tile](QPainter& painter, const QRectF& rect) {
            QRectF box(rect.topLeft(), QSizeF(tile, rect.height()));
            for (const auto& [value, label] : tiles) {
                paintBox(painter, box, 4, {Tint::Zone}, Theme::Light);
                value.paint(painter, box.topLeft() + QPointF(padding, valueLine - value.height() * 0.8 - 5));
                label.paint(painter, box.topLeft() + QPointF(padding, valueLine));
                box.translate(tile + gap, 0);
            }
        };
        strips.push_back({valueLine + height + 6, paint, gap, row + 1 < rows});
    }
    return strips;
}

Strips stripsOf(const block::Figures& figures, double width, DrawingPainter& painter)
{
    constexpr double gap = 18;
    constexpr double largestZoom = 1.25;
    const double each = (width + gap) / static_cast<double>(figures.size()) - gap;
    std::vector<WrappedText> captions;
    double picture = 0;
    double least = 0;
    double below = 0;
    for (const block::Figure& figure : figures) {
        const Drawing& drawing = *figure.drawing;
        const double zoom = Viewport::fitting(drawing.bounds, {0, 0, each - 4, figure.tallest}, largestZoom).scale;
        // What can be read stays so; an overview can shrink by a fifth.
        const double legible = legibleZoomOnPaper(drawing);
        const double leastZoom = zoom >= legible ? legible : 0;
        picture = std::max(picture, drawing.bounds.height() * zoom + 8);
        least = std::max(least, drawing.bounds.height() * std::clamp(leastZoom, zoom * 0.8, zoom) + 8);
        const double legend = figure.makeChart ? 0 : painter.paintLegend(nullptr, drawing, {0, 0, each, 0});
        below = std::max(below, legend + captions.emplace_back(figure.caption, text::note, each, 6).height());
    }
    const auto paint = [figures, captions, each, below, &painter](QPainter& page, const QRectF& rect) {
        QRectF room(rect.topLeft(), QSizeF(each, rect.height() - below));
        for (std::size_t index = 0; index < figures.size(); ++index) {
            const Drawing& drawing = *figures[index].drawing;
            painter.paint(page, drawing, Viewport::fitting(drawing.bounds, room.adjusted(2, 2, -2, -6), largestZoom));
            const double legend = figures[index].makeChart
                                      ? 0
                                      : painter.paintLegend(&page, drawing, {room.bottomLeft(), QSizeF(each, 0)});
            captions[index].paint(page, room.bottomLeft() + QPointF(0, legend));
            room.translate(each + gap, 0);
        }
    };
    const bool floats = figures.front().floats;
    return {{picture + below, paint, 10, false, floats ? 0 : picture - least, floats}};
}

} // namespace faultmap
