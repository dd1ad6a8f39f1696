#include "model/formats/discovery/assembling.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/enrichment.h"

namespace faultmap {
namespace {

/// None if a cluster file could not hold it.
std::optional<int> inRackUnits(std::optional<int> units)
{
    constexpr int most = 1000;
    return units && *units >= 1 && *units <= most ? units : std::nullopt;
}

bool isSameBuild(const HostType& a, const HostType& b)
{
    const auto fields = [](const NicSlot& nic) {
        return std::tie(nic.name, nic.role, nic.owners, nic.aliases, nic.pci);
    };
    return std::tie(a.gpus, a.height, a.gpuModel, a.gpuPci) == std::tie(b.gpus, b.height, b.gpuModel, b.gpuPci) &&
           std::ranges::equal(a.nics, b.nics, {}, fields, fields);
}

class DiscoveryAssembler {
public:
    DiscoveryAssembler(Discovery& found, UniqueNames& names)
        : m_found(found), m_names(names), m_switches(found.switches.size()), m_nics(found.nics.size())
    {
    }

    /// Only what it takes to infer the tiers.
    Cluster draft(const std::vector<FoundHost>& hosts, const std::vector<NamedSwitch>& switches) &&
    {
        addHardware(hosts, switches);
        return std::move(m_builder).finish();
    }

    /// The draft's tiers set the roles of NICs and the direction of cables.
    Cluster finish(const std::vector<FoundHost>& hosts, const std::vector<NamedSwitch>& switches, const Cluster& draft,
                   RackPlan& racks) &&
    {
        m_draft = &draft;
        m_racks = &racks;
        racks.addRacks(m_builder, m_names);
        addHardware(hosts, switches);
        for (const FoundSwitchId id : m_switches.ids())
            addIds(m_switches[id], m_found.switches[id].ids);
        for (const FoundNicId id : m_nics.ids())
            if (m_nics[id])
                addIds(m_nics[id], m_found.nics[id].ids);
        addGroups();
        racks.addSingleFeedGroups(m_builder, m_names);
        return std::move(m_builder).finish();
    }

private:
    void addHardware(const std::vector<FoundHost>& hosts, const std::vector<NamedSwitch>& switches)
    {
        addHosts(hosts);
        for (const NamedSwitch& one : switches) {
            Switch device = one.device;
            device.rack = m_racks ? m_racks->rackOf(device.name) : RackId();
            device.unit = device.rack ? inRackUnits(one.facts.unit) : std::nullopt;
            m_switches[one.found] = m_builder.addSwitch(std::move(device));
        }
        addCables();
    }

    /// The compute NICs come first.
    static const HostSlot& slotAt(const FoundHost& host, std::size_t slot)
    {
        return slot < host.nics.size() ? host.nics[slot] : host.sideNics[slot - host.nics.size()];
    }

    /// Hosts with equal keys share a type.
    struct TypeKey {
        std::string_view stem;
        int gpus = 0;
        std::vector<std::pair<std::string_view, NicRole>> nics;
        std::optional<int> height;
        std::string_view gpuModel;
        std::vector<const HostInside*> insides;

        bool operator<(const TypeKey& other) const
        {
            return std::tie(stem, gpus, nics, height, gpuModel, insides) <
                   std::tie(other.stem, other.gpus, other.nics, other.height, other.gpuModel, other.insides);
        }
    };

    NicRole roleOfSlot(HostId host, std::size_t slot) const
    {
        if (!m_draft || !m_draft->hosts[host].gpus.empty())
            return NicRole::Compute;
        const std::vector<SwitchId> switches = m_draft->switchesAt(m_draft->hosts[host].nics[slot]);
        const auto manages = [this](SwitchId id) { return m_draft->switches[id].tier == Tier::Management; };
        return !switches.empty() && std::ranges::all_of(switches, manages) ? NicRole::Frontend : NicRole::Compute;
    }

