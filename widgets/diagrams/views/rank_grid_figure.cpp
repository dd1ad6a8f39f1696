#include "widgets/diagrams/views/rank_grid_figure.h"

#include "model/cluster/rank_grid.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double rankPitchY = 21;
constexpr double ranksFrom = 0.17;

/// Some of one stage's columns.
struct Pane {
    int stage;
    int firstCopy;
    int copies;
};

class RankGridPainter {
public:
    RankGridPainter(const Scene& scene, const Shading& shading, JobId job, const std::vector<int>& framed)
        : m_shading(shading), m_job(scene.cluster().jobs[job]), m_grid(m_job), m_framed(framed),
          m_tp(m_grid.groupSize(Dimension::Tp)), m_cp(m_grid.groupSize(Dimension::Cp)),
          m_dp(m_grid.groupSize(Dimension::Dp)), m_pp(m_grid.groupSize(Dimension::Pp)), m_pitchX(m_dp <= 16 ? 34 : 22),
          m_labelWidth(m_tp * m_cp == 1 ? 0
                       : m_cp > 1       ? 62
                                        : 34),
          m_ranks(m_job.gpus.size())
    {
        for (int rank = 0; rank < std::ssize(m_job.gpus); ++rank)
            m_ranks[placeOf(m_grid.digit(rank, Dimension::Pp),
                            m_grid.digit(rank, Dimension::Cp) * m_tp + m_grid.digit(rank, Dimension::Tp),
                            m_grid.digit(rank, Dimension::Dp))] = rank;
    }

    Sketch draw(double aspect) &&
    {
        // A stage that is too wide for the page is cut into panes.

        const int bands = static_cast<int>(std::ceil(m_dp * m_pitchX / (pageWidth - 60)));
        const int across = (m_dp + bands - 1) / bands;
        std::vector<Pane> panes;
        std::vector<QSizeF> sizes;
        for (int stage = 0; stage < m_pp; ++stage) {
            for (int first = 0; first < m_dp; first += across) {
                panes.push_back({stage, first, std::min(across, m_dp - first)});
                sizes.emplace_back(std::max(m_pp > 1 ? 64.0 : 0, m_labelWidth + across * m_pitchX), paneHeight());
            }
        }
        const Rows rows = flowToAspect(sizes, {22, 10}, aspect);
        for (std::size_t i = 0; i < panes.size(); ++i)
            drawPane(panes[i], rows.rects[i]);
        return std::move(m_sketch);
    }

private:
    std::size_t placeOf(int stage, int row, int copy) const
    {
        return (static_cast<std::size_t>(stage) * m_tp * m_cp + row) * m_dp + copy;
    }
    double headHeight() const { return m_pp > 1 ? 40 : 19; }
    double paneHeight() const { return headHeight() + m_tp * m_cp * rankPitchY; }

    void drawPane(const Pane& pane, const QRectF& area)
    {
        const QPointF origin(area.left() + m_labelWidth, area.top() + headHeight());
        const auto cellAt = [&](int row, int column) {
            return QRectF(origin.x() + column * m_pitchX + 1.5, origin.y() + row * rankPitchY + 1.5, m_pitchX - 3,
                          rankPitchY - 3);
        };
        Look worst = looks::idle;
        std::vector<QRectF> frames;
        m_sketch.beginPatch({.from = ranksFrom});
        for (int row = 0; row < m_tp * m_cp; ++row) {
            for (int column = 0; column < pane.copies; ++column) {
                const int rank = m_ranks[placeOf(pane.stage, row, pane.firstCopy + column)];
                const Look look = m_shading.of(m_job.gpus[rank]);
                m_sketch.box(cellAt(row, column), look, m_job.gpus[rank]);
                worst = std::max(worst, look.isCulprit() ? looks::atRisk : look);
                if (std::binary_search(m_framed.begin(), m_framed.end(), rank))
                    frames.push_back(cellAt(row, column).adjusted(-2.5, -2.5, 2.5, 2.5));
            }
        }
        for (const QRectF& frame : frames)
            m_sketch.plate(frame, {Tint::Chosen}, {}, 4);
        drawHeads(pane, area, origin);
        m_sketch.beginPatch({.below = ranksFrom});
        m_sketch.box(cellAt(0, 0) | cellAt(m_tp * m_cp - 1, pane.copies - 1), worst, Target::zooming(), 10);
        m_sketch.section(area.adjusted(-2, 0, 2, 2));
    }

    void drawHeads(const Pane& pane, const QRectF& area, QPointF origin)
    {
        m_sketch.beginPatch({.from = 0.4});
        if (m_pp > 1)
            m_sketch.label({area.topLeft(), QSizeF(area.width(), 22)}, Diagram::tr("pipeline stage %1").arg(pane.stage),
                           text::name, {}, QStringLiteral("pp%1").arg(pane.stage));
        const int every = m_dp <= 16 ? 1 : 4;
        for (int column = 0; column < pane.copies && m_dp > 1; column += every)
            m_sketch.label(
                {origin.x() + column * m_pitchX, origin.y() - 18, std::min(every, pane.copies - column) * m_pitchX, 17},
                QStringLiteral("dp%1").arg(pane.firstCopy + column), every == 1 ? text::note.centred() : text::note);
        for (int row = 0; row < m_tp * m_cp && m_labelWidth > 0; ++row)
            m_sketch.label({area.left(), origin.y() + row * rankPitchY, m_labelWidth - 4, rankPitchY},
                           (m_cp > 1 ? QStringLiteral("cp%1 ").arg(row / m_tp) : QString()) +
                               QStringLiteral("tp%1").arg(row % m_tp),
                           text::note.right());
    }

    const Shading& m_shading;
    const Job& m_job;
    RankGrid m_grid;
    const std::vector<int>& m_framed;
    int m_tp;
    int m_cp;
    int m_dp;
    int m_pp;
    double m_pitchX;
    double m_labelWidth;
    std::vector<int> m_ranks; ///< By placeOf.
    Sketch m_sketch;
};

} // namespace

Sketch drawRankGrid(const Scene& scene, const Shading& shading, JobId job, const std::vector<int>& framed,
                    double aspect)
{
    return RankGridPainter(scene, shading, job, framed).draw(aspect);
}

} // namespace faultmap
