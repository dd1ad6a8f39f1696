#pragma once

#include "app/commands/cluster_options.h"

namespace faultmap {

/// --against DUMP
Options againstOptions();
QStringList dumpsFrom(const Invocation& invocation);

/// Adds what the dumps show to the faults, and their warnings to the input's. Reports to standard error; false after an
/// error.
bool addFaultsOfDumps(const Invocation& invocation, ClusterInput& input, Faults& faults);

} // namespace faultmap
