#include "model/review/counterparts.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/health/identity.h"
#include "model/review/nic_matching.h"

namespace faultmap {
namespace {

Counterparts noCounterparts(const Cluster& cluster)
{
    return {IdVector<HostId, HostId>(cluster.hosts.size()), IdVector<NicId, NicId>(cluster.nics.size()),
            IdVector<SwitchId, SwitchId>(cluster.switches.size()), IdVector<CableId, CableId>(cluster.cables.size()),
            IdVector<EgressId, EgressId>(cluster.egresses.size())};
}

/// The part that each key belongs to; none if several parts have it.
class PartsByKey {
public:
    void add(std::string key, Part part)
    {
        if (const auto [entry, isNew] = m_parts.emplace(std::move(key), part); !isNew && entry->second != part)
            entry->second = {};
    }

    /// The parts of one kind, here and there, that have a key to themselves. In the order of the keys.
    std::vector<std::pair<Part, Part>> sharedWith(const PartsByKey& others) const
    {
        std::vector<std::pair<Part, Part>> pairs;
        for (const auto& [key, part] : m_parts)
            if (const auto other = others.m_parts.find(key);
                part && other != others.m_parts.end() && other->second && other->second.kind() == part.kind())
                pairs.emplace_back(part, other->second);
        return pairs;
    }

private:
    std::map<std::string, Part> m_parts;
};

PartsByKey partsByLastingId(const Cluster& cluster)
{
    // A LID is handed out afresh by the subnet manager.
    constexpr std::size_t longestLid = std::string_view("0xffff").size();
    PartsByKey parts;
    for (const auto& [part, ids] : cluster.externalIds)
        for (const std::string& id : ids)
            if (std::string key = uniqueIdKey(id); id.size() > longestLid && !key.empty() && !key.starts_with("lid"))
                parts.add(std::move(key), part);
    return parts;
}

enum class NameLikeness : std::uint8_t { Exact, AliasOrCase, WithoutDomain };

template <class IdType, class Device>
PartsByKey unmatchedByName(const IdVector<IdType, Device>& devices, const Counterparts& matched, NameLikeness likeness)
{
    PartsByKey parts;
    for (const IdType id : devices.ids()) {
        if (matched.of(id))
            continue;
        if (likeness == NameLikeness::Exact) {
            parts.add(devices[id].name, id);
            continue;
        }
        std::vector<std::string> names = devices[id].aliases;
        names.push_back(devices[id].name);
        for (const std::string& name : names) {
            const std::string key = lowered(name);
            parts.add(likeness == NameLikeness::WithoutDomain ? std::string(withoutDomain(key)) : key, id);
        }
    }
    return parts;
}

class DeviceMatcher {
public:
    DeviceMatcher(const Cluster& plan, const Cluster& found)
        : m_plan(plan), m_found(found), m_matched{noCounterparts(plan), noCounterparts(found)}
    {
    }

    MatchedDevices match() &&
    {
        const auto sameId = partsByLastingId(m_plan).sharedWith(partsByLastingId(m_found));
        matchByIds(sameId);
        for (const auto likeness : {NameLikeness::Exact, NameLikeness::AliasOrCase, NameLikeness::WithoutDomain}) {
            matchByName(m_plan.hosts, m_found.hosts, likeness);
            matchByName(m_plan.switches, m_found.switches, likeness);
        }
        matchEgresses();
        for (const auto& [planned, found] : sameId)
            if (planned.kind() == PartKind::Nic &&
                m_matched.inFound.hosts[m_plan.hostOf(planned)] == m_found.hostOf(found))
                link(planned, found);
        matchNics(m_plan, m_found, m_matched);
        // A scheduler's switch may stand for many real ones.
        if (m_plan.approximate == m_found.approximate)
            matchSwitchesByNeighbours();
        return std::move(m_matched);
    }

private:
    using Votes = std::map<std::pair<Part, Part>, std::size_t>;

    bool link(Part planned, Part found)
    {
        if (m_matched.inFound.of(planned) || m_matched.inPlan.of(found))
            return false;
        const auto note = [&]<class IdType>(IdVector<IdType, IdType> Counterparts::*list) {
            if (const auto own = planned.as<IdType>()) {
                (m_matched.inFound.*list)[own] = found.as<IdType>();
                (m_matched.inPlan.*list)[found.as<IdType>()] = own;
            }
        };
        note(&Counterparts::hosts);
        note(&Counterparts::nics);
        note(&Counterparts::switches);
        note(&Counterparts::egresses);
        return true;
    }

    /// Returns the plan's parts that were matched.
    std::vector<Part> linkMostVoted(const Votes& votes)
    {
        std::vector<std::pair<std::pair<Part, Part>, std::size_t>> ranked(votes.begin(), votes.end());
        std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.second > b.second; });
        std::vector<Part> linked;
        for (const auto& [pair, count] : ranked)
            if (link(pair.first, pair.second))
                linked.push_back(pair.first);
        return linked;
    }

    /// An adapter may have been taken to another host, so a host goes with most of its ids, and its name counts too.
    void matchByIds(const std::vector<std::pair<Part, Part>>& sameId)
    {
        Votes votes;
        for (const auto& [planned, found] : sameId) {
            if (planned.kind() == PartKind::Switch)
                link(planned, found);
            else if (const HostId host = m_plan.hostOf(planned))
                ++votes[{host, m_found.hostOf(found)}];
        }
        std::erase_if(votes, [&](const auto& vote) {
            const Host& planned = m_plan.hosts[vote.first.first.template as<HostId>()];
            const Host& found = m_found.hosts[vote.first.second.template as<HostId>()];
            const bool nameIsTaken =
                m_found.partsByName.contains(planned.name) || m_plan.partsByName.contains(found.name);
            return planned.name != found.name && nameIsTaken && vote.second * 2 <= planned.nics.size();
        });
        linkMostVoted(votes);
    }

