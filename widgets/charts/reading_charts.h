#pragma once

#include "widgets/charts/chart_data.h"
#include "widgets/diagrams/drawing/theme.h"

#include <functional>

class QWidget;

/// Each makes a view of a plot that is not empty. Main thread only.
namespace faultmap {

QWidget* makeHistoryChart(const HistoryPlot& plot, Theme theme);
/// `choose` gets the GPU of a bar that is clicked.
QWidget* makeRankChart(const RankPlot& plot, Theme theme, const std::function<void(Part)>& choose);
QWidget* makeStepChart(const StepPlot& plot, Theme theme);

} // namespace faultmap
