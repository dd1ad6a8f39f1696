#pragma once

#include "model/wording/drills/drill_story.h"

namespace faultmap {

/// The headline, and a line for each drill.
QString drillOverviewText(const DrillBook& book);
QString drillText(const Cluster& cluster, const DrillRecord& record);
QString drillResultText(const DrillResultStory& result);

} // namespace faultmap
