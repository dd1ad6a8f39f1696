#pragma once

#include "model/review/scenario_runner.h"

/// The steps that turn evaluated scenarios into a Sweep, in the order in which they run.
namespace faultmap {

/// Ranks and folds the single failures of these parts.
void addScenarios(const Cluster& cluster, std::span<const Part> parts, BatchResult result, Sweep& sweep);

void addSinglePoints(const Cluster& cluster, Sweep& sweep);
void addJobReliability(const Cluster& cluster, Sweep& sweep);

/// Keeps, ranks and folds the pairs that do what neither part does alone. `parts` holds two for each.
void addPairs(std::span<const Part> parts, const BatchResult& result, Sweep& sweep);

} // namespace faultmap
