#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/casebook.h"
#include "model/health/xid_table.h"

namespace faultmap::triage {
namespace {

bool isXidFinding(const Finding& finding)
{
    return finding.symptom == Symptom::Xid || finding.symptom == Symptom::LastXid;
}

bool isSeriousXid(const Finding& finding)
{
    return isXidFinding(finding) && xidInfo(finding).isSerious();
}

bool isOffTheBus(const Finding& finding)
{
    return finding.component.kind() == PartKind::Gpu &&
           (finding.symptom == Symptom::Unreachable ||
            (isXidFinding(finding) && xidInfo(finding).origin == XidOrigin::Bus));
}

bool isAboutNvlink(const Finding& finding)
{
    return finding.check == Check::NvlinkErrors ||
           (isXidFinding(finding) && xidInfo(finding).origin == XidOrigin::Link);
}

bool isAboutDevice(const Finding& finding)
{
    constexpr std::array checks{Check::GpuTemperature, Check::GpuThrottled,   Check::GpuXid,      Check::GpuEcc,
                                Check::GpuLost,        Check::PcieDowngraded, Check::NvlinkErrors};
    return contains(checks, finding.check) && finding.symptom != Symptom::HostTrouble &&
           (!isXidFinding(finding) || isSeriousXid(finding));
}

NvlinkId nvlinkAround(const Cluster& cluster, Part part)
{
    const HostId host = cluster.hostOf(part);
    return host ? cluster.hosts[host].nvlink : part.as<NvlinkId>();
}

/// Whether `later` can be an effect of `first`, which is the first of the worst Xids in the same host.
bool followsFrom(const Finding& later, const Finding& first)
{
    if (!later.event || !first.event)
        return isAboutNvlink(later) && first.severity == Condition::Critical;
    const auto gap = later.event->time - first.event->time;
    if (first.severity < later.severity || std::chrono::abs(gap) > std::chrono::minutes(5))
        return false;
    // Two GPUs that fail by themselves at one moment do not follow from each other.
    const bool byItself =
        isXidFinding(later) && contains(std::array{XidOrigin::Bus, XidOrigin::Memory}, xidInfo(later).origin);
    return !byItself || gap.count() > 0 || (gap.count() == 0 && !later.event->dated);
}

/// Whatever a host reported before it died is part of its story.
void attachToDeadHosts(Casebook& book)
{
    for (const FindingIndex finding :
         book.open([](const Finding& each) { return isAboutDevice(each) || each.check == Check::HostDown; })) {
        const HostId host = book.cluster.hostOf(book[finding].component);
        const auto cause = host ? book.claimOn(host) : std::nullopt;
        if (cause && book.causes[*cause].kind == RootCause::Kind::Outage && !book.causes[*cause].faults.empty())
            book.addEvidence(*cause, finding);
    }
}

/// Blames `whole` if at least `enough` different parts in it have one of these findings.
void blameWhole(Casebook& book, Part whole, const FindingIndices& findings, std::size_t enough, RootCause::Kind kind)
{
    std::vector<Part> members;
    for (const FindingIndex finding : findings)
        members.push_back(book[finding].component);
    sortUnique(members);
    if (members.size() < enough)
        return;
    const CauseIndex cause = book.blame(whole, kind);
    for (const FindingIndex finding : findings)
        book.addEvidence(cause, finding);
    for (const Part member : members)
        book.claim(member, cause);
    if (kind != RootCause::Kind::Direct && book.causes[cause].members.empty())
        book.causes[cause].members = std::move(members);
}

void blameHostsWithoutGpus(Casebook& book)
{
    std::map<HostId, FindingIndices> byHost;
    for (const FindingIndex finding : book.open(isOffTheBus))
        byHost[book.cluster.hostOf(book[finding].component)].push_back(finding);
    for (const auto& [host, findings] : byHost)
        blameWhole(book, host, findings, std::max<std::size_t>(2, book.cluster.hosts[host].gpus.size()),
                   RootCause::Kind::Outage);
}

CauseIndex blameDevice(Casebook& book, FindingIndex index)
{
    const Finding& finding = book[index];
    auto cause = book.claimOn(finding.component);
    // A hot rack accounts for its GPUs' heat, but not for whatever else befalls them.
    const bool isOfHeat = finding.check == Check::GpuTemperature || finding.check == Check::GpuThrottled;
    if (!cause || (book.causes[*cause].kind == RootCause::Kind::Heat && !isOfHeat)) {
        cause = book.blame(finding.component, RootCause::Kind::Direct,
                           finding.symptom == Symptom::LastXid ? Certainty::Likely : Certainty::Clear);
    }
    book.addEvidence(*cause, index);
    return *cause;
}

/// In each host, the first of the worst Xids counts, and what comes soon after follows from it.
void blameFirstXids(Casebook& book)
{
    FindingIndices xids = book.open(
        [](const Finding& each) { return each.event && (isSeriousXid(each) || each.symptom == Symptom::Sxid); });
    std::ranges::stable_sort(xids, {}, [&](FindingIndex index) {
        const Event& event = *book[index].event;
        return std::tuple(book[index].severity != Condition::Critical, event.time, event.scrape, event.line);
    });
    // NVLink errors cross hosts, so those are followed through the whole domain.
    std::unordered_map<Part, std::pair<FindingIndex, CauseIndex>> firstIn;
    for (const FindingIndex index : xids) {
        const Finding& finding = book[index];
        const Part host = book.cluster.hostOf(finding.component);
        const Part domain = nvlinkAround(book.cluster, finding.component);
        const Part scope = isAboutNvlink(finding) && domain ? domain : host;
        if (const auto first = firstIn.find(scope); scope && first != firstIn.end()) {
            const auto [source, cause] = first->second;
            if (book[source].component != finding.component && followsFrom(finding, book[source])) {
                book.addVictim(cause, index);
                book.claim(finding.component, cause);
                continue;
            }
        }
        // A link has two ends: with no earlier source, its errors are weighed over the domain.
        if (isAboutNvlink(finding) && finding.symptom != Symptom::Sxid)
            continue;
        const CauseIndex cause = blameDevice(book, index);
        for (const Part each : {host, domain})
            firstIn.try_emplace(each, index, cause);
    }
}

/// A dead GPU takes down its peers' links to it. Without one, errors at several GPUs point to what joins them.
void blameNvlinkDomains(Casebook& book)
{
    const Cluster& cluster = book.cluster;
    std::unordered_map<Part, CauseIndex> sourceIn;
    for (CauseIndex cause = 0; cause < book.causes.size(); ++cause) {
        const RootCause& known = book.causes[cause];
        const NvlinkId domain = nvlinkAround(cluster, known.component);
        if (domain && (book.isFatal(cause) || known.component.kind() == PartKind::Nvlink))
            sourceIn.try_emplace(domain, cause);
    }
    std::map<NvlinkId, FindingIndices> byDomain;
    for (const FindingIndex finding : book.open(isAboutNvlink)) {
        const NvlinkId domain = nvlinkAround(cluster, book[finding].component);
        if (const auto source = sourceIn.find(domain); source != sourceIn.end())
            book.addVictim(source->second, finding);
        else if (domain)
            byDomain[domain].push_back(finding);
    }
    for (const auto& [domain, findings] : byDomain) {
        // Two GPUs in a rack-sized domain may well be two faults.
        const std::size_t enough = std::max<std::size_t>(2, cluster.gpusOf(domain).size() / 8);
        blameWhole(book, domain, findings, enough, RootCause::Kind::Shared);
    }
}

/// Clean-up Xids and dead exporters are effects where their host has a cause.
void attachAftermath(Casebook& book)
{
    std::unordered_map<Part, CauseIndex> causeIn;
    for (CauseIndex cause = 0; cause < book.causes.size(); ++cause) {
        if (!book.isFatal(cause))
            continue;
        for (const FindingIndex finding : book.causes[cause].evidence)
            if (const HostId host = book.cluster.hostOf(book[finding].component); host && isAboutDevice(book[finding]))
                causeIn.try_emplace(host, cause);
    }
    for (FindingIndex index = 0; index < book.assessment.findings.size(); ++index) {
        const Finding& finding = book[index];
        const bool isCleanUp = isXidFinding(finding) && xidInfo(finding).origin == XidOrigin::Consequence;
        if (!book.isOpen(index) || (!isCleanUp && finding.symptom != Symptom::ExporterDown))
            continue;
        if (const auto cause = causeIn.find(book.cluster.hostOf(finding.component)); cause != causeIn.end())
            book.addVictim(cause->second, index);
        else if (isCleanUp && finding.severity == Condition::Critical)
            blameDevice(book, index);
    }
}

} // namespace

void explainDevices(Casebook& book)
{
    attachToDeadHosts(book);
    blameHostsWithoutGpus(book);
    blameFirstXids(book);
    for (const FindingIndex finding : book.open([](const Finding& each) {
             return isAboutDevice(each) && !isAboutNvlink(each) && each.fault && each.fault->kind() == FaultKind::Fail;
         }))
        blameDevice(book, finding);
    blameNvlinkDomains(book);
    for (const FindingIndex finding : book.open(isAboutDevice))
        blameDevice(book, finding);
    attachAftermath(book);

    for (const Symptom symptom : {Symptom::HostTrouble, Symptom::ExporterDown}) {
        for (const FindingIndex finding : book.open([&](const Finding& each) { return each.symptom == symptom; })) {
            const HostId host = book.cluster.hostOf(book[finding].component);
            book.addEvidence(book.blame(host ? Part(host) : book[finding].component, RootCause::Kind::Direct,
                                        symptom == Symptom::ExporterDown ? Certainty::Possible : Certainty::Clear),
                             finding);
        }
    }
}

} // namespace faultmap::triage
