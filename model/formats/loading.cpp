#include "model/formats/loading.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/importing.h"
#include "model/formats/registry.h"

#include <QFileInfo>

namespace faultmap {
namespace {

Loaded<Cluster> clusterOfText(const Format& format, const InputText& input, const ReadingOptions& options)
{
    if (!format.discover)
        return readClusterFile(input);
    Discovery found = format.discover(input, {.host = options.host});
    if (holdsError(found.diagnostics))
        return {std::nullopt, std::move(found.diagnostics)};
    return clusterFromDiscovery(std::move(found), {});
}

const Format* formatAtStartOf(const QString& path)
{
    const Loaded<InputText> start = peekInputText(path);
    return start.value ? likelyFormatOf(*start.value) : nullptr;
}

/// A folder is one of counters, unless it has dumps and no counters.
FileRole roleOfFolder(const QString& folder)
{
    bool hasDumps = false;
    for (const QString& path : filesUnder(folder)) {
        const Format* format = formatAtStartOf(path);
        if (format && !servesAs(*format, FileRole::Cluster))
            return FileRole::Readings;
        hasDumps = hasDumps || (format && format->discover);
    }
    return hasDumps ? FileRole::Cluster : FileRole::Readings;
}

Loaded<InspectedFile> inspectFolder(const QString& path, const ReadingOptions& options)
{
    if (roleOfFolder(path) == FileRole::Cluster) {
        Loaded<OpenedCluster> read = loadCluster(path);
        if (!read.value)
            return {std::nullopt, read.diagnostics};
        return {InspectedFile{"folder", Message("a folder of dumps"), std::move(read.value->cluster)},
                read.diagnostics};
    }
    Loaded<Readings> read = loadReadings({path}, options);
    if (!read.value)
        return {std::nullopt, read.diagnostics};
    return {InspectedFile{"folder", Message("a folder of counters"), std::move(*read.value)}, read.diagnostics};
}

} // namespace

Loaded<OpenedCluster> loadCluster(const QString& path, const ImportOptions& options)
{
    Import import = importFiles({path}, options);
    Loaded<OpenedCluster> opened;
    bool imported = false;
    for (const ImportedFile& file : import.files) {
        appendDiagnostics(opened.diagnostics, file.diagnostics);
        imported = imported || (file.used && file.format != &clusterFileFormat());
    }
    appendDiagnostics(opened.diagnostics, import.diagnostics);
    if (import.cluster)
        opened.value = {std::move(*import.cluster), imported};
    return opened;
}

Loaded<InspectedFile> inspectFile(const QString& path, const ReadingOptions& options)
{
    if (QFileInfo(path).isDir())
        return inspectFolder(path, options);

    const Loaded<InputText> input = readInputText(path);
    Loaded<InspectedFile> inspected{std::nullopt, input.diagnostics};
    if (!input.value)
        return inspected;
    const Format* format = likelyFormatOf(*input.value);
    if (!format) {
        inspected.diagnostics.push_back(wrongKindOfFile(*input.value, nullptr, FileRole::Unknown));
    } else if (servesAs(*format, FileRole::Cluster)) {
        Loaded<Cluster> read = clusterOfText(*format, *input.value, options);
        appendDiagnostics(inspected.diagnostics, read.diagnostics);
        if (read.value)
            inspected.value = {format->key, format->description, std::move(*read.value)};
    } else {
        Readings readings;
        appendDiagnostics(inspected.diagnostics, format->addReadings(*input.value, options, readings));
        if (!holdsError(inspected.diagnostics))
            inspected.value = {format->key, format->description, std::move(readings)};
    }
    return inspected;
}

FileRole roleOf(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return roleOfFolder(path);
    // A look into a pipe would take the bytes away from its reader.
    const Format* format = info.isFile() ? formatAtStartOf(path) : nullptr;
    if (!format)
        return FileRole::Unknown;
    return servesAs(*format, FileRole::Cluster) ? FileRole::Cluster : FileRole::Readings;
}

} // namespace faultmap
