#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/input_text.h"

namespace faultmap {

/// Adds the scenario to the cluster file on disk, or replaces the faults of the one with its name, and changes nothing
/// else. `cluster` is the one that the faults refer to. Returns why it could not; the file is then as it was.
std::optional<Diagnostic> saveScenario(const QString& path, const Cluster& cluster, const Scenario& scenario);

/// The same for a text that is not on disk: what it becomes.
Parsed<std::string> withScenario(const InputText& input, const Cluster& cluster, const Scenario& scenario);

} // namespace faultmap
