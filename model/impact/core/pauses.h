#pragma once

#include "model/impact/core/rerouting.h"

namespace faultmap::sim {

/// A place in the list of faults being evaluated.
using FaultId = Id<struct FaultTag>;

struct Paused {
    LinkId link;
    int priority = 0;
    double share = 1;
    LinkId feeds; ///< The paused link that it leads to; none at the origin.
    FaultId fault;

    bool stopped() const { return share >= 1 - tolerance; }
};

/// The links that PFC pause holds up, at its origins and wherever it has climbed to.
class Pauses {
public:
    explicit Pauses(const Baseline& baseline) : m_baseline(baseline), m_places(baseline.network.links().size()) {}

    void update(const Faults& faults, const Damage& damage, const Rerouting& rerouting);

    /// Each link once for a priority, with its largest share, and after the link that it feeds.
    const std::vector<Paused>& all() const { return m_paused; }
    const Paused* find(LinkId link, int priority) const;
    std::size_t linksPausedBy(FaultId fault) const { return m_counts[fault]; }
    bool isPaused(LinkId link) const { return !m_paused.empty() && m_places.contains(link); }
    /// Whether the two are paused at the same priorities, as much, and by the same faults.
    bool alikeOn(LinkId a, LinkId b) const;
    /// Whether the links of each class are all paused alike.
    bool keepClasses() const;
    /// The share of the link's capacity that a priority has.
    double shareLeft(LinkId link, int priority) const
    {
        const Paused* paused = find(link, priority);
        return paused ? 1 - paused->share : 1;
    }

private:
    const Baseline& m_baseline;
    std::vector<Paused> m_paused;
    IdVector<FaultId, std::size_t> m_counts;
    SparseMap<LinkId, std::array<Id<Paused>, priorityCount>> m_places;
};

} // namespace faultmap::sim
