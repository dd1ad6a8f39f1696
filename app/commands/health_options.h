#pragma once

#include "app/commands/command.h"
#include "model/formats/loading.h"
#include "model/health/assessment.h"

/// The options of every command that reads counters.
namespace faultmap {

/// --host, --time and --checks
Options readingOptions();
/// --health FILE..., and those
Options healthOptions();

/// What follows --health; empty without it.
QStringList healthFilesFrom(const Invocation& invocation);
ReadingOptions readingOptionsFrom(const Invocation& invocation);

struct HealthInput {
    Assessment assessment;
    std::vector<Diagnostic> diagnostics; ///< Notes and warnings, already reported.
    /// The cluster to use from here on: Slurm or Kubernetes files among the counters replace its discovered jobs.
    std::shared_ptr<const Cluster> cluster;
    std::shared_ptr<const Readings> readings;
    Thresholds thresholds;
};

// These report to standard error, and return nothing after an error: the command then ends with ExitCode::BadInput.

/// Also refuses a --time that is none.
std::optional<Thresholds> openThresholds(const Invocation& invocation);
/// Reads `files` and lays them over the cluster.
std::optional<HealthInput> openHealth(const Invocation& invocation, const Cluster& cluster, const QStringList& files);

} // namespace faultmap
