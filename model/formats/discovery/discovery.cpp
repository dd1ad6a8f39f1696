#include "model/formats/discovery/discovery.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/found_hosts.h"

#include <QFileInfo>

namespace faultmap {
namespace {

constexpr int mostGpusPerImportedHost = 1024;

struct NamedSwitch {
    Switch device;
    FoundSwitchId found;
};

/// In natural order. An alias that several switches have would match the wrong one, so it is dropped.
std::vector<NamedSwitch> nameSwitches(Discovery& found, UniqueNames& names)
{
    std::unordered_map<std::string, int> nameUses;
    std::unordered_map<std::string, int> aliasUses;
    for (FoundSwitch& device : found.switches) {
        ++nameUses[device.name];
        device.aliases.push_back(device.name);
        sortUnique(device.aliases);
        for (const std::string& alias : device.aliases)
            ++aliasUses[alias];
    }

    std::vector<NamedSwitch> named;
    std::size_t byIdentity = 0;
    for (const FoundSwitchId id : found.switches.ids()) {
        const FoundSwitch& device = found.switches[id];
        std::string name = device.name.empty() ? "switch" : device.name;
        if (!device.identity.empty() && (device.name.empty() || nameUses[device.name] > 1)) {
            name += '-' + device.identity;
            ++byIdentity;
        }
        named.push_back({{.name = name, .aliases = device.aliases}, id});
    }
    std::ranges::sort(named, {}, [&](const NamedSwitch& one) {
        return std::tie(one.device.name, found.switches[one.found].identity);
    });
    for (NamedSwitch& one : named) {
        one.device.name = names.claim(one.device.name);
        std::erase_if(one.device.aliases, [&](const std::string& alias) {
            return alias.empty() || alias == one.device.name || aliasUses[alias] > 1;
        });
    }
    std::ranges::sort(named, naturalLess, [](const NamedSwitch& one) -> std::string_view { return one.device.name; });
    if (byIdentity > 0)
        found.report(Diagnostic::Level::Note,
                     Message("a switch without a name of its own is named by its GUID (%1 in all)", byIdentity));
    return named;
}

void assumeMissingSpeeds(Discovery& found)
{
    std::map<Speed, std::size_t> uses;
    std::size_t missing = 0;
    for (const FoundCable& cable : found.cables)
        ++(cable.speed ? uses[*cable.speed] : missing);
    if (missing == 0)
        return;
    const auto commonest = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
    const Speed assumed = uses.empty() ? Speed::fromGbps(100) : commonest->first;
    for (FoundCable& cable : found.cables)
        cable.speed = cable.speed.value_or(assumed);
    found.report(Diagnostic::Level::Warning,
                 Message("a cable without a known speed is assumed to run at %1 (%2 in all)", spell(assumed), missing));
}

/// Makes the cluster of what has been named and guessed.
class DiscoveryAssembler {
public:
    /// `draft` is an earlier result, if there is one. Its tiers set the roles of NICs and the direction of cables.
    DiscoveryAssembler(const Discovery& found, const std::vector<FoundHost>& hosts,
                       const std::vector<NamedSwitch>& switches, const Cluster* draft)
        : m_found(found), m_draft(draft), m_switches(found.switches.size()), m_nics(found.nics.size())
    {
        addHosts(hosts);
        for (const NamedSwitch& one : switches)
            m_switches[one.found] = m_builder.addSwitch(one.device);
        addCables();
    }

    Cluster draft() && { return std::move(m_builder).finish(); }

    Cluster finish(UniqueNames& names) &&
    {
        for (const FoundSwitchId id : m_switches.ids())
            addIds(m_switches[id], m_found.switches[id].ids);
        for (const FoundNicId id : m_nics.ids())
            addIds(m_nics[id], m_found.nics[id].ids);
        addGroups(names);
        const QString stem = QFileInfo(QString::fromStdString(m_found.path)).baseName();
        m_builder.cluster().name = stem.isEmpty() || stem == u'-' ? "fabric" : stem.toStdString();
        return std::move(m_builder).finish();
    }

private:
    /// Hosts with equal keys share a type.
    struct TypeKey {
        std::string_view stem;
        int gpus = 0;
        std::vector<std::pair<std::string_view, NicRole>> nics;

