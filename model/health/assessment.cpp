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

void keepReadings(const Cluster& cluster, const Readings& readings, const Subject& subject, Assessment& assessment)
{
    // A spare port is no news about a NIC that is in use.
    if (subject.isDownByDesign() && !cluster.cablesAt(subject.match.part).empty())
        return;
    for (const Series& series : subject.series) {
        const Reading reading = readingOf(readings, series.latest());
        assessment.readingsByPart[subject.match.part].push_back(reading);
        for (const CableId cable : subject.match.cables)
            assessment.readingsByPart[cable].push_back(reading);
    }
    if (subject.behind && !subject.isDownByDesign())
        assessment.stale.push_back({subject.match.part, *subject.behind});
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
        keepReadings(cluster, readings, subject, assessment);
    }
    std::move(tally).finish(assessment);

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
    std::vector<Metric> found;
    for (const auto& [part, readings] : readingsByPart) {
        for (const Reading& reading : readings) {
            if (!contains(found, reading.metric))
                found.push_back(reading.metric);
        }
    }
    std::ranges::sort(found);
    return found;
}

std::optional<double> Assessment::latest(Part part, Metric metric) const
{
    const bool lowest = isLowerWorse(metric) || infoOf(metric).alarm == AlarmWhen::Zero;
    std::optional<double> worst;
    for (const Reading& reading : readingsOf(part)) {
        if (reading.metric == metric && (!worst || (reading.value < *worst) == lowest))
            worst = reading.value;
    }
    return worst;
}

std::span<const Reading> Assessment::readingsOf(Part part) const
{
    const auto entry = readingsByPart.find(part);
    return entry == readingsByPart.end() ? std::span<const Reading>() : entry->second;
}

std::string_view keyOf(Guess::Kind kind)
{
    constexpr std::array keys{"host_from_path", "nic_by_position", "cable_by_position"};
    return keys[static_cast<std::size_t>(kind)];
}

std::string_view keyOf(Mismatch reason)
{
    constexpr std::array keys{"no_host",     "unknown_host", "ambiguous_host",   "unknown_gpu",
                              "unknown_pci", "unknown_nic",  "virtual_interface"};
    static_assert(keys.size() == static_cast<std::size_t>(Mismatch::VirtualInterface) + 1);
    return keys[static_cast<std::size_t>(reason)];
}

} // namespace faultmap
