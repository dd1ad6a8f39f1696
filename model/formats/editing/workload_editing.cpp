#include "model/formats/editing/workload_editing.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/cluster_file/writing.h"
#include "model/formats/editing/workload_file.h"

namespace faultmap {
namespace {

/// A file may state what the writer leaves to be worked out, and that has to follow too.
void restateSizes(YamlData& entry, const Parallelism& parallel)
{
    for (const auto& [path, size] :
         {std::pair("parallel.dp", parallel.sizes[Dimension::Dp]), std::pair("parallel.etp", parallel.expertTp)})
        if (entry.at(path))
            entry.putAt(path, YamlData::scalar(std::to_string(size)));
    const std::string written = lowered(entry["order"].text);
    std::string order;
    bool isComplete = true;
    for (const Dimension dimension : parallel.order) {
        order.append(order.empty() ? "" : "-").append(keyOf(dimension));
        isComplete &= parallel.sizes[dimension] == 1 || written.find(keyOf(dimension)) != std::string::npos;
    }
    if (entry["order"] && !isComplete)
        entry.put("order", YamlData::scalar(order));
}

YamlData changedEntry(YamlData entry, const Cluster& base, const Job& old, const Cluster& changed, const Job& job)
{
    const YamlOutput before = cluster_file::jobEntry(base, old);
    if (const YamlOutput after = cluster_file::jobEntry(changed, job); before != after) {
        entry.follow(YamlData::from(before), YamlData::from(after));
        restateSizes(entry, job.parallel);
    }
    return entry;
}

std::vector<YamlData> replicaDataOf(const Cluster& cluster, std::vector<ReplicaId> ids)
{
    return YamlData::from(cluster_file::serviceEntry(cluster, {.replicas = std::move(ids)}))["replicas"].items;
}

/// Each written entry keeps the replicas that it named, and is split only if they no longer fit in one.
YamlData changedReplicas(const YamlData& written, const Cluster& base, const Service& old, const Cluster& changed,
                         const Service& service)
{
    const std::size_t none = written.items.size();
    std::vector<std::vector<ReplicaId>> oldIds(none + 1);
    std::unordered_map<std::string, std::size_t> itemOf;
    for (std::size_t item = 0, next = 0; item < none; ++item) {
        const auto names = expandHostlist(written.items[item]["name"].joined());
        for (std::size_t count = 0; names && count < names->size(); ++count, ++next) {
            oldIds[item].push_back(old.replicas[next]);
            itemOf[base.replicas[old.replicas[next]].name] = item;
        }
    }
    std::vector<std::pair<std::size_t, std::vector<ReplicaId>>> runs;
    for (const ReplicaId id : service.replicas) {
        const auto known = itemOf.find(changed.replicas[id].name);
        const std::size_t item = known == itemOf.end() ? none : known->second;
        if (runs.empty() || runs.back().first != item)
            runs.emplace_back().first = item;
        runs.back().second.push_back(id);
    }
    std::vector<YamlData> entries;
    for (const auto& [item, ids] : runs) {
        const std::vector<YamlData> before = replicaDataOf(base, oldIds[item]);
        const std::vector<YamlData> after = replicaDataOf(changed, ids);
        if (before == after) {
            entries.push_back(written.items[item]);
            continue;
        }
        for (const YamlData& piece : after) {
            YamlData& entry = entries.emplace_back(before.size() == 1 ? written.items[item] : piece);
            if (before.size() == 1)
                entry.follow(before.front(), piece);
            if (before.size() == 1 && before.front()["name"] != piece["name"])
                entry.put("kv", piece["kv"]); // It is dealt, so its meaning goes by the number of names.
        }
    }
    return YamlData::list(std::move(entries));
}

YamlData changedEntry(YamlData entry, const Cluster& base, const Service& old, const Cluster& changed,
                      const Service& service)
{
    const YamlOutput before = cluster_file::serviceEntry(base, old);
    if (const YamlOutput after = cluster_file::serviceEntry(changed, service); before != after) {
        YamlData replicas = changedReplicas(entry["replicas"], base, old, changed, service);
        entry.follow(YamlData::from(before), YamlData::from(after));
        entry.put("replicas", std::move(replicas));
    }
    return entry;
}

bool belongsInFile(const Job& job)
{
    return !job.assumed;
}

bool belongsInFile(const Service& /*service*/)
{
    return true;
}

template <class IdType, class Workload>
YamlData changedEntries(const YamlData& written, const Cluster& base, const Cluster& changed,
                        IdVector<IdType, Workload> Cluster::*list, YamlOutput (*write)(const Cluster&, const Workload&))
{
    std::unordered_map<std::string_view, IdType> known;
    for (const IdType id : (base.*list).ids())
        known[(base.*list)[id].name] = id;
    std::vector<YamlData> entries;
    for (const Workload& workload : changed.*list) {
        if (!belongsInFile(workload))
            continue;
        const IdType id = known[workload.name];
        entries.push_back(id ? changedEntry(written.items[id.index()], base, (base.*list)[id], changed, workload)
                             : YamlData::from(write(changed, workload)));
    }
    return YamlData::list(std::move(entries));
}

/// The tenants' keys by name, without a tenant that exists only for an assumed job.
std::map<std::string, YamlData> tenantDataOf(const Cluster& cluster)
{
    std::set<TenantId> assumed;
    for (const Job& job : cluster.jobs)
        if (job.assumed)
            assumed.insert(job.tenant);
    for (const Job& job : cluster.jobs)
        if (!job.assumed)
            assumed.erase(job.tenant);
    std::map<std::string, YamlData> tenants;
    for (const TenantId id : cluster.tenants.ids()) {
        const Tenant& tenant = cluster.tenants[id];
        const auto isOwned = [&](const Service& service) { return service.tenant == id; };
        if (assumed.contains(id) && !std::ranges::any_of(cluster.services, isOwned))
            continue;
        YamlData& keys = tenants[tenant.name];
        keys.put("name", YamlData::scalar(tenant.name));
        keys.put("critical", YamlData::scalar(tenant.critical ? "true" : ""));
        keys.put("contact", YamlData::scalar(tenant.contact));
    }
    return tenants;
}

std::optional<Message> changeTenants(WorkloadFile& file, const Cluster& base, const Cluster& changed)
{
    std::map<std::string, YamlData> before = tenantDataOf(base);
    std::map<std::string, YamlData> after = tenantDataOf(changed);
    for (const auto& tenant : before)
        after.try_emplace(tenant.first);
    for (const auto& [name, keys] : after) {
        // Whether it is there depends on the jobs and services, which have been changed already.
        const YamlData written = file.entry(WorkloadKind::Tenant, name);
        const YamlData& old = written && before[name] ? before[name] : written;
        if (auto problem = file.change({WorkloadKind::Tenant, old, keys}))
            return problem;
    }
    return std::nullopt;
}

/// All that is written, as the writer spells it.
YamlOutput workloadFactsOf(const Cluster& cluster)
{
    YamlOutput facts = YamlOutput::list();
    for (const Job& job : cluster.jobs)
        if (!job.assumed)
            facts.add(cluster_file::jobEntry(cluster, job));
    for (const Service& service : cluster.services)
        facts.add(cluster_file::serviceEntry(cluster, service));
    facts.add(cluster_file::hostlistOf(cluster, asParts(cluster.spares)));
    return facts;
}

} // namespace

Loaded<EditedSource> withWorkloadsOf(const InputText& source, const Cluster& changed)
{
    Loaded<Cluster> loaded = readClusterFile(source);
    if (!loaded.value)
        return {std::nullopt, std::move(loaded.diagnostics)};
    const Cluster& base = *loaded.value;
    const auto refusal = [&](const Message& why) {
        return Loaded<EditedSource>{std::nullopt, {{Diagnostic::Level::Error, {source.path}, why}}};
    };
    WorkloadFile file = *WorkloadFile::read(source).value;
    file.setSection("jobs",
                    changedEntries(file.section("jobs"), base, changed, &Cluster::jobs, cluster_file::jobEntry));
    file.setSection("services", changedEntries(file.section("services"), base, changed, &Cluster::services,
                                               cluster_file::serviceEntry));
    if (base.spares != changed.spares)
        file.setSection("spares", changed.spares.empty()
                                      ? YamlData()
                                      : YamlData::from(cluster_file::hostlistOf(changed, asParts(changed.spares))));
    if (const auto problem = changeTenants(file, base, changed))
        return refusal(*problem);

    Loaded<EditedSource> edited = file.written();
    if (edited.value && (workloadFactsOf(edited.value->cluster) != workloadFactsOf(changed) ||
                         tenantDataOf(edited.value->cluster) != tenantDataOf(changed)))
        return refusal(Message("the edited file would not say what was meant, so it was left as it is"));
    return edited;
}

} // namespace faultmap
