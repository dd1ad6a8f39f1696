#include "model/health/checks.h"

#include <algorithm>

namespace faultmap {
namespace {

std::uint64_t clockEventsOf(const Subject& gpu)
{
    const Sample* events = gpu.latest(Metric::GpuClockEvents);
    return events ? static_cast<std::uint64_t>(events->value) : 0;
}

/// The clocks of the busy GPUs, by model: another model's clock says nothing about this one.
class PeerClocks {
public:
    explicit PeerClocks(const CheckContext& context) : m_context(context)
    {
        for (const Subject& gpu : context.subjects) {
            if (counts(gpu))
                m_clocks[modelOf(gpu)].push_back(gpu.latest(Metric::GpuClock)->value);
        }
        for (auto& [model, clocks] : m_clocks)
            std::ranges::sort(clocks);
    }

    /// The median of the others; none if this GPU is not busy, or is the only one that is.
    std::optional<double> medianBeside(const Subject& gpu) const
    {
        if (!counts(gpu))
            return std::nullopt;
        const std::vector<double>& clocks = m_clocks.at(modelOf(gpu));
        const std::size_t others = clocks.size() - 1;
        if (others == 0)
            return std::nullopt;
        const auto own = static_cast<std::size_t>(
            std::ranges::lower_bound(clocks, gpu.latest(Metric::GpuClock)->value) - clocks.begin());
        const auto other = [&](std::size_t i) { return clocks[i < own ? i : i + 1]; };
        return (other((others - 1) / 2) + other(others / 2)) / 2;
    }

private:
    bool counts(const Subject& gpu) const
    {
        return gpu.latest(Metric::GpuClock) && isGpuBusy(gpu, m_context.thresholds).value_or(false);
    }

    std::string modelOf(const Subject& gpu) const
    {
        if (!gpu.device->model.empty() || !m_context.cluster || !gpu.match.host)
            return gpu.device->model;
        const HostType& type = m_context.cluster->typeOf(gpu.match.host);
        return type.gpuModel.empty() ? type.name : type.gpuModel;
    }

    const CheckContext& m_context;
    std::map<std::string, std::vector<double>> m_clocks;
};

struct Slowdown {
    std::uint64_t bit = 0;
    Symptom symptom{};
    Condition severity{};
};

/// What the GPU itself reports: the worst, and of those the most telling.
std::optional<Slowdown> reportedSlowdown(const Subject& gpu)
{
    constexpr std::array slowdowns{
        Slowdown{clock_event::powerBrake, Symptom::PowerBrake, Condition::Critical},
        Slowdown{clock_event::hardwareThermal, Symptom::HardwareThermalSlowdown, Condition::Critical},
        Slowdown{clock_event::hardwareSlowdown, Symptom::HardwareSlowdown, Condition::Critical},
        Slowdown{clock_event::softwareThermal, Symptom::SoftwareThermalSlowdown, Condition::Warning},
    };
    for (const Slowdown& slowdown : slowdowns) {
        if ((clockEventsOf(gpu) & slowdown.bit) != 0)
            return slowdown;
    }
    return std::nullopt;
}

std::optional<Finding> throttling(const CheckContext& context, const Subject& gpu, std::optional<double> median)
{
    const Sample* clock = gpu.latest(Metric::GpuClock);
    const double share = median && *median > 0 ? clock->value / *median : 1;

    Finding finding;
    if (const auto slowdown = reportedSlowdown(gpu)) {
        const Sample& events = *gpu.latest(Metric::GpuClockEvents);
        finding = findingFrom(context, gpu, clock ? *clock : events, slowdown->symptom, slowdown->severity);
        finding.where = context.readings.locationOf(events);
    } else if (share < 1 && 1 - share >= context.thresholds[Threshold::ClockShortfall] - tolerance) {
        finding = findingFrom(context, gpu, *clock, Symptom::ClockBehindPeers, Condition::Warning);
    } else {
        return std::nullopt;
    }
    finding.expected = median;
    if (finding.component && share < 1)
        finding.fault = Fault{{finding.component}, share > 0 ? Effect(Degrade{share}) : Fail{}, FaultOrigin::Observed};
    return finding;
}

} // namespace

std::optional<bool> isGpuBusy(const Subject& gpu, const Thresholds& thresholds)
{
    if ((clockEventsOf(gpu) & clock_event::idle) != 0)
        return false;
    for (const Metric metric : {Metric::GpuUtilization, Metric::GpuEngineActive}) {
        if (const Sample* use = gpu.latest(metric))
            return use->value / 100 >= thresholds[Threshold::BusyUtilization] - tolerance;
    }
    return gpu.latest(Metric::GpuClockEvents) ? std::optional(true) : std::nullopt;
}

Judgements checkGpuTemperature(const CheckContext& context)
{
    const double warning = context.thresholds[Threshold::TemperatureWarning];
    const double critical = context.thresholds[Threshold::TemperatureCritical];
    Judgements judgements;
    for (const Subject& gpu : context.subjects) {
        const Sample* temperature = gpu.latest(Metric::GpuTemperature);
        if (!temperature)
            continue;
        std::optional<Finding> finding;
        if (const bool isCritical = temperature->value >= critical; isCritical || temperature->value >= warning) {
            finding = findingFrom(context, gpu, *temperature, Symptom::Hot,
                                  isCritical ? Condition::Critical : Condition::Warning);
            finding->expected = isCritical ? critical : warning;
        }
        judgements.push_back({&gpu, std::move(finding)});
    }
    return judgements;
}

Judgements checkGpuThrottled(const CheckContext& context)
{
    const PeerClocks peers(context);
    Judgements judgements;
    for (const Subject& gpu : context.subjects) {
        const std::optional<double> median = peers.medianBeside(gpu);
        const bool idles = gpu.latest(Metric::GpuClock) && !isGpuBusy(gpu, context.thresholds).value_or(true);
        if (median || idles || gpu.latest(Metric::GpuClockEvents))
            judgements.push_back({&gpu, throttling(context, gpu, median)});
    }
    return judgements;
}

} // namespace faultmap
