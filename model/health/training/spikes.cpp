#include "model/health/training/spikes.h"

#include "model/health/training/statistics.h"
#include "model/health/training/timeline.h"

#include <tuple>
#include <utility>

namespace faultmap::training {
namespace {

constexpr std::size_t fewestPairs = 5;

/// The mean of the steps that ended in (from, to], or else the step that was running at `to`.
std::optional<double> stepDuring(std::span<const Sample* const> steps, Timestamp from, Timestamp to)
{
    const auto first = std::ranges::upper_bound(steps, from, {}, &Sample::time);
    const auto after = std::ranges::upper_bound(steps, to, {}, &Sample::time);
    if (first < after)
        return meanOf(valuesOf({first, after}));
    if (after != steps.end() && std::chrono::duration<double>((*after)->time - to).count() < (*after)->value)
        return (*after)->value;
    return std::nullopt;
}

struct Agreement {
    double correlation = 0;
    std::size_t pairs = 0;
};

/// None if the two overlap too little to be compared.
std::optional<Agreement> agreementOf(std::span<const Sample* const> steps, const Timeline& timeline)
{
    if (timeline.size() < fewestPairs)
        return std::nullopt;
    std::vector<double> stepTimes;
    std::vector<double> values;
    Timestamp from = timeline[0].time - (timeline[1].time - timeline[0].time);
    for (const TimedValue& point : timeline) {
        if (const auto step = stepDuring(steps, std::exchange(from, point.time), point.time)) {
            stepTimes.push_back(*step);
            values.push_back(point.value);
        }
    }
    if (values.size() < fewestPairs)
        return std::nullopt;
    // What barely moves explains nothing, however well it keeps time.
    const auto moves = [](const std::vector<double>& some) {
        const auto [least, most] = std::ranges::minmax(some);
        return most - least > 0.02 * std::abs(meanOf(some));
    };
    if (!moves(values) || !moves(stepTimes))
        return Agreement{0, values.size()};
    const double correlation = covarianceOf(stepTimes, values) / (deviationOf(stepTimes) * deviationOf(values));
    return Agreement{std::clamp(correlation, -1.0, 1.0), values.size()};
}

/// Fisher's z, against what the best of so many unrelated series reaches about once in a hundred times.
bool isBeyondChance(const Agreement& agreement, std::size_t compared)
{
    constexpr double leastCorrelation = 0.7;
    const double strength = std::min(std::abs(agreement.correlation), 1 - tolerance);
    const double z = std::atanh(strength) * std::sqrt(static_cast<double>(agreement.pairs) - 3);
    return strength >= leastCorrelation && z > std::sqrt(2 * std::log(25 * static_cast<double>(compared)));
}

} // namespace

Duration spikeLimit(const JobTimings& timings)
{
    std::vector<double> values = valuesOf(timings.steps);
    const double median = medianOf(values);
    for (double& value : values)
        value = std::abs(value - median);
    return Duration::fromSeconds(median + std::max(0.1 * median, 4 * medianOf(std::move(values))));
}

LinedUp lineUp(const Cluster& cluster, const Readings& readings, std::span<const Subject> subjects,
               const JobTimings& timings)
{
    constexpr std::size_t mostListed = 8;
    IdVector<HostId, bool> isOwn(cluster.hosts.size(), !timings.job);
    if (timings.job) {
        for (const GpuId gpu : cluster.jobs[timings.job].gpus)
            isOwn[cluster.gpus[gpu].host] = true;
    }

    LinedUp result;
    std::vector<std::tuple<Agreement, const Subject*, const Series*>> moving;
    for (const Subject& subject : subjects) {
        if (subject.match.host && !isOwn[subject.match.host])
            continue;
        for (const Series& series : subject.series) {
            if (isTimingMetric(series.metric()))
                continue;
            if (const auto agreement = agreementOf(timings.steps, timelineOf(series))) {
                ++result.compared;
                if (agreement->correlation != 0)
                    moving.emplace_back(*agreement, &subject, &series);
            }
        }
    }
    std::ranges::stable_sort(moving, {}, [&](const auto& each) {
        const Agreement& agreement = std::get<0>(each);
        return std::pair(!isBeyondChance(agreement, result.compared), -std::abs(agreement.correlation));
    });
    moving.resize(std::min(moving.size(), mostListed));
    for (const auto& [agreement, subject, series] : moving) {
        const Sample& latest = series->latest();
        result.closest.push_back({{subject->match.part, readings.devices[latest.device].fullLabel(), latest.metric,
                                   agreement.correlation, readings.locationOf(latest)},
                                  series,
                                  isBeyondChance(agreement, result.compared)});
    }
    return result;
}

} // namespace faultmap::training
