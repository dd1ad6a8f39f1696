#include "model/cluster/algorithms.h"
#include "model/health/checks.h"
#include "model/health/logged_ranks.h"
#include "model/health/part_index.h"

#include <set>

namespace faultmap {
namespace {

/// A completion that was only flushed, after an earlier error.
constexpr std::int64_t flushedStatus = 5;

/// In its findings, `value` is how many ranks did so, and `expected` how many there are, if that is known.
class CollectiveJudge {
public:
    explicit CollectiveJudge(const CheckContext& context) : m_context(context), m_readings(context.readings)
    {
        for (const Subject& subject : context.subjects)
            for (const Event* event : subject.events)
                m_subjects[event] = &subject;
    }

    Judgements run() &&
    {
        const std::vector<LoggedRanks> groups = gatherLoggedRanks(m_readings);
        m_anyVictims = std::ranges::any_of(m_readings.events, isVictim);
        for (const LoggedRanks& group : groups)
            if (!group.events.empty())
                judge(group);
        return std::move(m_judgements);
    }

private:
    static bool isVictim(const Event& event)
    {
        return event.kind == Event::Kind::WatchdogTimeout || event.kind == Event::Kind::NetworkError;
    }

    const Device& deviceOf(const Event* event) const { return m_readings.devices[event->device]; }

    /// Null for a device that is judged apart, having matched nothing while others did.
    const Subject* subjectOf(const Event* event) const
    {
        const auto entry = m_subjects.find(event);
        return entry == m_subjects.end() ? nullptr : entry->second;
    }

    /// One for each rank, the most telling first.
    std::vector<const Event*> reportsOf(const LoggedRanks& group, Event::Kind kind) const
    {
        std::vector<const Event*> events;
        std::ranges::copy_if(group.events, std::back_inserter(events),
                             [&](const Event* event) { return event->kind == kind; });
        std::ranges::stable_sort(events, {}, [&](const Event* event) {
            const bool vague =
                kind == Event::Kind::NetworkError && (event->code == flushedStatus || event->peer.empty());
            return std::pair(vague, event->time);
        });
        std::set<std::tuple<std::optional<int>, std::string, std::string>> seen;
        std::erase_if(events, [&](const Event* event) {
            const Device& device = deviceOf(event);
            const bool ofPort = kind == Event::Kind::PortEvent; // Every rank of the host hears of it.
            return !seen.emplace(ofPort && !device.hosts.empty() ? std::nullopt : device.index,
                                 ofPort || !device.index ? device.host() : std::string(),
                                 ofPort ? event->adapter : std::string())
                        .second;
        });
        return events;
    }

    /// The cluster's job, if its ranks are where the logs have them.
    const Job* jobOf(const LoggedRanks& group) const
    {
        const Job* job = nullptr;
        for (const auto& [number, rank] : group.ranks) {
            const Subject* subject = subjectOf(rank.any);
            if (!m_context.cluster || !subject)
                continue;
            if (!job && subject->match.job)
                job = &m_context.cluster->jobs[subject->match.job];
            const auto place = static_cast<std::size_t>(number);
            if (!job || place >= job->gpus.size() || subject->match.part != Part(job->gpus[place]))
                return nullptr;
        }
        return job;
    }

    void judge(const LoggedRanks& group)
    {
        const Job* job = jobOf(group);
        m_size = group.size > 0 ? group.size : job ? job->gpus.size() : 0;
        const std::size_t all =
            std::max(m_size, group.ranks.empty() ? 0 : static_cast<std::size_t>(group.ranks.rbegin()->first) + 1);
        const auto timeouts = reportsOf(group, Event::Kind::WatchdogTimeout);
        const auto unreached = reportsOf(group, Event::Kind::NetworkError);
        const auto failures = reportsOf(group, Event::Kind::RankError);
        const auto portEvents = reportsOf(group, Event::Kind::PortEvent);

        const std::size_t before = m_judgements.size();
        for (const Event* event : portEvents)
            addPortEvent(event);
        addFailures(failures, all, !timeouts.empty() || !unreached.empty());
        // Once something has failed, the silent ranks may simply have been killed.
        if (portEvents.empty() && failures.empty() && !timeouts.empty())
            for (const int rank : group.silentAmong(all, m_readings))
                addSilent(group, rank, timeouts, job);

        const bool isExplained =
            std::any_of(m_judgements.begin() + static_cast<std::ptrdiff_t>(before), m_judgements.end(),
                        [](const Judgement& each) { return each.finding->severity == Condition::Critical; });
        const Condition severity = isExplained ? Condition::Warning : Condition::Critical;
        addTogether(timeouts, Symptom::TimedOut, severity);
        if (Finding* finding = addTogether(unreached, Symptom::PeerUnreachable, severity))
            namePeers(*finding, unreached);
    }

