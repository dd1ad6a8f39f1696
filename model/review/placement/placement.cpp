#include "model/review/placement/placement.h"

#include "model/cluster/algorithms.h"
#include "model/review/placement/search.h"

namespace faultmap {
namespace placing {
namespace {

/// Whether some GPUs die with it and others do not, so that placement has a say in what it takes.
bool holdsGpus(const Cluster& cluster, const Sweep& sweep, Part part)
{
    const SweepOutcome* outcome = sweep.outcomeOf(part);
    return outcome && outcome->totals.gpusDead > 0 && outcome->totals.gpusDead < cluster.gpus.size();
}

PlacementFigures figuresOf(const Standing& standing, RuleCheck rules)
{
    const Cluster& cluster = *standing.cluster;
    const Sweep& sweep = *standing.sweep;
    PlacementFigures figures{.rules = std::move(rules),
                             .riskPerYear = sweep.riskPerYear,
                             .unpricedStops = standing.risk.amounts[Risk::UnpricedStops],
                             .betweenSwitches = standing.betweenSwitches,
                             .intoCores = standing.intoCores,
                             .jobStretch = IdVector<JobId, double>(cluster.jobs.size(), 1),
                             .serviceStretch = IdVector<ServiceId, double>(cluster.services.size(), 1)};
    for (const HealthyPhase& phase : standing.phases) {
        const auto job = phase.workload.as<JobId>();
        double& worst = job ? figures.jobStretch[job] : figures.serviceStretch[phase.workload.as<ServiceId>()];
        worst = std::max(worst, phase.stretch);
    }
    for (const SweepScenario& scenario : sweep.scenarios) {
        if (scenario.part.kind() > PartKind::RiskGroup || !holdsGpus(cluster, sweep, scenario.part))
            continue;
        const Totals& totals = sweep.outcomes[scenario.outcome].totals;
        figures.mostGpusStopped = std::max(figures.mostGpusStopped, totals.gpusStopped);
        figures.mostDroppedRps.known = std::max(figures.mostDroppedRps.known, totals.droppedRps.value_or(0));
        figures.mostDroppedRps.incomplete = figures.mostDroppedRps.incomplete || !totals.droppedRps;
    }
    return figures;
}

/// The GPUs among the first that are not among the second, with a host in the place of all its GPUs.
std::vector<Part> placesOnlyIn(const Cluster& cluster, std::vector<GpuId> gpus, std::vector<GpuId> others)
{
    sortUnique(gpus);
    sortUnique(others);
    std::map<HostId, std::vector<Part>> byHost;
    for (const GpuId gpu : gpus)
        if (!std::ranges::binary_search(others, gpu))
            byHost[cluster.gpus[gpu].host].emplace_back(gpu);
    std::vector<Part> places;
    for (const auto& [host, some] : byHost) {
        if (some.size() == cluster.hosts[host].gpus.size())
            places.emplace_back(host);
        else
            places.insert(places.end(), some.begin(), some.end());
    }
    return places;
}

/// The units that have moved, by the step that is to answer for it and by their workload and pool. That is a step
/// made for the workload's own sake if there is one.
std::map<std::tuple<std::size_t, bool, Part, ReplicaRole>, std::vector<Part>>
moversByStep(const Cluster& original, const Cluster& placed, const std::vector<Step>& steps)
{
    std::map<std::tuple<std::size_t, bool, Part, ReplicaRole>, std::vector<Part>> movers;
    std::vector<Part> units = asParts(original.jobs.ids());
    std::ranges::copy(original.replicas.ids(), std::back_inserter(units));
    for (const Part unit : units) {
        std::vector<GpuId> gpus = gpusOfUnit(original, unit);
        if (gpus == gpusOfUnit(placed, unit))
            continue;
        const Part workload = workloadOfUnit(original, unit);
        std::pair<bool, std::size_t> chosen(true, steps.size());
        for (std::size_t place = 0; place < steps.size(); ++place) {
            for (GpuId& gpu : gpus) {
                const GpuId next = steps[place].carries(unit) ? steps[place].destinationOf(gpu) : gpu;
                if (std::exchange(gpu, next) != next)
                    chosen = std::min(chosen, std::pair(steps[place].aim.workload != workload, place));
            }
        }
        const auto replica = unit.as<ReplicaId>();
        movers[{chosen.second, chosen.first, workload, replica ? original.replicas[replica].role : ReplicaRole()}]
            .push_back(unit);
    }
    return movers;
}

std::vector<PlacementMove> movesOf(const Standing& start, const Search::Result& result)
{
    const Cluster& original = *start.cluster;
    const Cluster& placed = *result.standing.cluster;
    // A flaw that no step aimed at was cleared by the way, and is credited to the first move of its workload.
    std::set<Flaw> byTheWay;
    for (const Flaw& flaw : start.flaws)
        if (!result.standing.has(flaw))
            byTheWay.insert(flaw);
    for (const Step& step : result.steps)
        if (step.aim.flaw)
            byTheWay.erase(*step.aim.flaw);

    std::vector<PlacementMove> moves;
    for (const auto& [key, units] : moversByStep(original, placed, result.steps)) {
        const auto [place, isBystander, workload, pool] = key;
        std::vector<GpuId> from;
        std::vector<GpuId> to;
        std::vector<GpuId> changed;
        for (const Part unit : units) {
            std::ranges::copy(gpusOfUnit(original, unit), std::back_inserter(from));
            std::ranges::copy(gpusOfUnit(placed, unit), std::back_inserter(to));
        }
        for (std::size_t rank = 0; rank < from.size(); ++rank)
            if (from[rank] != to[rank])
                changed.insert(changed.end(), {from[rank], to[rank]});
        PlacementMove move{units, placesOnlyIn(original, from, to), placesOnlyIn(original, to, from),
                           hostsUnder(original, changed)};

        const Aim& aim = result.steps[place].aim;
        if (!isBystander && aim.flaw && aim.flaw->pool == pool) {
            move.rule = aim.flaw->rule;
        } else if (byTheWay.erase({Rule::ReplicasInOneRack, workload, pool}) > 0) {
            move.rule = Rule::ReplicasInOneRack;
        } else if (!isBystander && !aim.flaw) {
            move.reason = PlacementMove::Reason::LowersRisk;
            move.cause = aim.hazard;
        } else {
            move.reason = PlacementMove::Reason::MakesRoom;
            move.cause = aim.workload;
        }
        moves.push_back(std::move(move));
    }
    return moves;
}

std::vector<UnclearedViolation> unclearedIn(const Search::Result& result, const HostFitness& fitness)
{
    const Cluster& cluster = *result.standing.cluster;
    std::vector<UnclearedViolation> uncleared;
    for (const Flaw& flaw : result.standing.flaws) {
        const auto found = result.obstacles.find(flaw);
        const Objection objection = found == result.obstacles.end() ? Objection() : found->second;
        UnclearedViolation left{flaw.rule,          flaw.workload,    std::nullopt,
                                objection.obstacle, objection.slowed, objection.added};
        bool isKept = fitness.isKept(flaw.workload);
        if (const auto service = flaw.workload.as<ServiceId>()) {
            left.pool = flaw.pool;
            isKept = std::ranges::all_of(cluster.services[service].replicas, [&](ReplicaId replica) {
                return cluster.replicas[replica].role != flaw.pool || fitness.isKept(replica);
            });
        }
        if (isKept)
            left.obstacle = UnclearedViolation::Obstacle::Kept;
        uncleared.push_back(left);
    }
    return uncleared;
}

std::vector<HostId> sparesOnlyIn(const Cluster& cluster, const Cluster& other)
{
    std::vector<HostId> spares = cluster.spares;
    std::erase_if(spares, [&](HostId host) { return contains(other.spares, host); });
    return spares;
}

} // namespace
} // namespace placing

bool dependsOnPlacement(Rule rule)
{
    return rule == Rule::RailsOnOneLeaf || rule == Rule::ReplicasInOneRack || rule == Rule::TpCrossesNvlink ||
           rule == Rule::ExpertsSpanGroups;
}

Parsed<SharedProposal> proposePlacement(SharedCluster cluster, const PlacementOptions& options,
                                        const PlacementProgress& progress)
{
    // How many trials there will be is not known, so the percentage only draws near to 100.
    const auto goOn = [&](std::size_t tried) {
        constexpr std::size_t halfway = 15;
        return !progress || progress(static_cast<int>(100 * (tried + 1) / (tried + 1 + halfway)));
    };
    placing::Standing start(std::move(cluster));
    if (!start.route())
        return Engine::create(start.cluster).error();
    if (!start.sweepAll([&](std::size_t, std::size_t) { return goOn(0); }))
        return SharedProposal();

    const Cluster& original = *start.cluster;
    const RuleCheck rules = checkRules(original);
    const placing::HostFitness fitness(original, options, rules);
    const std::optional<placing::Search::Result> result = placing::Search(start, fitness, goOn).run();
    if (!result)
        return SharedProposal();
    const Cluster& placed = *result->standing.cluster;
    return std::make_shared<const PlacementProposal>(PlacementProposal{
        .original = start.cluster,
        .placed = result->standing.cluster,
        .before = placing::figuresOf(start, rules),
        .after = placing::figuresOf(result->standing, result->steps.empty() ? rules : checkRules(placed)),
        .moves = placing::movesOf(start, *result),
        .sparesTaken = placing::sparesOnlyIn(original, placed),
        .sparesGiven = placing::sparesOnlyIn(placed, original),
        .uncleared = placing::unclearedIn(*result, fitness),
        .settled = result->settled,
    });
}

} // namespace faultmap
