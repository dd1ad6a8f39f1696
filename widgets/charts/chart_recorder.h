#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/drawing/theme.h"

class QWidget;

namespace faultmap {

/// Has Qt Charts paint each of the drawing's charts into its picture, which stays vector. Main thread only.
void recordCharts(Drawing& drawing, Theme theme);
/// The same for a view that one of the make...Chart functions returned, which is then deleted.
void recordChartView(Chart& data, QWidget* view);

} // namespace faultmap
