#pragma once

#include "model/health/subjects.h"

namespace faultmap::training {

/// The medians of a rank's last few steps.
struct RankTiming {
    const Subject* subject = nullptr;
    const Sample* latest = nullptr; ///< Of its compute time.
    int rank = 0;
    Duration compute;
    std::optional<Duration> wait;
};

enum class Pace : std::uint8_t {
    Keeps,
    SlowWaitUnknown, ///< It computes too long, and nothing says who waits for whom.
    Straggles,       ///< It computes too long, and waits no longer than any rank that does not.
};

/// What the readings say of one job's timing. It points into the subjects.
struct JobTimings {
    JobId job; ///< None if the cluster has no such job.
    std::string name;
    std::vector<RankTiming> ranks;        ///< Ascending.
    std::span<const Sample* const> steps; ///< Its longest series of step times.
    const Sample* flops = nullptr;
    const Sample* peak = nullptr;
    const Sample* messageSize = nullptr;

    /// Of two ranks, the quicker one's. There must be ranks.
    Duration usualCompute() const;
    /// One for each rank. `excess` is the share by which a rank may compute longer than is usual.
    std::vector<Pace> paces(double excess) const;
};

bool isTimingMetric(Metric metric);

/// The first job on a GPU, or the job itself; else none.
JobId jobAt(const Cluster& cluster, Part part);

/// The cluster may be null.
std::vector<JobTimings> timingsByJob(const Cluster* cluster, const Readings& readings,
                                     std::span<const Subject> subjects);

} // namespace faultmap::training
