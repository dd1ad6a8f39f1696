#include "model/wording/sweep_story.h"

#include "model/wording/doubt_wording.h"
#include "model/wording/figures.h"
#include "model/wording/language/clauses.h"
#include "model/wording/phrases.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// How many scenarios do what, each counted under the worst that it adds.
QString tellTally(const Sweep& sweep)
{
    std::array<std::size_t, 4> counts{};
    for (const SweepRow& row : sweep.rows)
        counts[static_cast<std::size_t>(phrases::harmAdded(sweep, sweep.outcomes[row.outcome]))] += row.count;
    std::vector<Sentence> clauses;
    const auto add = [&](Harm harm, const QString& one, const QString& many) {
        if (const std::size_t count = counts[static_cast<std::size_t>(harm)]; count > 0)
            clauses.emplace_back(count == 1 ? one : many.arg(figures::count(count)));
    };
    add(Harm::Stopped, Words::tr("1 stops GPUs or drops requests"), Words::tr("%1 stop GPUs or drop requests"));
    add(Harm::Slowed, Words::tr("1 slows work"), Words::tr("%1 slow work"));
    add(Harm::AtRisk, Words::tr("1 puts work at risk"), Words::tr("%1 put work at risk"));
    if (sweep.options.inForce.empty() && sweep.startHits.empty())
        add(Harm::None, Words::tr("1 hits no listed work"), Words::tr("%1 hit no listed work"));
    else
        add(Harm::None, Words::tr("1 adds no harm"), Words::tr("%1 add no harm"));
    return clauseListing(clauses).plain();
}

bool triedEveryKind(const Cluster& cluster, const Sweep& sweep)
{
    return std::ranges::all_of(componentKinds, [&](PartKind kind) {
        return cluster.count(kind) == 0 || std::ranges::binary_search(sweep.options.kinds, kind);
    });
}

QString longDuration(Duration duration)
{
    constexpr Duration day = Duration::fromSeconds(24 * 3600);
    if (duration >= oneYear * 2)
        return Words::tr("%1 years").arg(figures::number(duration / oneYear));
    return duration >= day * 3 ? Words::tr("%1 days").arg(figures::number(duration / day))
                               : figures::duration(duration);
}

QString tellCheckpoints(const Job& job, const JobReliability& reliability)
{
    if (!job.checkpoint || !job.checkpoint->every)
        return Words::tr("It has no checkpoint interval, so the work that it loses is unknown.");
    if (!reliability.productiveShare || !reliability.bestInterval || !reliability.shareAtBestInterval)
        return Words::tr("Its productive share is unknown, since its checkpoint has no 'takes'.");
    const QString now = figures::percent(*reliability.productiveShare);
    const QString best = figures::percent(*reliability.shareAtBestInterval);
    const QString every = figures::duration(*job.checkpoint->every);
    if (*reliability.shareAtBestInterval <= *reliability.productiveShare || best == now)
        return Words::tr("%1 productive with a checkpoint every %2, which is about the best.").arg(now, every);
    return Words::tr("%1 productive with a checkpoint every %2; the best is every %3, for %4.")
        .arg(now, every, figures::duration(*reliability.bestInterval), best);
}

QString sourceOfRate(PartKind kind, FailureRate::Source source)
{
    if (source == FailureRate::Source::Stated)
        return Words::tr("from the cluster file");
    if (source == FailureRate::Source::Guess)
        return Words::tr("a guess");
    if (kind == PartKind::Gpu)
        return Words::tr("published: 262 in 54 days among 16,384 (Llama 3)");
    return kind == PartKind::Cable ? Words::tr("published: 1 in 25,000 a day")
                                   : Words::tr("published: 0.051% a month (Alibaba HPN)");
}

