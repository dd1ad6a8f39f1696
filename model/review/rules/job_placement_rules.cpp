#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"
#include "model/review/rules/fabric_levels.h"
#include "model/review/rules/inquiry.h"

#include <set>

namespace faultmap::rules {
namespace {

/// The one switch that all of a host's cabled compute NICs are on, if it has two or more.
SwitchId onlyLeafOf(const Cluster& cluster, HostId host)
{
    SwitchId only;
    std::size_t cabled = 0;
    for (const NicId nic : cluster.hosts[host].nics) {
        if (cluster.nics[nic].role != NicRole::Compute || !cluster.isCabled(nic))
            continue;
        ++cabled;
        for (const CableId id : cluster.cablesAt(nic)) {
            if (!cluster.cables[id].transit)
                continue;
            const auto device = cluster.cables[id].otherEnd(nic).as<SwitchId>();
            if (!device || (only && device != only))
                return {};
            only = device;
        }
    }
    return cabled >= 2 ? only : SwitchId();
}

void checkRailsOnOneLeaf(Inquiry& inquiry)
{
    if (!inquiry.hasJobs(Rule::RailsOnOneLeaf) || !inquiry.hasExactCabling(Rule::RailsOnOneLeaf))
        return;
    const Cluster& cluster = inquiry.cluster;
    for (const JobId job : cluster.jobs.ids()) {
        const std::vector<HostId> hosts = hostsUnder(cluster, cluster.jobs[job].gpus);
        for (const HostId host : hosts)
            if (const SwitchId leaf = hosts.size() > 1 ? onlyLeafOf(cluster, host) : SwitchId())
                inquiry.report({.rule = Rule::RailsOnOneLeaf,
                                .parts = {host, leaf},
                                .workloads = {job},
                                .subjects = {host},
                                .scenario = faultOn(leaf)},
                               job.index());
    }
}

/// A group's GPUs by NVLink domain, in rank order.
using DomainShares = std::vector<std::vector<GpuId>>;

/// The groups of one dimension that span NVLink domains, and so use the fabric.
std::vector<DomainShares> groupsOnFabric(const Cluster& cluster, const Job& job, Dimension dimension)
{
    std::vector<DomainShares> groups;
    if (job.parallel.sizes[dimension] < 2)
        return groups;
    const RankGrid grid(job);
    for (const int first : grid.firstRanks(dimension)) {
        std::map<NvlinkId, std::size_t> places;
        DomainShares shares;
        for (const int rank : grid.groupOf(first, dimension)) {
            const GpuId gpu = job.gpus[rank];
            const NvlinkId domain = cluster.hosts[cluster.gpus[gpu].host].nvlink;
            const std::size_t place = places.try_emplace(domain, shares.size()).first->second;
            shares.resize(places.size());
            shares[place].push_back(gpu);
        }
        if (shares.size() > 1)
            groups.push_back(std::move(shares));
    }
    return groups;
}

void addHostsOf(const Cluster& cluster, const DomainShares& group, std::vector<Part>& parts)
{
    for (const std::vector<GpuId>& share : group)
        for (const HostId host : hostsUnder(cluster, share))
            parts.emplace_back(host);
}

void checkTensorGroups(Inquiry& inquiry)
{
    if (!inquiry.hasJobs(Rule::TpCrossesNvlink))
        return;
    const Cluster& cluster = inquiry.cluster;
    for (const JobId job : cluster.jobs.ids()) {
        const std::vector<DomainShares> groups = groupsOnFabric(cluster, cluster.jobs[job], Dimension::Tp);
        if (groups.empty())
            continue;
        constexpr double half = 0.5;
        const GpuId gpu = groups.front().front().front();
        const NicId nic = firstNicOf(cluster, gpu);
        Violation violation{.rule = Rule::TpCrossesNvlink,
                            .workloads = {job},
                            .subjects = {job},
                            .scenario = faultOn(nic ? Part(nic) : Part(gpu), Degrade{half})};
        for (const DomainShares& group : groups)
            addHostsOf(cluster, group, violation.parts);
        inquiry.report(std::move(violation), job.index());
    }
}

/// Finds the thin places that an expert group's traffic must cross.
class ExpertSurvey {
public:
    struct Crossing {
        breach::ExpertsApart breach;
        CableId cable; ///< One that the traffic may take there.
    };

    explicit ExpertSurvey(const Cluster& cluster) : m_cluster(cluster), m_levels(levelsOf(cluster))
    {
        for (const CableId id : cluster.cables.ids()) {
            if (const auto groups = groupsJoinedBy(cluster, cluster.cables[id])) {
                m_globalCables.try_emplace(*groups, id);
                m_cableOfGroup.try_emplace(groups->first, id);
                m_cableOfGroup.try_emplace(groups->second, id);
            }
        }
        for (const SwitchId id : cluster.switches.ids()) {
            if (const SwitchLevel& level = m_levels[id]; cluster.switches[id].tier == Tier::Spine) {
                Spines& spines = m_spines[level.blockBelow];
                spines.down += level.down;
                spines.up += level.up;
                spines.uplink = level.uplinks.empty() ? spines.uplink : level.uplinks.front();
            }
        }
    }