    TypeKey typeKeyOf(const FoundHost& host, HostId id) const
    {
        TypeKey key{.stem = host.gpus > 0 ? "gpu-host" : "other-host", .gpus = host.gpus};
        if (host.original.empty())
            key.stem = "unidentified";
        for (const HostSlot& slot : host.nics)
            key.nics.emplace_back(slot.key, roleOfSlot(id, key.nics.size()));
        for (const HostSlot& slot : host.sideNics)
            key.nics.emplace_back(slot.key, slot.role);
        if (!host.typeName.empty())
            key.stem = host.typeName;
        key.height = inRackUnits(host.facts.height);
        if (host.gpus > 0)
            key.gpuModel = host.facts.gpuModel;
        for (const InsideSource& source : host.insides)
            key.insides.push_back(source.inside);
        return key;
    }

    /// A NIC goes by the driver's name if any host uses that, and answers to its `HCA-n` name too.
    static NicSlot nicSlotOf(const std::vector<const FoundHost*>& hosts, std::size_t slot)
    {
        const std::string& key = slotAt(*hosts.front(), slot).key;
        std::string hcaName;
        bool keyIsUsed = false;
        for (const FoundHost* host : hosts) {
            hcaName = std::max(hcaName, slotAt(*host, slot).hcaName);
            keyIsUsed = keyIsUsed || slotAt(*host, slot).hcaName.empty();
        }
        if (hcaName.empty())
            return {.name = key};
        return {.name = keyIsUsed ? key : hcaName, .aliases = {keyIsUsed ? hcaName : key}};
    }

    HostTypeId addType(const TypeKey& key, const std::vector<const FoundHost*>& hosts)
    {
        HostType type{.name = std::string(key.stem),
                      .gpus = key.gpus,
                      .height = key.height,
                      .gpuModel = std::string(key.gpuModel)};
        for (std::size_t slot = 0; slot < key.nics.size(); ++slot) {
            type.nics.push_back(nicSlotOf(hosts, slot));
            type.nics.back().role = key.nics[slot].second;
        }
        shareOutNics(type.nics, type.gpus);
        if (m_draft)
            for (const InsideSource& source : hosts.front()->insides)
                type = withInside(std::move(type), *source.inside, source.file->path, m_found.diagnostics);
        //  Each host may have a file of its own, and most of these say the same.
        std::vector<std::pair<HostType, HostTypeId>>& made = m_typesByStem[key.stem];
        const auto same = std::ranges::find_if(made, [&](const auto& one) { return isSameBuild(one.first, type); });
        if (same != made.end())
            return same->second;
        type.name = m_typeNames.claim(key.stem);
        return made.emplace_back(type, m_builder.addHostType(type)).second;
    }

    void addHosts(const std::vector<FoundHost>& hosts)
    {
        struct Members {
            std::vector<const FoundHost*> hosts;
            HostTypeId type;
        };
        std::map<TypeKey, Members> types;
        std::vector<decltype(types)::iterator> typeOfHost;
        for (const FoundHost& host : hosts) {
            typeOfHost.push_back(types.try_emplace(typeKeyOf(host, HostId(typeOfHost.size()))).first);
            typeOfHost.back()->second.hosts.push_back(&host);
        }
        for (std::size_t index = 0; index < hosts.size(); ++index) {
            auto& [key, members] = *typeOfHost[index];
            if (!members.type)
                members.type = addType(key, members.hosts);
            addHost(hosts[index], members.type);
        }
    }

    NvlinkId domainNamed(const std::string& name)
    {
        NvlinkId& domain = m_domains[name];
        if (!domain)
            domain = m_builder.addNvlinkDomain(m_names.claim(name));
        return domain;
    }

    void addHost(const FoundHost& found, HostTypeId type)
    {
        Host host{.name = found.name, .type = type, .aliases = found.facts.aliases};
        host.aliases.push_back(found.original);
        sortUnique(host.aliases);
        std::erase_if(host.aliases, [&](const std::string& alias) { return alias.empty() || alias == found.name; });
        if (m_racks) {
            host.rack = m_racks->rackOf(found.name);
            host.unit = host.rack ? inRackUnits(found.facts.unit) : std::nullopt;
            if (found.gpus > 0 && !found.facts.nvlinkDomain.empty())
                host.nvlink = domainNamed(found.facts.nvlinkDomain);
        }
        const HostId id = m_builder.addHost(std::move(host));
        const Host& added = m_builder.cluster().hosts[id];
        for (std::size_t slot = 0; slot < found.nics.size() + found.sideNics.size(); ++slot)
            if (const FoundNicId nic = slotAt(found, slot).found)
                m_nics[nic] = added.nics[slot];
        addIds(id, found.facts.ids);
        for (const InsideSource& source : found.insides)
            for (std::size_t gpu = 0; source.own && gpu < std::min(added.gpus.size(), source.inside->gpus.size());
                 ++gpu)
                if (const std::string& uuid = source.inside->gpus[gpu].uuid; !uuid.empty())
                    addIds(added.gpus[gpu], {uuid});
    }

