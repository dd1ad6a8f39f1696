#include "widgets/diagrams/views/link_matrix_figure.h"

#include "model/cluster/algorithms.h"
#include "model/domains/uplinks.h"

namespace faultmap {
namespace {

constexpr std::size_t mostNamedColumns = 48;

/// The block that has the selection, a fault or the busiest link.
std::size_t blockToShow(const Scene& scene, CableId busiest)
{
    const Cluster& cluster = scene.cluster();
    const std::vector<FabricBlock>& blocks = scene.study->blocks();
    std::vector<Part> parts = scene.partsOfInterest();
    if (busiest)
        parts.insert(parts.end(), {cluster.cables[busiest].from.device, cluster.cables[busiest].to.device});
    const Scope scope(cluster, scene.filter);
    for (const PodId pod : cluster.pods.ids())
        if (scope.has(pod) && !cluster.pods[pod].switches.empty())
            parts.emplace_back(cluster.pods[pod].switches.front());
    for (const Part part : parts) {
        const auto device = part.as<SwitchId>();
        const PodId pod = device                 ? cluster.switches[device].pod
                          : cluster.hostOf(part) ? cluster.hosts[cluster.hostOf(part)].pod
                                                 : PodId();
        for (std::size_t block = 0; block < blocks.size() && (device || pod); ++block)
            if (!blocks[block].spines.empty() &&
                (contains(blocks[block].pods, pod) || contains(blocks[block].spines, device)))
                return block;
    }
    return 0;
}

CableId busiestBetweenSwitches(const Scene& scene)
{
    const Cluster& cluster = scene.cluster();
    CableId busiest;
    for (const CableId id : cluster.cables.ids()) {
        const Cable& cable = cluster.cables[id];
        if (cable.transit && cable.from.device.kind() == PartKind::Switch && cable.to.device.kind() == PartKind::Switch)
            if (!busiest || scene.impact->cableUse[id] > scene.impact->cableUse[busiest])
                busiest = id;
    }
    return busiest;
}

/// Spines by leaves and cores: of the whole fabric if it is small, else of one block. Without spines, leaves by leaves.
LinkMatrix matrixOf(const Scene& scene, const FabricBlock& block)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    const std::vector<SwitchId> allLeaves = switchesOfTier(cluster, Tier::Leaf);
    const bool whole = allLeaves.size() <= mostNamedColumns || block.spines.empty();
    LinkMatrix matrix{whole ? switchesOfTier(cluster, Tier::Spine) : block.spines};
    const auto joinsLeaves = [&](SwitchId leaf) {
        const std::vector<SwitchId> others = cluster.switchesAt(leaf);
        return std::any_of(others.begin(), others.end(),
                           [&](SwitchId other) { return cluster.switches[other].tier == Tier::Leaf; });
    };
    if (whole)
        std::copy_if(allLeaves.begin(), allLeaves.end(), std::back_inserter(matrix.rows), joinsLeaves);
    // Of a great many leaves that are joined to each other, those round the first that is of interest.
    constexpr std::ptrdiff_t mostJoined = 64;
    if (whole && std::ssize(matrix.rows) > mostJoined) {
        const std::vector<Part> wanted = scene.partsOfInterest();
        const auto first = std::find_if(matrix.rows.begin(), matrix.rows.end(),
                                        [&](SwitchId row) { return contains(wanted, Part(row)); });
        const auto from =
            first == matrix.rows.end() ? matrix.rows.begin() : std::min(first, matrix.rows.end() - mostJoined);
        matrix.rows = std::vector(from, from + mostJoined);
    }
    for (const PodId pod : whole ? std::vector(cluster.pods.ids().begin(), cluster.pods.ids().end()) : block.pods)
        if (std::vector<SwitchId> leaves = leavesOf(cluster, pod); scope.has(pod) && !leaves.empty())
            matrix.runs.push_back({titleOf(cluster, pod), std::move(leaves)});

