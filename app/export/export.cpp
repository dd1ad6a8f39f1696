#include "app/export/export.h"

#include "widgets/charts/chart_recorder.h"

#include <QBuffer>
#include <QFileInfo>

namespace faultmap {

std::optional<ExportFormat> exportFormatOf(const QString& path)
{
    static const QHash<QString, ExportFormat> byExtension{{"pdf", ExportFormat::Pdf},
                                                          {"svg", ExportFormat::Svg},
                                                          {"png", ExportFormat::Png},
                                                          {"dot", ExportFormat::Dot},
                                                          {"gv", ExportFormat::Dot}};
    const auto found = byExtension.find(QFileInfo(path).suffix().toLower());
    return found == byExtension.end() ? std::nullopt : std::optional(*found);
}

Export drawExport(const Scene& scene, const std::vector<View>& views, Paper paper, const ReadingsAge& age)
{
    Export drawn{.scene = scene, .paper = paper, .age = age};
    for (const View view : views)
        drawn.sheets.push_back({view, drawView(view, scene)});
    return drawn;
}

void recordCharts(Export& drawn)
{
    for (Sheet& sheet : drawn.sheets)
        recordCharts(sheet.drawing, Theme::Light);
}

QByteArray renderExport(const Export& drawn, ExportFormat format, const PageProgress& progress)
{
    if (format == ExportFormat::Pdf)
        return renderPdf(drawn, progress);
    if (format == ExportFormat::Svg)
        return renderSvg(drawn);
    if (format == ExportFormat::Dot)
        return renderDot(drawn);
    QBuffer png;
    renderImage(drawn).save(&png, "PNG");
    return png.data();
}

} // namespace faultmap
