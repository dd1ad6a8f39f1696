#include "model/cluster/algorithms.h"
#include "model/health/identity.h"
#include "model/health/match_board.h"

#include <set>

namespace faultmap {
namespace {

/// A rank's `index` is the rank, and not its GPU's.
std::optional<int> gpuIndexOf(const Device& device)
{
    return device.kind == DeviceKind::Gpu ? device.index : std::nullopt;
}

/// All that can be told without looking at other devices.
Match matchGpuAlone(MatchBoard& board, const Device& device)
{
    if (const auto gpu = board.index.withUniqueId(device.uniqueId).as<GpuId>())
        return {.part = gpu, .host = board.cluster.gpus[gpu].host};
    Match match = board.findHost(device);
    if (!match.host)
        return match;
    match.part = board.index.atPci(match.host, device.pci).as<GpuId>();
    if (match.part)
        return match;

    const IdRange<GpuId> gpus = board.cluster.hosts[match.host].gpus;
    const std::optional<int> index = gpuIndexOf(device);
    if (!index || static_cast<std::size_t>(*index) >= gpus.size())
        match.reason = Mismatch::UnknownGpu;
    else if (pciAddress(device.pci) && board.index.knowsPciOf(gpus[*index]))
        match.reason = Mismatch::UnknownPci; // The index would contradict the address.
    else
        match.part = gpus[*index];
    return match;
}

/// Places a host's GPUs that are known only by address: as other readings pair address and index, or else, if every
/// GPU of the host has shown an address, in the order of the addresses, which is how nvidia-smi counts.
void matchByLearnedAddresses(MatchBoard& board, HostId host, const std::vector<DeviceId>& devices)
{
    std::map<PciAddress, Part> gpuAt;
    for (const DeviceId id : devices) {
        if (const auto address = pciAddress(board.readings.devices[id].pci)) {
            Part& gpu = gpuAt[*address];
            gpu = gpu ? gpu : board.matches[id].part;
        }
    }
    const IdRange<GpuId> gpus = board.cluster.hosts[host].gpus;
    std::vector<Part> free;
    for (const GpuId gpu : gpus) {
        const auto isTaken = [&](const auto& entry) { return entry.second == Part(gpu); };
        if (!board.index.knowsPciOf(gpu) && std::ranges::none_of(gpuAt, isTaken))
            free.emplace_back(gpu);
    }
    if (std::ranges::count_if(gpuAt, [](const auto& entry) { return !entry.second; }) == std::ssize(free)) {
        auto next = free.begin();
        for (auto& [address, gpu] : gpuAt)
            gpu = gpu ? gpu : *next++;
    }
    for (const DeviceId id : devices) {
        const Device& device = board.readings.devices[id];
        if (const auto address = pciAddress(device.pci); address && !board.matches[id].part && !gpuIndexOf(device))
            board.matches[id].part = gpuAt[*address];
    }
}

/// A UUID that one file gives with its host places the same GPU in a file that names none.
void matchByLearnedIds(MatchBoard& board, const std::vector<DeviceId>& devices)
{
    std::unordered_map<std::string, std::vector<Part>> gpusWith;
    const auto keyOfId = [&](DeviceId id) { return uniqueIdKey(board.readings.devices[id].uniqueId); };
    for (const DeviceId id : devices) {
        if (!board.matches[id].part)
            gpusWith.try_emplace(keyOfId(id));
    }
    gpusWith.erase(std::string());
    if (gpusWith.empty())
        return;
    for (const DeviceId id : devices) {
        const Part gpu = board.matches[id].part;
        const auto entry = gpusWith.find(keyOfId(id));
        if (gpu && entry != gpusWith.end() && entry->second.size() < 2 && !contains(entry->second, gpu))
            entry->second.push_back(gpu);
    }
    for (const DeviceId id : devices) {
        Match& match = board.matches[id];
        const auto entry = match.part ? gpusWith.end() : gpusWith.find(keyOfId(id));
        if (entry == gpusWith.end() || entry->second.size() != 1)
            continue;
        // Published samples mask their UUIDs, so one never overrules a host's name.
        const HostId host = board.cluster.hostOf(entry->second.front());
        if (match.host ? match.host == host : match.reason == Mismatch::NoHost)
            match = {.part = entry->second.front(), .host = host};
    }
}

/// An Xid whose GPU cannot be told is still its host's. Counters are not, since they would pass for checks of it.
void matchXidsToHosts(MatchBoard& board)
{
    std::set<DeviceId> unplaced;
    for (const Event& event : board.readings.events)
        if (const Match& match = board.matches[event.device];
            event.kind == Event::Kind::Xid && match.host && !match.part)
            unplaced.insert(event.device);
    if (unplaced.empty())
        return;
    for (const Sample& sample : board.readings.samples)
        unplaced.erase(sample.device);
    for (const DeviceId id : unplaced) {
        Match& match = board.matches[id];
        match.part = match.host;
        board.guessed(Guess::Kind::HostForGpu, match.host, board.readings.devices[id].label());
    }
}

} // namespace

void matchGpus(MatchBoard& board)
{
    std::vector<DeviceId> devices;
    std::map<HostId, std::vector<DeviceId>> ofDoubtfulHosts;
    for (const DeviceId id : board.readings.devices.ids()) {
        const Device& device = board.readings.devices[id];
        if (device.kind != DeviceKind::Gpu && device.kind != DeviceKind::Rank)
            continue;
        devices.push_back(id);
        const Match& match = board.matches[id] = matchGpuAlone(board, device);
        if (!match.part && match.host && !device.pci.empty())
            ofDoubtfulHosts.try_emplace(match.host);
    }
    matchByLearnedIds(board, devices);
    for (const DeviceId id : devices) {
        if (const auto entry = ofDoubtfulHosts.find(board.matches[id].host); entry != ofDoubtfulHosts.end())
            entry->second.push_back(id);
    }
    for (const auto& [host, own] : ofDoubtfulHosts)
        matchByLearnedAddresses(board, host, own);
    matchXidsToHosts(board);
}

} // namespace faultmap
