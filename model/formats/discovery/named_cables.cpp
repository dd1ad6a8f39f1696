#include "model/cluster/algorithms.h"
#include "model/formats/discovery/joining.h"
#include "model/formats/discovery/name_hints.h"

namespace faultmap {
namespace {

/// One file's word on a cable, or the sum of several.
struct CableReport : KnownCable {
    SourceLocation where;
    std::array<bool, 2> hearsay{}; ///< The port's own device may call it something else.
    bool inSubnet = false;
    const Discovery* lastSeenIn = nullptr;

    CableReport reversed() const
    {
        CableReport other = *this;
        std::swap(other.devices[0], other.devices[1]);
        std::swap(other.ports[0], other.ports[1]);
        std::swap(other.hearsay[0], other.hearsay[1]);
        return other;
    }
};

/// As LLDP's is: it knows its own ports, and of the far ones only what they announce.
bool isOneDevicesView(const Discovery& file)
{
    return std::ranges::all_of(file.namedCables,
                               [&](const NamedCable& cable) { return cable.a.device == file.namedCables[0].a.device; });
}

class NamedCableJoiner {
public:
    NamedCableJoiner(const KnownDevices& known, Discovery& fabric) : m_known(known), m_fabric(fabric) {}

    void addSubnets(std::span<const Discovery> files)
    {
        const auto dumps = std::ranges::count_if(files, [](const Discovery& file) { return !file.cables.empty(); });
        const auto dump = std::ranges::find_if(files, [](const Discovery& file) { return !file.cables.empty(); });
        for (const FoundCable& cable : m_fabric.cables) {
            CableReport report{{.speed = cable.speed}, {}, {true, true}, true};
            report.where = dumps == 1 ? SourceLocation{dump->path, cable.line} : placeAmong(files, cable);
            for (const int side : {0, 1})
                std::tie(report.devices[side], report.ports[side]) = namedEnd(side == 0 ? cable.a : cable.b);
            keep(std::move(report));
        }
    }

    void add(const Discovery& file)
    {
        const bool oneView = isOneDevicesView(file);
        std::vector<CableReport> unmatched;
        for (const NamedCable& cable : file.namedCables) {
            CableReport report{{{m_known.find(cable.a.device), m_known.find(cable.b.device)},
                                {cable.a.port, cable.b.port},
                                cable.speed,
                                cable.transit},
                               {file.path, cable.line},
                               {false, oneView},
                               false,
                               &file};
            if (report.devices[0] && report.devices[1] && !matchByPort(report))
                unmatched.push_back(std::move(report));
        }
        // Only now, so that a cable without ports cannot take the place of one with them.
        for (CableReport& report : unmatched)
            if (!matchByPort(report) && !matchByDevices(report))
                keep(std::move(report));
    }

    std::vector<KnownCable> result() const
    {
        std::vector<KnownCable> cables;
        for (const CableReport& report : m_cables)
            if (!report.inSubnet)
                cables.push_back(static_cast<const KnownCable&>(report));
        return cables;
    }

private:
    using DevicePair = std::pair<KnownId, KnownId>;

    /// The first dump with the cable's switch.
    SourceLocation placeAmong(std::span<const Discovery> files, const FoundCable& cable)
    {
        if (m_dumpOfSwitch.empty())
            for (const Discovery& file : files)
                for (const FoundSwitch& device : file.switches)
                    m_dumpOfSwitch.emplace(device.identity, &file);
        for (const FoundEnd* end : {&cable.a, &cable.b})
            if (const auto* id = std::get_if<FoundSwitchId>(&end->device))
                return {m_dumpOfSwitch.at(m_fabric.switches[*id].identity)->path, cable.line};
        return {};
    }

    std::pair<KnownId, std::string> namedEnd(const FoundEnd& end) const
    {
        if (const auto* id = std::get_if<FoundSwitchId>(&end.device)) {
            const KnownId device = m_known.find(m_fabric.switches[*id].name);
            return {device && m_known[device].asSwitch == *id ? device : KnownId(), end.port};
        }
        const FoundNic& nic = m_fabric.nics[std::get<FoundNicId>(end.device)];
        return {m_known.find(nic.host), nic.port > 1 ? nic.adapter + "-p" + std::to_string(nic.port) : nic.adapter};
    }

