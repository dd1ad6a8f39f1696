#include "model/formats/refresh/refreshed_hardware.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/refresh/refreshed_types.h"

namespace faultmap::refresh {
namespace {

template <class IdType>
struct PlannedDevice {
    Origin<IdType> origin;
    IdType found;
};

/// The device that comes just before this name, if the two are numbered alike.
template <class IdType>
IdType namesakeBefore(const std::map<std::string_view, IdType, decltype(&naturalLess)>& known, std::string_view name)
{
    const auto stemOf = [](std::string_view text) { return text.substr(0, text.find_first_of(decimalDigits)); };
    const auto next = known.lower_bound(name);
    return next != known.begin() && stemOf(std::prev(next)->first) == stemOf(name) ? std::prev(next)->second : IdType();
}

class HardwareRefresher {
public:
    HardwareRefresher(const EditedFile& file, const Survey& survey, Report& report)
        : m_file(file), m_base(file.cluster), m_survey(survey), m_found(survey.found), m_report(report),
          m_referredTo(partsReferredTo(m_base)), m_types(m_base, survey, report)
    {
        for (const auto& [name, part] : m_base.partsByName)
            m_names.claim(name);
    }

    RefreshedHardware run(const Discoveries& files) &&
    {
        const auto hosts = plan(m_base.hosts, m_found.hosts, m_survey.diff.inFound.hosts, m_survey.diff.inPlan.hosts);
        const auto switches =
            plan(m_base.switches, m_found.switches, m_survey.diff.inFound.switches, m_survey.diff.inPlan.switches);
        addTypes(hosts, files);
        addRacks(hosts, switches);
        for (const PlannedDevice<HostId>& host : hosts)
            addHost(host);
        for (const PlannedDevice<SwitchId>& device : switches)
            addSwitch(device);
        addStorage();
        addCables();
        m_builder.cluster().approximate = isApproximate();
        m_result.cluster = std::move(m_builder).finish();
        if (!m_vanished.empty())
            m_report.warn(Message("these were not found; they stay, without cables, since the file places them or "
                                  "refers to them: %1",
                                  briefList(m_vanished)));
        if (!m_elsewhere.empty())
            m_report.warn(Message("the new files put these in other racks; they stay where this file has them: %1",
                                  briefList(m_elsewhere)));
        return std::move(m_result);
    }

private:
    static std::vector<CableId> cablesOf(const Cluster& cluster, Part device)
    {
        const auto host = device.as<HostId>();
        std::vector<CableId> cables;
        for (const Part end : host ? asParts(cluster.hosts[host].nics) : std::vector{device})
            std::ranges::copy(cluster.cablesAt(end), std::back_inserter(cables));
        return cables;
    }

    static bool hasOnly(const std::vector<CableId>& cables, const std::set<CableId>& these)
    {
        return !cables.empty() && std::ranges::all_of(cables, [&](CableId id) { return these.contains(id); });
    }

    bool isPlaced(const Host& host) const
    {
        return host.rack || host.unit || (host.nvlink && !m_base.nvlinks[host.nvlink].name.empty());
    }
    bool isPlaced(const Switch& device) const
    {
        return device.rack || device.unit || (!m_base.approximate && (device.statedTier || !device.group.empty()));
    }

    template <class IdType, class Device>
    std::vector<PlannedDevice<IdType>> plan(const IdVector<IdType, Device>& old, const IdVector<IdType, Device>& found,
                                            const IdVector<IdType, IdType>& inFound,
                                            const IdVector<IdType, IdType>& inBase)
    {
        std::vector<PlannedDevice<IdType>> planned;
        std::map<std::string_view, IdType, decltype(&naturalLess)> byName(naturalLess);
        for (const IdType id : old.ids()) {
            if (!inFound[id] && hasOnly(cablesOf(m_base, id), m_survey.gone)) {
                if (!m_referredTo.contains(id) && !isPlaced(old[id]))
                    continue;
                m_vanished.push_back(old[id].name);
            }
            planned.push_back({{id, id}, inFound[id]});
            byName.emplace(old[id].name, id);
        }
        for (const IdType id : found.ids())
            if (m_survey.givesCabling && !inBase[id] && !hasOnly(cablesOf(m_found, id), m_survey.ofStorage))
                planned.push_back({{{}, namesakeBefore(byName, found[id].name)}, id});
        std::ranges::stable_sort(planned, {}, [](const PlannedDevice<IdType>& one) { return one.origin.beside; });
        return planned;
    }

