#pragma once

#include "model/cluster/ids.h"
#include "model/cluster/qos.h"
#include "model/cluster/units.h"

#include <optional>
#include <string>
#include <vector>

namespace faultmap {

struct Feed {
    std::string name;
    std::vector<RackId> racks; ///< Derived.
};

struct Rack {
    std::string name;
    std::vector<FeedId> feeds; ///< None means always powered.
    int needs = 1;
    std::string row;
    std::vector<Part> contents; ///< Derived: its hosts, switches and egresses.
};

struct RiskGroup {
    std::string name;
    std::vector<Part> members; ///< Components. May hold other risk groups, even in a circle.
    FeedId feed;               ///< If there is one, the members are hosts and switches that have no other power.
};

enum class NicRole : std::uint8_t { Compute, Storage, Frontend };

struct NicSlot {
    std::string name;
    NicRole role = NicRole::Compute;
    std::vector<int> owners; ///< GPU indices, ascending. Only compute NICs have any.
    std::vector<std::string> aliases;
    std::string pci;
};

struct HostType {
    std::string name;
    int gpus = 0;
    std::vector<NicSlot> nics;
    std::optional<int> height; ///< In rack units.
    std::string gpuModel;
    std::vector<std::string> gpuPci;
    std::optional<Qos> qos;                 ///< Its own settings, which only the design rules read.
    std::vector<int> railSlots;             ///< Derived: the slot in `nics` of each rail.
    std::vector<std::vector<int>> gpuSlots; ///< Derived: the slots that each GPU owns, ascending.
};

struct Host {
    std::string name;
    HostTypeId type;
    RackId rack;
    NvlinkId nvlink; ///< None for a host without GPUs.
    std::optional<int> unit;
    std::vector<std::string> aliases;
    IdRange<GpuId> gpus; ///< Derived.
    IdRange<NicId> nics; ///< Derived; in the order of its type's slots.
    PodId pod;           ///< Derived; none if no compute NIC of it reaches a switch.
};

struct Gpu {
    HostId host;
    int index = 0;
};

struct Nic {
    HostId host;
    int slot = 0;
    NicRole role = NicRole::Compute;
    RailId rail; ///< None unless it is a compute NIC.
    Speed speed; ///< The sum of its transit cables.
};

struct NvlinkDomain {
    std::string name; ///< Empty for a host's own domain, which is called HOST/nvlink.
    std::vector<HostId> hosts;
};

/// How a switch is drawn. The impact model does not look at it.
enum class Tier : std::uint8_t {
    Leaf,
    Spine,
    Core,
    Management, ///< Beside the compute fabric: it serves only front ends, management hosts or other such switches.
};

struct Switch {
    std::string name;
    RackId rack;
    std::string group; ///< As stated; empty if left to inference.
    std::optional<Tier> statedTier;
    std::optional<int> unit;
    std::vector<std::string> aliases;
    std::optional<Qos> qos; ///< Its own settings, which only the design rules read.
    Tier tier = Tier::Leaf; ///< Derived: the stated one, or else inferred.
    PodId pod;              ///< Derived: every leaf has one, and so has every switch with a stated group.
};

/// Leaves that serve the same hosts (a scalable unit), or a stated group. Derived.
struct Pod {
    std::string name;
    bool stated = false;
    std::vector<SwitchId> switches;
    std::vector<HostId> hosts;
};

struct CableEnd {
    Part device; ///< A switch, a NIC or an egress.
    std::string port;
};

struct Cable {
    CableEnd from;
    CableEnd to;
    Speed speed;
    bool transit = true;

    const CableEnd& endAt(Part device) const { return from.device == device ? from : to; }
    Part otherEnd(Part device) const { return from.device == device ? to.device : from.device; }
};

struct StorageSystem {
    std::string name;
    std::vector<EgressId> egresses; ///< Derived.
};

struct Egress {
    std::string name;
    StorageId storage;
    Speed speed;
    RackId rack;
};

} // namespace faultmap
