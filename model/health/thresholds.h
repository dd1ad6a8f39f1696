#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace faultmap {

enum class Threshold : std::uint8_t {
    TemperatureWarning,  ///< In degrees Celsius.
    TemperatureCritical, ///< In degrees Celsius.
    BusyUtilization,     ///< The share of the time from which a GPU counts as busy.
    ClockShortfall,      ///< The share by which a clock may be under its peers' median.
    RateShortfall,       ///< The share by which a link may be under its cable's speed.
    // resources/checks.yaml explains these.
    FlapsCritical,
    SymbolErrorsCritical,
    FecTimesPeers,
    LightLowest,
    LightHighest,
    PauseWarning,
    PauseCritical,
    EcnWarning,
    EcnCritical,
    UplinkHot,
    UplinkMedian,
    BusbwShortfall,
    BusbwOfLineRate,
    StepVariation,
    StragglerExcess,
    KvCacheFull,
    StaleBesidePeers,  ///< Seconds behind the like devices of its host.
    StaleBesideNewest, ///< Seconds behind the newest reading of all.
};
inline constexpr std::size_t thresholdCount = static_cast<std::size_t>(Threshold::StaleBesideNewest) + 1;

/// The limits that the checks apply. Get them from defaultThresholds() or loadThresholds(), in
/// model/formats/checks_file.h.
class Thresholds {
public:
    explicit Thresholds(const std::array<double, thresholdCount>& values) : m_values(values) {}

    double operator[](Threshold which) const { return m_values[static_cast<std::size_t>(which)]; }
    double& operator[](Threshold which) { return m_values[static_cast<std::size_t>(which)]; }

private:
    std::array<double, thresholdCount> m_values;
};

} // namespace faultmap
