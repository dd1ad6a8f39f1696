#include "app/export/pages/pdf_book.h"

#include "app/export/detail_pages.h"
#include "widgets/diagrams/captions.h"

#include <QBuffer>
#include <QPdfWriter>

namespace faultmap {
namespace {

constexpr int pdfResolution = 96;
constexpr double footLine = 16;
constexpr double largestPrintZoom = 1.25;

void enlargeToFill(std::vector<Detail>& page, QSizeF body)
{
    constexpr double mostEnlarged = 1.5;
    QRectF taken;
    for (const Detail& detail : page)
        taken |= detail.viewport.device;
    const Viewport filling = Viewport::fitting(taken, {QPointF(), body}, mostEnlarged);
    for (Detail& detail : page)
        detail.viewport = {filling.map(detail.viewport.device), detail.viewport.centre,
                           detail.viewport.scale * filling.scale};
}

} // namespace

QPageLayout PdfBook::layoutFor(QPageLayout::Orientation orientation) const
{
    const std::array sizes{QPageSize::A4, QPageSize::A3, QPageSize::Letter};
    return {QPageSize(sizes[static_cast<std::size_t>(m_paper)]), orientation, QMarginsF(), QPageLayout::Millimeter};
}

QRectF PdfBook::area(QPageLayout::Orientation orientation) const
{
    const QRectF whole = layoutFor(orientation).fullRectPixels(pdfResolution);
    return whole - (orientation == QPageLayout::Landscape ? QMarginsF(38, 28, 38, 24 + footLine)
                                                          : QMarginsF(48, 34, 48, 30 + footLine));
}

QRectF PdfBook::sheetBody(const SheetHeading& heading, const Drawing& key, QPageLayout::Orientation orientation)
{
    const QRectF room = area(orientation);
    return room.adjusted(0, heading.height(), 0, -8 - m_painter.paintLegend(nullptr, key, room));
}

PdfBook::Page PdfBook::sheetPage(const SheetHeading& heading, const Drawing& key, const QString& title,
                                 const QString& remark, const BodyPainter& paint, QPageLayout::Orientation orientation)
{
    return {orientation, [this, &heading, &key, title, remark, paint, orientation](QPainter& painter) {
                const QRectF body = sheetBody(heading, key, orientation);
                heading.paint(painter, m_painter.typesetter(), area(orientation), title, remark);
                painter.save();
                paint(painter, body);
                painter.restore();
                m_painter.paintLegend(&painter, key, {body.left(), body.bottom() + 6, body.width(), 0});
            }};
}

double PdfBook::overviewZoom(const SheetHeading& heading, const Drawing& drawing, QPageLayout::Orientation orientation)
{
    return Viewport::fitting(drawing.bounds, sheetBody(heading, drawing, orientation), largestPrintZoom).scale;
}

QPageLayout::Orientation PdfBook::orientationFor(const SheetHeading& heading, const Drawing& drawing)
{
    const double gain =
        overviewZoom(heading, drawing, QPageLayout::Portrait) / overviewZoom(heading, drawing, QPageLayout::Landscape);
    return gain > 1.1 ? QPageLayout::Portrait : QPageLayout::Landscape;
}

std::vector<PdfBook::Page> PdfBook::viewPages(const SheetHeading& heading, const Sheet& sheet, std::size_t mostCloseUps,
                                              QPageLayout::Orientation orientation)
{
    const Drawing& drawing = sheet.drawing;
    const QRectF room = sheetBody(heading, drawing, orientation);
    const Viewport whole = Viewport::fitting(drawing.bounds, room.adjusted(2, 4, -2, -4), largestPrintZoom);
    std::vector<Page> pages{sheetPage(
        heading, drawing, titleOf(sheet.view), questionOf(sheet.view),
        [this, &drawing, whole](QPainter& painter, const QRectF&) { m_painter.paint(painter, drawing, whole); },
        orientation)};

    if (mostCloseUps == 0)
        return pages;
    const DetailPages details = planDetailPages(drawing, whole.scale, room.size(), mostCloseUps);
    const QString remark = details.sectionsShown < details.sectionsTooSmall
                               ? Exported::tr("Close up, worst first: %1 of %2 pieces")
                                     .arg(details.sectionsShown)
                                     .arg(details.sectionsTooSmall)
                               : Exported::tr("Close up");
    for (std::vector<Detail> page : details.pages) {
        enlargeToFill(page, room.size());
        pages.push_back(sheetPage(
            heading, drawing, titleOf(sheet.view), remark,
            [this, &drawing, page](QPainter& painter, const QRectF& body) {
                painter.translate(body.topLeft());
                for (const Detail& detail : page) {
                    painter.setClipRect(detail.viewport.device);
                    m_painter.paint(painter, drawing, detail.viewport, detail.section);
                }
            },
            orientation));
    }
    return pages;
}

QByteArray PdfBook::print(const std::vector<Page>& pages, const QString& title, const QString& foot,
                          const PageProgress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pdfResolution);
    writer.setPageLayout(layoutFor(pages.front().orientation));
    writer.setTitle(title);
    writer.setCreator("Faultmap");

    QPainter painter(&writer);
    const QColor muted = swatchOf(Theme::Light, {Tint::Muted}).text;
    const int total = static_cast<int>(pages.size());
    for (int number = 0; number < total; ++number) {
        if (progress && !progress(number, total))
            return {};
        const Page& page = pages[number];
        if (number > 0) {
            writer.setPageLayout(layoutFor(page.orientation));
            writer.newPage();
        }
        page.paint(painter);
        const QRectF room = area(page.orientation);
        const QRectF line(room.bottomLeft(), QSizeF(room.width(), footLine));
        m_painter.typesetter().paint(painter, line.adjusted(0, 0, -100, 0), dotted({madeOn(), foot}), {10}, muted);
        m_painter.typesetter().paint(painter, line, Exported::tr("page %1 of %2").arg(number + 1).arg(total),
                                     LabelStyle{10}.right(), muted);
    }
    painter.end();
    return buffer.data();
}

} // namespace faultmap
