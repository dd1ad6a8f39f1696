#include "model/cluster/algorithms.h"
#include "model/review/sweep_steps.h"

namespace faultmap {
namespace {

SweepRow rowOf(const Cluster& cluster, const Sweep& sweep, std::size_t first, std::size_t count)
{
    const SweepScenario& leader = sweep.scenarios[first];
    SweepRow row{leader.part.kind(), leader.outcome, first, count};
    std::vector<OutcomeId> outcomes(count);
    std::ranges::transform(std::span(sweep.scenarios).subspan(first, count), outcomes.begin(), &SweepScenario::outcome);
    sortUnique(outcomes);
    for (const OutcomeId outcome : outcomes)
        std::ranges::copy(sweep.outcomes[outcome].hits, std::back_inserter(row.hits));
    sortUnique(row.hits);
    row.hits.shrink_to_fit();
    row.failuresPerYear = failureRateOf(cluster, row.kind).perYear * count;
    row.riskPerYear.add(sweep.outcomes[row.outcome].cost, row.failuresPerYear);
    return row;
}

/// Sorts the items by `rowKey` and then as they came, and calls `addRow(first, count)` for each run of equal keys.
template <class T, class RowKey, class AddRow>
void foldIntoRows(std::vector<T>& items, const RowKey& rowKey, const AddRow& addRow)
{
    std::stable_sort(items.begin(), items.end(), [&](const T& a, const T& b) { return rowKey(a) < rowKey(b); });
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
        while (end < items.size() && rowKey(items[end]) == rowKey(items[first]))
            ++end;
        addRow(first, end - first);
    }
}

std::vector<Hit> onlyTogether(const SweepOutcome& both, const SweepOutcome& one, const SweepOutcome& other)
{
    std::vector<Hit> hits;
    for (const Hit& hit : both.hits)
        if (hit.blow >= Blow::Interrupted && hit.blow > std::max(one.blowTo(hit.workload), other.blowTo(hit.workload)))
            hits.push_back(hit);
    for (const ReplicaId replica : both.replicasDown)
        if (!std::ranges::binary_search(one.replicasDown, replica) &&
            !std::ranges::binary_search(other.replicasDown, replica))
            hits.push_back({replica, Blow::Down});
    sortUnique(hits);
    return hits;
}

/// The place of each outcome among all, from 0 for the worst. Those of the same severity share one.
IdVector<OutcomeId, std::size_t> placesOf(const IdVector<OutcomeId, SweepOutcome>& outcomes)
{
    std::map<Severity, std::vector<OutcomeId>, std::greater<>> bySeverity;
    for (const OutcomeId id : outcomes.ids())
        bySeverity[severityOf(outcomes[id])].push_back(id);
    IdVector<OutcomeId, std::size_t> places(outcomes.size());
    std::size_t place = 0;
    for (const auto& [severity, ids] : bySeverity) {
        for (const OutcomeId id : ids)
            places[id] = place;
        ++place;
    }
    return places;
}

} // namespace

void addScenarios(const Cluster& cluster, std::span<const Part> parts, BatchResult result, Sweep& sweep)
{
    sweep.outcomes = std::move(result.outcomes);
    sweep.outcomeByPart = PartMap<OutcomeId>(cluster, {});
    sweep.scenarios.reserve(parts.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        sweep.scenarios.push_back({parts[index], result.byScenario[index]});
        sweep.outcomeByPart[parts[index]] = result.byScenario[index];
    }
    const auto places = placesOf(sweep.outcomes);
    foldIntoRows(
        sweep.scenarios,
        [&](const SweepScenario& scenario) { return std::pair(places[scenario.outcome], scenario.part.kind()); },
        [&](std::size_t first, std::size_t count) { sweep.rows.push_back(rowOf(cluster, sweep, first, count)); });
    for (const SweepRow& row : sweep.rows)
        sweep.riskPerYear.add(row.riskPerYear, 1);
}

void addPairs(std::span<const Part> parts, const BatchResult& result, Sweep& sweep)
{
    sweep.pairsEvaluated = result.byScenario.size();
    for (const SweepOutcome& outcome : result.outcomes)
        sweep.mostStoppedByPair = std::max(sweep.mostStoppedByPair, outcome.totals.gpusStopped);
    IdVector<OutcomeId, OutcomeId> kept(result.outcomes.size());
    for (std::size_t index = 0; index < sweep.pairsEvaluated; ++index) {
        const std::array two{parts[2 * index], parts[2 * index + 1]};
        const OutcomeId id = result.byScenario[index];
        std::vector<Hit> hits = onlyTogether(result.outcomes[id], *sweep.outcomeOf(two[0]), *sweep.outcomeOf(two[1]));
        if (hits.empty())
            continue;
        if (!kept[id])
            kept[id] = sweep.outcomes.add(result.outcomes[id]);
        sweep.pairs.push_back({two, kept[id], std::move(hits)});
    }
    const auto places = placesOf(sweep.outcomes);
    foldIntoRows(
        sweep.pairs,
        [&](const SweepPair& pair) {
            return std::make_tuple(places[pair.outcome], pair.parts[0].kind(), pair.parts[1].kind(),
                                   std::cref(pair.onlyTogether));
        },
        [&](std::size_t first, std::size_t count) {
            sweep.pairRows.push_back({first, count});
        });
}

} // namespace faultmap
