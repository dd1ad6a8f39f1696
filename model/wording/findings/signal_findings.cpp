#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString signalPattern(const Finding& finding)
{
    switch (finding.symptom) {
    case Symptom::FecBeyondPeers:
        return finding.over ? Words::tr("On %1, FEC corrected %2 errors in %5, against %3 on a usual link. Plan to "
                                        "replace the cable or its optics.")
                            : Words::tr("On %1, FEC corrected %2 more errors, against %3 on a usual link. Plan to "
                                        "replace the cable or its optics.");
    case Symptom::LightLow:
        return finding.lane ? Words::tr("%1 receives too little light on lane %4: %2, where the limit is %3.")
                            : Words::tr("%1 receives too little light: %2, where the limit is %3.");
    case Symptom::LightHigh:
        return finding.lane ? Words::tr("%1 receives too much light on lane %4: %2, where the limit is %3.")
                            : Words::tr("%1 receives too much light: %2, where the limit is %3.");
    default:
        if (finding.severity != Condition::Critical)
            return Words::tr("%1 is up, but receives no light on lane %4, which is a fault if that lane is in use.");
        return finding.lane ? Words::tr("%1 receives no light on lane %4.") : Words::tr("%1 receives no light.");
    }
}

} // namespace

Sentence portSubject(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const bool aboutLink = finding.check == Check::LinkDown || finding.check == Check::LinkSlow ||
                           (finding.check >= Check::LinkFlap && finding.check <= Check::EcmpImbalance);
    if (!aboutLink || finding.symptom == Symptom::SendsPause)
        return told.subject;

    Sentence subject = told.subject;
    if (finding.component.kind() == PartKind::Switch) {
        // The label is PORT, SWITCH/PORT or GUID:PORT, and a port's name may have slashes of its own.
        QString port = QString::fromStdString(finding.device).section(u':', -1);
        if (port.contains(u'/') && !port.startsWith(u"Eth", Qt::CaseInsensitive))
            port = port.section(u'/', 1);
        subject = Sentence::fill(Words::tr("port %2 of %1"), {subject, port});
    }
    if (finding.lane && finding.check >= Check::Discards)
        subject = Sentence::fill(Words::tr("%1 (priority %2)"), {subject, QString::number(*finding.lane)});
    return subject;
}

Sentence signalFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    return Sentence::fill(signalPattern(finding), {told.subject, valueText(finding.metric, finding.value),
                                                   valueText(finding.metric, finding.expected.value_or(0)),
                                                   QString::number(finding.lane.value_or(0)),
                                                   figures::duration(finding.over.value_or(Duration()))});
}

} // namespace faultmap
