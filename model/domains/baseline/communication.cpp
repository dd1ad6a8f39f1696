#include "model/domains/baseline/communication.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"
#include "model/impact/line_rate.h"

namespace faultmap {
namespace {

struct GroupSpread {
    std::size_t domains = 0;
    std::size_t racks = 0;
    std::size_t fewestInDomain = 0;
};

GroupSpread spreadOfGroup(const Cluster& cluster, const Job& job, const std::vector<int>& ranks)
{
    std::map<NvlinkId, std::size_t> inDomain;
    std::vector<RackId> racks;
    for (const int rank : ranks) {
        const Host& host = cluster.hosts[cluster.gpus[job.gpus[rank]].host];
        ++inDomain[host.nvlink];
        racks.push_back(host.rack);
    }
    sortUnique(racks);
    GroupSpread spread{inDomain.size(), racks.size(), ranks.size()};
    for (const auto& [domain, gpus] : inDomain)
        spread.fewestInDomain = std::min(spread.fewestInDomain, gpus);
    return spread;
}

/// Bus bandwidth over one GPU's line rate.
double busFactor(GroupPattern pattern, const GroupSpread& spread, int groupSize)
{
    const auto domains = static_cast<double>(spread.domains);
    if (pattern == GroupPattern::Ring)
        return static_cast<double>(spread.fewestInDomain);
    if (pattern == GroupPattern::Chain)
        return 1 / std::min(2.0, domains - 1);
    return (groupSize - 1.0) / groupSize * domains / (domains - 1);
}

} // namespace

std::vector<DimensionBaseline> communicationBaseline(const Engine& engine, const Impact& healthy, JobId id)
{
    const Cluster& cluster = engine.cluster();
    const Job& job = cluster.jobs[id];
    const RankGrid grid(job);
    const Speed lineRate = lineRateOfGpus(cluster, job.gpus);
    std::vector<DimensionBaseline> dimensions;
    for (const PhaseOutcome& phase : healthy.jobs[id].phases) {
        if (phase.traffic > Traffic::Pp)
            continue;
        const auto dimension = static_cast<Dimension>(phase.traffic);
        DimensionBaseline& baseline = dimensions.emplace_back();
        baseline.phase = phase;
        baseline.pattern = dimension == Dimension::Ep   ? GroupPattern::AllToAll
                           : dimension == Dimension::Pp ? GroupPattern::Chain
                                                        : GroupPattern::Ring;
        GroupSpread widest;
        int widestRank = 0;
        for (const int rank : grid.firstRanks(dimension)) {
            ++baseline.groups;
            const GroupSpread spread = spreadOfGroup(cluster, job, grid.groupOf(rank, dimension));
            if (std::pair(spread.domains, spread.racks) > std::pair(widest.domains, widest.racks)) {
                widest = spread;
                widestRank = rank;
            }
            if (spread.domains > 1 && !phase.stuck && lineRate > Speed()) {
                const Speed bus =
                    lineRate * busFactor(baseline.pattern, spread, grid.groupSize(dimension)) / phase.healthyStretch;
                baseline.busBandwidth = std::min(bus, baseline.busBandwidth.value_or(bus));
            }
        }
        baseline.nvlinkDomains = widest.domains;
        baseline.widest = spanOfGroup(engine, {}, id, widestRank, dimension);
    }
    return dimensions;
}

} // namespace faultmap
