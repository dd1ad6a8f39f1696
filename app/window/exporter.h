#pragma once

#include "app/export/export.h"
#include "widgets/canvas/latest_task.h"

namespace faultmap {

/// Exports from the window, on a worker. Cancelling leaves an earlier file of that name as it was.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(QObject* parent = nullptr);

    /// What to ask for the age of the counters on show.
    void setAgeSource(std::function<ReadingsAge()> ask) { m_askAge = std::move(ask); }
    /// Refused while another file is being written. The format follows the path's extension.
    void toFile(const Scene& scene, const std::vector<View>& views, Paper paper, const QString& path);
    void toClipboard(const Scene& scene, View view);
    void cancel();

    bool isBusy() const { return m_drawing.isPending() || m_rendering.isPending(); }
    /// From 0 to 100.
    int progress() const { return *m_progress; }

signals:
    void busyChanged();
    void finished(const QString& message);
    void failed(const QString& message);

private:
    struct Rendered {
        std::optional<Diagnostic> problem;
        QImage image;
    };

    void render(Export drawn);
    void finish(const Rendered& rendered);

    std::function<ReadingsAge()> m_askAge;
    QString m_path; ///< Empty for the clipboard.
    std::shared_ptr<std::atomic<int>> m_progress = std::make_shared<std::atomic<int>>(0);
    LatestTask<Export> m_drawing;
    LatestTask<Rendered> m_rendering;
};

} // namespace faultmap
