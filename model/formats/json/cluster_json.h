#pragma once

#include "model/impact/impact.h"

#include <QJsonObject>

namespace faultmap::json {

/// What `faultmap info --json` prints. `healthy` is the impact of no faults.
QJsonObject clusterSummary(const Cluster& cluster, const Impact& healthy, std::span<const Diagnostic> ofInput);

} // namespace faultmap::json