    void keep(CableReport report)
    {
        const std::size_t index = m_cables.size();
        for (const int side : {0, 1})
            if (report.devices[side] && !report.ports[side].empty())
                m_cableAt.emplace(std::pair(report.devices[side], portKey(report.ports[side])), index);
        const DevicePair pair = std::minmax(report.devices[0], report.devices[1]);
        if (isVague(report, 0) || isVague(report, 1))
            m_vague[pair].push_back(index);
        m_between[pair].push_back(index);
        m_cables.push_back(std::move(report));
    }

    static bool isVague(const CableReport& report, int side)
    {
        return report.hearsay[side] || report.ports[side].empty();
    }

    static bool isSamePort(const CableReport& a, const CableReport& b, int side)
    {
        return a.devices[side] == b.devices[side] && portKey(a.ports[side]) == portKey(b.ports[side]);
    }

    /// Whether the ports at that side may be one. Two names of one style, such as swp1 and swp2, are two ports.
    static bool mayBeSamePort(const CableReport& a, const CableReport& b, int side)
    {
        if (a.devices[side] != b.devices[side])
            return false;
        if (a.ports[side].empty() || b.ports[side].empty() || isSamePort(a, b, side))
            return true;
        return (a.hearsay[side] || b.hearsay[side]) &&
               nameFamily(portKey(a.ports[side])) != nameFamily(portKey(b.ports[side]));
    }

    bool matchByPort(const CableReport& said)
    {
        for (const int side : {0, 1}) {
            const auto at = m_cableAt.find({said.devices[side], portKey(said.ports[side])});
            if (at == m_cableAt.end())
                continue;
            CableReport& kept = m_cables[at->second];
            const bool aligned = isSamePort(kept, said, side);
            const CableReport report = aligned ? said : said.reversed();
            const int far = aligned ? 1 - side : side;
            if (mayBeSamePort(kept, report, far))
                absorb(at->second, report);
            else if (kept.transit || report.transit) // A management port sees many neighbours through a plain switch.
                warn(report,
                     Message("%1 is cabled to %2 here, but to %3 in %4, which is kept", spellEnd(report, 1 - far),
                             spellEnd(report, far), spellEnd(kept, far), spellPlace(kept.where)));
            return true;
        }
        return false;
    }

    /// Each earlier cable between the two devices answers for one cable of a file.
    bool matchByDevices(const CableReport& said)
    {
        constexpr std::size_t mostTries = 1024;
        const DevicePair pair = std::minmax(said.devices[0], said.devices[1]);
        const std::vector<std::size_t>& candidates = (isVague(said, 0) || isVague(said, 1) ? m_between : m_vague)[pair];
        for (std::size_t tried = 0; tried < std::min(candidates.size(), mostTries); ++tried) {
            const CableReport& kept = m_cables[candidates[tried]];
            if (kept.lastSeenIn == said.lastSeenIn)
                continue;
            const CableReport report = kept.devices[0] == said.devices[0] ? said : said.reversed();
            if (mayBeSamePort(kept, report, 0) && mayBeSamePort(kept, report, 1)) {
                absorb(candidates[tried], report);
                return true;
            }
        }
        return false;
    }

    void absorb(std::size_t index, const CableReport& report)
    {
        CableReport& kept = m_cables[index];
        kept.lastSeenIn = report.lastSeenIn;
        kept.transit = kept.transit && report.transit;
        for (const int side : {0, 1}) {
            if (kept.inSubnet || !isVague(kept, side) || report.ports[side].empty() ||
                (report.hearsay[side] && !kept.ports[side].empty()))
                continue;
            if (m_cableAt.try_emplace({kept.devices[side], portKey(report.ports[side])}, index).first->second != index)
                continue;
            if (!isSamePort(kept, report, side))
                m_cableAt.erase({kept.devices[side], portKey(kept.ports[side])});
            kept.ports[side] = report.ports[side];
            kept.hearsay[side] = report.hearsay[side];
        }
        if (!kept.speed)
            kept.speed = report.speed;
        else if (report.speed && *report.speed != *kept.speed)
            warn(report, Message("the cable at %1 runs at %2 here, but at %3 in %4, which is kept", spellEnd(kept, 0),
                                 spell(*report.speed), spell(*kept.speed), spellPlace(kept.where)));
    }

