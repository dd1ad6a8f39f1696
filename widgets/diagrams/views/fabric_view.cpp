#include "widgets/diagrams/views/layouts.h"

#include "model/cluster/algorithms.h"
#include "model/domains/uplinks.h"
#include "widgets/diagrams/fabric/fabric_plan.h"

#include <QThread>

#include <future>

namespace faultmap {
namespace {

constexpr double cellsFrom = 0.17;
constexpr double stemsFrom = 0.4;
constexpr double headersFrom = 0.6;
constexpr double nicsFrom = 1.6;
constexpr double singleLinksFrom = 1.8;
constexpr std::size_t mostSingleLinks = 300;

class FabricPainter {
public:
    FabricPainter(const Scene& scene, const Shading& shading)
        : m_scene(scene), m_cluster(scene.cluster()), m_shading(shading), m_plan(scene.study->fabricPlan(scene.filter))
    {
    }

    Drawing draw() &&
    {
        if (m_plan->cards.empty() && m_plan->looseSwitches.empty())
            return emptyDrawing(
                Diagram::tr("This cluster has no switches and no GPU hosts. Add “hosts”, “switches” and "
                            "“cables” to its file, or open the output of ibnetdiscover."));
        for (const FabricPlan::Zone& zone : m_plan->zones) {
            m_sketch.beginPatch();
            m_sketch.plate(zone.rect, {Tint::Zone}, Target::zooming(), 12);
            m_sketch.label(zone.titleRect, zone.title, {static_cast<float>(m_plan->headingSize), {Tint::Muted}, true},
                           {}, zone.title.section(QChar(u'·'), 0, 0).trimmed());
        }
        drawTrunks();
        m_sketch.beginPatch();
        for (const PlacedSwitch& placed : m_plan->looseSwitches)
            m_sketch.namedBox(placed.rect, m_shading.of(placed.id), placed.id, placed.name);
        drawCards();
        drawSingleLinks();
        return std::move(m_sketch).finish(caption());
    }

private:
    QString caption() const
    {
        if (!m_plan->remark.isEmpty())
            return m_plan->remark;
        if (m_shading.showsHealth())
            return Diagram::tr("A column is a leaf, a row is a host. Thin, pale links have no data.");
        return m_showsOverload
                   ? Diagram::tr("A column is a leaf, a row is a host. Amber bundles are overloaded.")
                   : Diagram::tr("A column is a leaf, a row is a host, a cell is the GPU whose NIC joins them.");
    }

    /// Each core takes a run of them.
    void drawCards()
    {
        constexpr std::size_t leastInRun = 8;
        const std::span<const FabricCard> cards = m_plan->cards;
        const std::size_t count = std::clamp<std::size_t>(cards.size() / leastInRun, 1, QThread::idealThreadCount());
        std::vector<FabricPainter> runs(count, FabricPainter(m_scene, m_shading));
        const auto drawRun = [&](std::size_t number) {
            for (std::size_t card = dealt(number, count, cards.size()); card < dealt(number + 1, count, cards.size());
                 ++card)
                runs[number].drawCard(cards[card]);
        };
        std::vector<std::future<void>> others;
        for (std::size_t number = 1; number < count; ++number)
            others.push_back(std::async(std::launch::async, drawRun, number));
        drawRun(0);
        for (std::future<void>& other : others)
            other.get();
        for (FabricPainter& run : runs)
            m_sketch.append(std::move(run.m_sketch));
    }

    bool splitsTrunks() const
    {
        std::size_t cables = 0;
        for (const FabricPlan::Trunk& trunk : m_plan->trunks)
            cables += trunk.givesWay ? trunk.cables->size() : 0;
        return cables <= 2 * mostSingleLinks;
    }

