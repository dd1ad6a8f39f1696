#include "model/health/training/peer_history.h"

#include "model/cluster/algorithms.h"
#include "model/health/training/job_timings.h"
#include "model/health/training/statistics.h"
#include "model/health/training/timeline.h"

namespace faultmap::training {
namespace {

using SubjectsByPart = std::map<Part, std::vector<const Subject*>>;

/// The parts of this kind that a subject speaks for.
std::vector<Part> holdersOf(const Cluster& cluster, const Subject& subject, PartKind kind)
{
    const Match& match = subject.match;
    if (kind == PartKind::Cable)
        return asParts(match.cables);
    Part holder = match.part;
    if (kind == PartKind::Host)
        holder = match.host;
    else if (kind == PartKind::Rack && match.part)
        holder = cluster.rackOf(match.part);
    else if (kind == PartKind::Job && match.job)
        holder = match.job;
    return holder && holder.kind() == kind ? std::vector{holder} : std::vector<Part>();
}

/// The times of the longest timeline, thinned, and those of any reading well before or after it.
std::vector<Timestamp> sharedTimes(const std::vector<std::vector<Timeline>>& parts)
{
    constexpr std::size_t mostMoments = 300;
    const Timeline* longest = nullptr;
    Timestamp first = Timestamp::max();
    Timestamp last = Timestamp::min();
    for (const std::vector<Timeline>& timelines : parts) {
        for (const Timeline& timeline : timelines) {
            longest = longest && longest->size() >= timeline.size() ? longest : &timeline;
            first = std::min(first, timeline.front().time);
            last = std::max(last, timeline.back().time);
        }
    }
    std::vector<Timestamp> times;
    if (!longest)
        return times;
    for (std::size_t i = 0; i < longest->size(); i += (longest->size() + mostMoments - 1) / mostMoments)
        times.push_back((*longest)[i].time);
    const std::chrono::milliseconds gap = times.size() > 1 ? times[1] - times[0] : std::chrono::milliseconds(30'000);
    if (last - times.back() >= gap)
        times.push_back(last);
    if (times.front() - first >= gap)
        times.push_back(first);
    sortUnique(times);
    return times;
}

/// Each reading counts at the nearest of the times, since hosts are not read at the same instant.
std::vector<std::optional<double>> worstAt(const std::vector<Timestamp>& times, const std::vector<Timeline>& timelines,
                                           Metric metric)
{
    const bool lowest = isLowerWorse(metric) || metric == Metric::GpuClock || metric == Metric::ExporterUp;
    std::vector<std::optional<double>> worst(times.size());
    for (const Timeline& timeline : timelines) {
        std::size_t at = 0;
        for (const TimedValue& point : timeline) {
            while (at + 1 < times.size() && times[at + 1] - point.time < point.time - times[at])
                ++at;
            if (!worst[at] || (point.value < *worst[at]) == lowest)
                worst[at] = point.value;
        }
    }
    return worst;
}

PeerHistory historyOfMetric(const SubjectsByPart& alike, Part part, Metric metric)
{
    std::vector<std::vector<Timeline>> parts(1); // The part itself comes first.
    for (const auto& [holder, subjects] : alike) {
        std::vector<Timeline> timelines;
        for (const Subject* subject : subjects) {
            for (const Series& series : subject->seriesOf(metric)) {
                if (Timeline timeline = timelineOf(series); !timeline.empty())
                    timelines.push_back(std::move(timeline));
            }
        }
        if (holder == part)
            parts.front() = std::move(timelines);
        else if (!timelines.empty())
            parts.push_back(std::move(timelines));
    }
    PeerHistory history{.metric = metric, .peerCount = parts.size() - 1};
    if (parts.front().empty())
        return history;

    const std::vector<Timestamp> times = sharedTimes(parts);
    std::vector<std::vector<double>> peers(times.size());
    for (std::size_t peer = 1; peer < parts.size(); ++peer) {
        const std::vector<std::optional<double>> values = worstAt(times, parts[peer], metric);
        for (std::size_t i = 0; i < times.size(); ++i) {
            if (values[i])
                peers[i].push_back(*values[i]);
        }
    }
    const std::vector<std::optional<double>> own = worstAt(times, parts.front(), metric);
    for (std::size_t i = 0; i < times.size(); ++i) {
        PeerHistory::Moment& moment = history.moments.emplace_back(PeerHistory::Moment{times[i], own[i]});
        std::ranges::sort(peers[i]);
        if (!peers[i].empty())
            moment.peers =
                PeerHistory::Band{quantileOf(peers[i], 0.1), quantileOf(peers[i], 0.5), quantileOf(peers[i], 0.9)};
    }
    return history;
}

/// How far the part ever is from its peers, for their spread and size. Below zero if there is nothing to draw.
double oddness(const PeerHistory& history)
{
    double most = history.moments.empty() ? -1 : 0;
    for (const PeerHistory::Moment& moment : history.moments) {
        if (!moment.own || !moment.peers || infoOf(*history.metric).unit == MetricUnit::Code)
            continue;
        const PeerHistory::Band& band = *moment.peers;
        const double size = std::max(std::abs(band.median), std::abs(*moment.own));
        most = std::max(most, std::abs(*moment.own - band.median) / (band.high - band.low + 0.05 * size + tolerance));
    }
    return most;
}

} // namespace

PeerHistory historyAgainstPeers(const Cluster& cluster, std::span<const Subject> subjects, Part part,
                                std::optional<Metric> wanted)
{
    // An idle spare is no measure for a GPU at work.
    JobId job = part.as<GpuId>() ? jobAt(cluster, part) : JobId();
    if (job && (cluster.jobs[job].gpus.size() < 2 || cluster.jobs[job].assumed))
        job = {};
    SubjectsByPart alike;
    for (const Subject& subject : subjects) {
        for (const Part holder : holdersOf(cluster, subject, part.kind())) {
            if (!job || jobAt(cluster, holder) == job)
                alike[holder].push_back(&subject);
        }
    }
    std::vector<Metric> metrics;
    for (const Subject* subject : alike[part]) {
        for (const Series& series : subject->series)
            metrics.push_back(series.metric());
    }
    sortUnique(metrics);

    PeerHistory best;
    for (const Metric metric : wanted&& contains(metrics, *wanted) ? std::vector{*wanted} : metrics) {
        if (PeerHistory history = historyOfMetric(alike, part, metric);
            !best.metric || oddness(history) > oddness(best))
            best = std::move(history);
    }
    best.metrics = std::move(metrics);
    best.peersJob = job;
    return best;
}

} // namespace faultmap::training
