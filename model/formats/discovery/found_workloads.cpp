#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/discovery/workload_placement.h"

#include <set>

namespace faultmap {
namespace {

bool areSameGpus(std::vector<GpuId> a, std::vector<GpuId> b)
{
    sortUnique(a);
    sortUnique(b);
    return a == b;
}

bool isSameGrid(const Parallelism& a, const Parallelism& b)
{
    return a.sizes.values == b.sizes.values && a.expertTp == b.expertTp && a.order == b.order;
}

/// Tensor parallel within hosts and data parallel across them, as for the assumed job.
Parallelism usualParallelism(const Cluster& cluster, const std::vector<GpuId>& gpus)
{
    int tensor = static_cast<int>(gpus.size());
    for (int rank = 1; rank < std::ssize(gpus); ++rank)
        if (cluster.gpus[gpus[rank]].host != cluster.gpus[gpus[rank - 1]].host)
            tensor = std::gcd(tensor, rank);
    Parallelism parallel;
    parallel.sizes[Dimension::Tp] = parallel.expertTp = std::max(tensor, 1);
    parallel.sizes[Dimension::Dp] = static_cast<int>(gpus.size()) / parallel.expertTp;
    return parallel;
}

/// The same model on another number of GPUs, if it fits them.
std::optional<Parallelism> resizedParallelism(Parallelism parallel, int gpus)
{
    const auto [tp, cp, ep, dp, pp] = parallel.sizes.values;
    if (gpus % (tp * cp * pp) != 0 || gpus % (parallel.expertTp * ep * pp) != 0)
        return {};
    parallel.sizes[Dimension::Dp] = gpus / (tp * cp * pp);
    return parallel;
}

/// Takes the workloads out of a cluster, and puts back those that stay along with the new ones.
class WorkloadRenewal {
public:
    WorkloadRenewal(Cluster cluster, std::vector<Diagnostic>& diagnostics)
        : m_jobs(std::exchange(cluster.jobs, {})), m_services(std::exchange(cluster.services, {})),
          m_replicas(std::exchange(cluster.replicas, {})), m_tenants(std::exchange(cluster.tenants, {})),
          m_builder(std::move(cluster)), m_diagnostics(diagnostics)
    {
        std::erase_if(m_builder.cluster().partsByName,
                      [](const auto& entry) { return entry.second.kind() == PartKind::Service; });
    }

    Cluster renew(std::vector<PlacedWorkload> found, bool replacesAll) &&
    {
        name(found);
        for (const PlacedWorkload& workload : found)
            m_fresh.emplace(workload.name, &workload);
        keepEarlier(replacesAll);
        for (const PlacedWorkload& workload : found) {
            if (!m_fresh.contains(workload.name))
                continue;
            if (workload.kind == FoundWorkload::Kind::Job)
                addJob(workload);
            else
                addService(workload);
        }
        if (!m_withUsualGrid.empty())
            report(Diagnostic::Level::Note, {},
                   Message("taken to be tensor parallel within a host and data parallel across hosts: %1",
                           briefList(m_withUsualGrid)));
        renumberTenants();
        repointScenarios();
        Cluster cluster = std::move(m_builder).finish();
        reportSharedGpus(cluster);
        return cluster;
    }

private:
    void report(Diagnostic::Level level, const SourceLocation& where, Message message)
    {
        m_diagnostics.push_back({level, where, std::move(message)});
    }

    std::vector<GpuId> gpusOfEarlier(const Service& service) const
    {
        std::vector<GpuId> gpus;
        for (const ReplicaId replica : service.replicas)
            gpus.insert(gpus.end(), m_replicas[replica].gpus.begin(), m_replicas[replica].gpus.end());
        return gpus;
    }

