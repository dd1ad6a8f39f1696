#include "model/formats/cluster_file/writing.h"

namespace faultmap::cluster_file {
namespace {

/// In rank order, with a host's name for all its GPUs in index order.
YamlOutput gpuList(const Cluster& cluster, std::span<const GpuId> gpus)
{
    std::vector<Part> parts;
    while (!gpus.empty()) {
        const HostId host = cluster.gpus[gpus.front()].host;
        const IdRange<GpuId> all = cluster.hosts[host].gpus;
        const bool whole = gpus.size() >= all.size() && std::equal(all.begin(), all.end(), gpus.begin());
        parts.push_back(whole ? Part(host) : Part(gpus.front()));
        gpus = gpus.subspan(whole ? all.size() : 1);
    }
    return hostlistOf(cluster, parts);
}

void setPartName(YamlOutput& map, std::string_view key, const Cluster& cluster, Part part)
{
    map.setUnlessEmpty(key, YamlOutput::text(nameOrEmpty(cluster, part)));
}

/// The tenants that exist only because a job was assumed.
std::set<TenantId> assumedTenants(const Cluster& cluster)
{
    std::set<TenantId> tenants;
    for (const Job& job : cluster.jobs)
        if (job.assumed)
            tenants.insert(job.tenant);
    for (const Job& job : cluster.jobs)
        if (!job.assumed)
            tenants.erase(job.tenant);
    for (const Service& service : cluster.services)
        tenants.erase(service.tenant);
    return tenants;
}

YamlOutput tenantEntries(const Cluster& cluster)
{
    std::vector<Listed> tenants;
    const std::set<TenantId> assumed = assumedTenants(cluster);
    for (const TenantId id : cluster.tenants.ids()) {
        const Tenant& tenant = cluster.tenants[id];
        if (assumed.contains(id) && !tenant.critical && tenant.contact.empty())
            continue;
        YamlOutput& keys = tenants.emplace_back(Listed{tenant.name}).shared;
        keys.setFlag("critical", tenant.critical);
        keys.setUnlessEmpty("contact", YamlOutput::text(tenant.contact));
    }
    return foldEntries(tenants);
}

void setParallelism(YamlOutput& entry, const Parallelism& parallel)
{
    YamlOutput sizes = YamlOutput::map();
    for (const Dimension dimension : {Dimension::Tp, Dimension::Cp, Dimension::Pp, Dimension::Ep})
        setIfAny(sizes, keyOf(dimension), unlessDefault(parallel.sizes[dimension], 1));
    setIfAny(sizes, "etp", unlessDefault(parallel.expertTp, parallel.sizes[Dimension::Tp]));
    entry.setUnlessEmpty("parallel", std::move(sizes));
    if (parallel.order == allDimensions)
        return;
    std::string order;
    for (const Dimension dimension : parallel.order)
        order.append(order.empty() ? "" : "-").append(keyOf(dimension));
    entry.set("order", YamlOutput::word(order));
}

YamlOutput commKeys(const PerDimension<std::optional<CommCost>>& comm)
{
    YamlOutput keys = YamlOutput::map();
    for (const Dimension dimension : allDimensions)
        if (const auto& cost = comm[dimension])
            keys.set(keyOf(dimension), YamlOutput::word(std::visit([](auto value) { return spell(value); }, *cost)));
    return keys;
}

YamlOutput checkpointKeys(const Cluster& cluster, const Checkpoint& checkpoint)
{
    YamlOutput keys = YamlOutput::map();
    setIfAny(keys, "every", checkpoint.every);
    setIfAny(keys, "takes", checkpoint.takes);
    setPartName(keys, "to", cluster, checkpoint.to);
    keys.setFlag("required", checkpoint.required);
    return keys;
}

YamlOutput datasetKeys(const Cluster& cluster, const Dataset& dataset)
{
    YamlOutput keys = YamlOutput::map();
    setPartName(keys, "from", cluster, dataset.from);
    setIfAny(keys, "read", unlessDefault(dataset.read, Speed()));
    keys.setFlag("cached", dataset.cached);
    return keys;
}

YamlOutput replicaEntries(const Cluster& cluster, std::span<const ReplicaId> ids)
{
    std::vector<Listed> replicas;
    for (const ReplicaId id : ids) {
        const Replica& replica = cluster.replicas[id];
        Listed& thing = replicas.emplace_back(Listed{.name = replica.name, .shape = replica.gpus.size()});
        if (replica.role != ReplicaRole::Serve)
            thing.shared.set("role", YamlOutput::word(wordFor(replicaRoles, replica.role)));
        setIfAny(thing.shared, "rps", replica.rps);
        if (const auto comm = unlessDefault(replica.comm, Replica().comm))
            thing.shared.set("comm", YamlOutput::word(spellShare(*comm)));
        thing.dealt.emplace_back("kv", nameOrEmpty(cluster, replica.kv));
    }
    return foldEntries(replicas, [&](YamlOutput& entry, std::size_t first, std::size_t count) {
        std::vector<GpuId> gpus;
        for (const ReplicaId id : ids.subspan(first, count))
            gpus.insert(gpus.end(), cluster.replicas[id].gpus.begin(), cluster.replicas[id].gpus.end());
        entry.set("gpus", gpuList(cluster, gpus));
    });
}

} // namespace

YamlOutput jobEntry(const Cluster& cluster, const Job& job)
{
    const Job usual;
    YamlOutput entry = YamlOutput::map().set("name", YamlOutput::text(job.name));
    setPartName(entry, "tenant", cluster, job.tenant);
    entry.setFlag("discovered", job.discovered);
    entry.set("gpus", gpuList(cluster, job.gpus));
    setParallelism(entry, job.parallel);
    setIfAny(entry, "step", unlessDefault(job.step, usual.step));
    if (job.comm)
        entry.set("comm", commKeys(*job.comm));
    setIfAny(entry, "tokens_per_step", unlessDefault(job.tokensPerStep, usual.tokensPerStep));
    if (job.checkpoint)
        entry.set("checkpoint", checkpointKeys(cluster, *job.checkpoint));
    if (job.dataset)
        entry.set("dataset", datasetKeys(cluster, *job.dataset));
    setIfAny(entry, "restart", unlessDefault(job.restart, usual.restart));
    entry.setFlag("elastic", job.elastic);
    entry.setFlag("nic_failover", job.nicFailover);
    setIfAny(entry, "retry_window", unlessDefault(job.retryWindow, usual.retryWindow));
    setIfAny(entry, "priority", job.priority);
    return entry;
}

YamlOutput serviceEntry(const Cluster& cluster, const Service& service)
{
    YamlOutput entry = YamlOutput::map().set("name", YamlOutput::text(service.name));
    setPartName(entry, "tenant", cluster, service.tenant);
    entry.setFlag("discovered", service.discovered);
    setIfAny(entry, "priority", service.priority);
    setIfAny(entry, "rps", service.rps);
    setIfAny(entry, "request_time", service.requestTime);
    setIfAny(entry, "ttft_p99", service.ttftP99);
    setIfAny(entry, "kv_transfer", unlessDefault(service.kvTransfer, Duration()));
    if (service.balancing != Balancing::Health)
        entry.set("balancing", YamlOutput::word(wordFor(balancings, service.balancing)));
    setPartName(entry, "model", cluster, service.model);
    entry.set("replicas", replicaEntries(cluster, service.replicas));
    return entry;
}

void writeWorkloads(const Cluster& cluster, YamlOutput& file)
{
    YamlOutput jobs = YamlOutput::list();
    for (const Job& job : cluster.jobs)
        if (!job.assumed)
            jobs.add(jobEntry(cluster, job));
    YamlOutput services = YamlOutput::list();
    for (const Service& service : cluster.services)
        services.add(serviceEntry(cluster, service));
    file.setUnlessEmpty("tenants", tenantEntries(cluster));
    file.setUnlessEmpty("jobs", std::move(jobs));
    file.setUnlessEmpty("services", std::move(services));
}

} // namespace faultmap::cluster_file
