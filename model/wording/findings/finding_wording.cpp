#include "model/wording/findings/finding_wording.h"

#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {

Sentence counterFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    QString pattern = finding.over ? Words::tr("On %1, %2 rose by %3 in %4.") : Words::tr("On %1, %2 rose by %3.");
    if (finding.symptom == Symptom::CounterOld)
        pattern = Words::tr("On %1, %2: %3, since an unknown time. A second reading would tell whether it is rising.");
    else if (finding.symptom == Symptom::CounterSaturated)
        pattern =
            Words::tr("On %1, the counter of %2 is saturated at %3, and shows no new errors until it is cleared.");
    return Sentence::fill(pattern, {told.subject, termFor(finding.metric), valueText(finding.metric, finding.value),
                                    figures::duration(finding.over.value_or(Duration()))});
}

Sentence tellFinding(const FindingToTell& plain)
{
    const FindingToTell told{plain.cluster, plain.finding, portSubject(plain)};
    const Symptom symptom = told.finding.symptom;
    if (symptom == Symptom::CounterRising || symptom == Symptom::CounterOld || symptom == Symptom::CounterSaturated)
        return counterFinding(told);
    switch (told.finding.check) {
    case Check::CollectiveFailed:
        return collectiveFinding(told);
    case Check::Discards:
    case Check::PfcPause:
    case Check::EcnMarks:
    case Check::QueueDepth:
    case Check::EcmpImbalance:
        return congestionFinding(told);
    case Check::GpuEcc:
    case Check::GpuLost:
    case Check::PcieDowngraded:
    case Check::HostDown:
        return deviceFinding(told);
    case Check::TtftHigh:
    case Check::KvCacheFull:
        return servingFinding(told);
    case Check::LinkFlap:
    case Check::SymbolErrors:
    case Check::FecTrend:
    case Check::OpticalPower:
        return signalFinding(told);
    case Check::BusbwLow:
    case Check::StepJitter:
    case Check::Straggler:
        return trainingFinding(told);
    case Check::GpuXid:
    case Check::NvlinkErrors:
        return xidFinding(told);
    case Check::GpuTemperature:
    case Check::GpuThrottled:
    case Check::LinkDown:
    case Check::LinkSlow:
        break;
    }
    return stateFinding(told);
}

} // namespace faultmap
