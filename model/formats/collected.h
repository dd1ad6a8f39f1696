#pragma once

#include "model/formats/loading.h"

namespace faultmap {

/// What was collected during an incident.
struct Collected {
    Readings readings;
    std::vector<Discovery> workloads; ///< What Slurm's or Kubernetes' files among the counters say.
};

/// As loadReadings, but it also takes the scheduler's files.
Loaded<Collected> loadCollected(const QStringList& paths, const ReadingOptions& options = {});

/// Whether such a file can say which jobs run where.
bool listsJobs(const Format& format);

/// One file, in whichever format it turned out to be.
struct FileRead {
    const Format* format = nullptr;
    std::optional<InputText> input; ///< Absent for a log that was streamed, and if the file cannot be read.
    std::vector<Diagnostic> diagnostics;
};

/// Adds the file's readings, if it is of a kind that has any. A large log is streamed.
FileRead readFileInto(Readings& readings, const QString& path, const ReadingOptions& options);

} // namespace faultmap
