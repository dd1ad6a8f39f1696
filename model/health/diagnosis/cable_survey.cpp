#include "model/health/diagnosis/cable_survey.h"

#include "model/cluster/algorithms.h"

namespace faultmap::triage {

CableSurvey::CableSurvey(const Casebook& book, const FindingIndices& findings, std::function<bool(CableId)> isSeen)
    : m_cluster(book.cluster), m_isSeen(std::move(isSeen))
{
    for (const FindingIndex finding : findings)
        for (const CableId cable : book.cablesOf(book[finding]))
            m_findings[cable].push_back(finding);
}

std::span<const FindingIndex> CableSurvey::findingsOn(CableId cable) const
{
    const auto entry = m_findings.find(cable);
    return entry == m_findings.end() ? std::span<const FindingIndex>() : entry->second;
}

bool CableSurvey::hear(Suspect& suspect, std::vector<CableId> cables) const
{
    if (std::ranges::any_of(cables, [&](CableId cable) { return isWell(cable); }))
        return false;
    sortUnique(cables);
    // Hosts' and switches' counters are collected apart, so a side that nobody read is no gap in the case.
    for (const bool hostSide : {true, false}) {
        std::map<Part, FindingIndices> ends;
        for (const CableId cable : cables) {
            const NicId nic = nicAt(m_cluster, cable);
            if (bool(nic) != hostSide)
                continue;
            FindingIndices& findings = ends[nic ? Part(nic) : Part(cable)];
            std::ranges::copy(findingsOn(cable), std::back_inserter(findings));
        }
        if (std::ranges::all_of(ends, [](const auto& end) { return end.second.empty(); }))
            continue;
        for (auto& [part, findings] : ends) {
            sortUnique(findings);
            if (findings.empty())
                suspect.unseen.push_back(part);
            else
                suspect.witnesses.push_back({part, std::move(findings)});
        }
    }
    suspect.claims.insert(suspect.claims.end(), cables.begin(), cables.end());
    return true;
}

bool CableSurvey::spansNeighbours(const Suspect& suspect) const
{
    if (suspect.part.kind() != PartKind::Switch)
        return true;
    std::vector<Part> neighbours;
    for (const Suspect::Witness& witness : suspect.witnesses) {
        const auto cable = witness.part.as<CableId>();
        neighbours.push_back(cable ? m_cluster.cables[cable].otherEnd(suspect.part)
                                   : Part(m_cluster.hostOf(witness.part)));
    }
    sortUnique(neighbours);
    return neighbours.size() > 1;
}

void CableSurvey::suspectHosts(std::vector<Suspect>& suspects) const
{
    for (const HostId host : m_cluster.hosts.ids()) {
        std::vector<CableId> cables;
        for (const NicId nic : m_cluster.hosts[host].nics)
            if (m_cluster.nics[nic].role == NicRole::Compute)
                std::ranges::copy(m_cluster.cablesAt(nic), std::back_inserter(cables));
        consider(suspects, host, cables);
    }
}

void CableSurvey::suspectSwitches(std::vector<Suspect>& suspects) const
{
    for (const SwitchId device : m_cluster.switches.ids()) {
        const auto all = m_cluster.cablesAt(device);
        std::vector<CableId> down;
        std::vector<CableId> up;
        for (const CableId cable : all)
            (nicAt(m_cluster, cable) ? down : up).push_back(cable);
        if (!down.empty() && !up.empty())
            consider(suspects, device, {all.begin(), all.end()});
        consider(suspects, device, down);
        consider(suspects, device, up);
    }
}

void CableSurvey::suspectRails(std::vector<Suspect>& suspects) const
{
    for (const RailId rail : m_cluster.rails.ids()) {
        std::vector<CableId> cables;
        for (const NicId nic : m_cluster.rails[rail])
            std::ranges::copy(m_cluster.cablesAt(nic), std::back_inserter(cables));
        consider(suspects, rail, cables);
    }
}

void CableSurvey::consider(std::vector<Suspect>& suspects, Part part, const std::vector<CableId>& cables) const
{
    Suspect suspect{part};
    if (std::ranges::any_of(cables, [&](CableId cable) { return !findingsOn(cable).empty(); }) &&
        hear(suspect, cables) && spansNeighbours(suspect))
        suspects.push_back(std::move(suspect));
}

} // namespace faultmap::triage
