#include "model/health/checks/port_findings.h"

#include <algorithm>

namespace faultmap {
namespace {

std::vector<Part> partsBlamedAt(const Cluster& cluster, const Subject& port)
{
    const auto nic = port.match.part.as<NicId>();
    const bool wholeNic = nic && port.match.cables == watchedCables(cluster, nic);
    return wholeNic || port.match.cables.empty() ? std::vector{port.match.part} : asParts(port.match.cables);
}

} // namespace

// Within one scrape the RDMA port's word counts before its interface's, since an IPoIB interface is often left down on
// a port that works.
const Sample* linkStateOf(const Subject& port)
{
    const Sample* state = nullptr;
    for (const Metric metric : {Metric::LinkUp, Metric::InterfaceUp, Metric::LinkCarrier}) {
        const Sample* sample = port.latest(metric);
        if (sample && (!state || sample->moment() > state->moment()))
            state = sample;
    }
    const Sample* rate = port.latest(Metric::LinkRate);
    const bool emptyCage = rate && rate->value == 0 && (!state || rate->moment() > state->moment());
    return emptyCage ? rate : state;
}

std::optional<bool> isLinkUp(const Subject& port)
{
    const Sample* state = linkStateOf(port);
    return state ? std::optional(state->value != 0) : std::nullopt;
}

Speed cabledSpeedOf(const CheckContext& context, const Subject& port)
{
    Speed speed;
    for (const CableId cable : port.match.cables)
        speed += context.cluster->cables[cable].speed;
    return speed;
}

Part farEndOf(const CheckContext& context, const Subject& port)
{
    Part end;
    for (const CableId cable : port.match.cables) {
        const Part other = context.cluster->cables[cable].otherEnd(port.match.part);
        if (end && other != end)
            return {};
        end = other;
    }
    return end;
}

bool isSwitchPort(const Subject& port)
{
    return port.match.part ? port.match.part.kind() == PartKind::Switch : port.device->kind == DeviceKind::SwitchPort;
}

Finding linkFinding(const CheckContext& context, const Subject& port, const Sample& sample, Symptom symptom,
                    Condition severity)
{
    Finding finding = findingFrom(context, port, sample, symptom, severity);
    if (context.cluster)
        finding.component = partsBlamedAt(*context.cluster, port).front();
    if (const Part end = farEndOf(context, port))
        finding.related = {end};
    return finding;
}

void observe(const CheckContext& context, const Subject& port, const Effect& effect, Finding& finding)
{
    if (!port.match.cables.empty() && context.cluster->cables[port.match.cables.front()].transit)
        finding.fault = Fault{partsBlamedAt(*context.cluster, port), effect, FaultOrigin::Observed};
}

std::optional<Rise> steepestRise(const Series& series, Duration longest)
{
    std::optional<Rise> steepest = series.rise(longest);
    if (!steepest || steepest->amount == 0 || !steepest->over)
        return steepest;
    for (const Duration within : {recentTime, Duration::fromSeconds(60)}) {
        const Rise rise = series.rise(within).value_or(Rise());
        if (rise.over && steepest->over && rise.amount / steepest->amount > *rise.over / *steepest->over + tolerance)
            steepest = rise;
    }
    return steepest;
}

std::optional<Finding> judgeErrorCounter(const CheckContext& context, const Subject& port, const Series& series,
                                         const std::optional<Rise>& rise, Condition severity)
{
    const Sample& latest = series.latest();
    if (rise && rise->amount > 0) {
        Finding finding = linkFinding(context, port, latest, Symptom::CounterRising, severity);
        finding.value = rise->amount;
        finding.over = rise->over;
        return finding;
    }
    if (latest.saturated)
        return linkFinding(context, port, latest, Symptom::CounterSaturated, Condition::Info);
    if (!rise && latest.value > 0)
        return linkFinding(context, port, latest, Symptom::CounterOld, Condition::Info);
    return std::nullopt;
}

void keepWorse(std::optional<Finding>& kept, std::optional<Finding> other)
{
    const auto weight = [](const Finding& finding) {
        return std::tuple(finding.severity, finding.symptom != Symptom::CounterOld, finding.fault.has_value());
    };
    if (other && (!kept || weight(*other) > weight(*kept)))
        kept = std::move(other);
}

} // namespace faultmap
