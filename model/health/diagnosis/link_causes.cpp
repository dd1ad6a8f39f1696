#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/cable_survey.h"

namespace faultmap::triage {
namespace {

/// The most telling first.
constexpr std::array physicalLinkChecks{Check::LinkDown,     Check::LinkSlow, Check::LinkFlap,
                                        Check::SymbolErrors, Check::FecTrend, Check::OpticalPower};

bool isAboutLinkItself(const Finding& finding)
{
    return contains(physicalLinkChecks, finding.check) || finding.symptom == Symptom::PortEvent;
}

/// A port whose far end has died also flaps, loses its light and counts errors.
void attachToOutages(Casebook& book)
{
    for (const FindingIndex finding : book.open(isAboutLinkItself)) {
        const auto cause = book.claimOn(book.siteOf(book[finding]));
        if (cause && book.causes[*cause].kind == RootCause::Kind::Outage)
            book.addVictim(*cause, finding);
    }
}

} // namespace

void explainSharedLinkTrouble(Casebook& book)
{
    attachToOutages(book);
    for (const Check check : std::span(physicalLinkChecks).subspan(1)) {
        const FindingIndices findings = book.open([&](const Finding& finding) { return finding.check == check; });
        if (findings.size() < 2)
            continue;
        // Only a cable with the counter that the others' findings rest on can speak against them.
        const Metric metric = book[findings.front()].metric;
        const CableSurvey survey(book, findings, [&](CableId cable) {
            return book.isFresh(cable) && book.assessment.latest(cable, metric).has_value();
        });
        std::vector<Suspect> suspects;
        survey.suspectHosts(suspects);
        survey.suspectSwitches(suspects);
        survey.suspectRails(suspects);
        // Files that list only the ports with errors would otherwise make a suspect of every switch with two.
        std::erase_if(suspects, [](const Suspect& each) { return each.unseen.size() > each.witnesses.size(); });
        blameFewest(book, std::move(suspects), RootCause::Kind::Shared);
    }
}

void explainLinks(Casebook& book)
{
    FindingIndices findings = book.open(isAboutLinkItself);
    std::ranges::stable_sort(findings, {}, [&](FindingIndex finding) {
        return std::ranges::find(physicalLinkChecks, book[finding].check) - physicalLinkChecks.begin();
    });
    for (const FindingIndex finding : findings) {
        const Part site = book.siteOf(book[finding]);
        const auto claimed = book.claimOn(site);
        const CauseIndex cause = claimed ? *claimed : book.blame(site, RootCause::Kind::Direct);
        book.addEvidence(cause, finding);
        for (const CableId cable : book.cablesOf(book[finding]))
            book.claim(cable, cause);
    }
}

} // namespace faultmap::triage
