#pragma once

#include "model/live/live_source.h"

namespace faultmap {

/// Asks a Prometheus server for every series that stands for a metric. After an error, `readings` are of no use.
std::vector<Diagnostic> addFromPrometheus(const LiveSource& source, const LiveSettings& settings, Readings& readings,
                                          StopFlag stop = nullptr);

} // namespace faultmap
