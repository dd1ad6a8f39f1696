#include "app/export/sheet_heading.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace faultmap {
namespace {

constexpr double pictureMargin = 24;
constexpr double narrowestPicture = 860;

/// The sheets one under the other, each at the zoom at which it can be read, as far as `longestSide` allows.
class PictureLayout {
public:
    PictureLayout(const Export& drawn, double longestSide)
        : m_drawn(drawn), m_heading(drawn), m_painter(Theme::Light, DrawingPainter::smallestOnScreen)
    {
        const double tallest = longestSide / static_cast<double>(std::max<std::size_t>(1, drawn.sheets.size() / 2));
        for (const Sheet& sheet : drawn.sheets) {
            const QRectF& bounds = sheet.drawing.bounds;
            const double wanted = std::max(1.0, sheet.drawing.legibleZoom * 1.15);
            const double scale =
                m_scales.emplace_back(Viewport::fitting(bounds, {0, 0, longestSide, tallest}, wanted).scale);
            m_width = std::max(m_width, bounds.width() * scale);
        }
    }

    QSize size()
    {
        double bottom = 0;
        for (std::size_t sheet = 0; sheet < m_scales.size(); ++sheet)
            bottom = paintSheet(nullptr, sheet, bottom);
        return QSizeF(m_width + 2 * pictureMargin, bottom + pictureMargin / 2).toSize();
    }

    void paint(QPainter& painter)
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect(QPoint(), size()), Qt::white);
        double bottom = 0;
        for (std::size_t sheet = 0; sheet < m_scales.size(); ++sheet)
            bottom = paintSheet(&painter, sheet, bottom);
    }

private:
    /// Only measures without a painter. Returns the sheet's bottom.
    double paintSheet(QPainter* painter, std::size_t index, double top)
    {
        const auto& [view, drawing] = m_drawn.sheets[index];
        const QRectF head(pictureMargin, top + pictureMargin / 2, m_width, m_heading.height());
        const QRectF body(head.bottomLeft(),
                          QSizeF(m_width, std::max(drawing.bounds.height() * m_scales[index], 20.0) + 24));
        const double legendHeight = m_painter.paintLegend(painter, drawing, {body.bottomLeft(), QSizeF(m_width, 0)});
        const QRectF foot(body.left(), body.bottom() + legendHeight, m_width, 18);
        if (painter) {
            const QColor muted = swatchOf(Theme::Light, {Tint::Muted}).text;
            m_heading.paint(*painter, m_painter.typesetter(), head, titleOf(view), questionOf(view));
            m_painter.paint(*painter, drawing, {body, drawing.bounds.center(), m_scales[index]});
            m_painter.typesetter().paint(*painter, body, drawing.notice, text::body, muted);
            m_painter.typesetter().paint(*painter, foot, madeOn(), text::note, muted);
        }
        return foot.bottom();
    }

    const Export& m_drawn;
    SheetHeading m_heading;
    DrawingPainter m_painter;
    std::vector<double> m_scales;
    double m_width = narrowestPicture;
};

} // namespace

QByteArray renderSvg(const Export& drawn)
{
    PictureLayout layout(drawn, 30'000);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(layout.size());
    svg.setViewBox(QRect(QPoint(), svg.size()));
    svg.setTitle("Faultmap");
    svg.setDescription(madeOn());
    QPainter painter(&svg);
    layout.paint(painter);
    painter.end();
    // Qt names one family, and a viewer that lacks it would fall back on a serif.
    QString text = QString::fromUtf8(buffer.data());
    static const QRegularExpression family(R"re((\n|\s)font-family="([^"<>]*)" font-size)re");
    return text.replace(family, R"(\1font-family="\2, sans-serif" font-size)").toUtf8();
}

QImage renderImage(const Export& drawn)
{
    constexpr int longestSide = 6000;
    PictureLayout layout(drawn, longestSide);
    const QSize size = layout.size();
    const int pixelRatio = size.width() * size.height() <= 2000 * 2000 ? 2 : 1;
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    layout.paint(painter);
    return image;
}

} // namespace faultmap
