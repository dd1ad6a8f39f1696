#pragma once

#include "model/health/history/snapshot_comparison.h"

#include <QJsonObject>

namespace faultmap::json {

/// In UTC, with milliseconds.
QString snapshotTime(Timestamp time);
QJsonObject snapshotSummary(const SnapshotSummary& summary);
QJsonObject savedFinding(const SavedFinding& finding);
QJsonObject snapshotComparison(const SnapshotComparison& comparison);

} // namespace faultmap::json
