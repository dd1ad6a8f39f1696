#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString trainingPattern(const Finding& finding)
{
    switch (finding.symptom) {
    case Symptom::BusbwBelowBaseline:
        return Words::tr("%1 reached a bus bandwidth of %2, which is %4 of the %3 of the best like run at that size.");
    case Symptom::BusbwBelowLineRate:
        return Words::tr("%1 reached a bus bandwidth of %2, which is %4 of the line rate of %3.");
    case Symptom::WrongResults:
        return Words::tr("%1 gave wrong results: data was corrupted in a GPU or on its way.");
    case Symptom::RunUnfinished:
        return Words::tr("%1 did not finish: it hung or failed, or its output is cut short.");
    case Symptom::StepsUneven:
        return Words::tr("The step time of %1 varies by %4: it is %3 on average, give or take %2.");
    default:
        return finding.severity == Condition::Critical
                   ? Words::tr("%1 computes for %2 a step against a median of %3, and waits least: the other ranks "
                               "wait for it.")
                   : Words::tr("%1 computes for %2 a step against a median of %3. The ranks' waiting times would tell "
                               "whether it holds up the others.");
    }
}

Sentence trainingSubject(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const QString device = QString::fromStdString(finding.device);
    if (!told.cluster)
        return told.subject;
    if (finding.check == Check::BusbwLow && !finding.related.empty())
        return Sentence::fill(Words::tr("%1 on %2"), {device, Sentence::naming(*told.cluster, finding.related)});
    if (finding.check == Check::Straggler && told.subject.plain() != device)
        return Sentence::fill(Words::tr("%1 (%2)"), {told.subject, device});
    return told.subject;
}

} // namespace

Sentence trainingFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    const double expected = finding.expected.value_or(0);
    return Sentence::fill(trainingPattern(finding), {trainingSubject(told), valueText(finding.metric, finding.value),
                                                     valueText(finding.metric, expected),
                                                     figures::percent(expected > 0 ? finding.value / expected : 0)});
}

} // namespace faultmap
