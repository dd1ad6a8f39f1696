#pragma once

#include "model/health/step_analysis.h"

#include <QJsonObject>

namespace faultmap::json {

QJsonObject stepAnalysis(const Cluster& cluster, const StepAnalysis& analysis);

} // namespace faultmap::json
