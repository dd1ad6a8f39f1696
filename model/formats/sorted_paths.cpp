#include "model/formats/sorted_paths.h"

#include "model/formats/collected.h"
#include "model/formats/importing.h"
#include "model/formats/recognising.h"
#include "model/formats/registry.h"

#include <QFileInfo>

#include <set>

namespace faultmap {
namespace {

enum class PathContent : std::uint8_t { Unknown, ClusterFile, Dump, Counters, DumpOrCounters, Jobs };

PathContent contentOfFile(const QString& path, const ImportOptions& options)
{
    if (!QFileInfo(path).isFile()) // A look into a pipe would take the bytes away from its reader.
        return PathContent::Unknown;
    const Loaded<InputText> input = peekInputText(path);
    const Format* format = input.value ? formatOf(input.value->text) : nullptr;
    const FileOptions& said = options.forFile(path.toStdString());
    if (!format && (!said.columns.empty() || !said.queueFormat.empty()))
        return PathContent::Dump;
    if (!format)
        return input.value && likelyFormatOf(*input.value) ? PathContent::ClusterFile : PathContent::Unknown;
    if (format->addReadings)
        return format->discover ? PathContent::DumpOrCounters : PathContent::Counters;
    if (listsJobs(*format))
        return PathContent::Jobs;
    return format->discover ? PathContent::Dump : PathContent::ClusterFile;
}

bool describeCabling(const QStringList& dumps, const ImportOptions& options)
{
    return !dumps.isEmpty() && std::ranges::any_of(discoverFiles(dumps, options).found, [](const Discovery& found) {
        return !found.cables.empty() || !found.namedCables.empty() || !found.tree.empty();
    });
}

} // namespace

SortedPaths sortPaths(const QStringList& paths, bool clusterIsOpen, const ImportOptions& options)
{
    std::vector<std::set<PathContent>> contents;
    QStringList plainDumps;
    bool anyTwofold = false;
    bool anyCounters = false;
    for (const QString& path : paths) {
        std::set<PathContent>& held = contents.emplace_back();
        const bool isFolder = QFileInfo(path).isDir();
        for (const QString& file : isFolder ? filesUnder(path) : QStringList(path))
            held.insert(contentOfFile(file, options));
        if (isFolder)
            held.erase(PathContent::ClusterFile);
        if (held.contains(PathContent::Dump) || held.contains(PathContent::Jobs))
            plainDumps.append(path);
        clusterIsOpen = clusterIsOpen || held.contains(PathContent::ClusterFile);
        anyTwofold = anyTwofold || held.contains(PathContent::DumpOrCounters) || held.contains(PathContent::Jobs);
        anyCounters = anyCounters || held.contains(PathContent::DumpOrCounters) || held.contains(PathContent::Counters);
    }
    const bool twofoldAreCounters = anyTwofold && anyCounters && clusterIsOpen && !describeCabling(plainDumps, options);

    SortedPaths sorted;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        std::set<PathContent>& held = contents[index];
        if (held.contains(PathContent::DumpOrCounters) || held.contains(PathContent::Jobs))
            held.insert(twofoldAreCounters ? PathContent::Counters : PathContent::Dump);
        if (held.contains(PathContent::Dump))
            sorted.dumps.append(paths[index]);
        if (held.contains(PathContent::Counters))
            sorted.counters.append(paths[index]);
        if (!held.contains(PathContent::Dump) && !held.contains(PathContent::Counters))
            (held.contains(PathContent::ClusterFile) ? sorted.clusters : sorted.unknown).append(paths[index]);
    }
    return sorted;
}

} // namespace faultmap
