#include "model/health/history/snapshot_comparison.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/health/checks.h"
#include "model/health/history/earlier_readings.h"

namespace faultmap {
namespace {

/// Knows which subjects of some readings each check has found to be well.
class ClearanceWitness {
public:
    ClearanceWitness(const Cluster& cluster, std::shared_ptr<const Readings> readings, const Thresholds& thresholds)
        : m_cluster(cluster), m_readings(std::move(readings)), m_thresholds(thresholds),
          m_subjects(gatherSubjects(*m_readings, matchDevices(cluster, *m_readings).matches, thresholds))
    {
        putFirst(m_subjects.all, [](const Subject& subject) { return bool(subject.match.part); });
    }

    bool clears(const SavedFinding& finding)
    {
        // A log that lacks an event may just as well not have been collected.
        if (!finding.metric)
            return false;
        const auto [first, last] =
            wellByName(finding.check).equal_range(finding.component.empty() ? finding.device : finding.component);
        return std::any_of(first, last, [&](const auto& entry) { return speaksFor(*entry.second, finding); });
    }

private:
    using ByName = std::multimap<std::string, const Subject*>;

    bool speaksFor(const Subject& subject, const SavedFinding& finding) const
    {
        const Part part = subject.match.part;
        const bool isOnlyDevice =
            subject.isGpu() || (part.kind() == PartKind::Nic && m_cluster.cablesAt(part).size() == 1);
        if (!finding.metric || (!isOnlyDevice && subject.device->fullLabel() != finding.device))
            return false;
        return std::ranges::any_of(subject.seriesOf(*finding.metric), [&](const Series& series) {
            return !finding.lane || *finding.lane == series.latest().lane;
        });
    }

    const ByName& wellByName(Check check)
    {
        const auto [entry, isNew] = m_well.try_emplace(check);
        if (isNew) {
            const std::span<const Subject> all = m_subjects.all;
            const auto matched = std::ranges::count_if(all, [](const Subject& each) { return bool(each.match.part); });
            addWell(runCheck(check, {&m_cluster, *m_readings, m_thresholds, all.first(matched)}), entry->second);
            addWell(runCheck(check, {nullptr, *m_readings, m_thresholds, all.subspan(matched)}), entry->second);
        }
        return entry->second;
    }

    void addWell(const Judgements& judgements, ByName& well) const
    {
        for (const Judgement& judgement : judgements) {
            const Subject* subject = judgement.subject;
            if (judgement.finding || subject->behind)
                continue;
            const Part part = subject->match.part;
            well.emplace(part ? referenceTo(m_cluster, part) : subject->device->fullLabel(), subject);
            for (const CableId cable : subject->match.cables)
                well.emplace(referenceTo(m_cluster, cable), subject);
        }
    }

