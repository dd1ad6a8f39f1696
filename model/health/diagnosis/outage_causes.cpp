#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/cable_survey.h"

namespace faultmap::triage {
namespace {

bool saysLinkIsDead(const Finding& finding)
{
    return finding.symptom == Symptom::CabledPortDown || finding.symptom == Symptom::NoLight;
}

/// Tries the death of each part against the hosts that are silent and the links that are down.
class OutageInquiry {
public:
    explicit OutageInquiry(const Casebook& book)
        : m_book(book), m_cluster(book.cluster),
          m_cables(book, book.open(saysLinkIsDead), [this](CableId cable) { return isUp(cable); })
    {
        for (const FindingIndex finding :
             book.open([](const Finding& each) { return each.symptom == Symptom::HostSilent; }))
            m_silent[m_cluster.hostOf(book[finding].component)].push_back(finding);
    }

    std::vector<Suspect> suspects() const
    {
        std::vector<Part> parts = groupsOfHosts(m_cluster);
        // Hosts outlive their NVLink domain.
        std::erase_if(parts, [](Part part) { return part.kind() == PartKind::Nvlink; });
        parts.insert(parts.end(), m_cluster.hosts.ids().begin(), m_cluster.hosts.ids().end());
        parts.insert(parts.end(), m_cluster.switches.ids().begin(), m_cluster.switches.ids().end());

        std::vector<Suspect> found;
        for (const Part part : parts)
            if (std::optional<Suspect> suspect = asDead(part))
                found.push_back(std::move(*suspect));
        // These come last, so that a part that may be dead is taken to be.
        m_cables.suspectHosts(found);
        m_cables.suspectSwitches(found);
        m_cables.suspectRails(found);
        return found;
    }

private:
    bool isUp(CableId cable) const
    {
        if (!m_book.isFresh(cable))
            return false;
        // What a host said before it fell silent clears nothing.
        if (const NicId nic = nicAt(m_cluster, cable); nic && m_silent.contains(m_cluster.nics[nic].host))
            return false;
        return std::ranges::any_of(std::array{Metric::LinkUp, Metric::InterfaceUp, Metric::LinkCarrier},
                                   [&](Metric metric) { return m_book.assessment.latest(cable, metric) > 0.0; });
    }

    bool answers(HostId id) const
    {
        const Host& host = m_cluster.hosts[id];
        const auto isFresh = [&](Part part) { return m_book.isFresh(part); };
        return isFresh(id) || std::ranges::any_of(host.gpus, isFresh) || std::ranges::any_of(host.nics, isFresh);
    }

    /// False if the host is seen to be alive.
    bool hearHost(Suspect& suspect, HostId host, std::vector<Part>& unseenHosts) const
    {
        Suspect::Witness witness{host};
        const auto silence = m_silent.find(host);
        if (silence != m_silent.end())
            witness.findings = silence->second;
        else if (answers(host))
            return false;
        std::size_t deadLinks = 0;
        for (const NicId nic : m_cluster.hosts[host].nics) {
            for (const CableId cable : m_cluster.cablesAt(nic)) {
                if (m_cables.isWell(cable))
                    return false;
                deadLinks += m_cables.findingsOn(cable).empty() ? 0 : 1;
                std::ranges::copy(m_cables.findingsOn(cable), std::back_inserter(witness.findings));
                suspect.claims.emplace_back(cable);
            }
            suspect.claims.emplace_back(nic);
        }
        std::ranges::copy(m_cluster.hosts[host].gpus, std::back_inserter(suspect.claims));
        sortUnique(witness.findings);
        // One dead link, seen from its switch, is no more than that.
        if (silence != m_silent.end() || deadLinks > 1)
            suspect.witnesses.push_back(std::move(witness));
        else
            unseenHosts.emplace_back(host);
        return true;
    }

    std::optional<Suspect> asDead(Part part) const
    {
        Suspect suspect{.part = part, .isDead = true};
        std::vector<CableId> cables;
        std::vector<Part> unseenHosts;
        for (const Part lost : lostWith(m_cluster, part)) {
            if (const auto host = lost.as<HostId>()) {
                if (!hearHost(suspect, host, unseenHosts))
                    return std::nullopt;
            } else if (const auto cable = lost.as<CableId>()) {
                cables.push_back(cable);
            } else if (lost.kind() == PartKind::Switch && m_book.isFresh(lost) &&
                       m_book.assessment.latest(lost, Metric::ExporterUp) != 0.0) {
                return std::nullopt;
            } else if (contains(std::array{PartKind::Switch, PartKind::Nic, PartKind::Egress}, lost.kind())) {
                std::ranges::copy(m_cluster.cablesAt(lost), std::back_inserter(cables));
            }
            suspect.claims.push_back(lost);
        }
        // A dead switch's cables to the dead hosts beside it have been heard with those hosts.
        std::ranges::sort(suspect.claims);
        std::erase_if(cables, [&](CableId cable) {
            const NicId nic = nicAt(m_cluster, cable);
            return nic && std::ranges::binary_search(suspect.claims, Part(m_cluster.nics[nic].host));
        });
        suspect.unseen = std::move(unseenHosts);
        if (!m_cables.hear(suspect, std::move(cables)) || suspect.witnesses.empty() ||
            !m_cables.spansNeighbours(suspect))
            return std::nullopt;
        return suspect;
    }

    const Casebook& m_book;
    const Cluster& m_cluster;
    std::unordered_map<HostId, FindingIndices> m_silent;
    CableSurvey m_cables;
};

} // namespace

void explainOutages(Casebook& book)
{
    if (!book.open([](const Finding& each) { return saysLinkIsDead(each) || each.symptom == Symptom::HostSilent; })
             .empty())
        blameFewest(book, OutageInquiry(book).suspects(), RootCause::Kind::Outage);
}

} // namespace faultmap::triage
