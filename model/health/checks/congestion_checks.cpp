#include "model/health/checks/port_findings.h"

#include <algorithm>
#include <map>

namespace faultmap {
namespace {

/// A switch counts what it sends by queue, and a queue is a traffic class; all else is counted by priority.
PrioritySettings settingsOfLane(const CheckContext& context, const Subject& port, const Sample& sample)
{
    static const Qos usual;
    const Qos& qos = context.cluster ? context.cluster->qos : usual;
    if (qos.priorities && isSwitchPort(port) && sample.metric != Metric::ReceiveDiscards) {
        for (const PrioritySettings& settings : *qos.priorities)
            if (settings.trafficClass == sample.lane && settings.lossless)
                return settings;
    }
    return qos.settingsOf(sample.lane);
}

/// The series of another metric from the same device and lane; null if there is none.
const Series* seriesBeside(const Subject& port, const Sample& sample, Metric metric)
{
    const Series* found = nullptr;
    for (const Series& series : port.seriesOf(metric))
        if (series.latest().lane == sample.lane && (!found || series.latest().device == sample.device))
            found = &series;
    return found;
}

/// How many of the packets that `series` counts go with `rise`, which may have been read at other times.
std::optional<double> packetsDuring(const Series* series, const Rise& rise)
{
    const std::optional<Rise> packets = series ? series->rise(recentTime) : std::nullopt;
    if (!packets || series->latest().saturated)
        return std::nullopt;
    return packets->over && rise.over ? packets->amount * (*rise.over / *packets->over) : packets->amount;
}

enum class Dropping : std::uint8_t { Never, Allowed, Unknown };

Dropping droppingAt(const CheckContext& context, const Subject& port, const Sample& sample)
{
    if (sample.lane != Sample::noLane) {
        // Where no cluster file says otherwise, a priority that has been paused is lossless.
        const auto wasPaused = [&](Metric metric) {
            const Series* pauses = seriesBeside(port, sample, metric);
            return pauses && pauses->latest().value > 0;
        };
        const bool stated = context.cluster && context.cluster->qos.priorities;
        const bool lossless =
            settingsOfLane(context, port, sample).lossless ||
            (!stated && (wasPaused(Metric::PauseFramesSent) || wasPaused(Metric::PauseFramesReceived)));
        return lossless ? Dropping::Never : Dropping::Allowed;
    }
    const Device& device = context.readings.devices[sample.device];
    if (device.kind != DeviceKind::Interface &&
        (device.kind != DeviceKind::SwitchPort || !device.uniqueId.empty() || device.lid))
        return Dropping::Never;
    const auto hasLane = [](const Series& series) { return series.latest().lane != Sample::noLane; };
    return std::ranges::any_of(port.seriesOf(sample.metric), hasLane) ? Dropping::Allowed : Dropping::Unknown;
}

std::optional<Finding> judgeDiscards(const CheckContext& context, const Subject& port, const Series& series)
{
    const Sample& latest = series.latest();
    const std::optional<Rise> rise = series.rise(recentTime);
    if (latest.value == 0 && (!rise || rise->amount == 0))
        return std::nullopt;
    const Dropping dropping = droppingAt(context, port, latest);
    if (dropping == Dropping::Allowed)
        return std::nullopt;
    std::optional<Finding> finding = judgeErrorCounter(
        context, port, series, rise, dropping == Dropping::Never ? Condition::Critical : Condition::Info);
    if (finding && rise && finding->severity == Condition::Critical) {
        const Metric passed = latest.metric == Metric::TransmitDiscards ? Metric::PacketsSent : Metric::PacketsReceived;
        if (const std::optional<double> packets = packetsDuring(seriesBeside(port, latest, passed), *rise))
            observe(context, port, Loss{rise->amount / (rise->amount + *packets)}, *finding);
    }
    return finding;
}

/// False if there is no count of packets to hold the marks against.
bool judgeMarks(const CheckContext& context, const Subject& port, const Series& marks, std::optional<Finding>& worst)
{
    const Sample& latest = marks.latest();
    const std::optional<Rise> rise = marks.rise(recentTime);
    if (rise ? rise->amount == 0 : latest.value == 0)
        return true;
    const Series* all = seriesBeside(port, latest, isSwitchPort(port) ? Metric::PacketsSent : Metric::PacketsReceived);
    const double warning = context.thresholds[Threshold::EcnWarning];
    const double critical = context.thresholds[Threshold::EcnCritical];
    const std::optional<double> packets = rise ? packetsDuring(all, *rise) : std::nullopt;
    if (!rise || !packets) {
        const bool few = all && latest.value <= warning * all->latest().value && !rise;
        if (!few)
            keepWorse(worst, judgeErrorCounter(context, port, marks, rise, Condition::Info));
        return !few;
    }
    if (const double share = rise->amount / std::max(*packets, rise->amount); share > warning + tolerance) {
        Finding finding = linkFinding(context, port, latest, Symptom::MarksHigh,
                                      share > critical + tolerance ? Condition::Critical : Condition::Warning);
        finding.value = share;
        finding.expected = finding.severity == Condition::Critical ? critical : warning;
        finding.over = rise->over;
        keepWorse(worst, std::move(finding));
    }
    return true;
}

struct PortLoad {
    const Subject* port = nullptr;
    const Sample* sample = nullptr;
    Speed sent;
    Speed capacity;

