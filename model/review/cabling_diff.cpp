#include "model/review/cabling_diff.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

#include <bit>
#include <tuple>
#include <utility>

namespace faultmap {
namespace {

/// FDR is called 54G or 56G.
constexpr double sameSpeedWithin = 0.05;

/// The numbers in a port's name, so that `Eth1/01` is `Ethernet1/1`, and `swp3` is `3`.
std::string comparablePort(std::string_view port)
{
    std::string numbers;
    for (std::size_t at = port.find_first_of(decimalDigits); at != std::string_view::npos;) {
        const std::size_t end = std::min(port.find_first_not_of(decimalDigits, at), port.size());
        at = std::min(port.find_first_not_of('0', at), end - 1);
        numbers.append(port.substr(at, end - at)).push_back('/');
        at = port.find_first_of(decimalDigits, end);
    }
    return numbers.empty() ? lowered(port) : numbers;
}

/// For each switch, a bit for each count of numbers that its ports' names have.
IdVector<SwitchId, unsigned> portStylesOf(const Cluster& cluster)
{
    IdVector<SwitchId, unsigned> styles(cluster.switches.size());
    for (const Cable& cable : cluster.cables)
        for (const CableEnd* end : {&cable.from, &cable.to})
            if (const auto device = end->device.as<SwitchId>(); device && !end->port.empty())
                styles[device] |= 1U << std::min<std::ptrdiff_t>(std::ranges::count(comparablePort(end->port), '/'), 8);
    return styles;
}

/// A cable of either cluster, in the plan's terms.
struct ComparedCable {
    struct End {
        Part device;  ///< None if the plan lacks it.
        int port = 0; ///< 0 if it is unknown, or named in a way that the other cluster does not use.
    };

    CableId id;
    std::array<End, 2> ends; ///< The lower first: a NIC or an egress, then a leaf, and so on up.
    Speed speed;

    unsigned knownPorts() const { return (ends[0].port != 0 ? 1U : 0U) | (ends[1].port != 0 ? 2U : 0U); }
    bool joinsSwitches() const
    {
        return std::ranges::all_of(ends, [](const End& end) { return !end.device || end.device.as<SwitchId>(); });
    }
};

class CablingComparer {
public:
    CablingComparer(const Cluster& plan, const Cluster& found, const CablingOptions& options)
        : m_plan(plan), m_found(found), m_options(options), m_moved(plan.cables.size(), false)
    {
        MatchedDevices matched = matchDevices(plan, found);
        m_diff.inFound = std::move(matched.inFound);
        m_diff.inPlan = std::move(matched.inPlan);
        const auto any = [](const auto& ids) { return std::ranges::any_of(ids, [](auto id) { return bool(id); }); };
        m_diff.related = any(m_diff.inFound.hosts) || any(m_diff.inFound.switches);
        describeCables();
    }

    CablingDiff compare() &&
    {
        pairUnchanged();
        if (m_diff.related && m_plan.approximate != m_found.approximate) {
            listChangesOfHosts();
        } else {
            pairEgressesWithHosts();
            pairMoved();
            listChanges();
        }
        std::ranges::stable_sort(m_diff.changes, {}, &CableChange::kind);
        return std::move(m_diff);
    }

private:
    using Kind = CableChange::Kind;
    using Key = std::tuple<Part, int, Part, int, double>;
    using MaybeKey = std::optional<Key>;

