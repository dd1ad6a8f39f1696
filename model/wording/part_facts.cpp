#include "model/wording/part_facts.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"
#include "model/domains/sharing.h"
#include "model/wording/fact_list.h"
#include "model/wording/figures.h"
#include "model/wording/language/typography.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString commaSeparated(const std::vector<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list.append(QString::fromStdString(text));
    return typography::commaList(list);
}

class PartDescriber {
public:
    PartDescriber(const Cluster& cluster, const Impact& impact) : m_cluster(cluster), m_impact(impact), m_facts(cluster)
    {
    }

    Facts describe(Part part)
    {
        const auto ifKind = [&]<class IdType>(void (PartDescriber::*describeKind)(IdType)) {
            if (const auto id = part.as<IdType>())
                (this->*describeKind)(id);
        };
        ifKind(&PartDescriber::describeFeed);
        ifKind(&PartDescriber::describeRack);
        ifKind(&PartDescriber::describeRiskGroup);
        ifKind(&PartDescriber::describeHost);
        ifKind(&PartDescriber::describeGpu);
        ifKind(&PartDescriber::describeNic);
        ifKind(&PartDescriber::describeNvlink);
        ifKind(&PartDescriber::describeRail);
        ifKind(&PartDescriber::describeSwitch);
        ifKind(&PartDescriber::describeCable);
        ifKind(&PartDescriber::describeStorage);
        ifKind(&PartDescriber::describeEgress);
        ifKind(&PartDescriber::describeService);
        ifKind(&PartDescriber::describeReplica);
        ifKind(&PartDescriber::describeJob);
        ifKind(&PartDescriber::describeTenant);
        ifKind(&PartDescriber::describePriority);

        m_facts.addPart(Words::tr("Rack"), m_cluster.rackOf(part));
        std::vector<RiskGroupId> groups;
        for (const RiskGroupId group : m_cluster.riskGroups.ids())
            for (const Part holder : {part, Part(m_cluster.hostOf(part)), Part(m_cluster.rackOf(part))})
                if (contains(m_cluster.riskGroups[group].members, holder))
                    groups.push_back(group);
        m_facts.addParts(Words::tr("Risk groups"), groups);
        if (const auto ids = m_cluster.externalIds.find(part); ids != m_cluster.externalIds.end())
            m_facts.add(Words::tr("Ids"), commaSeparated(ids->second));
        return m_facts.take();
    }

private:
    void addWorkOn(const std::vector<GpuId>& gpus)
    {
        m_facts.addParts(Words::tr("Work"), workloadsOnGpus(m_cluster, gpus));
    }
    void addHostsOf(const std::vector<GpuId>& gpus)
    {
        std::vector<HostId> hosts;
        hosts.reserve(gpus.size());
        for (const GpuId gpu : gpus)
            hosts.push_back(m_cluster.gpus[gpu].host);
        sortUnique(hosts);
        m_facts.add(Words::tr("GPUs"), figures::count(gpus.size()));
        m_facts.addParts(Words::tr("Hosts"), hosts);
    }
    void addPod(PodId pod) { m_facts.addText(Words::tr("Pod"), pod ? m_cluster.pods[pod].name : std::string()); }

    void describeFeed(FeedId id) { m_facts.addParts(Words::tr("Racks"), m_cluster.feeds[id].racks); }
    void describeRiskGroup(RiskGroupId id) { m_facts.addParts(Words::tr("Members"), m_cluster.riskGroups[id].members); }
    void describeRail(RailId id) { m_facts.addParts(Words::tr("NICs"), m_cluster.rails[id]); }

    void describeRack(RackId id)
    {
        const Rack& rack = m_cluster.racks[id];
        m_facts.addText(Words::tr("Row"), rack.row);
        if (!rack.feeds.empty())
            m_facts.add(Words::tr("Feeds"),
                        Sentence::fill(Words::tr("%1; needs %2"), {Sentence::naming(m_cluster, asParts(rack.feeds)),
                                                                   QString::number(rack.needs)}));
        m_facts.addParts(Words::tr("Holds"), rack.contents);
        std::vector<HostId> hosts;
        for (const Part part : rack.contents)
            if (const auto host = part.as<HostId>())
                hosts.push_back(host);
        m_facts.addParts(Words::tr("Work"), workloadsOnHosts(m_cluster, hosts));
    }

    void describeHost(HostId id)
    {
        const Host& host = m_cluster.hosts[id];
        std::vector<SwitchId> switches;
        for (const NicId nic : host.nics)
            for (const SwitchId device : m_cluster.switchesAt(nic))
                switches.push_back(device);
        m_facts.addText(Words::tr("Type"), m_cluster.typeOf(id).name);
        m_facts.add(Words::tr("Aliases"), commaSeparated(host.aliases));
        m_facts.addParts(Words::tr("GPUs"), host.gpus);
        m_facts.addParts(Words::tr("NICs"), host.nics);
        m_facts.addPart(Words::tr("NVLink"), host.nvlink);
        m_facts.addParts(Words::tr("Switches"), switches);
        addPod(host.pod);
        addWorkOn(m_cluster.gpusOf(id));
        if (contains(m_cluster.spares, id))
            m_facts.add(Words::tr("Role"), Words::tr("spare"));
    }

