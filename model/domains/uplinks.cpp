#include "model/domains/uplinks.h"

namespace faultmap {

FabricFigures uplinkFigures(const Cluster& cluster, const PartMap<float>& health, std::span<const SwitchId> leaves)
{
    FabricFigures figures;
    Speed nominal;
    Speed left;
    for (const SwitchId leaf : leaves) {
        if (health[leaf] <= 0)
            continue;
        Speed down;
        Speed up;
        Speed upNominal;
        bool servesCompute = false;
        for (const CableId id : cluster.cablesAt(leaf)) {
            const Cable& cable = cluster.cables[id];
            const Part other = cable.otherEnd(leaf);
            if (!cable.transit)
                continue;
            if (other.kind() == PartKind::Switch) {
                up += cable.speed * health[id];
                upNominal += cable.speed;
            } else if (const auto nic = other.as<NicId>(); nic && cluster.nics[nic].role == NicRole::Compute) {
                down += cable.speed * health[id];
                servesCompute = true;
            }
        }
        if (!servesCompute)
            continue;
        nominal += upNominal;
        left += up;
        if (up > Speed())
            figures.worstOversubscription = std::max(figures.worstOversubscription.value_or(0), down / up);
    }
    if (nominal > Speed())
        figures.uplinkCapacity = left / nominal;
    return figures;
}

} // namespace faultmap
