#include "widgets/dialogs/import/device_groups.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"

namespace faultmap {
namespace {

/// Splits the devices by what their names begin with, unless that would scatter them.
void addGroupsByStem(std::vector<DeviceGroup>& groups, const DeviceGroup& alike, std::vector<std::string> names)
{
    constexpr std::size_t mostStems = 6;
    std::ranges::sort(names, naturalLess);
    std::map<std::string, std::vector<std::string>> byStem;
    for (const std::string& name : names)
        byStem[name.substr(0, name.find_first_of("0123456789-_."))].push_back(name);
    if (byStem.size() > mostStems)
        byStem = {{std::string(), names}};
    for (auto& [stem, members] : byStem) {
        DeviceGroup& group = groups.emplace_back(alike);
        group.hostlist = foldHostlist(members);
        group.devices.names = std::move(members);
    }
}

} // namespace

std::vector<DeviceGroup> groupLikeDevices(const Cluster& cluster)
{
    std::map<HostTypeId, std::vector<std::string>> hosts;
    for (const Host& host : cluster.hosts)
        hosts[host.type].push_back(host.name);
    std::map<Tier, std::vector<std::string>> switches;
    for (const Switch& each : cluster.switches)
        switches[each.tier].push_back(each.name);

    std::vector<DeviceGroup> groups;
    for (const auto& [id, names] : hosts) {
        const HostType& type = cluster.hostTypes[id];
        addGroupsByStem(groups,
                        {.devices = {.kind = Correction::Kind::Host, .gpus = type.gpus, .typeName = type.name},
                         .nics = type.nics.size()},
                        names);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const DeviceGroup& group) {
        return std::pair(group.devices.gpus > 0, group.devices.names.size());
    });
    for (const auto& [tier, names] : switches)
        addGroupsByStem(groups, {.devices = {.kind = Correction::Kind::Switch, .tier = tier}}, names);
    return groups;
}

} // namespace faultmap
