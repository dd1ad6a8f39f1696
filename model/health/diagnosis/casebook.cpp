#include "model/health/diagnosis/casebook.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/health/matching.h"

namespace faultmap::triage {

Casebook::Casebook(const Cluster& ofCluster, const Assessment& ofAssessment)
    : cluster(ofCluster), assessment(ofAssessment), m_explained(ofAssessment.findings.size(), false),
      m_fresh(ofCluster, false)
{
    for (const Part part : assessment.partsWithReadings())
        m_fresh[part] = true;
    for (const StalePart& stale : assessment.stale) {
        m_fresh[stale.part] = false;
        if (const auto nic = stale.part.as<NicId>())
            for (const CableId cable : cluster.cablesAt(nic))
                m_fresh[cable] = false;
    }
}

FindingIndices Casebook::open(const std::function<bool(const Finding&)>& test) const
{
    FindingIndices found;
    for (FindingIndex index = 0; index < assessment.findings.size(); ++index) {
        const Finding& finding = assessment.findings[index];
        if (isOpen(index) && finding.severity >= Condition::Warning && test(finding))
            found.push_back(index);
    }
    return found;
}

CauseIndex Casebook::blame(Part component, RootCause::Kind kind, Certainty certainty)
{
    const auto [entry, isNew] = m_blamed.try_emplace(component, causes.size());
    if (isNew) {
        causes.push_back({.component = component, .kind = kind, .certainty = certainty});
        m_fatal.push_back(kind == RootCause::Kind::Outage);
        if (const auto wider = claimOn(component); !wider || !isFatal(*wider))
            m_claims[component] = entry->second;
    }
    return entry->second;
}

void Casebook::addEvidence(CauseIndex cause, FindingIndex finding)
{
    if (!isOpen(finding))
        return;
    m_explained[finding] = true;
    causes[cause].evidence.push_back(finding);
    const Finding& added = assessment.findings[finding];
    if ((added.fault && added.fault->kind() == FaultKind::Fail) || added.symptom == Symptom::HostTrouble ||
        added.symptom == Symptom::RankFailed || added.symptom == Symptom::PortEvent ||
        added.symptom == Symptom::NoLight || added.check == Check::LinkFlap ||
        (added.symptom == Symptom::Xid && added.severity >= Condition::Warning))
        m_fatal[cause] = true;
}

void Casebook::addVictim(CauseIndex cause, FindingIndex finding)
{
    if (!isOpen(finding))
        return;
    m_explained[finding] = true;
    causes[cause].victims.push_back(finding);
}

std::optional<CauseIndex> Casebook::claimOn(Part part) const
{
    const auto entry = m_claims.find(part);
    return entry == m_claims.end() ? std::nullopt : std::optional(entry->second);
}

std::vector<CableId> Casebook::cablesOf(const Finding& finding) const
{
    std::vector<CableId> cables;
    if (const auto cable = finding.component.as<CableId>()) {
        cables.push_back(cable);
        if (finding.fault)
            for (const Part part : finding.fault->parts)
                if (part.kind() == PartKind::Cable && part != finding.component)
                    cables.push_back(part.as<CableId>());
    } else if (const auto nic = finding.component.as<NicId>()) {
        cables = watchedCables(cluster, nic);
    } else if (finding.component.kind() == PartKind::Egress) {
        const auto all = cluster.cablesAt(finding.component);
        cables.assign(all.begin(), all.end());
    }
    return cables;
}

Part Casebook::siteOf(const Finding& finding) const
{
    if (const auto cable = finding.component.as<CableId>())
        if (const NicId nic = nicAt(cluster, cable); nic && watchedCables(cluster, nic) == std::vector{cable})
            return nic;
    return finding.component;
}

std::vector<SwitchId> Casebook::switchesBy(Part part) const
{
    std::vector<SwitchId> found;
    if (const auto cable = part.as<CableId>()) {
        for (const Part end : {cluster.cables[cable].from.device, cluster.cables[cable].to.device})
            if (const auto device = end.as<SwitchId>())
                found.push_back(device);
    } else if (const auto device = part.as<SwitchId>()) {
        found.push_back(device);
    } else if (part.kind() == PartKind::Nic || part.kind() == PartKind::Egress) {
        found = cluster.switchesAt(part);
    }
    return found;
}

const std::vector<Part>& Casebook::usersOf(Part part)
{
    if (const auto known = m_users.find(part); known != m_users.end())
        return known->second;
    std::vector<Part> users = findUsers(part);
    sortUnique(users);
    return m_users[part] = std::move(users);
}

std::vector<Part> Casebook::findUsers(Part part)
{
    std::vector<Part> users;
    const auto addAll = [&](const auto& parts) {
        for (const Part each : parts) {
            const std::vector<Part>& more = usersOf(each);
            users.insert(users.end(), more.begin(), more.end());
        }
    };
    // Traffic is taken to climb, so a switch is used by what is below it.
    const auto height = [&](Part device) {
        const auto id = device.as<SwitchId>();
        return !id ? 0 : cluster.switches[id].tier == Tier::Spine ? 2 : cluster.switches[id].tier == Tier::Core ? 3 : 1;
    };
    switch (part.kind()) {
    case PartKind::Job:
    case PartKind::Service:
        return {part};
    case PartKind::Replica:
        return {cluster.replicas[part.as<ReplicaId>()].service};
    case PartKind::Gpu:
        addAll(cluster.workloadsOn(part.as<GpuId>()));
        break;
    case PartKind::Host:
    case PartKind::Nvlink:
        addAll(cluster.gpusOf(part));
        break;
    case PartKind::Nic: {
        const std::vector<GpuId> owners = cluster.ownersOf(part.as<NicId>());
        addAll(owners.empty() ? cluster.gpusOf(cluster.hostOf(part)) : owners);
        break;
    }
    case PartKind::Cable: {
        const Part from = cluster.cables[part.as<CableId>()].from.device;
        const Part to = cluster.cables[part.as<CableId>()].to.device;
        addAll(std::array{height(from) <= height(to) ? from : to});
        break;
    }
    case PartKind::Switch: {
        std::vector<Part> below;
        for (const CableId cable : cluster.cablesAt(part))
            if (const Part other = cluster.cables[cable].otherEnd(part); height(other) < height(part))
                below.push_back(other);
        sortUnique(below);
        addAll(below);
        break;
    }
    case PartKind::Egress:
        addAll(std::array{cluster.egresses[part.as<EgressId>()].storage});
        break;
    case PartKind::Storage: {
        const auto storage = part.as<StorageId>();
        for (const JobId id : cluster.jobs.ids()) {
            const Job& job = cluster.jobs[id];
            if ((job.checkpoint && job.checkpoint->to == storage) || (job.dataset && job.dataset->from == storage))
                users.emplace_back(id);
        }
        for (const Replica& replica : cluster.replicas)
            if (replica.kv == storage || cluster.services[replica.service].model == storage)
                users.emplace_back(replica.service);
        break;
    }
    case PartKind::Feed:
    case PartKind::Rack:
    case PartKind::RiskGroup:
    case PartKind::Rail:
        addAll(lostWith(cluster, part));
        break;
    case PartKind::Tenant:
    case PartKind::Priority:
        break;
    }
    return users;
}

NicId nicAt(const Cluster& cluster, CableId cable)
{
    const NicId from = cluster.cables[cable].from.device.as<NicId>();
    return from ? from : cluster.cables[cable].to.device.as<NicId>();
}

std::vector<Part> lostWith(const Cluster& cluster, Part part)
{
    std::vector<Part> parts = expandGroups(cluster, {&part, 1});
    std::vector<Part> lost;
    const auto add = [&](const std::vector<Part>& more) { lost.insert(lost.end(), more.begin(), more.end()); };
    for (const Part each : parts) {
        if (const auto rack = each.as<RackId>()) {
            add(cluster.racks[rack].contents);
        } else if (const auto feed = each.as<FeedId>()) {
            const auto isLost = [&](FeedId other) { return std::ranges::binary_search(parts, Part(other)); };
            for (const RackId id : cluster.feeds[feed].racks) {
                const Rack& fed = cluster.racks[id];
                if (std::ssize(fed.feeds) - std::ranges::count_if(fed.feeds, isLost) < fed.needs)
                    add(fed.contents);
            }
            for (const RiskGroup& group : cluster.riskGroups)
                if (group.feed == feed)
                    add(group.members);
        } else {
            lost.push_back(each);
        }
    }
    sortUnique(lost);
    return lost;
}

} // namespace faultmap::triage