    bool needsSlot(NicId found) const
    {
        return m_survey.diff.inPlan.nics[found] || (m_survey.givesCabling && !m_found.cablesAt(found).empty());
    }

    void addTypes(std::span<const PlannedDevice<HostId>> hosts, const Discoveries& files)
    {
        for (const PlannedDevice<HostId>& host : hosts) {
            if (!host.found)
                continue;
            m_types.typeFor(host.found);
            for (const NicId nic : m_found.hosts[host.found].nics)
                if (needsSlot(nic))
                    m_types.slotFor(nic);
        }
        m_types.applyInsides(files, m_referredTo);
        for (const HostType& type : m_types.all())
            m_builder.addHostType(type);
    }

    /// The base's part of the same name and kind, if it has one.
    template <class IdType>
    IdType inBaseNamed(const std::string& name) const
    {
        const auto known = m_base.partsByName.find(name);
        return known == m_base.partsByName.end() ? IdType() : known->second.as<IdType>();
    }

    std::vector<FeedId> feedsFor(const Rack& found)
    {
        std::vector<FeedId> feeds;
        for (const FeedId id : found.feeds) {
            const std::string& name = m_found.feeds[id].name;
            FeedId& feed = m_feeds.try_emplace(id, inBaseNamed<FeedId>(name)).first->second;
            if (!feed)
                feed = m_builder.addFeed(m_names.claim(name));
            feeds.push_back(feed);
        }
        return feeds;
    }

    /// A rack is new only if something without one goes into it.
    void addRacks(std::span<const PlannedDevice<HostId>> hosts, std::span<const PlannedDevice<SwitchId>> switches)
    {
        for (const Feed& feed : m_base.feeds)
            m_builder.addFeed(feed.name);
        std::set<RackId> wanted;
        const auto want = [&](const auto& devices) {
            for (const auto& one : devices)
                if (one.found && !(one.origin.old && m_base.rackOf(one.origin.old)))
                    wanted.insert(m_found.rackOf(one.found));
        };
        want(hosts);
        want(switches);
        IdVector<RackId, Rack> racks = m_base.racks;
        for (const RackId id : m_found.racks.ids()) {
            const Rack& found = m_found.racks[id];
            RackId& same = m_racks[id] = inBaseNamed<RackId>(found.name);
            if (!same && wanted.contains(id))
                same = racks.add({.name = m_names.claim(found.name)});
            if (same && racks[same].feeds.empty())
                racks[same].feeds = feedsFor(found);
            if (same && racks[same].row.empty())
                racks[same].row = found.row;
        }
        for (const Rack& rack : racks)
            m_builder.addRack(rack);
    }

    template <class Device>
    void place(Device& device, const Device& found)
    {
        if (!found.rack)
            return;
        if (!device.rack)
            device.rack = m_racks.at(found.rack);
        if (device.rack != m_racks.at(found.rack))
            m_elsewhere.push_back(device.name);
        else if (!device.unit)
            device.unit = found.unit;
    }

    /// Under a name that is free, and not yet in a rack.
    template <class Device>
    Device asNew(Device device)
    {
        const std::string wanted = std::exchange(device.name, m_names.claim(device.name));
        if (device.name != wanted)
            device.aliases.push_back(wanted);
        device.rack = {};
        return device;
    }

    NvlinkId domainFor(const Cluster& cluster, NvlinkId id)
    {
        if (!id || cluster.nvlinks[id].name.empty())
            return {};
        const std::string& name = cluster.nvlinks[id].name;
        NvlinkId& domain = m_domains[name];
        if (!domain)
            domain = m_builder.addNvlinkDomain(inBaseNamed<NvlinkId>(name) ? name : m_names.claim(name));
        return domain;
    }

