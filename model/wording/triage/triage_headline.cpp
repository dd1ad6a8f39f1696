#include "model/wording/triage/triage_headline.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/triage/cause_to_tell.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// The worst first.
enum class WorkFate : std::uint8_t { Down, Restarts, Hangs, Sheds, Slowed, Suffers, AtRisk };

Sentence joinedClauses(const QString& pattern, const std::vector<Sentence>& clauses)
{
    Sentence whole;
    for (const Sentence& clause : clauses)
        whole = whole.empty() ? clause : Sentence::fill(pattern, {whole, clause});
    return whole;
}

/// What the model predicts, and what the readings show although the model has no fault for it.
std::map<Part, WorkFate> fatesOfWork(const Diagnosis& diagnosis, const Impact& impact)
{
    std::map<Part, WorkFate> fates;
    const auto note = [&](Part work, WorkFate fate) {
        WorkFate& known = fates.try_emplace(work, fate).first->second;
        known = std::min(known, fate);
    };
    constexpr std::array ofJobs{WorkFate::AtRisk, WorkFate::Slowed, WorkFate::Restarts, WorkFate::Down};
    constexpr std::array ofServices{WorkFate::AtRisk, WorkFate::Slowed, WorkFate::Sheds, WorkFate::Down};
    for (const JobId job : impact.jobs.ids())
        if (const JobState state = impact.jobs[job].state; state != JobState::Ok)
            note(job, ofJobs[static_cast<std::size_t>(state) - 1]);
    for (const ServiceId service : impact.services.ids())
        if (const ServiceState state = impact.services[service].state; state != ServiceState::Ok)
            note(service, ofServices[static_cast<std::size_t>(state) - 1]);
    for (const Part work : diagnosis.hung)
        note(work, WorkFate::Hangs);
    for (const RootCause& cause : diagnosis.causes) {
        const bool isFelt = cause.kind == RootCause::Kind::NoSource || cause.domain == FailureDomain::Inference;
        if (cause.faults.empty())
            for (const Part work : cause.workloads)
                note(work, isFelt ? WorkFate::Suffers : WorkFate::AtRisk);
    }
    return fates;
}

Sentence fateClause(const Cluster& cluster, WorkFate fate, const std::vector<Part>& work)
{
    const auto say = [&](const QString& one, const QString& many) {
        constexpr std::size_t mostNamed = 3;
        if (work.size() <= mostNamed)
            return phrases::about(cluster, work, one, many);
        return Sentence::fill(many, {Sentence::linking(countedByKind(work), work)});
    };
    switch (fate) {
    case WorkFate::Down:
        return say(Words::tr("%1 is down", "work"), Words::tr("%1 are down"));
    case WorkFate::Restarts:
        return say(Words::tr("%1 must restart"), Words::tr("%1 must restart"));
    case WorkFate::Hangs:
        return say(Words::tr("%1 has stopped"), Words::tr("%1 have stopped"));
    case WorkFate::Sheds:
        return say(Words::tr("%1 drops requests"), Words::tr("%1 drop requests"));
    case WorkFate::Slowed:
        return say(Words::tr("%1 is slowed"), Words::tr("%1 are slowed"));
    case WorkFate::Suffers:
        return say(Words::tr("%1 is affected"), Words::tr("%1 are affected"));
    case WorkFate::AtRisk:
        break;
    }
    return say(Words::tr("%1 is at risk"), Words::tr("%1 are at risk"));
}

std::vector<Sentence> harmClauses(const Cluster& cluster, const Diagnosis& diagnosis, const Impact& impact)
{
    if (!listsWork(cluster))
        return {Words::tr("harm to work is unknown, since none is listed")};
    std::map<WorkFate, std::vector<Part>> byFate;
    std::vector<Part> allHit;
    for (const auto& [work, fate] : fatesOfWork(diagnosis, impact)) {
        byFate[fate].push_back(work);
        allHit.push_back(work);
    }
    if (allHit.empty())
        return {Words::tr("no listed job or service is hit")};

    std::vector<Sentence> clauses;
    clauses.reserve(byFate.size() + 1);
    for (const auto& [fate, work] : byFate)
        clauses.push_back(fateClause(cluster, fate, work));
    const std::vector<Part> tenants = asParts(tenantsOf(cluster, allHit));
    if (tenants.size() > 1)
        clauses.push_back(Sentence::fill(Words::tr("across %1"), {Sentence::linking(countedByKind(tenants), tenants)}));
    else if (std::ranges::all_of(allHit, [&](Part work) { return bool(cluster.tenantOf(work)); }))
        clauses.push_back(Sentence::fill(Words::tr("tenant %1 only"), {Sentence::naming(cluster, tenants)}));
    return clauses;
}

/// Empty if at least this share of both the GPUs and the NICs was checked.
Sentence thinCoverageClause(const Assessment& assessment, double enough)
{
    std::vector<Sentence> shares;
    bool anyChecked = false;
    for (const Coverage& each : assessment.coverage) {
        if ((each.kind == PartKind::Gpu || each.kind == PartKind::Nic) && each.total > 0 && each.share() < enough) {
            anyChecked = anyChecked || each.checked > 0;
            shares.push_back(Sentence::fill(Words::tr("%1 of %2", "3 of 8 GPUs"),
                                            {figures::count(each.checked), counted(each.total, each.kind)}));
        }
    }
    const QString pattern = anyChecked ? Words::tr("only %1 were checked") : Words::tr("%1 were checked");
    return shares.empty() ? Sentence() : Sentence::fill(pattern, {Sentence::listing(shares)});
}

