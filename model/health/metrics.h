#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace faultmap {

/// What is measured, whichever tool measured it. Each has one unit, to which its readers convert.
enum class Metric : std::uint8_t {
    GpuTemperature,
    GpuMemoryTemperature,
    GpuClock,
    GpuMemoryClock,
    GpuClockEvents,
    GpuPower,
    GpuUtilization,
    GpuEngineActive,
    GpuMemoryUsed,
    GpuLastXid,
    GpuDoubleBitErrors,
    GpuUncorrectableRows,
    GpuRemapFailed,
    PcieReplays,
    NvlinkFlitErrors,
    NvlinkDataErrors,
    NvlinkReplays,
    NvlinkRecoveries,
    LinkUp,      ///< An RDMA port is active.
    InterfaceUp, ///< A network interface is operational.
    LinkCarrier, ///< The physical layer is up.
    LinkRate,
    LinkDowned,
    SymbolErrors,
    ReceiveErrors,
    TransmitDiscards,
    TransmitWait,
    PauseSent,
    PauseReceived,
    BytesSent,
    BytesReceived,
    GpuLost, ///< The driver cannot reach it.
    GpuResetRequired,
    GpuTensorActive,
    GpuMemoryActive,
    GpuSingleBitErrors,
    PcieWidth,
    PcieMaxWidth,
    PcieGeneration,
    PcieMaxGeneration,
    NvlinkUp, ///< Its lane is the link.
    PacketsSent,
    PacketsReceived,
    SendRate,
    ReceiveRate,
    ReceiveDiscards, ///< Like all that follow up to QueuePeak, its lane may be a priority.
    PauseFramesSent,
    PauseFramesReceived,
    PauseStorm, ///< The switch's watchdog has shut this queue, which its neighbour kept paused.
    PauseStormsDetected,
    EcnMarked,
    CnpSent,
    CnpReceived,
    QueuePeak,
    LinkRecoveries,
    LinkIntegrityErrors,
    FecCorrected,
    FecUncorrectable,
    RawBitErrorRate,
    EffectiveBitErrorRate,
    OpticalReceivePower, ///< Its lane may be the module's.
    OpticalTransmitPower,
    OpticalReceiveLow,
    OpticalReceiveHigh,
    ModuleTemperature,
    StepTime,
    StepFlops,
    PeakFlops,   ///< Of one of a job's GPUs, a second.
    MessageSize, ///< Of a job's usual collective.
    RankCompute,
    RankWait,
    BusBandwidth,
    RequestsRunning,
    RequestsWaiting,
    KvCacheUsed,
    PrefixCacheHits,
    PromptTokens,
    GeneratedTokens,
    FirstTokenTime,
    FirstTokens,
    RequestTime,
    RequestsFinished,
    TtftP99,
    InterTokenP99,
    ExporterUp,
};
inline constexpr std::size_t metricCount = static_cast<std::size_t>(Metric::ExporterUp) + 1;

enum class MetricUnit : std::uint8_t {
    Celsius,
    Megahertz,
    Watts,
    Percent,
    Mebibytes,
    Gbps,
    GigabytesPerSecond,
    Dbm,
    Ratio,
    Bytes,
    Seconds,
    Count,
    Flag,
    Code
};

/// When a reading deserves a look even though no check judges it.
enum class AlarmWhen : std::uint8_t {
    Never,
    Zero,
    NonZero,
    Rising,     ///< Also if it is above zero in its only reading.
    SeenRising, ///< Its total alone says nothing.
};

struct MetricInfo {
    Metric metric;
    std::string_view key; ///< As JSON spells it.
    MetricUnit unit;
    AlarmWhen alarm = AlarmWhen::Never;
};

const MetricInfo& infoOf(Metric metric);
std::string_view keyOf(Metric metric);
std::string_view keyOf(MetricUnit unit);

/// Whether a device can report this at all; tools pass on garbage such as a utilisation of 4294967295.
bool isPlausible(Metric metric, double value);

/// Whether it only ever counts up, so that just its rise between two readings says anything of the present.
bool isCounter(Metric metric);

/// Of a link's state and rate, the lower reading is the worse one.
bool isLowerWorse(Metric metric);

/// The bits of Metric::GpuClockEvents that matter here.
namespace clock_event {
inline constexpr std::uint64_t idle = 0x1;
inline constexpr std::uint64_t hardwareSlowdown = 0x8;
inline constexpr std::uint64_t softwareThermal = 0x20;
inline constexpr std::uint64_t hardwareThermal = 0x40;
inline constexpr std::uint64_t powerBrake = 0x80;
} // namespace clock_event

} // namespace faultmap
