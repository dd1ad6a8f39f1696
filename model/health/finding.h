#pragma once

#include "model/cluster/fault.h"
#include "model/health/readings.h"

namespace faultmap {

/// From no evidence to the worst. A finding's severity is one of the last three.
enum class Condition : std::uint8_t { Unknown, Healthy, Info, Warning, Critical };

enum class Check : std::uint8_t { GpuTemperature, GpuThrottled, LinkDown, LinkSlow };
inline constexpr std::array allChecks{Check::GpuTemperature, Check::GpuThrottled, Check::LinkDown, Check::LinkSlow};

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
};

/// As JSON spells them.
std::string_view keyOf(Condition condition);
std::string_view keyOf(Check check);
std::string_view keyOf(Symptom symptom);

/// Whether some check looks at this metric.
bool isJudged(Metric metric);

} // namespace faultmap
