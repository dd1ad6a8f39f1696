#include "model/cluster/references.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"

#include <charconv>

namespace faultmap {
namespace {

constexpr std::string_view railPrefix = "rail:";
constexpr std::string_view cableJoint = "--";

std::optional<std::size_t> plainIndex(std::string_view text)
{
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return index;
}

bool isDevice(Part part)
{
    return part.kind() == PartKind::Switch || part.kind() == PartKind::Nic || part.kind() == PartKind::Egress;
}

Parsed<Part> topLevelPart(const Cluster& cluster, std::string_view name)
{
    if (const auto found = cluster.partsByName.find(std::string(name)); found != cluster.partsByName.end())
        return found->second;
    std::vector<Part> aliased;
    for (const HostId host : cluster.hosts.ids())
        if (contains(cluster.hosts[host].aliases, name))
            aliased.emplace_back(host);
    for (const SwitchId device : cluster.switches.ids())
        if (contains(cluster.switches[device].aliases, name))
            aliased.emplace_back(device);
    if (aliased.size() == 1)
        return aliased.front();

    if (std::ranges::any_of(cluster.jobs, [&](const Job& job) { return job.name == name; }))
        return Message("\"%1\" is a job, not a part; name one of its hosts or GPUs", name);
    NearestName nearest(name);
    for (const auto& entry : cluster.partsByName)
        nearest.consider(entry.first);
    return nearest.suggest(Message("there is no part named \"%1\"", name));
}

Parsed<Part> namedPart(const Cluster& cluster, std::string_view name)
{
    const std::size_t slash = name.find('/');
    auto owner = topLevelPart(cluster, name.substr(0, slash));
    if (!owner || slash == std::string_view::npos)
        return owner;
    const std::string_view inside = name.substr(slash + 1);
    const std::vector<Part> inner = innerParts(cluster, *owner);
    for (const Part part : inner)
        if (shortName(cluster, part) == inside)
            return part;
    if (const auto host = (*owner).as<HostId>(); host && inside == "nvlink" && cluster.hosts[host].nvlink)
        return Part(cluster.hosts[host].nvlink);

    NearestName nearest(name);
    for (const Part part : inner) {
        if (const auto nic = part.as<NicId>(); nic && contains(cluster.slotOf(nic).aliases, inside))
            return part;
        nearest.consider(referenceTo(cluster, part));
    }
    return nearest.suggest(Message("\"%1\" has no part named \"%2\"", name.substr(0, slash), inside));
}

Parsed<Part> namedDevice(const Cluster& cluster, std::string_view name)
{
    auto part = namedPart(cluster, name);
    if (part && !isDevice(*part))
        return Message("\"%1\" has no cables of its own; expected a switch, HOST/NIC or STORAGE/EGRESS", name);
    return part;
}

Parsed<std::vector<Part>> cableAtPort(const Cluster& cluster, std::string_view name, std::size_t colon)
{
    const auto device = namedDevice(cluster, name.substr(0, colon));
    if (!device)
        return device.error();
    const std::string_view port = name.substr(colon + 1);
    NearestName nearest(name);
    for (const CableId id : cluster.cablesAt(*device)) {
        for (const CableEnd* end : {&cluster.cables[id].from, &cluster.cables[id].to}) {
            if (end->device != *device || end->port.empty())
                continue;
            if (end->port == port)
                return std::vector<Part>{id};
            nearest.consider(std::string(name.substr(0, colon + 1)) + end->port);
        }
    }
    return nearest.suggest(Message("\"%1\" has no cable at a port named \"%2\"", name.substr(0, colon), port));
}

Parsed<std::vector<Part>> cablesByEnds(const Cluster& cluster, std::string_view name)
{
    const std::string_view ends = name.substr(0, name.find('#'));
    std::size_t joint = ends.find(cableJoint);
    // In "a---b" the first name may end with a dash.
    if (ends.substr(joint).starts_with("---") && namedPart(cluster, ends.substr(0, joint + 1)))
        ++joint;
    const std::string_view firstName = ends.substr(0, joint);
    const std::string_view secondName = ends.substr(joint + cableJoint.size());
    const auto first = namedDevice(cluster, firstName);
    const auto second = namedDevice(cluster, secondName);
    if (!first || !second)
        return first ? second.error() : first.error();

    const std::vector<CableId> between = cluster.cablesBetween(*first, *second);
    if (between.empty()) {
        NearestName nearest(ends);
        for (const CableId cable : cluster.cablesAt(*first))
            nearest.consider(std::string(firstName).append(cableJoint) +
                             referenceTo(cluster, cluster.cables[cable].otherEnd(*first)));
        return nearest.suggest(Message("there is no cable between \"%1\" and \"%2\"", firstName, secondName));
    }
    if (ends.size() == name.size())
        return asParts(between);
    const auto number = plainIndex(name.substr(ends.size() + 1));
    if (!number || *number < 1 || *number > between.size())
        return Message("there is no cable \"%1\"; expected a number from #1 to #%2", name, between.size());
    return std::vector<Part>{between[*number - 1]};
}

Parsed<std::vector<Part>> resolveName(const Cluster& cluster, std::string_view name)
{
    if (name.starts_with(railPrefix)) {
        if (const auto rail = plainIndex(name.substr(railPrefix.size())); rail && *rail < cluster.rails.size())
            return std::vector<Part>{RailId(*rail)};
        if (!cluster.partsByName.contains("rail"))
            return cluster.rails.empty()
                       ? Message("there is no \"%1\": no host has a compute NIC", name)
                       : Message("there is no \"%1\"; expected rail:0 to rail:%2", name, cluster.rails.size() - 1);
    }
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos)
        return cableAtPort(cluster, name, colon);
    if (name.substr(0, name.find('#')).find(cableJoint) != std::string_view::npos)
        return cablesByEnds(cluster, name);
    const auto part = namedPart(cluster, name);
    if (!part)
        return part.error();
    return std::vector<Part>{*part};
}

std::string bundleReference(const Cluster& cluster, const Cable& cable)
{
    return referenceTo(cluster, cable.from.device).append(cableJoint) + referenceTo(cluster, cable.to.device);
}

std::vector<CableId> bundleOf(const Cluster& cluster, CableId cable)
{
    return cluster.cablesBetween(cluster.cables[cable].from.device, cluster.cables[cable].to.device);
}

std::string cableReference(const Cluster& cluster, CableId cable)
{
    const std::vector<CableId> bundle = bundleOf(cluster, cable);
    std::string reference = bundleReference(cluster, cluster.cables[bundle.front()]);
    if (bundle.size() > 1)
        reference += '#' + std::to_string(std::find(bundle.begin(), bundle.end(), cable) - bundle.begin() + 1);
    return reference;
}

} // namespace

