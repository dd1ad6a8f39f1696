#pragma once

#include "model/health/readings.h"

/// What the exporters' series mean.
namespace faultmap::prometheus {

enum class SeriesRole : std::uint8_t {
    Value,
    PercentOrShare, ///< From 0 to 100, unless the file's own values show it to run from 0 to 1.
    Bucket,         ///< Of a histogram, whose p99 is the metric.
    Part,           ///< Over the series that is the Whole, it gives the metric.
    Whole,
    Naming, ///< Its labels give a host or a GUID its name.
};

struct SeriesMeaning {
    DeviceKind kind{};
    Metric metric{};
    double (*convert)(double) = nullptr; ///< To the metric's unit; null if it is in that already.
    SeriesRole role = SeriesRole::Value;
    std::int8_t lane = Sample::noLane;
    double ceiling = 0;          ///< Where the counter sticks, if it does.
    bool perMigInstance = false; ///< Under MIG it measures an instance, not the GPU.
    bool superseded = false;     ///< It counts only for a device without the metric's better series.
    bool oftenBlank = false;     ///< So that a blank deserves no note.
    std::size_t number = 0;      ///< Its own among all meanings, under mostMeanings.

    /// None for a blank, or for a value that no device can have.
    std::optional<double> valueOf(double raw) const;
};
inline constexpr std::size_t mostMeanings = 512;

/// Null for a series that stands for no metric. Case does not matter, nor whether a colon has become `_`.
const SeriesMeaning* meaningOf(std::string_view name);

/// A regular expression that matches every name with a meaning, and some others.
inline constexpr std::string_view meaningfulNames =
    "(?i)up|node_uname_info|(dcgm|node_infiniband|node_network|node_ethtool|infiniband|vllm|sglang)[_:].+";

} // namespace faultmap::prometheus
