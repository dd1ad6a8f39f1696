#include "model/review/design/design_comparison.h"

#include "model/cluster/algorithms.h"

#include <algorithm>
#include <tuple>

namespace faultmap {
namespace {

std::vector<std::array<JobId, 2>> jobsByName(const Cluster& a, const Cluster& b)
{
    std::map<std::string_view, std::array<JobId, 2>> byName;
    for (const JobId id : a.jobs.ids())
        byName[a.jobs[id].name][0] = id;
    for (const JobId id : b.jobs.ids())
        byName[b.jobs[id].name][1] = id;
    std::vector<std::array<JobId, 2>> jobs;
    jobs.reserve(byName.size());
    for (const auto& [name, pair] : byName)
        jobs.push_back(pair);
    std::ranges::stable_sort(jobs, std::greater(), [&](const std::array<JobId, 2>& pair) {
        return std::max(pair[0] ? a.jobs[pair[0]].gpus.size() : 0, pair[1] ? b.jobs[pair[1]].gpus.size() : 0);
    });
    return jobs;
}

std::vector<std::size_t> sortedJobSizes(const Cluster& cluster)
{
    std::vector<std::size_t> sizes;
    for (const Job& job : cluster.jobs)
        sizes.push_back(job.gpus.size());
    std::ranges::sort(sizes);
    return sizes;
}

/// A service is measured by its requests, since adding replicas is a way to fix it; by its GPUs if it states none.
std::vector<std::pair<double, std::size_t>> sortedServiceLoads(const Cluster& cluster)
{
    std::vector<std::pair<double, std::size_t>> loads;
    for (const ServiceId id : cluster.services.ids()) {
        const std::optional<double> rps = cluster.services[id].rps;
        loads.emplace_back(rps.value_or(0), rps ? 0 : cluster.gpusOf(id).size());
    }
    std::ranges::sort(loads);
    return loads;
}

bool areSetAlike(const Job& a, const Job& b)
{
    const auto settings = [](const Job& job) {
        const Checkpoint checkpoint = job.checkpoint.value_or(Checkpoint());
        return std::tuple(job.step.value, job.restart.value, job.retryWindow.value, job.elastic, job.nicFailover,
                          checkpoint.every, checkpoint.takes, checkpoint.required,
                          job.comm.value_or(PerDimension<std::optional<CommCost>>()).values);
    };
    return settings(a) == settings(b) &&
           (a.gpus.size() != b.gpus.size() || a.parallel.sizes.values == b.parallel.sizes.values);
}

} // namespace

Standing standingOf(const Amount& a, const Amount& b)
{
    constexpr double roundingError = 1e-6;
    const double margin = roundingError * std::max(a.known, b.known) + tolerance;
    if (b.known < a.known - margin)
        return b.incomplete ? Standing::Unjudged : Standing::Better;
    if (b.known > a.known + margin)
        return a.incomplete ? Standing::Unjudged : Standing::Worse;
    return a.incomplete || b.incomplete ? Standing::Unjudged : Standing::Same;
}

bool DesignComparison::canJudgeHarm() const
{
    return bothHaveWork() && a().stoppedWhenHealthy().empty() && b().stoppedWhenHealthy().empty();
}

std::vector<FailureKind> DesignComparison::failureKinds() const
{
    std::vector<FailureKind> kinds;
    for (const SharedProfile& side : sides)
        for (const auto& [kind, harm] : side->harm)
            kinds.push_back(kind);
    sortUnique(kinds);
    return kinds;
}

DesignComparison compareDesigns(SharedProfile a, SharedProfile b)
{
    DesignComparison comparison{{std::move(a), std::move(b)}};
    const Cluster& first = *comparison.a().cluster;
    const Cluster& second = *comparison.b().cluster;
    comparison.jobs = jobsByName(first, second);
    comparison.sameJobs = sortedJobSizes(first) == sortedJobSizes(second);
    comparison.sameServices = sortedServiceLoads(first) == sortedServiceLoads(second);
    for (const auto& [inA, inB] : comparison.jobs)
        if (inA && inB && !areSetAlike(first.jobs[inA], second.jobs[inB]))
            comparison.jobsSetOtherwise.emplace_back(inB);
    for (const PartKind kind :
         {PartKind::Feed, PartKind::Rack, PartKind::RiskGroup, PartKind::Storage, PartKind::Egress})
        if ((first.count(kind) == 0) != (second.count(kind) == 0))
            comparison.listedByOne.push_back(kind);
    for (const PartKind kind : componentKinds)
        if (first.count(kind) > 0 && second.count(kind) > 0 &&
            failureRateOf(first, kind).perYear != failureRateOf(second, kind).perYear)
            comparison.ratedOtherwise.push_back(kind);
    comparison.rules = violationChanges(comparison.a(), comparison.b());
    return comparison;
}

} // namespace faultmap
