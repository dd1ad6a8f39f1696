#include "model/health/checks/port_findings.h"
#include "model/health/xid_table.h"

#include <set>

namespace faultmap {
namespace {

/// Tells hosts apart with a cluster or without.
using XidHost = std::tuple<HostId, std::string, std::string>;

XidHost xidHostOf(const Subject& subject)
{
    if (subject.match.host)
        return {subject.match.host, {}, {}};
    return {HostId(), subject.device->host(), subject.device->hostFile};
}

Condition severityOfLogged(const Event& event)
{
    if (event.kind == Event::Kind::Xid)
        return xidInfo(event).severity();
    return !event.fatal ? Condition::Info : event.beforeRestart ? Condition::Warning : Condition::Critical;
}

/// The first of the worst for each code, oldest first: dmesg and the journal tell of the same errors.
std::vector<const Event*> distinctLogged(const Subject& subject, Event::Kind kind)
{
    std::vector<const Event*> events;
    for (const Event* event : subject.events) {
        if (event->kind != kind)
            continue;
        const auto same = std::ranges::find(events, event->code, &Event::code);
        if (same == events.end())
            events.push_back(event);
        else if (std::tuple(severityOfLogged(*event), event->dated, (*same)->time) >
                 std::tuple(severityOfLogged(**same), (*same)->dated, event->time))
            *same = event;
    }
    std::ranges::stable_sort(events, {}, &Event::time);
    return events;
}

/// The gauge keeps its last code after a recovery, and a later code hides an earlier one.
std::optional<Finding> lastXidFinding(const CheckContext& context, const Subject& subject,
                                      const std::vector<const Event*>& logged)
{
    const Sample* gauge = subject.latest(Metric::GpuLastXid);
    constexpr double highestCode = 1 << 16;
    if (!gauge || gauge->value <= 0 || gauge->value > highestCode)
        return std::nullopt;
    const auto code = static_cast<std::int64_t>(gauge->value);
    if (std::ranges::find(logged, code, &Event::code) != logged.end())
        return std::nullopt;
    Finding finding =
        findingFrom(context, subject, *gauge, Symptom::LastXid, std::min(xidInfo(code).severity(), Condition::Warning));
    finding.time.reset();
    return finding;
}

Finding failingNvlink(const CheckContext& context, const Subject& subject, Finding finding)
{
    if (finding.severity != Condition::Critical || !context.cluster)
        return finding;
    const HostId host = subject.match.host;
    if (const NvlinkId domain = host ? context.cluster->hosts[host].nvlink : subject.match.part.as<NvlinkId>())
        finding.fault = Fault{{domain}, Fail{}, FaultOrigin::Observed};
    return finding;
}

bool nvlinkWasUp(const Series& series)
{
    return std::ranges::any_of(series.samples, [](const Sample* sample) { return sample->value != 0; });
}

/// One finding for each counter, however many links it has.
void addNvlinkCounters(const CheckContext& context, const Subject& subject, Judgements& judgements)
{
    for (const Metric metric :
         {Metric::NvlinkFlitErrors, Metric::NvlinkDataErrors, Metric::NvlinkReplays, Metric::NvlinkRecoveries}) {
        std::optional<Finding> worst;
        for (const Series& series : subject.seriesOf(metric))
            keepWorse(worst, judgeErrorCounter(context, subject, series, series.rise(), Condition::Warning));
        if (worst)
            judgements.push_back({&subject, std::move(*worst)});
    }
}

} // namespace

Judgements checkGpuXid(const CheckContext& context)
{
    std::set<XidHost> hostsWithCause;
    for (const Subject& subject : context.subjects)
        for (const Event* event : subject.events)
            if (event->kind == Event::Kind::Xid && xidInfo(*event).isSerious() && xidInfo(*event).needsReset())
                hostsWithCause.insert(xidHostOf(subject));

    Judgements judgements;
    for (const Subject& subject : context.subjects) {
        const std::vector<const Event*> logged = distinctLogged(subject, Event::Kind::Xid);
        for (const Event* event : logged) {
            const XidInfo info = xidInfo(*event);
            const bool follows = info.origin == XidOrigin::Consequence && hostsWithCause.contains(xidHostOf(subject));
            Finding finding =
                findingFrom(context, subject, *event, Symptom::Xid, follows ? Condition::Info : info.severity());
            if (finding.severity == Condition::Critical && finding.component)
                finding.fault = Fault{{finding.component}, Fail{}, FaultOrigin::Observed};
            judgements.push_back({&subject, std::move(finding)});
        }
        if (std::optional<Finding> finding = lastXidFinding(context, subject, logged))
            judgements.push_back({&subject, std::move(*finding)});
    }
    return judgements;
}

Judgements checkNvlinkErrors(const CheckContext& context)
{
    // Cards without a bridge have links that are never up, so a link must be one that the host uses.
    std::set<std::pair<XidHost, int>> usedLinks;
    for (const Subject& subject : context.subjects)
        for (const Series& series : subject.seriesOf(Metric::NvlinkUp))
            if (nvlinkWasUp(series))
                usedLinks.emplace(xidHostOf(subject), series.latest().lane);

    Judgements judgements;
    for (const Subject& subject : context.subjects) {
        const std::size_t before = judgements.size();
        for (const Event* event : distinctLogged(subject, Event::Kind::Sxid))
            judgements.push_back({&subject, failingNvlink(context, subject,
                                                          findingFrom(context, subject, *event, Symptom::Sxid,
                                                                      severityOfLogged(*event)))});

        std::vector<const Sample*> down;
        bool anyUp = false;
        for (const Series& series : subject.seriesOf(Metric::NvlinkUp)) {
            anyUp = anyUp || series.latest().value != 0;
            if (series.latest().value == 0 && usedLinks.contains({xidHostOf(subject), series.latest().lane}))
                down.push_back(&series.latest());
        }
        if (!down.empty()) {
            Finding finding = findingFrom(context, subject, *down.front(), Symptom::NvlinkDown, Condition::Critical);
            if (down.size() > 1)
                finding.lane.reset();
            judgements.push_back({&subject, failingNvlink(context, subject, std::move(finding))});
        }
        addNvlinkCounters(context, subject, judgements);

        const bool hasCounters = hasSamplesFor(Check::NvlinkErrors, subject) && !subject.has(Metric::NvlinkUp);
        if (judgements.size() == before && (anyUp || hasCounters))
            judgements.push_back({&subject});
    }
    return judgements;
}

} // namespace faultmap
