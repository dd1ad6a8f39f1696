#pragma once

#include "model/health/history/snapshot_comparison.h"

#include <QStringList>

/// Saved snapshots, and what changed between two, in words.
namespace faultmap {

QString termFor(FindingChange::Kind kind); ///< "new", "no data"

/// The heads of a table of snapshots, and one row of it.
QStringList snapshotHeads();
QStringList snapshotCells(const SnapshotSummary& snapshot);

/// "From snapshot 1 (...) to snapshot 2 (...)"
QString comparedSnapshotsLine(const SnapshotComparison& comparison);
/// "New: 1. Changed: 0. Cleared: 2. Gone without data, so perhaps not fixed: 1. The same: 0."
QString changeCountsLine(const SnapshotComparison& comparison);
QString changeText(const FindingChange& change);
QString riseText(const CounterRise& rise);

} // namespace faultmap
