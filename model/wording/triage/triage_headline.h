#pragma once

#include "model/wording/step_story.h"
#include "model/wording/triage_story.h"

namespace faultmap {

/// Sets the story's headline and condition, from its causes.
void sumUpTriage(const Cluster& cluster, const Assessment& assessment, const Diagnosis& diagnosis, const Impact& impact,
                 std::span<const StepAnalysis> steps, TriageStory& story);

} // namespace faultmap
