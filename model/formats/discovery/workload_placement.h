#pragma once

#include "model/formats/discovery/discovery.h"

#include <algorithm>

namespace faultmap {

/// A discovered workload on the GPUs of one cluster.
struct PlacedWorkload {
    struct Share {
        HostId host;
        std::vector<GpuId> gpus; ///< Empty until it is known or guessed which they are.
        std::optional<int> count;
    };

    FoundWorkload::Kind kind = FoundWorkload::Kind::Job;
    std::string name;
    std::string schedulerId;
    std::string tenant;
    std::vector<Share> shares;
    SourceLocation where;
    bool onlyLogged = false;             ///< No scheduler names it.
    std::vector<GpuId> ranks;            ///< The true order, if a log gave it.
    std::optional<Parallelism> parallel; ///< If a log's communicators gave it.

    /// In rank order, each once.
    std::vector<GpuId> gpus() const;
};

/// The running jobs and services of all the files, each once, with the logs' rank order where there is one.
std::vector<PlacedWorkload> placeWorkloads(const Cluster& cluster, std::span<const Discovery> found,
                                           std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
