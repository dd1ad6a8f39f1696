#include "model/formats/discovery/joining.h"
#include "model/formats/discovery/name_hints.h"
#include "model/formats/discovery/unique_names.h"

#include <set>

namespace faultmap {
namespace {

void suggestRole(KnownDevices& known, KnownId id, DeviceRole role)
{
    if (id && known[id].role == DeviceRole::Unknown)
        known[id].role = role;
}

void takeUsersRoles(const ImportOptions& options, KnownDevices& known, Discovery& fabric)
{
    std::unordered_map<std::string, DeviceRole> roles;
    for (const Correction& correction : options.corrections)
        for (const std::string& name : correction.names)
            if (correction.kind)
                roles[name] = *correction.kind == Correction::Kind::Host ? DeviceRole::Host : DeviceRole::Switch;
    if (roles.empty())
        return;
    std::vector<std::string> refused;
    for (const KnownId id : known.ids()) {
        const auto role = roles.find(UniqueNames().claim(known[id].name));
        if (role == roles.end() || role->second == known[id].role)
            continue;
        if (known[id].inSubnet)
            refused.push_back(role->first);
        else
            known[id].role = role->second;
    }
    if (!refused.empty())
        fabric.report(Diagnostic::Level::Warning,
                      Message("an InfiniBand dump knows its hosts from its switches, so these stay what they are: %1",
                              briefList(refused)));
}

void takeImpliedRoles(std::span<const Discovery> files, KnownDevices& known)
{
    for (const KnownId id : known.ids()) {
        if (known[id].gpus || !known[id].nvlinkDomain.empty())
            suggestRole(known, id, DeviceRole::Host);
        if (known[id].tier && known[id].tier != Tier::Management)
            suggestRole(known, id, DeviceRole::Switch);
    }
    for (const Discovery& file : files) {
        for (const TreeLink& link : file.tree)
            suggestRole(known, known.find(link.parent), DeviceRole::Switch);
        for (const FoundQos& qos : file.qos)
            suggestRole(known, known.find(qos.device), DeviceRole::Switch);
    }
    for (const Discovery& file : files) {
        for (const TreeLink& link : file.tree)
            suggestRole(known, known.find(link.child), DeviceRole::Host);
        for (const FoundWorkload& workload : file.workloads)
            for (const HostShare& share : workload.shares)
                suggestRole(known, known.find(share.host), DeviceRole::Host);
    }
}

/// Hosts are the many devices at the rim, each with fewer neighbours than its switches have.
void takeRolesFromShape(std::span<const KnownCable> cables, KnownDevices& known)
{
    const KnownNeighbours neighbours = neighboursOver(cables, known);
    const auto isHost = [&](KnownId id) { return known[id].role == DeviceRole::Host; };
    std::map<std::string, std::vector<KnownId>> rim;
    std::set<std::string> hostFamilies;
    for (const KnownId id : known.ids()) {
        if (isHost(id) && !neighbours[id].empty())
            hostFamilies.insert(nameFamily(known[id].name));
        if (known[id].role != DeviceRole::Unknown || neighbours[id].empty())
            continue;
        if (std::ranges::all_of(neighbours[id], [&](KnownId peer) {
                return !isHost(peer) &&
                       (known[peer].role == DeviceRole::Switch || neighbours[peer].size() > neighbours[id].size());
            }))
            rim[nameFamily(known[id].name)].push_back(id);
    }
    std::size_t most = 0;
    for (const auto& [family, members] : rim)
        most = std::max(most, members.size());
    for (const auto& [family, members] : rim)
        for (const KnownId id : members)
            if (neighbours[id].size() == 1 || hostFamilies.contains(family) ||
                (hostFamilies.empty() && members.size() == most))
                known[id].role = DeviceRole::Host;
    for (const KnownCable& cable : cables) {
        for (const int side : {0, 1}) {
            const KnownId id = cable.devices[side];
            const bool onlyManaged = neighbours[id].empty() && known[cable.devices[1 - side]].tier == Tier::Management;
            suggestRole(known, id, onlyManaged ? DeviceRole::Host : DeviceRole::Switch);
        }
    }
}

bool shareSwitchOfAnotherLevel(const KnownNeighbours& neighbours, const IdVector<KnownId, int>& levels, KnownId a,
                               KnownId b)
{
    return std::ranges::any_of(neighbours[a], [&](KnownId peer) {
        return levels[peer] > 0 && levels[peer] != levels[a] && std::ranges::binary_search(neighbours[b], peer);
    });
}

} // namespace

void decideRoles(std::span<const Discovery> files, std::span<const KnownCable> cables, const ImportOptions& options,
                 KnownDevices& known, Discovery& fabric)
{
    takeUsersRoles(options, known, fabric);
    takeImpliedRoles(files, known);
    std::vector<KnownId> guessed;
    for (const KnownId id : known.ids()) {
        if (known[id].role == DeviceRole::Unknown) {
            guessed.push_back(id);
            known[id].role = roleByName(known[id].name);
        }
    }
    for (const KnownCable& cable : cables)
        for (const int side : {0, 1})
            suggestRole(known, cable.devices[side], roleByPort(cable.ports[side]));
    takeRolesFromShape(cables, known);

    std::map<DeviceRole, std::vector<std::string>> names;
    for (const KnownId id : guessed)
        names[known[id].role].push_back(known[id].name);
    if (const auto& hosts = names[DeviceRole::Host]; !hosts.empty())
        fabric.report(Diagnostic::Level::Note, Message("taken for hosts by their names or cables: %1 (%2 in all)",
                                                       briefList(hosts), hosts.size()));
    if (const auto& switches = names[DeviceRole::Switch]; !switches.empty())
        fabric.report(Diagnostic::Level::Note, Message("taken for switches by their names or cables: %1 (%2 in all)",
                                                       briefList(switches), switches.size()));
}

void markSideLinks(std::span<KnownCable> cables, KnownDevices& known, Discovery& fabric)
{
    std::size_t managing = 0;
    for (KnownCable& cable : cables) {
        for (const int side : {0, 1}) {
            KnownDevice& device = known[cable.devices[side]];
            if (!device.tier && device.role == DeviceRole::Switch && !device.inSubnet &&
                tierByName(device.name) == Tier::Management)
                device.tier = Tier::Management;
            if (cable.transit &&
                (device.tier == Tier::Management || isManagementPort(cable.ports[side], device.role))) {
                cable.transit = false;
                ++managing;
            }
        }
    }

    // A link within a level is a peer link if its switches also meet on another level. In a mesh they do not.
    const KnownNeighbours neighbours = neighboursOver(cables, known);
    IdVector<KnownId, int> levels = hopsFromHosts(neighbours, known);
    for (const KnownId id : known.ids())
        if (known[id].role == DeviceRole::Switch)
            if (const auto tier = known[id].tier ? known[id].tier : tierByName(known[id].name))
                levels[id] = static_cast<int>(*tier) + 1;
    std::size_t peering = 0;
    for (KnownCable& cable : cables) {
        const auto [a, b] = cable.devices;
        if (cable.transit && a != b && levels[a] > 0 && levels[a] == levels[b] &&
            shareSwitchOfAnotherLevel(neighbours, levels, a, b)) {
            cable.transit = false;
            ++peering;
        }
    }
    if (managing > 0)
        fabric.report(Diagnostic::Level::Note,
                      Message("a cable at a management port or switch carries no traffic (%1 in all)", managing));
    if (peering > 0)
        fabric.report(
            Diagnostic::Level::Note,
            Message(
                "a cable between switches of one tier is taken for a peer link, which carries no traffic (%1 in all)",
                peering));
}

} // namespace faultmap
