#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/casebook.h"

namespace faultmap::triage {
namespace {

bool isAboutCongestion(const Finding& finding)
{
    constexpr std::array checks{Check::PfcPause, Check::Discards, Check::EcnMarks, Check::QueueDepth,
                                Check::EcmpImbalance};
    return contains(checks, finding.check);
}

/// The causes that can back traffic up, by where they are and on which priority.
class CongestionSources {
public:
    explicit CongestionSources(const Casebook& book) : m_book(book) {}

    void addAt(SwitchId device, CauseIndex cause) { m_bySwitch.try_emplace(device, cause); }
    void addNearby(CauseIndex cause)
    {
        const Part part = m_book.causes[cause].component;
        for (const SwitchId device : m_book.switchesBy(part))
            addAt(device, cause);
    }

    /// Pause climbs, so it reaches any port of its priority.
    void addPause(CauseIndex cause, std::optional<int> priority)
    {
        const Part part = m_book.causes[cause].component;
        for (const int key : {priority.value_or(unknownPriority), anyPriority}) {
            m_pauses.try_emplace({key, Part()}, cause);
            for (const Part place : placesOf(part))
                m_pauses.try_emplace({key, place}, cause);
        }
    }

    std::optional<CauseIndex> pauseBehind(const Finding& finding, bool anywhere) const
    {
        std::vector<Part> places = placesOf(m_book.siteOf(finding));
        if (anywhere)
            places.emplace_back();
        for (const Part place : places)
            for (const int key : {finding.lane.value_or(anyPriority), unknownPriority})
                if (const auto entry = m_pauses.find({key, place}); entry != m_pauses.end())
                    return entry->second;
        return std::nullopt;
    }

    std::optional<CauseIndex> beside(const Finding& finding) const
    {
        for (const SwitchId device : m_book.switchesBy(finding.component))
            if (const auto entry = m_bySwitch.find(device); entry != m_bySwitch.end())
                return entry->second;
        return std::nullopt;
    }

private:
    static constexpr int anyPriority = -1;
    static constexpr int unknownPriority = -2;

    /// The nearest first.
    std::vector<Part> placesOf(Part part) const
    {
        std::vector<Part> places = asParts(m_book.switchesBy(part));
        if (const auto nic = part.as<NicId>(); nic && m_book.cluster.nics[nic].rail)
            places.emplace_back(m_book.cluster.nics[nic].rail);
        return places;
    }

    const Casebook& m_book;
    std::map<std::pair<int, Part>, CauseIndex> m_pauses;
    std::unordered_map<SwitchId, CauseIndex> m_bySwitch;
};

/// The check has followed each storm back, so whoever it says sends pause is a source and no relay.
void blamePauseSenders(Casebook& book, CongestionSources& sources)
{
    const FindingIndices findings = book.open([](const Finding& each) { return each.symptom == Symptom::SendsPause; });
    std::map<HostId, std::vector<Part>> byHost;
    for (const FindingIndex finding : findings)
        byHost[book.cluster.hostOf(book[finding].component)].push_back(book[finding].component);
    for (auto& [host, senders] : byHost)
        sortUnique(senders);

    for (const FindingIndex finding : findings) {
        const Part sender = book[finding].component;
        const HostId host = book.cluster.hostOf(sender);
        const std::size_t senders = byHost[host].size();
        const bool wholeHost = host && senders > 1 && senders * 2 > book.cluster.typeOf(host).railSlots.size();
        // A switch may be passing on pause from a neighbour that is not in the files.
        const Certainty certainty = sender.kind() == PartKind::Switch ? Certainty::Likely : Certainty::Clear;
        const CauseIndex cause = wholeHost ? book.blame(host, RootCause::Kind::Shared)
                                           : book.blame(sender, RootCause::Kind::Direct, certainty);
        if (wholeHost && book.causes[cause].evidence.empty())
            book.causes[cause].members = byHost[host];
        book.addEvidence(cause, finding);
        sources.addPause(cause, book[finding].lane);
    }
}

/// The smallest thing that all these ports are on: a port, a switch, a rail, or else their priority.
Part commonGroundOf(const Casebook& book, const FindingIndices& findings, int priority)
{
    std::map<Part, std::size_t> counts;
    for (const FindingIndex finding : findings) {
        const Part site = book.siteOf(book[finding]);
        std::vector<Part> places = asParts(book.switchesBy(site));
        places.push_back(site);
        if (const auto nic = site.as<NicId>(); nic && book.cluster.nics[nic].rail)
            places.emplace_back(book.cluster.nics[nic].rail);
        sortUnique(places);
        for (const Part place : places)
            ++counts[place];
    }
    for (const PartKind kind : {PartKind::Nic, PartKind::Cable, PartKind::Switch, PartKind::Rail})
        for (const auto& [place, count] : counts)
            if (place.kind() == kind && count == findings.size())
                return place;
    return PriorityId(static_cast<std::size_t>(priority));
}

} // namespace

void explainCongestion(Casebook& book)
{
    if (book.open(isAboutCongestion).empty())
        return;
    CongestionSources sources(book);
    // Lost capacity at a switch fills its queues.
    for (CauseIndex cause = 0; cause < book.causes.size(); ++cause) {
        const RootCause& known = book.causes[cause];
        const Check check = book[known.evidence.front()].check;
        if (check == Check::LinkSlow || (check == Check::LinkDown && known.component.kind() != PartKind::Nic))
            sources.addNearby(cause);
        if (check == Check::LinkDown && known.component.kind() == PartKind::Switch)
            for (const SwitchId neighbour : book.cluster.switchesAt(known.component))
                sources.addAt(neighbour, cause);
    }
    const auto attachVictims = [&] {
        for (const FindingIndex index : book.open(isAboutCongestion)) {
            const Finding& finding = book[index];
            const bool isLoss = finding.check == Check::Discards;
            // Packets lost far from the storm are a fault of their own.
            std::optional<CauseIndex> cause = isLoss ? book.claimOn(book.siteOf(finding)) : std::nullopt;
            if (!cause && finding.check != Check::EcmpImbalance)
                cause = sources.pauseBehind(finding, !isLoss);
            if (!cause && !isLoss)
                cause = sources.beside(finding);
            if (cause)
                book.addVictim(*cause, index);
        }
    };
    blamePauseSenders(book, sources);
    attachVictims();
    for (const FindingIndex finding :
         book.open([](const Finding& each) { return each.check == Check::EcmpImbalance; })) {
        const CauseIndex cause = book.blame(book[finding].component, RootCause::Kind::Direct);
        book.addEvidence(cause, finding);
        sources.addNearby(cause);
    }
    attachVictims();

    for (const FindingIndex finding : book.open([](const Finding& each) { return each.check == Check::Discards; }))
        book.addEvidence(book.blame(book.siteOf(book[finding]), RootCause::Kind::Direct), finding);

    std::map<int, FindingIndices> byPriority;
    for (const FindingIndex finding : book.open(isAboutCongestion))
        byPriority[std::clamp(book[finding].lane.value_or(book.cluster.qos.training), 0, priorityCount - 1)].push_back(
            finding);
    for (auto& [priority, findings] : byPriority) {
        putFirst(findings, [&](FindingIndex each) { return book[each].check == Check::PfcPause; });
        const CauseIndex cause =
            book.blame(commonGroundOf(book, findings, priority), RootCause::Kind::NoSource, Certainty::Possible);
        for (const FindingIndex finding : findings)
            book.addEvidence(cause, finding);
    }
}

} // namespace faultmap::triage
