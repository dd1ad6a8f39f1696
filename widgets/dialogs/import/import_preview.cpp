#include "widgets/dialogs/import/import_preview.h"
#include "model/cluster/algorithms.h"

#include "model/formats/loading.h"
#include "model/formats/recognising.h"
#include "model/formats/refreshing.h"
#include "model/formats/registry.h"
#include "model/formats/sorted_paths.h"

#include <QFileInfo>
#include <QSet>

namespace faultmap {
namespace {

QStringList wantedFilesOf(const ImportRequest& request)
{
    QStringList files;
    for (const QString& path : request.paths)
        files += QFileInfo(path).isDir() ? filesUnder(path) : QStringList(path);
    files.removeDuplicates();
    const QSet<QString> removed(request.removed.begin(), request.removed.end());
    files.removeIf([&](const QString& file) { return removed.contains(file); });
    return files;
}

ImportedFile previewCounters(const QString& path, const ReadingOptions& options)
{
    const Loaded<InputText> start = peekInputText(path);
    Loaded<Readings> read = loadReadings({path}, options);
    return {.path = path.toStdString(),
            .format = start.value ? formatOf(start.value->text) : nullptr,
            .gave = Message("counters, to lay over the cluster"),
            .used = read.value.has_value(),
            .diagnostics = std::move(read.diagnostics)};
}

ImportedFile previewStrayClusterFile(const QString& path)
{
    return {
        .path = path.toStdString(),
        .format = &clusterFileFormat(),
        .diagnostics = {{Diagnostic::Level::Note,
                         {path.toStdString()},
                         Message("a cluster file is not imported; to refresh it, open it and then drop the dumps")}}};
}

/// Fills in the texts and changes of a refresh.
Import importForPurpose(const ImportRequest& request, const QStringList& dumps, ImportPreview& preview)
{
    if (request.purpose != ImportPurpose::Refresh)
        return importFiles(dumps, request.options);
    Loaded<InputText> base = readInputText(request.openFile);
    if (!base.value)
        return {.files = discoverFiles(dumps, request.options).files, .diagnostics = std::move(base.diagnostics)};
    Refresh refresh = refreshClusterFile(*base.value, dumps, request.options);
    preview.textBefore = std::move(base.value->text);
    preview.textAfter = std::move(refresh.text);
    preview.changes = std::move(refresh.changes);
    return std::move(refresh.import);
}

void addHealthyScene(ImportPreview& preview, Cluster cluster)
{
    const auto study = Study::create(std::make_shared<const Cluster>(std::move(cluster)));
    if (!study) {
        preview.diagnostics.push_back({.message = study.error()});
        return;
    }
    preview.scene = {.study = *study, .impact = std::make_shared<const Impact>((*study)->engine().evaluate({}))};
    if (!preview.scene.cluster().tenants.empty())
        preview.scene.colouring = {ColourBy::Tenant};
    preview.groups = groupLikeDevices(preview.scene.cluster());
}

} // namespace

std::size_t countTroubles(const std::vector<Diagnostic>& diagnostics)
{
    return std::ranges::count_if(diagnostics,
                                 [](const Diagnostic& each) { return each.level != Diagnostic::Level::Note; });
}

ImportPreview previewImport(const ImportRequest& request)
{
    ImportPreview preview;
    const SortedPaths sorted = sortPaths(wantedFilesOf(request), request.clusterIsOpen, request.options);
    if (const QStringList tried = sorted.dumps + sorted.unknown; !tried.isEmpty()) {
        Import import = importForPurpose(request, tried, preview);
        preview.files = std::move(import.files);
        for (const ImportedFile& file : preview.files)
            if (file.used)
                preview.dumps.append(QString::fromStdString(file.path));
        // One useless file fails the whole import, and should not keep the others from being seen.
        if (!import.cluster && !preview.dumps.isEmpty() && preview.dumps.size() < tried.size()) {
            import = importForPurpose(request, preview.dumps, preview);
            std::erase_if(preview.files, [](const ImportedFile& file) { return file.used; });
            preview.files.insert(preview.files.end(), import.files.begin(), import.files.end());
        }
        preview.diagnostics = std::move(import.diagnostics);
        preview.gaps = std::move(import.gaps);
        const QFileInfo first(request.paths.front());
        if (import.cluster && request.purpose == ImportPurpose::NewCluster && first.isDir() && !first.isRoot())
            import.cluster->name = first.fileName().toStdString();
        if (import.cluster)
            addHealthyScene(preview, std::move(*import.cluster));
    }
    if (preview.dumps.isEmpty())
        preview.gaps = {Gap::Cabling};
    for (const QString& path : sorted.counters)
        if (preview.files.emplace_back(previewCounters(path, request.readings)).used)
            preview.counters.append(path);
    for (const QString& path : sorted.clusters)
        preview.files.push_back(previewStrayClusterFile(path));
    putFirst(preview.files,
             [](const ImportedFile& file) { return file.format && countTroubles(file.diagnostics) > 0; });
    return preview;
}

} // namespace faultmap
