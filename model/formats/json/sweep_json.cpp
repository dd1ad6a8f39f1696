#include "model/formats/json/sweep_json.h"

#include "model/cluster/references.h"
#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/sweep_story.h"

#include <QJsonDocument>

namespace faultmap::json {
namespace {

QByteArray oneLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue secondsOrNull(std::optional<Duration> duration)
{
    return duration ? number(duration->seconds()) : QJsonValue();
}

QJsonObject outcomeEntry(const Cluster& cluster, const SweepOutcome& outcome)
{
    return {{"summary", impactSummary(cluster, outcome.totals)}, {"lost", costEntry(cluster, outcome.cost)}};
}

QJsonObject countsEntry(std::span<const Part> parts)
{
    std::map<PartKind, std::size_t> byKind;
    for (const Part part : parts)
        ++byKind[part.kind()];
    QJsonObject counts;
    for (const auto& [kind, total] : byKind)
        counts[text(keyOf(kind))] = count(total);
    return counts;
}

QJsonObject singlePointsEntry(const Cluster& cluster, const SinglePoints& points, std::size_t mostNamed)
{
    const auto named = [&](std::span<const Part> parts) {
        return references(cluster, parts.first(std::min(mostNamed, parts.size())));
    };
    return {{"tenant", reference(cluster, points.tenant)},
            {"count", count(points.parts.size())},
            {"by_kind", countsEntry(points.parts)},
            {"components", named(points.parts)},
            {"hit_everything_by_kind", countsEntry(points.stopEverything)},
            {"unknown_by_kind", countsEntry(points.doubtful)},
            {"workloads_already_stopped", count(points.alreadyStopped)}};
}

QJsonObject reliabilityEntry(const Job& job, const JobReliability& reliability)
{
    return {{"name", text(job.name)},
            {"interruptions_per_year", number(reliability.interruptionsPerYear)},
            {"mtbf_s", secondsOrNull(reliability.mtbf)},
            {"productive_share", number(reliability.productiveShare)},
            {"best_checkpoint_interval_s", secondsOrNull(reliability.bestInterval)},
            {"productive_share_at_best", number(reliability.shareAtBestInterval)}};
}

QJsonObject ratesEntry(const Cluster& cluster, const Sweep& sweep)
{
    constexpr std::array sources{"stated", "published", "guess"};
    QJsonObject rates;
    for (const PartKind kind : sweep.options.kinds) {
        const FailureRate rate = failureRateOf(cluster, kind);
        rates[text(keyOf(kind))] =
            QJsonObject{{"per_year", number(rate.perYear)}, {"source", sources[static_cast<std::size_t>(rate.source)]}};
    }
    return rates;
}

} // namespace

QJsonObject costEntry(const Cluster& cluster, const Cost& cost)
{
    const auto figure = [&](const Amount& amount) {
        return phrases::hasWorkloads(cluster) ? number(amount.exact()) : QJsonValue();
    };
    return {{"gpu_hours", figure(cost.gpuHours)}, {"requests", figure(cost.requests)}};
}

QJsonObject sweepOverview(const Cluster& cluster, const Sweep& sweep, std::size_t mostNamed,
                          std::span<const Diagnostic> ofInput)
{
    const auto tenantEntry = [&](const SinglePoints& points) { return singlePointsEntry(cluster, points, mostNamed); };
    const auto jobEntry = [&](JobId job) { return reliabilityEntry(cluster.jobs[job], sweep.jobs[job]); };
    QJsonObject overview{
        {"cluster", textOrNull(cluster.name)},
        {"headline", tellSweepHeadline(cluster, sweep).plain()},
        {"evaluated", count(sweep.scenarios.size())},
        {"faults", arrayOf(sweep.options.inForce, [&](const Fault& inForce) { return fault(cluster, inForce); })},
        {"start", impactSummary(cluster, sweep.start)},
        {"single_points_of_failure", arrayOf(sweep.singlePoints, tenantEntry)},
        {"jobs", arrayOf(cluster.jobs.ids(), jobEntry)},
        {"risk_per_year", costEntry(cluster, sweep.riskPerYear)},
        {"failure_rates", ratesEntry(cluster, sweep)},
        {"warnings", warnings(cluster, ofInput, sweep.caveats)},
    };
    if (sweep.options.pairs) {
        overview["pairs_evaluated"] = count(sweep.pairsEvaluated);
        overview["pairs_found"] = count(sweep.pairs.size());
    }
    return overview;
}

QByteArray SweepEntries::scenario(std::size_t place)
{
    const auto [part, id] = m_sweep.scenarios[place];
    QByteArray& rest = m_allButFail[{id, part.kind()}];
    if (rest.isEmpty()) {
        Cost risk;
        risk.add(m_sweep.outcomes[id].cost, failureRateOf(m_cluster, part.kind()).perYear);
        QJsonObject entry = outcomeEntry(m_cluster, m_sweep.outcomes[id]);
        entry["kind"] = text(keyOf(part.kind()));
        entry["risk_per_year"] = costEntry(m_cluster, risk);
        rest = oneLine(entry).mid(1);
    }
    return oneLine({{"fail", reference(m_cluster, part)}}).chopped(1) + ',' + rest;
}

QByteArray SweepEntries::pair(std::size_t place) const
{
    const SweepPair& found = m_sweep.pairs[place];
    QJsonObject entry = outcomeEntry(m_cluster, m_sweep.outcomes[found.outcome]);
    entry["fail"] = pairReference(m_cluster, found);
    entry["components"] = references(m_cluster, found.parts);
    entry["kinds"] = arrayOf(found.parts, [](Part part) { return text(keyOf(part.kind())); });
    entry["only_together"] =
        arrayOf(found.onlyTogether, [&](const Hit& hit) { return reference(m_cluster, hit.workload); });
    return oneLine(entry);
}

QString pairReference(const Cluster& cluster, const SweepPair& pair)
{
    return text(referenceTo(cluster, pair.parts[0]) + ',' + referenceTo(cluster, pair.parts[1]));
}

} // namespace faultmap::json
