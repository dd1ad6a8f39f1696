#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/rules/breach_wording.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// For the rules about jobs and services.
class WorkRuleWording {
public:
    WorkRuleWording(const Cluster& cluster, const Violation& violation) : m_cluster(cluster), m_violation(violation) {}

    BreachWords railsOnOneLeaf() const
    {
        const Sentence work = Sentence::naming(m_cluster, m_violation.workloads);
        return {phrases::about(m_cluster, partsOfOneKind(m_violation.parts, PartKind::Host),
                               Words::tr("%1, a host of %2, has all its compute NICs on one switch, %3."),
                               Words::tr("%1, hosts of %2, each have all their compute NICs on one switch: %3."),
                               {work, named(PartKind::Switch)}),
                Words::tr("Cable each host's NICs to two switches or more, by rail or to a dual-ToR pair, or move the "
                          "job to hosts that are cabled so.")};
    }

    BreachWords replicasInOneRack() const
    {
        return {aboutWork(Words::tr("Every %2 replica of %1 has a GPU in %3."),
                          Words::tr("In each of %1, every %2 replica has a GPU in the same rack: %3."),
                          {termFor(std::get<breach::PoolTogether>(m_violation.breach).role), named(PartKind::Rack)}),
                Words::tr("Move at least one replica wholly to another rack. \"faultmap place\" proposes a move.")};
    }

    BreachWords oneCheckpointEgress() const
    {
        return {phrases::about(m_cluster, partsOfOneKind(m_violation.parts, PartKind::Storage),
                               Words::tr("The checkpoints of %2 go to %1, which has only one egress, %3."),
                               Words::tr("The checkpoints of %2 go to %1, which have only one egress each: %3."),
                               {Sentence::naming(m_cluster, m_violation.workloads), named(PartKind::Egress)}),
                Words::tr("Add a second egress, in another rack and on another switch, or write the checkpoints to a "
                          "storage system that has one.")};
    }

    BreachWords oneKvShard() const
    {
        return {aboutWork(Words::tr("All decode replicas of %1 keep their KV cache on %2."),
                          Words::tr("In each of %1, all decode replicas keep their KV cache on one shard: %2."),
                          {named(PartKind::Storage)}),
                Words::tr("Deal the decode replicas over two KV shards or more, with their \"kv\" key.")};
    }

    BreachWords slowConvergence() const
    {
        const QString convergence = figures::duration(m_cluster.convergence.value);
        const QString window = figures::duration(std::get<breach::WindowShort>(m_violation.breach).retryWindow);
        return {Sentence::fill(Words::tr("Routing takes %1 to get round a dead cable or switch, but the connections of "
                                         "%2 break after %3."),
                               {convergence, Sentence::naming(m_cluster, m_violation.workloads), window}),
                Sentence::fill(Words::tr("Bring \"convergence\" below %1, with BFD or fast reroute, or raise "
                                         "\"retry_window\" above %2, with NCCL_IB_TIMEOUT."),
                               {window, convergence})};
    }

    BreachWords tpCrossesNvlink() const
    {
        return {Sentence::fill(Words::tr("Tensor-parallel groups of %1 span NVLink domains, on %2, so their traffic "
                                         "takes the fabric."),
                               {Sentence::naming(m_cluster, m_violation.workloads), named(PartKind::Host)}),
                Words::tr("Choose a tp that divides the job's GPUs in each NVLink domain, keep tp first in \"order\", "
                          "and list the hosts of one domain together.")};
    }

    BreachWords expertsSpanGroups() const
    {
        const auto& apart = std::get<breach::ExpertsApart>(m_violation.breach);
        const QString pattern =
            !apart.oversubscription ? Words::tr("Expert groups of %1 cross Dragonfly groups, on %2.")
            : apart.aboveSpines
                ? Words::tr("Expert groups of %1, on %2, cross spine uplinks that are oversubscribed %3.")
                : Words::tr("Expert groups of %1, on %2, cross leaf uplinks that are oversubscribed %3.");
        return {Sentence::fill(pattern, {Sentence::naming(m_cluster, m_violation.workloads), named(PartKind::Host),
                                         figures::ratio(apart.oversubscription.value_or(1))}),
                apart.oversubscription
                    ? Words::tr("Keep each ep group below that tier, by moving the job or lowering ep, or add uplinks.")
                    : Words::tr("Keep each ep group inside one Dragonfly group, by moving the job or lowering ep.")};
    }

    BreachWords noHeadroom() const
    {
        const auto& tight = std::get<breach::PoolTight>(m_violation.breach);
        const QString role = termFor(tight.role);
        if (tight.onlyReplica)
            return {aboutWork(Words::tr("%1 has only one %2 replica."), Words::tr("%1 have only one %2 replica each."),
                              {role}),
                    Words::tr("Add a second replica, in another rack.")};
        const Service& service = m_cluster.services[m_violation.workloads.front().as<ServiceId>()];
        double all = 0;
        double largest = 0;
        for (const ReplicaId id : service.replicas) {
            const Replica& replica = m_cluster.replicas[id];
            const double rps = replica.role == tight.role ? replica.rps.value_or(0) : 0;
            all += rps;
            largest = std::max(largest, rps);
        }
        return {aboutWork(Words::tr("Without its largest %2 replica, %1 can take %3 of the %4 that it is offered."),
                          Words::tr("Each of %1 sheds requests without its largest %2 replica."),
                          {role, figures::number(all - largest), phrases::requestRate(service.rps.value_or(0))}),
                Words::tr("Add replicas until the pool carries its load without the largest, or lower the load.")};
    }

    BreachWords noCheckpoint() const
    {
        const bool isDiscovered = m_cluster.jobs[m_violation.workloads.front().as<JobId>()].discovered;
        return {aboutWork(Words::tr("%1 runs on %2 and has no checkpoint."),
                          Words::tr("%1 run on %2 and have no checkpoint."),
                          {counted(m_violation.parts.size(), PartKind::Host)}),
                isDiscovered ? Words::tr("A scheduler does not know of checkpoints. Where a job writes them, say so "
                                         "with its \"checkpoint\" key; where it does not, make it.")
                             : Words::tr("Write checkpoints, and say so with the job's \"checkpoint\" key. "
                                         "\"faultmap sweep\" gives the best interval.")};
    }

private:
    Sentence named(PartKind kind) const { return Sentence::naming(m_cluster, partsOfOneKind(m_violation.parts, kind)); }
    Sentence aboutWork(const QString& one, const QString& many, std::vector<Sentence> more) const
    {
        return phrases::about(m_cluster, m_violation.workloads, one, many, std::move(more));
    }

    const Cluster& m_cluster;
    const Violation& m_violation;
};

} // namespace

BreachWords wordsForWorkRule(const Cluster& cluster, const Violation& violation)
{
    const WorkRuleWording wording(cluster, violation);
    switch (violation.rule) {
    case Rule::RailsOnOneLeaf:
        return wording.railsOnOneLeaf();
    case Rule::ReplicasInOneRack:
        return wording.replicasInOneRack();
    case Rule::OneCheckpointEgress:
        return wording.oneCheckpointEgress();
    case Rule::OneKvShard:
        return wording.oneKvShard();
    case Rule::SlowConvergence:
        return wording.slowConvergence();
    case Rule::TpCrossesNvlink:
        return wording.tpCrossesNvlink();
    case Rule::ExpertsSpanGroups:
        return wording.expertsSpanGroups();
    case Rule::NoHeadroom:
        return wording.noHeadroom();
    default:
        return wording.noCheckpoint();
    }
}

} // namespace faultmap
