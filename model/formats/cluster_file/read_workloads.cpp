#include "model/cluster/references.h"
#include "model/formats/cluster_file/read_training.h"

#include <charconv>

namespace faultmap::cluster_file {
namespace {

class WorkloadReader {
public:
    explicit WorkloadReader(Reading& reading)
        : m_reading(reading), m_cluster(reading.cluster()), m_lastUser(m_cluster.gpus.size())
    {
    }

    void readTenant(const YamlValue& entry)
    {
        const YamlFields fields(entry, {"name", "critical", "contact"});
        Tenant tenant{.critical = fields["critical"].boolean().value_or(false),
                      .contact = fields["contact"].text().value_or("")};
        for (const std::string& name : m_reading.namesToDefine(fields.required("name"), PartKind::Tenant)) {
            if (m_tenants.contains(name))
                return fields["name"].error(Message("the name \"%1\" is used twice among the tenants", name));
            tenant.name = name;
            m_tenants[name] = m_reading.builder.addTenant(tenant);
        }
    }

    void readJob(const YamlValue& entry)
    {
        const YamlFields fields(entry, {"name", "tenant", "gpus", "parallel", "order", "step", "comm",
                                        "tokens_per_step", "checkpoint", "dataset", "restart", "elastic",
                                        "nic_failover", "retry_window", "priority", "discovered"});
        const auto name = workloadName(fields.required("name"));
        Job job{.name = name.value_or(""),
                .tenant = tenantOf(fields["tenant"]),
                .gpus = gpusOf(fields.required("gpus")),
                .priority = readPriority(fields["priority"]),
                .discovered = fields["discovered"].boolean().value_or(false)};
        readTraining(m_reading, fields, job);
        if (name && occupy(fields["gpus"], job.gpus, job.name))
            m_reading.builder.addJob(std::move(job));
    }

    void readService(const YamlValue& entry)
    {
        const YamlFields fields(entry, {"name", "tenant", "priority", "rps", "request_time", "ttft_p99", "kv_transfer",
                                        "balancing", "model", "replicas", "discovered"});
        const auto name = workloadName(fields.required("name"));
        const Service service{.name = name.value_or(""),
                              .tenant = tenantOf(fields["tenant"]),
                              .priority = readPriority(fields["priority"]),
                              .rps = fields["rps"].parsed(parseNumber),
                              .requestTime = fields["request_time"].parsed(parseDuration),
                              .ttftP99 = positive(fields["ttft_p99"], parseDuration),
                              .kvTransfer = fields["kv_transfer"].parsed(parseDuration).value_or(Duration()),
                              .balancing = fields["balancing"].choice(balancings).value_or(Balancing::Health),
                              .model = m_reading.storageNamed(fields["model"]),
                              .discovered = fields["discovered"].boolean().value_or(false)};
        if (service.ttftP99 && service.kvTransfer > *service.ttftP99 * (1 + tolerance))
            fields["kv_transfer"].error(Message(
                "\"kv_transfer\" is a part of \"ttft_p99\", so it cannot be more than %1", spell(*service.ttftP99)));
        if (!name)
            m_reading.lose(PartKind::Service);
        const bool isNamed = name && m_reading.claim(fields["name"], *name);
        const ServiceId id = isNamed ? m_reading.builder.addService(service) : ServiceId();

        const YamlValue replicas = fields.required("replicas");
        if (replicas.isList() && replicas.items().empty())
            replicas.error(Message("a service needs at least one replica"));
        m_replicaNames.clear();
        m_reading.forEachEntry(replicas, PartKind::Replica, [&](const YamlValue& item) {
            if (!readReplicas(item, id))
                m_reading.lose(PartKind::Replica);
        });
    }

private:
    /// Returns whether all of the entry's replicas are in the cluster.
    bool readReplicas(const YamlValue& entry, ServiceId service)
    {
        const YamlFields fields(entry, {"name", "gpus", "rps", "role", "kv", "comm"});
        const Names names = m_reading.namesToDefine(fields.required("name"), PartKind::Replica);
        const std::vector<GpuId> gpus = gpusOf(fields.required("gpus"));
        const auto shards = m_reading.dealtParts<StorageId>(fields["kv"], names.size());
        Replica replica{.service = service,
                        .role = fields["role"].choice(replicaRoles).value_or(ReplicaRole::Serve),
                        .rps = positive(fields["rps"], parseNumber)};
        setIfStated(replica.comm, fields["comm"].parsed(parseShare));
        if (names.empty() || gpus.empty())
            return false;
        if (gpus.size() % names.size() != 0) {
            fields["gpus"].error(Message("the GPU count, %1, cannot be cut into equal parts for %2 replicas",
                                         gpus.size(), names.size()));
            return false;
        }
        const std::size_t each = gpus.size() / names.size();
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (!m_replicaNames.insert(names[index]).second) {
                fields["name"].error(
                    Message("the name \"%1\" is used twice among the replicas of this service", names[index]));
                return false;
            }
            const auto share = std::span(gpus).subspan(index * each, each);
            replica.name = names[index];
            replica.gpus.assign(share.begin(), share.end());
            replica.kv = shards[index];
            if (!service || !occupy(fields["gpus"], share, m_cluster.services[service].name + "/" + replica.name))
                return false;
            m_reading.builder.addReplica(replica);
        }
        return true;
    }

