#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

/// None of these takes an empty list.
namespace faultmap::training {

/// Between the two nearest of the values, which ascend.
inline double quantileOf(std::span<const double> sorted, double share)
{
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

inline double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return quantileOf(values, 0.5);
}

inline double meanOf(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

inline double covarianceOf(std::span<const double> a, std::span<const double> b)
{
    const double meanA = meanOf(a);
    const double meanB = meanOf(b);
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += (a[i] - meanA) * (b[i] - meanB);
    return sum / static_cast<double>(a.size());
}

inline double deviationOf(std::span<const double> values)
{
    return std::sqrt(covarianceOf(values, values));
}

} // namespace faultmap::training