    /// Makes the names valid and unique, sorts by them, and drops what the user has already described.
    void name(std::vector<PlacedWorkload>& found)
    {
        std::map<std::string, std::vector<GpuId>> own;
        for (const Job& job : m_jobs)
            if (!job.discovered && !job.assumed)
                own.emplace(job.name, job.gpus);
        for (const Service& service : m_services)
            if (!service.discovered)
                own.emplace(service.name, gpusOfEarlier(service));
        std::erase_if(found, [&](const PlacedWorkload& workload) {
            const std::vector<GpuId> gpus = workload.gpus();
            const auto same = std::ranges::find_if(own, [&](const auto& each) {
                return each.second.size() == gpus.size() && areSameGpus(each.second, gpus) &&
                       (workload.onlyLogged || each.first == sanitizedName(workload.name));
            });
            if (same != own.end())
                report(Diagnostic::Level::Note, workload.where,
                       Message("%1 is already in the cluster file, and stays as it is written there", same->first));
            return same != own.end();
        });

        std::map<std::string, int> uses;
        for (PlacedWorkload& workload : found) {
            for (const Job& job : m_jobs)
                if (workload.onlyLogged && job.discovered && areSameGpus(job.gpus, workload.ranks))
                    workload.name = job.name;
            workload.name = sanitizedName(workload.name.empty() ? "job-" + workload.schedulerId : workload.name);
            ++uses[workload.name];
        }
        UniqueNames names;
        for (const auto& each : own)
            ++uses[names.claim(each.first)];
        for (const auto& each : m_builder.cluster().partsByName)
            if (uses.contains(each.first))
                ++uses[names.claim(each.first)];
        for (PlacedWorkload& workload : found) {
            const std::string& id = contains(workload.schedulerId, '/') ? workload.tenant : workload.schedulerId;
            if (own.contains(workload.name))
                report(Diagnostic::Level::Warning, workload.where,
                       Message("%1 runs on other GPUs than the cluster file says; both are kept", workload.name));
            // It keeps a longer name that it was given while it had a namesake.
            const std::string longer = id.empty() ? workload.name : sanitizedName(workload.name + '-' + id);
            if (uses[workload.name] > 1 || earlierNamed(m_jobs, longer) || earlierNamed(m_services, longer))
                workload.name = longer;
        }
        std::ranges::stable_sort(found, naturalLess, &PlacedWorkload::name);
        for (PlacedWorkload& workload : found)
            workload.name = names.claim(workload.name);
    }

    template <class IdType, class Workload>
    static const Workload* earlierNamed(const IdVector<IdType, Workload>& earlier, const std::string& name)
    {
        const auto same =
            std::ranges::find_if(earlier, [&](const Workload& each) { return each.discovered && each.name == name; });
        return same == earlier.end() ? nullptr : &*same;
    }

    /// Whether a scenario names the service, or a replica of it, that the new files no longer have.
    bool scenarioWouldBreak(ServiceId id)
    {
        const Service& service = m_services[id];
        const auto fresh = m_fresh.find(service.name);
        const bool stays = fresh != m_fresh.end() && fresh->second->kind == FoundWorkload::Kind::Service;
        std::vector<Part> gone;
        if (!stays)
            gone.emplace_back(id);
        for (std::size_t i = stays ? fresh->second->shares.size() : 0; i < service.replicas.size(); ++i)
            gone.emplace_back(service.replicas[i]);
        for (const Scenario& scenario : m_builder.cluster().scenarios)
            for (const Fault& fault : scenario.faults)
                if (std::ranges::find_first_of(fault.parts, gone) != fault.parts.end())
                    return true;
        return false;
    }