    std::optional<std::string> workloadName(const YamlValue& value)
    {
        auto name = m_reading.singleName(value);
        if (!name)
            return std::nullopt;
        const auto [first, isNew] = m_workloadNames.emplace(*name, value.offset());
        if (isNew)
            return name;
        value.error(Message("the name \"%1\" is used twice among jobs and services: line %2 has it too", *name,
                            m_reading.log.locate(first->second).line));
        return std::nullopt;
    }

    TenantId tenantOf(const YamlValue& value)
    {
        const auto name = m_reading.singleName(value);
        if (!name)
            return {};
        TenantId& id = m_tenants[*name];
        if (!id)
            id = m_reading.builder.addTenant({*name});
        return id;
    }

    Part hostOrGpu(const YamlValue& where, const std::string& name)
    {
        const std::size_t slash = name.find('/');
        const Part host = m_reading.find(where, name.substr(0, slash), PartKind::Host);
        if (!host || slash == std::string::npos)
            return host;
        const IdRange<GpuId> gpus = m_cluster.hosts[host.as<HostId>()].gpus;
        const std::string_view inner = std::string_view(name).substr(slash + 1);
        std::size_t index = gpus.size();
        if (inner.starts_with("gpu"))
            std::from_chars(inner.data() + 3, inner.data() + inner.size(), index);
        if (index < gpus.size() && inner == "gpu" + std::to_string(index))
            return gpus[index];
        where.error(gpus.empty() ? Message("the host \"%1\" has no GPUs", name.substr(0, slash))
                                 : Message("expected a GPU from \"%1/gpu0\" to \"%1/gpu%2\", but found \"%3\"",
                                           name.substr(0, slash), gpus.size() - 1, name));
        return {};
    }

    /// In rank order; empty if they are wrong.
    std::vector<GpuId> gpusOf(const YamlValue& value)
    {
        const auto parts = m_reading.lookUp(
            value, [this](const YamlValue& where, const std::string& name) { return hostOrGpu(where, name); });
        if (!parts)
            return {};
        std::vector<GpuId> gpus;
        for (const Part part : *parts) {
            const auto host = part.as<HostId>();
            const IdRange<GpuId> more = host ? m_cluster.hosts[host].gpus : IdRange<GpuId>(part.index(), 1);
            if (!m_reading.spend(value, more.size()))
                return {};
            gpus.insert(gpus.end(), more.begin(), more.end());
        }
        if (gpus.empty())
            value.error(Message("expected at least one GPU, but there is none here"));
        return gpus;
    }

    /// Refuses a GPU that one workload has twice, and warns of those that it shares.
    bool occupy(const YamlValue& where, std::span<const GpuId> gpus, const std::string& workload)
    {
        m_users.push_back(workload);
        const std::size_t self = m_users.size();
        std::set<std::size_t> others;
        for (const GpuId gpu : gpus) {
            const std::size_t before = std::exchange(m_lastUser[gpu], self);
            if (before == self) {
                where.error(Message("\"%1\" has the GPU \"%2\" twice", workload, referenceTo(m_cluster, gpu)));
                return false;
            }
            if (before != 0 && others.insert(before).second)
                where.warning(Message(
                    "\"%1\" shares GPUs with \"%2\", starting with \"%3\"; that is right only for MIG or time-slicing",
                    workload, m_users[before - 1], referenceTo(m_cluster, gpu)));
        }
        return !gpus.empty();
    }

    Reading& m_reading;
    const Cluster& m_cluster;
    std::unordered_map<std::string, TenantId> m_tenants;
    std::unordered_map<std::string, std::size_t> m_workloadNames; ///< With the place of each.
    std::unordered_set<std::string> m_replicaNames;
    Names m_users;
    IdVector<GpuId, std::size_t> m_lastUser; ///< A place in m_users, counted from 1.
};

} // namespace

void readWorkloads(Reading& reading, const YamlFields& file)
{
    WorkloadReader reader(reading);
    reading.forEachEntry(file["tenants"], PartKind::Tenant, [&](const YamlValue& entry) { reader.readTenant(entry); });
    reading.forEachEntry(file["jobs"], PartKind::Job, [&](const YamlValue& entry) { reader.readJob(entry); });
    reading.forEachEntry(file["services"], PartKind::Service,
                         [&](const YamlValue& entry) { reader.readService(entry); });
}

} // namespace faultmap::cluster_file
