#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/yaml/yaml_output.h"
#include "model/formats/yaml/yaml_value.h"

/// The cluster file's `waivers`.
namespace faultmap {

std::vector<Waiver> readWaivers(const YamlValue& list);
YamlOutput waiverEntries(std::span<const Waiver> waivers);

/// A waiver on just these parts, jobs and services; on the whole cluster if there are none.
Waiver waiverOn(const Cluster& cluster, Rule rule, std::span<const Part> subjects, std::string reason);

/// A cluster file's text with one waiver more, or one fewer, and nothing else changed.
Parsed<std::string> withWaiver(const std::string& source, const Waiver& waiver);
Parsed<std::string> withoutWaiver(const std::string& source, const Waiver& waiver);

} // namespace faultmap