    void keepEarlier(bool replacesAll)
    {
        std::vector<std::string> ended;
        const auto stays = [&](const auto& workload) {
            if (!workload.discovered || m_fresh.contains(workload.name))
                return !workload.discovered;
            if (replacesAll)
                ended.push_back(workload.name);
            return !replacesAll;
        };
        for (const Job& job : m_jobs)
            if (!job.assumed && stays(job))
                m_builder.addJob(job);
        for (const ServiceId id : m_services.ids()) {
            const Service& service = m_services[id];
            if (service.discovered && (replacesAll || m_fresh.contains(service.name)) && scenarioWouldBreak(id)) {
                report(
                    Diagnostic::Level::Warning, {},
                    Message("%1 has ended or shrunk, but stays as it was because a scenario names it", service.name));
                m_fresh.erase(service.name);
            } else if (!stays(service)) {
                continue;
            }
            const ServiceId kept = m_builder.addService(service);
            m_moved[id] = kept;
            for (const ReplicaId earlier : service.replicas) {
                Replica replica = m_replicas[earlier];
                replica.service = kept;
                m_moved[earlier] = m_builder.addReplica(std::move(replica));
            }
        }
        if (!ended.empty())
            report(Diagnostic::Level::Note, {},
                   Message("removed, since the new files no longer show them running: %1", briefList(ended)));
    }

    /// Among the earlier tenants, until they are renumbered.
    TenantId tenantFor(const PlacedWorkload& workload, TenantId earlier)
    {
        if (workload.tenant.empty())
            return earlier;
        const std::string name = sanitizedName(workload.tenant);
        const auto same = std::ranges::find(m_tenants, name, &Tenant::name);
        return same == m_tenants.end() ? m_tenants.add({name}) : TenantId(same - m_tenants.begin());
    }

    Parallelism parallelismFor(const PlacedWorkload& workload, const std::vector<GpuId>& gpus, const Job* earlier)
    {
        const Cluster& cluster = m_builder.cluster();
        if (earlier && !isSameGrid(earlier->parallel, usualParallelism(cluster, earlier->gpus))) {
            if (const auto kept = resizedParallelism(earlier->parallel, static_cast<int>(gpus.size()))) {
                if (workload.parallel && !isSameGrid(*workload.parallel, *kept))
                    report(Diagnostic::Level::Warning, workload.where,
                           Message("the logs suggest another parallelism for %1; the cluster file's is kept",
                                   workload.name));
                return *kept;
            }
            report(Diagnostic::Level::Warning, workload.where,
                   Message("the parallelism of %1 does not fit the %2 GPUs that it now has, and is replaced",
                           workload.name, gpus.size()));
        }
        if (workload.parallel) {
            const auto [tp, cp, ep, dp, pp] = workload.parallel->sizes.values;
            report(Diagnostic::Level::Note, workload.where,
                   Message("%1 is taken to be tp %2, cp %3, dp %4, pp %5: the sizes are those of its communicators, "
                           "but which is which is a guess",
                           workload.name, tp, cp, dp, pp));
            return *workload.parallel;
        }
        if (gpus.size() > 1)
            m_withUsualGrid.push_back(workload.name);
        return usualParallelism(cluster, gpus);
    }

    void addJob(const PlacedWorkload& workload)
    {
        const Job* earlier = earlierNamed(m_jobs, workload.name);
        Job job = earlier ? *earlier : Job{.name = workload.name, .discovered = true};
        // An order that an earlier log gave is better than the scheduler's.
        if (!workload.ranks.empty() || !areSameGpus(job.gpus, workload.gpus()))
            job.gpus = workload.gpus();
        job.parallel = parallelismFor(workload, job.gpus, earlier);
        job.tenant = tenantFor(workload, job.tenant);
        m_builder.addJob(std::move(job));
    }

    void addService(const PlacedWorkload& workload)
    {
        const Service* earlier = earlierNamed(m_services, workload.name);
        Service service = earlier ? *earlier : Service{.name = workload.name, .discovered = true};
        const std::vector<ReplicaId> before = service.replicas;
        service.tenant = tenantFor(workload, service.tenant);
        const ServiceId id = m_builder.addService(std::move(service));
        if (earlier)
            m_moved[ServiceId(earlier - &*m_services.begin())] = id;
        UniqueNames names;
        for (std::size_t i = 0; i < workload.shares.size(); ++i) {
            // A new replica is like the last of the earlier ones.
            Replica replica = before.empty() ? Replica() : m_replicas[before[std::min(i, before.size() - 1)]];
            replica.name = names.claim(i < before.size() ? replica.name : "r" + std::to_string(i));
            replica.service = id;
            replica.gpus = workload.shares[i].gpus;
            const ReplicaId added = m_builder.addReplica(std::move(replica));
            if (i < before.size())
                m_moved[before[i]] = added;
        }
    }

