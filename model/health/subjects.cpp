#include "model/health/subjects.h"

#include <set>

namespace faultmap {
namespace {

Duration timeBetween(Timestamp earlier, Timestamp later)
{
    return Duration::fromSeconds(std::chrono::duration<double>(later - earlier).count());
}

/// The newest sample that a check would look at.
const Sample* newestJudged(const Subject& subject)
{
    const Sample* newest = nullptr;
    for (const Series& series : subject.series) {
        const Sample* sample = &series.latest();
        if (isJudged(sample->metric) && (!newest || sample->moment() > newest->moment()))
            newest = sample;
    }
    return newest;
}

/// A GPU that falls off the bus, or a host that goes dark, is simply missing from later scrapes. Its last good reading
/// must not pass for the present.
class StalenessJudge {
public:
    StalenessJudge(const Readings& readings, const Thresholds& thresholds) : m_thresholds(thresholds)
    {
        for (const Sample& sample : readings.samples) {
            if (sample.dated)
                m_newestDated = std::max(m_newestDated, sample.time);
        }
    }

    void sawUndated(const Subject& subject, const Sample& sample) { m_undated.emplace(&subject, sample.scrape); }

    void mark(std::vector<Subject>& subjects) const
    {
        std::map<std::pair<HostId, bool>, std::pair<const Subject*, const Sample*>> newestOfPeers;
        for (const Subject& subject : subjects) {
            const Sample* own = newestJudged(subject);
            if (!own || !subject.match.part)
                continue;
            auto& newest = newestOfPeers[{subject.match.host, subject.isGpu()}];
            if (!newest.second || own->moment() > newest.second->moment())
                newest = {&subject, own};
        }
        for (Subject& subject : subjects) {
            if (const Sample* own = newestJudged(subject); own && subject.match.part) {
                const auto [peer, peers] = newestOfPeers.at({subject.match.host, subject.isGpu()});
                subject.behind = lag(*own, *peer, *peers);
            }
        }
    }

private:
    std::optional<Duration> lag(const Sample& own, const Subject& peer, const Sample& peers) const
    {
        if (!own.dated) {
            const bool readAgainWithoutIt = peers.scrape != own.scrape && m_undated.contains({&peer, own.scrape});
            return readAgainWithoutIt ? std::optional(Duration()) : std::nullopt;
        }
        const Duration behindAll = timeBetween(own.time, m_newestDated);
        const bool stale =
            behindAll.seconds() > m_thresholds[Threshold::StaleBesideNewest] ||
            (peers.dated && timeBetween(own.time, peers.time).seconds() > m_thresholds[Threshold::StaleBesidePeers]);
        return stale ? std::optional(behindAll) : std::nullopt;
    }

