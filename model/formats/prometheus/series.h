#pragma once

#include "model/formats/prometheus/exposition.h"

/// What the exporters' series and labels mean.
namespace faultmap::prometheus {

struct SeriesMeaning {
    DeviceKind kind{};
    Metric metric{};
    double (*convert)(double) = nullptr; ///< To the metric's unit; null if it is in that already.
    bool perMigInstance = false;         ///< Under MIG it measures an instance, not the GPU.

    /// None for a blank, or for a value that no device can have.
    std::optional<double> valueOf(double raw) const;
};

/// Null for a series that stands for no metric. Case does not matter.
const SeriesMeaning* meaningOf(std::string_view name);

/// The names that the labels give the host, the most trustworthy first.
std::vector<std::string> hostNamesIn(const Labels& labels);
Device deviceIn(const Labels& labels, DeviceKind kind);

} // namespace faultmap::prometheus