    void describeCables()
    {
        const auto plannedStyles = portStylesOf(m_plan);
        const auto foundStyles = portStylesOf(m_found);
        std::unordered_map<std::string, int> ports;
        const auto endOf = [&](Part device, const std::string& port) -> ComparedCable::End {
            const auto planned = device.as<SwitchId>();
            const SwitchId found = planned ? m_diff.inFound.switches[planned] : SwitchId();
            if (port.empty() || !found || (plannedStyles[planned] & foundStyles[found]) == 0)
                return {device};
            return {device, ports.emplace(comparablePort(port), std::ssize(ports) + 1).first->second};
        };
        const auto heightOf = [&](const ComparedCable::End& end) {
            const auto device = end.device.as<SwitchId>();
            return std::tuple(!end.device, device ? static_cast<int>(m_plan.switches[device].tier) : -1, end.device,
                              end.port);
        };
        const auto describe = [&](CableId id, const Cable& cable, Part from, Part to) {
            ComparedCable compared{id, {endOf(from, cable.from.port), endOf(to, cable.to.port)}, cable.speed};
            if (heightOf(compared.ends[1]) < heightOf(compared.ends[0]))
                std::swap(compared.ends[0], compared.ends[1]);
            return compared;
        };
        for (const CableId id : m_plan.cables.ids()) {
            const Cable& cable = m_plan.cables[id];
            m_planned.push_back(describe(id, cable, cable.from.device, cable.to.device));
        }
        for (const CableId id : m_found.cables.ids()) {
            const Cable& cable = m_found.cables[id];
            m_seen.push_back(
                describe(id, cable, m_diff.inPlan.of(cable.from.device), m_diff.inPlan.of(cable.to.device)));
        }
    }

    /// Pairs, in their order, the cables that are left and have equal keys.
    template <class PlannedKey, class FoundKey>
    void pairBy(PlannedKey plannedKey, FoundKey foundKey, bool moved)
    {
        std::multimap<Key, CableId> waiting;
        for (const ComparedCable& cable : m_planned)
            if (const MaybeKey key = plannedKey(cable))
                waiting.emplace(*key, cable.id);
        if (waiting.empty())
            return;
        for (const ComparedCable& cable : m_seen) {
            const MaybeKey key = foundKey(cable);
            const auto planned = key ? waiting.lower_bound(*key) : waiting.end();
            if (!key || planned == waiting.end() || planned->first != *key)
                continue;
            m_diff.inFound.cables[planned->second] = cable.id;
            m_diff.inPlan.cables[cable.id] = planned->second;
            m_moved[planned->second] = moved;
            waiting.erase(planned);
        }
        std::erase_if(m_planned, [&](const ComparedCable& cable) { return bool(m_diff.inFound.cables[cable.id]); });
        std::erase_if(m_seen, [&](const ComparedCable& cable) { return bool(m_diff.inPlan.cables[cable.id]); });
    }

    static Key keyOfEnds(const ComparedCable& cable, unsigned ports, bool withSpeed)
    {
        return {cable.ends[0].device, (ports & 1U) != 0 ? cable.ends[0].port : 0, cable.ends[1].device,
                (ports & 2U) != 0 ? cable.ends[1].port : 0, withSpeed ? cable.speed.gbps() : 0};
    }

    /// The same devices, and the same ports as far as both name them. Among parallel cables, equal speeds go first.
    void pairUnchanged()
    {
        const auto portsKnownIn = [](const std::vector<ComparedCable>& cables) {
            std::array<bool, 4> known{};
            for (const ComparedCable& cable : cables)
                known[cable.knownPorts()] = true;
            return known;
        };
        const std::array<bool, 4> inPlan = portsKnownIn(m_planned);
        const std::array<bool, 4> inFound = portsKnownIn(m_seen);
        for (const int shared : {2, 1, 0})
            for (const bool withSpeed : {true, false})
                for (const unsigned planned : {3U, 2U, 1U, 0U})
                    for (const unsigned found : {3U, 2U, 1U, 0U}) {
                        const auto keyIf = [=](unsigned known) {
                            return [=](const ComparedCable& cable) {
                                return cable.knownPorts() == known ? keyOfEnds(cable, planned & found, withSpeed)
                                                                   : MaybeKey();
                            };
                        };
                        if (inPlan[planned] && inFound[found] && std::popcount(planned & found) == shared)
                            pairBy(keyIf(planned), keyIf(found), false);
                    }
    }

