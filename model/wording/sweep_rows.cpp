#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/grouping.h"
#include "model/wording/phrases.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/sweep_story.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString stateAfter(Blow blow, PartKind kind)
{
    const bool isJob = kind == PartKind::Job;
    switch (blow) {
    case Blow::None:
        return termFor(JobState::Ok);
    case Blow::AtRisk:
        return termFor(JobState::AtRisk);
    case Blow::Slowed:
        return isJob ? termFor(JobState::Slowed) : termFor(ServiceState::Degraded);
    case Blow::MayShed:
        return Words::tr("may shed");
    case Blow::Interrupted:
        return isJob ? Words::tr("restarting") : termFor(ServiceState::Shedding);
    case Blow::Down:
        break;
    }
    return termFor(JobState::Down);
}

/// By state, worst first. Each scenario has as many hits as `ofOne`, out of `ofAll`.
Sentence tellHits(const Cluster& cluster, std::span<const Hit> ofAll, std::span<const Hit> ofOne, double slowdown)
{
    struct Group {
        std::vector<Part> workloads;
        std::size_t atOnce = 0;
    };
    using Key = std::pair<Blow, PartKind>;
    const auto keyOfHit = [](const Hit& hit) {
        const bool sharesWord = hit.blow == Blow::Down && hit.workload.kind() == PartKind::Service;
        return Key(hit.blow, sharesWord ? PartKind::Job : hit.workload.kind());
    };
    std::map<Key, Group, std::greater<>> groups;
    for (const Hit& hit : ofAll)
        groups[keyOfHit(hit)].workloads.push_back(hit.workload);
    for (const Hit& hit : ofOne)
        ++groups[keyOfHit(hit)].atOnce;

    Sentence told;
    for (const auto& [key, group] : groups) {
        Sentence who = Sentence::naming(cluster, group.workloads);
        if (group.atOnce < group.workloads.size())
            who = Sentence::fill(Words::tr("%1 of %2"), {figures::count(std::max<std::size_t>(1, group.atOnce)), who});
        QString state = stateAfter(key.first, key.second);
        if (key == Key(Blow::Slowed, PartKind::Job) && slowdown > 1)
            state = group.atOnce > 1 ? Words::tr("up to %1").arg(phrases::slower(slowdown)) : phrases::slower(slowdown);
        const Sentence clause = Sentence::fill(Words::tr("%1 %2"), {who, state});
        told = told.empty() ? clause : Sentence::fill(Words::tr("%1; %2"), {told, clause});
    }
    return told;
}

SweepRowStory storyOfOutcome(const Cluster& cluster, const Sweep& sweep, const SweepOutcome& outcome)
{
    const Totals& totals = outcome.totals;
    const auto cell = [&](const QString& figure) {
        return phrases::hasWorkloads(cluster) ? figure : Words::tr("unknown");
    };
    return {.harm = phrases::harmAdded(sweep, outcome),
            .outcome = tellSweepOutcome(cluster, outcome),
            .gpusStopped = cell(figures::count(totals.gpusStopped)),
            .droppedRps = cell(phrases::amount({totals.droppedRps.value_or(0), !totals.droppedRps})),
            .gpusSlowed = cell(figures::count(totals.gpusSlowed)),
            .gpuHours = cell(phrases::amount(outcome.cost.gpuHours)),
            .requests = cell(phrases::amount(outcome.cost.requests))};
}

