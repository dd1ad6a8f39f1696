#pragma once

#include "model/cluster/diagnostic.h"
#include "model/formats/discovery/inventory.h"
#include "model/formats/import_options.h"

namespace faultmap {

using FoundSwitchId = Id<struct FoundSwitchTag>;
using FoundNicId = Id<struct FoundNicTag>;

struct FoundSwitch {
    std::string name;     ///< Any text; need not be unique. Empty if it has none.
    std::string identity; ///< A GUID or the like, which stands in for a missing name and tells repeats apart.
    std::vector<std::string> aliases;
    std::vector<std::string> ids;
};

/// One port of an adapter.
struct FoundNic {
    std::string host;    ///< Empty if the adapter does not say whose it is.
    std::string adapter; ///< `mlx5_0`, `HCA-1`, `eth2`; may be empty.
    int port = 1;
    std::string identity; ///< Of the adapter. It names the host where there is none.
    std::vector<std::string> ids;
};

struct FoundEnd {
    std::variant<FoundSwitchId, FoundNicId> device;
    std::string port;
};

struct FoundCable {
    FoundEnd a;
    FoundEnd b;
    std::optional<Speed> speed;
    bool transit = true;
    std::vector<std::string> ids;
    int line = 0;
};

/// Switches that fail together, such as the chips of a chassis.
struct FoundGroup {
    std::string name;
    std::vector<FoundSwitchId> members;
};

/// All that one file says of a cluster, whatever its format.
struct Discovery {
    std::string path;

    // Where devices have identities of their own, as on InfiniBand. Each is listed once, in any order.
    IdVector<FoundSwitchId, FoundSwitch> switches;
    IdVector<FoundNicId, FoundNic> nics;
    std::vector<FoundCable> cables;
    std::vector<FoundGroup> groups;

    // Where they have only names.
    std::vector<NamedDevice> devices;
    std::vector<NamedCable> namedCables;
    std::vector<TreeLink> tree;
    std::vector<FoundRack> racks;
    std::vector<HostInside> insides;
    std::vector<FoundWorkload> workloads;
    bool listsWorkloads = false; ///< The file is a scheduler's list of what runs, even if nothing does.
    std::vector<FoundCommunicator> communicators;
    std::vector<FoundQos> qos;
    std::vector<Diagnostic> diagnostics; ///< An error among them means that the file is of no use.

    void report(Diagnostic::Level level, Message message, int line = 0)
    {
        diagnostics.push_back({level, {path, line}, std::move(message)});
    }
};

/// Names the devices, gathers adapters into hosts and guesses their GPUs. Each guess is a note.
Loaded<Cluster> clusterFromDiscovery(Discovery found, const ImportOptions& options);

} // namespace faultmap
