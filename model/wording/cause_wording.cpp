#include "model/wording/cause_wording.h"

#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

class CauseTeller {
public:
    explicit CauseTeller(const Cluster& cluster) : m_cluster(cluster) {}

    Sentence operator()(const cause::FaultInForce& step) const
    {
        if (step.fault.kind() == FaultKind::Fail)
            return about(step.fault.parts, Words::tr("%1 is dead"), Words::tr("%1 are dead"));
        return faultLabel(m_cluster, step.fault);
    }

    Sentence operator()(const cause::RacksUnpowered& step) const
    {
        return about(step.racks, Words::tr("rack %1 loses power"), Words::tr("racks %1 lose power"));
    }

    Sentence operator()(const cause::PartsDead& step) const
    {
        return about(step.parts, Words::tr("%1 goes down too"), Words::tr("%1 go down too"));
    }

    Sentence operator()(const cause::PartsDegraded& step) const
    {
        return about(step.parts, Words::tr("%1 works at %2 of its speed"),
                     Words::tr("%1 work at as little as %2 of their speed"), {figures::percent(step.health)});
    }

    Sentence operator()(const cause::FrontendLost& step) const
    {
        return about(step.hosts, Words::tr("%1 has no front-end link, so its GPUs are out of reach"),
                     Words::tr("%1 have no front-end link, so their GPUs are out of reach"));
    }

    Sentence operator()(const cause::NicsUnlinked& step) const
    {
        return about(step.nics, Words::tr("%1 has no link"), Words::tr("%1 have no link"));
    }

    Sentence operator()(const cause::NicsChanged& step) const
    {
        std::vector<Part> gpus;
        std::vector<Part> nics;
        for (const Detour& detour : step.detours) {
            gpus.emplace_back(detour.gpu);
            nics.emplace_back(detour.to);
        }
        sortUnique(gpus);
        sortUnique(nics);
        const Sentence gpu = phrases::sharedShortName(m_cluster, gpus);
        const Sentence nic = phrases::sharedShortName(m_cluster, nics);
        if (!gpu.empty() && !nic.empty())
            return Sentence::fill(Words::tr("%1 uses %2 instead, on %3"),
                                  {gpu, nic, counted(gpus.size(), PartKind::Host)});
        return about(gpus, Words::tr("%1 uses %2 instead"), Words::tr("%1 use %2 instead"),
                     {Sentence::naming(m_cluster, nics)});
    }

    Sentence operator()(const cause::FlowsCut& step) const
    {
        return Sentence::fill(step.flows == 1 ? Words::tr("%1 has no path from %2 to %3")
                                              : Words::tr("%1 has no path for %4 flows, such as %2 to %3"),
                              {termFor(step.traffic), name(step.from), name(step.to), figures::count(step.flows)});
    }

    Sentence operator()(const cause::PauseSpreads& step) const
    {
        const Sentence links = Sentence::fill(step.links == 1 ? Words::tr("%1") : Words::tr("%2 links, such as %1"),
                                              {link(step.crossed), figures::count(step.links)});
        return Sentence::fill(step.share < 1 ? Words::tr("priority %1 is paused %3 of the time on %2")
                                             : Words::tr("priority %1 is paused on %2"),
                              {phrases::priority(step.priority), links, figures::percent(step.share)});
    }

    Sentence operator()(const cause::FlowsStuck& step) const
    {
        return Sentence::fill(step.reason == cause::FlowsStuck::Reason::Pause
                                  ? Words::tr("%1 is stuck behind the pause on %2")
                                  : Words::tr("%1 loses too many packets to get through %2"),
                              {termFor(step.traffic), link(step.at)});
    }

    Sentence operator()(const cause::Rerouted& step) const
    {
        return Words::tr("routing takes %1 to go round the dead cables").arg(figures::duration(step.convergence));
    }

    Sentence operator()(const cause::PhaseSlower& step) const
    {
        std::vector<Sentence> facts{termFor(step.traffic), figures::factor(step.ratio)};
        if (const auto* bottleneck = std::get_if<Link>(&step.bottleneck))
            facts.push_back(link(*bottleneck));
        else if (const auto* domain = std::get_if<NvlinkId>(&step.bottleneck))
            facts.push_back(name(*domain));
        else
            return Sentence::fill(Words::tr("%1 takes %2 as long"), facts);
        if (step.sharedWith.empty())
            return Sentence::fill(Words::tr("%1 takes %2 as long, held up at %3"), facts);
        facts.push_back(Sentence::naming(m_cluster, step.sharedWith));
        return Sentence::fill(Words::tr("%1 takes %2 as long, held up at %3, which it shares with %4"), facts);
    }

    Sentence operator()(const cause::ComputeSlower& step) const
    {
        return Sentence::fill(Words::tr("compute takes %1 as long, since %2 sets the pace"),
                              {figures::factor(step.factor), name(step.slowest)});
    }

    Sentence operator()(const cause::LossPenalty& step) const
    {
        return Words::tr("resending lost packets adds %1 to the time").arg(figures::percent(step.penalty));
    }

