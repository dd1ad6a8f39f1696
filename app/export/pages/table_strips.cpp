#include "app/export/pages/strips.h"

#include "app/export/pages/wrapped_text.h"
#include "widgets/diagrams/drawing/theme.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace faultmap {
namespace {

constexpr double cellSide = 5;
constexpr double cellTop = 3.5;
constexpr double cellBarRoom = 46;
constexpr LabelStyle columnHeadStyle{10, {Tint::Muted}, true};
constexpr LabelStyle cellDetailStyle{10, {Tint::Muted}};

LabelStyle styleOfCell(const block::Cell& cell)
{
    const bool filled = cell.look && !cell.bar;
    return {11, filled ? *cell.look : Look{Tint::Ink}, cell.bold, Qt::AlignLeft, filled};
}

/// What each column takes if no cell wraps. A head may wrap between its words.
std::vector<double> naturalColumnWidths(const block::Table& table)
{
    std::vector<double> widths;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const QString& title = table.columns[column].title;
        double widest = table.isForm ? 120 : WrappedText::widthOf(title, columnHeadStyle) * 0.58;
        for (const QString& word : title.split(' '))
            widest = std::max(widest, WrappedText::widthOf(word, columnHeadStyle));
        for (const std::vector<block::Cell>& row : table.rows) {
            const block::Cell& cell = row[column];
            widest = std::max({widest, WrappedText::widthOf(cell.detail, cellDetailStyle),
                               WrappedText::widthOf(cell.text, styleOfCell(cell)) + (cell.bar ? cellBarRoom : 0)});
        }
        widths.push_back(widest + 2 * cellSide + 2);
    }
    return widths;
}

/// Narrow columns keep their width; the others share the rest, the wordier the more.
std::vector<double> columnWidths(const block::Table& table, double room)
{
    std::vector<double> widths = naturalColumnWidths(table);
    if (const double all = std::accumulate(widths.begin(), widths.end(), 0.0); all <= room) {
        // Words are read more easily near their label, so most of the slack goes after them.
        const bool endsInWords = !table.isForm && !table.columns.back().figures;
        const double stretch = endsInWords ? std::min(room / all, 1.35) : room / all;
        for (double& width : widths)
            width *= stretch;
        widths.back() += room - all * stretch;
        return widths;
    }
    std::vector<std::size_t> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t column) { return widths[column]; });
    const auto weightOf = [](double width) { return std::sqrt(std::clamp(width, 160.0, 900.0)); };
    double weights = 0;
    for (const double width : widths)
        weights += weightOf(width);
    for (const std::size_t column : order) {
        const double weight = weightOf(widths[column]);
        const double share = room * weight / weights;
        const bool keepsWidth = column != order.back() && widths[column] <= std::min(share * 1.3, room * 0.6);
        widths[column] = keepsWidth ? widths[column] : share;
        room -= widths[column];
        weights -= weight;
    }
    return widths;
}

struct SetCell {
    double width;
    WrappedText words;
    WrappedText detail;
    std::optional<Look> look;
    std::optional<double> bar;

    void paint(QPainter& painter, const QRectF& rect) const
    {
        const QPointF origin = rect.topLeft() + QPointF(cellSide, cellTop);
        if (look) {
            const QRectF area =
                bar ? QRectF(origin + QPointF(0, 3.5), QSizeF((cellBarRoom - 4) * std::clamp(*bar, 0.0, 1.0), 9))
                    : QRectF(rect.left() + 1, rect.top() + 2.5, width - 2, words.height() + 2);
            painter.fillRect(area, swatchOf(Theme::Light, *look).fill);
        }
        words.paint(painter, origin);
        detail.paint(painter, origin + QPointF(0, words.height()));
    }
};

Strip stripOfRow(std::vector<SetCell> cells, double leastHeight, bool isHead)
{
    double height = leastHeight;
    for (const SetCell& cell : cells)
        height = std::max(height, cell.words.height() + cell.detail.height() + 2 * cellTop);
    return {height, [cells = std::move(cells), isHead](QPainter& painter, const QRectF& rect) {
                if (isHead)
                    painter.fillRect(rect, swatchOf(Theme::Light, {Tint::Card}).fill);
                double left = 0;
                for (const SetCell& cell : cells) {
                    cell.paint(painter, rect.translated(left, 0));
                    left += cell.width;
                }
                paintRule(painter, rect.bottomLeft(), rect.width(), isHead ? Tint::Wire : Tint::Bundle);
            }};
}

} // namespace

Strips stripsOf(const block::Table& table, double width)
{
    const std::vector<double> widths = columnWidths(table, width);
    const auto setCell = [&](std::size_t column, const block::Cell& cell, LabelStyle style) {
        const double room = widths[column] - 2 * cellSide;
        const bool right = table.columns[column].figures;
        return SetCell{widths[column],
                       {cell.text, right ? style.right() : style, room, table.mostLines},
                       {cell.detail, right ? cellDetailStyle.right() : cellDetailStyle, room, table.mostLines},
                       cell.look,
                       cell.bar};
    };

    Strips strips;
    std::shared_ptr<const Strip> head;
    if (std::ranges::any_of(table.columns, [](const block::Column& column) { return !column.title.isEmpty(); })) {
        std::vector<SetCell> cells;
        cells.reserve(widths.size());
        for (std::size_t column = 0; column < widths.size(); ++column)
            cells.push_back(setCell(column, table.columns[column].title, columnHeadStyle));
        Strip& strip = strips.emplace_back(stripOfRow(std::move(cells), 0, true));
        strip.staysWithNext = true;
        strip.spaceAbove = 6;
        head = std::make_shared<const Strip>(strip);
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        std::vector<SetCell> cells;
        cells.reserve(widths.size());
        for (std::size_t column = 0; column < widths.size(); ++column)
            cells.push_back(setCell(column, table.rows[row][column], styleOfCell(table.rows[row][column])));
        Strip& strip = strips.emplace_back(stripOfRow(std::move(cells), table.isForm ? 36 : 0, false));
        strip.head = head;
        const std::size_t rowsAfter = table.rows.size() - row - 1;
        // A row without a name of its own goes on from the one above.
        strip.staysWithNext = rowsAfter > 0 && (table.isForm || table.rows[row + 1].front().text.isEmpty() ||
                                                (strip.height < 45 && (row == 0 || rowsAfter == 1)));
    }
    if (!strips.empty())
        strips.front().spaceAbove = 6;
    return strips;
}

} // namespace faultmap