std::vector<Part> innerParts(const Cluster& cluster, Part owner)
{
    if (const auto system = owner.as<StorageId>())
        return asParts(cluster.storage[system].egresses);
    if (const auto service = owner.as<ServiceId>())
        return asParts(cluster.services[service].replicas);
    std::vector<Part> inner;
    if (const auto id = owner.as<HostId>()) {
        const Host& host = cluster.hosts[id];
        inner = asParts(host.nics);
        inner.insert(inner.end(), host.gpus.begin(), host.gpus.end());
        if (cluster.hostOf(host.nvlink))
            inner.emplace_back(host.nvlink);
    }
    return inner;
}

std::string_view keyOf(PartKind kind)
{
    constexpr std::array<std::string_view, partKindCount> keys{
        "feed",  "rack",    "risk_group", "host",    "gpu",     "nic", "nvlink", "rail",    "switch",
        "cable", "storage", "egress",     "service", "replica", "job", "tenant", "priority"};
    return keys[static_cast<std::size_t>(kind)];
}

Parsed<std::vector<Part>> resolveReference(const Cluster& cluster, std::string_view text)
{
    const auto names = expandHostlist(text);
    if (!names)
        return names.error();
    std::vector<Part> parts;
    for (const std::string& name : *names) {
        const auto found = resolveName(cluster, name);
        if (!found)
            return found.error();
        parts.insert(parts.end(), found->begin(), found->end());
        // One name can stand for a bundle of cables.
        if (constexpr std::size_t mostParts = 2 * maxHostlistNames; parts.size() > mostParts)
            return Message("this reference stands for more than %1 parts, which is the limit", mostParts);
    }
    return parts;
}

std::string shortName(const Cluster& cluster, Part part)
{
    const std::size_t index = part.index();
    switch (part.kind()) {
    case PartKind::Feed:
        return cluster.feeds[FeedId(index)].name;
    case PartKind::Rack:
        return cluster.racks[RackId(index)].name;
    case PartKind::RiskGroup:
        return cluster.riskGroups[RiskGroupId(index)].name;
    case PartKind::Host:
        return cluster.hosts[HostId(index)].name;
    case PartKind::Gpu:
        return "gpu" + std::to_string(cluster.gpus[GpuId(index)].index);
    case PartKind::Nic:
        return cluster.slotOf(NicId(index)).name;
    case PartKind::Nvlink:
        return cluster.hostOf(part) ? "nvlink" : cluster.nvlinks[NvlinkId(index)].name;
    case PartKind::Rail:
        return std::string(railPrefix) + std::to_string(index);
    case PartKind::Switch:
        return cluster.switches[SwitchId(index)].name;
    case PartKind::Cable:
        return cableReference(cluster, CableId(index));
    case PartKind::Storage:
        return cluster.storage[StorageId(index)].name;
    case PartKind::Egress:
        return cluster.egresses[EgressId(index)].name;
    case PartKind::Service:
        return cluster.services[ServiceId(index)].name;
    case PartKind::Replica:
        return cluster.replicas[ReplicaId(index)].name;
    case PartKind::Job:
        return cluster.jobs[JobId(index)].name;
    case PartKind::Tenant:
        return cluster.tenants[TenantId(index)].name;
    case PartKind::Priority:
        return "priority " + std::to_string(index);
    }
    return {};
}

std::string referenceTo(const Cluster& cluster, Part part)
{
    Part owner = cluster.hostOf(part);
    if (const auto egress = part.as<EgressId>())
        owner = cluster.egresses[egress].storage;
    if (const auto replica = part.as<ReplicaId>())
        owner = cluster.replicas[replica].service;
    if (!owner || owner == part)
        return shortName(cluster, part);
    return shortName(cluster, owner) + '/' + shortName(cluster, part);
}

std::string foldedReference(const Cluster& cluster, std::span<const Part> parts)
{
    std::vector<Part> sorted(parts.begin(), parts.end());
    sortUnique(sorted);
    const auto isListed = [&](Part part) { return std::binary_search(sorted.begin(), sorted.end(), part); };
    std::vector<std::string> names;
    for (const Part part : sorted) {
        const auto cable = part.as<CableId>();
        const std::vector<CableId> bundle = cable ? bundleOf(cluster, cable) : std::vector<CableId>();
        if (!cable || !std::all_of(bundle.begin(), bundle.end(), isListed))
            names.push_back(referenceTo(cluster, part));
        else if (cable == bundle.front())
            names.push_back(bundleReference(cluster, cluster.cables[cable]));
    }
    std::sort(names.begin(), names.end(), naturalLess);
    return foldHostlist(names);
}

} // namespace faultmap