        bool operator<(const TypeKey& other) const
        {
            return std::tie(stem, gpus, nics) < std::tie(other.stem, other.gpus, other.nics);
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
        return key;
    }

    /// A NIC goes by the driver's name if any host uses that, and answers to its `HCA-n` name too.
    static NicSlot nicSlotOf(const std::vector<const FoundHost*>& hosts, std::size_t slot)
    {
        const std::string& key = hosts.front()->nics[slot].key;
        std::string hcaName;
        bool keyIsUsed = false;
        for (const FoundHost* host : hosts) {
            hcaName = std::max(hcaName, host->nics[slot].hcaName);
            keyIsUsed = keyIsUsed || host->nics[slot].hcaName.empty();
        }
        if (hcaName.empty())
            return {.name = key};
        return {.name = keyIsUsed ? key : hcaName, .aliases = {keyIsUsed ? hcaName : key}};
    }

    HostTypeId addType(const TypeKey& key, const std::vector<const FoundHost*>& hosts)
    {
        HostType type{.name = m_typeNames.claim(key.stem), .gpus = key.gpus};
        for (std::size_t slot = 0; slot < key.nics.size(); ++slot) {
            type.nics.push_back(nicSlotOf(hosts, slot));
            type.nics.back().role = key.nics[slot].second;
        }
        shareOutNics(type.nics, type.gpus);
        return m_builder.addHostType(std::move(type));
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

    void addHost(const FoundHost& found, HostTypeId type)
    {
        Host host{.name = found.name, .type = type};
        if (!found.original.empty() && found.original != found.name)
            host.aliases.push_back(found.original);
        const HostId id = m_builder.addHost(std::move(host));
        for (std::size_t slot = 0; slot < found.nics.size(); ++slot)
            if (const FoundNicId nic = found.nics[slot].found)
                m_nics[nic] = m_builder.cluster().hosts[id].nics[slot];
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
        std::ranges::sort(cables, [this](const auto& a, const auto& b) {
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

    void addGroups(UniqueNames& names)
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
            group.name = names.claim(group.name);
            m_builder.addRiskGroup(std::move(group));
        }
    }

    const Discovery& m_found;
    const Cluster* m_draft;
    ClusterBuilder m_builder;
    UniqueNames m_typeNames;
    IdVector<FoundSwitchId, SwitchId> m_switches;
    IdVector<FoundNicId, NicId> m_nics;
};

void reportInferredShape(const Cluster& cluster, Discovery& found)
{
    const auto count = [&](Tier tier) { return std::ranges::count(cluster.switches, tier, &Switch::tier); };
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

} // namespace

Loaded<Cluster> clusterFromDiscovery(Discovery found, const ImportOptions& options)
{
    if (options.gpusPerHost && (*options.gpusPerHost < 0 || *options.gpusPerHost > mostGpusPerImportedHost)) {
        found.report(Diagnostic::Level::Error, Message("a host can have from 0 to %1 GPUs, not %2",
                                                       mostGpusPerImportedHost, *options.gpusPerHost));
        return {std::nullopt, std::move(found.diagnostics)};
    }
    assumeMissingSpeeds(found);
    UniqueNames names;
    std::vector<FoundHost> hosts = gatherHosts(found, names);
    addMissingAdapters(hosts, found);
    guessGpus(hosts, options.gpusPerHost, found);
    const std::vector<NamedSwitch> switches = nameSwitches(found, names);

    const Cluster draft = DiscoveryAssembler(found, hosts, switches, nullptr).draft();
    Cluster cluster = DiscoveryAssembler(found, hosts, switches, &draft).finish(names);
    reportInferredShape(cluster, found);
    return {std::move(cluster), std::move(found.diagnostics)};
}

} // namespace faultmap
