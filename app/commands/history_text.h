#pragma once

#include "model/health/history/snapshot_comparison.h"

#include <QString>

/// What `history` prints for people.
namespace faultmap {

QString snapshotListText(const SnapshotList& snapshots, const QString& path);
QString snapshotText(const Snapshot& snapshot);
QString snapshotComparisonText(const SnapshotComparison& comparison);

} // namespace faultmap