    Sentence operator()(const cause::RanksWait& step) const
    {
        if (step.waiting == 0)
            return Words::tr("no rank is left");
        return step.waiting == 1 ? Words::tr("1 rank is left waiting")
                                 : Words::tr("%1 ranks are left waiting").arg(figures::count(step.waiting));
    }

    Sentence operator()(const cause::ConnectionsBreak& step) const
    {
        if (!step.outage)
            return Words::tr("its connections break, and do not come back without a restart");
        return Words::tr("its connections are silent for %1, longer than the %2 that they survive")
            .arg(figures::duration(*step.outage), figures::duration(step.retryWindow));
    }

    Sentence operator()(const cause::Stalls& step) const
    {
        return Words::tr("it stalls for %1").arg(figures::duration(step.length));
    }

    Sentence operator()(const cause::StorageReduced& step) const
    {
        return Sentence::fill(step.left > 0 ? Words::tr("%1, its %2 storage, has %3 of its bandwidth left")
                                            : Words::tr("%1, its %2 storage, is dead or out of reach"),
                              {name(step.storage), termFor(step.use), figures::percent(step.left)});
    }

    Sentence operator()(const cause::DataStarved& step) const
    {
        return Words::tr("a step's data takes %1 as long to read").arg(figures::factor(step.factor));
    }

    Sentence operator()(const cause::CheckpointSlower& step) const
    {
        return Words::tr("writing a checkpoint %1").arg(figures::change(step.before, step.after));
    }

    Sentence operator()(const cause::StepChanged& step) const
    {
        return Words::tr("step %1").arg(figures::change(step.before, step.after));
    }

    Sentence operator()(const cause::ReplicasDown& step) const
    {
        return about(step.replicas, Words::tr("replica %1 is down"), Words::tr("replicas %1 are down"));
    }

    Sentence operator()(const cause::ReplicasRestart& step) const
    {
        return about(step.replicas, Words::tr("replica %1 restarts"), Words::tr("replicas %1 restart"));
    }

    Sentence operator()(const cause::ReplicasSlower& step) const
    {
        return about(step.replicas, Words::tr("replica %1 runs at %2 of its speed"),
                     Words::tr("replicas %1 run at as little as %2 of their speed"), {figures::percent(step.speed)});
    }

    Sentence operator()(const cause::PoolEmpty& step) const
    {
        return Words::tr("no %1 replica is left").arg(termFor(step.role));
    }

    Sentence operator()(const cause::PoolBusier& step) const
    {
        return Words::tr("load on the busiest %1 replica %2 → %3 of its capacity")
            .arg(termFor(step.role), figures::percent(step.before), figures::percent(step.after));
    }

    Sentence operator()(const cause::LoadRaised& step) const
    {
        return Words::tr("a replica gets %1 its usual requests, and without 'rps' it is unknown whether it copes")
            .arg(figures::factor(step.factor));
    }

    Sentence operator()(const cause::KvSlower& step) const
    {
        return Words::tr("moving a request's KV cache takes %1 as long").arg(figures::factor(step.factor));
    }

    Sentence operator()(const cause::RequestsDropped& step) const
    {
        return Words::tr("%1 dropped").arg(phrases::requestRate(step.rps));
    }

    Sentence operator()(const cause::TtftChanged& step) const
    {
        if (step.after)
            return Words::tr("p99 TTFT %1").arg(figures::change(step.before, *step.after));
        return Words::tr("p99 TTFT %1 → unbounded").arg(figures::duration(step.before));
    }

private:
    template <class Ids>
    Sentence about(const Ids& ids, const QString& one, const QString& many,
                   const std::vector<Sentence>& more = {}) const
    {
        return phrases::about(m_cluster, asParts(ids), one, many, more);
    }
    Sentence name(Part part) const { return phrases::name(m_cluster, part); }
    Sentence link(const Link& link) const { return phrases::link(m_cluster, link); }

    const Cluster& m_cluster;
};

} // namespace

Sentence tellCause(const Cluster& cluster, const Cause& cause)
{
    return std::visit(CauseTeller(cluster), cause);
}

std::vector<Sentence> ChainTeller::tell(std::span<const Cause> chain)
{
    std::vector<Sentence> steps;
    steps.reserve(chain.size());
    for (const Cause& step : chain) {
        const auto* fault = std::get_if<cause::FaultInForce>(&step);
        if (const auto* dead = std::get_if<cause::PartsDead>(&step))
            steps.push_back(tellDeadParts(*dead));
        else if (!fault)
            steps.push_back(tellCause(m_cluster, step));
        else // A second fault stands beside the first; it does not follow from it.
            steps.push_back(Sentence::fill(steps.empty() ? "%1" : Words::tr("and %1"), {tellCause(m_cluster, step)}));
    }
    return steps;
}

const Sentence& ChainTeller::tellDeadParts(const cause::PartsDead& step)
{
    const auto [entry, isNew] = m_deadParts.try_emplace(step.parts);
    if (isNew)
        entry->second = CauseTeller(m_cluster)(step);
    return entry->second;
}

} // namespace faultmap
