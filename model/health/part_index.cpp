#include "model/health/part_index.h"

#include "model/cluster/names.h"
#include "model/health/identity.h"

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

std::map<std::string, Part> placesByPci(const HostType& type)
{
    std::map<std::string, Part> places;
    for (std::size_t gpu = 0; gpu < std::min<std::size_t>(type.gpuPci.size(), type.gpus); ++gpu) {
        if (const auto key = pciKey(type.gpuPci[gpu]))
            places.emplace(*key, Part(PartKind::Gpu, gpu));
    }
    for (std::size_t slot = 0; slot < type.nics.size(); ++slot) {
        if (const auto key = pciKey(type.nics[slot].pci))
            places.emplace(*key, Part(PartKind::Nic, slot));
    }
    return places;
}

bool separatesWords(char c)
{
    return std::string_view("-_. :@+=,()").find(c) != std::string_view::npos;
}

} // namespace

PartIndex::PartIndex(const Cluster& cluster) : m_cluster(cluster), m_gpuHasPci(cluster.gpus.size(), false)
{
    for (const HostType& type : cluster.hostTypes)
        m_byTypePci.add(placesByPci(type));
    for (const GpuId gpu : cluster.gpus.ids())
        m_gpuHasPci[gpu] = std::ssize(cluster.typeOf(cluster.gpus[gpu].host).gpuPci) > cluster.gpus[gpu].index;
    for (const HostId host : cluster.hosts.ids()) {
        addHostName(cluster.hosts[host].name, host);
        for (const std::string& alias : cluster.hosts[host].aliases)
            addHostName(alias, host);
    }
    for (const auto& [part, ids] : cluster.externalIds) {
        for (const std::string& id : ids) {
            if (const auto host = part.as<HostId>()) {
                addHostName(id, host);
            } else if (part.kind() == PartKind::Gpu || part.kind() == PartKind::Nic) {
                addUnlessShared(m_byUniqueId, uniqueIdKey(id), part);
                addPci(part, id);
            }
        }
    }
}

void PartIndex::addHostName(std::string_view name, HostId host)
{
    const std::string key = hostKey(name);
    addUnlessShared(m_hostsByFullName, key, host);
    addUnlessShared(m_hostsByShortName, std::string(withoutDomain(key)), host);
}

void PartIndex::addPci(Part part, std::string_view address)
{
    const auto key = pciKey(address);
    if (!key)
        return;
    m_byOwnPci.emplace(std::pair(m_cluster.hostOf(part), *key), part);
    if (const auto gpu = part.as<GpuId>())
        m_gpuHasPci[gpu] = true;
}

PartIndex::HostLookup PartIndex::hostNamed(std::string_view name) const
{
    if (const auto exact = m_cluster.partsByName.find(std::string(name)); exact != m_cluster.partsByName.end()) {
        if (const auto host = exact->second.as<HostId>())
            return {host};
    }
    const std::string key = hostKey(name);
    if (const auto full = m_hostsByFullName.find(key); full != m_hostsByFullName.end())
        return {full->second, !full->second};
    if (const auto brief = m_hostsByShortName.find(std::string(withoutDomain(key))); brief != m_hostsByShortName.end())
        return {brief->second, !brief->second};
    return {};
}

/// At each word the longest name counts, so that `node-1-2.prom` is not node-1's if there is a node-1-2.
PartIndex::HostLookup PartIndex::hostInWords(const std::string& words) const
{
    HostLookup found;
    for (std::size_t start = 0; start < words.size(); ++start) {
        if (start > 0 && !separatesWords(words[start - 1]))
            continue;
        for (std::size_t end = words.size(); end > start; --end) {
            if (end < words.size() && !separatesWords(words[end]))
                continue;
            const std::string name = words.substr(start, end - start);
            const auto& names = m_hostsByFullName.contains(name) ? m_hostsByFullName : m_hostsByShortName;
            const auto entry = names.find(name);
            if (entry == names.end())
                continue;
            if (!entry->second || (found.host && found.host != entry->second))
                return {HostId(), true};
            found.host = entry->second;
            start = end;
            break;
        }
    }
    return found;
}

PartIndex::HostLookup PartIndex::hostInPath(std::string_view path) const
{
    constexpr int levels = 3; // The file and two folders; higher ones have nothing to do with it.
    for (int level = 0; level < levels && !path.empty(); ++level) {
        const std::size_t slash = path.find_last_of("/\\");
        const HostLookup found = hostInWords(lowered(path.substr(slash + 1)));
        if (found.host || found.ambiguous)
            return found;
        path = path.substr(0, slash == path.npos ? 0 : slash);
    }
    return {};
}

Part PartIndex::withUniqueId(std::string_view id) const
{
    const auto entry = m_byUniqueId.find(uniqueIdKey(id));
    return entry == m_byUniqueId.end() ? Part() : entry->second;
}

Part PartIndex::atPci(HostId host, std::string_view address) const
{
    const auto key = pciKey(address);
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
    const auto isIt = [key = lowered(name)](const std::string& candidate) { return lowered(candidate) == key; };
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
