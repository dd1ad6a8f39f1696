#include "model/formats/discovery/known_devices.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

namespace faultmap {
namespace {

/// Where a name was seen. The first of these gives the device its name.
enum class SpellingRank : std::uint8_t { Subnet, Listed, Cabled };

struct DeviceSpelling {
    std::string text;
    SpellingRank rank = SpellingRank::Cabled;
};

std::string lookupKey(std::string_view name)
{
    name = trimmed(name);
    if (name.size() > 1 && name.ends_with('.'))
        name.remove_suffix(1);
    return lowered(name);
}

/// Whether one name is the other with more of its domain.
bool isSameButForDomain(std::string_view a, std::string_view b)
{
    if (a.size() > b.size())
        std::swap(a, b);
    return b.starts_with(a) && (a.size() == b.size() || b[a.size()] == '.');
}

std::map<std::string, DeviceSpelling> spellingsIn(std::span<const Discovery> files, const Discovery& fabric)
{
    std::map<std::string, DeviceSpelling> spellings;
    const auto see = [&](const std::string& name, SpellingRank rank) {
        if (trimmed(name).empty())
            return;
        DeviceSpelling& best = spellings.try_emplace(lookupKey(name), DeviceSpelling{name, rank}).first->second;
        if (rank < best.rank || (rank == best.rank && name > best.text)) // Lower case sorts last.
            best = {name, rank};
    };
    for (const FoundNic& nic : fabric.nics)
        see(nic.host, SpellingRank::Subnet);
    for (const FoundSwitch& device : fabric.switches)
        see(device.name, SpellingRank::Subnet);
    for (const Discovery& file : files) {
        for (const NamedDevice& device : file.devices)
            see(device.name, SpellingRank::Listed);
        for (const NamedCable& cable : file.namedCables)
            for (const NamedPort* end : {&cable.a, &cable.b})
                see(end->device, SpellingRank::Cabled);
        for (const TreeLink& link : file.tree)
            for (const std::string* name : {&link.child, &link.parent})
                see(*name, SpellingRank::Listed);
    }
    return spellings;
}

/// Each alias or GUID with the one name that it stands for; empty where it stands for several.
std::map<std::string, std::string> ownersOfAliases(std::span<const Discovery> files, const Discovery& fabric)
{
    std::map<std::string, std::string> owners;
    const auto see = [&](const std::vector<std::string>& aliases, const std::string& name) {
        for (const std::string& alias : aliases) {
            std::string& owner = owners.try_emplace(lookupKey(alias), lookupKey(name)).first->second;
            if (!isSameButForDomain(owner, lookupKey(name)))
                owner.clear();
        }
    };
    for (const FoundNic& nic : fabric.nics)
        see(nic.ids, nic.host);
    for (const FoundSwitch& device : fabric.switches) {
        see(device.ids, device.name);
        see(device.aliases, device.name);
    }
    for (const Discovery& file : files)
        for (const NamedDevice& device : file.devices)
            see(device.aliases, device.name);
    return owners;
}

std::string spellFact(const std::string& text)
{
    return text;
}

std::string spellFact(std::optional<int> number)
{
    return number ? std::to_string(*number) : std::string();
}

/// Keeps the first word on each fact of each device, and reports a different one.
class FactKeeper {
public:
    explicit FactKeeper(Discovery& fabric) : m_fabric(fabric) {}

    void add(KnownId id, KnownDevice& known, const NamedDevice& said, const std::string& path)
    {
        const SourceLocation where{path, said.line};
        const auto keep = [&](Fact fact, const Message& what, auto& kept, const auto& value) {
            if (spellFact(value).empty())
                return;
            const auto [first, isFirst] = m_sources.try_emplace({id, fact}, where);
            if (isFirst)
                kept = value;
            else if (lowered(spellFact(kept)) != lowered(spellFact(value)))
                m_fabric.diagnostics.push_back(
                    {Diagnostic::Level::Warning, where,
                     Message("the %1 of %2 is %3 here, but %4 in %5, which is kept", what, known.name, spellFact(value),
                             spellFact(kept), spellPlace(first->second))});
        };
        keep(Fact::Rack, Message("rack"), known.rack, said.rack);
        keep(Fact::Unit, Message("rack unit"), known.unit, said.unit);
        keep(Fact::Gpus, Message("number of GPUs"), known.gpus, said.gpus);
        // Each tool has its own name for the same domain or model, so a difference means nothing.
        for (const auto text : {&NamedDevice::nvlinkDomain, &NamedDevice::gpuModel, &NamedDevice::model})
            if ((known.*text).empty())
                known.*text = said.*text;
        for (const auto list : {&NamedDevice::aliases, &NamedDevice::ids, &NamedDevice::feeds})
            (known.*list).insert((known.*list).end(), (said.*list).begin(), (said.*list).end());
        known.tier = known.tier ? known.tier : said.tier;
        known.height = known.height ? known.height : said.height;
        known.unavailable = known.unavailable || said.unavailable;
        addRole(id, known, said.role, where);
    }

private:
    enum class Fact : std::uint8_t { Role, Rack, Unit, Gpus };

    void addRole(KnownId id, KnownDevice& known, DeviceRole role, const SourceLocation& where)
    {
        if (role == DeviceRole::Unknown || known.inSubnet)
            return;
        const auto [first, isFirst] = m_sources.try_emplace({id, Fact::Role}, where);
        if (isFirst)
            known.role = role;
        if (known.role == role)
            return;
        const std::string other = spellPlace(first->second);
        m_fabric.diagnostics.push_back(
            {Diagnostic::Level::Warning, where,
             role == DeviceRole::Host
                 ? Message("%1 is a host here, but a switch in %2, which is kept", known.name, other)
                 : Message("%1 is a switch here, but a host in %2, which is kept", known.name, other)});
    }

