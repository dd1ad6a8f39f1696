#pragma once

#include "model/impact/core/network.h"

namespace faultmap::sim {

/// For each part, one whose failure on top of these faults is proven to do the same to every workload and total.
/// A representative is its own. Most parts are.
PartMap<Part> findRepresentatives(const Network& network, const Faults& inForce);

} // namespace faultmap::sim
