#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/review/rules/fabric_levels.h"
#include "model/review/rules/inquiry.h"

#include <tuple>
#include <unordered_set>

namespace faultmap::rules {
namespace {

using CablesAt = breach::CablesLacking::At;

/// The cables of one NIC, a switch's uplinks, or the like: what is compared with its peers.
struct CableSet {
    std::vector<Part> owners;
    std::vector<CableId> cables;
    std::size_t row = 0;
    Speed load; ///< Of a switch's downlinks.
};

/// The most that at least half reach, so that a fault in every second one is still found.
template <class T>
T usualAmong(std::vector<T> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

class CableAudit {
public:
    explicit CableAudit(Inquiry& inquiry)
        : m_inquiry(inquiry), m_cluster(inquiry.cluster), m_levels(levelsOf(m_cluster)),
          m_workBelow(m_cluster.switches.size())
    {
    }

    void run()
    {
        compareNics();
        compareEgresses();
        compareUplinks();
        compareInsideGroups();
        compareBetweenGroups();
        for (const Rule rule : {Rule::SlowCable, Rule::MissingCable}) {
            if (m_applied)
                m_inquiry.skipSome(rule, Reason::NoPeers, m_peerless, true);
            else
                m_inquiry.skip(rule, Reason::NoPeers);
        }
    }

private:
    struct Norm {
        std::size_t count = 0;
        Speed speed; ///< Of one cable.
        Speed total;
        Speed load;
    };

    std::vector<CableId> transitCablesAt(Part device) const
    {
        std::vector<CableId> cables;
        for (const CableId id : m_cluster.cablesAt(device))
            if (m_cluster.cables[id].transit)
                cables.push_back(id);
        return cables;
    }

    void compareNics()
    {
        IdVector<HostTypeId, std::vector<HostId>> byType(m_cluster.hostTypes.size());
        for (const HostId host : m_cluster.hosts.ids())
            byType[m_cluster.hosts[host].type].push_back(host);
        std::size_t rows = 0;
        for (const HostTypeId type : byType.ids()) {
            if (byType[type].size() == 1 && m_cluster.hostTypes[type].gpus > 0)
                m_peerless.emplace_back(byType[type].front());
            for (std::size_t slot = 0; slot < m_cluster.hostTypes[type].nics.size(); ++slot) {
                std::vector<CableSet> peers;
                for (const HostId host : byType[type]) {
                    const NicId nic = m_cluster.hosts[host].nics[slot];
                    peers.push_back({{nic}, transitCablesAt(nic), rows});
                }
                compare(peers, CablesAt::Nic);
            }
            ++rows;
        }
    }

    void compareEgresses()
    {
        for (const StorageId id : m_cluster.storage.ids()) {
            std::map<Speed, std::vector<CableSet>> bySpeed;
            for (const EgressId egress : m_cluster.storage[id].egresses)
                bySpeed[m_cluster.egresses[egress].speed].push_back(
                    {{egress}, transitCablesAt(egress), m_cluster.hostTypes.size() + id.index()});
            for (const auto& [speed, peers] : bySpeed)
                compare(peers, CablesAt::Nic);
        }
    }

    /// A switch's peers are those of its tier and block. One that has no uplink at all is in no block, and is compared
    /// with the first of its tier.
    void compareUplinks()
    {
        std::map<std::tuple<Tier, bool, std::size_t>, std::vector<CableSet>> blocks;
        for (const bool hasUplinks : {true, false}) {
            for (const SwitchId id : m_cluster.switches.ids()) {
                const SwitchLevel& level = m_levels[id];
                const Tier tier = m_cluster.switches[id].tier;
                if (level.uplinks.empty() == hasUplinks)
                    continue;
                const CableSet set{{id}, level.uplinks, 0, level.down};
                if (hasUplinks)
                    blocks[{tier, level.servesGpus, level.block}].push_back(set);
                else if (const auto first = blocks.lower_bound({tier, true, 0});
                         level.servesGpus && first != blocks.end() && std::get<Tier>(first->first) == tier)
                    first->second.push_back(set);
            }
        }
        for (const auto& [key, peers] : blocks)
            compare(peers, CablesAt::Uplinks);
    }

    void compareInsideGroups()
    {
        for (const Pod& pod : m_cluster.pods) {
            std::map<Tier, std::vector<CableSet>> byTier;
            for (const SwitchId id : pod.stated ? pod.switches : std::vector<SwitchId>()) {
                std::vector<CableId> local = m_levels[id].sideways;
                std::erase_if(local, [&](CableId cable) {
                    const auto other = m_cluster.cables[cable].otherEnd(id).as<SwitchId>();
                    return m_cluster.switches[other].pod != m_cluster.switches[id].pod;
                });
                byTier[m_cluster.switches[id].tier].push_back({{id}, std::move(local), id.index()});
            }
            for (const auto& [tier, peers] : byTier)
                compare(peers, CablesAt::InsideGroup);
        }
    }

    void compareBetweenGroups()
    {
        std::map<std::pair<PodId, PodId>, CableSet> bundles;
        for (const CableId id : m_cluster.cables.ids()) {
            const Cable& cable = m_cluster.cables[id];
            if (const auto groups = groupsJoinedBy(m_cluster, cable)) {
                CableSet& bundle = bundles[*groups];
                bundle.owners.insert(bundle.owners.end(), {cable.from.device, cable.to.device});
                bundle.cables.push_back(id);
            }
        }
        std::vector<CableSet> peers;
        for (auto& [groups, bundle] : bundles) {
            sortUnique(bundle.owners);
            bundle.row = peers.size();
            peers.push_back(std::move(bundle));
        }
        compare(peers, CablesAt::BetweenGroups);
    }

    Speed totalOf(const CableSet& set) const
    {
        Speed total;
        for (const CableId id : set.cables)
            total += m_cluster.cables[id].speed;
        return total;
    }

    Norm normOf(const std::vector<CableSet>& peers) const
    {
        std::vector<std::size_t> counts;
        std::vector<Speed> speeds;
        std::vector<Speed> totals;
        std::vector<Speed> loads;
        for (const CableSet& set : peers) {
            counts.push_back(set.cables.size());
            totals.push_back(totalOf(set));
            loads.push_back(set.load);
            for (const CableId id : set.cables)
                speeds.push_back(m_cluster.cables[id].speed);
        }
        return {usualAmong(counts), speeds.empty() ? Speed() : usualAmong(speeds), usualAmong(totals),
                usualAmong(loads)};
    }

    void compare(const std::vector<CableSet>& peers, CablesAt at)
    {
        if (peers.empty())
            return;
        m_applied = m_applied || peers.size() > 1;
        const Norm norm = normOf(peers);
        std::optional<std::map<SwitchId, std::size_t>> usualUplinks;
        for (const CableSet& set : peers) {
            const Speed total = totalOf(set);
            reportSlow(set, norm);
            // Fewer and faster cables are no loss, nor are half the uplinks on a switch with half the hosts.
            constexpr double clearlyFewer = 0.75;
            const bool isScaledDown = !set.cables.empty() && set.load < norm.load &&
                                      total <= norm.total * clearlyFewer &&
                                      total / norm.total + tolerance >= set.load / norm.load;
            if (set.cables.size() >= norm.count || total >= norm.total || isScaledDown)
                continue;
            breach::CablesLacking lacking{at, set.cables.size(), norm.count};
            if (at == CablesAt::Uplinks) {
                if (!usualUplinks)
                    usualUplinks = usualUplinksOf(peers);
                for (const auto& [above, cables] : *usualUplinks)
                    if (m_cluster.cablesBetween(set.owners.front(), above).size() < cables)
                        lacking.towards.push_back(above);
            }
            report(Rule::MissingCable, set, set.owners, lacking, set.cables.empty() ? Part() : set.cables.front());
        }
    }

    std::map<SwitchId, std::size_t> usualUplinksOf(const std::vector<CableSet>& peers) const
    {
        std::map<SwitchId, std::vector<std::size_t>> counts;
        for (std::size_t place = 0; place < peers.size(); ++place) {
            for (const CableId id : peers[place].cables) {
                auto& ofPeers = counts[m_cluster.cables[id].otherEnd(peers[place].owners.front()).as<SwitchId>()];
                ofPeers.resize(peers.size());
                ++ofPeers[place];
            }
        }
        std::map<SwitchId, std::size_t> usual;
        for (const auto& [above, ofPeers] : counts)
            usual[above] = usualAmong(ofPeers);
        return usual;
    }

    void reportSlow(const CableSet& set, const Norm& norm)
    {
        std::map<Speed, std::vector<Part>> slow;
        for (const CableId id : set.cables)
            if (const Speed speed = m_cluster.cables[id].speed; speed < norm.speed)
                slow[speed].emplace_back(id);
        for (auto& [speed, cables] : slow) {
            // A port that is split into several slower ones gives as much.
            if (cables.size() == set.cables.size() && cables.size() > norm.count && totalOf(set) >= norm.total)
                continue;
            // A cable inside a group is in the sets of both its ends.
            std::erase_if(cables, [&](Part cable) { return !m_reported.insert(cable).second; });
            if (!cables.empty())
                report(Rule::SlowCable, set, cables, breach::CableSlow{speed, norm.speed}, cables.front());
        }
    }

    /// The scenario is the next failure: of that cable, or else of what has none.
    void report(Rule rule, const CableSet& set, const std::vector<Part>& parts, Breach breach, Part cable)
    {
        const Part owner = set.owners.front();
        Violation violation{.rule = rule,
                            .parts = parts,
                            .subjects = parts,
                            .breach = std::move(breach),
                            .scenario = faultOn(cable ? cable : standInFor(owner)),
                            .scenarioShowsHarm = false};
        if (const HostId host = m_cluster.hostOf(owner))
            violation.workloads = workloadsOnHosts(m_cluster, std::array{host});
        for (const Part part : set.owners)
            if (const auto device = part.as<SwitchId>())
                std::ranges::copy(workBelow(device), std::back_inserter(violation.workloads));
        m_inquiry.report(std::move(violation), set.row * partKindCount + static_cast<std::size_t>(owner.kind()));
    }

    /// The part that carries an uncabled NIC's traffic.
    Part standInFor(Part device) const
    {
        const auto lacking = device.as<NicId>();
        if (!lacking)
            return device;
        const Nic& own = m_cluster.nics[lacking];
        std::pair<std::uint32_t, Part> nearest{std::numeric_limits<std::uint32_t>::max(), own.host};
        for (const NicId nic : m_cluster.hosts[own.host].nics)
            if (m_cluster.isCabled(nic) && m_cluster.nics[nic].role == own.role)
                nearest = std::min(nearest, {m_cluster.nics[nic].rail.index() ^ own.rail.index(), nic});
        return nearest.second;
    }

    const std::vector<Part>& workBelow(SwitchId id)
    {
        if (!m_workBelow[id]) {
            std::vector<HostId> hosts;
            for (const CableId cable : transitCablesAt(id))
                if (const HostId host = m_cluster.hostOf(m_cluster.cables[cable].otherEnd(id)))
                    hosts.push_back(host);
            std::vector<Part> work = workloadsOnHosts(m_cluster, hosts);
            for (const SwitchId other : m_cluster.switchesAt(id))
                if (m_cluster.switches[other].tier < m_cluster.switches[id].tier)
                    std::ranges::copy(workBelow(other), std::back_inserter(work));
            sortUnique(work);
            m_workBelow[id] = std::move(work);
        }
        return *m_workBelow[id];
    }

    Inquiry& m_inquiry;
    const Cluster& m_cluster;
    IdVector<SwitchId, SwitchLevel> m_levels;
    IdVector<SwitchId, std::optional<std::vector<Part>>> m_workBelow;
    std::unordered_set<Part> m_reported;
    std::vector<Part> m_peerless;
    bool m_applied = false;
};

} // namespace

void checkCables(Inquiry& inquiry)
{
    const bool canCompareSpeeds = inquiry.hasExactCabling(Rule::SlowCable);
    if (inquiry.hasExactCabling(Rule::MissingCable) && canCompareSpeeds)
        CableAudit(inquiry).run();
}

} // namespace faultmap::rules
