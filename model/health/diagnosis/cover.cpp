#include "model/health/diagnosis/cover.h"

#include "model/cluster/algorithms.h"

#include <queue>

namespace faultmap::triage {
namespace {

std::ptrdiff_t breadthOf(Part part)
{
    constexpr std::array narrowestFirst{PartKind::Host, PartKind::Switch, PartKind::Rack,     PartKind::Nvlink,
                                        PartKind::Rail, PartKind::Feed,   PartKind::RiskGroup};
    return std::ranges::find(narrowestFirst, part.kind()) - narrowestFirst.begin();
}

FindingIndices findingsBehind(const Suspect& suspect)
{
    FindingIndices findings;
    for (const Suspect::Witness& witness : suspect.witnesses)
        findings.insert(findings.end(), witness.findings.begin(), witness.findings.end());
    sortUnique(findings);
    return findings;
}

/// How many open findings it explains; none if too few witnesses are left to speak of a common cause.
std::size_t gainOf(const Casebook& book, const Suspect& suspect)
{
    std::size_t findings = 0;
    std::size_t witnesses = 0;
    for (const Suspect::Witness& witness : suspect.witnesses) {
        const auto open = std::ranges::count_if(witness.findings, [&](FindingIndex each) { return book.isOpen(each); });
        findings += static_cast<std::size_t>(open);
        witnesses += open > 0 ? 1 : 0;
    }
    const bool isOwnWitness = suspect.witnesses.size() == 1 && suspect.witnesses.front().part == suspect.part;
    return witnesses >= 2 || isOwnWitness ? findings : 0;
}

Certainty certaintyOf(const Suspect& suspect)
{
    if (suspect.unseen.empty())
        return Certainty::Clear;
    return suspect.unseen.size() <= suspect.witnesses.size() ? Certainty::Likely : Certainty::Possible;
}

void convict(Casebook& book, const Suspect& suspect, RootCause::Kind kind, const std::vector<Part>& equals)
{
    const CauseIndex index = book.blame(suspect.part, kind, certaintyOf(suspect));
    RootCause& cause = book.causes[index];
    // A part that is already a cause keeps its story, and only gains evidence.
    if (cause.evidence.empty()) {
        for (const Suspect::Witness& witness : suspect.witnesses)
            cause.members.push_back(witness.part);
        cause.unseen = suspect.unseen;
        cause.alternatives = equals;
        std::erase(cause.alternatives, suspect.part);
        sortUnique(cause.alternatives);
    }
    if (suspect.isDead)
        cause.faults = {{{suspect.part}, Fail{}, FaultOrigin::Observed}};
    for (const FindingIndex finding : findingsBehind(suspect))
        book.addEvidence(index, finding);
    for (const Suspect::Witness& witness : suspect.witnesses)
        book.claim(witness.part, index);
    for (const Part part : suspect.claims)
        book.claim(part, index);
}

} // namespace

void blameFewest(Casebook& book, std::vector<Suspect> suspects, RootCause::Kind kind)
{
    // A few witnesses can stand for a switch, but not for something as wide as a rack or a rail.
    std::erase_if(suspects, [](const Suspect& suspect) {
        return certaintyOf(suspect) == Certainty::Possible && breadthOf(suspect.part) > breadthOf(SwitchId(0));
    });
    std::ranges::stable_sort(
        suspects, {}, [](const Suspect& suspect) { return std::pair(suspect.unseen.size(), breadthOf(suspect.part)); });

    std::map<FindingIndices, std::vector<Part>> equals;
    std::priority_queue<std::pair<std::size_t, std::ptrdiff_t>> queue; // The gain, and the place negated.
    for (std::ptrdiff_t place = 0; place < std::ssize(suspects); ++place) {
        if (const std::size_t gain = gainOf(book, suspects[place])) {
            queue.emplace(gain, -place);
            equals[findingsBehind(suspects[place])].push_back(suspects[place].part);
        }
    }
    while (!queue.empty()) {
        const auto [promised, order] = queue.top();
        queue.pop();
        const Suspect& suspect = suspects[-order];
        // Gains only fall, so one that has held is still the largest.
        if (const std::size_t gain = gainOf(book, suspect); gain == promised)
            convict(book, suspect, kind, equals[findingsBehind(suspect)]);
        else if (gain > 0)
            queue.emplace(gain, order);
    }
}

std::vector<Part> groupsOfHosts(const Cluster& cluster)
{
    std::vector<Part> groups = asParts(cluster.racks.ids());
    for (const NvlinkId domain : cluster.nvlinks.ids())
        if (cluster.nvlinks[domain].hosts.size() > 1)
            groups.emplace_back(domain);
    groups.insert(groups.end(), cluster.feeds.ids().begin(), cluster.feeds.ids().end());
    groups.insert(groups.end(), cluster.riskGroups.ids().begin(), cluster.riskGroups.ids().end());
    return groups;
}

} // namespace faultmap::triage
