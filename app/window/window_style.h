#pragma once

#include "widgets/diagrams/drawing/theme.h"

namespace faultmap {

/// For the toolbar's tabs, the banner's chips and the panels' edges.
QString windowStyleSheet(Theme theme);

} // namespace faultmap