    /// A dump shows a storage system's gateway as a host.
    void pairEgressesWithHosts()
    {
        if (!m_found.egresses.empty())
            return;
        const auto isUnknownHost = [&](Part device) {
            const auto nic = device.as<NicId>();
            return nic && !m_diff.inPlan.hosts[m_found.nics[nic].host];
        };
        for (const bool withPort : {true, false}) {
            const auto keyAt = [=](const ComparedCable::End& end) {
                return MaybeKey({end.device, withPort ? end.port : 0, {}, 0, 0});
            };
            pairBy(
                [&](const ComparedCable& cable) {
                    const bool toEgress = cable.ends[0].device.kind() == PartKind::Egress;
                    return toEgress && (withPort || cable.ends[1].port == 0) ? keyAt(cable.ends[1]) : MaybeKey();
                },
                [&](const ComparedCable& cable) {
                    const Cable& found = m_found.cables[cable.id];
                    return isUnknownHost(found.from.device) || isUnknownHost(found.to.device) ? keyAt(cable.ends[0])
                                                                                              : MaybeKey();
                },
                false);
        }
    }

    /// A NIC's cable is moved only if that NIC still has it, whatever else is now on the switch's port.
    void pairMoved()
    {
        for (const unsigned ports : {1U, 2U, 0U}) {
            const auto sameDevices = [=](const ComparedCable& cable) {
                return (cable.knownPorts() & ports) == ports ? keyOfEnds(cable, ports, false) : MaybeKey();
            };
            pairBy(sameDevices, sameDevices, true);
        }
        const auto sameNic = [](const ComparedCable& cable) {
            return cable.joinsSwitches() ? MaybeKey() : Key{cable.ends[0].device, 0, {}, 0, 0};
        };
        pairBy(sameNic, sameNic, true);

        const auto plannedUplink = [&](const ComparedCable& cable) {
            return cable.joinsSwitches() && m_diff.inFound.of(cable.ends[0].device) &&
                   m_diff.inFound.of(cable.ends[1].device);
        };
        const auto foundUplink = [&](const ComparedCable& cable) {
            const Cable& found = m_found.cables[cable.id];
            return found.from.device.as<SwitchId>() && found.to.device.as<SwitchId>();
        };
        const auto atPort = [](auto isUplink, std::size_t end) {
            return [=](const ComparedCable& cable) {
                const auto [device, port] = cable.ends[end];
                return isUplink(cable) && port != 0 ? Key{device, port, {}, 0, 0} : MaybeKey();
            };
        };
        for (const std::size_t planned : {0, 1})
            for (const std::size_t found : {0, 1})
                pairBy(atPort(plannedUplink, planned), atPort(foundUplink, found), true);
        const auto fromLowerSwitch = [](auto isUplink) {
            return [=](const ComparedCable& cable) {
                const auto [device, port] = cable.ends[0];
                return isUplink(cable) && device && port == 0 ? Key{device, 0, {}, 0, 0} : MaybeKey();
            };
        };
        pairBy(fromLowerSwitch(plannedUplink), fromLowerSwitch(foundUplink), true);
    }

    /// For each device of the plan, whether the other cluster shows anything of its fabric. Hosts join no fabrics.
    std::vector<bool> devicesOfSeenFabrics() const
    {
        DisjointSets fabrics(m_plan.deviceCount());
        for (const Cable& cable : m_plan.cables)
            if (cable.transit || !cable.from.device.as<SwitchId>() || !cable.to.device.as<SwitchId>())
                fabrics.join(m_plan.deviceIndex(cable.from.device), m_plan.deviceIndex(cable.to.device));
        std::vector<bool> seen(m_plan.deviceCount());
        for (const SwitchId device : m_plan.switches.ids())
            if (m_diff.inFound.switches[device])
                seen[fabrics.find(m_plan.deviceIndex(device))] = true;
        for (const NicId nic : m_plan.nics.ids())
            if (const NicId found = m_diff.inFound.nics[nic];
                found && (m_found.isCabled(found) || m_plan.nics[nic].role == NicRole::Compute))
                seen[fabrics.find(m_plan.deviceIndex(nic))] = true;
        for (std::size_t device = 0; device < seen.size(); ++device)
            seen[device] = seen[fabrics.find(device)];
        return seen;
    }

