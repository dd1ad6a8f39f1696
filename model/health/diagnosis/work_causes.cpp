#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/casebook.h"

namespace faultmap::triage {
namespace {

/// With suspects on more hosts than this in one job, it is the logs that are incomplete.
constexpr std::size_t mostSuspectHosts = 4;

bool waitedInVain(const Finding& finding)
{
    return finding.symptom == Symptom::TimedOut || finding.symptom == Symptom::PeerUnreachable ||
           finding.symptom == Symptom::RunUnfinished;
}

/// The jobs and services that a finding is about.
std::vector<Part> workBehind(Casebook& book, const Finding& finding)
{
    std::vector<Part> work = book.usersOf(finding.component);
    if (work.empty())
        for (const Part part : finding.related)
            std::ranges::copy(book.usersOf(part), std::back_inserter(work));
    sortUnique(work);
    return work;
}

/// For each job, service and host, the first of some causes that touches it.
class CausesByReach {
public:
    CausesByReach(Casebook& book, const std::function<bool(CauseIndex)>& counts) : m_book(book)
    {
        // A rank that broke or stood still says more about its job than a fault beside it does.
        std::vector<CauseIndex> order(book.causes.size());
        std::iota(order.begin(), order.end(), 0);
        putFirst(order, [&](CauseIndex cause) {
            const auto isOfRank = [&](FindingIndex each) {
                return book[each].check == Check::CollectiveFailed || book[each].check == Check::Straggler;
            };
            return std::ranges::any_of(book.causes[cause].evidence, isOfRank) ||
                   std::ranges::any_of(book.causes[cause].victims, isOfRank);
        });
        for (const CauseIndex cause : order) {
            if (!counts(cause))
                continue;
            const RootCause& known = book.causes[cause];
            for (const Part work : book.usersOf(known.component))
                m_causes.try_emplace(work, cause);
            for (const FindingIndices* findings : {&known.evidence, &known.victims}) {
                for (const FindingIndex finding : *findings) {
                    const Part site = book.siteOf(book[finding]);
                    if (const HostId host = book.cluster.hostOf(site)) {
                        m_causes.try_emplace(host, cause);
                        for (const Part work : book.usersOf(site))
                            m_causes.try_emplace(work, cause);
                    }
                }
            }
        }
    }