    CableEnd endOf(const FoundEnd& end) const
    {
        return {std::visit(Overloaded{[this](FoundSwitchId id) { return Part(m_switches[id]); },
                                      [this](FoundNicId id) { return Part(m_nics[id]); }},
                           end.device),
                end.port};
    }

    /// NICs first, then switches from the leaves up.
    std::pair<int, Part> heightOf(const CableEnd& end) const
    {
        const auto device = end.device.as<SwitchId>();
        return {device && m_draft ? static_cast<int>(m_draft->switches[device].tier) : 0, end.device};
    }

    void addCables()
    {
        std::vector<std::pair<Cable, const FoundCable*>> cables;
        cables.reserve(m_found.cables.size());
        for (const FoundCable& found : m_found.cables) {
            Cable cable{endOf(found.a), endOf(found.b), found.speed.value_or(Speed()), found.transit};
            const bool loop = cable.from.device == cable.to.device;
            if (loop ? naturalLess(cable.to.port, cable.from.port) : heightOf(cable.to) < heightOf(cable.from))
                std::swap(cable.from, cable.to);
            cables.emplace_back(std::move(cable), &found);
        }
        std::ranges::stable_sort(cables, [this](const auto& a, const auto& b) {
            const auto first = std::pair(heightOf(a.first.from), a.first.to.device);
            const auto second = std::pair(heightOf(b.first.from), b.first.to.device);
            return first != second ? first < second : naturalLess(a.first.from.port, b.first.from.port);
        });
        for (auto& [cable, found] : cables)
            addIds(m_builder.addCable(std::move(cable)), found->ids);
    }

    void addIds(Part part, std::vector<std::string> ids)
    {
        sortUnique(ids);
        if (!ids.empty())
            m_builder.cluster().externalIds[part] = std::move(ids);
    }

    void addGroups()
    {
        std::vector<RiskGroup> groups;
        for (const FoundGroup& found : m_found.groups) {
            RiskGroup& group = groups.emplace_back(RiskGroup{found.name});
            for (const FoundSwitchId member : found.members)
                group.members.emplace_back(m_switches[member]);
            std::ranges::sort(group.members);
        }
        std::ranges::sort(groups, [](const RiskGroup& a, const RiskGroup& b) {
            return a.name != b.name ? naturalLess(a.name, b.name) : a.members < b.members;
        });
        for (RiskGroup& group : groups) {
            group.name = m_names.claim(group.name);
            m_builder.addRiskGroup(std::move(group));
        }
    }

    Discovery& m_found;
    UniqueNames& m_names;
    const Cluster* m_draft = nullptr;
    RackPlan* m_racks = nullptr;
    ClusterBuilder m_builder;
    UniqueNames m_typeNames;
    std::map<std::string_view, std::vector<std::pair<HostType, HostTypeId>>> m_typesByStem;
    std::map<std::string, NvlinkId> m_domains;
    IdVector<FoundSwitchId, SwitchId> m_switches;
    IdVector<FoundNicId, NicId> m_nics;
};

} // namespace

Cluster assembleCluster(Discovery& found, const std::vector<FoundHost>& hosts, const std::vector<NamedSwitch>& switches,
                        RackPlan& racks, UniqueNames& names)
{
    for (const FoundHost& host : hosts)
        racks.see(host.name, host.facts);
    for (const NamedSwitch& one : switches)
        racks.see(one.device.name, one.facts);
    const Cluster draft = DiscoveryAssembler(found, names).draft(hosts, switches);
    return DiscoveryAssembler(found, names).finish(hosts, switches, draft, racks);
}

} // namespace faultmap
