#pragma once

#include "app/export/report/readings_age.h"
#include "widgets/diagrams/views.h"

#include <QCoreApplication>
#include <QImage>

namespace faultmap {

/// The translation context of exports.
struct Exported {
    Q_DECLARE_TR_FUNCTIONS(Exported)
};

enum class ExportFormat : std::uint8_t { Pdf, Svg, Png, Dot };
enum class Paper : std::uint8_t { A4, A3, Letter };

/// By the file's extension.
std::optional<ExportFormat> exportFormatOf(const QString& path);

struct Sheet {
    View view{};
    Drawing drawing;
};

/// Drawing and rendering are safe on any thread; recordCharts, between them, must run on the main one.
struct Export {
    Scene scene;
    std::vector<Sheet> sheets;
    Paper paper = Paper::A4;
    ReadingsAge age; ///< Of the scene's counters, if it has any.
};

/// Told how many of how many pages are done. Returns false to cancel.
using PageProgress = std::function<bool(int done, int total)>;

Export drawExport(const Scene& scene, const std::vector<View>& views, Paper paper, const ReadingsAge& age = {});
void recordCharts(Export& drawn);
/// Empty if cancelled.
QByteArray renderExport(const Export& drawn, ExportFormat format, const PageProgress& progress = {});

QByteArray renderPdf(const Export& drawn, const PageProgress& progress);
QByteArray renderSvg(const Export& drawn);
QImage renderImage(const Export& drawn);
QByteArray renderDot(const Export& drawn);

} // namespace faultmap
