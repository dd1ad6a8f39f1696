#include "widgets/diagrams/fabric/fabric_plan.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/theme.h"

#include <QSet>

#include <cmath>

namespace faultmap {
namespace {

constexpr double cardPadding = 12;
constexpr double columnPitch = 24;
constexpr double rowPitch = 27;
constexpr double switchHeight = 28;
constexpr double narrowestCard = 164;
/// Wider names than this are abbreviated, with what they share written once above them.
constexpr double longestBeside = 84;
constexpr std::size_t mostRowsInPane = 64;
constexpr std::size_t mostOthersInColumn = 16;

double headerHeightFor(double headingSize)
{
    return std::clamp(headingSize * 1.5, 34.0, 72.0);
}

/// One leaf, or the leaves that a bond joins. The column without leaves takes the NICs that fit no other.
struct LeafColumn {
    std::vector<SwitchId> leaves;
    std::size_t cells = 0;
    std::vector<Part> others;
    double x = 0;
    double width = 0;

    std::size_t fitting() const { return std::max<std::size_t>(1, static_cast<std::size_t>(width / columnPitch)); }
    double cellX(std::size_t place, std::size_t of) const
    {
        return x + (width - static_cast<double>(of) * columnPitch) / 2 + static_cast<double>(place) * columnPitch + 2;
    }
};

/// Lays out one card in which a column is a leaf and a row a host.
class PodCardPlanner {
public:
    PodCardPlanner(const Study& study, const Scope& scope, PodId pod, std::vector<SwitchId> leaves,
                   std::vector<HostId> hosts)
        : m_cluster(study.cluster()), m_survey(study.railSurvey()), m_pod(pod), m_leaves(std::move(leaves)),
          m_hosts(std::move(hosts))
    {
        std::erase_if(m_hosts, [&](HostId host) { return m_cluster.hosts[host].gpus.empty() || !scope.has(host); });
        makeColumns();
        assignCells();
        collectOthers(scope);
    }

    FabricCard plan(QString title, double headingSize, const std::vector<SwitchId>& spines)
    {
        m_card.title = std::move(title);
        m_card.headerHeight = headerHeightFor(headingSize);
        m_card.leaves = m_leaves;
        m_card.workloads = workloadsOnHosts(m_cluster, m_hosts);
        const QStringList wholeHosts = namesOf(m_cluster, m_hosts);
        const Abbreviated hosts =
            widestOf(wholeHosts, 11) > longestBeside ? abbreviate(wholeHosts) : Abbreviated{{}, wholeHosts};
        const QStringList& hostNames = hosts.names;
        const QStringList leafNames = namesOf(m_cluster, m_leaves);
        // Whole names, if they fit over the cells anyway or the card has room to spare.
        const double wholeWidth = (widestOf(leafNames, 11) + 14) * static_cast<double>(m_leaves.size());
        m_leafNames = wholeWidth <= std::max(110.0, cellCount() * columnPitch) ? Abbreviated{{}, leafNames}
                                                                               : abbreviate(leafNames);
        QStringList above;
        if (roughWidth(m_leafNames.pattern, 11) > longestBeside)
            above.append(m_leafNames.pattern);
        else
            m_leafPattern = m_leafNames.pattern;
        if (!hosts.pattern.isEmpty())
            above.append(hosts.pattern);
        const double labelWidth =
            std::clamp(std::max(widestOf(hostNames, 11), roughWidth(m_leafPattern, 11)) + 8, 40.0, 170.0);
        const double paneWidth = placeColumns(labelWidth);

        const std::size_t panes = std::max<std::size_t>(1, (m_hosts.size() + mostRowsInPane - 1) / mostRowsInPane);
        const double contentWidth = static_cast<double>(panes) * (paneWidth + cardPadding) - cardPadding;
        const double width = std::max(narrowestCard, std::max(contentWidth, widestOf(above, 11) + 8) + 2 * cardPadding);
        double top = m_card.headerHeight + 2;
        for (const QString& pattern : above) {
            m_card.rows.push_back({{}, {cardPadding, top - 1, width - cardPadding - 2, 19}, pattern});
            top += 20;
        }
        if (!spines.empty())
            top = placeSpines(spines, top, width);
        else if (hasInnerLinks())
            top += 12;
        double bottom = top;
        for (std::size_t pane = 0; pane < panes; ++pane) {
            const QPointF origin((width - contentWidth) / 2 + static_cast<double>(pane) * (paneWidth + cardPadding),
                                 top);
            const std::size_t first = dealt(pane, panes, m_hosts.size());
            const std::size_t last = dealt(pane + 1, panes, m_hosts.size());
            bottom = std::max(bottom, placePane(origin, labelWidth, first, last, hostNames, pane + 1 == panes));
        }
        m_card.footer = {cardPadding, bottom + 4, width - 2 * cardPadding, m_card.workloads.empty() ? 0.0 : 22};
        m_card.rect = {0, 0, width, m_card.footer.bottom() + 6};
        return std::move(m_card);
    }

private:
    struct RowCell {
        std::size_t column;
        std::size_t place;
        GpuId gpu;
        NicId nic;
    };

