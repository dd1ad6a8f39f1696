#include "model/formats/discovery/workload_placement.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/logged_jobs.h"
#include "model/formats/discovery/unique_names.h"
#include "model/health/part_index.h"

#include <set>

namespace faultmap {
namespace {

std::set<HostId> hostsOfShares(const PlacedWorkload& workload)
{
    std::set<HostId> hosts;
    for (const PlacedWorkload::Share& share : workload.shares)
        hosts.insert(share.host);
    return hosts;
}

/// The better of two accounts of one job says more of its GPUs, or else has the name that was not cut short.
std::pair<int, std::size_t> detailOfAccount(const PlacedWorkload& workload)
{
    int detail = 0;
    for (const PlacedWorkload::Share& share : workload.shares)
        detail = std::max(detail, !share.gpus.empty() ? 2 : static_cast<int>(share.count.has_value()));
    return {detail, workload.name.size()};
}

/// squeue calls a task of an array `7002_4`, where scontrol gives it a number of its own.
bool isSameArrayTask(const PlacedWorkload& a, const PlacedWorkload& b)
{
    const auto isTask = [](const PlacedWorkload& each) { return contains(each.schedulerId, '_'); };
    return isTask(a) != isTask(b) && (a.name.starts_with(b.name) || b.name.starts_with(a.name)) &&
           hostsOfShares(a) == hostsOfShares(b);
}

class WorkloadPlacer {
public:
    WorkloadPlacer(const Cluster& cluster, std::vector<Diagnostic>& diagnostics)
        : m_cluster(cluster), m_index(cluster), m_diagnostics(diagnostics)
    {
    }

    std::vector<PlacedWorkload> place(std::span<const Discovery> found)
    {
        for (const Discovery& file : found)
            addFile(file);
        dropThoseWithoutGpus();
        for (const LoggedJob& job : loggedJobs(m_cluster, found, m_unknownHosts, m_diagnostics))
            addLogged(job);
        guessOpenShares();

        reportNames(Diagnostic::Level::Warning, m_unknownHosts, [](const std::string& names) {
            return Message("work runs on %1, but the cluster has no such host, or several; that part is left out, "
                           "so a fault may reach further than is shown",
                           names);
        });
        reportNames(Diagnostic::Level::Warning, m_smallHosts, [](const std::string& names) {
            return Message("work on %1 holds GPUs that the cluster does not have there; check the GPU counts", names);
        });
        return std::move(m_workloads);
    }

private:
    template <class Sentence>
    void reportNames(Diagnostic::Level level, std::vector<std::string> names, Sentence sentence)
    {
        sortUnique(names);
        if (!names.empty())
            m_diagnostics.push_back({level, {}, sentence(briefList(std::move(names)))});
    }

    std::optional<PlacedWorkload::Share> resolve(const HostShare& found)
    {
        const HostId host = m_index.hostNamed(found.host).host;
        if (!host) {
            if (found.count != 0)
                m_unknownHosts.push_back(found.host);
            return {};
        }
        const IdRange<GpuId> gpus = m_cluster.hosts[host].gpus;
        PlacedWorkload::Share share{.host = host, .count = found.count};
        for (const std::string& address : found.pci)
            if (const auto gpu = m_index.atPci(host, address).as<GpuId>())
                share.gpus.push_back(gpu);
        if (share.gpus.size() < found.pci.size())
            share.gpus.clear();
        const auto exists = [&](int index) { return index >= 0 && index < std::ssize(gpus); };
        const bool indicesExist = std::ranges::all_of(found.indices, exists);
        if (share.gpus.empty() && indicesExist)
            for (const int index : found.indices)
                share.gpus.push_back(gpus[index]);
        if (!indicesExist || found.count.value_or(0) > std::ssize(gpus)) {
            m_smallHosts.push_back(m_cluster.hosts[host].name);
            share.count = static_cast<int>(gpus.size());
        }
        return share;
    }

