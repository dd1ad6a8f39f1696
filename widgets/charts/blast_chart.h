#pragma once

#include "model/review/blast_scale.h"
#include "widgets/diagrams/drawing/theme.h"

class QWidget;

namespace faultmap {

struct LabelledBar {
    QString label; ///< Unlike the others. It gives the figure, since there is no scale.
    double length = 0;
    Look look;
};

/// Horizontal bars, the first at the bottom.
QWidget* makeBarChart(const QString& title, const std::vector<LabelledBar>& bars, Theme theme);

/// A bar for each level of blast radius, as long as the logarithm of how many failures are at it.
QWidget* makeBlastChart(const BlastScale& scale, bool onTopOfFaults, Theme theme);

} // namespace faultmap