    /// A tenant goes when its last workload does, unless the user has said something of it.
    void renumberTenants()
    {
        Cluster& cluster = m_builder.cluster();
        const auto eachTenant = [](auto& jobs, auto& services, auto visit) {
            for (Job& job : jobs)
                visit(job.tenant);
            for (Service& service : services)
                visit(service.tenant);
        };
        std::set<TenantId> left;
        eachTenant(m_jobs, m_services, [&](TenantId tenant) { left.insert(tenant); });
        eachTenant(cluster.jobs, cluster.services, [&](TenantId tenant) { left.erase(tenant); });
        std::map<TenantId, TenantId> renumbered;
        for (const TenantId id : m_tenants.ids())
            if (!left.contains(id) || m_tenants[id].critical || !m_tenants[id].contact.empty())
                renumbered[id] = m_builder.addTenant(m_tenants[id]);
        eachTenant(cluster.jobs, cluster.services, [&](TenantId& tenant) { tenant = renumbered[tenant]; });
    }

    void repointScenarios()
    {
        for (Scenario& scenario : m_builder.cluster().scenarios)
            for (Fault& fault : scenario.faults)
                for (Part& part : fault.parts)
                    if (const auto moved = m_moved.find(part); moved != m_moved.end())
                        part = moved->second;
    }

    void reportSharedGpus(const Cluster& cluster)
    {
        std::vector<std::string> names;
        std::vector<std::string> hosts;
        for (const GpuId gpu : cluster.gpus.ids()) {
            if (cluster.workloadsOn(gpu).size() < 2)
                continue;
            hosts.push_back(cluster.hosts[cluster.gpus[gpu].host].name);
            for (const Part user : cluster.workloadsOn(gpu)) {
                const auto job = user.as<JobId>();
                names.push_back(job ? cluster.jobs[job].name
                                    : cluster.services[cluster.replicas[user.as<ReplicaId>()].service].name);
            }
        }
        sortUnique(names);
        sortUnique(hosts);
        if (!names.empty())
            report(Diagnostic::Level::Warning, {},
                   Message("%1 are given the same GPUs on %2; a fault there counts against each of them",
                           briefList(names), briefList(hosts)));
    }

    // As they were before.
    IdVector<JobId, Job> m_jobs;
    IdVector<ServiceId, Service> m_services;
    IdVector<ReplicaId, Replica> m_replicas;
    IdVector<TenantId, Tenant> m_tenants;

    ClusterBuilder m_builder;
    std::vector<Diagnostic>& m_diagnostics;
    std::map<std::string, const PlacedWorkload*> m_fresh;
    std::map<Part, Part> m_moved; ///< Services and replicas, from their earlier ids to their new ones.
    std::vector<std::string> m_withUsualGrid;
};

} // namespace

Cluster withDiscoveredWorkloads(Cluster cluster, std::span<const Discovery> found, std::vector<Diagnostic>& diagnostics)
{
    const bool replacesAll = std::ranges::any_of(
        found, [](const Discovery& file) { return file.listsWorkloads || !file.communicators.empty(); });
    if (!replacesAll && std::ranges::all_of(found, [](const Discovery& file) { return file.workloads.empty(); }))
        return cluster;
    std::vector<PlacedWorkload> placed = placeWorkloads(cluster, found, diagnostics);
    return WorkloadRenewal(std::move(cluster), diagnostics).renew(std::move(placed), replacesAll);
}

} // namespace faultmap