    Discovery& m_fabric;
    std::map<std::pair<KnownId, Fact>, SourceLocation> m_sources;
};

} // namespace

std::string_view shortDeviceName(std::string_view name)
{
    const std::size_t dot = name.find('.');
    const bool hasDomain = dot != std::string_view::npos && dot > 0 && dot + 1 < name.size() && !isDigit(name[dot + 1]);
    return hasDomain ? name.substr(0, dot) : name;
}

std::string spellPlace(const SourceLocation& where)
{
    return where.line > 0 ? where.file + ':' + std::to_string(where.line) : where.file;
}

KnownDevices::KnownDevices(std::span<const Discovery> files, Discovery& fabric)
{
    joinSpellings(files, fabric);
    adoptSubnets(fabric);
    gatherFacts(files, fabric);
}

KnownId KnownDevices::find(std::string_view name) const
{
    const std::string key = lookupKey(name);
    if (const auto exact = m_byName.find(key); exact != m_byName.end())
        return exact->second;
    const auto near = m_byShortName.find(std::string(shortDeviceName(key)));
    if (near == m_byShortName.end() || !near->second)
        return {};
    const std::string own = lookupKey(m_devices[near->second].name);
    return isSameButForDomain(own, key) || shortDeviceName(key) == key ? near->second : KnownId();
}

KnownId KnownDevices::findOrAdd(const std::string& name)
{
    if (const KnownId known = find(name))
        return known;
    const KnownId id = m_devices.add({{.name = name}});
    const std::string key = lookupKey(name);
    m_byName.emplace(key, id);
    m_byShortName.emplace(shortDeviceName(key), id);
    return id;
}

void KnownDevices::joinSpellings(std::span<const Discovery> files, const Discovery& fabric)
{
    const std::map<std::string, DeviceSpelling> byKey = spellingsIn(files, fabric);
    std::vector<const DeviceSpelling*> spellings;
    std::unordered_map<std::string_view, std::size_t> places;
    std::map<std::string_view, std::vector<std::string_view>> byShortName;
    for (const auto& [key, spelling] : byKey) {
        places.emplace(key, spellings.size());
        spellings.push_back(&spelling);
        byShortName[shortDeviceName(key)].push_back(key);
    }

    // `a.east` and `a.west` are two devices, and then a bare `a` is neither.
    DisjointSets same(spellings.size());
    for (const auto& [shortName, keys] : byShortName)
        if (std::ranges::all_of(keys,
                                [&, longest = keys.back()](auto key) { return isSameButForDomain(key, longest); }))
            for (const std::string_view key : keys)
                same.join(places[key], places[keys.front()]);
    const std::map<std::string, std::string> owners = ownersOfAliases(files, fabric);
    for (const auto& [alias, owner] : owners) {
        if (!places.contains(alias) || !places.contains(owner) || isSameButForDomain(alias, owner))
            continue;
        if (spellings[places[alias]]->rank != SpellingRank::Subnet ||
            spellings[places[owner]]->rank != SpellingRank::Subnet)
            same.join(places[alias], places[owner]);
    }

    std::map<std::size_t, std::vector<const DeviceSpelling*>> groups;
    for (std::size_t place = 0; place < spellings.size(); ++place)
        groups[same.find(place)].push_back(spellings[place]);
    for (auto& [first, group] : groups) {
        std::ranges::stable_sort(group, {},
                                 [](const DeviceSpelling* one) { return std::pair(one->rank, one->text.size()); });
        const KnownId id = m_devices.add({{.name = group.front()->text}});
        for (const DeviceSpelling* spelling : group) {
            const std::string key = lookupKey(spelling->text);
            m_byName.emplace(key, id);
            if (KnownId& owner = m_byShortName.try_emplace(std::string(shortDeviceName(key)), id).first->second;
                owner != id)
                owner = {};
            if (spelling != group.front())
                m_devices[id].aliases.push_back(spelling->text);
        }
    }
    for (const auto& [alias, owner] : owners)
        if (const KnownId id = find(owner))
            m_byName.emplace(alias, id);
}

void KnownDevices::adoptSubnets(Discovery& fabric)
{
    for (FoundNic& nic : fabric.nics) {
        if (const KnownId id = find(nic.host)) {
            nic.host = m_devices[id].name;
            m_devices[id].role = DeviceRole::Host;
            m_devices[id].inSubnet = m_devices[id].cabled = true;
        }
    }
    for (const FoundSwitchId found : fabric.switches.ids()) {
        const KnownId id = find(fabric.switches[found].name);
        if (!id || m_devices[id].inSubnet)
            continue;
        m_devices[id].role = DeviceRole::Switch;
        m_devices[id].asSwitch = found;
        m_devices[id].inSubnet = m_devices[id].cabled = true;
    }
}

void KnownDevices::gatherFacts(std::span<const Discovery> files, Discovery& fabric)
{
    FactKeeper keeper(fabric);
    for (const Discovery& file : files)
        for (const NamedDevice& said : file.devices)
            if (const KnownId id = find(said.name))
                keeper.add(id, m_devices[id], said, file.path);
    for (KnownDevice& device : m_devices) {
        sortUnique(device.aliases);
        sortUnique(device.ids);
        sortUnique(device.feeds);
    }
}

} // namespace faultmap