    std::string spellEnd(const CableReport& report, int side) const
    {
        const std::string device = report.devices[side] ? m_known[report.devices[side]].name : "?";
        return report.ports[side].empty() ? device : device + ':' + report.ports[side];
    }

    void warn(const CableReport& report, Message message)
    {
        m_fabric.diagnostics.push_back({Diagnostic::Level::Warning, report.where, std::move(message)});
    }

    const KnownDevices& m_known;
    Discovery& m_fabric;
    std::vector<CableReport> m_cables;
    std::map<std::pair<KnownId, std::string>, std::size_t> m_cableAt;
    std::map<DevicePair, std::vector<std::size_t>> m_between;
    std::map<DevicePair, std::vector<std::size_t>> m_vague;
    std::unordered_map<std::string, const Discovery*> m_dumpOfSwitch;
};

} // namespace

std::vector<KnownCable> joinNamedCables(std::span<const Discovery> files, const KnownDevices& known, Discovery& fabric)
{
    if (std::ranges::all_of(files, [](const Discovery& file) { return file.namedCables.empty(); }))
        return {};
    NamedCableJoiner joiner(known, fabric);
    joiner.addSubnets(files);
    for (const Discovery& file : files)
        joiner.add(file);
    return joiner.result();
}

void addKnownCables(std::span<const KnownCable> cables, KnownDevices& known, Discovery& fabric)
{
    std::map<KnownId, int> unnamedNics;
    const auto endAt = [&](KnownId id, const std::string& port) -> FoundEnd {
        KnownDevice& device = known[id];
        device.cabled = true;
        if (device.role == DeviceRole::Host) {
            const std::string adapter = port.empty() ? "nic" + std::to_string(unnamedNics[id]++) : port;
            return {fabric.nics.add({.host = device.name, .adapter = adapter})};
        }
        if (!device.asSwitch)
            device.asSwitch = fabric.switches.add({.name = device.name});
        return {device.asSwitch, port};
    };
    for (const KnownCable& cable : cables) {
        // A host sees itself through its virtual functions.
        if (cable.devices[0] == cable.devices[1] && known[cable.devices[0]].role == DeviceRole::Host)
            continue;
        fabric.cables.push_back({endAt(cable.devices[0], cable.ports[0]), endAt(cable.devices[1], cable.ports[1]),
                                 cable.speed, cable.transit});
    }
}

KnownNeighbours neighboursOver(std::span<const KnownCable> cables, const KnownDevices& known)
{
    KnownNeighbours neighbours(known.size());
    for (const KnownCable& cable : cables)
        if (cable.transit && cable.devices[0] != cable.devices[1])
            for (const int side : {0, 1})
                neighbours[cable.devices[side]].push_back(cable.devices[1 - side]);
    for (std::vector<KnownId>& list : neighbours)
        sortUnique(list);
    return neighbours;
}

IdVector<KnownId, int> hopsFromHosts(const KnownNeighbours& neighbours, const KnownDevices& known)
{
    IdVector<KnownId, int> hops(known.size(), -1);
    std::vector<KnownId> queue;
    for (const KnownId id : known.ids()) {
        if (known[id].role == DeviceRole::Host) {
            hops[id] = 0;
            queue.push_back(id);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const KnownId peer : neighbours[queue[next]]) {
            if (hops[peer] < 0) {
                hops[peer] = hops[queue[next]] + 1;
                queue.push_back(peer);
            }
        }
    }
    return hops;
}

} // namespace faultmap
