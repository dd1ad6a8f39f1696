#include "widgets/diagrams/views/layouts.h"

#include "model/cluster/algorithms.h"
#include "widgets/diagrams/views/rack_plan.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double hostNamesFrom = 0.55;
constexpr double rackGap = 8;
constexpr double laneHeight = 22;
constexpr std::size_t mostFeedLanes = 4;

/// Draws one line of enclosures, with its feeds above and its risk groups below.
class RackLinePainter {
public:
    RackLinePainter(const Scene& scene, const Shading& shading, std::span<const Enclosure> enclosures, double titleSize)
        : m_cluster(scene.cluster()), m_impact(*scene.impact), m_shading(shading), m_enclosures(enclosures),
          m_titleSize(titleSize)
    {
        for (const Enclosure& enclosure : enclosures) {
            m_height = std::max(m_height, enclosure.size.height());
            if (enclosure.rack)
                for (const FeedId feed : m_cluster.racks[enclosure.rack].feeds)
                    m_feeds.push_back(feed);
        }
        sortUnique(m_feeds);
    }

    Sketch draw(const std::vector<RiskGroupId>& groupsOfRacks) &&
    {
        double x = hasFeedLanes() ? widestOf(namesOf(m_cluster, m_feeds), 11) + 44 : 0;
        for (const Enclosure& enclosure : m_enclosures) {
            const double height = enclosure.rack ? m_height : enclosure.size.height();
            m_frames.emplace_back(x, 0, enclosure.size.width(), height);
            x += enclosure.size.width() + rackGap;
        }
        if (hasFeedLanes())
            drawFeedLanes();
        for (std::size_t i = 0; i < m_enclosures.size(); ++i)
            drawEnclosure(m_enclosures[i], m_frames[i]);
        drawRiskGroups(groupsOfRacks);
        return std::move(m_sketch);
    }

private:
    bool hasFeedLanes() const { return !m_feeds.empty() && m_feeds.size() <= mostFeedLanes; }
    /// Later in a cluster large enough to fill the screen with specks, which would take over a frame to paint.
    double contentsFrom() const { return m_cluster.gpus.size() > 8192 ? 0.42 : 0.25; }
    double titleHeight() const { return m_titleSize * 1.6; }
    Look feedLine(FeedId feed) const { return m_impact.health[feed] > 0 ? Look{Tint::Wire} : looks::dead; }

    void drawFeedLanes()
    {
        for (std::size_t lane = 0; lane < m_feeds.size(); ++lane) {
            const FeedId feed = m_feeds[lane];
            const double y = -12 - laneHeight * (static_cast<double>(m_feeds.size() - lane) - 0.5);
            const QRectF box(0, y - laneHeight / 2 + 1, m_frames.front().left() - 14, laneHeight - 2);
            m_sketch.beginPatch();
            m_sketch.namedBox(box, m_shading.of(feed), feed, nameOf(m_cluster, feed), 11);
            double reach = box.right();
            for (std::size_t i = 0; i < m_enclosures.size(); ++i) {
                if (!m_enclosures[i].rack || !contains(m_cluster.racks[m_enclosures[i].rack].feeds, feed))
                    continue;
                reach = m_frames[i].left() +
                        m_frames[i].width() * static_cast<double>(lane + 1) / static_cast<double>(m_feeds.size() + 1);
                m_sketch.wire({{reach, y}, {reach, 0}, feedLine(feed), 1.5});
            }
            m_sketch.wire({{box.right(), y},
                           {reach, y},
                           feedLine(feed),
                           m_impact.health[feed] > 0 ? 2.5F : 1.5F,
                           Wire::Shape::Straight,
                           feed});
        }
    }

    /// Where a line of racks has too many feeds for a lane each, every rack lists its own. Returns their top.
    double drawOwnFeeds(RackId rack, const QRectF& frame)
    {
        QRectF box(frame.left() + 4, -laneHeight, frame.width() - 8, laneHeight - 3);
        for (const FeedId feed : m_cluster.racks[rack].feeds) {
            m_sketch.namedBox(box, m_shading.of(feed), feed, nameOf(m_cluster, feed), 11);
            box.translate(0, -laneHeight);
        }
        return box.top() + laneHeight;
    }

