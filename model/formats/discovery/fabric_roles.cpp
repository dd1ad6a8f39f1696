#include "model/cluster/algorithms.h"
#include "model/formats/discovery/joining.h"
#include "model/formats/discovery/name_hints.h"
#include "model/formats/discovery/unique_names.h"

#include <set>

namespace faultmap {
namespace {

/// The highest of the values that are seen most.
template <class T>
T commonestIn(const std::map<T, std::size_t>& uses)
{
    std::pair<std::size_t, T> best{};
    for (const auto& [value, count] : uses)
        best = std::max(best, std::pair(count, value));
    return best.second;
}

/// Switches that reach each other, or several such islands that are alike, with the NICs on them.
struct FabricIsland {
    std::vector<FoundNicId> nics;
    std::map<std::string_view, std::set<std::string>> adaptersByHost;
    std::map<std::string, std::size_t> hostsByAdapter;
    std::map<Speed, std::size_t> speeds;
    std::vector<std::string> switches;

    void add(FoundNicId id, const FoundNic& nic, Speed speed)
    {
        nics.push_back(id);
        ++speeds[speed];
        const std::string key =
            portKey(nic.adapter.empty() ? nic.identity : nic.adapter) + '/' + std::to_string(nic.port);
        if (!nic.host.empty() && adaptersByHost[nic.host].insert(key).second)
            ++hostsByAdapter[key];
    }

    /// Of the hosts that hold most of its NICs.
    std::size_t adaptersOnAHost() const
    {
        std::map<std::size_t, std::size_t> uses;
        for (const auto& [host, adapters] : adaptersByHost)
            uses[adapters.size()] += adapters.size();
        return commonestIn(uses);
    }

    bool isNamedForStorage() const
    {
        const auto named = std::ranges::count_if(switches, [](const std::string& name) {
            return hasWord(name, {"storage", "stor", "lustre", "gpfs"});
        });
        return named * 2 > std::ssize(switches);
    }
};

/// Planes, or rail-only islands.
struct FabricOfIslands {
    FabricIsland whole;
    std::vector<const FabricIsland*> islands;
    std::tuple<bool, std::size_t, Speed> claim; ///< The highest is compute.
};

/// One host in both, such as a subnet manager, does not make two clusters one.
bool serveSameHosts(const FabricIsland& a, const FabricIsland& b)
{
    const auto shared = std::ranges::count_if(a.adaptersByHost,
                                              [&](const auto& host) { return b.adaptersByHost.contains(host.first); });
    return shared > 0 && shared * 2 >= std::min(std::ssize(a.adaptersByHost), std::ssize(b.adaptersByHost));
}

/// A leaf that has lost its uplinks holds the very NICs that other hosts have on the compute fabric.
bool isBrokenOff(const FabricIsland& island, const FabricIsland& compute)
{
    std::size_t all = 0;
    std::size_t alike = 0;
    for (const auto& [host, adapters] : island.adaptersByHost) {
        const auto own = compute.adaptersByHost.find(host);
        if (own == compute.adaptersByHost.end())
            continue;
        for (const std::string& adapter : adapters) {
            const auto uses = compute.hostsByAdapter.find(adapter);
            ++all;
            if (uses != compute.hostsByAdapter.end() && uses->second * 4 >= compute.adaptersByHost.size() &&
                !own->second.contains(adapter))
                ++alike;
        }
    }
    return alike * 2 > all;
}

std::map<std::size_t, FabricIsland> islandsOf(const Discovery& fabric, IdVector<FoundNicId, Speed>& speeds)
{
    DisjointSets joined(fabric.switches.size());
    for (const FoundCable& cable : fabric.cables)
        if (const auto* a = std::get_if<FoundSwitchId>(&cable.a.device),
            *b = std::get_if<FoundSwitchId>(&cable.b.device);
            a && b && cable.transit)
            joined.join(a->index(), b->index());
    std::map<std::size_t, FabricIsland> islands;
    for (const FoundCable& cable : fabric.cables) {
        for (const auto& [near, far] : {std::pair(&cable.a, &cable.b), std::pair(&cable.b, &cable.a)}) {
            const auto* nic = std::get_if<FoundNicId>(&near->device);
            const auto* device = std::get_if<FoundSwitchId>(&far->device);
            if (!nic || !device || !cable.transit)
                continue;
            speeds[*nic] = cable.speed.value_or(Speed());
            islands[joined.find(device->index())].add(*nic, fabric.nics[*nic], speeds[*nic]);
        }
    }
    for (const FoundSwitchId id : fabric.switches.ids())
        if (const auto island = islands.find(joined.find(id.index())); island != islands.end())
            island->second.switches.push_back(fabric.switches[id].name.empty() ? fabric.switches[id].identity
                                                                               : fabric.switches[id].name);
    return islands;
}

} // namespace

IdVector<FoundNicId, NicRole> rolesOfNics(Discovery& fabric)
{
    IdVector<FoundNicId, NicRole> roles(fabric.nics.size(), NicRole::Compute);
    for (const FoundCable& cable : fabric.cables)
        for (const FoundEnd* end : {&cable.a, &cable.b})
            if (const auto* nic = std::get_if<FoundNicId>(&end->device); nic && !cable.transit)
                roles[*nic] = NicRole::Frontend;

    IdVector<FoundNicId, Speed> speeds(fabric.nics.size());
    const std::map<std::size_t, FabricIsland> islands = islandsOf(fabric, speeds);
    if (islands.size() < 2)
        return roles;
    std::map<std::tuple<bool, bool, std::size_t, Speed>, FabricOfIslands> alike;
    for (const auto& [first, island] : islands) {
        const bool hasGuids = !fabric.switches[FoundSwitchId(first)].identity.empty();
        FabricOfIslands& group =
            alike[{hasGuids, island.isNamedForStorage(), island.adaptersOnAHost(), commonestIn(island.speeds)}];
        group.islands.push_back(&island);
        for (const FoundNicId nic : island.nics)
            group.whole.add(nic, fabric.nics[nic], speeds[nic]);
    }
    std::vector<FabricOfIslands*> fabrics;
    for (auto& [key, group] : alike) {
        group.claim = {!std::get<1>(key), group.whole.adaptersOnAHost(), std::get<Speed>(key)};
        fabrics.push_back(&group);
    }
    std::ranges::stable_sort(fabrics, std::greater(), &FabricOfIslands::claim);

    std::vector<const FabricIsland*> compute;
    std::vector<std::string> storageSwitches;
    for (const FabricOfIslands* group : fabrics) {
        const auto rival = std::ranges::find_if(
            compute, [&](const FabricIsland* other) { return serveSameHosts(group->whole, *other); });
        if (rival == compute.end()) {
            compute.push_back(&group->whole);
            continue;
        }
        for (const FabricIsland* island : group->islands) {
            if (isBrokenOff(*island, **rival))
                continue;
            for (const FoundNicId nic : island->nics)
                roles[nic] = NicRole::Storage;
            storageSwitches.insert(storageSwitches.end(), island->switches.begin(), island->switches.end());
        }
    }
    if (!storageSwitches.empty())
        fabric.report(Diagnostic::Level::Note,
                      Message("the fabric with the most adapters on a host is taken for compute; NICs on these other "
                              "switches are for storage: %1 (%2 in all)",
                              briefList(storageSwitches), storageSwitches.size()));
    return roles;
}

} // namespace faultmap
