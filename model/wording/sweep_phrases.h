#pragma once

#include "model/review/sweep.h"
#include "model/wording/sentence.h"

/// Pieces that several of the sweep's sentences are made of.
namespace faultmap::phrases {

/// "1,200", "over 1,200", "unknown"
QString amount(const Amount& amount);

/// Ascending parts by kind: "2 racks, 8 leaves and 48 GPUs".
QString countsByKind(const Cluster& cluster, std::span<const Part> parts);

bool hasWorkloads(const Cluster& cluster);

} // namespace faultmap::phrases
