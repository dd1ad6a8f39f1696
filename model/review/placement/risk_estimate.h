#pragma once

#include "model/review/placement/standing.h"

namespace faultmap::placing {

/// The failures that reach the same hosts in the same way.
struct Hazard {
    Part part; ///< The likeliest of them.
    double perYear = 0;
    bool takesSomeNics = false; ///< The hosts stay up, and only jobs that must restart for a lost NIC suffer.
    std::vector<HostId> hosts;  ///< Ascending.
};

/// What hosts fail together. It depends on the hardware alone.
struct HazardMap {
    explicit HazardMap(const Cluster& cluster);

    std::vector<Hazard> hazards;
    IdVector<HostId, std::vector<std::size_t>> byHost;
};

/// A quick guess at the sweep's risk, from the hazards alone. It only chooses which moves are worth a real sweep.
class RiskEstimate {
public:
    RiskEstimate(const Standing& standing, const HazardMap& map);

    Risk changeBy(const Step& step) const;
    /// The hazards that cost each workload most, the costliest first.
    std::vector<Aim> aims() const;
    /// The least gain for which this job or service is moved.
    Risk leastGainFor(Part workload) const;

private:
    using PerPool = std::array<double, 3>;
    using Exposure = std::pair<std::size_t, Part>; ///< A hazard, and a unit or a service.

    void addCapacity(PerPool& pools, ReplicaId id, double times) const;
    Risk lossOfService(ServiceId id, const PerPool& lost) const;
    bool reaches(const Hazard& hazard, Part unit) const;

    const Standing& m_standing;
    const Cluster& m_cluster;
    const HazardMap& m_map;
    IdVector<ServiceId, char> m_rated;
    IdVector<ServiceId, double> m_serviceGpus;
    IdVector<ServiceId, PerPool> m_capacity;
    IdVector<ServiceId, Risk> m_serviceRisk;
    std::map<Exposure, int> m_gpus;     ///< Of each unit.
    std::map<Exposure, PerPool> m_lost; ///< Of each service.
};

} // namespace faultmap::placing
