#pragma once

#include "model/impact/core/phase_effects.h"

namespace faultmap::sim {

/// An outage that never ends, in seconds.
inline constexpr double forever = std::numeric_limits<double>::infinity();

/// What flaps cost a job or a replica. Times are in seconds.
struct FlapEffect {
    double outage = 0;
    double dataStall = 0;
    bool reconverges = false;
    bool changesNics = false;
    std::vector<FaultId> faults;
};

/// Judges each flap as if its parts were dead beside the other faults.
class Flaps {
public:
    explicit Flaps(const Baseline& baseline) : m_baseline(baseline), m_effects(workerCount(baseline.cluster)) {}

    void update(const Faults& faults, const Aftermath& now, const LinkLoads& loads);

    const SparseMap<WorkerId, FlapEffect>& touched() const { return m_effects; }
    const FlapEffect& effectOn(Part workload) const;

private:
    FlapEffect& blame(Part workload, FaultId fault, double outage);
    void judgeHardware(FaultId fault, double length, const Aftermath& now);
    void judgeFlows(FaultId fault, double length, const Aftermath& now, const LinkLoads& loads);

    const Baseline& m_baseline;
    std::unique_ptr<Aftermath> m_during; ///< Made for the first flap.
    SparseMap<WorkerId, FlapEffect> m_effects;
};

/// Only jobs can have it.
inline bool hasNicFailover(const Cluster& cluster, Part workload)
{
    const JobId job = workload.as<JobId>();
    return job && cluster.jobs[job].nicFailover;
}

} // namespace faultmap::sim