/// The defaults that the ranking and the costs lean on, whichever part fails.
std::vector<Assumption> defaultsLeanedOn(const Cluster& cluster)
{
    using Kind = Assumption::Kind;
    std::map<Kind, std::vector<Part>> workloads;
    for (const JobId id : cluster.jobs.ids()) {
        const Job& job = cluster.jobs[id];
        if (job.assumed)
            workloads[Kind::AssumedJob].emplace_back(id);
        if (!job.comm && job.gpus.size() > 1)
            workloads[Kind::NoComm].emplace_back(id);
        if (!job.checkpoint || !job.checkpoint->every)
            workloads[Kind::NoCheckpoint].emplace_back(id);
        else if (!job.restart.stated)
            workloads[Kind::DefaultRestart].emplace_back(id);
    }
    for (const ServiceId id : cluster.services.ids()) {
        const Service& service = cluster.services[id];
        const auto isRated = [&](ReplicaId replica) { return cluster.replicas[replica].rps.has_value(); };
        if (!service.rps || !service.requestTime || !std::ranges::all_of(service.replicas, isRated))
            workloads[Kind::NoServiceRates].emplace_back(id);
    }
    std::vector<Assumption> assumptions;
    assumptions.reserve(workloads.size());
    for (auto& [kind, parts] : workloads)
        assumptions.push_back({kind, std::move(parts)});
    return assumptions;
}

Sentence tellWorstRow(const Cluster& cluster, const Sweep& sweep, const SweepRow& worst)
{
    constexpr qsizetype longestNamesInHeadline = 48;
    const std::vector<Part> parts = sweep.partsOf(worst);
    const Sentence outcome = tellSweepOutcome(cluster, sweep.outcomes[worst.outcome]);
    if (parts.size() > 1 && Sentence::naming(cluster, parts).plain().size() > longestNamesInHeadline)
        return Sentence::fill(Words::tr("The worst is any of %1, such as %2: %3."),
                              {Sentence::linking(counted(parts.size(), worst.kind), parts),
                               phrases::name(cluster, parts.front()), outcome});
    return phrases::about(cluster, parts, Words::tr("The worst is the %3 %1: %2."),
                          Words::tr("The worst is any %3 of %1: %2."), {outcome, termFor(worst.kind)});
}

} // namespace

Sentence tellSweepHeadline(const Cluster& cluster, const Sweep& sweep)
{
    if (sweep.rows.empty())
        return Words::tr("Nothing was tried, since the cluster has no part of these kinds.");
    const QString tried = sweep.scenarios.size() == 1
                              ? Words::tr("1 single failure")
                              : Words::tr("%1 single failures").arg(figures::count(sweep.scenarios.size()));
    if (!phrases::hasWorkloads(cluster))
        return Words::tr("Tried %1, but their harm to work is unknown, since no job or service is listed: assume a job "
                         "to see it (--assume-job).")
            .arg(tried);
    Sentence headline = Words::tr("Of %1, %2.").arg(tried, tellTally(sweep));
    const SweepRow& worst = sweep.rows.front();
    if (phrases::harmAdded(sweep, sweep.outcomes[worst.outcome]) == Harm::None)
        return headline;
    return Sentence::fill(Words::tr("%1 %2"), {headline, tellWorstRow(cluster, sweep, worst)});
}

QString tellPairsHeadline(const Sweep& sweep)
{
    if (sweep.pairsEvaluated == 0)
        return Words::tr("There are no two feeds, racks, risk groups, switches or egresses to try together.");
    if (sweep.pairs.empty())
        return Words::tr("Of the pairs tried (%1), none stops or sheds what neither part does alone.")
            .arg(figures::count(sweep.pairsEvaluated));
    const QString pattern = sweep.pairs.size() == 1
                                ? Words::tr("Of the pairs tried (%2), %1 stops or sheds what neither part does alone.")
                                : Words::tr("Of the pairs tried (%2), %1 stop or shed what neither part does alone.");
    return pattern.arg(figures::count(sweep.pairs.size()), figures::count(sweep.pairsEvaluated));
}

Sentence tellSinglePoints(const Cluster& cluster, const SinglePoints& points)
{
    Sentence who = points.tenant ? phrases::name(cluster, points.tenant) : Words::tr("Work without a tenant");
    if (points.tenant && cluster.tenants[points.tenant].critical)
        who = Sentence::fill(Words::tr("%1 (critical)"), {who});
    const auto counts = [&](const std::vector<Part>& parts) {
        return Sentence::linking(phrases::countsByKind(cluster, parts), parts);
    };
    const bool sure = points.doubtful.empty() && points.alreadyStopped == 0;
    const Sentence none = sure ? Words::tr("none among the parts tried") : Words::tr("none that is certain");
    Sentence told = Sentence::fill(Words::tr("%1: %2."), {who, points.parts.empty() ? none : counts(points.parts)});
    if (points.workloads > 1 && !points.stopEverything.empty())
        told = Sentence::fill(Words::tr("%1 Hitting all its work at once: %2."), {told, counts(points.stopEverything)});
    if (!points.doubtful.empty())
        told = Sentence::fill(Words::tr("%1 Unknown, for lack of request rates: %2."), {told, counts(points.doubtful)});
    if (points.alreadyStopped > 0)
        told = Sentence::fill(Words::tr("%1 Workloads that stop or shed from the start: %2 of %3."),
                              {told, figures::count(points.alreadyStopped), figures::count(points.workloads)});
    return told;
}

