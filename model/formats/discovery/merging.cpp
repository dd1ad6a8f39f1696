#include "model/formats/discovery/merging.h"

#include "model/cluster/algorithms.h"
#include "model/formats/cluster_file/format.h"
#include "model/formats/discovery/assembling.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/joining.h"
#include "model/formats/limits.h"

#include <QFileInfo>

namespace faultmap {
namespace {

std::optional<Message> importOptionsProblem(const ImportOptions& options)
{
    std::vector<int> counts{options.gpusPerHost.value_or(0)};
    for (const Correction& correction : options.corrections)
        counts.push_back(correction.gpus.value_or(0));
    for (const int gpus : counts)
        if (gpus < 0 || gpus > mostGpusPerImportedHost)
            return Message("a host can have from 0 to %1 GPUs, not %2", mostGpusPerImportedHost, gpus);
    if (options.speed && *options.speed <= Speed())
        return Message("a cable's speed must be more than 0");
    return RackPlan::patternProblem(options.rackPattern);
}

/// What is imported must open again as a cluster file.
std::optional<Message> importedSizeProblem(const std::vector<FoundHost>& hosts)
{
    using namespace cluster_file;
    std::size_t gpus = 0;
    for (const FoundHost& host : hosts) {
        gpus += static_cast<std::size_t>(host.gpus);
        if (const std::size_t nics = host.nics.size() + host.sideNics.size(); nics > maxPerHost)
            return Message("%1: %2", host.name, pastLimit(nics, Message("NICs in one host"), maxPerHost));
    }
    if (hosts.size() > maxImportedHosts)
        return pastLimit(hosts.size(), Message("hosts"), maxImportedHosts);
    return gpus > maxParts ? std::optional(pastLimit(gpus, Message("GPUs"), maxParts)) : std::nullopt;
}

/// Notes how many GPUs the workloads hold on each host. With `addHosts`, a host that only they name is added.
void takeHostsOfWorkloads(std::span<const Discovery> files, bool addHosts, KnownDevices& known)
{
    const auto see = [&](const std::string& name, int gpus) {
        const KnownId id = addHosts && !name.empty() ? known.findOrAdd(name) : known.find(name);
        if (!id)
            return;
        known[id].gpusInUse = std::max(known[id].gpusInUse, gpus);
        if (known[id].role == DeviceRole::Unknown)
            known[id].role = DeviceRole::Host;
    };
    const auto bounded = [](int gpus) { return std::clamp(gpus, 0, mostGpusPerImportedHost); };
    for (const Discovery& file : files) {
        std::map<std::string, int> counted;
        std::map<std::string, std::set<std::string>> busIds;
        for (const FoundWorkload& workload : file.workloads) {
            for (const HostShare& share : workload.shares) {
                counted[share.host] = bounded(counted[share.host] + bounded(share.count.value_or(0)));
                busIds[share.host].insert(share.pci.begin(), share.pci.end());
                for (const int index : share.indices)
                    see(share.host, bounded(index) + 1);
            }
        }
        for (const FoundCommunicator& communicator : file.communicators) {
            for (const FoundCommunicator::Rank& rank : communicator.ranks) {
                see(rank.host, bounded(rank.index.value_or(0)) + 1);
                if (!rank.pci.empty())
                    busIds[rank.host].insert(rank.pci);
            }
        }
        for (const auto& [host, ids] : busIds)
            see(host, std::max(counted[host], static_cast<int>(ids.size())));
    }
    if (addHosts && known.size() == 0)
        for (const Discovery& file : files)
            for (const HostInside& inside : file.insides)
                if (!inside.hostNames.empty())
                    see(inside.hostNames.front(), 0);
}

/// The user's, or else the commonest among the cables that carry traffic.
Speed speedToAssume(const Discovery& fabric, const ImportOptions& options)
{
    std::map<Speed, std::size_t> uses;
    for (const FoundCable& cable : fabric.cables)
        if (cable.speed && cable.transit)
            ++uses[*cable.speed];
    const auto commonest = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
    return options.speed.value_or(uses.empty() ? Speed::fromGbps(100) : commonest->first);
}

bool isUncabledGpuHost(const FoundHost& host)
{
    return host.gpus > 0 && std::ranges::none_of(host.nics, [](const HostSlot& slot) { return bool(slot.found); });
}

void reportLeftOut(const KnownDevices& known, const std::vector<FoundHost>& hosts, Discovery& fabric)
{
    std::vector<std::string> devices;
    for (const KnownId id : known.ids())
        if (known[id].role != DeviceRole::Host && !known[id].cabled)
            devices.push_back(known[id].name);
    if (!devices.empty())
        fabric.report(Diagnostic::Level::Note,
                      Message("left out, since they are not hosts and none of their cables is used: %1 (%2 in all)",
                              briefList(devices), devices.size()));
    std::vector<std::string> uncabled;
    std::vector<std::string> unavailable;
    for (const FoundHost& host : hosts) {
        if (isUncabledGpuHost(host))
            uncabled.push_back(host.name);
        if (host.facts.unavailable)
            unavailable.push_back(host.name);
    }
    if (!uncabled.empty())
        fabric.report(
            Diagnostic::Level::Warning,
            Message("no file cables these GPU hosts to the compute fabric, so no fault of the network reaches "
                    "them: %1 (%2 in all)",
                    briefList(uncabled), uncabled.size()));
    if (!unavailable.empty())
        fabric.report(Diagnostic::Level::Note,
                      Message("drained, down or cordoned, but shown as healthy: %1 (%2 in all)", briefList(unavailable),
                              unavailable.size()));
}

void reportUnusedCorrections(const Cluster& cluster, const ImportOptions& options, Discovery& fabric)
{
    std::vector<std::string> unknown;
    for (const Correction& correction : options.corrections)
        for (const std::string& name : correction.names)
            if (!cluster.partsByName.contains(name))
                unknown.push_back(name);
    sortUnique(unknown);
    if (!unknown.empty())
        fabric.report(Diagnostic::Level::Warning,
                      Message("a correction is not used, since no host or switch is called %1", briefList(unknown)));
}

void reportInferredShape(const Cluster& cluster, Discovery& found)
{
    const auto count = [&](Tier tier) { return std::ranges::count(cluster.switches, tier, &Switch::tier); };
    if (!std::ranges::all_of(cluster.switches, [](const Switch& one) { return one.statedTier.has_value(); }))
        found.report(Diagnostic::Level::Note,
                     Message("tiers were inferred from the cabling: %1 leaf, %2 spine, %3 core, %4 management",
                             count(Tier::Leaf), count(Tier::Spine), count(Tier::Core), count(Tier::Management)));
    if (std::ranges::any_of(cluster.hostTypes, [](const HostType& type) {
            return type.gpus > 0 &&
                   std::ranges::any_of(type.nics, [](const NicSlot& nic) { return !nic.aliases.empty(); });
        }))
        found.report(Diagnostic::Level::Note,
                     Message("adapters HCA-1, HCA-2, ... are taken to be mlx5_0, mlx5_1, ..."));
}

/// After the file with the most cables.
std::string importedName(std::span<const Discovery> files)
{
    const auto main = std::ranges::max_element(files, {}, [](const Discovery& file) {
        return std::tuple(file.cables.size() + file.namedCables.size(), file.tree.size(), file.devices.size());
    });
    const QString stem = QFileInfo(QString::fromStdString(main->path)).baseName();
    return stem.isEmpty() || stem == u'-' || stem == u"<stdin>" ? "fabric" : stem.toStdString();
}

void addContentGaps(std::span<const Discovery> files, const std::vector<FoundHost>& hosts, const ImportOptions& options,
                    const Cluster& cluster, std::vector<Gap>& gaps)
{
    const auto lacksMap = [](const FoundHost& host) {
        return host.gpus > 0 &&
               std::ranges::all_of(host.insides, [](const InsideSource& one) { return one.inside->nics.empty(); });
    };
    if (!cluster.approximate && std::ranges::any_of(hosts, isUncabledGpuHost))
        gaps.insert(gaps.begin(), Gap::Cabling);
    if (!options.gpusPerHost && std::ranges::any_of(hosts, [&](const FoundHost& host) {
            return host.gpusGuessed && (host.gpus > 0 || cluster.gpus.empty());
        }))
        gaps.push_back(Gap::GpuCounts);
    if (std::ranges::any_of(hosts, lacksMap))
        gaps.push_back(Gap::GpuNicMap);
    addEmptySections(cluster, gaps);
    if (std::ranges::all_of(files, [](const Discovery& file) { return file.qos.empty(); }))
        gaps.push_back(Gap::Qos);
}

/// Adds to the subnets' cables those that are known by name, and then the approximate ones. Returns whether there
/// are any of those.
bool completeCabling(std::span<const Discovery> files, const ImportOptions& options, KnownDevices& known,
                     Discovery& fabric, std::vector<Gap>& gaps)
{
    std::vector<KnownCable> cables = joinNamedCables(files, known, fabric);
    const bool hasTree = std::ranges::any_of(files, [](const Discovery& file) { return !file.tree.empty(); });
    takeHostsOfWorkloads(files, cables.empty() && fabric.cables.empty() && !hasTree, known);
    decideRoles(files, cables, options, known, fabric);
    markSideLinks(cables, known, fabric);
    addKnownCables(cables, known, fabric);

    const Speed assumed = speedToAssume(fabric, options);
    const ApproximateCabling approximate = approximateCabling(files, assumed, known, fabric);
    const std::size_t unknown =
        std::ranges::count(fabric.cables, std::optional<Speed>(), &FoundCable::speed) + approximate.cables.size();
    addKnownCables(approximate.cables, known, fabric);
    for (FoundCable& cable : fabric.cables)
        cable.speed = cable.speed.value_or(assumed);
    if (!approximate.cables.empty())
        gaps.push_back(Gap::Cabling);
    if (unknown > 0 && !options.speed && !approximate.standIn) {
        gaps.push_back(Gap::Speeds);
        fabric.report(
            Diagnostic::Level::Warning,
            Message("a cable without a known speed is assumed to run at %1 (%2 in all)", spell(assumed), unknown));
    }
    return !approximate.cables.empty();
}

} // namespace

void addEmptySections(const Cluster& cluster, std::vector<Gap>& gaps)
{
    if (cluster.racks.empty())
        gaps.push_back(Gap::Racks);
    if (cluster.feeds.empty())
        gaps.push_back(Gap::Power);
    if (cluster.jobs.empty() && cluster.services.empty())
        gaps.push_back(Gap::Workloads);
}

Import mergeDiscoveries(std::span<const Discovery> files, const ImportOptions& options, const std::string& subject)
{
    if (const auto problem = importOptionsProblem(options))
        return {.diagnostics = {{Diagnostic::Level::Error, {subject}, *problem}}};

    Import import;
    Discovery fabric = joinSubnets(files);
    fabric.path = subject;
    KnownDevices known(files, fabric);
    const bool approximate = completeCabling(files, options, known, fabric, import.gaps);
    if (fabric.cables.empty()) {
        fabric.report(Diagnostic::Level::Error,
                      Message("this names no host and no cable, so it makes no cluster by itself; add the output of "
                              "ibnetdiscover or LLDP, a cabling sheet, or the scheduler's list of nodes"));
        return {.diagnostics = std::move(fabric.diagnostics), .gaps = {Gap::Cabling}};
    }

    UniqueNames names;
    std::vector<FoundHost> hosts = gatherHosts(fabric, rolesOfNics(fabric), known, names);
    addMissingAdapters(hosts, fabric);
    countGpus(hosts, files, known, options, fabric);
    if (const std::optional<Message> problem = importedSizeProblem(hosts)) {
        fabric.report(Diagnostic::Level::Error, *problem);
        return {.diagnostics = std::move(fabric.diagnostics)};
    }
    const std::vector<NamedSwitch> switches = nameSwitches(fabric, known, options, names);
    RackPlan racks(files, options.rackPattern, fabric);
    Cluster cluster = assembleCluster(fabric, hosts, switches, racks, names);
    cluster.name = importedName(files);
    cluster.approximate = approximate;
    reportInferredShape(cluster, fabric);
    reportLeftOut(known, hosts, fabric);
    reportUnusedCorrections(cluster, options, fabric);
    cluster = withDiscoveredQos(std::move(cluster), files, fabric.diagnostics);
    cluster = withDiscoveredWorkloads(std::move(cluster), files, fabric.diagnostics);
    addContentGaps(files, hosts, options, cluster, import.gaps);
    import.cluster = std::move(cluster);
    import.diagnostics = std::move(fabric.diagnostics);
    return import;
}

Loaded<Cluster> clusterFromDiscovery(Discovery found, const ImportOptions& options)
{
    Import import = mergeDiscoveries({&found, 1}, options, found.path);
    found.diagnostics.insert(found.diagnostics.end(), import.diagnostics.begin(), import.diagnostics.end());
    return {std::move(import.cluster), std::move(found.diagnostics)};
}

} // namespace faultmap
