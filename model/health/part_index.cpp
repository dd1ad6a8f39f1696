#include "model/health/part_index.h"

#include "model/cluster/names.h"

namespace faultmap {
namespace {

template <class Value>
void addUnlessShared(std::unordered_map<std::string, Value>& map, std::string key, Value value)
{
    if (key.empty())
        return;
    const auto [entry, isNew] = map.try_emplace(std::move(key), value);
    if (!isNew && entry->second != value)
        entry->second = Value();
}

std::map<PciAddress, Part> placesByPci(const HostType& type)
{
    std::map<PciAddress, Part> places;
    for (std::size_t gpu = 0; gpu < std::min<std::size_t>(type.gpuPci.size(), type.gpus); ++gpu) {
        if (const auto key = pciAddress(type.gpuPci[gpu]))
            places.emplace(*key, Part(PartKind::Gpu, gpu));
    }
    for (std::size_t slot = 0; slot < type.nics.size(); ++slot) {
        if (const auto key = pciAddress(type.nics[slot].pci))
            places.emplace(*key, Part(PartKind::Nic, slot));
    }
    return places;
}

bool separatesWords(char c)
{
    return std::string_view("-_. :@+=,()").find(c) != std::string_view::npos;
}

Part partUnder(const std::unordered_map<std::string, Part>& map, const std::string& key)
{
    const auto entry = map.find(key);
    return entry == map.end() ? Part() : entry->second;
}

PartIndex::HostLookup asHostLookup(std::optional<Part> found)
{
    return {found.value_or(Part()).as<HostId>(), found && !*found};
}

std::string cableIdKey(std::string_view guid, std::string_view port)
{
    return uniqueIdKey(guid) + ':' + switchPortKey(port);
}

} // namespace

PartIndex::PartIndex(const Cluster& cluster) : m_cluster(cluster), m_gpuHasPci(cluster.gpus.size(), false)
{
    for (const HostType& type : cluster.hostTypes)
        m_byTypePci.add(placesByPci(type));
    for (const GpuId gpu : cluster.gpus.ids())
        m_gpuHasPci[gpu] = std::ssize(cluster.typeOf(cluster.gpus[gpu].host).gpuPci) > cluster.gpus[gpu].index;
    for (const HostId host : cluster.hosts.ids()) {
        m_hosts.add(cluster.hosts[host].name, host);
        for (const std::string& alias : cluster.hosts[host].aliases)
            m_hosts.add(alias, host);
    }
    for (const SwitchId id : cluster.switches.ids()) {
        m_switches.add(cluster.switches[id].name, id);
        for (const std::string& alias : cluster.switches[id].aliases)
            m_switches.add(alias, id);
    }
    for (const JobId job : cluster.jobs.ids())
        addUnlessShared(m_jobs, lowered(cluster.jobs[job].name), Part(job));
    for (const ServiceId service : cluster.services.ids())
        addUnlessShared(m_services, lowered(cluster.services[service].name), Part(service));
    for (const auto& [part, ids] : cluster.externalIds) {
        for (const std::string& id : ids)
            addId(part, id);
    }
}

void PartIndex::addId(Part part, const std::string& id)
{
    const PartKind kind = part.kind();
    if (kind == PartKind::Host) {
        m_hosts.add(id, part);
    } else if (kind == PartKind::Cable) {
        if (const std::size_t colon = id.rfind(':'); colon != id.npos)
            addUnlessShared(m_cablesById, cableIdKey(id.substr(0, colon), id.substr(colon + 1)), part);
    } else if (const std::optional<int> lid = kind == PartKind::Gpu ? std::nullopt : lidIn(id)) {
        addUnlessShared(m_byLid, std::to_string(*lid), part);
    } else if (kind == PartKind::Switch) {
        m_switches.add(id, part);
        addUnlessShared(m_byUniqueId, uniqueIdKey(id), part);
    } else if (kind == PartKind::Gpu || kind == PartKind::Nic) {
        addUnlessShared(m_byUniqueId, uniqueIdKey(id), part);
        if (const auto address = pciAddress(id)) {
            m_byOwnPci.emplace(std::pair(m_cluster.hostOf(part), *address), part);
            if (const auto gpu = part.as<GpuId>())
                m_gpuHasPci[gpu] = true;
        }
    }
}

void PartIndex::Names::add(std::string_view name, Part part)
{
    const std::string key = hostKey(name);
    addUnlessShared(m_full, key, part);
    addUnlessShared(m_short, std::string(withoutDomain(key)), part);
}

std::optional<Part> PartIndex::Names::find(std::string_view name) const
{
    const std::string key = hostKey(name);
    if (const auto full = m_full.find(key); full != m_full.end())
        return full->second;
    if (const auto brief = m_short.find(std::string(withoutDomain(key))); brief != m_short.end())
        return brief->second;
    return std::nullopt;
}

/// At each word the longest name counts, so that `node-1-2.prom` is not node-1's if there is a node-1-2.
std::optional<Part> PartIndex::Names::inWords(const std::string& words) const
{
    std::optional<Part> found;
    for (std::size_t start = 0; start < words.size(); ++start) {
        if (start > 0 && !separatesWords(words[start - 1]))
            continue;
        for (std::size_t end = words.size(); end > start; --end) {
            if (end < words.size() && !separatesWords(words[end]))
                continue;
            const std::string name = words.substr(start, end - start);
            const auto& names = m_full.contains(name) ? m_full : m_short;
            const auto entry = names.find(name);
            if (entry == names.end())
                continue;
            if (!entry->second || (found && *found != entry->second))
                return Part();
            found = entry->second;
            start = end;
            break;
        }
    }
    return found;
}

std::optional<Part> PartIndex::Names::inPath(std::string_view path) const
{
    constexpr int levels = 3; // The file and two folders; higher ones have nothing to do with it.
    for (int level = 0; level < levels && !path.empty(); ++level) {
        const std::size_t slash = path.find_last_of("/\\");
        if (const std::optional<Part> found = inWords(lowered(path.substr(slash + 1))))
            return found;
        path = path.substr(0, slash == path.npos ? 0 : slash);
    }
    return std::nullopt;
}

PartIndex::HostLookup PartIndex::hostNamed(std::string_view name) const
{
    if (const auto exact = partUnder(m_cluster.partsByName, std::string(name)).as<HostId>())
        return {exact};
    return asHostLookup(m_hosts.find(name));
}

PartIndex::HostLookup PartIndex::hostInPath(std::string_view path) const
{
    return asHostLookup(m_hosts.inPath(path));
}

SwitchId PartIndex::switchNamed(std::string_view name) const
{
    const auto exact = partUnder(m_cluster.partsByName, std::string(name)).as<SwitchId>();
    return exact ? exact : m_switches.find(name).value_or(Part()).as<SwitchId>();
}

SwitchId PartIndex::switchInPath(std::string_view path) const
{
    return m_switches.inPath(path).value_or(Part()).as<SwitchId>();
}

JobId PartIndex::jobNamed(std::string_view name) const
{
    return partUnder(m_jobs, lowered(name)).as<JobId>();
}

ServiceId PartIndex::serviceNamed(std::string_view name) const
{
    return partUnder(m_services, lowered(name)).as<ServiceId>();
}

Part PartIndex::withUniqueId(std::string_view id) const
{
    return m_byUniqueId.empty() ? Part() : partUnder(m_byUniqueId, uniqueIdKey(id));
}

Part PartIndex::withLid(int lid) const
{
    return partUnder(m_byLid, std::to_string(lid));
}

CableId PartIndex::cableWithId(std::string_view guid, std::string_view port) const
{
    return m_cablesById.empty() ? CableId() : partUnder(m_cablesById, cableIdKey(guid, port)).as<CableId>();
}

const PartIndex::SwitchPorts& PartIndex::portsOf(SwitchId owner) const
{
    const auto [entry, isNew] = m_ports.try_emplace(owner);
    SwitchPorts& ports = entry->second;
    if (!isNew)
        return ports;
    bool allNamed = true;
    for (const CableId id : m_cluster.cablesAt(owner)) {
        const Cable& cable = m_cluster.cables[id];
        for (const CableEnd* end : {&cable.from, &cable.to}) {
            if (end->device != Part(owner))
                continue;
            const std::string key = switchPortKey(end->port);
            allNamed = allNamed && !key.empty();
            ports.series.insert(portSeries(key));
            addUnlessShared(ports.cables, key, id);
        }
    }
    if (!allNamed)
        ports.series.clear();
    return ports;
}

CableId PartIndex::cableAt(SwitchId owner, const std::string& key) const
{
    const auto& cables = portsOf(owner).cables;
    const auto entry = cables.find(key);
    return entry == cables.end() ? CableId() : entry->second;
}

Part PartIndex::atPci(HostId host, std::string_view address) const
{
    const auto key = pciAddress(address);
    if (!key)
        return {};
    if (const auto own = m_byOwnPci.find({host, *key}); own != m_byOwnPci.end())
        return own->second;
    const Host& owner = m_cluster.hosts[host];
    const auto& places = m_byTypePci[owner.type];
    const auto place = places.find(*key);
    if (place == places.end())
        return {};
    const std::size_t position = place->second.index();
    return place->second.kind() == PartKind::Gpu ? Part(owner.gpus[position]) : Part(owner.nics[position]);
}

NicId PartIndex::nicNamed(HostId host, std::string_view name) const
{
    const auto isIt = [key = lowered(name)](const std::string& candidate) {
        return candidate.size() == key.size() && lowered(candidate) == key;
    };
    NicId byAlias;
    for (const NicId nic : m_cluster.hosts[host].nics) {
        const NicSlot& slot = m_cluster.slotOf(nic);
        if (isIt(slot.name))
            return nic;
        if (!byAlias && std::ranges::any_of(slot.aliases, isIt))
            byAlias = nic;
    }
    return byAlias;
}

} // namespace faultmap
