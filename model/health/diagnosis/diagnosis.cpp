#include "model/health/diagnosis/diagnosis.h"

#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/casebook.h"
#include "model/health/observed_faults.h"

namespace faultmap {
namespace {

FailureDomain domainOfPart(const Cluster& cluster, Part part)
{
    switch (part.kind()) {
    case PartKind::Gpu:
        return FailureDomain::Gpu;
    case PartKind::Host:
        return FailureDomain::Host;
    case PartKind::Nvlink:
        return cluster.hostOf(part) ? FailureDomain::Host : FailureDomain::Rack;
    case PartKind::Nic: {
        const NicRole role = cluster.nics[part.as<NicId>()].role;
        return role == NicRole::Compute   ? FailureDomain::Rail
               : role == NicRole::Storage ? FailureDomain::Storage
                                          : FailureDomain::Host;
    }
    case PartKind::Rail:
        return FailureDomain::Rail;
    case PartKind::Switch: {
        const Tier tier = cluster.switches[part.as<SwitchId>()].tier;
        return tier == Tier::Spine || tier == Tier::Core ? FailureDomain::Spine : FailureDomain::Leaf;
    }
    case PartKind::Cable: {
        const Cable& cable = cluster.cables[part.as<CableId>()];
        for (const Part end : {cable.from.device, cable.to.device})
            if (end.kind() != PartKind::Switch)
                return domainOfPart(cluster, end);
        return FailureDomain::Spine;
    }
    case PartKind::Storage:
    case PartKind::Egress:
        return FailureDomain::Storage;
    case PartKind::Service:
    case PartKind::Replica:
        return FailureDomain::Inference;
    case PartKind::Job:
    case PartKind::Tenant:
        return FailureDomain::Communicator;
    case PartKind::Priority:
        return FailureDomain::Qos;
    case PartKind::RiskGroup: {
        const std::vector<Part> lost = triage::lostWith(cluster, part);
        if (!lost.empty() && lost.front().kind() != PartKind::Host)
            return domainOfPart(cluster, lost.front());
        break;
    }
    case PartKind::Feed:
    case PartKind::Rack:
        break;
    }
    return FailureDomain::Rack;
}

FailureDomain domainOfCause(const triage::Casebook& book, const RootCause& cause)
{
    const Finding& first = book[cause.evidence.front()];
    if (contains(std::array{Check::PfcPause, Check::EcnMarks, Check::QueueDepth}, first.check))
        return FailureDomain::Qos;
    if (first.check == Check::CollectiveFailed && first.symptom != Symptom::PortEvent)
        return FailureDomain::Communicator;
    if (first.check == Check::TtftHigh || first.check == Check::KvCacheFull)
        return FailureDomain::Inference;
    return domainOfPart(book.cluster, cause.component);
}

void completeCause(triage::Casebook& book, RootCause& cause)
{
    const bool isDead = !cause.faults.empty();
    // Of what a GPU or a link shows, the worst says most; rolled-up evidence is already in order.
    if (cause.kind == RootCause::Kind::Direct)
        std::ranges::stable_sort(cause.evidence, std::greater<>(),
                                 [&](std::size_t each) { return book[each].severity; });
    cause.workloads = book.usersOf(cause.component);
    for (const bool isVictim : {false, true}) {
        for (const std::size_t index : isVictim ? cause.victims : cause.evidence) {
            const Finding& finding = book[index];
            cause.severity = std::max(cause.severity, finding.severity);
            if (isVictim || cause.kind == RootCause::Kind::NoSource || cause.kind == RootCause::Kind::Heat)
                std::ranges::copy(book.usersOf(finding.component), std::back_inserter(cause.workloads));
            // The model works out by itself what a dead part takes along, and how far pause climbs. A rank
            // that was stopped by something else has not failed itself.
            const bool isModelled =
                isVictim ? finding.check == Check::PfcPause || finding.check == Check::CollectiveFailed : isDead;
            if (finding.fault && !isModelled)
                cause.faults.push_back(*finding.fault);
        }
    }
    sortUnique(cause.workloads);
    cause.domain = domainOfCause(book, cause);
}

Faults faultsOfCauses(const Cluster& cluster, const std::vector<RootCause>& causes)
{
    std::vector<Finding> carriers;
    for (const RootCause& cause : causes)
        for (const Fault& fault : cause.faults)
            carriers.push_back({.fault = fault});
    return soundFaults(cluster, carriers);
}

} // namespace

Diagnosis diagnose(const Cluster& cluster, const Readings&, const Assessment& assessment)
{
    triage::Casebook book(cluster, assessment);
    triage::explainOutages(book);
    triage::explainHeat(book);
    triage::explainDevices(book);
    triage::explainSharedLinkTrouble(book);
    triage::explainLinks(book);
    triage::explainCongestion(book);
    triage::explainWork(book);
    // What no rule knows is still a cause, unless it is an application's Xid or the clean-up after one.
    for (const std::size_t finding : book.open(
             [](const Finding& each) { return each.symptom != Symptom::Xid && each.symptom != Symptom::LastXid; }))
        book.addEvidence(book.blame(book[finding].component, RootCause::Kind::Direct), finding);

    Diagnosis diagnosis;
    triage::workThroughHang(book, diagnosis);
    for (RootCause& cause : book.causes)
        completeCause(book, cause);
    diagnosis.causes = std::move(book.causes);
    std::ranges::stable_sort(diagnosis.causes, std::greater<>(), [](const RootCause& cause) {
        const bool kills =
            std::ranges::any_of(cause.faults, [](const Fault& each) { return each.kind() == FaultKind::Fail; });
        return std::tuple(cause.severity, cause.kind != RootCause::Kind::NoSource, kills,
                          cause.evidence.size() + cause.victims.size(), cause.certainty);
    });
    diagnosis.faults = faultsOfCauses(cluster, diagnosis.causes);
    return diagnosis;
}

std::string_view keyOf(FailureDomain domain)
{
    constexpr std::array keys{"gpu",          "rail",      "leaf",    "spine", "qos",
                              "communicator", "inference", "storage", "host",  "rack"};
    return keys[static_cast<std::size_t>(domain)];
}

std::string_view keyOf(Certainty certainty)
{
    return std::array{"possible", "likely", "clear"}[static_cast<std::size_t>(certainty)];
}

std::string_view keyOf(RootCause::Kind kind)
{
    return std::array{"outage", "heat", "shared", "direct", "no_source"}[static_cast<std::size_t>(kind)];
}

std::string_view keyOf(HangStep::Kind kind)
{
    return std::array{"hardware_xids", "host_and_loader", "nccl_log",
                      "pause_and_discards"}[static_cast<std::size_t>(kind)];
}

std::string_view keyOf(HangStep::State state)
{
    return std::array{"no_data", "nothing_found", "found"}[static_cast<std::size_t>(state)];
}

} // namespace faultmap
