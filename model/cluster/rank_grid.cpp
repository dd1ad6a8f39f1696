#include "model/cluster/rank_grid.h"

#include <algorithm>

namespace faultmap {
namespace {

PerDimension<int> stridesOf(const PerDimension<int>& sizes, const Parallelism& parallel)
{
    PerDimension<int> strides;
    int stride = 1;
    for (const Dimension dimension : parallel.order) {
        strides[dimension] = stride;
        stride *= sizes[dimension];
    }
    return strides;
}

} // namespace

int rankOf(const Job& job, GpuId gpu)
{
    return static_cast<int>(std::find(job.gpus.begin(), job.gpus.end(), gpu) - job.gpus.begin());
}

RankGrid::RankGrid(const Job& job) : m_ranks(static_cast<int>(job.gpus.size())), m_sizes(job.parallel.sizes)
{
    PerDimension<int> dense = m_sizes;
    dense[Dimension::Ep] = 1;
    m_strides = stridesOf(dense, job.parallel);

    // Expert groups come from a second grid over the same ranks.
    PerDimension<int> expert = m_sizes;
    expert[Dimension::Tp] = job.parallel.expertTp;
    expert[Dimension::Cp] = 1;
    expert[Dimension::Dp] =
        std::max(1, m_ranks / (job.parallel.expertTp * m_sizes[Dimension::Ep] * m_sizes[Dimension::Pp]));
    m_strides[Dimension::Ep] = stridesOf(expert, job.parallel)[Dimension::Ep];
}

std::vector<int> RankGrid::groupOf(int rank, Dimension dimension) const
{
    const int first = rank - digit(rank, dimension) * m_strides[dimension];
    std::vector<int> group(m_sizes[dimension]);
    for (int place = 0; place < m_sizes[dimension]; ++place)
        group[place] = first + place * m_strides[dimension];
    return group;
}

std::vector<int> RankGrid::firstRanks(Dimension dimension) const
{
    std::vector<int> first;
    for (int rank = 0; rank < m_ranks; ++rank)
        if (digit(rank, dimension) == 0)
            first.push_back(rank);
    return first;
}

} // namespace faultmap
