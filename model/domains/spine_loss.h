#pragma once

#include "model/cluster/fabric_blocks.h"
#include "model/impact/engine.h"

namespace faultmap {

struct SpineLossPoint {
    std::size_t spinesLost = 0;
    double uplinkCapacity = 1;      ///< Of the block's leaves.
    std::optional<double> slowdown; ///< Of the job that slows most; none if a job is down.
};

/// The healthy cluster as the block loses its first spine, its first two, and so on; in growing steps if it has many.
std::vector<SpineLossPoint> spineLossCurve(const Engine& engine, const FabricBlock& block);

} // namespace faultmap
