#include "model/health/metrics.h"

#include "model/cluster/algorithms.h"

#include <array>
#include <cmath>

namespace faultmap {
namespace {

constexpr std::array<MetricInfo, metricCount> metricTable{{
    {Metric::GpuTemperature, "gpu_temperature", MetricUnit::Celsius},
    {Metric::GpuMemoryTemperature, "gpu_memory_temperature", MetricUnit::Celsius},
    {Metric::GpuClock, "gpu_clock", MetricUnit::Megahertz},
    {Metric::GpuMemoryClock, "gpu_memory_clock", MetricUnit::Megahertz},
    {Metric::GpuClockEvents, "gpu_clock_events", MetricUnit::Code},
    {Metric::GpuPower, "gpu_power", MetricUnit::Watts},
    {Metric::GpuUtilization, "gpu_utilization", MetricUnit::Percent},
    {Metric::GpuEngineActive, "gpu_engine_active", MetricUnit::Percent},
    {Metric::GpuMemoryUsed, "gpu_memory_used", MetricUnit::Mebibytes},
    {Metric::GpuLastXid, "gpu_last_xid", MetricUnit::Code, AlarmWhen::NonZero},
    {Metric::GpuDoubleBitErrors, "gpu_double_bit_errors", MetricUnit::Count, AlarmWhen::NonZero},
    {Metric::GpuUncorrectableRows, "gpu_uncorrectable_rows", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::GpuRemapFailed, "gpu_remap_failed", MetricUnit::Flag, AlarmWhen::NonZero},
    {Metric::PcieReplays, "pcie_replays", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::NvlinkFlitErrors, "nvlink_flit_errors", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::NvlinkDataErrors, "nvlink_data_errors", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::NvlinkReplays, "nvlink_replays", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::NvlinkRecoveries, "nvlink_recoveries", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::LinkUp, "link_up", MetricUnit::Flag},
    {Metric::InterfaceUp, "interface_up", MetricUnit::Flag},
    {Metric::LinkCarrier, "link_carrier", MetricUnit::Flag},
    {Metric::LinkRate, "link_rate", MetricUnit::Gbps},
    {Metric::LinkDowned, "link_downed", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::SymbolErrors, "symbol_errors", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::ReceiveErrors, "receive_errors", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::TransmitDiscards, "transmit_discards", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::TransmitWait, "transmit_wait", MetricUnit::Count},
    {Metric::PauseSent, "pause_sent", MetricUnit::Seconds, AlarmWhen::SeenRising},
    {Metric::PauseReceived, "pause_received", MetricUnit::Seconds, AlarmWhen::SeenRising},
    {Metric::BytesSent, "bytes_sent", MetricUnit::Bytes},
    {Metric::BytesReceived, "bytes_received", MetricUnit::Bytes},
    {Metric::GpuLost, "gpu_lost", MetricUnit::Flag, AlarmWhen::NonZero},
    {Metric::GpuResetRequired, "gpu_reset_required", MetricUnit::Flag, AlarmWhen::NonZero},
    {Metric::GpuTensorActive, "gpu_tensor_active", MetricUnit::Percent},
    {Metric::GpuMemoryActive, "gpu_memory_active", MetricUnit::Percent},
    {Metric::GpuSingleBitErrors, "gpu_single_bit_errors", MetricUnit::Count},
    {Metric::PcieWidth, "pcie_width", MetricUnit::Count},
    {Metric::PcieMaxWidth, "pcie_max_width", MetricUnit::Count},
    {Metric::PcieGeneration, "pcie_generation", MetricUnit::Count},
    {Metric::PcieMaxGeneration, "pcie_max_generation", MetricUnit::Count},
    {Metric::NvlinkUp, "nvlink_up", MetricUnit::Flag, AlarmWhen::Zero},
    {Metric::PacketsSent, "packets_sent", MetricUnit::Count},
    {Metric::PacketsReceived, "packets_received", MetricUnit::Count},
    {Metric::SendRate, "send_rate", MetricUnit::Gbps},
    {Metric::ReceiveRate, "receive_rate", MetricUnit::Gbps},
    {Metric::ReceiveDiscards, "receive_discards", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::PauseFramesSent, "pause_frames_sent", MetricUnit::Count, AlarmWhen::SeenRising},
    {Metric::PauseFramesReceived, "pause_frames_received", MetricUnit::Count, AlarmWhen::SeenRising},
    {Metric::PauseStorm, "pause_storm", MetricUnit::Flag, AlarmWhen::NonZero},
    {Metric::PauseStormsDetected, "pause_storms_detected", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::EcnMarked, "ecn_marked", MetricUnit::Count},
    {Metric::CnpSent, "cnp_sent", MetricUnit::Count},
    {Metric::CnpReceived, "cnp_received", MetricUnit::Count},
    {Metric::QueuePeak, "queue_peak", MetricUnit::Bytes},
    {Metric::LinkRecoveries, "link_recoveries", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::LinkIntegrityErrors, "link_integrity_errors", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::FecCorrected, "fec_corrected", MetricUnit::Count},
    {Metric::FecUncorrectable, "fec_uncorrectable", MetricUnit::Count, AlarmWhen::Rising},
    {Metric::RawBitErrorRate, "raw_bit_error_rate", MetricUnit::Ratio},
    {Metric::EffectiveBitErrorRate, "effective_bit_error_rate", MetricUnit::Ratio},
    {Metric::OpticalReceivePower, "optical_receive_power", MetricUnit::Dbm},
    {Metric::OpticalTransmitPower, "optical_transmit_power", MetricUnit::Dbm},
    {Metric::OpticalReceiveLow, "optical_receive_low", MetricUnit::Dbm},
    {Metric::OpticalReceiveHigh, "optical_receive_high", MetricUnit::Dbm},
    {Metric::ModuleTemperature, "module_temperature", MetricUnit::Celsius},
    {Metric::StepTime, "step_time", MetricUnit::Seconds},
    {Metric::StepFlops, "step_flops", MetricUnit::Count},
    {Metric::PeakFlops, "peak_flops", MetricUnit::Count},
    {Metric::MessageSize, "message_size", MetricUnit::Bytes},
    {Metric::RankCompute, "rank_compute", MetricUnit::Seconds},
    {Metric::RankWait, "rank_wait", MetricUnit::Seconds},
    {Metric::BusBandwidth, "bus_bandwidth", MetricUnit::GigabytesPerSecond},
    {Metric::RequestsRunning, "requests_running", MetricUnit::Count},
    {Metric::RequestsWaiting, "requests_waiting", MetricUnit::Count},
    {Metric::KvCacheUsed, "kv_cache_used", MetricUnit::Percent},
    {Metric::PrefixCacheHits, "prefix_cache_hits", MetricUnit::Percent},
    {Metric::PromptTokens, "prompt_tokens", MetricUnit::Count},
    {Metric::GeneratedTokens, "generated_tokens", MetricUnit::Count},
    {Metric::FirstTokenTime, "first_token_time", MetricUnit::Seconds},
    {Metric::FirstTokens, "first_tokens", MetricUnit::Count},
    {Metric::RequestTime, "request_time", MetricUnit::Seconds},
    {Metric::RequestsFinished, "requests_finished", MetricUnit::Count},
    {Metric::TtftP99, "ttft_p99", MetricUnit::Seconds},
    {Metric::InterTokenP99, "inter_token_p99", MetricUnit::Seconds},
    {Metric::ExporterUp, "exporter_up", MetricUnit::Flag, AlarmWhen::Zero},
}};

constexpr bool isInEnumOrder()
{
    for (std::size_t i = 0; i < metricCount; ++i) {
        if (metricTable[i].metric != static_cast<Metric>(i))
            return false;
    }
    return true;
}
static_assert(isInEnumOrder());

} // namespace

const MetricInfo& infoOf(Metric metric)
{
    return metricTable[static_cast<std::size_t>(metric)];
}

std::string_view keyOf(Metric metric)
{
    return infoOf(metric).key;
}

std::string_view keyOf(MetricUnit unit)
{
    constexpr std::array keys{"C",   "MHz",   "W", "%", "MiB",   "Gb/s", "GB/s",
                              "dBm", "ratio", "B", "s", "count", "flag", "code"};
    static_assert(keys.size() == static_cast<std::size_t>(MetricUnit::Code) + 1);
    return keys[static_cast<std::size_t>(unit)];
}

bool isCounter(Metric metric)
{
    constexpr std::array counters{Metric::GpuDoubleBitErrors,
                                  Metric::GpuUncorrectableRows,
                                  Metric::PcieReplays,
                                  Metric::NvlinkFlitErrors,
                                  Metric::NvlinkDataErrors,
                                  Metric::NvlinkReplays,
                                  Metric::NvlinkRecoveries,
                                  Metric::LinkDowned,
                                  Metric::SymbolErrors,
                                  Metric::ReceiveErrors,
                                  Metric::TransmitDiscards,
                                  Metric::TransmitWait,
                                  Metric::PauseSent,
                                  Metric::PauseReceived,
                                  Metric::BytesSent,
                                  Metric::BytesReceived,
                                  Metric::GpuSingleBitErrors,
                                  Metric::PacketsSent,
                                  Metric::PacketsReceived,
                                  Metric::ReceiveDiscards,
                                  Metric::PauseFramesSent,
                                  Metric::PauseFramesReceived,
                                  Metric::PauseStormsDetected,
                                  Metric::EcnMarked,
                                  Metric::CnpSent,
                                  Metric::CnpReceived,
                                  Metric::LinkRecoveries,
                                  Metric::LinkIntegrityErrors,
                                  Metric::FecCorrected,
                                  Metric::FecUncorrectable,
                                  Metric::PromptTokens,
                                  Metric::GeneratedTokens,
                                  Metric::FirstTokenTime,
                                  Metric::FirstTokens,
                                  Metric::RequestTime,
                                  Metric::RequestsFinished};
    return contains(counters, metric);
}

bool isLowerWorse(Metric metric)
{
    constexpr std::array metrics{Metric::LinkUp,      Metric::InterfaceUp,         Metric::LinkCarrier,
                                 Metric::LinkRate,    Metric::PcieWidth,           Metric::PcieGeneration,
                                 Metric::NvlinkUp,    Metric::OpticalReceivePower, Metric::OpticalTransmitPower,
                                 Metric::BusBandwidth};
    return contains(metrics, metric);
}

bool isPlausible(Metric metric, double value)
{
    if (!std::isfinite(value) || (value < 0 && infoOf(metric).unit != MetricUnit::Dbm))
        return false;
    switch (infoOf(metric).unit) {
    case MetricUnit::Celsius: // A sensor that is absent reads 0.
        return value > 0 && value < 250;
    case MetricUnit::Megahertz:
    case MetricUnit::Watts:
    case MetricUnit::Gbps:
    case MetricUnit::GigabytesPerSecond:
        return value < 1e5;
    case MetricUnit::Dbm:
        return std::abs(value) < 100;
    case MetricUnit::Ratio:
        return value <= 1;
    case MetricUnit::Percent:
        return value <= 100;
    case MetricUnit::Flag:
        return value == 0 || value == 1;
    case MetricUnit::Code:
        return value < 0x1p31 && value == std::floor(value);
    case MetricUnit::Mebibytes:
    case MetricUnit::Bytes:
    case MetricUnit::Seconds:
    case MetricUnit::Count:
        break;
    }
    return true;
}

} // namespace faultmap
