#include "widgets/diagrams/shading.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/domains/sharing.h"
#include "model/wording/health_story.h"
#include "model/wording/impact_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/colour_scales.h"

#include <cmath>

namespace faultmap {
namespace {

/// Jobs, then services, counted together.
std::size_t workloadNumber(const Cluster& cluster, Part workload)
{
    if (const auto replica = workload.as<ReplicaId>())
        workload = cluster.replicas[replica].service;
    return workload.index() + (workload.kind() == PartKind::Job ? 0 : cluster.jobs.size());
}

} // namespace

Look lookOf(Harm harm)
{
    return std::array{looks::running, looks::atRisk, looks::slowed, looks::stopped}[static_cast<std::size_t>(harm)];
}

Look lookOfWorkload(const Cluster& cluster, const Impact& impact, Part workload)
{
    if (const auto job = workload.as<JobId>())
        return lookOf(harmOf(impact.jobs[job].state));
    if (const auto service = workload.as<ServiceId>())
        return lookOf(harmOf(impact.services[service].state));
    if (const auto replica = workload.as<ReplicaId>()) {
        const ReplicaState state = impact.replicas[replica].state;
        if (state != ReplicaState::Ok)
            return state == ReplicaState::Slower ? looks::slowed : looks::stopped;
        return impact.services[cluster.replicas[replica].service].state == ServiceState::Ok ? looks::running
                                                                                            : looks::atRisk;
    }
    Look worst = looks::running;
    for (const Part owned : allWorkloads(cluster))
        if (Part(cluster.tenantOf(owned)) == workload)
            worst = std::max(worst, lookOfWorkload(cluster, impact, owned));
    return worst;
}

Look lookOf(Condition condition)
{
    constexpr std::array byCondition{looks::unknown, looks::healthy, looks::atRisk, looks::warning, looks::critical};
    return byCondition[static_cast<std::size_t>(condition)];
}

Look lookOfUse(double use)
{
    if (use > 1.001)
        return looks::slowed;
    return scales::heat(use <= 0 ? 0 : static_cast<int>(std::ceil(use * (heatLevels - 1) - 1e-3)));
}

Shading::Shading(const Scene& scene) : m_scene(scene), m_cluster(scene.cluster()), m_impact(*scene.impact)
{
    for (const Fault& fault : m_impact.faults) {
        for (const Part part : expandGroups(m_cluster, fault.parts))
            if (const auto cable = part.as<CableId>())
                m_cablesAtFault.push_back(cable);
        const bool staysUp = fault.kind() != FaultKind::Fail && fault.kind() != FaultKind::Degrade;
        const Look look = staysUp                           ? looks::faultyButUp
                          : fault.kind() == FaultKind::Fail ? looks::dead
                                                            : looks::degraded;
        for (const Part part : fault.parts)
            if (part.kind() == PartKind::Rail || part.kind() == PartKind::RiskGroup)
                m_namedLooks[part] = look;
        if (staysUp)
            for (const Part part : expandGroups(m_cluster, fault.parts))
                m_namedLooks[part] = look;
    }
    if (scene.assessment) {
        noteFindings(*scene.assessment);
        m_metricLow = std::numeric_limits<double>::max();
        m_metricHigh = std::numeric_limits<double>::lowest();
        if (scene.colouring.by == ColourBy::Metric) {
            for (const Part part : scene.assessment->partsWithReadings()) {
                if (const auto value = scene.assessment->latest(part, scene.colouring.metric)) {
                    m_metricLow = std::min(m_metricLow, *value);
                    m_metricHigh = std::max(m_metricHigh, *value);
                }
            }
        }
    }
    sortUnique(m_cablesAtFault);
    if (scene.sweep && scene.colouring.by == ColourBy::BlastRadius) {
        const BlastScale& scale = m_blastScale.emplace(*scene.sweep);
        for (const SweepOutcome& outcome : scene.sweep->outcomes)
            m_blastLooks.add(scales::blast(scale.levelOf(outcome)));
    }
}

bool Shading::isAtFault(CableId cable) const
{
    return std::binary_search(m_cablesAtFault.begin(), m_cablesAtFault.end(), cable);
}

/// Paper if it has none.
Look Shading::faultOf(Part part) const
{
    if (isComponent(part.kind()) || part.kind() == PartKind::Replica)
        if (const float health = m_impact.health[part]; health < 1)
            return health > 0 ? looks::degraded : looks::dead;
    if (!m_namedLooks.empty())
        if (const auto found = m_namedLooks.find(part); found != m_namedLooks.end())
            return found->second;
    if (const auto nic = part.as<NicId>())
        if (std::binary_search(m_impact.unlinkedNics.begin(), m_impact.unlinkedNics.end(), nic))
            return looks::unlinked;
    return {Tint::Paper};
}

Look Shading::workOn(GpuId gpu) const
{
    Look worst = looks::idle;
    for (const Part workload : m_cluster.workloadsOn(gpu))
        worst = std::max(worst, lookOfWorkload(m_cluster, m_impact, workload));
    return worst;
}

Look Shading::plainLookOf(Part part) const
{
    if (const auto gpu = part.as<GpuId>())
        return m_scene.colouring.by == ColourBy::Impact ? workOn(gpu) : looks::idle;
    if (const auto nic = part.as<NicId>(); nic && !m_cluster.isCabled(nic))
        return looks::absent;
    if (part.kind() == PartKind::Cable)
        return {Tint::Wire};
    if (isComponent(part.kind()) || part.kind() == PartKind::Priority)
        return {Tint::Device};
    return lookOfWorkload(m_cluster, m_impact, part);
}

Look Shading::ofWork(Part workload) const
{
    return showsHealth() ? healthOfWork(workload) : lookOfWorkload(m_cluster, m_impact, workload);
}

Look Shading::ofGpuWithNics(GpuId gpu) const
{
    Look worst = of(gpu);
    if (m_scene.colouring.by == ColourBy::Health)
        for (const NicId nic : m_cluster.nicsOf(gpu))
            worst = std::max(worst, ofCell(gpu, nic).first);
    return worst;
}

Look Shading::metricOf(Part part) const
{
    const auto value = m_scene.assessment ? m_scene.assessment->latest(part, m_scene.colouring.metric) : std::nullopt;
    if (!value)
        return looks::unknown;
    const double range = m_metricHigh - m_metricLow;
    return scales::heat(range > 0 ? static_cast<int>((*value - m_metricLow) / range * heatLevels) : heatLevels / 2);
}

Look Shading::blastOf(Part part) const
{
    // With no work known, "no harm" would only mean that nobody has said what runs here.
    const bool known = m_scene.sweep && m_scene.sweep->outcomeByPart[part] && listsWork(m_cluster);
    return known ? m_blastLooks[m_scene.sweep->outcomeByPart[part]] : looks::unknown;
}

/// Paper where the colouring has nothing to say of this part.
Look Shading::colourOf(Part part) const
{
    constexpr Look nothing{Tint::Paper};
    const auto gpu = part.as<GpuId>();
    const auto nic = part.as<NicId>();
    const auto cable = part.as<CableId>();
    const bool measured = gpu || (nic && m_cluster.isCabled(nic));
    const Part workload = gpu ? (m_cluster.workloadsOn(gpu).empty() ? Part() : m_cluster.workloadsOn(gpu).front())
                          : part.kind() >= PartKind::Service && part.kind() <= PartKind::Job ? part
                                                                                             : Part();
    switch (m_scene.colouring.by) {
    case ColourBy::Impact:
        return nothing;
    case ColourBy::Health:
        if (workload && !gpu)
            return healthOfWork(workload);
        return healthOfHardware(part);
    case ColourBy::BlastRadius:
        return isComponent(part.kind()) ? blastOf(part) : nothing;
    case ColourBy::Metric:
        return measured ? metricOf(part) : nothing;
    case ColourBy::Tenant:
        return m_cluster.tenantOf(workload) ? scales::category(m_cluster.tenantOf(workload).index())
               : workload                   ? looks::running
                                            : nothing;
    case ColourBy::Job:
        return workload ? scales::category(workloadNumber(m_cluster, workload)) : nothing;
    case ColourBy::Rail:
    case ColourBy::LinkUse:
        break;
    }
    if (gpu) {
        Look highest = nothing;
        for (const NicId owned : m_cluster.nicsOf(gpu))
            highest = std::max(highest, colourOf(owned));
        return highest;
    }
    if (m_scene.colouring.by == ColourBy::Rail)
        return nic && m_cluster.nics[nic].rail ? scales::category(m_cluster.nics[nic].rail.index()) : nothing;
    if (cable)
        return lookOfUse(m_impact.cableUse[cable]);
    return measured ? ofBundle(m_cluster.cablesAt(nic)) : nothing;
}

Look Shading::of(Part part) const
{
    const Look fault = faultOf(part);
    const Look colour = colourOf(part);
    // Counters say what was seen; the fault that was inferred from them must not hide that.
    if (m_scene.colouring.by == ColourBy::Health && colour.isCulprit())
        return colour;
    if (fault.isTrouble())
        return fault;
    return colour.tint == Tint::Paper ? plainLookOf(part) : colour;
}

Look Shading::ofBundle(std::span<const CableId> cables) const
{
    std::size_t dead = 0;

    float use = 0;
    Look own{Tint::Paper};
    for (const CableId cable : cables) {
        const float health = m_impact.health[cable];
        dead += health <= 0 ? 1 : 0;

        use = std::max(use, m_impact.cableUse[cable]);
        if (!m_cablesAtFault.empty() && isAtFault(cable))
            own = std::max(own, of(cable));
    }
    if (dead == cables.size())
        return looks::dead;
    if (m_scene.colouring.by == ColourBy::LinkUse)
        return lookOfUse(use);
    if (m_scene.colouring.by == ColourBy::BlastRadius && !own.isCulprit()) {
        for (const CableId cable : cables)
            own = std::max(own, blastOf(cable));
        return own;
    }
    if (own.isCulprit())
        return own == looks::dead ? looks::degraded : own;
    const Look quiet = showsHealth() ? healthOfCables(cables) : Look{Tint::Bundle};
    return use > 1.001 ? std::max(quiet, looks::atRisk) : quiet;
}

std::pair<Look, Part> Shading::ofAdapter(Part adapter) const
{
    std::pair worst(of(adapter), adapter);
    if (!m_cablesAtFault.empty())
        for (const CableId cable : m_cluster.cablesAt(adapter))
            if (isAtFault(cable) && (of(cable) > worst.first || worst.first == looks::unlinked))
                worst = {of(cable), cable};
    return worst;
}

std::pair<Look, Part> Shading::ofCell(GpuId gpu, NicId nic) const
{
    const std::pair<Look, Part> ofGpu(of(gpu), gpu);
    const ColourBy by = m_scene.colouring.by;
    if (!nic || by == ColourBy::Impact || by == ColourBy::Tenant || by == ColourBy::Job ||
        by == ColourBy::BlastRadius || ofGpu.first == looks::dead)
        return ofGpu;
    const auto ofNic = ofAdapter(nic);
    if (by == ColourBy::Health)
        return ofNic.first.isTrouble() && ofNic.first > ofGpu.first ? ofNic : ofGpu;
    const bool nicSays = by == ColourBy::Metric ? ofGpu.first == looks::unknown : !ofGpu.first.isCulprit();
    return nicSays && ofNic.first != looks::unknown ? ofNic : ofGpu;
}

} // namespace faultmap
