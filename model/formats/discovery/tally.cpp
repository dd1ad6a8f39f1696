#include "model/formats/discovery/tally.h"

#include <set>

namespace faultmap {

Message tallyOf(const Discovery& found)
{
    std::map<DeviceRole, std::set<std::string_view>> devices;
    std::set<std::string_view> listed;
    const auto see = [&](std::string_view name, DeviceRole role) {
        if (!name.empty() && listed.insert(name).second)
            devices[role].insert(name);
    };
    std::set<std::string_view> racks;
    std::set<std::string_view> feeds;
    std::set<std::string_view> domains;
    for (const FoundNic& nic : found.nics)
        see(nic.host.empty() ? nic.identity : nic.host, DeviceRole::Host);
    for (const NamedDevice& device : found.devices) {
        see(device.name, device.role);
        racks.insert(device.rack);
        domains.insert(device.nvlinkDomain);
        feeds.insert(device.feeds.begin(), device.feeds.end());
    }
    for (const TreeLink& link : found.tree)
        see(link.parent, DeviceRole::Switch);
    for (const TreeLink& link : found.tree)
        see(link.child, DeviceRole::Host);
    for (const NamedCable& cable : found.namedCables)
        for (const NamedPort* end : {&cable.a, &cable.b})
            see(end->device, DeviceRole::Unknown);
    for (const FoundRack& rack : found.racks) {
        racks.insert(rack.name);
        feeds.insert(rack.feeds.begin(), rack.feeds.end());
    }
    racks.erase("");
    domains.erase("");

    std::optional<Message> tally;
    const auto add = [&](std::size_t count, const Message& one, const Message& many) {
        if (count > 0)
            tally = tally ? Message("%1, %2", *tally, count == 1 ? one : many) : (count == 1 ? one : many);
    };
    std::size_t count = devices[DeviceRole::Host].size();
    add(count, Message("1 host"), Message("%1 hosts", count));
    count = devices[DeviceRole::Switch].size() + found.switches.size();
    add(count, Message("1 switch"), Message("%1 switches", count));
    count = devices[DeviceRole::Unknown].size();
    add(count, Message("1 device"), Message("%1 devices", count));
    count = found.cables.size() + found.namedCables.size();
    add(count, Message("1 cable"), Message("%1 cables", count));
    count = found.tree.size();
    add(count, Message("1 link of a tree"), Message("%1 links of a tree", count));
    add(domains.size(), Message("1 NVLink domain"), Message("%1 NVLink domains", domains.size()));
    add(racks.size(), Message("1 rack"), Message("%1 racks", racks.size()));
    add(feeds.size(), Message("1 feed"), Message("%1 feeds", feeds.size()));
    count = 0;
    for (const HostInside& inside : found.insides)
        count += inside.gpus.size();
    add(count, Message("1 GPU"), Message("%1 GPUs", count));
    count = 0;
    for (const HostInside& inside : found.insides)
        count += inside.nics.size();
    add(count, Message("1 NIC"), Message("%1 NICs", count));
    count = std::ranges::count(found.workloads, FoundWorkload::Kind::Job, &FoundWorkload::kind);
    add(count, Message("1 job"), Message("%1 jobs", count));
    count = found.workloads.size() - count;
    add(count, Message("1 service"), Message("%1 services", count));
    count = found.communicators.size();
    add(count, Message("1 communicator"), Message("%1 communicators", count));
    add(found.qos.size(), Message("the QoS of 1 switch"), Message("the QoS of %1 switches", found.qos.size()));
    return tally.value_or(found.listsWorkloads ? Message("no running workload") : Message("nothing"));
}

} // namespace faultmap
