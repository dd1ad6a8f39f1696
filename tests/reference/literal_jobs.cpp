#include "tests/reference/literal_model.h"
#include "tests/reference/literal_question.h"

namespace faultmap::literal {
namespace {

/// f: how many times its bytes a group's slowest flow carries.
double transferFactor(Dimension dimension, const std::vector<Gpus>& parts)
{
    const auto k = static_cast<double>(parts.size());
    if (dimension == Dimension::Ep)
        return (k - 1) / k;
    if (dimension == Dimension::Pp)
        return std::min(2.0, k - 1);
    return 2 * (k - 1) / k / static_cast<double>(std::ranges::min(parts, {}, &Gpus::size).size());
}

class JobJudge {
public:
    JobJudge(const Question& question, JobId id)
        : m_question(question), m_cluster(question.cluster), m_now(question.now), m_id(id), m_job(m_cluster.jobs[id]),
          m_checkpoint(m_job.checkpoint.value_or(Checkpoint())), m_dataset(m_job.dataset.value_or(Dataset()))
    {
        if (m_dataset.cached)
            m_dataset.from = {};
    }

    JobOutcome judge(std::vector<HostId>& spares) const
    {
        JobOutcome outcome;
        if (isDown()) {
            outcome.state = JobState::Down;
            outcome.lostGpuHours = lostGpuHours();
            recover(outcome, spares);
            return outcome;
        }
        outcome.phases = dimensions();
        const Duration step = stepNow(outcome.phases);
        const double slowdown = step / m_job.step.value * checkpointFactor();
        outcome.step = step;
        outcome.slowdown = slowdown;

        const double outage = m_question.outageOf(m_id, m_job.gpus, m_job.nicFailover);
        if (exceeds(outage, m_job.retryWindow.value.seconds())) {
            outcome.state = JobState::Restart;
            outcome.recovery = Recovery::InPlace;
            outcome.lostGpuHours = lostGpuHours();
            return outcome;
        }
        const double stall = std::max(outage, longestWaitForData());
        outcome.stall = Duration::fromSeconds(stall);
        outcome.lostGpuHours = 0;
        if (exceeds(slowdown, 1.001) || exceeds(stall, 1))
            outcome.state = JobState::Slowed;
        else if (left(m_checkpoint.to) == 0)
            outcome.state = JobState::AtRisk;
        return outcome;
    }

private:
    double left(StorageId storage) const { return m_now.storageLeft(m_job.gpus, storage); }

    bool isDown() const
    {
        const auto isStuck = [this](const Phase& phase) { return phase.workload == m_id && m_now.hasStuckFlow(phase); };
        return !m_now.health().brokenHostsOf(m_job.gpus).empty() || std::ranges::any_of(m_now.phases(), isStuck) ||
               left(m_dataset.from) == 0 || (m_checkpoint.required && left(m_checkpoint.to) == 0);
    }

    bool hasFlows(Dimension dimension) const
    {
        const Phase* phase = m_now.phaseOf(m_id, trafficOf(dimension));
        return phase && !phase->flows.empty();
    }

    Duration healthyCommTime(Dimension dimension, const Phase& phase) const
    {
        if (!m_job.comm) {
            const auto sharing = std::ranges::count_if(allDimensions, [this](Dimension d) { return hasFlows(d); });
            return hasFlows(dimension) ? m_job.step.value / 10 / static_cast<double>(sharing) : Duration();
        }
        const CommCost cost = (*m_job.comm)[dimension].value_or(Duration());
        if (const auto* time = std::get_if<Duration>(&cost))
            return *time;
        if (!hasFlows(dimension))
            return {};
        double factor = 0;
        for (const Gpus& group : phase.groups)
            factor = std::max(factor, transferFactor(dimension, splitByDomain(m_cluster, group)));
        const LaneRate lane = laneRateOf(m_cluster, m_job.gpus);
        const double bits = std::get<DataSize>(cost).bytes() * 8;
        return Duration::fromSeconds(bits * factor / (lane.rate * static_cast<double>(lane.flows)) *
                                     m_question.healthy.stretchOf(phase));
    }

    std::vector<PhaseOutcome> dimensions() const
    {
        std::vector<PhaseOutcome> phases;
        for (const Dimension dimension : allDimensions) {
            const Traffic traffic = trafficOf(dimension);
            if (const Phase* healthy = m_question.healthy.phaseOf(m_id, traffic))
                phases.push_back({.traffic = traffic,
                                  .hasFlows = hasFlows(dimension),
                                  .healthyTime = healthyCommTime(dimension, *healthy),
                                  .healthyStretch = m_question.healthy.stretchOf(*healthy),
                                  .stretch = m_now.stretchOf(*m_now.phaseOf(m_id, traffic)),
                                  .ratio = m_question.ratioOf(m_id, traffic)});
        }
        return phases;
    }

    Duration stepNow(const std::vector<PhaseOutcome>& phases) const
    {
        Duration compute = m_job.step.value;
        Duration comm;
        for (const PhaseOutcome& phase : phases) {
            compute = compute - phase.healthyTime;
            comm += phase.healthyTime * phase.ratio;
        }
        double penalty = 0;
        for (const Phase& phase : m_now.phases())
            if (phase.workload == m_id)
                penalty = std::max(penalty, m_now.lossPenaltyOf(phase));
        // Sizes can add up to more than the step. A slow GPU must not then make it shorter.
        const double gpuHealth = compute > Duration() ? m_now.health().worstOf(m_job.gpus) : 1;
        const Duration step = (compute / gpuHealth + comm) * (1 + penalty);
        return std::max(step, m_job.step.value * dataFactor());
    }

