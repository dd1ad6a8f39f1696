#include "model/cluster/algorithms.h"
#include "model/formats/discovery/joining.h"
#include "model/formats/discovery/unique_names.h"

#include <cmath>
#include <set>

namespace faultmap {
namespace {

/// The devices with a cable that carries traffic.
std::set<KnownId> devicesInTransit(const KnownDevices& known, const Discovery& fabric)
{
    std::set<std::string_view> names;
    for (const FoundCable& cable : fabric.cables)
        for (const FoundEnd* end : {&cable.a, &cable.b})
            if (cable.transit)
                names.insert(std::visit(
                    Overloaded{[&](FoundSwitchId id) -> std::string_view { return fabric.switches[id].name; },
                               [&](FoundNicId id) -> std::string_view { return fabric.nics[id].host; }},
                    end->device));
    std::set<KnownId> devices;
    for (const std::string_view name : names)
        devices.insert(known.find(name));
    return devices;
}

/// The links that lead up from the hosts without real cabling, each once. A tree may have cycles.
std::vector<KnownCable> neededTreeLinks(std::span<const Discovery> files, const KnownDevices& known,
                                        const std::set<KnownId>& real)
{
    KnownNeighbours parents(known.size());
    for (const Discovery& file : files)
        for (const TreeLink& link : file.tree)
            if (const KnownId child = known.find(link.child), parent = known.find(link.parent);
                child && parent && child != parent && known[parent].role == DeviceRole::Switch)
                parents[child].push_back(parent);

    std::vector<KnownId> queue;
    for (const KnownId id : known.ids())
        if (known[id].role == DeviceRole::Host && !real.contains(id) && (real.empty() || known[id].gpus != 0))
            queue.push_back(id);
    std::set<KnownId> reached = real;
    std::set<std::pair<KnownId, KnownId>> links;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const KnownId child = queue[next];
        for (const KnownId parent : parents[child]) {
            links.insert(std::minmax(child, parent));
            if (reached.insert(parent).second)
                queue.push_back(parent);
        }
    }
    std::vector<KnownCable> cables;
    cables.reserve(links.size());
    for (const auto& [a, b] : links)
        cables.push_back({.devices = {a, b}});
    return cables;
}

/// A link stands for many cables, so it gets the speed of all the hosts below it and invents no congestion.
void sizeTreeLinks(std::vector<KnownCable>& cables, Speed hostSpeed, const KnownDevices& known)
{
    const KnownNeighbours neighbours = neighboursOver(cables, known);
    const IdVector<KnownId, int> hops = hopsFromHosts(neighbours, known);
    for (KnownCable& cable : cables)
        if (hops[cable.devices[0]] > hops[cable.devices[1]])
            std::swap(cable.devices[0], cable.devices[1]);
    std::ranges::stable_sort(cables, {}, [&](const KnownCable& cable) { return hops[cable.devices[0]]; });

    IdVector<KnownId, double> uplinks(known.size());
    for (const KnownCable& cable : cables)
        uplinks[cable.devices[0]] += hops[cable.devices[0]] < hops[cable.devices[1]] ? 1 : 0;
    IdVector<KnownId, double> hostsBelow(known.size());
    for (KnownCable& cable : cables) {
        const auto [lower, upper] = cable.devices;
        const double share = hops[lower] == 0 ? 1 : hostsBelow[lower] / std::max(uplinks[lower], 1.0);
        if (hops[lower] < hops[upper])
            hostsBelow[upper] += share;
        cable.speed = hostSpeed * std::max(1.0, std::ceil(share - tolerance));
    }
}

std::vector<KnownCable> cablesToStandIn(Speed hostSpeed, KnownDevices& known)
{
    std::vector<KnownCable> cables;
    for (const KnownId id : known.ids())
        if (known[id].role == DeviceRole::Host && known[id].tier != Tier::Management)
            cables.push_back({.devices = {id}, .speed = hostSpeed});
    if (cables.empty())
        return cables;
    std::string name = "unknown-fabric";
    while (known.find(name))
        name += "-2";
    const KnownId standIn = known.findOrAdd(name);
    known[standIn].role = DeviceRole::Switch;
    for (KnownCable& cable : cables)
        cable.devices[1] = standIn;
    return cables;
}

} // namespace

ApproximateCabling approximateCabling(std::span<const Discovery> files, Speed hostSpeed, KnownDevices& known,
                                      Discovery& fabric)
{
    const bool hasTree = std::ranges::any_of(files, [](const Discovery& file) { return !file.tree.empty(); });
    const bool hasCabling = std::ranges::any_of(fabric.cables, &FoundCable::transit);
    if (hasCabling && !hasTree)
        return {};
    std::vector<KnownCable> cables = neededTreeLinks(files, known, devicesInTransit(known, fabric));
    if (cables.empty() && hasCabling) {
        fabric.report(Diagnostic::Level::Note,
                      Message("the scheduler's tree is not used, since the real cabling covers its hosts"));
        return {};
    }
    if (cables.empty()) {
        cables = cablesToStandIn(hostSpeed, known);
        if (cables.empty())
            return {};
        fabric.report(
            Diagnostic::Level::Warning,
            Message("no file gives the cabling, so all hosts hang on one stand-in switch, %1, and results say "
                    "nothing about the network; add the output of ibnetdiscover or LLDP, or a cabling sheet",
                    known[cables.front().devices[1]].name));
        return {std::move(cables), true};
    }

    sizeTreeLinks(cables, hostSpeed, known);
    std::vector<std::string> hosts;
    for (const KnownCable& cable : cables)
        if (known[cable.devices[0]].role == DeviceRole::Host)
            hosts.push_back(known[cable.devices[0]].name);
    sortUnique(hosts);
    fabric.report(
        Diagnostic::Level::Warning,
        Message("the cabling of %1 (%2 in all) is a scheduler's tree, so it is marked approximate: one switch "
                "may stand for many, and each uplink is taken to be as fast as the hosts below it",
                briefList(hosts), hosts.size()));
    return {std::move(cables)};
}

} // namespace faultmap
