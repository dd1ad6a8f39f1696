#include "model/health/checks/port_findings.h"

namespace faultmap {

Judgements checkLinkDown(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& link : context.subjects) {
        const Sample* state = linkStateOf(link);
        if (!state || link.isDownByDesign() || (!context.cluster && link.device->isVirtual()))
            continue;
        std::optional<Finding> finding;
        if (state->value == 0 && !link.match.cables.empty()) {
            finding = linkFinding(context, link, *state, Symptom::CabledPortDown, Condition::Critical);
            observe(context, link, Fail{}, *finding);
        } else if (state->value == 0) {
            finding = findingFrom(context, link, *state, Symptom::PortDown, Condition::Info);
        }
        judgements.push_back({&link, std::move(finding)});
    }
    return judgements;
}

Judgements checkLinkSlow(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& link : context.subjects) {
        const Sample* rate = link.latest(Metric::LinkRate);
        // A port that is down still reports some rate, which means nothing.
        if (!rate || rate->value == 0 || link.match.cables.empty() || !isLinkUp(link).value_or(true))
            continue;
        const Speed planned = cabledSpeedOf(context, link);
        const Speed actual = Speed::fromGbps(rate->value);

        std::optional<Finding> finding;
        if (1 - actual / planned > context.thresholds[Threshold::RateShortfall] + tolerance) {
            finding = linkFinding(context, link, *rate, Symptom::RateBelowCable, Condition::Warning);
            finding->expected = planned.gbps();
            observe(context, link, link.match.cables.size() == 1 ? Degrade{actual} : Degrade{actual / planned},
                    *finding);
        }
        judgements.push_back({&link, std::move(finding)});
    }
    return judgements;
}

} // namespace faultmap
