#pragma once

#include "model/review/sweep.h"

namespace faultmap {

/// Sorts a sweep's outcomes into a few levels, by what the failure adds: nothing, slower work, or ever more GPUs
/// stopped.
class BlastScale {
public:
    static constexpr int harmless = 0;
    static constexpr int slowsOnly = 1;
    static constexpr int levels = 7;

    explicit BlastScale(const Sweep& sweep);

    int levelOf(const SweepOutcome& outcome) const;
    /// The most GPUs that stop at a level above slowsOnly.
    std::size_t boundOf(int level) const { return m_bounds[level - slowsOnly - 1]; }
    /// How many scenarios are at each level.
    const std::array<std::size_t, levels>& counts() const { return m_counts; }

private:
    std::size_t addedBy(const SweepOutcome& outcome) const;

    std::size_t m_stoppedAtStart;
    std::array<std::size_t, levels - slowsOnly - 1> m_bounds{};
    std::array<std::size_t, levels> m_counts{};
};

} // namespace faultmap
