#include "model/health/checks.h"

#include <algorithm>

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
        {"gpu_xid", checkGpuXid, {Metric::GpuLastXid}},
        {"gpu_ecc", checkGpuEcc, {Metric::GpuDoubleBitErrors, Metric::GpuUncorrectableRows, Metric::GpuRemapFailed}},
        {"gpu_lost", checkGpuLost, {Metric::GpuLost, Metric::GpuResetRequired}},
        {"pcie_downgraded",
         checkPcieDowngraded,
         {Metric::PcieWidth, Metric::PcieGeneration, Metric::PcieMaxWidth, Metric::PcieMaxGeneration}},
        {"nvlink_errors",
         checkNvlinkErrors,
         {Metric::NvlinkUp, Metric::NvlinkFlitErrors, Metric::NvlinkDataErrors, Metric::NvlinkReplays,
          Metric::NvlinkRecoveries}},
        {"host_down", checkHostDown, {Metric::ExporterUp}},
        {"link_flap", checkLinkFlap, {Metric::LinkDowned}},
        {"symbol_errors",
         checkSymbolErrors,
         {Metric::SymbolErrors, Metric::ReceiveErrors, Metric::LinkRecoveries, Metric::LinkIntegrityErrors}},
        {"fec_trend", checkFecTrend, {Metric::FecCorrected, Metric::FecUncorrectable}},
        {"optical_power",
         checkOpticalPower,
         {Metric::OpticalReceivePower, Metric::OpticalReceiveLow, Metric::OpticalReceiveHigh}},
        {"discards", checkDiscards, {Metric::TransmitDiscards, Metric::ReceiveDiscards}},
        {"pfc_pause",
         checkPfcPause,
         {Metric::PauseSent, Metric::PauseReceived, Metric::PauseFramesSent, Metric::PauseFramesReceived,
          Metric::PauseStorm, Metric::PauseStormsDetected}},
        {"ecn_marks", checkEcnMarks, {Metric::EcnMarked}},
        {"queue_depth", checkQueueDepth, {Metric::QueuePeak}},
        {"ecmp_imbalance", checkEcmpImbalance, {Metric::BytesSent, Metric::SendRate}},
        {"busbw_low", checkBusbwLow, {Metric::BusBandwidth}},
        {"step_jitter", checkStepJitter, {Metric::StepTime}},
        {"straggler", checkStraggler, {Metric::RankCompute, Metric::RankWait}},
        {"collective_failed", checkCollectiveFailed, {}},
        {"ttft_high", checkTtftHigh, {Metric::TtftP99}},
        {"kv_cache_full", checkKvCacheFull, {Metric::KvCacheUsed, Metric::RequestsWaiting}},

    }};
    return definitions;
}

bool isAlarming(const Series& series)
{
    const double value = series.latest().value;
    const std::optional<Rise> rise = series.rise();
    switch (infoOf(series.metric()).alarm) {
    case AlarmWhen::Zero:
        return value == 0;
    case AlarmWhen::NonZero:
        return value != 0;
    case AlarmWhen::Rising: // With one reading, the errors may be as old as the host or happening now.
        return rise ? rise->amount > 0 : value > 0;
    case AlarmWhen::SeenRising:
        return rise && rise->amount > 0;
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
                              "rate_below_cable",
                              "xid",
                              "last_xid",
                              "sxid",
                              "nvlink_down",
                              "double_bit_errors",
                              "remap_failed",
                              "unreachable",
                              "needs_reset",
                              "pcie_narrow",
                              "pcie_slow",
                              "exporter_down",
                              "host_silent",
                              "host_trouble",
                              "counter_rising",
                              "counter_old",
                              "counter_saturated",
                              "fec_beyond_peers",
                              "light_low",
                              "light_high",
                              "no_light",
                              "sends_pause",
                              "is_paused",
                              "marks_high",
                              "queue_over_kmax",
                              "queue_over_xoff",
                              "uplink_hot",
                              "busbw_below_baseline",
                              "busbw_below_line_rate",
                              "wrong_results",
                              "run_unfinished",
                              "steps_uneven",
                              "computes_longest",
                              "timed_out",
                              "did_not_time_out",
                              "rank_failed",
                              "peer_unreachable",
                              "port_event",
                              "first_token_slow",
                              "cache_full"};
    static_assert(keys.size() == static_cast<std::size_t>(Symptom::CacheFull) + 1);
    return keys[static_cast<std::size_t>(symptom)];
}

bool isJudged(Metric metric)
{
    static const std::bitset<metricCount> judged = [] {
        std::bitset<metricCount> all;
        for (const CheckDefinition& check : checkDefinitions()) {
            for (const Metric each : check.metrics)
                all.set(static_cast<std::size_t>(each));
        }
        return all;
    }();
    return judged[static_cast<std::size_t>(metric)];
}

bool hasSamplesFor(Check check, const Subject& subject)
{
    return std::ranges::any_of(checkDefinitions()[static_cast<std::size_t>(check)].metrics,
                               [&](Metric metric) { return subject.has(metric); });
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
            .time = sample.dated ? std::optional(sample.time) : std::nullopt,
            .lane = sample.lane == Sample::noLane ? std::nullopt : std::optional<int>(sample.lane)};
}

Finding findingFrom(const CheckContext& context, const Subject& subject, const Event& event, Symptom symptom,
                    Condition severity)
{
    return {.component = subject.match.part,
            .device = context.readings.devices[event.device].fullLabel(),
            .symptom = symptom,
            .severity = severity,
            .value = static_cast<double>(event.code),
            .where = context.readings.locationOf(event),
            .time = event.dated ? std::optional(event.time) : std::nullopt,
            .event = event};
}

std::vector<Alarm> alarmsOf(const Readings& readings, const Subject& subject)
{
    std::vector<Alarm> alarms;
    if (subject.isDownByDesign())
        return alarms;
    for (const Series& series : subject.series) {
        if (isJudged(series.metric()) || !isAlarming(series))
            continue;
        Alarm& alarm = alarms.emplace_back(Alarm{subject.match.part, readingOf(readings, series.latest())});
        const AlarmWhen when = infoOf(series.metric()).alarm;
        if (const auto rise = series.rise(); rise && (when == AlarmWhen::Rising || when == AlarmWhen::SeenRising))
            alarm.rise = rise->amount;
    }
    return alarms;
}

} // namespace faultmap