    double cellCount() const
    {
        return std::accumulate(m_columns.begin(), m_columns.end(), 0.0, [](double sum, const LeafColumn& column) {
            return sum + static_cast<double>(column.cells);
        });
    }

    /// They are drawn as arcs over the leaves.
    bool hasInnerLinks() const
    {
        for (const SwitchId leaf : m_leaves)
            for (const CableId cable : m_cluster.cablesAt(leaf))
                if (const auto other = m_cluster.cables[cable].otherEnd(leaf).as<SwitchId>();
                    other != leaf && m_columnOf.contains(other))
                    return true;
        return false;
    }

    void makeColumns()
    {
        std::unordered_map<SwitchId, std::size_t> placeOf;
        for (const SwitchId leaf : m_leaves)
            placeOf.emplace(leaf, placeOf.size());
        DisjointSets bonds(m_leaves.size());
        for (const HostId host : m_hosts) {
            for (const NicId nic : m_cluster.hosts[host].nics) {
                if (m_cluster.cablesAt(nic).size() < 2)
                    continue;
                std::vector<SwitchId> ends = m_cluster.switchesAt(nic);
                std::erase_if(ends, [&](SwitchId end) { return !placeOf.contains(end); });
                for (const SwitchId end : ends)
                    bonds.join(placeOf[ends.front()], placeOf[end]);
            }
        }
        for (std::size_t place = 0; place < m_leaves.size(); ++place) {
            const std::size_t first = bonds.find(place);
            const std::size_t column = first == place ? m_columns.size() : m_columnOf[m_leaves[first]];
            m_columns.resize(std::max(m_columns.size(), column + 1));
            m_columns[column].leaves.push_back(m_leaves[place]);
            m_columnOf[m_leaves[place]] = column;
        }
        m_columns.emplace_back();
    }

    std::size_t columnOf(NicId nic) const
    {
        const bool usual = !m_cluster.isCabled(nic) && m_pod;
        for (const SwitchId leaf :
             usual ? m_survey->usualSwitches[m_pod][m_cluster.nics[nic].rail.index()] : m_cluster.switchesAt(nic))
            if (const auto found = m_columnOf.find(leaf); found != m_columnOf.end())
                return found->second;
        return m_columns.size() - 1;
    }