    double dataFactor() const
    {
        if (!m_dataset.from)
            return 1;
        Speed reads;
        for (const Job& job : m_cluster.jobs)
            if (job.dataset && !job.dataset->cached && job.dataset->from == m_dataset.from)
                reads += job.dataset->read;
        Speed nominal;
        for (const EgressId egress : m_cluster.storage[m_dataset.from].egresses)
            nominal += m_cluster.egresses[egress].speed;
        const auto stretchIn = [this](const World& world) {
            const Phase* phase = world.phaseOf(m_id, Traffic::DatasetReads);
            return phase ? world.stretchOf(*phase) : 1;
        };
        const double u = reads / nominal;
        return std::max(1.0, std::max(u / left(m_dataset.from), stretchIn(m_now)) /
                                 std::max(u, stretchIn(m_question.healthy)));
    }

    double checkpointFactor() const
    {
        if (!m_checkpoint.every || !m_checkpoint.takes || left(m_checkpoint.to) == 0)
            return 1;
        return (*m_checkpoint.every + *m_checkpoint.takes / left(m_checkpoint.to)) /
               (*m_checkpoint.every + *m_checkpoint.takes);
    }

    double longestWaitForData() const
    {
        double longest = 0;
        for (const auto& [seconds, during] : m_question.flaps)
            if (during.storageLeft(m_job.gpus, m_dataset.from) == 0)
                longest = std::max(longest, seconds);
        return longest;
    }

    std::optional<double> lostGpuHours() const
    {
        if (!m_checkpoint.every)
            return std::nullopt;
        return static_cast<double>(m_job.gpus.size()) * (*m_checkpoint.every / 2 + m_job.restart.value).seconds() /
               3600;
    }

    std::set<HostId> lostHosts() const
    {
        std::set<HostId> lost = m_now.health().brokenHostsOf(m_job.gpus);
        const auto isLinkedCompute = [this](NicId nic) {
            return m_cluster.nics[nic].role == NicRole::Compute && m_now.health().isLinked(nic);
        };
        if (!connectionsOf(m_now, m_id).empty())
            for (const HostId host : hostsOf(m_cluster, m_job.gpus))
                if (std::ranges::none_of(m_cluster.hosts[host].nics, isLinkedCompute))
                    lost.insert(host);
        return lost;
    }

    std::size_t gpusOfWholeCopies(const std::set<HostId>& lost) const
    {
        std::set<int> brokenCopies;
        for (std::size_t rank = 0; rank < m_job.gpus.size(); ++rank)
            if (lost.contains(m_cluster.gpus[m_job.gpus[rank]].host))
                brokenCopies.insert(digitOf(m_job, Dimension::Dp, rank));
        const auto copies = static_cast<std::size_t>(m_job.parallel.sizes[Dimension::Dp]);
        return m_job.gpus.size() / copies * (copies - brokenCopies.size());
    }

    void recover(JobOutcome& outcome, std::vector<HostId>& spares) const
    {
        const std::set<HostId> lost = lostHosts();
        outcome.lostHosts.assign(lost.begin(), lost.end());
        outcome.recovery = Recovery::Wait;
        const auto hasNoLiveEgress = [this](StorageId storage) { return storage && m_now.health().left(storage) == 0; };
        if (lost.empty() || hasNoLiveEgress(m_checkpoint.to) || hasNoLiveEgress(m_dataset.from))
            return;
        if (spares.size() >= lost.size()) {
            outcome.recovery = Recovery::Spare;
            outcome.sparesTaken.assign(spares.begin(), spares.begin() + std::ssize(lost));
            spares.erase(spares.begin(), spares.begin() + std::ssize(lost));
        } else if (m_job.elastic && gpusOfWholeCopies(lost) > 0) {
            outcome.recovery = Recovery::Shrink;
            outcome.gpusAfter = gpusOfWholeCopies(lost);
        }
    }

    const Question& m_question;
    const Cluster& m_cluster;
    const World& m_now;
    JobId m_id;
    const Job& m_job;
    Checkpoint m_checkpoint;
    Dataset m_dataset; ///< From no storage if the job reads none, or has it cached.
};

bool isFitSpare(const Cluster& cluster, const Health& health, HostId host)
{
    const auto isUnlinked = [&](NicId nic) {
        return cluster.nics[nic].role == NicRole::Compute && cluster.isCabled(nic) && !health.isLinked(nic);
    };
    return !exceeds(1, health.worstOf(cluster.gpusOf(host))) &&
           std::ranges::none_of(cluster.hosts[host].nics, isUnlinked);
}

} // namespace

void judgeJobs(const Question& question, Impact& impact)
{
    std::vector<HostId> spares = question.cluster.spares;
    std::erase_if(spares, [&](HostId host) { return !isFitSpare(question.cluster, question.now.health(), host); });
    for (const JobId job : question.cluster.jobs.ids())
        impact.jobs.add(JobJudge(question, job).judge(spares));
}

} // namespace faultmap::literal
