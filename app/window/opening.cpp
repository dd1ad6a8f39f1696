#include "app/window/opening.h"

#include "app/commands/import_report.h"
#include "app/window/dump_overlay.h"
#include "model/cluster/assumed_job.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/collected.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/registry.h"
#include "model/formats/sorted_paths.h"
#include "model/wording/triage_story.h"

#include <QFileInfo>

#include <set>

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

/// `text` is absent where there is none to keep.
OpenFiles filesOf(const QString& path, OpenedCluster opened, std::optional<InputText> text,
                  std::vector<Diagnostic> notes)
{
    OpenFiles open{.path = path,
                   .imported = opened.imported,
                   .asWritten = std::make_shared<const Cluster>(std::move(opened.cluster)),
                   .clusterNotes = std::move(notes)};
    open.ofSource = open.asWritten;
    open.source = std::make_shared<const std::string>(text && !open.imported ? std::move(text->text)
                                                                             : writeClusterFile(*open.asWritten));
    return open;
}

Errors importCluster(OpenFiles& open, const QStringList& dumps, const ImportOptions& options)
{
    Import import = importFiles(dumps, options);
    std::vector<Diagnostic> notes = allDiagnosticsOf(import);
    if (!import.cluster)
        return notes;
    open = filesOf(dumps.front(), {std::move(*import.cluster), true}, std::nullopt, std::move(notes));
    open.importedFrom = dumps;
    return {};
}

Errors replaceCluster(OpenFiles& open, const QString& path, const ImportOptions& options)
{
    // A pipe can be read only once.
    Loaded<InputText> input = QFileInfo(path).isFile() ? readInputText(path) : Loaded<InputText>();
    Loaded<OpenedCluster> loaded;
    if (input.value && formatOf(input.value->text) == &clusterFileFormat()) {
        Loaded<Cluster> read = readClusterFile(*input.value);
        loaded.diagnostics = std::move(input.diagnostics);
        loaded.diagnostics.insert(loaded.diagnostics.end(), read.diagnostics.begin(), read.diagnostics.end());
        if (read.value)
            loaded.value = OpenedCluster{std::move(*read.value)};
    } else {
        loaded = loadCluster(path, options);
    }
    if (!loaded.value)
        return loaded.diagnostics;
    open = filesOf(path, std::move(*loaded.value), std::move(input.value), std::move(loaded.diagnostics));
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
            open.listedWork = std::make_shared<const Collected>(Collected{{}, loaded.value->workloads});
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

/// Says only what the counters' notes do not say already.
void placeListedWork(OpenFiles& open)
{
    std::vector<Diagnostic> notes;
    open.asWritten =
        std::make_shared<const Cluster>(withDiscoveredWorkloads(*open.ofSource, open.listedWork->workloads, notes));
    std::set<std::string> said;
    for (const Diagnostic& note : open.counterNotes)
        said.insert(note.message.text());
    std::erase_if(notes, [&](const Diagnostic& note) { return said.contains(note.message.text()); });
    open.clusterNotes.insert(open.clusterNotes.end(), notes.begin(), notes.end());
}

} // namespace

QString untitledPath(const QString& name)
{
    const QString plain = name.isEmpty() ? QStringLiteral("untitled") : QString(name).replace('/', '-');
    return ":/untitled/" + (plain.endsWith(".yaml") ? plain : plain + ".yaml");
}

QString OpenFiles::sourcePath() const
{
    return imported ? untitledPath(QFileInfo(path).completeBaseName()) : path;
}

Loaded<OpenFiles> withSource(OpenFiles open, const SharedText& source, const OpenSettings& settings)
{
    const std::string name = open.sourcePath().toStdString();
    Loaded<Cluster> read = readClusterFile({name, *source});
    if (!read.value)
        return {std::nullopt, std::move(read.diagnostics)};
    open.source = source;
    open.asWritten = open.ofSource = std::make_shared<const Cluster>(std::move(*read.value));
    open.study.reset();
    // What an import guessed is still a guess after an edit.
    std::erase_if(open.clusterNotes, [&](const Diagnostic& note) {
        return !open.imported || note.where.file == name || open.counterFiles.contains(note.where.file.c_str());
    });
    open.clusterNotes.insert(open.clusterNotes.end(), read.diagnostics.begin(), read.diagnostics.end());
    if (open.listedWork)
        placeListedWork(open);

    const QStringList dumps = open.dumpFiles;
    Loaded<OpenFiles> opened = openFiles(withoutDumps(std::move(open)), {}, settings);
    Loaded<OpenFiles> compared = withDumps(opened, dumps, settings.import);
    if (compared.value || !opened.value)
        return compared;
    // A dump that has gone since must not stand in the way of editing.
    for (const Diagnostic& problem : compared.diagnostics)
        if (problem.level == Diagnostic::Level::Error)
            opened.diagnostics.push_back(
                {Diagnostic::Level::Warning, problem.where, Message("the dump was closed: %1", problem.message)});
    return opened;
}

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
