#pragma once

#include "model/wording/triage_story.h"

namespace faultmap {

/// What `triage` prints. Causes past `mostCauses` get one line each.
QString triageText(const Cluster& cluster, const TriageStory& story, const Impact& impact, std::size_t mostCauses);

} // namespace faultmap