    void drawTrunks()
    {
        const bool splits = splitsTrunks();
        // Where bundles are many, the healthy ones step back.
        const float width = m_plan->trunks.size() > 60 && m_plan->zones.empty()
                                ? 1.5F
                                : static_cast<float>(std::max(3.5, m_plan->headingSize / 4));
        for (const bool givesWay : {false, true}) {
            m_sketch.beginPatch(givesWay && splits ? ZoomRange{.below = singleLinksFrom} : ZoomRange());
            for (const FabricPlan::Trunk& trunk : m_plan->trunks) {
                if (trunk.givesWay != givesWay)
                    continue;
                const Look look = trunk.cables ? m_shading.ofBundle(*trunk.cables) : Look{Tint::Bundle};
                m_showsOverload = m_showsOverload || look == looks::atRisk;
                m_sketch.wire({trunk.line.p1(), trunk.line.p2(), look,
                               look == looks::dead      ? 1
                               : look == looks::unknown ? width / 2
                                                        : width,
                               trunk.shape, trunk.cables ? Target(trunk.cables->front()) : Target(), trunk.cables});
            }
        }
        if (!splits)
            return;
        m_sketch.beginPatch({.from = singleLinksFrom});
        for (const FabricPlan::Trunk& trunk : m_plan->trunks)
            if (trunk.givesWay)
                drawLinks(*trunk.cables, {Tint::Bundle});
    }

    /// One line for the cables between each two devices.
    void drawLinks(std::span<const CableId> cables, Look healthy, bool marked = false)
    {
        std::map<std::pair<SwitchId, SwitchId>, std::vector<CableId>> links;
        for (const CableId id : cables) {
            const auto from = m_cluster.cables[id].from.device.as<SwitchId>();
            const auto to = m_cluster.cables[id].to.device.as<SwitchId>();
            if (from && to && !m_plan->switchRects[from].isNull() && !m_plan->switchRects[to].isNull())
                links[std::minmax(from, to)].push_back(id);
        }
        std::size_t drawn = 0;
        for (auto& [ends, bundle] : links) {
            QRectF upper = m_plan->switchRects[ends.first];
            QRectF lower = m_plan->switchRects[ends.second];
            if (upper.top() > lower.top())
                std::swap(upper, lower);
            const bool level = upper.bottom() > lower.top();
            const Look look = m_shading.ofBundle(bundle);
            const auto shared = std::make_shared<const std::vector<CableId>>(std::move(bundle));
            const Wire wire{{upper.center().x(), level ? upper.top() : upper.bottom()},
                            {lower.center().x(), lower.top()},
                            look.tint == Tint::Bundle || (healthy.tint == Tint::Accent && look.tint >= Tint::Healthy &&
                                                          look.tint <= Tint::Unknown)
                                ? healthy
                                : look,
                            marked ? 1.5F : 1,
                            level ? Wire::Shape::Arc : Wire::Shape::Straight,
                            shared->front(),
                            shared};
            if (++drawn <= mostSingleLinks)
                m_sketch.wire(wire);
            if (marked)
                drawFaultMarker(
                    level ? (wire.from + wire.to) / 2 - QPointF(0, 9) : wire.to + (wire.from - wire.to) * 0.6, shared);
        }
    }

    void drawFaultMarker(QPointF at, const CableBundle& cables)
    {
        const CableId worst = std::ranges::max(*cables, {}, [&](CableId id) { return m_shading.of(id); });
        m_sketch.box({{at - QPointF(8, 8), QSizeF(16, 16)}, m_shading.of(worst), false, 8, worst, cables});
    }

    void drawSingleLinks()
    {
        m_sketch.beginPatch();
        if (const auto selected = m_scene.selection.as<SwitchId>(); selected && m_scene.impact->health[selected] > 0)
            drawLinks(m_cluster.cablesAt(selected), {Tint::Accent});
        if (const auto selected = m_scene.selection.as<CableId>(); selected && m_plan->inTiers)
            drawLinks({&selected, 1}, {Tint::Accent});
        std::vector<CableId> faulty = m_shading.cablesAtFault();
        for (const FabricPlan::Trunk& trunk :
             m_plan->inTiers || faulty.empty() ? std::span<const FabricPlan::Trunk>() : m_plan->trunks) {
            const auto onTrunk = std::stable_partition(faulty.begin(), faulty.end(), [&](CableId id) {
                return !std::binary_search(trunk.cables->begin(), trunk.cables->end(), id);
            });
            if (onTrunk != faulty.end())
                drawFaultMarker(trunk.line.center(),
                                std::make_shared<const std::vector<CableId>>(onTrunk, faulty.end()));
            faulty.erase(onTrunk, faulty.end());
        }
        drawLinks(faulty, {Tint::Wire}, true);
    }

