#include "model/health/history/moments.h"

#include "model/cluster/algorithms.h"
#include "model/health/history/series_keys.h"

#include <set>
#include <unordered_set>

namespace faultmap {

std::optional<Timestamp> newestTimeIn(const Readings& readings)
{
    std::optional<Timestamp> newest;
    for (const Sample& sample : readings.samples)
        newest = std::max(newest.value_or(sample.time), sample.time);
    for (const Event& event : readings.events)
        newest = std::max({newest.value_or(event.time), event.time, event.lastTime});
    return newest;
}

std::vector<ReadingMoment> earlierMomentsIn(const Cluster& cluster, const Readings& readings)
{
    const SeriesKeys::Of keyOfSample = SeriesKeys(cluster).of(readings);
    std::map<ReadingMoment, std::vector<SeriesKeys::Key>> seriesAt;
    for (const Sample& sample : readings.samples)
        seriesAt[sample.moment()].push_back(keyOfSample(sample));

    std::vector<ReadingMoment> moments;
    std::unordered_set<SeriesKeys::Key> inRound;
    std::optional<ReadingMoment> last;
    for (const auto& [moment, series] : seriesAt) {
        if (last && std::ranges::any_of(series, [&](SeriesKeys::Key key) { return inRound.contains(key); })) {
            moments.push_back(*last);
            inRound.clear();
        }
        inRound.insert(series.begin(), series.end());
        last = moment;
    }
    const std::optional<Timestamp> newest = newestTimeIn(readings);
    for (const Event& event : readings.events) {
        // "No scrape" sorts last, so the moment takes in every file's lines of that time.
        if (event.dated && event.kind != Event::Kind::RankStarted && event.time < newest)
            moments.emplace_back(event.time, ScrapeId());
    }
    sortUnique(moments);
    return moments;
}

Readings readingsUpTo(const Readings& readings, ReadingMoment moment)
{
    Readings known = readings;
    std::set<ScrapeId> unfinished;
    std::erase_if(known.samples, [&](const Sample& sample) {
        if (sample.moment() <= moment)
            return false;
        unfinished.insert(sample.scrape);
        return true;
    });
    std::erase_if(known.histograms, [&](const Histogram& histogram) { return histogram.p99.moment() > moment; });
    std::erase_if(known.collectiveRuns, [&](const CollectiveRun& run) { return unfinished.contains(run.scrape); });
    std::erase_if(known.events, [&](const Event& event) { return event.time > moment.first; });
    for (Event& event : known.events) {
        event.beforeRestart = event.beforeRestart && event.lastTime < moment.first;
        // Only the first and the last repeat have a time.
        if (event.lastTime > moment.first) {
            event.lastTime = event.time;
            event.count = 1;
        }
    }
    return known;
}

std::vector<PastMoment> timelineOf(const SnapshotList& snapshots, const std::vector<ReadingMoment>& inReadings)
{
    std::vector<PastMoment> timeline;
    timeline.reserve(inReadings.size() + snapshots.size());
    for (const ReadingMoment& moment : inReadings)
        timeline.push_back({moment});
    for (const SnapshotSummary& snapshot : snapshots)
        timeline.push_back({{snapshot.time, ScrapeId()}, snapshot.number});
    std::ranges::stable_sort(timeline, {}, &PastMoment::at);
    return timeline;
}

} // namespace faultmap
