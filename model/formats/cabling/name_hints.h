#pragma once

#include "model/formats/discovery/inventory.h"

// What the customary names of Ethernet devices and ports suggest.

namespace faultmap {

/// From words such as `leaf`, `spine` or `oob` in a device's name or role.
std::optional<Tier> tierSuggestedBy(std::string_view name);

/// A switch for `swp1` or `Ethernet0`, a host for `ens1f0`, and neither for `eth0`.
DeviceRole ownerSuggestedByPort(std::string_view port);

/// `mgmt0`, `Management1`, `bmc` and the like. Not `eth0`, which depends on its device.
bool isManagementPortName(std::string_view port);

/// 400G for `FourHundredGigE1/0/1`.
std::optional<Speed> speedSuggestedByPort(std::string_view port);

} // namespace faultmap