    void drawEnclosure(const Enclosure& enclosure, const QRectF& frame)
    {
        const Target whole = enclosure.rack ? Target(enclosure.rack) : Target::zooming();
        const Look rackLook = enclosure.rack ? m_shading.of(enclosure.rack) : Look();
        m_sketch.beginPatch({.from = contentsFrom()});
        if (rackLook.tint >= Tint::Blast)
            m_sketch.plate(frame.adjusted(-3, -3, 3, 3), {rackLook.tint, Mark::None, rackLook.shade}, {}, 8);
        m_sketch.plate(frame, {enclosure.rack ? Tint::Card : Tint::Zone}, whole, 6);
        const double top = enclosure.rack && !hasFeedLanes() ? drawOwnFeeds(enclosure.rack, frame) : 0;
        Look worst{Tint::Device};
        for (const Enclosure::Item& item : enclosure.items)
            worst = std::max(worst, drawItem(item, item.rect.translated(frame.topLeft())));
        m_sketch.beginPatch({.from = hostNamesFrom});
        for (const Enclosure::Item& item : enclosure.items)
            if (const auto host = item.part.as<HostId>(); host && !m_cluster.hosts[host].gpus.empty())
                drawHostName(item, host, item.rect.translated(frame.topLeft()));

        m_sketch.beginPatch({.below = contentsFrom()});
        m_sketch.box(frame, rackLook.tint >= Tint::Blast ? rackLook : worst,
                     rackLook.isTrouble() ? whole : Target::zooming(), 10);
        m_sketch.beginPatch();
        const QRectF title(frame.left() - 3, frame.bottom() + 4, frame.width() + 6, titleHeight());
        m_sketch.label(
            title, enclosure.title,
            {static_cast<float>(m_titleSize), {enclosure.rack ? Tint::Ink : Tint::Muted}, true, Qt::AlignHCenter},
            enclosure.rack, enclosure.title.section(' ', -1));
        const QRectF status(title.left(), title.bottom(), title.width(), 16);
        if (enclosure.rack)
            drawPower(enclosure.rack, status);
        m_sketch.section(QRectF(QPointF(title.left(), top - 3), status.bottomRight()));
    }

    Look drawItem(const Enclosure::Item& item, const QRectF& rect)
    {
        const auto host = item.part.as<HostId>();
        Look worst = m_shading.of(item.part);
        if (!host || m_cluster.hosts[host].gpus.empty()) {
            m_sketch.namedBox(rect, worst, item.part, item.name, 11);
        } else {
            m_sketch.plate(rect, worst.tint == Tint::Blast ? worst : looks::absent, host, 4);
            const IdRange<GpuId> gpus = m_cluster.hosts[host].gpus;
            for (std::size_t index = 0; index < gpus.size(); ++index) {
                const Look look = m_shading.of(gpus[index]);
                m_sketch.box(gpuCellIn(rect, static_cast<int>(index), static_cast<int>(gpus.size())), look, gpus[index],
                             2.5);
                worst = std::max(worst, look.inTile());
            }
        }
        if (host)
            drawNicBadge(host, rect);
        return worst.inTile();
    }

    /// NICs and NVLink have no place of their own here, so the worst of them in trouble sits on the host's corner.
    void drawNicBadge(HostId host, const QRectF& rect)
    {
        const NvlinkId domain = m_cluster.hosts[host].nvlink;
        std::pair<Look, Part> worst(m_cluster.hostOf(domain) ? m_shading.of(domain) : Look(), domain);
        for (const NicId nic : m_cluster.hosts[host].nics)
            worst = std::max(worst, m_shading.ofAdapter(nic));
        if (worst.first.isTrouble() && m_impact.health[host] > 0)
            m_sketch.box({rect.right() - 8, rect.top() - 2, 12, 12}, worst.first, worst.second, 6);
    }

    void drawHostName(const Enclosure::Item& item, HostId host, const QRectF& rect)
    {
        const Look look = m_shading.of(host);
        m_sketch.label(hostNameIn(rect, m_cluster.typeOf(host).gpus), item.name,
                       look.isTrouble()           ? LabelStyle{11, look, true}
                       : look.tint == Tint::Blast ? LabelStyle{11, look, false, Qt::AlignLeft, true}
                                                  : text::note);
    }

    void drawPower(RackId id, const QRectF& box)
    {
        const Rack& rack = m_cluster.racks[id];
        const auto live =
            std::count_if(rack.feeds.begin(), rack.feeds.end(), [&](FeedId feed) { return m_impact.health[feed] > 0; });
        if (m_impact.health[id] <= 0)
            m_sketch.label(box, Diagram::tr("dark"), text::note.in(looks::stopped).centred());
        else if (live < std::ssize(rack.feeds))
            m_sketch.label(box, live == 1 ? Diagram::tr("one feed left") : Diagram::tr("%1 feeds left").arg(live),
                           text::note.in(looks::slowed).centred());
        else if (live == rack.needs)
            m_sketch.label(box, Diagram::tr("no spare feed"), text::note.centred());
    }

