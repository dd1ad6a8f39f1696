#pragma once

#include "model/health/readings.h"

#include <span>

namespace faultmap {

/// Interpolated within its bucket, as Prometheus does. None if the buckets hold nothing.
std::optional<double> p99Of(std::span<const Histogram::Bucket> buckets);

/// What was added between two readings of one histogram. None if the server restarted in between.
std::optional<std::vector<Histogram::Bucket>> bucketsAdded(const Histogram& earlier, const Histogram& later);

} // namespace faultmap