    std::vector<SwitchId> cores;
    for (const SwitchId spine : matrix.rows)
        for (const SwitchId other : cluster.switchesAt(spine))
            if (cluster.switches[other].tier == Tier::Core)
                cores.push_back(other);
    sortUnique(cores);
    sortByName(cluster, cores);
    if (cores.size() > mostNamedColumns / 2)
        matrix.runs.push_back({Diagram::tr("each spine's cores, in order"), {}});
    else if (!cores.empty())
        matrix.runs.push_back({counted(cores.size(), Tier::Core), cores});
    return matrix;
}

struct PodUplinks {
    PodId pod;
    double left = 0; ///< Of its live leaves.
    std::size_t deadLeaves = 0;
    std::optional<double> oversubscription;
};

/// Worst first.
std::vector<PodUplinks> podUplinksOf(const Scene& scene)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    std::vector<PodUplinks> pods;
    for (const PodId pod : cluster.pods.ids()) {
        const std::vector<SwitchId> leaves = leavesOf(cluster, pod);
        const std::size_t dead = countDead(scene.impact->health, leaves);
        const FabricFigures uplinks = uplinkFigures(cluster, scene.impact->health, leaves);
        if (scope.has(pod) && (uplinks.uplinkCapacity || dead > 0))
            pods.push_back({pod, uplinks.uplinkCapacity.value_or(0), dead, uplinks.worstOversubscription});
    }
    const auto rank = [](const PodUplinks& uplinks) {
        return std::tuple(uplinks.deadLeaves == 0, uplinks.left, -uplinks.oversubscription.value_or(0));
    };
    std::stable_sort(pods.begin(), pods.end(),
                     [&](const PodUplinks& a, const PodUplinks& b) { return rank(a) < rank(b); });
    return pods;
}

Sketch drawPodUplinks(const Scene& scene, double width)
{
    constexpr std::size_t mostListed = 8;
    const Cluster& cluster = scene.cluster();
    const std::vector<PodUplinks> pods = podUplinksOf(scene);
    Sketch sketch;
    sketch.label({0, 0, width - 130, 24}, Diagram::tr("Uplinks left, of live leaves"), text::name);
    sketch.label({width - 130, 0, 130, 24}, Diagram::tr("oversubscription"), text::note.right());
    double y = 28;
    for (const auto& [pod, left, deadLeaves, oversubscription] :
         std::span(pods).first(std::min(pods.size(), mostListed))) {
        const bool lost = left < 1 - 1e-6;
        const LabelStyle style = text::body.in(lost ? looks::slowed : Look{Tint::Ink}).right();
        sketch.label({0, y, 80, 22}, titleOf(cluster, pod), text::body,
                     {cluster.pods[pod].switches.front(), Target::Click::Select});
        if (deadLeaves > 0)
            sketch.label({width - 222, y, 94, 22}, deadLeavesCaption(deadLeaves),
                         text::note.in(looks::stopped).right());
        sketch.gauge({84, y + 5, width - 310, 12}, left, lost ? looks::slowed : looks::running);
        sketch.label({width - 126, y, 50, 22}, figures::percent(left), style);
        sketch.label({width - 72, y, 72, 22},
                     oversubscription ? figures::ratio(*oversubscription) : Diagram::tr("cut off"), style);
        y += 23;
    }
    if (pods.size() > mostListed)
        sketch.label({0, y, width, 20}, Diagram::tr("%1 more, none worse").arg(pods.size() - mostListed), text::note);
    sketch.section(sketch.bounds());
    return sketch;
}

Sketch drawSpineLoss(const Scene& scene, std::size_t block, QSizeF size)
{
    Chart chart{.rect = {QPointF(0, 24), size - QSizeF(0, 24)},
                .xTitle = Diagram::tr("spines lost"),
                .left = {Diagram::tr("uplink capacity, %"), {Tint::Accent}},
                .right = {Diagram::tr("worst job slower by, %"), looks::slowed}};
    QString stop;
    const auto curve = scene.study->spineLoss(block);
    for (const SpineLossPoint& point : *curve) {
        const auto lost = static_cast<double>(point.spinesLost);
        chart.left.points.emplace_back(lost, point.uplinkCapacity * 100);
        if (point.slowdown && !scene.cluster().jobs.empty())
            chart.right.points.emplace_back(lost, (*point.slowdown - 1) * 100);
        else if (!point.slowdown && stop.isEmpty())
            stop = Diagram::tr("a job stops at %1").arg(point.spinesLost);
    }
    Sketch sketch;
    sketch.label({0, 0, size.width() - 150, 24},
                 scene.study->blocks().size() > 1
                     ? Diagram::tr("If block %1 of the healthy cluster lost spines").arg(block + 1)
                     : Diagram::tr("If the healthy cluster lost spines"),
                 text::name);
    sketch.label({size.width() - 150, 0, 150, 24}, stop, text::note.in(looks::stopped).right());
    sketch.chart(std::move(chart));
    sketch.section(sketch.bounds());
    return sketch;
}

