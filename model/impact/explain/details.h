#pragma once

#include "model/impact/core/simulation.h"
#include "model/impact/explain/evidence.h"

// Each of these fills in some fields of an Impact whose workloads already have their states and figures.

namespace faultmap::sim {

/// health, storageLeft, unlinkedNics, detours, cableUse, pausedLinks and each job's phases.
void addMaps(const Situation& situation, const Evidence& evidence, Impact& impact);
/// fabric and redundancyLost.
void addMargins(const Situation& situation, Impact& impact);
/// How each job that stops or restarts gets going again.
void addRecovery(const Situation& situation, Impact& impact);
/// Needs recovery and causes.
void addActions(const Simulation& simulation, const Evidence& evidence, Impact& impact);
void addAssumptions(const Simulation& simulation, Impact& impact);
void addCaveats(const Situation& situation, Impact& impact);

} // namespace faultmap::sim
