#pragma once

#include "model/health/matching.h"

#include <map>

namespace faultmap {

/// Tells which samples of different Readings belong to one series, although their files name the device differently.
class SeriesKeys {
public:
    using Key = std::uint64_t;

    /// The keys of one Readings.
    struct Of {
        Matching matching;
        IdVector<DeviceId, Key> owners;

        Key operator()(const Sample& sample) const;
    };

    explicit SeriesKeys(const Cluster& cluster) : m_cluster(cluster) {}
    Of of(const Readings& readings);

private:
    const Cluster& m_cluster;
    std::map<std::pair<Part, Device>, Key> m_owners;
};

} // namespace faultmap
