#pragma once

#include "model/formats/input_text.h"
#include "widgets/canvas/latest_task.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace faultmap {

/// The file on disk that a document's text belongs to: what other programs do to it, and how it is encoded.
class SourceFile : public QObject {
    Q_OBJECT

public:
    SourceFile();

    /// Empty if there is none.
    const QString& path() const { return m_path; }
    /// Drops what was being read of the file before.
    void watch(const QString& path);
    /// `text` in this file's encoding and line ends, for a file named `target`. Absent if they cannot hold it.
    std::optional<QByteArray> encode(const std::string& text, const QString& target) const;

signals:
    /// What the file holds, once it has been quiet for a moment. It may be the same as before.
    void read(const faultmap::Loaded<faultmap::InputText>& contents);
    void gone();

private:
    void look();
    void rewatch();

    QString m_path;
    QString m_target; ///< Where its links led at the last look; empty if it was gone.
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    LatestTask<Loaded<InputText>> m_reading;
};

} // namespace faultmap
