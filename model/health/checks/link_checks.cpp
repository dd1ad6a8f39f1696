#include "model/health/checks.h"

namespace faultmap {
namespace {

/// The newest sample that says whether the link is up. Within one scrape the RDMA port's word counts before its
/// interface's, since an IPoIB interface is often left down on a port that works.
const Sample* linkStateOf(const Subject& link)
{
    const Sample* state = nullptr;
    for (const Metric metric : {Metric::LinkUp, Metric::InterfaceUp, Metric::LinkCarrier}) {
        const Sample* sample = link.latest(metric);
        if (sample && (!state || sample->moment() > state->moment()))
            state = sample;
    }
    const Sample* rate = link.latest(Metric::LinkRate);
    const bool emptyCage = rate && rate->value == 0 && (!state || rate->moment() > state->moment());
    return emptyCage ? rate : state;
}

/// Blames the NIC if the port speaks for all of it, and otherwise the port's cables.
void observe(const Cluster& cluster, const Subject& link, const Effect& effect, Finding& finding)
{
    const std::vector<CableId>& cables = link.match.cables;
    const bool wholeNic = cables == watchedCables(cluster, link.match.part.as<NicId>());
    const std::vector<Part> parts = wholeNic ? std::vector{link.match.part} : asParts(cables);
    finding.component = parts.front();
    if (cluster.cables[cables.front()].transit)
        finding.fault = Fault{parts, effect, FaultOrigin::Observed};
}

} // namespace

Judgements checkLinkDown(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& link : context.subjects) {
        const Sample* state = linkStateOf(link);
        if (!state || link.isDownByDesign() || (!context.cluster && link.device->isVirtual()))
            continue;
        std::optional<Finding> finding;
        if (state->value == 0 && context.cluster) {
            finding = findingFrom(context, link, *state, Symptom::CabledPortDown, Condition::Critical);
            observe(*context.cluster, link, Fail{}, *finding);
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
        const Sample* state = linkStateOf(link);
        // A port that is down still reports some rate, which means nothing.
        if (!context.cluster || !rate || rate->value == 0 || link.isDownByDesign() || (state && state->value == 0))
            continue;
        Speed planned;
        for (const CableId cable : link.match.cables)
            planned += context.cluster->cables[cable].speed;

        std::optional<Finding> finding;
        const Speed actual = Speed::fromGbps(rate->value);
        if (1 - actual / planned > context.thresholds[Threshold::RateShortfall] + tolerance) {
            finding = findingFrom(context, link, *rate, Symptom::RateBelowCable, Condition::Warning);
            finding->expected = planned.gbps();
            const bool oneCable = link.match.cables.size() == 1;
            observe(*context.cluster, link, oneCable ? Degrade{actual} : Degrade{actual / planned}, *finding);
        }
        judgements.push_back({&link, std::move(finding)});
    }
    return judgements;
}

} // namespace faultmap
