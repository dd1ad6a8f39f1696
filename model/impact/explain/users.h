#pragma once

#include "model/impact/core/situation.h"

namespace faultmap::sim {

/// The jobs and services that would feel a fault of this kind on the part: they stand on it, or send through it.
std::vector<Part> usersOf(const Situation& situation, Part part, FaultKind kind);

} // namespace faultmap::sim
