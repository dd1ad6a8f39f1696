#include "model/formats/discovery/found_hosts.h"

#include "model/cluster/names.h"
#include "model/formats/discovery/name_hints.h"

#include <algorithm>

namespace faultmap {
namespace {

HostSlot hostSlotFor(const FoundNic& nic, FoundNicId id)
{
    const std::string suffix = nic.port > 1 ? "-p" + std::to_string(nic.port) : "";
    std::string adapter = nic.host.empty() || nic.adapter.empty() ? "nic" : nic.adapter;
    if (adapter == "nvlink" || (adapter.starts_with("gpu") && nameFamily(adapter) == "gpu")) // Other parts' names.
        adapter.insert(0, "nic-");
    HostSlot slot{.adapter = adapter, .spelling = adapter + suffix, .found = id};
    if (const int number = hcaNumber(adapter); number > 0) {
        slot.adapter = "mlx5_" + std::to_string(number - 1);
        slot.hcaName = slot.spelling;
    }
    slot.key = slot.adapter + suffix;
    return slot;
}

FoundHost hostOfAdapters(const Discovery& found, const IdVector<FoundNicId, NicRole>& roles,
                         const std::vector<FoundNicId>& nics)
{
    FoundHost host{.original = found.nics[nics.front()].host};
    for (const FoundNicId id : nics)
        host.nics.emplace_back(hostSlotFor(found.nics[id], id)).role = roles[id];
    const auto byKey = [](const HostSlot& a, const HostSlot& b) {
        return a.role != b.role ? a.role < b.role : naturalLess(a.key, b.key);
    };
    std::ranges::stable_sort(host.nics, {}, [&](const HostSlot& slot) { return found.nics[slot.found].identity; });
    std::ranges::stable_sort(host.nics, byKey);

    UniqueNames keys;
    for (HostSlot& slot : host.nics) {
        const std::string key = keys.claim(slot.key);
        if (key != slot.key)
            slot = {.key = key, .adapter = key, .spelling = key, .found = slot.found, .role = slot.role};
    }
    std::ranges::sort(host.nics, byKey);
    const auto side =
        std::ranges::find_if(host.nics, [](const HostSlot& slot) { return slot.role != NicRole::Compute; });
    host.sideNics.assign(side, host.nics.end());
    host.nics.erase(side, host.nics.end());
    return host;
}

/// Machines that were never renamed share a host name, which shows as one adapter name many times over.
bool isSharedHostName(const Discovery& found, const std::vector<FoundNicId>& nics)
{
    constexpr int mostRepeats = 2;
    constexpr int mostUnnamedAdapters = 16;
    std::map<std::pair<std::string_view, int>, int> seen;
    return std::ranges::any_of(nics, [&](FoundNicId id) {
        const FoundNic& nic = found.nics[id];
        return ++seen[{nic.adapter, nic.port}] > (nic.adapter.empty() ? mostUnnamedAdapters : mostRepeats);
    });
}

using AdaptersByName = std::map<std::string, std::vector<FoundNicId>>;

void forgetSharedHostNames(Discovery& found)
{
    AdaptersByName byHost;
    for (const FoundNicId id : found.nics.ids())
        if (!found.nics[id].host.empty())
            byHost[found.nics[id].host].push_back(id);
    for (const auto& [name, nics] : byHost) {
        if (!isSharedHostName(found, nics))
            continue;
        found.report(Diagnostic::Level::Note,
                     Message("several machines seem to be called \"%1\", so that name is not used", name));
        for (const FoundNicId id : nics)
            found.nics[id].host.clear();
    }
}

} // namespace

std::vector<FoundHost> gatherHosts(Discovery& found, const IdVector<FoundNicId, NicRole>& roles,
                                   const KnownDevices& known, UniqueNames& names)
{
    forgetSharedHostNames(found);
    AdaptersByName byHost;
    for (const FoundNicId id : found.nics.ids())
        byHost[found.nics[id].host.empty() ? found.nics[id].identity : found.nics[id].host].push_back(id);

    for (const KnownId id : known.ids())
        if (known[id].role == DeviceRole::Host && !known[id].cabled)
            byHost.try_emplace(known[id].name);

    std::vector<FoundHost> hosts;
    for (const auto& [name, nics] : byHost) {
        hosts.push_back(nics.empty() ? FoundHost{.original = name} : hostOfAdapters(found, roles, nics));
        if (const KnownId id = known.find(hosts.back().original))
            hosts.back().facts = known[id];
        hosts.back().name = names.claim(name);
    }
    std::ranges::sort(hosts, [](const FoundHost& a, const FoundHost& b) {
        return a.original.empty() != b.original.empty() ? b.original.empty() : naturalLess(a.name, b.name);
    });

    if (const auto unnamed = std::ranges::count(hosts, std::string(), &FoundHost::original); unnamed > 0)
        found.report(
            Diagnostic::Level::Note,
            Message("an adapter that names no host is shown as a host without GPUs, named by its GUID (%1 in all)",
                    unnamed));
    return hosts;
}

} // namespace faultmap