Sentence tellReliability(const Cluster& cluster, const Sweep& sweep, JobId job)
{
    const Sentence name = phrases::name(cluster, job);
    const JobReliability& reliability = sweep.jobs[job];
    const Blow atStart = blowAmong(sweep.startHits, job);
    if (atStart == Blow::Down)
        return Sentence::fill(Words::tr("%1: down from the start."), {name});
    if (!reliability.mtbf)
        return Sentence::fill(atStart == Blow::Interrupted
                                  ? Words::tr("%1: restarts from the start, which hides other restarts.")
                                  : Words::tr("%1: not interrupted by the failures tried, at these rates."),
                              {name});
    const bool countsAll = atStart != Blow::Interrupted && triedEveryKind(cluster, sweep);
    return Sentence::fill(countsAll ? Words::tr("%1: interrupted every %2. %3")
                                    : Words::tr("%1: interrupted every %2 by the failures counted here alone. %3"),
                          {name, longDuration(*reliability.mtbf), tellCheckpoints(cluster.jobs[job], reliability)});
}

QString tellYearlyRisk(const Cluster& cluster, const Sweep& sweep)
{
    if (!phrases::hasWorkloads(cluster))
        return Words::tr("The yearly risk is unknown, since no job or service is listed.");
    std::vector<Sentence> costs;
    const auto add = [&](const Amount& amount, const QString& known, const QString& unknown) {
        costs.emplace_back(amount.incomplete && amount.known <= tolerance ? unknown
                                                                          : filled(known, {phrases::amount(amount)}));
    };
    if (!cluster.jobs.empty())
        add(sweep.riskPerYear.gpuHours, Words::tr("%1 GPU-hours"), Words::tr("an unknown number of GPU-hours"));
    if (!cluster.services.empty())
        add(sweep.riskPerYear.requests, Words::tr("%1 requests"), Words::tr("an unknown number of requests"));
    return filled(Words::tr("These single failures cost %1 a year."), {Sentence::listing(costs)});
}

std::vector<FailureRateStory> tellFailureRates(const Cluster& cluster, const Sweep& sweep)
{
    std::vector<FailureRateStory> rates;
    for (const PartKind kind : sweep.options.kinds)
        if (const FailureRate rate = failureRateOf(cluster, kind); cluster.count(kind) > 0)
            rates.push_back({termFor(kind), figures::number(rate.perYear), sourceOfRate(kind, rate.source)});
    return rates;
}

std::vector<Sentence> tellSweepAssumptions(const Cluster& cluster, const Sweep& sweep)
{
    std::vector<Sentence> told;
    if (!sweep.options.inForce.empty())
        told.emplace_back(Words::tr("GPUs and requests a second include the faults in force. Who is hit, single points "
                                    "of failure and risk count only what a failure adds."));
    if (!cluster.jobs.empty())
        told.emplace_back(Words::tr("GPU-hours are those of going back to a checkpoint and restarting, without the "
                                    "time spent slowed or waiting for a repair."));
    if (!cluster.services.empty())
        told.emplace_back(
            Words::tr("Requests lost are those in flight, and those dropped during a repair of %1 (a guess).")
                .arg(figures::duration(assumedRepairTime)));
    for (const Assumption& assumption : defaultsLeanedOn(cluster))
        told.push_back(tellAssumption(cluster, assumption));
    return told;
}

std::vector<Sentence> tellSweepWarnings(const Cluster& cluster, const Sweep& sweep)
{
    std::vector<Sentence> told = tellCaveats(cluster, sweep.caveats);
    if (!triedEveryKind(cluster, sweep))
        told.emplace_back(
            Words::tr("Only some kinds of part were failed. The others may do worse, and add to the risk."));
    return told;
}

} // namespace faultmap
