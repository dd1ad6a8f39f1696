#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"
#include "model/health/match_board.h"

namespace faultmap {
namespace {

std::size_t positionIn(const std::vector<std::string>& names, const std::string& name)
{
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

bool isPortNumber(const std::string& port)
{
    return !port.empty() && withoutNumber(port).empty();
}

class PortMatcher {
public:
    explicit PortMatcher(MatchBoard& board)
        : m_board(board), m_cluster(board.cluster), m_devices(board.readings.devices), m_index(board.index),
          m_matches(board.matches)
    {
    }

    void run()
    {
        IdVector<HostId, std::vector<DeviceId>> portsByHost(m_cluster.hosts.size());
        for (const DeviceId id : m_devices.ids()) {
            const Device& device = m_devices[id];
            Match& match = m_matches[id];
            if (device.kind == DeviceKind::RdmaPort || device.kind == DeviceKind::Interface)
                match = matchHostPort(device);
            else if (device.kind == DeviceKind::FabricPort || device.kind == DeviceKind::SwitchPort)
                match = matchFabricPort(device);
            else
                continue;
            if (match.host && (match.part || !device.isVirtual()))
                portsByHost[match.host].push_back(id);
        }
        for (const HostId host : m_cluster.hosts.ids()) {
            if (!portsByHost[host].empty())
                settleHost(host, std::move(portsByHost[host]));
        }
    }

private:
    void settleHost(HostId host, std::vector<DeviceId> ports)
    {
        std::vector<DeviceId> named = ports;
        std::erase_if(named, [&](DeviceId id) { return m_devices[id].kind == DeviceKind::FabricPort; });
        matchNicsByPosition(host, std::move(named));

        const auto groupOf = [&](DeviceId id) { return std::pair(m_matches[id].part, m_devices[id].kind); };
        std::ranges::stable_sort(ports, {}, groupOf);
        for (auto start = ports.begin(); start != ports.end();) {
            const auto end =
                std::find_if(start, ports.end(), [&](DeviceId id) { return groupOf(id) != groupOf(*start); });
            if (const auto nic = m_matches[*start].part.as<NicId>())
                assignCables(nic, {start, end});
            start = end;
        }
    }

    /// Importers give each further port of an adapter a NIC of its own.
    NicId nicOfPort(HostId host, const std::string& adapter, const std::string& port) const
    {
        const NicId own = port.empty() ? NicId() : m_index.nicNamed(host, adapter + "-p" + port);
        return own ? own : m_index.nicNamed(host, adapter);
    }

    Match matchKnownNic(NicId nic, const Device& device) const
    {
        const HostId host = m_cluster.nics[nic].host;
        return {.part = nicOfPort(host, m_cluster.slotOf(nic).name, device.port), .host = host};
    }

    /// All that can be told without looking at the host's other ports.
    Match matchHostPort(const Device& device)
    {
        if (const auto nic = m_index.withUniqueId(device.uniqueId).as<NicId>())
            return matchKnownNic(nic, device);
        Match match = m_board.findHost(device);
        if (!match.host) {
            // A switch that runs Linux is read with the same tools as a host.
            const SwitchId owner = device.isVirtual() ? SwitchId() : m_board.findSwitch(device);
            return owner ? matchSwitchPort(m_board, owner, {.name = device.name}) : match;
        }
        match.part = m_index.atPci(match.host, device.pci).as<NicId>();
        if (!match.part)
            match.part = nicOfPort(match.host, device.name, device.port);
        if (!match.part)
            match.reason = device.isVirtual() ? Mismatch::VirtualInterface : Mismatch::UnknownNic;
        return match;
    }

    Match matchFabricPort(const Device& device)
    {
        const bool ofSwitch = device.kind == DeviceKind::SwitchPort;
        Part owner = m_index.withUniqueId(device.uniqueId);
        if (!owner && device.lid)
            owner = m_index.withLid(*device.lid);
        if (const auto nic = owner.as<NicId>())
            return matchKnownNic(nic, device);
        // The path of a fabric's counters tells where the tool ran, and not whose port it asked.
        if (!owner.as<SwitchId>())
            owner = m_board.findSwitch(ofSwitch ? device : Device{.hosts = device.hosts});
        if (const auto found = owner.as<SwitchId>())
            return matchSwitchPort(m_board, found, device);
        if (const HostId host =
                ofSwitch || device.name.empty() ? HostId() : m_board.findHost({.hosts = device.hosts}).host)
            return {.part = nicOfPort(host, device.name, device.port), .reason = Mismatch::UnknownNic, .host = host};
        return {.reason = ofSwitch ? Mismatch::UnknownSwitch : Mismatch::UnknownAddress};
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
            m_board.guessed(Guess::Kind::NicByPosition, m_matches[port].part, m_devices[port].name);
        }
    }

    /// `ports` are all of one kind, and all this NIC's.
    void assignCables(NicId nic, std::vector<DeviceId> ports)
    {
        std::vector<CableId> cables = watchedCables(m_cluster, nic);
        if (ports.size() == 1 && cables.size() == 1 && m_cluster.cables[cables.front()].endAt(nic).port.empty()) {
            m_matches[ports.front()].cables = std::move(cables);
            return;
        }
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
                m_board.guessed(Guess::Kind::CableByPosition, nic, m_devices[port].label());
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

    MatchBoard& m_board;
    const Cluster& m_cluster;
    const IdVector<DeviceId, Device>& m_devices;
    const PartIndex& m_index;
    IdVector<DeviceId, Match>& m_matches;
};

} // namespace

void matchPorts(MatchBoard& board)
{
    PortMatcher(board).run();
}

} // namespace faultmap
