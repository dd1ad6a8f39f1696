#pragma once

#include "model/review/design/design_comparison.h"

#include <QJsonObject>

namespace faultmap::json {

/// The value of `design` in `faultmap compare --json`.
QJsonObject designComparison(const DesignComparison& comparison);

} // namespace faultmap::json