    template <class Devices>
    void matchByName(const Devices& planned, const Devices& found, NameLikeness likeness)
    {
        for (const auto& [own, other] : unmatchedByName(planned, m_matched.inFound, likeness)
                                            .sharedWith(unmatchedByName(found, m_matched.inPlan, likeness)))
            link(own, other);
    }

    void matchEgresses()
    {
        const auto byReference = [](const Cluster& cluster) {
            PartsByKey parts;
            for (const EgressId egress : cluster.egresses.ids())
                parts.add(referenceTo(cluster, egress), egress);
            return parts;
        };
        for (const auto& [own, other] : byReference(m_plan).sharedWith(byReference(m_found)))
            link(own, other);
    }

    static std::map<Part, std::size_t> cablesByNeighbour(const Cluster& cluster, Part device)
    {
        std::map<Part, std::size_t> counts;
        for (const CableId cable : cluster.cablesAt(device))
            ++counts[cluster.cables[cable].otherEnd(device)];
        return counts;
    }

    /// How many cables from `planned` and from its counterpart lead to each pair of unmatched switches.
    void voteForNeighbours(Part planned, Votes& cables, Votes& ports) const
    {
        const auto unmatchedAt = [](const Cluster& cluster, const Counterparts& matched, Part device) {
            std::map<Part, std::size_t> counts = cablesByNeighbour(cluster, device);
            std::erase_if(
                counts, [&](const auto& one) { return one.first.kind() != PartKind::Switch || matched.of(one.first); });
            return counts;
        };
        const auto own = unmatchedAt(m_plan, m_matched.inFound, planned);
        if (own.empty())
            return;
        const Part found = m_matched.inFound.of(planned);
        const auto others = unmatchedAt(m_found, m_matched.inPlan, found);
        // Beyond any real switch's ports, the pairs would be too many to count.
        constexpr std::size_t mostPairs = 1 << 16;
        if (own.size() * others.size() > mostPairs)
            return;
        for (const auto& [a, ownCount] : own)
            for (const auto& [b, otherCount] : others)
                cables[{a, b}] += std::min(ownCount, otherCount);

        std::map<std::string_view, Part> peerAtPort;
        for (const CableId id : m_plan.cablesAt(planned))
            peerAtPort[m_plan.cables[id].endAt(planned).port] = m_plan.cables[id].otherEnd(planned);
        for (const CableId id : m_found.cablesAt(found)) {
            const Cable& cable = m_found.cables[id];
            if (const auto peer = peerAtPort.find(cable.endAt(found).port);
                peer != peerAtPort.end() && !peer->first.empty())
                ++ports[{peer->second, cable.otherEnd(found)}];
        }
    }

    /// Unmanaged switches have no names. Tier by tier, one is taken for the planned switch whose place it fills.
    void matchSwitchesByNeighbours()
    {
        std::vector<Part> known;
        for (const NicId nic : m_plan.nics.ids())
            if (m_matched.inFound.nics[nic])
                known.emplace_back(nic);
        for (const SwitchId device : m_plan.switches.ids())
            if (m_matched.inFound.switches[device])
                known.emplace_back(device);

        Votes cables;
        Votes ports;
        for (int round = 0; round < mostRounds && !known.empty(); ++round) {
            for (const Part device : known)
                voteForNeighbours(device, cables, ports);
            std::erase_if(cables, [&](const auto& vote) {
                return m_matched.inFound.of(vote.first.first) || m_matched.inPlan.of(vote.first.second);
            });
            PartMap<std::size_t> planned = cablesToMatched(m_plan, m_matched.inFound);
            PartMap<std::size_t> found = cablesToMatched(m_found, m_matched.inPlan);
            Votes likely;
            for (const auto& [pair, count] : cables)
                if (count * 2 > std::max(planned[pair.first], found[pair.second]))
                    likely[pair] = count + (ports.contains(pair) ? ports.at(pair) : 0);
            known = linkMostVoted(likely);
        }
    }

    static PartMap<std::size_t> cablesToMatched(const Cluster& cluster, const Counterparts& matched)
    {
        PartMap<std::size_t> counts(cluster, 0);
        for (const Cable& cable : cluster.cables) {
            counts[cable.from.device] += matched.of(cable.to.device) ? 1 : 0;
            counts[cable.to.device] += matched.of(cable.from.device) ? 1 : 0;
        }
        return counts;
    }

    static constexpr int mostRounds = 8; ///< More than any fabric has tiers.

    const Cluster& m_plan;
    const Cluster& m_found;
    MatchedDevices m_matched;
};

} // namespace

Part Counterparts::of(Part part) const
{
    switch (part.kind()) {
    case PartKind::Host:
        return hosts[part.as<HostId>()];
    case PartKind::Nic:
        return nics[part.as<NicId>()];
    case PartKind::Switch:
        return switches[part.as<SwitchId>()];
    case PartKind::Cable:
        return cables[part.as<CableId>()];
    case PartKind::Egress:
        return egresses[part.as<EgressId>()];
    default:
        return {};
    }
}

MatchedDevices matchDevices(const Cluster& plan, const Cluster& found)
{
    return DeviceMatcher(plan, found).match();
}

} // namespace faultmap
