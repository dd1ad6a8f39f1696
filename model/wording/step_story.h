#pragma once

#include "model/health/step_analysis.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// A step agrees with the model to within this share.
inline constexpr double stepTolerance = 0.1;

/// Where a job's step time goes, and how it compares with the prediction. The first sentence names the job.
std::vector<Sentence> stepSentences(const Cluster& cluster, const StepAnalysis& analysis);

} // namespace faultmap
