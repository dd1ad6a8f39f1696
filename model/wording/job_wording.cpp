#include "model/wording/figures.h"
#include "model/wording/outcome_wording.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

template <class Step>
bool hasStep(const JobOutcome& outcome)
{
    return std::ranges::any_of(outcome.why, [](const Cause& step) { return std::holds_alternative<Step>(step); });
}

bool runsSlower(const JobOutcome& outcome)
{
    return outcome.slowdown > 1 + tolerance;
}

QString paceOf(const JobOutcome& outcome)
{
    return runsSlower(outcome) ? phrases::slower(outcome.slowdown.value_or(1)) : Words::tr("as before");
}

/// Empty where the job does not say how many tokens it trains on.
QString tokensLost(const Job& job, double share)
{
    const double rate = job.tokensPerStep / job.step.value.seconds() * share;
    return rate > tolerance ? filled(Words::tr("%1 tokens/s lost."), {figures::large(rate)}) : QString();
}

QString tokensLostToSlowdown(const Job& job, const JobOutcome& outcome)
{
    return tokensLost(job, 1 - 1 / outcome.slowdown.value_or(1));
}

QString checkpointRisk(const JobOutcome& outcome)
{
    return outcome.state == JobState::AtRisk || hasLostStorage(outcome.why, StorageUse::Checkpoint)
               ? Words::tr("It cannot write checkpoints, so a crash would lose more and more work.")
               : QString();
}

QString howItRuns(const JobOutcome& outcome)
{
    if (const Duration stall = outcome.stall.value_or(Duration()); stall > Duration())
        return Words::tr("Stalls for %1, then runs %2.").arg(figures::duration(stall), paceOf(outcome));
    return Words::tr("Runs %1.").arg(paceOf(outcome));
}

QString whyItStops(const Cluster& cluster, const Impact& impact, JobId id)
{
    const Job& job = cluster.jobs[id];
    const JobOutcome& outcome = impact.jobs[id];
    const auto dead = std::ranges::count_if(job.gpus, [&](GpuId gpu) { return impact.health[gpu] <= 0; });
    if (dead == std::ssize(job.gpus))
        return dead == 1 ? Words::tr("Stops: its GPU is dead.") : Words::tr("Stops: all its GPUs are dead.");
    if (dead > 0)
        return dead == 1 ? Words::tr("Stops: one of its GPUs is dead.")
                         : Words::tr("Stops: %1 of its GPUs are dead.").arg(figures::count(dead));
    const auto isInDeadDomain = [&](HostId host) {
        return cluster.hosts[host].nvlink && impact.health[cluster.hosts[host].nvlink] <= 0;
    };
    if (std::ranges::any_of(outcome.lostHosts, isInDeadDomain))
        return Words::tr("Stops: an NVLink domain that it needs is dead.");
    if (hasStep<cause::FlowsCut>(outcome))
        return Words::tr("Stops: some of its traffic has no path.");
    if (hasStep<cause::FlowsStuck>(outcome))
        return Words::tr("Stops: its traffic is stuck.");
    if (hasLostStorage(outcome.why, StorageUse::Dataset))
        return Words::tr("Stops: it cannot read its dataset.");
    if (hasLostStorage(outcome.why, StorageUse::Checkpoint))
        return Words::tr("Stops: it cannot write the checkpoints that it requires.");
    return Words::tr("Stops.");
}

QString howItRecovers(const Cluster& cluster, const Job& job, const JobOutcome& outcome)
{
    const auto hosts = [&](const std::vector<HostId>& ids) { return Sentence::naming(cluster, asParts(ids)); };
    switch (outcome.recovery.value_or(Recovery::Wait)) {
    case Recovery::InPlace:
        return Words::tr("Restarts in place, then runs %1.").arg(paceOf(outcome));
    case Recovery::Spare:
        return filled(outcome.sparesTaken.size() == 1 ? Words::tr("Restarts with the spare %1 in place of %2.")
                                                      : Words::tr("Restarts with the spares %1 in place of %2."),
                      {hosts(outcome.sparesTaken), hosts(outcome.lostHosts)});
    case Recovery::Shrink:
        return Words::tr("Restarts smaller, on %1 of its %2.")
            .arg(figures::count(outcome.gpusAfter.value_or(0)), counted(job.gpus.size(), PartKind::Gpu));
    case Recovery::Wait:
        break;
    }
    return Words::tr("Stays down until the repair.");
}

QString workLost(const JobOutcome& outcome)
{
    if (!outcome.lostGpuHours)
        return Words::tr("The GPU-hours lost are unknown.");
    const QString hours = figures::number(*outcome.lostGpuHours);
    const QString cost = hours == "1" ? Words::tr("1 GPU-hour") : Words::tr("%1 GPU-hours").arg(hours);
    return outcome.recovery == Recovery::Wait
               ? Words::tr("Going back to the checkpoint costs %1, on top of the wait.").arg(cost)
               : Words::tr("Going back to the checkpoint costs %1.").arg(cost);
}

} // namespace

OutcomeWords tellOutcome(const Cluster& cluster, const Impact& impact, JobId id)
{
    const Job& job = cluster.jobs[id];
    const JobOutcome& outcome = impact.jobs[id];
    if (outcome.state == JobState::Down)
        return {phrases::paragraph({whyItStops(cluster, impact, id), tokensLost(job, 1)}),
                phrases::paragraph({howItRecovers(cluster, job, outcome), workLost(outcome)})};
    if (outcome.state == JobState::Restart)
        return {Words::tr("Aborts: its connections break."),
                phrases::paragraph({howItRecovers(cluster, job, outcome), tokensLostToSlowdown(job, outcome),
                                    workLost(outcome), checkpointRisk(outcome)})};
    return {phrases::paragraph({howItRuns(outcome), tokensLostToSlowdown(job, outcome), checkpointRisk(outcome)}), {}};
}

} // namespace faultmap
