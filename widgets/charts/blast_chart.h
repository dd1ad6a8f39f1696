#pragma once

#include "model/review/blast_scale.h"
#include "widgets/diagrams/drawing/theme.h"

class QWidget;

namespace faultmap {

/// A bar for each level of blast radius, as long as the logarithm of how many failures are at it.
QWidget* makeBlastChart(const BlastScale& scale, bool onTopOfFaults, Theme theme);

} // namespace faultmap
