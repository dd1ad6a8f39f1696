#include "model/formats/loading.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/collected.h"
#include "model/formats/importing.h"
#include "model/formats/registry.h"

#include <QFileInfo>

namespace faultmap {
namespace {

/// Only a file with cabling is made into a cluster, since any other would be mostly guesses.
Loaded<InspectedFile> inspectDump(const Format& format, const InputText& input, const FileOptions& options)
{
    Discovery found = format.discover(input, options);
    if (holdsError(found.diagnostics))
        return {std::nullopt, std::move(found.diagnostics)};
    InspectedFile file{.format = format.key, .description = format.description, .found = found};
    if (found.cables.empty() && found.namedCables.empty() && found.tree.empty())
        return {std::move(file), std::move(found.diagnostics)};
    Loaded<Cluster> made = clusterFromDiscovery(std::move(found), {});
    if (made.value)
        file.contents = std::move(*made.value);
    for (Diagnostic& diagnostic : made.diagnostics)
        diagnostic.level = std::min(diagnostic.level, Diagnostic::Level::Warning);
    return {std::move(file), std::move(made.diagnostics)};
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
        hasDumps = hasDumps || (format && format->discover && !format->addReadings);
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

Loaded<InspectedFile> inspectFile(const QString& path, const FileOptions& options, std::optional<Timestamp> time)
{
    if (QFileInfo(path).isDir())
        return inspectFolder(path, {options.host, time});

    Readings readings;
    const FileRead input = readFileInto(readings, path, {options.host, time});
    Loaded<InspectedFile> inspected{std::nullopt, input.diagnostics};
    if (const Format* format = input.format; format && format->addReadings && !holdsError(input.diagnostics)) {
        inspected.value = {format->key, format->description, std::move(readings)};
        if (format->discover && input.input)
            if (Discovery found = format->discover(*input.input, options); !holdsError(found.diagnostics)) {
                // Both readers meet the same flaws.
                std::erase_if(found.diagnostics, [&](const Diagnostic& again) {
                    return std::ranges::any_of(input.diagnostics, [&](const Diagnostic& told) {
                        return told.where.line == again.where.line && told.message.text() == again.message.text();
                    });
                });
                appendDiagnostics(inspected.diagnostics, found.diagnostics);
                inspected.value->found = std::move(found);
            }
        return inspected;
    }
    if (!input.input || holdsError(input.diagnostics))
        return inspected;
    const Format* format = input.format ? input.format : likelyFormatOf(*input.input);
    if (!format && (!options.columns.empty() || !options.queueFormat.empty()))
        format = &*std::ranges::find(
            allFormats(), (options.columns.empty() ? squeueFormat() : cablingSheetFormat()).key, &Format::key);
    if (!format) {
        inspected.diagnostics.push_back(wrongKindOfFile(*input.input, nullptr, FileRole::Unknown));
    } else if (format->discover) {
        Loaded<InspectedFile> dump = inspectDump(*format, *input.input, options);
        appendDiagnostics(inspected.diagnostics, dump.diagnostics);
        inspected.value = std::move(dump.value);
    } else {
        Loaded<Cluster> read = readClusterFile(*input.input);
        appendDiagnostics(inspected.diagnostics, read.diagnostics);
        if (read.value)
            inspected.value = {format->key, format->description, std::move(*read.value)};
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