    Finding& add(const Subject& subject, const Event* event, Symptom symptom, Condition severity, std::size_t ranks)
    {
        Finding finding = findingFrom(m_context, subject, *event, symptom, severity);
        finding.value = static_cast<double>(ranks);
        if (m_size > 0)
            finding.expected = static_cast<double>(m_size);
        m_judgements.push_back({&subject, std::move(finding)});
        return *m_judgements.back().finding;
    }

    static void failComponent(Finding& finding)
    {
        // A rank that is known only by its host says nothing against the whole host.
        const PartKind kind = finding.component.kind();
        if (finding.severity == Condition::Critical && (kind == PartKind::Gpu || kind == PartKind::Nic))
            finding.fault = Fault{{finding.component}, Fail{}, FaultOrigin::Observed};
    }

    /// One finding for them all.
    Finding* addTogether(const std::vector<const Event*>& events, Symptom symptom, Condition severity)
    {
        Finding* finding = nullptr;
        for (const Event* event : events) {
            const Subject* subject = subjectOf(event);
            if (subject && !finding)
                finding = &add(*subject, event, symptom, severity, events.size());
            else if (subject && subject->match.part && subject->match.part != finding->component)
                finding->related.push_back(subject->match.part);
        }
        if (finding)
            sortUnique(finding->related);
        return finding;
    }

    void addPortEvent(const Event* event)
    {
        const Subject* subject = subjectOf(event);
        if (!subject)
            return;
        Finding& finding =
            add(*subject, event, Symptom::PortEvent, m_anyVictims ? Condition::Critical : Condition::Warning, 1);
        if (const Part nic = subject->match.host && m_context.cluster
                                 ? index().nicNamed(subject->match.host, event->adapter)
                                 : Part()) {
            finding.component = nic;
            failComponent(finding);
        }
    }

    void addFailures(const std::vector<const Event*>& failures, std::size_t all, bool hasVictims)
    {
        // Many ranks that fail alike point to their program.
        if (failures.size() > std::max<std::size_t>(1, all / 8)) {
            addTogether(failures, Symptom::RankFailed, Condition::Warning);
            return;
        }
        for (const Event* event : failures)
            if (const Subject* subject = subjectOf(event))
                failComponent(add(*subject, event, Symptom::RankFailed,
                                  hasVictims ? Condition::Critical : Condition::Warning, 1));
    }

    /// It rests on the others' timeout.
    void addSilent(const LoggedRanks& group, int rank, const std::vector<const Event*>& timeouts, const Job* job)
    {
        const auto known = group.ranks.find(rank);
        const bool isLogged = known != group.ranks.end();
        const Subject* subject = subjectOf(isLogged ? known->second.any : timeouts.front());
        const bool isInJob = job && static_cast<std::size_t>(rank) < job->gpus.size();
        if (!subject || (!isLogged && m_context.cluster && !isInJob))
            return;
        Finding& finding =
            add(*subject, timeouts.front(), Symptom::DidNotTimeOut, Condition::Critical, timeouts.size());
        finding.device =
            (isLogged ? deviceOf(known->second.any) : Device{.kind = DeviceKind::Rank, .index = rank}).fullLabel();
        if (!isLogged && isInJob)
            finding.component = job->gpus[static_cast<std::size_t>(rank)];
        failComponent(finding);
    }

    /// The hosts in `related` are those that could not be reached.
    void namePeers(Finding& finding, const std::vector<const Event*>& errors)
    {
        std::map<std::string_view, std::string_view> hostsByAddress;
        for (const Device& device : m_readings.devices)
            if (device.kind == DeviceKind::Rank && device.hosts.size() > 1)
                hostsByAddress[device.hosts.back()] = device.hosts.front();
        const auto nameOf = [&](const std::string& peer) {
            const auto entry = hostsByAddress.find(peer);
            return entry == hostsByAddress.end() ? peer : std::string(entry->second);
        };
        if (finding.event)
            finding.event->peer = nameOf(finding.event->peer);
        if (!m_context.cluster)
            return;
        std::erase_if(finding.related, [](Part part) { return part.kind() == PartKind::Host; });
        for (const Event* event : errors)
            if (const HostId host = event->peer.empty() ? HostId() : index().hostNamed(nameOf(event->peer)).host)
                finding.related.emplace_back(host);
        sortUnique(finding.related);
    }

    /// Only with a cluster.
    PartIndex& index()
    {
        if (!m_index)
            m_index = std::make_unique<PartIndex>(*m_context.cluster);
        return *m_index;
    }

    const CheckContext& m_context;
    const Readings& m_readings;
    std::unordered_map<const Event*, const Subject*> m_subjects;
    std::unique_ptr<PartIndex> m_index;
    bool m_anyVictims = false;
    std::size_t m_size = 0; ///< Of the communicator that is being judged.
    Judgements m_judgements;
};

} // namespace

Judgements checkCollectiveFailed(const CheckContext& context)
{
    return CollectiveJudge(context).run();
}

} // namespace faultmap
