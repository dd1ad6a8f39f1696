#pragma once

#include "model/health/diagnosis/cover.h"

namespace faultmap::triage {

/// What the readings say of every cable, for one kind of trouble.
class CableSurvey {
public:
    /// `isSeen` says whether the readings would have shown that trouble on a cable.
    CableSurvey(const Casebook& book, const FindingIndices& findings, std::function<bool(CableId)> isSeen);

    /// Empty if it has none.
    std::span<const FindingIndex> findingsOn(CableId cable) const;
    bool isWell(CableId cable) const { return findingsOn(cable).empty() && m_isSeen(cable); }

    /// Adds the cables to the suspect's case. False if one of them is well.
    bool hear(Suspect& suspect, std::vector<CableId> cables) const;
    /// Trouble with just one neighbour does not say which of two switches is at fault.
    bool spansNeighbours(const Suspect& suspect) const;

    /// Each host's compute NICs.
    void suspectHosts(std::vector<Suspect>& suspects) const;
    /// Each switch's ports towards hosts, its other ports, and all of them.
    void suspectSwitches(std::vector<Suspect>& suspects) const;
    void suspectRails(std::vector<Suspect>& suspects) const;

private:
    void consider(std::vector<Suspect>& suspects, Part part, const std::vector<CableId>& cables) const;

    const Cluster& m_cluster;
    std::function<bool(CableId)> m_isSeen;
    std::unordered_map<CableId, FindingIndices> m_findings;
};

} // namespace faultmap::triage