    std::optional<Crossing> crossingOf(const DomainShares& group) const
    {
        if (const CableId cable = globalCableOf(group))
            return Crossing{{}, cable};
        std::size_t lanes = 0;
        for (const std::vector<GpuId>& share : group)
            lanes = std::max(lanes, share.size());
        std::optional<Crossing> worst;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            std::vector<SwitchId> leaves;
            for (const std::vector<GpuId>& share : group)
                if (const SwitchId leaf = firstLeafOf(m_cluster, share[lane % share.size()]))
                    leaves.push_back(leaf);
            sortUnique(leaves);
            if (leaves.size() > 1)
                weighLane(leaves, worst);
        }
        return worst;
    }

private:
    struct Spines {
        Speed down;
        Speed up;
        CableId uplink;
    };

    CableId globalCableOf(const DomainShares& group) const
    {
        std::set<PodId> pods;
        for (const std::vector<GpuId>& share : group)
            if (const PodId pod = m_cluster.hosts[m_cluster.gpus[share.front()].host].pod; m_cableOfGroup.contains(pod))
                pods.insert(pod);
        if (pods.size() < 2)
            return {};
        const auto direct = m_globalCables.find({*pods.begin(), *pods.rbegin()});
        return direct != m_globalCables.end() ? direct->second : m_cableOfGroup.at(*pods.begin());
    }

    void weighLane(const std::vector<SwitchId>& leaves, std::optional<Crossing>& worst) const
    {
        const auto weigh = [&](Speed down, Speed up, CableId cable, bool aboveSpines) {
            if (cable && down / up > (worst ? worst->breach.oversubscription.value_or(1) : 1) + tolerance)
                worst = Crossing{{down / up, aboveSpines}, cable};
        };
        const bool leavesBlock = std::ranges::any_of(
            leaves, [&](SwitchId leaf) { return m_levels[leaf].block != m_levels[leaves.front()].block; });
        for (const SwitchId leaf : leaves) {
            const SwitchLevel& level = m_levels[leaf];
            // A leaf of a mesh has no tier above it.
            if (!level.uplinks.empty())
                weigh(level.down, level.up, level.uplinks.front(), false);
            else if (!level.sideways.empty())
                weigh(level.down, level.across, level.sideways.front(), false);
            if (const auto spines = m_spines.find(level.block); leavesBlock && spines != m_spines.end())
                weigh(spines->second.down, spines->second.up, spines->second.uplink, true);
        }
    }

    const Cluster& m_cluster;
    IdVector<SwitchId, SwitchLevel> m_levels;
    std::map<std::pair<PodId, PodId>, CableId> m_globalCables;
    std::map<PodId, CableId> m_cableOfGroup;
    std::map<std::size_t, Spines> m_spines; ///< By the block of the leaves below.
};

void checkExpertGroups(Inquiry& inquiry)
{
    if (!inquiry.hasJobs(Rule::ExpertsSpanGroups) || !inquiry.hasExactCabling(Rule::ExpertsSpanGroups))
        return;
    const Cluster& cluster = inquiry.cluster;
    std::optional<ExpertSurvey> survey;
    for (const JobId job : cluster.jobs.ids()) {
        Violation violation{.rule = Rule::ExpertsSpanGroups, .workloads = {job}, .subjects = {job}};
        std::optional<ExpertSurvey::Crossing> worst;
        // Crossing Dragonfly groups has no ratio, and counts as the worst.
        const auto weightOf = [](const ExpertSurvey::Crossing& crossing) {
            return crossing.breach.oversubscription.value_or(std::numeric_limits<double>::infinity());
        };
        for (const DomainShares& group : groupsOnFabric(cluster, cluster.jobs[job], Dimension::Ep)) {
            if (!survey)
                survey.emplace(cluster);
            const auto crossing = survey->crossingOf(group);
            if (!crossing)
                continue;
            addHostsOf(cluster, group, violation.parts);
            if (!worst || weightOf(*crossing) > weightOf(*worst))
                worst = crossing;
        }
        if (!worst)
            continue;
        violation.breach = worst->breach;
        violation.scenario = faultOn(worst->cable);
        inquiry.report(std::move(violation), job.index());
    }
}

} // namespace

void checkJobPlacement(Inquiry& inquiry)
{
    checkRailsOnOneLeaf(inquiry);
    checkTensorGroups(inquiry);
    checkExpertGroups(inquiry);
}

} // namespace faultmap::rules
