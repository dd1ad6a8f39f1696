#include "widgets/diagrams/drawing/typesetter.h"

#include "widgets/diagrams/drawing/theme.h"

#include <QFontMetricsF>
#include <QPaintEngine>

#include <cmath>

namespace faultmap {
namespace {

constexpr int measuringSize = 100;
constexpr double lineSpacing = 1.2;
constexpr double largestText = 22;
constexpr qsizetype mostRemembered = 20'000;

/// Numbered siblings must all fit or all be left out, though a 1 is narrower than a 0.
QString withWidestDigits(QString text)
{
    for (QChar& character : text)
        if (character.isDigit())
            character = u'0';
    return text;
}

} // namespace

double Typesetter::widthOf(const QString& text, double size, bool bold)
{
    QHash<QString, double>& widths = m_emWidths[bold ? 1 : 0];
    if (const auto known = widths.constFind(text); known != widths.cend())
        return *known * size;
    if (widths.size() > mostRemembered)
        widths.clear();
    const double ems = QFontMetricsF(fontFor(text, measuringSize, bold)).horizontalAdvance(text) / measuringSize;
    widths.insert(text, ems);
    return ems * size;
}

std::optional<Typesetter::Line> Typesetter::fit(const Label& label, const QRectF& box, double scale)
{
    const double natural = std::min(label.style.size * scale, largestText);
    const double wanted =
        std::floor(std::min(std::max<double>(std::round(natural), m_smallest), box.height() / lineSpacing));
    if (wanted < m_smallest)
        return std::nullopt;
    const bool bold = label.style.bold;
    const double least = std::max<double>(m_smallest, std::floor(wanted * 0.8));

    const auto setAt = [&](const QString& text, double size) {
        const double width = widthOf(text, size, bold);
        const double slack = box.width() - width;
        const double indent = label.style.align == Qt::AlignLeft    ? 0
                              : label.style.align == Qt::AlignRight ? slack
                                                                    : slack / 2;
        const double height = size * lineSpacing;
        return Line{
            text, static_cast<int>(size), bold, {box.left() + indent, box.center().y() - height / 2, width, height}};
    };
    for (const QString& text : {label.text, label.brief}) {
        // The rough width spares measuring the many labels that have no chance.
        if (text.isEmpty() || roughWidth(text, least) * 0.6 > box.width())
            continue;
        const double ems =
            std::max(widthOf(text, 1, bold), text.size() <= 3 ? widthOf(withWidestDigits(text), 1, bold) : 0);
        const double size = std::min(wanted, std::floor(box.width() / ems));
        if (size >= least)
            return setAt(text, size);
    }
    // Stubs of names are only noise: shorten where the text is near its own size and a fair part of it is left.
    if (natural < m_smallest * 0.85 || box.width() < least * 4)
        return std::nullopt;
    const QFontMetricsF metrics(fontFor(label.text, measuringSize, bold));
    const auto where = label.text.contains(' ') ? Qt::ElideRight : Qt::ElideMiddle;
    const QString shortened = metrics.elidedText(label.text, where, (box.width() - 1) * measuringSize / least);
    return setAt(shortened, least);
}

void Typesetter::paint(QPainter& painter, const Line& line, const QColor& colour)
{
    painter.setPen(colour);
    const double baseline = line.rect.center().y() + line.size * 0.36;
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setFont(fontFor(line.text, line.size, line.bold));
        painter.drawText(QPointF(line.rect.left(), baseline), line.text);
        return;
    }
    const std::pair key(line.text, line.bold ? -line.size : line.size);
    auto prepared = m_prepared.find(key);
    if (prepared == m_prepared.end()) {
        if (m_prepared.size() > mostRemembered)
            m_prepared.clear();
        // One QFont for all that use it spares looking its face up for each new label.
        auto& [font, ascent] = m_fonts[{isChinese(line.text), key.second}];
        if (ascent == 0)
            ascent = QFontMetricsF(font = fontFor(line.text, line.size, line.bold)).ascent();
        prepared = m_prepared.insert(key, {font, QStaticText(line.text), ascent});
        prepared->text.setTextFormat(Qt::PlainText);
    }
    painter.setFont(prepared->font);

    painter.drawStaticText(QPointF(std::round(line.rect.left()), std::round(baseline) - prepared->ascent),
                           prepared->text);
}

void Typesetter::paint(QPainter& painter, const QRectF& box, const QString& text, LabelStyle style,
                       const QColor& colour)
{
    if (const auto line = fit({box, text, style}, box, 1))
        paint(painter, *line, colour);
}

} // namespace faultmap
