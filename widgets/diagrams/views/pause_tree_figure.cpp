#include "widgets/diagrams/views/pause_tree_figure.h"

#include "model/cluster/algorithms.h"

#include <set>

namespace faultmap {
namespace {

constexpr double nodeWidth = 150;
constexpr double nodeHeight = 26;

/// Devices at one distance from the origin that are held back by the same node.
struct PauseNode {
    std::vector<Part> devices;
    std::vector<std::size_t> children;
    int depth = 0;
};

class PauseTree {
public:
    PauseTree(const Scene& scene, const Shading& shading)
        : m_cluster(scene.cluster()), m_impact(*scene.impact), m_shading(shading)
    {
        std::vector<Part> origins;
        for (const PausedLink& paused : m_impact.pausedLinks) {
            m_heldBy[paused.link.to].push_back(paused.link.from);
            m_hit.insert(m_hit.end(), paused.workloads.begin(), paused.workloads.end());
            if (!paused.cause)
                origins.push_back(paused.link.to);
        }
        sortUnique(origins);
        sortUnique(m_hit);
        m_nodes.push_back({.depth = -1});
        m_seen.insert(origins.begin(), origins.end());
        adopt(0, origins);
        // Breadth first, so that every device stands at its least distance from an origin.
        for (std::size_t node = 1; node < m_nodes.size(); ++node) {
            std::vector<Part> held;
            for (const Part device : m_nodes[node].devices)
                for (const Part sender : m_heldBy[device])
                    if (m_seen.insert(sender).second)
                        held.push_back(sender);
            adopt(node, held);
        }
    }

    Sketch draw() &&
    {
        for (const std::size_t origin : m_nodes.front().children)
            drawNode(origin);
        constexpr std::size_t mostListed = 8;
        QRectF box(m_sketch.bounds().right() + 50, 0, nodeWidth + 20, nodeHeight);
        m_sketch.label(box, m_hit.empty() ? Diagram::tr("No workload crosses it") : Diagram::tr("Paused with it"),
                       text::name);
        for (const Part workload : std::span(m_hit).first(std::min(m_hit.size(), mostListed))) {
            box.translate(0, nodeHeight + 4);
            const TenantId tenant = m_cluster.tenantOf(workload);
            m_sketch.namedBox(box, m_shading.ofWork(workload), {workload, Target::Click::Select},
                              dotted({nameOf(m_cluster, workload), tenant ? nameOf(m_cluster, tenant) : QString()}),
                              11);
        }
        if (m_hit.size() > mostListed)
            m_sketch.label(box.translated(0, nodeHeight + 4), Diagram::tr("%1 more").arg(m_hit.size() - mostListed),
                           text::note);
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    /// A few switches get a node each; many share one, as do all the NICs and egresses.
    void adopt(std::size_t parent, std::vector<Part> devices)
    {
        constexpr std::ptrdiff_t mostApart = 4;
        std::sort(devices.begin(), devices.end());
        const auto ends = std::stable_partition(devices.begin(), devices.end(),
                                                [](Part device) { return device.kind() == PartKind::Switch; });
        const auto add = [&](auto first, auto last) {
            if (first == last)
                return;
            m_nodes[parent].children.push_back(m_nodes.size());
            m_nodes.push_back({{first, last}, {}, m_nodes[parent].depth + 1});
        };
        add(ends, devices.end());
        if (ends - devices.begin() > mostApart)
            add(devices.begin(), ends);
        else
            for (auto device = devices.begin(); device != ends; ++device)
                add(device, device + 1);
    }

    QRectF drawNode(std::size_t index)
    {
        const PauseNode& node = m_nodes[index];
        std::vector<QRectF> children;
        children.reserve(node.children.size());
        for (const std::size_t child : node.children)
            children.push_back(drawNode(child));
        const double top = children.empty() ? std::exchange(m_nextTop, m_nextTop + nodeHeight + 6)
                                            : (children.front().top() + children.back().top()) / 2;
        const QRectF box(node.depth * (nodeWidth + 34), top, nodeWidth, nodeHeight);
        const Part first = node.devices.front();
        const QString names = foldedNamesOf(m_cluster, node.devices);
        const bool single = node.devices.size() == 1;
        m_sketch.namedBox(
            box, node.depth == 0 ? m_shading.of(first) : looks::paused,
            {first, single ? Target::Click::Act : Target::Click::Select},
            single || roughWidth(names, 11) < nodeWidth - 10 ? names : counted(node.devices.size(), first.kind()), 11);
        for (const QRectF& child : children)
            m_sketch.wire({{box.right(), box.center().y()},
                           {child.left(), child.center().y()},
                           looks::paused,
                           2,
                           Wire::Shape::Curve});
        return box;
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Shading& m_shading;
    std::unordered_map<Part, std::vector<Part>> m_heldBy;
    std::set<Part> m_seen;
    std::vector<Part> m_hit;
    std::vector<PauseNode> m_nodes; ///< The first is the parent of all origins.
    double m_nextTop = 0;
    Sketch m_sketch;
};

} // namespace

Sketch drawPauseTree(const Scene& scene, const Shading& shading)
{
    return PauseTree(scene, shading).draw();
}

} // namespace faultmap
