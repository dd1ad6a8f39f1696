#pragma once

#include "model/formats/discovery/inventory.h"

// What people's habits of naming tell of a device or a port.

namespace faultmap {

/// What `gpu07` and `gpu112` have in common.
std::string nameFamily(std::string_view name);

/// Whether one of the runs of letters in the name, in any case, is among `words`.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

DeviceRole roleByName(std::string_view name);
/// A switch for `swp1` or `Ethernet0`, a host for `ens1f0`, and neither for `eth0`.
DeviceRole roleByPort(std::string_view port);
std::optional<Tier> tierByName(std::string_view name);
bool isManagementPort(std::string_view port, DeviceRole of);
/// 400G for `FourHundredGigE1/0/1`.
std::optional<Speed> speedByPort(std::string_view port);

/// The same for all spellings of one port, such as `Eth1/1` and `Ethernet1/1`, or `HCA-1` and `mlx5_0`.
std::string portKey(std::string_view port);

/// The n of `HCA-n`, which the driver calls `mlx5_(n-1)`; or 0.
int hcaNumber(std::string_view adapter);

} // namespace faultmap