    void assignCells()
    {
        for (const HostId host : m_hosts) {
            std::vector<RowCell>& row = m_rows.emplace_back();
            std::vector<std::size_t> taken(m_columns.size());
            const auto add = [&](std::size_t column, GpuId gpu, NicId nic) {
                row.push_back({column, taken[column]++, gpu, nic});
                m_columns[column].cells = std::max(m_columns[column].cells, taken[column]);
            };
            const HostType& type = m_cluster.typeOf(host);
            for (const int slot : type.railSlots) {
                const NicId nic = m_cluster.hosts[host].nics[slot];
                const std::size_t column = columnOf(nic);
                for (const int owner : type.nics[slot].owners)
                    add(column, m_cluster.hosts[host].gpus[owner], nic);
                if (type.nics[slot].owners.empty())
                    add(column, {}, nic);
            }
            if (type.railSlots.empty())
                for (const GpuId gpu : m_cluster.hosts[host].gpus)
                    add(m_columns.size() - 1, gpu, {});
            std::sort(row.begin(), row.end(), [](const RowCell& a, const RowCell& b) {
                return std::tie(a.column, a.place) < std::tie(b.column, b.place);
            });
        }
        if (m_columns.back().cells == 0)
            m_columns.pop_back();
    }

    /// Egresses, and the NICs that are in no host's row.
    void collectOthers(const Scope& scope)
    {
        for (LeafColumn& column : m_columns) {
            for (const SwitchId leaf : column.leaves) {
                for (const CableId cable : m_cluster.cablesAt(leaf)) {
                    const Part other = m_cluster.cables[cable].otherEnd(leaf);
                    const auto nic = other.as<NicId>();
                    const HostId host = m_cluster.hostOf(other);
                    const bool inRow = nic && m_cluster.nics[nic].rail && !m_cluster.hosts[host].gpus.empty();
                    if (other.kind() != PartKind::Switch && !inRow && (!host || scope.has(host)))
                        column.others.push_back(other);
                }
            }
            sortUnique(column.others);
        }
    }

    double placeColumns(double labelWidth)
    {
        const double leafWidth =
            std::max(columnPitch, std::min(m_leafNames.widest(11), 190.0) + (m_leafNames.pattern.isEmpty() ? 22 : 8));
        double x = labelWidth;
        for (LeafColumn& column : m_columns) {
            const std::size_t cells =
                std::max(column.cells, (column.others.size() + mostOthersInColumn - 1) / mostOthersInColumn);
            column.x = x;
            column.width = std::max(static_cast<double>(cells) * columnPitch,
                                    static_cast<double>(column.leaves.size()) * leafWidth);
            x += column.width;
        }
        return x;
    }

    double placeSpines(const std::vector<SwitchId>& spines, double top, double width)
    {
        const FabricCard grid = planSwitchCard(m_cluster, spines, Tier::Spine, width, 0);
        const QPointF offset((width - grid.rect.width()) / 2, top - grid.headerHeight);
        for (const PlacedSwitch& placed : grid.switches)
            m_card.switches.push_back({placed.id, placed.rect.translated(offset), placed.name});
        return grid.rect.bottom() + offset.y() + 8;
    }

    void placeLeaves(QPointF origin, double labelWidth)
    {
        m_card.rows.push_back({{}, {origin, QSizeF(labelWidth - 2, switchHeight)}, m_leafPattern});
        for (const LeafColumn& column : m_columns) {
            const double width = column.width / static_cast<double>(std::max<std::size_t>(1, column.leaves.size()));
            double x = origin.x() + column.x;
            for (const SwitchId leaf : column.leaves) {
                const auto place = std::find(m_leaves.begin(), m_leaves.end(), leaf) - m_leaves.begin();
                m_card.switches.push_back(
                    {leaf, {x + 1.5, origin.y(), width - 3, switchHeight}, m_leafNames.names[place]});
                x += width;
            }
        }
    }

