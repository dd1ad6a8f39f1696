#include "widgets/diagrams/views/host_figure.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"

namespace faultmap {
namespace {

constexpr double peerHeight = 30;
constexpr double hostTop = 84;
constexpr double nicTop = 104;
constexpr double nicHeight = 40;
constexpr double gpuTop = 196;
constexpr double gpuSize = 36;
constexpr double nvlinkTop = 262;
constexpr double sideMargin = 14;

class HostPainter {
public:
    HostPainter(const Scene& scene, const Shading& shading, HostId host)
        : m_cluster(scene.cluster()), m_impact(*scene.impact), m_shading(shading), m_id(host),
          m_host(m_cluster.hosts[host]), m_nics(m_host.nics.begin(), m_host.nics.end())
    {
        std::stable_partition(m_nics.begin(), m_nics.end(),
                              [&](NicId nic) { return static_cast<bool>(m_cluster.nics[nic].rail); });
        for (const NicId nic : m_nics)
            for (const CableId cable : m_cluster.cablesAt(nic))
                if (const Part peer = m_cluster.cables[cable].otherEnd(nic); !contains(m_peers, peer))
                    m_peers.push_back(peer);
        for (const Part peer : m_peers)
            m_peerNames.names.append(fullNameOf(m_cluster, peer));
        if ((m_peerNames.widest(11) + 22) * static_cast<double>(m_peers.size()) > 760)
            m_peerNames = abbreviate(m_peerNames.names);
        m_width = std::max(
            {(std::max(widestOf(namesOf(m_cluster, m_nics), 12), 52.0) + 32) * static_cast<double>(m_nics.size()),
             (m_peerNames.widest(11) + 22) * static_cast<double>(m_peers.size()),
             56.0 * static_cast<double>(m_host.gpus.size()), 360.0});
    }

