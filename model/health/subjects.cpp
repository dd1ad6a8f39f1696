#include "model/health/subjects.h"

#include <algorithm>
#include <map>
#include <numeric>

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

bool isLongAfter(const Sample& later, const Sample& own, const Thresholds& thresholds)
{
    return own.dated && later.dated &&
           timeBetween(own.time, later.time).seconds() > thresholds[Threshold::StaleBesidePeers];
}

bool wasReadAgainSince(const Series& series, const Sample& own)
{
    const auto isBesideIt = [&](const Sample* sample) {
        return own.dated ? sample->time == own.time : sample->moment() == own.moment();
    };
    return series.latest().moment() > own.moment() && !isBesideIt(&series.latest()) &&
           std::ranges::any_of(series.samples, isBesideIt);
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

    void mark(std::vector<Subject>& subjects)
    {
        std::vector<const Sample*> newest;
        newest.reserve(subjects.size());
        for (const Subject& subject : subjects) {
            const Sample* own = newest.emplace_back(subject.match.part ? newestJudged(subject) : nullptr);
            if (!own || !isHardware(subject))
                continue;
            Owner& owner = m_owners[ownerOf(subject)];
            Newest& ofKind = subject.isGpu() ? owner.ofGpus : owner.ofPorts;
            if (!ofKind.sample || own->moment() > ofKind.sample->moment())
                ofKind = {&subject, own};
            for (const Series& series : subject.seriesOf(Metric::ExporterUp))
                owner.exporters.push_back(&series);
        }
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            if (const Sample* own = newest[i]; own && isStale(subjects[i], *own))
                subjects[i].behind = own->dated ? timeBetween(own->time, m_newestDated) : Duration();
        }
    }

private:
    struct Newest {
        const Subject* subject = nullptr;
        const Sample* sample = nullptr;
    };
    /// A host or a switch.
    struct Owner {
        Newest ofGpus;
        Newest ofPorts;
        std::vector<const Series*> exporters;
    };

    /// Ranks, servers and the rest are read by other means, at other times.
    static bool isHardware(const Subject& subject)
    {
        const DeviceKind kind = subject.device->kind;
        return kind != DeviceKind::Rank && kind != DeviceKind::Job && kind != DeviceKind::Server &&
               kind != DeviceKind::NvSwitch;
    }
    static Part ownerOf(const Subject& subject)
    {
        return subject.match.host ? Part(subject.match.host) : subject.match.part;
    }

    bool isStale(const Subject& subject, const Sample& own) const
    {
        if (own.dated && timeBetween(own.time, m_newestDated).seconds() > m_thresholds[Threshold::StaleBesideNewest])
            return true;
        if (!isHardware(subject))
            return false;
        const Owner& owner = m_owners.at(ownerOf(subject));
        if (!subject.has(Metric::ExporterUp) && fellSilentSince(owner.exporters, own, m_thresholds))
            return true;
        const Newest& peer = subject.isGpu() ? owner.ofGpus : owner.ofPorts;
        if (own.dated)
            return isLongAfter(*peer.sample, own, m_thresholds);
        const auto leavesItOut = [&](const Series& series) {
            return isJudged(series.metric()) && wasReadAgainSince(series, own);
        };
        return peer.sample->scrape != own.scrape && std::ranges::any_of(peer.subject->series, leavesItOut);
    }

    const Thresholds& m_thresholds;
    Timestamp m_newestDated;
    std::unordered_map<Part, Owner> m_owners;
};

/// Whether two devices that matched the same part are one thing to judge.
bool isSameSubject(const Subject& subject, const Match& match, const Device& device)
{
    if (subject.match.cables != match.cables)
        return false;
    // A switch's ports without cables have only their names to tell them apart.
    return match.part.kind() != PartKind::Switch || !match.cables.empty() ||
           (subject.device->name == device.name && subject.device->port == device.port);
}

/// Each exporter is up or down by itself, and a rank or a server is more than what it runs on.
bool staysApart(const Match& match, const Device& device)
{
    return !match.part || match.part.kind() == PartKind::Host || device.kind == DeviceKind::Host ||
           device.kind == DeviceKind::Rank || device.kind == DeviceKind::Server || device.kind == DeviceKind::Job;
}

