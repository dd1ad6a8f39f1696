#include "widgets/diagrams/shading.h"

#include "model/health/assessment.h"

namespace faultmap {

void Shading::noteFindings(const Assessment& assessment)
{
    for (const Finding& finding : assessment.findings) {
        if (const auto cable = finding.component.as<CableId>())
            m_cablesAtFault.push_back(cable);
        if (showsHealth())
            m_found[finding.component] = std::max(m_found[finding.component], finding.severity);
    }
    // A NIC shows what was found at its port; a switch has too many ports for that, so the cable must.
    const auto speaksForItself = [&](Part end) { return end.kind() == PartKind::Nic || m_impact.health[end] <= 0; };
    for (const CableId id : showsHealth() ? m_cluster.cables.ids() : IdRange<CableId>())
        if (const Cable& cable = m_cluster.cables[id]; assessment.condition[id] >= Condition::Warning &&
                                                       !speaksForItself(cable.from.device) &&
                                                       !speaksForItself(cable.to.device))
            m_cablesAtFault.push_back(id);
}

Look Shading::healthOf(Part part) const
{
    return lookOf(m_scene.assessment ? m_scene.assessment->condition[part] : Condition::Unknown);
}

/// Paper if no finding names it.
Look Shading::foundAt(Part part) const
{
    const auto found = m_found.find(part);
    return found == m_found.end() ? Look{Tint::Paper} : lookOf(found->second);
}

/// Unknown ranks above healthy, so several cables have passed only if each has.
Look Shading::healthOfCables(std::span<const CableId> cables) const
{
    Look worst = cables.empty() ? looks::unknown : looks::healthy;
    for (const CableId cable : cables)
        worst = std::max(worst, healthOf(cable));
    return worst;
}

Look Shading::healthOfHardware(Part part) const
{
    const Look own = healthOf(part);
    switch (part.kind()) {
    case PartKind::Nic:
        return m_cluster.isCabled(part.as<NicId>()) ? own : foundAt(part);
    case PartKind::Gpu:
    case PartKind::Nvlink:
    case PartKind::Switch:
    case PartKind::Cable:
        return own;
    case PartKind::Host: // Its GPUs and NICs show their own trouble.
        return own.isTrouble() ? foundAt(part) : own;
    case PartKind::Egress: {
        const Look links = healthOfCables(m_cluster.cablesAt(part));
        return own == looks::unknown ? links : links.isTrouble() ? std::max(own, links) : own;
    }
    case PartKind::Storage: {
        const std::vector<EgressId>& egresses = m_cluster.storage[part.as<StorageId>()].egresses;
        Look worst = egresses.empty() ? own : foundAt(part);
        for (const EgressId egress : egresses)
            worst = std::max(worst, healthOfHardware(egress));
        return worst;
    }
    default:
        return foundAt(part);
    }
}

/// Work has passed if its own readings have, or those of all its GPUs.
Look Shading::healthOfWork(Part workload) const
{
    const Look own = healthOf(workload);
    Look inside = lookOfWorkload(m_cluster, m_impact, workload);
    if (const auto service = workload.as<ServiceId>()) {
        for (const ReplicaId replica : m_cluster.services[service].replicas)
            inside = std::max(inside, healthOfWork(replica));
    } else {
        for (const GpuId gpu : m_cluster.gpusOf(workload))
            inside = std::max(inside, ofGpuWithNics(gpu).inTile());
    }
    if (own.isTrouble() || inside.isTrouble())
        return std::max(own, inside);
    return own == looks::healthy || inside == looks::healthy ? looks::healthy : looks::unknown;
}

} // namespace faultmap
