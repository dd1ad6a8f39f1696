#pragma once

#include "app/window/document.h"

#include <QDateTime>
#include <QLockFile>

namespace faultmap {

/// One window's place in the recovery folder: a copy of its unsaved edits, and a lock that it holds while it runs.
class RecoveryCopy {
public:
    /// Null if the name is that of a window that still runs, or the folder cannot be written.
    static std::shared_ptr<RecoveryCopy> claim(const QString& folder, const QString& name);
    /// The copies that no running window holds, newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> claimAbandoned(const QString& folder);

    explicit RecoveryCopy(const QString& stem);

    const QString& path() const { return m_path; }
    QDateTime writtenAt() const;
    /// Absent if it is damaged, or of a later release.
    std::optional<UnsavedEdits> read() const;
    /// Whole or not at all. Returns why it could not.
    std::optional<Diagnostic> write(const UnsavedEdits& edits) const;
    void remove() const;

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace faultmap