    const Cluster& m_cluster;
    std::shared_ptr<const Readings> m_readings;
    const Thresholds& m_thresholds;
    Subjects m_subjects;
    std::map<Check, ByName> m_well;
};

/// What stays the same while a finding gets better or worse. An event's value is its code.
auto identityOfSaved(const SavedFinding& finding)
{
    return std::tuple(finding.component.empty() ? finding.device : finding.component, finding.check, finding.metric,
                      finding.lane, finding.metric ? 0.0 : finding.value);
}

std::vector<FindingChange> changesOfFindings(const Snapshot& before, const Snapshot& after, ClearanceWitness& witness)
{
    using Kind = FindingChange::Kind;
    std::multimap<decltype(identityOfSaved(SavedFinding())), const SavedFinding*> unpaired;
    for (const SavedFinding& finding : before.findings)
        unpaired.emplace(identityOfSaved(finding), &finding);

    std::vector<FindingChange> changes;
    for (const SavedFinding& finding : after.findings) {
        // A switch has many ports under its one name, while a GPU may have another name in each file.
        const auto [first, last] = unpaired.equal_range(identityOfSaved(finding));
        const auto pair = std::find_if(first, last, [&](const auto& entry) {
            return entry.second->device == finding.device || finding.component.find('/') != std::string::npos;
        });
        if (pair == last) {
            changes.push_back({Kind::New, std::nullopt, finding});
            continue;
        }
        const SavedFinding& old = *pair->second;
        const bool isSame = old.severity == finding.severity && old.value == finding.value;
        changes.push_back({isSame ? Kind::Same : Kind::Changed, old, finding});
        unpaired.erase(pair);
    }
    for (const auto& [identity, finding] : unpaired)
        changes.push_back({witness.clears(*finding) ? Kind::Cleared : Kind::NoData, *finding, std::nullopt});
    std::ranges::stable_sort(changes, [](const FindingChange& a, const FindingChange& b) {
        return std::pair(a.kind, b.latest().severity) < std::pair(b.kind, a.latest().severity);
    });
    return changes;
}

/// Each counter's samples, oldest first.
std::map<SeriesKeys::Key, std::vector<const Sample*>> counterSeriesIn(const Readings& readings,
                                                                      const SeriesKeys::Of& keyOfSample)
{
    std::map<SeriesKeys::Key, std::vector<const Sample*>> series;
    for (const Sample& sample : readings.samples)
        if (isCounter(sample.metric))
            series[keyOfSample(sample)].push_back(&sample);
    for (auto& [key, samples] : series)
        std::ranges::stable_sort(samples, {}, &Sample::moment);
    return series;
}

std::vector<CounterRise> risesOfCounters(const Cluster& cluster, const Readings& before, const Readings& after)
{
    SeriesKeys keys(cluster);
    const auto starts = counterSeriesIn(before, keys.of(before));
    const SeriesKeys::Of keysAfter = keys.of(after);
    std::vector<CounterRise> rises;
    for (const auto& [key, samples] : counterSeriesIn(after, keysAfter)) {
        const auto start = starts.find(key);
        if (start == starts.end())
            continue;
        std::vector<const Sample*> between{start->second.back()};
        std::ranges::copy_if(samples, std::back_inserter(between),
                             [&](const Sample* sample) { return sample->time >= start->second.back()->time; });
        const std::optional<Rise> rise = Series{between}.rise();
        if (!rise || rise->amount <= 0)
            continue;
        const Sample& last = *between.back();
        const Part part = keysAfter.matching.matches[last.device].part;
        rises.push_back({part ? referenceTo(cluster, part) : std::string(), after.devices[last.device].fullLabel(),
                         last.metric, last.lane == Sample::noLane ? std::nullopt : std::optional<int>(last.lane),
                         rise->amount, !std::ranges::is_sorted(between, {}, &Sample::value)});
    }
    std::ranges::stable_sort(
        rises, {}, [](const CounterRise& rise) { return std::tuple(rise.isTraffic(), rise.metric, -rise.amount); });
    return rises;
}

} // namespace

bool CounterRise::isTraffic() const
{
    constexpr std::array traffic{Metric::BytesSent,        Metric::BytesReceived,  Metric::PacketsSent,
                                 Metric::PacketsReceived,  Metric::PromptTokens,   Metric::GeneratedTokens,
                                 Metric::FirstTokenTime,   Metric::FirstTokens,    Metric::RequestTime,
                                 Metric::RequestsFinished, Metric::PrefixCacheHits};
    return contains(traffic, metric);
}

SnapshotComparison compareSnapshots(const Cluster& cluster, const Snapshot& before, const Snapshot& after,
                                    const Thresholds& thresholds)
{
    EarlierReadings judged(cluster, after.readings, EarlierReadings::Purpose::Judging);
    judged.add(*before.readings);
    ClearanceWitness witness(cluster, judged.result(), thresholds);
    return {before.summary, after.summary, changesOfFindings(before, after, witness),
            risesOfCounters(cluster, *before.readings, *after.readings)};
}

std::string_view keyOf(FindingChange::Kind kind)
{
    constexpr std::array keys{"new", "changed", "no_data", "cleared", "same"};
    return keys[static_cast<std::size_t>(kind)];
}

} // namespace faultmap
