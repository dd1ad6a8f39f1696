#include "model/review/placement/host_fitness.h"

#include "model/cluster/algorithms.h"

namespace faultmap::placing {
namespace {

/// For each NIC slot of each type, how many more hosts have it cabled than not.
IdVector<HostTypeId, std::vector<int>> cabledMajorities(const Cluster& cluster)
{
    IdVector<HostTypeId, std::vector<int>> majorities;
    for (const HostType& type : cluster.hostTypes)
        majorities.add(std::vector<int>(type.nics.size()));
    for (const NicId nic : cluster.nics.ids())
        majorities[cluster.hosts[cluster.nics[nic].host].type][cluster.nics[nic].slot] +=
            cluster.isCabled(nic) ? 1 : -1;
    return majorities;
}

} // namespace

HostFitness::HostFitness(const Cluster& cluster, const PlacementOptions& options, const RuleCheck& rules)
    : m_cluster(cluster)
{
    for (const NicId nic : cluster.nics.ids())
        m_cables.add(static_cast<std::size_t>(std::ranges::count_if(
            cluster.cablesAt(nic), [&](CableId cable) { return cluster.cables[cable].transit; })));

    const IdVector<HostTypeId, std::vector<int>> majorities = cabledMajorities(cluster);
    for (const Host& host : cluster.hosts) {
        bool lacksNic = false;
        std::size_t rails = 0;
        std::vector<SwitchId> leaves;
        for (const NicId nic : host.nics) {
            if (!cluster.isCabled(nic)) {
                lacksNic = lacksNic || majorities[host.type][cluster.nics[nic].slot] >= 0;
            } else if (cluster.nics[nic].role == NicRole::Compute) {
                ++rails;
                std::ranges::copy(cluster.switchesAt(nic), std::back_inserter(leaves));
            }
        }
        sortUnique(leaves);
        m_sound.add(!host.gpus.empty() && rails > 0 && !lacksNic);
        m_oneLeaf.add(rails > 1 && leaves.size() == 1);
    }
    for (const HostId host : options.avoid)
        m_sound[host] = false;
    for (const Violation& violation : rules.violations)
        if (const auto* crossed = std::get_if<breach::RailsCrossed>(&violation.breach))
            for (const auto& stray : crossed->strays)
                m_sound[cluster.nics[stray.nic].host] = false;

    const auto keepIfNamed = [&](Part unit) {
        if (contains(options.keep, unit) || contains(options.keep, workloadOfUnit(cluster, unit)) ||
            contains(options.keep, Part(cluster.tenantOf(unit))))
            m_kept.push_back(unit);
    };
    std::ranges::for_each(cluster.replicas.ids(), keepIfNamed);
    std::ranges::for_each(cluster.jobs.ids(), keepIfNamed);
}

bool HostFitness::canTake(HostId to, HostId from) const
{
    const Host& target = m_cluster.hosts[to];
    const Host& source = m_cluster.hosts[from];
    if (!m_sound[to] || target.type != source.type)
        return false;
    for (std::size_t slot = 0; slot < source.nics.size(); ++slot)
        if (m_cluster.nics[target.nics[slot]].speed < m_cluster.nics[source.nics[slot]].speed ||
            m_cables[target.nics[slot]] < m_cables[source.nics[slot]])
            return false;
    return true;
}

bool HostFitness::isKept(Part unit) const
{
    return std::ranges::binary_search(m_kept, unit);
}

std::optional<Step> HostFitness::admit(const Cluster& placed, Step step) const
{
    std::sort(step.moves.begin(), step.moves.end());
    std::pair<HostId, HostId> lastAllowed;
    for (const auto& [fromGpu, toGpu] : step.moves) {
        const HostId from = placed.gpus[fromGpu].host;
        const HostId to = placed.gpus[toGpu].host;
        if (step.hosts.empty() || step.hosts.back() != to)
            step.hosts.insert(step.hosts.end(), {from, to});
        for (const Part unit : placed.workloadsOn(fromGpu)) {
            if (!step.carries(unit))
                continue;
            const bool spansHosts =
                unit.kind() == PartKind::Job && gpusOfUnit(placed, unit).size() > placed.hosts[from].gpus.size();
            const bool onlyReorders = step.only && contains(placed.workloadsOn(toGpu), unit);
            if (isKept(unit))
                return std::nullopt;
            if (onlyReorders)
                continue;
            if ((spansHosts && m_oneLeaf[to] && !m_oneLeaf[from]) ||
                (lastAllowed != std::pair(from, to) && !canTake(to, from)))
                return std::nullopt;
            lastAllowed = {from, to};
        }
    }
    sortUnique(step.hosts);
    if (step.moves.empty() || !exchangesSpares(placed, step))
        return std::nullopt;
    return step;
}

/// A spare may be used only if a host as good as it is wholly freed in its place.
bool HostFitness::exchangesSpares(const Cluster& placed, Step& step) const
{
    for (const HostId spare : placed.spares) {
        if (!std::ranges::binary_search(step.hosts, spare))
            continue;
        const IdRange<GpuId> gpus = placed.hosts[spare].gpus;
        const HostId freed = placed.gpus[step.destinationOf(gpus[0])].host;
        const bool followsWhole = std::all_of(gpus.begin(), gpus.end(), [&](GpuId gpu) {
            return placed.workloadsOn(gpu).empty() && placed.gpus[step.destinationOf(gpu)].host == freed;
        });
        if (step.only || freed == spare || !followsWhole || !canTake(freed, spare))
            return false;
        step.spares.emplace_back(spare, freed);
    }
    return true;
}

} // namespace faultmap::placing
