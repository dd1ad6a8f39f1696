#include "app/window/exporter.h"

#include "model/formats/input_text.h"
#include "model/wording/sentence.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace faultmap {

Exporter::Exporter(QObject* parent)
    : QObject(parent), m_drawing([this](Export drawn) { render(std::move(drawn)); }),
      m_rendering([this](const Rendered& rendered) { finish(rendered); })
{
}

void Exporter::toFile(const Scene& scene, const std::vector<View>& views, Paper paper, const QString& path)
{
    if (isBusy() && !m_path.isEmpty()) {
        emit failed(tr("%1 is still being written. Wait for it, or cancel it.").arg(QDir::toNativeSeparators(m_path)));
        return;
    }
    m_rendering.cancel();
    m_path = path;
    *m_progress = 0;
    m_drawing.request([=, age = m_askAge()](const auto&) { return drawExport(scene, views, paper, age); });
    emit busyChanged();
}

void Exporter::toClipboard(const Scene& scene, View view)
{
    toFile(scene, {view}, Paper::A4, {});
}

void Exporter::cancel()
{
    m_drawing.cancel();
    m_rendering.cancel();
    emit busyChanged();
}

void Exporter::render(Export drawn)
{
    recordCharts(drawn);
    m_rendering.request([drawn = std::make_shared<const Export>(std::move(drawn)), path = m_path,
                         progress = m_progress](const auto& cancelled) {
        if (path.isEmpty())
            return Rendered{.image = renderImage(*drawn)};
        const QByteArray contents =
            renderExport(*drawn, exportFormatOf(path).value_or(ExportFormat::Pdf), [&](int done, int total) {
                *progress = done * 100 / total;
                return !*cancelled;
            });
        return *cancelled ? Rendered() : Rendered{saveFile(path, contents)};
    });
}

void Exporter::finish(const Rendered& rendered)
{
    emit busyChanged();
    if (m_path.isEmpty())
        QApplication::clipboard()->setImage(rendered.image);
    if (rendered.problem)
        emit failed(describe(*rendered.problem));
    else
        emit finished(m_path.isEmpty() ? tr("The view is on the clipboard.")
                                       : tr("Exported to %1").arg(QDir::toNativeSeparators(m_path)));
}

} // namespace faultmap
