#pragma once

#include "model/health/assessment.h"

#include <QJsonArray>
#include <QJsonObject>

namespace faultmap::json {

/// The result of `health`, but for its warnings.
QJsonObject assessment(const Cluster& cluster, const Assessment& assessment);

/// What `inspect` says of counters, but for the format and the warnings.
QJsonObject readings(const Readings& readings, const Verdict& verdict);

/// The tables of nccl-tests, with bandwidths in GB/s.
QJsonArray collectiveRuns(const Readings& readings);

} // namespace faultmap::json