bool isWorse(const Sample& sample, const Sample& other)
{
    return isLowerWorse(sample.metric) ? sample.value < other.value : sample.value > other.value;
}

/// For each device, the first that is the same but for the file that named its host. Their samples are one series.
IdVector<DeviceId, DeviceId> seriesOwners(const Readings& readings, const IdVector<DeviceId, std::size_t>& subjectOf)
{
    IdVector<DeviceId, DeviceId> owners;
    std::map<std::pair<std::size_t, Device>, DeviceId> firsts;
    for (const DeviceId id : readings.devices.ids()) {
        owners.add(id);
        if (readings.devices[id].hostFile.empty())
            continue;
        Device anywhere = readings.devices[id];
        anywhere.hostFile.clear();
        owners[id] = firsts.try_emplace({subjectOf[id], std::move(anywhere)}, id).first->second;
    }
    return owners;
}

/// Subject by subject, and within each by series and age. Of two samples of one moment, the worse is kept.
std::vector<const Sample*> inSeriesOrder(const Readings& readings, const IdVector<DeviceId, std::size_t>& subjectOf,
                                         const IdVector<DeviceId, DeviceId>& owners, std::size_t subjects)
{
    std::vector<std::size_t> ends(subjects + 1, 0);
    for (const Sample& sample : readings.samples)
        ++ends[subjectOf[sample.device] + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<const Sample*> ordered(readings.samples.size());
    for (const Sample& sample : readings.samples)
        ordered[ends[subjectOf[sample.device]]++] = &sample;

    const auto key = [&](const Sample* s) {
        return std::tie(s->metric, s->lane, owners[s->device], s->time, s->scrape);
    };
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
    if (!has(metric))
        return {};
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
    subjects.reserve(readings.devices.size());
    std::unordered_multimap<Part, std::size_t> byPart;
    byPart.reserve(readings.devices.size());
    for (const DeviceId id : readings.devices.ids()) {
        const Match& match = matches[id];
        const Device& device = readings.devices[id];
        std::size_t place = subjects.size();
        if (!staysApart(match, device)) {
            const auto [first, last] = byPart.equal_range(match.part);
            const auto same = std::find_if(
                first, last, [&](const auto& entry) { return isSameSubject(subjects[entry.second], match, device); });
            place = (same == last ? byPart.emplace(match.part, place) : same)->second;
        }
        if (place == subjects.size())
            subjects.push_back({match, &device});
        else if (subjects[place].device->kind == DeviceKind::Reference)
            subjects[place].device = &device;
        subjectOf.add(place);
    }
    byPart = {};

    for (const Event& event : readings.events)
        subjects[subjectOf[event.device]].events.push_back(&event);

    const IdVector<DeviceId, DeviceId> owners = seriesOwners(readings, subjectOf);
    auto ordered =
        std::make_unique<const std::vector<const Sample*>>(inSeriesOrder(readings, subjectOf, owners, subjects.size()));
    std::vector<Series> own; // Gathered apart, so that each subject allocates once.
    for (auto start = ordered->begin(); start != ordered->end();) {
        const Sample& first = **start;
        const auto end = std::find_if(start, ordered->end(), [&](const Sample* sample) {
            return owners[sample->device] != owners[first.device] || sample->metric != first.metric ||
                   sample->lane != first.lane;
        });
        Subject& subject = subjects[subjectOf[first.device]];
        own.push_back({{start, end}});
        subject.metrics.set(static_cast<std::size_t>(first.metric));
        if (end == ordered->end() || subjectOf[(*end)->device] != subjectOf[first.device]) {
            subject.series = own;
            own.clear();
        }
        start = end;
    }

    StalenessJudge(readings, thresholds).mark(subjects);
    return {std::move(subjects), std::move(ordered)};
}

bool fellSilentSince(std::span<const Series* const> ups, const Sample& reading, const Thresholds& thresholds)
{
    const auto isDown = [](const Series* up) { return up->latest().value == 0; };
    const auto cameLater = [&](const Series* up) {
        return isLongAfter(up->latest(), reading, thresholds) || wasReadAgainSince(*up, reading);
    };
    return std::ranges::all_of(ups, isDown) && std::ranges::any_of(ups, cameLater);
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
