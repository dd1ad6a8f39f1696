#pragma once

#include "widgets/panels/welcome_screen.h"

namespace faultmap {

/// Each is a cluster with what was collected from it.
std::vector<SampleSet> sampleIncidents();
std::vector<SampleSet> sampleClusters();

} // namespace faultmap
