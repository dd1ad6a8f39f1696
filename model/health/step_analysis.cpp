#include "model/health/step_analysis.h"

#include "model/health/training/collective_runs.h"
#include "model/health/training/gpu_peaks.h"
#include "model/health/training/spikes.h"
#include "model/health/training/statistics.h"
#include "model/health/training/timeline.h"

#include <set>

namespace faultmap {
namespace {

bool isProfilingMetric(Metric metric)
{
    return metric == Metric::GpuTensorActive || metric == Metric::GpuMemoryActive;
}

Mfu::Grade gradeOfMfu(double share)
{
    if (share > 1)
        return Mfu::Grade::Impossible;
    if (share > 0.55)
        return Mfu::Grade::Excellent;
    if (share > 0.48)
        return Mfu::Grade::Good;
    if (share >= 0.4)
        return Mfu::Grade::Usual;
    return share >= 0.3 ? Mfu::Grade::Low : Mfu::Grade::Poor;
}

std::optional<StepSplit> splitStep(const Readings& readings, const training::JobTimings& timings)
{
    constexpr double networkShare = 0.3;
    constexpr double slowRankShare = 0.1;
    std::vector<double> waits;
    for (const training::RankTiming& rank : timings.ranks) {
        if (rank.wait)
            waits.push_back(rank.wait->seconds());
    }
    if (waits.empty())
        return std::nullopt;
    std::ranges::sort(waits);
    // Of two ranks, the quicker one is the usual one, and it waits longer.
    const double usualWait = waits.size() == 2 ? waits.back() : training::quantileOf(waits, 0.5);
    StepSplit split{.compute = timings.usualCompute(),
                    .exposed = Duration::fromSeconds(waits.front()),
                    .skew = Duration::fromSeconds(usualWait - waits.front()),
                    .ranks = waits.size(),
                    .where = readings.locationOf(*timings.ranks.front().latest)};
    if (split.whole() == Duration())
        return std::nullopt;
    if (split.exposed / split.whole() > networkShare + tolerance && split.exposed >= split.skew)
        split.blame = StepSplit::Blame::Network;
    else if (split.skew / split.whole() > slowRankShare)
        split.blame = StepSplit::Blame::SlowRank;
    return split;
}

class StepAnalyst {
public:
    StepAnalyst(const Cluster& cluster, const Readings& readings, const Impact& impact, bool hasTimings)
        : m_cluster(cluster), m_readings(readings), m_impact(impact), m_matching(matchDevices(cluster, readings)),
          m_subjects(hasTimings ? training::subjectsAtAnyAge(readings, m_matching) : Subjects()),
          m_gpus(cluster.gpus.size())
    {
        for (const DeviceId id : readings.devices.ids()) {
            if (const auto gpu = m_matching.matches[id].part.as<GpuId>(); gpu && !readings.devices[id].model.empty())
                m_gpus[gpu].model = readings.devices[id].model;
        }
        for (const Sample& sample : readings.samples) {
            if (!isProfilingMetric(sample.metric))
                continue;
            if (const auto gpu = m_matching.matches[sample.device].part.as<GpuId>())
                (sample.metric == Metric::GpuTensorActive ? m_gpus[gpu].tensor : m_gpus[gpu].memory)
                    .push_back(sample.value / 100);
        }
    }

    std::vector<StepAnalysis> run() const
    {
        std::vector<training::JobTimings> jobs = training::timingsByJob(&m_cluster, m_readings, m_subjects.all);
        std::set<JobId> timed;
        for (const training::JobTimings& timings : jobs)
            timed.insert(timings.job);
        for (const JobId job : m_cluster.jobs.ids()) {
            if (!timed.contains(job) && !m_cluster.jobs[job].assumed)
                jobs.push_back({job, m_cluster.jobs[job].name});
        }
        std::vector<StepAnalysis> analyses;
        for (const training::JobTimings& timings : jobs) {
            StepAnalysis analysis = analyse(timings);
            if (analysis.measured || analysis.bound || analysis.fit)
                analyses.push_back(std::move(analysis));
        }
        return analyses;
    }

private:
    struct GpuFacts {
        std::string_view model;
        std::vector<double> tensor;
        std::vector<double> memory;
    };

    StepAnalysis analyse(const training::JobTimings& timings) const
    {
        StepAnalysis analysis{.job = timings.job, .name = timings.name};
        analysis.split = splitStep(m_readings, timings);
        if (!timings.steps.empty()) {
            addSteps(analysis, timings);
        } else if (analysis.split) {
            analysis.measured = analysis.split->whole();
            analysis.where = analysis.split->where;
        }
        if (timings.job) {
            addPrediction(analysis);
            analysis.bound = boundOf(timings.job);
        }
        addMfu(analysis, timings);
        addFit(analysis, timings);
        return analysis;
    }

    void addSteps(StepAnalysis& analysis, const training::JobTimings& timings) const
    {
        const std::vector<double> values = training::valuesOf(timings.steps);
        const double limit = training::spikeLimit(timings).seconds();
        analysis.measured = Duration::fromSeconds(training::medianOf(values));
        analysis.where = m_readings.locationOf(*timings.steps.back());
        analysis.steps = values.size();
        analysis.slowest = Duration::fromSeconds(std::ranges::max(values));
        analysis.spikes = std::ranges::count_if(values, [&](double value) { return value > limit; });
        if (analysis.spikes == 0)
            return;
        const training::LinedUp linedUp = training::lineUp(m_cluster, m_readings, m_subjects.all, timings);
        analysis.seriesCompared = linedUp.compared;
        for (const training::LinedUp::Entry& entry : linedUp.closest) {
            if (entry.beyondChance)
                analysis.companions.push_back(entry.companion);
        }
    }

