#include "app/export/detail_pages.h"
#include "app/export/impact_pages.h"
#include "app/export/sheet_heading.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

#include <QBuffer>
#include <QPdfWriter>

namespace faultmap {
namespace {

constexpr double footLine = 16;
constexpr double largestPrintZoom = 1.25;

class PdfBook {
public:
    PdfBook(const Export& drawn, QIODevice& output)
        : m_drawn(drawn), m_writer(&output), m_heading(drawn.scene),
          m_painter(Theme::Light, DrawingPainter::smallestOnPaper)
    {
        const std::array sizes{QPageSize::A4, QPageSize::A3, QPageSize::Letter};
        m_writer.setResolution(96);
        m_writer.setPageLayout({QPageSize(sizes[static_cast<std::size_t>(drawn.paper)]), QPageLayout::Landscape,
                                QMarginsF(), QPageLayout::Millimeter});
        m_writer.setTitle(clusterTitle(drawn.scene.cluster()));
        m_writer.setCreator("Faultmap");
        m_area = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(38, 28, -38, -24);
        m_impactKey.legend = workloadLegend();

        addImpactPages();
        for (const Sheet& sheet : drawn.sheets)
            if (sheet.drawing.notice.isEmpty())
                addViewPages(sheet);
    }

    bool print(const PageProgress& progress)
    {
        QPainter painter(&m_writer);
        const int total = static_cast<int>(m_pages.size());
        for (int number = 0; number < total; ++number) {
            if (progress && !progress(number, total))
                return false;
            if (number > 0)
                m_writer.newPage();
            const Page& page = m_pages[number];
            const QRectF body = bodyFor(*page.key);
            m_heading.paint(painter, m_painter.typesetter(), m_area, page.title, page.remark);
            painter.save();
            page.paint(painter, body);
            painter.restore();
            m_painter.paintLegend(&painter, *page.key, {body.left(), body.bottom() + 6, body.width(), 0});
            const QRectF foot(m_area.left(), m_area.bottom() - footLine, m_area.width(), footLine);
            const QColor muted = swatchOf(Theme::Light, {Tint::Muted}).text;
            m_painter.typesetter().paint(painter, foot, madeOn(), {10}, muted);
            m_painter.typesetter().paint(painter, foot, Exported::tr("page %1 of %2").arg(number + 1).arg(total),
                                         LabelStyle{10}.right(), muted);
        }
        return true;
    }

private:
    struct Page {
        QString title;
        QString remark;
        const Drawing* key; ///< Whose legend it has.
        std::function<void(QPainter&, const QRectF& body)> paint;
    };

    QRectF bodyFor(const Drawing& key)
    {
        return m_area.adjusted(0, m_heading.height(), 0, -footLine - 8 - m_painter.paintLegend(nullptr, key, m_area));
    }

    void addImpactPages()
    {
        const QSizeF size = bodyFor(m_impactKey).size();
        m_impact = layOutImpact(m_drawn, m_writer, size);
        for (int page = 0; page < m_impact->pageCount(); ++page) {
            m_pages.push_back({Exported::tr("Impact"),
                               page > 0 ? Exported::tr("continued") : Exported::tr("Who is hit, how badly, and why?"),
                               &m_impactKey, [this, page, size](QPainter& painter, const QRectF& body) {
                                   const QRectF slice(QPointF(0, page * size.height()), size);
                                   painter.translate(body.topLeft() - slice.topLeft());
                                   m_impact->drawContents(&painter, slice);
                               }});
        }
    }

    void addViewPages(const Sheet& sheet)
    {
        const Drawing& drawing = sheet.drawing;
        const QRectF room = bodyFor(drawing);
        const Viewport whole = Viewport::fitting(drawing.bounds, room.adjusted(2, 4, -2, -4), largestPrintZoom);
        m_pages.push_back(
            {titleOf(sheet.view), questionOf(sheet.view), &drawing,
             [this, &drawing, whole](QPainter& painter, const QRectF&) { m_painter.paint(painter, drawing, whole); }});

        DetailPages details = planDetailPages(drawing, whole.scale, room.size());
        const QString remark = details.sectionsShown < details.sectionsTooSmall
                                   ? Exported::tr("Close up, worst first: %1 of %2 pieces")
                                         .arg(details.sectionsShown)
                                         .arg(details.sectionsTooSmall)
                                   : Exported::tr("Close up");
        for (std::vector<Detail>& page : details.pages) {
            m_pages.push_back({titleOf(sheet.view), remark, &drawing,
                               [this, &drawing, page = std::move(page)](QPainter& painter, const QRectF& body) {
                                   painter.translate(body.topLeft());
                                   for (const Detail& detail : page) {
                                       painter.setClipRect(detail.viewport.device);
                                       m_painter.paint(painter, drawing, detail.viewport, detail.section);
                                   }
                               }});
        }
    }

    const Export& m_drawn;
    QPdfWriter m_writer;
    SheetHeading m_heading;
    DrawingPainter m_painter;
    QRectF m_area;
    Drawing m_impactKey;
    std::unique_ptr<QTextDocument> m_impact;
    std::vector<Page> m_pages;
};

} // namespace

QByteArray renderPdf(const Export& drawn, const PageProgress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return PdfBook(drawn, buffer).print(progress) ? buffer.data() : QByteArray();
}

} // namespace faultmap
