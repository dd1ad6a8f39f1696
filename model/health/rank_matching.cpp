#include "model/cluster/algorithms.h"
#include "model/health/match_board.h"

#include <set>

namespace faultmap {
namespace {

/// The ranks that go by one name: a job's or a communicator's.
struct NamedRanks {
    std::vector<DeviceId> devices;
    std::map<int, std::vector<DeviceId>> placed; ///< Those that say where they run, by rank.
    std::size_t statedSize = 0;
    std::size_t seenSize = 0; ///< The highest rank, and one.
    std::set<std::string_view> files;

    std::size_t size() const { return std::max(statedSize, seenSize); }
};

class RankMatcher {
public:
    explicit RankMatcher(MatchBoard& board) : m_board(board), m_cluster(board.cluster) {}

    void run()
    {
        gather();
        for (const auto& [name, group] : m_groups) {
            for (const auto& [rank, twins] : group.placed)
                settlePlaced(name, group, twins);
        }
        for (const auto& [name, group] : m_groups) {
            for (const DeviceId id : group.devices) {
                if (!saysWhere(id))
                    settleBare(name, group, id);
                settleJob(name, id);
            }
        }
    }

private:
    const Device& deviceOf(DeviceId id) const { return m_board.readings.devices[id]; }
    int rankOf(DeviceId id) const { return std::max(0, deviceOf(id).index.value_or(0)); }
    bool saysWhere(DeviceId id) const { return !deviceOf(id).hosts.empty() || m_board.matches[id].host; }

    /// Nameless ranks are one job's, unless a rank comes in several logs: `port` tells those apart.
    bool namelessRanksRepeat() const
    {
        std::map<int, std::string_view> logs;
        return std::ranges::any_of(m_board.readings.devices, [&](const Device& device) {
            return device.kind == DeviceKind::Rank && device.name.empty() && !device.port.empty() &&
                   logs.try_emplace(device.index.value_or(0), device.port).first->second != device.port;
        });
    }

    void gather()
    {
        const bool byLog = namelessRanksRepeat();
        const auto groupOf = [&](const Device& rank) -> NamedRanks& {
            return m_groups[rank.name.empty() && byLog && !rank.port.empty() ? '#' + rank.port : rank.name];
        };
        for (const DeviceId id : m_board.readings.devices.ids()) {
            if (deviceOf(id).kind != DeviceKind::Rank)
                continue;
            NamedRanks& group = groupOf(deviceOf(id));
            group.devices.push_back(id);
            group.seenSize = std::max(group.seenSize, static_cast<std::size_t>(rankOf(id)) + 1);
            if (saysWhere(id))
                group.placed[rankOf(id)].push_back(id);
        }
        for (const Event& event : m_board.readings.events) {
            if (deviceOf(event.device).kind != DeviceKind::Rank)
                continue;
            const std::string_view file = m_board.readings.scrapes[event.scrape].file;
            NamedRanks& group = groupOf(deviceOf(event.device));
            m_logOf.try_emplace(event.device, file);
            group.files.insert(file);
            if (event.kind == Event::Kind::RankStarted && event.code > 0)
                group.statedSize = std::max(group.statedSize, static_cast<std::size_t>(event.code));
        }
    }

    /// The job of this name, or else the only one that has this many ranks and runs where they say.
    JobId jobFor(std::string_view name, const NamedRanks& group)
    {
        const auto [entry, isNew] = m_jobs.try_emplace(name, m_board.index.jobNamed(name));
        if (!isNew || entry->second)
            return entry->second;
        // A log may be that of a few ranks, whereas timings under a name of their own are of them all.
        const bool mayBeMore = group.statedSize == 0 && (name.empty() || !group.files.empty());
        std::vector<JobId> exact;
        std::vector<JobId> larger;
        for (const JobId job : m_cluster.jobs.ids()) {
            const std::size_t size = m_cluster.jobs[job].gpus.size();
            if (size >= group.size() && runsAsPlaced(job, group))
                (size == group.size() ? exact : larger).push_back(job);
        }
        const std::vector<JobId>& fitting = exact.empty() && mayBeMore ? larger : exact;
        return entry->second = fitting.size() == 1 ? fitting.front() : JobId();
    }

    bool runsAsPlaced(JobId job, const NamedRanks& group) const
    {
        return std::ranges::all_of(group.placed, [&](const auto& entry) {
            const HostId host = m_cluster.gpus[m_cluster.jobs[job].gpus[entry.first]].host;
            return std::ranges::any_of(entry.second, [&](DeviceId id) { return m_board.matches[id].host == host; });
        });
    }

    /// Gives the rank its place in its job, unless it says that it runs on another host.
    void placeInJob(std::string_view name, const NamedRanks& group, DeviceId id)
    {
        const JobId job = jobFor(name, group);
        Match& match = m_board.matches[id];
        if (!job || static_cast<std::size_t>(rankOf(id)) >= m_cluster.jobs[job].gpus.size())
            return;
        const GpuId gpu = m_cluster.jobs[job].gpus[rankOf(id)];
        if (saysWhere(id) && match.host != m_cluster.gpus[gpu].host)
            return;
        match = {.part = gpu, .host = m_cluster.gpus[gpu].host, .job = job};
        if (!m_board.index.jobNamed(name))
            m_board.guessed(Guess::Kind::JobByFit, job, deviceOf(id).label());
    }

