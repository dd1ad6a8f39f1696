#include "model/health/history/snapshot.h"

namespace faultmap {

std::vector<SnapshotNumber> snapshotsToPrune(const SnapshotList& snapshots, const PruneRule& rule, Timestamp now)
{
    std::vector<SnapshotNumber> numbers;
    if (!rule.keep && !rule.olderThan)
        return numbers;
    for (std::size_t index = 0; index < snapshots.size(); ++index) {
        const bool isSurplus = snapshots.size() - index > rule.keep.value_or(0);
        if (isSurplus && (!rule.olderThan || durationFrom(snapshots[index].time, now) > *rule.olderThan))
            numbers.push_back(snapshots[index].number);
    }
    return numbers;
}

Timestamp currentTimestamp()
{
    return std::chrono::time_point_cast<Timestamp::duration>(std::chrono::system_clock::now());
}

Duration durationFrom(Timestamp earlier, Timestamp later)
{
    return Duration::fromSeconds(std::chrono::duration<double>(later - earlier).count());
}

} // namespace faultmap