    void addPrediction(StepAnalysis& analysis) const
    {
        const Job& job = m_cluster.jobs[analysis.job];
        // Without a stated step, the model's is a default and predicts nothing.
        if (job.step.stated)
            analysis.planned = job.step.value;
        if (analysis.job.index() >= m_impact.jobs.size())
            return;
        const JobOutcome& outcome = m_impact.jobs[analysis.job];
        analysis.predictedToStop = outcome.state >= JobState::Restart;
        if (job.step.stated && !analysis.predictedToStop)
            analysis.predicted = outcome.step;
    }

    std::optional<ComputeBound> boundOf(JobId job) const
    {
        constexpr double busyShare = 0.4;
        std::vector<double> tensor;
        std::vector<double> memory;
        for (const GpuId gpu : m_cluster.jobs[job].gpus) {
            if (const GpuFacts& facts = m_gpus[gpu]; !facts.tensor.empty() && !facts.memory.empty()) {
                tensor.push_back(training::meanOf(facts.tensor));
                memory.push_back(training::meanOf(facts.memory));
            }
        }
        if (tensor.empty())
            return std::nullopt;
        ComputeBound bound{ComputeBound::By::Neither, training::medianOf(tensor), training::medianOf(memory),
                           tensor.size()};
        if (std::max(bound.tensorActive, bound.memoryActive) >= busyShare)
            bound.by = bound.tensorActive >= bound.memoryActive ? ComputeBound::By::Tensor : ComputeBound::By::Memory;
        return bound;
    }

    /// A job goes at the pace of its weakest model.
    void takePeakFromModels(Mfu& mfu, const Job& job) const
    {
        std::set<std::string_view> models;
        for (const GpuId gpu : job.gpus) {
            models.insert(m_gpus[gpu].model.empty() ? m_cluster.typeOf(m_cluster.gpus[gpu].host).gpuModel
                                                    : m_gpus[gpu].model);
        }
        for (const std::string_view model : models) {
            if (const auto peak = training::peakFlopsOf(model); peak && (mfu.peakFlops == 0 || *peak < mfu.peakFlops)) {
                mfu.peakFlops = *peak;
                mfu.peakOfModel = model;
            }
        }
    }

    void addMfu(StepAnalysis& analysis, const training::JobTimings& timings) const
    {
        Mfu mfu{.gpus = timings.job ? m_cluster.jobs[timings.job].gpus.size() : timings.ranks.size()};
        if (!timings.flops || analysis.measured.value_or(Duration()) == Duration() || mfu.gpus == 0)
            return;
        if (timings.peak)
            mfu.peakFlops = timings.peak->value;
        else if (timings.job)
            takePeakFromModels(mfu, m_cluster.jobs[timings.job]);
        analysis.lacksPeak = mfu.peakFlops == 0;
        if (analysis.lacksPeak)
            return;
        mfu.flopsPerStep = timings.flops->value;
        mfu.share = mfu.flopsPerStep / (analysis.measured->seconds() * static_cast<double>(mfu.gpus) * mfu.peakFlops);
        mfu.grade = gradeOfMfu(mfu.share);
        analysis.mfu = std::move(mfu);
    }

    /// From the test that is most like the job: on its hosts, an all-reduce, with the most ranks, and the last read.
    void addFit(StepAnalysis& analysis, const training::JobTimings& timings) const
    {
        if (m_readings.collectiveRuns.empty())
            return;
        std::set<HostId> hosts;
        if (timings.job) {
            for (const GpuId gpu : m_cluster.jobs[timings.job].gpus)
                hosts.insert(m_cluster.gpus[gpu].host);
        }
        std::tuple<bool, bool, std::size_t> best;
        for (const CollectiveRun& test : m_readings.collectiveRuns) {
            const bool onItsHosts = std::ranges::any_of(
                test.gpus, [&](DeviceId gpu) { return hosts.contains(m_matching.matches[gpu].host); });
            const std::tuple likeness(onItsHosts, test.kind == CollectiveRun::Kind::AllReduce, test.gpus.size());
            if (likeness < best || !(onItsHosts || analysis.measured))
                continue;
            if (auto fit = training::fitCollective(m_readings, test)) {
                analysis.fit = std::move(fit);
                best = likeness;
            }
        }
        if (analysis.fit)
            analysis.fit->messageSize = messageSizeOf(timings);
    }

    std::optional<DataSize> messageSizeOf(const training::JobTimings& timings) const
    {
        if (timings.messageSize)
            return DataSize::fromBytes(timings.messageSize->value);
        if (!timings.job || !m_cluster.jobs[timings.job].comm)
            return std::nullopt;
        const std::optional<CommCost>& gradients = (*m_cluster.jobs[timings.job].comm)[Dimension::Dp];
        const DataSize* size = gradients ? std::get_if<DataSize>(&*gradients) : nullptr;
        return size ? std::optional(*size) : std::nullopt;
    }

    const Cluster& m_cluster;
    const Readings& m_readings;
    const Impact& m_impact;
    Matching m_matching;
    Subjects m_subjects;
    IdVector<GpuId, GpuFacts> m_gpus;
};

} // namespace

std::vector<StepAnalysis> analyseSteps(const Cluster& cluster, const Readings& readings, const Impact& impact)
{
    const bool hasTimings = std::ranges::any_of(readings.samples, training::isTimingMetric, &Sample::metric);
    if (!hasTimings && readings.collectiveRuns.empty() &&
        std::ranges::none_of(readings.samples, isProfilingMetric, &Sample::metric))
        return {};
    return StepAnalyst(cluster, readings, impact, hasTimings).run();
}

} // namespace faultmap
