#pragma once

#include "model/impact/impact.h"

#include <algorithm>

namespace faultmap {

/// The impact model's fabric figures, over just these leaves. Dead ones are left out.
FabricFigures uplinkFigures(const Cluster& cluster, const PartMap<float>& health, std::span<const SwitchId> leaves);

inline std::size_t countDead(const PartMap<float>& health, std::span<const SwitchId> switches)
{
    return std::count_if(switches.begin(), switches.end(), [&](SwitchId id) { return health[id] <= 0; });
}

} // namespace faultmap