    void addHost(const PlannedDevice<HostId>& planned)
    {
        const HostId old = planned.origin.old;
        Host host = old ? m_base.hosts[old] : asNew(m_found.hosts[planned.found]);
        host.nvlink = old ? domainFor(m_base, host.nvlink) : NvlinkId();
        if (planned.found) {
            host.type = m_types.typeFor(planned.found);
            place(host, m_found.hosts[planned.found]);
            if (!host.nvlink && m_types.all()[host.type].gpus > 0)
                host.nvlink = domainFor(m_found, m_found.hosts[planned.found].nvlink);
        }
        const HostId id = m_builder.addHost(std::move(host));
        const IdRange<NicId> nics = m_builder.cluster().hosts[id].nics;
        m_result.hosts.add(planned.origin);
        if (old) {
            m_result.ofBase[old] = id;
            for (const NicId nic : m_base.hosts[old].nics)
                m_result.ofBase[nic] = nics[m_base.nics[nic].slot];
        }
        if (planned.found) {
            m_result.ofFound[planned.found] = id;
            for (const NicId nic : m_found.hosts[planned.found].nics)
                if (needsSlot(nic))
                    m_result.ofFound[nic] = nics[m_types.slotFor(nic)];
        }
    }

    void addSwitch(const PlannedDevice<SwitchId>& planned)
    {
        const SwitchId old = planned.origin.old;
        Switch device = old ? m_base.switches[old] : asNew(m_found.switches[planned.found]);
        if (planned.found)
            place(device, m_found.switches[planned.found]);
        const SwitchId id = m_builder.addSwitch(std::move(device));
        m_result.switches.add(planned.origin);
        if (old)
            m_result.ofBase[old] = id;
        if (planned.found)
            m_result.ofFound[planned.found] = id;
    }

    void addStorage()
    {
        for (const StorageSystem& system : m_base.storage)
            m_builder.addStorage(system.name);
        for (const EgressId id : m_base.egresses.ids())
            m_result.ofBase[id] = m_builder.addEgress(m_base.egresses[id]);
    }

    void addCables()
    {
        const auto lookingIn = [](const std::unordered_map<Part, Part>& parts) {
            return [&parts](Part device) { return parts.contains(device) ? parts.at(device) : Part(); };
        };
        for (RefreshedCable& one : refreshedCables(m_file, m_survey, m_referredTo, lookingIn(m_result.ofBase),
                                                   lookingIn(m_result.ofFound), m_report)) {
            if (!one.cable.from.device || !one.cable.to.device)
                continue;
            const CableId id = m_builder.addCable(std::move(one.cable));
            m_result.cables.add(one.origin);
            if (one.missing)
                m_result.missing.insert(id);
            if (one.origin.old)
                m_result.ofBase[one.origin.old] = id;
            if (one.found)
                m_result.ofFound[one.found] = id;
        }
    }

    /// Until every cable of a scheduler's tree has given way to a real one.
    bool isApproximate()
    {
        if (!m_survey.givesCabling)
            return m_base.approximate;
        const auto isSettled = [&](CableId id) {
            return m_survey.gone.contains(id) || m_survey.diff.inFound.cables[id];
        };
        return m_found.approximate ||
               (m_base.approximate && !std::all_of(m_base.cables.ids().begin(), m_base.cables.ids().end(), isSettled));
    }

    const EditedFile& m_file;
    const Cluster& m_base;
    const Survey& m_survey;
    const Cluster& m_found;
    Report& m_report;
    std::set<Part> m_referredTo;
    RefreshedTypes m_types;
    UniqueNames m_names;
    ClusterBuilder m_builder;
    RefreshedHardware m_result;
    std::map<FeedId, FeedId> m_feeds; ///< By found feed.
    std::map<RackId, RackId> m_racks; ///< By found rack.
    std::map<std::string, NvlinkId> m_domains;
    std::vector<std::string> m_vanished;
    std::vector<std::string> m_elsewhere;
};

} // namespace

RefreshedHardware refreshedHardware(const EditedFile& file, const Survey& survey, const Discoveries& files,
                                    Report& report)
{
    return HardwareRefresher(file, survey, report).run(files);
}

} // namespace faultmap::refresh
