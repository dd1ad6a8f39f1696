#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// How much pause there was, as far as the counter tells.
QString pauseAmount(const Finding& finding)
{
    const QString amount = valueText(finding.metric, finding.value);
    const QString over = figures::duration(finding.over.value_or(Duration()));
    switch (finding.metric) {
    case Metric::PauseStorm:
        return Words::tr("the watchdog reports a storm");
    case Metric::PauseStormsDetected:
        return filled(finding.over ? Words::tr("the watchdog's count of storms rose by %1 in %2")
                                   : Words::tr("the watchdog's count of storms rose by %1"),
                      {amount, over});
    case Metric::PauseFramesSent:
    case Metric::PauseFramesReceived:
        return filled(finding.over ? Words::tr("%1 pause frames in %2")
                                   : Words::tr("%1 pause frames between two readings"),
                      {amount, over});
    default:
        return finding.over ? filled(Words::tr("%1 of the time"), {figures::percent(finding.value)})
                            : filled(Words::tr("%1 of pause between two readings"), {amount});
    }
}

Sentence pauseFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const bool countsSent = finding.metric == Metric::PauseSent || finding.metric == Metric::PauseFramesSent;
    QString pattern;
    if (finding.symptom == Symptom::SendsPause)
        pattern = finding.lane ? Words::tr("%1 sends pause on priority %3: %2.") : Words::tr("%1 sends pause: %2.");
    else if (countsSent)
        pattern = Words::tr("%1 passes pause on: %2.");
    else
        pattern = Words::tr("%1 is paused by the far end of its link: %2.");
    Sentence sentence =
        Sentence::fill(pattern, {told.subject, pauseAmount(finding), QString::number(finding.lane.value_or(0))});

    const bool inFrames = finding.metric == Metric::PauseFramesSent || finding.metric == Metric::PauseFramesReceived;
    const Pause* pause = finding.fault ? std::get_if<Pause>(&finding.fault->effect) : nullptr;
    if (!pause || !inFrames)
        return sentence;
    return Sentence::fill(Words::tr("%1 That can stop the link for up to %2 of the time."),
                          {sentence, figures::percent(pause->share)});
}

QString queueSizeText(double bytes)
{
    return filled(Words::tr("%1 KB"), {figures::number(bytes / 1e3)});
}

} // namespace

Sentence congestionFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const double expected = finding.expected.value_or(0);
    switch (finding.symptom) {
    case Symptom::MarksHigh:
        return Sentence::fill(Words::tr("On %1, %2 of the packets are marked with ECN; the limit is %3."),
                              {told.subject, figures::percent(finding.value), figures::percent(expected)});
    case Symptom::QueueOverKmax:
    case Symptom::QueueOverXoff:
        return Sentence::fill(finding.symptom == Symptom::QueueOverKmax
                                  ? Words::tr("On %1, the queue peaked at %2, over its kmax of %3.")
                                  : Words::tr("On %1, the queue peaked at %2, over its xoff of %3."),
                              {told.subject, queueSizeText(finding.value), queueSizeText(expected)});
    case Symptom::UplinkHot:
        return Sentence::fill(
            finding.severity == Condition::Info
                ? Words::tr("%1 seems to carry %2 on a link of %3, so the readings' times or units, or the cable's "
                            "speed, are wrong.")
                : Words::tr("%1 carries %2, while the median of its switch's uplinks is %3."),
            {told.subject, valueText(finding.metric, finding.value), valueText(finding.metric, expected)});
    default:
        return pauseFinding(told);
    }
}

} // namespace faultmap
