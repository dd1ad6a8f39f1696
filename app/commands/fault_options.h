#pragma once

#include "app/commands/command.h"
#include "model/cluster/cluster.h"

namespace faultmap {

/// --fail, --degrade, --flap, --loss, --jitter, --pause, --overload and --scenario
Options faultOptions();

/// The faults that those options give, in the order given. One that is given twice counts once.
Parsed<Faults> faultsFrom(const Invocation& invocation, const Cluster& cluster);

} // namespace faultmap
