#include "model/health/training/job_timings.h"

#include "model/cluster/rank_grid.h"
#include "model/health/training/statistics.h"

namespace faultmap::training {
namespace {

/// One slow step does not make a straggler, and an older file does not excuse one.
Duration recentTime(const Readings& readings, const Subject& subject, const Sample& latest)
{
    constexpr std::size_t recentSteps = 5;
    std::vector<double> values;
    for (const Series& series : subject.seriesOf(latest.metric)) {
        for (const Sample* sample : series.samples.last(std::min(recentSteps, series.samples.size()))) {
            const bool sameLook = sample->dated || sample->time == latest.time;
            if (sameLook && readings.scrapes[sample->scrape].file == readings.scrapes[latest.scrape].file)
                values.push_back(sample->value);
        }
    }
    return Duration::fromSeconds(medianOf(std::move(values)));
}

void addRank(JobTimings& timings, const Cluster* cluster, const Readings& readings, const Subject& subject)
{
    const Sample* compute = subject.latest(Metric::RankCompute);
    if (!compute)
        return;
    RankTiming rank{&subject, compute, static_cast<int>(timings.ranks.size()), recentTime(readings, subject, *compute)};
    if (subject.device->kind == DeviceKind::Rank)
        rank.rank = subject.device->index.value_or(0);
    else if (const auto gpu = subject.match.part.as<GpuId>(); gpu && timings.job)
        rank.rank = rankOf(cluster->jobs[timings.job], gpu);
    if (const Sample* wait = subject.latest(Metric::RankWait))
        rank.wait = recentTime(readings, subject, *wait);
    timings.ranks.push_back(rank);
}

} // namespace

Duration JobTimings::usualCompute() const
{
    if (ranks.size() == 2)
        return std::min(ranks[0].compute, ranks[1].compute);
    std::vector<double> seconds;
    seconds.reserve(ranks.size());
    for (const RankTiming& rank : ranks)
        seconds.push_back(rank.compute.seconds());
    return Duration::fromSeconds(medianOf(std::move(seconds)));
}

std::vector<Pace> JobTimings::paces(double excess) const
{
    const Duration limit = usualCompute() * (1 + excess + tolerance);
    std::optional<Duration> leastWait;
    for (const RankTiming& rank : ranks) {
        if (rank.compute <= limit && rank.wait)
            leastWait = std::min(leastWait.value_or(*rank.wait), *rank.wait);
    }
    std::vector<Pace> result(ranks.size(), Pace::Keeps);
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        if (ranks[i].compute <= limit || limit == Duration())
            continue;
        if (!ranks[i].wait || !leastWait)
            result[i] = Pace::SlowWaitUnknown;
        else if (*ranks[i].wait <= *leastWait)
            result[i] = Pace::Straggles;
    }
    return result;
}

bool isTimingMetric(Metric metric)
{
    return metric == Metric::StepTime || metric == Metric::StepFlops || metric == Metric::PeakFlops ||
           metric == Metric::MessageSize || metric == Metric::RankCompute || metric == Metric::RankWait;
}

JobId jobAt(const Cluster& cluster, Part part)
{
    if (const auto gpu = part.as<GpuId>()) {
        for (const Part workload : cluster.workloadsOn(gpu)) {
            if (const auto job = workload.as<JobId>())
                return job;
        }
    }
    return part.as<JobId>();
}

std::vector<JobTimings> timingsByJob(const Cluster* cluster, const Readings& readings,
                                     std::span<const Subject> subjects)
{
    std::map<std::pair<JobId, std::string>, JobTimings> byJob;
    for (const Subject& subject : subjects) {
        if (std::ranges::none_of(subject.series, isTimingMetric, &Series::metric))
            continue;
        JobId job;
        if (cluster)
            job = subject.match.job ? subject.match.job : jobAt(*cluster, subject.match.part);
        const std::string& name = job ? cluster->jobs[job].name : subject.device->name;
        JobTimings& timings = byJob.try_emplace({job, name}, JobTimings{job, name}).first->second;
        addRank(timings, cluster, readings, subject);
        for (const Series& series : subject.seriesOf(Metric::StepTime)) {
            if (series.samples.size() > timings.steps.size())
                timings.steps = series.samples;
        }
        const auto take = [&](const Sample*& kept, Metric metric) {
            if (const Sample* sample = subject.latest(metric); sample && sample->value > 0)
                kept = sample;
        };
        take(timings.flops, Metric::StepFlops);
        take(timings.peak, Metric::PeakFlops);
        take(timings.messageSize, Metric::MessageSize);
    }
    std::vector<JobTimings> all;
    for (auto& [key, timings] : byJob) {
        std::ranges::stable_sort(timings.ranks, {}, &RankTiming::rank);
        all.push_back(std::move(timings));
    }
    return all;
}

} // namespace faultmap::training
