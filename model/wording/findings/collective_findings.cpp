#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// "gpu03/gpu2 (rank 18)"
Sentence rankSubject(const FindingToTell& told)
{
    const QString label = QString::fromStdString(told.finding.device).section(u'/', -1);
    if (!told.cluster || !label.startsWith(u"rank "))
        return told.subject;
    return Sentence::fill(Words::tr("%1 (rank %2)"), {told.subject, label.section(u' ', 1)});
}

QString collectivePattern(const Finding& finding, const Event& event)
{
    const bool alone = finding.value <= 1;
    switch (finding.symptom) {
    case Symptom::TimedOut:
        return alone ? Words::tr("%1 timed out waiting for %3.")
                     : Words::tr("%2 ranks timed out waiting for %3, among them %1.");
    case Symptom::DidNotTimeOut:
        return alone
                   ? Words::tr(
                         "%1 did not time out in %3, although another rank did: it is the one that was waited for.")
                   : Words::tr("%1 did not time out in %3, although %2 ranks did: they were probably waiting for it.");
    case Symptom::RankFailed:
        return alone
                   ? Words::tr("%1 failed: %4")
                   : Words::tr(
                         "%2 ranks failed, which points to their program or to what they share. The first was %1: %4");
    case Symptom::PeerUnreachable:
        if (event.peer.empty())
            return alone ? Words::tr("%1 lost touch with another rank: %4")
                         : Words::tr("%2 ranks lost touch with others, among them %1: %4");
        return alone ? Words::tr("%1 could not reach %5. The fault is usually at that end, or on the way.")
                     : Words::tr("%2 ranks got no answer; %1 could not reach %5. The fault is usually at that end, or "
                                 "on the way.");
    default:
        return Words::tr("NCCL saw a port fail at %1: %4");
    }
}

} // namespace

Sentence collectiveFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const Event event = finding.event.value_or(Event());
    QString ranks = figures::number(finding.value);
    if (finding.expected)
        ranks = filled(Words::tr("%1 of %2", "3 of 8 GPUs"), {ranks, figures::number(*finding.expected)});
    const QString collective = event.code > 0 ? Words::tr("collective %1").arg(event.code) : Words::tr("a collective");
    return Sentence::fill(collectivePattern(finding, event),
                          {finding.symptom == Symptom::PortEvent ? told.subject : rankSubject(told), ranks, collective,
                           QString::fromStdString(event.text), QString::fromStdString(event.peer)});
}

} // namespace faultmap