    /// Returns its bottom.
    double placePane(QPointF origin, double labelWidth, std::size_t first, std::size_t last,
                     const QStringList& hostNames, bool withOthers)
    {
        placeLeaves(origin, labelWidth);
        const double top = origin.y() + (m_leaves.empty() ? 0 : switchHeight + 16);
        const auto yOf = [&](std::size_t row) { return top + static_cast<double>(row) * rowPitch; };
        const auto labelOf = [&](std::size_t row) {
            return QRectF(origin.x(), yOf(row) - 2, labelWidth - 2, FabricCard::cellSize + 4);
        };
        std::vector<std::size_t> rowsUsed(m_columns.size());
        for (std::size_t host = first; host < last; ++host) {
            m_card.rows.push_back({m_hosts[host], labelOf(host - first), hostNames[static_cast<qsizetype>(host)]});
            for (const RowCell& cell : m_rows[host]) {
                const LeafColumn& column = m_columns[cell.column];
                rowsUsed[cell.column] = host - first + 1;
                m_card.cells.push_back(
                    {{origin.x() + column.cellX(cell.place, column.cells), yOf(host - first)}, cell.gpu, cell.nic});
            }
        }
        const std::size_t hostRows = last - first;
        std::size_t rows = hostRows;
        for (const LeafColumn& column : m_columns) {
            const std::size_t others = withOthers ? column.others.size() : 0;
            const std::size_t across = std::min(column.fitting(), std::max(column.cells, others));
            for (std::size_t i = 0; i < others; ++i)
                m_card.cells.push_back({{origin.x() + column.cellX(i % across, across), yOf(hostRows + i / across)},
                                        {},
                                        column.others[i]});
            const std::size_t depth =
                others > 0 ? hostRows + (others + across - 1) / across : rowsUsed[&column - m_columns.data()];
            rows = std::max(rows, depth);
            if (depth > 0)
                placeStems(column, origin, others > 0 ? across : column.cells, yOf(depth - 1));
        }
        if (rows > hostRows)
            m_card.rows.push_back({{}, labelOf(hostRows), Diagram::tr("others")});
        return yOf(rows);
    }

    void placeStems(const LeafColumn& column, QPointF origin, std::size_t cells, double bottom)
    {
        const auto bonded = static_cast<double>(column.leaves.size());
        for (std::size_t place = 0; place < cells; ++place) {
            for (std::size_t leaf = 0; leaf < column.leaves.size(); ++leaf) {
                const double x = origin.x() + column.cellX(place, cells) +
                                 FabricCard::cellSize * (static_cast<double>(leaf) + 0.5) / bonded;
                m_card.stems.push_back({column.leaves[leaf], {x, origin.y() + switchHeight, x, bottom}});
            }
        }
    }

