#pragma once

#include "model/impact/core/router.h"
#include "model/impact/engine.h"

namespace faultmap::sim {

class Baseline;

/// Finds the way between single GPUs without re-routing any workload, and keeps its routes for as long as the faults
/// stay the same. For one thread at a time.
class Tracer {
public:
    explicit Tracer(const Baseline& baseline);

    void update(const Faults& faults);
    Engine::Hop trace(GpuId from, GpuId to);

private:
    std::vector<SwitchId> switchesOn(const Path& path);

    const Network& m_network;
    Faults m_faults;
    Damage m_damage;
    Router m_router;
    std::unordered_map<RouteId, std::vector<SwitchId>> m_middles; ///< Ascending.
};

} // namespace faultmap::sim
