#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// `fail`, `degrade`, ...: the command line's option and the cluster file's key.
std::string_view keyOf(FaultKind kind);

/// Reads what follows the key, such as `gpu03/nic2=200G`, and refuses an effect on a part that cannot have it.
Parsed<Fault> parseFault(const Cluster& cluster, FaultKind kind, std::string_view text);
/// The inverse of parseFault.
std::string spellFault(const Cluster& cluster, const Fault& fault);

/// Whether the part, or each member that it stands for, can have this kind of fault.
bool canHave(const Cluster& cluster, Part part, FaultKind kind);

/// The parts with rails and risk groups replaced by their members, sorted and without repeats.
std::vector<Part> expandGroups(const Cluster& cluster, std::span<const Part> parts);

/// The health, from 0 to 1, that a degrade leaves one of its expanded parts.
double degradedHealth(const Cluster& cluster, const Degrade& degrade, Part part);

} // namespace faultmap
