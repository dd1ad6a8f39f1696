#pragma once

#include "tests/reference/literal_flows.h"

namespace faultmap::literal {

/// The cluster and all its traffic under one set of faults, with every flap over.
class World {
public:
    World(const Cluster& cluster, const Faults& faults);

    const Health& health() const { return m_now.health(); }
    const std::vector<Phase>& phases() const { return m_phases; }
    /// Null if the workload has no such phase.
    const Phase* phaseOf(Part workload, Traffic traffic) const;
    double storageLeft(const Gpus& gpus, StorageId storage) const;

    enum class Others : std::uint8_t { Collide, LeftOut };
    double stretchOf(const Phase& phase, Others others = Others::Collide) const;
    bool isStuck(const Phase& phase, const Flow& flow) const;
    bool hasStuckFlow(const Phase& phase) const;
    /// 1 + share x (times - 1).
    double jitterOf(const Phase& phase) const;
    double lossPenaltyOf(const Phase& phase) const;

    /// The largest share for which each link is paused, by priority.
    const std::map<std::pair<int, Link>, double>& pauses() const { return m_pauses; }

private:
    void spreadPause(const Pause& pause, const std::set<Part>& senders);
    double pausedShare(int priority, Link link) const;
    /// The effects of one kind on what a flow crosses.
    template <class Kind>
    std::vector<Kind> effectsOn(const Flow& flow) const;

    const Cluster& m_cluster;
    Faults m_faults;
    Network m_healthy;
    Network m_now;
    std::vector<Phase> m_phases;
    std::map<std::pair<int, Link>, double> m_pauses;
};

} // namespace faultmap::literal
