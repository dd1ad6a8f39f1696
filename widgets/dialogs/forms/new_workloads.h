#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/editing/yaml_data.h"

// What a form offers for something new: a free name, idle hosts, and example figures that give whole results.

namespace faultmap {

/// The hosts with GPUs that are no spares and run nothing, or only the job or service of that name. Ascending.
std::vector<HostId> idleHostsFor(const Cluster& cluster, const std::string& workload);

YamlData newJobEntry(const Cluster& cluster);
enum class ServiceLayout : std::uint8_t { PrefillAndDecode, Plain };
YamlData newServiceEntry(const Cluster& cluster, ServiceLayout layout);
YamlData newTenantEntry(const Cluster& cluster);

/// `d[4-7]` for d, 4 and 4.
std::string numberedNames(const std::string& stem, std::size_t first, std::size_t count);

} // namespace faultmap
