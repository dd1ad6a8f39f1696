#include "model/cluster/templates/template_cluster.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/templates/template_site.h"

#include <cmath>

namespace faultmap {
namespace {

/// Racks stand in rows of whole units, each unit with the racks of its leaves.
void addTemplateHosts(TemplateSite& site)
{
    const TemplatePlan& plan = site.plan;
    const bool trays = site.is(TemplateKind::Nvl72);
    const HostTypeId type = site.builder.addHostType({.name = trays ? "tray" : "server",
                                                      .gpus = plan.gpusPerHost,
                                                      .nics = numberedNics(plan.gpusPerHost, plan.gpusPerHost)});
    const int racksPerUnit = (plan.hostsPerUnit + plan.hostsPerRack - 1) / plan.hostsPerRack;
    const int rackCount = racksPerUnit * plan.units();
    int unitsPerRow = 1;
    while (unitsPerRow * racksPerUnit < 2.5 * std::sqrt(rackCount))
        unitsPerRow *= 2;
    const auto rowOf = [&](int unit) { return std::to_string(unit / unitsPerRow + 1); };

    std::vector<RackId> racks;
    const bool leavesAmongHosts = site.is(TemplateKind::TopOfRack) || (trays && racksPerUnit == 1);
    site.leafRacks.resize(plan.units());
    const auto sides = site.is(TemplateKind::DualTor) ? std::vector<std::string>{"a", "b"} : std::vector{std::string()};
    for (int first = 0; first < plan.units(); first += unitsPerRow) {
        const int end = std::min(first + unitsPerRow, plan.units());
        for (int rack = first * racksPerUnit; rack < end * racksPerUnit; ++rack)
            racks.push_back(site.addRack("r" + ordinalAmong(rack, rackCount), rowOf(first)));
        for (const std::string& side : sides)
            for (int unit = first; unit < end; ++unit)
                site.leafRacks[unit].push_back(
                    leavesAmongHosts ? racks[unit]
                                     : site.addRack("net" + ordinalAmong(unit, plan.units()) + side, rowOf(first)));
    }

    NvlinkId domain;
    for (int index = 0; index < plan.hosts; ++index) {
        const auto rack = static_cast<int>(dealt(index, plan.hosts, rackCount));
        const int place = index % plan.hostsPerRack;
        if (trays && place == 0)
            domain = site.builder.addNvlinkDomain("nvl" + ordinalAmong(rack, rackCount));
        site.builder.addHost(
            {.name = trays ? "r" + ordinalAmong(rack, rackCount) + "t" + ordinalAmong(place, plan.hostsPerRack)
                           : "gpu" + ordinalAmong(index, plan.hosts),
             .type = type,
             .rack = racks[rack],
             .nvlink = domain});
    }
}

/// Not cabled, as on a storage network of its own. Each system has half of its egresses in each of two racks.
void addTemplateStorage(TemplateSite& site)
{
    const std::array racks{site.addRack("disk1", sharedRow), site.addRack("disk2", sharedRow)};
    const auto add = [&](const std::string& name, int egresses) {
        const StorageId storage = site.builder.addStorage(name);
        for (int index = 0; index < egresses; ++index)
            site.builder.addEgress({"gw" + ordinalAmong(index, egresses), storage, site.plan.request.speed,
                                    racks[dealt(index, egresses, racks.size())]});
        return storage;
    };
    const int gpus = site.plan.request.gpus;
    site.scratch = add("scratch", 2 * std::clamp(gpus / 512, 1, 8));
    site.models = add("models", 2);
    for (int shard = 1; shard <= (gpus < 2048 ? 2 : 4); ++shard)
        site.kvShards.push_back(add("kv" + std::to_string(shard), 2));
}

} // namespace

RackId TemplateSite::addRack(std::string name, std::string row)
{
    const IdRange<FeedId> feeds = builder.cluster().feeds.ids();
    return builder.addRack({.name = std::move(name), .feeds = {feeds.begin(), feeds.end()}, .row = std::move(row)});
}

void TemplateSite::join(Part from, Part to, int cables, Speed speed)
{
    for (int cable = 0; cable < cables; ++cable)
        builder.addCable({{from}, {to}, speed});
}

std::string ordinalAmong(int index, int count)
{
    const std::string digits = std::to_string(index + 1);
    return std::string(std::to_string(count).size() - digits.size(), '0') + digits;
}

Cluster buildTemplate(const TemplatePlan& plan)
{
    const TemplateRequest& request = plan.request;
    TemplateSite site{plan};
    Cluster& cluster = site.builder.cluster();
    cluster.name =
        request.name.empty() ? std::string(keyOf(request.kind)) + '-' + std::to_string(request.gpus) : request.name;
    cluster.routing = site.is(TemplateKind::Dragonfly) ? Routing::Adaptive : Routing::Ecmp;
    site.builder.addFeed("feed-a");
    site.builder.addFeed("feed-b");
    addTemplateHosts(site);
    addTemplateFabric(site);
    addTemplateStorage(site);
    site.builder.connect();
    if (request.exampleLoad)
        addExampleLoad(site);
    return std::move(site.builder).finish();
}

} // namespace faultmap
