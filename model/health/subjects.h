#pragma once

#include "model/health/matching.h"

#include <bitset>

namespace faultmap {

/// How far a counter rose.
struct Rise {
    double amount = 0; ///< After a fall, which is a reset, it counts from zero again.
    /// From the first reading to the last. None if they are too close, by their files' dates, to be believed.
    std::optional<Duration> over;
};

/// The samples of one metric and lane, from one device.
struct Series {
    /// Oldest first, one for each moment, and never empty.
    std::span<const Sample* const> samples;

    const Sample& latest() const { return *samples.back(); }
    Metric metric() const { return latest().metric; }
    /// None with one reading. `within` leaves out what came before that last stretch of time.
    std::optional<Rise> rise(std::optional<Duration> within = {}) const;
};

/// One thing to be judged, such as a GPU, a link or a rank, under whatever names the files have for it.
/// It points into the Readings.
struct Subject {
    Match match; ///< Without a part if there is no cluster, or nothing matched.
    const Device* device = nullptr;
    std::vector<Series> series;       ///< By metric.
    std::vector<const Event*> events; ///< As the files have them.
    /// Set if later readings leave it out: by how much, or zero if the files give no times.
    std::optional<Duration> behind;
    std::bitset<metricCount> metrics; ///< Those of `series`.

    /// One for each lane, and for each name that the files have for the subject.
    std::span<const Series> seriesOf(Metric metric) const;
    /// The newest sample, and of those the worst. Null if there is none.
    const Sample* latest(Metric metric) const;
    bool has(Metric metric) const { return metrics[static_cast<std::size_t>(metric)]; }
    bool isGpu() const
    {
        return device->kind == DeviceKind::Gpu || (device->kind == DeviceKind::Reference && match.part.as<GpuId>());
    }
    /// A port that the cluster file gives no cable.
    bool isDownByDesign() const
    {
        const PartKind kind = match.part.kind();
        return (kind == PartKind::Nic || kind == PartKind::Switch) && match.cables.empty() && !match.cableUnknown;
    }
};

struct Subjects {
    std::vector<Subject> all;
    std::unique_ptr<const std::vector<const Sample*>> ordered; ///< What their series point into.
};

/// Devices that matched the same part and cables become one subject; any other device is one by itself.
Subjects gatherSubjects(const Readings& readings, const IdVector<DeviceId, Match>& matches,
                        const Thresholds& thresholds);

/// Whether all of a host's exporters, of which these are the `up` series, have stopped answering since this reading.
bool fellSilentSince(std::span<const Series* const> ups, const Sample& reading, const Thresholds& thresholds);

Reading readingOf(const Readings& readings, const Sample& sample);
Reading readingOf(const Sample& sample, std::string device, const Scrape& scrape);

} // namespace faultmap
