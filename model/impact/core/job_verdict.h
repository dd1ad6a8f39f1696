#pragma once

#include "model/impact/core/situation.h"
#include "model/impact/impact.h"

namespace faultmap::sim {

/// A job's state and figures, with the terms that they came from.
struct JobVerdict {
    JobOutcome outcome; ///< Without recovery, phases or causes.
    double outage = 0;  ///< Seconds.
    Worst<FaultId> lossPenalty;
    double dataFactor = 1;
    double datasetLeft = 1;
    double checkpointLeft = 1;
    double tokensLostPerSecond = 0;
};

JobVerdict judgeJob(const Situation& situation, JobId id);

} // namespace faultmap::sim
