#pragma once

#include "model/cluster/cluster.h"

#include <set>

/// docs/model.md as code: flow by flow, with nothing reused between questions. It shares only the Cluster value with
/// the engine, and is there to be compared with it.
namespace faultmap::literal {

inline bool exceeds(double value, double limit)
{
    return value > limit + tolerance;
}

/// The parts that a fault names, with each rail and risk group replaced by its members.
std::set<Part> targetsOf(const Cluster& cluster, const Fault& fault);

std::vector<CableId> transitCablesAt(const Cluster& cluster, Part device);

/// The health of every component and replica under some faults.
class Health {
public:
    Health(const Cluster& cluster, const Faults& faults);

    double of(Part part) const { return m_health[part]; }
    bool isLive(Part part) const { return of(part) > 0; }
    std::vector<CableId> liveCablesAt(Part device) const;
    bool isLinked(Part device) const { return !liveCablesAt(device).empty(); }
    int liveFeedsOf(RackId rack) const;
    /// A cable's speed x health, in bits a second.
    double speedOf(CableId cable) const { return m_cluster.cables[cable].speed.bitsPerSecond() * of(cable); }
    /// The share of a storage system that is left, whoever asks.
    double left(StorageId storage) const;

    double worstOf(const std::vector<GpuId>& gpus) const;
    /// Of the NVLink domains that hold two or more of these GPUs.
    double worstNvlinkOf(const std::vector<GpuId>& gpus) const;
    /// The hosts where one of these GPUs is dead, or is in a dead NVLink domain that holds two or more of them.
    std::set<HostId> brokenHostsOf(const std::vector<GpuId>& gpus) const;

private:
    void limit(Part part, double health) { m_health[part] = std::min(m_health[part], health); }
    void applyOwn(const Fault& fault);
    void inherit();
    bool hasLostFrontend(HostId host) const;

    const Cluster& m_cluster;
    PartMap<double> m_health;
};

} // namespace faultmap::literal
