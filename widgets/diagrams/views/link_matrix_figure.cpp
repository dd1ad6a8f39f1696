#include "widgets/diagrams/views/link_matrix_figure.h"

#include "model/cluster/algorithms.h"

namespace faultmap {
namespace {

constexpr double linkPitchY = 24;
constexpr double linksTop = 50;

class LinkMatrixPainter {
public:
    LinkMatrixPainter(const Scene& scene, const Shading& shading, const LinkMatrix& matrix)
        : m_cluster(scene.cluster()), m_impact(*scene.impact), m_shading(shading), m_matrix(matrix)
    {
        for (const SwitchId row : matrix.rows) {
            auto& links = m_links.emplace_back();
            for (const CableId id : m_cluster.cablesAt(row))
                if (const auto other = m_cluster.cables[id].otherEnd(row).as<SwitchId>();
                    other && m_cluster.cables[id].transit)
                    links[other].push_back(id);
        }
    }

    /// Cells widen into the room that a small matrix leaves.
    Sketch draw(double room) &&
    {
        const QStringList names = namesOf(m_cluster, m_matrix.rows);
        const double nameWidth = std::min(widestOf(names, 11), 190.0) + 26;
        for (std::size_t row = 0; row < m_matrix.rows.size(); ++row)
            m_sketch.namedBox({0, rowTop(row), nameWidth, linkPitchY - 3}, m_shading.of(m_matrix.rows[row]),
                              m_matrix.rows[row], names[static_cast<qsizetype>(row)], 11);

        double columns = 0;
        for (const LinkMatrix::Run& run : m_matrix.runs)
            columns += static_cast<double>(run.switches.empty() ? coresOfWidestRow() : run.switches.size());

        m_pitch = std::clamp(
            (room - nameWidth - 10 * static_cast<double>(m_matrix.runs.size())) / std::max(columns, 1.0), 26.0, 104.0);
        double x = nameWidth + 8;
        for (const LinkMatrix::Run& run : m_matrix.runs)
            x = drawRun(run, x) + 8;
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    static double rowTop(std::size_t row) { return linksTop + static_cast<double>(row) * linkPitchY; }

    std::vector<SwitchId> coresOf(std::size_t row) const
    {
        std::vector<SwitchId> cores;
        for (const auto& link : m_links[row])
            if (m_cluster.switches[link.first].tier == Tier::Core)
                cores.push_back(link.first);
        return cores;
    }

    std::size_t coresOfWidestRow() const
    {
        std::size_t most = 0;
        for (std::size_t row = 0; row < m_links.size(); ++row)
            most = std::max(most, coresOf(row).size());
        return most;
    }

    /// Returns its right edge.
    double drawRun(const LinkMatrix::Run& run, double left)
    {
        const QStringList whole = namesOf(m_cluster, run.switches);
        const Abbreviated names = widestOf(whole, 11) + 8 > m_pitch ? abbreviate(whole) : Abbreviated{{}, whole};
        const double pitch = std::max(m_pitch, std::min(names.widest(11), 120.0) + 6);
        const double width =
            pitch * static_cast<double>(run.switches.empty() ? coresOfWidestRow() : run.switches.size());
        m_sketch.beginPatch();
        m_sketch.label({left, 0, width, 22}, dotted({run.title, names.pattern}), text::note, {}, run.title);
        for (std::size_t column = 0; column < run.switches.size(); ++column)
            m_sketch.namedBox({left + static_cast<double>(column) * pitch, 24, pitch - 3, linkPitchY - 3},
                              m_shading.of(run.switches[column]), run.switches[column],
                              names.names[static_cast<qsizetype>(column)], 11);
        for (std::size_t row = 0; row < m_links.size(); ++row) {
            const std::vector<SwitchId> others = run.switches.empty() ? coresOf(row) : run.switches;
            for (std::size_t column = 0; column < others.size(); ++column)
                if (const auto link = m_links[row].find(others[column]); link != m_links[row].end())
                    drawLink({left + static_cast<double>(column) * pitch, rowTop(row), pitch - 3, linkPitchY - 3},
                             link->second);
        }
        return left + width;
    }

    void drawLink(const QRectF& rect, const std::vector<CableId>& cables)
    {
        const double use = m_impact.cableUse[cables.front()];
        const Look fault = m_shading.ofBundle(cables);
        // What only hangs on a dead switch is drawn empty, so that the switch stands out.
        const bool ownFault =
            std::any_of(cables.begin(), cables.end(), [&](CableId id) { return m_shading.isAtFault(id); });
        Look look = ownFault && fault.isCulprit() ? fault
                    : fault == looks::dead        ? Look{Tint::Absent, Mark::Cross}
                    : m_shading.showsHealth()     ? fault
                                                  : lookOfUse(use);
        const bool worded = rect.width() >= 56 && look.mark != Mark::Cross;
        // In a narrow cell, a number over 100 is mark enough.
        if ((look == looks::slowed || (look == looks::unknown && use > 0) || (look == looks::atRisk && use > 1.001)) &&
            !worded)
            look.mark = Mark::None;
        m_sketch.box({rect, look, worded, 3, cables.front(), std::make_shared<const std::vector<CableId>>(cables)});
        if (look.mark != Mark::None && !worded)
            return;
        Speed left;
        for (const CableId id : cables)
            left += m_cluster.cables[id].speed * m_impact.health[id];
        const QString percent = QString::number(qRound(use * 100));
        if (use <= 0 && !worded)
            return;
        m_sketch.label(rect.adjusted(look.mark == Mark::None ? 1 : 16, 0, -1, 0),
                       worded ? filled(Diagram::tr("%1 of %2"), {percent + '%', figures::speed(left)}) : percent,
                       {worded ? 11.0F : 10.0F, look, false, Qt::AlignHCenter, true}, {},
                       worded ? percent + '%' : QString());
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Shading& m_shading;
    const LinkMatrix& m_matrix;
    std::vector<std::map<SwitchId, std::vector<CableId>>> m_links; ///< By row.
    double m_pitch = 0;
    Sketch m_sketch;
};

constexpr std::size_t mostRows = 22;
constexpr std::size_t mostColumns = 48;

/// Rows that share leaves, as the spines of one plane do, in groups of at most mostRows.
std::vector<std::vector<SwitchId>> rowGroupsOf(const Cluster& cluster, const std::vector<SwitchId>& rows)
{
    DisjointSets planes(rows.size());
    std::unordered_map<SwitchId, std::size_t> firstRowAt;
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (const SwitchId other : cluster.switchesAt(rows[row]))
            if (cluster.switches[other].tier == Tier::Leaf)
                planes.join(row, firstRowAt.emplace(other, row).first->second);
    std::map<std::size_t, std::vector<SwitchId>> byPlane;
    for (std::size_t row = 0; row < rows.size(); ++row)
        byPlane[planes.find(row)].push_back(rows[row]);

    std::vector<std::vector<SwitchId>> groups;
    for (const auto& [first, plane] : byPlane) {
        const std::size_t count = (plane.size() + mostRows - 1) / mostRows;
        groups.resize(groups.size() + count);
        for (std::size_t row = 0; row < plane.size(); ++row)
            groups[groups.size() - count + dealt(row, plane.size(), count)].push_back(plane[row]);
    }
    return groups;
}

/// Pieces of the matrix with just these rows and the columns that they reach.
void addPieces(std::vector<LinkMatrix>& pieces, const Cluster& cluster, const LinkMatrix& matrix,
               const std::vector<SwitchId>& rows)
{
    std::vector<SwitchId> reached;
    for (const SwitchId row : rows)
        for (const SwitchId other : cluster.switchesAt(row))
            reached.push_back(other);
    sortUnique(reached);
    pieces.push_back({rows});
    std::size_t columns = 0;
    for (LinkMatrix::Run run : matrix.runs) {
        const bool named = !run.switches.empty();
        std::erase_if(run.switches,
                      [&](SwitchId id) { return !std::binary_search(reached.begin(), reached.end(), id); });
        if (named && run.switches.empty())
            continue;
        const std::size_t width = named ? run.switches.size() : mostColumns / 3;
        if (columns > 0 && columns + width > mostColumns) {
            pieces.push_back({rows});
            columns = 0;
        }
        columns += width;
        // One leaf from each of several pods is one run.
        std::vector<LinkMatrix::Run>& runs = pieces.back().runs;
        if (run.switches.size() == 1)
            run.title.clear();
        if (run.switches.size() == 1 && !runs.empty() && runs.back().title.isEmpty())
            runs.back().switches.push_back(run.switches.front());
        else
            runs.push_back(std::move(run));
    }
}

} // namespace

Sketch drawLinkMatrix(const Scene& scene, const Shading& shading, const LinkMatrix& matrix, QSizeF room)
{
    std::size_t columns = 0;
    for (const LinkMatrix::Run& run : matrix.runs)
        columns += run.switches.size();
    if (matrix.rows.size() <= mostRows && columns <= mostColumns)
        return LinkMatrixPainter(scene, shading, matrix).draw(room.width());
    std::vector<LinkMatrix> pieces;
    for (const std::vector<SwitchId>& rows : rowGroupsOf(scene.cluster(), matrix.rows))
        addPieces(pieces, scene.cluster(), matrix, rows);
    std::vector<Sketch> sketches;
    sketches.reserve(pieces.size());
    for (const LinkMatrix& piece : pieces)
        sketches.push_back(LinkMatrixPainter(scene, shading, piece).draw(0));
    return tiled(std::move(sketches), {30, 16}, room.width() / room.height());
}

} // namespace faultmap
