#include "model/wording/doubt_wording.h"

#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/grouping.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// What is assumed, without saying of whom.
QString whatIsAssumed(const Cluster& cluster, Assumption::Kind kind)
{
    const Job defaults;
    switch (kind) {
    case Assumption::Kind::AssumedJob:
        return Words::tr("This job is made up, over all idle GPU hosts. Real jobs will differ.");
    case Assumption::Kind::NoComm:
        return Words::tr("Communication takes a tenth of the step (no 'comm' is given).");
    case Assumption::Kind::DefaultStep:
        return Words::tr("A step takes %1 (no 'step' is given).").arg(figures::duration(defaults.step.value));
    case Assumption::Kind::DefaultRestart:
        return Words::tr("A restart takes %1 (no 'restart' is given).").arg(figures::duration(defaults.restart.value));
    case Assumption::Kind::DefaultRetryWindow:
        return Words::tr("Connections survive %1 of silence (no 'retry_window' is given).")
            .arg(figures::duration(defaults.retryWindow.value));
    case Assumption::Kind::DefaultConvergence:
        return Words::tr("Routing goes round a dead cable in %1 (no 'convergence' is given).")
            .arg(figures::duration(cluster.convergence.value));
    case Assumption::Kind::NoNicFailover:
        return Words::tr("Moving to another NIC takes a restart (no 'nic_failover').");
    case Assumption::Kind::NoCheckpoint:
        return Words::tr("The work that a stop loses is unknown (no checkpoint interval is given).");
    case Assumption::Kind::DefaultReplicaComm:
        return Words::tr("A replica spends %1 of its time communicating (no 'comm' is given).")
            .arg(figures::percent(Replica().comm.value));
    case Assumption::Kind::NoServiceRates:
        return Words::tr("Request figures are unknown where 'rps', 'request_time' or 'ttft_p99' is not given.");
    case Assumption::Kind::DefaultQos:
        return Words::tr("Priority %1 is lossless and carries all traffic (no 'qos' is given).").arg(defaultPriority);
    case Assumption::Kind::DefaultLossPenalty:
        return Words::tr("What packet loss costs comes from one published training test, and is a rough guide.");
    case Assumption::Kind::EvenEcmp:
        return Words::tr("ECMP spreads traffic evenly. Hash collisions make real figures worse.");
    }
    return {};
}

/// %1 is the workload, %2 its traffic, %3 and %4 the link's ends, %5 the link and %6 the amount.
QString caveatPattern(const Caveat& caveat)
{
    switch (caveat.kind) {
    case Caveat::Kind::NoWorkloads:
        return Words::tr("The cluster lists no job or service, so harm to work cannot be shown. "
                         "Add them to the cluster file, or assume a job (--assume-job).");
    case Caveat::Kind::ApproximateCabling:
        return Words::tr("The cabling is approximate: one switch here may stand for many.");
    case Caveat::Kind::CommOmitsDimension:
        return Words::tr("%1: 'comm' gives no time for its %2, so a slower network shows no cost there.");
    case Caveat::Kind::CongestedWhenHealthy:
        return caveat.link ? Words::tr("%1: even without faults its %2 is congested: %5 is offered %6 its capacity.")
                           : Words::tr("%1: even without faults its %2 is congested, by %6.");
    case Caveat::Kind::CutWhenHealthy:
        return caveat.link ? Words::tr("%1: even without faults its %2 has no path from %3 to %4. Check the cabling.")
                           : Words::tr("%1: even without faults its %2 has no path. Check the cabling.");
    case Caveat::Kind::PathLonger:
        return Words::tr("%1: its %2 now takes a longer path. Routing that only goes up and then down would cut it.");
    case Caveat::Kind::ServiceOverloadedWhenHealthy:
        return Words::tr("%1: even without faults it is offered as many requests as it can serve, or more.");
    case Caveat::Kind::PauseOnLossyPriority:
        return Words::tr("Priority %6 is lossy, so a pause on it does nothing. Check the priority, and 'qos'.");
    case Caveat::Kind::CommFillsStep:
        return Words::tr("%1: 'comm' adds up to %6 its step and leaves no time for compute, so a slow GPU shows no "
                         "cost. Check 'comm' and 'step'.");
    }
    return {};
}

} // namespace

Sentence tellAssumption(const Cluster& cluster, const Assumption& assumption)
{
    const QString what = whatIsAssumed(cluster, assumption.kind);
    if (assumption.workloads.empty())
        return what;
    return Sentence::fill(Words::tr("%1: %2"), {Sentence::naming(cluster, assumption.workloads), what});
}

Sentence tellCaveat(const Cluster& cluster, const Caveat& caveat)
{
    const Link link = caveat.link.value_or(Link());
    const bool isPriority = caveat.kind == Caveat::Kind::PauseOnLossyPriority;
    return Sentence::fill(caveatPattern(caveat),
                          {caveat.workload ? phrases::name(cluster, caveat.workload) : Words::tr("The cluster"),
                           caveat.traffic ? termFor(*caveat.traffic) : Words::tr("traffic"),
                           phrases::name(cluster, link.from), phrases::name(cluster, link.to),
                           caveat.link ? phrases::link(cluster, link) : Sentence(),
                           isPriority ? figures::number(caveat.amount) : figures::factor(caveat.amount)});
}

std::vector<Sentence> tellCaveats(const Cluster& cluster, std::span<const Caveat> caveats)
{
    std::vector<Sentence> sentences;
    const auto likeness = [](const Caveat& caveat) { return std::pair(caveat.kind, caveat.traffic); };
    for (const std::vector<const Caveat*>& group : groupedBy(caveats, likeness)) {
        const Caveat* worst = *std::ranges::max_element(group, {}, &Caveat::amount);
        std::vector<Part> others;
        for (const Caveat* caveat : group)
            if (caveat->workload && caveat->workload != worst->workload)
                others.push_back(caveat->workload);
        sortUnique(others);
        if (others.size() >= mostToldApart) {
            sentences.push_back(Sentence::fill(Words::tr("%1 Likewise %2."),
                                               {tellCaveat(cluster, *worst), Sentence::naming(cluster, others)}));
            continue;
        }
        for (const Caveat* caveat : group)
            sentences.push_back(tellCaveat(cluster, *caveat));
    }
    return sentences;
}

} // namespace faultmap
