#include "model/health/metrics.h"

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
    constexpr std::array keys{"C", "MHz", "W", "%", "MiB", "Gb/s", "B", "s", "count", "flag", "code"};
    static_assert(keys.size() == static_cast<std::size_t>(MetricUnit::Code) + 1);
    return keys[static_cast<std::size_t>(unit)];
}

bool isLowerWorse(Metric metric)
{
    return metric == Metric::LinkUp || metric == Metric::InterfaceUp || metric == Metric::LinkCarrier ||
           metric == Metric::LinkRate;
}

bool isPlausible(Metric metric, double value)
{
    if (!std::isfinite(value) || value < 0)
        return false;
    switch (infoOf(metric).unit) {
    case MetricUnit::Celsius: // A sensor that is absent reads 0.
        return value > 0 && value < 250;
    case MetricUnit::Megahertz:
    case MetricUnit::Watts:
    case MetricUnit::Gbps:
        return value < 1e5;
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