    Sketch draw() &&
    {
        const double bottom = m_host.gpus.empty() ? nicTop + nicHeight + 40 : nvlinkTop + 56;
        m_sketch.plate({0, hostTop, m_width + 2 * sideMargin, bottom - hostTop});
        drawTitle({sideMargin, bottom - 28, m_width, 22});
        for (std::size_t i = 0; i < m_peers.size(); ++i)
            m_sketch.namedBox(peerRect(m_peers[i]), m_shading.of(m_peers[i]), m_peers[i],
                              m_peerNames.names[static_cast<qsizetype>(i)], 11);
        m_sketch.label({sideMargin, -20, m_width, 18}, m_peerNames.pattern, text::note);
        for (const NicId nic : m_nics)
            drawNic(nic);
        for (const GpuId gpu : m_host.gpus)
            drawGpu(gpu);
        if (m_host.nvlink) {
            const std::size_t hosts = m_cluster.nvlinks[m_host.nvlink].hosts.size();
            const QString shared =
                hosts > 1 ? dotted({nameOf(m_cluster, m_host.nvlink), counted(hosts, PartKind::Host)}) : QString();
            m_sketch.namedBox({sideMargin + 8, nvlinkTop, m_width - 16, 22}, m_shading.of(m_host.nvlink), m_host.nvlink,
                              dotted({QStringLiteral("NVLink"), shared}), 11);
        }
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    /// The place of one of `count` things that share the width.
    QRectF slot(std::size_t place, std::size_t count, double top, double height, double widest) const
    {
        const double pitch = m_width / static_cast<double>(count);
        const double width = std::min(pitch - 6, widest);
        return {sideMargin + pitch * (static_cast<double>(place) + 0.5) - width / 2, top, width, height};
    }
    template <class Items, class Item>
    static std::size_t placeOf(const Items& items, Item item)
    {
        return std::find(items.begin(), items.end(), item) - items.begin();
    }
    QRectF peerRect(Part peer) const { return slot(placeOf(m_peers, peer), m_peers.size(), 0, peerHeight, m_width); }
    QRectF nicRect(NicId nic) const { return slot(placeOf(m_nics, nic), m_nics.size(), nicTop, nicHeight, 110); }

    void drawTitle(const QRectF& line)
    {
        const QString name = nameOf(m_cluster, m_id);
        const double width = std::min(line.width() / 2, roughWidth(name, 13) + 40);
        m_sketch.namedBox({line.topLeft(), QSizeF(width, line.height())}, m_shading.of(m_id), m_id, name, 12);
        m_sketch.label(line.adjusted(width + 10, 0, 0, 0),
                       dotted({m_host.rack ? Diagram::tr("rack %1").arg(nameOf(m_cluster, m_host.rack)) : QString(),
                               m_host.pod ? titleOf(m_cluster, m_host.pod) : QString(),
                               QString::fromStdString(m_cluster.typeOf(m_id).gpuModel)}),
                       text::note);
    }

    void drawNic(NicId id)
    {
        const Nic& nic = m_cluster.nics[id];
        const QRectF rect = nicRect(id);
        m_sketch.infoBox(rect, m_shading.of(id), id, nameOf(m_cluster, id),
                         {nic.rail ? Diagram::tr("rail %1").arg(nic.rail.index()) : termFor(nic.role)});
        const std::span<const CableId> cables = m_cluster.cablesAt(id);
        double use = 0;
        Speed left;
        for (std::size_t i = 0; i < cables.size(); ++i) {
            const Cable& cable = m_cluster.cables[cables[i]];
            const double x = rect.center().x() + (static_cast<double>(i) - static_cast<double>(cables.size() - 1) / 2) *
                                                     std::min(12.0, 40.0 / static_cast<double>(cables.size()));
            const QRectF peer = peerRect(cable.otherEnd(id));
            const bool overloaded = m_impact.cableUse[cables[i]] > 1.001;
            const Look own = m_shading.of(cables[i]);
            const Look look = overloaded && !own.isTrouble() ? looks::slowed : own;
            m_sketch.wire({{std::clamp(x, peer.left() + 8, peer.right() - 8), peer.bottom()},
                           {x, rect.top()},
                           look,
                           look.isTrouble() && look != looks::dead ? 3 : 1.5F,
                           Wire::Shape::Straight,
                           cables[i]});
            use = std::max<double>(use, m_impact.cableUse[cables[i]]);
            left += cable.speed * (cable.transit ? m_impact.health[cables[i]] : 0);
        }
        const QRectF beside(rect.center().x() + (cables.size() > 1 ? 10 : 5), hostTop - 24,
                            m_width / static_cast<double>(m_nics.size()) - 16, 18);
        if (cables.empty())
            m_sketch.label({rect.left(), rect.top() - 19, rect.width(), 18}, Diagram::tr("no cable"),
                           text::note.centred());
        else if (use > 1.001)
            m_sketch.label(beside, Diagram::tr("%1 load").arg(figures::factor(use)), {11, looks::slowed, true}, {},
                           figures::factor(use));
        else if (left > Speed())
            m_sketch.label(beside, figures::speed(left),
                           left < nic.speed * 0.999 ? text::note.in(looks::slowed) : text::note);
    }

    void drawGpu(GpuId gpu)
    {
        const int index = m_cluster.gpus[gpu].index;
        const QRectF rect = slot(index, m_host.gpus.size(), gpuTop, gpuSize, gpuSize);
        const QPointF top(rect.center().x(), rect.top());
        const auto bottomOf = [&](NicId nic) { return QPointF(nicRect(nic).center().x(), nicTop + nicHeight); };
        for (const NicId nic : m_cluster.nicsOf(gpu)) {
            const bool usable = m_cluster.isCabled(nic) &&
                                !std::binary_search(m_impact.unlinkedNics.begin(), m_impact.unlinkedNics.end(), nic);
            m_sketch.wire(
                {bottomOf(nic), top, usable ? Look{Tint::Wire} : Look{Tint::Wire, Mark::Cross}, usable ? 1.5F : 1});
        }
        auto detour = std::lower_bound(m_impact.detours.begin(), m_impact.detours.end(), gpu,
                                       [](const Detour& d, GpuId g) { return d.gpu < g; });
        for (; detour != m_impact.detours.end() && detour->gpu == gpu; ++detour)
            m_sketch.wire({bottomOf(detour->to), top, looks::slowed, 3});

        m_sketch.box(rect, m_shading.of(gpu), gpu, 4);
        m_sketch.wire({{top.x(), rect.bottom()},
                       {top.x(), nvlinkTop},
                       m_impact.health[m_host.nvlink] > 0 ? Look{Tint::Wire} : looks::dead,
                       1.5});
        const double half = m_width / static_cast<double>(m_host.gpus.size()) / 2;
        const QRectF under(top.x() - half, rect.bottom() + 5, half - 4, 18);
        m_sketch.label(under, nameOf(m_cluster, gpu), text::note.right(), {}, QString::number(index));
        for (const Part workload :
             m_cluster.workloadsOn(gpu).first(std::min<std::size_t>(1, m_cluster.workloadsOn(gpu).size()))) {
            const auto job = workload.as<JobId>();
            m_sketch.label(under.translated(half + 4, 0),
                           job ? Diagram::tr("rank %1").arg(rankOf(m_cluster.jobs[job], gpu))
                               : nameOf(m_cluster, workload),
                           text::note, {}, job ? QString::number(rankOf(m_cluster.jobs[job], gpu)) : QString());
        }
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Shading& m_shading;
    HostId m_id;
    const Host& m_host;
    std::vector<NicId> m_nics;
    std::vector<Part> m_peers;
    Abbreviated m_peerNames;
    double m_width = 0;
    Sketch m_sketch;
};

} // namespace

Sketch drawOpenHost(const Scene& scene, const Shading& shading, HostId host)
{
    return HostPainter(scene, shading, host).draw();
}

} // namespace faultmap
