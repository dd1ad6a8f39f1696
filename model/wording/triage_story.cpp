#include "model/wording/triage_story.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/step_story.h"
#include "model/wording/terms.h"
#include "model/wording/triage/cause_to_tell.h"
#include "model/wording/triage/triage_headline.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

std::vector<EvidenceLine> evidenceLines(const Cluster& cluster, const Assessment& assessment,
                                        std::span<const std::size_t> findings, std::size_t most)
{
    const std::size_t shown = findings.size() <= most + 1 ? findings.size() : most;
    std::vector<EvidenceLine> lines;
    for (const std::size_t index : findings.first(shown))
        lines.push_back({findingSentence(cluster, assessment.findings[index]), assessment.findings[index].where});
    if (shown < findings.size()) {
        std::vector<Part> parts;
        for (const std::size_t index : findings.subspan(shown))
            parts.push_back(assessment.findings[index].component);
        lines.push_back({Sentence::fill(Words::tr("%1 more findings, on %2."),
                                        {figures::count(parts.size()), Sentence::naming(cluster, parts)})});
    }
    return lines;
}

QString failureDomainTerm(FailureDomain domain)
{
    const std::array terms{Words::tr("GPU"),  Words::tr("rail"),         Words::tr("leaf"),      Words::tr("spine"),
                           Words::tr("QoS"),  Words::tr("communicator"), Words::tr("inference"), Words::tr("storage"),
                           Words::tr("host"), Words::tr("rack")};
    return terms[static_cast<std::size_t>(domain)];
}

QString reachOfCause(const Cluster& cluster, const RootCause& cause, const std::vector<TenantId>& tenants)
{
    const Sentence named = Sentence::naming(cluster, asParts(tenants));
    if (tenants.size() > 1)
        return filled(Words::tr("Crosses tenants: %1."), {named});
    if (!listsWork(cluster))
        return Words::tr("Who uses it is unknown, since no job or service is listed.");
    if (cause.workloads.empty())
        return Words::tr("No listed job or service uses it.");
    if (std::ranges::all_of(cause.workloads, [&](Part work) { return bool(cluster.tenantOf(work)); }))
        return filled(Words::tr("Tenant %1 only."), {named});
    return filled(Words::tr("Used by %1."), {Sentence::naming(cluster, cause.workloads)});
}

CauseStory tellRootCause(const CauseToTell& told, const Impact& impact)
{
    constexpr std::size_t mostEvidence = 7;
    constexpr std::size_t mostVictims = 3;
    const RootCause& cause = told.cause;
    // Pause reaches work that neither uses the part nor was seen to suffer.
    std::vector<Part> work = cause.workloads;
    if (told.first().check == Check::PfcPause) {
        std::vector<bool> isOwn;
        for (const PausedLink& paused : impact.pausedLinks) {
            const auto sends = [&](const Fault& fault) { return std::ranges::count(fault.parts, paused.link.to) > 0; };
            isOwn.push_back(paused.cause ? bool(isOwn[*paused.cause]) : std::ranges::any_of(cause.faults, sends));
            if (isOwn.back())
                work.insert(work.end(), paused.workloads.begin(), paused.workloads.end());
        }
    }
    const std::vector<TenantId> tenants = tenantsOf(told.cluster, work);
    const std::array certainties{Words::tr("possible"), Words::tr("likely"), Words::tr("clear")};
    return {.component = cause.component,
            .severity = cause.severity,
            .title = causeTitle(told),
            .domain = failureDomainTerm(cause.domain),
            .certainty = certainties[static_cast<std::size_t>(cause.certainty)],
            .crossesTenants = tenants.size() > 1,
            .tenants = tenants,
            .reach = reachOfCause(told.cluster, cause, tenants),
            .reasoning = causeReasoning(told),
            .evidence = evidenceLines(told.cluster, told.assessment, cause.evidence, mostEvidence),
            .victims = evidenceLines(told.cluster, told.assessment, cause.victims, mostVictims),
            .actions = causeRemedies(told)};
}

HangStepStory tellHangStep(const Cluster& cluster, const Assessment& assessment, const HangStep& step)
{
    constexpr std::size_t mostEvidence = 3;
    const std::array titles{Words::tr("Hardware Xids"), Words::tr("The host and its data loader"),
                            Words::tr("The NCCL log"), Words::tr("PFC, discards and links")};
    const std::array outcomes{Words::tr("no data"), Words::tr("nothing found"), Words::tr("found")};
    return {step.state, titles[static_cast<std::size_t>(step.kind)], outcomes[static_cast<std::size_t>(step.state)],
            evidenceLines(cluster, assessment, step.evidence, mostEvidence), hangRemedies(cluster, step)};
}

