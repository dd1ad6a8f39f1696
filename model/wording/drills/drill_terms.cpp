#include "model/wording/drills/drill_story.h"

#include "model/wording/figures.h"
#include "model/wording/sentence.h"
#include "model/wording/words.h"

#include <cmath>

namespace faultmap {

QString termFor(DrillKind kind)
{
    const std::array terms{Words::tr("Host failure"),   Words::tr("GPU failure"), Words::tr("Rail failure"),
                           Words::tr("Uplink failure"), Words::tr("PFC storm"),   Words::tr("Decode overload"),
                           Words::tr("Slow storage")};
    return terms[static_cast<std::size_t>(kind)];
}

QString termFor(DrillOutcome outcome)
{
    const std::array terms{Words::tr("does not apply"),   Words::tr("not run"),     Words::tr("failed: escaped"),
                           Words::tr("failed: worse"),    Words::tr("incomplete"),  Words::tr("unconfirmed"),
                           Words::tr("failed: no alert"), Words::tr("out of date"), Words::tr("passed")};
    return terms[static_cast<std::size_t>(outcome)];
}

QString termFor(DrillHarm harm, PartKind workload)
{
    const bool isJob = workload == PartKind::Job;
    const std::array terms{Words::tr("untouched"), Words::tr("at risk"),
                           isJob ? Words::tr("slowed") : Words::tr("degraded"),
                           isJob ? Words::tr("restarts") : Words::tr("sheds requests"), Words::tr("down")};
    return terms[static_cast<std::size_t>(harm)];
}

std::optional<Tone> toneOf(DrillOutcome outcome)
{
    switch (outcome) {
    case DrillOutcome::NotApplicable:
    case DrillOutcome::NotRun:
        return Tone::Quiet;
    case DrillOutcome::Escaped:
    case DrillOutcome::Worse:
    case DrillOutcome::NoAlert:
        return Tone::Bad;
    case DrillOutcome::Incomplete:
    case DrillOutcome::Unconfirmed:
    case DrillOutcome::Outdated:
        return Tone::Warning;
    case DrillOutcome::Passed:
        break;
    }
    return std::nullopt;
}

QString drillCaution()
{
    return Words::tr("Faultmap runs none of these commands. They disrupt real work: agree on a time with its owners, "
                     "check each name, and set the variables in capitals first.");
}

QString drillWorkloadNames(const std::vector<DrillWorkload>& workloads)
{
    constexpr std::size_t mostNamed = 12;
    const std::size_t shown = workloads.size() <= mostNamed ? workloads.size() : mostNamed - 1;
    std::vector<Sentence> names;
    names.reserve(shown + 1);
    for (const DrillWorkload& workload : std::span(workloads).first(shown))
        names.emplace_back(QString::fromStdString(workload.name));
    if (shown < workloads.size())
        names.emplace_back(Words::tr("%1 more").arg(figures::count(workloads.size() - shown)));
    return Sentence::listing(names).plain();
}

QString drillChangeText(double change)
{
    return QString(change < 0 ? "-" : "+") + figures::percent(std::abs(change));
}

} // namespace faultmap
