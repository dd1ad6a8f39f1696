#include "model/review/nic_matching.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"

#include <set>
#include <utility>

namespace faultmap {
namespace {

/// The 3 of `nic3` and of `mlx5_3`.
std::string_view lastNumberOf(std::string_view name)
{
    return name.substr(name.find_last_not_of(decimalDigits) + 1);
}

/// The pairs of places in two lists that keep both orders and score most. A score of 0 forbids a pair.
template <class Score>
std::vector<std::pair<std::size_t, std::size_t>> bestAlignment(std::size_t rows, std::size_t columns, Score score)
{
    std::vector best(rows + 1, std::vector<std::int64_t>(columns + 1));
    for (std::size_t row = rows; row-- > 0;)
        for (std::size_t column = columns; column-- > 0;)
            best[row][column] = std::max(
                {best[row + 1][column], best[row][column + 1], best[row + 1][column + 1] + score(row, column)});

    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t row = 0, column = 0; row < rows && column < columns;) {
        const std::int64_t gain = score(row, column);
        if (gain > 0 && best[row][column] == best[row + 1][column + 1] + gain)
            pairs.emplace_back(row++, column++);
        else if (best[row][column] == best[row + 1][column])
            ++row;
        else
            ++column;
    }
    return pairs;
}

class NicMatcher {
public:
    NicMatcher(const Cluster& plan, const Cluster& found, MatchedDevices& matched)
        : m_plan(plan), m_found(found), m_matched(matched)
    {
        for (const NicId nic : plan.nics.ids())
            for (const SwitchId device : plan.switchesAt(nic))
                m_rolesServed.emplace(device, plan.nics[nic].role);
    }

    void match(HostId planned, HostId found)
    {
        bool namesAgree = false;
        for (const auto& [own, other] : slotsNamedAlike(planned, found)) {
            link(m_plan.hosts[planned].nics[own], m_found.hosts[found].nics[other]);
            namesAgree = namesAgree || m_plan.typeOf(planned).nics[own].role == NicRole::Compute;
        }
        for (const NicRole role : {NicRole::Compute, NicRole::Storage, NicRole::Frontend})
            matchInOrder(planned, found, role, namesAgree);
    }

private:
    using SlotPairs = std::vector<std::pair<std::size_t, std::size_t>>;

    struct Adapter {
        NicId id;
        std::string_view number;
        bool cabled = false;
        std::vector<SwitchId> switches; ///< Those that both clusters have, by their ids in the plan.
        std::string_view port;          ///< At the other end of its first cable.
    };

    static std::vector<std::string> namesOf(const NicSlot& slot)
    {
        std::vector<std::string> names{lowered(slot.name)};
        for (const std::string& alias : slot.aliases)
            names.push_back(lowered(alias));
        if (const std::optional<std::string> address = pciKey(slot.pci))
            names.push_back(*address);
        return names;
    }

    const SlotPairs& slotsNamedAlike(HostId planned, HostId found)
    {
        const auto [entry, isNew] = m_slotPairs.try_emplace({m_plan.hosts[planned].type, m_found.hosts[found].type});
        if (!isNew)
            return entry->second;
        std::map<std::string, std::size_t> slots;
        const std::vector<NicSlot>& others = m_found.typeOf(found).nics;
        for (std::size_t slot = 0; slot < others.size(); ++slot)
            for (const std::string& name : namesOf(others[slot]))
                slots.emplace(name, slot);
        const std::vector<NicSlot>& own = m_plan.typeOf(planned).nics;
        for (std::size_t slot = 0; slot < own.size(); ++slot)
            for (const std::string& name : namesOf(own[slot]))
                if (const auto other = slots.find(name); other != slots.end())
                    entry->second.emplace_back(slot, other->second);
        return entry->second;
    }

    void link(NicId planned, NicId found)
    {
        if (m_matched.inFound.nics[planned] || m_matched.inPlan.nics[found])
            return;
        m_matched.inFound.nics[planned] = found;
        m_matched.inPlan.nics[found] = planned;
    }

