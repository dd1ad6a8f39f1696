#pragma once

#include "model/health/finding.h"

#include <memory>

namespace faultmap {

/// Counts from 1 in the order of saving, and is never used again.
enum class SnapshotNumber : long long {};

inline std::int64_t valueOf(SnapshotNumber number)
{
    return static_cast<std::int64_t>(number);
}

struct SnapshotSummary {
    SnapshotNumber number{};
    Timestamp time; ///< Of its newest reading.
    Timestamp savedAt;
    std::size_t samples = 0;
    std::size_t events = 0;
    std::size_t findings = 0;
    Condition worst = Condition::Unknown;
    std::string origin; ///< The files or the server.
    std::string headline;
    std::string coverage;
};
/// Oldest first.
using SnapshotList = std::vector<SnapshotSummary>;

/// A finding as it was reported. It names its part, which the cluster may no longer have.
struct SavedFinding {
    std::string component; ///< Empty if the device matched nothing.
    std::string device;
    Check check{};
    Condition severity = Condition::Info;
    std::optional<Metric> metric; ///< None if it rests on an event.
    std::optional<int> lane;
    double value = 0;
    std::optional<double> expected;
    SourceLocation where;
    std::string text;
};

struct Snapshot {
    SnapshotSummary summary;
    std::shared_ptr<const Readings> readings;
    std::vector<SavedFinding> findings; ///< Worst first.
    std::string placement;              ///< The tenants, jobs and services, as a cluster file spells them.
};

/// A snapshot goes only if every limit that is set lets it.
struct PruneRule {
    std::optional<std::size_t> keep; ///< So many of the newest stay.
    std::optional<Duration> olderThan;
};

std::vector<SnapshotNumber> snapshotsToPrune(const SnapshotList& snapshots, const PruneRule& rule, Timestamp now);

Timestamp currentTimestamp();
Duration durationFrom(Timestamp earlier, Timestamp later);

} // namespace faultmap
