#include "widgets/diagrams/views/group_figure.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double memberSize = 20;
constexpr double leafHeight = 26;
constexpr double fanHeight = 30;
constexpr std::size_t mostFanned = 16;

/// The members that hang on one leaf or, using no network, on one NVLink domain.
struct Bunch {
    Part hub;
    std::vector<GpuId> members;
};

std::vector<Bunch> bunchesOf(const Cluster& cluster, const Impact& impact, JobId job, const GroupSpan& span)
{
    std::vector<Bunch> bunches;
    std::unordered_map<Part, std::size_t> bunchOf;
    for (std::size_t i = 0; i < span.ranks.size(); ++i) {
        const GpuId gpu = cluster.jobs[job].gpus[span.ranks[i]];
        Part hub = cluster.hosts[cluster.gpus[gpu].host].nvlink;
        // A member that is cut off is shown under the leaf that it had.
        const std::vector<NicId> own = span.cut ? cluster.nicsOf(gpu) : std::vector<NicId>();
        if (const NicId nic = span.nicOfMember[i] || own.empty() ? span.nicOfMember[i] : own.front()) {
            const std::vector<SwitchId> leaves = cluster.switchesAt(nic);
            const auto live =
                std::find_if(leaves.begin(), leaves.end(), [&](SwitchId leaf) { return impact.health[leaf] > 0; });
            hub = leaves.empty() ? hub : Part(live == leaves.end() ? leaves.front() : *live);
        }
        const auto [entry, added] = bunchOf.emplace(hub, bunches.size());
        (added ? bunches.emplace_back(Bunch{hub}) : bunches[entry->second]).members.push_back(gpu);
    }
    return bunches;
}

class GroupPainter {
public:
    GroupPainter(const Scene& scene, const Shading& shading, JobId job, const GroupSpan& span)
        : m_cluster(scene.cluster()), m_shading(shading), m_job(job), m_span(span),
          m_bunches(bunchesOf(m_cluster, *scene.impact, job, span)), m_isSmall(span.ranks.size() <= mostFanned)
    {
        QStringList names;
        for (const int rank : span.ranks) {
            const GpuId gpu = m_cluster.jobs[job].gpus[rank];
            names.append(m_isSmall
                             ? nameOf(m_cluster, span.hosts.size() == 1 ? Part(gpu) : Part(m_cluster.gpus[gpu].host))
                             : QString());
        }
        m_names = widestOf(names, 11) > 44 ? abbreviate(names) : Abbreviated{{}, names};
        m_pitch = m_isSmall ? std::clamp(m_names.widest(11) + 8, 34.0, 110.0) : memberSize + 3;
    }

