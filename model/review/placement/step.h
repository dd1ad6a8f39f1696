#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/hosts_under.h"

namespace faultmap::placing {

/// Yearly losses in three currencies, which are never traded against each other.
struct Risk {
    enum Measure : std::uint8_t { GpuHours, Requests, UnpricedStops };
    std::array<double, 3> amounts{};

    void add(const Risk& other, double times);
    /// The sum of its amounts, each as a share of the whole's.
    double shareOf(const Risk& whole) const;
};

/// A violation that depends on placement, known by what stays the same when work moves.
struct Flaw {
    Rule rule{};
    Part workload; ///< A job or a service.
    ReplicaRole pool{};

    auto operator<=>(const Flaw&) const = default;
};

/// A reason to move something: a flaw, or else a hazard to get away from.
struct Aim {
    Part workload; ///< A job or a service.
    std::optional<Flaw> flaw;
    Part hazard;
    std::size_t hazardPlace = 0;
    Risk leastGain; ///< Less than this is not worth a move.
};

/// One change of placement that makes sense by itself.
struct Step {
    Aim aim;
    std::vector<std::pair<GpuId, GpuId>> moves;    ///< From and to, ascending: the work on the one goes to the other.
    Part only;                                     ///< If set, the one job or replica that moves.
    std::vector<std::pair<HostId, HostId>> spares; ///< A spare, and the host that takes its place.
    std::vector<HostId> hosts;                     ///< All that it touches; ascending.
    Risk estimate;                                 ///< Of the change in risk.
    double upheaval = 0;                           ///< What moving costs, on the scale of a share of all risk.

    bool carries(Part unit) const { return !only || only == unit; }
    GpuId destinationOf(GpuId gpu) const;
};

/// A unit is what is placed: a job or a replica.
const std::vector<GpuId>& gpusOfUnit(const Cluster& cluster, Part unit);
/// The job itself, or the replica's service.
Part workloadOfUnit(const Cluster& cluster, Part unit);
/// The units that the step moves, ascending.
std::vector<Part> unitsMovedBy(const Cluster& cluster, const Step& step);

SharedCluster afterSteps(const Cluster& cluster, std::span<const Step> steps);

} // namespace faultmap::placing
