#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/casebook.h"

#include <set>

namespace faultmap::triage {
namespace {

bool isSuspectRank(const Finding& finding)
{
    return finding.symptom == Symptom::DidNotTimeOut || finding.symptom == Symptom::RankFailed;
}

bool isOfHang(const Finding& finding)
{
    return finding.severity >= Condition::Warning && (isSuspectRank(finding) || finding.symptom == Symptom::TimedOut ||
                                                      finding.symptom == Symptom::PeerUnreachable);
}

bool bearsOn(HangStep::Kind step, const Finding& finding)
{
    switch (step) {
    case HangStep::Kind::HardwareXids:
        return finding.symptom != Symptom::HostTrouble &&
               contains(std::array{Check::GpuXid, Check::GpuEcc, Check::GpuLost, Check::NvlinkErrors}, finding.check);
    case HangStep::Kind::HostAndLoader:
        return finding.check == Check::HostDown || finding.symptom == Symptom::HostTrouble;
    case HangStep::Kind::NcclLog:
        return isSuspectRank(finding) || finding.symptom == Symptom::PeerUnreachable;
    case HangStep::Kind::PauseAndDiscards:
        return contains(std::array{Check::PfcPause, Check::Discards, Check::LinkDown, Check::LinkFlap},
                        finding.check) ||
               finding.symptom == Symptom::PortEvent;
    }
    return false;
}

/// Whether the step's trouble would have shown in what there is from this host. Its kernel log is known to be among
/// the files only by some event in it.
bool hasDataFor(HangStep::Kind step, const Casebook& book, HostId id, const std::set<HostId>& withKernelLog)
{
    const Host& host = book.cluster.hosts[id];
    const auto has = [&](Part part, Metric metric) { return book.assessment.latest(part, metric).has_value(); };
    switch (step) {
    case HangStep::Kind::HardwareXids:
        return withKernelLog.contains(id) ||
               std::ranges::all_of(host.gpus, [&](GpuId gpu) { return has(gpu, Metric::GpuLastXid); });
    case HangStep::Kind::HostAndLoader:
        return withKernelLog.contains(id);
    case HangStep::Kind::NcclLog:
        return false; // A log that names no suspect is one with too little in it.
    case HangStep::Kind::PauseAndDiscards:
        return std::ranges::any_of(host.nics, [&](NicId nic) {
            return has(nic, Metric::PauseReceived) || has(nic, Metric::PauseFramesReceived) ||
                   has(nic, Metric::TransmitDiscards);
        });
    }
    return false;
}

} // namespace

void workThroughHang(Casebook& book, Diagnosis& diagnosis)
{
    const Cluster& cluster = book.cluster;
    std::set<HostId> involved;
    std::set<HostId> suspects;
    bool hangs = false;
    for (const Finding& finding : book.assessment.findings) {
        if (!isOfHang(finding))
            continue;
        hangs = true;
        std::ranges::copy(book.usersOf(finding.component), std::back_inserter(diagnosis.hung));
        involved.insert(cluster.hostOf(finding.component));
        for (const Part part : finding.related)
            involved.insert(cluster.hostOf(part));
        if (isSuspectRank(finding))
            suspects.insert(cluster.hostOf(finding.component));
    }
    if (!hangs)
        return;
    sortUnique(diagnosis.hung);
    for (const Part work : diagnosis.hung)
        for (const GpuId gpu : cluster.gpusOf(work))
            involved.insert(cluster.gpus[gpu].host);
    involved.erase(HostId());
    suspects.erase(HostId());

    std::set<HostId> withKernelLog;
    for (const PlacedEvent& placed : book.assessment.events)
        if (placed.event.kind == Event::Kind::Xid || placed.event.kind == Event::Kind::Sxid)
            withKernelLog.insert(cluster.hostOf(placed.component));

    const auto touchesHang = [&](const Finding& finding) {
        if (const HostId host = cluster.hostOf(book.siteOf(finding)))
            return involved.contains(host);
        return std::ranges::any_of(book.usersOf(finding.component),
                                   [&](Part work) { return std::ranges::binary_search(diagnosis.hung, work); });
    };
    for (const HangStep::Kind kind : {HangStep::Kind::HardwareXids, HangStep::Kind::HostAndLoader,
                                      HangStep::Kind::NcclLog, HangStep::Kind::PauseAndDiscards}) {
        HangStep& step = diagnosis.hang.emplace_back(HangStep{kind});
        for (FindingIndex index = 0; index < book.assessment.findings.size(); ++index)
            if (book[index].severity >= Condition::Warning && bearsOn(kind, book[index]) && touchesHang(book[index]))
                step.evidence.push_back(index);
        putFirst(step.evidence, [&](FindingIndex each) { return isSuspectRank(book[each]); });
        if (!step.evidence.empty()) {
            step.state = HangStep::State::Found;
            continue;
        }
        // Pause can start anywhere, but the rest is to be looked for where the suspect runs.
        for (const HostId host : suspects.empty() || kind == HangStep::Kind::PauseAndDiscards ? involved : suspects)
            if (!hasDataFor(kind, book, host, withKernelLog))
                step.hostsToAsk.push_back(host);
        step.state =
            step.hostsToAsk.empty() && !involved.empty() ? HangStep::State::NothingFound : HangStep::State::NoData;
    }
}

} // namespace faultmap::triage
