#pragma once

#include "model/review/counterparts.h"

namespace faultmap {

/// Matches the NICs of the hosts that are matched already, where ids have not: by name, alias or PCI address, or else
/// by their order.
void matchNics(const Cluster& plan, const Cluster& found, MatchedDevices& matched);

} // namespace faultmap
