#include "model/formats/discovery/contents.h"

#include "model/cluster/names.h"

#include <set>

namespace faultmap {
namespace {

using DistinctNames = std::set<std::string>;

FoundThings thingsNamed(std::string_view key, Message heading, DistinctNames names)
{
    names.erase("");
    FoundThings things{key, std::move(heading), names.size(), {names.begin(), names.end()}};
    std::ranges::sort(things.names, naturalLess);
    return things;
}

DistinctNames hostsMentionedIn(const Discovery& found)
{
    DistinctNames hosts;
    for (const FoundNic& nic : found.nics)
        hosts.insert(nic.host.empty() ? nic.identity : nic.host);
    for (const NamedDevice& device : found.devices)
        if (device.role == DeviceRole::Host)
            hosts.insert(device.name);
    for (const HostInside& inside : found.insides)
        if (!inside.hostNames.empty())
            hosts.insert(inside.hostNames.front());
    for (const FoundWorkload& workload : found.workloads)
        for (const HostShare& share : workload.shares)
            hosts.insert(share.host);
    for (const FoundCommunicator& communicator : found.communicators)
        for (const FoundCommunicator::Rank& rank : communicator.ranks)
            hosts.insert(rank.host);
    return hosts;
}

DistinctNames switchesNamedIn(const Discovery& found)
{
    DistinctNames switches;
    for (const NamedDevice& device : found.devices)
        if (device.role == DeviceRole::Switch)
            switches.insert(device.name);
    for (const TreeLink& link : found.tree)
        switches.insert(link.parent);
    for (const FoundQos& qos : found.qos)
        switches.insert(qos.device);
    return switches;
}

void addDeviceContents(const Discovery& found, std::vector<FoundThings>& all)
{
    const DistinctNames hosts = hostsMentionedIn(found);
    DistinctNames switches = switchesNamedIn(found);
    switches.erase("");
    DistinctNames others;
    for (const NamedDevice& device : found.devices)
        others.insert(device.name);
    for (const NamedCable& cable : found.namedCables)
        others.insert({cable.a.device, cable.b.device});
    for (const TreeLink& link : found.tree)
        others.insert(link.child);
    std::erase_if(others, [&](const std::string& name) { return hosts.contains(name) || switches.contains(name); });

    const std::size_t switchCount = switches.size() + found.switches.size(); // Those may share a name.
    for (const FoundSwitch& device : found.switches)
        switches.insert(device.name.empty() ? device.identity : device.name);
    all.push_back(thingsNamed("hosts", Message("Hosts"), hosts));
    all.push_back(thingsNamed("switches", Message("Switches"), switches));
    all.back().count = switchCount;
    all.push_back(thingsNamed("other_devices", Message("Hosts or switches"), others));
}

/// A cable that both its ends report counts once.
std::size_t distinctCablesIn(const Discovery& found)
{
    using End = std::pair<std::string_view, std::string_view>;
    std::set<std::pair<End, End>> withPorts;
    std::size_t others = found.cables.size();
    for (const NamedCable& cable : found.namedCables) {
        const End a(cable.a.device, cable.a.port);
        const End b(cable.b.device, cable.b.port);
        if (cable.a.port.empty() && cable.b.port.empty())
            ++others;
        else
            withPorts.emplace(std::min(a, b), std::max(a, b));
    }
    return others + withPorts.size();
}

void addInsideContents(const Discovery& found, std::vector<FoundThings>& all)
{
    std::size_t gpus = 0;
    std::size_t nics = found.nics.size();
    DistinctNames models;
    DistinctNames nicNames;
    DistinctNames domains;
    for (const NamedDevice& device : found.devices) {
        gpus += static_cast<std::size_t>(device.gpus.value_or(0));
        models.insert(device.gpuModel);
        domains.insert(device.nvlinkDomain);
    }
    for (const FoundNic& nic : found.nics)
        nicNames.insert(nic.adapter);
    for (const HostInside& inside : found.insides) {
        gpus += inside.gpus.size();
        nics += inside.nics.size();
        models.insert(inside.gpuModel);
        domains.insert(inside.nvlinkDomain);
        for (const InsideNic& nic : inside.nics)
            nicNames.insert(nic.name);
    }
    all.push_back(thingsNamed("gpus", Message("GPUs"), models));
    all.back().count = gpus;
    all.push_back(thingsNamed("nics", Message("NICs"), nicNames));
    all.back().count = nics;
    all.push_back(thingsNamed("nvlink_domains", Message("NVLink domains"), domains));
}

void addPlaceContents(const Discovery& found, std::vector<FoundThings>& all)
{
    DistinctNames racks;
    DistinctNames feeds;
    DistinctNames groups;
    for (const FoundRack& rack : found.racks) {
        racks.insert(rack.name);
        feeds.insert(rack.feeds.begin(), rack.feeds.end());
    }
    for (const NamedDevice& device : found.devices) {
        racks.insert(device.rack);
        feeds.insert(device.feeds.begin(), device.feeds.end());
    }
    for (const FoundGroup& group : found.groups)
        groups.insert(group.name);
    all.push_back(thingsNamed("racks", Message("Racks"), racks));
    all.push_back(thingsNamed("feeds", Message("Power feeds"), feeds));
    all.push_back(thingsNamed("risk_groups", Message("Risk groups"), groups));
}

void addWorkContents(const Discovery& found, std::vector<FoundThings>& all)
{
    const auto ofKind = [&](FoundWorkload::Kind kind, std::string_view key, const Message& heading) {
        DistinctNames names;
        for (const FoundWorkload& workload : found.workloads)
            if (workload.kind == kind)
                names.insert(workload.name.empty() ? workload.schedulerId : workload.name);
        all.push_back(thingsNamed(key, heading, names));
        all.back().count = static_cast<std::size_t>(std::ranges::count(found.workloads, kind, &FoundWorkload::kind));
    };
    ofKind(FoundWorkload::Kind::Job, "jobs", Message("Jobs"));
    ofKind(FoundWorkload::Kind::Service, "services", Message("Services"));
    DistinctNames tenants;
    for (const FoundWorkload& workload : found.workloads)
        tenants.insert(workload.tenant);
    all.push_back(thingsNamed("tenants", Message("Tenants"), tenants));
    all.push_back({"communicators", Message("Communicators"), found.communicators.size()});
}

} // namespace

std::vector<FoundThings> contentsOf(const Discovery& found)
{
    std::vector<FoundThings> all;
    addDeviceContents(found, all);
    all.push_back({"cables", Message("Cables"), distinctCablesIn(found)});
    all.push_back({"tree_links", Message("Links of a scheduler's tree"), found.tree.size()});
    addInsideContents(found, all);
    addPlaceContents(found, all);
    addWorkContents(found, all);
    DistinctNames lossless;
    for (const FoundQos& one : found.qos)
        for (int priority = 0; priority < priorityCount; ++priority)
            if (one.qos.settingsOf(priority).lossless)
                lossless.insert(std::to_string(priority));
    all.push_back(thingsNamed("lossless_priorities", Message("Lossless priorities"), lossless));
    return all;
}

} // namespace faultmap
