#include "model/formats/json/placement/placement_json.h"

#include "model/cluster/references.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/rules/rules_json.h"
#include "model/formats/json/sweep_json.h"

namespace faultmap::json {
namespace {

QJsonObject placementSide(const Cluster& cluster, const PlacementFigures& figures)
{
    const auto jobEntry = [&](JobId job) {
        return QJsonObject{{"name", text(cluster.jobs[job].name)}, {"stretch", number(figures.jobStretch[job])}};
    };
    const auto serviceEntry = [&](ServiceId service) {
        return QJsonObject{{"name", text(cluster.services[service].name)},
                           {"stretch", number(figures.serviceStretch[service])}};
    };
    return {
        {"violations",
         arrayOf(figures.rules.violations, [&](const Violation& one) { return violation(cluster, one); })},
        {"errors", count(figures.rules.count(RuleSeverity::Error))},
        {"warnings", count(figures.rules.count(RuleSeverity::Warning))},
        {"risk_per_year", costEntry(cluster, figures.riskPerYear)},
        {"unpriced_gpu_stops_per_year", number(figures.unpricedStops)},
        {"most_gpus_stopped", count(figures.mostGpusStopped)},
        {"most_dropped_rps", number(figures.mostDroppedRps.exact())},
        {"leaf_uplink_gbps", number(figures.betweenSwitches.gbps())},
        {"core_gbps", number(figures.intoCores.gbps())},
        {"jobs", arrayOf(cluster.jobs.ids(), jobEntry)},
        {"services", arrayOf(cluster.services.ids(), serviceEntry)},
        {"spares", references(cluster, asParts(cluster.spares))},
    };
}

QJsonObject placementMoveEntry(const Cluster& cluster, const PlacementMove& move)
{
    constexpr std::array reasons{"clears_rule", "lowers_risk", "makes_room"};
    const bool clearsRule = move.reason == PlacementMove::Reason::ClearsRule;
    return {
        {"workloads", references(cluster, move.workloads)},
        {"from", references(cluster, move.from)},
        {"to", references(cluster, move.to)},
        {"hosts", references(cluster, asParts(move.hosts))},
        {"reason", reasons[static_cast<std::size_t>(move.reason)]},
        {"rule", textOrNull(clearsRule ? keyOf(move.rule) : "")},
        {"cause", reference(cluster, move.cause)},
    };
}

QJsonObject unclearedEntry(const Cluster& cluster, const UnclearedViolation& left)
{
    constexpr std::array obstacles{"not_tried", "kept", "no_room", "slows_work", "adds_violation"};
    constexpr std::array pools{"serve", "prefill", "decode"};
    const bool addsViolation = left.obstacle == UnclearedViolation::Obstacle::AddsViolation;
    return {
        {"rule", text(keyOf(left.rule))},
        {"workload", reference(cluster, left.workload)},
        {"pool", textOrNull(left.pool ? pools[static_cast<std::size_t>(*left.pool)] : "")},
        {"obstacle", obstacles[static_cast<std::size_t>(left.obstacle)]},
        {"would_slow", reference(cluster, left.slowed)},
        {"would_break", textOrNull(addsViolation ? keyOf(left.added) : "")},
    };
}

} // namespace

QJsonObject placement(const PlacementProposal& proposal, std::span<const Diagnostic> ofInput)
{
    const Cluster& cluster = *proposal.original;
    std::vector<Rule> unchecked;
    for (const UncheckedRule& entry : proposal.after.rules.unchecked)
        if (dependsOnPlacement(entry.rule) && (unchecked.empty() || unchecked.back() != entry.rule))
            unchecked.push_back(entry.rule);
    return {
        {"cluster", textOrNull(cluster.name)},
        {"before", placementSide(cluster, proposal.before)},
        {"after", placementSide(*proposal.placed, proposal.after)},
        {"moves", arrayOf(proposal.moves, [&](const auto& move) { return placementMoveEntry(cluster, move); })},
        {"spares_taken", references(cluster, asParts(proposal.sparesTaken))},
        {"spares_given", references(cluster, asParts(proposal.sparesGiven))},
        {"uncleared", arrayOf(proposal.uncleared, [&](const auto& left) { return unclearedEntry(cluster, left); })},
        {"unchecked", arrayOf(unchecked, [](Rule rule) { return text(keyOf(rule)); })},
        {"settled", proposal.settled},
        {"warnings", diagnostics(ofInput)},
    };
}

} // namespace faultmap::json
