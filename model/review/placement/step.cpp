#include "model/review/placement/step.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"

namespace faultmap::placing {

void Risk::add(const Risk& other, double times)
{
    for (std::size_t measure = 0; measure < amounts.size(); ++measure)
        amounts[measure] += other.amounts[measure] * times;
}

double Risk::shareOf(const Risk& whole) const
{
    double share = 0;
    for (std::size_t measure = 0; measure < amounts.size(); ++measure)
        if (const double scale = std::max(whole.amounts[measure], amounts[measure]); scale > tolerance)
            share += amounts[measure] / scale;
    return share;
}

GpuId Step::destinationOf(GpuId gpu) const
{
    const auto found = std::ranges::lower_bound(moves, gpu, {}, &std::pair<GpuId, GpuId>::first);
    return found != moves.end() && found->first == gpu ? found->second : gpu;
}

const std::vector<GpuId>& gpusOfUnit(const Cluster& cluster, Part unit)
{
    const auto job = unit.as<JobId>();
    return job ? cluster.jobs[job].gpus : cluster.replicas[unit.as<ReplicaId>()].gpus;
}

Part workloadOfUnit(const Cluster& cluster, Part unit)
{
    const auto replica = unit.as<ReplicaId>();
    return replica ? Part(cluster.replicas[replica].service) : unit;
}

std::vector<Part> unitsMovedBy(const Cluster& cluster, const Step& step)
{
    std::vector<Part> units;
    for (const auto& [from, to] : step.moves)
        for (const Part unit : cluster.workloadsOn(from))
            if (step.carries(unit) && (units.empty() || units.back() != unit))
                units.push_back(unit);
    sortUnique(units);
    return units;
}

SharedCluster afterSteps(const Cluster& cluster, std::span<const Step> steps)
{
    Cluster changed = cluster;
    for (const Step& step : steps) {
        const auto carry = [&](Part unit, std::vector<GpuId>& gpus) {
            if (step.carries(unit))
                for (GpuId& gpu : gpus)
                    gpu = step.destinationOf(gpu);
        };
        for (const JobId job : changed.jobs.ids())
            carry(job, changed.jobs[job].gpus);
        for (const ReplicaId replica : changed.replicas.ids())
            carry(replica, changed.replicas[replica].gpus);
        for (HostId& spare : changed.spares)
            if (const auto exchange = std::ranges::find(step.spares, spare, &std::pair<HostId, HostId>::first);
                exchange != step.spares.end())
                spare = exchange->second;
    }
    return std::make_shared<const Cluster>(ClusterBuilder(std::move(changed)).finish());
}

} // namespace faultmap::placing
