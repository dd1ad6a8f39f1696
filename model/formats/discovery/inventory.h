#pragma once

#include "model/cluster/cluster.h"

// What files say of things that they know only by name. Whatever a file does not say is empty. Names are as the file
// spells them, and `line` is where it does, or 0.

namespace faultmap {

enum class DeviceRole : std::uint8_t {
    Unknown, ///< Left to its name and its cables.
    Host,
    Switch,
};

/// Where a rack stands. Its name is unique only there.
struct RackSite {
    std::string site;
    std::string location;
};

/// A host or a switch. Several files may describe the same one.
struct NamedDevice {
    std::string name;
    DeviceRole role = DeviceRole::Unknown;
    std::optional<Tier> tier; ///< Management also marks a host that is only there to manage.
    std::vector<std::string> aliases;
    std::vector<std::string> ids;
    std::string model;
    std::string rack;
    std::optional<int> unit;
    std::optional<int> height;
    std::vector<std::string> feeds; ///< Those that its power cables lead back to.
    std::optional<int> gpus;
    std::string gpuModel;
    std::string nvlinkDomain;
    bool unavailable = false; ///< Drained, down or cordoned.
    int line = 0;
    RackSite rackSite;
    std::map<std::string, std::string> portsByAlias; ///< What its neighbours may call its ports.
};

struct NamedPort {
    std::string device;
    std::string port; ///< On a host, the NIC. Empty if unknown.
};

/// Both ends may report it, in one file or in two. Its devices need not be listed as NamedDevices.
struct NamedCable {
    NamedPort a;
    NamedPort b;
    std::optional<Speed> speed;
    bool transit = true; ///< False where the file shows it to be a management or peer link, or a filler.
    int line = 0;
};

/// An edge of a scheduler's tree, which has no ports and may stand for many cables.
struct TreeLink {
    std::string child; ///< A host or a switch.
    std::string parent;
    int line = 0;
};

struct FoundRack {
    std::string name;
    std::string row;
    std::vector<std::string> feeds;
    int line = 0;
    RackSite rackSite;
};

struct InsideGpu {
    std::string pci; ///< `0000:1b:00.0`
    std::string uuid;
    std::vector<std::size_t> nearestNics; ///< Into HostInside::nics; several if they tie.
};

struct InsideNic {
    std::string name;
    std::string pci;
};

/// The GPUs and NICs of one machine, or of one kind of machine.
struct HostInside {
    std::vector<std::string> hostNames; ///< Whose it may be, the most trustworthy first.
    std::string gpuModel;
    std::string nvlinkDomain;
    std::vector<InsideGpu> gpus; ///< In nvidia-smi's order.
    std::vector<InsideNic> nics;
    int line = 0;
};

/// The GPUs that a workload holds on one host: by bus id, or else by index, or else so many, or else all.
struct HostShare {
    std::string host;
    std::vector<std::string> pci;
    std::vector<int> indices;
    std::optional<int> count;
};

struct FoundWorkload {
    enum class Kind : std::uint8_t { Job, Service };

    Kind kind = Kind::Job;
    std::string name;
    std::string schedulerId;
    std::string tenant;
    std::vector<HostShare> shares; ///< In rank order. Of a service, one for each replica.
    int line = 0;
};

/// A communicator as the log of one or more of its ranks shows it.
struct FoundCommunicator {
    struct Rank {
        int rank = 0;
        std::string host;
        std::string pci;
        std::optional<int> index;
    };

    std::string id;
    int size = 0;
    std::vector<Rank> ranks;
    int line = 0;
};

struct FoundQos {
    std::string device; ///< Empty if the file names none.
    Qos qos;
};

} // namespace faultmap
