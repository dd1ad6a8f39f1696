#pragma once

#include "widgets/diagrams/drawing/theme.h"

#include <QPixmap>
#include <QWidget>

namespace faultmap {

/// Light or dark, as the desktop's palette is.
Theme desktopTheme();
QPalette paletteFor(Theme theme);
/// A look's colour and mark as a small icon.
QPixmap swatchPixmap(Look look, qreal pixelRatio);
/// The colour of text in this look, for rich text and style sheets.
QString textColourOf(Look look);

} // namespace faultmap
