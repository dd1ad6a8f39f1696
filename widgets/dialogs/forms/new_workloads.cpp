#include "widgets/dialogs/forms/new_workloads.h"

#include "model/cluster/references.h"
#include "widgets/dialogs/forms/gpu_field.h"

#include <bit>
#include <numeric>
#include <unordered_set>

namespace faultmap {
namespace {

std::string unusedWorkloadName(const Cluster& cluster, const std::string& stem)
{
    std::unordered_set<std::string> taken;
    for (const Job& job : cluster.jobs)
        taken.insert(job.name);
    for (const Tenant& tenant : cluster.tenants)
        taken.insert(tenant.name);
    for (std::size_t number = 1;; ++number)
        if (std::string name = stem + std::to_string(number);
            !taken.contains(name) && !cluster.partsByName.contains(name))
            return name;
}

YamlData entryWithValues(std::initializer_list<std::pair<const char*, std::string>> values)
{
    YamlData entry;
    for (const auto& [path, value] : values)
        entry.putAt(path, YamlData::scalar(value));
    return entry;
}

} // namespace

std::string numberedNames(const std::string& stem, std::size_t first, std::size_t count)
{
    return count <= 1 ? stem + std::to_string(first)
                      : stem + '[' + std::to_string(first) + '-' + std::to_string(first + count - 1) + ']';
}

std::vector<HostId> idleHostsFor(const Cluster& cluster, const std::string& workload)
{
    const std::unordered_set<HostId> spares(cluster.spares.begin(), cluster.spares.end());
    const auto isOwn = [&](Part user) {
        const auto replica = user.as<ReplicaId>();
        return referenceTo(cluster, replica ? Part(cluster.replicas[replica].service) : user) == workload;
    };
    const auto isFree = [&](GpuId gpu) { return std::ranges::all_of(cluster.workloadsOn(gpu), isOwn); };
    std::vector<HostId> idle;
    for (const HostId host : cluster.hosts.ids())
        if (const IdRange<GpuId> gpus = cluster.hosts[host].gpus;
            !gpus.empty() && !spares.contains(host) && std::all_of(gpus.begin(), gpus.end(), isFree))
            idle.push_back(host);
    return idle;
}

YamlData newJobEntry(const Cluster& cluster)
{
    std::vector<HostId> hosts = idleHostsFor(cluster, {});
    // A quarter of the cluster leaves room for what is added next.
    const auto all = std::ranges::count_if(cluster.hosts, [](const Host& host) { return !host.gpus.empty(); });
    hosts.resize(std::min(hosts.size(), std::bit_floor(std::max<std::size_t>(static_cast<std::size_t>(all) / 4, 1))));
    std::size_t tp = 8;
    for (const Host& host : cluster.hosts)
        tp = std::gcd(tp, host.gpus.size());
    return entryWithValues({{"name", unusedWorkloadName(cluster, "job")},
                            {"gpus", hostlistTextOf(cluster, asParts(hosts))},
                            {"parallel.tp", tp > 1 ? std::to_string(tp) : ""},
                            {"step", "10s"},
                            {"tokens_per_step", "4000000"},
                            {"checkpoint.every", "30min"},
                            {"checkpoint.takes", "1min"},
                            {"checkpoint.to", cluster.storage.empty() ? "" : cluster.storage[StorageId(0)].name}});
}

YamlData newServiceEntry(const Cluster& cluster, ServiceLayout layout)
{
    constexpr std::size_t mostHosts = 6;
    constexpr std::size_t replicaRate = 50;
    const bool isSplit = layout == ServiceLayout::PrefillAndDecode;
    const std::vector<Part> idle = asParts(idleHostsFor(cluster, {}));
    const std::span<const Part> hosts = std::span(idle).first(std::min(idle.size(), mostHosts));
    const auto pool = [&](const char* stem, const char* role, std::span<const Part> own, std::size_t rate) {
        return entryWithValues({{"name", numberedNames(stem, 0, own.size())},
                                {"role", role},
                                {"gpus", hostlistTextOf(cluster, own)},
                                {"rps", std::to_string(rate)}});
    };
    const std::size_t prefill = isSplit ? (hosts.size() + 2) / 3 : 0;
    // Three fifths of what the replicas can serve.
    const std::size_t load = std::max<std::size_t>(hosts.size() - prefill, 1) * replicaRate * 3 / 5;
    YamlData entry = entryWithValues({{"name", unusedWorkloadName(cluster, "service")},
                                      {"rps", std::to_string(load)},
                                      {"request_time", "8s"},
                                      {"ttft_p99", "400ms"},
                                      {"kv_transfer", isSplit ? "80ms" : ""}});
    entry.put("replicas", isSplit ? YamlData::list({pool("p", "prefill", hosts.first(prefill), 2 * replicaRate),
                                                    pool("d", "decode", hosts.subspan(prefill), replicaRate)})
                                  : YamlData::list({pool("r", "", hosts, replicaRate)}));
    return entry;
}

YamlData newTenantEntry(const Cluster& cluster)
{
    return entryWithValues({{"name", unusedWorkloadName(cluster, "tenant")}});
}

} // namespace faultmap
