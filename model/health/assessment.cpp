#include "model/health/assessment.h"

#include "model/cluster/algorithms.h"
#include "model/health/checks.h"

namespace faultmap {
namespace {

using OnJudgement = std::function<void(const Judgement&)>;

Verdict reachVerdict(const CheckContext& context, const OnJudgement& onJudgement = {})
{
    Verdict verdict;
    for (const Check check : allChecks) {
        for (const Judgement& judgement : runCheck(check, context)) {
            ++verdict.judged[check];
            if (judgement.finding)
                verdict.findings.push_back(*judgement.finding);
            if (onJudgement)
                onJudgement(judgement);
        }
    }
    std::ranges::stable_sort(verdict.findings, [](const Finding& a, const Finding& b) {
        return std::tie(b.severity, a.component) < std::tie(a.severity, b.component);
    });

    for (const Subject& subject : context.subjects)
        std::ranges::move(alarmsOf(context.readings, subject), std::back_inserter(verdict.alarms));
    std::ranges::stable_sort(verdict.alarms, {},
                             [](const Alarm& a) { return std::pair(a.reading.metric, a.component); });

    for (std::size_t i = 0; i < metricCount; ++i) {
        const auto metric = static_cast<Metric>(i);
        const auto hasIt = [&](const Subject& subject) { return subject.latest(metric) != nullptr; };
        if (!isJudged(metric) && std::ranges::any_of(context.subjects, hasIt))
            verdict.notJudged.push_back(metric);
    }
    return verdict;
}

/// Works out each part's condition, and the coverage, from what the checks said.
class ConditionTally {
public:
    explicit ConditionTally(const Cluster& cluster)
        : m_cluster(cluster), m_worst(cluster, Condition::Unknown), m_checked(cluster, false), m_seen(cluster, false)
    {
    }

    void saw(const Subject& subject)
    {
        forEachPart(subject, [&](Part part) { m_seen[part] = true; });
    }

    void add(const Judgement& judgement)
    {
        const Subject& subject = *judgement.subject;
        if (judgement.finding)
            forEachPart(subject, [&](Part part) { worsen(part, judgement.finding->severity); });
        if (subject.behind)
            return;
        if (subject.isGpu())
            m_checked[subject.match.part] = true;
        for (const CableId cable : subject.match.cables)
            m_checked[cable] = true;
    }

    void add(const Alarm& alarm)
    {
        worsen(alarm.component, Condition::Info);
        worsen(m_cluster.hostOf(alarm.component), Condition::Info);
    }

    void finish(Assessment& assessment) &&
    {
        for (const HostId host : m_cluster.hosts.ids()) {
            rollUp(host);
            if (!m_seen[host])
                assessment.silentHosts.push_back(host);
            findSilent(asParts(m_cluster.hosts[host].gpus), assessment.silent);
            findSilent(asParts(m_cluster.hosts[host].nics), assessment.silent);
        }
        for (const PartKind kind : {PartKind::Host, PartKind::Gpu, PartKind::Nic, PartKind::Cable, PartKind::Switch}) {
            Coverage& coverage = assessment.coverage.emplace_back(Coverage{kind});
            for (std::size_t i = 0; i < m_cluster.count(kind); ++i) {
                const Part part(kind, i);
                if (kind == PartKind::Nic && m_cluster.cablesAt(part).empty())
                    continue;
                ++coverage.total;
                coverage.seen += m_seen[part] ? 1 : 0;
                if (m_checked[part]) {
                    ++coverage.checked;
                    worsen(part, Condition::Healthy);
                }
            }
        }
        assessment.condition = std::move(m_worst);
    }

private:
    void worsen(Part part, Condition condition) { m_worst[part] = std::max(m_worst[part], condition); }

    template <class Visit>
    static void forEachPart(const Subject& subject, Visit visit)
    {
        visit(subject.match.part);
        visit(subject.match.host);
        for (const CableId cable : subject.match.cables)
            visit(cable);
    }

    void findSilent(std::vector<Part> peers, std::vector<Part>& silent) const
    {
        std::erase_if(peers,
                      [&](Part part) { return part.kind() == PartKind::Nic && !m_cluster.isCabled(part.as<NicId>()); });
        if (std::erase_if(peers, [&](Part part) { return m_seen[part]; }) > 0)
            silent.insert(silent.end(), peers.begin(), peers.end());
    }

    /// A NIC is checked when all its cables are, and a host when all its GPUs and cabled NICs are.
    void rollUp(HostId id)
    {
        const Host& host = m_cluster.hosts[id];
        const auto isChecked = [&](Part part) { return bool(m_checked[part]); };
        std::vector<Part> contents = asParts(host.gpus);
        for (const NicId nic : host.nics) {
            if (const auto cables = watchedCables(m_cluster, nic); !cables.empty()) {
                m_checked[nic] = std::ranges::all_of(cables, isChecked);
                contents.emplace_back(nic);
            }
        }
        m_checked[id] = !contents.empty() && std::ranges::all_of(contents, isChecked);
    }

    const Cluster& m_cluster;
    PartMap<Condition> m_worst;
    PartMap<bool> m_checked;
    PartMap<bool> m_seen;
};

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
    if (subject.behind && !subject.isDownByDesign())
        assessment.stale.push_back({subject.match.part, *subject.behind});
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
    Assessment assessment{
        reachVerdict({&cluster, readings, thresholds, matched}, [&](const Judgement& word) { tally.add(word); })};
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

Faults Assessment::observedFaults() const
{
    Faults faults;
    for (const Finding& finding : findings) {
        if (!finding.fault)
            continue;
        const Fault& fault = *finding.fault;
        const auto same = std::ranges::find_if(faults, [&](const Fault& other) {
            return other.effect == fault.effect && other.parts.front().kind() == fault.parts.front().kind();
        });
        if (same == faults.end())
            faults.push_back(fault);
        else
            same->parts.insert(same->parts.end(), fault.parts.begin(), fault.parts.end());
    }
    for (Fault& fault : faults)
        sortUnique(fault.parts);
    return faults;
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
    constexpr std::array keys{"host_from_path", "nic_by_position", "cable_by_position", "job_by_fit"};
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
