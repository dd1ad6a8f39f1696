#include "model/health/histograms.h"

#include <cmath>

namespace faultmap {

std::optional<double> p99Of(std::span<const Histogram::Bucket> buckets)
{
    if (buckets.size() < 2 || buckets.back().count <= 0)
        return std::nullopt;
    const double rank = 0.99 * buckets.back().count;
    Histogram::Bucket below;
    for (const Histogram::Bucket& bucket : buckets) {
        if (std::isinf(bucket.upTo))
            break;
        if (bucket.count >= rank)
            return below.upTo + (bucket.upTo - below.upTo) * (rank - below.count) / (bucket.count - below.count);
        below = bucket;
    }
    return below.upTo;
}

std::optional<std::vector<Histogram::Bucket>> bucketsAdded(const Histogram& earlier, const Histogram& later)
{
    if (earlier.buckets.size() != later.buckets.size())
        return std::nullopt;
    std::vector<Histogram::Bucket> added = later.buckets;
    for (std::size_t i = 0; i < added.size(); ++i) {
        added[i].count -= earlier.buckets[i].count;
        if (added[i].upTo != earlier.buckets[i].upTo || added[i].count < (i == 0 ? 0 : added[i - 1].count))
            return std::nullopt;
    }
    return added;
}

} // namespace faultmap
