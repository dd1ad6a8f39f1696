#include "tests/reference/literal_health.h"

namespace faultmap::literal {
namespace {

double shareLeftBy(const Cluster& cluster, const Degrade& degrade, Part part)
{
    if (const double* share = std::get_if<double>(&degrade.to))
        return *share;
    const auto nic = part.as<NicId>();
    const Speed nominal = nic ? cluster.nics[nic].speed : cluster.cables[part.as<CableId>()].speed;
    return nominal > Speed() ? std::get<Speed>(degrade.to) / nominal : 1;
}

NvlinkId domainOf(const Cluster& cluster, GpuId gpu)
{
    return cluster.hosts[cluster.gpus[gpu].host].nvlink;
}

bool sharesDomain(const Cluster& cluster, GpuId gpu, const std::vector<GpuId>& gpus)
{
    return std::ranges::count(gpus, domainOf(cluster, gpu), [&](GpuId other) { return domainOf(cluster, other); }) > 1;
}

} // namespace

std::set<Part> targetsOf(const Cluster& cluster, const Fault& fault)
{
    std::set<Part> targets;
    std::set<Part> seen;
    std::vector<Part> waiting = fault.parts;
    while (!waiting.empty()) {
        const Part part = waiting.back();
        waiting.pop_back();
        if (!seen.insert(part).second)
            continue;
        if (const auto group = part.as<RiskGroupId>())
            std::ranges::copy(cluster.riskGroups[group].members, std::back_inserter(waiting));
        else if (const auto rail = part.as<RailId>())
            std::ranges::copy(cluster.rails[rail], std::back_inserter(waiting));
        else
            targets.insert(part);
    }
    return targets;
}

std::vector<CableId> transitCablesAt(const Cluster& cluster, Part device)
{
    std::vector<CableId> cables;
    for (const CableId cable : cluster.cablesAt(device))
        if (cluster.cables[cable].transit)
            cables.push_back(cable);
    return cables;
}

Health::Health(const Cluster& cluster, const Faults& faults) : m_cluster(cluster), m_health(cluster, 1)
{
    for (const Fault& fault : faults)
        applyOwn(fault);
    inherit();
}

void Health::applyOwn(const Fault& fault)
{
    for (const Part part : targetsOf(m_cluster, fault)) {
        if (fault.kind() == FaultKind::Fail)
            limit(part, 0);
        else if (const auto* degrade = std::get_if<Degrade>(&fault.effect))
            limit(part, shareLeftBy(m_cluster, *degrade, part));
    }
}

void Health::inherit()
{
    const auto dependsOn = [this](Part part, Part other) { limit(part, other ? of(other) : 1); };
    for (const RackId rack : m_cluster.racks.ids())
        if (!m_cluster.racks[rack].feeds.empty() && liveFeedsOf(rack) < m_cluster.racks[rack].needs)
            limit(rack, 0);
    for (const HostId host : m_cluster.hosts.ids())
        dependsOn(host, m_cluster.hosts[host].rack);
    for (const SwitchId device : m_cluster.switches.ids())
        dependsOn(device, m_cluster.switches[device].rack);
    for (const EgressId egress : m_cluster.egresses.ids()) {
        dependsOn(egress, m_cluster.egresses[egress].rack);
        dependsOn(egress, m_cluster.egresses[egress].storage);
    }
    for (const NicId nic : m_cluster.nics.ids())
        dependsOn(nic, m_cluster.nics[nic].host);
    for (const NvlinkId domain : m_cluster.nvlinks.ids())
        if (m_cluster.nvlinks[domain].name.empty())
            dependsOn(domain, m_cluster.nvlinks[domain].hosts.front());
    for (const CableId cable : m_cluster.cables.ids()) {
        dependsOn(cable, m_cluster.cables[cable].from.device);
        dependsOn(cable, m_cluster.cables[cable].to.device);
    }
    for (const GpuId gpu : m_cluster.gpus.ids()) {
        dependsOn(gpu, m_cluster.gpus[gpu].host);
        if (hasLostFrontend(m_cluster.gpus[gpu].host))
            limit(gpu, 0);
    }
}

bool Health::hasLostFrontend(HostId host) const
{
    bool cabled = false;
    for (const NicId nic : m_cluster.hosts[host].nics) {
        if (m_cluster.nics[nic].role != NicRole::Frontend)
            continue;
        if (isLinked(nic))
            return false;
        cabled = cabled || m_cluster.isCabled(nic);
    }
    return cabled;
}

std::vector<CableId> Health::liveCablesAt(Part device) const
{
    std::vector<CableId> cables = transitCablesAt(m_cluster, device);
    std::erase_if(cables, [this](CableId cable) { return !isLive(cable); });
    return cables;
}

int Health::liveFeedsOf(RackId rack) const
{
    return static_cast<int>(
        std::ranges::count_if(m_cluster.racks[rack].feeds, [this](FeedId feed) { return isLive(feed); }));
}

double Health::left(StorageId storage) const
{
    Speed nominal;
    Speed now;
    for (const EgressId egress : m_cluster.storage[storage].egresses) {
        nominal += m_cluster.egresses[egress].speed;
        if (transitCablesAt(m_cluster, egress).empty() || isLinked(egress))
            now += m_cluster.egresses[egress].speed * of(egress);
    }
    return now / nominal;
}

double Health::worstOf(const std::vector<GpuId>& gpus) const
{
    double worst = 1;
    for (const GpuId gpu : gpus)
        worst = std::min(worst, of(gpu));
    return worst;
}

double Health::worstNvlinkOf(const std::vector<GpuId>& gpus) const
{
    double worst = 1;
    for (const GpuId gpu : gpus)
        if (sharesDomain(m_cluster, gpu, gpus))
            worst = std::min(worst, of(domainOf(m_cluster, gpu)));
    return worst;
}

std::set<HostId> Health::brokenHostsOf(const std::vector<GpuId>& gpus) const
{
    std::set<HostId> hosts;
    for (const GpuId gpu : gpus)
        if (!isLive(gpu) || (!isLive(domainOf(m_cluster, gpu)) && sharesDomain(m_cluster, gpu, gpus)))
            hosts.insert(m_cluster.gpus[gpu].host);
    return hosts;
}

} // namespace faultmap::literal