/// What keeps an answer from being the whole story.
std::vector<Sentence> doubtClauses(const Cluster& cluster, const Assessment& assessment,
                                   std::span<const StepAnalysis> steps, bool hasCauses)
{
    std::vector<Sentence> doubts;
    // A cause already takes some coverage with it, as when a rack is dark.
    if (Sentence thin = thinCoverageClause(assessment, hasCauses ? 0.5 : 1); !thin.empty() && assessment.hasEvidence())
        doubts.push_back(std::move(thin));
    const auto isBad = [](const Finding& finding) { return finding.severity >= Condition::Warning; };
    if (std::ranges::any_of(assessment.ofUnmatched.findings, isBad))
        doubts.emplace_back(Words::tr("devices that matched nothing have findings"));
    if (hasCauses)
        return doubts;
    std::vector<Part> missing = assessment.silent;
    for (const StalePart& stale : assessment.stale)
        missing.push_back(stale.part);
    sortUnique(missing);
    if (!missing.empty()) {
        const Sentence named = missing.size() == 1 ? phrases::name(cluster, missing.front())
                                                   : Sentence::linking(countedByKind(missing), missing);
        doubts.push_back(Sentence::fill(Words::tr("the latest readings leave out %1"), {named}));
    }
    if (std::ranges::any_of(assessment.findings, isBad) || !assessment.alarms.empty())
        doubts.emplace_back(Words::tr("some readings deserve a look"));
    if (std::ranges::count(assessment.findings, Symptom::CounterOld, &Finding::symptom) > 0)
        doubts.emplace_back(Words::tr("error or pause counters need a second reading"));
    std::vector<Part> slow;
    for (const StepAnalysis& each : steps)
        if (each.job && each.measured && each.planned && *each.measured / *each.planned - 1 > stepTolerance)
            slow.emplace_back(each.job);
    if (!slow.empty())
        doubts.push_back(phrases::about(cluster, slow, Words::tr("%1 runs slower than planned"),
                                        Words::tr("%1 run slower than planned")));
    return doubts;
}

Sentence causesClause(const TriageStory& story)
{
    constexpr std::size_t mostTitles = 2;
    std::vector<Sentence> titles;
    const std::size_t told = story.causes.size() <= mostTitles ? story.causes.size() : 1;
    for (const CauseStory& cause : std::span(story.causes).first(told))
        titles.push_back(cause.title);
    if (told < story.causes.size())
        titles.emplace_back(Words::tr("there are %1 more causes").arg(figures::count(story.causes.size() - told)));
    return joinedClauses(Words::tr("%1, and %2"), titles);
}

} // namespace

void sumUpTriage(const Cluster& cluster, const Assessment& assessment, const Diagnosis& diagnosis, const Impact& impact,
                 std::span<const StepAnalysis> steps, TriageStory& story)
{
    const bool simulates =
        std::ranges::any_of(impact.faults, [](const Fault& each) { return each.origin == FaultOrigin::Simulated; });
    const std::vector<Sentence> doubts = doubtClauses(cluster, assessment, steps, !diagnosis.causes.empty());
    std::vector<Sentence> harm = harmClauses(cluster, diagnosis, impact);
    std::vector<Sentence> clauses;
    if (diagnosis.causes.empty()) {
        story.condition = assessment.hasEvidence() && doubts.empty() ? Condition::Healthy : Condition::Unknown;
        clauses.emplace_back(assessment.hasEvidence() ? Words::tr("No cause found in what was checked")
                             : assessment.matchedSamples > 0
                                 ? Words::tr("No evidence: no check has a reading to judge")
                                 : Words::tr("No evidence: no reading matches a part of this cluster"));
    } else {
        const RootCause& best = diagnosis.causes.front();
        story.condition = best.severity;
        std::vector<Sentence> facts;
        if (diagnosis.causes.size() == 1 && best.members.size() > 1)
            facts.push_back(Sentence::linking(countedByKind(best.members), best.members));
        if (!simulates)
            facts.insert(facts.end(), harm.begin(), harm.end());
        Sentence causes = causesClause(story);
        if (diagnosis.causes.size() == 1 && !best.unseen.empty())
            causes = Sentence::fill(
                best.certainty == Certainty::Likely ? Words::tr("%1 (likely)") : Words::tr("%1 (possibly)"), {causes});
        clauses.push_back(
            facts.empty()
                ? causes
                : Sentence::fill(Words::tr("%1: %2"), {causes, joinedClauses(Words::tr("%1, %2", "clauses"), facts)}));
    }
    if (simulates)
        clauses.push_back(Sentence::fill(diagnosis.causes.empty() ? Words::tr("with the simulated faults, %1")
                                                                  : Words::tr("with that and the simulated faults, %1"),
                                         {joinedClauses(Words::tr("%1, %2", "clauses"), harm)}));
    clauses.insert(clauses.end(), doubts.begin(), doubts.end());
    story.headline = joinedClauses(Words::tr("%1; %2"), clauses);
}

} // namespace faultmap
