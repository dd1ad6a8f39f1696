#pragma once

#include "model/formats/discovery/known_devices.h"

#include <array>

// The steps by which many files become one fabric, in their order. Where files disagree, the earlier one is kept.

namespace faultmap {

/// The switches, adapters and cables of all dumps that know devices by GUID, each once.
Discovery joinSubnets(std::span<const Discovery> files);

/// A cable between devices that are known by name.
struct KnownCable {
    std::array<KnownId, 2> devices;
    std::array<std::string, 2> ports;
    std::optional<Speed> speed;
    bool transit = true;
};

/// The files' named cables, each once, without those that `fabric` has already.
std::vector<KnownCable> joinNamedCables(std::span<const Discovery> files, const KnownDevices& known, Discovery& fabric);

/// Tells hosts from switches: by the user's word, the stated role, the name, and last the cabling.
void decideRoles(std::span<const Discovery> files, std::span<const KnownCable> cables, const ImportOptions& options,
                 KnownDevices& known, Discovery& fabric);

/// Takes management and peer links out of the traffic's way.
void markSideLinks(std::span<KnownCable> cables, KnownDevices& known, Discovery& fabric);

/// Adds the cables to `fabric`, with the switches and NICs at their ends.
void addKnownCables(std::span<const KnownCable> cables, KnownDevices& known, Discovery& fabric);

/// Cables for the hosts that have none: a scheduler's tree or, if there is no cabling at all, one stand-in switch.
struct ApproximateCabling {
    std::vector<KnownCable> cables;
    bool standIn = false;
};
ApproximateCabling approximateCabling(std::span<const Discovery> files, Speed hostSpeed, KnownDevices& known,
                                      Discovery& fabric);

/// Which fabric each NIC is on: the compute fabric, another one, or only the management network.
IdVector<FoundNicId, NicRole> rolesOfNics(Discovery& fabric);

/// For each device, the others that its transit cables lead to, ascending.
using KnownNeighbours = IdVector<KnownId, std::vector<KnownId>>;
KnownNeighbours neighboursOver(std::span<const KnownCable> cables, const KnownDevices& known);

/// How many cables each device is from the nearest host; -1 if it reaches none.
IdVector<KnownId, int> hopsFromHosts(const KnownNeighbours& neighbours, const KnownDevices& known);

} // namespace faultmap
