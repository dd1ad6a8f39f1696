#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/review/rules/congestion.h"

#include <set>

namespace faultmap::rules {
namespace {

/// Each class with its priority, and with those that its jobs or services have of their own.
std::set<std::pair<TrafficClass, int>> classPrioritiesOf(const Cluster& cluster)
{
    const Qos& qos = cluster.qos;
    std::set<std::pair<TrafficClass, int>> classes{{TrafficClass::Training, qos.training},
                                                   {TrafficClass::Inference, qos.inference},
                                                   {TrafficClass::Storage, qos.storage}};
    if (qos.management)
        classes.emplace(TrafficClass::Management, *qos.management);
    for (const Part workload : allWorkloads(cluster))
        classes.emplace(workload.kind() == PartKind::Job ? TrafficClass::Training : TrafficClass::Inference,
                        cluster.priorityOf(workload));
    return classes;
}

void checkSharedQueues(Inquiry& inquiry)
{
    const Cluster& cluster = inquiry.cluster;
    std::map<int, std::vector<TrafficClass>> byPriority;
    std::map<int, std::vector<int>> prioritiesOfTc;
    for (const auto& [trafficClass, priority] : classPrioritiesOf(cluster))
        if (trafficClass != TrafficClass::Inference)
            byPriority[priority].push_back(trafficClass);
    for (const auto& [priority, classes] : byPriority) {
        const PrioritySettings settings = cluster.qos.settingsOf(priority);
        if (settings.trafficClass)
            prioritiesOfTc[*settings.trafficClass].push_back(priority);
        if (classes.size() < 2)
            continue;
        Violation violation =
            congestedPriority(cluster, Rule::SharedQueue, priority, breach::QueueShared{classes, priority});
        violation.scenarioShowsHarm = settings.lossless && !contains(classes, TrafficClass::Management);
        inquiry.report(std::move(violation));
    }
    for (const auto& [tc, priorities] : prioritiesOfTc) {
        breach::QueueShared shared{.number = tc, .byTrafficClass = true};
        for (const int priority : priorities)
            std::ranges::copy(byPriority[priority], std::back_inserter(shared.classes));
        sortUnique(shared.classes);
        if (priorities.size() > 1 && shared.classes.size() > 1)
            for (const int priority : priorities)
                inquiry.report(congestedPriority(cluster, Rule::SharedQueue, priority, shared));
    }
}

void checkCnp(Inquiry& inquiry)
{
    const Cluster& cluster = inquiry.cluster;
    if (!cluster.qos.cnp)
        return inquiry.skip(Rule::CnpSharesQueue, Reason::NoCnp);
    breach::QueueShared shared{.number = *cluster.qos.cnp};
    for (const auto& [trafficClass, priority] : classPrioritiesOf(cluster))
        if (priority == shared.number)
            shared.classes.push_back(trafficClass);
    if (!shared.classes.empty())
        inquiry.report(congestedPriority(cluster, Rule::CnpSharesQueue, shared.number, shared));
}

/// A switch that two tenants' traffic is likely to meet at: a leaf that they share, or else one above a leaf.
SwitchId meetingPlaceOf(const Cluster& cluster, std::span<const Part> workloads)
{
    std::unordered_map<SwitchId, TenantId> users;
    for (const Part workload : workloads) {
        const TenantId tenant = cluster.tenantOf(workload);
        for (const GpuId gpu : cluster.gpusOf(workload))
            if (const SwitchId leaf = firstLeafOf(cluster, gpu);
                leaf && users.try_emplace(leaf, tenant).first->second != tenant)
                return leaf;
    }
    const SwitchId leaf = leafUnder(cluster, workloads);
    const std::vector<SwitchId> above = leaf ? cluster.switchesAt(leaf) : std::vector<SwitchId>();
    return above.empty() ? leaf : above.front();
}

void checkCriticalTenants(Inquiry& inquiry)
{
    const Cluster& cluster = inquiry.cluster;
    std::map<int, std::vector<Part>> byPriority;
    bool hasTenants = false;
    for (const Part workload : allWorkloads(cluster)) {
        const TenantId tenant = cluster.tenantOf(workload);
        const auto job = workload.as<JobId>();
        hasTenants = hasTenants || (tenant && !(job && cluster.jobs[job].assumed));
        if (tenant && cluster.tenants[tenant].critical)
            byPriority[cluster.priorityOf(workload)].push_back(workload);
    }
    if (cluster.qos.watchdog)
        return;
    if (!hasTenants)
        return inquiry.skip(Rule::CriticalSharePriority, Reason::NoTenants);
    for (const auto& [priority, workloads] : byPriority) {
        const std::vector<TenantId> tenants = tenantsOf(cluster, workloads);
        if (tenants.size() < 2 || !cluster.qos.settingsOf(priority).lossless)
            continue;
        inquiry.report({.rule = Rule::CriticalSharePriority,
                        .workloads = workloads,
                        .subjects = workloads,
                        .breach = breach::TenantsTogether{tenants, priority},
                        .scenario = faultOn(meetingPlaceOf(cluster, workloads), Pause{priority}),
                        .fallbacks = {faultOn(leafUnder(cluster, workloads), Pause{priority})}});
    }
}

} // namespace

void checkQosClasses(Inquiry& inquiry)
{
    if (!inquiry.cluster.qos.stated) {
        for (const Rule rule : {Rule::SharedQueue, Rule::CriticalSharePriority, Rule::CnpSharesQueue})
            inquiry.skip(rule, Reason::NoQos);
        return;
    }
    checkSharedQueues(inquiry);
    checkCnp(inquiry);
    checkCriticalTenants(inquiry);
}

} // namespace faultmap::rules
