#include "model/wording/placement/placement_story.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/rules/rule_story.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

using TradeChange = PlacementStory::Trade::Change;

QString ruleName(Rule rule)
{
    return QString::fromUtf8(keyOf(rule));
}

/// In full and in the references' own spelling, since a move is carried out from it.
QString placesText(const Cluster& cluster, const std::vector<Part>& parts)
{
    return QString::fromStdString(foldedReference(cluster, parts));
}

QString reasonOfMove(const Cluster& cluster, const PlacementMove& move)
{
    switch (move.reason) {
    case PlacementMove::Reason::ClearsRule:
        return filled(Words::tr("clears %1"), {ruleName(move.rule)});
    case PlacementMove::Reason::LowersRisk:
        return filled(Words::tr("loses less when %1 fails"), {phrases::name(cluster, move.cause)});
    case PlacementMove::Reason::MakesRoom:
        break;
    }
    return filled(Words::tr("changes places with %1"), {phrases::name(cluster, move.cause)});
}

PlacementStory::Move tellMove(const Cluster& cluster, const PlacementMove& move)
{
    const QString what = placesText(cluster, move.workloads);
    if (move.from.empty())
        return {what, placesText(cluster, asParts(move.hosts)), Words::tr("the same GPUs, ranks reordered"),
                reasonOfMove(cluster, move)};
    return {what, placesText(cluster, move.from), placesText(cluster, move.to), reasonOfMove(cluster, move)};
}

/// Lower is better, for every figure. One that reads the same before and after has not changed.
PlacementStory::Trade tradeRow(QString figure, double before, double after, QString beforeText, QString afterText)
{
    PlacementStory::Trade row{std::move(figure), std::move(beforeText), std::move(afterText)};
    if (row.before != row.after) {
        row.change = after < before ? TradeChange::Better : TradeChange::Worse;
        row.verdict = after < before ? Words::tr("better") : Words::tr("worse");
    }
    return row;
}

std::vector<PlacementStory::Trade> tellTrade(const PlacementProposal& proposal)
{
    const Cluster& cluster = *proposal.original;
    const PlacementFigures& before = proposal.before;
    const PlacementFigures& after = proposal.after;
    std::vector<PlacementStory::Trade> rows;
    const auto addCount = [&](const QString& figure, std::size_t was, std::size_t is) {
        rows.push_back(tradeRow(figure, was, is, figures::count(was), figures::count(is)));
    };
    const auto addAmount = [&](const QString& figure, const Amount& was, const Amount& is) {
        rows.push_back(tradeRow(figure, was.known, is.known, phrases::amount(was), phrases::amount(is)));
    };
    const auto addTraffic = [&](const QString& figure, Speed was, Speed is) {
        const auto text = [](Speed speed) { return speed > Speed() ? figures::speed(speed) : Words::tr("none"); };
        rows.push_back(tradeRow(figure, was.gbps(), is.gbps(), text(was), text(is)));
    };
    const auto addStretch = [&](const QString& figure, double was, double is) {
        rows.push_back(tradeRow(figure, was, is, figures::factor(was), figures::factor(is)));
    };

    addCount(Words::tr("Rule errors"), before.rules.count(RuleSeverity::Error), after.rules.count(RuleSeverity::Error));
    addCount(Words::tr("Rule warnings"), before.rules.count(RuleSeverity::Warning),
             after.rules.count(RuleSeverity::Warning));
    if (!cluster.jobs.empty())
        addAmount(Words::tr("GPU-hours lost a year"), before.riskPerYear.gpuHours, after.riskPerYear.gpuHours);
    if (!cluster.services.empty())
        addAmount(Words::tr("Requests lost a year"), before.riskPerYear.requests, after.riskPerYear.requests);
    if (before.unpricedStops > 0)
        addAmount(Words::tr("GPUs stopped a year, of work with no known cost"), {before.unpricedStops},
                  {after.unpricedStops});
    if (before.mostGpusStopped + after.mostGpusStopped > 0) {
        addCount(Words::tr("Worst rack, feed or group: GPUs stopped"), before.mostGpusStopped, after.mostGpusStopped);
        if (!cluster.services.empty())
            addAmount(Words::tr("Worst rack, feed or group: requests/s dropped"), before.mostDroppedRps,
                      after.mostDroppedRps);
    }
    addTraffic(Words::tr("Traffic that leaves its leaf"), before.betweenSwitches, after.betweenSwitches);
    if (before.intoCores + after.intoCores > Speed())
        addTraffic(Words::tr("Traffic across cores"), before.intoCores, after.intoCores);
    if (!cluster.jobs.empty())
        addStretch(Words::tr("Worst healthy stretch of a job"), std::ranges::max(before.jobStretch),
                   std::ranges::max(after.jobStretch));
    if (!cluster.services.empty())
        addStretch(Words::tr("Worst healthy stretch of a service"), std::ranges::max(before.serviceStretch),
                   std::ranges::max(after.serviceStretch));
    for (const JobId job : cluster.jobs.ids())
        if (figures::factor(before.jobStretch[job]) != figures::factor(after.jobStretch[job]))
            addStretch(filled(Words::tr("Healthy stretch of %1"), {phrases::name(cluster, job)}),
                       before.jobStretch[job], after.jobStretch[job]);
    return rows;
}