    /// A rank that names only its host is where a twin on that host is, or where its job has it, or else on the host.
    void settlePlaced(std::string_view name, const NamedRanks& group, const std::vector<DeviceId>& twins)
    {
        for (const DeviceId id : twins) {
            Match& match = m_board.matches[id];
            if (match.part || !match.host)
                continue;
            const auto borrowFrom = [&](const NamedRanks& other) {
                const auto entry = other.placed.find(rankOf(id));
                if (entry == other.placed.end())
                    return;
                for (const DeviceId twin : entry->second) {
                    const Match& known = m_board.matches[twin];
                    if (!match.part && known.part.as<GpuId>() && known.host == match.host)
                        match.part = known.part;
                }
            };
            borrowFrom(group);
            if (!match.part && group.statedSize == 0) {
                for (const NamedRanks* communicator : communicatorsFor(id))
                    borrowFrom(*communicator);
            }
            if (!match.part)
                placeInJob(name, group, id);
            if (!match.part)
                match.part = match.host;
        }
    }

    /// What a watchdog's rank counts within: the largest communicators of its own log, or else of all the logs.
    const std::vector<const NamedRanks*>& communicatorsFor(DeviceId id)
    {
        const auto log = m_logOf.find(id);
        const std::string_view file = log == m_logOf.end() ? std::string_view() : log->second;
        const auto [entry, isNew] = m_largestByLog.try_emplace(file);
        if (!isNew || file.empty())
            return entry->second;
        std::pair<bool, std::size_t> best;
        for (const auto& [name, group] : m_groups) {
            const std::pair merit(group.files.contains(file), group.size());
            if (group.placed.empty() || group.statedSize == 0 || merit < best)
                continue;
            if (merit > best)
                entry->second.clear();
            best = merit;
            entry->second.push_back(&group);
        }
        return entry->second;
    }

    /// Whether any of the groups places this rank. It is placed there, unless they disagree.
    bool followTwins(std::span<const NamedRanks* const> groups, DeviceId id)
    {
        const Match* best = nullptr;
        bool disagree = false;
        for (const NamedRanks* group : groups) {
            const auto entry = group->placed.find(rankOf(id));
            if (entry == group->placed.end())
                continue;
            for (const DeviceId twin : entry->second) {
                const Match& other = m_board.matches[twin];
                const bool bothGpus = best && best->part.as<GpuId>() && other.part.as<GpuId>();
                disagree = disagree || (best && (best->host != other.host || (bothGpus && best->part != other.part)));
                if (!best || other.part.as<GpuId>())
                    best = &other;
            }
        }
        if (best && best->part && !disagree)
            m_board.matches[id] = *best;
        return best != nullptr;
    }

    void settleBare(std::string_view name, const NamedRanks& group, DeviceId id)
    {
        m_board.matches[id].reason = Mismatch::UnknownRank;
        if (followTwins(std::array{&group}, id))
            return;
        const bool isOwnWorld = group.statedSize > 0 || m_board.index.jobNamed(name);
        if (isOwnWorld || communicatorsFor(id).empty() || communicatorsFor(id).front()->size() < group.seenSize) {
            placeInJob(name, group, id);
        } else if (!followTwins(communicatorsFor(id), id)) {
            // Its own start is missing from the logs, but the others' may show which job this is.
            const NamedRanks& communicator = *communicatorsFor(id).front();
            placeInJob(deviceOf(communicator.devices.front()).name, communicator, id);
        }
    }

    void settleJob(std::string_view name, DeviceId id)
    {
        Match& match = m_board.matches[id];
        if (const JobId named = m_board.index.jobNamed(name))
            match.job = named;
        if (match.job || !match.part)
            return;
        std::vector<JobId> jobs;
        for (const GpuId gpu :
             match.part.as<GpuId>() ? std::vector{match.part.as<GpuId>()} : m_cluster.gpusOf(match.part)) {
            for (const Part workload : m_cluster.workloadsOn(gpu)) {
                if (const auto job = workload.as<JobId>(); job && !contains(jobs, job))
                    jobs.push_back(job);
            }
        }
        if (jobs.size() == 1)
            match.job = jobs.front();
    }

    MatchBoard& m_board;
    const Cluster& m_cluster;
    std::map<std::string, NamedRanks> m_groups;
    std::map<std::string_view, JobId> m_jobs;
    std::unordered_map<DeviceId, std::string_view> m_logOf;
    std::map<std::string_view, std::vector<const NamedRanks*>> m_largestByLog;
};

} // namespace

void matchRanks(MatchBoard& board)
{
    RankMatcher(board).run();
}

} // namespace faultmap
