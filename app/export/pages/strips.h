#pragma once

#include "app/export/pages/manuscript.h"

class QPainter;

namespace faultmap {

class DrawingPainter;

/// A piece of a page's full width that is never cut: a line, a table's row, a figure.
struct Strip {
    double height = 0;
    std::function<void(QPainter&, const QRectF&)> paint;
    double spaceAbove = 0; ///< Dropped at the top of a page.
    bool staysWithNext = false;
    double give = 0; ///< How much lower it can be, to fit what is left of a page.
    bool floats = false;
    std::shared_ptr<const Strip> head; ///< Repeated over it if it opens a page.
};
using Strips = std::vector<Strip>;

Strips stripsOf(const block::Heading& heading, double width);
Strips stripsOf(const block::Paragraph& paragraph, double width);
Strips stripsOf(const block::Callout& callout, double width);
Strips stripsOf(const block::KeyFigures& figures, double width);
Strips stripsOf(const block::Table& table, double width);
/// `painter` must outlive the strips.
Strips stripsOf(const block::Figures& figures, double width, DrawingPainter& painter);

/// The least zoom at which all its labels have room. Paper takes smaller text than a screen.
double legibleZoomOnPaper(const Drawing& drawing);

/// A hairline.
void paintRule(QPainter& painter, QPointF left, double width, Tint tint = Tint::Bundle);

} // namespace faultmap
