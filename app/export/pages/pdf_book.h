#pragma once

#include "app/export/sheet_heading.h"

#include <QPageLayout>

namespace faultmap {

/// The paper, margins and numbered foot of every PDF, and the pages of a view.
class PdfBook {
public:
    struct Page {
        QPageLayout::Orientation orientation = QPageLayout::Landscape;
        std::function<void(QPainter&)> paint;
    };
    using BodyPainter = std::function<void(QPainter&, const QRectF& body)>;

    explicit PdfBook(Paper paper) : m_paper(paper) {}

    DrawingPainter& painter() { return m_painter; }
    /// Within the margins, and above the foot.
    QRectF area(QPageLayout::Orientation orientation) const;

    // Pages between a heading and the legend of a drawing. Both must outlive the pages.
    QRectF sheetBody(const SheetHeading& heading, const Drawing& key,
                     QPageLayout::Orientation orientation = QPageLayout::Landscape);
    Page sheetPage(const SheetHeading& heading, const Drawing& key, const QString& title, const QString& remark,
                   const BodyPainter& paint, QPageLayout::Orientation orientation = QPageLayout::Landscape);
    double overviewZoom(const SheetHeading& heading, const Drawing& drawing, QPageLayout::Orientation orientation);
    /// Portrait if the drawing comes out clearly larger that way.
    QPageLayout::Orientation orientationFor(const SheetHeading& heading, const Drawing& drawing);
    /// The whole view, and then close-ups of what is too small to read there.
    std::vector<Page> viewPages(const SheetHeading& heading, const Sheet& sheet, std::size_t mostCloseUps,
                                QPageLayout::Orientation orientation = QPageLayout::Landscape);

    /// `foot` follows the date on every page. Empty if cancelled.
    QByteArray print(const std::vector<Page>& pages, const QString& title, const QString& foot,
                     const PageProgress& progress);

private:
    QPageLayout layoutFor(QPageLayout::Orientation orientation) const;

    Paper m_paper;
    DrawingPainter m_painter{Theme::Light, DrawingPainter::smallestOnPaper};
};

} // namespace faultmap
