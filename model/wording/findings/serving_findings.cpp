#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {

Sentence servingFinding(const FindingToTell& told)
{
    const Finding& finding = told.finding;
    if (finding.symptom == Symptom::CacheFull) {
        return Sentence::fill(
            finding.severity == Condition::Info
                ? Words::tr("The KV cache of %1 is %2 full; nothing says whether requests are waiting.")
                : Words::tr("The KV cache of %1 is %2 full, and requests are waiting."),
            {told.subject, valueText(finding.metric, finding.value)});
    }
    const QString taken = figures::duration(Duration::fromSeconds(finding.value));
    const QString target = figures::duration(Duration::fromSeconds(finding.expected.value_or(0)));
    if (finding.over && finding.over->seconds() >= 1) {
        return Sentence::fill(Words::tr("%1 took %2 to the first token at p99 in the last %4; its target is %3."),
                              {told.subject, taken, target, figures::duration(*finding.over)});
    }
    return Sentence::fill(Words::tr("%1 takes %2 to the first token at p99; its target is %3."),
                          {told.subject, taken, target});
}

} // namespace faultmap
