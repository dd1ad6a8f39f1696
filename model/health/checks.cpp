#include "model/health/checks.h"

#include "model/cluster/algorithms.h"

namespace faultmap {
namespace {

struct CheckDefinition {
    std::string_view key;
    Judgements (*run)(const CheckContext&);
    std::vector<Metric> metrics;
};

/// In the order of Check.
const std::array<CheckDefinition, allChecks.size()>& checkDefinitions()
{
    static const std::array<CheckDefinition, allChecks.size()> definitions{{
        {"gpu_temperature", checkGpuTemperature, {Metric::GpuTemperature}},
        {"gpu_throttled",
         checkGpuThrottled,
         {Metric::GpuClock, Metric::GpuClockEvents, Metric::GpuUtilization, Metric::GpuEngineActive}},
        {"link_down", checkLinkDown, {Metric::LinkUp, Metric::InterfaceUp, Metric::LinkCarrier, Metric::LinkRate}},
        {"link_slow", checkLinkSlow, {Metric::LinkRate}},
    }};
    return definitions;
}

bool isAlarming(const Series& series)
{
    const double value = series.latest->value;
    switch (infoOf(series.latest->metric).alarm) {
    case AlarmWhen::Zero:
        return value == 0;
    case AlarmWhen::NonZero:
        return value != 0;
    case AlarmWhen::Rising: // With one reading, the errors may be as old as the host or happening now.
        return series.repeated ? value > series.lowest : value > 0;
    case AlarmWhen::SeenRising:
        return value > series.lowest;
    case AlarmWhen::Never:
        break;
    }
    return false;
}

} // namespace

std::string_view keyOf(Check check)
{
    return checkDefinitions()[static_cast<std::size_t>(check)].key;
}

std::string_view keyOf(Condition condition)
{
    constexpr std::array keys{"unknown", "healthy", "info", "warning", "critical"};
    return keys[static_cast<std::size_t>(condition)];
}

std::string_view keyOf(Symptom symptom)
{
    constexpr std::array keys{"hot",
                              "clock_behind_peers",
                              "software_thermal_slowdown",
                              "hardware_slowdown",
                              "hardware_thermal_slowdown",
                              "power_brake",
                              "cabled_port_down",
                              "port_down",
                              "rate_below_cable"};
    static_assert(keys.size() == static_cast<std::size_t>(Symptom::RateBelowCable) + 1);
    return keys[static_cast<std::size_t>(symptom)];
}

bool isJudged(Metric metric)
{
    return std::ranges::any_of(checkDefinitions(), [&](const auto& check) { return contains(check.metrics, metric); });
}

Judgements runCheck(Check check, const CheckContext& context)
{
    Judgements judgements = checkDefinitions()[static_cast<std::size_t>(check)].run(context);
    for (Judgement& judgement : judgements) {
        if (judgement.finding)
            judgement.finding->check = check;
    }
    return judgements;
}

Finding findingFrom(const CheckContext& context, const Subject& subject, const Sample& sample, Symptom symptom,
                    Condition severity)
{
    return {.component = subject.match.part,
            .device = context.readings.devices[sample.device].fullLabel(),
            .symptom = symptom,
            .severity = severity,
            .metric = sample.metric,
            .value = sample.value,
            .where = context.readings.locationOf(sample),
            .time = sample.dated ? std::optional(sample.time) : std::nullopt};
}

std::vector<Alarm> alarmsOf(const Readings& readings, const Subject& subject)
{
    std::vector<Alarm> alarms;
    if (subject.isDownByDesign())
        return alarms;
    for (const Series& series : subject.series) {
        if (!series.latest || !isAlarming(series))
            continue;
        Alarm& alarm = alarms.emplace_back(Alarm{subject.match.part, readingOf(readings, *series.latest)});
        const AlarmWhen when = infoOf(series.latest->metric).alarm;
        if (series.repeated && (when == AlarmWhen::Rising || when == AlarmWhen::SeenRising))
            alarm.rise = series.latest->value - series.lowest;
    }
    return alarms;
}

} // namespace faultmap
