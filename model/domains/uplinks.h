#pragma once

#include "model/impact/impact.h"

namespace faultmap {

/// The impact model's fabric figures, over just these leaves. Dead ones are left out.
FabricFigures uplinkFigures(const Cluster& cluster, const PartMap<float>& health, std::span<const SwitchId> leaves);

} // namespace faultmap
