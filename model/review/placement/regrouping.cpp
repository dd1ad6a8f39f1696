#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"
#include "model/review/placement/remedies.h"

namespace faultmap::placing {
namespace {

using ZoneOfHost = IdVector<HostId, std::size_t>;
using RankSets = std::vector<std::vector<std::size_t>>;

/// The ways of dividing the cluster in which keeping a group inside one zone may satisfy the rule, widest first.
std::vector<ZoneOfHost> zoningsFor(const Cluster& cluster, Dimension dimension)
{
    if (dimension == Dimension::Tp) {
        ZoneOfHost domains;
        for (const Host& host : cluster.hosts)
            domains.add(host.nvlink.index());
        return {domains};
    }
    DisjointSets belowCores(cluster.switches.size());
    for (const Cable& cable : cluster.cables) {
        const auto from = cable.from.device.as<SwitchId>();
        const auto to = cable.to.device.as<SwitchId>();
        if (cable.transit && from && to &&
            std::max(cluster.switches[from].tier, cluster.switches[to].tier) < Tier::Core)
            belowCores.join(from.index(), to.index());
    }
    std::vector<ZoneOfHost> zonings(3);
    for (const Host& host : cluster.hosts) {
        SwitchId leaf;
        for (const NicId nic : host.nics)
            if (!leaf && cluster.nics[nic].role == NicRole::Compute)
                for (const SwitchId device : cluster.switchesAt(nic))
                    leaf = device;
        zonings[0].add(leaf ? belowCores.find(leaf.index()) : leaf.index());
        zonings[1].add(host.pod.index());
        zonings[2].add(leaf.index());
    }
    return zonings;
}

/// The ranks that have to stay together: a dimension's groups, joined by the tp groups and, if asked, by their hosts.
RankSets ranksTogether(const Cluster& cluster, const Job& job, Dimension dimension, bool byHost)
{
    const RankGrid grid(job);
    DisjointSets sets(job.gpus.size());
    for (const Dimension joined : {Dimension::Tp, dimension})
        for (const int first : grid.firstRanks(joined))
            for (const int rank : grid.groupOf(first, joined))
                sets.join(static_cast<std::size_t>(first), static_cast<std::size_t>(rank));
    std::map<HostId, std::size_t> firstOnHost;
    for (std::size_t rank = 0; byHost && rank < job.gpus.size(); ++rank)
        sets.join(rank, firstOnHost.try_emplace(cluster.gpus[job.gpus[rank]].host, rank).first->second);

    RankSets together(job.gpus.size());
    for (std::size_t rank = 0; rank < job.gpus.size(); ++rank)
        together[sets.find(rank)].push_back(rank);
    std::erase_if(together, [](const std::vector<std::size_t>& ranks) { return ranks.empty(); });
    return together;
}

/// Deals the GPUs of the groups that straddle zones out again, a zone to each group. No moves if they do not fit.
Step reordered(const Cluster& cluster, JobId id, RankSets groups, const ZoneOfHost& zones)
{
    const std::vector<GpuId>& gpus = cluster.jobs[id].gpus;
    const auto zoneOf = [&](std::size_t rank) { return zones[cluster.gpus[gpus[rank]].host]; };
    std::erase_if(groups, [&](const std::vector<std::size_t>& ranks) {
        return std::ranges::all_of(ranks, [&](std::size_t rank) { return zoneOf(rank) == zoneOf(ranks.front()); });
    });
    std::vector<std::pair<std::size_t, GpuId>> loose;
    for (const std::vector<std::size_t>& ranks : groups)
        for (const std::size_t rank : ranks)
            loose.emplace_back(zoneOf(rank), gpus[rank]);
    std::sort(loose.begin(), loose.end());

    Step step{.only = id};
    std::size_t next = 0;
    for (const std::vector<std::size_t>& ranks : groups) {
        if (loose[next].first != loose[next + ranks.size() - 1].first)
            return {};
        for (const std::size_t rank : ranks)
            if (const GpuId place = loose[next++].second; place != gpus[rank])
                step.moves.emplace_back(gpus[rank], place);
    }
    return step;
}

} // namespace

std::vector<Step> Remedies::regroup(JobId id, Dimension dimension) const
{
    const Job& job = m_cluster.jobs[id];
    const RankSets groups = ranksTogether(m_cluster, job, dimension, false);
    std::vector<std::vector<HostId>> teams;
    for (const std::vector<std::size_t>& ranks : ranksTogether(m_cluster, job, dimension, true)) {
        std::vector<GpuId> gpus;
        gpus.reserve(ranks.size());
        for (const std::size_t rank : ranks)
            gpus.push_back(job.gpus[rank]);
        teams.push_back(hostsUnder(m_cluster, gpus));
    }
    std::vector<Step> steps;
    for (const Zones& zones : zoningsFor(m_cluster, dimension)) {
        add(reordered(m_cluster, id, groups, zones), steps);
        for (const Reach reach : {Reach::Idle, Reach::Spare, Reach::Busy})
            gatherHosts(teams, zones, reach, steps);
    }
    return steps;
}

/// Brings each team of hosts into the zone where most of it already is, among those that have room for all of it.
void Remedies::gatherHosts(const std::vector<std::vector<HostId>>& teams, const Zones& zones, Reach reach,
                           std::vector<Step>& steps) const
{
    // The work that began on a host is called by that host's name, wherever it is by now.
    IdVector<HostId, HostId> workOn;
    IdVector<HostId, char> isOwn(m_cluster.hosts.size());
    IdVector<HostId, char> isFinal(m_cluster.hosts.size());
    std::map<std::size_t, std::vector<HostId>> hostsByZone;
    for (const HostId host : m_cluster.hosts.ids()) {
        workOn.add(host);
        hostsByZone[zones[host]].push_back(host);
    }
    IdVector<HostId, HostId> placeOf = workOn;
    for (const std::vector<HostId>& team : teams) {
        const bool isWhole = std::ranges::all_of(team, [&](HostId host) { return zones[host] == zones[team.front()]; });
        for (const HostId host : team) {
            isOwn[host] = true;
            isFinal[host] = isWhole;
        }
    }
    const auto costOf = [&](HostId place) {
        return isOwn[workOn[place]] ? -1 : static_cast<int>(reachOf(workOn[place]));
    };

    for (const std::vector<HostId>& team : teams) {
        if (isFinal[placeOf[team.front()]])
            continue;
        std::map<std::size_t, std::size_t> present;
        for (const HostId work : team) {
            ++present[zones[placeOf[work]]];
            isFinal[placeOf[work]] = true;
        }
        std::optional<std::size_t> best;
        std::vector<HostId> room;
        for (const auto& [zone, hosts] : hostsByZone) {
            if (hosts.size() < team.size() || (best && present[zone] <= present[*best]))
                continue;
            std::vector<HostId> free = hosts;
            std::erase_if(free, [&](HostId place) {
                return isFinal[place] || costOf(place) > static_cast<int>(reach) ||
                       m_fitness.isKept(m_occupant[workOn[place]]) || !m_fitness.canTake(place, team.front());
            });
            if (present[zone] + free.size() >= team.size()) {
                best = zone;
                room = std::move(free);
            }
        }
        if (!best)
            return;
        std::stable_sort(room.begin(), room.end(), [&](HostId a, HostId b) { return costOf(a) < costOf(b); });
        auto target = room.begin();
        for (const HostId work : team) {
            const HostId source = placeOf[work];
            if (zones[source] == *best)
                continue;
            if (m_cluster.hosts[source].type != m_cluster.hosts[*target].type)
                return;
            std::swap(placeOf[work], placeOf[workOn[*target]]);
            std::swap(workOn[source], workOn[*target]);
            isFinal[source] = false;
            isFinal[*target++] = true;
        }
    }
    std::vector<std::pair<HostId, HostId>> moves;
    for (const HostId work : m_cluster.hosts.ids())
        if (placeOf[work] != work)
            moves.emplace_back(work, placeOf[work]);
    addHostMoves(moves, steps);
}

} // namespace faultmap::placing
