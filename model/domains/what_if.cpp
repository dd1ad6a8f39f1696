#include "model/domains/what_if.h"

#include "model/cluster/fault_spelling.h"

namespace faultmap {
namespace {

void markWork(const Cluster& cluster, const Impact& now, WhatIf& whatIf)
{
    const auto mark = [&](Part workload) {
        whatIf.takenAlong[workload] = 1;
        for (const GpuId gpu : cluster.gpusOf(workload))
            whatIf.takenAlong[gpu] = 1;
    };
    const Impact& then = whatIf.impact;
    for (const JobId job : cluster.jobs.ids()) {
        if (then.jobs[job].state > now.jobs[job].state ||
            then.jobs[job].slowdown.value_or(0) > now.jobs[job].slowdown.value_or(0) * 1.001) {
            mark(job);
            whatIf.workloadsHit.emplace_back(job);
        }
    }
    for (const ReplicaId replica : cluster.replicas.ids())
        if (then.replicas[replica].state > now.replicas[replica].state)
            mark(replica);
    for (const ServiceId id : cluster.services.ids()) {
        const ServiceOutcome& before = now.services[id];
        const ServiceOutcome& after = then.services[id];
        if (after.state > before.state || after.replicasDown != before.replicasDown ||
            after.ttftP99 != before.ttftP99) {
            whatIf.takenAlong[id] = 1;
            whatIf.workloadsHit.emplace_back(id);
        }
    }
}

} // namespace

std::optional<WhatIf> whatIfFailed(const Engine& engine, const Impact& now, std::vector<Part> parts)
{
    const Cluster& cluster = engine.cluster();
    if (parts.empty() ||
        !std::all_of(parts.begin(), parts.end(), [&](Part part) { return canHave(cluster, part, FaultKind::Fail); }))
        return std::nullopt;
    const std::vector<Part> members = expandGroups(cluster, parts);
    if (std::all_of(members.begin(), members.end(), [&](Part part) { return now.health[part] <= 0; }))
        return std::nullopt;

    Faults faults = now.faults;
    faults.push_back({parts, Fail{}});
    WhatIf whatIf{std::move(parts), engine.evaluate(faults), PartMap<char>(cluster, 0)};
    for (std::size_t kind = 0; isComponent(static_cast<PartKind>(kind)); ++kind)
        for (std::size_t index = 0, count = cluster.count(static_cast<PartKind>(kind)); index < count; ++index)
            if (const Part part(static_cast<PartKind>(kind), index); whatIf.impact.health[part] < now.health[part])
                whatIf.takenAlong[part] = 1;
    for (const NicId nic : whatIf.impact.unlinkedNics)
        if (!std::binary_search(now.unlinkedNics.begin(), now.unlinkedNics.end(), nic))
            whatIf.takenAlong[nic] = 1;
    markWork(cluster, now, whatIf);
    return whatIf;
}

} // namespace faultmap