    /// Cables between two switches of one card: peer links, and the local links of a Dragonfly group.
    void drawInnerLinks(const FabricCard& card)
    {
        constexpr std::size_t mostInner = 64;
        if (card.switches.size() > mostInner)
            return;
        std::vector<CableId> inner;
        for (const PlacedSwitch& placed : card.switches)
            for (const CableId id : m_cluster.cablesAt(placed.id))
                if (const Cable& cable = m_cluster.cables[id];
                    cable.from.device == Part(placed.id) && cable.to.device != cable.from.device)
                    if (cable.to.device.kind() == PartKind::Switch && contains(card.ends, cable.to.device))
                        inner.push_back(id);
        drawLinks(inner, {Tint::Wire});
    }

    void drawCard(const FabricCard& card)
    {
        const QPointF origin = card.rect.topLeft();
        m_worst = {Tint::Paper};
        m_sketch.beginPatch({.from = cellsFrom});
        m_sketch.plate(card.rect, {Tint::Card}, Target::zooming());

        if (!card.cells.empty())
            drawInnerLinks(card);
        for (const PlacedSwitch& placed : card.switches)
            m_sketch.namedBox(placed.rect.translated(origin), noted(m_shading.of(placed.id)), placed.id, placed.name,
                              11, placed.brief);
        drawCells(card);
        m_sketch.beginPatch({.from = stemsFrom});
        for (const FabricCard::Stem& stem : card.stems)
            m_sketch.wire({stem.line.p1() + origin, stem.line.p2() + origin,
                           m_scene.impact->health[stem.leaf] > 0 ? Look{Tint::Wire} : looks::dead});
        drawTexts(card);
        drawTile(card);
        m_sketch.section(card.rect);
    }

    Look noted(Look look)
    {
        m_worst = std::max(m_worst, look.inTile());
        return look;
    }

    void drawCells(const FabricCard& card)
    {
        constexpr double size = FabricCard::cellSize;
        std::vector<Box> quietNics;
        quietNics.reserve(card.cells.size());
        m_sketch.reserveBoxes(card.cells.size());
        for (const FabricCard::Cell& cell : card.cells) {
            const QRectF rect(cell.topLeft + card.rect.topLeft(), QSizeF(size, size));
            if (!cell.gpu) {
                const auto [look, part] = m_shading.ofAdapter(cell.adapter);
                m_sketch.box(rect.adjusted(2, 2, -2, -2), noted(look), part, 8);
                continue;
            }
            const auto [look, part] = m_shading.ofCell(cell.gpu, cell.adapter.as<NicId>());
            m_sketch.box(rect, noted(look), part);
            if (!cell.adapter)
                continue;
            const auto [nicLook, nicPart] = m_shading.ofAdapter(cell.adapter);
            const Box tab{.rect = {rect.left() + 2, rect.top() - 6, size - 4, 5},
                          .look = noted(nicLook),
                          .radius = 1.5,
                          .target = nicPart};
            if (nicLook.isCulprit() && nicLook != look)
                m_sketch.box({rect.right() - 11, rect.top() - 6, 14, 14}, nicLook, nicPart, 7);
            else if (nicLook.isTrouble() || nicLook == looks::absent || (m_shading.coloursNics() && nicLook != look))
                m_sketch.box(tab);
            else
                quietNics.push_back(tab);
        }
        m_sketch.beginPatch({.from = nicsFrom});
        m_sketch.reserveBoxes(quietNics.size());
        for (Box& tab : quietNics)
            m_sketch.box(std::move(tab));
    }

    void drawTexts(const FabricCard& card)
    {
        const QPointF origin = card.rect.topLeft();
        const QRectF header(origin.x() + 12, origin.y() + 2, card.rect.width() - 24, card.headerHeight - 2);
        const bool isTier = card.rows.empty();
        const LabelStyle heading{static_cast<float>(isTier ? m_plan->headingSize : 13), {Tint::Ink}, true};
        const FabricFigures uplinks = uplinkFigures(m_cluster, m_scene.impact->health, card.leaves);
        if (!isTier) {
            m_sketch.beginPatch({cellsFrom, headersFrom});
            m_sketch.label(header.adjusted(-6, 0, 6, 0), card.title, heading, {}, card.title.section(' ', -1));
        }
        m_sketch.beginPatch({.from = isTier ? cellsFrom : headersFrom});
        const double titleWidth = std::min(header.width(), roughWidth(card.title, heading.size) * 1.25 + 4);
        m_sketch.label({header.topLeft(), QSizeF(titleWidth, header.height())}, card.title, heading);
        const QRectF rest = header.adjusted(titleWidth + 2, 0, 0, 0);
        if (isTier)
            m_sketch.label(rest, card.subtitle, {heading.size * 0.85F, {Tint::Muted}, false, Qt::AlignRight});
        else if (const std::size_t dead = countDead(m_scene.impact->health, card.leaves);
                 dead > 0 && !hasLostCapacity(uplinks))
            m_sketch.label(rest, deadLeavesCaption(dead), text::note.in(looks::slowed).right());
        else
            m_sketch.label(rest, uplinkCaption(uplinks),
                           text::note.in(hasLostCapacity(uplinks) ? looks::slowed : Look{Tint::Muted}).right(), {},
                           hasLostCapacity(uplinks)        ? figures::percent(*uplinks.uplinkCapacity)
                           : uplinks.worstOversubscription ? figures::ratio(*uplinks.worstOversubscription)
                                                           : QString());

        m_sketch.beginPatch({.from = headersFrom});

        for (const FabricCard::Row& row : card.rows) {
            const Look look = row.host ? m_shading.of(row.host) : Look();
            m_sketch.label(row.label.translated(origin), row.name,
                           look.isTrouble() ? LabelStyle{11, look, true} : text::note, row.host);
        }
        drawFooter(card);
    }

