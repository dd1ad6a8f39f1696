#include "app/export/pages/wrapped_text.h"

#include "widgets/diagrams/drawing/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace faultmap {

WrappedText::WrappedText(QString text, LabelStyle style, double width, int mostLines, Face face)
    : m_font(fontFor(text, static_cast<int>(style.size), style.bold)), m_style(style), m_width(width)
{
    if (text.isEmpty())
        return;
    if (face == Face::Fixed && !isChinese(text))
        m_font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    QTextLayout layout(text.replace('\n', QChar::LineSeparator), m_font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine next = layout.createLine(); next.isValid(); next = layout.createLine()) {
        next.setLineWidth(width);
        if (lineCount() + 1 == mostLines && next.textStart() + next.textLength() < text.size()) {
            m_lines << QFontMetricsF(m_font).elidedText(text.mid(next.textStart()).simplified(), Qt::ElideRight, width);
            break;
        }
        m_lines << text.mid(next.textStart(), next.textLength()).trimmed();
    }
    layout.endLayout();
}

WrappedText WrappedText::line(int index) const
{
    WrappedText one = *this;
    one.m_lines = QStringList(m_lines[index]);
    return one;
}

void WrappedText::paint(QPainter& painter, QPointF topLeft) const
{
    const Swatch swatch = swatchOf(Theme::Light, m_style.look);
    painter.setFont(m_font);
    painter.setPen(m_style.onFill ? swatch.onFill : swatch.text);
    double baseline = topLeft.y() + lineHeight() / 2 + m_style.size * 0.36;
    for (const QString& words : m_lines) {
        const double indent =
            m_style.align == Qt::AlignRight ? m_width - QFontMetricsF(m_font).horizontalAdvance(words) : 0;
        painter.drawText(QPointF(topLeft.x() + indent, baseline), words);
        baseline += lineHeight();
    }
}

double WrappedText::widthOf(const QString& text, LabelStyle style)
{
    return QFontMetricsF(fontFor(text, static_cast<int>(style.size), style.bold)).horizontalAdvance(text);
}

} // namespace faultmap
