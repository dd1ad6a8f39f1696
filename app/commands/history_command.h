#pragma once

#include "app/commands/health_options.h"
#include "model/health/history/snapshot.h"

namespace faultmap {

Command historyCommand();

/// --save
Options saveOptions();
/// Keeps the readings in the history of the first argument, and judges them anew with the snapshot before. After an
/// error, which it reports, there is no number and `health` is as it was.
std::optional<SnapshotNumber> saveToHistory(const Invocation& invocation, HealthInput& health);

} // namespace faultmap