bool hasStuckTraffic(const Impact& impact)
{
    const auto isStuck = [](const Cause& step) {
        return std::holds_alternative<cause::FlowsCut>(step) || std::holds_alternative<cause::FlowsStuck>(step);
    };
    const auto anyStuck = [&](const auto& outcome) {
        return std::any_of(outcome.why.begin(), outcome.why.end(), isStuck);
    };
    return std::any_of(impact.jobs.begin(), impact.jobs.end(), anyStuck) ||
           std::any_of(impact.services.begin(), impact.services.end(), anyStuck);
}

QString bottleneckCaption(const Scene& scene, CableId busiest)
{
    const Cluster& cluster = scene.cluster();
    const double use = scene.impact->cableUse[busiest];
    if (hasStuckTraffic(*scene.impact))
        return Diagram::tr("Some traffic has no path or is stuck, so these figures understate the demand.");
    if (!scene.impact->pausedLinks.empty())
        return Diagram::tr("PFC pause holds some links back, which these figures leave out; QoS shows them.");
    if (use <= 0)
        return Diagram::tr("No workload sends over the links between switches.");
    const Cable& cable = cluster.cables[busiest];
    const QString link = foldedNamesOf(cluster, asParts(cluster.cablesBetween(cable.from.device, cable.to.device)));
    return filled(use > 1.001 ? Diagram::tr("The bottleneck is %1, at %2 of its capacity.")
                              : Diagram::tr("No link between switches is overloaded. The busiest is %1, at %2."),
                  {link, figures::percent(use)});
}

} // namespace

Drawing drawCapacity(const Scene& scene, const Shading& shading)
{
    const CableId busiest = busiestBetweenSwitches(scene);
    if (!busiest || scene.study->blocks().empty())
        return emptyDrawing(Diagram::tr("No cable joins two switches here, so there is no uplink capacity to lose. "
                                        "If the cluster has spines, add them under “switches” and “cables”."));
    const std::size_t block = blockToShow(scene, busiest);
    const FabricBlock& shown = scene.study->blocks()[block];

    Sketch sketch;
    const bool overloaded = scene.impact->cableUse[busiest] > 1.001 || !scene.impact->pausedLinks.empty();
    sketch.label({0, 0, pageWidth, 26}, bottleneckCaption(scene, busiest),
                 text::heading.in(hasStuckTraffic(*scene.impact) ? looks::stopped
                                  : overloaded                   ? looks::slowed
                                                                 : Look{Tint::Ink}),
                 {busiest, Target::Click::Select});
    double bottom = sketch.place(drawPodUplinks(scene, 440), QPointF(0, 38)).bottom();
    if (!shown.spines.empty())
        bottom = std::max(bottom,
                          sketch.place(drawSpineLoss(scene, block, {pageWidth - 490, 240}), QPointF(490, 38)).bottom());
    constexpr QSizeF matrixRoom(pageWidth, 400);
    if (const LinkMatrix matrix = matrixOf(scene, shown); !matrix.rows.empty() && !matrix.runs.empty())
        sketch.place(drawLinkMatrix(scene, shading, matrix, matrixRoom), {QPointF(0, bottom + 16), matrixRoom});

    if (shading.showsHealth())
        return std::move(sketch).finish(Diagram::tr("A cell is a link; its number is the model's use, in percent."));
    Drawing drawing = std::move(sketch).finish(Diagram::tr("A cell is a link, with the percentage of it in use."));
    drawing.legend = useLegend();
    return drawing;
}

} // namespace faultmap
