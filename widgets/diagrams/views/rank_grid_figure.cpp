#include "widgets/diagrams/views/rank_grid_figure.h"

#include "model/cluster/rank_grid.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double rankPitchY = 21;
constexpr double ranksFrom = 0.24;

/// One side of a stage's grid: its data-parallel copies, or the places within a copy.
struct GridAxis {
    bool ofCopies;
    int tp;
    int cp;
    int dp;

    int size() const { return ofCopies ? dp : tp * cp; }
    int indexOf(const RankGrid& grid, int rank) const
    {
        return ofCopies ? grid.digit(rank, Dimension::Dp)
                        : grid.digit(rank, Dimension::Cp) * tp + grid.digit(rank, Dimension::Tp);
    }
    QString nameOf(int index) const
    {
        if (ofCopies)
            return QStringLiteral("dp%1").arg(index);
        return (cp > 1 ? QStringLiteral("cp%1 ").arg(index / tp) : QString()) + QStringLiteral("tp%1").arg(index % tp);
    }
    double nameWidth() const { return size() == 1 ? 0 : roughWidth(nameOf(size() - 1), 11) + 10; }
};

/// Some of one stage's columns.
struct Pane {
    int stage;
    int firstColumn;
    int columns;
};

class RankGridPainter {
public:
    RankGridPainter(const Scene& scene, const Shading& shading, JobId job, const std::vector<int>& framed)
        : m_shading(shading), m_job(scene.cluster().jobs[job]), m_framed(framed), m_ranks(m_job.gpus.size())
    {
        const RankGrid grid(m_job);
        m_stages = grid.groupSize(Dimension::Pp);
        m_down = {false, grid.groupSize(Dimension::Tp), grid.groupSize(Dimension::Cp), grid.groupSize(Dimension::Dp)};
        m_across = {true, m_down.tp, m_down.cp, m_down.dp};
        constexpr int mostRowsUnturned = 16;
        if (m_down.size() > std::max(mostRowsUnturned, m_across.size()))
            std::swap(m_down, m_across);
        m_pitchX = m_across.size() <= 16 ? 34 : 22;
        for (int rank = 0; rank < std::ssize(m_job.gpus); ++rank)
            m_ranks[placeOf(grid.digit(rank, Dimension::Pp), m_down.indexOf(grid, rank),
                            m_across.indexOf(grid, rank))] = rank;
    }

    Sketch draw(double aspect) &&
    {
        // A stage that is too wide for the page is cut into panes.
        const int bands = static_cast<int>(std::ceil(m_across.size() * m_pitchX / (pageWidth - 80)));
        const int across = (m_across.size() + bands - 1) / bands;
        std::vector<Pane> panes;
        std::vector<QSizeF> sizes;
        for (int stage = 0; stage < m_stages; ++stage) {
            for (int first = 0; first < m_across.size(); first += across) {
                panes.push_back({stage, first, std::min(across, m_across.size() - first)});
                sizes.emplace_back(std::max(m_stages > 1 ? 64.0 : 0, m_down.nameWidth() + across * m_pitchX),
                                   headHeight() + m_down.size() * rankPitchY);
            }
        }
        const Rows rows = flowToAspect(sizes, {22, 10}, aspect);
        for (std::size_t i = 0; i < panes.size(); ++i)
            drawPane(panes[i], rows.rects[i]);
        return std::move(m_sketch);
    }

private:
    std::size_t placeOf(int stage, int row, int column) const
    {
        return (static_cast<std::size_t>(stage) * m_down.size() + row) * m_across.size() + column;
    }
    double headHeight() const { return m_stages > 1 ? 42 : 20; }

    void drawPane(const Pane& pane, const QRectF& area)
    {
        const QPointF origin(area.left() + m_down.nameWidth(), area.top() + headHeight());
        const auto cellAt = [&](int row, int column) {
            return QRectF(origin.x() + column * m_pitchX + 2, origin.y() + row * rankPitchY + 2, m_pitchX - 4,
                          rankPitchY - 4);
        };
        Look worst{Tint::Paper};
        m_sketch.beginPatch({.from = ranksFrom});
        for (int row = 0; row < m_down.size(); ++row) {
            for (int column = 0; column < pane.columns; ++column) {
                const int rank = m_ranks[placeOf(pane.stage, row, pane.firstColumn + column)];
                const Look look = m_shading.ofGpuWithNics(m_job.gpus[rank]);
                m_sketch.box(cellAt(row, column), look, m_job.gpus[rank]);
                worst = std::max(worst, look.inTile());
                if (std::binary_search(m_framed.begin(), m_framed.end(), rank))
                    m_sketch.plate(cellAt(row, column).adjusted(-2.5, -2.5, 2.5, 2.5), {Tint::Chosen}, {}, 3);
            }
        }
        drawHeads(pane, area, origin);
        m_sketch.beginPatch({.below = ranksFrom});
        m_sketch.box(cellAt(0, 0) | cellAt(m_down.size() - 1, pane.columns - 1), worst, Target::zooming(), 10);
        m_sketch.section(area.adjusted(-2, 0, 2, 2));
    }

    void drawHeads(const Pane& pane, const QRectF& area, QPointF origin)
    {
        m_sketch.beginPatch({.from = 0.4});
        if (m_stages > 1)
            m_sketch.label({area.topLeft(), QSizeF(area.width(), 22)}, Diagram::tr("pipeline stage %1").arg(pane.stage),
                           text::name, {}, QStringLiteral("pp%1").arg(pane.stage));
        const int every = m_across.nameWidth() <= m_pitchX + 6 ? 1 : 4;
        for (int column = 0; column < pane.columns && m_across.size() > 1; column += every)
            m_sketch.label({origin.x() + column * m_pitchX, origin.y() - 19,
                            std::min(every, pane.columns - column) * m_pitchX, 17},
                           m_across.nameOf(pane.firstColumn + column), every == 1 ? text::note.centred() : text::note);
        for (int row = 0; row < m_down.size() && m_down.size() > 1; ++row)
            m_sketch.label({area.left(), origin.y() + row * rankPitchY, m_down.nameWidth() - 4, rankPitchY},
                           m_down.nameOf(row), text::note.right());
    }

    const Shading& m_shading;
    const Job& m_job;
    const std::vector<int>& m_framed;
    std::vector<int> m_ranks; ///< By placeOf.
    int m_stages = 1;
    GridAxis m_down{};
    GridAxis m_across{};
    double m_pitchX = 0;
    Sketch m_sketch;
};

} // namespace

Sketch drawRankGrid(const Scene& scene, const Shading& shading, JobId job, const std::vector<int>& framed,
                    double aspect)
{
    return RankGridPainter(scene, shading, job, framed).draw(aspect);
}

} // namespace faultmap
