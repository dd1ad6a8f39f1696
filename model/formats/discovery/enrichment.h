#pragma once

#include "model/formats/discovery/discovery.h"

// What files add to hardware that is already known, whether it was just discovered or comes from a cluster file.

namespace faultmap {

/// The type with this machine's GPUs, bus ids and GPU-to-NIC map. Its NICs keep their names, roles and order.
HostType withInside(HostType type, const HostInside& inside, const std::string& path,
                    std::vector<Diagnostic>& diagnostics);

/// Puts the files' jobs and services on the cluster's GPUs, in the place of those that were discovered earlier.
Cluster withDiscoveredWorkloads(Cluster cluster, std::span<const Discovery> found,
                                std::vector<Diagnostic>& diagnostics);

/// The commonest settings become the cluster's, and a switch that differs keeps its own.
Cluster withDiscoveredQos(Cluster cluster, std::span<const Discovery> found, std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