    void addFile(const Discovery& file)
    {
        std::set<std::size_t> unmatched; // Of the workloads of earlier files.
        for (std::size_t i = 0; i < m_workloads.size(); ++i)
            unmatched.insert(i);
        for (const FoundWorkload& found : file.workloads) {
            PlacedWorkload workload{.kind = found.kind,
                                    .name = found.name,
                                    .schedulerId = found.schedulerId,
                                    .tenant = found.tenant,
                                    .where = {file.path, found.line}};
            for (const HostShare& share : found.shares)
                if (auto placed = resolve(share))
                    workload.shares.push_back(std::move(*placed));

            std::size_t same = m_workloads.size();
            if (const auto known = m_byId.find(found.schedulerId); known != m_byId.end()) {
                same = known->second;
            } else {
                const auto task = std::ranges::find_if(
                    unmatched, [&](std::size_t i) { return isSameArrayTask(m_workloads[i], workload); });
                same = task == unmatched.end() ? same : *task;
            }
            if (!found.schedulerId.empty())
                m_byId.emplace(found.schedulerId, same);
            unmatched.erase(same);
            if (same == m_workloads.size())
                m_workloads.push_back(std::move(workload));
            else
                join(m_workloads[same], std::move(workload));
        }
    }

    void join(PlacedWorkload& kept, PlacedWorkload other)
    {
        if (detailOfAccount(other) > detailOfAccount(kept))
            std::swap(kept, other);
        if (kept.tenant.empty())
            kept.tenant = other.tenant;
        const std::set<HostId> hosts = hostsOfShares(kept);
        if (hosts == hostsOfShares(other))
            return;
        m_diagnostics.push_back(
            {Diagnostic::Level::Warning, other.where,
             Message("%1 runs on other hosts in %2; it is given the hosts of both", kept.name, kept.where.file)});
        for (PlacedWorkload::Share& share : other.shares)
            if (!hosts.contains(share.host))
                kept.shares.push_back(std::move(share));
    }

    void dropThoseWithoutGpus()
    {
        std::vector<std::string> names;
        for (PlacedWorkload& workload : m_workloads) {
            const auto dropped = std::erase_if(workload.shares, [&](const PlacedWorkload::Share& share) {
                return share.gpus.empty() && (share.count == 0 || m_cluster.hosts[share.host].gpus.empty());
            });
            if (dropped > 0 && workload.shares.empty())
                names.push_back(workload.name);
        }
        std::erase_if(m_workloads, [](const PlacedWorkload& workload) { return workload.shares.empty(); });
        reportNames(Diagnostic::Level::Note, names,
                    [](const std::string& list) { return Message("work that holds no GPUs is left out: %1", list); });
    }

    using GpusByHost = std::map<HostId, std::vector<GpuId>>;

    /// How many more GPUs than these the scheduler gave the workload; none if these cannot all be its own.
    static std::optional<int> surplusOver(const PlacedWorkload& workload, const GpusByHost& logged)
    {
        int surplus = 0;
        std::map<HostId, int> room;
        for (const PlacedWorkload::Share& share : workload.shares) {
            const auto there = logged.find(share.host);
            if (there == logged.end()) {
                ++surplus;
            } else if (share.gpus.empty()) {
                room[share.host] += share.count.value_or(static_cast<int>(there->second.size()));
            } else {
                const auto isLogged = [&](GpuId gpu) { return contains(there->second, gpu); };
                // Slurm may number the GPUs in another way, but then it holds as many.
                if (share.gpus.size() == there->second.size() || std::ranges::any_of(share.gpus, isLogged))
                    room[share.host] += static_cast<int>(share.gpus.size());
            }
        }
        for (const auto& [host, gpus] : logged) {
            if (room[host] < std::ssize(gpus))
                return {};
            surplus += room[host] - static_cast<int>(gpus.size());
        }
        return surplus;
    }

