#include "model/wording/rules/cost_wording.h"

#include "model/domains/sharing.h"
#include "model/wording/figures.h"
#include "model/wording/impact_story.h"
#include "model/wording/language/clauses.h"
#include "model/wording/phrases.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// "embed goes down", "pretrain runs up to 12% slower": worst first.
std::vector<Sentence> blowsInClauses(const Cluster& cluster, const SweepOutcome& outcome)
{
    std::vector<Sentence> clauses;
    const auto add = [&](Blow blow, std::optional<PartKind> kind, const QString& one, const QString& many) {
        std::vector<Part> workloads;
        for (const Hit& hit : outcome.hits)
            if (hit.blow == blow && (!kind || hit.workload.kind() == kind))
                workloads.push_back(hit.workload);
        if (!workloads.empty())
            clauses.push_back(phrases::about(cluster, workloads, one, many, {phrases::slower(outcome.worstSlowdown)}));
    };
    add(Blow::Down, std::nullopt, Words::tr("%1 goes down"), Words::tr("%1 go down"));
    add(Blow::Interrupted, PartKind::Job, Words::tr("%1 restarts"), Words::tr("%1 restart"));
    add(Blow::Interrupted, PartKind::Service, Words::tr("%1 sheds requests"), Words::tr("%1 shed requests"));
    add(Blow::MayShed, PartKind::Service, Words::tr("%1 loses capacity"), Words::tr("%1 lose capacity"));
    if (outcome.worstSlowdown > 1 + tolerance)
        add(Blow::Slowed, PartKind::Job, Words::tr("%1 runs %2"), Words::tr("%1 run up to %2"));
    else
        add(Blow::Slowed, PartKind::Job, Words::tr("%1 stalls"), Words::tr("%1 stall"));
    add(Blow::Slowed, PartKind::Service, Words::tr("%1 is degraded"), Words::tr("%1 are degraded"));
    add(Blow::AtRisk, PartKind::Job, Words::tr("%1 cannot write checkpoints"),
        Words::tr("%1 cannot write checkpoints"));
    add(Blow::AtRisk, PartKind::Service, Words::tr("%1 cannot load its model"),
        Words::tr("%1 cannot load their model"));
    return clauses;
}

Sentence scenarioInWords(const Cluster& cluster, const Violation& violation)
{
    std::vector<Sentence> labels;
    labels.reserve(violation.scenario.size());
    for (const Fault& fault : violation.scenario)
        labels.push_back(faultLabel(cluster, fault));
    const Sentence faults = Sentence::listing(labels);
    if (!violation.cost)
        return Sentence::fill(Words::tr("Its cost has not been worked out: open the scenario, %1, to see it."),
                              {faults});

    const SweepOutcome& outcome = violation.cost->outcome;
    QStringList totals = totalsInWords(outcome.totals);
    if (outcome.cost.gpuHours.known > tolerance)
        totals << Words::tr("%1 GPU-hours lost").arg(phrases::amount(outcome.cost.gpuHours));
    const QString sums = totals.join(Words::tr(", "));
    if (!listsWork(cluster))
        return Sentence::fill(
            sums.isEmpty() ? Words::tr("With %1, harm to work is unknown, since no job or service is listed.")
                           : Words::tr("With %1: %2. Harm to work is unknown, since no job or service is listed."),
            {faults, sums});
    if (outcome.hits.empty())
        return Sentence::fill(Words::tr("With %1, none of the work listed today is worse off."), {faults});
    return Sentence::fill(sums.isEmpty() ? Words::tr("With %1, %2.") : Words::tr("With %1, %2: %3."),
                          {faults, clauseListing(blowsInClauses(cluster, outcome)), sums});
}

QString whatTheModelCannotShow(Rule rule)
{
    switch (rule) {
    case Rule::MiscabledRail:
    case Rule::SlowCable:
    case Rule::MissingCable:
        return Words::tr("The model takes the cabling as given, and can only show the next failure there.");
    case Rule::QosMismatch:
        return Words::tr("The model follows the cluster's QoS, and can only show what congestion there may lead to.");
    default:
        return Words::tr("The model has no queues, and can only show what congestion may lead to.");
    }
}

} // namespace

Sentence tellViolationCost(const Cluster& cluster, const Violation& violation)
{
    if (violation.scenario.empty())
        return Words::tr("The model cannot show what this costs, since the file has no part to put a fault on.");
    Sentence cost;
    const auto add = [&](const Sentence& more) {
        cost = cost.empty() ? more : Sentence::fill(QStringLiteral("%1 %2"), {cost, more});
    };
    if (violation.cost && violation.cost->healthyStretch)
        add(Words::tr("With no fault at all, the traffic of this work takes up to %1 as long as on a free fabric.")
                .arg(figures::factor(*violation.cost->healthyStretch)));
    if (!violation.scenarioShowsHarm)
        add(whatTheModelCannotShow(violation.rule));
    add(scenarioInWords(cluster, violation));
    if (violation.rule == Rule::NoCheckpoint)
        add(Words::tr("All training since the start is lost."));
    return cost;
}

} // namespace faultmap
