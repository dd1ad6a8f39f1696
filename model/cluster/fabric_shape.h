#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Sets every switch's `tier` from the cabling, where none is stated.
void inferTiers(Cluster& cluster);

/// Fills `pods`, and the `pod` of hosts and switches. Needs the tiers.
void inferPods(Cluster& cluster);

} // namespace faultmap