    Sketch draw(QSizeF room) &&
    {
        std::vector<QSizeF> sizes;
        for (const Bunch& bunch : m_bunches) {
            const double rows =
                std::ceil(static_cast<double>(bunch.members.size()) / static_cast<double>(across(bunch)));
            sizes.emplace_back(std::max(static_cast<double>(across(bunch)) * m_pitch, hubWidth(bunch)),
                               leafHeight + (m_isSmall ? fanHeight + 44 : 6) + rows * (memberSize + 3));
        }
        const Rows rows = m_isSmall ? flowInRows(sizes, {14, 14}, 1e9)
                                    : flowToAspect(sizes, {14, 14}, room.width() / room.height() * 1.3);
        std::vector<QRectF> hubs;
        hubs.reserve(m_bunches.size());
        for (std::size_t i = 0; i < m_bunches.size(); ++i)
            hubs.push_back(drawBunch(m_bunches[i], rows.rects[i]));
        drawUpperTiers(hubs, rows.size.width());
        if (m_isSmall)
            drawRing(rows.size);
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    std::size_t across(const Bunch& bunch) const
    {
        const auto square = static_cast<std::size_t>(std::sqrt(static_cast<double>(bunch.members.size()) * 2));
        return m_isSmall ? bunch.members.size() : std::min(bunch.members.size(), std::max<std::size_t>(4, square));
    }
    double hubWidth(const Bunch& bunch) const
    {
        return std::min(roughWidth(fullNameOf(m_cluster, bunch.hub), 11), 190.0) + 26;
    }

    QRectF drawBunch(const Bunch& bunch, const QRectF& area)
    {
        const QRectF hub(area.center().x() - hubWidth(bunch) / 2, area.top(), hubWidth(bunch), leafHeight);
        m_sketch.beginPatch();
        m_sketch.namedBox(hub, m_shading.of(bunch.hub), bunch.hub, fullNameOf(m_cluster, bunch.hub), 11);
        const std::size_t columns = across(bunch);
        const double left = area.center().x() - static_cast<double>(columns) * m_pitch / 2 + (m_pitch - memberSize) / 2;
        for (std::size_t i = 0; i < bunch.members.size(); ++i) {
            const std::size_t row = i / columns;
            const QRectF cell(left + static_cast<double>(i % columns) * m_pitch,
                              hub.bottom() + (m_isSmall ? fanHeight : 6) + static_cast<double>(row) * (memberSize + 3),
                              memberSize, memberSize);
            m_sketch.box(cell, m_shading.ofGpuWithNics(bunch.members[i]), bunch.members[i]);
            m_cells[bunch.members[i]] = cell;
            if (m_isSmall)
                m_sketch.wire({{hub.center().x(), hub.bottom()}, {cell.center().x(), cell.top()}, {Tint::Wire}});
        }
        return hub;
    }

    /// The order in which data goes round: a line from each member to the next, and for a ring back to the first.
    void drawRing(QSizeF size)
    {
        const Look look = m_span.cut ? Look{Tint::Accent, Mark::Cross} : Look{Tint::Accent};
        m_sketch.beginPatch();
        std::vector<QRectF> cells;
        for (std::size_t i = 0; i < m_span.ranks.size(); ++i) {
            const QRectF& cell = cells.emplace_back(m_cells[m_cluster.jobs[m_job].gpus[m_span.ranks[i]]]);
            m_sketch.label({cell.center().x() - m_pitch / 2, cell.bottom() + 10, m_pitch, 16},
                           m_names.names[static_cast<qsizetype>(i)], text::note.centred());
        }
        m_sketch.label({0, size.height() - 16, std::max(size.width(), 200.0), 16}, m_names.pattern, text::note);
        for (std::size_t i = 1; i < cells.size() && m_span.dimension != Dimension::Ep; ++i) {
            const bool adjacent = std::abs(cells[i].left() - cells[i - 1].left()) < m_pitch * 1.01;
            const QPointF lift(0, adjacent ? 0 : -memberSize / 2);
            m_sketch.wire({cells[i - 1].center() + lift, cells[i].center() + lift, look, 2,
                           adjacent ? Wire::Shape::Straight : Wire::Shape::Arc});
        }
        if (cells.size() < 3 || m_span.dimension == Dimension::Ep || m_span.dimension == Dimension::Pp)
            return;
        const QPointF drop(0, memberSize / 2 + 6);
        const QPointF first = cells.front().center();
        const QPointF last = cells.back().center();
        for (const auto& [from, to] :
             {std::pair(last, last + drop), std::pair(last + drop, first + drop), std::pair(first + drop, first)})
            m_sketch.wire({from, to, look, 2});
    }

    void drawUpperTiers(const std::vector<QRectF>& hubs, double width)
    {
        const std::size_t count = m_span.spines.size() + m_span.cores.size();
        if (count == 0)
            return;
        m_sketch.beginPatch();
        constexpr double top = -leafHeight - 34;
        const QStringList names = namesOf(m_cluster, m_span.spines);
        const double pitch = widestOf(names, 11) + 32;
        std::vector<QRectF> boxes;
        if (m_span.cores.empty() && count * hubs.size() <= 24 &&
            pitch * static_cast<double>(count) < std::max(width, 420.0)) {
            for (std::size_t i = 0; i < count; ++i) {
                const QRectF& box = boxes.emplace_back(
                    width / 2 + (static_cast<double>(i) - static_cast<double>(count) / 2) * pitch + 3, top, pitch - 6,
                    leafHeight);
                m_sketch.namedBox(box, m_shading.of(m_span.spines[i]), m_span.spines[i],
                                  names[static_cast<qsizetype>(i)], 11);
            }
        } else {
            const double across = std::max(width, 200.0);
            const double height = std::max(leafHeight, width / 22);
            const QRectF& bar = boxes.emplace_back((width - across) / 2, top + leafHeight - height, across, height);
            m_sketch.namedBox(bar, {Tint::Card}, {},
                              dotted({counted(m_span.spines.size(), Tier::Spine),
                                      m_span.cores.empty() ? QString() : counted(m_span.cores.size(), Tier::Core)}),
                              static_cast<float>(height * 0.45));
        }
        for (const QRectF& hub : hubs)
            for (const QRectF& box : boxes)
                if (hub.top() == 0)
                    m_sketch.wire(
                        {{boxes.size() == 1 ? std::clamp(hub.center().x(), box.left(), box.right()) : box.center().x(),
                          box.bottom()},
                         {hub.center().x(), hub.top()},
                         {Tint::Wire}});
    }

    const Cluster& m_cluster;
    const Shading& m_shading;
    JobId m_job;
    const GroupSpan& m_span;
    std::vector<Bunch> m_bunches;
    bool m_isSmall;
    Abbreviated m_names;
    double m_pitch = 0;
    std::unordered_map<GpuId, QRectF> m_cells;
    Sketch m_sketch;
};

} // namespace

Sketch drawGroupOnHardware(const Scene& scene, const Shading& shading, JobId job, const GroupSpan& span, QSizeF room)
{
    return GroupPainter(scene, shading, job, span).draw(room);
}

} // namespace faultmap
