#pragma once

#include "model/wording/sweep_story.h"

/// Pieces that several of the sweep's sentences are made of.
namespace faultmap::phrases {

/// "1,200", "over 1,200", "unknown"
QString amount(const Amount& amount);

/// Ascending parts by kind: "2 racks, 8 leaves and 48 GPUs".
QString countsByKind(const Cluster& cluster, std::span<const Part> parts);

/// What a scenario adds to the start. A replica that stops counts as a stop even if its service copes.
Harm harmAdded(const Sweep& sweep, const SweepOutcome& outcome);

bool hasWorkloads(const Cluster& cluster);

} // namespace faultmap::phrases
