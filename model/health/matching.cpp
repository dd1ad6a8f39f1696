#include "model/health/matching.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"
#include "model/health/match_board.h"

namespace faultmap {
namespace {

/// A host's exporters, and its NVSwitches.
void matchWholeHosts(MatchBoard& board)
{
    for (const DeviceId id : board.readings.devices.ids()) {
        const Device& device = board.readings.devices[id];
        if (device.kind != DeviceKind::Host && device.kind != DeviceKind::NvSwitch)
            continue;
        Match& match = board.matches[id] = board.findHost(device);
        if (device.kind == DeviceKind::Host) {
            match.part = match.host ? Part(match.host) : Part(board.findSwitch(device));
            match.cableUnknown = !match.host;
        } else if (match.host) {
            match.part = board.cluster.hosts[match.host].nvlink;
            match.reason = Mismatch::UnknownGpu;
        }
    }
}

/// What the list of the unmatched calls a device.
std::string unmatchedLabel(const Device& device, Mismatch reason)
{
    if (reason == Mismatch::UnknownPci)
        return device.pci;
    const bool hostIsTold = reason <= Mismatch::VirtualInterface || reason == Mismatch::UnknownPort;
    return hostIsTold ? device.label() : device.fullLabel();
}

} // namespace

Matching matchDevices(const Cluster& cluster, const Readings& readings)
{
    MatchBoard board(cluster, readings);
    matchWholeHosts(board);
    matchGpus(board);
    matchPorts(board);
    matchRanks(board);
    matchWorkloads(board);
    return std::move(board).finish();
}

std::optional<Message> hostProblem(const Cluster& cluster, std::string_view name)
{
    const PartIndex::HostLookup found = PartIndex(cluster).hostNamed(name);
    if (found.host)
        return std::nullopt;
    if (found.ambiguous)
        return Message("several hosts are called \"%1\"; give the full name", name);
    NearestName nearest(name);
    for (const Host& host : cluster.hosts)
        nearest.consider(host.name);
    return nearest.suggest(Message("the cluster has no host \"%1\"", name));
}

std::vector<CableId> watchedCables(const Cluster& cluster, NicId nic)
{
    const std::span<const CableId> all = cluster.cablesAt(nic);
    std::vector<CableId> cables(all.begin(), all.end());
    if (cluster.isCabled(nic))
        std::erase_if(cables, [&](CableId cable) { return !cluster.cables[cable].transit; });
    return cables;
}

std::vector<Unmatched> listUnmatched(const Cluster& cluster, const Readings& readings, const Matching& matching)
{
    // Files that name no host stay apart, since each needs its own --host.
    std::map<std::pair<Mismatch, std::string>, Unmatched> groups;
    IdVector<DeviceId, Unmatched*> groupOf(readings.devices.size(), nullptr);
    const auto note = [&](DeviceId id, ScrapeId scrape, int line, std::size_t Unmatched::*tally) {
        if (!id || matching.matches[id].part)
            return;
        const Match& match = matching.matches[id];
        Unmatched*& group = groupOf[id];
        if (!group) {
            const Device& device = readings.devices[id];
            const bool nameless = match.reason == Mismatch::NoHost || match.reason == Mismatch::UnknownSwitch;
            const Unmatched fresh{.reason = match.reason, .where = {readings.scrapes[scrape].file, line}};
            group =
                &groups.try_emplace({match.reason, nameless ? device.hostFile : std::string()}, fresh).first->second;
            if (!device.hosts.empty() || match.host)
                group->hosts.push_back(match.host ? cluster.hosts[match.host].name : device.host());
            if (std::string label = unmatchedLabel(device, match.reason);
                device.kind != DeviceKind::Host && !label.empty())
                group->devices.push_back(std::move(label));
        }
        ++(group->*tally);
    };
    for (const Sample& sample : readings.samples)
        note(sample.device, sample.scrape, sample.line, &Unmatched::samples);
    for (const Event& event : readings.events)
        note(event.device, event.scrape, event.line, &Unmatched::events);
    for (const Histogram& histogram : readings.histograms) {
        // Its percentile is usually among the samples already.
        if (!groupOf[histogram.p99.device])
            note(histogram.p99.device, histogram.p99.scrape, histogram.p99.line, &Unmatched::samples);
    }
    for (const CollectiveRun& run : readings.collectiveRuns)
        note(run.device, run.scrape, run.points.empty() ? 0 : run.points.front().line, &Unmatched::events);

    std::vector<Unmatched> list;
    for (auto& [key, group] : groups) {
        // Elsewhere the names are the cluster's own, and two that look alike are two hosts.
        if (group.reason <= Mismatch::AmbiguousHost)
            group.hosts = distinctHosts(std::move(group.hosts));
        sortNaturally(group.hosts);
        sortNaturally(group.devices);
        list.push_back(std::move(group));
    }
    return list;
}

} // namespace faultmap
