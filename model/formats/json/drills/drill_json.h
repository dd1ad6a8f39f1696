#pragma once

#include "model/review/drills/drills.h"

#include <QJsonObject>

namespace faultmap::json {

/// An entry of `drills`.
QJsonObject drill(const Cluster& cluster, const DrillRecord& record);

} // namespace faultmap::json
