#pragma once

#include "model/health/assessment.h"
#include "model/health/history/earlier_readings.h"
#include "model/health/history/snapshot_comparison.h"
#include "model/store/history_store.h"

#include <QStringList>

#include <functional>

/// What the commands and the window both do with a history. All of it is slow, and safe on any thread.
namespace faultmap {

/// By its number, or "last".
Parsed<SnapshotNumber> snapshotNamed(const QString& word, const SnapshotList& snapshots);
/// The first few of the files, by name alone, or the server.
std::string snapshotOrigin(const QStringList& sources);

/// Lengthens the readings with the snapshots before them, as far as `purpose` needs and memory allows.
Loaded<std::shared_ptr<const Readings>> withSavedReadings(const HistoryStore& store, const Cluster& cluster,
                                                          std::shared_ptr<const Readings> readings,
                                                          EarlierReadings::Purpose purpose,
                                                          const std::function<bool()>& isCancelled = {});

struct KeptSnapshot {
    SnapshotNumber number{};
    Assessment assessment; ///< With each counter's reading from the snapshot before, if it had only one.
};

/// `sources` are the files or the server that the readings came from.
Loaded<KeptSnapshot> keepSnapshot(const HistoryStore& store, const Cluster& cluster,
                                  const std::shared_ptr<const Readings>& readings, const Thresholds& thresholds,
                                  const QStringList& sources);

/// From the earlier of the two to the later.
Loaded<SnapshotComparison> compareSaved(const HistoryStore& store, const Cluster& cluster, SnapshotNumber one,
                                        SnapshotNumber other, const Thresholds& thresholds);

} // namespace faultmap
