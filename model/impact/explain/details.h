#pragma once

#include "model/impact/core/simulation.h"
#include "model/impact/explain/evidence.h"

// Each of these fills in some fields of an Impact whose workloads already have their states and figures.

namespace faultmap::sim {

/// Speeds are speed x health, except the nominal one.
struct LeafLinks {
    bool isLeaf = false;
    Speed down;
    Speed up;
    Speed nominalUp;
    std::size_t neighbours = 0;
    std::size_t liveNeighbours = 0;
};
using Leaves = IdVector<SwitchId, LeafLinks>;

Leaves surveyLeaves(const Situation& situation);
IdVector<CableId, float> healthyCableUse(const Baseline& baseline);

/// health, storageLeft, unlinkedNics, detours, pausedLinks, each job's phases, and cableUse from the healthy one.
void addMaps(const Situation& situation, const Evidence& evidence, Impact& impact);
/// fabric and redundancyLost.
void addMargins(const Situation& situation, const Leaves& healthy, Impact& impact);
/// How each job that stops or restarts gets going again.
void addRecovery(const Situation& situation, Impact& impact);
/// Needs recovery and causes.
void addActions(const Simulation& simulation, const Evidence& evidence, Impact& impact);
void addAssumptions(const Simulation& simulation, Impact& impact);
void addCaveats(const Situation& situation, Impact& impact);

} // namespace faultmap::sim
