#pragma once

#include "model/cluster/diagnostic.h"
#include "model/health/thresholds.h"

#include <QString>

namespace faultmap {

/// Those of resources/checks.yaml, which is built into the program.
const Thresholds& defaultThresholds();

/// The defaults, changed where the file says so.
Loaded<Thresholds> loadThresholds(const QString& path);

} // namespace faultmap
