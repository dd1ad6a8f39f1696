#include "model/review/rules/congestion.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"

namespace faultmap::rules {
namespace {

std::vector<Part> workloadsAtPriority(const Cluster& cluster, int priority)
{
    PrioritySharers sharers = sharersOf(cluster, priority);
    std::ranges::copy(sharers.storageUsers, std::back_inserter(sharers.workloads));
    sortUnique(sharers.workloads);
    return sharers.workloads;
}

} // namespace

SwitchId leafUnder(const Cluster& cluster, std::span<const Part> workloads)
{
    for (const Part workload : workloads)
        if (const SwitchId leaf = firstLeafOf(cluster, cluster.gpusOf(workload).front()))
            return leaf;
    return cluster.switches.empty() ? SwitchId() : SwitchId(0);
}

Faults congestionAt(const Cluster& cluster, Part device, int priority)
{
    if (cluster.qos.settingsOf(priority).lossless)
        return faultOn(device, Pause{priority, congestionPause});
    return faultOn(device, Loss{congestionLoss});
}

Violation congestedPriority(const Cluster& cluster, Rule rule, int priority, Breach breach)
{
    Violation violation{.rule = rule,
                        .workloads = workloadsAtPriority(cluster, priority),
                        .breach = std::move(breach),
                        .scenarioShowsHarm = false};
    violation.scenario = congestionAt(cluster, leafUnder(cluster, violation.workloads), priority);
    return violation;
}

} // namespace faultmap::rules
