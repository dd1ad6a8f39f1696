#include "model/review/rules/inquiry.h"

namespace faultmap::rules {
namespace {

void checkCheckpointEgresses(Inquiry& inquiry)
{
    if (!inquiry.hasJobs(Rule::OneCheckpointEgress))
        return;
    const Cluster& cluster = inquiry.cluster;
    std::vector<Part> unknown;
    bool applied = false;
    for (const JobId id : cluster.jobs.ids()) {
        const std::optional<Checkpoint>& checkpoint = cluster.jobs[id].checkpoint;
        if (checkpoint && !checkpoint->to)
            unknown.emplace_back(id);
        if (!checkpoint || !checkpoint->to)
            continue;
        applied = true;
        if (const std::vector<EgressId>& egresses = cluster.storage[checkpoint->to].egresses; egresses.size() == 1)
            inquiry.report({.rule = Rule::OneCheckpointEgress,
                            .parts = {checkpoint->to, egresses.front()},
                            .workloads = {id},
                            .subjects = {checkpoint->to},
                            .scenario = faultOn(egresses.front())},
                           checkpoint->to.index());
    }
    if (applied)
        inquiry.skipSome(Rule::OneCheckpointEgress, Reason::NoCheckpointStorage, std::move(unknown), true);
    else
        inquiry.skip(Rule::OneCheckpointEgress, Reason::NoCheckpointStorage);
}

/// Faults that routing could get round, given time, and last one that any job with flows notices.
std::vector<Faults> reroutingsOf(const Cluster& cluster, const Job& job)
{
    std::vector<Faults> scenarios;
    const GpuId gpu = job.gpus.front();
    const NicId nic = firstNicOf(cluster, gpu);
    if (nic && cluster.cablesAt(nic).size() > 1)
        scenarios.push_back(faultOn(cluster.cablesAt(nic).front()));
    if (const SwitchId leaf = firstLeafOf(cluster, gpu))
        if (const std::vector<SwitchId> above = cluster.switchesAt(leaf); !above.empty())
            scenarios.push_back(faultOn(cluster.cablesBetween(leaf, above.front()).front()));
    scenarios.push_back(faultOn(nic ? Part(nic) : Part(gpu), Flap{cluster.convergence.value}));
    return scenarios;
}

void checkConvergence(Inquiry& inquiry)
{
    if (!inquiry.hasJobs(Rule::SlowConvergence))
        return;
    const Cluster& cluster = inquiry.cluster;
    for (const JobId id : cluster.jobs.ids()) {
        const Job& job = cluster.jobs[id];
        if (cluster.convergence.value.seconds() <= job.retryWindow.value.seconds() + tolerance)
            continue;
        const std::vector<Faults> scenarios = reroutingsOf(cluster, job);
        inquiry.report({.rule = Rule::SlowConvergence,
                        .workloads = {id},
                        .subjects = {id},
                        .breach = breach::WindowShort{job.retryWindow.value},
                        .scenario = scenarios.front(),
                        .fallbacks = {scenarios.begin() + 1, scenarios.end()}});
    }
}

void checkCheckpoints(Inquiry& inquiry)
{
    if (!inquiry.hasJobs(Rule::NoCheckpoint))
        return;
    const Cluster& cluster = inquiry.cluster;
    std::vector<Part> assumed;
    for (const JobId id : cluster.jobs.ids()) {
        const Job& job = cluster.jobs[id];
        if (job.assumed)
            assumed.emplace_back(id);
        if (job.assumed || job.checkpoint)
            continue;
        // No scheduler knows of checkpoints, so its jobs share one row.
        if (const std::vector<HostId> hosts = hostsUnder(cluster, job.gpus); hosts.size() > 1)
            inquiry.report({.rule = Rule::NoCheckpoint,
                            .parts = asParts(hosts),
                            .workloads = {id},
                            .subjects = {id},
                            .scenario = faultOn(job.gpus.front())},
                           job.discovered ? cluster.jobs.size() : id.index());
    }
    inquiry.skipSome(Rule::NoCheckpoint, Reason::AssumedJob, assumed, assumed.size() < cluster.jobs.size());
}

} // namespace

void checkJobSettings(Inquiry& inquiry)
{
    checkCheckpointEgresses(inquiry);
    checkConvergence(inquiry);
    checkCheckpoints(inquiry);
}

} // namespace faultmap::rules
