#pragma once

#include "widgets/diagrams/views/layouts.h"

namespace faultmap {

/// One host opened up: switches, cables, NICs, GPUs and NVLink, with the detours that traffic takes now.
Sketch drawOpenHost(const Scene& scene, const Shading& shading, HostId host);

} // namespace faultmap
