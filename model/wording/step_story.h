#pragma once

#include "model/health/step_analysis.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// Where a job's step time goes, and how it compares with the prediction. The first sentence names the job.
std::vector<Sentence> stepSentences(const Cluster& cluster, const StepAnalysis& analysis);

} // namespace faultmap
