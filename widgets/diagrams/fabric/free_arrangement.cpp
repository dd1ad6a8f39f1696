#include "widgets/diagrams/fabric/fabric_plan.h"

#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/sketch.h"
#include "widgets/diagrams/fabric/graphviz_layout.h"

#include <QPolygonF>
#include <cmath>
#include <numbers>

namespace faultmap {
namespace {

using NodePair = std::pair<std::size_t, std::size_t>;

bool anyOverlap(const std::vector<QSizeF>& sizes, const std::vector<QPointF>& centres, double gap)
{
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const QSizeF reach = (sizes[i] + sizes[j]) / 2 + QSizeF(gap, gap);
            const QPointF apart = centres[i] - centres[j];
            if (std::abs(apart.x()) < reach.width() && std::abs(apart.y()) < reach.height())
                return true;
        }
    }
    return false;
}

/// The smallest ellipse on which the boxes keep clear of each other.
std::vector<QPointF> centresOnRing(const std::vector<QSizeF>& sizes)
{
    std::vector<QPointF> centres(sizes.size());
    double radius = 100;
    do {
        radius *= 1.05;
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(sizes.size());
            centres[i] = QPointF(std::sin(angle) * 1.8, -std::cos(angle)) * radius;
        }
    } while (anyOverlap(sizes, centres, 110));
    return centres;
}

/// Turns a tall layout on its side, spreading it as far as the boxes then need.
void layFlat(const std::vector<QSizeF>& sizes, std::vector<QPointF>& centres)
{
    const QRectF extent = QPolygonF(QList<QPointF>(centres.begin(), centres.end())).boundingRect();
    if (extent.height() <= extent.width())
        return;
    std::vector<QPointF> turned;
    turned.reserve(centres.size());
    for (const QPointF centre : centres)
        turned.push_back(centre.transposed() * 0.7);
    constexpr int mostSpreads = 12;
    for (int spread = 0; spread < mostSpreads; ++spread) {
        if (!anyOverlap(sizes, turned, 40)) {
            centres = turned;
            return;
        }
        for (QPointF& centre : turned)
            centre *= 1.08;
    }
}

/// Where the line from the box's centre towards `point` leaves it.
QPointF edgeTowards(const QRectF& box, QPointF point)
{
    const QPointF way = point - box.center();
    return box.center() +
           way / std::max({std::abs(way.x()) / box.width() * 2, std::abs(way.y()) / box.height() * 2, 1.0});
}

std::map<NodePair, std::vector<CableId>> bundlesBetween(const Cluster& cluster,
                                                        const std::unordered_map<Part, std::size_t>& nodeOf)
{
    std::map<NodePair, std::vector<CableId>> bundles;
    for (const CableId id : cluster.cables.ids()) {
        const auto from = nodeOf.find(cluster.cables[id].from.device);
        const auto to = nodeOf.find(cluster.cables[id].to.device);
        if (from != nodeOf.end() && to != nodeOf.end() && from->second != to->second)
            bundles[std::minmax(from->second, to->second)].push_back(id);
    }
    return bundles;
}

} // namespace

FabricPlan arrangeFreely(const Study& study, const Scope& scope, double headingSize, bool onRing)
{
    const Cluster& cluster = study.cluster();
    FabricPlan plan{.inTiers = false};
    for (FabricCard& card : planPodCards(study, scope, headingSize, true))
        if (!card.rect.isNull())
            plan.cards.push_back(std::move(card));
    for (FabricCard& card : planSideCards(study, scope, headingSize))
        plan.cards.push_back(std::move(card));

    std::unordered_map<Part, std::size_t> nodeOf;
    std::vector<QSizeF> sizes;
    for (const FabricCard& card : plan.cards) {
        for (const Part end : card.ends)
            nodeOf.emplace(end, sizes.size());
        sizes.push_back(card.rect.size());
    }
    for (const SwitchId id : cluster.switches.ids()) {
        if (cluster.switches[id].pod || cluster.switches[id].tier == Tier::Management)
            continue;
        nodeOf.emplace(id, sizes.size());
        plan.looseSwitches.push_back(
            {id, {QPointF(), sizes.emplace_back(looseSwitchSize(cluster, id))}, nameOf(cluster, id)});
    }
    auto bundles = bundlesBetween(cluster, nodeOf);

    std::vector<QPointF> centres;
    if (!onRing && sizes.size() > 2) {
        std::vector<NodePair> edges;
        edges.reserve(bundles.size());
        for (const auto& bundle : bundles)
            edges.push_back(bundle.first);
        if (auto laidOut = layOutWithGraphviz(sizes, edges)) {
            centres = std::move(*laidOut);
            layFlat(sizes, centres);
        } else {
            plan.remark = Diagram::tr("Set on a ring, because %1.").arg(translated(laidOut.error()));
        }
    }
    if (sizes.size() == 2)
        centres = {{0, 0}, {(sizes[0].width() + sizes[1].width()) / 2 + 120, 0}};
    else if (centres.empty())
        centres = centresOnRing(sizes);

    std::vector<QRectF> rects;
    for (std::size_t node = 0; node < sizes.size(); ++node) {
        QRectF& rect =
            node < plan.cards.size() ? plan.cards[node].rect : plan.looseSwitches[node - plan.cards.size()].rect;
        rect.moveCenter(centres[node]);
        rects.push_back(rect);
    }
    for (auto& [ends, cables] : bundles) {
        const QRectF& a = rects[ends.first];
        const QRectF& b = rects[ends.second];
        plan.trunks.push_back({{edgeTowards(a, b.center()), edgeTowards(b, a.center())},
                               std::make_shared<const std::vector<CableId>>(std::move(cables))});
    }
    return plan;
}

} // namespace faultmap
