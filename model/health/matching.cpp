#include "model/health/matching.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"
#include "model/health/part_index.h"

namespace faultmap {
namespace {

void sortNaturally(std::vector<std::string>& names)
{
    sortUnique(names);
    std::ranges::stable_sort(names, naturalLess);
}

std::size_t positionIn(const std::vector<std::string>& names, const std::string& name)
{
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

std::string_view withoutNumber(std::string_view name)
{
    return name.substr(0, name.find_last_not_of(decimalDigits) + 1);
}

bool isPortNumber(const std::string& port)
{
    return !port.empty() && withoutNumber(port).empty();
}

class Matcher {
public:
    Matcher(const Cluster& cluster, const Readings& readings)
        : m_cluster(cluster), m_devices(readings.devices), m_index(cluster)
    {
    }

    Matching run() &&
    {
        std::map<HostId, std::vector<DeviceId>> portsByHost;
        for (const DeviceId id : m_devices.ids()) {
            const Device& device = m_devices[id];
            m_matches.add(matchAlone(device));
            const bool isPort = device.kind == DeviceKind::RdmaPort || device.kind == DeviceKind::Interface;
            if (isPort && m_matches[id].host && (m_matches[id].part || !device.isVirtual()))
                portsByHost[m_matches[id].host].push_back(id);
        }
        for (const auto& [host, ports] : portsByHost) {
            matchNicsByPosition(host, ports);
            std::map<std::pair<Part, DeviceKind>, std::vector<DeviceId>> portsByNic;
            for (const DeviceId port : ports) {
                if (m_matches[port].part)
                    portsByNic[{m_matches[port].part, m_devices[port].kind}].push_back(port);
            }
            for (const auto& [key, own] : portsByNic)
                assignCables(key.first.as<NicId>(), own);
        }

        Matching matching{std::move(m_matches)};
        for (auto& [kind, guess] : m_guesses) {
            sortUnique(guess.parts);
            matching.guesses.push_back(std::move(guess));
        }
        return matching;
    }

private:
    void guessed(Guess::Kind kind, Part part, const std::string& example)
    {
        m_guesses.try_emplace(kind, Guess{kind, {}, example}).first->second.parts.push_back(part);
    }

    Match findHost(const Device& device)
    {
        bool ambiguous = false;
        for (const std::string& name : device.hosts) {
            const PartIndex::HostLookup found = m_index.hostNamed(name);
            if (found.host)
                return {.host = found.host};
            ambiguous = ambiguous || found.ambiguous;
        }
        if (!device.hostFile.empty()) {
            const auto [entry, isNew] = m_hostsByPath.try_emplace(device.hostFile);
            if (isNew)
                entry->second = m_index.hostInPath(device.hostFile);
            if (const HostId host = entry->second.host) {
                guessed(Guess::Kind::HostFromPath, host, device.hostFile);
                return {.host = host};
            }
            return {.reason = Mismatch::NoHost};
        }
        return {.reason = ambiguous ? Mismatch::AmbiguousHost : Mismatch::UnknownHost};
    }

    /// All that can be told without looking at the host's other devices.
    Match matchAlone(const Device& device)
    {
        const PartKind wanted = device.kind == DeviceKind::Gpu ? PartKind::Gpu : PartKind::Nic;
        if (const Part part = m_index.withUniqueId(device.uniqueId); part && part.kind() == wanted)
            return {.part = part, .host = m_cluster.hostOf(part)};

        Match match = findHost(device);
        if (!match.host)
            return match;
        if (device.kind == DeviceKind::Host)
            match.part = match.host;
        else if (const Part part = m_index.atPci(match.host, device.pci); part && part.kind() == wanted)
            match.part = part;
        else if (device.kind == DeviceKind::Gpu)
            matchGpuByIndex(device, match);
        else
            matchNicByName(device, match);
        return match;
    }

    void matchGpuByIndex(const Device& device, Match& match) const
    {
        const IdRange<GpuId> gpus = m_cluster.hosts[match.host].gpus;
        if (!device.index || static_cast<std::size_t>(*device.index) >= gpus.size())
            match.reason = Mismatch::UnknownGpu;
        else if (!device.pci.empty() && m_index.knowsPciOf(gpus[*device.index]))
            match.reason = Mismatch::UnknownPci; // The index would contradict the address.
        else
            match.part = gpus[*device.index];
    }

    void matchNicByName(const Device& device, Match& match) const
    {
        // Importers give each further port of an adapter a NIC of its own.
        if (!device.port.empty())
            match.part = m_index.nicNamed(match.host, device.name + "-p" + device.port);
        if (!match.part)
            match.part = m_index.nicNamed(match.host, device.name);
        match.reason = device.isVirtual() ? Mismatch::VirtualInterface : Mismatch::UnknownNic;
    }

    /// Only if no name matched, there are as many adapters as NICs, and each side is one numbered series.
    void matchNicsByPosition(HostId host, std::vector<DeviceId> ports)
    {
        if (std::ranges::any_of(ports, [&](DeviceId id) { return bool(m_matches[id].part); }))
            return;
        const auto isInterface = [&](DeviceId id) { return m_devices[id].kind == DeviceKind::Interface; };
        if (!std::ranges::all_of(ports, isInterface))
            std::erase_if(ports, isInterface);

        const std::vector<std::string> names = distinct(ports, &Device::name);
        const std::vector<NicSlot>& nics = m_cluster.typeOf(host).nics;
        if (names.size() != nics.size())
            return;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const bool oneSeries = withoutNumber(names[i]) == withoutNumber(names[0]) &&
                                   withoutNumber(nics[i].name) == withoutNumber(nics[0].name) &&
                                   nics[i].role == nics[0].role;
            // Where the file uses the same series, as mlx5_0 beside mlx5_8, these are other adapters.
            if (!oneSeries || withoutNumber(names[i]) == withoutNumber(nics[i].name))
                return;
        }
        for (const DeviceId port : ports) {
            m_matches[port].part = m_cluster.hosts[host].nics[positionIn(names, m_devices[port].name)];
            guessed(Guess::Kind::NicByPosition, m_matches[port].part, m_devices[port].name);
        }
    }

    /// `ports` are all of one kind, and all this NIC's.
    void assignCables(NicId nic, std::vector<DeviceId> ports)
    {
        std::vector<CableId> cables = watchedCables(m_cluster, nic);
        const auto portOf = [&](CableId cable) { return lowered(m_cluster.cables[cable].endAt(nic).port); };

        dropBond(ports, cables.size());

        std::vector<CableId> named;
        std::erase_if(ports, [&](DeviceId id) {
            for (const CableId cable : cables) {
                const std::string port = portOf(cable);
                if (!port.empty() && (port == m_devices[id].port || port == lowered(m_devices[id].name))) {
                    m_matches[id].cables.push_back(cable);
                    named.push_back(cable);
                }
            }
            return !m_matches[id].cables.empty();
        });
        const bool numbered = !ports.empty() && isPortNumber(m_devices[ports.front()].port);
        // A cable that names another port number is not at any of the remaining ports.
        std::erase_if(
            cables, [&](CableId cable) { return contains(named, cable) || (numbered && isPortNumber(portOf(cable))); });
        dealCables(nic, ports, cables);
    }

    /// A bond that is read beside its members repeats them: one leg down must not also count as a bond at half speed.
    void dropBond(std::vector<DeviceId>& ports, std::size_t cables) const
    {
        const auto isBond = [&](DeviceId id) { return m_devices[id].name.find("bond") != std::string::npos; };
        std::vector<DeviceId> members = ports;
        std::erase_if(members, isBond);
        if (distinct(members, &Device::name).size() >= cables)
            ports = std::move(members);
    }

    /// Gives cables that name no port to ports in order; a single port, or a bond, speaks for them all.
    void dealCables(NicId nic, const std::vector<DeviceId>& ports, const std::vector<CableId>& cables)
    {
        const bool severalPorts = distinct(ports, &Device::port).size() > 1;
        const auto field = severalPorts ? &Device::port : &Device::name;
        const std::vector<std::string> keys = distinct(ports, field);
        const bool oneEach = severalPorts || (keys.size() > 1 && keys.size() == cables.size());
        for (const DeviceId port : ports) {
            const std::size_t position = positionIn(keys, m_devices[port].*field);
            if (!oneEach) {
                m_matches[port].cables = cables;
            } else if (position < cables.size()) {
                m_matches[port].cables = {cables[position]};
                guessed(Guess::Kind::CableByPosition, nic, m_devices[port].label());
            }
        }
    }

    std::vector<std::string> distinct(const std::vector<DeviceId>& ids, std::string Device::*field) const
    {
        std::vector<std::string> values;
        values.reserve(ids.size());
        for (const DeviceId id : ids)
            values.push_back(m_devices[id].*field);
        sortNaturally(values);
        return values;
    }

    const Cluster& m_cluster;
    const IdVector<DeviceId, Device>& m_devices;
    PartIndex m_index;
    IdVector<DeviceId, Match> m_matches;
    std::map<Guess::Kind, Guess> m_guesses;
    std::map<std::string, PartIndex::HostLookup> m_hostsByPath;
};

} // namespace

Matching matchDevices(const Cluster& cluster, const Readings& readings)
{
    return Matcher(cluster, readings).run();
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
    for (const Sample& sample : readings.samples) {
        const Match& match = matching.matches[sample.device];
        if (match.part)
            continue;
        Unmatched*& group = groupOf[sample.device];
        if (!group) {
            const Device& device = readings.devices[sample.device];
            const std::string file = match.reason == Mismatch::NoHost ? device.hostFile : std::string();
            const Unmatched fresh{.reason = match.reason, .where = readings.locationOf(sample)};
            group = &groups.try_emplace({match.reason, file}, fresh).first->second;
            if (!device.hosts.empty() || match.host)
                group->hosts.push_back(match.host ? cluster.hosts[match.host].name : device.host());
            if (device.kind != DeviceKind::Host)
                group->devices.push_back(match.reason == Mismatch::UnknownPci ? device.pci : device.label());
        }
        ++group->samples;
    }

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
