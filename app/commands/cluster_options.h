#pragma once

#include "app/commands/console.h"
#include "model/formats/loading.h"
#include "model/impact/engine.h"

/// The CLUSTER argument and the options that say how to read it.
namespace faultmap {

Argument clusterArgument();
/// --gpus-per-host, --speed and --rack-pattern
Options importOptions();
/// --column and --squeue-format
Options fileOptions();
/// importOptions() and --assume-job
Options clusterOptions();

/// With --host, if the command has it.
Parsed<FileOptions> fileOptionsFrom(const Invocation& invocation);
Parsed<ImportOptions> importOptionsFrom(const Invocation& invocation);
bool assumesJob(const Invocation& invocation);

struct ClusterInput {
    SharedCluster cluster;
    bool imported = false;
    std::vector<Diagnostic> diagnostics; ///< Notes and warnings, already reported.
};

// These report to standard error, and return nothing after an error: the command then ends with ExitCode::BadInput.

/// Opens the first argument.
std::optional<ClusterInput> openCluster(const Invocation& invocation);

inline std::shared_ptr<const Engine> startEngine(SharedCluster cluster)
{
    const Parsed<std::shared_ptr<const Engine>> engine = Engine::create(std::move(cluster));
    if (engine)
        return *engine;
    console::refuse(engine.error());
    return nullptr;
}

} // namespace faultmap
