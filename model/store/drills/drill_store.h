#pragma once

#include "model/review/drills/drills.h"

#include <QString>

namespace faultmap {

/// The results of drills, in the same file as the snapshots and with the same promises as HistoryStore.
class DrillStore {
public:
    explicit DrillStore(QString path) : m_path(std::move(path)) {}

    /// Empty if there is no file, or the path is empty. It neither makes a file nor upgrades one.
    Loaded<DrillResults> list() const;
    /// Upgrades a history of format 1, in the same transaction.
    Loaded<DrillNumber> save(const DrillResult& result) const;
    /// Returns the results that are left.
    Loaded<DrillResults> remove(DrillNumber number) const;

private:
    QString m_path;
};

/// A cluster's drills with their recorded results and verdicts. `historyPath` is from `historyPathOf`, or empty for a
/// cluster that has no file. A history that cannot be read is an error, never "no results".
Loaded<DrillBook> loadDrillBook(const Engine& engine, const QString& historyPath, const DrillTargets& chosen = {});

} // namespace faultmap
