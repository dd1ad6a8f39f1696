#include "model/health/assessment.h"

#include "model/cluster/algorithms.h"
#include "model/health/checks.h"
#include "model/health/condition_tally.h"
#include "model/health/observed_faults.h"

namespace faultmap {
namespace {

Verdict reachVerdict(const CheckContext& context, ConditionTally* tally = nullptr)
{
    Verdict verdict;
    for (const Check check : allChecks) {
        std::vector<const Subject*> judged;
        for (Judgement& judgement : runCheck(check, context)) {
            judged.push_back(judgement.subject);
            if (tally)
                tally->add(check, judgement);
            if (judgement.finding)
                verdict.findings.push_back(std::move(*judgement.finding));
        }
        sortUnique(judged);
        if (!judged.empty())
            verdict.judged[check] = judged.size();
    }
    std::ranges::stable_sort(verdict.findings, [](const Finding& a, const Finding& b) {
        return std::tie(b.severity, a.component) < std::tie(a.severity, b.component);
    });

    for (const Subject& subject : context.subjects)
        std::ranges::move(alarmsOf(context.readings, subject), std::back_inserter(verdict.alarms));
    std::ranges::stable_sort(verdict.alarms, {},
                             [](const Alarm& a) { return std::pair(a.reading.metric, a.component); });

    std::bitset<metricCount> read;
    for (const Subject& subject : context.subjects)
        read |= subject.metrics;
    for (std::size_t i = 0; i < metricCount; ++i) {
        if (const auto metric = static_cast<Metric>(i); read[i] && !isJudged(metric))
            verdict.notJudged.push_back(metric);
    }
    return verdict;
}

void keepReadings(const Cluster& cluster, const Subject& subject, Assessment& assessment)
{
    // A spare port is no news about a NIC that is in use.
    if (subject.isDownByDesign() && !cluster.cablesAt(subject.match.part).empty())
        return;
    LatestSamples& kept = assessment.kept;
    const auto first = static_cast<std::uint32_t>(kept.samples.size());
    const auto count = static_cast<std::uint32_t>(subject.series.size());
    for (const Series& series : subject.series)
        kept.samples.push_back(series.latest());
    if (count > 0) {
        kept.stretches.push_back({subject.match.part, first, count});
        for (const CableId cable : subject.match.cables)
            kept.stretches.push_back({cable, first, count});
    }
}

/// Each part once, with its longest lag. A rank's timings and a test say nothing of whether a part is still there.
std::vector<StalePart> stalePartsAmong(std::span<const Subject> subjects)
{
    std::map<Part, Duration> lags;
    for (const Subject& subject : subjects) {
        const DeviceKind kind = subject.device->kind;
        if (!subject.behind || subject.isDownByDesign() || kind == DeviceKind::Rank ||
            (kind == DeviceKind::Job && !subject.match.job))
            continue;
        const bool isOneLink = subject.match.part.kind() == PartKind::Switch && !subject.match.cables.empty();
        Duration& lag = lags[isOneLink ? Part(subject.match.cables.front()) : subject.match.part];
        lag = std::max(lag, *subject.behind);
    }
    std::vector<StalePart> stale;
    stale.reserve(lags.size());
    for (const auto& [part, lag] : lags)
        stale.push_back({part, lag});
    return stale;
}

std::span<const LatestSamples::Stretch> stretchesOf(const LatestSamples& kept, Part part)
{
    const auto& all = kept.stretches;
    return {std::ranges::lower_bound(all, part, {}, &LatestSamples::Stretch::part),
            std::ranges::upper_bound(all, part, {}, &LatestSamples::Stretch::part)};
}

} // namespace

Assessment assess(const Cluster& cluster, const Readings& readings, const Thresholds& thresholds)
{
    const Matching matching = matchDevices(cluster, readings);
    Subjects gathered = gatherSubjects(readings, matching.matches, thresholds);
    std::vector<Subject>& subjects = gathered.all;
    const auto strays =
        std::stable_partition(subjects.begin(), subjects.end(), [](const Subject& s) { return bool(s.match.part); });
    const std::span<const Subject> matched(subjects.begin(), strays);

    ConditionTally tally(cluster);
    Assessment assessment{reachVerdict({&cluster, readings, thresholds, matched}, &tally)};
    assessment.faults = soundFaults(cluster, assessment.findings);
    assessment.stale = stalePartsAmong(matched);
    assessment.kept.samples.reserve(
        std::transform_reduce(matched.begin(), matched.end(), std::size_t{0}, std::plus(),
                              [](const Subject& subject) { return subject.series.size(); }));
    for (const Alarm& alarm : assessment.alarms)
        tally.add(alarm);
    for (const Subject& subject : matched) {
        tally.saw(subject);
        keepReadings(cluster, subject, assessment);
    }
    std::move(tally).finish(assessment);
    std::ranges::stable_sort(assessment.kept.stretches, {}, &LatestSamples::Stretch::part);
    assessment.kept.scrapes = readings.scrapes;
    for (const Device& device : readings.devices)
        assessment.kept.labels.add(device.fullLabel());

    assessment.unmatched = listUnmatched(cluster, readings, matching);
    assessment.ofUnmatched = reachVerdict({nullptr, readings, thresholds, {strays, subjects.end()}});
    for (const Event& event : readings.events) {
        assessment.events.push_back({matching.matches[event.device].part, assessment.kept.labels[event.device], event,
                                     readings.locationOf(event)});
        const Timestamp last = std::max(event.time, event.lastTime);
        // An undated log beside dated counters must not make those look newer than they are.
        if (event.dated || readings.samples.empty())
            assessment.newest = std::max(assessment.newest.value_or(last), last);
    }
    assessment.guesses = matching.guesses;
    assessment.unread = readings.unread;
    for (const Sample& sample : readings.samples) {
        assessment.matchedSamples += matching.matches[sample.device].part ? 1 : 0;
        assessment.newest = std::max(assessment.newest.value_or(sample.time), sample.time);
    }
    return assessment;
}

Verdict assessAlone(const Readings& readings, const Thresholds& thresholds)
{
    const IdVector<DeviceId, Match> none(readings.devices.size());
    const Subjects subjects = gatherSubjects(readings, none, thresholds);
    return reachVerdict({nullptr, readings, thresholds, subjects.all});
}

std::vector<Metric> Assessment::metrics() const
{
    std::array<bool, metricCount> seen{};
    for (const Sample& sample : kept.samples)
        seen[static_cast<std::size_t>(sample.metric)] = true;
    std::vector<Metric> found;
    for (std::size_t i = 0; i < metricCount; ++i) {
        if (seen[i])
            found.push_back(static_cast<Metric>(i));
    }
    return found;
}

std::optional<double> Assessment::latest(Part part, Metric metric) const
{
    const bool lowest = isLowerWorse(metric) || infoOf(metric).alarm == AlarmWhen::Zero;
    std::optional<double> worst;
    for (const LatestSamples::Stretch& stretch : stretchesOf(kept, part)) {
        for (const Sample& sample : std::span(kept.samples).subspan(stretch.first, stretch.count)) {
            if (sample.metric == metric && (!worst || (sample.value < *worst) == lowest))
                worst = sample.value;
        }
    }
    return worst;
}

std::vector<Reading> Assessment::readingsOf(Part part) const
{
    std::vector<Reading> readings;
    for (const LatestSamples::Stretch& stretch : stretchesOf(kept, part)) {
        for (const Sample& sample : std::span(kept.samples).subspan(stretch.first, stretch.count))
            readings.push_back(readingOf(sample, kept.labels[sample.device], kept.scrapes[sample.scrape]));
    }
    return readings;
}

std::vector<Part> Assessment::partsWithReadings() const
{
    std::vector<Part> parts;
    for (const LatestSamples::Stretch& stretch : kept.stretches) {
        if (parts.empty() || parts.back() != stretch.part)
            parts.push_back(stretch.part);
    }
    return parts;
}

std::string_view keyOf(Guess::Kind kind)
{
    constexpr std::array keys{"host_from_path", "nic_by_position", "cable_by_position", "job_by_fit", "host_for_gpu"};
    return keys[static_cast<std::size_t>(kind)];
}

std::string_view keyOf(Mismatch reason)
{
    constexpr std::array keys{"no_host",      "unknown_host",      "ambiguous_host", "unknown_gpu",  "unknown_pci",
                              "unknown_nic",  "virtual_interface", "unknown_switch", "unknown_port", "unknown_address",
                              "unknown_rank", "unknown_workload",  "unknown_part"};
    static_assert(keys.size() == static_cast<std::size_t>(Mismatch::UnknownPart) + 1);
    return keys[static_cast<std::size_t>(reason)];
}

} // namespace faultmap
