#pragma once

#include "model/health/step_analysis.h"

#include <QJsonArray>
#include <QJsonObject>

namespace faultmap::json {

QJsonObject stepAnalysis(const Cluster& cluster, const StepAnalysis& analysis);

/// The tables of nccl-tests, each with its fit.
QJsonArray collectiveRuns(const Readings& readings);

} // namespace faultmap::json
