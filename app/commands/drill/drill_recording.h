#pragma once

#include "app/commands/command.h"
#include "model/review/drills/drills.h"

namespace faultmap {

/// The options that say what happened in a drill.
Options drillResultOptions();

/// The result that those options describe. It reports to standard error, and returns nothing after an error.
std::optional<DrillResult> drillResultFrom(const Invocation& invocation, const Engine& engine, const Drill& drill,
                                           const QString& historyPath);

} // namespace faultmap
