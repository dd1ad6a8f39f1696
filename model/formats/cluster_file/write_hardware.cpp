#include "model/cluster/builder.h"
#include "model/formats/cluster_file/writing.h"

namespace faultmap::cluster_file {
namespace {

YamlOutput numberList(std::span<const int> numbers)
{
    YamlOutput list = YamlOutput::list();
    for (const int number : numbers)
        list.add(YamlOutput::number(number));
    return list;
}

YamlOutput riskGroupEntries(const Cluster& cluster)
{
    YamlOutput entries = YamlOutput::list();
    for (const RiskGroup& group : cluster.riskGroups) {
        YamlOutput entry = YamlOutput::map().set("name", YamlOutput::text(group.name));
        if (group.feed)
            entry.set("feed", YamlOutput::text(cluster.feeds[group.feed].name));
        entries.add(entry.set("members", hostlistOf(cluster, group.members)));
    }
    return entries;
}

YamlOutput nicEntries(const std::vector<NicSlot>& nics)
{
    YamlOutput entries = YamlOutput::list();
    for (const NicSlot& nic : nics) {
        YamlOutput entry = YamlOutput::map().set("name", YamlOutput::text(nic.name));
        entry.setUnlessEmpty("gpus", numberList(nic.owners));
        if (nic.role != NicRole::Compute)
            entry.set("role", YamlOutput::word(wordFor(nicRoles, nic.role)));
        entry.setUnlessEmpty("aliases", YamlOutput::texts(nic.aliases));
        entry.setUnlessEmpty("pci", YamlOutput::text(nic.pci));
        entries.add(std::move(entry));
    }
    return entries;
}

YamlOutput hostTypeEntries(const Cluster& cluster)
{
    YamlOutput types = YamlOutput::map();
    for (const HostType& type : cluster.hostTypes)
        types.set(type.name, hostTypeKeys(type));
    return types;
}

/// Hosts or switches: `listed` has their own keys, and this adds those that both have.
template <class IdType, class Device>
YamlOutput mountedEntries(const Cluster& cluster, const IdVector<IdType, Device>& devices, std::span<const IdType> ids,
                          std::vector<Listed> listed)
{
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const IdType id = ids[index];
        Listed& thing = listed[index];
        thing.dealt.emplace(thing.dealt.begin(), "rack", nameOrEmpty(cluster, devices[id].rack));
        thing.shape = devices[id].unit.has_value();
        thing.alone = !devices[id].aliases.empty();
    }
    return foldEntries(listed, [&](YamlOutput& entry, std::size_t first, std::size_t count) {
        std::vector<int> units;
        for (const IdType id : ids.subspan(first, count))
            if (const std::optional<int> unit = devices[id].unit)
                units.push_back(*unit);
        const bool allSame = !units.empty() && std::ranges::count(units, units.front()) == std::ssize(units);
        entry.setUnlessEmpty("unit", allSame ? YamlOutput::number(units.front()) : numberList(units));
        entry.setUnlessEmpty("aliases", YamlOutput::texts(devices[ids[first]].aliases));
    });
}

YamlOutput storageEntries(const Cluster& cluster)
{
    std::vector<Listed> systems;
    for (const StorageSystem& system : cluster.storage) {
        std::vector<Listed> egresses;
        for (const EgressId id : system.egresses) {
            const Egress& egress = cluster.egresses[id];
            Listed& thing = egresses.emplace_back(Listed{egress.name});
            thing.shared.set("speed", YamlOutput::word(spell(egress.speed)));
            thing.dealt.emplace_back("rack", nameOrEmpty(cluster, egress.rack));
        }
        systems.emplace_back(Listed{system.name}).shared.setUnlessEmpty("egresses", foldEntries(egresses));
    }
    return foldEntries(systems);
}

} // namespace

YamlOutput rackEntries(const Cluster& cluster, std::span<const RackId> ids)
{
    std::vector<Listed> racks;
    for (const RackId id : ids) {
        const Rack& rack = cluster.racks[id];
        YamlOutput& keys = racks.emplace_back(Listed{rack.name}).shared;
        keys.setUnlessEmpty("feeds", hostlistOf(cluster, asParts(rack.feeds)));
        setIfAny(keys, "needs", unlessDefault(rack.needs, 1));
        keys.setUnlessEmpty("row", YamlOutput::text(rack.row));
    }
    return foldEntries(racks);
}

YamlOutput hostTypeKeys(const HostType& type)
{
    YamlOutput keys = YamlOutput::map().set("gpus", YamlOutput::number(type.gpus));
    const YamlOutput nics = nicEntries(type.nics);
    const bool numbered = nics == nicEntries(numberedNics(type.gpus, static_cast<int>(type.nics.size())));
    keys.set("nics", numbered ? YamlOutput::number(type.nics.size()) : nics);
    setIfAny(keys, "height", type.height);
    keys.setUnlessEmpty("gpu_model", YamlOutput::text(type.gpuModel));
    keys.setUnlessEmpty("gpu_pci", YamlOutput::texts(type.gpuPci));
    if (type.qos)
        keys.set("qos", qosKeys(*type.qos));
    return keys;
}

YamlOutput hostEntries(const Cluster& cluster, std::span<const HostId> ids)
{
    std::vector<Listed> hosts;
    for (const HostId id : ids) {
        const Host& host = cluster.hosts[id];
        Listed& thing = hosts.emplace_back(Listed{host.name});
        thing.shared.set("type", YamlOutput::text(cluster.hostTypes[host.type].name));
        thing.dealt.emplace_back("nvlink", host.nvlink && !host.gpus.empty() ? cluster.nvlinks[host.nvlink].name : "");
    }
    return mountedEntries(cluster, cluster.hosts, ids, std::move(hosts));
}

YamlOutput switchEntries(const Cluster& cluster, std::span<const SwitchId> ids)
{
    std::vector<Listed> switches;
    for (const SwitchId id : ids) {
        const Switch& device = cluster.switches[id];
        Listed& thing = switches.emplace_back(Listed{device.name});
        if (device.statedTier)
            thing.shared.set("tier", YamlOutput::word(wordFor(tiers, *device.statedTier)));
        if (device.qos)
            thing.shared.set("qos", qosKeys(*device.qos));
        thing.dealt.emplace_back("group", device.group);
    }
    return mountedEntries(cluster, cluster.switches, ids, std::move(switches));
}

void writeHardware(const Cluster& cluster, YamlOutput& file)
{
    file.setUnlessEmpty("feeds", hostlistOf(cluster, asParts(cluster.feeds.ids())));
    file.setUnlessEmpty("racks", rackEntries(cluster, allIdsOf(cluster.racks)));
    file.setUnlessEmpty("risk_groups", riskGroupEntries(cluster));
    file.setUnlessEmpty("host_types", hostTypeEntries(cluster));
    file.setUnlessEmpty("hosts", hostEntries(cluster, allIdsOf(cluster.hosts)));
    file.setUnlessEmpty("switches", switchEntries(cluster, allIdsOf(cluster.switches)));
    file.setUnlessEmpty("storage", storageEntries(cluster));
}

} // namespace faultmap::cluster_file
