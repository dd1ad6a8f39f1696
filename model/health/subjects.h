#pragma once

#include "model/health/matching.h"

namespace faultmap {

/// What the checks need to know of one metric's samples.
struct Series {
    const Sample* latest = nullptr;
    double lowest = 0;
    bool repeated = false; ///< It was read at more than one moment.

    void add(const Sample& sample);
};

/// One thing to be judged: a GPU, a link or an exporter, under whatever names the files have for it.
/// It points into the Readings.
struct Subject {
    Match match; ///< Without a part if there is no cluster, or nothing matched.
    const Device* device = nullptr;
    std::array<Series, metricCount> series{};
    /// Set if later readings leave it out: by how much, or zero if the files give no times.
    std::optional<Duration> behind;

    const Sample* latest(Metric metric) const { return series[static_cast<std::size_t>(metric)].latest; }
    bool isGpu() const { return device->kind == DeviceKind::Gpu; }
    /// A port that the cluster file gives no cable.
    bool isDownByDesign() const { return match.part.kind() == PartKind::Nic && match.cables.empty(); }
};

/// Devices that matched the same part and cables become one subject; any other device is one by itself.
std::vector<Subject> gatherSubjects(const Readings& readings, const IdVector<DeviceId, Match>& matches,
                                    const Thresholds& thresholds);

Reading readingOf(const Readings& readings, const Sample& sample);

} // namespace faultmap
