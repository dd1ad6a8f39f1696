#pragma once

#include "widgets/diagrams/drawing/look.h"

#include <QColor>
#include <QFont>

namespace faultmap {

/// The colours of one look. All are opaque: blending costs several times as much to paint.
struct Swatch {
    QColor fill;
    QColor border; ///< Invalid if there is none.
    QColor onFill; ///< Marks and text on the fill.
    QColor line;   ///< A wire in this look.
    QColor text;   ///< Text in this look, on paper or a card.
};

enum class Theme : std::uint8_t { Light, Dark };

Swatch swatchOf(Theme theme, Look look);

bool isChinese(const QString& text);

/// A font for this text that also gives the same text back when searched for in a PDF.
QFont fontFor(const QString& text, int pixelSize, bool bold);

/// About how wide the text is, for layouts, which run without fonts. The painter makes the exact fit.
double roughWidth(const QString& text, double size);

} // namespace faultmap
