#include "model/wording/sweep_phrases.h"

#include "model/wording/figures.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap::phrases {
namespace {

/// Switches go by their tier where they have the same one.
QString countOfOneKind(const Cluster& cluster, std::span<const Part> parts)
{
    if (const SwitchId first = parts.front().as<SwitchId>()) {
        const Tier tier = cluster.switches[first].tier;
        if (std::ranges::all_of(parts, [&](Part part) { return cluster.switches[part.as<SwitchId>()].tier == tier; }))
            return counted(parts.size(), tier);
    }
    return counted(parts.size(), parts.front().kind());
}

} // namespace

QString amount(const Amount& amount)
{
    constexpr double longestInFull = 100'000;
    const QString figure = amount.known < longestInFull ? figures::number(amount.known) : figures::large(amount.known);
    if (!amount.incomplete)
        return figure;
    return amount.known > tolerance ? Words::tr("over %1").arg(figure) : Words::tr("unknown");
}

QString countsByKind(const Cluster& cluster, std::span<const Part> parts)
{
    std::vector<Sentence> counts;
    while (!parts.empty()) {
        const std::size_t alike =
            std::ranges::upper_bound(parts, parts.front().kind(), {}, &Part::kind) - parts.begin();
        counts.emplace_back(countOfOneKind(cluster, parts.first(alike)));
        parts = parts.subspan(alike);
    }
    return Sentence::listing(counts).plain();
}

Harm harmAdded(const Sweep& sweep, const SweepOutcome& outcome)
{
    if (outcome.totals.gpusStopped > sweep.start.gpusStopped)
        return Harm::Stopped;
    return std::max(harmOf(outcome.worstBlow()),
                    outcome.totals.gpusSlowed > sweep.start.gpusSlowed ? Harm::Slowed : Harm::None);
}

bool hasWorkloads(const Cluster& cluster)
{
    return !cluster.jobs.empty() || !cluster.services.empty();
}

} // namespace faultmap::phrases
