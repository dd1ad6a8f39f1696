#include "model/wording/findings/finding_wording.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString symptomPattern(Symptom symptom)
{
    switch (symptom) {
    case Symptom::Hot:
        return Words::tr("%1 is at %2; the limit is %3.");
    case Symptom::ClockBehindPeers:
        return Words::tr("%1 is busy but runs at %2; its busy peers run at %3.");
    case Symptom::SoftwareThermalSlowdown:
        return Words::tr("%1 is slowed by its driver because of heat.");
    case Symptom::HardwareSlowdown:
        return Words::tr("%1 is in hardware slowdown.");
    case Symptom::HardwareThermalSlowdown:
        return Words::tr("%1 is in hardware slowdown because of heat.");
    case Symptom::PowerBrake:
        return Words::tr("%1 is in hardware slowdown because of a power brake.");
    case Symptom::CabledPortDown:
        return Words::tr("%1 is cabled, but its link is down.");
    case Symptom::PortDown:
        return Words::tr("%1 is down, which is a fault if it should have a cable.");
    case Symptom::RateBelowCable:
        return Words::tr("%1 runs at %2 instead of %3.");
    default:
        return {};
    }
}

} // namespace

Sentence stateFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const QString value = valueText(finding.metric, finding.value);
    const QString expected = finding.expected ? valueText(finding.metric, *finding.expected) : QString();
    Sentence symptom = Sentence::fill(symptomPattern(finding.symptom), {told.subject, value, expected});
    if (finding.metric != Metric::GpuClock || finding.symptom == Symptom::ClockBehindPeers)
        return symptom;
    return Sentence::fill(finding.expected ? Words::tr("%1 It runs at %2; its busy peers run at %3.")
                                           : Words::tr("%1 It runs at %2."),
                          {symptom, value, expected});
}

} // namespace faultmap
