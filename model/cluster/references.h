#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// `gpu`, `risk_group`, ...: the kind as files, options and JSON spell it.
std::string_view keyOf(PartKind kind);

/// The parts that a reference such as `gpu[01-04]/nic2` or `leaf1--spine1#2` names, in the order written.
/// Jobs and tenants are not references. The error offers the nearest valid name.
Parsed<std::vector<Part>> resolveReference(const Cluster& cluster, std::string_view text);

/// The reference that resolves to exactly this part; for a job or a tenant, its name.
std::string referenceTo(const Cluster& cluster, Part part);

/// One hostlist for all these parts, sorted. All the cables between two devices are written as one `A--B`.
std::string foldedReference(const Cluster& cluster, std::span<const Part> parts);

/// What can follow the slash after this part's name.
std::vector<Part> innerParts(const Cluster& cluster, Part owner);

/// The name within its owner: `gpu5`, `nic2`, `d0`. For other parts, the reference.
std::string shortName(const Cluster& cluster, Part part);

} // namespace faultmap
