#pragma once

#include "model/review/design/design_figures.h"
#include "model/wording/cluster_summary.h"

namespace faultmap {

QString termFor(Routing routing); ///< "ECMP", "adaptive"

// Labels for the rows of a table.
QString pluralLabel(PartKind kind);       ///< "GPUs", "Switches"
QString pluralLabel(Tier tier);           ///< "Leaves"
QString cablesLabel(CableTier tier);      ///< "Leaf to spine"
QString oversubscriptionLabel(Tier tier); ///< "Oversubscription at the leaves"

/// A label and a figure in each line: "Switches", "48: 32 leaves and 16 spines". What the design has none of is left
/// out.
std::vector<SummaryLine> tellDesignHardware(const DesignFigures& design);
/// Likewise: pods, rails, bandwidth for each GPU, oversubscription tier by tier, and routing.
std::vector<SummaryLine> tellDesignFabric(const DesignFigures& design);

} // namespace faultmap
