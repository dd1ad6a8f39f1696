#pragma once

#include "app/commands/command.h"
#include "model/cluster/cluster.h"

namespace faultmap {

/// --max-stopped-gpus. Says on standard error why it fails, or that it cannot.
ExitCode applyStopGate(const Cluster& cluster, std::size_t stopped, std::size_t mostStopped);

} // namespace faultmap
