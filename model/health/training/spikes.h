#pragma once

#include "model/health/step_analysis.h"
#include "model/health/training/job_timings.h"

namespace faultmap::training {

/// A step that takes longer is a spike. There must be steps.
Duration spikeLimit(const JobTimings& timings);

struct LinedUp {
    struct Entry {
        Companion companion;
        const Series* series = nullptr;
        bool beyondChance = false; ///< So close that, among this many series, luck hardly explains it.
    };
    std::size_t compared = 0;
    std::vector<Entry> closest; ///< A few, closest first.
};

/// Holds the job's step times against the series of its hosts and of the fabric.
LinedUp lineUp(const Cluster& cluster, const Readings& readings, std::span<const Subject> subjects,
               const JobTimings& timings);

} // namespace faultmap::training
