#include "model/health/training/timeline.h"

namespace faultmap::training {

Timeline timelineOf(const Series& series)
{
    Timeline timeline;
    const bool counts = isCounter(series.metric());
    for (std::size_t i = 0; i < series.samples.size(); ++i) {
        const Sample& sample = *series.samples[i];
        if (!counts) {
            timeline.push_back({sample.time, sample.value});
        } else if (i > 0) {
            if (const auto rise = Series{series.samples.subspan(i - 1, 2)}.rise(); rise && rise->over)
                timeline.push_back({sample.time, rise->amount / rise->over->seconds()});
        }
    }
    return timeline;
}

std::vector<double> valuesOf(std::span<const Sample* const> samples)
{
    std::vector<double> values;
    values.reserve(samples.size());
    for (const Sample* sample : samples)
        values.push_back(sample->value);
    return values;
}

Subjects subjectsAtAnyAge(const Readings& readings, const Matching& matching)
{
    std::array<double, thresholdCount> unbounded{};
    unbounded.fill(std::numeric_limits<double>::infinity());
    return gatherSubjects(readings, matching.matches, Thresholds(unbounded));
}

} // namespace faultmap::training
