#pragma once

#include "model/impact/core/aftermath.h"
#include "model/impact/core/link_loads.h"
#include "model/impact/core/pauses.h"

namespace faultmap::sim {

/// The largest of some values, and where it came from.
template <class Source>
struct Worst {
    double value = 0;
    Source source;

    void raise(double other, Source otherSource)
    {
        if (other > value + tolerance)
            *this = {other, otherSource};
    }
};

struct Blockage {
    LinkId link;
    FaultId fault;
};

/// What the faults do to one phase.
struct PhaseEffect {
    // Only links whose use may have risen count here: no other can raise a ratio.
    Worst<LinkId> use;
    Worst<LinkId> useAlone;
    Worst<NvlinkId> nvlinkSlowness{1};
    Worst<FaultId> jitter{1};
    Worst<FaultId> lossPenalty;
    std::vector<Blockage> blockages; ///< One for each fault that makes flows stuck.
    std::size_t cutFlows = 0;        ///< Beyond those that are cut when healthy.
    bool changedNics = false;
    bool lostCable = false; ///< One that it used when healthy.
    bool longer = false;
};

/// Works out the effect on each phase that the faults touch.
class PhaseEffects {
public:
    PhaseEffects(const Baseline& baseline, const Aftermath& aftermath, const LinkLoads& loads, const Pauses& pauses);

    void update(const Faults& faults);

    const SparseMap<PhaseId, PhaseEffect>& touched() const { return m_effects; }
    const PhaseEffect& operator[](PhaseId phase) const;
    bool isStuck(PhaseId phase) const;
    /// The part of the ratio that is due to links, and the link.
    Worst<LinkId> linkRatio(PhaseId id) const;
    double ratio(PhaseId phase) const;
    /// Whether a flow of this priority is stuck on the link, by pause or loss.
    bool blocks(LinkId link, int priority) const;

private:
    void noteRerouting();
    void noteUse(LinkId link, double rise);
    void noteNvlinks();
    void notePackets(const Fault& fault, FaultId id);
    void block(PhaseId phase, Blockage blockage);
    std::vector<LinkId> liveLinksOf(const Fault& fault) const;

    const Baseline& m_baseline;
    const Aftermath& m_aftermath;
    const LinkLoads& m_loads;
    const Pauses& m_pauses;
    SparseMap<PhaseId, PhaseEffect> m_effects;
    SparseSet<LinkId> m_dropping;
};

} // namespace faultmap::sim
