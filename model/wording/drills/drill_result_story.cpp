#include "model/wording/drills/drill_story.h"

#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/sentence.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString drillResultHeadline(const JudgedDrillResult& judged)
{
    switch (judged.verdict.outcome) {
    case DrillOutcome::Escaped:
        return filled(Words::tr("Failed: the fault escaped its boundary, to %1."),
                      {drillWorkloadNames(judged.verdict.escaped)});
    case DrillOutcome::Worse:
        return Words::tr("Failed: the harm was worse than predicted.");
    case DrillOutcome::Incomplete:
        return judged.result.affected ? Words::tr("Incomplete: not every workload was observed.")
                                      : Words::tr("Incomplete: what was affected was never stated.");
    case DrillOutcome::Unconfirmed:
        return judged.result.blamedInstead.empty()
                   ? Words::tr("Unconfirmed: nothing escaped, but not all that was predicted was seen.")
                   : Words::tr("Unconfirmed: nothing escaped, but the readings show another fault.");
    case DrillOutcome::NoAlert:
        return Words::tr("Failed: the boundary held, but no alert fired.");
    case DrillOutcome::Outdated:
        return Words::tr("Out of date: the boundary held, but the design has changed since.");
    case DrillOutcome::Passed:
        return Words::tr("Passed: the boundary held.");
    case DrillOutcome::NotApplicable:
    case DrillOutcome::NotRun:
        break;
    }
    return {};
}

QStringList drillResultFindings(const JudgedDrillResult& judged)
{
    const DrillResult& result = judged.result;
    const DrillVerdict& verdict = judged.verdict;
    QStringList findings;
    const auto name = [&](const QString& pattern, const std::vector<DrillWorkload>& workloads) {
        if (!workloads.empty())
            findings << filled(pattern, {drillWorkloadNames(workloads)});
    };
    const auto exceed = [&](const QString& pattern, std::optional<double> seen, std::optional<double> predicted) {
        if (seen && predicted)
            findings << filled(pattern, {drillChangeText(*seen), drillChangeText(*predicted)});
    };
    for (const DrillVerdict::Excess& excess : verdict.worse)
        findings << filled(Words::tr("%1 was hit worse than predicted: \"%2\", not \"%3\"."),
                           {QString::fromStdString(excess.workload.name), termFor(excess.seen, excess.workload.kind),
                            termFor(excess.predicted, excess.workload.kind)});
    exceed(Words::tr("The step time changed by %1, where %2 was predicted."), result.stepChange,
           verdict.stepChangeExceeded);
    exceed(Words::tr("The p99 changed by %1, where %2 was predicted."), result.p99Change, verdict.p99ChangeExceeded);
    name(Words::tr("Predicted, but not seen: %1. Check that the fault took, and that the work was running."),
         verdict.notSeen);
    if (!result.blamedInstead.empty())
        findings << drillCulpritDoubt({.showsFault = true, .blamedInstead = result.blamedInstead},
                                      result.prediction.target);
    if (!result.unobserved.empty())
        findings << drillCoverageGap(result.unobserved);

    std::vector<DrillWorkload> ungraded;
    for (const DrillSighting& sighting : result.affected.value_or(std::vector<DrillSighting>()))
        if (!sighting.harm)
            ungraded.push_back(sighting.workload);
    name(Words::tr("How badly was not recorded, and so not checked, for %1."), ungraded);
    if (!result.alertFired)
        findings << Words::tr("Whether an alert fired was not recorded.");
    else if (!*result.alertFired)
        findings << Words::tr("No alert fired: a real fault of this kind would go unnoticed.");
    if (verdict.targetGone)
        findings << filled(Words::tr("The cluster no longer has %1. Run the drill again."),
                           {QString::fromStdString(result.prediction.target)});
    name(Words::tr("The design has changed, and with it the prediction for %1. Run the drill again."),
         verdict.predictedOtherwise);
    return findings;
}

QString sightingsText(const std::vector<DrillSighting>& sightings)
{
    std::vector<DrillWorkload> named;
    for (const DrillSighting& sighting : sightings) {
        DrillWorkload& workload = named.emplace_back(sighting.workload);
        if (sighting.harm)
            workload.name = filled(Words::tr("%1 (%2)"),
                                   {QString::fromStdString(workload.name), termFor(*sighting.harm, workload.kind)})
                                .toStdString();
    }
    return named.empty() ? Words::tr("nothing") : drillWorkloadNames(named);
}

std::vector<DrillFact> drillResultFacts(const DrillResult& result)
{
    std::vector<DrillFact> facts;
    const auto add = [&](const QString& label, const QString& value) {
        facts.push_back({label, value.isEmpty() ? Words::tr("not recorded") : value});
    };
    std::vector<DrillSighting> predicted;
    for (const DrillEffect& effect : result.prediction.effects)
        if (effect.harm != DrillHarm::Untouched)
            predicted.push_back({effect.workload, effect.harm});
    add(Words::tr("Predicted"), sightingsText(predicted));
    add(Words::tr("Affected"), result.affected ? sightingsText(*result.affected) : QString());
    if (result.snapshot)
        add(Words::tr("Filled in from"), Words::tr("snapshot %1").arg(valueOf(*result.snapshot)));
    else if (!result.counterFiles.empty())
        add(Words::tr("Filled in from"), QString::fromStdString(result.counterFiles));
    add(Words::tr("Injected by"), QString::fromStdString(result.injection));
    add(Words::tr("Alert"),
        result.alertFired ? (*result.alertFired ? Words::tr("fired") : Words::tr("did not fire")) : QString());
    add(Words::tr("Recovery"), QString::fromStdString(result.recoveryAction));
    add(Words::tr("Recovery time"), result.recoveryTime ? figures::duration(*result.recoveryTime) : QString());
    if (result.stepChange)
        add(Words::tr("Step time"), drillChangeText(*result.stepChange));
    if (result.p99Change)
        add(Words::tr("p99"), drillChangeText(*result.p99Change));
    if (!result.stepChange && !result.p99Change)
        add(Words::tr("Step time or p99"), {});
    return facts;
}

} // namespace

QString drillCulpritDoubt(const DrillObservation& seen, const std::string& target)
{
    if (seen.showsFault && seen.blamedInstead.empty())
        return {};
    return filled(!seen.showsFault
                      ? Words::tr("The readings show no fault. Check that they were taken while %1 had one.")
                      : Words::tr("The readings point to %2, and the target is %1. Check that they are of this drill."),
                  {QString::fromStdString(target), QString::fromStdString(seen.blamedInstead)});
}

QString drillCoverageGap(const std::vector<DrillWorkload>& unobserved)
{
    return unobserved.empty()
               ? QString()
               : filled(Words::tr("Not observed, so perhaps affected: %1."), {drillWorkloadNames(unobserved)});
}

DrillResultStory tellDrillResult(const JudgedDrillResult& judged)
{
    const DrillResult& result = judged.result;
    return {filled(Words::tr("Result %1, recorded %2, on %3"),
                   {QString::number(valueOf(result.number)), timeText(result.recordedAt),
                    QString::fromStdString(result.prediction.target)}),
            drillResultHeadline(judged), judged.verdict.outcome, drillResultFindings(judged), drillResultFacts(result)};
}

} // namespace faultmap
