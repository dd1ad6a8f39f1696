#include "model/formats/discovery/logged_jobs.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/unique_names.h"
#include "model/health/part_index.h"

#include <set>

namespace faultmap {
namespace {

struct JoinedCommunicator {
    int size = 0;
    std::map<int, GpuId> gpus; ///< By rank.
    SourceLocation where;

    bool complete() const { return std::ssize(gpus) == size; }
    bool agreesWith(const JoinedCommunicator& other) const
    {
        return std::ranges::all_of(other.gpus, [&](const auto& rank) {
            const auto own = gpus.find(rank.first);
            return own == gpus.end() || own->second == rank.second;
        });
    }
};

class RankLocator {
public:
    RankLocator(const Cluster& cluster, std::span<const Discovery> found) : m_cluster(cluster), m_index(cluster)
    {
        for (const Discovery& file : found)
            for (const FoundCommunicator& communicator : file.communicators)
                for (const FoundCommunicator::Rank& rank : communicator.ranks)
                    if (!rank.pci.empty())
                        m_busIds[m_index.hostNamed(rank.host).host].insert(lowered(rank.pci));
    }

    GpuId locate(const FoundCommunicator::Rank& rank)
    {
        const HostId host = m_index.hostNamed(rank.host).host;
        if (!host) {
            unknownHosts.push_back(rank.host);
            return {};
        }
        if (const auto gpu = m_index.atPci(host, rank.pci).as<GpuId>())
            return gpu;
        const IdRange<GpuId> gpus = m_cluster.hosts[host].gpus;
        const std::set<std::string>& busIds = m_busIds[host];
        std::optional<int> index = rank.index;
        // nvidia-smi numbers GPUs by bus id; a container's own numbers may start again at 0.
        if (!rank.pci.empty() && (!index || busIds.size() == gpus.size()))
            index = static_cast<int>(std::distance(busIds.begin(), busIds.find(lowered(rank.pci))));
        if (busIds.size() != gpus.size() && !rank.index)
            doubtfulHosts.push_back(m_cluster.hosts[host].name);
        if (index && *index >= 0 && *index < std::ssize(gpus))
            return gpus[*index];
        doubtfulHosts.push_back(m_cluster.hosts[host].name);
        return {};
    }

