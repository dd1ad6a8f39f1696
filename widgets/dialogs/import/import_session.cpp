#include "widgets/dialogs/import/import_session.h"

namespace faultmap {

ImportSession::ImportSession(QObject* parent)
    : QObject(parent), m_previews([this](ImportPreview preview) { take(std::move(preview)); }),
      m_drawings([this](Drawing drawing) { emit drawn(std::make_shared<const Drawing>(std::move(drawing))); })
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this,
            [this] { m_previews.request([request = m_request](const auto&) { return previewImport(request); }); });
}

void ImportSession::begin(ImportRequest request)
{
    end();
    m_request = std::move(request);
    m_pause.start(0);
}

void ImportSession::end()
{
    m_pause.stop();
    m_previews.cancel();
    m_drawings.cancel();
    m_preview = {};
}

void ImportSession::edit(const std::function<void(ImportRequest&)>& change)
{
    constexpr std::chrono::milliseconds betweenKeys(250);
    change(m_request);
    m_previews.cancel();
    m_pause.start(betweenKeys);
    emit requestChanged();
}

void ImportSession::editFile(const std::string& path, const std::function<void(FileOptions&)>& change)
{
    edit([&](ImportRequest& request) {
        change(request.options.byPath.try_emplace(path, request.options.everyFile).first->second);
    });
}

void ImportSession::addPaths(const QStringList& paths)
{
    edit([&](ImportRequest& request) {
        request.paths += paths;
        for (const QString& path : paths)
            request.removed.removeIf([&](const QString& file) { return file == path || file.startsWith(path + '/'); });
    });
}

void ImportSession::setView(View view)
{
    m_view = view;
    draw();
}

void ImportSession::take(ImportPreview preview)
{
    m_preview = std::move(preview);
    draw();
    emit previewChanged();
}

void ImportSession::draw()
{
    if (m_preview.scene.study) {
        m_drawings.request([scene = m_preview.scene, view = m_view](const auto&) { return drawView(view, scene); });
    } else {
        m_drawings.cancel();
        emit drawn(std::make_shared<const Drawing>(Drawing{.notice = tr("These files do not make a cluster yet.")}));
    }
}

} // namespace faultmap
