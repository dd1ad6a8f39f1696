#include "model/impact/explain/blame.h"

#include "model/cluster/algorithms.h"

namespace faultmap::sim {

Blame::Blame(const Situation& situation, Evidence& evidence, Part workload)
    : m_situation(situation), m_cluster(situation.cluster), m_damage(situation.damage()), m_evidence(evidence),
      m_workload(workload)
{
    evidence.newSearch();
}

void Blame::add(FaultId fault)
{
    if (fault && !m_faults.contains(fault))
        m_faults[fault] = m_evidence.partsConcerning(fault, m_workload);
}

void Blame::add(Part part)
{
    if (!part || !m_evidence.firstVisit(part))
        return;
    const double health = m_damage.health(part);
    if (health >= 1)
        return;
    for (const Strike& strike : m_evidence.faultsOn(part))
        m_faults[strike.fault].push_back(strike.named);
    addDependencies(part);
    if (!isWorthNaming(part))
        return;
    if (health <= 0) {
        m_dead.push_back(part);
    } else {
        m_degraded.parts.push_back(part);
        m_degraded.health = std::min(m_degraded.health, health);
    }
}

void Blame::addEndpoint(Part device)
{
    add(device);
    for (const CableId cable : m_cluster.cablesAt(device))
        if (m_cluster.cables[cable].transit)
            add(cable);
    if (const NicId nic = device.as<NicId>(); nic && m_damage.isUnlinked(nic) && !m_damage.isDead(nic))
        m_unlinked.push_back(nic);
}

void Blame::addDependencies(Part part)
{
    switch (part.kind()) {
    case PartKind::Rack:
        if (const RackId rack = part.as<RackId>();
            !m_cluster.racks[rack].feeds.empty() && m_damage.liveFeeds(rack) < m_cluster.racks[rack].needs) {
            m_unpowered.push_back(rack);
            addAll(m_cluster.racks[rack].feeds);
        }
        break;
    case PartKind::Egress:
        add(m_cluster.egresses[part.as<EgressId>()].storage);
        [[fallthrough]];
    case PartKind::Host:
    case PartKind::Switch:
        add(m_cluster.rackOf(part));
        if (m_damage.isDead(part))
            for (const RiskGroup& group : m_cluster.riskGroups)
                if (group.feed && m_damage.isDead(group.feed) && contains(group.members, part))
                    add(group.feed);
        break;
    case PartKind::Gpu:
    case PartKind::Nic:
    case PartKind::Nvlink:
        addHostOf(part);
        break;
    case PartKind::Cable:
        add(m_cluster.cables[part.as<CableId>()].from.device);
        add(m_cluster.cables[part.as<CableId>()].to.device);
        break;
    default:
        break;
    }
}

void Blame::addHostOf(Part part)
{
    const HostId host = m_cluster.hostOf(part);
    add(host);
    if (part.kind() != PartKind::Gpu || m_damage.isDead(host) || !m_damage.lostFrontend(host))
        return;
    m_withoutFrontend.push_back(host);
    for (const NicId nic : m_cluster.hosts[host].nics)
        if (m_cluster.nics[nic].role == NicRole::Frontend)
            addAll(m_cluster.cablesAt(nic));
}

/// What a fault names is said already, and what is inside a harmed device goes without saying.
bool Blame::isWorthNaming(Part part) const
{
    if (m_evidence.isNamed(part))
        return false;
    if (!m_evidence.faultsOn(part).empty())
        return true;
    switch (part.kind()) {
    case PartKind::Host:
    case PartKind::Switch:
        return true;
    case PartKind::Gpu:
        return m_evidence.isNamed(m_cluster.hostOf(part));
    case PartKind::Egress:
        return m_damage.health(part) < m_damage.health(m_cluster.egresses[part.as<EgressId>()].storage);
    default:
        return false;
    }
}

void Blame::addDistantFaults()
{
    if (m_newcomers.empty() || m_faults.size() == m_situation.faults.size())
        return;
    Blame distant(m_situation, m_evidence, m_workload);
    for (const std::span<const PhaseId> phases : m_newcomers)
        for (const PhaseId phase : phases)
            distant.addAll(m_evidence.of(phase).crossed);
    m_faults.merge(distant.m_faults);
}

std::vector<Cause> Blame::causes() &&
{
    addDistantFaults();
    std::vector<Cause> chain;
    chain.reserve(m_faults.size());
    for (auto& [id, parts] : m_faults) {
        const Fault& fault = m_situation.faults[id.index()];
        sortUnique(parts);
        chain.emplace_back(cause::FaultInForce{{std::move(parts), fault.effect, fault.origin}});
    }
    sortUnique(m_unpowered);
    sortUnique(m_dead);
    sortUnique(m_degraded.parts);
    sortUnique(m_withoutFrontend);
    sortUnique(m_unlinked);
    if (!m_unpowered.empty())
        chain.emplace_back(cause::RacksUnpowered{std::move(m_unpowered)});
    if (!m_dead.empty())
        chain.emplace_back(cause::PartsDead{std::move(m_dead)});
    if (!m_degraded.parts.empty())
        chain.emplace_back(std::move(m_degraded));
    if (!m_withoutFrontend.empty())
        chain.emplace_back(cause::FrontendLost{std::move(m_withoutFrontend)});
    if (!m_unlinked.empty())
        chain.emplace_back(cause::NicsUnlinked{std::move(m_unlinked)});
    return chain;
}

} // namespace faultmap::sim
