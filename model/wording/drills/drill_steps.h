#pragma once

#include "model/wording/drills/drill_story.h"

namespace faultmap {

struct DrillProcedure {
    std::vector<DrillStep> inject;
    std::vector<DrillStep> undo;
};

/// What the cluster file does not say is a shell variable, and the command refuses to run until that is set.
DrillProcedure drillProcedure(const Cluster& cluster, const Drill& drill);

} // namespace faultmap
