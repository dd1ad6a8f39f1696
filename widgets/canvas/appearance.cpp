#include "widgets/canvas/appearance.h"

#include "widgets/diagrams/drawing/shapes.h"

#include <QApplication>

namespace faultmap {

Theme desktopTheme()
{
    const QPalette desktop = QApplication::palette();
    return desktop.color(QPalette::Window).lightness() < desktop.color(QPalette::WindowText).lightness() ? Theme::Dark
                                                                                                         : Theme::Light;
}

QPalette paletteFor(Theme theme)
{
    const auto swatch = [theme](Tint tint) { return swatchOf(theme, {tint}); };
    QPalette palette(swatch(Tint::Device).fill, swatch(Tint::Card).fill);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, swatch(Tint::Ink).text);
        palette.setColor(QPalette::Disabled, role, swatch(Tint::Wire).line);
    }
    palette.setColor(QPalette::Base, swatch(Tint::Paper).fill);
    palette.setColor(QPalette::ToolTipBase, swatch(Tint::Paper).fill);
    palette.setColor(QPalette::AlternateBase, swatch(Tint::Card).fill);
    palette.setColor(QPalette::Mid, swatch(Tint::Card).border);
    palette.setColor(QPalette::PlaceholderText, swatch(Tint::Muted).text);
    palette.setColor(QPalette::Link, swatch(Tint::Accent).text);
    palette.setColor(QPalette::Highlight, swatch(Tint::Chosen).fill);
    palette.setColor(QPalette::HighlightedText, swatch(Tint::Chosen).onFill);
    return palette;
}

QPixmap swatchPixmap(Look look, qreal pixelRatio)
{
    constexpr int side = 15;
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, {0, 0, side, side}, 3, look, desktopTheme());
    return pixmap;
}

QString textColourOf(Look look)
{
    return swatchOf(desktopTheme(), look).text.name();
}

} // namespace faultmap
