#include "app/export/pages/page_flow.h"
#include "app/export/pages/pdf_book.h"
#include "app/export/report/report_parts.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {
namespace {

constexpr double runningHeadHeight = 30;

/// Without trouble to show, one sample of what the hardware looks like is enough.
std::size_t closeUpsInReport(const Sheet& sheet, double overviewZoom)
{
    constexpr double nearlyLegible = 0.9;
    if (overviewZoom >= nearlyLegible * legibleZoomOnPaper(sheet.drawing))
        return 0;
    if (!sheet.drawing.pins.empty())
        return 2;
    return sheet.view == View::Racks || sheet.view == View::Fabric ? 1 : 0;
}

void paintRunningHead(QPainter& painter, Typesetter& typesetter, const QRectF& area, const QString& report,
                      const QString& chapter)
{
    const QColor muted = swatchOf(Theme::Light, {Tint::Muted}).text;
    const QRectF half(area.topLeft(), QSizeF(area.width() / 2, 16));
    typesetter.paint(painter, half, report, {10, {Tint::Muted}, true}, muted);
    typesetter.paint(painter, half.translated(half.width(), 0), chapter, LabelStyle{10}.right(), muted);
    paintRule(painter, half.bottomLeft() + QPointF(0, 2), area.width());
}

} // namespace

QString titleOf(ReportKind kind)
{
    if (kind == ReportKind::DesignReview)
        return Reported::tr("Design review");
    return kind == ReportKind::Incident ? Reported::tr("Incident report") : Reported::tr("Acceptance report");
}

QRectF textAreaOf(Paper paper)
{
    return PdfBook(paper).area(QPageLayout::Portrait).adjusted(0, runningHeadHeight, 0, -10);
}

Loaded<Report> composeReport(const ReportRequest& request, const PageProgress& progress)
{
    if (request.kind == ReportKind::DesignReview)
        return composeDesignReview(request, progress);
    return request.kind == ReportKind::Incident ? composeIncidentReport(request, progress)
                                                : composeAcceptanceReport(request, progress);
}

void recordCharts(Report& report)
{
    report.text.recordCharts();
    recordCharts(report.plates);
}

QByteArray renderReport(const Report& report, const PageProgress& progress)
{
    PdfBook book(report.plates.paper);
    const SheetHeading heading(report.plates);
    std::vector<PdfBook::Page> plates;
    std::vector<ContentsEntry> plateEntries;
    for (const Sheet& sheet : report.plates.sheets) {
        plateEntries.push_back({titleOf(sheet.view), false, plates.size()});
        const QPageLayout::Orientation orientation = book.orientationFor(heading, sheet.drawing);
        const std::size_t closeUps = closeUpsInReport(sheet, book.overviewZoom(heading, sheet.drawing, orientation));
        std::ranges::move(book.viewPages(heading, sheet, closeUps, orientation), std::back_inserter(plates));
    }

    const QString title = dotted({titleOf(report.kind), clusterTitle(report.plates.scene.cluster())});
    const QRectF body = textAreaOf(report.plates.paper);
    const PageFlow flow(report.text, body.size(), book.painter(), plateEntries);
    std::vector<PdfBook::Page> pages;
    pages.reserve(flow.pageCount());
    for (std::size_t page = 0; page < flow.pageCount(); ++page) {
        pages.push_back({QPageLayout::Portrait, [&, page](QPainter& painter) {
                             paintRunningHead(painter, book.painter().typesetter(), book.area(QPageLayout::Portrait),
                                              title, flow.chapterOn(page));
                             flow.paint(painter, page, body.topLeft());
                         }});
    }
    std::ranges::move(plates, std::back_inserter(pages));
    return book.print(pages, title, dotted({titleOf(report.kind), report.stamp}), progress);
}

} // namespace faultmap
