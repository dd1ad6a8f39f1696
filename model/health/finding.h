#pragma once

#include "model/cluster/fault.h"
#include "model/health/readings.h"

namespace faultmap {

/// From no evidence to the worst. A finding's severity is one of the last three.
enum class Condition : std::uint8_t { Unknown, Healthy, Info, Warning, Critical };

enum class Check : std::uint8_t {
    GpuTemperature,
    GpuThrottled,
    LinkDown,
    LinkSlow,
    GpuXid,
    GpuEcc,
    GpuLost,
    PcieDowngraded,
    NvlinkErrors,
    HostDown,
    LinkFlap,
    SymbolErrors,
    FecTrend,
    OpticalPower,
    Discards,
    PfcPause,
    EcnMarks,
    QueueDepth,
    EcmpImbalance,
    BusbwLow,
    StepJitter,
    Straggler,
    CollectiveFailed,
    TtftHigh,
    KvCacheFull,
};
inline constexpr auto allChecks = [] {
    std::array<Check, static_cast<std::size_t>(Check::KvCacheFull) + 1> checks{};
    for (std::size_t i = 0; i < checks.size(); ++i)
        checks[i] = static_cast<Check>(i);
    return checks;
}();

/// Which of its tests a check found to fail.
enum class Symptom : std::uint8_t {
    Hot,
    ClockBehindPeers,
    SoftwareThermalSlowdown,
    HardwareSlowdown,
    HardwareThermalSlowdown,
    PowerBrake,
    CabledPortDown,
    PortDown, ///< Nothing says whether it has a cable.
    RateBelowCable,
    Xid,     ///< An event; the finding's value is its code.
    LastXid, ///< A gauge that sticks, so the time is unknown.
    Sxid,
    NvlinkDown,
    DoubleBitErrors,
    RemapFailed,
    Unreachable,
    NeedsReset,
    PcieNarrow,
    PcieSlow,
    ExporterDown,
    HostSilent,
    HostTrouble, ///< Its log shows that it ran out of memory, or that a task hung.
    CounterRising,
    CounterOld, ///< Above zero in its only reading: since an unknown time.
    CounterSaturated,
    FecBeyondPeers,
    LightLow,
    LightHigh,
    NoLight,
    SendsPause,
    IsPaused,
    MarksHigh,
    QueueOverKmax,
    QueueOverXoff,
    UplinkHot,
    BusbwBelowBaseline,
    BusbwBelowLineRate,
    WrongResults,
    RunUnfinished,
    StepsUneven,
    ComputesLongest,
    TimedOut,
    DidNotTimeOut, ///< The others of its communicator did.
    RankFailed,
    PeerUnreachable,
    PortEvent,
    FirstTokenSlow,
    CacheFull,
};

struct Finding {
    Part component;     ///< None if there is no cluster, or the device matched nothing in it.
    std::string device; ///< What the file calls it.
    Check check{};
    Symptom symptom{};
    Condition severity = Condition::Info;
    Metric metric{};
    double value = 0;
    std::optional<double> expected; ///< What `value` was held against: a limit, the peers' median or the cable's speed.
    SourceLocation where;
    std::optional<Timestamp> time; ///< If the file gave one.
    std::optional<Fault> fault;
    std::optional<int> lane;      ///< As in Sample.
    std::optional<Duration> over; ///< For a counter, `value` is its rise in this time, or its share of this time.
    std::optional<Event> event;   ///< If it rests on one; `metric` then means nothing.
    /// Whom else it is about: the hosts of a test, the ranks that timed out, the far end of a link.
    std::vector<Part> related;
};

/// As JSON spells them.
std::string_view keyOf(Condition condition);
std::string_view keyOf(Check check);
std::string_view keyOf(Symptom symptom);

/// Whether some check looks at this metric.
bool isJudged(Metric metric);

} // namespace faultmap
