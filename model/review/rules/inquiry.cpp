#include "model/review/rules/inquiry.h"

#include "model/cluster/algorithms.h"

namespace faultmap::rules {

void Inquiry::skipSome(Rule rule, Reason reason, std::vector<Part> parts, bool appliedToOthers)
{
    sortUnique(parts);
    if (!parts.empty())
        unchecked.push_back({rule, reason, appliedToOthers ? std::move(parts) : std::vector<Part>()});
}

bool Inquiry::hasJobs(Rule rule)
{
    if (cluster.jobs.empty())
        skip(rule, Reason::NoJobs);
    return !cluster.jobs.empty();
}

bool Inquiry::hasServices(Rule rule)
{
    if (cluster.services.empty())
        skip(rule, Reason::NoServices);
    return !cluster.services.empty();
}

bool Inquiry::hasExactCabling(Rule rule)
{
    const bool isCabled = std::ranges::any_of(cluster.cables, &Cable::transit);
    if (!isCabled || cluster.approximate)
        skip(rule, isCabled ? Reason::ApproximateCabling : Reason::NoCables);
    return isCabled && !cluster.approximate;
}

NicId firstNicOf(const Cluster& cluster, GpuId gpu)
{
    for (const NicId nic : cluster.nicsOf(gpu))
        if (cluster.isCabled(nic))
            return nic;
    return {};
}

SwitchId firstLeafOf(const Cluster& cluster, GpuId gpu)
{
    const NicId nic = firstNicOf(cluster, gpu);
    const std::vector<SwitchId> leaves = nic ? cluster.switchesAt(nic) : std::vector<SwitchId>();
    return leaves.empty() ? SwitchId() : leaves.front();
}

} // namespace faultmap::rules
