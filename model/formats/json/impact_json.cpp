#include "model/formats/json/impact_json.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/json/impact_keys.h"
#include "model/formats/json/json_values.h"
#include "model/wording/action_wording.h"
#include "model/wording/cause_wording.h"
#include "model/wording/doubt_wording.h"
#include "model/wording/hardware_wording.h"
#include "model/wording/impact_story.h"
#include "model/wording/outcome_wording.h"
#include "model/wording/terms.h"

namespace faultmap::json {
namespace {

/// The shape that steps, actions, assumptions and warnings share.
QJsonObject statement(const Cluster& cluster, std::string_view kind, const Sentence& sentence)
{
    std::vector<Part> components;
    std::vector<Part> workloads;
    for (const Part part : sentence.parts()) {
        if (part.kind() == PartKind::Job || part.kind() == PartKind::Service)
            workloads.push_back(part);
        else if (isComponent(part.kind()) || part.kind() == PartKind::Replica)
            components.push_back(part);
    }
    return {{"kind", text(kind)},
            {"components", references(cluster, components)},
            {"workloads", references(cluster, workloads)},
            {"text", sentence.plain()}};
}

class ImpactWriter {
public:
    ImpactWriter(const Cluster& cluster, const Impact& impact) : m_cluster(cluster), m_impact(impact) {}

    QJsonObject write() const
    {
        return {
            {"cluster", textOrNull(m_cluster.name)},
            {"headline", tellHeadline(m_cluster, m_impact)},
            {"faults", each(m_impact.faults)},
            {"summary", impactSummary(m_cluster, m_impact)},
            {"fabric", QJsonObject{{"uplink_capacity", number(m_impact.fabric.uplinkCapacity)},
                                   {"worst_oversubscription", number(m_impact.fabric.worstOversubscription)},
                                   {"paused_links", each(m_impact.pausedLinks)}}},
            {"hardware", hardware()},
            {"jobs", each(m_cluster.jobs.ids())},
            {"services", each(m_cluster.services.ids())},
            {"storage", each(m_impact.storageLeft.ids())},
            {"redundancy_lost", each(m_impact.redundancyLost)},
            {"actions", each(m_impact.actions)},
            {"assumptions", each(m_impact.assumptions)},
        };
    }

private:
    template <class Items>
    QJsonArray each(const Items& items) const
    {
        return arrayOf(items, [this](const auto& item) { return this->entry(item); });
    }
    template <class Ids>
    QJsonArray named(const Ids& ids) const
    {
        return references(m_cluster, asParts(ids));
    }

    QJsonObject entry(const Fault& fault) const { return json::fault(m_cluster, fault); }

    QJsonObject entry(const Link& link) const
    {
        return {{"from", reference(m_cluster, link.from)}, {"to", reference(m_cluster, link.to)}};
    }

    QJsonObject entry(const PausedLink& paused) const
    {
        QJsonObject object = entry(paused.link);
        object["priority"] = paused.priority;
        object["share"] = number(paused.share);
        object["workloads"] = named(paused.workloads);
        return object;
    }

    QJsonObject entry(const Cause& step) const
    {
        return statement(m_cluster, nameOf(step), tellCause(m_cluster, step));
    }

    QJsonObject entry(const PhaseOutcome& phase) const
    {
        return {{"traffic", nameOf(phase.traffic)},
                {"has_flows", phase.hasFlows},
                {"stuck", phase.stuck},
                {"healthy_ms", milliseconds(phase.healthyTime)},
                {"ratio", phase.stuck ? QJsonValue() : number(phase.ratio)},
                {"stretch", phase.stuck ? QJsonValue() : number(phase.stretch)},
                {"healthy_stretch", number(phase.healthyStretch)},
                {"busiest_link", phase.busiest ? entry(*phase.busiest) : QJsonValue()}};
    }

    template <class WorkloadId, class Outcome>
    QJsonObject withWorkload(QJsonObject object, WorkloadId id, const Outcome& outcome) const
    {
        const OutcomeWords words = tellOutcome(m_cluster, m_impact, id);
        object["name"] = reference(m_cluster, id);
        object["tenant"] = reference(m_cluster, m_cluster.tenantOf(id));
        object["gpus"] = count(m_cluster.gpusOf(id).size());
        object["state"] = nameOf(outcome.state);
        object["now"] = words.now;
        object["afterwards"] = words.afterwards.isEmpty() ? QJsonValue() : words.afterwards;
        object["why"] = each(outcome.why);
        return object;
    }

    QJsonObject entry(JobId id) const
    {
        const JobOutcome& outcome = m_impact.jobs[id];
        return withWorkload({{"assumed", m_cluster.jobs[id].assumed},
                             {"slowdown", number(outcome.slowdown)},
                             {"step_ms", milliseconds(outcome.step)},
                             {"stall_ms", milliseconds(outcome.stall)},
                             {"recovery", outcome.recovery ? nameOf(*outcome.recovery) : QJsonValue()},
                             {"lost_gpu_hours", number(outcome.lostGpuHours)},
                             {"gpus_after", count(outcome.gpusAfter)},
                             {"lost_hosts", named(outcome.lostHosts)},
                             {"spares_taken", named(outcome.sparesTaken)},
                             {"phases", each(outcome.phases)}},
                            id, outcome);
    }