/// "a + b", "a + any of b[1-4]", "any two of b[1-4]", or else the first few pairs and how many more there are.
Sentence namePairs(const Cluster& cluster, std::span<const SweepPair> pairs)
{
    std::array<std::vector<Part>, 2> sides;
    std::vector<Part> all;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const SweepPair& pair : pairs)
            sides[side].push_back(pair.parts[side]);
        sortUnique(sides[side]);
        all.insert(all.end(), sides[side].begin(), sides[side].end());
    }
    sortUnique(all);
    const auto anyOf = [&](const std::vector<Part>& parts) {
        return phrases::about(cluster, parts, QStringLiteral("%1"), Words::tr("any of %1"));
    };
    if (sides[0].size() * sides[1].size() == pairs.size())
        return Sentence::fill(Words::tr("%1 + %2"), {anyOf(sides[0]), anyOf(sides[1])});
    if (all.size() * (all.size() - 1) / 2 == pairs.size())
        return Sentence::fill(Words::tr("any two of %1"), {Sentence::naming(cluster, all)});
    std::vector<Sentence> named;
    for (const SweepPair& pair : pairs.first(std::min(pairs.size(), mostToldApart)))
        named.push_back(Sentence::fill(Words::tr("%1 + %2"),
                                       {phrases::name(cluster, pair.parts[0]), phrases::name(cluster, pair.parts[1])}));
    if (named.size() < pairs.size())
        named.emplace_back(Words::tr("%1 more").arg(figures::count(pairs.size() - named.size())));
    return Sentence::listing(named);
}

} // namespace

Harm harmOf(Blow blow)
{
    constexpr std::array harms{Harm::None, Harm::AtRisk, Harm::Slowed, Harm::Slowed, Harm::Stopped, Harm::Stopped};
    return harms[static_cast<std::size_t>(blow)];
}

QString tellSweepOutcome(const Cluster& cluster, const SweepOutcome& outcome)
{
    const Totals& totals = outcome.totals;
    QStringList facts = totalsInWords(totals);
    const bool figuresShowHarm =
        totals.gpusStopped + totals.gpusSlowed > 0 || totals.droppedRps.value_or(1) > tolerance;
    if (!phrases::hasWorkloads(cluster))
        facts << Words::tr("harm to work unknown");
    else if (!figuresShowHarm && outcome.hits.empty())
        facts << (totals.tenants.empty() ? Words::tr("no listed work hit")
                                         : Words::tr("no further harm to listed work"));
    else if (!figuresShowHarm)
        facts << (outcome.worstBlow() == Blow::AtRisk ? Words::tr("work at risk") : Words::tr("a service suffers"));
    return facts.join(Words::tr(", "));
}

SweepRowStory tellSweepRow(const Cluster& cluster, const Sweep& sweep, const SweepRow& row)
{
    const SweepOutcome& outcome = sweep.outcomes[row.outcome];
    std::vector<Part> parts = sweep.partsOf(row);
    SweepRowStory story = storyOfOutcome(cluster, sweep, outcome);
    story.count = phrases::countsByKind(cluster, parts);
    story.name = Sentence::naming(cluster, std::move(parts));
    story.workloads = tellHits(cluster, row.hits, outcome.hits, outcome.worstSlowdown);
    story.failuresPerYear = figures::number(row.failuresPerYear);
    const bool known = phrases::hasWorkloads(cluster);
    story.gpuHoursPerYear = known ? phrases::amount(row.riskPerYear.gpuHours) : story.gpuHours;
    story.requestsPerYear = known ? phrases::amount(row.riskPerYear.requests) : story.requests;
    return story;
}

SweepRowStory tellPairRow(const Cluster& cluster, const Sweep& sweep, const PairRow& row)
{
    const std::span<const SweepPair> pairs = std::span(sweep.pairs).subspan(row.first, row.count);
    SweepRowStory story = storyOfOutcome(cluster, sweep, sweep.outcomes[pairs.front().outcome]);
    story.count = row.count == 1 ? Words::tr("1 pair") : Words::tr("%1 pairs").arg(figures::count(row.count));
    story.name = namePairs(cluster, pairs);
    std::vector<Hit> hits = pairs.front().onlyTogether;
    // The replicas of a service that is down go without saying.
    std::erase_if(hits, [&](const Hit& hit) {
        const ReplicaId replica = hit.workload.as<ReplicaId>();
        return replica && blowAmong(pairs.front().onlyTogether, cluster.replicas[replica].service) == Blow::Down;
    });
    story.workloads = tellHits(cluster, hits, hits, 1);
    return story;
}

} // namespace faultmap
