#pragma once

#include "widgets/canvas/latest_task.h"
#include "widgets/diagrams/views.h"
#include "widgets/dialogs/import/import_preview.h"

#include <QTimer>

namespace faultmap {

/// The state behind the import dialog. It outlives the dialog, so that closing that never waits for a worker.
class ImportSession : public QObject {
    Q_OBJECT

public:
    explicit ImportSession(QObject* parent = nullptr);

    void begin(ImportRequest request);
    void end();
    /// Changes the request. The preview follows once the typing has stopped.
    void edit(const std::function<void(ImportRequest&)>& change);
    void editFile(const std::string& path, const std::function<void(FileOptions&)>& change);
    void addPaths(const QStringList& paths);
    void setView(View view);

    const ImportRequest& request() const { return m_request; }
    const ImportPreview& preview() const { return m_preview; }
    View view() const { return m_view; }
    /// Whether the preview lags behind the request.
    bool isImporting() const { return m_pause.isActive() || m_previews.isPending(); }
    bool isBusy() const { return isImporting() || m_drawings.isPending(); }

signals:
    void requestChanged();
    void previewChanged();
    void drawn(const std::shared_ptr<const faultmap::Drawing>& drawing);

private:
    void take(ImportPreview preview);
    void draw();

    ImportRequest m_request;
    ImportPreview m_preview;
    View m_view = View::Fabric;
    QTimer m_pause;
    LatestTask<ImportPreview> m_previews;
    LatestTask<Drawing> m_drawings;
};

} // namespace faultmap
