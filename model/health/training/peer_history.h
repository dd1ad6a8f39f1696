#pragma once

#include "model/health/subjects.h"

namespace faultmap::training {

/// One metric of one part over time, beside that of the parts like it. Counters are rises a second. Where a part has
/// several series, as a host has GPUs, it is the worst of them.
struct PeerHistory {
    struct Band {
        double low = 0; ///< A tenth of the peers are below it, and a tenth above `high`.
        double median = 0;
        double high = 0;
    };
    struct Moment {
        Timestamp time;
        std::optional<double> own;
        std::optional<Band> peers;
    };

    std::vector<Metric> metrics; ///< All that the part has.
    std::optional<Metric> metric;
    std::vector<Moment> moments; ///< A few hundred at most.
    std::size_t peerCount = 0;
    JobId peersJob; ///< Set if the peers are only the GPUs of this job.
};

/// If the part lacks `wanted`, the metric in which it stands out most.
PeerHistory historyAgainstPeers(const Cluster& cluster, std::span<const Subject> subjects, Part part,
                                std::optional<Metric> wanted);

} // namespace faultmap::training
