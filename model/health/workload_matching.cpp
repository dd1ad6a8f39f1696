#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/health/match_board.h"

namespace faultmap {
namespace {

/// A service that has only one replica is that replica.
Part serverOfService(const Cluster& cluster, ServiceId service)
{
    const std::vector<ReplicaId>& replicas = cluster.services[service].replicas;
    return replicas.size() == 1 ? Part(replicas.front()) : Part(service);
}

Match matchServer(MatchBoard& board, const Device& device)
{
    const Cluster& cluster = board.cluster;
    Match match = board.findHost(device);
    match.reason = Mismatch::UnknownWorkload;
    ServiceId named = board.index.serviceNamed(device.name);
    if (!named) // `meta-llama/Llama-3-8B`
        named = board.index.serviceNamed(std::string_view(device.name).substr(device.name.rfind('/') + 1));

    std::vector<ReplicaId> there;
    for (const GpuId gpu : match.host ? cluster.hosts[match.host].gpus : IdRange<GpuId>()) {
        for (const Part workload : cluster.workloadsOn(gpu)) {
            const auto replica = workload.as<ReplicaId>();
            if (replica && (!named || cluster.replicas[replica].service == named) && !contains(there, replica))
                there.push_back(replica);
        }
    }
    const auto serviceOf = [&](ReplicaId replica) { return cluster.replicas[replica].service; };
    if (there.size() == 1)
        match.part = there.front();
    else if (!there.empty() && std::ranges::count(there, serviceOf(there.front()), serviceOf) == std::ssize(there))
        match.part = serviceOf(there.front());
    else if (named)
        match.part = serverOfService(cluster, named);
    return match;
}

/// A test belongs to the job that runs on just its GPUs, and otherwise to the first of its hosts.
Match matchTest(const MatchBoard& board, const CollectiveRun& run)
{
    std::vector<GpuId> gpus;
    HostId host;
    for (const DeviceId id : run.gpus) {
        gpus.push_back(board.matches[id].part.as<GpuId>());
        host = host ? host : board.matches[id].host;
    }
    sortUnique(gpus);
    if (!gpus.empty() && gpus.back()) {
        for (const Part workload : board.cluster.workloadsOn(gpus.front())) {
            std::vector<GpuId> own = board.cluster.gpusOf(workload);
            sortUnique(own);
            if (const auto job = workload.as<JobId>(); job && own == gpus)
                return {.part = job, .job = job};
        }
    }
    return {.part = host, .host = host};
}

Match matchJob(MatchBoard& board, const Device& device, const CollectiveRun* run)
{
    if (const JobId job = board.index.jobNamed(device.name))
        return {.part = job, .job = job};
    if (Match match = run ? matchTest(board, *run) : Match(); match.part)
        return match;
    if (run || !device.hosts.empty()) {
        Match match = board.findHost(device);
        match.part = match.host;
        return match;
    }
    if (device.name.empty() && board.cluster.jobs.size() == 1)
        return {.part = JobId(0), .job = JobId(0)};
    return {.reason = Mismatch::UnknownWorkload};
}

/// With the cluster's own spelling of the host or switch that it starts with. Empty if it starts with nothing known,
/// which spares resolveReference the search for a near miss.
std::string respelledReference(const MatchBoard& board, const std::string& text)
{
    const std::string owner = text.substr(0, std::min(text.find_first_of("/:"), text.find("--")));
    if (owner == "rail" || board.cluster.partsByName.contains(owner))
        return text;
    const HostId host = board.index.hostNamed(owner).host;
    const Part part = host ? Part(host) : Part(board.index.switchNamed(owner));
    return part ? shortName(board.cluster, part) + text.substr(owner.size()) : std::string();
}

/// Cables are judged as a port at one of their ends: the NIC's, if there is one.
Match matchCables(const Cluster& cluster, const std::vector<Part>& parts)
{
    const Cable& first = cluster.cables[parts.front().as<CableId>()];
    const bool atFrom =
        first.from.device.as<NicId>() || (first.from.device.as<SwitchId>() && !first.to.device.as<NicId>());
    Match match{.part = atFrom ? first.from.device : first.to.device};
    match.host = cluster.hostOf(match.part);
    for (const Part part : parts) {
        const auto cable = part.as<CableId>();
        if (!cable || !contains(cluster.cablesAt(match.part), cable))
            return {.reason = Mismatch::UnknownPart};
        match.cables.push_back(cable);
    }
    return match;
}

Match matchReference(const MatchBoard& board, const Device& device)
{
    const Cluster& cluster = board.cluster;
    const std::string name(trimmed(device.name));
    const std::string reference = respelledReference(board, name);
    if (reference.empty()) {
        if (const JobId job = board.index.jobNamed(name))
            return {.part = job, .job = job};
        return {.part = board.index.serviceNamed(name), .reason = Mismatch::UnknownPart};
    }
    // `leaf1:swp3` is the switch's end of the cable, and may be a port that has none.
    if (const std::size_t colon = reference.find(':'); colon != std::string::npos) {
        if (const SwitchId owner = board.index.switchNamed(reference.substr(0, colon)))
            return matchSwitchPort(board, owner, {.name = reference.substr(colon + 1)});
    }
    const Parsed<std::vector<Part>> parts = resolveReference(cluster, reference);
    if (parts && !parts->empty() && parts->front().as<CableId>())
        return matchCables(cluster, *parts);
    if (!parts || parts->size() != 1)
        return {.reason = Mismatch::UnknownPart};

    Match match{.part = parts->front(), .host = cluster.hostOf(parts->front())};
    if (const auto nic = match.part.as<NicId>())
        match.cables = watchedCables(cluster, nic);
    match.cableUnknown = match.part.kind() == PartKind::Switch;
    return match;
}

} // namespace

void matchWorkloads(MatchBoard& board)
{
    std::unordered_map<DeviceId, const CollectiveRun*> runs;
    for (const CollectiveRun& run : board.readings.collectiveRuns)
        runs.emplace(run.device, &run);
    for (const DeviceId id : board.readings.devices.ids()) {
        const Device& device = board.readings.devices[id];
        if (device.kind == DeviceKind::Server)
            board.matches[id] = matchServer(board, device);
        else if (device.kind == DeviceKind::Job)
            board.matches[id] = matchJob(board, device, runs.contains(id) ? runs.at(id) : nullptr);
        else if (device.kind == DeviceKind::Reference)
            board.matches[id] = matchReference(board, device);
    }
}

} // namespace faultmap