    Adapter describe(const Cluster& cluster, NicId nic, bool planned) const
    {
        Adapter adapter{.id = nic, .number = lastNumberOf(cluster.slotOf(nic).name)};
        for (const CableId id : cluster.cablesAt(nic)) {
            const Cable& cable = cluster.cables[id];
            const Part peer = cable.otherEnd(nic);
            if (!std::exchange(adapter.cabled, true))
                adapter.port = cable.endAt(peer).port;
            const auto device = peer.as<SwitchId>();
            if (const SwitchId other = (planned ? m_matched.inFound : m_matched.inPlan).of(device).as<SwitchId>())
                adapter.switches.push_back(planned ? device : other);
        }
        return adapter;
    }

    /// A dump leaves out the adapters that are down, and may hold those of other fabrics, so the switches that they
    /// lead to decide which to skip. They never change the order, or crossed cables would go unnoticed.
    void matchInOrder(HostId plannedHost, HostId foundHost, NicRole role, bool namesAgree)
    {
        std::vector<Adapter> planned;
        for (const NicId nic : m_plan.hosts[plannedHost].nics)
            if (m_plan.nics[nic].role == role && !m_matched.inFound.nics[nic])
                planned.push_back(describe(m_plan, nic, true));
        if (planned.empty())
            return;
        std::vector<Adapter> found;
        std::size_t ofThisRole = 0;
        for (const NicId nic : m_found.hosts[foundHost].nics) {
            if (m_matched.inPlan.nics[nic])
                continue;
            found.push_back(describe(m_found, nic, false));
            ofThisRole += m_found.nics[nic].role == role ? 1 : 0;
        }
        const bool blind = std::ranges::all_of(planned, [](const Adapter& one) { return one.switches.empty(); });

        const auto score = [&](std::size_t row, std::size_t column) -> std::int64_t {
            const Adapter& own = planned[row];
            const Adapter& other = found[column];
            const bool sameSwitch = std::ranges::find_first_of(own.switches, other.switches) != own.switches.end();
            const bool sameRole = m_found.nics[other.id].role == role;
            const bool sameFabric = std::ranges::any_of(other.switches, [&](SwitchId device) {
                return m_rolesServed.contains({device, role});
            });
            const bool inPlace = ofThisRole == planned.size() && row == column;
            // With other ids, names and switches on both sides, they are adapters of two fabrics.
            const bool bothIdentified = m_plan.externalIds.contains(own.id) && m_found.externalIds.contains(other.id);
            const bool unknownSwitch = !bothIdentified && own.switches.empty() && other.switches.empty() &&
                                       (inPlace || (blind && ofThisRole * 2 > planned.size()));
            if (!sameSwitch && (namesAgree || !(sameFabric || (sameRole && (!other.cabled || unknownSwitch)))))
                return 0;
            constexpr std::int64_t forAnyPair = 1 << 20;
            const bool samePort = sameSwitch && !own.port.empty() && own.port == other.port;
            return forAnyPair + (sameSwitch ? 4 : 0) + (samePort ? 2 : 0) + (own.number == other.number ? 1 : 0);
        };
        for (const auto& [row, column] : bestAlignment(planned.size(), found.size(), score))
            link(planned[row].id, found[column].id);
    }

    const Cluster& m_plan;
    const Cluster& m_found;
    MatchedDevices& m_matched;
    std::set<std::pair<SwitchId, NicRole>> m_rolesServed;
    std::map<std::pair<HostTypeId, HostTypeId>, SlotPairs> m_slotPairs;
};

} // namespace

void matchNics(const Cluster& plan, const Cluster& found, MatchedDevices& matched)
{
    NicMatcher matcher(plan, found, matched);
    for (const HostId host : plan.hosts.ids())
        if (const HostId other = matched.inFound.hosts[host])
            matcher.match(host, other);
}

} // namespace faultmap
