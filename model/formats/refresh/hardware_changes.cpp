#include "model/cluster/references.h"
#include "model/formats/cluster_file/writing.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/refresh/steps.h"

namespace faultmap::refresh {
namespace {

constexpr std::size_t mostCablesTold = 12;

struct DeviceChanges {
    std::vector<std::string> added;
    std::vector<std::string> removed;
};

template <class IdType, class Device>
DeviceChanges deviceChangesOf(const IdVector<IdType, Device>& old, const IdVector<IdType, Device>& devices,
                              const IdVector<IdType, Origin<IdType>>& origins, const RefreshedHardware& now,
                              std::vector<std::string>& placed)
{
    DeviceChanges changes;
    for (const IdType id : old.ids())
        if (!now.ofBase.contains(id))
            changes.removed.push_back(old[id].name);
    for (const IdType id : devices.ids()) {
        const IdType was = origins[id].old;
        if (!was)
            changes.added.push_back(devices[id].name);
        else if (old[was].rack != devices[id].rack || old[was].unit != devices[id].unit)
            placed.push_back(devices[id].name);
    }
    return changes;
}

void tellDeviceChanges(const Cluster& base, const RefreshedHardware& now, std::vector<Message>& told)
{
    std::vector<std::string> placed;
    const DeviceChanges hosts = deviceChangesOf(base.hosts, now.cluster.hosts, now.hosts, now, placed);
    const DeviceChanges switches = deviceChangesOf(base.switches, now.cluster.switches, now.switches, now, placed);
    if (!hosts.added.empty())
        told.emplace_back("Hosts added: %1.", briefList(hosts.added));
    if (!hosts.removed.empty())
        told.emplace_back("Hosts removed: %1.", briefList(hosts.removed));
    if (!switches.added.empty())
        told.emplace_back("Switches added: %1.", briefList(switches.added));
    if (!switches.removed.empty())
        told.emplace_back("Switches removed: %1.", briefList(switches.removed));
    if (!placed.empty())
        told.emplace_back("Placed in racks: %1.", briefList(placed));
}

Message cableInWords(const Cluster& cluster, CableId id)
{
    const auto endOf = [&](const CableEnd& end) {
        const bool showsPort = end.device.as<SwitchId>() && !end.port.empty();
        return referenceTo(cluster, end.device) + (showsPort ? ':' + end.port : "");
    };
    return Message("%1 to %2", endOf(cluster.cables[id].from), endOf(cluster.cables[id].to));
}

void tellCableChanges(const Cluster& base, const RefreshedHardware& now, std::vector<Message>& told)
{
    std::vector<Message> removed;
    std::vector<Message> added;
    std::vector<Message> changed;
    for (const CableId id : base.cables.ids())
        if (!now.ofBase.contains(id))
            removed.emplace_back("Cable removed: %1.", cableInWords(base, id));
    for (const CableId id : now.cables.ids()) {
        const CableId was = now.cables[id].old;
        const Cable& cable = now.cluster.cables[id];
        if (!was || (cable.transit && !base.cables[was].transit))
            added.emplace_back("Cable added: %1.", cableInWords(now.cluster, id));
        else if (const Cable& old = base.cables[was]; old.transit && !cable.transit)
            removed.emplace_back("Cable missing: %1.", cableInWords(base, was));
        else if (old.speed != cable.speed)
            changed.emplace_back("Cable %1 runs at %2, not %3.", cableInWords(now.cluster, id), spell(cable.speed),
                                 spell(old.speed));
        else if (old.from.port != cable.from.port || old.to.port != cable.to.port)
            changed.emplace_back("Cable %1 is now %2.", cableInWords(base, was), cableInWords(now.cluster, id));
    }
    const auto tell = [&](const std::vector<Message>& each, const Message& inShort) {
        if (each.size() > mostCablesTold)
            told.push_back(inShort);
        else
            told.insert(told.end(), each.begin(), each.end());
    };
    tell(removed, Message("%1 cables removed.", removed.size()));
    tell(added, Message("%1 cables added.", added.size()));
    tell(changed, Message("%1 cables have another speed or port.", changed.size()));
}

} // namespace

void tellHardwareChanges(const Cluster& base, const RefreshedHardware& now, Report& report)
{
    for (const HostTypeId id : now.cluster.hostTypes.ids()) {
        const HostType& type = now.cluster.hostTypes[id];
        if (id.index() >= base.hostTypes.size())
            report.changes.emplace_back("Host type added: %1.", type.name);
        else if (type.gpus != base.hostTypes[id].gpus)
            report.changes.emplace_back("Host type %1 has %2 GPUs, not %3.", type.name, type.gpus,
                                        base.hostTypes[id].gpus);
        else if (cluster_file::hostTypeKeys(type) != cluster_file::hostTypeKeys(base.hostTypes[id]))
            report.changes.emplace_back("Host type updated: %1.", type.name);
    }
    std::vector<std::string> racks;
    for (const RackId id : now.cluster.racks.ids())
        if (const Rack& rack = now.cluster.racks[id];
            id.index() >= base.racks.size() || rack.feeds != base.racks[id].feeds || rack.row != base.racks[id].row)
            racks.push_back(rack.name);
    if (!racks.empty())
        report.changes.emplace_back("Racks added or completed: %1.", briefList(racks));
    tellDeviceChanges(base, now, report.changes);
    tellCableChanges(base, now, report.changes);
}

} // namespace faultmap::refresh