    void describeGpu(GpuId id)
    {
        const auto [host, index] = m_cluster.gpus[id];
        const HostType& type = m_cluster.typeOf(host);
        m_facts.addPart(Words::tr("Host"), host);
        m_facts.addText(Words::tr("Model"), type.gpuModel);
        m_facts.addText(Words::tr("PCI address"), index < std::ssize(type.gpuPci) ? type.gpuPci[index] : std::string());
        for (const Part workload : m_cluster.workloadsOn(id)) {
            Sentence work = Sentence::naming(m_cluster, {workload});
            if (const auto job = workload.as<JobId>()) {

                work =
                    Sentence::fill(Words::tr("%1, rank %2"), {work, QString::number(rankOf(m_cluster.jobs[job], id))});
            }
            m_facts.add(Words::tr("Work"), work);
            m_facts.addPart(Words::tr("Tenant"), m_cluster.tenantOf(workload));
        }
        std::vector<SwitchId> leaves;
        for (const NicId nic : m_cluster.nicsOf(id))
            for (const SwitchId leaf : m_cluster.switchesAt(nic))
                leaves.push_back(leaf);
        m_facts.addParts(Words::tr("NIC"), m_cluster.nicsOf(id));
        m_facts.addParts(Words::tr("Leaf"), leaves);
        std::vector<NicId> borrowed;
        for (const Detour& detour : m_impact.detours)
            if (detour.gpu == id)
                borrowed.push_back(detour.to);
        m_facts.addParts(Words::tr("Uses now"), borrowed);
    }

    void describeNic(NicId id)
    {
        const Nic& nic = m_cluster.nics[id];
        m_facts.addPart(Words::tr("Host"), nic.host);
        m_facts.add(Words::tr("Role"), termFor(nic.role));
        m_facts.addPart(Words::tr("Rail"), nic.rail);
        m_facts.add(Words::tr("Speed"), m_cluster.isCabled(id) ? figures::speed(nic.speed) : Words::tr("no cable"));
        m_facts.addParts(Words::tr("Cables"), m_cluster.cablesAt(id));
        m_facts.addParts(Words::tr("GPUs"), m_cluster.ownersOf(id));
        m_facts.add(Words::tr("Aliases"), commaSeparated(m_cluster.slotOf(id).aliases));
        m_facts.addText(Words::tr("PCI address"), m_cluster.slotOf(id).pci);
        addWorkOn(m_cluster.ownersOf(id));
    }

    void describeNvlink(NvlinkId id)
    {
        addHostsOf(m_cluster.gpusOf(id));
        addWorkOn(m_cluster.gpusOf(id));
    }

    void describeSwitch(SwitchId id)
    {
        std::vector<Part> adapters;
        float use = 0;
        for (const CableId cable : m_cluster.cablesAt(id)) {
            use = std::max(use, m_impact.cableUse[cable]);
            if (const Part other = m_cluster.cables[cable].otherEnd(id); other.kind() != PartKind::Switch)
                adapters.push_back(other);
        }
        addPod(m_cluster.switches[id].pod);
        m_facts.add(Words::tr("Cables"), figures::count(m_cluster.cablesAt(id).size()));
        m_facts.addParts(Words::tr("Adapters"), adapters);
        m_facts.addParts(Words::tr("Switches"), m_cluster.switchesAt(id));
        m_facts.add(Words::tr("Busiest link"), figures::percent(use));
        m_facts.add(Words::tr("Aliases"), commaSeparated(m_cluster.switches[id].aliases));
    }

    void describeCable(CableId id)
    {
        const Cable& cable = m_cluster.cables[id];
        for (const auto& [label, end] :
             {std::pair(Words::tr("From"), cable.from), std::pair(Words::tr("To"), cable.to)}) {
            const Sentence device = Sentence::naming(m_cluster, {end.device});
            m_facts.add(label, end.port.empty() ? device
                                                : Sentence::fill(Words::tr("%1, port %2"),
                                                                 {device, QString::fromStdString(end.port)}));
        }
        m_facts.add(Words::tr("Speed"), figures::speed(cable.speed));
        m_facts.add(Words::tr("Link use"),
                    cable.transit ? figures::percent(m_impact.cableUse[id]) : Words::tr("carries no transit traffic"));
        const std::vector<CableId> parallel = m_cluster.cablesBetween(cable.from.device, cable.to.device);
        std::vector<Sentence> numbers;
        for (std::size_t i = 0; i < parallel.size() && parallel.size() > 1; ++i)
            numbers.push_back(Sentence::linking(QStringLiteral("#%1").arg(i + 1), {parallel[i]}));
        m_facts.add(Words::tr("In this link"), Sentence::listing(numbers));
    }