    const Cluster& m_cluster;
    std::shared_ptr<const RailSurvey> m_survey;
    PodId m_pod;
    std::vector<SwitchId> m_leaves;
    std::vector<HostId> m_hosts;
    std::vector<LeafColumn> m_columns;
    std::unordered_map<SwitchId, std::size_t> m_columnOf;
    std::vector<std::vector<RowCell>> m_rows;
    Abbreviated m_leafNames;
    QString m_leafPattern; ///< If it is short enough to stand beside the leaves.
    FabricCard m_card;
};

/// The switches of other tiers that a pod without leaves hangs on.
std::vector<SwitchId> borrowedLeaves(const Cluster& cluster, const Pod& pod, std::vector<Part>& nics)
{
    std::vector<SwitchId> switches;
    for (const HostId host : pod.hosts) {
        for (const NicId nic : cluster.hosts[host].nics) {
            if (!cluster.nics[nic].rail)
                continue;
            nics.emplace_back(nic);
            for (const SwitchId id : cluster.switchesAt(nic))
                switches.push_back(id);
        }
    }
    sortUnique(switches);
    return switches;
}

} // namespace

IdVector<PodId, FabricCard> planPodCards(const Study& study, const Scope& scope, double headingSize, bool withOwnSpines)
{
    const Cluster& cluster = study.cluster();
    IdVector<PodId, FabricCard> cards(cluster.pods.size());
    for (const PodId id : cluster.pods.ids()) {
        const Pod& pod = cluster.pods[id];
        std::vector<SwitchId> leaves = leavesOf(cluster, id);
        std::vector<SwitchId> spines = withOwnSpines ? pod.switches : std::vector<SwitchId>();
        std::erase_if(spines, [&](SwitchId device) {
            return cluster.switches[device].tier != Tier::Spine && cluster.switches[device].tier != Tier::Core;
        });
        if (!scope.has(id) || (leaves.empty() && spines.empty() && pod.hosts.empty()))
            continue;
        std::vector<Part> ends = asParts(leaves);
        ends.insert(ends.end(), spines.begin(), spines.end());
        const bool borrows = leaves.empty();
        if (borrows)
            leaves = borrowedLeaves(cluster, pod, ends);
        cards[id] = PodCardPlanner(study, scope, id, leaves, pod.hosts).plan(titleOf(cluster, id), headingSize, spines);
        cards[id].ends = std::move(ends);
        if (borrows)
            cards[id].leaves.clear();
    }
    return cards;
}

std::vector<FabricCard> planSideCards(const Study& study, const Scope& scope, double headingSize)
{
    const Cluster& cluster = study.cluster();
    std::vector<FabricCard> cards;
    if (const auto switches = switchesOfTier(cluster, Tier::Management); !switches.empty() && scope.isWhole()) {
        constexpr std::size_t mostColumns = 12;
        cards.push_back(
            switches.size() > mostColumns
                ? planSwitchCard(cluster, switches, Tier::Management, 600, headingSize)
                : PodCardPlanner(study, scope, {}, switches, {}).plan(Diagram::tr("management"), headingSize, {}));
        cards.back().ends = asParts(switches);
        cards.back().leaves.clear();
    }
    std::vector<HostId> apart;
    for (const HostId host : cluster.hosts.ids())
        if (!cluster.hosts[host].pod && !cluster.hosts[host].gpus.empty() && scope.has(host))
            apart.push_back(host);
    if (!apart.empty())
        cards.push_back(PodCardPlanner(study, scope, {}, {}, apart).plan(Diagram::tr("on no switch"), headingSize, {}));
    return cards;
}

FabricCard planSwitchCard(const Cluster& cluster, const std::vector<SwitchId>& switches, Tier tier, double maxWidth,
                          double headingSize)
{
    const QStringList whole = namesOf(cluster, switches);
    const double count = static_cast<double>(switches.size());
    const bool fitsWhole = (widestOf(whole, 11) + 30) * count <= maxWidth - 2 * cardPadding;
    const Abbreviated names = fitsWhole ? Abbreviated{{}, whole} : abbreviate(whole);
    const double pitch = std::min(names.widest(11), 190.0) + (fitsWhole ? 30 : 16);
    const double fitting = std::max(1.0, std::floor((maxWidth - 2 * cardPadding) / pitch));
    const double rows = std::ceil(count / fitting);
    const auto across = static_cast<std::size_t>(std::ceil(count / rows));

    FabricCard card{.headerHeight = std::max(34.0, headingSize * 1.5),
                    .title = counted(switches.size(), tier),
                    .subtitle = names.pattern};
    const double gridWidth = static_cast<double>(across) * pitch;
    const double titleWidth = roughWidth(card.title + card.subtitle, headingSize) * 1.4;
    card.rect = {0, 0, std::max(gridWidth, std::min(titleWidth, maxWidth)) + 2 * cardPadding,
                 card.headerHeight + rows * (switchHeight + 4) + cardPadding - 2};
    for (std::size_t i = 0; i < switches.size(); ++i) {
        const std::size_t row = i / across;
        const QPointF at((card.rect.width() - gridWidth) / 2 + static_cast<double>(i % across) * pitch + 2,
                         card.headerHeight + static_cast<double>(row) * (switchHeight + 4));
        card.switches.push_back(
            {switches[i], {at, QSizeF(pitch - 4, switchHeight)}, names.names[static_cast<qsizetype>(i)]});
    }
    QSet<QString> endings;
    for (const QString& name : names.names)
        endings.insert(name.section('-', -1));
    if (endings.size() == names.names.size())
        for (PlacedSwitch& placed : card.switches)
            placed.brief = placed.name.section('-', -1);
    card.ends = asParts(switches);
    return card;
}

QSizeF looseSwitchSize(const Cluster& cluster, SwitchId id)
{
    return {std::clamp(roughWidth(nameOf(cluster, id), 12) + 44, 96.0, 240.0), 36};
}

} // namespace faultmap
