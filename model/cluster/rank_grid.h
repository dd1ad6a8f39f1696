#pragma once

#include "model/cluster/workloads.h"

namespace faultmap {

/// The GPU must be one of the job's.
int rankOf(const Job& job, GpuId gpu);

/// A job's ranks as mixed-radix numbers. A group is the ranks that differ in one digit only.
class RankGrid {
public:
    explicit RankGrid(const Job& job);

    int groupSize(Dimension dimension) const { return m_sizes[dimension]; }
    /// The rank's place in its group.
    int digit(int rank, Dimension dimension) const { return rank / m_strides[dimension] % m_sizes[dimension]; }
    /// The ranks of the group that this rank is in, ascending.
    std::vector<int> groupOf(int rank, Dimension dimension) const;
    /// The lowest rank of every group, ascending.
    std::vector<int> firstRanks(Dimension dimension) const;

private:
    int m_ranks = 0;
    PerDimension<int> m_sizes;
    PerDimension<int> m_strides;
};

} // namespace faultmap
