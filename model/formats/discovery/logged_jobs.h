#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

/// GPUs that communicators tie together.
struct LoggedJob {
    std::vector<GpuId> gpus; ///< In rank order, as far as it is known.
    int size = 0;            ///< More than there are `gpus` if some ranks' logs are missing.
    bool ordered = false;    ///< One communicator gives the rank of every GPU.
    std::optional<Parallelism> parallel;
    bool hasOddGroups = false; ///< Its smaller communicators fit no grid.
    SourceLocation where;
};

/// Ranks on hosts that the cluster lacks are left out, and those hosts added to `unknownHosts`.
std::vector<LoggedJob> loggedJobs(const Cluster& cluster, std::span<const Discovery> found,
                                  std::vector<std::string>& unknownHosts, std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