    std::vector<std::string> unknownHosts;
    std::vector<std::string> doubtfulHosts;

private:
    const Cluster& m_cluster;
    PartIndex m_index;
    std::map<HostId, std::set<std::string>> m_busIds;
};

/// Each host's log shows only its own ranks. The largest come first.
std::vector<JoinedCommunicator> joinCommunicators(std::span<const Discovery> found, RankLocator& locator)
{
    std::vector<JoinedCommunicator> joined;
    std::map<std::pair<std::string, int>, std::vector<std::size_t>> byId;
    for (const Discovery& file : found) {
        for (const FoundCommunicator& communicator : file.communicators) {
            JoinedCommunicator part{.size = communicator.size, .where = {file.path, communicator.line}};
            for (const FoundCommunicator::Rank& rank : communicator.ranks)
                if (const GpuId gpu = locator.locate(rank))
                    part.gpus.emplace(rank.rank, gpu);
            if (part.gpus.empty())
                continue;
            auto& namesakes = byId[{communicator.id, communicator.size}];
            const auto same = std::ranges::find_if(namesakes, [&](auto i) { return joined[i].agreesWith(part); });
            if (same != namesakes.end()) {
                joined[*same].gpus.merge(part.gpus);
            } else {
                namesakes.push_back(joined.size());
                joined.push_back(std::move(part));
            }
        }
    }
    std::ranges::stable_sort(joined, std::greater(),
                             [](const JoinedCommunicator& each) { return std::pair(each.size, each.gpus.size()); });
    return joined;
}

/// The stride and size of groups of evenly spaced ranks.
using GroupShape = std::pair<int, int>;

std::optional<GroupShape> shapeOfGroup(const JoinedCommunicator& group, const std::map<GpuId, int>& rankOfGpu)
{
    std::vector<int> ranks;
    ranks.reserve(group.gpus.size());
    for (const auto& member : group.gpus)
        ranks.push_back(rankOfGpu.at(member.second));
    sortUnique(ranks);
    if (std::ssize(ranks) != group.size)
        return {};
    const int stride = ranks[1] - ranks[0];
    const auto uneven = std::ranges::adjacent_find(ranks, [&](int a, int b) { return b - a != stride; });
    if (uneven != ranks.end() || ranks[0] / stride % group.size != 0 ||
        std::ssize(rankOfGpu) % (std::int64_t{stride} * group.size) != 0)
        return {};
    return GroupShape(stride, group.size);
}

/// A log does not say what a group is for, so the factors are named in the usual order: tp, cp, dp, pp.
std::optional<Parallelism> gridOfShapes(const std::set<GroupShape>& shapes, const Cluster& cluster,
                                        const std::vector<GpuId>& gpus)
{
    std::vector<int> factors;
    int covered = 1;
    for (const auto& [stride, size] : shapes) {
        if (stride % covered != 0)
            continue; // It spans several dimensions.
        factors.push_back(stride / covered);
        factors.push_back(size);
        covered = stride * size;
    }
    factors.push_back(static_cast<int>(gpus.size()) / covered);
    std::erase(factors, 1);

    const auto domainOf = [&](std::size_t rank) { return cluster.hosts[cluster.gpus[gpus[rank]].host].nvlink; };
    bool firstStaysOnNvlink = true;
    for (std::size_t rank = 0; rank < gpus.size(); ++rank)
        firstStaysOnNvlink = firstStaysOnNvlink && domainOf(rank) == domainOf(rank - rank % factors.front());

    Parallelism parallel;
    if (firstStaysOnNvlink) {
        parallel.sizes[Dimension::Tp] = parallel.expertTp = factors.front();
        factors.erase(factors.begin());
    }
    if (factors.size() > 3)
        return {};
    const std::array dimensions{Dimension::Cp, Dimension::Dp, Dimension::Pp};
    for (std::size_t i = 0; i < factors.size(); ++i)
        parallel.sizes[dimensions[factors.size() == 3 ? i : i + 1]] = factors[i];
    return parallel;
}

LoggedJob jobOfCommunicators(const std::vector<const JoinedCommunicator*>& communicators, const Cluster& cluster)
{
    const JoinedCommunicator& world = *communicators.front();
    LoggedJob job{.where = world.where};
    std::map<GpuId, int> rankOfGpu;
    for (const JoinedCommunicator* communicator : communicators)
        for (const auto& member : communicator->gpus)
            if (rankOfGpu.emplace(member.second, static_cast<int>(job.gpus.size())).second)
                job.gpus.push_back(member.second);
    job.size = std::max(world.size, static_cast<int>(job.gpus.size()));
    job.ordered = world.complete() && std::ssize(job.gpus) == world.size;
    if (!job.ordered)
        return job;

    std::set<GroupShape> shapes;
    bool hasGroups = false;
    for (const JoinedCommunicator* group : communicators) {
        if (!group->complete() || group->size < 2 || group->size == world.size)
            continue;
        hasGroups = true;
        if (const auto shape = shapeOfGroup(*group, rankOfGpu))
            shapes.insert(*shape);
    }
    if (!shapes.empty())
        job.parallel = gridOfShapes(shapes, cluster, job.gpus);
    job.hasOddGroups = hasGroups && !job.parallel;
    return job;
}

} // namespace

std::vector<LoggedJob> loggedJobs(const Cluster& cluster, std::span<const Discovery> found,
                                  std::vector<std::string>& unknownHosts, std::vector<Diagnostic>& diagnostics)
{
    RankLocator locator(cluster, found);
    const std::vector<JoinedCommunicator> communicators = joinCommunicators(found, locator);
    unknownHosts.insert(unknownHosts.end(), locator.unknownHosts.begin(), locator.unknownHosts.end());
    sortUnique(locator.doubtfulHosts);
    if (!locator.doubtfulHosts.empty())
        diagnostics.push_back({Diagnostic::Level::Warning,
                               {},
                               Message("the GPUs that the NCCL logs name on %1 do not match the cluster's, so ranks "
                                       "there are guessed or left out; add the output of nvidia-smi -q -x",
                                       briefList(locator.doubtfulHosts))});

    DisjointSets tied(cluster.gpus.size());
    for (const JoinedCommunicator& communicator : communicators)
        for (const auto& member : communicator.gpus)
            tied.join(communicator.gpus.begin()->second.index(), member.second.index());
    std::map<std::size_t, std::vector<const JoinedCommunicator*>> byJob;
    for (const JoinedCommunicator& communicator : communicators)
        byJob[tied.find(communicator.gpus.begin()->second.index())].push_back(&communicator);

    std::vector<LoggedJob> jobs;
    jobs.reserve(byJob.size());
    for (const auto& job : byJob)
        jobs.push_back(jobOfCommunicators(job.second, cluster));
    return jobs;
}

} // namespace faultmap