    double share() const { return sent / capacity; }
};

/// From a gauge if there is one, else from the port's bytes, else from those of its queues.
std::optional<PortLoad> loadOf(const CheckContext& context, const Subject& port)
{
    PortLoad load{&port, port.latest(Metric::SendRate), Speed(), cabledSpeedOf(context, port)};
    if (load.sample) {
        load.sent = Speed::fromGbps(load.sample->value);
        return load;
    }
    for (const Series& series : port.seriesOf(Metric::BytesSent)) {
        const std::optional<Rise> rise = series.rise(recentTime);
        if (!rise || !rise->over || series.latest().saturated)
            continue;
        const Speed speed = Speed::fromBitsPerSecond(rise->amount * 8 / rise->over->seconds());
        load.sample = &series.latest();
        const bool isWholePort = load.sample->lane == Sample::noLane;
        load.sent = isWholePort ? speed : load.sent + speed;
        if (isWholePort)
            break;
    }
    return load.sample ? std::optional(load) : std::nullopt;
}

bool isUplink(const CheckContext& context, const Subject& port)
{
    const auto own = port.match.part.as<SwitchId>();
    const auto far = own ? farEndOf(context, port).as<SwitchId>() : SwitchId();
    if (!far || !context.cluster->cables[port.match.cables.front()].transit)
        return false;
    const Tier above = context.cluster->switches[far].tier;
    return above != Tier::Management && above > context.cluster->switches[own].tier;
}

Finding loadFinding(const CheckContext& context, const PortLoad& load, Condition severity, Speed expected)
{
    Finding finding = linkFinding(context, *load.port, *load.sample, Symptom::UplinkHot, severity);
    finding.metric = Metric::SendRate;
    finding.value = load.sent.gbps();
    finding.expected = expected.gbps();
    finding.lane.reset();
    return finding;
}

} // namespace

Judgements checkDiscards(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& port : context.subjects) {
        if ((!port.has(Metric::TransmitDiscards) && !port.has(Metric::ReceiveDiscards)) || port.isDownByDesign() ||
            port.device->isVirtual())
            continue;
        std::optional<Finding> worst;
        for (const Metric metric : {Metric::TransmitDiscards, Metric::ReceiveDiscards})
            for (const Series& series : port.seriesOf(metric))
                keepWorse(worst, judgeDiscards(context, port, series));
        judgements.push_back({&port, std::move(worst)});
    }
    return judgements;
}

Judgements checkEcnMarks(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& port : context.subjects) {
        if (!port.has(Metric::EcnMarked) || port.isDownByDesign())
            continue;
        std::optional<Finding> worst;
        bool judged = true;
        for (const Series& marks : port.seriesOf(Metric::EcnMarked))
            judged = judgeMarks(context, port, marks, worst) && judged;
        if (judged || worst)
            judgements.push_back({&port, std::move(worst)});
    }
    return judgements;
}

Judgements checkQueueDepth(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& port : context.subjects) {
        std::optional<Finding> worst;
        bool judged = false;
        for (const Series& queue : port.seriesOf(Metric::QueuePeak)) {
            const Sample& peak = queue.latest();
            const PrioritySettings settings = peak.lane == Sample::noLane && context.cluster
                                                  ? context.cluster->qos.settingsOf(context.cluster->qos.training)
                                                  : settingsOfLane(context, port, peak);
            for (const auto& [limit, symptom, severity] :
                 {std::tuple(settings.kmax, Symptom::QueueOverKmax, Condition::Warning),
                  std::tuple(settings.xoff, Symptom::QueueOverXoff, Condition::Critical)}) {
                if (!settings.lossless || !limit)
                    continue;
                judged = true;
                if (peak.value > limit->bytes()) {
                    Finding finding = linkFinding(context, port, peak, symptom, severity);
                    finding.expected = limit->bytes();
                    keepWorse(worst, std::move(finding));
                }
            }
        }
        if (judged && !port.isDownByDesign())
            judgements.push_back({&port, std::move(worst)});
    }
    return judgements;
}

Judgements checkEcmpImbalance(const CheckContext& context)
{
    constexpr double impossibleShare = 1.1; // Room for times that are a little off.
    Judgements judgements;
    std::map<Part, std::vector<PortLoad>> uplinks;
    for (const Subject& port : context.subjects) {
        const std::optional<PortLoad> load = port.match.cables.empty() ? std::nullopt : loadOf(context, port);
        if (!load)
            continue;
        if (load->share() > impossibleShare)
            judgements.push_back({&port, loadFinding(context, *load, Condition::Info, load->capacity)});
        else if (isUplink(context, port) && isLinkUp(port).value_or(true))
            uplinks[port.match.part].push_back(*load);
    }
    for (auto& [owner, loads] : uplinks) {
        if (loads.size() < 2)
            continue;
        std::ranges::stable_sort(loads, {}, &PortLoad::share);
        const double median = (loads[(loads.size() - 1) / 2].share() + loads[loads.size() / 2].share()) / 2;
        for (const PortLoad& load : loads) {
            std::optional<Finding> finding;
            if (load.share() > context.thresholds[Threshold::UplinkHot] + tolerance &&
                median < context.thresholds[Threshold::UplinkMedian] - tolerance)
                finding = loadFinding(context, load, Condition::Warning, load.capacity * median);
            judgements.push_back({load.port, std::move(finding)});
        }
    }
    return judgements;
}

} // namespace faultmap
