#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/drawing/theme.h"

namespace faultmap {

/// Has Qt Charts paint each of the drawing's charts into its picture, which stays vector. Main thread only.
void recordCharts(Drawing& drawing, Theme theme);

} // namespace faultmap