QString tellUncleared(const Cluster& cluster, const UnclearedViolation& left)
{
    Sentence subject = phrases::name(cluster, left.workload);
    if (left.pool && *left.pool != ReplicaRole::Serve)
        subject = Sentence::fill(Words::tr("the %1 pool of %2"), {termFor(*left.pool), subject});
    const auto say = [&](const QString& pattern, const Sentence& more = {}) {
        return filled(pattern, {ruleName(left.rule), subject, more});
    };
    switch (left.obstacle) {
    case UnclearedViolation::Obstacle::Kept:
        return say(Words::tr("%1 stays for %2, which is to be kept where it is."));
    case UnclearedViolation::Obstacle::NoRoom:
        return say(Words::tr("%1 stays for %2: no equal hosts or order of ranks were found that would clear it."));
    case UnclearedViolation::Obstacle::SlowsWork:
        return say(Words::tr("%1 stays for %2: the best move found would slow %3 even without a fault."),
                   phrases::name(cluster, left.slowed));
    case UnclearedViolation::Obstacle::AddsViolation:
        return say(Words::tr("%1 stays for %2: the best move found would add a violation of %3."),
                   ruleName(left.added));
    case UnclearedViolation::Obstacle::NotTried:
        break;
    }
    return say(Words::tr("%1 stays for %2: the search reached its limit before trying it."));
}

QString placementHeadline(const PlacementProposal& proposal)
{
    if (!phrases::hasWorkloads(*proposal.original))
        return Words::tr("There are no jobs or services to place.");
    const auto violations = [](const PlacementFigures& figures) {
        return figures.rules.count(RuleSeverity::Error) + figures.rules.count(RuleSeverity::Warning);
    };
    const std::size_t before = violations(proposal.before);
    const std::size_t after = violations(proposal.after);
    const QString left = after == 0   ? QString()
                         : after == 1 ? Words::tr("1 violation remains.")
                                      : Words::tr("%1 violations remain.").arg(figures::count(after));
    if (proposal.moves.empty())
        return phrases::paragraph(
            {Words::tr("No move was found that clears a violation or lowers the risk noticeably."), left});

    std::vector<HostId> hosts;
    for (const PlacementMove& move : proposal.moves)
        hosts.insert(hosts.end(), move.hosts.begin(), move.hosts.end());
    sortUnique(hosts);
    const QString pattern = before == after       ? Words::tr("Moving work on %1 lowers the yearly risk.")
                            : before == after + 1 ? Words::tr("Moving work on %1 clears 1 violation.")
                                                  : Words::tr("Moving work on %1 clears %2 violations.");
    const Cost& was = proposal.before.riskPerYear;
    const Cost& is = proposal.after.riskPerYear;
    const auto rises = [](const Amount& from, const Amount& to) {
        return to.known > from.known && phrases::amount(from) != phrases::amount(to);
    };
    const bool isRiskier = rises(was.gpuHours, is.gpuHours) || rises(was.requests, is.requests) ||
                           rises({proposal.before.unpricedStops}, {proposal.after.unpricedStops});
    return phrases::paragraph({filled(pattern, {counted(hosts.size(), PartKind::Host), figures::count(before - after)}),
                               isRiskier ? Words::tr("In exchange, a yearly risk rises.") : QString(),
                               Words::tr("No healthy stretch gets worse."), left});
}

std::vector<QString> placementNotes(const PlacementProposal& proposal)
{
    const Cluster& cluster = *proposal.original;
    std::vector<QString> notes;
    if (!proposal.sparesTaken.empty())
        notes.push_back(filled(
            Words::tr("Spares are exchanged one for one: work goes to %1, and %2 will be spare."),
            {placesText(cluster, asParts(proposal.sparesTaken)), placesText(cluster, asParts(proposal.sparesGiven))}));
    if (!proposal.settled)
        notes.push_back(Words::tr("The search reached its limit. Placing the result again may find more."));

    QStringList others;
    for (const Violation& violation : proposal.after.rules.violations)
        if (!dependsOnPlacement(violation.rule) && !others.contains(ruleName(violation.rule)))
            others << ruleName(violation.rule);
    if (!others.isEmpty())
        notes.push_back(filled(Words::tr("These need other hardware or settings, not a move: %1."),
                               {Sentence::listing({others.begin(), others.end()})}));
    using Reason = UncheckedRule::Reason;
    RuleCheck gaps{.unchecked = proposal.after.rules.unchecked};
    std::erase_if(gaps.unchecked, [](const UncheckedRule& gap) {
        return !dependsOnPlacement(gap.rule) || gap.reason == Reason::NoJobs || gap.reason == Reason::NoServices;
    });
    for (const Sentence& gap : tellUnchecked(cluster, gaps))
        notes.push_back(gap.plain());
    if (cluster.approximate)
        notes.push_back(Words::tr("The cabling is approximate, and so are the stretch and the traffic."));
    if (proposal.after.riskPerYear.gpuHours.incomplete || proposal.after.riskPerYear.requests.incomplete)
        notes.push_back(Words::tr("The cost of stopping a job without a checkpoint, or a service without rates, is "
                                  "unknown. Such work is judged by how often it stops."));
    return notes;
}

} // namespace

PlacementStory tellPlacement(const PlacementProposal& proposal)
{
    const Cluster& cluster = *proposal.original;
    PlacementStory story{.headline = placementHeadline(proposal)};
    if (!phrases::hasWorkloads(cluster))
        return story;
    for (const PlacementMove& move : proposal.moves)
        story.moves.push_back(tellMove(cluster, move));
    story.trade = tellTrade(proposal);
    for (const UnclearedViolation& left : proposal.uncleared)
        story.uncleared.push_back(tellUncleared(cluster, left));
    story.notes = placementNotes(proposal);
    return story;
}

} // namespace faultmap