    /// The jobs and services in the pod with their tenants, worst first.
    void drawFooter(const FabricCard& card)
    {
        std::vector<std::pair<Look, Part>> workloads;
        workloads.reserve(card.workloads.size());
        for (const Part workload : card.workloads)
            workloads.emplace_back(lookOfWorkload(m_cluster, *m_scene.impact, workload), workload);
        std::stable_sort(workloads.begin(), workloads.end(),
                         [](const auto& a, const auto& b) { return a.first > b.first; });
        QRectF room = card.footer.translated(card.rect.topLeft());
        for (std::size_t i = 0; i < workloads.size(); ++i) {
            const auto [look, workload] = workloads[i];
            const TenantId tenant = m_cluster.tenantOf(workload);
            const QString name = nameOf(m_cluster, workload);
            const QString full =
                dotted({name, tenant && workloads.size() <= 2 ? nameOf(m_cluster, tenant) : QString()});
            const double available = room.width() - (i + 1 < workloads.size() ? 30 : 0);
            if (i > 0 && roughWidth(name, 11) > available) {
                m_sketch.label(room, QStringLiteral("+%1").arg(workloads.size() - i), text::note);
                return;
            }
            const double width = std::min(available, roughWidth(full, 11) + 2);
            m_sketch.label({room.topLeft(), QSizeF(width, room.height())}, full, text::note.in(look),
                           {workload, Target::Click::Select}, name);
            room.setLeft(std::min(room.right(), room.left() + width + 8));
        }
    }

    /// From far away a card is one box, in the look of the worst that is in it.
    void drawTile(const FabricCard& card)
    {
        const Look look = m_worst.tint == Tint::Paper ? Look{Tint::Device} : m_worst;
        m_sketch.beginPatch({.below = cellsFrom});
        m_sketch.box(card.rect, look, Target::zooming(), 20);
        const bool wide = card.rect.width() > card.rect.height();
        const double height = wide ? card.rect.height() : std::min(card.rect.height() / 5, m_plan->headingSize * 1.5);
        const LabelStyle style{static_cast<float>(m_plan->headingSize),
                               {look.tint, Mark::None, look.shade},
                               false,
                               Qt::AlignHCenter,
                               true};
        const QRectF line(card.rect.topLeft(),
                          QSizeF(card.rect.width() * (wide && look.mark != Mark::None ? 0.45 : 1), height));
        m_sketch.label(line, card.title, style, {}, card.title.section(' ', wide ? 0 : -1, wide ? 0 : -1));
        if (!wide && !card.rows.empty()) {
            const auto hosts = std::count_if(card.rows.begin(), card.rows.end(),
                                             [](const FabricCard::Row& row) { return static_cast<bool>(row.host); });
            m_sketch.label(line.translated(0, height), counted(hosts, PartKind::Host), style);
        }
    }

    const Scene& m_scene;
    const Cluster& m_cluster;
    const Shading& m_shading;
    std::shared_ptr<const FabricPlan> m_plan;
    Sketch m_sketch;
    Look m_worst;
    bool m_showsOverload = false;
};

} // namespace

Drawing drawFabric(const Scene& scene, const Shading& shading)
{
    return FabricPainter(scene, shading).draw();
}

} // namespace faultmap
