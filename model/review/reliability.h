#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

inline constexpr Duration oneYear = Duration::fromSeconds(365.25 * 24 * 3600);

struct FailureRate {
    enum class Source : std::uint8_t { Stated, Published, Guess };
    double perYear = 0; ///< Of each part.
    Source source = Source::Guess;
};

/// The cluster file's rate for a kind of component, or else the default.
FailureRate failureRateOf(const Cluster& cluster, PartKind kind);

struct JobReliability {
    double interruptionsPerYear = 0;
    std::optional<Duration> mtbf; ///< Absent if no failure that was tried stops it.
    // These need an MTBF and the time that a checkpoint takes.
    std::optional<double> productiveShare;
    std::optional<Duration> bestInterval;
    std::optional<double> shareAtBestInterval;
};

JobReliability reliabilityOf(const Job& job, double interruptionsPerYear);

} // namespace faultmap
