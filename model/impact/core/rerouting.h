#pragma once

#include "model/impact/core/baseline.h"

namespace faultmap::sim {

/// Where a flow goes now.
struct Placement {
    Path path;
    double rate = 0;
    bool cut = false; ///< A read without a path is not cut while its host has others.
};

/// The flows that damage has touched: whole bundles on another route, and single flows placed afresh.
class Rerouting {
public:
    Rerouting(const Baseline& baseline, const Damage& damage);

    /// Call whenever the damage has changed.
    void update();

    Router& router() { return m_router; }
    const SparseMap<FlowId, Placement>& placed() const { return m_placed; }
    const SparseMap<BundleId, const Route*>& rerouted() const { return m_rerouted; }
    /// The hosts that reached a storage system when healthy, and no longer do.
    const std::vector<AccessId>& outOfReach() const { return m_outOfReach; }

    /// The flow between its healthy endpoints, on its bundle's present route.
    Path bundledPath(FlowId flow) const;
    Path pathOf(FlowId flow) const;

private:
    void reroute(BundleId bundle);
    void place(FlowId id);
    void respread(const Access& access);

    const Baseline& m_baseline;
    const Damage& m_damage;
    Router m_router;
    SparseMap<FlowId, Placement> m_placed;
    SparseMap<BundleId, const Route*> m_rerouted;
    std::vector<AccessId> m_outOfReach;
};

} // namespace faultmap::sim
