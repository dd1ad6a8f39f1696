#include "model/formats/loading.h"
#include "model/formats/registry.h"

#include <QFileInfo>

namespace faultmap {
namespace {

void addReadingsFrom(const QString& path, const ReadingOptions& options, Readings& readings,
                     std::vector<Diagnostic>& diagnostics)
{
    const Loaded<InputText> input = readInputText(path);
    appendDiagnostics(diagnostics, input.diagnostics);
    if (!input.value)
        return;
    const Format* format = formatOf(input.value->text);
    if (format && format->addReadings)
        appendDiagnostics(diagnostics, format->addReadings(*input.value, options, readings));
    else
        diagnostics.push_back(wrongKindOfFile(*input.value, format, FileRole::Readings));
}

void addReadingsUnder(const QString& folder, const ReadingOptions& options, Readings& readings,
                      std::vector<Diagnostic>& diagnostics)
{
    bool anyRead = false;
    for (const QString& path : filesUnder(folder)) {
        // It is usual to keep a cluster and its dumps beside its counters.
        const Loaded<InputText> start = peekInputText(path);
        if (const Format* format = start.value ? likelyFormatOf(*start.value) : nullptr; format && !format->addReadings)
            continue;
        std::vector<Diagnostic> own;
        addReadingsFrom(path, options, readings, own);
        anyRead = anyRead || !holdsError(own);
        markAsSkipped(own);
        appendDiagnostics(diagnostics, own);
    }
    if (!anyRead) {
        const Message message("this folder holds no counters; expected %1", expectedFiles(FileRole::Readings));
        diagnostics.push_back({Diagnostic::Level::Error, {folder.toStdString()}, message});
    }
}

/// Copying files changes their dates, so the user should know when one of them decides which reading counts.
std::optional<Diagnostic> orderedByFileDate(const Readings& readings)
{
    std::unordered_map<std::size_t, const Sample*> firstSeen;
    for (const Sample& sample : readings.samples) {
        if (sample.dated)
            continue;
        const std::size_t series = sample.device.index() * metricCount + static_cast<std::size_t>(sample.metric);
        const Sample* other = firstSeen.try_emplace(series, &sample).first->second;
        if (other->value == sample.value ||
            readings.scrapes[other->scrape].file == readings.scrapes[sample.scrape].file)
            continue;
        const bool isNewer = sample.moment() > other->moment();
        return Diagnostic{Diagnostic::Level::Note,
                          {readings.scrapes[(isNewer ? sample : *other).scrape].file},
                          Message("this file has no timestamps; by its date it is taken as later than %1",
                                  readings.scrapes[(isNewer ? *other : sample).scrape].file)};
    }
    return std::nullopt;
}

} // namespace

Loaded<Readings> loadReadings(const QStringList& paths, const ReadingOptions& options)
{
    Readings readings;
    std::vector<Diagnostic> diagnostics;
    QStringList distinct = paths;
    distinct.removeDuplicates();
    for (const QString& path : distinct)
        (QFileInfo(path).isDir() ? addReadingsUnder : addReadingsFrom)(path, options, readings, diagnostics);
    if (holdsError(diagnostics))
        return {std::nullopt, std::move(diagnostics)};
    if (auto note = orderedByFileDate(readings))
        diagnostics.push_back(std::move(*note));
    return {std::move(readings), std::move(diagnostics)};
}

} // namespace faultmap
