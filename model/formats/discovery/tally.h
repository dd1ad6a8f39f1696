#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

/// What one file gave: "16 switches, 512 cables".
Message tallyOf(const Discovery& found);

} // namespace faultmap
