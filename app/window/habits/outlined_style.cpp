#include "app/window/habits/outlined_style.h"

#include "widgets/canvas/appearance.h"

#include <QPainter>
#include <QStyleOption>

namespace faultmap {

void OutlinedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                  const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isMark = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
    if ((!isMark && element != PE_FrameLineEdit) || desktopTheme() == Theme::Light)
        return;
    const Tint tint = option->state.testFlag(State_HasFocus) ? Tint::Accent : isMark ? Tint::Muted : Tint::Zone;
    const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = element == PE_IndicatorRadioButton ? outline.width() / 2 : 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(swatchOf(Theme::Dark, {tint}).line);
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(outline, radius, radius);
    painter->restore();
}

} // namespace faultmap
