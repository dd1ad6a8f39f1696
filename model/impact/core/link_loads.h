#pragma once

#include "model/impact/core/load_batch.h"
#include "model/impact/core/rerouting.h"

namespace faultmap::sim {

/// Each phase's load on each link now, held as changes to the healthy loads.
class LinkLoads {
public:
    struct Changes {
        std::uint32_t newest = noChange;
        double rise = 0; ///< The sum of the increases: the link's total cannot have risen by more.
    };

    explicit LinkLoads(const Baseline& baseline);

    /// `classesHold` says that the faults treat the links of each class alike.
    void update(const Rerouting& rerouting, bool classesHold);

    /// The link whose loads and capacity stand for this one's: the leader of its class while the classes hold.
    LinkId standIn(LinkId link) const { return m_batch.leadersOnly() ? m_baseline.classes.leaderOf(link) : link; }
    /// Calls `visit(link)` for each link that this one stands for.
    template <class Visit>
    void forEachStoodFor(LinkId link, const Visit& visit) const
    {
        if (m_batch.leadersOnly())
            std::ranges::for_each(m_baseline.classes.ledBy(link), visit);
        else
            visit(link);
    }
    /// Only stand-ins.
    const SparseMap<LinkId, Changes>& changedLinks() const { return m_links; }
    /// Whether the two are of one class, and their loads have changed in exactly the same way.
    bool alikeOn(LinkId a, LinkId b) const;
    /// The phases that use the link now, ascending. Valid until the next call.
    std::span<const PhaseLoad> on(LinkId link) const;

private:
    static constexpr std::uint32_t noChange = std::numeric_limits<std::uint32_t>::max();
    struct Change {
        PhaseId phase;
        std::uint32_t earlier = noChange; ///< The same link's change for a lower phase.
        double load = 0;
    };

    void shiftBundle(BundleId id, const Route& route);

    const Baseline& m_baseline;
    LoadBatch m_batch;
    SparseMap<LinkId, Changes> m_links;
    std::vector<Change> m_changes;
    mutable std::vector<PhaseLoad> m_merged;
};

} // namespace faultmap::sim
