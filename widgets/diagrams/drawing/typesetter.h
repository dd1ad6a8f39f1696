#pragma once

#include "widgets/diagrams/drawing/drawing.h"

#include <QHash>
#include <QPainter>
#include <QStaticText>

#include <optional>

namespace faultmap {

/// Fits single lines of text into boxes, and remembers what it has measured. For one thread only.
class Typesetter {
public:
    /// Text is never set smaller than `smallestSize` device pixels.
    explicit Typesetter(int smallestSize) : m_smallest(smallestSize) {}

    struct Line {
        QString text;
        int size = 0;
        bool bold = false;
        QRectF rect;
    };

    /// The label as it fits `box`, which is in device pixels; none if it must be left out.
    std::optional<Line> fit(const Label& label, const QRectF& box, double scale);
    void paint(QPainter& painter, const Line& line, const QColor& colour);
    /// Fits and paints text that is not part of a drawing.
    void paint(QPainter& painter, const QRectF& box, const QString& text, LabelStyle style, const QColor& colour);

    double widthOf(const QString& text, double size, bool bold = false);

private:
    int m_smallest;
    std::array<QHash<QString, double>, 2> m_emWidths; ///< By boldness.
    struct Prepared {
        QFont font;
        QStaticText text;
        double ascent = 0;
    };
    QHash<std::pair<QString, int>, Prepared> m_prepared;
    QHash<std::pair<bool, int>, std::pair<QFont, double>> m_fonts; ///< With their ascent, by script and size.
};

} // namespace faultmap
