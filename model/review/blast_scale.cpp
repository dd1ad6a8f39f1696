#include "model/review/blast_scale.h"

#include <bit>

namespace faultmap {

BlastScale::BlastScale(const Sweep& sweep) : m_stoppedAtStart(sweep.start.gpusStopped)
{
    std::size_t most = 1;
    for (const SweepRow& row : sweep.rows)
        most = std::max(most, addedBy(sweep.outcomes[row.outcome]));
    const std::size_t step = most <= 64 ? 2 : most <= 2048 ? 4 : 8;
    std::size_t bound = std::bit_ceil(most);
    for (auto place = m_bounds.rbegin(); place != m_bounds.rend(); ++place, bound /= step)
        *place = std::clamp<std::size_t>(bound, 1, most);
    for (const SweepRow& row : sweep.rows)
        m_counts[levelOf(sweep.outcomes[row.outcome])] += row.count;
}

std::size_t BlastScale::addedBy(const SweepOutcome& outcome) const
{
    return outcome.totals.gpusStopped - std::min(outcome.totals.gpusStopped, m_stoppedAtStart);
}

int BlastScale::levelOf(const SweepOutcome& outcome) const
{
    const std::size_t stopped = addedBy(outcome);
    if (stopped == 0 && outcome.worstBlow() < Blow::MayShed)
        return outcome.worstBlow() == Blow::None ? harmless : slowsOnly;
    return slowsOnly + 1 +
           static_cast<int>(std::lower_bound(m_bounds.begin(), m_bounds.end() - 1, stopped) - m_bounds.begin());
}

} // namespace faultmap
