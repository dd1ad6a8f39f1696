#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// What the model has each of these GPUs send at when they work together: the slowest sets the pace.
Speed lineRateOfGpus(const Cluster& cluster, const std::vector<GpuId>& gpus);

} // namespace faultmap