/// The warnings that are neither a cause nor follow from one, such as an Xid that only cleans up.
std::vector<Sentence> warningsLeftOver(const Cluster& cluster, const Assessment& assessment, const Diagnosis& diagnosis)
{
    std::vector<bool> explained(assessment.findings.size(), false);
    for (const RootCause& cause : diagnosis.causes)
        for (const auto* findings : {&cause.evidence, &cause.victims})
            for (const std::size_t index : *findings)
                explained[index] = true;
    std::vector<std::size_t> left;
    for (std::size_t index = 0; index < explained.size(); ++index)
        if (!explained[index] && assessment.findings[index].severity >= Condition::Warning)
            left.push_back(index);
    std::vector<Sentence> sentences;
    for (const EvidenceLine& line : evidenceLines(cluster, assessment, left, 3))
        sentences.push_back(Sentence::fill(Words::tr("Not taken for a cause: %1"), {line.text}));
    return sentences;
}

std::vector<Sentence> triageCaveats(const Cluster& cluster, const Assessment& assessment, const Diagnosis& diagnosis,
                                    const Impact& impact)
{
    std::vector<Sentence> caveats = warningsLeftOver(cluster, assessment, diagnosis);
    std::vector<Part> stillRunning;
    for (const Part work : diagnosis.hung)
        if (const auto job = work.as<JobId>(); job && impact.jobs[job].state < JobState::Restart)
            stillRunning.push_back(work);
    if (!stillRunning.empty()) {
        caveats.push_back(Sentence::fill(
            Words::tr("The logs show that %1 stopped. The impact leaves that out, since no part was seen to fail."),
            {Sentence::naming(cluster, stillRunning)}));
    }
    const auto silent = std::ranges::count(assessment.findings, Symptom::HostSilent, &Finding::symptom);
    if (silent > 1 && silent == std::ssize(cluster.hosts))
        caveats.emplace_back(Words::tr("No host answers at all. Check the collector's own network first."));
    std::vector<Part> readOnce;
    for (const Finding& finding : assessment.findings)
        if (finding.symptom == Symptom::CounterOld)
            readOnce.push_back(finding.component);
    sortUnique(readOnce);
    if (!readOnce.empty())
        caveats.push_back(Sentence::fill(Words::tr("Error or pause counters are above zero on %1, and were read only "
                                                   "once. Collect them again in a minute, and give both readings."),
                                         {Sentence::linking(countedByKind(readOnce), readOnce)}));
    std::ranges::move(alarmSentences(cluster, assessment), std::back_inserter(caveats));
    std::ranges::move(healthCaveats(cluster, assessment), std::back_inserter(caveats));
    if (assessment.newest)
        caveats.emplace_back(filled(Words::tr("The newest reading is from %1."), {timeText(*assessment.newest)}));
    for (const Unmatched& group : assessment.unmatched)
        caveats.emplace_back(filled(Words::tr("Matched nothing: %1"), {unmatchedLine(group)}));
    constexpr std::size_t mostStrays = 5;
    const std::span<const Finding> strays = assessment.ofUnmatched.findings;
    for (const Finding& finding : strays.first(std::min(strays.size(), mostStrays)))
        if (finding.severity >= Condition::Warning)
            caveats.push_back(Sentence::fill(Words::tr("Outside the cluster file: %1"), {findingSentence(finding)}));
    return caveats;
}

} // namespace

TriageStory tellTriage(const Cluster& cluster, const Readings& readings, const Assessment& assessment,
                       const Diagnosis& diagnosis, const Impact& impact)
{
    TriageStory story;
    for (const RootCause& cause : diagnosis.causes)
        story.causes.push_back(tellRootCause({cluster, assessment, cause}, impact));
    for (const HangStep& step : diagnosis.hang)
        story.hang.push_back(tellHangStep(cluster, assessment, step));
    const std::vector<StepAnalysis> steps = analyseSteps(cluster, readings, impact);
    for (const StepAnalysis& analysis : steps)
        std::ranges::move(stepSentences(cluster, analysis), std::back_inserter(story.steps));
    story.coverage = coverageLine(assessment);
    story.caveats = triageCaveats(cluster, assessment, diagnosis, impact);
    sumUpTriage(cluster, assessment, diagnosis, impact, steps, story);
    return story;
}

} // namespace faultmap
