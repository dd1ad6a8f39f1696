#include "model/cluster/rank_grid.h"
#include "model/impact/explain/details.h"

namespace faultmap::sim {
namespace {

bool hasLinkedComputeNic(const Situation& situation, HostId host)
{
    const IdRange<NicId> nics = situation.cluster.hosts[host].nics;
    return std::any_of(nics.begin(), nics.end(), [&](NicId nic) {
        return situation.cluster.nics[nic].role == NicRole::Compute &&
               situation.damage().isLinked(situation.baseline.network.nodeOf(nic));
    });
}

std::vector<HostId> lostHostsOf(const Situation& situation, JobId id)
{
    const Cluster& cluster = situation.cluster;
    const IdRange<PhaseId> phases = situation.demand.jobPhases[id];
    const bool hasFlows = std::any_of(phases.begin(), phases.end(), [&](PhaseId phase) {
        return situation.demand.phases[phase].isDimension() && situation.demand.phases[phase].hasFlows();
    });
    std::vector<HostId> lost;
    for (const GpuId gpu : cluster.jobs[id].gpus) {
        const HostId host = cluster.gpus[gpu].host;
        const NvlinkId domain = cluster.hosts[host].nvlink;
        if (situation.damage().isDead(gpu) || (hasFlows && !hasLinkedComputeNic(situation, host)) ||
            (situation.damage().isDead(domain) && contains(situation.demand.nvlinkUsers[domain], NvlinkUser{id, {}})))
            lost.push_back(host);
    }
    sortUnique(lost);
    return lost;
}

std::vector<HostId> soundSpares(const Situation& situation)
{
    const Damage& damage = situation.damage();
    std::vector<HostId> sound;
    for (const HostId id : situation.cluster.spares) {
        const Host& host = situation.cluster.hosts[id];
        const auto harmed = [&](GpuId gpu) { return damage.health(gpu) < 1; };
        const auto unlinked = [&](NicId nic) {
            return situation.cluster.nics[nic].role == NicRole::Compute && damage.isUnlinked(nic);
        };
        if (!damage.isDead(id) && std::none_of(host.gpus.begin(), host.gpus.end(), harmed) &&
            std::none_of(host.nics.begin(), host.nics.end(), unlinked) && !contains(sound, id))
            sound.push_back(id);
    }
    return sound;
}

bool lacksStorage(const Situation& situation, JobId id)
{
    return std::ranges::any_of(storageUsesOf(situation.cluster, id), [&](const StorageUser& user) {
        return situation.damage().storageLeft(user.storage) <= 0;
    });
}

/// The GPUs of the data-parallel copies that have no lost host.
std::size_t gpusInWholeCopies(const Cluster& cluster, const Job& job, const std::vector<HostId>& lostHosts)
{
    const RankGrid grid(job);
    std::vector<bool> whole(grid.groupSize(Dimension::Dp), true);
    for (int rank = 0; rank < std::ssize(job.gpus); ++rank)
        if (std::ranges::binary_search(lostHosts, cluster.gpus[job.gpus[rank]].host))
            whole[grid.digit(rank, Dimension::Dp)] = false;
    return job.gpus.size() / whole.size() * std::count(whole.begin(), whole.end(), true);
}

} // namespace

void addRecovery(const Situation& situation, Impact& impact)
{
    const std::vector<HostId> allSpares = soundSpares(situation);
    std::span<const HostId> spares = allSpares;
    for (const JobId id : situation.cluster.jobs.ids()) {
        const Job& job = situation.cluster.jobs[id];
        JobOutcome& outcome = impact.jobs[id];
        if (outcome.state == JobState::Restart)
            outcome.recovery = Recovery::InPlace;
        if (outcome.state != JobState::Down)
            continue;
        outcome.recovery = Recovery::Wait;
        outcome.lostHosts = lostHostsOf(situation, id);
        const std::size_t needed = outcome.lostHosts.size();
        if (needed == 0 || lacksStorage(situation, id))
            continue;
        if (needed <= spares.size()) {
            outcome.recovery = Recovery::Spare;
            outcome.sparesTaken.assign(spares.begin(), spares.begin() + needed);
            spares = spares.subspan(needed);
        } else if (const std::size_t gpus =
                       job.elastic ? gpusInWholeCopies(situation.cluster, job, outcome.lostHosts) : 0) {
            outcome.recovery = Recovery::Shrink;
            outcome.gpusAfter = gpus;
        }
    }
}

} // namespace faultmap::sim
