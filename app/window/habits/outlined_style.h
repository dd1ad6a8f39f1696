#pragma once

#include <QProxyStyle>

namespace faultmap {

/// Fusion, which outlines a control in a darker shade of the window. In the dark theme that hides an empty check box.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace faultmap
