#include "model/impact/core/damage.h"

#include "model/cluster/fault_spelling.h"

namespace faultmap::sim {

Damage::Damage(const Network& network)
    : m_network(network), m_cluster(network.cluster()), m_links(network.links().size()),
      m_endpoints(network.nodeCount()), m_storageLeft(m_cluster.storage.size())
{
    for (std::size_t kind = 0; kind < partKindCount; ++kind)
        m_health[kind] = HealthByIndex(m_cluster.count(static_cast<PartKind>(kind)));
}

void Damage::apply(const Faults& faults)
{
    for (HealthByIndex& ofKind : m_health)
        ofKind.clear();
    m_links.clear();
    m_endpoints.clear();
    m_unlinkedNics.clear();
    m_storageLeft.clear();

    for (const Fault& fault : faults) {
        const auto* degrade = std::get_if<Degrade>(&fault.effect);
        if (!degrade && fault.kind() != FaultKind::Fail)
            continue;
        double worst = 1;
        for (const Part part : expandGroups(m_cluster, fault.parts)) {
            const double value = degrade ? degradedHealth(m_cluster, *degrade, part) : 0;
            lower(part, value);
            worst = std::min(worst, value);
        }
        for (const Part part : fault.parts)
            if (part.kind() == PartKind::Rail || part.kind() == PartKind::RiskGroup)
                lower(part, worst);
    }

    updateLinks();
    for (const NodeId endpoint : m_endpoints)
        updateEndpoint(m_network.deviceAt(endpoint));
    for (const auto& [egress, value] : harmed(PartKind::Egress))
        updateStorage(m_cluster.egresses[EgressId(egress.index())].storage);
    for (const auto& [storage, value] : harmed(PartKind::Storage))
        updateStorage(StorageId(storage.index()));
}

void Damage::lower(Part part, double value)
{
    if (value >= health(part))
        return;
    m_health[static_cast<std::size_t>(part.kind())][Id<Part>(part.index())] = value;
    lowerDependants(part, value);
}

void Damage::lowerDependants(Part part, double value)
{
    const auto lowerAll = [&](const auto& parts) {
        for (const Part dependant : parts)
            lower(dependant, value);
    };
    switch (part.kind()) {
    case PartKind::Feed:
        for (const RackId rack : m_cluster.feeds[part.as<FeedId>()].racks)
            if (liveFeeds(rack) < m_cluster.racks[rack].needs)
                lower(rack, 0);
        for (const RiskGroup& group : m_cluster.riskGroups)
            if (group.feed == part.as<FeedId>() && value <= 0)
                lowerAll(group.members);
        break;
    case PartKind::Rack:
        lowerAll(m_cluster.racks[part.as<RackId>()].contents);
        break;
    case PartKind::Host: {
        const Host& host = m_cluster.hosts[part.as<HostId>()];
        lowerAll(host.gpus);
        lowerAll(host.nics);
        if (host.nvlink && m_cluster.nvlinks[host.nvlink].name.empty())
            lower(host.nvlink, value);
        break;
    }
    case PartKind::Storage:
        lowerAll(m_cluster.storage[part.as<StorageId>()].egresses);
        break;
    case PartKind::Nic:
    case PartKind::Switch:
    case PartKind::Egress:
        lowerAll(m_cluster.cablesAt(part));
        break;
    default:
        break;
    }
}

void Damage::updateLinks()
{
    for (const auto& [cable, value] : harmed(PartKind::Cable)) {
        const LinkId id = m_network.linkOf(CableId(cable.index()));
        if (!id || m_links.contains(id))
            continue;
        const LinkState state = m_network.stateOf(id, [&](CableId member) { return health(member); });
        for (const LinkId direction : {id, m_network.reverse(id)}) {
            m_links[direction] = state;
            if (!m_network.isSwitch(m_network.from(direction)))
                m_endpoints.insert(m_network.from(direction));
        }
    }
}

void Damage::updateEndpoint(Part device)
{
    if (!isUnlinked(device))
        return;
    const NicId nic = device.as<NicId>();
    if (!nic) {
        updateStorage(m_cluster.egresses[device.as<EgressId>()].storage);
        return;
    }
    m_unlinkedNics.push_back(nic);
    const HostId host = m_cluster.nics[nic].host;
    if (m_cluster.nics[nic].role == NicRole::Frontend && lostFrontend(host))
        for (const GpuId gpu : m_cluster.hosts[host].gpus)
            lower(gpu, 0);
}

void Damage::updateStorage(StorageId storage)
{
    if (m_storageLeft.contains(storage))
        return;
    Speed nominal;
    Speed working;
    for (const EgressId egress : m_cluster.storage[storage].egresses) {
        nominal += m_cluster.egresses[egress].speed;
        if (!isUnlinked(egress))
            working += m_cluster.egresses[egress].speed * health(egress);
    }
    m_storageLeft[storage] = nominal > Speed() ? working / nominal : health(storage);
}

bool Damage::isLinked(NodeId endpoint) const
{
    const IdRange<LinkId> links = m_network.linksFrom(endpoint);
    return std::any_of(links.begin(), links.end(), [&](LinkId id) { return link(id).live(); });
}

bool Damage::isUnlinked(Part device) const
{
    const NodeId node = m_network.nodeOf(device);
    return m_endpoints.contains(node) && !isLinked(node);
}

int Damage::liveFeeds(RackId rack) const
{
    return static_cast<int>(
        std::ranges::count_if(m_cluster.racks[rack].feeds, [&](FeedId feed) { return !isDead(feed); }));
}

bool Damage::lostFrontend(HostId host) const
{
    bool hadOne = false;
    for (const NicId nic : m_cluster.hosts[host].nics) {
        if (m_cluster.nics[nic].role != NicRole::Frontend || !m_cluster.isCabled(nic))
            continue;
        if (!isUnlinked(nic))
            return false;
        hadOne = true;
    }
    return hadOne;
}

double Damage::nicHealth(NicId nic) const
{
    if (!m_endpoints.contains(m_network.nodeOf(nic)))
        return 1;
    Speed working;
    for (const CableId cable : m_cluster.cablesAt(nic))
        if (m_cluster.cables[cable].transit)
            working += m_cluster.cables[cable].speed * health(cable);
    return working / m_cluster.nics[nic].speed;
}

} // namespace faultmap::sim
