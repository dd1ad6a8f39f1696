#include "widgets/diagrams/fabric/fabric_plan.h"

#include "model/cluster/algorithms.h"

#include <cmath>
#include <set>

namespace faultmap {
namespace {

enum class FabricForm : std::uint8_t { Tiers, Ring, Irregular };

FabricForm formOf(const Cluster& cluster)
{
    std::size_t between = 0;
    std::size_t sideways = 0;
    std::set<std::pair<PodId, PodId>> joinedPods;
    for (const Cable& cable : cluster.cables) {
        const auto from = cable.from.device.as<SwitchId>();
        const auto to = cable.to.device.as<SwitchId>();
        if (!from || !to || !cable.transit)
            continue;
        const Switch& a = cluster.switches[from];
        const Switch& b = cluster.switches[to];
        if (a.tier == Tier::Management || b.tier == Tier::Management || (a.tier == b.tier && a.pod && a.pod == b.pod))
            continue;
        ++between;
        if (std::abs(static_cast<int>(a.tier) - static_cast<int>(b.tier)) == 1)
            continue;
        ++sideways;
        if (a.pod && b.pod)
            joinedPods.insert(std::minmax(a.pod, b.pod));
    }
    // A few stray cables do not spoil a tree.
    if (sideways * 8 <= between)
        return FabricForm::Tiers;
    const std::size_t pods = cluster.pods.size();
    const auto isInPod = [](const Switch& device) { return device.pod || device.tier == Tier::Management; };
    const bool mostlyAllToAll = joinedPods.size() * 3 >= pods * (pods - 1);
    return pods >= 3 && mostlyAllToAll && std::all_of(cluster.switches.begin(), cluster.switches.end(), isInPod)
               ? FabricForm::Ring
               : FabricForm::Irregular;
}

/// Headings grow with the picture, so that they can be read when all of it is in sight.
double headingSizeFor(const Cluster& cluster, const Scope& scope)
{
    double cells = 0;
    for (const HostId host : cluster.hosts.ids())
        if (scope.has(host))
            cells += static_cast<double>(cluster.hosts[host].nics.size() + 3);
    return std::clamp(std::sqrt(cells) * 0.55, 13.0, 200.0);
}

} // namespace

void FabricPlan::add(FabricPlan other, QPointF offset)
{
    for (Zone& zone : other.zones)
        zones.push_back({zone.rect.translated(offset), zone.titleRect.translated(offset), zone.title});
    for (FabricCard& card : other.cards)
        cards.emplace_back(std::move(card)).rect.translate(offset);
    for (PlacedSwitch& placed : other.looseSwitches)
        looseSwitches.emplace_back(std::move(placed)).rect.translate(offset);
    for (Trunk& trunk : other.trunks)
        trunks.emplace_back(std::move(trunk)).line.translate(offset);
    size = size.expandedTo(other.size + QSizeF(offset.x(), offset.y()));
}

FabricPlan planFabric(const Study& study, const Scope& scope)
{
    const Cluster& cluster = study.cluster();
    const double headingSize = headingSizeFor(cluster, scope);
    const FabricForm form = formOf(cluster);
    FabricPlan plan = form == FabricForm::Tiers ? arrangeInTiers(study, scope, headingSize)
                                                : arrangeFreely(study, scope, headingSize, form == FabricForm::Ring);
    plan.headingSize = headingSize;

    plan.switchRects = IdVector<SwitchId, QRectF>(cluster.switches.size());
    for (const FabricCard& card : plan.cards)
        for (const PlacedSwitch& placed : card.switches)
            // A spine that carries hosts shows twice; cables end at its place in its own tier.
            if (plan.switchRects[placed.id].isNull() || card.cells.empty())
                plan.switchRects[placed.id] = placed.rect.translated(card.rect.topLeft());
    for (const PlacedSwitch& placed : plan.looseSwitches)
        plan.switchRects[placed.id] = placed.rect;
    return plan;
}

} // namespace faultmap
