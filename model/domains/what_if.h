#pragma once

#include "model/impact/engine.h"

namespace faultmap {

/// What failing some parts would add to the faults in force.
struct WhatIf {
    std::vector<Part> parts;
    Impact impact;
    /// What would be worse off: parts that die or lose their link, and work that is hit, with its GPUs.
    PartMap<char> takenAlong;
    std::vector<Part> workloadsHit;
};

/// None if the parts cannot fail, or are dead already.
std::optional<WhatIf> whatIfFailed(const Engine& engine, const Impact& now, std::vector<Part> parts);

} // namespace faultmap
