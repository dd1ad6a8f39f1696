#pragma once

#include "model/cluster/cluster.h"
#include "model/health/history/snapshot.h"

namespace faultmap {

/// A point in some readings, as Sample::moment() orders them.
using ReadingMoment = std::pair<Timestamp, ScrapeId>;

/// The time of the newest sample or event.
std::optional<Timestamp> newestTimeIn(const Readings& readings);

/// The moments before the last, oldest first: each dated event, and the end of each round of scrapes. A round ends
/// where some series is read again, so that hosts that were scraped seconds apart make one moment.
std::vector<ReadingMoment> earlierMomentsIn(const Cluster& cluster, const Readings& readings);

/// What was known at that moment.
Readings readingsUpTo(const Readings& readings, ReadingMoment moment);

/// A stop of the time slider: a saved snapshot, or else a moment of the open readings.
struct PastMoment {
    ReadingMoment at;
    std::optional<SnapshotNumber> snapshot;

    bool operator==(const PastMoment&) const = default;
};

/// Oldest first.
std::vector<PastMoment> timelineOf(const SnapshotList& snapshots, const std::vector<ReadingMoment>& inReadings);

} // namespace faultmap
