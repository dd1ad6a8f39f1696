#pragma once

#include "widgets/diagrams/views/layouts.h"

namespace faultmap {

/// A card each for pause, discards, ECN marks and queue depth, with what the counters show of it.
Sketch drawCongestionChecks(const Scene& scene);

/// The worst that those checks found on this priority. A finding that names none counts for the lossless ones.
Condition congestionOn(const Scene& scene, int priority);

} // namespace faultmap
