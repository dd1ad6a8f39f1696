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
        const Sample* sample = series.latest;
        if (sample && isJudged(sample->metric) && (!newest || sample->moment() > newest->moment()))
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

} // namespace

void Series::add(const Sample& sample)
{
    if (!latest) {
        *this = {&sample, sample.value};
        return;
    }
    lowest = std::min(lowest, sample.value);
    const auto order = sample.moment() <=> latest->moment();
    repeated = repeated || std::is_neq(order);
    const bool worse = isLowerWorse(sample.metric) ? sample.value < latest->value : sample.value > latest->value;
    if (std::is_gt(order) || (std::is_eq(order) && worse))
        latest = &sample;
}

std::vector<Subject> gatherSubjects(const Readings& readings, const IdVector<DeviceId, Match>& matches,
                                    const Thresholds& thresholds)
{
    std::vector<Subject> subjects;
    IdVector<DeviceId, std::size_t> subjectOf;
    std::map<std::pair<Part, std::vector<CableId>>, std::size_t> merged;
    for (const DeviceId id : readings.devices.ids()) {
        const Match& match = matches[id];
        std::size_t place = subjects.size();
        if (match.part && match.part.kind() != PartKind::Host) // Each of a host's exporters is up or down by itself.
            place = merged.try_emplace({match.part, match.cables}, place).first->second;
        if (place == subjects.size())
            subjects.push_back({match, &readings.devices[id]});
        subjectOf.add(place);
    }

    StalenessJudge staleness(readings, thresholds);
    for (const Sample& sample : readings.samples) {
        Subject& subject = subjects[subjectOf[sample.device]];
        subject.series[static_cast<std::size_t>(sample.metric)].add(sample);
        if (!sample.dated && isJudged(sample.metric))
            staleness.sawUndated(subject, sample);
    }
    staleness.mark(subjects);
    return subjects;
}

Reading readingOf(const Readings& readings, const Sample& sample)
{
    const std::string device = readings.devices[sample.device].fullLabel();
    return {sample.metric, sample.value, device, sample.time, sample.dated, readings.locationOf(sample)};
}

} // namespace faultmap
