#pragma once

#include "model/health/thresholds.h"
#include "model/review/drills/drill_observation.h"
#include "model/store/history_store.h"

/// What the command and the window both do to record a drill.
namespace faultmap {

/// Judges the snapshot with the readings before it and the placement of its time. Slow, and safe on any thread.
Loaded<DrillObservation> observeSnapshot(const HistoryStore& store, SnapshotNumber number, const Engine& engine,
                                         DrillKind kind, const DrillPrediction& prediction,
                                         const Thresholds& thresholds);

/// A duration, also as `4m`. None if the text is empty.
Parsed<std::optional<Duration>> parseRecoveryTime(const QString& text);
/// `+25%`, `-3%` or `1.25x`, as 0.25. None if the text is empty.
Parsed<std::optional<double>> parseDrillChange(const QString& text);

} // namespace faultmap