    QString replicaName(ReplicaId id) const { return text(m_cluster.replicas[id].name); }

    QJsonObject entry(ReplicaId id) const
    {
        const ReplicaOutcome& outcome = m_impact.replicas[id];
        return {{"name", replicaName(id)},
                {"role", nameOf(m_cluster.replicas[id].role)},
                {"state", nameOf(outcome.state)},
                {"speed", outcome.state == ReplicaState::Down ? 0 : number(outcome.speed)},
                {"load_rps", number(outcome.load)},
                {"capacity_rps", number(outcome.capacity)}};
    }

    QJsonObject entry(ServiceId id) const
    {
        const ServiceOutcome& outcome = m_impact.services[id];
        const auto nameOfReplica = [this](ReplicaId replica) { return replicaName(replica); };
        return withWorkload({{"replicas_down", arrayOf(outcome.replicasDown, nameOfReplica)},
                             {"offered_rps", number(outcome.offeredRps)},
                             {"dropped_rps", number(outcome.droppedRps)},
                             {"in_flight_lost", number(outcome.inFlightLost)},
                             {"ttft_p99_ms", milliseconds(outcome.ttftP99)},
                             {"replicas", each(m_cluster.services[id].replicas)}},
                            id, outcome);
    }

    QJsonObject entry(StorageId id) const
    {
        return {{"name", reference(m_cluster, id)}, {"left", number(m_impact.storageLeft[id])}};
    }

    QJsonObject entry(const LostRedundancy& loss) const
    {
        return statement(m_cluster, nameOf(loss.kind), tellLostRedundancy(m_cluster, {&loss, 1}).front());
    }

    QJsonObject entry(const Action& action) const
    {
        const bool namesTenants = action.kind == Action::Kind::Tell;
        return {{"kind", nameOf(action.kind)},
                {"components", namesTenants ? QJsonArray() : named(action.parts)},
                {"tenants", namesTenants ? named(action.parts) : QJsonArray()},
                {"workloads", action.workload ? named(std::array{action.workload}) : QJsonArray()},
                {"amount", action.amount > 0 ? number(action.amount) : QJsonValue()},
                {"text", tellAction(m_cluster, action).plain()}};
    }

    QJsonObject entry(const Assumption& assumption) const
    {
        return statement(m_cluster, nameOf(assumption.kind), tellAssumption(m_cluster, assumption));
    }

    QJsonArray dead(PartKind kind) const
    {
        QJsonArray parts;
        for (std::size_t index = 0; index < m_cluster.count(kind); ++index)
            if (const Part part(kind, index); m_impact.health[part] <= 0)
                parts.append(reference(m_cluster, part));
        return parts;
    }

    QJsonObject hardware() const
    {
        return {{"dead_racks", dead(PartKind::Rack)},
                {"dead_switches", dead(PartKind::Switch)},
                {"dead_hosts", dead(PartKind::Host)},
                {"dead_gpus", dead(PartKind::Gpu)},
                {"unlinked_nics", named(m_impact.unlinkedNics)}};
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
};

} // namespace

QJsonObject fault(const Cluster& cluster, const Fault& fault)
{
    return {{"kind", text(keyOf(fault.kind()))},
            {"value", text(spellFault(cluster, fault))},
            {"components", references(cluster, fault.parts)},
            {"observed", fault.origin == FaultOrigin::Observed},
            {"text", faultLabel(cluster, fault).plain()}};
}

QJsonObject impactSummary(const Cluster& cluster, const Impact& impact)
{
    return impactSummary(cluster, impact.totals);
}

QJsonObject impactSummary(const Cluster& cluster, const Totals& totals)
{
    return {{"gpus_dead", count(totals.gpusDead)},
            {"gpus_stopped", count(totals.gpusStopped)},
            {"gpus_slowed", count(totals.gpusSlowed)},
            {"nics_unlinked", count(totals.nicsUnlinked)},
            {"tenants", references(cluster, asParts(totals.tenants))},
            {"training_tokens_lost_per_s", number(totals.trainingTokensLostPerSecond)},
            {"dropped_rps", number(totals.droppedRps)},
            {"in_flight_lost", number(totals.inFlightLost)}};
}

QJsonObject impact(const Cluster& cluster, const Impact& impact, std::span<const Diagnostic> ofInput)
{
    QJsonObject result = ImpactWriter(cluster, impact).write();
    result["warnings"] = warnings(cluster, ofInput, impact.caveats);
    return result;
}

QJsonArray warnings(const Cluster& cluster, std::span<const Diagnostic> ofInput, std::span<const Caveat> caveats)
{
    QJsonArray entries = diagnostics(ofInput);
    for (const Caveat& caveat : caveats)
        entries.append(statement(cluster, nameOf(caveat.kind), tellCaveat(cluster, caveat)));
    return entries;
}

} // namespace faultmap::json
