#pragma once

#include "model/impact/core/network.h"

namespace faultmap::sim {

/// The health that `fail` and `degrade` leave every part and link with. Holds only what is below full health.
class Damage {
public:
    using HealthByIndex = SparseMap<Id<Part>, double>;

    explicit Damage(const Network& network);

    /// Starts again from a healthy cluster.
    void apply(const Faults& faults);

    double health(Part part) const { return harmed(part.kind()).valueOr(Id<Part>(part.index()), 1.0); }
    bool isDead(Part part) const { return health(part) <= 0; }
    const HealthByIndex& harmed(PartKind kind) const { return m_health[static_cast<std::size_t>(kind)]; }

    const LinkState& link(LinkId id) const { return m_links.valueOr(id, m_network.healthy(id)); }
    const SparseMap<LinkId, LinkState>& changedLinks() const { return m_links; }
    /// The NICs and egresses at changed links.
    const SparseSet<NodeId>& changedEndpoints() const { return m_endpoints; }
    bool isLinked(NodeId endpoint) const;
    /// Cabled, with no live cable.
    bool isUnlinked(Part device) const;
    const std::vector<NicId>& unlinkedNics() const { return m_unlinkedNics; }

    int liveFeeds(RackId rack) const;
    bool lostFrontend(HostId host) const;
    /// Its cables' speed x health over its speed.
    double nicHealth(NicId nic) const;
    double storageLeft(StorageId storage) const { return m_storageLeft.valueOr(storage, 1.0); }
    const SparseMap<StorageId, double>& reducedStorage() const { return m_storageLeft; }

private:
    void lower(Part part, double value);
    void lowerDependants(Part part, double value);
    void updateLinks();
    void updateEndpoint(Part device);
    void updateStorage(StorageId storage);

    const Network& m_network;
    const Cluster& m_cluster;
    std::array<HealthByIndex, partKindCount> m_health;
    SparseMap<LinkId, LinkState> m_links;
    SparseSet<NodeId> m_endpoints;
    std::vector<NicId> m_unlinkedNics;
    SparseMap<StorageId, double> m_storageLeft;
};

} // namespace faultmap::sim
