#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/review/rules/inquiry.h"

namespace faultmap::rules {
namespace {

/// Which rails each leaf carries, by the votes of the GPU hosts on it. It takes nothing for granted about the design:
/// a top-of-rack switch carries them all, a plane several, and either switch of a dual-ToR pair the same one.
class RailCensus {
public:
    explicit RailCensus(const Cluster& cluster) : m_cluster(cluster), m_leaves(cluster.nics.size())
    {
        for (const Host& host : cluster.hosts) {
            std::vector<SwitchId> touched;
            for (const NicId nic : host.nics) {
                if (cluster.nics[nic].rail && !host.gpus.empty())
                    m_leaves[nic] = cluster.switchesAt(nic);
                touched.insert(touched.end(), m_leaves[nic].begin(), m_leaves[nic].end());
            }
            sortUnique(touched);
            for (const SwitchId leaf : touched) {
                std::vector<int>& votes = m_votes[{leaf, host.type}];
                votes.resize(host.nics.size());
                for (const NicId nic : host.nics)
                    if (!m_leaves[nic].empty())
                        votes[cluster.nics[nic].slot] += contains(m_leaves[nic], leaf) ? 1 : -1;
            }
        }
    }

    const std::vector<SwitchId>& leavesOf(NicId nic) const { return m_leaves[nic]; }

    /// A leaf of this NIC that carries other rails and not its own; else none.
    SwitchId foreignLeafOf(NicId nic) const
    {
        const HostTypeId type = m_cluster.hosts[m_cluster.nics[nic].host].type;
        for (const SwitchId leaf : m_leaves[nic]) {
            const std::vector<int>& votes = m_votes.at({leaf, type});
            if (votes[m_cluster.nics[nic].slot] < 0 && std::ranges::any_of(votes, [](int vote) { return vote > 0; }))
                return leaf;
        }
        return {};
    }

private:
    const Cluster& m_cluster;
    IdVector<NicId, std::vector<SwitchId>> m_leaves;
    std::map<std::pair<SwitchId, HostTypeId>, std::vector<int>> m_votes; ///< For each slot, those on it less those not.
};

/// How one NIC of a pod's hosts of one type is cabled.
struct RailHabit {
    std::size_t onOwnRail = 0;
    std::size_t astray = 0;
    std::map<SwitchId, std::size_t> leaves; ///< Of those on their own rail.

    /// The most used leaf that the NIC is not on already.
    SwitchId leafFor(const std::vector<SwitchId>& taken) const
    {
        std::pair<std::size_t, SwitchId> best{0, leaves.begin()->first};
        for (const auto& [leaf, nics] : leaves)
            if (nics > best.first && !contains(taken, leaf))
                best = {nics, leaf};
        return best.second;
    }
};

using RailHabits = std::map<std::pair<HostTypeId, int>, RailHabit>; ///< By type and slot.

RailHabits railHabitsOf(const Cluster& cluster, const RailCensus& census, const Pod& pod)
{
    RailHabits habits;
    for (const HostId host : pod.hosts) {
        for (const NicId nic : cluster.hosts[host].nics) {
            if (census.leavesOf(nic).empty())
                continue;
            RailHabit& habit = habits[{cluster.hosts[host].type, cluster.nics[nic].slot}];
            if (census.foreignLeafOf(nic)) {
                ++habit.astray;
                continue;
            }
            ++habit.onOwnRail;
            for (const SwitchId leaf : census.leavesOf(nic))
                ++habit.leaves[leaf];
        }
    }
    return habits;
}

void reportStrays(Inquiry& inquiry, HostId host, breach::RailsCrossed crossed)
{
    Violation violation{.rule = Rule::MiscabledRail,
                        .workloads = workloadsOnHosts(inquiry.cluster, std::array{host}),
                        .scenario = faultOn(crossed.strays.front().landsOn),
                        .scenarioShowsHarm = false};
    for (const breach::RailsCrossed::Stray& stray : crossed.strays)
        violation.parts.emplace_back(stray.nic);
    violation.subjects = violation.parts;
    violation.breach = std::move(crossed);
    inquiry.report(std::move(violation), host.index());
}

} // namespace

void checkRails(Inquiry& inquiry)
{
    if (!inquiry.hasExactCabling(Rule::MiscabledRail))
        return;
    const Cluster& cluster = inquiry.cluster;
    const RailCensus census(cluster);
    std::vector<Part> unjudged;
    bool applied = false;
    for (const Pod& pod : cluster.pods) {
        const RailHabits habits = railHabitsOf(cluster, census, pod);
        for (const HostId host : pod.hosts) {
            breach::RailsCrossed crossed;
            for (const NicId nic : cluster.hosts[host].nics) {
                if (census.leavesOf(nic).empty())
                    continue;
                const RailHabit& habit = habits.at({cluster.hosts[host].type, cluster.nics[nic].slot});
                if (habit.onOwnRail < 2 || habit.onOwnRail <= habit.astray) {
                    if (cluster.typeOf(host).railSlots.size() > 1)
                        unjudged.emplace_back(host);
                    continue;
                }
                applied = true;
                if (const SwitchId leaf = census.foreignLeafOf(nic))
                    crossed.strays.push_back({nic, leaf, habit.leafFor(census.leavesOf(nic))});
            }
            if (!crossed.strays.empty())
                reportStrays(inquiry, host, std::move(crossed));
        }
    }
    if (applied)
        inquiry.skipSome(Rule::MiscabledRail, Reason::NoPeers, std::move(unjudged), true);
    else
        inquiry.skip(Rule::MiscabledRail, Reason::NoPeers);
}

} // namespace faultmap::rules
