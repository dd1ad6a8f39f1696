#include "widgets/diagrams/fabric/fabric_plan.h"

#include "model/cluster/algorithms.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/sketch.h"

#include <cmath>

namespace faultmap {
namespace {

/// More lines than this between two tiers are a hairball, and become one bus.
constexpr std::size_t mostDirectLines = 32;

/// A place where bundles from the tier above can end.
struct Socket {
    QPointF at;
    std::vector<Part> devices;
};

struct Piece {
    FabricPlan plan;
    std::vector<Socket> sockets;
};

Piece pieceOf(FabricCard card)
{
    Piece piece{.sockets = {{{card.rect.center().x(), 0}, card.ends}}};
    piece.plan.size = card.rect.size();
    piece.plan.cards.push_back(std::move(card));
    return piece;
}

std::vector<QSizeF> sizesOf(const std::vector<Piece>& pieces)
{
    std::vector<QSizeF> sizes;
    sizes.reserve(pieces.size());
    for (const Piece& piece : pieces)
        sizes.push_back(piece.plan.size);
    return sizes;
}

/// Sets one tier of switches over pieces, and joins them.
class TierStack {
public:
    TierStack(const Cluster& cluster, std::vector<SwitchId> switches, Tier tier, double headingSize)
        : m_cluster(cluster), m_switches(std::move(switches)), m_sorted(m_switches), m_tier(tier),
          m_headingSize(headingSize)
    {
        std::sort(m_sorted.begin(), m_sorted.end());
    }

    Piece over(std::vector<Piece> pieces, double gap, double aspect) const
    {
        const double busRoom = std::max(40.0, m_headingSize * 1.6);
        const Rows rows = flowToAspect(sizesOf(pieces), {gap, m_switches.empty() ? gap : busRoom}, aspect);
        const bool oneRow = rows.rects.empty() || rows.rects.back().top() == 0;
        std::vector<Socket> below;
        std::vector<double> rowTops;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            for (Socket& socket : pieces[i].sockets) {
                below.push_back({socket.at + rows.rects[i].topLeft(), std::move(socket.devices)});
                rowTops.push_back(rows.rects[i].top());
            }
        }
        Piece stack;
        const bool direct = oneRow && m_switches.size() <= 16 && lineCount(below) <= mostDirectLines;
        const double side = direct || oneRow || m_switches.empty() ? 0 : busRoom / 2;
        const QSizeF head = m_switches.empty() ? QSizeF(0, 0)
                            : direct           ? setLoose(stack, rows.size.width())
                                               : setOnCard(stack, rows.size.width() + side);
        const double clearance = m_switches.empty() || pieces.empty() ? 0
                                 : direct                             ? std::clamp(rows.size.width() / 8, 56.0, 150.0)
                                                                      : busRoom * 1.2;
        const QPointF offset(side + std::max(0.0, (head.width() - rows.size.width() - side) / 2),
                             head.height() + clearance);
        for (std::size_t i = 0; i < pieces.size(); ++i)
            stack.plan.add(std::move(pieces[i].plan), rows.rects[i].topLeft() + offset);
        for (std::size_t i = 0; i < below.size(); ++i) {
            below[i].at += offset;
            rowTops[i] += offset.y() - busRoom * 0.6;
        }
        if (m_switches.empty())
            stack.sockets = std::move(below);
        else if (direct)
            joinDirectly(stack.plan, below);
        else
            joinByBus(stack.plan, below, rowTops, {stack.sockets.front().at.x(), head.height()});
        return stack;
    }

private:
    /// The cables from the socket's devices up to this tier, by the switch that they reach.
    std::map<SwitchId, std::vector<CableId>> cablesUp(const Socket& socket) const
    {
        std::map<SwitchId, std::vector<CableId>> bySwitch;
        for (const Part device : socket.devices)
            for (const CableId id : m_cluster.cablesAt(device))
                if (const auto other = m_cluster.cables[id].otherEnd(device).as<SwitchId>())
                    if (std::binary_search(m_sorted.begin(), m_sorted.end(), other))
                        bySwitch[other].push_back(id);
        return bySwitch;
    }

    std::size_t lineCount(const std::vector<Socket>& below) const
    {
        std::size_t lines = 0;
        for (const Socket& socket : below)
            lines += cablesUp(socket).size();
        return lines;
    }

    QSizeF setLoose(Piece& stack, double width) const
    {
        QSizeF box(0, 0);
        for (const SwitchId id : m_switches)
            box = box.expandedTo(looseSwitchSize(m_cluster, id));
        const auto count = static_cast<double>(m_switches.size());
        const double pitch = std::clamp(width * 0.7 / count, box.width() + 12, box.width() * 2);
        const double rowWidth = pitch * (count - 1) + box.width();
        double x = std::max(0.0, (width - rowWidth) / 2);
        for (const SwitchId id : m_switches) {
            stack.plan.looseSwitches.push_back({id, {QPointF(x, 0), box}, nameOf(m_cluster, id)});
            stack.sockets.push_back({{x + box.width() / 2, 0}, {id}});
            x += pitch;
        }
        return stack.plan.size = {std::max(width, rowWidth), box.height()};
    }

