#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString deviceSymptomPattern(const Finding& finding)
{
    switch (finding.symptom) {
    case Symptom::DoubleBitErrors:
        return finding.metric == Metric::GpuUncorrectableRows
                   ? Words::tr(
                         "%1 has new memory errors that ECC could not correct; rows remapped for them rose by %2.")
                   : Words::tr("%1 has new memory errors that ECC could not correct; their count rose by %2.");
    case Symptom::RemapFailed:
        return Words::tr("%1 failed to remap a faulty row of its memory.");
    case Symptom::Unreachable:
        return Words::tr("%1 is lost: its driver cannot reach it.");
    case Symptom::NeedsReset:
        return Words::tr("%1 needs a reset or a restart, by its driver's word.");
    case Symptom::PcieNarrow:
        return Words::tr("%1 has a PCIe link of x%2; its peers have x%3.");
    case Symptom::PcieSlow:
        return Words::tr("%1 is busy at PCIe generation %2; its busy peers are at %3.");
    case Symptom::ExporterDown:
        return finding.component ? Words::tr("An exporter of %1 does not answer (%4), so its readings are missing.")
                                 : Words::tr("The exporter %1 does not answer, so its readings are missing.");
    case Symptom::HostSilent:
        return Words::tr("%1 is down or cut off: none of its exporters answers, and it has no fresh reading.");
    default:
        return Words::tr("The log of %1 shows trouble in the host: %5");
    }
}

} // namespace

Sentence deviceFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    return Sentence::fill(deviceSymptomPattern(finding),
                          {told.subject, figures::number(finding.value), figures::number(finding.expected.value_or(0)),
                           QString::fromStdString(finding.device),
                           QString::fromStdString(finding.event ? finding.event->text : std::string())});
}

} // namespace faultmap
