#pragma once

#include "widgets/diagrams/drawing/drawing.h"

#include <QFont>
#include <QStringList>

class QPainter;

namespace faultmap {

/// Plain text, broken into lines no wider than a width.
class WrappedText {
public:
    enum class Face : std::uint8_t { Ordinary, Fixed };

    /// With `mostLines`, a longer text ends in an ellipsis.
    WrappedText(QString text, LabelStyle style, double width, int mostLines = 0, Face face = Face::Ordinary);

    int lineCount() const { return static_cast<int>(m_lines.size()); }
    double lineHeight() const { return m_style.size * 1.4; }
    double height() const { return lineCount() * lineHeight(); }
    /// That line alone.
    WrappedText line(int index) const;
    void paint(QPainter& painter, QPointF topLeft) const;

    /// On one line.
    static double widthOf(const QString& text, LabelStyle style);

private:
    QStringList m_lines;
    QFont m_font;
    LabelStyle m_style;
    double m_width;
};

} // namespace faultmap
