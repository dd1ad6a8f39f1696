#pragma once

#include "model/health/diagnosis/diagnosis.h"

namespace faultmap::triage {

using FindingIndex = std::size_t; ///< Into Assessment::findings.
using CauseIndex = std::size_t;
using FindingIndices = std::vector<FindingIndex>;

/// The findings that are still to be explained, and the causes so far. Each rule takes what it can explain.
class Casebook {
public:
    Casebook(const Cluster& ofCluster, const Assessment& ofAssessment);

    const Cluster& cluster;
    const Assessment& assessment;
    std::vector<RootCause> causes;

    const Finding& operator[](FindingIndex index) const { return assessment.findings[index]; }
    bool isOpen(FindingIndex index) const { return !m_explained[index]; }
    /// The open warnings and critical findings that pass the test, worst first.
    FindingIndices open(const std::function<bool(const Finding&)>& test) const;

    /// Starts a cause, or returns the one that the component already is.
    CauseIndex blame(Part component, RootCause::Kind kind, Certainty certainty = Certainty::Clear);
    void addEvidence(CauseIndex cause, FindingIndex finding);
    void addVictim(CauseIndex cause, FindingIndex finding);

    /// Records that the cause takes this part down or slows it, unless another already does.
    void claim(Part part, CauseIndex cause) { m_claims.try_emplace(part, cause); }
    std::optional<CauseIndex> claimOn(Part part) const;
    /// Whether the cause is one that breaks connections.
    bool isFatal(CauseIndex cause) const { return m_fatal[cause]; }

    /// Whether the part has readings that later ones do not leave behind.
    bool isFresh(Part part) const { return m_fresh[part]; }

    /// The cables that a finding about a port speaks for.
    std::vector<CableId> cablesOf(const Finding& finding) const;
    /// What to blame for a finding about a port, whichever end it is from: a NIC with its only cable, else the cable.
    Part siteOf(const Finding& finding) const;
    /// The switches at a cable's ends, or that a NIC is cabled to; for a switch, itself.
    std::vector<SwitchId> switchesBy(Part part) const;
    /// The jobs and services that use a part, ascending.
    const std::vector<Part>& usersOf(Part part);

private:
    std::vector<Part> findUsers(Part part);

    std::vector<bool> m_explained;
    std::vector<bool> m_fatal;
    PartMap<bool> m_fresh;
    std::unordered_map<Part, CauseIndex> m_blamed;
    std::unordered_map<Part, CauseIndex> m_claims;
    std::unordered_map<Part, std::vector<Part>> m_users;
};

/// The NIC at one of the cable's ends, if any.
NicId nicAt(const Cluster& cluster, CableId cable);

/// The hosts, switches and smaller parts that are lost with this one.
std::vector<Part> lostWith(const Cluster& cluster, Part part);

// The rules, in the order in which they run: a source is found before what may follow from it.

void explainOutages(Casebook& book);
void explainHeat(Casebook& book);
void explainSharedLinkTrouble(Casebook& book);
void explainDevices(Casebook& book);
void explainLinks(Casebook& book);
void explainCongestion(Casebook& book);
void explainWork(Casebook& book);

/// Fills in the diagnosis's `hang` and `hung`.
void workThroughHang(Casebook& book, Diagnosis& diagnosis);

} // namespace faultmap::triage
