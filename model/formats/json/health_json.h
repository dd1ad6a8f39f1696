#pragma once

#include "model/health/assessment.h"

#include <QJsonArray>
#include <QJsonObject>

namespace faultmap::json {

/// The result of `health`, but for its warnings.
QJsonObject assessment(const Cluster& cluster, const Assessment& assessment);

/// What `inspect` says of counters, but for the format and the warnings.
QJsonObject readings(const Readings& readings, const Verdict& verdict);

} // namespace faultmap::json
