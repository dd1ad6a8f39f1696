#include "app/export/impact_pages.h"
#include "app/export/pages/page_flow.h"
#include "app/export/pages/pdf_book.h"
#include "widgets/diagrams/shading.h"

namespace faultmap {

QByteArray renderPdf(const Export& drawn, const PageProgress& progress)
{
    PdfBook book(drawn.paper);
    const SheetHeading heading(drawn);
    const Drawing impactKey{.legend = workloadLegend()};
    const PageFlow impact(writeImpactPages(drawn), book.sheetBody(heading, impactKey).size(), book.painter());

    std::vector<PdfBook::Page> pages;
    pages.reserve(impact.pageCount());
    for (std::size_t page = 0; page < impact.pageCount(); ++page) {
        pages.push_back(book.sheetPage(
            heading, impactKey, Exported::tr("Impact"),
            page > 0 ? Exported::tr("continued") : Exported::tr("Who is hit, how badly, and why?"),
            [&impact, page](QPainter& painter, const QRectF& body) { impact.paint(painter, page, body.topLeft()); }));
    }
    constexpr std::size_t mostCloseUps = 10;
    for (const Sheet& sheet : drawn.sheets)
        if (sheet.drawing.notice.isEmpty())
            std::ranges::move(book.viewPages(heading, sheet, mostCloseUps), std::back_inserter(pages));
    return book.print(pages, clusterTitle(drawn.scene.cluster()), {}, progress);
}

} // namespace faultmap
