#include "app/window/opening.h"

#include "app/commands/import_report.h"
#include "model/cluster/assumed_job.h"
#include "model/formats/collected.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/sorted_paths.h"
#include "model/wording/triage_story.h"

#include <QFileInfo>

namespace faultmap {
namespace {

using Errors = std::vector<Diagnostic>;

Errors errorAbout(const QString& path, Message message)
{
    return {{Diagnostic::Level::Error, {path.toStdString()}, std::move(message)}};
}

/// Leaves no path unknown: a file of no known kind goes to the reader whose errors will help most.
SortedPaths sortForOpening(const OpenFiles& open, const QStringList& paths, const ImportOptions& options)
{
    SortedPaths sorted = sortPaths(paths, open.asWritten != nullptr, options);
    // A folder that is named beside a cluster file is there for its counters.
    if (!sorted.clusters.isEmpty())
        sorted.dumps.removeIf([&](const QString& path) { return sorted.counters.contains(path); });
    for (const QString& path : std::exchange(sorted.unknown, {})) {
        const QFileInfo file(path);
        const bool clusterWanted = !open.asWritten && sorted.clusters.isEmpty();
        if (!sorted.dumps.isEmpty())
            sorted.dumps.append(path);
        else
            (!file.isDir() && (clusterWanted || file.suffix().endsWith("ml")) ? sorted.clusters : sorted.counters)
                .append(path);
    }
    // Counters without a cluster are those of one that is being read again.
    if (!open.asWritten)
        sorted.counters = open.counterFiles + sorted.counters;
    sorted.counters.removeDuplicates();
    return sorted;
}

Errors importCluster(OpenFiles& open, const QStringList& dumps, const ImportOptions& options)
{
    Import import = importFiles(dumps, options);
    std::vector<Diagnostic> notes = allDiagnosticsOf(import);
    if (!import.cluster)
        return notes;
    open = {.path = dumps.front(),
            .imported = true,
            .importedFrom = dumps,
            .asWritten = std::make_shared<const Cluster>(std::move(*import.cluster)),
            .clusterNotes = std::move(notes)};
    return {};
}

Errors replaceCluster(OpenFiles& open, const QString& path, const ImportOptions& options)
{
    Loaded<OpenedCluster> loaded = loadCluster(path, options);
    if (!loaded.value)
        return loaded.diagnostics;
    open = {.path = path,
            .imported = loaded.value->imported,
            .asWritten = std::make_shared<const Cluster>(std::move(loaded.value->cluster)),
            .clusterNotes = std::move(loaded.diagnostics)};
    return {};
}

Errors studyCluster(OpenFiles& open, bool assumeJob)
{
    assumeJob = assumeJob && !idleGpuHosts(*open.asWritten).empty();
    if (open.study && open.assumesJob() == assumeJob)
        return {};
    const auto study =
        Study::create(assumeJob ? std::make_shared<const Cluster>(withAssumedJob(*open.asWritten)) : open.asWritten);
    if (!study)
        return errorAbout(open.path, study.error());
    open.study = *study;
    open.assessment.reset();
    return {};
}

Errors addCounters(OpenFiles& open, const QStringList& paths, const OpenSettings& settings)
{
    if (!paths.isEmpty()) {
        for (const QString& path : paths)
            open.counterFiles.removeAll(path);
        open.counterFiles += paths;
        Loaded<Collected> loaded = loadCollected(open.counterFiles, settings.readings);
        if (!loaded.value)
            return loaded.diagnostics;
        if (!loaded.value->workloads.empty()) {
            open.asWritten = std::make_shared<const Cluster>(
                withDiscoveredWorkloads(*open.asWritten, loaded.value->workloads, loaded.diagnostics));
            open.study.reset();
            if (Errors errors = studyCluster(open, settings.assumeJob); !errors.empty())
                return errors;
        }
        open.readings = std::make_shared<const Readings>(std::move(loaded.value->readings));
        open.counterNotes = std::move(loaded.diagnostics);
        open.readingsOrigin.clear();
        open.assessment.reset();
    }
    if (open.readings && !open.assessment)
        open.assessment =
            std::make_shared<const Assessment>(assess(open.study->cluster(), *open.readings, settings.thresholds));
    return {};
}

void diagnoseCounters(OpenFiles& open)
{
    open.diagnosis.reset();
    open.triage.reset();
    if (!open.assessment)
        return;
    const Cluster& cluster = open.study->cluster();
    open.diagnosis = std::make_shared<const Diagnosis>(diagnose(cluster, *open.readings, *open.assessment));
    open.triage = std::make_shared<const TriageStory>(
        tellTriage(cluster, *open.readings, *open.assessment, *open.diagnosis,
                   open.study->engine().evaluate(open.diagnosis->observedFaults())));
}

} // namespace

Loaded<OpenFiles> openFiles(OpenFiles open, const QStringList& paths, const OpenSettings& settings)
{
    const SortedPaths sorted = sortForOpening(open, paths, settings.import);
    const QStringList clusters = sorted.clusters + sorted.dumps.mid(0, 1);
    const QStringList& counters = sorted.counters;

    const std::shared_ptr<const Assessment> diagnosed = open.assessment;
    Errors errors;
    if (clusters.size() > 1)
        errors = errorAbout(
            clusters[1], Message("this is a second cluster, after %1; open one at a time", clusters[0].toStdString()));
    else if (!sorted.dumps.isEmpty())
        errors = importCluster(open, sorted.dumps, settings.import);
    else if (!clusters.isEmpty())
        errors = replaceCluster(open, clusters.front(), settings.import);
    else if (!open.asWritten)
        errors =
            errorAbout(counters.value(0), Message("these are counters; open the cluster that they belong to first"));
    if (errors.empty())
        errors = studyCluster(open, settings.assumeJob);
    if (errors.empty())
        errors = addCounters(open, counters, settings);
    if (!errors.empty())
        return {std::nullopt, std::move(errors)};
    if (!open.assessment || open.assessment != diagnosed)
        diagnoseCounters(open);

    std::vector<Diagnostic> notes = open.clusterNotes;
    notes.insert(notes.end(), open.counterNotes.begin(), open.counterNotes.end());
    return {std::move(open), std::move(notes)};
}

} // namespace faultmap