    QSizeF setOnCard(Piece& stack, double width) const
    {
        FabricCard card = planSwitchCard(m_cluster, m_switches, m_tier, std::max(width, 300.0), m_headingSize);
        card.rect.moveLeft(std::max(0.0, (width - card.rect.width()) / 2));
        stack.plan.size = {std::max(width, card.rect.width()), card.rect.height()};
        stack.sockets.push_back({{card.rect.center().x(), 0}, card.ends});
        stack.plan.cards.push_back(std::move(card));
        return stack.plan.size;
    }

    void joinDirectly(FabricPlan& plan, const std::vector<Socket>& below) const
    {
        for (const Socket& socket : below) {
            for (auto& [id, cables] : cablesUp(socket)) {
                const QRectF rect =
                    plan.looseSwitches[std::find(m_switches.begin(), m_switches.end(), id) - m_switches.begin()].rect;
                plan.trunks.push_back({.line = {{rect.center().x(), rect.bottom()}, socket.at},
                                       .cables = std::make_shared<const std::vector<CableId>>(std::move(cables)),
                                       .givesWay = m_tier == Tier::Spine});
            }
        }
    }

    void joinByBus(FabricPlan& plan, const std::vector<Socket>& below, const std::vector<double>& busHeights,
                   QPointF head) const
    {
        std::map<double, std::pair<double, double>> buses; // by height: left and right end
        const auto reach = [&](double y, double x) {
            auto& [left, right] = buses.try_emplace(y, x, x).first->second;
            left = std::min(left, x);
            right = std::max(right, x);
        };
        for (std::size_t i = 0; i < below.size(); ++i) {
            std::vector<CableId> all;
            for (const auto& entry : cablesUp(below[i]))
                all.insert(all.end(), entry.second.begin(), entry.second.end());
            if (all.empty())
                continue;
            reach(busHeights[i], below[i].at.x());
            plan.trunks.push_back({{{below[i].at.x(), busHeights[i]}, below[i].at},
                                   std::make_shared<const std::vector<CableId>>(std::move(all))});
        }
        if (buses.empty())
            return;
        const double first = buses.begin()->first;
        const double last = buses.rbegin()->first;
        reach(first, head.x());
        plan.trunks.push_back({{head, {head.x(), first}}});
        if (last > first)
            plan.trunks.push_back({{0, first, 0, last}});
        for (const auto& [y, ends] : buses)
            plan.trunks.push_back({{last > first ? 0 : ends.first, y, ends.second, y}});
    }

    const Cluster& m_cluster;
    std::vector<SwitchId> m_switches;
    std::vector<SwitchId> m_sorted;
    Tier m_tier;
    double m_headingSize;
};

Piece framed(Piece inside, const QString& title, double headingSize)
{
    const double padding = std::max(12.0, headingSize * 0.5);
    const QPointF offset(padding, headingSize * 1.9);
    const QSizeF size = inside.plan.size + QSizeF(2 * padding, offset.y() + padding);
    Piece frame{.sockets = std::move(inside.sockets)};
    frame.plan.zones.push_back(
        {{QPointF(), size}, {padding, headingSize * 0.2, size.width() / 2 - 2 * padding, headingSize * 1.5}, title});
    frame.plan.add(std::move(inside.plan), offset);
    frame.plan.size = size;
    for (Socket& socket : frame.sockets)
        socket.at += offset;
    return frame;
}

QString blockTitle(const Cluster& cluster, const FabricBlock& block, std::size_t number)
{
    std::size_t gpus = 0;
    for (const PodId pod : block.pods)
        for (const HostId host : cluster.pods[pod].hosts)
            gpus += cluster.hosts[host].gpus.size();
    return dotted({Diagram::tr("block %1").arg(number), counted(gpus, PartKind::Gpu)});
}

} // namespace

FabricPlan arrangeInTiers(const Study& study, const Scope& scope, double headingSize)
{
    const Cluster& cluster = study.cluster();
    IdVector<PodId, FabricCard> cards = planPodCards(study, scope, headingSize, false);
    const std::vector<SwitchId> cores = switchesOfTier(cluster, Tier::Core);
    const auto hasSpines = [](const FabricBlock& block) { return !block.spines.empty(); };
    const bool severalBlocks = std::count_if(study.blocks().begin(), study.blocks().end(), hasSpines) > 1;
    const double podGap = std::max(12.0, headingSize * 0.35);

    std::vector<Piece> pieces;
    for (std::size_t number = 0; number < study.blocks().size(); ++number) {
        const FabricBlock& block = study.blocks()[number];
        std::vector<Piece> pods;
        for (const PodId pod : block.pods)
            if (!cards[pod].rect.isNull())
                pods.push_back(pieceOf(std::move(cards[pod])));
        if (pods.empty() && (!scope.isWhole() || block.spines.empty()))
            continue;
        // Among other blocks, one row of pods reads best; and the spines' row needs some of the page's height.
        Piece piece = TierStack(cluster, block.spines, Tier::Spine, headingSize)
                          .over(std::move(pods), podGap, severalBlocks ? 5 : 2.2);
        if (severalBlocks && block.pods.size() > 1)
            piece = framed(std::move(piece), blockTitle(cluster, block, number + 1), headingSize);
        pieces.push_back(std::move(piece));
    }
    for (FabricCard& card : planSideCards(study, scope, headingSize))
        pieces.push_back(pieceOf(std::move(card)));
    const double aspect = cores.empty() ? pageAspect : 2.1;
    return TierStack(cluster, cores, Tier::Core, headingSize).over(std::move(pieces), podGap * 2, aspect).plan;
}

} // namespace faultmap
