#include "model/impact/core/job_verdict.h"

namespace faultmap::sim {
namespace {

constexpr double noticeableSlowdown = 1.001;
constexpr double noticeableStallSeconds = 1;
constexpr double secondsPerHour = 3600;

double dataFactorOf(const Situation& situation, JobId id, StorageId storage, double left)
{
    double healthyStretch = 1;
    double stretch = 1;
    for (const PhaseId phase : situation.demand.jobPhases[id]) {
        if (situation.demand.phases[phase].traffic == Traffic::DatasetReads) {
            healthyStretch = situation.demand.phases[phase].stretch;
            stretch = situation.phases[phase].use.value;
        }
    }
    const double share = situation.demand.readShare[storage];
    return std::max(1.0, std::max(share / left, stretch) / std::max(share, healthyStretch));
}

// Summed as what is added to the healthy step, so that an untouched job comes out at exactly that.
Duration stepNow(const Situation& situation, JobId id, const JobVerdict& verdict)
{
    const Duration step = situation.cluster.jobs[id].step.value;
    Duration compute = step;
    Duration added;
    for (const PhaseId phase : situation.demand.jobPhases[id]) {
        const Duration time = situation.demand.phases[phase].time;
        compute = compute - time;
        added += time * (situation.phases.ratio(phase) - 1);
    }
    added += std::max(compute, Duration()) * (1 / situation.aftermath.exposureOf(id).worstGpu - 1);
    return std::max((step + added) * (1 + verdict.lossPenalty.value), step * verdict.dataFactor);
}

double checkpointFactor(const Job& job, double left)
{
    if (!job.checkpoint || !job.checkpoint->every || !job.checkpoint->takes || left <= 0)
        return 1;
    const Duration every = *job.checkpoint->every;
    const Duration takes = *job.checkpoint->takes;
    return every + takes > Duration() ? (every + takes / left) / (every + takes) : 1;
}

std::optional<double> gpuHoursLost(const Job& job)
{
    if (!job.checkpoint || !job.checkpoint->every)
        return std::nullopt;
    return job.gpus.size() * (*job.checkpoint->every / 2 + job.restart.value).seconds() / secondsPerHour;
}

bool isDown(const Situation& situation, JobId id, const JobVerdict& verdict)
{
    const Job& job = situation.cluster.jobs[id];
    const IdRange<PhaseId> phases = situation.demand.jobPhases[id];
    return situation.aftermath.exposureOf(id).killed() || verdict.datasetLeft <= 0 ||
           (job.checkpoint && job.checkpoint->required && verdict.checkpointLeft <= 0) ||
           std::any_of(phases.begin(), phases.end(), [&](PhaseId phase) { return situation.phases.isStuck(phase); });
}

} // namespace

JobVerdict judgeJob(const Situation& situation, JobId id)
{
    const Job& job = situation.cluster.jobs[id];
    const bool hasStep = job.step.value > Duration();
    const double tokensPerSecond = hasStep ? job.tokensPerStep / job.step.value.seconds() : 0;
    const StorageId dataset = job.dataset && !job.dataset->cached ? job.dataset->from : StorageId();
    JobVerdict verdict;
    JobOutcome& outcome = verdict.outcome;
    verdict.datasetLeft = situation.aftermath.storageLeft(id, dataset, StorageUse::Dataset);
    if (job.checkpoint)
        verdict.checkpointLeft = situation.aftermath.storageLeft(id, job.checkpoint->to, StorageUse::Checkpoint);
    if (isDown(situation, id, verdict)) {
        outcome.state = JobState::Down;
        outcome.lostGpuHours = gpuHoursLost(job);
        verdict.tokensLostPerSecond = tokensPerSecond;
        return verdict;
    }

    for (const PhaseId phase : situation.demand.jobPhases[id])
        verdict.lossPenalty.raise(situation.phases[phase].lossPenalty.value,
                                  situation.phases[phase].lossPenalty.source);
    if (dataset)
        verdict.dataFactor = dataFactorOf(situation, id, dataset, verdict.datasetLeft);
    const Duration step = stepNow(situation, id, verdict);
    const double slowdown = (hasStep ? step / job.step.value : 1) * checkpointFactor(job, verdict.checkpointLeft);
    outcome.step = step;
    outcome.slowdown = slowdown;
    verdict.tokensLostPerSecond = tokensPerSecond * (1 - 1 / slowdown);
    verdict.outage = situation.outageOf(id);
    if (verdict.outage > job.retryWindow.value.seconds() + tolerance) {
        outcome.state = JobState::Restart;
        outcome.lostGpuHours = gpuHoursLost(job);
        return verdict;
    }

    const double stall = std::max(verdict.outage, situation.flaps.effectOn(id).dataStall);
    outcome.stall = Duration::fromSeconds(stall);
    outcome.lostGpuHours = 0;
    if (slowdown > noticeableSlowdown + tolerance || stall > noticeableStallSeconds + tolerance)
        outcome.state = JobState::Slowed;
    else if (verdict.checkpointLeft <= 0)
        outcome.state = JobState::AtRisk;
    return verdict;
}

} // namespace faultmap::sim