    /// A bar under each run of neighbouring racks in a group.
    void drawRiskGroups(const std::vector<RiskGroupId>& groups)
    {
        std::vector<std::vector<QRectF>> lanes;
        for (const RiskGroupId group : groups) {
            std::vector<QRectF> bars;
            for (std::size_t i = 0; i < m_enclosures.size(); ++i) {
                if (!m_enclosures[i].rack || !contains(m_cluster.riskGroups[group].members, Part(m_enclosures[i].rack)))
                    continue;
                if (!bars.empty() && m_frames[i].left() - bars.back().right() < 2 * rackGap)
                    bars.back().setRight(m_frames[i].right());
                else
                    bars.emplace_back(m_frames[i].left(), 0, m_frames[i].width(), laneHeight - 3);
            }
            m_sketch.beginPatch();
            for (const QRectF& bar : bars) {
                const auto isFree = [&](const std::vector<QRectF>& lane) {
                    return std::none_of(lane.begin(), lane.end(),
                                        [&](const QRectF& other) { return other.intersects(bar); });
                };
                const auto lane =
                    static_cast<std::size_t>(std::find_if(lanes.begin(), lanes.end(), isFree) - lanes.begin());
                lanes.resize(std::max(lanes.size(), lane + 1));
                lanes[lane].push_back(bar);
                const double y = m_height + titleHeight() + 24 + static_cast<double>(lane) * laneHeight;
                m_sketch.namedBox(bar.translated(0, y), m_shading.of(group), group, nameOf(m_cluster, group), 11);
            }
        }
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Shading& m_shading;
    std::span<const Enclosure> m_enclosures;
    double m_titleSize;
    double m_height = 0;
    std::vector<FeedId> m_feeds;
    std::vector<QRectF> m_frames;
    Sketch m_sketch;
};

/// The width of line at which the whole comes closest to the shape of a page.
double lineWidthFor(const std::vector<RackRow>& rows)
{
    constexpr double aroundLine = 120;
    double area = 0;
    double longest = 0;
    for (const RackRow& row : rows) {
        double length = 0;
        for (const Enclosure& enclosure : row.enclosures) {
            area += (enclosure.size.width() + rackGap) * (enclosure.size.height() + aroundLine);
            length += enclosure.size.width() + rackGap;
        }
        longest = std::max(longest, length);
    }
    const double ideal = std::max(pageWidth - 100, std::sqrt(area * pageAspect) * 1.08);
    // Breaking a row for its last few racks would cost a whole line.
    return longest <= ideal * 1.3 ? longest : ideal;
}

/// Risk groups that are not made of racks, and feeds that feed none.
void drawLooseParts(Sketch& sketch, const Cluster& cluster, const Shading& shading, const std::vector<Part>& parts,
                    double width)
{
    if (parts.empty())
        return;
    const double top = sketch.bounds().bottom() + 20;
    sketch.beginPatch();
    sketch.label({0, top, width, 22}, Diagram::tr("Other risk groups and feeds"), text::name);
    std::vector<QSizeF> sizes;
    sizes.reserve(parts.size());
    for (const Part part : parts)
        sizes.emplace_back(roughWidth(nameOf(cluster, part), 11) + 36, 22);
    const Rows chips = flowInRows(sizes, {6, 6}, width);
    for (std::size_t i = 0; i < parts.size(); ++i)
        sketch.namedBox(chips.rects[i].translated(0, top + 26), shading.of(parts[i]), parts[i],
                        nameOf(cluster, parts[i]), 11);
}

} // namespace

Drawing drawRacks(const Scene& scene, const Shading& shading)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    const auto rows = scene.study->rackRows(scene.filter);
    if (rows->empty())
        return emptyDrawing(
            Diagram::tr("This cluster has no hosts, switches or racks. Add “racks” and “hosts” to its file."));

    std::vector<RiskGroupId> groupsOfRacks;
    std::vector<Part> loose;
    for (const RiskGroupId group : cluster.riskGroups.ids()) {
        const std::vector<Part>& members = cluster.riskGroups[group].members;
        if (!members.empty() &&
            std::all_of(members.begin(), members.end(), [](Part part) { return part.kind() == PartKind::Rack; }))
            groupsOfRacks.push_back(group);
        else if (scope.isWhole())
            loose.emplace_back(group);
    }
    for (const FeedId feed : cluster.feeds.ids())
        if (cluster.feeds[feed].racks.empty() && scope.isWhole())
            loose.emplace_back(feed);

    const double width = lineWidthFor(*rows);
    const double titleSize = std::clamp(width / 100, 12.0, 30.0);
    std::vector<Sketch> ofRows;
    for (const RackRow& row : *rows) {
        Sketch& sketch = ofRows.emplace_back();
        double y = 0;
        if (!row.title.isEmpty()) {
            sketch.beginPatch();
            sketch.label({0, y, std::max(width, 200.0), titleSize * 1.8}, row.title,
                         {static_cast<float>(titleSize + 1), {Tint::Ink}, true});
            y += titleSize * 2;
        }
        for (std::span rest(row.enclosures); !rest.empty();) {
            std::size_t count = 1;
            for (double x = rest.front().size.width();
                 count < rest.size() && x + rackGap + rest[count].size.width() <= width; ++count)
                x += rackGap + rest[count].size.width();
            y = sketch
                    .place(RackLinePainter(scene, shading, rest.first(count), titleSize).draw(groupsOfRacks),
                           QPointF(0, y))
                    .bottom() +
                24;
            rest = rest.subspan(count);
        }
    }
    // Short rows, one under the other, would leave most of the page blank.
    Sketch floor = tiled(std::move(ofRows), {titleSize * 6, 24});
    drawLooseParts(floor, cluster, shading, loose, std::max(floor.bounds().width(), 400.0));
    return std::move(floor).finish(
        cluster.racks.empty()
            ? Diagram::tr("The file has no “racks”, so hosts stand with the leaves that they hang on.")
            : Diagram::tr("Feeds are above the racks, risk groups below. A small square is a GPU."));
}

} // namespace faultmap
