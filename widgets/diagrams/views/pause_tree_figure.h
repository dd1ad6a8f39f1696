#pragma once

#include "widgets/diagrams/views/layouts.h"

namespace faultmap {

/// From each device that sends pause to the devices that it holds back, and on to theirs.
Sketch drawPauseTree(const Scene& scene, const Shading& shading);

} // namespace faultmap
