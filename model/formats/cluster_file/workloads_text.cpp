#include "model/formats/cluster_file/workloads_text.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/reading.h"
#include "model/formats/cluster_file/writing.h"

namespace faultmap {
namespace {

Cluster strippedOfWork(Cluster cluster)
{
    cluster.tenants = {};
    cluster.jobs = {};
    cluster.services = {};
    cluster.replicas = {};
    cluster.scenarios.clear();
    std::erase_if(cluster.partsByName, [](const auto& entry) { return !isComponent(entry.second.kind()); });
    std::erase_if(cluster.externalIds, [](const auto& entry) { return !isComponent(entry.first.kind()); });
    for (RiskGroup& group : cluster.riskGroups)
        std::erase_if(group.members, [](Part member) { return !isComponent(member.kind()); });
    return cluster;
}

/// The reader leaves behind what it could only half read, which the engine must not see.
Cluster withSoundWorkOnly(const Cluster& read)
{
    ClusterBuilder builder(strippedOfWork(read));
    builder.cluster().tenants = read.tenants;
    for (const Job& job : read.jobs) {
        const PerDimension<int>& sizes = job.parallel.sizes;
        if (sizes[Dimension::Tp] * sizes[Dimension::Cp] * sizes[Dimension::Dp] * sizes[Dimension::Pp] ==
            std::ssize(job.gpus))
            builder.addJob(job);
    }
    for (const Service& service : read.services) {
        const ServiceId id = service.replicas.empty() ? ServiceId() : builder.addService(service);
        for (const ReplicaId old : service.replicas) {
            Replica replica = read.replicas[old];
            replica.service = id;
            builder.addReplica(std::move(replica));
        }
    }
    return std::move(builder).finish();
}

/// Scenarios and addresses may name services, which now have other ids.
void carryOverByName(const Cluster& from, Cluster& to)
{
    for (const auto& [part, ids] : from.externalIds)
        if (!isComponent(part.kind()))
            if (const auto same = resolveReference(to, referenceTo(from, part)); same && same->size() == 1)
                to.externalIds[same->front()] = ids;
    for (const Scenario& scenario : from.scenarios) {
        Faults faults;
        for (const Fault& fault : scenario.faults)
            if (const auto same = parseFault(to, fault.kind(), spellFault(from, fault)))
                faults.push_back(*same);
        if (faults.size() == scenario.faults.size())
            to.scenarios.push_back({scenario.name, std::move(faults)});
    }
}

} // namespace

std::string workloadsText(const Cluster& cluster)
{
    YamlOutput file = YamlOutput::map();
    cluster_file::writeWorkloads(cluster, file);
    return file.empty() ? std::string() : file.document({});
}

ReplacedWorkloads withWorkloadsText(const Cluster& cluster, const std::string& text)
{
    const InputText input{.text = text};
    YamlLog log(input);
    cluster_file::Reading reading(log);
    reading.builder = ClusterBuilder(strippedOfWork(cluster));
    if (const YamlNodePtr root = text.empty() ? YamlNodePtr() : parseYaml(input.text, log))
        cluster_file::readWorkloads(reading,
                                    YamlFields(YamlValue(log, root.get(), ""), {"tenants", "jobs", "services"}));
    ReplacedWorkloads replaced{withSoundWorkOnly(reading.cluster()), !log.failed()};
    carryOverByName(cluster, replaced.cluster);
    return replaced;
}

} // namespace faultmap