    const Thresholds& m_thresholds;
    Timestamp m_newestDated;
    std::set<std::pair<const Subject*, ScrapeId>> m_undated;
};

bool isWorse(const Sample& sample, const Sample& other)
{
    return isLowerWorse(sample.metric) ? sample.value < other.value : sample.value > other.value;
}

/// Subject by subject, and within each by series and age. Of two samples of one moment, the worse is kept.
std::vector<const Sample*> inSeriesOrder(const Readings& readings, const IdVector<DeviceId, std::size_t>& subjectOf,
                                         std::size_t subjects)
{
    std::vector<std::size_t> ends(subjects + 1, 0);
    for (const Sample& sample : readings.samples)
        ++ends[subjectOf[sample.device] + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<const Sample*> ordered(readings.samples.size());
    for (const Sample& sample : readings.samples)
        ordered[ends[subjectOf[sample.device]]++] = &sample;

    const auto key = [](const Sample* s) { return std::tie(s->metric, s->lane, s->device, s->time, s->scrape); };
    for (std::size_t subject = 0, start = 0; subject < subjects; start = ends[subject++]) {
        std::sort(ordered.begin() + start, ordered.begin() + ends[subject], [&](const Sample* a, const Sample* b) {
            return key(a) != key(b) ? key(a) < key(b) : a->value != b->value ? isWorse(*a, *b) : a < b;
        });
    }
    ordered.erase(std::unique(ordered.begin(), ordered.end(), [&](auto* a, auto* b) { return key(a) == key(b); }),
                  ordered.end());
    return ordered;
}

} // namespace

std::optional<Rise> Series::rise(std::optional<Duration> within) const
{
    if (samples.size() < 2)
        return std::nullopt;
    Rise rise;
    std::size_t first = samples.size() - 1;
    do {
        const double now = samples[first]->value;
        const double before = samples[--first]->value;
        rise.amount += now >= before ? now - before : now;
    } while (first > 0 && (!within || timeBetween(samples[first - 1]->time, latest().time) <= *within));

    // Files that were copied together have nearly the same date, whenever they were made.
    const Duration over = timeBetween(samples[first]->time, latest().time);
    if (over > Duration::fromSeconds(samples[first]->dated && latest().dated ? 0 : 2))
        rise.over = over;
    return rise;
}

std::span<const Series> Subject::seriesOf(Metric metric) const
{
    const auto found = std::ranges::find(series, metric, &Series::metric);
    return {found, std::find_if(found, series.end(), [&](const Series& each) { return each.metric() != metric; })};
}

const Sample* Subject::latest(Metric metric) const
{
    const Sample* latest = nullptr;
    for (const Series& each : seriesOf(metric)) {
        const Sample& sample = each.latest();
        if (!latest || sample.moment() > latest->moment() ||
            (sample.moment() == latest->moment() && isWorse(sample, *latest)))
            latest = &sample;
    }
    return latest;
}

Subjects gatherSubjects(const Readings& readings, const IdVector<DeviceId, Match>& matches,
                        const Thresholds& thresholds)
{
    std::vector<Subject> subjects;
    IdVector<DeviceId, std::size_t> subjectOf;
    std::map<std::pair<Part, std::vector<CableId>>, std::size_t> merged;
    for (const DeviceId id : readings.devices.ids()) {
        const Match& match = matches[id];
        std::size_t place = subjects.size();
        // Each of a host's exporters is up or down by itself, and a rank is more than the GPU that it runs on.
        const DeviceKind kind = readings.devices[id].kind;
        if (match.part && match.part.kind() != PartKind::Host && kind != DeviceKind::Rank && kind != DeviceKind::Server)
            place = merged.try_emplace({match.part, match.cables}, place).first->second;
        if (place == subjects.size())
            subjects.push_back({match, &readings.devices[id]});
        subjectOf.add(place);
    }

    for (const Event& event : readings.events)
        subjects[subjectOf[event.device]].events.push_back(&event);

    auto ordered =
        std::make_unique<const std::vector<const Sample*>>(inSeriesOrder(readings, subjectOf, subjects.size()));
    for (auto start = ordered->begin(); start != ordered->end();) {
        const Sample& first = **start;
        const auto end = std::find_if(start, ordered->end(), [&](const Sample* sample) {
            return sample->device != first.device || sample->metric != first.metric || sample->lane != first.lane;
        });
        subjects[subjectOf[first.device]].series.push_back({{start, end}});
        start = end;
    }

    StalenessJudge staleness(readings, thresholds);
    for (const Sample& sample : readings.samples) {
        if (!sample.dated && isJudged(sample.metric))
            staleness.sawUndated(subjects[subjectOf[sample.device]], sample);
    }
    staleness.mark(subjects);
    return {std::move(subjects), std::move(ordered)};
}

Reading readingOf(const Readings& readings, const Sample& sample)
{
    return readingOf(sample, readings.devices[sample.device].fullLabel(), readings.scrapes[sample.scrape]);
}

Reading readingOf(const Sample& sample, std::string device, const Scrape& scrape)
{
    const std::optional<int> lane = sample.lane == Sample::noLane ? std::nullopt : std::optional<int>(sample.lane);
    return {sample.metric, sample.value, std::move(device), sample.time, sample.dated, {scrape.file, sample.line},
            lane};
}

} // namespace faultmap
