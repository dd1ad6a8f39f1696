#pragma once

#include "model/impact/causes.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// One step of a chain of causes: "gpu[17-22]/nic0 have no link".
Sentence tellCause(const Cluster& cluster, const Cause& cause);

} // namespace faultmap
