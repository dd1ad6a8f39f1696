#include "model/health/xid_table.h"
#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString adviceOnXid(const XidInfo& info)
{
    switch (info.action) {
    case XidAction::RestartHost:
        return Words::tr("The host must be restarted.");
    case XidAction::ResetGpu:
        return Words::tr("The GPU must be reset.");
    case XidAction::Investigate:
        return Words::tr("Look it up in NVIDIA's Xid catalog.");
    case XidAction::RestartApplication:
    case XidAction::None:
        break;
    }
    if (info.origin == XidOrigin::Application)
        return Words::tr("This is usually the application's fault.");
    if (info.origin == XidOrigin::Consequence)
        return Words::tr("It is no fault by itself.");
    return info.action == XidAction::None ? Words::tr("By itself it calls for no action; watch for more.")
                                          : Words::tr("The application that it hit must be restarted.");
}

Sentence loggedErrorFinding(const FindingToTell& told, const Event& event)
{
    const QString code = QString::number(event.code);
    const QString lines = figures::count(event.count);
    const QString restarted = Words::tr("The host has been restarted since.");
    if (event.kind == Event::Kind::Sxid) {
        const Sentence said =
            Sentence::fill(event.fatal ? Words::tr("An NVSwitch, %1, logged the fatal error SXid %2.")
                                       : Words::tr("An NVSwitch, %1, logged SXid %2, which is not fatal."),
                           {told.subject, code});
        return event.beforeRestart ? Sentence::fill(QStringLiteral("%1 %2"), {said, restarted}) : said;
    }
    return Sentence::fill(event.count == 1 ? Words::tr("%1 logged Xid %2: %3. %4")
                                           : Words::tr("%1 logged Xid %2 on %5 lines: %3. %4"),
                          {told.subject, code, translated(xidMeaning(event.code)),
                           event.beforeRestart ? restarted : adviceOnXid(xidInfo(event)), lines});
}

} // namespace

Sentence xidFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    if (finding.event)
        return loggedErrorFinding(told, *finding.event);
    if (finding.symptom == Symptom::NvlinkDown) {
        return Sentence::fill(finding.lane ? Words::tr("NVLink %2 of %1 is down.")
                                           : Words::tr("%1 has NVLinks that are down."),
                              {told.subject, QString::number(finding.lane.value_or(0))});
    }
    const auto code = static_cast<std::int64_t>(finding.value);
    return Sentence::fill(Words::tr("The last Xid of %1 was %2, at an unknown time: %3. Its kernel log tells when, and "
                                    "what came before."),
                          {told.subject, QString::number(code), translated(xidMeaning(code))});
}

} // namespace faultmap