    std::optional<CauseIndex> behind(const Finding& finding) const
    {
        // A test runs on its own hosts, whichever job the cluster file has there.
        std::vector<Part> keys;
        if (finding.check != Check::BusbwLow || finding.related.empty())
            keys = workBehind(m_book, finding);
        keys.emplace_back(m_book.cluster.hostOf(finding.component));
        for (const Part part : finding.related)
            keys.emplace_back(m_book.cluster.hostOf(part));
        for (const Part key : keys)
            if (const auto entry = m_causes.find(key); entry != m_causes.end())
                return entry->second;
        return std::nullopt;
    }

private:
    Casebook& m_book;
    std::unordered_map<Part, CauseIndex> m_causes;
};

/// Blames each rank's GPU, or its host if most of the ranks there are among them.
void blameRanks(Casebook& book, const FindingIndices& findings, Certainty certainty)
{
    std::map<HostId, std::vector<Part>> byHost;
    for (const FindingIndex finding : findings)
        if (const auto gpu = book[finding].component.as<GpuId>())
            byHost[book.cluster.gpus[gpu].host].emplace_back(gpu);
    for (auto& [host, gpus] : byHost)
        sortUnique(gpus);
    for (const FindingIndex finding : findings) {
        const HostId host = book.cluster.hostOf(book[finding].component);
        const std::vector<Part>& gpus = byHost[host];
        const bool wholeHost = gpus.size() > 1 && gpus.size() * 2 > book.cluster.hosts[host].gpus.size();
        const CauseIndex cause = wholeHost ? book.blame(host, RootCause::Kind::Shared, certainty)
                                           : book.blame(book[finding].component, RootCause::Kind::Direct, certainty);
        if (wholeHost && book.causes[cause].evidence.empty())
            book.causes[cause].members = gpus;
        book.addEvidence(cause, finding);
    }
}

void explainStragglers(Casebook& book)
{
    const auto straggles = [](const Finding& finding) { return finding.symptom == Symptom::ComputesLongest; };
    for (const FindingIndex finding : book.open(straggles)) {
        const Part rank = book[finding].component;
        std::optional<CauseIndex> cause = book.claimOn(rank);
        if (const auto ofHost = book.claimOn(book.cluster.hostOf(rank)); !cause && ofHost) {
            const Finding& first = book[book.causes[*ofHost].evidence.front()];
            if (book.causes[*ofHost].kind == RootCause::Kind::Heat || first.symptom == Symptom::HostTrouble)
                cause = ofHost;
        }
        if (cause)
            book.addVictim(*cause, finding);
    }
    blameRanks(book, book.open(straggles), Certainty::Clear);
}

/// What would stop this rank: a fault in its GPU, its host, its NVLink domain or its own NIC.
std::optional<CauseIndex> whatStops(const Casebook& book, Part rank)
{
    const Cluster& cluster = book.cluster;
    std::vector<Part> needs{rank};
    if (const HostId host = cluster.hostOf(rank)) {
        needs.insert(needs.end(), {Part(host), Part(cluster.hosts[host].nvlink)});
        if (const auto gpu = rank.as<GpuId>())
            std::ranges::copy(cluster.nicsOf(gpu), std::back_inserter(needs));
        std::ranges::copy(cluster.hosts[host].gpus, std::back_inserter(needs));
    }
    for (const Part part : needs)
        if (const auto cause = book.claimOn(part); cause && book.isFatal(*cause))
            return cause;
    return std::nullopt;
}

void explainSuspectRanks(Casebook& book)
{
    const auto failed = [](const Finding& finding) { return finding.symptom == Symptom::RankFailed; };
    const auto stoodStill = [](const Finding& finding) { return finding.symptom == Symptom::DidNotTimeOut; };

    // When one rank of a job dies the others are torn down, so only the first counts.
    FindingIndices failures = book.open(failed);
    std::ranges::stable_sort(failures, {}, [&](FindingIndex each) {
        const Event event = book[each].event.value_or(Event());
        return std::tuple(!whatStops(book, book[each].component), book[each].severity != Condition::Critical,
                          event.time, event.scrape, event.line);
    });
    std::map<std::vector<Part>, CauseIndex> firstIn;
    for (const FindingIndex finding : failures) {
        const std::vector<Part> work = workBehind(book, book[finding]);
        std::optional<CauseIndex> cause = whatStops(book, book[finding].component);
        if (const auto first = firstIn.find(work); !cause && first != firstIn.end())
            cause = first->second;
        if (cause) {
            book.addVictim(*cause, finding);
        } else {
            // Many ranks that fail alike point to their program.
            const bool isOfProgram = !book[finding].related.empty() && work.size() == 1;
            cause = book.blame(isOfProgram ? work.front() : book[finding].component, RootCause::Kind::Direct,
                               Certainty::Likely);
            book.addEvidence(*cause, finding);
        }
        firstIn.try_emplace(work, *cause);
    }

    for (const FindingIndex finding : book.open(stoodStill))
        if (const auto cause = whatStops(book, book[finding].component))
            book.addVictim(*cause, finding);
    std::map<std::vector<Part>, FindingIndices> byWork;
    for (const FindingIndex finding : book.open(stoodStill))
        byWork[workBehind(book, book[finding])].push_back(finding);
    for (const auto& [work, findings] : byWork) {
        std::vector<HostId> hosts;
        for (const FindingIndex finding : findings)
            hosts.push_back(book.cluster.hostOf(book[finding].component));
        sortUnique(hosts);
        if (hosts.size() <= mostSuspectHosts)
            blameRanks(book, findings, Certainty::Likely);
    }
}

/// The host that all the ranks which name one could not reach, if there is just one.
Part unreachedHost(const Casebook& book, const FindingIndices& findings)
{
    std::vector<Part> hosts;
    for (const FindingIndex finding : findings)
        if (book[finding].symptom == Symptom::PeerUnreachable)
            for (const Part peer : book[finding].related)
                if (peer.kind() == PartKind::Host)
                    hosts.push_back(peer);
    sortUnique(hosts);
    return hosts.size() == 1 ? hosts.front() : Part();
}

void explainTimeOuts(Casebook& book)
{
    const auto isLeftHanging = [](const Finding& each) {
        return waitedInVain(each) || each.symptom == Symptom::DidNotTimeOut;
    };
    if (book.open(isLeftHanging).empty())
        return;
    const CausesByReach stoppers(book, [&](CauseIndex cause) {
        return book.isFatal(cause) || std::ranges::any_of(book.causes[cause].evidence, [&](FindingIndex each) {
                   const bool jams = book[each].check == Check::PfcPause || book[each].check == Check::Discards;
                   return book[each].check == Check::CollectiveFailed ||
                          (jams && book[each].severity == Condition::Critical);
               });
    });
    std::map<std::vector<Part>, FindingIndices> orphans;
    for (const FindingIndex finding : book.open(isLeftHanging)) {
        if (const auto cause = stoppers.behind(book[finding]))
            book.addVictim(*cause, finding);
        else
            orphans[workBehind(book, book[finding])].push_back(finding);
    }
    for (const auto& [work, findings] : orphans) {
        Part component = unreachedHost(book, findings);
        if (!component)
            component = work.size() == 1 ? work.front() : book[findings.front()].component;
        const CauseIndex cause = book.blame(component, RootCause::Kind::NoSource, Certainty::Possible);
        for (const FindingIndex finding : findings)
            book.addEvidence(cause, finding);
    }
}

void attachVictimsOf(Casebook& book, const std::function<bool(const Finding&)>& isVictim,
                     const std::function<bool(CauseIndex)>& isSource)
{
    const FindingIndices findings = book.open(isVictim);
    if (findings.empty())
        return;
    const CausesByReach sources(book, isSource);
    for (const FindingIndex finding : findings)
        if (const auto cause = sources.behind(book[finding]))
            book.addVictim(*cause, finding);
}

void explainSlowWork(Casebook& book)
{
    // The replicas that are left take over the load of one that is lost.
    const auto isFull = [](const Finding& each) { return each.symptom == Symptom::CacheFull; };
    attachVictimsOf(book, isFull, [&](CauseIndex cause) { return book.isFatal(cause); });
    std::map<Part, FindingIndices> fullIn;
    for (const FindingIndex finding : book.open(isFull)) {
        const std::vector<Part> work = workBehind(book, book[finding]);
        fullIn[work.size() == 1 ? work.front() : book[finding].component].push_back(finding);
    }
    for (const auto& [service, findings] : fullIn) {
        const CauseIndex cause =
            book.blame(findings.size() == 1 ? book[findings.front()].component : service, RootCause::Kind::Direct);
        for (const FindingIndex finding : findings)
            book.addEvidence(cause, finding);
    }

    const auto isSlow = [](const Finding& each) {
        return contains(std::array{Symptom::StepsUneven, Symptom::FirstTokenSlow, Symptom::BusbwBelowBaseline,
                                   Symptom::BusbwBelowLineRate},
                        each.symptom);
    };
    attachVictimsOf(book, isSlow, [&](CauseIndex cause) {
        return std::ranges::any_of(book.causes[cause].evidence, [&](FindingIndex each) {
            const bool isOnlyAnOmen =
                book[each].check == Check::GpuTemperature || book[each].check == Check::OpticalPower ||
                book[each].symptom == Symptom::FecBeyondPeers || book[each].symptom == Symptom::ExporterDown;
            return !isOnlyAnOmen || book[each].severity == Condition::Critical;
        });
    });
    for (const FindingIndex finding : book.open(isSlow))
        book.addEvidence(book.blame(book[finding].component, RootCause::Kind::NoSource, Certainty::Possible), finding);
}

} // namespace

void explainWork(Casebook& book)
{
    explainStragglers(book);
    explainSuspectRanks(book);
    explainTimeOuts(book);
    explainSlowWork(book);
}

} // namespace faultmap::triage
