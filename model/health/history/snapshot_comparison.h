#pragma once

#include "model/cluster/cluster.h"
#include "model/health/history/snapshot.h"
#include "model/health/thresholds.h"

namespace faultmap {

struct FindingChange {
    enum class Kind : std::uint8_t {
        New,
        Changed,
        NoData,  ///< It is gone, but nothing shows that the part is well.
        Cleared, ///< Its check has judged a fresh reading of the same metric, and found nothing.
        Same,
    };

    Kind kind{};
    std::optional<SavedFinding> before;
    std::optional<SavedFinding> after;

    const SavedFinding& latest() const { return after ? *after : before.value(); }
};

struct CounterRise {
    std::string component; ///< Empty if the device matched nothing.
    std::string device;
    Metric metric{};
    std::optional<int> lane;
    double amount = 0;
    bool wasReset = false; ///< It fell on the way, so it rose by at least `amount`.

    /// It counts work done rather than trouble.
    bool isTraffic() const;
};

struct SnapshotComparison {
    SnapshotSummary before;
    SnapshotSummary after;
    std::vector<FindingChange> changes; ///< By kind, then worst first.
    std::vector<CounterRise> rises;     ///< Trouble before traffic, then by metric, then largest first.
};

/// `cluster` should have the placement of `after`.
SnapshotComparison compareSnapshots(const Cluster& cluster, const Snapshot& before, const Snapshot& after,
                                    const Thresholds& thresholds);

std::string_view keyOf(FindingChange::Kind kind);

} // namespace faultmap
