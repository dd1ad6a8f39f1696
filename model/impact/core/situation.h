#pragma once

#include "model/impact/core/flaps.h"

namespace faultmap::sim {

/// The state of the cluster under one set of faults, from which workloads are judged. Making one takes time in
/// proportion to the cluster; updating it, only to what the faults touch. For one thread at a time.
struct Situation {
    explicit Situation(const Baseline& healthy)
        : baseline(healthy), cluster(healthy.cluster), demand(healthy.demand), aftermath(healthy), loads(healthy),
          pauses(healthy), phases(healthy, aftermath, loads, pauses), flaps(healthy)
    {
    }

    /// The faults must outlive every use of the result.
    void update(const Faults& inForce);

    const Damage& damage() const { return aftermath.damage(); }
    const Rerouting& rerouting() const { return aftermath.rerouting(); }
    /// How long a job's or a replica's connections carry nothing, in seconds.
    double outageOf(Part workload) const;
    /// The multiple of its load that a service or a replica is offered, and the fault that says so, if any.
    Worst<FaultId> overloadOf(Part workload) const;

    const Baseline& baseline;
    const Cluster& cluster;
    const Demand& demand;
    std::span<const Fault> faults;
    Aftermath aftermath;
    LinkLoads loads;
    Pauses pauses;
    PhaseEffects phases;
    Flaps flaps;
    std::map<Part, Worst<FaultId>> overloads;
};

} // namespace faultmap::sim
