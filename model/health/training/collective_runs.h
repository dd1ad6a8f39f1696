#pragma once

#include "model/health/step_analysis.h"

namespace faultmap::training {

/// The device that has a run's bus bandwidth, for the host of one of its GPUs.
Device testedHostOf(const Device& gpu);

/// None with fewer than three sizes, or if the time does not grow with the size.
std::optional<CollectiveFit> fitCollective(const Readings& readings, const CollectiveRun& run);

std::string_view keyOf(CollectiveRun::Kind kind);

} // namespace faultmap::training
