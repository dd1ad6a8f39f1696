#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// The tenants, jobs and services, as a cluster file spells them. An assumed job is left out.
std::string workloadsText(const Cluster& cluster);

struct ReplacedWorkloads {
    Cluster cluster;
    bool isComplete = true; ///< False if some of the work no longer fits the hardware, and was left out.
};

/// The cluster's hardware, under the same ids, with the work that workloadsText() once gave.
ReplacedWorkloads withWorkloadsText(const Cluster& cluster, const std::string& text);

} // namespace faultmap
