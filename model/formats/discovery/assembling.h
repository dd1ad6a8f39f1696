#pragma once

#include "model/formats/discovery/found_hosts.h"
#include "model/formats/discovery/placement.h"

namespace faultmap {

struct NamedSwitch {
    Switch device;
    FoundSwitchId found;
    KnownDevice facts;
};

/// In natural order, with their stated and corrected tiers.
std::vector<NamedSwitch> nameSwitches(Discovery& found, const KnownDevices& known, const ImportOptions& options,
                                      UniqueNames& names);

/// Makes the cluster of what has been named and guessed.
Cluster assembleCluster(Discovery& found, const std::vector<FoundHost>& hosts, const std::vector<NamedSwitch>& switches,
                        RackPlan& racks, UniqueNames& names);

} // namespace faultmap
