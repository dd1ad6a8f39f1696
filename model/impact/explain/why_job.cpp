#include "model/impact/explain/chain.h"
#include "model/impact/explain/why.h"

namespace faultmap::sim {
namespace {

std::vector<Cause> whyJobIsDown(const Situation& situation, Chain& chain, JobId id, const JobVerdict& verdict)
{
    const Job& job = situation.cluster.jobs[id];
    bool ranksHeldUp = situation.aftermath.exposureOf(id).killed();
    chain.addDeadHardware(id);
    for (const PhaseId phase : situation.demand.jobPhases[id]) {
        chain.addStuck(phase);
        ranksHeldUp |= situation.demand.phases[phase].isDimension() && situation.phases.isStuck(phase);
    }
    if (job.dataset && verdict.datasetLeft <= 0)
        chain.addStorage(id, job.dataset->from, StorageUse::Dataset);
    if (job.checkpoint && verdict.checkpointLeft <= 0)
        chain.addStorage(id, job.checkpoint->to, StorageUse::Checkpoint);
    std::vector<Cause> why = std::move(chain).finish();
    const std::size_t waiting = job.gpus.size() - situation.aftermath.exposureOf(id).deadGpus;
    if (ranksHeldUp && waiting > 0)
        why.emplace_back(cause::RanksWait{waiting});
    return why;
}

void addInterruption(const Job& job, Chain& chain, JobId id, const JobVerdict& verdict)
{
    const Duration stall = verdict.outcome.stall.value_or(Duration());
    if (verdict.outage > 0 || stall > Duration())
        chain.addOutage(id);
    if (verdict.outcome.state == JobState::Restart)
        chain.addBreak(verdict.outage, job.retryWindow.value);
    else if (stall > Duration())
        chain.addStall(stall);
}

} // namespace

std::vector<Cause> whyJob(const Situation& situation, Evidence& evidence, JobId id, const JobVerdict& verdict)
{
    Chain chain(situation, evidence, id);
    if (verdict.outcome.state == JobState::Down)
        return whyJobIsDown(situation, chain, id, verdict);

    const Job& job = situation.cluster.jobs[id];
    const bool starved = verdict.dataFactor > 1 + tolerance;
    addInterruption(job, chain, id, verdict);
    for (const PhaseId phase : situation.demand.jobPhases[id])
        if (situation.demand.phases[phase].isDimension() ? situation.demand.phases[phase].time > Duration() : starved)
            chain.addSlowPhase(phase);
    chain.addSlowGpus(id);
    chain.addLoss(verdict.lossPenalty);
    if (job.dataset && starved)
        chain.addStorage(id, job.dataset->from, StorageUse::Dataset);
    if (job.checkpoint && (job.checkpoint->takes || verdict.checkpointLeft <= 0))
        chain.addStorage(id, job.checkpoint->to, StorageUse::Checkpoint);

    std::vector<Cause> why = std::move(chain).finish();
    if (starved)
        why.emplace_back(cause::DataStarved{verdict.dataFactor});
    if (const Duration step = verdict.outcome.step.value_or(job.step.value); step > job.step.value * (1 + tolerance))
        why.emplace_back(cause::StepChanged{job.step.value, step});
    if (job.checkpoint && job.checkpoint->takes && verdict.checkpointLeft > 0 && verdict.checkpointLeft < 1)
        why.emplace_back(
            cause::CheckpointSlower{*job.checkpoint->takes, *job.checkpoint->takes / verdict.checkpointLeft});
    return why;
}

} // namespace faultmap::sim
