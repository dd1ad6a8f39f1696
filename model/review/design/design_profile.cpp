#include "model/review/design/design_profile.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"

#include <algorithm>

namespace faultmap {
namespace {

std::optional<double> healthyStretchOf(const JobOutcome& job)
{
    if (job.state == JobState::Down)
        return std::nullopt;
    double stretch = 1;
    for (const PhaseOutcome& phase : job.phases)
        stretch = std::max(stretch, phase.healthyStretch);
    return stretch;
}

std::map<FailureKind, KindHarm> harmByKind(const Cluster& cluster, const Sweep& sweep)
{
    IdVector<OutcomeId, YearlyHarm> ofOneFailure;
    for (const SweepOutcome& outcome : sweep.outcomes) {
        const auto stopsJob = [](const Hit& hit) {
            return hit.workload.kind() == PartKind::Job && hit.blow >= Blow::Interrupted;
        };
        ofOneFailure.add({outcome.cost, static_cast<double>(std::ranges::count_if(outcome.hits, stopsJob)),
                          outcome.worstBlow() >= Blow::Interrupted ? 1U : 0U});
    }

    std::map<FailureKind, KindHarm> byKind;
    for (const SweepScenario& scenario : sweep.scenarios) {
        const Part part = scenario.part;
        const auto device = part.as<SwitchId>();
        const SweepOutcome& outcome = sweep.outcomes[scenario.outcome];
        const Totals& totals = outcome.totals;
        KindHarm& harm = byKind[{part.kind(), device ? cluster.switches[device].tier : Tier::Leaf}];
        if (!harm.worst)
            harm = {failureRateOf(cluster, part.kind()),
                    part,
                    totals.gpusStopped,
                    totals.gpusSlowed,
                    outcome.worstSlowdown,
                    part};
        harm.droppedRps.incomplete |= !totals.droppedRps;
        if (totals.droppedRps.value_or(0) > harm.droppedRps.known + tolerance) {
            harm.droppedRps.known = totals.droppedRps.value_or(0);
            harm.worstForRequests = part;
        }
        const YearlyHarm& each = ofOneFailure[scenario.outcome];
        harm.yearly.risk.add(each.risk, harm.rate.perYear);
        harm.yearly.jobInterruptions += each.jobInterruptions * harm.rate.perYear;
        harm.yearly.singlePoints += each.singlePoints;
    }
    return byKind;
}

} // namespace

void YearlyHarm::add(const YearlyHarm& more)
{
    risk.add(more.risk, 1);
    jobInterruptions += more.jobInterruptions;
    singlePoints += more.singlePoints;
}

std::optional<double> DesignProfile::worstStretch() const
{
    return stretch.empty() ? std::nullopt : *std::max_element(stretch.begin(), stretch.end());
}

std::vector<Part> DesignProfile::stoppedWhenHealthy() const
{
    std::vector<Part> stopped;
    if (sweep)
        for (const Hit& hit : sweep->startHits)
            if (hit.blow >= Blow::Interrupted)
                stopped.push_back(hit.workload);
    return stopped;
}

YearlyHarm DesignProfile::yearlyHarm(std::span<const PartKind> leftOut) const
{
    YearlyHarm sum;
    for (const auto& [kind, ofKind] : harm)
        if (!contains(leftOut, kind.kind))
            sum.add(ofKind.yearly);
    return sum;
}

Parsed<SharedProfile> profileDesign(SharedCluster cluster, const Engine& engine, const SweepProgress& progress)
{
    DesignProfile profile{cluster, designFiguresOf(*cluster)};
    for (const GpuId gpu : cluster->gpus.ids())
        profile.gpusAtWork += cluster->workloadsOn(gpu).empty() ? 0 : 1;
    if (listsWork(*cluster)) {
        const Parsed<SharedSweep> sweep = runSweep(engine, {}, progress);
        if (!sweep)
            return sweep.error();
        if (!*sweep)
            return SharedProfile();
        profile.sweep = *sweep;
        profile.harm = harmByKind(*cluster, *profile.sweep);
        const Impact healthy = engine.evaluate({});
        for (const JobOutcome& job : healthy.jobs)
            profile.stretch.add(healthyStretchOf(job));
    }
    profile.rules = checkRules(*cluster);
    profile.cluster = std::move(cluster);
    return std::make_shared<const DesignProfile>(std::move(profile));
}

} // namespace faultmap
