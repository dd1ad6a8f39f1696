#pragma once

#include "model/cluster/cluster.h"
#include "model/health/readings.h"
#include "model/impact/impact.h"

namespace faultmap {

/// A step as the ranks' own timings divide it.
struct StepSplit {
    enum class Blame : std::uint8_t { Compute, Network, SlowRank };

    Duration compute; ///< The median rank's.
    Duration exposed; ///< What the slowest ranks still wait, which no other rank can have caused.
    Duration skew;    ///< What the median rank waits on top of that, for slower ranks.
    std::size_t ranks = 0;
    Blame blame{};
    SourceLocation where;

    Duration whole() const { return compute + exposed + skew; }
};

/// Model FLOPs utilisation.
struct Mfu {
    enum class Grade : std::uint8_t { Poor, Low, Usual, Good, Excellent, Impossible };

    double share = 0;
    double flopsPerStep = 0;
    double peakFlops = 0; ///< Of one GPU, a second.
    std::size_t gpus = 0;
    std::string peakOfModel; ///< Empty if the files state the peak.
    Grade grade{};
};

/// What DCGM's profiling fields say of the job's GPUs.
struct ComputeBound {
    enum class By : std::uint8_t { Tensor, Memory, Neither };

    By by{};
    double tensorActive = 0; ///< Medians, from 0 to 1.
    double memoryActive = 0;
    std::size_t gpus = 0;
};

/// time = latency + size / bandwidth, for one table of nccl-tests.
struct CollectiveFit {
    CollectiveRun::Kind kind{};
    std::size_t ranks = 0;
    Duration latency;
    Speed bandwidth;
    std::optional<DataSize> messageSize; ///< The job's, if it is known.
    SourceLocation where;

    /// Latency rules below this size, and bandwidth above it.
    DataSize crossover() const { return DataSize::fromBytes(latency.seconds() * bandwidth.bitsPerSecond() / 8); }
};

/// A counter or gauge that moves with the step time.
struct Companion {
    Part part;
    std::string device; ///< What the file calls it.
    Metric metric{};
    double correlation = 0; ///< Negative if it falls when steps are slow.
    SourceLocation where;
};

/// What the readings say of one job's steps.
struct StepAnalysis {
    JobId job;        ///< None if the cluster has no job of that name.
    std::string name; ///< The job's, or what the files call it.

    std::optional<Duration> measured;  ///< The median step.
    std::optional<Duration> planned;   ///< If the cluster file states one.
    std::optional<Duration> predicted; ///< By the model, with the impact's faults; none if the job stops.
    bool predictedToStop = false;
    SourceLocation where; ///< Of the measurement.

    std::optional<StepSplit> split;
    std::optional<Mfu> mfu;
    bool lacksPeak = false; ///< There would be an MFU if the GPUs' peak were known.
    std::optional<ComputeBound> bound;
    std::optional<CollectiveFit> fit;

    std::size_t steps = 0; ///< How many step times were read.
    std::size_t spikes = 0;
    std::optional<Duration> slowest;
    std::size_t seriesCompared = 0;    ///< Those read often enough to be lined up with the spikes.
    std::vector<Companion> companions; ///< Closest first.
};

/// One for each job that the readings say anything about.
std::vector<StepAnalysis> analyseSteps(const Cluster& cluster, const Readings& readings, const Impact& impact);

} // namespace faultmap
