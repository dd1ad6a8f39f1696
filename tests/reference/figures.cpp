#include "tests/reference/figures.h"

#include "model/cluster/references.h"

#include <cmath>
#include <set>
#include <sstream>

namespace faultmap::test {
namespace {

constexpr std::array jobStates{"ok", "at_risk", "slowed", "restart", "down"};
constexpr std::array serviceStates{"ok", "at_risk", "degraded", "shedding", "down"};
constexpr std::array replicaStates{"ok", "slower", "restart", "down"};
constexpr std::array recoveries{"in_place", "spare", "shrink", "wait"};
constexpr std::array redundancies{"feeds", "bond", "uplinks", "pool"};

template <class Words, class Enum>
Figure word(const Words& words, Enum value)
{
    return std::string(words.at(static_cast<std::size_t>(value)));
}

Figure number(std::optional<double> value)
{
    return value ? Figure(*value) : Figure();
}

Figure milliseconds(std::optional<Duration> time)
{
    return time ? Figure(time->milliseconds()) : Figure();
}

template <class Ids>
Figure listOf(const Cluster& cluster, const Ids& ids, decltype(referenceTo) nameOf = referenceTo)
{
    std::string list;
    for (const Part part : ids)
        list += nameOf(cluster, part) + ' ';
    return list;
}

void addTotals(const Cluster& cluster, const Impact& impact, Figures& figures)
{
    const Totals& totals = impact.totals;
    figures["summary.gpus_dead"] = number(totals.gpusDead);
    figures["summary.gpus_stopped"] = number(totals.gpusStopped);
    figures["summary.gpus_slowed"] = number(totals.gpusSlowed);
    figures["summary.nics_unlinked"] = number(totals.nicsUnlinked);
    figures["summary.tenants"] = listOf(cluster, totals.tenants);
    figures["summary.training_tokens_lost_per_s"] = totals.trainingTokensLostPerSecond;
    figures["summary.dropped_rps"] = number(totals.droppedRps);
    figures["summary.in_flight_lost"] = number(totals.inFlightLost);
    figures["fabric.uplink_capacity"] = number(impact.fabric.uplinkCapacity);
    figures["fabric.worst_oversubscription"] = number(impact.fabric.worstOversubscription);
    for (const LostRedundancy& lost : impact.redundancyLost)
        figures["redundancy_lost." + referenceTo(cluster, lost.part)] = word(redundancies, lost.kind);
}

void addJob(const Cluster& cluster, const Job& job, const JobOutcome& outcome, Figures& figures)
{
    const std::string path = "jobs." + job.name + '.';
    figures[path + "gpus"] = number(job.gpus.size());
    figures[path + "state"] = word(jobStates, outcome.state);
    figures[path + "slowdown"] = number(outcome.slowdown);
    figures[path + "step_ms"] = milliseconds(outcome.step);
    figures[path + "stall_ms"] = milliseconds(outcome.stall);
    figures[path + "recovery"] = outcome.recovery ? word(recoveries, *outcome.recovery) : Figure();
    figures[path + "lost_gpu_hours"] = number(outcome.lostGpuHours);
    figures[path + "gpus_after"] = number(outcome.gpusAfter);
    figures[path + "lost_hosts"] = listOf(cluster, std::set(outcome.lostHosts.begin(), outcome.lostHosts.end()));
    figures[path + "spares_taken"] = listOf(cluster, outcome.sparesTaken);
    for (const PhaseOutcome& phase : outcome.phases) {
        if (outcome.state == JobState::Down || phase.traffic > Traffic::Pp)
            continue;
        const std::string dimension = path + std::string(keyOf(static_cast<Dimension>(phase.traffic)));
        figures[dimension + ".has_flows"] = number(phase.hasFlows);
        figures[dimension + ".healthy_ms"] = milliseconds(phase.healthyTime);
        figures[dimension + ".healthy_stretch"] = phase.healthyStretch;
        figures[dimension + ".stretch"] = phase.stretch;
        figures[dimension + ".ratio"] = phase.ratio;
    }
}

void addService(const Cluster& cluster, const Service& service, const ServiceOutcome& outcome, Figures& figures)
{
    const std::string path = "services." + service.name + '.';
    figures[path + "state"] = word(serviceStates, outcome.state);
    figures[path + "replicas_down"] = listOf(cluster, outcome.replicasDown, shortName);
    figures[path + "offered_rps"] = number(outcome.offeredRps);
    figures[path + "dropped_rps"] = number(outcome.droppedRps);
    figures[path + "in_flight_lost"] = number(outcome.inFlightLost);
    figures[path + "ttft_p99_ms"] = milliseconds(outcome.ttftP99);
    figures[path + "kv"] = outcome.kvFactor;
}

void addReplica(const std::string& name, const ReplicaOutcome& outcome, Figures& figures)
{
    const std::string path = "replicas." + name + '.';
    figures[path + "state"] = word(replicaStates, outcome.state);
    if (outcome.state == ReplicaState::Down)
        return;
    figures[path + "speed"] = outcome.speed;
    figures[path + "load"] = number(outcome.load);
    figures[path + "capacity"] = number(outcome.capacity);
}

void addParts(const Cluster& cluster, const Impact& impact, Figures& figures)
{
    using enum PartKind;
    for (const PartKind kind : {Feed, Rack, Host, Gpu, Nic, Nvlink, Switch, Cable, Egress})
        for (std::size_t index = 0; index < cluster.count(kind); ++index)
            if (const Part part(kind, index); impact.health[part] != 1)
                figures["health." + referenceTo(cluster, part)] = number(impact.health[part]);
    for (const StorageId storage : cluster.storage.ids())
        figures["left." + cluster.storage[storage].name] = impact.storageLeft[storage];
    figures["unlinked"] = listOf(cluster, impact.unlinkedNics);
    for (const PausedLink& paused : impact.pausedLinks) {
        Figure& share = figures["paused." + referenceTo(cluster, paused.link.from) + '>' +
                                referenceTo(cluster, paused.link.to) + '@' + std::to_string(paused.priority)];
        share = std::max(share, Figure(paused.share));
    }
}

/// The worked cases are rounded to six places, and health is kept as a float.
bool agree(const Figure& a, const Figure& b)
{
    const double* x = std::get_if<double>(&a);
    const double* y = std::get_if<double>(&b);
    return x && y ? std::abs(*x - *y) <= 1e-6 + 1e-9 * std::abs(*x) : a == b;
}

std::string shown(const Figures& figures, const std::string& path)
{
    if (!figures.contains(path))
        return "nothing";
    const Figure& figure = figures.at(path);
    if (const auto* value = std::get_if<double>(&figure))
        return std::to_string(*value);
    if (const auto* text = std::get_if<std::string>(&figure))
        return '"' + *text + '"';
    return "null";
}

} // namespace

Figures figuresOf(const Cluster& cluster, const Impact& impact)
{
    Figures figures;
    addTotals(cluster, impact, figures);
    addParts(cluster, impact, figures);
    for (const JobId job : cluster.jobs.ids())
        addJob(cluster, cluster.jobs[job], impact.jobs[job], figures);
    for (const ServiceId service : cluster.services.ids())
        addService(cluster, cluster.services[service], impact.services[service], figures);
    for (const ReplicaId replica : cluster.replicas.ids())
        addReplica(referenceTo(cluster, replica), impact.replicas[replica], figures);
    return figures;
}

std::string differences(const Figures& expected, const Figures& actual)
{
    Figures either = expected;
    either.insert(actual.begin(), actual.end());
    std::ostringstream lines;
    for (const auto& [path, figure] : either)
        if (!expected.contains(path) || !actual.contains(path) || !agree(figure, actual.at(path)))
            lines << path << ": expected " << shown(expected, path) << ", got " << shown(actual, path) << '\n';
    return lines.str();
}

} // namespace faultmap::test
