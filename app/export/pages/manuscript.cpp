#include "app/export/pages/manuscript.h"

#include "app/export/export.h"
#include "model/wording/figures.h"
#include "widgets/charts/chart_recorder.h"

namespace faultmap::block {

Cell Cell::named(QString name, QString more)
{
    Cell cell(std::move(name));
    cell.detail = std::move(more);
    cell.bold = true;
    return cell;
}

Cell Cell::filledWith(Look look, QString words)
{
    Cell cell(std::move(words));
    cell.look = look;
    return cell;
}

Cell Cell::withBar(QString words, double share, Look look)
{
    Cell cell = filledWith(look, std::move(words));
    cell.bar = share;
    return cell;
}

Column Column::ofFigures(QString head)
{
    Column column(std::move(head));
    column.figures = true;
    return column;
}

Figure Figure::ofChart(QSizeF size, QString words, std::function<QWidget*()> make)
{
    const QRectF rect(QPointF(), size);
    return {std::make_shared<Drawing>(Drawing{.bounds = rect, .legibleZoom = 0.9, .charts = {Chart{.rect = rect}}}),
            std::move(words), size.height(), false, std::move(make)};
}

} // namespace faultmap::block

namespace faultmap {

void Manuscript::chapter(const QString& title)
{
    add(block::Heading{block::Heading::Level::Chapter, QString::number(++m_chapters) + ". " + title, true});
}

void Manuscript::section(const QString& title, bool listed)
{
    add(block::Heading{block::Heading::Level::Section, title, listed});
}

void Manuscript::minorHeading(const QString& title)
{
    add(block::Heading{block::Heading::Level::Minor, title});
}

void Manuscript::paragraph(const Sentence& text)
{
    add(block::Paragraph{text.plain()});
}

void Manuscript::leadIn(const Sentence& text)
{
    add(block::Paragraph{.text = text.plain(), .leadsIn = true});
}

void Manuscript::note(const Sentence& text)
{
    add(block::Paragraph{text.plain(), block::Paragraph::Kind::Quiet});
}

void Manuscript::command(const QString& text)
{
    add(block::Paragraph{text, block::Paragraph::Kind::Command});
}

void Manuscript::bullet(const Sentence& text, const QString& mark)
{
    add(block::Paragraph{.text = text.plain(), .bullet = mark});
}

void Manuscript::list(const QString& title, const std::vector<Sentence>& items, std::size_t most)
{
    if (!items.empty() && !title.isEmpty())
        minorHeading(title);
    for (const Sentence& item : firstOf(items, most))
        bullet(item);
    if (items.size() > most)
        note(Exported::tr("And %1 more.").arg(figures::count(items.size() - most)));
}

void Manuscript::table(block::Table table, std::size_t all)
{
    const std::size_t shown = table.rows.size();
    if (shown > 0)
        add(std::move(table));
    if (all > shown)
        note(Exported::tr("The table shows the first %1 of %2 rows.").arg(figures::count(shown), figures::count(all)));
}

void Manuscript::append(Manuscript more)
{
    for (block::Any& each : more.m_blocks)
        add(std::move(each));
}

void Manuscript::recordCharts()
{
    for (block::Any& each : m_blocks) {
        const auto* row = std::get_if<block::Figures>(&each);
        for (const block::Figure& figure : row ? std::span(*row) : std::span<const block::Figure>()) {
            if (figure.makeChart)
                recordChartView(figure.drawing->charts.front(), figure.makeChart());
            else
                faultmap::recordCharts(*figure.drawing, Theme::Light);
        }
    }
}

} // namespace faultmap
