#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/import_options.h"

namespace faultmap {

/// Hosts of one type or switches of one tier, which are also named alike.
struct DeviceGroup {
    Correction devices; ///< Their names, and all that they are taken for now.
    std::string hostlist;
    std::size_t nics = 0; ///< Of each host.
};

/// Hosts first, then switches from the leaves up.
std::vector<DeviceGroup> groupLikeDevices(const Cluster& cluster);

} // namespace faultmap
