#pragma once

#include "model/health/history/snapshot.h"

#include <QString>

#include <map>

namespace faultmap {

/// The sentences of a snapshot in Chinese, by their English.
using ChineseSentences = std::map<std::string, std::string>;

/// The snapshots in one SQLite file. Each call is one transaction, may be slow, and is safe on any thread. A file that
/// is locked, read-only, damaged, newer or not a history gets an error and is not changed.
class HistoryStore {
public:
    explicit HistoryStore(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// Empty if there is no file; it never makes one.
    Loaded<SnapshotList> list() const;
    /// The same, after checking the structure of the whole file.
    Loaded<SnapshotList> checkAndList() const;
    Loaded<Snapshot> load(SnapshotNumber number) const;
    Loaded<SnapshotNumber> save(const Snapshot& snapshot, const ChineseSentences& chinese = {}) const;
    /// Returns the snapshots that are left.
    Loaded<SnapshotList> remove(const std::vector<SnapshotNumber>& numbers) const;

private:
    QString m_path;
};

} // namespace faultmap
