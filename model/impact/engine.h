#pragma once

#include "model/impact/impact.h"

namespace faultmap {

/// The impact model for one cluster. Routes once when made; each question then re-routes only what its faults touch.
/// Any number of threads may ask at once.
class Engine {
public:
    /// Refuses a cluster whose workloads have more flows than can be held.
    static Parsed<std::shared_ptr<const Engine>> create(SharedCluster cluster);
    ~Engine();

    const Cluster& cluster() const;

    Impact evaluate(const Faults& faults) const;

    /// The totals and states of `evaluate`, at a cost that depends on what the faults touch and not on the cluster.
    struct Summary {
        Totals totals;
        /// Those that are not ok, ascending; without recovery, phases or causes.
        std::vector<std::pair<JobId, JobOutcome>> jobs;
        std::vector<std::pair<ServiceId, ServiceOutcome>> services;
    };
    Summary summarize(const Faults& faults) const;

    /// For each part, one whose failure on top of these faults is proven to have the same summary, but for rounding.
    /// It may be of another kind, and it is its own representative.
    PartMap<Part> representatives(const Faults& inForce) const;

    /// The switches that traffic between these GPUs crosses under the faults, on any shortest path.
    struct Hop {
        GpuId from;
        GpuId to;
        NicId fromNic; ///< None if the two share an NVLink domain, or are cut off from each other.
        NicId toNic;
        bool cut = false;
        std::vector<SwitchId> switches; ///< Ascending.
    };
    std::vector<Hop> trace(const Faults& faults, std::span<const std::pair<GpuId, GpuId>> pairs) const;

private:
    struct Parts;
    explicit Engine(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> m_parts;
};

} // namespace faultmap