    void addLogged(const LoggedJob& job)
    {
        GpusByHost logged;
        for (const GpuId gpu : job.gpus)
            logged[m_cluster.gpus[gpu].host].push_back(gpu);
        PlacedWorkload* owner = nullptr;
        std::pair<int, bool> best; // Its surplus, and whether it starts on another GPU.
        for (PlacedWorkload& workload : m_workloads) {
            const auto surplus = workload.ranks.empty() ? surplusOver(workload, logged) : std::nullopt;
            if (!surplus)
                continue;
            const std::pair misfit(*surplus, !contains(workload.gpus(), job.gpus.front()));
            if (!owner || misfit < best) {
                owner = &workload;
                best = misfit;
            }
        }
        const auto report = [&](Diagnostic::Level level, Message message) {
            m_diagnostics.push_back({level, job.where, std::move(message)});
        };
        if (owner && owner->kind == FoundWorkload::Kind::Service)
            return;
        if (owner && (best.first > 0 || !job.ordered)) {
            report(Diagnostic::Level::Note,
                   Message("the logs do not give every rank of %1, so it keeps the scheduler's order", owner->name));
            return;
        }
        if (!owner) {
            owner = &m_workloads.emplace_back(PlacedWorkload{
                .name = "nccl-" + m_cluster.hosts[logged.begin()->first].name, .where = job.where, .onlyLogged = true});
            if (std::ssize(job.gpus) < job.size)
                report(Diagnostic::Level::Warning,
                       Message("the logs place only %1 of the %2 ranks of %3, so a fault may reach it where none is "
                               "shown; add the other hosts' logs",
                               job.gpus.size(), job.size, owner->name));
        }
        owner->shares.clear();
        for (auto& [host, gpus] : logged)
            owner->shares.push_back({.host = host, .gpus = std::move(gpus)});
        owner->ranks = job.gpus;
        owner->parallel = job.parallel;
        if (job.hasOddGroups)
            report(Diagnostic::Level::Note,
                   Message("the communicators of %1 fit no grid of tp, cp, dp and pp", owner->name));
    }

    /// Known GPUs are set aside first, then counted ones are dealt, and a share of unknown size takes all the rest.
    void guessOpenShares()
    {
        IdVector<GpuId, int> users(m_cluster.gpus.size(), 0);
        for (const PlacedWorkload& workload : m_workloads)
            for (const GpuId gpu : workload.gpus())
                ++users[gpu];
        std::vector<std::string> dealtTo;
        std::vector<std::string> unsized;
        for (const bool counted : {true, false}) {
            for (PlacedWorkload& workload : m_workloads) {
                for (PlacedWorkload::Share& share : workload.shares) {
                    if (!share.gpus.empty() || share.count.has_value() != counted)
                        continue;
                    const IdRange<GpuId> all = m_cluster.hosts[share.host].gpus;
                    share.gpus.assign(all.begin(), all.end());
                    std::ranges::stable_sort(share.gpus, {}, [&](GpuId gpu) { return users[gpu]; });
                    if (counted) {
                        share.gpus.resize(share.count.value_or(0));
                        for (const GpuId gpu : share.gpus)
                            ++users[gpu];
                    } else if (users[share.gpus.front()] == 0) {
                        std::erase_if(share.gpus, [&](GpuId gpu) { return users[gpu] > 0; });
                    }
                    std::ranges::sort(share.gpus);
                    if (!counted || share.gpus.size() < all.size())
                        (counted ? dealtTo : unsized).push_back(workload.name);
                }
            }
        }
        reportNames(Diagnostic::Level::Note, dealtTo, [](const std::string& names) {
            return Message("no file says which of a host's GPUs these hold, so each gets the first free ones: %1",
                           names);
        });
        reportNames(Diagnostic::Level::Note, unsized, [](const std::string& names) {
            return Message("no file says how many GPUs these hold, so each gets all the free ones of its hosts: %1",
                           names);
        });
    }

    const Cluster& m_cluster;
    PartIndex m_index;
    std::vector<Diagnostic>& m_diagnostics;
    std::vector<PlacedWorkload> m_workloads;
    std::map<std::string, std::size_t> m_byId;
    std::vector<std::string> m_unknownHosts;
    std::vector<std::string> m_smallHosts;
};

} // namespace

std::vector<GpuId> PlacedWorkload::gpus() const
{
    if (!ranks.empty())
        return ranks;
    std::vector<GpuId> all;
    std::set<GpuId> seen;
    for (const Share& share : shares)
        for (const GpuId gpu : share.gpus)
            if (seen.insert(gpu).second)
                all.push_back(gpu);
    return all;
}

std::vector<PlacedWorkload> placeWorkloads(const Cluster& cluster, std::span<const Discovery> found,
                                           std::vector<Diagnostic>& diagnostics)
{
    return WorkloadPlacer(cluster, diagnostics).place(found);
}

} // namespace faultmap
