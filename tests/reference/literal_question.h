#pragma once

#include "tests/reference/literal_world.h"

#include <list>

namespace faultmap::literal {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The worlds that one answer compares: the healthy one, the one with the faults, and one during each flap.
struct Question {
    struct DuringFlap {
        double seconds = 0;
        World world;
    };

    Question(const Cluster& subject, Faults asked);

    double ratioOf(Part workload, Traffic traffic) const;
    /// Of a job's dimensions or a replica's own phase, in seconds.
    double outageOf(Part workload, const Gpus& gpus, bool nicFailover) const;

    const Cluster& cluster;
    Faults faults;
    World healthy;
    World now;
    std::list<DuringFlap> flaps;
};

/// The flows of a job's dimensions, or of a replica's own phase.
std::vector<const Flow*> connectionsOf(const World& world, Part workload);

} // namespace faultmap::literal