    void listChanges()
    {
        const std::vector<bool> seen = devicesOfSeenFabrics();
        const bool showsAll = m_options.foundIsWhole || !m_diff.related;
        for (const ComparedCable& cable : m_planned) {
            if (showsAll ||
                (seen[m_plan.deviceIndex(cable.ends[0].device)] && seen[m_plan.deviceIndex(cable.ends[1].device)]))
                m_diff.changes.push_back({Kind::Missing, cable.id, {}});
            else
                m_diff.unseen.push_back(cable.id);
        }
        for (const ComparedCable& cable : m_seen)
            m_diff.changes.push_back({Kind::Extra, {}, cable.id});

        IdVector<CableId, bool> assumed(m_plan.cables.size(), m_plan.approximate);
        for (const CableId cable : m_options.assumedInPlan)
            assumed[cable] = true;
        for (const CableId cable : m_options.assumedInFound)
            if (const CableId planned = m_diff.inPlan.cables[cable])
                assumed[planned] = true;
        for (const CableId planned : m_plan.cables.ids()) {
            const CableId found = m_diff.inFound.cables[planned];
            if (m_moved[planned])
                m_diff.changes.push_back({Kind::Moved, planned, found});
            if (!found || assumed[planned])
                continue;
            const Speed before = m_plan.cables[planned].speed;
            const Speed after = m_found.cables[found].speed;
            if (std::min(before, after) < std::max(before, after) * (1 - sameSpeedWithin))
                m_diff.changes.push_back({after < before ? Kind::Slower : Kind::Faster, planned, found});
        }
    }

    /// The GPU host whose compute NIC a cable serves, if any.
    static HostId gpuHostOf(const Cluster& cluster, CableId id)
    {
        for (const Part device : {cluster.cables[id].from.device, cluster.cables[id].to.device})
            if (const auto nic = device.as<NicId>();
                nic && cluster.nics[nic].rail && !cluster.hosts[cluster.nics[nic].host].gpus.empty())
                return cluster.nics[nic].host;
        return {};
    }

    /// A scheduler's tree tells which GPU hosts there are, but not their NICs, ports, speeds or real switches.
    void listChangesOfHosts()
    {
        for (const CableId cable : m_plan.cables.ids()) {
            if (const HostId host = gpuHostOf(m_plan, cable); host && !m_diff.inFound.hosts[host])
                m_diff.changes.push_back({Kind::Missing, cable, {}});
            else
                m_diff.unseen.push_back(cable);
        }
        for (const ComparedCable& cable : m_seen)
            if (const HostId host = gpuHostOf(m_found, cable.id); host && !m_diff.inPlan.hosts[host])
                m_diff.changes.push_back({Kind::Extra, {}, cable.id});
    }

    const Cluster& m_plan;
    const Cluster& m_found;
    const CablingOptions& m_options;
    CablingDiff m_diff;
    IdVector<CableId, bool> m_moved;
    // The cables that have no counterpart yet.
    std::vector<ComparedCable> m_planned;
    std::vector<ComparedCable> m_seen;
};

} // namespace

std::size_t CablingDiff::count(CableChange::Kind kind) const
{
    return std::ranges::count(changes, kind, &CableChange::kind);
}

CablingDiff compareCabling(const Cluster& plan, const Cluster& found, const CablingOptions& options)
{
    return CablingComparer(plan, found, options).compare();
}

} // namespace faultmap