    void describeStorage(StorageId id)
    {
        m_facts.addParts(Words::tr("Egresses"), m_cluster.storage[id].egresses);
        m_facts.add(Words::tr("Left"), figures::percent(m_impact.storageLeft[id]));
        std::map<StorageUse, std::vector<Part>> users;
        for (const StorageDependency& dependency : storageDependencies(m_cluster))
            if (dependency.storage == id)
                users[dependency.use].push_back(dependency.workload);
        for (const auto& [use, workloads] : users)
            m_facts.addParts(Words::tr("Used for %1").arg(termFor(use)), workloads);
    }

    void describeEgress(EgressId id)
    {
        m_facts.addPart(Words::tr("System"), m_cluster.egresses[id].storage);
        m_facts.add(Words::tr("Speed"), figures::speed(m_cluster.egresses[id].speed));
        m_facts.addParts(Words::tr("Cables"), m_cluster.cablesAt(id));
    }

    void describeWorkload(Part workload)
    {
        m_facts.addPart(Words::tr("Tenant"), m_cluster.tenantOf(workload));
        addHostsOf(m_cluster.gpusOf(workload));
        const int priority = m_cluster.priorityOf(workload);
        m_facts.add(Words::tr("Priority"), Sentence::linking(QString::number(priority), {PriorityId(priority)}));
    }

    void describeService(ServiceId id)
    {
        const Service& service = m_cluster.services[id];
        describeWorkload(id);
        m_facts.addParts(Words::tr("Replicas"), service.replicas);
        m_facts.add(Words::tr("Requests/s"), service.rps ? figures::number(*service.rps) : QString());
        m_facts.add(Words::tr("Healthy p99 TTFT"), service.ttftP99 ? figures::duration(*service.ttftP99) : QString());
        m_facts.addPart(Words::tr("Model"), service.model);
    }

    void describeReplica(ReplicaId id)
    {
        const ReplicaOutcome& outcome = m_impact.replicas[id];
        m_facts.addPart(Words::tr("Service"), m_cluster.replicas[id].service);
        m_facts.add(Words::tr("Role"), termFor(m_cluster.replicas[id].role));
        describeWorkload(id);
        if (outcome.load && outcome.capacity)
            m_facts.add(Words::tr("Load"),
                        filled(Words::tr("%1 of %2 requests/s"),
                               {figures::number(*outcome.load), figures::number(*outcome.capacity)}));
        m_facts.addPart(Words::tr("KV shard"), m_cluster.replicas[id].kv);
    }

    void describeJob(JobId id)
    {
        const Job& job = m_cluster.jobs[id];
        describeWorkload(id);
        m_facts.add(Words::tr("Healthy step"), figures::duration(job.step.value));
        if (job.checkpoint) {
            m_facts.add(Words::tr("Checkpoint every"),
                        job.checkpoint->every ? figures::duration(*job.checkpoint->every) : QString());
            m_facts.addPart(Words::tr("Checkpoints to"), job.checkpoint->to);
        }
        if (job.dataset)
            m_facts.addPart(Words::tr("Dataset"), job.dataset->from);
    }

    void describeTenant(TenantId id)
    {
        const Tenant& tenant = m_cluster.tenants[id];
        std::vector<Part> workloads = allWorkloads(m_cluster);
        std::erase_if(workloads, [&](Part workload) { return m_cluster.tenantOf(workload) != id; });
        m_facts.addParts(Words::tr("Work"), workloads);
        addHostsOf(m_cluster.gpusOf(id));
        m_facts.add(Words::tr("Critical"), tenant.critical ? Words::tr("yes") : QString());
        m_facts.addText(Words::tr("Contact"), tenant.contact);
    }

    void describePriority(PriorityId id)
    {
        const PrioritySettings settings = m_cluster.qos.settingsOf(static_cast<int>(id.index()));
        m_facts.add(Words::tr("Lossless"), settings.lossless ? Words::tr("yes") : Words::tr("no"));
        m_facts.add(Words::tr("Watchdog"), !settings.lossless       ? QString()
                                           : m_cluster.qos.watchdog ? Words::tr("yes")
                                                                    : Words::tr("no"));
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    FactList m_facts;
};

} // namespace

QString kindOf(const Cluster& cluster, Part part)
{
    const auto device = part.as<SwitchId>();
    return device ? termFor(cluster.switches[device].tier) : termFor(part.kind());
}

QString stateOf(const Impact& impact, Part part)
{
    if (const auto job = part.as<JobId>())
        return termFor(impact.jobs[job].state);
    if (const auto service = part.as<ServiceId>())
        return termFor(impact.services[service].state);
    if (const auto replica = part.as<ReplicaId>())
        return termFor(impact.replicas[replica].state);
    if (!isComponent(part.kind()))
        return {};
    if (const float health = impact.health[part]; health < 1)
        return health > 0 ? Words::tr("at %1").arg(figures::percent(health)) : Words::tr("dead");
    return std::binary_search(impact.unlinkedNics.begin(), impact.unlinkedNics.end(), part.as<NicId>())
               ? Words::tr("no link")
               : QString();
}

Facts factsOf(const Cluster& cluster, const Impact& impact, Part part)
{
    return PartDescriber(cluster, impact).describe(part);
}

} // namespace faultmap
