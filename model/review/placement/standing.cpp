#include "model/review/placement/standing.h"

#include "model/cluster/algorithms.h"
#include "model/impact/core/baseline.h"

namespace faultmap::placing {
namespace {

constexpr double roundingShare = 1e-7;
constexpr double negligibleShare = 0.001;

bool exceeds(double after, double before)
{
    return after > before * (1 + roundingShare);
}

std::vector<Flaw> flawsAmong(const std::vector<Violation>& violations)
{
    std::vector<Flaw> flaws;
    for (const Violation& violation : violations) {
        const auto* together = std::get_if<breach::PoolTogether>(&violation.breach);
        if (dependsOnPlacement(violation.rule))
            for (const Part workload : violation.workloads)
                flaws.push_back({violation.rule, workload, together ? together->role : ReplicaRole()});
    }
    sortUnique(flaws);
    return flaws;
}

double unpricedStopsOf(const Cluster& cluster, const Sweep& sweep)
{
    double stops = 0;
    for (const JobId job : cluster.jobs.ids())
        stops += lossOf(cluster.jobs[job]).amounts[Risk::UnpricedStops] * sweep.jobs[job].interruptionsPerYear;
    IdVector<ServiceId, double> unpricedGpus;
    for (const ServiceId service : cluster.services.ids())
        unpricedGpus.add(statesRates(cluster, service) ? 0 : static_cast<double>(cluster.gpusOf(service).size()));
    for (const SweepScenario& scenario : sweep.scenarios)
        for (const Hit& hit : sweep.outcomes[scenario.outcome].hits)
            if (const auto service = hit.workload.as<ServiceId>(); service && hit.blow == Blow::Down)
                stops += unpricedGpus[service] * failureRateOf(cluster, scenario.part.kind()).perYear;
    return stops;
}

Objection slowing(Part workload)
{
    return {UnclearedViolation::Obstacle::SlowsWork, workload};
}

/// Bringing one dimension's groups together may part another's: that is the purpose of the move.
bool isRegrouped(const Standing& before, const Standing& after, Part job)
{
    return std::ranges::any_of(std::array{Rule::TpCrossesNvlink, Rule::ExpertsSpanGroups}, [&](Rule rule) {
        return before.has({rule, job}) && !after.has({rule, job});
    });
}

} // namespace

Standing::Standing(SharedCluster placed) : cluster(std::move(placed))
{
    const RuleCheck check = checkWorkloadRules(*cluster);
    flaws = flawsAmong(check.violations);
    waived = flawsAmong(check.waived);
    for (const Violation& violation : check.violations)
        violations[static_cast<std::size_t>(violation.rule)] += violation.count;
}

bool Standing::has(const Flaw& flaw) const
{
    return std::ranges::binary_search(flaws, flaw);
}

bool Standing::route()
{
    const std::unique_ptr<const sim::Baseline> baseline = sim::Baseline::create(*cluster);
    if (!baseline)
        return false;
    for (const sim::Phase& phase : baseline->demand.phases)
        phases.push_back({workloadOfUnit(*cluster, phase.workload), phase.stretch, phase.secondsPerByte,
                          phase.time.seconds(), phase.flows.size(), phase.cutFlows});
    outOfReach = baseline->demand.outOfReach;
    for (const sim::LinkId id : baseline->network.links()) {
        const Link link = baseline->network.named(id);
        const auto from = link.from.as<SwitchId>();
        const auto to = link.to.as<SwitchId>();
        if (!from || !to)
            continue;
        const Speed load = Speed::fromBitsPerSecond(baseline->totalLoad[id]);
        if (cluster->switches[from].tier == Tier::Leaf)
            betweenSwitches += load;
        if (cluster->switches[from].tier != Tier::Core && cluster->switches[to].tier == Tier::Core)
            intoCores += load;
    }
    return true;
}

bool Standing::sweepAll(const SweepProgress& progress)
{
    const Parsed<std::shared_ptr<const Engine>> engine = Engine::create(cluster);
    const Parsed<SharedSweep> swept = engine ? runSweep(**engine, {}, progress) : engine.error();
    if (!swept || !*swept)
        return false;
    sweep = *swept;
    risk.amounts = {sweep->riskPerYear.gpuHours.known, sweep->riskPerYear.requests.known,
                    unpricedStopsOf(*cluster, *sweep)};
    return true;
}

std::optional<Objection> addedViolation(const Standing& before, const Standing& after)
{
    const auto breaking = [](Rule rule) { return Objection{UnclearedViolation::Obstacle::AddsViolation, {}, rule}; };
    for (const Flaw& flaw : after.flaws)
        if (!before.has(flaw))
            return breaking(flaw.rule);
    // Moving under a waiver clears nothing.
    for (const Flaw& flaw : after.waived)
        if (!std::ranges::binary_search(before.waived, flaw))
            return breaking(flaw.rule);
    for (std::size_t rule = 0; rule < ruleKeys.size(); ++rule)
        if (after.violations[rule] > before.violations[rule])
            return breaking(static_cast<Rule>(rule));
    return std::nullopt;
}

std::optional<Objection> slowedWork(const Standing& before, const Standing& after)
{
    std::map<Part, std::pair<double, double>> exposed;
    for (std::size_t place = 0; place < before.phases.size(); ++place) {
        const HealthyPhase& was = before.phases[place];
        const HealthyPhase& is = after.phases[place];
        // Traffic that leaves NVLink for the network is slower even where no link is full.
        const bool takesMoreNetwork =
            is.workload.kind() == PartKind::Job
                ? exceeds(is.secondsPerByte, was.secondsPerByte) && !isRegrouped(before, after, is.workload)
                : is.flows + is.cutFlows > was.flows + was.cutFlows;
        if (exceeds(is.stretch, was.stretch) || is.cutFlows > was.cutFlows || takesMoreNetwork)
            return slowing(is.workload);
        exposed[is.workload].first += was.seconds;
        exposed[is.workload].second += is.seconds;
    }
    for (const auto& [workload, seconds] : exposed)
        if (exceeds(seconds.second, seconds.first))
            return slowing(workload);
    for (const auto& access : after.outOfReach)
        if (!contains(before.outOfReach, access))
            for (const GpuId gpu : after.cluster->hosts[access.second].gpus)
                if (const std::span<const Part> units = after.cluster->workloadsOn(gpu); !units.empty())
                    return slowing(workloadOfUnit(*after.cluster, units.front()));
    return std::nullopt;
}

std::optional<Objection> harmedWork(const Standing& before, const Standing& after)
{
    for (const Hit& hit : after.sweep->startHits)
        if (hit.blow > blowAmong(before.sweep->startHits, hit.workload))
            return slowing(hit.workload);
    return std::nullopt;
}

bool isNoRiskier(const Risk& before, const Risk& after)
{
    return std::ranges::equal(before.amounts, after.amounts,
                              [](double was, double is) { return !exceeds(is, was + tolerance); });
}

bool gainsEnough(const Risk& before, const Risk& after, const Risk& least)
{
    for (std::size_t measure = 0; measure < before.amounts.size(); ++measure)
        if (least.amounts[measure] > 0 &&
            before.amounts[measure] - after.amounts[measure] >
                std::max(least.amounts[measure], negligibleShare * before.amounts[measure]))
            return true;
    return false;
}

Risk lossOf(const Job& job)
{
    constexpr Duration hour = Duration::fromSeconds(3600);
    const auto gpus = static_cast<double>(job.gpus.size());
    if (!job.checkpoint || !job.checkpoint->every)
        return {{0, 0, gpus}};
    return {{gpus * ((*job.checkpoint->every / 2 + job.restart.value) / hour), 0, 0}};
}

bool statesRates(const Cluster& cluster, ServiceId service)
{
    return cluster.services[service].rps &&
           std::ranges::all_of(cluster.services[service].replicas,
                               [&](ReplicaId replica) { return cluster.replicas[replica].rps.has_value(); });
}

} // namespace faultmap::placing
