#pragma once

#include "model/formats/checks_file.h"
#include "model/formats/loading.h"
#include "widgets/diagrams/scene.h"

namespace faultmap {

struct CablingComparison;
struct Collected;
struct Diagnosis;
struct TriageStory;

using SharedText = std::shared_ptr<const std::string>;

struct OpenSettings {
    ImportOptions import;
    ReadingOptions readings;
    Thresholds thresholds = defaultThresholds();
    bool assumeJob = false;
};

/// A cluster with the counters that lie over it.
struct OpenFiles {
    QString path;
    bool imported = false;
    QStringList importedFrom; ///< All the dumps; `path` is only the first.
    SharedCluster asWritten;  ///< Without the assumed job.
    std::shared_ptr<const Study> study;
    std::vector<Diagnostic> clusterNotes;
    int document = 0;       ///< The same through edits, saves and reloads. 0 until a Document has taken the files.
    SharedText source;      ///< The cluster file's text that was read; for an import, what saving would write.
    SharedCluster ofSource; ///< Without the jobs that came with counters, too.
    std::shared_ptr<const Collected> listedWork; ///< Those jobs.

    QStringList counterFiles;
    std::shared_ptr<const Readings> readings;
    std::shared_ptr<const Assessment> assessment;
    std::shared_ptr<const Diagnosis> diagnosis; ///< There is one whenever there is an assessment.
    std::shared_ptr<const TriageStory> triage;  ///< Of what was observed, whatever is simulated on top.
    std::vector<Diagnostic> counterNotes;
    QString readingsOrigin; ///< Where the readings came from, in words, if not from `counterFiles`.
    bool isPast = false;    ///< The readings, and perhaps the placement of work, are those of an earlier moment.

    QStringList dumpFiles;
    std::shared_ptr<const CablingComparison> cabling; ///< Of the cluster with those dumps.
    std::vector<Diagnostic> dumpNotes;

    /// Whether its readings are only newer ones from the same live source.
    bool continues(const OpenFiles& before) const
    {
        return !readingsOrigin.isEmpty() && readingsOrigin == before.readingsOrigin;
    }
    bool assumesJob() const { return study && &study->cluster() != asWritten.get(); }
    /// The name that diagnostics of the source carry.
    QString sourcePath() const;
};

/// What is open once these files are opened too. A cluster file or dumps among them replace the open one, with its
/// counters; counters are added to those that are open. Slow, and safe on any thread.
Loaded<OpenFiles> openFiles(OpenFiles open, const QStringList& paths, const OpenSettings& settings);
/// What is open once its cluster is that of this text. Counters and dumps stay over it.
Loaded<OpenFiles> withSource(OpenFiles open, const SharedText& source, const OpenSettings& settings);
/// A path for a cluster that has no file. As with a built-in sample, nothing can be kept beside it.
QString untitledPath(const QString& name);

} // namespace faultmap
